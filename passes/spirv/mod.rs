//! `opt -passes='spirv-lower<stop-after=NAME>'`: leaves only what llc turns into valid SPIR-V. The
//! triple says whether that is an OpenCL kernel or a Vulkan shader.
//!
//! This file is the table of steps, in order; docs/spirv-steps.md says what each does. A step
//! imports `analysis` and `support`, and never another step.

mod adapt;
mod analysis;
mod check;
mod driver;
mod emit;
mod expand;
mod legalize;
mod llc;
mod prepare;
mod step;
mod support;

pub use emit::emit;

use super::common::{atomics, fast_math, loop_variables, matrices, variables};
use crate::driver::Session;
use crate::ir::{Definition, Function};
use crate::target::spirv::Flavour;
use analysis::call_graph::{definitions, is_entry, needed};
use step::Work::{Functions, Module, Rewrite, Traced};
use step::{BOTH, KERNEL, Pipeline, SHADER, Step, step};

/// The driver tries these on a copy first, since they cannot be undone.
const ADAPTATION: &[Step] = &[
    step("bfloat", BOTH, Module(adapt::bfloat::run)),
    step("fast-math", BOTH, Functions(|session, _, function| fast_math::apply(session, *function))),
    step("entry-points", BOTH, Module(adapt::entry_points::run)),
    step("stops", BOTH, Functions(adapt::stops::run)),
    step("check-constructors", BOTH, Module(check_constructors)),
    step("unreached", BOTH, Module(adapt::unreached::run)),
    step("matrix-layout", BOTH, Functions(matrix_layout)),
    step("library", BOTH, Functions(adapt::library::run)),
    step(
        "opencl-atomics",
        BOTH,
        Functions(|session, _, function| atomics::lower_calls(session, *function)),
    ),
    step("opencl-conversions", BOTH, Functions(adapt::opencl_conversions::run)),
    step("opencl-functions", BOTH, Functions(adapt::opencl_functions::run)),
    step("memref-copies", BOTH, Functions(adapt::memref_copies::run)),
    step("comparisons", BOTH, Functions(adapt::comparisons::run)),
    step("packed-lanes", BOTH, Functions(adapt::packed_lanes::run)),
    step("float-atomics", BOTH, Functions(adapt::float_atomics::run)),
    step("shared-variables", BOTH, Module(adapt::shared_variables::run)),
    step("address-tables", KERNEL, Module(adapt::address_tables::run)),
    step("constant-tables", SHADER, Module(adapt::constant_tables::run)),
];

const CHECKS: &[Step] = &[
    step("check-operations", BOTH, Functions(check::operations::run)),
    step("check-loop-variables", BOTH, Module(check_loop_variables)),
    step("check-ballots", BOTH, Module(check::ballots::run)),
    step("check-globals", BOTH, Module(check::globals::run)),
    step("check-instructions", BOTH, Functions(check::instructions::run)),
    step("check-built-ins", KERNEL, Functions(check::built_ins::run)),
    step("check-floats", SHADER, Module(check::floats::run)),
    step("check-synchronization", SHADER, Functions(check::synchronization::run)),
];

/// Where a pointer leads shows only once calls and descriptors are out of the way, so the last
/// check comes after changes.
const PREPARATION: &[Step] = &[
    step("regions", BOTH, Functions(prepare::regions::run)),
    step("views", BOTH, Functions(prepare::views::run)).reshaping(),
    step("variables", BOTH, Rewrite(prepare::variables::run)).reshaping(),
    step("hints", BOTH, Rewrite(llc::hints::run)),
    step("pointer-addresses", BOTH, Rewrite(llc::pointer_addresses::run)),
    step("compound", BOTH, Rewrite(expand::compound::run)),
    step("atomic-accesses", BOTH, Rewrite(llc::atomic_accesses::run)),
    step("inline", BOTH, Traced(prepare::inline::run)).reshaping(),
    step("traps", BOTH, Traced(prepare::traps::run)).reshaping(),
    step("work-items", SHADER, Traced(prepare::work_items::run)),
    step("aggregates", BOTH, Rewrite(prepare::aggregates::run)),
    step("simplify", BOTH, Rewrite(prepare::simplify::run)).reshaping(),
    step("indices", SHADER, Traced(prepare::indices::run)).reshaping(),
    step("bindings", SHADER, Traced(prepare::bindings::run)),
    step("flat-buffers", SHADER, Traced(prepare::flat_buffers::run)),
    step("nesting", SHADER, Traced(llc::nesting::run)).reshaping(),
    step("shader-copies", BOTH, Traced(expand::shader_copies::run)).reshaping(),
    step("copied-aggregates", SHADER, Rewrite(prepare::aggregates::run)),
    step("constants", BOTH, Traced(prepare::constants::run)),
    step("check-pointers", BOTH, Traced(check::pointers::run)),
];

