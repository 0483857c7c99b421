//! Random programs on vectors of any width, with no undefined behaviour. Each value that a step
//! makes goes to the upper part of a buffer, where the comparison sees it.

use crate::case::{LENGTH, TYPES};
use fastrand::Rng;
use std::fmt::{self, Write};

const STEPS: usize = 10;
const INTEGERS: [&str; 4] = ["i8", "i16", "i32", "i64"];
/// Masked accesses stay below this element, and results lie above.
const RESULTS: usize = 1024;

#[derive(Clone, Copy, PartialEq)]
struct Vector(usize, &'static str);

impl fmt::Display for Vector {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "<{} x {}>", self.0, self.1)
    }
}

fn bits(scalar: &str) -> usize {
    TYPES.iter().find(|ty| ty.0 == scalar).map_or(1, |ty| 8 * ty.1)
}

pub fn program(seed: u64) -> String {
    let mut random = Rng::with_seed(seed);
    let lanes = if random.u8(..4) == 0 { random.usize(1..=128) } else { random.usize(1..=24) };
    let mut writer = Writer { random, lanes, next_result: RESULTS, ..Writer::default() };
    for _ in 0..STEPS {
        writer.step();
    }
    format!(
        "{}define void @body(BUFFERS) {{\nentry:\n{}  ret void\n}}\n",
        writer.functions, writer.code
    )
}

#[derive(Default)]
struct Writer {
    random: Rng,
    lanes: usize,
    code: String,
    functions: String,
    names: usize,
    next_result: usize,
    values: Vec<(Vector, String)>,
}

macro_rules! emit {
    ($writer:ident, $($text:tt)*) => {{
        let text = format!($($text)*);
        $writer.define(&text)
    }};
}

