//! Proofs about all the rounds of a loop: that an address which walks is the old one, and that what the
//! version for whole tiles assumes holds in each round that it runs.
//!
//! That version runs round `r` only if its test holds, and if `r` is zero or `r * pace < room`. A
//! difference that is above `k` at first, and falls by the pace, is then still above `k` if the room is
//! at most its first value less `k`. It falls through no number below `k`, so it cannot wrap.

use super::Verdict;
use super::cases::{ascending, conjuncts};
use super::lengths::minimum;
use super::polynomial::Reader;
use crate::ir::IntPredicate::{self, *};
use crate::ir::Opcode::*;
use crate::ir::{Instruction, Loop, Value};
use crate::plan::polynomial::Polynomial;
use rustc_hash::FxHashSet;

/// `pairs` has each old address with the new one.
pub fn check_addresses(within: Option<&Loop>, pairs: &[(Instruction, Value)]) -> Verdict {
    let Some(&(first, _)) = pairs.first() else { return Verdict::Proved };
    let mut reader = Reader::new(first.function().module(), within);
    match pairs.iter().find(|(old, new)| reader.read(old.value()) != reader.read(*new)) {
        Some((old, _)) => Verdict::Unknown(format!("cannot show that `{old}` is kept")),
        None => Verdict::Proved,
    }
}

pub struct WholeTiles<'a> {
    pub within: &'a Loop,
    pub test: Value,
    pub room: Value,
    pub pace: i64,
    /// Each value of the loop with the constant that it is taken for.
    pub folds: &'a [(Value, Value)],
    /// Each pointer with the alignment that it is taken to have.
    pub alignments: &'a [(Value, u32)],
}

pub fn check_whole_tiles(version: &WholeTiles) -> Verdict {
    let tests = conjuncts(version.test).into_iter().filter_map(ascending).collect();
    let mut facts = Facts {
        reader: Reader::new(version.within.header.function().module(), Some(version.within)),
        tests,
        pace: version.pace,
        rooms: Vec::new(),
    };
    if !facts.read_room(version.room) {
        return Verdict::Unknown("cannot bound the rounds of the version for whole tiles".into());
    }
    let unproved_fold = version.folds.iter().find(|fold| facts.fold(fold.0, fold.1) != Some(true));
    if let Some((value, constant)) = unproved_fold {
        return Verdict::Unknown(format!(
            "cannot show that `{value}` is {constant} in whole tiles"
        ));
    }
    match version.alignments.iter().find(|own| facts.align(own.0, own.1) != Some(true)) {
        Some((pointer, bytes)) => Verdict::Unknown(format!("cannot align `{pointer}` to {bytes}")),
        None => Verdict::Proved,
    }
}

/// The room is at most `number - less`, where `number` has so many bits and is not negative.
struct Room {
    number: Polynomial,
    bits: u32,
    less: i64,
}

struct Facts<'a> {
    reader: Reader<'a>,
    /// What holds before the first round.
    tests: Vec<(Value, IntPredicate, Value)>,
    pace: i64,
    rooms: Vec<Room>,
}

const LARGEST: i64 = i32::MAX as i64;

fn bits_of(number: Value) -> Option<u32> {
    number.ty().scalar().int_bits().filter(|&bits| bits <= 64)
}