/// The early steps write vectors of any width, and `vectors` makes all of them legal at once. The
/// work-arounds that `clean-up` would undo come after it.
const LOWERING: &[Step] = &[
    step("used-lists", BOTH, Module(llc::used_lists::run)),
    step("helpers", BOTH, Module(legalize::helpers::run)),
    step("shader-parameters", SHADER, Module(legalize::shader_parameters::run)),
    step("attributes", BOTH, Rewrite(llc::attributes::run)),
    step("signatures", BOTH, Module(legalize::signatures::run)),
    step("three-lanes", KERNEL, Rewrite(legalize::three_lanes::run)),
    step("globals", BOTH, Module(legalize::globals::run)),
    step("shared-words", SHADER, Module(legalize::shared_words::run)),
    step("byte-arrays", SHADER, Module(legalize::byte_arrays::run)),
    step("initializers", BOTH, Module(llc::initializers::run)),
    step("pointees", BOTH, Module(legalize::pointees::run)),
    step("switches", BOTH, Rewrite(legalize::switches::run)).reshaping(),
    step("exchange-orders", BOTH, Rewrite(legalize::exchange_orders::run)),
    step("compare-exchanges", SHADER, Rewrite(llc::compare_exchanges::run)),
    step("passed-aggregates", BOTH, Rewrite(prepare::aggregates::run)),
    step("vector-hints", KERNEL, Module(legalize::vector_hints::run)),
    step("ballots", BOTH, Module(expand::ballots::run)).reshaping(),
    step("barriers", SHADER, Module(llc::barriers::run)),
    step("fences", KERNEL, Module(llc::fences::run)),
    step("kernel-copies", KERNEL, Rewrite(llc::kernel_copies::run)).reshaping(),
    step("full-masks", BOTH, Rewrite(expand::full_masks::run)).reshaping(),
    step("masked", BOTH, Rewrite(expand::masked::run)).reshaping(),
    step("powers", BOTH, Rewrite(expand::powers::run)).reshaping(),
    step("remainders", SHADER, Rewrite(expand::remainders::run)).reshaping(),
    step("contractions", SHADER, Rewrite(expand::contractions::run)),
    step("domains", SHADER, Rewrite(expand::domains::run)),
    step("exact-floats", BOTH, Rewrite(expand::exact_floats::run)),
    step("floats", BOTH, Rewrite(expand::floats::run)),
    step("integers", BOTH, Rewrite(expand::integers::run)),
    step("booleans", BOTH, Rewrite(legalize::booleans::run)),
    step("boolean-to-float", BOTH, Rewrite(llc::boolean_to_float::run)),
    step("odd-integers", BOTH, Rewrite(legalize::odd_integers::run)),
    step("pointer-variables", BOTH, Rewrite(llc::pointer_variables::run)),
    step("allocas", BOTH, Rewrite(legalize::allocas::run)),
    step("places", BOTH, Rewrite(legalize::places::run)).reshaping(),
    step("addresses", BOTH, Rewrite(legalize::addresses::run)),
    step("pointer-strides", BOTH, Rewrite(llc::pointer_strides::run)),
    step("vectors", BOTH, Rewrite(legalize::vectors::run)),
    step("stored-pointers", BOTH, Rewrite(llc::stored_pointers::run)),
    step("index-widths", SHADER, Rewrite(llc::index_widths::run)),
    step("clean-up", BOTH, Rewrite(legalize::clean_up::run)).reshaping(),
    step("private-arrays", KERNEL, Module(legalize::private_arrays::run)),
    step("select-conditions", BOTH, Rewrite(llc::select_conditions::run)),
    step("cast-chains", BOTH, Rewrite(llc::cast_chains::run)),
    step("member-pointers", BOTH, Rewrite(llc::member_pointers::run)),
    step("private-addresses", KERNEL, Rewrite(llc::private_addresses::run)),
    step("table-arguments", KERNEL, Rewrite(llc::table_arguments::run)),
    step("alignment", BOTH, Rewrite(llc::alignment::run)),
    step("atomic-scopes", SHADER, Functions(llc::atomic_scopes::run)),
    step("member-paths", SHADER, Rewrite(llc::member_paths::run)),
    step("nan-tests", SHADER, Rewrite(llc::nan_tests::run)),
    step("fast-flags", KERNEL, Rewrite(llc::fast_flags::run)),
    step("binding-names", BOTH, Module(llc::binding_names::run)),
    step("printf-format", BOTH, Rewrite(llc::printf_format::run)),
    step("broadcasts", KERNEL, Rewrite(legalize::broadcasts::run)),
    step("leftovers", BOTH, Module(legalize::leftovers::run)),
];

fn check_constructors(session: &mut Session, _: Flavour) {
    let entries = definitions(session.module).into_iter().filter(|&of| is_entry(of));
    variables::check_constructors(session, &Vec::from_iter(entries.map(Function::from)));
}

fn matrix_layout(session: &mut Session, _: Flavour, function: Definition) {
    matrices::check(session, *function);
    matrices::make_column_major(session, *function);
}

fn check_loop_variables(session: &mut Session, flavour: Flavour) {
    let functions = needed(session.module, flavour).into_iter().map(Function::from);
    loop_variables::check(session, &Vec::from_iter(functions));
}

pub fn run(session: &mut Session) {
    let (adaptation, checks, preparation, lowering) = (ADAPTATION, CHECKS, PREPARATION, LOWERING);
    driver::run(session, Pipeline { adaptation, checks, preparation, lowering })
}
