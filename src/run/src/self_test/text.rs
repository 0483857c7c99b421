//! A short notation for the kernels. It expands to IR with typed pointers, which every LLVM reads.
//!
//! | Notation | Means |
//! |---|---|
//! | `[i16]` | A vector of the kernel's lanes, or that scalar if it has one lane |
//! | `#i16(5)` | Such a constant |
//! | `#i16(1 3)` | A constant whose lanes start at 1, and rise by 3 |

use crate::Element;
use std::collections::BTreeSet;
use std::fmt;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Scalar {
    Int(usize),
    Float(usize),
}

impl Scalar {
    pub fn named(name: &str) -> Scalar {
        match name {
            "half" => Scalar::Float(16),
            "float" => Scalar::Float(32),
            "double" => Scalar::Float(64),
            _ => Scalar::Int(name[1..].parse().expect("the bits of an integer")),
        }
    }

    pub fn bytes(self) -> usize {
        let (Scalar::Int(bits) | Scalar::Float(bits)) = self;
        bits / 8
    }

    pub fn element(self) -> Element {
        match self {
            Scalar::Int(_) => Element::Signed(self.bytes()),
            Scalar::Float(_) => Element::Float(self.bytes()),
        }
    }
}

impl fmt::Display for Scalar {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Scalar::Int(bits) => write!(out, "i{bits}"),
            Scalar::Float(16) => out.write_str("half"),
            Scalar::Float(32) => out.write_str("float"),
            Scalar::Float(_) => out.write_str("double"),
        }
    }
}

pub fn expand(text: &str, lanes: usize) -> String {
    let mut parts = text.split('#');
    let mut all = parts.next().unwrap_or_default().to_owned();
    for part in parts {
        let (ty, rest) = part.split_once('(').expect("a constant");
        let (numbers, rest) = rest.split_once(')').expect("its end");
        let lane = |at: usize| match numbers.split_once(' ') {
            Some((first, step)) => {
                let [first, step] =
                    [first, step].map(|number| number.parse::<f64>().expect("a number"));
                let number = first + step * at as f64;
                if ty.starts_with('i') { number.to_string() } else { format!("{number:?}") }
            }
            None => numbers.into(),
        };
        all += &match lanes {
            1 => lane(0),
            _ => format!(
                "<{}>",
                Vec::from_iter((0..lanes).map(|at| format!("{ty} {}", lane(at)))).join(", ")
            ),
        };
        all += rest;
    }
    for ty in ["i1", "i8", "i16", "i32", "i64", "half", "float", "double"] {
        let vector = if lanes == 1 { ty.into() } else { format!("<{lanes} x {ty}>") };
        all = all.replace(&format!("[{ty}]"), &vector);
    }
    all
}

/// A kernel with this body, in which `%id` numbers the work-items and `%own` those of a group.
pub fn function(given: &str, result: &str, body: &str) -> String {
    format!(
        "define void @f({given} addrspace(1)* %in, {result} addrspace(1)* %out) {{
        entry:
        %wide.id = call i64 @_Z13get_global_idj(i32 0)
        %id = trunc i64 %wide.id to i32
        %own = and i32 %id, 7
        {}
        ret void\n}}\n",
        body.replace("; ", "\n")
    )
}

/// Declares each callee, and moves variables out of the function. An intrinsic of LLVM gets a number for a
/// name, which LLVM replaces by its types.
pub fn complete(ir: &str) -> String {
    let (mut text, mut declarations) = (String::new(), BTreeSet::new());
    for (number, line) in ir.lines().map(str::trim).enumerate() {
        if line.starts_with('@') {
            text.insert_str(0, &format!("{line}\n"));
            continue;
        }
        let Some((result, call)) =
            line.split_once("call ").and_then(|(_, rest)| rest.split_once(" @"))
        else {
            text += &format!("{line}\n");
            continue;
        };
        let (callee, arguments) = call.trim_end_matches(')').split_once('(').expect("arguments");
        let is_llvms = callee.starts_with("llvm.") && !callee.starts_with("llvm.genx.");
        let name = if is_llvms { format!("{callee}.{number}") } else { callee.into() };
        let types = Vec::from_iter(items(arguments).into_iter().map(leading_type)).join(", ");
        declarations.insert(format!("declare {result} @{name}({types})\n"));
        text += &format!("{}\n", line.replacen(callee, &name, 1));
    }
    text + &String::from_iter(declarations)
}

fn items(list: &str) -> Vec<&str> {
    let mut depth = 0;
    let is_end = |symbol: char| {
        depth += i32::from(symbol == '<') - i32::from(symbol == '>');
        symbol == ',' && depth == 0
    };
    list.split(is_end).map(str::trim).collect()
}

/// Of a type and a value, which is one word or a vector.
fn leading_type(argument: &str) -> &str {
    let end = if argument.ends_with('>') { argument.rfind(" <") } else { argument.rfind(' ') };
    &argument[..end.expect("a type and a value")]
}
