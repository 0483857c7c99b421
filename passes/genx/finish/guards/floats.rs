//! The guards of float arithmetic.

use super::seals::Strength::{Distinct, Hard, Soft};
use super::seals::{Seals, Strength, is_sealable};
use crate::decode::callee::calls;
use crate::ir::Opcode::*;
use crate::ir::{FastMath, Function, Instruction, Value};
use crate::target::cpu::Cpu;
use crate::target::faults::Fault;
use rustc_hash::FxHashSet;
use std::iter::successors;

/// The back end computes a constant of fewer lanes as it is.
const LEAST_APPROXIMATED_LANES: u32 = 16;

pub fn guard(seals: &mut Seals, cpu: &Cpu, function: Function) {
    // `Fault::FusedProduct`. LLVM makes a product of a quotient by a constant.
    for at in function.instructions().filter(|at| at.is(LLVMFMul) || at.is(LLVMFDiv)) {
        if !at.users().all(|user| may_see_product(at, user)) {
            seals.result(at, Soft);
        }
    }
    for at in function.instructions() {
        match at.opcode() {
            // `Fault::SubtractionFromZero`
            Some(LLVMFSub)
                if !at.allows(FastMath::NO_SIGNED_ZEROS) && may_be_zero(seals, at.operand(0)) =>
            {
                seals.operand(at, 0, Soft)
            }
            // `Fault::RepeatedConversion`
            Some(LLVMUIToFP | LLVMSIToFP) if widens_lanes(at) && may_reach_a_phi(at) => {
                seals.result(at, Soft)
            }
            // `Fault::FloatExtreme`
            Some(LLVMFCmp) if !at.allows(FastMath::NO_NANS | FastMath::NO_SIGNED_ZEROS) => {
                let strength = if Fault::LateExtreme.affects(cpu) { Hard } else { Soft };
                seals.operand(at, usize::from(at.operand(0).is_constant()), strength)
            }
            // `Fault::RetypedAddend`
            Some(LLVMBitCast)
                if makes_floats(seals, at) && at.users().any(|user| may_fuse(at, user)) =>
            {
                seals.result(at, Hard)
            }
            // `Fault::SignOfOtherLanes`. LLVM makes an `and` of two shifts.
            Some(LLVMAnd | LLVMShl) => seals.operands(at, recuts_floats, Soft),
            // `Fault::MergedZeros`. LLVM makes a phi of the values that are stored to one place.
            Some(LLVMPHI | LLVMStore) => seals.operands(at, |of| of.has_real_lane(-0.0), Soft),
            // `Fault::MixedPrecision`
            Some(LLVMFPTrunc)
                if at.ty().scalar().float_bits() == Some(16) && !seals.is_opaque(at.operand(0)) =>
            {
                seals.operand(at, 0, Soft)
            }
            _ => {}
        }
        if at.is(LLVMFCmp) && Fault::InvertedChoice.affects(cpu) {
            let is_single = at.operand(0).ty().scalar().float_bits() == Some(32);
            seals.operands(
                at,
                |of| is_single && (of.has_real_lane(0.0) || of.has_real_lane(-0.0)),
                Hard,
            );
        }
        // `Fault::SubtractionFromZero`: LLVM turns `0.0 + -x` into `0.0 - x`.
        if is_negation(at) && at.users().any(may_add_zero) {
            seals.result(at, Soft);
        }
        // `Fault::QuotientRegion` and `Fault::RepeatedOperand`
        if calls(at, &["ieee.div", "ieee.sqrt"]) {
            seals.operands(at, is_sealable, Strength::Anchored);
        }
        // `Fault::ApproximatedConstant`
        seals.operands(at, is_long_constant, Soft);
        if (at.is(LLVMSelect) || at.is(LLVMPHI)) && at.users().any(is_cast_to_floats) {
            seals.operands(at, |of| of.ty() == at.ty() && has_many_lanes_that_differ(of), Soft);
        }
    }
    // `Fault::MergedConversions`. Unlike a hard seal, this one also stays on doubles.
    let types = |at: Instruction| (at.operand(0).ty(), at.ty());
    let signed =
        FxHashSet::from_iter(function.instructions().filter(|at| at.is(LLVMFPToSI)).map(types));
    for at in function.instructions().filter(|&at| at.is(LLVMFPToUI) && signed.contains(&types(at)))
    {
        seals.operand(at, 0, Distinct(0));
    }
    // `Fault::InvertedComparison`
    packed_comparisons(function).into_iter().for_each(|at| seals.result(at, Soft));
}

