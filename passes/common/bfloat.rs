//! Computes each operation on bfloat in float, and rounds it. A float has over twice the digits, so
//! rounding twice gives the same as rounding once. Afterwards such values are only moved and bitcast.

use crate::decode::intrinsic::{FloatIntrinsic, LlvmIntrinsic, declared_name, has_plain_types};
use crate::decode::maths::Maths;
use crate::decode::precision::may_be_unfused;
use crate::ir::IntPredicate::*;
use crate::ir::Opcode::*;
use crate::ir::walk::{calls, replace_each};
use crate::ir::{Builder, Call, Definition, Instruction, Opcode, Type, Value};
use crate::rules::floats::Floats;
use crate::rules::formulas::{by_constant, width};

pub fn run(builder: &Builder, function: Definition) {
    let touches = |at: &Instruction| {
        let types = || at.operands().map(Value::ty).chain([at.ty()]);
        types().any(Type::holds_bfloat) && !types().any(Type::is_scalable)
    };
    replace_each(builder, function.instructions().filter(touches), |at| {
        InFloat(builder).rewrite(at)
    });
}

/// The host's back end rounds a bfloat after each operation too, but that of an `fma` twice.
pub fn run_on_fused(builder: &Builder, function: Definition) {
    let is_fused = |call: &Call| {
        call.ty().holds_bfloat() && call.callee().intrinsic_stem().is_some_and(|stem| stem == "fma")
    };
    replace_each(builder, calls(function).filter(is_fused), |call| InFloat(builder).rewrite(*call));
}

#[derive(Clone, Copy)]
struct InFloat<'a>(&'a Builder);

impl InFloat<'_> {
    fn float_like(self, ty: Type) -> Type {
        ty.with_scalar(ty.context().float(32))
    }

    /// Any other value stays as it is.
    fn widen(self, value: Value) -> Value {
        if !value.ty().holds_bfloat() {
            return value;
        }
        let bits = self.0.zext_or_trunc(self.0.to_bits(value), 32);
        self.0.bitcast(by_constant(self.0, LLVMShl, bits, 16), self.float_like(value.ty()))
    }

    /// To the nearest, and a half to even. A NaN stays one.
    fn round(self, float: Value, to: Type) -> Value {
        let (builder, bits) = (self.0, self.0.to_bits(float));
        let by = |opcode, value, constant| by_constant(builder, opcode, value, constant);
        let high = by(LLVMLShr, bits, 16);
        let rounded = builder.add(by(LLVMAdd, bits, 0x7FFF), by(LLVMAnd, high, 1));
        let magnitude = by(LLVMAnd, bits, 0x7FFF_FFFF);
        let is_nan = builder.compare(LLVMIntUGT, magnitude, bits.ty().constant(0x7F80_0000));
        let result = builder.select(is_nan, by(LLVMOr, high, 0x40), by(LLVMLShr, rounded, 16));
        builder.bitcast(builder.zext_or_trunc(result, 16), to)
    }

    fn rewrite(self, at: Instruction) -> Option<Value> {
        let (builder, ty, opcode) = (self.0, at.ty(), at.opcode()?);
        if let Some(changed) = self.with_other_sign(at) {
            return Some(changed);
        }
        let wide = |index| self.widen(at.operand(index));
        let float = self.float_like(ty);
        let result = match opcode {
            LLVMFAdd | LLVMFSub | LLVMFMul | LLVMFDiv | LLVMFRem => {
                builder.binary(opcode, wide(0), wide(1)).with_flags_of(at)
            }
            LLVMFCmp => builder.compare_floats(at.float_predicate()?, wide(0), wide(1)),
            LLVMFPExt if ty == float => wide(0),
            LLVMFPExt | LLVMFPToSI | LLVMFPToUI => builder.cast(opcode, wide(0), ty),
            LLVMFPTrunc if at.operand(0).ty() == float => at.operand(0),
            LLVMFPTrunc if at.operand(0).ty().scalar().float_bits().is_none() => return None,
            LLVMFPTrunc => Floats { builder, ty: at.operand(0).ty() }.odd_single(at.operand(0)),
            LLVMSIToFP | LLVMUIToFP => self.integer_to_odd(opcode, at.operand(0)),
            LLVMCall => self.call(at.as_call()?)?,
            _ => return None,
        };
        Some(if ty.holds_bfloat() { self.round(result, ty) } else { result })
    }

    /// A change of sign works on the bits, since `round` would make a NaN quiet.
    fn with_other_sign(self, at: Instruction) -> Option<Value> {
        let (builder, ty) = (self.0, at.ty());
        if at.is(LLVMFNeg) {
            let flipped = by_constant(builder, LLVMXor, builder.to_bits(at.operand(0)), -0x8000);
            return Some(builder.bitcast(flipped, ty));
        }
        let call = at.as_call().filter(|&call| has_plain_types(call))?;
        let on = Floats { builder, ty };
        match &declared_name(call)?[..] {
            "llvm.fabs" => Some(on.magnitude(at.operand(0))),
            "llvm.copysign" => Some(on.copy_sign(at.operand(0), at.operand(1))),
            _ => None,
        }
    }

    /// `Floats::odd_single` for an integer: the bits that a float cannot hold are gathered in one that it can.
    fn integer_to_odd(self, opcode: Opcode, mut value: Value) -> Value {
        let (builder, ty) = (self.0, value.ty());
        let magnitude = match opcode {
            _ if width(value) <= 24 => value,
            LLVMSIToFP => builder.call_llvm("llvm.abs", &[ty], &[value, builder.int(1, 0)]),
            _ => value,
        };
        // From each of these sizes on, at most 24 bits and at least 11 are left.
        for size in (24..width(value).min(64)).step_by(10) {
            let lost = (1i64 << (size - 14)) - 1;
            let carried =
                by_constant(builder, LLVMAdd, by_constant(builder, LLVMAnd, value, lost), lost);
            let gathered =
                by_constant(builder, LLVMAnd, builder.binary(LLVMOr, value, carried), !lost);
            let is_large = builder.compare(LLVMIntUGE, magnitude, ty.constant(1 << size));
            value = builder.select(is_large, gathered, value);
        }
        builder.cast(opcode, value, self.float_like(ty))
    }

    fn call(self, call: Call) -> Option<Value> {
        let (builder, name) = (self.0, declared_name(call).filter(|_| has_plain_types(call))?);
        let float = self.float_like(call.operand(0).ty());
        let overloads = match LlvmIntrinsic::of(call) {
            Some(LlvmIntrinsic::Float(FloatIntrinsic::ToSaturated(_))) => vec![call.ty(), float],
            Some(LlvmIntrinsic::Power) => vec![float, call.operand(1).ty()],
            Some(LlvmIntrinsic::Float(_)) => vec![float],
            _ => Maths::of(call).map(|_| vec![float])?,
        };
        let arguments = Vec::from_iter(call.arguments().map(|value| self.widen(value)));
        let result = builder.call_llvm(&name, &overloads, &arguments).with_flags_of(call);
        if let ("llvm.fma", &[x, y, z]) = (&name[..], &arguments[..])
            && !may_be_unfused(*call)
        {
            return Some(Floats { builder, ty: float }.fma_of_bfloats([x, y, z], result));
        }
        Some(result)
    }
}
