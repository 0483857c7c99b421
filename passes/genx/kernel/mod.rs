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
mod generic_accesses;
mod globals;
mod initializers;
mod local_variables;
mod long_transfers;
mod maths;
mod own_variables;
mod quotient_signs;
mod regather;
mod types;
mod work_items;

use crate::driver::Session;
use crate::driver::step::Work::{Functions, Module, Rewrite};
use crate::driver::step::{Step, step};
use crate::ir::dead_code::erase_dead_code;
use crate::ir::{Builder, Definition};
use crate::rules::layout;

pub use maths::count_ones;

const TRIPLE: &str = "spir64-unknown-unknown";
const LAYOUT: &str = "e-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-n8:16:32:64";

pub const START: &[Step] = &[
    step("data-layout", Module(adopt_layout)).refusing(),
    step("kernel-list", Module(entry::read_kernel_list)).refusing(),
    step("quotient-signs", Rewrite(quotient_signs::hide)),
];

pub const CHECKS: &[Step] = &[
    step("check-calls", Functions(|session, of| calls::check(session, *of))).checking(),
    step("check-types", Functions(types::check)).checking(),
    step("check-atomics", Functions(|session, of| atomics::check(session, *of))).checking(),
    step("check-globals", Functions(|session, of| globals::check(session, *of))).checking(),
];

pub const CHECK_GRID: Step = step("check-grid", Functions(work_items::check)).checking();

pub const GRID: &[Step] = &[
    step("mark-kernels", Module(entry::mark_kernels)),
    step("own-variables", Functions(own_variables::move_to_stack)),
    step("work-items", Functions(work_items::map)),
    step("divisors", Functions(divisors::replace_zeros)),
];

pub const FENCES: Step = step("fences", Functions(fences::order_atomics));

pub const ARITHMETIC: &[Step] = &[
    step("maths", Functions(maths::lower)),
    step("arithmetic", Functions(arithmetic::rewrite)),
    step("globals", Module(globals::place)),
    step("clean-up", Rewrite(clean_up)).reshaping(),
];

pub const END: &[Step] = &[
    step("check-addresses", Module(addresses::refuse_leftovers)).checking(),
    step("aggregates", Rewrite(types::take_aggregates_apart)),
    step("regather", Functions(regather::run)),
    step("local-variables", Module(local_variables::place)),
    step("initializers", Module(initializers::spell)).refusing(),
    step("generic-accesses", Functions(generic_accesses::branch)).reshaping(),
    step("long-transfers", Rewrite(long_transfers::cut)).reshaping(),
    step("global-atomics", Functions(atomics::make_global)),
    step("exchanges", Functions(exchanges::lower)),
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

fn clean_up(_: &Builder, kernel: Definition) {
    kernel.run_passes(c"simplifycfg,sroa,early-cse,dse,sroa");
    // Also cycles of phis, which hide from the guards that nothing reads a quotient.
    erase_dead_code(kernel);
    kernel.run_passes(c"simplifycfg");
}
