//! Gathers and scatters at loaded indices: the instructions that our lowering executes, beside
//! Intel's own. The indices are in random order and distinct, and we get no promise of that.

use crate::measure::{Buffers, execute, summarize};
use crate::support::ocloc::{Compiler, kernel};
use crate::support::run_passes;

const DEVICE: &str = "bmg";
const LANES: [usize; 7] = [5, 8, 13, 16, 24, 32, 64];
/// Where `%in` has the flags, the data of a scatter and the table of a gather; the indices come first.
const FLAGS: usize = 512;
const DATA: usize = 1024;
const TABLE: usize = 2048;
const TABLE_ELEMENTS: usize = 512;
const LOCAL_TABLE: usize = 64;

#[derive(Clone, Copy, Debug, PartialEq)]
enum Operation {
    Gather,
    Scatter,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Memory {
    Global,
    Local,
}

#[derive(Clone, Copy)]
struct Case {
    operation: Operation,
    memory: Memory,
    lanes: usize,
    bytes: usize,
}

impl Case {
    fn program(self) -> String {
        let Case { operation, memory, lanes, bytes } = self;
        let element = format!("i{}", 8 * bytes);
        let [ty, dwords, mask] = [&element[..], "i32", "i1"].map(|ty| format!("<{lanes} x {ty}>"));
        let load = |name: &str, ty: &str, offset: usize| {
            format!(
                "%{name}.at = getelementptr i8, i8 addrspace(1)* %in, i64 {offset}
  %{name}.from = bitcast i8 addrspace(1)* %{name}.at to {ty} addrspace(1)*
  %{name} = load {ty}, {ty} addrspace(1)* %{name}.from, align 16"
            )
        };
        let (space, table) = match (memory, operation) {
            (Memory::Local, _) => (3, format!("inttoptr i32 {LOCAL_TABLE}")),
            (Memory::Global, Operation::Gather) => (1, "bitcast i8 addrspace(1)* %past".into()),
            (Memory::Global, Operation::Scatter) => (1, "bitcast i8 addrspace(1)* %out".into()),
        };
        let pointer = format!("{element} addrspace({space})*");
        let pointers = format!("<{lanes} x {pointer}>");
        let suffix = format!("v{lanes}{element}.v{lanes}p{space}{element}");
        let (declaration, access) = match operation {
            Operation::Gather => (
                format!("declare {ty} @llvm.masked.gather.{suffix}({pointers}, i32, {mask}, {ty})"),
                format!(
                    "%got = call {ty} @llvm.masked.gather.{suffix}({pointers} %at, i32 {bytes}, {mask} %on, {ty} zeroinitializer)
  %to = bitcast i8 addrspace(1)* %out to {ty} addrspace(1)*
  store {ty} %got, {ty} addrspace(1)* %to, align 16"
                ),
            ),
            Operation::Scatter => (
                format!("declare void @llvm.masked.scatter.{suffix}({ty}, {pointers}, i32, {mask})"),
                format!(
                    "{}\n  call void @llvm.masked.scatter.{suffix}({ty} %data, {pointers} %at, i32 {bytes}, {mask} %on)",
                    load("data", &ty, DATA)
                ),
            ),
        };
        let (indices, flags) = (load("indices", &dwords, 0), load("flags", &dwords, FLAGS));
        let body = format!(
            "  {indices}
  {flags}
  %on = icmp sgt {dwords} %flags, zeroinitializer
  %past = getelementptr i8, i8 addrspace(1)* %in, i64 {TABLE}
  %table = {table} to {pointer}
  %at = getelementptr {element}, {pointer} %table, {dwords} %indices
  {access}"
        );
        kernel(&declaration, &body)
    }

    /// The memory before and after, with three lanes in four enabled.
    fn buffers(self) -> [Buffers; 2] {
        let Case { operation, memory, lanes, bytes } = self;
        let mut random = fastrand::Rng::with_seed(lanes as u64);
        let mut noise = |bytes: usize| Vec::from_iter((0..bytes).map(|_| random.u8(..)));
        let table = TABLE_ELEMENTS * bytes;
        let (mut input, output, local) =
            (noise(TABLE + table), noise(table), noise(LOCAL_TABLE + table));
        let mut indices = Vec::from_iter(0..TABLE_ELEMENTS);
        random.shuffle(&mut indices);
        let enabled = Vec::from_iter((0..lanes).map(|_| random.u32(..4) > 0));
        for lane in 0..lanes {
            for (start, number) in [(0, indices[lane] as u32), (FLAGS, enabled[lane].into())] {
                input[start + 4 * lane..][..4].copy_from_slice(&number.to_le_bytes());
            }
        }

        let before = Buffers { input, output, local };
        let mut after = before.clone();
        for lane in 0..lanes {
            let (own, indexed) = (lane * bytes, indices[lane] * bytes);
            let (from, to) = match (operation, memory) {
                (Operation::Gather, _) if !enabled[lane] => (&[0; 8][..], &mut after.output[own..]),
                (Operation::Gather, Memory::Global) => {
                    (&before.input[TABLE + indexed..], &mut after.output[own..])
                }
                (Operation::Gather, Memory::Local) => {
                    (&before.local[LOCAL_TABLE + indexed..], &mut after.output[own..])
                }
                (Operation::Scatter, _) if !enabled[lane] => continue,
                (Operation::Scatter, Memory::Global) => {
                    (&before.input[DATA + own..], &mut after.output[indexed..])
                }
                (Operation::Scatter, Memory::Local) => {
                    (&before.input[DATA + own..], &mut after.local[LOCAL_TABLE + indexed..])
                }
            };
            to[..bytes].copy_from_slice(&from[..bytes]);
        }
        [before, after]
    }

    /// Prints ours and Intel's instructions, and gives their ratio if Intel's code is right.
    fn measure(self) -> Option<f64> {
        let (source, [before, after]) = (self.program(), self.buffers());
        let lowered =
            run_passes(14, &format!("genx-lower<cpu={DEVICE};optimize;validate>"), &source);
        let ours = execute(&lowered, DEVICE, &before, &after);
        let ours = ours.unwrap_or_else(|fault| panic!("{fault}\n{lowered}")).instructions;
        let intel = execute(&source, DEVICE, &before, &after).map(|counts| counts.instructions);
        print!("{ours:>5} /{:<6}", intel.map_or_else(String::from, |intel| intel.to_string()));
        Some(ours as f64 / intel.ok()? as f64)
    }
}

pub fn beside_intel() {
    println!("{DEVICE}, {}: instructions executed, ours / Intel's", Compiler::Latest.version());
    for (operation, limit) in [(Operation::Gather, 1.05), (Operation::Scatter, 1.5)] {
        println!("\n{:<12}{}", "lanes", LANES.map(|lanes| format!("{lanes:>7}      ")).concat());
        let mut ratios = Vec::new();
        for memory in [Memory::Global, Memory::Local] {
            for bytes in [2, 4, 8] {
                print!("{:<12}", format!("{memory:?} i{}", 8 * bytes));
                let measure = |&lanes: &usize| Case { operation, memory, lanes, bytes }.measure();
                ratios.extend(LANES.iter().filter_map(measure));
                println!();
            }
        }
        summarize(&format!("{operation:?}"), &ratios, limit);
    }
}
