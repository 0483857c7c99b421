//! Which integers are taken apart, and into what.

use crate::decode::intrinsic::{IntegerIntrinsic, LlvmIntrinsic};
use crate::ir::Opcode::*;
use crate::ir::contents::{is_mask, is_odd_int};
use crate::ir::{Builder, Definition, Instruction, Type, Value};
use crate::target::lacks::{BitCounts, Lacks};

pub struct Widths<'a> {
    pub builder: &'a Builder,
    pub lacks: Lacks,
    /// `None` stands for all that are odd.
    only: Option<Vec<u32>>,
    /// The ordinary ones that count as odd, so that a device need not have them.
    spared: Vec<u32>,
}

fn types(at: Instruction) -> impl Iterator<Item = Type> {
    at.operands().map(Value::ty).chain([at.ty()])
}

impl<'a> Widths<'a> {
    pub fn all(builder: &'a Builder, lacks: Lacks, function: Definition) -> Widths<'a> {
        let is_spared =
            |&bits: &u32| lacks.all_widths && only_serves_masks(function, builder.int_type(bits));
        Widths {
            builder,
            lacks,
            only: None,
            spared: [8, 16].into_iter().filter(is_spared).collect(),
        }
    }

    /// Those that some vector has in its lanes.
    pub fn of_lanes(builder: &'a Builder, lacks: Lacks, function: Definition) -> Widths<'a> {
        let vectors =
            function.packed_bits().into_iter().flat_map(types).filter(|ty| ty.lanes().is_some());
        let mut only = Vec::from_iter(
            vectors.map(Type::scalar).filter(|&ty| is_odd_int(ty)).filter_map(Type::int_bits),
        );
        only.sort_unstable();
        only.dedup();
        Widths { builder, lacks, only: Some(only), spared: Vec::new() }
    }

    pub fn is_odd(&self, ty: Type) -> bool {
        ty.scalar().int_bits().is_some_and(|bits| match &self.only {
            Some(only) => only.contains(&bits),
            None => is_odd_int(ty.scalar()) || self.spared.contains(&bits),
        })
    }

    /// In layout order.
    pub fn work(&self, function: Definition) -> Vec<Instruction> {
        let has_odd = |at: Instruction| {
            let held = at.gep_source_type().or(at.allocation().map(|(ty, _)| ty));
            types(at).chain(held).any(|ty| self.is_odd(ty))
        };
        let is_lacked = |at: Instruction| match at.opcode() {
            Some(LLVMLoad | LLVMStore) => types(at).any(is_mask),
            Some(LLVMSDiv | LLVMSRem) => self.lacks.byte_quotients,
            Some(LLVMCall) => self.lacks.bit_counts == BitCounts::GenX,
            _ => false,
        };
        let mut found = if self.spared.is_empty() {
            function.packed_bits()
        } else {
            function.instructions().collect()
        };
        found.retain(|&at| has_odd(at) || self.only.is_none() && is_lacked(at));
        found
    }

    /// The width of the narrowest limb.
    pub fn narrowest(&self) -> u32 {
        if self.lacks.all_widths { 32 } else { 8 }
    }

    pub fn limb_bits(&self, bits: u32) -> u32 {
        match bits {
            1 | 8 | 16 if !self.spared.contains(&bits) => bits,
            ..=64 => bits.next_power_of_two().max(self.narrowest()),
            _ => 32,
        }
    }

    pub fn limb_count(&self, bits: u32) -> u32 {
        bits.div_ceil(self.limb_bits(bits))
    }
}

/// Whether `ty` holds the bits of a mask, and nothing else needs a device to have it.
#[rustfmt::skip]
fn only_serves_masks(function: Definition, ty: Type) -> bool {
    let uses = Vec::from_iter(function.instructions().filter(|&at| types(at).any(|own| own.scalar() == ty)));
    let casts_mask = |&at: &Instruction| at.is(LLVMBitCast) && types(at).any(is_mask);
    let is_arithmetic = |&at: &Instruction| {
        matches!(at.opcode(), Some(LLVMAdd | LLVMSub | LLVMMul | LLVMUDiv | LLVMSDiv | LLVMURem
            | LLVMSRem | LLVMShl | LLVMLShr | LLVMAShr | LLVMAnd | LLVMOr | LLVMXor | LLVMICmp
            | LLVMTrunc | LLVMZExt | LLVMSExt | LLVMUIToFP | LLVMSIToFP | LLVMSelect | LLVMPHI
            | LLVMFreeze))
            || LlvmIntrinsic::of(at) == Some(LlvmIntrinsic::Integer(IntegerIntrinsic::CountOnes))
    };
    let holds_it = |at: Instruction| {
        at.gep_source_type().or(at.allocation().map(|(held, _)| held)).is_some_and(|held| held.scalar() == ty)
    };
    uses.iter().any(casts_mask)
        && uses.iter().all(|at| casts_mask(at) || is_arithmetic(at))
        && !function.instructions().any(holds_it)
        && function.parameters().all(|parameter| parameter.ty().scalar() != ty)
}
