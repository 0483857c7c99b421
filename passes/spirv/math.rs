//! Writes out the arithmetic that SPIR-V lacks, or that llc maps to an instruction with another
//! meaning. The rules hold for scalars and for vectors of any width.

use super::calls::{self, Kind};
use super::compound::with_overflow;
use super::floats::{integer_power, is_in_classes, to_saturated};
use super::lanes::spread;
use super::parts::{replace_each, replace_from_end};
use super::types::is_odd_int;
use crate::ir::IntPredicate::{self, *};
use crate::ir::Opcode::{self, *};
use crate::ir::{Builder, Call, FloatPredicate, Function, Instruction, Signedness, Value};
use crate::target::spirv::Flavour;

pub fn expand(builder: &Builder, flavour: Flavour, function: Function) {
    let math = Math { builder, flavour };
    let is_power = |at: &Call| calls::base_name(*at) == Some("llvm.powi");
    let powers = function
        .instructions()
        .filter_map(|at| at.as_call())
        .filter(is_power)
        .map(|call| (call, ()));
    replace_from_end(builder, powers, |call, ()| integer_power(builder, call));
    let is_expanded = |at: Instruction| calls::kind(at) == Some(Kind::Expanded);
    replace_each(builder, function, |at| is_expanded(at).then(|| math.intrinsic(at.as_call()?))?);
    replace_each(builder, function, |at| math.on_booleans(at));
}

/// Erases hints; `llvm.expect` gives its first operand.
pub fn erase_hints(builder: &Builder, function: Function) {
    let is_hint = |at: Instruction| calls::kind(at) == Some(Kind::Hint);
    let result = |at: Instruction| match at.ty().is_pointer() {
        true => at.ty().zero(),
        false => at.operand(0),
    };
    replace_each(builder, function, |at| is_hint(at).then(|| result(at)));
}

pub fn is_signed(at: Instruction) -> bool {
    let is_signed_test = |test| matches!(test, LLVMIntSLT | LLVMIntSLE | LLVMIntSGT | LLVMIntSGE);
    at.int_predicate().is_some_and(is_signed_test)
        || [LLVMSDiv, LLVMSRem, LLVMAShr, LLVMSIToFP, LLVMGetElementPtr].iter().any(|&op| at.is(op))
}

/// `llvm.maximum` or `llvm.minimum`. SPIR-V's own pass over a NaN, and take either zero.
pub fn float_extreme(builder: &Builder, is_maximum: bool, left: Value, right: Value) -> Value {
    use FloatPredicate::*;
    let test = |predicate| builder.compare_floats(predicate, left, right);
    let unequal =
        builder.select(test(if is_maximum { LLVMRealOGT } else { LLVMRealOLT }), left, right);
    let signs = if is_maximum { LLVMAnd } else { LLVMOr };
    let equal = builder.binary(signs, builder.to_bits(left), builder.to_bits(right));
    let ordered = builder.select(test(LLVMRealOEQ), builder.from_bits(equal, left.ty()), unequal);
    builder.select(test(LLVMRealUNO), left.ty().float_constant(f64::NAN), ordered)
}

struct Math<'a> {
    builder: &'a Builder,
    flavour: Flavour,
}

fn width(value: Value) -> u32 {
    value.ty().scalar().int_bits().expect("an integer")
}

