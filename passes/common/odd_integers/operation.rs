//! What each instruction on odd integers becomes.

use super::Rewritten;
use super::bytes::{Units, with_lanes};
use super::number::Number;
use super::widths::Widths;
use crate::decode::Refusal;
use crate::decode::intrinsic::{Extreme, IntegerIntrinsic, LlvmIntrinsic};
use crate::ir::IntPredicate::{self, *};
use crate::ir::Opcode::{self, *};
use crate::ir::Signedness::{self, Signed, Unsigned};
use crate::ir::contents::is_mask;
use crate::ir::contents::is_odd_int;
use crate::ir::{Instruction, Nature, Type, Value};
use crate::passes::common::long_integers;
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
    /// An alloca, which becomes one of bytes.
    Variable,
    /// A getelementptr, which then steps over as many bytes.
    Step,
    /// Stays, with wider indices.
    Index,
    /// Stays, with a wider condition.
    Switch,
}

fn of_intrinsic(at: Instruction) -> Option<Operation> {
    use IntegerIntrinsic::*;
    let LlvmIntrinsic::Integer(intrinsic) = LlvmIntrinsic::of(at)? else { return None };
    Some(match intrinsic {
        CountOnes => Operation::Unary(|number| number.count_ones()),
        TrailingZeros => Operation::Unary(|number| number.trailing_zeros()),
        LeadingZeros => Operation::Unary(|number| number.leading_zeros()),
        ReverseBits => Operation::Unary(|number| number.reversed()),
        Pick(Unsigned, Extreme::Greatest) => Operation::Extreme(LLVMIntUGT),
        Pick(Unsigned, Extreme::Least) => Operation::Extreme(LLVMIntULT),
        Pick(Signed, Extreme::Greatest) => Operation::Extreme(LLVMIntSGT),
        Pick(Signed, Extreme::Least) => Operation::Extreme(LLVMIntSLT),
        _ => return None,
    })
}

fn bits_of(ty: Type) -> u32 {
    ty.scalar().int_bits().unwrap_or(0)
}

impl Operation {
    pub fn of(widths: &Widths, at: Instruction) -> Result<Operation, Refusal> {
        let (module, is_odd) = (widths.builder.module(), |ty| widths.is_odd(ty));
        let is_fixed = |value: &Value| !value.is_instruction() && value.nature() != Nature::Data;
        if let Some(fixed) = at.operands().filter(|value| is_odd(value.ty())).find(is_fixed) {
            return Err(format!("the type of `{fixed}` cannot change"));
        }
        let types: Vec<Type> = at.operands().map(Value::ty).chain([at.ty()]).collect();
        let widest = types.iter().map(|&ty| bits_of(ty)).max().unwrap_or(0);
        let is_plain = |ty: &Type| {
            let bits = bits_of(*ty);
            module.scalar_bits(*ty).is_some()
                && (ty.lanes().is_none() || bits <= 64 || bits.is_multiple_of(32))
        };
        let is_packable =
            types.iter().filter(|ty| !ty.is_void()).all(is_plain) && !module.is_big_endian();
        let opcode = at.opcode().expect("an instruction");
        // An odd width that stays for now can only be cast, and only as whole bytes.
        let is_in_the_way = |&ty: &Type| {
            is_odd_int(ty.scalar())
                && !is_odd(ty)
                && (opcode != LLVMBitCast || !bits_of(ty).is_multiple_of(8))
        };
        let steps_over_odd = at.gep_source_type().is_some_and(is_odd);
        let (operation, most_bits) = match opcode {
            _ if types.iter().any(is_in_the_way) => {
                return Err("this operation mixes them with another odd width".into());
            }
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
            LLVMLoad if is_packable && at.atomicity().is_none() => (Operation::Load, MAX_LANES),
            LLVMStore if is_packable && at.atomicity().is_none() => (Operation::Store, MAX_LANES),
            LLVMGetElementPtr if !steps_over_odd => (Operation::Index, MAX_LANES),
            LLVMGetElementPtr if at.operand_count() == 2 => (Operation::Step, MAX_LANES),
            LLVMAlloca if !is_odd(at.operand(0).ty()) && at.operand(0).is_constant() => {
                (Operation::Variable, MAX_LANES)
            }
            LLVMSwitch => (Operation::Switch, 64),
            LLVMCall if let Some(operation) = of_intrinsic(at) => (operation, MAX_LANES),
            _ => return Err("this operation has no form without them".into()),
        };
        if types.iter().any(|ty| ty.is_scalable()) {
            return Err("scalable vectors are not supported".into());
        }
        if widest > most_bits {
            let rule = format!("{widest} bits are past this operation's limit of {most_bits}");
            if long_integers::writes_out(opcode) {
                return Err(format!("{rule}, or of {} in a kernel", long_integers::MOST_BITS));
            }
            return Err(rule);
        }
        Ok(operation)
    }

