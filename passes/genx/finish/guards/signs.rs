//! Finds the integers that an optimizer may turn into a negation, an absolute value or a sign
//! extension. The back end makes source modifiers of these, which do not wrap, and whose
//! signedness overrules that of the instruction.

use super::seals::{Seals, Strength};
use crate::decode::callee::Callee;
use crate::ir::Opcode::*;
use crate::ir::{Function, Instruction, Value};
use rustc_hash::FxHashMap;

/// How far a difference is searched for its own minuend.
const MOST_SEARCHED: usize = 32;

pub fn is_number(value: Value) -> bool {
    value.ty().scalar().int_bits().is_some_and(|bits| bits > 1)
}

/// Each such value, with the seal that it needs. The doubt passes to its users, unless they get
/// it sealed.
pub fn doubtful_values(
    seals: &Seals,
    function: Function,
    gets_seal: impl Fn(Instruction) -> bool,
) -> FxHashMap<Value, Strength> {
    let mut found = FxHashMap::default();
    let mut pending =
        Vec::from_iter(function.instructions().filter_map(|at| Some((at, own_doubt(seals, at)?))));
    while let Some((at, strength)) = pending.pop() {
        let is_new = found.get(&at.value()).is_none_or(|&known| known < strength);
        if is_new && is_number(at.value()) && !seals.is_opaque(at.value()) {
            found.insert(at.value(), strength);
            pending
                .extend(at.users().filter(|&user| !gets_seal(user)).map(|user| (user, strength)));
        }
    }
    found
}

fn own_doubt(seals: &Seals, at: Instruction) -> Option<Strength> {
    let has_negative_constant = || {
        let lanes =
            at.operands().take(3).filter(|&operand| is_number(operand)).filter_map(Value::integers);
        lanes.flatten().any(|lane| lane < 0)
    };
    match at.opcode()? {
        LLVMSub if may_be_negation(seals, at) => Some(Strength::Hard),
        LLVMMul | LLVMSDiv | LLVMXor if has_negative_constant() => Some(Strength::Hard),
        // A mask of signs makes an absolute value with a sum and an `xor`.
        LLVMXor if at.operands().any(is_mask_of_signs) => Some(Strength::Hard),
        LLVMMul if at.operands().any(may_be_minus_one) => Some(Strength::Hard),
        LLVMSub | LLVMSExt | LLVMAShr | LLVMSDiv | LLVMSRem => Some(Strength::Soft),
        // LLVM makes extensions of conversions to a float and back, also of some that round.
        // The seal is hard for `Fault::ConvertedCondition`.
        LLVMFPToSI | LLVMFPToUI => Some(Strength::Hard),
        // `Fault::ByteCondition`
        LLVMAdd | LLVMMul | LLVMShl | LLVMAnd | LLVMOr | LLVMXor | LLVMSelect
            if at.ty().scalar().is_int(8) =>
        {
            Some(Strength::Soft)
        }
        // LLVM turns `x + y == 0` into `x == -y`, and some tests of `x * y` into `Fault::OverflowTest`.
        LLVMAdd | LLVMMul if !at.operands().any(Value::is_constant) => Some(Strength::Soft),
        LLVMAdd | LLVMAnd | LLVMICmp | LLVMGetElementPtr => None,
        _ if has_negative_constant() => Some(Strength::Soft),
        _ => None,
    }
}

fn is_mask_of_signs(value: Value) -> bool {
    value.is(LLVMAShr) || value.is(LLVMSExt) && value.operand(0).ty().scalar().is_int(1)
}

fn may_be_minus_one(factor: Value) -> bool {
    let chooses = matches!(factor.opcode(), Some(LLVMSelect | LLVMPHI | LLVMOr));
    let is_minus_one =
        |part: Value| is_number(part) && part.integers().is_some_and(|lanes| lanes.contains(&-1));
    is_mask_of_signs(factor)
        || chooses && factor.operands().any(|part| is_minus_one(part) || is_mask_of_signs(part))
}

/// It is none if the minuend is unknown to the back end, and the subtrahend cannot cancel it.
fn may_be_negation(seals: &Seals, difference: Instruction) -> bool {
    let mut minuend = difference.operand(0);
    for _ in 0..MOST_SEARCHED {
        match copied_value(minuend) {
            Some(source) if !seals.is_opaque(minuend) => minuend = source,
            _ => break,
        }
    }
    let (mut parts, mut next) = (vec![difference.operand(1)], 0);
    while let Some(&part) = parts.get(next).filter(|_| parts.len() < MOST_SEARCHED) {
        next += 1;
        if part.is_instruction() && !seals.is_opaque(part) {
            let is_new = |operand: &Value| !operand.is_constant() && !parts.contains(operand);
            parts.extend(Vec::from_iter(part.operands().take(MOST_SEARCHED).filter(is_new)));
        }
    }
    !seals.is_opaque(minuend) || next < parts.len() || parts.contains(&minuend)
}

/// The value whose bits a cast or a read of a region passes on.
fn copied_value(value: Value) -> Option<Value> {
    let reads = value.callee().is_some_and(
        |callee| matches!(Callee::of(callee), Callee::Region(kind) if !kind.is_write()),
    );
    let casts = matches!(value.opcode(), Some(LLVMTrunc | LLVMZExt | LLVMSExt | LLVMBitCast));
    (reads || casts).then(|| value.operand(0))
}