impl Writer {
    fn one_of<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.random.usize(..choices.len())]
    }

    fn define(&mut self, instruction: &str) -> String {
        self.names += 1;
        let name = format!("%v{}", self.names);
        let is_void = instruction.starts_with("store") || instruction.starts_with("call void");
        let result = if is_void { String::new() } else { format!("{name} = ") };
        writeln!(self.code, "  {result}{instruction}").unwrap();
        name
    }

    fn constant(&mut self, ty: Vector, mut lane: impl FnMut(&mut Rng, usize) -> usize) -> String {
        let lanes = (0..ty.0).map(|at| format!("{} {}", ty.1, lane(&mut self.random, at)));
        format!("<{}>", lanes.collect::<Vec<String>>().join(", "))
    }

    fn pointer(&mut self, scalar: &str) -> String {
        let at = self.random.usize(..RESULTS - 512);
        emit!(self, "getelementptr {scalar}, PTR %{scalar}, i32 {at}")
    }

    /// A number below `bound` that is known only at run time.
    fn number(&mut self, bound: usize) -> String {
        let from = self.pointer("i32");
        let any = emit!(self, "load i32, PTR {from}");
        emit!(self, "urem i32 {any}, {bound}")
    }

    fn value(&mut self, ty: Vector) -> String {
        let earlier = self.values.iter().filter(|value| value.0 == ty).map(|value| value.1.clone());
        let earlier = self.random.choice(earlier.collect::<Vec<String>>());
        if let Some(earlier) = earlier
            && self.random.u8(..4) > 0
        {
            return earlier;
        }
        if ty.1 == "i1" {
            return self.mask(ty);
        }
        let from = self.pointer(ty.1);
        emit!(self, "load {ty}, PTR {from}, align {}", bits(ty.1) / 8)
    }

    fn splat(&mut self, ty: Vector, scalar: &str) -> String {
        let first = emit!(self, "insertelement {ty} poison, {} {scalar}, i32 0", ty.1);
        emit!(self, "shufflevector {ty} {first}, {ty} poison, <{} x i32> zeroinitializer", ty.0)
    }

    fn mask(&mut self, mask: Vector) -> String {
        match self.random.u8(..8) {
            0 => self.constant(mask, |random, _| random.usize(..3).min(1)),
            1 => self.one_of(&["splat (i1 true)", "zeroinitializer"]).into(),
            // A tail, which is full half of the time.
            2 | 3 => {
                let (count, ty) = (self.number(2 * mask.0), Vector(mask.0, "i32"));
                let (count, numbers) = (self.splat(ty, &count), self.constant(ty, |_, at| at));
                emit!(self, "icmp sgt {ty} {count}, {numbers}")
            }
            _ => {
                let ty = Vector(mask.0, self.one_of(&TYPES).0);
                let test = match INTEGERS.contains(&ty.1) {
                    true => self.one_of(&["icmp ult", "icmp sge", "icmp ne"]),
                    false => self.one_of(&["fcmp olt", "fcmp uge"]),
                };
                let (left, right) = (self.value(ty), self.value(ty));
                emit!(self, "{test} {ty} {left}, {right}")
            }
        }
    }

    fn keep(&mut self, mut ty: Vector, mut value: String) {
        self.values.push((ty, value.clone()));
        if ty.1 == "i1" {
            value = emit!(self, "sext {ty} {value} to <{} x i8>", ty.0);
            ty.1 = "i8";
        }
        if self.next_result + ty.0 <= LENGTH {
            let to = emit!(self, "getelementptr {0}, PTR %{0}, i32 {1}", ty.1, self.next_result);
            emit!(self, "store {ty} {value}, PTR {to}, align {}", bits(ty.1) / 8);
            self.next_result += ty.0;
        }
    }

    fn keep_scalar(&mut self, scalar: &'static str, value: &str) {
        let ty = Vector(self.one_of(&[1, self.lanes]), scalar);
        let spread = self.splat(ty, value);
        self.keep(ty, spread);
    }

    fn step(&mut self) {
        let any =
            Vector(self.lanes, self.one_of(&["i1", "i8", "i16", "i32", "i64", "float", "double"]));
        let integers = Vector(self.lanes, self.one_of(&["i1", "i8", "i16", "i32", "i64"]));
        match self.random.u8(..14) {
            0..4 => self.access(),
            4 | 5 => self.arithmetic(integers),
            6 => self.convert(any),
            7 => self.shuffle(any),
            8 => self.reduce(any),
            9 => self.dynamic_lane(any),
            10 => self.reinterpret(integers),
            11 => self.mask_bits(),
            12 => self.call(any),
            _ => self.branch(any),
        }
    }

    fn access(&mut self) {
        let ty = Vector(self.lanes, self.one_of(&TYPES).0);
        let (mask_type, align) = (Vector(ty.0, "i1"), bits(ty.1) / 8);
        let (mask, value) = (self.value(mask_type), self.value(ty));
        let (base, mask) = (self.pointer(ty.1), format!("{mask_type} {mask}"));
        let (load, store, pointer) = match self.random.u8(..3) {
            0 => ("load", "store", format!("PTR align {align} {base}")),
            1 => {
                let cast = emit!(self, "addrspacecast PTR {base} to ptr");
                ("expandload", "compressstore", format!("ptr align {align} {cast}"))
            }
            _ => {
                let mut places = self.places(ty, &base);
                if self.random.bool() {
                    let (others, choice) = (self.places(ty, &base), self.value(mask_type));
                    let ty = Vector(ty.0, "PTR");
                    places =
                        emit!(self, "select {mask_type} {choice}, {ty} {places}, {ty} {others}");
                }
                ("gather", "scatter", format!("<{} x PTR> align {align} {places}", ty.0))
            }
        };
        if self.random.bool() {
            emit!(self, "call void @llvm.masked.{store}({ty} {value}, {pointer}, {mask})");
        } else {
            let loaded =
                emit!(self, "call {ty} @llvm.masked.{load}({pointer}, {mask}, {ty} {value})");
            self.keep(ty, loaded);
        }
    }

    /// Few places make lanes collide.
    fn places(&mut self, ty: Vector, base: &str) -> String {
        let indices = Vector(ty.0, self.one_of(&INTEGERS));
        let (any, most) = (self.value(indices), self.one_of(&[3, 127]));
        let at = emit!(self, "and {indices} {any}, splat ({} {most})", indices.1);
        emit!(self, "getelementptr {}, PTR {base}, {indices} {at}", ty.1)
    }

    #[rustfmt::skip]
    fn arithmetic(&mut self, ty: Vector) {
        let (x, y) = (self.value(ty), self.value(ty));
        let result = match self.random.u8(..6) {
            0 | 1 => emit!(self, "{} {ty} {x}, {y}", self.one_of(&["add", "sub", "mul", "and", "or", "xor"])),
            2 => {
                let amount = emit!(self, "and {ty} {y}, splat ({} {})", ty.1, bits(ty.1) - 1);
                emit!(self, "{} {ty} {x}, {amount}", self.one_of(&["shl", "lshr", "ashr"]))
            }
            3 => {
                let name = self.one_of(&["smin", "smax", "umin", "umax", "sadd.sat", "ssub.sat", "uadd.sat", "usub.sat"]);
                emit!(self, "call {ty} @llvm.{name}({ty} {x}, {ty} {y})")
            }
            4 => emit!(self, "call {ty} @llvm.{}({ty} {x}, i1 false)", self.one_of(&["abs", "ctlz", "cttz"])),
            _ => emit!(self, "call {ty} @llvm.{}({ty} {x}, {ty} {y}, {ty} {x})", self.one_of(&["fshl", "fshr"])),
        };
        self.keep(ty, result);
    }

    fn convert(&mut self, from: Vector) {
        let value = self.value(from);
        let to = Vector(from.0, self.one_of(&["i1", "i8", "i16", "i32", "i64", "float", "double"]));
        let is_float = |ty: Vector| !ty.1.starts_with('i');
        let grows = bits(to.1) > bits(from.1);
        let cast = match (is_float(from), is_float(to)) {
            _ if from == to => "bitcast",
            (true, true) => ["fptrunc", "fpext"][usize::from(grows)],
            (false, false) if grows => self.one_of(&["zext", "sext"]),
            (false, false) => "trunc",
            (false, true) if bits(from.1) <= 8 => "sitofp",
            (true, false) if bits(to.1) > 8 => "fptosi",
            _ => return,
        };
        let result = emit!(self, "{cast} {from} {value} to {to}");
        self.keep(to, result);
    }

    fn shuffle(&mut self, to: Vector) {
        let from = Vector(if self.random.bool() { to.0 } else { self.random.usize(1..40) }, to.1);
        let (first, second) = (self.value(from), self.value(from));
        let (indices, step) = (Vector(to.0, "i32"), self.random.usize(..4));
        let index =
            |random: &mut Rng, at| if step == 0 { random.usize(..999) } else { 1 + step * at };
        let mask = self.constant(indices, |random, at| index(random, at) % (2 * from.0));
        let result = emit!(self, "shufflevector {from} {first}, {from} {second}, {indices} {mask}");
        self.keep(to, result);
    }

    fn reduce(&mut self, ty: Vector) {
        let (value, scalar) = (self.value(ty), ty.1);
        let name = match scalar.starts_with('i') {
            true => {
                self.one_of(&["add", "mul", "and", "or", "xor", "smin", "smax", "umin", "umax"])
            }
            false => self.one_of(&["fmin", "fmax", "fminimum", "fmaximum"]),
        };
        let result = emit!(self, "call {scalar} @llvm.vector.reduce.{name}({ty} {value})");
        self.keep_scalar(scalar, &result);
    }

    fn dynamic_lane(&mut self, ty: Vector) {
        let (source, target) = (self.value(ty), self.value(ty));
        let (from, to) = (self.number(ty.0), self.number(ty.0));
        let lane = emit!(self, "extractelement {ty} {source}, i32 {from}");
        let result = emit!(self, "insertelement {ty} {target}, {} {lane}, i32 {to}", ty.1);
        self.keep(ty, result);
    }

    fn reinterpret(&mut self, from: Vector) {
        let (value, size) = (self.value(from), from.0 * bits(from.1));
        let scalar = self.one_of(&["i1", "i8", "i16", "i32", "i64"]);
        let to = Vector(size / bits(scalar), scalar);
        if size.is_multiple_of(bits(scalar)) && to.0 <= 128 {
            let result = emit!(self, "bitcast {from} {value} to {to}");
            self.keep(to, result);
        }
    }

    /// Arithmetic on the integer that a mask is cast to.
    #[rustfmt::skip]
    fn mask_bits(&mut self) {
        let (ty, int) = (Vector(self.lanes, "i1"), format!("i{}", self.lanes));
        let (x, y) = (self.value(ty), self.value(ty));
        let (x, y) = (emit!(self, "bitcast {ty} {x} to {int}"), emit!(self, "bitcast {ty} {y} to {int}"));
        let result = match self.random.u8(..5) {
            0 => emit!(self, "{} {int} {x}, {y}", self.one_of(&["add", "sub", "xor"])),
            1 => {
                let amount = self.number(ty.0);
                let wide = emit!(self, "zext i32 {amount} to i200");
                let amount = emit!(self, "trunc i200 {wide} to {int}");
                emit!(self, "{} {int} {x}, {amount}", self.one_of(&["shl", "lshr", "ashr"]))
            }
            2 => emit!(self, "call {int} @llvm.{}({int} {x}, i1 false)", self.one_of(&["abs", "ctlz", "cttz"])),
            3 => emit!(self, "call {int} @llvm.{}({int} {x}, {int} {y})", self.one_of(&["smin", "umax", "sadd.sat"])),
            _ => emit!(self, "call {int} @llvm.ctpop({int} {x})"),
        };
        let mask = emit!(self, "bitcast {int} {result} to {ty}");
        self.keep(ty, mask);
    }

    /// Passes and returns two rows as an array.
    fn call(&mut self, ty: Vector) {
        let (rows, name) = (format!("[2 x {ty}]"), format!("@swap{}", self.functions.len()));
        let mask = Vector(ty.0, "i1");
        writeln!(
            self.functions,
            "define {rows} {name}({rows} %rows, {mask} %m) noinline {{
  %a = extractvalue {rows} %rows, 0
  %b = extractvalue {rows} %rows, 1
  %c = select {mask} %m, {ty} %a, {ty} %b
  %r = insertvalue {rows} %rows, {ty} %c, 1
  ret {rows} %r\n}}"
        )
        .unwrap();
        let (first, second, choice) = (self.value(ty), self.value(ty), self.value(mask));
        let half = emit!(self, "insertvalue {rows} poison, {ty} {first}, 0");
        let both = emit!(self, "insertvalue {rows} {half}, {ty} {second}, 1");
        let returned = emit!(self, "call {rows} {name}({rows} {both}, {mask} {choice})");
        let result = emit!(self, "extractvalue {rows} {returned}, 1");
        self.keep(ty, result);
    }

    /// A phi of an earlier value and of one from a step that may not run.
    fn branch(&mut self, ty: Vector) {
        let (before, coin, n) = (self.value(ty), self.number(2), self.names);
        let taken = emit!(self, "icmp eq i32 {coin}, 0");
        writeln!(
            self.code,
            "  br label %if{n}\nif{n}:\n  br i1 {taken}, label %then{n}, label %end{n}\nthen{n}:"
        )
        .unwrap();
        let visible = self.values.len();
        self.step();
        let inside = self.value(ty);
        self.values.truncate(visible);
        writeln!(self.code, "  br label %last{n}\nlast{n}:\n  br label %end{n}\nend{n}:").unwrap();
        let merged = emit!(self, "phi {ty} [{before}, %if{n}], [{inside}, %last{n}]");
        self.keep(ty, merged);
    }
}
