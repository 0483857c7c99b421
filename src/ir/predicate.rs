//! Moving predicate lanes in the ways that Intel's back end gets right.
//!
//! An aligned rdpredregion is free. Anything else goes through a vector of i16, since the back end
//! drops the low bits of a misaligned offset, and loses the zeros of a padding shuffle or
//! wrpredregion:
//!
//!     %words = zext %predicate to <N x i16>
//!     %moved = rdregion, wrregion ...
//!     %bits  = icmp ne %moved, zeroinitializer

use crate::ir::{Builder, IntPredicate, Opcode, Value};
use crate::plan::region::Region;
use crate::target::cpu::Cpu;
use crate::target::faults::Fault;
use crate::target::legality::{Action, PredicateForm, PredicatePurpose, action};

pub fn to_words(builder: &Builder, predicate: Value) -> Value {
    builder.zext_or_trunc(without_undefined_lanes(predicate), 16)
}

pub fn from_words(builder: &Builder, words: Value) -> Value {
    builder.compare(IntPredicate::LLVMIntNE, words, words.ty().zero())
}

/// Turns off the undefined lanes of a constant, which each use could take differently.
pub fn without_undefined_lanes(predicate: Value) -> Value {
    let defined = |lane: Value| if lane.is_undef() { lane.ty().zero() } else { lane };
    let Some(lanes) = predicate.elements() else { return defined(predicate) };
    Value::constant_vector(&lanes.into_iter().map(defined).collect::<Vec<Value>>())
}

/// The lanes of `mask` below an explicit vector length. Those past it may be poison, so this is a
/// select and not an `and`.
pub fn below_length(builder: &Builder, mask: Value, length: Value) -> Value {
    let lanes = mask.ty().count();
    let numbers = length.ty().constants(0..lanes.into());
    let below = builder.compare(IntPredicate::LLVMIntULT, numbers, builder.splat(length, lanes));
    match (below.is_all_true(), mask.is_all_true()) {
        (true, _) => mask,
        (_, true) => below,
        _ => builder.select(below, mask, mask.ty().zero()),
    }
}

/// An ordering of integers as a `<` or a `<=`, and the operand on its left.
pub fn ascending_order(comparison: Value) -> Option<(IntPredicate, usize)> {
    use IntPredicate::*;
    Some(match comparison.int_predicate()? {
        order @ (LLVMIntSLT | LLVMIntSLE | LLVMIntULT | LLVMIntULE) => (order, 0),
        LLVMIntSGT => (LLVMIntSLT, 1),
        LLVMIntSGE => (LLVMIntSLE, 1),
        LLVMIntUGT => (LLVMIntULT, 1),
        LLVMIntUGE => (LLVMIntULE, 1),
        LLVMIntEQ | LLVMIntNE => return None,
    })
}

/// Whether a short search finds only constants, and phis that start as one, which unrolling would fold.
fn comes_from_constants(predicate: Value) -> bool {
    const MOST_SEARCHED: usize = 64;
    let (mut found, mut next) = (vec![predicate], 0);
    while let Some(&value) = found.get(next) {
        if value.is_argument() || value.is(Opcode::LLVMLoad) || found.len() > MOST_SEARCHED {
            return false;
        }
        next += 1;
        if value.is(Opcode::LLVMPHI) && value.operands().any(Value::is_constant) {
            continue;
        }
        let operands = value.as_instruction().into_iter().flat_map(|at| at.operands());
        for operand in operands.filter(|operand| !operand.is_constant()).take(MOST_SEARCHED) {
            if !found.contains(&operand) {
                found.push(operand);
            }
        }
    }
    true
}

/// Takes the lanes of one predicate for several sends, widening it to words at most once.
pub struct Slicer<'a> {
    builder: &'a Builder,
    cpu: &'a Cpu,
    predicate: Value,
    /// Whether an rdpredregion could meet `Fault::FoldedPredicate`.
    may_fold: bool,
    words: Option<Value>,
}

impl<'a> Slicer<'a> {
    pub fn new(builder: &'a Builder, cpu: &'a Cpu, predicate: Value) -> Slicer<'a> {
        let may_fold = !predicate.ty().count().is_power_of_two()
            && Fault::FoldedPredicate.affects(cpu)
            // Of a sum or a shift, LLVM may know the lowest bit.
            && (predicate.is(Opcode::LLVMTrunc) || comes_from_constants(predicate));
        Slicer {
            builder,
            cpu,
            predicate: without_undefined_lanes(predicate),
            may_fold,
            words: None,
        }
    }

    /// `lanes` lanes from `first`, followed by disabled lanes up to `width`.
    pub fn slice(&mut self, first: u32, lanes: u32, width: u32) -> Value {
        let (builder, predicate) = (self.builder, self.predicate);
        if lanes == width && lanes == predicate.ty().count() {
            return predicate;
        }
        let is_aligned =
            action(self.cpu, PredicateForm::slice(first, lanes, PredicatePurpose::Send))
                == Action::Legal;
        if lanes == width && is_aligned && !predicate.is_constant() && !self.may_fold {
            return builder.rdpredregion(predicate, first, lanes);
        }
        let words = *self.words.get_or_insert_with(|| to_words(builder, predicate));
        let taken = builder.read_region(words, Region::contiguous(first, lanes));
        let zeros = words.ty().vector(width).zero();
        from_words(builder, builder.write_region(zeros, taken, Region::contiguous(0, lanes)))
    }
}

/// One i1 in each of `lanes` lanes.
pub fn spread(builder: &Builder, bit: Value, lanes: u32) -> Value {
    from_words(builder, builder.broadcast(to_words(builder, bit), lanes))
}

/// How many enabled lanes come before each lane, in steps that double:
///
///     %ones = zext %mask to <N x i16>
///     %sum  = add %ones, (%ones moved up by 1 lane)
///     %sum  = add %sum, (%sum moved up by 2 lanes) ...
///     %rank = sub %sum, %ones
pub fn ranks(builder: &Builder, mask: Value) -> Value {
    let (ones, lanes) = (to_words(builder, mask), mask.ty().count());
    let mut sum = ones;
    let mut padded = ones.ty().vector(2 * lanes).zero();
    for distance in (0..lanes.next_power_of_two().ilog2()).map(|step| 1 << step) {
        padded = builder.write_region(padded, sum, Region::contiguous(lanes, lanes));
        sum = builder
            .add(sum, builder.read_region(padded, Region::contiguous(lanes - distance, lanes)));
    }
    builder.binary(Opcode::LLVMSub, sum, ones)
}
