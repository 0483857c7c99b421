//! `opt -passes='spirv-lower<stop-after=NAME>'`: leaves only what llc turns into valid SPIR-V. The
//! triple says whether that is an OpenCL kernel or a Vulkan shader.
//!
//! This file lists the steps that only SPIR-V has, and `passes/mod.rs` puts the common ones between
//! them. A step imports `analysis` and `support`, and never another step.

mod adapt;
mod analysis;
mod check;
mod emit;
mod expand;
mod guards;
mod legalize;
mod llc;
mod prepare;
mod support;

pub use emit::emit;

use crate::decode::Refusal;
use crate::driver::options::Options;
use crate::driver::step::Work::{Flattened, Functions, Module, Rewrite};
use crate::driver::step::{Step, step};
use crate::rules::parts::aggregates;
use crate::target::Target::{self, OpenCl, Vulkan};
use crate::target::spirv::Flavour;

pub fn target(module: crate::ir::Module, options: &Options) -> Result<Target, Refusal> {
    let triple = module.triple();
    options.environment.or(Flavour::of(&triple)).map(Flavour::target).ok_or(format!(
        "the triple {triple:?} is not SPIR-V's; use spirv64 or spirv32 for a kernel, or one \
         like spirv1.5-unknown-vulkan1.2-compute for a shader (opt -mtriple=..., \
         genx-lower --triple ...)"
    ))
}

pub const START: &[Step] = &[step("data-layout", Module(adapt::data_layout::run)).refusing()];

pub const ADAPTATION: &[Step] = &[
    step("bfloat-bits", Module(adapt::bfloat_bits::run)).refusing(),
    step("built-ins", Rewrite(llc::built_ins::run)).only(OpenCl),
    step("shared-variables", Module(adapt::shared_variables::run)).refusing(),
    step("constant-tables", Module(adapt::constant_tables::run)).only(Vulkan),
    step("held-addresses", Module(adapt::held_addresses::run)).only(OpenCl),
    step("address-tables", Module(adapt::address_tables::run)),
];

pub const CHECKS: &[Step] = &[
    step("check-operations", Functions(check::operations::run)).checking(),
    step("check-ballots", Module(check::ballots::run)).checking(),
    step("check-globals", Module(check::globals::run)).checking(),
    step("check-instructions", Functions(check::instructions::run)).checking(),
    step("check-built-ins", Functions(check::built_ins::run)).only(OpenCl).checking(),
];

pub const CONSTANT_EXPRESSIONS: Step =
    step("constant-expressions", Rewrite(|_, function| function.expand_constants()));
pub const REGIONS: Step = step("regions", Functions(prepare::regions::run));

/// Where a pointer leads shows only once calls and descriptors are out of the way, so the last
/// check comes after changes.
pub const PREPARATION: &[Step] = &[
    step("pointer-addresses", Rewrite(llc::pointer_addresses::run)),
    step("atomic-accesses", Rewrite(llc::atomic_accesses::run)),
    step("traced", Module(prepare::traced::run)),
];

pub const TRACING: &[Step] = &[
    step("work-items", Flattened(prepare::work_items::run)).only(Vulkan),
    step("aggregates", Rewrite(aggregates::run)),
    step("simplify", Rewrite(prepare::simplify::run)).reshaping(),
    step("flat-pointers", Flattened(prepare::flat_pointers::run)).only(OpenCl).refusing(),
    step("aligned-variables", Rewrite(prepare::aligned_variables::run)).only(OpenCl),
    step("held-pointers", Module(prepare::held_pointers::run)).only(Vulkan).refusing().reshaping(),
    step("overlap-tests", Flattened(prepare::overlap_tests::run)).only(Vulkan).reshaping(),
    step("integer-addresses", Flattened(prepare::integer_addresses::run))
        .only(Vulkan)
        .refusing()
        .reshaping(),
];

pub const BINDING: &[Step] = &[
    step("bindings", Flattened(prepare::bindings::run)).only(Vulkan),
    step("alignments", Flattened(prepare::alignments::run)).only(Vulkan),
    step("flat-buffers", Flattened(prepare::flat_buffers::run)).only(Vulkan),
    step("early-exits", Flattened(prepare::early_exits::run)).only(Vulkan).reshaping(),
    step("nesting", Flattened(llc::nesting::run)).only(Vulkan).refusing().reshaping(),
    step("shader-copies", Flattened(expand::shader_copies::run)).reshaping(),
    step("copied-aggregates", Rewrite(aggregates::run)).only(Vulkan),
    step("constants", Flattened(prepare::constants::run)),
    step("check-pointers", Flattened(check::pointers::run)).checking(),
];

