//! Sends whole kernels through the command to every route, beside the unlowered source on the host.
//! docs/routes.md lists the variables that steer a run.

#[path = "../support/spirv/mod.rs"]
mod spirv;
#[path = "../support/mod.rs"]
mod support;
#[path = "../support/tiles/mod.rs"]
mod tiled;

mod arguments;
mod chains;
mod constants;
mod constructs;
mod expression;
mod findings;
mod host;
mod inputs;
mod kernel;
mod maths;
mod operations;
mod products;
mod random;
mod route;
mod stated;
mod sweep;
mod tiles;
mod transfers;
mod trees;
mod types;
mod writer;

use kernel::Kernel;
use pretty_assertions::assert_eq;
use route::Route;
use std::fs;
use std::path::PathBuf;
use support::variable;

#[test]
fn stated_formulas() {
    assert_eq!(stated::check_formulas(), [""; 0]);
}

#[test]
fn stated_kernels() {
    assert_eq!(stated::on_each_route(stated::check_files), [""; 0]);
}

#[test]
fn the_reference_of_checks_gives_the_stated_values() {
    assert_eq!(stated::check_files(Route::Source), [""; 0]);
}

#[test]
fn a_table_longer_than_an_instruction() {
    assert_eq!(stated::on_each_route(stated::check_long_table), [""; 0]);
}

#[test]
fn copies_moves_and_fills() {
    assert_eq!(stated::on_each_route(transfers::check), [""; 0]);
}

#[test]
fn all_bytes_of_an_argument_arrive() {
    let failures = Vec::from_iter(Route::chosen().into_iter().flat_map(arguments::check));
    assert_eq!(failures, [""; 0]);
}

#[test]
fn each_construct() {
    assert_eq!(stated::on_each_route(constructs::check), [""; 0]);
}

#[test]
fn the_manual_lists_each_construct() {
    let table = constructs::table();
    assert!(
        include_str!("../../docs/support.md").contains(&table),
        "the table should be:\n{table}"
    );
}

#[test]
fn maths_functions() {
    assert_eq!(stated::on_each_route(maths::check_floats), [""; 0]);
    assert_eq!(stated::on_each_route(maths::check_doubles), [""; 0]);
}

#[test]
fn each_operation() {
    sweep::run("singles", chains::singles(), 1);
}

#[test]
fn operations_on_constants() {
    sweep::run("constants", chains::on_constants(), 200);
}

#[test]
fn pairs_of_operations() {
    sweep::run("pairs", chains::pairs(), 400);
}

#[test]
fn triples_of_operations() {
    sweep::run("triples", chains::triples(), 4000);
}

#[test]
fn random_trees() {
    sweep::run("trees", trees::random(200), 1);
}

#[test]
fn random_kernels() {
    random::run(random::Mix::Everything, 24);
}

#[test]
fn random_moves() {
    random::run(random::Mix::Moves, 12);
}

#[test]
fn random_branches() {
    random::run(random::Mix::Branches, 6);
}

#[test]
fn random_masks() {
    random::run(random::Mix::Masks, 6);
}

#[test]
fn random_scalars() {
    random::run(random::Mix::Scalars, 6);
}

#[test]
fn random_known_lanes() {
    random::run(random::Mix::KnownLanes, 6);
}

#[test]
fn random_graphs() {
    random::run(random::Mix::Graphs, 6);
}

#[test]
fn random_spills() {
    random::run(random::Mix::Spills, 6);
}

#[test]
fn more_spills_than_the_old_compiler_can_address() {
    let mut writer = writer::Writer::new(writer::Side::Source, writer::Alignment::OfRows);
    let ty = types::Int(64).lanes(64);
    let values = Vec::from_iter((0..150).map(|slot| writer.input(ty, slot, 0)));
    for (number, value) in values.iter().enumerate() {
        writer.output(value, number.to_string());
    }
    let source = writer.finish(1);
    let launch = route::Launch::of_rows(1, Vec::new());
    for route in Route::chosen().into_iter().filter(|route| route.llvm() == 14) {
        let refusal = route.build(&source, &[], &launch).err().unwrap_or_default();
        assert!(refusal.contains(kernel::TOO_MANY_SPILLS), "{route}: {refusal}");
    }
}

#[test]
fn random_tiles() {
    tiles::run(6);
}

#[test]
fn random_products() {
    products::run(6);
}

/// The kernels that once failed, or the file that ROUTES_FILE names.
#[test]
fn saved_kernels() {
    let all = || fs::read_dir(support::root().join("test/routes/Inputs")).unwrap();
    let files: Vec<PathBuf> = match variable("ROUTES_FILE") {
        Some(file) => vec![file],
        None => all().map(|entry| entry.unwrap().path()).collect(),
    };
    let findings = findings::Findings::default();
    support::in_parallel(0..files.len() as u64, |number| {
        let file = &files[number as usize];
        let kernel = Kernel::from_file(&fs::read_to_string(file).unwrap());
        let (expected, needs_doubles) = (kernel.expected(), kernel.source.contains("double"));
        let able =
            Route::chosen().into_iter().filter(|route| route.has_doubles() || !needs_doubles);
        // Such a file has a shared variable, or subnormals and no reference that notes them.
        let spares_shaders = kernel.source.contains("; not for shaders\n");
        let able = able.filter(|route| !(spares_shaders && route.may_flush_subnormals()));
        let in_turn = Route::in_turn(able.clone(), number);
        let once_failed = |route: &Route| kernel.source.starts_with(&format!("; {route}:"));
        for route in
            able.filter(|route| files.len() == 1 || in_turn.contains(route) || once_failed(route))
        {
            if let Err(failure) = kernel.check(route, &expected) {
                let name = format!("again-{}", file.file_stem().unwrap().display());
                findings.add(route, &name, &failure, || kernel.clone());
            }
            findings.count(1);
        }
    });
    findings.expect_none("saved kernels");
}
