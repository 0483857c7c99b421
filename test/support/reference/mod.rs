//! What a kernel must give. lli runs its unlowered source for plain x86-64, whatever the host, so the answer is the
//! same everywhere. The operations that lli lacks or gets wrong are first defined here, lane by
//! lane, from their descriptions and with no code of the plugin.

mod operations;
mod writer;

use super::{feed, lli, succeed, tool};
use operations::OPERATIONS;
use std::fmt::Write;
use writer::{Typed, Writer, list_items, typed};

/// The source in a form that lli runs. LLVM's code for x86 fails on some masked accesses and odd
/// vectors, so few vectors are left for it.
pub fn prepare(ir: &str) -> String {
    if !ir.contains(" x ") {
        return ir.into();
    }
    let passes = "-passes=function(lower-matrix-intrinsics<minimal>,scalarize-masked-mem-intrin,scalarizer<load-store>)";
    succeed(tool(22, "opt").args(["-S", "-mtriple=x86_64-linux", passes]), with_definitions(ir))
}

/// The standard output of a module's `main`.
pub fn run(ir: &str) -> Result<Vec<u8>, String> {
    let output = feed(&mut lli(22), prepare(ir));
    match output.status.success() {
        true => Ok(output.stdout),
        false => Err(String::from_utf8_lossy(&output.stderr).into()),
    }
}

/// Gives each call of such an operation a function of its own.
fn with_definitions(ir: &str) -> String {
    let (mut text, mut definitions) = (String::new(), String::new());
    for (number, line) in ir.lines().enumerate() {
        let name = format!("reference.{number}");
        match define(ir, line, &name) {
            Some((callee, definition)) => {
                writeln!(text, "{}", line.replacen(callee, &name, 1)).unwrap();
                definitions += &definition;
            }
            None => writeln!(text, "{line}").unwrap(),
        }
    }
    text + &definitions
}

/// The callee of the call on this line, and a definition that does its work.
fn define<'a>(ir: &str, line: &'a str, name: &str) -> Option<(&'a str, String)> {
    let (result, call) = line.split_once("call ")?.1.split_once(" @")?;
    let (callee, arguments) = call.split_once('(')?;
    let (_, write) = OPERATIONS.iter().find(|operation| callee.starts_with(operation.0))?;
    let types = Vec::from_iter(list_items(arguments).into_iter().map(leading_type));
    let parameters =
        Vec::from_iter((0..).zip(&types).map(|(at, ty)| typed(ty, &format!("%a{at}"))));
    let mut body = Writer { module: ir, result, parameters, code: String::new(), block: 0 };
    let returned = write(&mut body).map_or("void".into(), |value| value.to_string());
    let parameters = Vec::from_iter(body.parameters.iter().map(Typed::to_string)).join(", ");
    Some((
        callee,
        format!("define {result} @{name}({parameters}) {{\nb0:\n{}ret {returned}\n}}\n", body.code),
    ))
}

fn leading_type(argument: &str) -> &str {
    let last = match argument.as_bytes()[0] {
        b'<' => argument.find('>'),
        b'[' => argument.find(']'),
        _ if argument.starts_with("ptr addrspace") => argument.find(')'),
        _ => argument.find(' ').map(|space| space - 1),
    };
    &argument[..=last.expect("a type and a value")]
}
