//! What each instruction on odd integers becomes.

use super::bytes::{byte_count, from_bytes, to_bytes, with_lanes};
use super::number::{Number, limb_bits, limb_count};
use super::{Rewritten, is_odd};
use crate::decode::Refusal;
use crate::ir::IntPredicate::{self, *};
use crate::ir::Opcode::{self, *};
use crate::ir::Signedness::{self, Signed, Unsigned};
use crate::ir::{Builder, Instruction, Module, Nature, Type, Value};
use crate::target::MAX_LANES;

/// A product grows with the square of its width.
const MOST_MULTIPLIED_BITS: u32 = 256;

#[derive(Clone, Copy)]
pub enum Operation {
    Binary(Opcode),
    Compare(IntPredicate),
    Extreme(IntPredicate),
    Unary(for<'a> fn(&Number<'a>) -> Number<'a>),
    Resize(Signedness),
    /// To a float or a pointer.
    ConvertFrom(Opcode, Signedness),
    ConvertTo(Opcode),
    /// The same instruction on each limb.
    ByLimb(Opcode),
    Phi,
    Bitcast,
    Load,
    Store,
    /// Stays, with wider indices.
    Index,
    /// Stays, with a wider condition.
    Switch,
}

const INTRINSICS: [(&str, Operation); 8] = [
    ("llvm.ctpop.", Operation::Unary(|number| number.count_ones())),
    ("llvm.cttz.", Operation::Unary(|number| number.trailing_zeros())),
    ("llvm.ctlz.", Operation::Unary(|number| number.leading_zeros())),
    ("llvm.bitreverse.", Operation::Unary(|number| number.reversed())),
    ("llvm.umax.", Operation::Extreme(LLVMIntUGT)),
    ("llvm.umin.", Operation::Extreme(LLVMIntULT)),
    ("llvm.smax.", Operation::Extreme(LLVMIntSGT)),
    ("llvm.smin.", Operation::Extreme(LLVMIntSLT)),
];

fn bits_of(ty: Type) -> u32 {
    ty.scalar().int_bits().unwrap_or(0)
}

impl Operation {
    pub fn of(module: Module, at: Instruction) -> Result<Operation, Refusal> {
        let is_fixed = |value: &Value| !value.is_instruction() && value.nature() != Nature::Data;
        if let Some(fixed) = at.operands().filter(|value| is_odd(value.ty())).find(is_fixed) {
            return Err(format!("the type of `{fixed}` cannot change"));
        }
        let types: Vec<Type> = at.operands().map(Value::ty).chain([at.ty()]).collect();
        let widest = types.iter().map(|&ty| bits_of(ty)).max().unwrap_or(0);
        let is_plain = |ty: &Type| {
            module.scalar_bits(*ty).is_some() && (ty.lanes().is_none() || bits_of(*ty) <= 64)
        };
        let is_packable =
            types.iter().filter(|ty| !ty.is_void()).all(is_plain) && !module.is_big_endian();
        let opcode = at.opcode().expect("an instruction");
        let (operation, most_bits) = match opcode {
            LLVMAdd | LLVMSub | LLVMAnd | LLVMOr | LLVMXor | LLVMShl | LLVMLShr | LLVMAShr => {
                (Operation::Binary(opcode), MAX_LANES)
            }
            LLVMMul => (Operation::Binary(opcode), MOST_MULTIPLIED_BITS),
            LLVMUDiv | LLVMSDiv | LLVMURem | LLVMSRem => (Operation::Binary(opcode), 64),
            LLVMICmp => (Operation::Compare(at.int_predicate().expect("an icmp")), MAX_LANES),
            LLVMTrunc | LLVMZExt => (Operation::Resize(Unsigned), MAX_LANES),
            LLVMSExt => (Operation::Resize(Signed), MAX_LANES),
            LLVMUIToFP | LLVMIntToPtr => (Operation::ConvertFrom(opcode, Unsigned), 64),
            LLVMSIToFP => (Operation::ConvertFrom(opcode, Signed), 64),
            LLVMFPToUI | LLVMFPToSI | LLVMPtrToInt => (Operation::ConvertTo(opcode), 64),
            LLVMSelect | LLVMFreeze | LLVMShuffleVector | LLVMExtractElement
            | LLVMInsertElement => (Operation::ByLimb(opcode), MAX_LANES),
            LLVMPHI => (Operation::Phi, MAX_LANES),
            LLVMBitCast if is_packable => (Operation::Bitcast, MAX_LANES),
            LLVMLoad if is_packable && at.is_plain_access() => (Operation::Load, MAX_LANES),
            LLVMStore if is_packable && at.is_plain_access() => (Operation::Store, MAX_LANES),
            LLVMGetElementPtr if !at.gep_source_type().is_some_and(is_odd) => {
                (Operation::Index, MAX_LANES)
            }
            LLVMSwitch => (Operation::Switch, 64),
            LLVMCall
                if let Some(name) = at.callee().map(|callee| callee.name())
                    && let Some(row) = INTRINSICS.iter().find(|row| name.starts_with(row.0)) =>
            {
                (row.1, MAX_LANES)
            }
            _ => return Err("this operation has no form without them".into()),
        };
        if types.iter().any(|ty| ty.is_scalable()) {
            return Err("scalable vectors are not supported".into());
        }
        if widest > most_bits {
            return Err(format!("{widest} bits are past this operation's limit of {most_bits}"));
        }
        Ok(operation)
    }

