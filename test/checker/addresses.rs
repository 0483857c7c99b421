//! Whatever arithmetic an address comes from, the lowering of its accesses is proved.

use crate::diff::parse;
use fastrand::Rng;
use genx_lower::driver::diagnostics::{Collector, Severity};
use genx_lower::ir::Module;
use genx_lower::passes::Pass;
use genx_lower::target::cpu::CPUS;
use inkwell::context::Context;

struct Kernel {
    random: Rng,
    lanes: u32,
    parameters: Vec<String>,
    body: String,
}

impl Kernel {
    fn pick<T: Copy>(&mut self, options: &[T]) -> T {
        options[self.random.usize(..options.len())]
    }

    fn define(&mut self, instruction: String) -> String {
        let name = format!("%v{}", self.body.len());
        self.body += &format!("  {name} = {instruction}\n");
        name
    }

    fn parameter(&mut self, ty: &str) -> String {
        let name = format!("%in{}", self.parameters.len());
        self.parameters.push(format!("{ty} {name}"));
        name
    }

    fn vector(&self, element: &str) -> String {
        format!("<{} x {element}>", self.lanes)
    }

    fn constants(&self, element: &str, lane: impl FnMut(u32) -> i64) -> String {
        let lanes = (0..self.lanes).map(lane).map(|value| format!("{element} {value}"));
        format!("<{}>", Vec::from_iter(lanes).join(", "))
    }

    fn splat(&mut self, element: &str, scalar: &str) -> String {
        let (ty, mask) = (self.vector(element), self.vector("i32"));
        let first = self.define(format!("insertelement {ty} poison, {element} {scalar}, i32 0"));
        self.define(format!("shufflevector {ty} {first}, {ty} poison, {mask} zeroinitializer"))
    }

    fn index(&mut self, bits: u32, is_vector: bool, depth: u32) -> String {
        let shape = |kernel: &Kernel, bits: u32| match is_vector {
            true => kernel.vector(&format!("i{bits}")),
            false => format!("i{bits}"),
        };
        let (element, ty) = (format!("i{bits}"), shape(self, bits));
        let constant = |kernel: &mut Kernel, options: &[i64]| match kernel.pick(options) {
            value if is_vector => format!("splat ({element} {value})"),
            value => value.to_string(),
        };
        let flags = self.pick(&["", "", "nsw", "nsw", "nuw", "nuw nsw"]);
        let (operation, right) = match self.random.u8(..if depth == 0 { 3 } else { 16 }) {
            0 if is_vector => {
                let scalar = self.index(bits, false, depth / 2);
                return self.splat(&element, &scalar);
            }
            1 if is_vector => {
                let step = self.pick(&[1, 1, 2, 3, -1]);
                return self.constants(&element, |lane| (i64::from(lane) * step) as i8 as i64);
            }
            0..3 => return self.parameter(&ty),
            3..6 => {
                let from = self.pick(&[8, 16, 32, 64]);
                let value = self.index(from, is_vector, depth - 1);
                let cast = if from > bits { "trunc" } else { self.pick(&["zext", "sext"]) };
                let cast = format!("{cast} {} {value} to {ty}", shape(self, from));
                return if from == bits { value } else { self.define(cast) };
            }
            6 | 7 => (
                format!("{} {flags}", self.pick(&["add", "add", "sub", "mul"])),
                self.index(bits, is_vector, depth - 1),
            ),
            8 | 9 => (format!("add {flags}"), constant(self, &[1, 2, 4, 100, -1, -16])),
            10 | 11 => (format!("mul {flags}"), constant(self, &[2, 3, 4, 5, 12, -1, -4])),
            12 => (format!("shl {flags}"), constant(self, &[1, 2, 4])),
            13 => ("and".into(), constant(self, &[15, 127, 60, -4])),
            14 => ("or".into(), constant(self, &[1, 2, 3])),
            _ => (self.pick(&["lshr", "ashr", "urem", "srem"]).into(), constant(self, &[3, 5, 7])),
        };
        let left = self.index(bits, is_vector, depth - 1);
        self.define(format!("{operation} {ty} {left}, {right}"))
    }

    fn mask(&mut self) -> String {
        let (from, to) = (self.random.u32(..=self.lanes / 4), self.random.u32(..=self.lanes));
        match self.random.u8(..4) {
            0 => "splat (i1 true)".into(),
            1 => self.constants("i1", |lane| (from..to).contains(&lane).into()),
            _ => self.parameter(&self.vector("i1")),
        }
    }

