//! SPIR-V has bfloat only by an extension. Each operation on it is done in float and rounded, and
//! the values that are then only moved become i16.

use crate::decode::call_graph::definitions;
use crate::decode::precision::may_be_unfused;
use crate::driver::Session;
use crate::ir::IntPredicate::*;
use crate::ir::Opcode::*;
use crate::ir::contents::holds;
use crate::ir::walk::replace_each;
use crate::ir::{Builder, Call, Instruction, Opcode, Type, Value};
use crate::passes::spirv::analysis::intrinsics::{
    CompoundIntrinsic, FloatIntrinsic, LlvmIntrinsic, declared_name,
};
use crate::passes::spirv::support::arithmetic::{Combiner, by_constant, combine, width};
use crate::rules::floats::Floats;
use crate::rules::lanes::lane;

pub fn run(session: &mut Session) {
    let (module, functions) = (session.module, definitions(session.module));
    let has_bfloat = |ty: Type| holds(ty, Type::holds_bfloat);
    let names_bfloat = |at: Instruction| {
        let named = at.gep_source_type().into_iter().chain(at.variable_type());
        at.operands().map(Value::ty).chain([at.ty()]).chain(named).any(has_bfloat)
    };
    let is_used = module.globals().any(|global| has_bfloat(global.held_type()))
        || functions.iter().any(|function| {
            function.parameters().any(|parameter| has_bfloat(parameter.ty()))
                || function.instructions().any(names_bfloat)
        });
    if !is_used {
        return;
    }
    let touches = |at: &Instruction| {
        at.ty().holds_bfloat() || at.operands().any(|operand| operand.ty().holds_bfloat())
    };
    let errors = session.error_count();
    for at in functions.iter().flat_map(|function| function.instructions()).filter(touches) {
        if !is_lowered(at) {
            session.refuse(at, "this operation is not lowered for bfloat; use float".into());
        }
    }
    if session.error_count() > errors {
        return;
    }
    let on = InFloat(&session.builder);
    for function in functions {
        replace_each(on.0, function.instructions().filter(touches), |at| on.rewrite(at));
    }
    module.bfloat_to_bits();
}

/// Whether it is one that `rewrite` knows, or only moves its operands.
fn is_lowered(at: Instruction) -> bool {
    use CompoundIntrinsic::*;
    if at.operands().map(Value::ty).chain([at.ty()]).any(Type::is_scalable) {
        return false;
    }
    match (LlvmIntrinsic::of(at), at.callee()) {
        (Some(LlvmIntrinsic::Compound(which)), _) => {
            !matches!(which, ReduceEnabled(_) | RintToInteger | RoundToInteger | SinCos)
        }
        (Some(LlvmIntrinsic::Matrix | LlvmIntrinsic::WholeInKernel), _) => false,
        (Some(_), _) => true,
        (None, Some(callee)) if callee.is_declaration() => {
            let moves =
                ["llvm.masked.", "llvm.vp.", "llvm.genx.", "llvm.experimental.vp.", "memref."];
            moves.iter().any(|prefix| callee.name().starts_with(prefix))
        }
        _ => true,
    }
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
        let wide = |index| self.widen(at.operand(index));
        let float = self.float_like(ty);
        let result = match opcode {
            LLVMFAdd | LLVMFSub | LLVMFMul | LLVMFDiv | LLVMFRem => {
                builder.binary(opcode, wide(0), wide(1))
            }
            LLVMFNeg => {
                let flipped =
                    by_constant(builder, LLVMXor, builder.to_bits(at.operand(0)), -0x8000);
                return Some(builder.bitcast(flipped, ty));
            }
            LLVMFCmp => builder.compare_floats(at.float_predicate()?, wide(0), wide(1)),
            LLVMFPExt if ty == float => wide(0),
            LLVMFPExt | LLVMFPToSI | LLVMFPToUI => builder.cast(opcode, wide(0), ty),
            LLVMFPTrunc if at.operand(0).ty() == float => at.operand(0),
            LLVMFPTrunc => Floats { builder, ty: at.operand(0).ty() }.odd_single(at.operand(0)),
            LLVMSIToFP | LLVMUIToFP => self.integer_to_odd(opcode, at.operand(0)),
            LLVMCall => self.call(at.as_call()?)?,
            _ => return None,
        };
        Some(if ty.holds_bfloat() { self.round(result, ty) } else { result })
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
        let (builder, name) = (self.0, declared_name(call)?);
        let widened = || Vec::from_iter(call.arguments().map(|value| self.widen(value)));
        let float = self.float_like(call.ty());
        let overloads = match LlvmIntrinsic::of(call)? {
            LlvmIntrinsic::Reduce(combiner) => return Some(self.reduce(call, combiner)),
            LlvmIntrinsic::Float(FloatIntrinsic::IsInClasses) => vec![float],
            LlvmIntrinsic::Float(FloatIntrinsic::ToSaturated(_)) => vec![call.ty(), float],
            LlvmIntrinsic::Power => vec![float, call.operand(1).ty()],
            LlvmIntrinsic::Native | LlvmIntrinsic::Float(_) => vec![float],
            _ => return None,
        };
        let arguments = widened();
        let result = builder.call_llvm(name, &overloads, &arguments);
        if let ("llvm.fma", &[x, y, z]) = (name, &arguments[..])
            && !may_be_unfused(*call)
        {
            return Some(Floats { builder, ty: float }.fma_of_bfloats([x, y, z], result));
        }
        Some(result)
    }

    /// In order, and rounded after each lane.
    fn reduce(self, call: Call, combiner: Combiner) -> Value {
        let lanes = |value: Value| {
            let wide = self.widen(value);
            (0..value.ty().count()).map(move |number| lane(self.0, wide, number))
        };
        let step = |so_far, next| {
            self.widen(self.round(combine(self.0, combiner, so_far, next), call.ty()))
        };
        call.arguments().flat_map(lanes).reduce(step).expect("a vector has a lane")
    }
}
