//! The front half: the steps that several targets need. Each asks the target's row of `Lacks`, and
//! knows no more of it.

mod atomic_loops;
mod bfloat;
mod booleans;
mod built_in_variables;
mod comparisons;
mod constructors;
mod entry_points;
mod expand;
mod fast_math;
mod host_addresses;
mod host_code;
mod inline;
mod intrinsics;
mod library;
mod limits;
mod long_integers;
mod matrices;
mod memref_copies;
mod narrow_atomics;
mod odd_integers;
mod opencl;
mod other_targets;
mod printing;
mod runtimes;
mod stops;
mod switches;
pub mod tuning;
mod unreached;
mod variables;
mod views;

use crate::driver::step::Work::{Flattened, Functions, Module, Rewrite};
use crate::driver::step::{Step, stage, step};

/// Leaves the entry points, and what they need.
pub const PROGRAM: &[Step] = &[
    step("entry-points", Module(entry_points::run)).refusing(),
    step("invokes", Rewrite(host_code::remove_invokes)).reshaping(),
    step("attributes", Rewrite(host_code::remove_attributes)),
    step("runtimes", Module(runtimes::run)).reshaping(),
    step("host-addresses", Module(host_addresses::run)),
    step("stops", Functions(stops::make_traps)),
    BUILT_IN_VARIABLES,
    step("check-constructors", Module(constructors::check)).checking(),
    step("unreached", Module(unreached::run)),
    step("check-loop-variables", Module(variables::rounds::check)).checking(),
    step("check-targets", Functions(other_targets::check)).checking(),
    step("check-matrices", Functions(matrices::check)).checking(),
    step("variable-sizes", Functions(variables::bound)).refusing(),
    step("printing", Module(printing::run)).refusing(),
];

/// These write options into the IR.
pub const OPTIONS: &[Step] = &[stage("fast-math", fast_math::STAGE), MATRIX_LAYOUT];

/// Replaces what a device has nothing to link to, and the operations that no target has.
pub const LIBRARY: &[Step] = &[
    MEMREF_COPIES,
    step("comparisons", Functions(comparisons::run)).reshaping(),
    step("constrained", Functions(intrinsics::constrained::run)).refusing(),
    MATHS_LIBRARY,
    OPENCL_FUNCTIONS,
    step("hints", Functions(intrinsics::hints::run)).reshaping(),
    step("variables", Rewrite(variables::run)),
    stage("expand", expand::EARLY).refusing(),
    COMPOUND,
    step("long-integers", Rewrite(long_integers::run)).reshaping(),
    step("narrow-atomics", Rewrite(narrow_atomics::run)).reshaping(),
    BFLOAT,
];

pub const INLINING: &[Step] = &[
    step("inline", Module(inline::run)).refusing().reshaping(),
    step("traps", Module(stops::return_at_traps)).reshaping(),
    step("temporaries", Flattened(variables::temporaries::run)).refusing().reshaping(),
    step("check-limits", Functions(limits::check)).checking(),
];

/// These come once nothing else builds the intrinsics that they write out.
pub const FORMULAS: &[Step] = &[
    step("floats", Functions(intrinsics::floats::run)),
    step("integers", Functions(intrinsics::integers::run)),
];

pub const ATOMIC_LOOPS: Step = step("atomic-loops", Functions(atomic_loops::run)).reshaping();
pub const BFLOAT: Step = step("bfloat", Rewrite(bfloat::run));
pub const BOOLEANS: Step = step("booleans", Rewrite(booleans::run));
pub const BUILT_IN_VARIABLES: Step = step("built-in-variables", Rewrite(built_in_variables::run));
pub const DESCRIPTORS: Step = stage("descriptors", views::DESCRIPTORS);
pub const EXPAND: Step = stage("expand", expand::STAGE);
pub const FUSED_BFLOAT: Step = step("fused-bfloat", Rewrite(bfloat::run_on_fused));
pub const HELPERS: Step = step("helpers", Module(unreached::erase_helpers));
pub const COMPOUND: Step = step("compound", Functions(intrinsics::compound::run)).reshaping();
pub const MATHS_LIBRARY: Step = step("library", Functions(library::run));
pub const MATRIX_LAYOUT: Step = stage("matrix-layout", matrices::STAGE);
pub const MEMREF_COPIES: Step =
    step("memref-copies", Functions(memref_copies::run)).refusing().reshaping();
pub const ODD_INTEGERS_OR_WARNING: Step = stage("odd-integers", odd_integers::STAGE);
pub const ODD_INTEGERS: Step = step("odd-integers", Functions(odd_integers::run)).refusing();
pub const OPENCL_ATOMICS: Step = step("opencl-atomics", Functions(opencl::atomics::run));
pub const OPENCL_FUNCTIONS: Step = step("opencl-functions", Functions(opencl::run));
pub const PACKED_LANES: Step =
    step("packed-lanes", Functions(odd_integers::run_on_lanes)).refusing();
pub const POWERS: Step = step("powers", Rewrite(intrinsics::powers::run)).reshaping();
pub const SWITCHES: Step = step("switches", Rewrite(switches::run)).reshaping();
pub const VIEWS: Step = stage("views", views::SUBVIEW);
