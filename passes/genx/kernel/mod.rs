//! `opt -passes='genx-kernel<cpu=Xe2;kernel=f>'`: turns a front end's module into one of GenX kernels.
//!
//! Afterwards the module holds only the kernels, each with all its callees inlined, and they call
//! only what `genx-lower`, the SPIR-V translator or Intel's back end knows.

mod addresses;
mod allocas;
mod arithmetic;
mod atomics;
mod calls;
mod divisors;
mod entry;
mod exchanges;
mod fences;
mod globals;
mod initializers;
mod intrinsics;
mod local_variables;
mod maths;
mod own_variables;
mod reach;
mod work_items;

use crate::driver::Session;
use crate::driver::step::Work::{Functions, Module};
use crate::driver::step::{Step, step};
use crate::ir::{Call, Function};
use crate::rules::{layout, opencl};

pub use maths::count_ones;

const TRIPLE: &str = "spir64-unknown-unknown";
const LAYOUT: &str = "e-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-n8:16:32:64";

pub const START: &[Step] = &[
    step("data-layout", Module(adopt_layout)).refusing(),
    step("entry-points", Module(make_entry_points)).refusing(),
];

pub const INLINING: &[Step] = &[step("inline", Module(inline))];

pub const GRID: &[Step] = &[
    step("traps", Functions(|session, of| calls::stop_at_traps(session, *of))),
    step("own-variables", Functions(own_variables::move_to_stack)),
    step("work-items", Functions(work_items::map)),
    step("divisors", Functions(divisors::replace_zeros)),
    step("opencl-functions", Functions(|session, of| opencl::lower_for_genx(session, *of))),
];

pub const FENCES: Step = step("fences", Functions(fences::order_atomics));

pub const END: &[Step] = &[
    step("intrinsics", Functions(|session, of| intrinsics::expand(session, *of))),
    step("maths", Functions(maths::lower)),
    step("arithmetic", Functions(arithmetic::rewrite)),
    step("globals", Module(globals::place)),
    step("clean-up", Module(clean_up)).reshaping(),
    step("check-addresses", Module(addresses::refuse_leftovers)).checking(),
    step("local-variables", Module(local_variables::place)),
    step("initializers", Module(initializers::spell_addresses)).refusing(),
    step("global-atomics", Functions(atomics::make_global)),
    step("exchanges", Functions(exchanges::lower)).refusing(),
    step("private-arrays", Functions(allocas::keep_in_memory)),
];

fn adopt_layout(session: &mut Session) {
    let module = session.module;
    if module.is_big_endian() || module.pointer_bits(0) != 64 {
        let rule = "kernels need a little-endian data layout with 64-bit pointers";
        return session.refuse_module(rule.into());
    }
    layout::keep_offsets(session, LAYOUT);
    // SPIR's layouts differ in the width of local pointers, which the front end has chosen.
    if !module.triple().starts_with("spir") || module.data_layout().is_empty() {
        module.set_data_layout(LAYOUT);
    }
    module.set_triple(TRIPLE);
}

fn make_entry_points(session: &mut Session) {
    session.module.resolve_aliases(&session.options.kernels);
    let kernels = entry::choose(session);
    kernels.iter().for_each(|&kernel| entry::check(session, kernel));
    for function in reach::callees_first(session, &kernels) {
        calls::check(session, function);
        allocas::check(session, function);
        atomics::check(session, function);
        globals::check(session, function);
    }
    if session.error_count() == 0 {
        entry::make_entry_points(session, &kernels);
    }
}

fn inline(session: &mut Session) {
    let module = session.module;
    addresses::hide_tables(module);
    module.run_passes(c"globaldce");
    for function in module.defined_functions() {
        // Nothing unwinds in a kernel.
        for call in calls_backwards(function) {
            call.without_unwind_edge();
        }
        allocas::hoist(session, function);
    }
    session.erase_unused_declarations();
    module.run_passes(c"function(simplifycfg)");
    module.defined_functions().into_iter().for_each(Function::drop_personality);
    module.run_passes(c"always-inline,globaldce");
    if module.functions().any(|function| function.name().starts_with("llvm.matrix.")) {
        module.run_passes(c"function(lower-matrix-intrinsics<minimal>)");
    }
}

fn clean_up(session: &mut Session) {
    session.module.run_passes(
        c"function(lower-expect,lower-constant-intrinsics,simplifycfg,sroa,early-cse,dse,sroa,dce,simplifycfg),globaldce",
    );
}

/// The last call comes first, so that splitting blocks at them takes linear time.
fn calls_backwards(function: Function) -> Vec<Call> {
    function.calls_and_moves().0.into_iter().rev().map(|(call, _)| call).collect()
}
