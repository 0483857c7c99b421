//! Reads a lane of a mask as the comparisons that must all hold for it to be on.

use super::lanes::{Lane, Tracer};
use crate::ir::IntPredicate::*;
use crate::ir::Opcode::*;
use crate::ir::predicate::ascending_order;
use crate::ir::{Signedness, Value};

const MOST_PARTS: usize = 32;

/// `low + gap <= high`, where the gap is 0 or 1.
#[derive(Clone, Copy)]
pub struct Comparison {
    pub low: Lane,
    pub high: Lane,
    pub gap: i64,
    pub signedness: Signedness,
}

pub enum Bit {
    Off,
    OnIf(Vec<Comparison>),
}

impl Comparison {
    /// For a lane of an `icmp` that orders its operands.
    pub fn of(tracer: &mut Tracer, Lane { source, index }: Lane) -> Option<Comparison> {
        let (order, lower) = ascending_order(source)?;
        let is_signed = matches!(order, LLVMIntSLT | LLVMIntSLE);
        source.operand(0).ty().scalar().int_bits().filter(|bits| matches!(bits, 32 | 64))?;
        Some(Comparison {
            low: tracer.element(source.operand(lower), index),
            high: tracer.element(source.operand(1 - lower), index),
            gap: matches!(order, LLVMIntSLT | LLVMIntULT).into(),
            signedness: if is_signed { Signedness::Signed } else { Signedness::Unsigned },
        })
    }

    pub fn negated(self) -> Comparison {
        Comparison { low: self.high, high: self.low, gap: 1 - self.gap, ..self }
    }
}

/// `None` if something else than comparisons decides.
pub fn read(tracer: &mut Tracer, mask: Value, index: u32) -> Option<Bit> {
    let (mut pending, mut comparisons) = (vec![tracer.element(mask, index)], Vec::new());
    for _ in 0..MOST_PARTS {
        let Some(lane) = pending.pop() else { return Some(Bit::OnIf(comparisons)) };
        let bit = lane.source;
        if bit.is_zero() {
            return Some(Bit::Off);
        }
        let mut operand = |position| tracer.element(bit.operand(position), lane.index);
        if bit.is(LLVMAnd) || bit.is(LLVMSelect) && bit.operand(2).is_zero() {
            pending.extend([operand(0), operand(1)]);
        } else if bit.is(LLVMXor) && bit.operand(1).is_all_true() {
            let negated = operand(0);
            comparisons.push(Comparison::of(tracer, negated)?.negated());
        } else if !bit.is_all_true() {
            comparisons.push(Comparison::of(tracer, lane)?);
        }
    }
    None
}
