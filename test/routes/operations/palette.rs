//! A few kinds of operation to draw from. A fold that needs the same kind several times, such as
//! that of three logical operations, then comes up often.

use super::{OPERATIONS, Operation, Rank};
use crate::types::{BOOL, Scalar};
use fastrand::Rng;

/// Operations that an optimizer folds into each other.
const FAMILIES: &[&[&str]] = &[
    &["add", "sub", "mul", "shl(1)", "neg", "sext", "zext"],
    &["and", "or", "xor", "not", "xor(1)"],
    &["select", "icmp slt", "icmp ult", "icmp eq", "icmp sge", "icmp ne"],
    &["smin", "smax", "umin", "umax", "abs", "trunc", "sext", "zext"],
    &["shl", "lshr", "ashr", "and", "or", "trunc", "zext"],
    &["fadd", "fsub", "fmul", "fneg", "fabs", "fpext", "fptrunc"],
    &["select", "fcmp olt", "fcmp uge", "fcmp oeq", "minnum", "maxnum"],
    &["sitofp", "uitofp", "fptosi", "fptoui", "bitcast"],
];

/// The operations of up to two families, and a few others, on these types and on masks. Every LLVM
/// has them.
pub fn palette(random: &mut Rng, scalars: &[Scalar]) -> Vec<&'static Operation> {
    let fits = |operation: &&Operation| {
        let mut own = operation.operands.iter().chain([&operation.result]);
        operation.first_llvm == 14 && own.all(|own| *own == BOOL || scalars.contains(own))
    };
    let fitting = Vec::from_iter(OPERATIONS.iter().filter(fits));
    let weighted = Vec::from_iter(fitting.iter().flat_map(|&own| vec![own; own.weight()]));
    let mut names = Vec::from_iter(
        (0..random.usize(1..6)).map(|_| &random.choice(&weighted).unwrap().name[..]),
    );
    for _ in 0..random.usize(..3) {
        names.extend(*random.choice(FAMILIES).unwrap());
    }
    // An extension of a mask is a select of constants.
    let is_a_select = |operation: &Operation| {
        operation.rank == Rank::Modifier
            && operation.operands == [BOOL]
            && names.contains(&"select")
    };
    fitting.into_iter().filter(|own| names.contains(&&own.name[..]) || is_a_select(own)).collect()
}
