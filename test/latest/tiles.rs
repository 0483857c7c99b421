//! Masked tiles as 2-D blocks, and their products as dpas: the values, and how few instructions run.

use crate::support::desk::Desk;
use crate::support::emitted::{Simulated, build, emit, run};
use crate::support::front_ends::{Case, Parameter, compile, sized};
use crate::support::hosts::launch;
use crate::support::{command_file, latest_tool, root, succeed, tool};
use crate::tiled::measured::{self, PRODUCT_TILES, RELAXED, execute, workloads};
use crate::tiled::{Edges, Element, Finish, Job, Order, Tiled, View, Work};
use genx_run::Argument;
use std::path::Path;
use std::process::Command;
use std::{env, slice};

const MOST_FOR_A_TILE: u64 = 40;

#[test]
fn each_spelling_of_a_product_is_short() {
    let halves = |lowering| Tiled::product(Element::Half, lowering);
    let (orders, lowering) = ([Order::Transposed; 2], "outerproduct");
    for kernel in [
        halves("outerproduct"),
        Tiled { edges: Edges::Transfers, finish: Finish::Optimized, ..halves("dot") },
        Tiled { edges: Edges::Subviews, finish: Finish::LoopsOverRows, ..halves("llvmintr") },
        Tiled { edges: Edges::Linalg, ..Tiled::product(Element::Bfloat, "dot") },
        Tiled { work: Work::Product { orders, sums: Element::Half, lowering }, ..halves(lowering) },
    ] {
        let job = Job::new(&kernel, [68, 134, 130], View::padded);
        let counts = execute(&kernel.ir(), "bmg", &[RELAXED, &["--validate"]].concat(), &job);
        assert!(counts.instructions <= MOST_FOR_A_TILE * PRODUCT_TILES, "{kernel:?}: {counts:?}");
    }
}

#[test]
fn integers_need_no_flag() {
    for (element, device) in [(Element::Signed, "bmg"), (Element::Unsigned, "pvc")] {
        let kernel = Tiled::product(element, "outerproduct");
        let counts =
            execute(&kernel.ir(), device, &[], &Job::new(&kernel, [67, 136, 132], View::padded));
        assert!(counts.instructions <= MOST_FOR_A_TILE * 9 * 9 * 5, "{kernel:?}: {counts:?}");
    }
}

#[test]
fn dg2_has_dpas_without_blocks() {
    let kernel = Tiled::product(Element::Half, "dot");
    let (ir, job) = (kernel.ir(), Job::new(&kernel, [11, 21, 19], View::padded));
    let code =
        emit(22, &ir, &[&["--kernel=f", "--cpu=dg2", "--emit=asm"], RELAXED].concat()).stdout;
    assert!(String::from_utf8(code).unwrap().contains("dpas.8x8"));
    execute(&ir, "dg2", RELAXED, &job);
}

#[test]
fn no_workload_is_longer_than_its_peer() {
    for workload in workloads() {
        let ours = execute(&workload.kernel.ir(), "bmg", RELAXED, &workload.job());
        let peer = workload.by_hand("bmg");
        assert!(ours.instructions <= peer.instructions, "{}: {ours:?}, {peer:?}", workload.name);
    }
}

/// A copy in blocks has two sends for each tile, and one with masks two for each row.
#[test]
fn the_masks_run_exactly_where_a_precondition_fails() {
    let kernel = Tiled::moving(Order::Plain, Element::Half, [8, 16]);
    let built = build(22, &kernel.ir(), "bmg", &["--kernel=f"]).unwrap();
    for (columns, pitch, offset, has_blocks) in [
        (32, 32, 0, true),
        (30, 32, 0, false),
        (34, 40, 0, true),
        (33, 40, 0, false),
        (34, 36, 0, false),
        (34, 40, 32, true),
        // The surface starts at the aligned address below, and its wider rows must fit the pitch.
        (34, 40, 6, true),
        (34, 40, 8, false),
        (34, 40, 1, false),
        // The view ends with its page; the padding after its last row lies in the next.
        (40, 40, 2048 - 640, true),
        (40, 64, 2048 - 1000, true),
        (32, 64, 2048 - 992, false),
    ] {
        let job = Job::new(&kernel, [16, columns, 1], |element, sizes| View {
            element,
            sizes,
            pitch,
            offset,
        });
        let sends = measured::run(&built, "f", &job).sends;
        assert_eq!(sends < 32, has_blocks, "{:?}: {sends} sends", job.views[0]);
    }
}

