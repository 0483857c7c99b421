//! Loops of 16 masked lanes beside the scalar loops that compute the same, on both runtimes. Each
//! work-item takes a row, and the mask is MLIR's `vector.create_mask`.

use crate::runtimes::{Argument, FLAVOURS, Flavour, Program};
use fastrand::Rng;
use std::time::Duration;

const ROWS: usize = 1024;
const COLUMNS: usize = 1003;
const GROUP: usize = 64;
const ROUNDS: usize = 3;
const RUNS: usize = 10;
const POINTER: &str = "ptr addrspace(1)";

#[derive(Clone, Copy, Debug)]
enum Work {
    /// y = max(x + v, 0), for each row.
    Bias,
    /// y = x v
    Product,
    /// The same, with a column number for each element of x.
    SparseProduct,
}

/// Spells the accesses for one lane, or for several under `%m`.
#[derive(Clone, Copy)]
struct Lanes(usize);

impl Lanes {
    fn of(self, scalar: &str) -> String {
        if self.0 == 1 { scalar.into() } else { format!("<{} x {scalar}>", self.0) }
    }

    fn mask(self) -> String {
        if self.0 == 1 {
            return String::new();
        }
        let numbers = Vec::from_iter((0..self.0).map(|lane| format!("i32 {lane}"))).join(", ");
        let words = self.of("i32");
        format!(
            "%left = sub i64 {COLUMNS}, %i
             %count = trunc i64 %left to i32
             %first = insertelement {words} poison, i32 %count, i32 0
             %counts = shufflevector {words} %first, {words} poison, {words} zeroinitializer
             %m = icmp sgt {words} %counts, <{numbers}>"
        )
    }

    /// `operation` is `load` or `gather`, and `index` has its type.
    fn read(self, name: &str, scalar: &str, operation: &str, base: &str, index: &str) -> String {
        let (ty, mask) = (self.of(scalar), self.of("i1"));
        let pointer = if operation == "load" { POINTER.into() } else { self.of(POINTER) };
        let access = match self.0 {
            1 => format!("load {ty}, {POINTER} {name}.at, align 4"),
            _ => format!(
                "call {ty} @llvm.masked.{operation}({pointer} align 4 {name}.at, {mask} %m, {ty} zeroinitializer)"
            ),
        };
        format!(
            "{name}.at = getelementptr {scalar}, {POINTER} {base}, {index}\n{name} = {access}\n"
        )
    }

    fn write(self, value: &str, to: &str) -> String {
        let (ty, mask) = (self.of("float"), self.of("i1"));
        match self.0 {
            1 => format!("store {ty} {value}, {POINTER} {to}, align 4"),
            _ => format!(
                "call void @llvm.masked.store({ty} {value}, {POINTER} align 4 {to}, {mask} %m)"
            ),
        }
    }

    fn total(self, value: &str) -> String {
        match self.0 {
            1 => format!("fadd float 0.0, {value}"),
            _ => format!(
                "call float @llvm.vector.reduce.fadd(float 0.0, {} {value})",
                self.of("float")
            ),
        }
    }
}

fn module(work: Work, lanes: Lanes) -> String {
    let floats = lanes.of("float");
    let reads = lanes.read("%a", "float", "load", "%x", "i64 %o")
        + &match work {
            Work::Bias | Work::Product => lanes.read("%b", "float", "load", "%v", "i64 %i"),
            Work::SparseProduct => {
                lanes.read("%k", "i32", "load", "%columns", "i64 %o")
                    + &lanes.read("%b", "float", "gather", "%v", &(lanes.of("i32") + " %k"))
            }
        };
    let (sum, round, end) = match work {
        Work::Bias => (
            String::new(),
            format!(
                "%s = fadd {floats} %a, %b
                 %positive = fcmp ogt {floats} %s, zeroinitializer
                 %r = select {} %positive, {floats} %s, {floats} zeroinitializer
                 %to = getelementptr float, {POINTER} %y, i64 %o\n{}",
                lanes.of("i1"),
                lanes.write("%r", "%to")
            ),
            String::new(),
        ),
        Work::Product | Work::SparseProduct => (
            format!("%sum = phi {floats} [zeroinitializer, %entry], [%r, %body]"),
            format!("%p = fmul {floats} %a, %b\n%r = fadd {floats} %p, %sum"),
            format!(
                "%total = {}
                 %to = getelementptr float, {POINTER} %y, i64 %row
                 store float %total, {POINTER} %to, align 4",
                lanes.total("%sum")
            ),
        ),
    };
    format!(
        "declare spir_func i64 @_Z13get_global_idj(i32)
        define spir_kernel void @run({POINTER} %x, {POINTER} %v, {POINTER} %columns, {POINTER} %y) {{
        entry:
          %row = call spir_func i64 @_Z13get_global_idj(i32 0)
          %start = mul i64 %row, {COLUMNS}
          br label %head
        head:
          %i = phi i64 [0, %entry], [%next, %body]
          {sum}
          %more = icmp slt i64 %i, {COLUMNS}
          br i1 %more, label %body, label %exit
        body:
          %o = add i64 %start, %i
          {}\n{reads}{round}
          %next = add i64 %i, {}
          br label %head
        exit:
          {end}
          ret void
        }}",
        lanes.mask(),
        lanes.0
    )
}

/// Small whole numbers, whose sums are exact in any order.
fn inputs() -> Vec<Vec<u8>> {
    let mut random = Rng::with_seed(1);
    let mut floats =
        |count| (0..count).flat_map(|_| f32::from(random.i8(-8..8)).to_le_bytes()).collect();
    let (x, v) = (floats(ROWS * COLUMNS), floats(COLUMNS));
    let columns = (0..ROWS * COLUMNS).flat_map(|_| random.u32(..COLUMNS as u32).to_le_bytes());
    vec![x, v, columns.collect(), vec![0; 4 * ROWS * COLUMNS]]
}

/// Stock llc compiles the scalar kernel. It cannot make a shader of it, so the command does.
fn build(flavour: Flavour, work: Work, lanes: usize) -> Program {
    let ir = module(work, Lanes(lanes));
    let mut program = flavour.emit(&ir, &["--workgroup", &format!("{GROUP},1,1")]);
    if lanes == 1 && flavour == Flavour::Kernel {
        program.binary = flavour.assemble(&ir).expect("valid SPIR-V");
    }
    program
}

pub fn beside_scalar_loops() {
    println!("{ROWS} rows of {COLUMNS} floats, in ms. A run is the best of {}.", ROUNDS * RUNS);
    println!("{:24}{:>10}{:>10}{:>8}", "", "16 lanes", "scalar", "ratio");
    let (inputs, arguments) = (inputs(), Vec::from_iter((0..4).map(Argument::Buffer)));
    for flavour in FLAVOURS {
        for work in [Work::Bias, Work::Product, Work::SparseProduct] {
            let programs = [16, 1].map(|lanes| build(flavour, work, lanes));
            let mut best = [Duration::MAX; 2];
            for _ in 0..ROUNDS {
                let results = [0, 1].map(|which| {
                    let mut buffers = inputs.clone();
                    let time =
                        programs[which].time(0, &arguments, &mut buffers, ROWS / GROUP, RUNS);
                    best[which] = best[which].min(time);
                    buffers
                });
                assert!(results[0] == results[1] && results[0] != inputs, "results differ");
            }
            let [ours, scalar] = best.map(|time| time.as_secs_f64() * 1e3);
            let name = format!("{} {work:?}", flavour.target());
            println!("{name:24}{ours:10.3}{scalar:10.3}{:8.2}", ours / scalar);
        }
    }
}