impl Facts<'_> {
    fn read_room(&mut self, room: Value) -> bool {
        if room
            .callee()
            .and_then(|callee| callee.intrinsic_stem())
            .is_some_and(|stem| stem == "smin")
        {
            return self.read_room(room.operand(0)) && self.read_room(room.operand(1));
        }
        let added = room.is(LLVMAdd).then(|| room.operand(1).as_signed()).flatten();
        let (short, less) = added.map_or((room, 0), |added| (room.operand(0), -added));
        let Some(number) = self.uncut(short).filter(|_| (0..LARGEST).contains(&less)) else {
            return false;
        };
        let (bits, number) = (bits_of(number).unwrap_or(64), self.reader.read(number));
        let is_positive = number.as_constant(bits).is_some_and(|own| own > 0)
            || self.least(&number, bits).is_some();
        self.rooms.push(Room { number, bits, less });
        // A constant room that is not positive comes with a test that fails.
        is_positive || short.is_constant()
    }

    /// A number that an `i32` is not above, unless that number is negative.
    fn uncut(&mut self, short: Value) -> Option<Value> {
        let whole = |cut: Value| cut.is(LLVMTrunc).then(|| cut.operand(0));
        if short.is(LLVMSelect) {
            let (number, LLVMIntULE, cap) = ascending(short.operand(0))? else { return None };
            let is_capped = whole(short.operand(1)) == Some(number)
                && [cap, short.operand(2)].map(Value::as_signed) == [Some(LARGEST); 2];
            return is_capped.then_some(number);
        }
        match whole(short) {
            Some(number) => {
                let polynomial = self.reader.read(number);
                self.fits(&polynomial).then_some(number)
            }
            None => Some(short),
        }
    }

    /// The tests `left order right` on numbers of so many bits.
    fn tests(&mut self, order: IntPredicate, bits: u32) -> Vec<(Polynomial, Polynomial)> {
        let own = self.tests.iter().filter(|test| test.1 == order && bits_of(test.0) == Some(bits));
        own.map(|test| (self.reader.read(test.0), self.reader.read(test.2))).collect()
    }

    /// Whether a 64-bit number is, before the first round, an `i32` that is not negative.
    fn fits(&mut self, number: &Polynomial) -> bool {
        let is_small = |own: Option<i64>| own.is_some_and(|own| (0..=LARGEST).contains(&own));
        let is_bounded = |(larger, cap): &(Polynomial, Polynomial)| {
            is_small(cap.as_constant(64)) && is_small(larger.minus(number).as_constant(64))
        };
        is_small(number.as_constant(64)) || self.tests(LLVMIntULE, 64).iter().any(is_bounded)
    }

    /// A constant, not negative, that `number` is at least before the first round.
    fn least(&mut self, number: &Polynomial, bits: u32) -> Option<i64> {
        let by_test = |(below, tested): (Polynomial, Polynomial)| {
            let row = tested.minus(number).as_constant(bits).filter(|&row| row >= 0)?;
            below.as_constant(bits)?.checked_add(1)?.checked_sub(row)
        };
        let bounds = self.tests(LLVMIntSLT, bits).into_iter().filter_map(by_test);
        bounds.chain(number.as_constant(bits)).max().filter(|&least| least >= 0)
    }

    /// Whether `number` is at least `least`, which is not negative, in every round.
    fn stays(&mut self, number: &Polynomial, bits: u32, least: i64) -> Option<bool> {
        let (start, step) = self.reader.start_and_step(number)?;
        let at_first = self.least(&start, bits)?;
        let covers = |room: &Room| match room.number.as_constant(room.bits) {
            Some(room_itself) => room_itself - room.less <= at_first - least + 1,
            None => {
                let row = room.number.minus(&start).as_constant(bits).filter(|&row| row >= 0);
                room.bits == bits && row.is_some_and(|row| room.less + 1 - row >= least)
            }
        };
        let step = step.as_constant(bits)?;
        Some(
            at_first >= least && (step == 0 || step == -self.pace && self.rooms.iter().any(covers)),
        )
    }

    /// The same for a value, which may be capped, and cut to an `i32`.
    fn is_at_least(&mut self, value: Value, least: i64) -> Option<bool> {
        let whole =
            if value.is(LLVMTrunc) && value.ty().is_int(32) { value.operand(0) } else { value };
        if let Some((number, cap)) = minimum(whole).filter(|&(_, cap)| cap <= LARGEST) {
            let polynomial = self.reader.read(number);
            return Some(cap >= least && self.stays(&polynomial, bits_of(number)?, least)?);
        }
        let polynomial = self.reader.read(whole);
        let start = self.reader.start_and_step(&polynomial)?.0;
        let is_kept = whole == value || whole.ty().is_int(64) && self.fits(&start);
        Some(is_kept && self.stays(&polynomial, bits_of(whole)?, least)?)
    }

    fn fold(&mut self, value: Value, constant: Value) -> Option<bool> {
        if let Some((number, cap)) = minimum(value) {
            let polynomial = self.reader.read(number);
            let is_cap = constant.as_signed() == Some(cap) && cap >= 0;
            return Some(is_cap && self.stays(&polynomial, bits_of(number)?, cap)?);
        }
        let holds = constant.is_all_true();
        let Some((left, order, right)) = ascending(value) else {
            return Some(holds && self.is_full(value)?);
        };
        match (order, holds) {
            (LLVMIntNE, true) | (LLVMIntEQ, false) => {
                let mut below = |low, high| self.orders(low, LLVMIntULT, high) == Some(true);
                Some(below(left, right) || below(right, left))
            }
            (LLVMIntNE | LLVMIntEQ, _) => None,
            (_, true) => self.orders(left, order, right),
            _ if !constant.is_zero() => None,
            (LLVMIntSLT, _) => self.orders(right, LLVMIntSLE, left),
            (LLVMIntSLE, _) => self.orders(right, LLVMIntSLT, left),
            (LLVMIntULT, _) => self.orders(right, LLVMIntULE, left),
            _ => self.orders(right, LLVMIntULT, left),
        }
    }

    /// Whether every lane is on in a mask that is put together from comparisons.
    fn is_full(&mut self, mask: Value) -> Option<bool> {
        let (mut pending, mut seen) = (vec![mask], FxHashSet::default());
        while let Some(part) = pending.pop() {
            if part.is_all_true() || !seen.insert(part) {
                continue;
            }
            match part.opcode()? {
                LLVMICmp if self.fold(part, part.ty().constant(1))? => {}
                LLVMAnd | LLVMSelect => pending.extend(part.operands().take(2)),
                LLVMExtractElement => pending.push(part.operand(0)),
                LLVMShuffleVector => pending.push(part.splat_source()?),
                LLVMInsertElement => pending.extend(part.inserted_lanes()?),
                _ => return Some(false),
            }
        }
        Some(true)
    }

    /// Whether `low order high` holds in every lane and round.
    fn orders(&mut self, low: Value, order: IntPredicate, high: Value) -> Option<bool> {
        let gap = i64::from(matches!(order, LLVMIntSLT | LLVMIntULT));
        let scalar = |value: Value| {
            if value.ty().lanes().is_some() { value.splat_source() } else { Some(value) }
        };
        let numbers = |value: Value| match value.elements() {
            Some(lanes) => lanes.into_iter().map(Value::as_signed).collect::<Option<Vec<i64>>>(),
            None => value.as_signed().map(|number| vec![number]),
        };
        let (high, bits) = (scalar(high)?, bits_of(high)?);
        if let Some(lanes) = numbers(low) {
            let most = lanes.iter().max()?.checked_add(gap)?;
            return Some(lanes.iter().all(|&lane| lane >= 0) && self.is_at_least(high, most)?);
        }
        let (base, lanes) = match low.ty().lanes() {
            Some(_) if low.is(LLVMAdd) => (scalar(low.operand(0))?, numbers(low.operand(1))?),
            _ => (scalar(low)?, vec![0]),
        };
        let (base, high) = (self.reader.read(base), self.reader.read(high));
        let (first, rise) = self.reader.start_and_step(&base)?;
        let (end, fall) = self.reader.start_and_step(&high)?;
        let is_signed = matches!(order, LLVMIntSLT | LLVMIntSLE);
        let mut starts = self.tests(if is_signed { LLVMIntSLT } else { LLVMIntULT }, bits);
        // Zero lies below an end whose distance from it is positive.
        starts.push((Polynomial::constant(0), end.clone()));
        let mut starts_below = |(start, own_end): &(Polynomial, Polynomial)| {
            own_end.equals(&end, bits)
                && first.minus(start).as_constant(bits).is_some_and(|row| row >= 0)
                && self.least(&end.minus(start), bits).is_some()
        };
        let moves_one_side = [&rise, &fall].iter().any(|step| step.as_constant(bits) == Some(0));
        let is_ordered = starts.iter().any(&mut starts_below);
        let most = lanes.iter().max()?.checked_add(gap)?;
        let has_room = self.stays(&high.minus(&base), bits, most)?;
        Some(lanes.iter().all(|&lane| lane >= 0) && moves_one_side && is_ordered && has_room)
    }

    /// By a test that the low bits of an `or` of numbers are zero.
    fn align(&mut self, pointer: Value, bytes: u32) -> Option<bool> {
        let (mut pending, mut multiples) = (Vec::new(), vec![Polynomial::constant(0)]);
        for &(rest, order, zero) in &self.tests {
            let tests_low_bits = order == LLVMIntEQ
                && zero.is_zero()
                && rest.operator() == Some(LLVMAnd)
                && rest.operand(1).as_unsigned() == Some(u64::from(bytes) - 1);
            pending.extend(tests_low_bits.then(|| rest.operand(0)));
        }
        while let Some(number) = pending.pop() {
            match number.operator() {
                Some(LLVMOr | LLVMFreeze) => pending.extend(number.operands()),
                _ => multiples.push(self.reader.read(number)),
            }
        }
        let address = self.reader.read(pointer);
        let (start, step) = self.reader.start_and_step(&address)?;
        let is_multiple =
            |own: &Polynomial| multiples.iter().any(|known| known.equals(own, bytes.ilog2()));
        Some(is_multiple(&start) && is_multiple(&step))
    }
}
