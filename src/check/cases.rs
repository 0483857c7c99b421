//! The proof of a second version: wherever its condition holds, each twin does what its model does.
//!
//! A twin is a copy on the twins of the operands, or an access to every lane of what its model accesses.
//! It may rely on a mask being full, on a length or on an alignment only if the condition implies that.

use super::Verdict;
use crate::ir::IntPredicate::{self, *};
use crate::ir::Opcode::*;
use crate::ir::{Instruction, Value};
use rustc_hash::FxHashMap;

const MOST_DEPTH: u32 = 8;

/// `pairs` has each model with its twin, in program order.
pub fn check(condition: Value, pairs: &[(Instruction, Instruction)]) -> Verdict {
    let facts = Facts(conjuncts(condition));
    let twins: FxHashMap<Value, Value> =
        pairs.iter().map(|(old, new)| (old.value(), new.value())).collect();
    let is_twin = |old: Value, new: Value| match twins.get(&old) {
        Some(&twin) => twin == new,
        None => old == new || old.ty() == new.ty() && new.is_all_true() && facts.fill(old, 0),
    };
    for (&(old, new), number) in pairs.iter().zip(1..) {
        let outcome = match (Contiguous::of(old), Contiguous::of(new)) {
            _ if is_copy(old, new, is_twin) => Ok(()),
            (Some(old), Some(new)) => facts.compare(&old, &new, is_twin),
            _ => Err("is no copy of its model"),
        };
        if let Err(fault) = outcome {
            return Verdict::Refuted(format!(
                "instruction {number} of the version in blocks {fault}"
            ));
        }
    }
    if pairs.windows(2).any(|two| !two[0].1.comes_before(two[1].1)) {
        return Verdict::Refuted("the version in blocks has another order".into());
    }
    Verdict::Proved
}

fn is_copy(old: Instruction, new: Instruction, is_twin: impl Fn(Value, Value) -> bool) -> bool {
    old.is_same_operation(new)
        && old.operands().zip(new.operands()).all(|(old, new)| is_twin(old, new))
}

/// A load or store of consecutive elements, if all its lanes are on.
struct Contiguous {
    at: Instruction,
    data: Option<Value>,
    pointer: Value,
    align: u64,
    mask: Option<Value>,
    length: Option<Value>,
}

impl Contiguous {
    fn of(at: Instruction) -> Option<Contiguous> {
        let is_store = at.ty().is_void();
        let place = usize::from(is_store);
        let data = || is_store.then(|| at.operand(0));
        if at.is(LLVMLoad) || at.is(LLVMStore) {
            let (pointer, align) = (at.operand(place), u64::from(at.alignment()));
            let plain = Contiguous { at, data: data(), pointer, align, mask: None, length: None };
            return at.is_plain_access().then_some(plain);
        }
        let (call, name) = (at.as_call()?, at.callee()?.name());
        let is_any =
            |stems: &[&str]| stems.iter().any(|stem| name.starts_with(&format!("llvm.{stem}.")));
        let is_vp = is_any(&["vp.load", "vp.store"]);
        if !is_vp
            && !is_any(&[
                "masked.load",
                "masked.store",
                "masked.expandload",
                "masked.compressstore",
            ])
        {
            return None;
        }
        let mut rest = call.arguments().skip(place + 1).peekable();
        let stated =
            rest.next_if(|operand| operand.ty().lanes().is_none()).and_then(Value::as_unsigned);
        let ty = data().map_or(at.ty(), Value::ty);
        let by_default = if is_vp { at.function().module().alignment_of(ty) } else { 1 };
        let align = stated.or(call.argument_alignment(place)).unwrap_or(by_default);
        let (mask, length) = (rest.next(), if is_vp { rest.next() } else { None });
        Some(Contiguous { at, data: data(), pointer: at.operand(place), align, mask, length })
    }

    fn lanes(&self) -> u32 {
        self.data.map_or(self.at.ty(), Value::ty).count()
    }
}

fn without_cast(pointer: Value) -> Value {
    if pointer.operator() == Some(LLVMBitCast) { without_cast(pointer.operand(0)) } else { pointer }
}

/// A comparison as `left order right`, where the order is an equality, `<` or `<=`.
pub fn ascending(test: Value) -> Option<(Value, IntPredicate, Value)> {
    let turned = match test.comparison()? {
        LLVMIntSGT => LLVMIntSLT,
        LLVMIntSGE => LLVMIntSLE,
        LLVMIntUGT => LLVMIntULT,
        LLVMIntUGE => LLVMIntULE,
        order => return Some((test.operand(0), order, test.operand(1))),
    };
    Some((test.operand(1), turned, test.operand(0)))
}

/// The operands of an `and`, in either spelling.
fn both(value: Value) -> Option<[Value; 2]> {
    let is_both = value.is(LLVMAnd)
        || value.is(LLVMSelect)
            && value.operand(2).is_zero()
            && value.operand(0).ty() == value.ty();
    is_both.then(|| [value.operand(0), value.operand(1)])
}

/// The bits that are true wherever a condition is.
pub fn conjuncts(condition: Value) -> Vec<Value> {
    let mut bits = vec![condition];
    let mut next = 0;
    while next < bits.len() && bits.len() < 4096 {
        bits.extend(both(bits[next]).into_iter().flatten());
        next += 1;
    }
    bits
}

struct Facts(Vec<Value>);