impl Math<'_> {
    fn by(&self, opcode: Opcode, value: Value, constant: impl Into<i64>) -> Value {
        self.builder.binary(opcode, value, value.ty().constant(constant.into()))
    }

    fn not(&self, value: Value) -> Value {
        self.by(LLVMXor, value, -1)
    }

    /// SPIR-V's booleans have no arithmetic and no order.
    fn on_booleans(&self, at: Instruction) -> Option<Value> {
        let (builder, opcode) = (self.builder, at.opcode()?);
        if matches!(opcode, LLVMFPToUI | LLVMFPToSI) && at.ty().scalar().is_int(1) {
            let zero = at.operand(0).ty().zero();
            let whole = builder.call_llvm("llvm.trunc", &[zero.ty()], &[at.operand(0)]);
            return Some(builder.compare_floats(FloatPredicate::LLVMRealONE, whole, zero));
        }
        if opcode == LLVMSIToFP && at.operand(0).ty().scalar().is_int(1) {
            // llc gives 1.0 for true.
            return Some(builder.cast(opcode, builder.sext_or_trunc(at.operand(0), 32), at.ty()));
        }
        let is_arithmetic = [LLVMAdd, LLVMSub, LLVMMul, LLVMUDiv, LLVMSDiv, LLVMURem, LLVMSRem];
        let is_shift = matches!(opcode, LLVMShl | LLVMLShr | LLVMAShr);
        let applies = is_arithmetic.contains(&opcode) || is_shift || opcode == LLVMICmp;
        if !applies || !at.operand(0).ty().scalar().is_int(1) {
            return None;
        }
        let signedness = if is_signed(at) { Signedness::Signed } else { Signedness::Unsigned };
        let [left, right] = [0, 1].map(|side| builder.resize(at.operand(side), 32, signedness));
        Some(match at.int_predicate() {
            Some(predicate) => builder.compare(predicate, left, right),
            None => builder.zext_or_trunc(builder.binary(opcode, left, right), 1),
        })
    }

    /// Compares booleans as integers.
    fn compare(&self, predicate: IntPredicate, left: Value, right: Value) -> Value {
        let signed = match predicate {
            LLVMIntSLT | LLVMIntSGT => Signedness::Signed,
            _ => Signedness::Unsigned,
        };
        let bits = if width(left) == 1 { 32 } else { width(left) };
        let [left, right] = [left, right].map(|side| self.builder.resize(side, bits, signed));
        self.builder.compare(predicate, left, right)
    }

    fn intrinsic(&self, call: Call) -> Option<Value> {
        let (builder, ty) = (self.builder, call.ty());
        let name = calls::base_name(call)?.strip_prefix("llvm.")?;
        let (x, y) = (call.operand(0), call.operand(1));
        let is_plain = !is_odd_int(ty.scalar()) && !ty.scalar().is_int(1);
        let in_kernel = is_plain && self.flavour == Flavour::Kernel;
        let extreme = |test| builder.select(self.compare(test, x, y), x, y);
        Some(match name {
            "smax" | "smin" | "umax" | "umin" | "abs" if is_plain => return None,
            "ctlz" | "cttz" | "ctpop" | "copysign" | "round" if in_kernel => return None,
            "sadd.sat" | "ssub.sat" | "uadd.sat" | "usub.sat" if in_kernel => return None,
            "smax" => extreme(LLVMIntSGT),
            "smin" => extreme(LLVMIntSLT),
            "umax" => extreme(LLVMIntUGT),
            "umin" => extreme(LLVMIntULT),
            "scmp" | "ucmp" => {
                let less = if name == "scmp" { LLVMIntSLT } else { LLVMIntULT };
                let above = builder.zext_or_trunc(self.compare(less, y, x), width(call.value()));
                builder.select(self.compare(less, x, y), ty.constant(-1), above)
            }
            "maximum" | "minimum" => float_extreme(builder, name == "maximum", x, y),
            "maximumnum" | "minimumnum" => {
                let is_nan =
                    |value| builder.compare_floats(FloatPredicate::LLVMRealUNO, value, value);
                let [x, y] =
                    [(x, y), (y, x)].map(|(own, other)| builder.select(is_nan(own), other, own));
                float_extreme(builder, name == "maximumnum", x, y)
            }
            "copysign" => self.copy_sign(x, y),
            "round" => self.round(x),
            "exp10" => builder.call_llvm("llvm.pow", &[ty], &[ty.float_constant(10.0), x]),
            "is.fpclass" => is_in_classes(builder, x, y.as_unsigned()?),
            "fptosi.sat" | "fptoui.sat" => to_saturated(builder, call, name == "fptosi.sat"),
            "get.active.lane.mask" => {
                let is_any = self.compare(LLVMIntULT, x, y);
                let left = builder.select(is_any, builder.binary(LLVMSub, y, x), x.ty().zero());
                let left = builder.zext_or_trunc(left, width(x).max(32));
                let numbers = left.ty().constants(0..ty.count().into());
                builder.compare(LLVMIntULT, numbers, spread(builder, left, ty.lanes()))
            }
            _ if ty.scalar().is_int(1) => match name {
                "ctlz" | "cttz" => self.not(x),
                "sadd.sat" | "uadd.sat" => builder.binary(LLVMOr, x, y),
                "ssub.sat" | "usub.sat" => builder.binary(LLVMAnd, x, self.not(y)),
                "fshr" => y,
                _ => x,
            },
            "abs" => {
                let negated = builder.binary(LLVMSub, ty.zero(), x);
                builder.select(self.compare(LLVMIntSLT, x, ty.zero()), negated, x)
            }
            "ctpop" => self.count_ones(x),
            "cttz" => {
                self.count_ones(builder.binary(LLVMAnd, self.not(x), self.by(LLVMAdd, x, -1)))
            }
            "ctlz" => {
                let smear = |x, step| builder.binary(LLVMOr, x, self.by(LLVMLShr, x, 1u32 << step));
                self.count_ones(self.not((0..width(x).next_power_of_two().ilog2()).fold(x, smear)))
            }
            "bswap" => self.reverse(x, 8),
            "bitreverse" => self.reverse(x, 1),
            "fshl" | "fshr" => self.funnel(name == "fshl", x, y, call.operand(2)),
            saturating => self.saturate(saturating, x, y),
        })
    }

    /// Vulkan counts the bits of 32-bit integers only.
    fn count_ones(&self, value: Value) -> Value {
        let builder = self.builder;
        let count = |value: Value| builder.call_llvm("llvm.ctpop", &[value.ty()], &[value]);
        if self.flavour == Flavour::Kernel || is_odd_int(value.ty()) {
            return count(value);
        }
        let word = |shift| count(builder.zext_or_trunc(self.by(LLVMLShr, value, shift), 32));
        let sum = (0..width(value)).step_by(32).map(word).reduce(|sum, n| builder.add(sum, n));
        builder.zext_or_trunc(sum.expect("an integer has bits"), width(value))
    }

    /// Reverses the order of the groups of `size` bits.
    fn reverse(&self, value: Value, size: u32) -> Value {
        let moved = |from: u32| {
            let group = self.by(LLVMAnd, self.by(LLVMLShr, value, from), (1 << size) - 1);
            self.by(LLVMShl, group, width(value) - size - from)
        };
        let groups = (0..width(value)).step_by(size as usize).map(moved);
        groups.fold(value.ty().zero(), |all, group| self.builder.binary(LLVMOr, all, group))
    }

    /// The shift by one first keeps the other amount below the width.
    fn funnel(&self, is_left: bool, high: Value, low: Value, amount: Value) -> Value {
        let (builder, bits) = (self.builder, width(high));
        let amount = match bits.is_power_of_two() {
            true => self.by(LLVMAnd, amount, bits - 1),
            false => self.by(LLVMURem, amount, bits),
        };
        let rest = builder.binary(LLVMSub, amount.ty().constant((bits - 1).into()), amount);
        let ((main, towards), (other, away)) = match is_left {
            true => ((high, LLVMShl), (low, LLVMLShr)),
            false => ((low, LLVMLShr), (high, LLVMShl)),
        };
        let carried = builder.binary(away, self.by(away, other, 1), rest);
        builder.binary(LLVMOr, builder.binary(towards, main, amount), carried)
    }

    fn saturate(&self, name: &str, x: Value, y: Value) -> Value {
        let (builder, ty) = (self.builder, x.ty());
        let [result, wraps] = with_overflow(builder, &name[..4], x, y);
        let limit = match name {
            "uadd.sat" => ty.constant(-1),
            "usub.sat" => ty.zero(),
            // A signed result that has wrapped has the wrong sign.
            _ => {
                let largest = self.by(LLVMLShr, ty.constant(-1), 1);
                builder.select(
                    self.compare(LLVMIntSLT, result, ty.zero()),
                    largest,
                    self.not(largest),
                )
            }
        };
        builder.select(wraps, limit, result)
    }

    fn copy_sign(&self, magnitude: Value, sign: Value) -> Value {
        let (builder, bits) = (self.builder, self.builder.to_bits(magnitude));
        let sign_bit = i64::MIN >> (64 - width(bits));
        let sign = self.by(LLVMAnd, builder.to_bits(sign), sign_bit);
        let signed = builder.binary(LLVMOr, self.by(LLVMAnd, bits, !sign_bit), sign);
        builder.from_bits(signed, magnitude.ty())
    }

    /// Halves go away from zero; Vulkan's Round may take them either way.
    fn round(&self, value: Value) -> Value {
        let (builder, ty) = (self.builder, value.ty());
        let whole = builder.call_llvm("llvm.trunc", &[ty], &[value]);
        let rest = builder.call_llvm("llvm.fabs", &[ty], &[builder.binary(LLVMFSub, value, whole)]);
        let goes_up =
            builder.compare_floats(FloatPredicate::LLVMRealOGE, rest, ty.float_constant(0.5));
        let step = self.copy_sign(ty.float_constant(1.0), value);
        builder.select(goes_up, builder.binary(LLVMFAdd, whole, step), whole)
    }
}
