//! `spirv-lower` beside the stock workaround, which pretends to be NVPTX so that LLVM tests a mask
//! lane by lane: module size, the time to compile, and the time to run on Intel's CPU runtime.

use crate::runtimes::Flavour;
use crate::support::hosts::{each_buffer, host, launch};
use crate::support::{root, succeed, tool};
use fastrand::Rng;
use genx_run::{Host, Launch, Program, Route};
use std::process::Command;
use std::time::{Duration, Instant};

/// The best of many short runs leaves out the machine's other work.
const RUNS: usize = 200;
/// Both sides take turns so many times.
const ROUNDS: usize = 5;
/// Each invocation has a slice of each buffer to itself.
const INVOCATIONS: usize = 8;
const SLICE_BYTES: usize = 1 << 16;
const BUFFERS: usize = 5;
const POINTER: &str = "ptr addrspace(1)";

struct Workload {
    name: String,
    /// Definitions, and the call of one of them on the slices `%s0`, `%s1` and so on.
    functions: String,
    call: String,
    /// Word `at` of a slice of a buffer.
    word: fn(buffer: usize, at: usize, random: &mut Rng) -> u32,
}

fn small_float(random: &mut Rng) -> u32 {
    f32::from(random.i8(..)).to_bits()
}

/// The scalars of a dense memref.
fn view(pointer: &str, sizes: &[usize]) -> String {
    let strides = (1..=sizes.len()).map(|rest| sizes[rest..].iter().product());
    let numbers = sizes.iter().copied().chain(strides).map(|number| format!(", i64 {number}"));
    format!("{pointer}, {pointer}, i64 0{}", numbers.collect::<String>())
}

fn program(name: &str, arguments: &[String], word: fn(usize, usize, &mut Rng) -> u32) -> Workload {
    let folder = root().join("test/programs");
    let mut lower = Command::new("sh");
    let ir =
        succeed(lower.arg(folder.join("lower.sh")).arg(folder.join(format!("{name}.mlir"))), "");
    let functions = succeed(tool(22, "llvm-extract").args(["-S", "-func", name]), ir);
    let result = if functions.contains("define void") { "void" } else { "i32" };
    let call = format!("call {result} @{name}({})", arguments.join(", "));
    Workload { name: name.into(), functions, call, word }
}

fn programs() -> Vec<Workload> {
    let global = |slice: usize, sizes: &[usize]| view(&format!("{POINTER} %s{slice}"), sizes);
    let cast = |slice: usize| view(&format!("ptr %cast{slice}"), &[16000]);
    let mut transpose = program(
        "tiled_transpose",
        &[global(0, &[100, 131]), global(1, &[131, 100]), view("ptr addrspace(3) @tile", &[600])],
        |_, _, random| random.u32(..),
    );
    transpose.functions += "@tile = internal addrspace(3) global [600 x i32] undef\n";
    let mut compact = program(
        "stream_compact",
        &[cast(0), cast(1), cast(2), "i64 16000".into()],
        |_, _, random| random.u32(..),
    );
    let casts = (0..3).map(|at| format!("%cast{at} = addrspacecast {POINTER} %s{at} to ptr\n"));
    compact.call.insert_str(0, &casts.collect::<String>());
    vec![
        program(
            "bias_relu_2d",
            &[global(0, &[80, 200]), global(1, &[200]), global(2, &[1]), global(3, &[80, 200])],
            |_, _, random| small_float(random),
        ),
        program(
            "rgb_deinterleave",
            &[global(0, &[60030]), global(1, &[3, 20010]), "i64 20010".into()],
            |_, _, random| random.u32(..),
        ),
        // Rows of 0 to 70 nonzeros, as in the program itself.
        program(
            "spmv_csr",
            &[(0..5).map(|slice| global(slice, &[16384])).collect(), vec!["i64 400".into()]]
                .concat(),
            |buffer, at, random| match buffer {
                0 => 35 * at as u32 + random.u32(..=35),
                1 => random.u32(..4096),
                _ => small_float(random),
            },
        ),
        compact,
        transpose,
    ]
}

/// A loop over one masked operation, in which each lane is on or off at random.
fn under_random_masks(operation: &str, lanes: usize) -> Workload {
    let (words, mask) = (format!("<{lanes} x i32>"), format!("<{lanes} x i1>"));
    let pointer = match operation {
        "load" | "store" => format!("{POINTER} align 4 %row"),
        _ => format!("<{lanes} x {POINTER}> align 4 %places"),
    };
    let access = match operation {
        "load" | "gather" => format!(
            "%y = call {words} @llvm.masked.{operation}({pointer}, {mask} %m, {words} %x)
             store {words} %y, {POINTER} %own, align 4"
        ),
        _ => format!("call void @llvm.masked.{operation}({words} %x, {pointer}, {mask} %m)"),
    };
    let functions = format!(
        "define void @each({POINTER} %data, {POINTER} %table) {{
        entry:
          br label %loop
        loop:
          %i = phi i64 [0, %entry], [%next, %loop]
          %own = getelementptr i32, {POINTER} %data, i64 %i
          %row = getelementptr i32, {POINTER} %table, i64 %i
          %x = load {words}, {POINTER} %own, align 4
          %m = icmp slt {words} %x, zeroinitializer
          %at = and {words} %x, splat (i32 4095)
          %places = getelementptr i32, {POINTER} %table, {words} %at
          {access}
          %next = add i64 %i, {lanes}
          %more = icmp ult i64 %next, 16000
          br i1 %more, label %loop, label %exit
        exit:
          ret void
        }}\n"
    );
    let call = format!("call void @each({POINTER} %s0, {POINTER} %s1)");
    Workload {
        name: format!("{operation} x{lanes}"),
        functions,
        call,
        word: |_, _, random| random.u32(..),
    }
}