    pub fn is_in_place(self) -> bool {
        matches!(self, Operation::Index | Operation::Switch)
    }

    /// The limbs of the result.
    pub fn emit(self, builder: &Builder, at: Instruction, rewritten: &Rewritten) -> Vec<Value> {
        let (ty, bits) = (at.ty(), bits_of(at.ty()));
        let value = |index: usize| rewritten.value(at.operand(index));
        let number = |index: usize| rewritten.number(builder, at.operand(index));
        let limbs = |index: usize| match is_odd(at.operand(index).ty()) {
            true => number(index).limbs,
            false => vec![value(index)],
        };
        let limb_type = || ty.with_scalar(builder.int_type(limb_bits(bits)));
        let bytes = || to_bytes(builder, at.operand(0).ty(), &limbs(0));
        match self {
            Operation::Binary(opcode) => number(0).binary(opcode, &number(1)).limbs,
            Operation::Compare(test) => vec![number(0).compare(test, &number(1))],
            Operation::Extreme(test) => {
                number(0).choose(number(0).compare(test, &number(1)), &number(1)).limbs
            }
            Operation::Unary(rule) => rule(&number(0)).limbs,
            Operation::Resize(signedness) => number(0).resize(bits, signedness).limbs,
            Operation::ConvertFrom(opcode, signedness) => {
                vec![builder.cast(opcode, number(0).extended(signedness)[0], ty)]
            }
            Operation::ConvertTo(opcode) => {
                Number::cut(builder, bits, vec![builder.cast(opcode, value(0), limb_type())]).limbs
            }
            Operation::ByLimb(LLVMSelect) => number(1).choose(value(0), &number(2)).limbs,
            Operation::ByLimb(LLVMFreeze) => {
                let frozen = limbs(0).into_iter().map(|limb| builder.freeze(limb));
                Number::cut(builder, bits, frozen.collect()).limbs
            }
            Operation::ByLimb(LLVMShuffleVector) => {
                let mask = at.shuffle_mask().expect("a shuffle");
                number(0)
                    .each(&number(1), |first, second| builder.shuffle(first, second, &mask))
                    .limbs
            }
            Operation::ByLimb(LLVMExtractElement) => {
                let index = limbs(1)[0];
                limbs(0).into_iter().map(|limb| builder.extract_element(limb, index)).collect()
            }
            Operation::ByLimb(_) => {
                let (pairs, index) = (limbs(0).into_iter().zip(limbs(1)), limbs(2)[0]);
                pairs.map(|(limb, new)| builder.insert_element(limb, new, index)).collect()
            }
            Operation::Phi => {
                (0..limb_count(bits)).map(|_| builder.phi(limb_type()).value()).collect()
            }
            Operation::Bitcast => from_bytes(builder, bytes(), ty),
            Operation::Load => {
                let stored = builder.int_type(8).vector(byte_count(builder, ty));
                let load = builder.load(stored, value(0), at.alignment());
                load.copy_access_metadata(at);
                from_bytes(builder, load.value(), ty)
            }
            Operation::Store => {
                let bytes = with_lanes(builder, bytes(), byte_count(builder, at.operand(0).ty()));
                builder.store(bytes, value(1), at.alignment()).copy_access_metadata(at);
                Vec::new()
            }
            Operation::Index => {
                for index in (1..at.operand_count()).filter(|&index| is_odd(at.operand(index).ty()))
                {
                    at.set_operand(index, number(index).resize(64, Signed).limbs[0]);
                }
                vec![at.value()]
            }
            Operation::Switch => {
                at.widen_switch(limbs(0)[0]);
                Vec::new()
            }
        }
    }
}
