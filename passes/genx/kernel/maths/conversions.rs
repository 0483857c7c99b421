//! The hardware's conversion to an integer saturates, and makes zero of a NaN. So it needs no clamp
//! to the integer's range, and a narrower clamp need not keep a NaN, which converts to poison.
//!
//! ```text
//! fptosi (minimum (maximum %x, -128.0), 127.0) to i8  =>  llvm.genx.fptosi.sat(%x)
//! ```

use crate::decode::intrinsic::{FloatIntrinsic, LlvmIntrinsic};
use crate::decode::maths::{Maths, MathsFunction};
use crate::decode::precision::splat_real;
use crate::ir::FloatPredicate::*;
use crate::ir::Opcode::*;
use crate::ir::{Builder, Effects, FastMath, Instruction, Signedness, Type, Value};

/// Unreachable code may compute in a circle.
const DEEPEST: usize = 8;

/// A maximum or a minimum with a constant.
#[derive(Clone, Copy)]
struct Bound {
    operand: Value,
    limit: f64,
    is_lower: bool,
    /// Whether a NaN gives the limit, and neither a NaN nor poison.
    replaces_nan: bool,
}

pub fn rewrite(builder: &Builder, at: Instruction) -> Option<Value> {
    let bits = at.ty().scalar().int_bits().filter(|bits| matches!(bits, 8 | 16 | 32))?;
    if let Some(LlvmIntrinsic::Float(FloatIntrinsic::ToSaturated(signedness))) =
        LlvmIntrinsic::of(at)
    {
        return Some(saturate(builder, signedness, at.operand(0), at.ty()));
    }
    let conversion = if at.is(LLVMTrunc) { at.operand(0) } else { at.value() };
    if !conversion.is(LLVMFPToSI) && !conversion.is(LLVMFPToUI) {
        return None;
    }
    let x = simplest(conversion.operand(0));
    if x.ty().holds_bfloat() || x.ty().scalar().float_bits()? > 32 {
        return None;
    }
    // A rounding leaves whole limits where they are, so it may come first.
    let rounding = x.as_call().filter(|&call| Maths::of(call).is_some_and(is_rounding));
    let outer = Bound::of(rounding.map_or(x, |call| call.operand(0)))?;
    let inner = Bound::of(outer.operand).filter(|inner| inner.is_lower != outer.is_lower)?;
    let (lower, upper) = if outer.is_lower { (outer, inner) } else { (inner, outer) };
    let count = 2f64.powi(bits as i32);
    let (signedness, least) = match lower.limit < 0.0 {
        true => (Signedness::Signed, -count / 2.0),
        false => (Signedness::Unsigned, 0.0),
    };
    let most = least + count - 1.0;
    if !(least <= lower.limit && lower.limit <= upper.limit && upper.limit <= most) {
        return None;
    }
    // The hardware's extremes replace a NaN, so the bound that decides it must come first.
    let [first, second] = if inner.replaces_nan { [inner, outer] } else { [outer, inner] };
    let narrows = |bound: Bound| bound.limit != if bound.is_lower { least } else { most };
    let decides_nan = first.replaces_nan && (first.limit != 0.0 || narrows(second));
    let needed =
        [(narrows(first) || decides_nan).then_some(first), narrows(second).then_some(second)];
    let mut kept = needed.iter().flatten().fold(inner.operand, |x, bound| bound.around(builder, x));
    if let Some(call) = rounding {
        kept = builder.call(call.callee(), &[kept]).value();
    }
    Some(saturate(builder, signedness, kept, at.ty()))
}

fn is_rounding(maths: Maths) -> bool {
    use MathsFunction::*;
    matches!(maths.function, Floor | Ceil | Trunc | Rint | Round)
}

fn saturate(builder: &Builder, signedness: Signedness, x: Value, ty: Type) -> Value {
    let name = if signedness == Signedness::Signed { "fptosi.sat" } else { "fptoui.sat" };
    builder.call_genx(name, Effects::None, &[ty, x.ty()], ty, &[x]).value()
}

/// Looks through selects by a constant, and through the aggregates of 2-D vectors.
fn simplest(value: Value) -> Value {
    let simpler = |own: &Value| own.as_instruction()?.simplified();
    std::iter::successors(Some(value), simpler).take(DEEPEST).last().expect("the value itself")
}

impl Bound {
    fn of(value: Value) -> Option<Bound> {
        let at = simplest(value).as_instruction()?;
        if at.is(LLVMSelect) {
            return Bound::of_select(at);
        }
        let is_lower = match Maths::of(at.as_call()?)?.function {
            MathsFunction::Fmax => true,
            MathsFunction::Fmin => false,
            _ => return None,
        };
        let (side, limit) = (0..2).find_map(|side| Some((side, splat_real(at.operand(side))?)))?;
        let replaces_nan = !at.allows(FastMath::NO_NANS);
        Some(Bound { operand: at.operand(1 - side), limit, is_lower, replaces_nan })
    }

    fn of_select(at: Instruction) -> Option<Bound> {
        let test = at.operand(0).as_instruction()?;
        let (is_greater, is_true_for_nan) = match test.float_predicate()? {
            LLVMRealOGT | LLVMRealOGE => (true, false),
            LLVMRealUGT | LLVMRealUGE => (true, true),
            LLVMRealOLT | LLVMRealOLE => (false, false),
            LLVMRealULT | LLVMRealULE => (false, true),
            _ => return None,
        };
        let compared = [0, 1].map(|side| simplest(test.operand(side)));
        let arms = [1, 2].map(|side| simplest(at.operand(side)));
        let takes_left = arms == compared;
        if !takes_left && arms != [compared[1], compared[0]] {
            return None;
        }
        let (side, limit) = (0..2).find_map(|side| Some((side, splat_real(arms[side])?)))?;
        Some(Bound {
            operand: arms[1 - side],
            limit,
            is_lower: is_greater == takes_left,
            replaces_nan: is_true_for_nan == (side == 0) && !test.allows(FastMath::NO_NANS),
        })
    }

    fn around(&self, builder: &Builder, x: Value) -> Value {
        let name = if self.is_lower { "llvm.maxnum" } else { "llvm.minnum" };
        builder.call_llvm(name, &[x.ty()], &[x, x.ty().real(self.limit)])
    }
}