    /// One to four accesses of the fields of a record, under one mask.
    fn accesses(&mut self) -> String {
        let (element, bytes) =
            self.pick(&[("i32", 4), ("i32", 4), ("float", 4), ("i8", 1), ("i16", 2), ("i64", 8)]);
        let space = self.pick(&[1, 1, 1, 3, 3, 4]);
        let (pointer, bits) = (format!("ptr addrspace({space})"), self.pick(&[16, 32, 32, 32, 64]));
        let is_vector = self.random.u8(..5) > 0;
        let mut ty = if is_vector { self.vector(&format!("i{bits}")) } else { format!("i{bits}") };
        let known = self.pick(&[1, 4, 16]);
        let (base, depth) =
            (self.parameter(&format!("{pointer} align {known}")), self.random.u32(..5));
        let (index, mask) = (self.index(bits, is_vector, depth), self.mask());
        let (period, fields) = (self.pick(&[1, 3, 4, 4, 8]), self.pick(&[1, 1, 2, 3, 4]));
        let (is_store, by_index) = (self.random.bool(), self.random.bool());
        let align = self.pick(&[bytes, bytes, bytes, 1, if is_vector { bytes } else { 16 }]);
        let number = |value: u32| {
            if is_vector { format!("splat (i{bits} {value})") } else { value.to_string() }
        };
        let flags = self.pick(&["", "nsw", "nsw"]);
        let scaled = self.define(format!("mul {flags} {ty} {index}, {}", number(period)));
        let (data, mask_type) = (self.vector(element), self.vector("i1"));
        for field in 0..fields {
            let address = if by_index {
                let operation = if period % 4 == 0 { self.pick(&["or", "add"]) } else { "add" };
                let flags = if operation == "or" { "" } else { flags };
                let own =
                    self.define(format!("{operation} {flags} {ty} {scaled}, {}", number(field)));
                format!("getelementptr {element}, {pointer} {base}, {ty} {own}")
            } else {
                format!(
                    "getelementptr [{period} x {element}], {pointer} {base}, {ty} {index}, i32 {field}"
                )
            };
            let (address, value) = (self.define(address), self.parameter(&data));
            let pointers = if is_vector { self.vector(&pointer) } else { pointer.clone() };
            let rest = format!("{pointers} align {align} {address}, {mask_type} {mask}");
            let names = if is_vector { ["gather", "scatter"] } else { ["load", "store"] };
            if is_store {
                self.body +=
                    &format!("  call void @llvm.masked.{}({data} {value}, {rest})\n", names[1]);
            } else {
                let loaded = self.define(format!(
                    "call {data} @llvm.masked.{}({rest}, {data} {value})",
                    names[0]
                ));
                self.define(format!("freeze {data} {loaded}"));
            }
        }
        ty = self.parameters.join(", ");
        let layout = self.pick(&["e-p:64:64", "e-p:64:64-p3:32:32"]);
        format!(
            "target datalayout = \"{layout}\"\ndefine void @k({ty}) {{\n{}  ret void\n}}\n",
            self.body
        )
    }
}

/// What was not proved of the kernel with this seed.
fn doubts(seed: u64, lanes: &[u32]) -> Option<String> {
    let mut random = Rng::with_seed(seed);
    let (lanes, cpu) = (*random.choice(lanes).unwrap(), random.choice(CPUS.iter()).unwrap());
    let mut kernel = Kernel { random, lanes, parameters: Vec::new(), body: String::new() };
    let text = kernel.accesses();
    let extra = kernel.pick(&["", ";optimize", ";optimize", ";optimize;distinct-addresses"]);
    let options = format!("cpu={};validate{extra}", cpu.name);
    let (context, mut sink) =
        (Context::create(), Collector { wants_remarks: true, ..Collector::default() });
    let module = parse(&context, &text);
    Module::lend(&module, |module| {
        Pass::named("genx-lower").run_with_text(&options, module, None, &mut sink)
    });
    let doubt = sink
        .diagnostics
        .iter()
        .find(|said| matches!(said.severity, Severity::Error | Severity::Warning));
    if doubt.is_none() {
        assert!(
            sink.diagnostics.iter().any(|said| said.message == "rewrite proved"),
            "seed {seed}"
        );
    }
    doubt.map(|doubt| format!("; seed {seed}, genx-lower<{options}>\n; {doubt}\n{text}"))
}

fn expect_proofs(seeds: std::ops::Range<u64>, lanes: &[u32]) {
    let failures: Vec<String> = seeds.filter_map(|seed| doubts(seed, lanes)).collect();
    let shortest = failures.iter().min_by_key(|failure| failure.len());
    assert!(
        failures.is_empty(),
        "these fail: {:#?}\nthe shortest:\n{}",
        failures.iter().map(|failure| failure.lines().take(2).collect()).collect::<Vec<String>>(),
        shortest.unwrap()
    );
}

#[test]
fn every_lowering_of_a_narrow_access_is_proved() {
    let count = std::env::var("CHECKER_CASES").map_or(3000, |count| count.parse().unwrap());
    expect_proofs(0..count, &[1, 2, 3, 4, 4, 5, 8, 8, 17]);
}

#[test]
fn every_lowering_of_a_wide_access_is_proved() {
    expect_proofs(0..40, &[64, 100, 300]);
}
