//! A shader has no addresses, but it has distances: a sum of pointers that were made integers is
//! known once their common root cancels out, as in `end - start - 4`.

use super::roots::{Root, Roots};
use crate::ir::{Definition, Instruction, Opcode, Value};
use rustc_hash::{FxHashMap, FxHashSet};

/// How many times an integer holds the address of a root.
#[derive(Clone, Copy)]
struct Share {
    root: Root,
    times: i64,
    /// One of the casts that brought it in.
    cast: Instruction,
}

/// The `ptrtoint`s whose root is unknown, or still counts where something else than a sum reads it.
pub fn uncancelled_casts(roots: &Roots, function: Definition) -> FxHashSet<Instruction> {
    let mut shares: FxHashMap<Value, Share> = FxHashMap::default();
    let (mut sums, mut casts) = (FxHashSet::default(), FxHashSet::default());
    for at in function.instructions() {
        if at.is(Opcode::LLVMPtrToInt) {
            if let Some(root) = roots.provenance(at.operand(0)).root() {
                shares.insert(at.value(), Share { root, times: 1, cast: at });
            } else {
                casts.insert(at);
            }
        } else if let Some(share) = share_of_sum(&shares, at) {
            sums.insert(at);
            if share.times != 0 {
                shares.insert(at.value(), share);
            }
        }
    }
    for at in function.instructions().filter(|at| !sums.contains(at)) {
        casts.extend(at.operands().filter_map(|operand| Some(shares.get(&operand)?.cast)));
    }
    casts
}

/// `None` unless `at` adds up multiples of one root.
fn share_of_sum(shares: &FxHashMap<Value, Share>, at: Instruction) -> Option<Share> {
    let signs: &[i64] = match at.opcode()? {
        Opcode::LLVMAdd => &[1, 1],
        Opcode::LLVMSub => &[1, -1],
        Opcode::LLVMXor if at.operand(1) == at.ty().constant(-1) => &[-1],
        Opcode::LLVMTrunc => &[1],
        _ => return None,
    };
    let mut sum: Option<Share> = None;
    for (operand, &sign) in at.operands().zip(signs) {
        let Some(&term) = shares.get(&operand) else { continue };
        let total = sum.get_or_insert(Share { times: 0, ..term });
        if total.root != term.root {
            return None;
        }
        total.times = total.times.checked_add(term.times.checked_mul(sign)?)?;
    }
    sum
}