impl Facts {
    fn any(&self, order: IntPredicate, holds: impl Fn(Value, Value) -> bool) -> bool {
        let comparisons = self.0.iter().filter_map(|&bit| ascending(bit));
        comparisons.filter(|found| found.1 == order).any(|(left, _, right)| holds(left, right))
    }

    /// Whether a constant of at least `least`, which is not negative, is in `order` with a value that `is_it`.
    fn exceeds(&self, least: i64, order: IntPredicate, is_it: impl Fn(Value) -> bool) -> bool {
        self.any(order, |left, right| left.as_signed() >= Some(least) && is_it(right))
    }

    fn compare(
        &self,
        old: &Contiguous,
        new: &Contiguous,
        is_twin: impl Fn(Value, Value) -> bool,
    ) -> Result<(), &'static str> {
        let has_same_data = match (old.data, new.data) {
            (Some(old), Some(new)) => is_twin(old, new),
            _ => old.at.ty() == new.at.ty(),
        };
        let (old_pointer, new_pointer) = (without_cast(old.pointer), without_cast(new.pointer));
        if !has_same_data
            || !(is_twin(old.pointer, new.pointer) || is_twin(old_pointer, new_pointer))
        {
            return Err("has another address or other data");
        }
        if !self.enable_all(old) || !self.enable_all(new) {
            return Err("runs although a lane may be disabled");
        }
        if new.align > old.align && !self.align(old, new.align) {
            return Err("states an alignment that nothing ensures");
        }
        Ok(())
    }

    fn enable_all(&self, access: &Contiguous) -> bool {
        let lanes = access.lanes();
        let reaches = |length: Value| {
            length.as_unsigned() >= Some(lanes.into())
                || self.exceeds(lanes.into(), LLVMIntULE, |other| other == length)
        };
        access.mask.is_none_or(|mask| self.fill(mask, 0)) && access.length.is_none_or(reaches)
    }

    /// Whether every lane of `mask` is on.
    fn fill(&self, mask: Value, depth: u32) -> bool {
        let is_all_ones = |bits: Value, ones: Value| {
            bits.operator() == Some(LLVMBitCast)
                && bits.operand(0) == mask
                && ones == ones.ty().constant(-1)
        };
        let is_only_lane = |bit: &Value| {
            mask.ty().count() == 1 && bit.is(LLVMExtractElement) && bit.operand(0) == mask
        };
        mask.is_all_true()
            || self.0.iter().any(is_only_lane)
            || self.any(LLVMIntEQ, is_all_ones)
            || mask.splat_source().is_some_and(|bit| self.0.contains(&bit))
            || self.fill_prefix(mask).unwrap_or(false)
            || depth < MOST_DEPTH
                && both(mask)
                    .is_some_and(|parts| parts.iter().all(|&part| self.fill(part, depth + 1)))
    }

    /// `c < n` follows from `C < n` for `0 <= c <= C`. So does `x + c < n` from `x < n` and `C < n - x`.
    fn fill_prefix(&self, mask: Value) -> Option<bool> {
        let (lanes, order, bound) = ascending(mask)?;
        let unsigned = match order {
            LLVMIntSLT | LLVMIntULT => LLVMIntULT,
            LLVMIntSLE | LLVMIntULE => LLVMIntULE,
            _ => return None,
        };
        let bound = bound.splat_source()?;
        let steps = if lanes.is(LLVMAdd) { lanes.operand(1) } else { lanes };
        let steps: Vec<i64> =
            steps.elements()?.into_iter().map(Value::as_signed).collect::<Option<_>>()?;
        let (least, most) = (*steps.iter().min()?, *steps.iter().max()?);
        if least < 0 {
            return None;
        }
        if !lanes.is(LLVMAdd) {
            return Some(self.exceeds(most, order, |other| other == bound));
        }
        let start = lanes.operand(0).splat_source()?;
        let is_distance = |other: Value| other.is(LLVMSub) && other.operands().eq([bound, start]);
        let starts_below = self.any(order, |left, right| (left, right) == (start, bound));
        Some(starts_below && self.exceeds(most, unsigned, is_distance))
    }

    /// By known bits, or by a test that the low bits of an `or` of addresses are zero.
    fn align(&self, access: &Contiguous, align: u64) -> bool {
        let known = access.pointer.known_bits(access.at.function().module()).zeros;
        let covers = |bits: u64| bits & (align - 1) == align - 1;
        covers(known)
            || self.any(LLVMIntEQ, |rest, zero| {
                zero.is_zero()
                    && rest.operator() == Some(LLVMAnd)
                    && rest.operand(1).as_unsigned().is_some_and(covers)
                    && holds_low_bits(rest.operand(0), access.pointer, align)
            })
    }
}

/// Whether each bit below `align` that is set in `pointer` is set in `number`.
fn holds_low_bits(number: Value, pointer: Value, align: u64) -> bool {
    let is_wide_enough = number.ty().int_bits() >= Some(align.ilog2());
    is_wide_enough
        && match number.operator() {
            Some(LLVMPtrToInt) => without_cast(number.operand(0)) == without_cast(pointer),
            Some(LLVMTrunc | LLVMZExt) => holds_low_bits(number.operand(0), pointer, align),
            Some(LLVMOr) => number.operands().any(|part| holds_low_bits(part, pointer, align)),
            _ => false,
        }
}