    pub fn is_in_place(self) -> bool {
        matches!(self, Operation::Index | Operation::Switch)
    }

    /// The limbs of the result.
    pub fn emit(self, widths: &Widths, at: Instruction, rewritten: &Rewritten) -> Vec<Value> {
        let (builder, ty, bits) = (widths.builder, at.ty(), bits_of(at.ty()));
        let is_odd = |ty| widths.is_odd(ty);
        let value = |index: usize| rewritten.value(at.operand(index));
        let number = |index: usize| rewritten.number(widths, at.operand(index));
        let limbs = |index: usize| match is_odd(at.operand(index).ty()) {
            true => number(index).limbs,
            false => vec![value(index)],
        };
        let limb_type = || ty.with_scalar(builder.int_type(widths.limb_bits(bits)));
        let as_bytes =
            |odd: Type| builder.int_type(8).array(builder.module().allocation_bytes(odd) as u32);
        let index = |at: usize| match number(at) {
            number if widths.lacks.long_indices && number.bits <= 32 => {
                number.resize(32, Signed).limbs[0]
            }
            number => number.resize(64, Signed).limbs[0],
        };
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
                Number::cut(widths, bits, vec![builder.cast(opcode, value(0), limb_type())]).limbs
            }
            Operation::ByLimb(LLVMSelect) => number(1).choose(value(0), &number(2)).limbs,
            Operation::ByLimb(LLVMFreeze) => {
                let frozen = limbs(0).into_iter().map(|limb| builder.freeze(limb));
                Number::cut(widths, bits, frozen.collect()).limbs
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
                (0..widths.limb_count(bits)).map(|_| builder.phi(limb_type()).value()).collect()
            }
            Operation::Bitcast => {
                let from = at.operand(0).ty();
                let units = Units::serving(
                    widths,
                    [from, ty].into_iter().filter(|&of| !is_odd(of) && !is_mask(of)),
                );
                units.unpack(units.pack(from, &limbs(0)), ty)
            }
            Operation::Load => {
                let units = Units::serving(widths, [ty]);
                units.unpack(builder.load_like(at, units.holding(ty), value(0), at.alignment()), ty)
            }
            Operation::Store => {
                let stored = at.operand(0).ty();
                let units = Units::serving(widths, [stored]);
                let packed = with_lanes(
                    builder,
                    units.pack(stored, &limbs(0)),
                    units.holding(stored).count(),
                );
                builder.store_like(at, packed, value(1), at.alignment());
                Vec::new()
            }
            Operation::Variable => {
                let (held, align) = at.allocation().expect("an alloca");
                let variable = builder.aligned_alloca(as_bytes(held), align);
                variable.set_operand(0, at.operand(0));
                vec![builder.bitcast(variable.value(), ty)]
            }
            Operation::Step => {
                let steps = if is_odd(at.operand(1).ty()) { index(1) } else { value(1) };
                let element = as_bytes(at.gep_source_type().expect("a getelementptr"));
                vec![builder.bitcast(builder.gep(element, value(0), &[steps]), ty)]
            }
            Operation::Index => {
                for odd in
                    (1..at.operand_count()).filter(|&position| is_odd(at.operand(position).ty()))
                {
                    at.set_operand(odd, index(odd));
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