/// The kernels of tiles.c take pointers, and then sizes and pitches.
fn in_c(kernel: &str) -> Simulated {
    let options = [RELAXED, &["--validate", "--kernel", kernel]].concat();
    build(22, &compile("speed/tiles.c"), "bmg", &options).unwrap()
}

#[test]
fn c_reaches_the_engine_from_scalar_loads() {
    let sized = sized::matmul_of_halves(16, 32, 48);
    let pointers = sized.buffers().cloned().map(Parameter::Pointer);
    let parameters = pointers.chain([16, 32, 48].map(Parameter::Number)).collect();
    let counts =
        run(&in_c("product"), &Case { kernel: "product", parameters, ..sized }, 0).unwrap();
    assert!(counts.sends <= 2 * 12 + 4 + 4, "{counts:?}");
}

/// Each row is stored before the next is loaded, so a copy to the row below repeats the first.
#[test]
fn rows_that_overlap_keep_their_order() {
    let (built, numbers) = (in_c("copy"), Vec::from_iter((0..16 * 16).flat_map(i32::to_le_bytes)));
    for (rows_down, has_blocks) in [(1, false), (8, true)] {
        let arguments =
            [Argument::Buffer(0), Argument::number(16 * rows_down), Argument::number(16)];
        let outcome =
            built.host.run(&built.program, &launch(&arguments, slice::from_ref(&numbers))).unwrap();
        let mut wanted = numbers.clone();
        (0..8).for_each(|row| wanted.copy_within(64 * row..64 * row + 64, 64 * (row + rows_down)));
        assert_eq!(outcome.buffers[0], wanted);
        assert_eq!(outcome.counts.unwrap().sends < 16, has_blocks);
    }
}

#[test]
fn odd_tiles_equal_their_source() {
    let mut clang = tool(22, "clang");
    clang.args(["--target=spir64", "-O2", "-S", "-emit-llvm", "-o-"]);
    let desk = Desk::with(&succeed(clang.arg(root().join("test/latest/Inputs/odd-tiles.c")), ""));
    let mut random = fastrand::Rng::with_seed(1);
    for name in ["x.npy", "y.npy"] {
        let bytes = Vec::from_iter((0..4096).map(|_| random.u8(..)));
        desk.write_array(name, "'descr': '<i4', 'fortran_order': False, 'shape': (1024,)", &bytes);
    }
    for (kernel, remark) in [
        ("numbered_tiles", "are 1 2-D block"),
        ("far_bound", "are 1 2-D block"),
        ("row_above", "are 1 2-D block"),
        ("fixed_sizes", "are 1 2-D block"),
        ("running_sums", "is 1 dpas"),
        ("high_words", "is 1 dpas"),
        ("products_in_words", "is 1 dpas"),
    ] {
        let options = "--on bmg --check --validate --remarks";
        let said = desk.run(&format!("k.ll --kernel {kernel} {options} x.npy y.npy 32 30 32"));
        said.expect(0, "equals the source");
        said.expect(0, remark);
        assert!(!said.errors.contains("warning"), "{kernel}: {}", said.errors);
    }
}

#[test]
fn attention_multiplies_twice_on_the_engine_and_does_not_spill() {
    let case = sized::attention(11, 37);
    let (ir, options) = (compile(case.source), [RELAXED, &["--kernel=f", "--validate"]].concat());
    let said =
        emit(22, &ir, &[&options[..], &["--cpu=bmg", "--emit=asm", "--remarks"]].concat()).stderr;
    let said = String::from_utf8(said).unwrap();
    for product in ["8 x 16 x 32 is 2 dpas", "8 x 32 x 16 is 2 dpas"] {
        assert_eq!(said.matches(product).count(), 2, "{said}");
    }
    assert!(!said.contains("warning"), "{said}");
    let counts = run(&build(22, &ir, "bmg", &options).unwrap(), &case, 0).unwrap();
    assert!(counts.sends <= 2 * (3 * 8 + 8) + 4, "{counts:?}");
}

#[test]
fn the_example_equals_its_source() {
    let decoder = latest_tool("iga64");
    let tools = Path::new(decoder.get_program()).parent().unwrap().to_owned();
    let path = env::var_os("PATH").unwrap();
    let path = env::join_paths([tools].into_iter().chain(env::split_paths(&path))).unwrap();
    let mut script = Command::new(root().join("examples/matmul/run.sh"));
    let said =
        succeed(script.env("PATH", path).arg(command_file(22).with_file_name("genx-run")), "");
    for part in ["is 1 dpas", "1 2-D block, as VNNI", "equals the source"] {
        assert!(said.contains(part), "{said}");
    }
}
