//! How a host passes each argument of an entry point. The steps keep this in an attribute of the
//! function, and it ends in the layout file.

use crate::ir::contents::is_aggregate;
use crate::ir::{Function, Opcode, Type, Value};
use rustc_hash::FxHashSet;

pub use crate::target::layout::{Argument, Holder, Passing};

const ATTRIBUTE: &str = "genx-lower.arguments";

pub fn arguments_of(function: Function) -> Option<Vec<Argument>> {
    serde_json::from_str(&function.attribute(ATTRIBUTE)?).ok()
}

pub fn record_arguments(function: Function, arguments: &[Argument]) {
    let text = serde_json::to_string(arguments).expect("plain data");
    function.set_attribute(ATTRIBUTE, &text);
}

pub fn forget_arguments(function: Function) {
    function.remove_attribute(ATTRIBUTE);
}

/// The array that a parameter points to. MLIR passes a workgroup's memory as a bare pointer, and
/// then builds a descriptor with constant sizes around it.
pub fn described_array(pointer: Value) -> Option<Type> {
    let inserts = |at: &Value| at.is(Opcode::LLVMInsertValue);
    let is_start =
        |at: &Value| inserts(at) && at.aggregate_indices().is_some_and(|at| at[..] == [1]);
    let start = pointer.users().find(is_start)?;
    let rank = start.ty().fields()?.get(3).and_then(|sizes| sizes.as_array()).map_or(0, |of| of.1);
    let chain = std::iter::successors(Some(start), |at| at.lone_user().filter(inserts));
    let member = |path: &[u32]| {
        let sets = |at: &Value| at.aggregate_indices().is_some_and(|own| own[..] == *path);
        chain.clone().find(sets)?.operand(1).as_unsigned()
    };
    let last = (0..rank as u32).try_fold(member(&[2])?, |last, axis| {
        let steps = member(&[3, axis])?.saturating_sub(1);
        last.checked_add(steps.checked_mul(member(&[4, axis])?)?)
    })?;
    let element = stepped_type(pointer).unwrap_or(pointer.ty().context().int(64));
    Some(element.array(u32::try_from(last).ok()?.checked_add(1)?))
}

/// The type by which the first address that is computed from `pointer` steps.
fn stepped_type(pointer: Value) -> Option<Type> {
    let (mut pending, mut seen) = (vec![pointer], FxHashSet::default());
    while let Some(holder) = pending.pop() {
        for user in holder.users() {
            if let Some(step) = user.gep_source_type() {
                return Some(step);
            }
            if (user.ty().is_pointer() || is_aggregate(user.ty())) && seen.insert(user) {
                pending.push(user);
            }
        }
    }
    None
}