fn may_see_product(product: Instruction, user: Instruction) -> bool {
    match user.opcode() {
        Some(LLVMFAdd | LLVMFSub) => {
            product.allows(FastMath::CONTRACT) && user.allows(FastMath::CONTRACT)
        }
        Some(LLVMStore | LLVMFMul | LLVMFPToSI | LLVMFPToUI) => true,
        _ => product.allows(FastMath::CONTRACT | FastMath::REASSOCIATE),
    }
}

/// Whether these integers are the bits of floats of another width.
fn recuts_floats(bits: Value) -> bool {
    /// Unreachable code may cast in a circle.
    const DEEPEST: usize = 8;
    let sources = successors(Some(bits), |cast| cast.is(LLVMBitCast).then(|| cast.operand(0)));
    let mut widths = sources.take(DEEPEST).filter_map(|source| source.ty().scalar().float_bits());
    widths.any(|width| !bits.ty().scalar().is_int(width))
}

fn makes_floats(seals: &Seals, cast: Instruction) -> bool {
    let bits = cast.operand(0);
    cast.ty().scalar().float_bits() == Some(32)
        && bits.ty().scalar().int_bits().is_some()
        && !seals.is_opaque(bits)
}

/// Whether `user` may make `value` the addend of a fused product, or passes it on.
fn may_fuse(value: Instruction, user: Instruction) -> bool {
    match user.opcode() {
        Some(LLVMFAdd | LLVMFSub) => user.allows(FastMath::CONTRACT),
        Some(LLVMCall) if calls(user, &["fma", "fmuladd"]) => user.operand(2) == value.value(),
        Some(LLVMCall) => calls(user, &["rdregionf", "wrregionf"]),
        Some(LLVMPHI | LLVMSelect | LLVMBitCast | LLVMFNeg) => true,
        Some(LLVMExtractElement | LLVMInsertElement | LLVMShuffleVector) => true,
        _ => false,
    }
}

fn is_negation(at: Instruction) -> bool {
    match at.opcode() {
        Some(LLVMFNeg) => true,
        Some(LLVMFSub) => at.operand(0).has_real_lane(-0.0),
        Some(LLVMFMul | LLVMFDiv) => at.operands().any(|operand| operand.has_real_lane(-1.0)),
        _ => false,
    }
}

/// Any user that passes a negation on may lead to such a sum.
fn may_add_zero(user: Instruction) -> bool {
    match user.opcode() {
        Some(LLVMFAdd | LLVMFSub) => !user.allows(FastMath::NO_SIGNED_ZEROS),
        Some(LLVMStore | LLVMFCmp | LLVMFPToSI | LLVMFPToUI) => false,
        _ => true,
    }
}

fn may_be_zero(seals: &Seals, value: Value) -> bool {
    if !value.is_constant() {
        return !seals.is_opaque(value);
    }
    value.elements().unwrap_or(vec![value]).into_iter().any(Value::is_zero)
}

pub fn is_long_constant(value: Value) -> bool {
    value.ty().scalar().float_bits().is_some() && has_many_lanes_that_differ(value)
}

fn has_many_lanes_that_differ(value: Value) -> bool {
    value.ty().count() >= LEAST_APPROXIMATED_LANES
        && value.elements().is_some_and(|lanes| lanes.iter().any(|&lane| lane != lanes[0]))
}

/// LLVM moves such a cast into the constants of a select or a phi.
pub fn is_cast_to_floats(at: Instruction) -> bool {
    at.is(LLVMBitCast) && at.ty().scalar().float_bits().is_some()
}

/// The bitcasts that pack a mask which comes from a comparison of floats.
fn packed_comparisons(function: Function) -> Vec<Instruction> {
    let (mut packings, mut seen) = (Vec::new(), FxHashSet::default());
    let mut pending = Vec::from_iter(function.instructions().filter(|at| at.is(LLVMFCmp)));
    while let Some(mask) = pending.pop() {
        for user in mask.users().filter(|&user| seen.insert(user)) {
            if user.ty().scalar().is_int(1) {
                pending.push(user);
            } else if user.is(LLVMBitCast) {
                packings.push(user);
            }
        }
    }
    packings
}

fn widens_lanes(cast: Instruction) -> bool {
    let module = cast.function().module();
    cast.ty().lanes().is_some()
        && module.scalar_bits(cast.operand(0).ty()) < module.scalar_bits(cast.ty())
}

/// LLVM makes a phi of a value when it copies its block.
fn may_reach_a_phi(at: Instruction) -> bool {
    at.users().any(|user| user.is(LLVMPHI) || user.block() != at.block())
}
