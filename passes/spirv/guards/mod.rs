//! Keeps a driver's optimizer from seeing the forms that it gets wrong. A module does not know its
//! driver, so every one is guarded.

mod floats;
mod integers;
mod seals;

use crate::ir::walk::with_opcode;
use crate::ir::{Builder, Definition, Opcode, Value};
use crate::rules::sign_bits;
use seals::{Seals, count_of_dimensions, count_of_groups};

/// NVIDIA's driver 580 has all of these faults. No optimizer of ours may run after it.
pub fn in_shaders(builder: &Builder, function: Definition) {
    let seals = Seals::new(builder, function, count_of_groups);
    integers::guard(&seals, function);
    floats::guard(&seals, function);
}

/// Intel's runtime for CPUs has this fault. Where one operand of an `or` has a lane of all ones, it takes
/// that lane of the other for poison, and then the result's too if the other lanes are constant.
pub fn in_kernels(builder: &Builder, function: Definition) {
    let seals = Seals::new(builder, function, count_of_dimensions);
    for at in Vec::from_iter(with_opcode(function, Opcode::LLVMOr)) {
        let is_uneven = |operand: Value| operand.splat_source().is_none();
        if at.ty().count() > 1 && at.operands().all(is_uneven) {
            // A sealed constant is computed once for a whole loop.
            seals.operand(at, at.operands().position(Value::is_constant).unwrap_or(0));
        }
    }
}

/// SPIR-V lets a negation or a magnitude of a NaN give any NaN.
pub fn keep_bits_of_nans(builder: &Builder, function: Definition) {
    let seals = Seals::new(builder, function, count_of_groups);
    sign_bits::change_on_integers(builder, function, |bits| seals.seal(bits));
}