pub const SIGNATURES: &[Step] = &[
    step("used-lists", Module(llc::used_lists::run)),
    step("shader-parameters", Module(legalize::shader_parameters::run)).only(Vulkan),
    step("signatures", Module(legalize::signatures::run)),
    step("three-lanes", Rewrite(legalize::three_lanes::run)).only(OpenCl),
    step("globals", Module(legalize::globals::run)),
    step("shared-words", Module(legalize::shared_words::run)).only(Vulkan),
    step("byte-arrays", Module(legalize::byte_arrays::run)).only(Vulkan),
    step("initializers", Module(llc::initializers::run)),
    step("pointees", Module(legalize::pointees::run)),
];

pub const MASKS: &[Step] = &[
    step("exchange-orders", Rewrite(legalize::exchange_orders::run)),
    step("passed-aggregates", Rewrite(aggregates::run)),
    step("vector-hints", Module(legalize::vector_hints::run)).only(OpenCl),
    step("ballots", Module(expand::ballots::run)).reshaping(),
    step("fences", Module(llc::fences::run)).only(OpenCl),
    step("kernel-copies", Rewrite(llc::kernel_copies::run)).only(OpenCl).reshaping(),
    step("full-masks", Functions(expand::full_masks::run)).reshaping(),
    step("masked", Functions(expand::masked::run)).reshaping(),
];

pub const FLOATS: &[Step] = &[
    step("sign-bits", Rewrite(guards::keep_bits_of_nans)).only(Vulkan),
    step("remainders", Rewrite(expand::remainders::run)).only(Vulkan).reshaping(),
    step("contractions", Rewrite(expand::contractions::run)).only(Vulkan),
    step("domains", Rewrite(expand::domains::run)).only(Vulkan),
    step("doubles", Rewrite(expand::doubles::run)).only(Vulkan),
    step("exact-floats", Functions(expand::exact_floats::run)),
];

/// The earlier steps write vectors of any width, and `vectors` makes all of them legal at once. The
/// work-arounds that `clean-up` would undo come after it.
pub const LOWERING: &[Step] = &[
    step("mask-bits", Rewrite(legalize::mask_bits::run)),
    step("pointer-variables", Rewrite(llc::pointer_variables::run)),
    step("allocas", Functions(legalize::allocas::run)),
    step("places", Functions(legalize::places::run)).reshaping(),
    step("compare-exchanges", Rewrite(llc::compare_exchanges::run)).only(Vulkan),
    step("exchanged-pairs", Rewrite(aggregates::run)),
    step("addresses", Functions(legalize::addresses::run)),
    step("pointer-strides", Rewrite(llc::pointer_strides::run)),
    step("vectors", Functions(legalize::vectors::run)),
    step("stored-pointers", Rewrite(llc::stored_pointers::run)),
    step("index-widths", Rewrite(llc::index_widths::run)).only(Vulkan),
    step("clean-up", Rewrite(legalize::clean_up::run)).reshaping(),
    step("guards", Rewrite(guards::in_shaders)).only(Vulkan),
    step("kernel-guards", Rewrite(guards::in_kernels)).only(OpenCl),
    step("private-arrays", Module(legalize::private_arrays::run)).only(OpenCl),
    step("select-conditions", Rewrite(llc::select_conditions::run)),
    step("cast-chains", Rewrite(llc::cast_chains::run)),
    step("member-pointers", Rewrite(llc::member_pointers::run)),
    step("private-addresses", Rewrite(llc::private_addresses::run)).only(OpenCl),
    step("table-arguments", Rewrite(llc::table_arguments::run)).only(OpenCl),
    step("alignment", Rewrite(llc::alignment::run)),
    step("atomic-scopes", Rewrite(llc::atomic_scopes::run)).only(Vulkan),
    step("member-paths", Rewrite(llc::member_paths::run)).only(Vulkan),
    step("long-atomics", Rewrite(llc::long_atomics::run)).only(Vulkan),
    step("nan-tests", Rewrite(llc::nan_tests::run)).only(Vulkan),
    step("fast-flags", Rewrite(llc::fast_flags::run)).only(OpenCl),
    step("binding-names", Module(llc::binding_names::run)),
    step("printf-format", Rewrite(llc::printf_format::run)),
    step("broadcasts", Rewrite(legalize::broadcasts::run)).only(OpenCl),
    step("leftovers", Module(legalize::leftovers::run)),
    step("merges", Functions(llc::nesting::run_last)).only(Vulkan).refusing().reshaping(),
    step("check-parameters", Functions(check::parameters::run)).only(OpenCl).checking(),
];

/// For a module that goes to llc as it is. `emit` mends what these object to.
pub const FOR_LLC: &[Step] = &[
    step("check-floats", Module(check::floats::run)).only(Vulkan).checking(),
    step("check-llc", Module(check::llc::run)).checking(),
];
