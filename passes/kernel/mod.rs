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
mod memref_copy;
mod own_variables;
mod reach;
mod work_items;

use super::common::{fast_math, layout, loop_variables, matrices, variables};
use super::{expand, opencl};
use crate::driver::Session;
use crate::ir::{Call, Function};

pub use maths::count_ones;

const TRIPLE: &str = "spir64-unknown-unknown";
const LAYOUT: &str = "e-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-n8:16:32:64";

pub fn run(session: &mut Session) {
    let errors = session.error_count();
    session.module.resolve_aliases(&session.options.kernels);
    session.note_change();
    let kernels = entry::choose(session);
    check(session, &kernels);
    if session.error_count() > errors {
        return;
    }
    let module = session.module;
    layout::keep_offsets(session, LAYOUT);
    // SPIR's layouts differ in the width of local pointers, which the front end has chosen.
    if !module.triple().starts_with("spir") || module.data_layout().is_empty() {
        module.set_data_layout(LAYOUT);
    }
    module.set_triple(TRIPLE);
    entry::make_entry_points(session, &kernels);
    addresses::hide_tables(module);
    session.run_llvm_passes(c"globaldce");
    for function in module.defined_functions() {
        // Nothing unwinds in a kernel.
        for call in calls_backwards(function) {
            call.without_unwind_edge();
        }
        fast_math::apply(session, function);
        matrices::make_column_major(session, function);
        memref_copy::expand(session, function);
        allocas::hoist(session, function);
    }
    session.run_llvm_passes(c"function(simplifycfg)");
    module.defined_functions().into_iter().for_each(Function::drop_personality);
    session.run_llvm_passes(c"always-inline,globaldce");
    if module.functions().any(|function| function.name().starts_with("llvm.matrix.")) {
        session.run_llvm_passes(c"function(lower-matrix-intrinsics<minimal>)");
    }
    for kernel in
        module.defined_functions().into_iter().filter(|function| function.is_spir_kernel())
    {
        session.choose_cpu(kernel);
        calls::stop_at_traps(session, kernel);
        own_variables::move_to_stack(session, kernel);
        work_items::map(session, kernel);
        if !cfg!(llvm_at_least = "22") {
            divisors::replace_zeros(session, kernel);
        }
        // Each of these makes calls that the later ones must see.
        opencl::lower_for_genx(session, kernel);
        super::common::atomics::lower_calls(session, kernel);
        fences::order_atomics(session, kernel);
        atomics::expand(session, kernel);
        session.run_stages(kernel, &[expand::PREDICATED_MATHS]);
        intrinsics::expand(session, kernel);
        maths::lower(session, kernel);
        arithmetic::rewrite(session, kernel);
    }
    globals::place(module);
    session.run_llvm_passes(
        c"function(lower-expect,lower-constant-intrinsics,simplifycfg,sroa,early-cse,dse,sroa,dce,simplifycfg),globaldce",
    );
    addresses::refuse_leftovers(session);
    if session.error_count() == errors {
        local_variables::place(session);
        initializers::spell_addresses(session);
    }
    for kernel in module.defined_functions() {
        session.choose_cpu(kernel);
        atomics::make_global(session, kernel);
        exchanges::lower(session, kernel);
        allocas::keep_in_memory(session, kernel);
    }
}

fn check(session: &mut Session, kernels: &[Function]) {
    let module = session.module;
    if module.is_big_endian() || module.pointer_bits(0) != 64 {
        session
            .refuse_module("kernels need a little-endian data layout with 64-bit pointers".into());
    }
    for &kernel in kernels {
        entry::check(session, kernel);
    }
    layout::check(session, LAYOUT);
    variables::check_constructors(session, kernels);
    let functions = reach::callees_first(session, kernels);
    loop_variables::check(session, &functions);
    for function in functions {
        matrices::check(session, function);
        calls::check(session, function);
        allocas::check(session, function);
        atomics::check(session, function);
        globals::check(session, function);
    }
}

/// The last call comes first, so that splitting blocks at them takes linear time.
fn calls_backwards(function: Function) -> Vec<Call> {
    function.calls_and_moves().0.into_iter().rev().map(|(call, _)| call).collect()
}
