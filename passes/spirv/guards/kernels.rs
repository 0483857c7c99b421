//! The guards of OpenCL's kernels. Intel's runtime for CPUs has these faults.

use super::seals::Seals;
use crate::decode::bits::takes_high_word;
use crate::ir::{Definition, Instruction, Opcode, Value};

pub fn guard(seals: &Seals, function: Definition) {
    for at in Vec::from_iter(function.instructions()) {
        if may_absorb_lanes(at) {
            // A sealed constant is computed once for a whole loop.
            seals.operand(at, at.operands().position(Value::is_constant).unwrap_or(0));
        } else if takes_high_word(at) {
            seals.operand(at, 0);
        }
    }
}

/// Where one operand of an `or` has a lane of all ones, that lane of the other is taken for poison.
/// If its other lanes are constant, the result's lane is then poison too.
fn may_absorb_lanes(at: Instruction) -> bool {
    at.is(Opcode::LLVMOr)
        && at.ty().count() > 1
        && at.operands().all(|operand| operand.splat_source().is_none())
}