impl Workload {
    /// After instcombine, without which the workaround fails on more kernels.
    fn module(&self) -> String {
        let each = |text: &dyn Fn(usize) -> String| (0..BUFFERS).map(text).collect::<Vec<String>>();
        let parameters = each(&|n| format!("{POINTER} %b{n}")).join(", ");
        let slices = each(&|n| format!("%s{n} = getelementptr i8, {POINTER} %b{n}, i64 %start"));
        let ir = format!(
            "{}declare spir_func i64 @_Z13get_global_idj(i32)
            define spir_kernel void @run({parameters}) {{
              %id = call spir_func i64 @_Z13get_global_idj(i32 0)
              %start = mul i64 %id, {SLICE_BYTES}
              {}\n{}
              ret void
            }}",
            self.functions.replace("define ", "define internal "),
            slices.join("\n"),
            self.call
        );
        succeed(tool(22, "opt").args(["-S", "-passes=instcombine<no-verify-fixpoint>"]), ir)
    }

    fn inputs(&self) -> Vec<Vec<u8>> {
        let mut random = Rng::with_seed(1);
        let mut word = |buffer, at| (self.word)(buffer, at % (SLICE_BYTES / 4), &mut random);
        let words = 0..INVOCATIONS * SLICE_BYTES / 4;
        let buffer = |buffer| words.clone().flat_map(|at| word(buffer, at).to_le_bytes()).collect();
        (0..BUFFERS).map(buffer).collect()
    }
}

fn workaround(ir: &str) -> String {
    let passes = "-passes=scalarize-masked-mem-intrin,scalarizer<load-store>,dce";
    let scalar = succeed(tool(22, "opt").args(["-S", "-mtriple=nvptx64", passes]), ir);
    scalar.lines().filter(|line| !line.starts_with("target ")).collect::<Vec<&str>>().join("\n")
}

struct Built {
    bytes: usize,
    /// opt, llc and spirv-val.
    compile: Duration,
    /// The runtime's own compiler.
    load: Duration,
    program: Program,
    run: Duration,
}

fn build(lower: impl Fn() -> String, launch: &Launch) -> Option<Built> {
    let start = Instant::now();
    let binary = Flavour::Kernel.assemble(&lower()).ok()?;
    let compile = start.elapsed();
    let program = Flavour::Kernel.with_buffers(&binary, launch.buffers.len());
    let idle = Launch { groups: [1; 3], ..launch.clone() };
    Host { is_dry_run: true, ..host(Route::OpenCl) }.run(&program, &idle).unwrap();
    let load = start.elapsed() - compile;
    Some(Built { bytes: binary.len(), compile, load, program, run: Duration::MAX })
}

fn launch_of(inputs: &[Vec<u8>]) -> Launch {
    Launch {
        groups: [INVOCATIONS as u32, 1, 1],
        runs: RUNS / ROUNDS,
        ..launch(&each_buffer(inputs.len()), inputs)
    }
}

pub fn beside_the_workaround() {
    let single = ["load", "store", "gather", "scatter"]
        .map(|operation| [16, 64].map(|lanes| (operation, lanes)));
    let single =
        single.into_iter().flatten().map(|(operation, lanes)| under_random_masks(operation, lanes));
    // The first program that the runtime builds also pays for its start.
    let first = under_random_masks("load", 2);
    build(|| Flavour::Kernel.lower(&first.module()), &launch_of(&first.inputs()));
    println!("Ours, the workaround's, and the ratio. A run is the best of {RUNS}.");
    println!(
        "{:18}{:>23}{:>23}{:>23}{:>23}",
        "", "KB", "compile, ms", "runtime's build, ms", "run, ms"
    );
    for workload in programs().into_iter().chain(single) {
        let (ir, launch) = (workload.module(), launch_of(&workload.inputs()));
        let mut ours = build(|| Flavour::Kernel.lower(&ir), &launch).expect("valid SPIR-V");
        let mut stock = build(|| workaround(&ir), &launch);
        for _ in 0..ROUNDS {
            let run = |built: &mut Built| {
                let outcome = host(Route::OpenCl).run(&built.program, &launch).unwrap();
                built.run = built.run.min(outcome.time.unwrap());
                outcome.buffers
            };
            let results = run(&mut ours);
            assert!(stock.as_mut().map(run).is_none_or(|other| other == results), "results differ");
        }
        let figures = |built: &Built| {
            let [compile, load, run] =
                [built.compile, built.load, built.run].map(|time| time.as_secs_f64() * 1e3);
            [built.bytes as f64 / 1e3, compile, load, run]
        };
        print!("{:18}", workload.name);
        for (column, ours) in figures(&ours).into_iter().enumerate() {
            let digits = [1, 0, 0, 3][column];
            match stock.as_ref().map(|stock| figures(stock)[column]) {
                Some(stock) => print!("{ours:9.digits$}{stock:8.digits$}{:6.2}", ours / stock),
                None => print!("{ours:9.digits$}{:>8}{:6}", "fails", ""),
            }
        }
        println!();
    }
}
