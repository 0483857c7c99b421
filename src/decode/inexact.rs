//! What leaves the floats of a kernel to the device, so that two routes may differ.

use super::call_graph::reach;
use super::mangling::plain_name;
use crate::ir::contents::holds;
use crate::ir::{Definition, FastMath, Instruction};
use crate::target::layout::ZEROS_OF_EXTREMES;
use rustc_hash::FxHashSet;
use std::collections::BTreeSet;

/// The functions that have one right result, by the first part of their names.
#[rustfmt::skip]
const EXACT: &[&str] = &[
    "fabs", "sqrt", "fma", "copysign", "floor", "ceil", "trunc", "rint", "nearbyint", "round", "roundeven",
    "minimum", "maximum", "minimumnum", "maximumnum",
    "fmod", "remainder", "ldexp", "frexp", "modf", "fdim", "logb", "nextafter", "canonicalize", "select", "merge",
    "fadd", "fsub", "fmul", "fdiv", "frem", "fneg", "fpext", "fptrunc", "sitofp", "uitofp", "convert", "shuffle",
    "masked", "load", "store", "gather", "scatter", "strided", "vload", "vector", "reduce", "memref",
    "rdregionf", "wrregionf", "svm", "lsc", "oword",
];

/// These may give either zero for +0 and -0.
const EXTREMES: &[&str] =
    &["minnum", "maxnum", "fmin", "fmax", "fminf", "fmaxf", "min", "max", "clamp"];

const PREFIXES: [&str; 6] =
    ["llvm.", "experimental.", "constrained.", "vp.", "genx.", "__spirv_ocl_"];

pub fn reasons(kernel: Definition) -> Vec<String> {
    let functions = reach(kernel, &mut FxHashSet::default());
    let all = functions.iter().flat_map(|function| function.instructions());
    BTreeSet::from_iter(all.filter_map(reason)).into_iter().collect()
}

fn reason(at: Instruction) -> Option<String> {
    if !holds(at.ty(), |leaf| leaf.scalar().float_bits().is_some()) {
        return None;
    }
    let changes_values = FastMath::all() - FastMath::NO_NANS - FastMath::NO_INFINITIES;
    if at.takes_fast_math() && at.fast_math().intersects(changes_values) || at.allowed_error() > 0.0
    {
        return Some("fast-math flags".into());
    }
    if at.as_atomic_update().is_some() {
        return Some("the order of atomics".into());
    }
    let mangled = at.callee().filter(|callee| callee.is_declaration())?.name();
    let name = PREFIXES.iter().fold(plain_name(&mangled), |name, of| name.trim_start_matches(of));
    if name.split('.').any(|part| EXTREMES.contains(&part)) {
        return Some(ZEROS_OF_EXTREMES.into());
    }
    let first = name.split(['.', '_']).next()?;
    let is_exact = |name: &str| EXACT.contains(&name);
    let is_known = is_exact(first)
        || is_exact(first.trim_end_matches(|last: char| last == 'f' || last.is_ascii_digit()));
    (!is_known).then(|| name.split('.').next().unwrap_or(first).into())
}
