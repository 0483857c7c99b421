//! The proof that two masks which are cut from sizes are equal. Each lane becomes the set of conditions
//! under which it is on: that a size is above a number, or that some other bit is set.

use super::Verdict;
use super::cases::ascending;
use crate::ir::IntPredicate::*;
use crate::ir::Opcode::*;
use crate::ir::Value;
use rustc_hash::FxHashMap;

const DEEPEST: u32 = 64;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Subject {
    /// A lane of an integer, which must be above the number.
    Size(Value, u32),
    /// A lane of a mask, which must be on.
    Bit(Value, u32),
}

/// `None` for a lane that is never on.
type Conditions = Option<FxHashMap<Subject, i64>>;

/// The conditions of each lane of a mask that was read.
type Known = FxHashMap<(Value, u32), Conditions>;

pub fn check(old: Value, new: Value) -> Verdict {
    let mut known = Known::default();
    let mut conditions = |mask, lane| is_on(&mut known, mask, lane, DEEPEST);
    match (0..old.ty().count()).find(|&lane| conditions(old, lane) != conditions(new, lane)) {
        Some(lane) => Verdict::Unknown(format!("cannot show that lane {lane} of the mask is kept")),
        None => Verdict::Proved,
    }
}

fn certain(holds: bool) -> Conditions {
    holds.then(FxHashMap::default)
}

fn both(one: Conditions, other: Conditions) -> Conditions {
    let mut all = one?;
    for (subject, number) in other? {
        all.entry(subject).and_modify(|own| *own = number.max(*own)).or_insert(number);
    }
    Some(all)
}

/// Follows a lane back through the instructions that only move it.
fn origin(mut value: Value, mut lane: u32) -> (Value, u32) {
    loop {
        let index = |position: usize| value.operand(position).as_unsigned().map(|own| own as u32);
        let earlier = match value.opcode() {
            Some(LLVMFreeze) => Some((value.operand(0), lane)),
            Some(LLVMExtractElement) => index(1).map(|own| (value.operand(0), own)),
            Some(LLVMInsertElement) => index(2).map(|own| {
                if own == lane { (value.operand(1), 0) } else { (value.operand(0), lane) }
            }),
            Some(LLVMShuffleVector) => value.splat_source().map(|scalar| (scalar, 0)),
            _ if value.ty().lanes().is_some() => value.element(lane).map(|own| (own, 0)),
            _ => None,
        };
        match earlier {
            Some(earlier) => (value, lane) = earlier,
            None => return (value, lane),
        }
    }
}

fn operand(of: Value, position: usize, lane: u32) -> (Value, u32) {
    let own = of.operand(position);
    origin(own, if own.ty().lanes().is_some() { lane } else { 0 })
}

fn is_on(known: &mut Known, mask: Value, lane: u32, depth: u32) -> Conditions {
    let (mask, lane) = origin(mask, lane);
    if !known.contains_key(&(mask, lane)) {
        let conditions = read_lane(known, mask, lane, depth);
        known.insert((mask, lane), conditions);
    }
    known[&(mask, lane)].clone()
}

fn read_lane(known: &mut Known, mask: Value, lane: u32, depth: u32) -> Conditions {
    if let Some(bit) = mask.as_unsigned() {
        return certain(bit == 1);
    }
    let is_both = mask.is(LLVMAnd) || mask.is(LLVMSelect) && mask.operand(2).is_zero();
    if is_both && depth > 0 {
        let [one, other] = [0, 1].map(|position| operand(mask, position, lane));
        return both(
            is_on(known, one.0, one.1, depth - 1),
            is_on(known, other.0, other.1, depth - 1),
        );
    }
    if let Some((low, LLVMIntSLT, size)) = ascending(mask)
        && let Some(number) = origin(low, lane).0.as_signed().filter(|&number| number >= 0)
        && depth > 0
    {
        return is_above(known, size, lane, number, depth - 1);
    }
    Some(FxHashMap::from_iter([(Subject::Bit(mask, lane), 0)]))
}

/// `number` is not negative.
fn is_above(known: &mut Known, size: Value, lane: u32, number: i64, depth: u32) -> Conditions {
    let (size, lane) = origin(size, lane);
    if let Some(constant) = size.as_signed() {
        return certain(constant > number);
    }
    if depth > 0 {
        if let Some((uncapped, cap)) = minimum(size).or_else(|| clamped(size)) {
            return both(certain(cap > number), is_above(known, uncapped, 0, number, depth - 1));
        }
        if size.is(LLVMSelect) && size.operand(2).is_zero() {
            let [condition, length] = [0, 1].map(|position| operand(size, position, lane));
            let is_long = is_above(known, length.0, length.1, number, depth - 1);
            return both(is_on(known, condition.0, condition.1, depth - 1), is_long);
        }
    }
    Some(FxHashMap::from_iter([(Subject::Size(size, lane), number)]))
}

/// A scalar that is the signed minimum of a number and a constant.
pub fn minimum(value: Value) -> Option<(Value, i64)> {
    let is_call =
        value.callee().and_then(|own| own.intrinsic_stem()).is_some_and(|stem| stem == "smin");
    let [one, other] = match value.is(LLVMSelect) {
        true => {
            let (low, LLVMIntSLT | LLVMIntSLE, high) = ascending(value.operand(0))? else {
                return None;
            };
            ([low, high] == [value.operand(1), value.operand(2)]).then_some([low, high])?
        }
        false => is_call.then(|| [value.operand(0), value.operand(1)])?,
    };
    other.as_signed().map(|cap| (one, cap)).or_else(|| one.as_signed().map(|cap| (other, cap)))
}

/// `x < 0 ? 0 : cap < x ? cap : trunc x`, as `x` and the cap.
fn clamped(value: Value) -> Option<(Value, i64)> {
    let inner = value.is(LLVMSelect).then(|| value.operand(2)).filter(|own| own.is(LLVMSelect))?;
    let (number, LLVMIntSLT, zero) = ascending(value.operand(0))? else { return None };
    let (cap, LLVMIntSLT, tested) = ascending(inner.operand(0))? else { return None };
    let (cap, cut) = (cap.as_signed()?, inner.operand(2));
    let is_clamp = zero.is_zero()
        && value.operand(1).is_zero()
        && tested == number
        && inner.operand(1).as_signed() == Some(cap)
        && cut.is(LLVMTrunc)
        && cut.operand(0) == number;
    is_clamp.then_some((number, cap))
}
