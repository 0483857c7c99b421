//! Tells before the loops between which values a number stays in a tile, and which low bits it has.
//!
//! Each symbol is tested to lie in `0..LIMIT`. A polynomial is then least where its positive terms are
//! least and its negative ones are greatest, and that is computed in a width in which it cannot wrap.

use super::counters::{Counter, Exit};
use super::fixed::{Fixed, LOCAL_ID, Test, genx_name, resized};
use super::numbers::{Demand, Number, Numbers};
use crate::ir::Opcode::*;
use crate::ir::{Block, Effects, Instruction, Signedness, Value};
use crate::passes::genx::tiles::lanes::Lane;
use crate::plan::polynomial::Polynomial;
use rustc_hash::FxHashMap;

/// The most rows of a surface, and the most bytes of its pitch.
pub const LIMIT: i64 = 1 << 24;
/// A counter may pass its end by a step, for which this leaves room in an `i32`.
const FITTING: i64 = 1 << 30;
const DEEPEST: u32 = 16;

/// Both ends belong to it.
#[derive(Clone, Copy)]
pub struct Interval {
    pub least: Value,
    pub most: Value,
}

pub struct Ranges<'a> {
    pub numbers: Numbers<'a>,
    pub fixed: Fixed<'a>,
    /// The block of the present tile, and what must hold for it.
    block: Block,
    pub tests: Vec<Test>,
    /// The first rule that a constant breaks.
    pub broken: Option<&'static str>,
    intervals: FxHashMap<usize, Option<Interval>>,
}

const SIZE_RULE: &str = "a size or an index is negative, or above 2^24";

impl<'a> Ranges<'a> {
    pub fn new(numbers: Numbers<'a>, fixed: Fixed<'a>) -> Ranges<'a> {
        let (block, (tests, intervals)) = (fixed.start.block(), Default::default());
        Ranges { numbers, fixed, block, tests, broken: None, intervals }
    }

    pub fn start_tile(&mut self, block: Block) {
        (self.block, self.broken) = (block, None);
        self.tests.clear();
        self.intervals.clear();
    }

    pub fn demand_zeros(&mut self, value: Value, zeros: i64, rule: &'static str) {
        match value.as_signed() {
            Some(constant) if constant & zeros != 0 => self.broken = self.broken.or(Some(rule)),
            Some(_) => {}
            None => self.tests.push(Test { value, zeros }),
        }
    }

    /// Demands `low <= high` of numbers that are far from wrapping.
    pub fn demand_order(&mut self, low: Value, high: Value, rule: &'static str) {
        let room = self.fixed.binary(LLVMSub, high, low);
        self.demand_zeros(room, -FITTING, rule);
    }

    /// Gives it as an `i32`.
    pub fn demand_below_limit(&mut self, value: Value) -> Value {
        self.demand_zeros(value, -LIMIT, SIZE_RULE);
        self.fixed.resized(value, 0, 32)
    }

    pub fn is_fixed(&mut self, symbol: usize) -> bool {
        self.fixed.twin(self.numbers.symbols[symbol].source).is_some()
    }

    pub fn pointer_part(&self, of: &Polynomial) -> Polynomial {
        of.part(|symbols, _| symbols.iter().any(|&own| self.numbers.is_pointer(own)))
    }

    /// Whether a polynomial can be computed before an instruction of the block that uses it.
    pub fn is_at_hand(&mut self, of: &Polynomial, at: Instruction) -> bool {
        let varying = of.symbols().filter(|&own| !self.is_fixed(own)).collect::<Vec<usize>>();
        let position = |own: usize| self.fixed.positions.of(self.numbers.symbols[own].source);
        varying.into_iter().all(|own| position(own) < self.fixed.positions.of(at))
    }

    /// Where the last of its symbols is computed.
    pub fn last_position(&self, of: &Polynomial) -> Option<usize> {
        of.symbols().map(|own| self.fixed.positions.of(self.numbers.symbols[own].source)).max()
    }

    pub fn fixed_part(&mut self, of: &Polynomial) -> Polynomial {
        of.part(|symbols, _| symbols.iter().all(|&symbol| self.is_fixed(symbol)))
    }

    /// The low bits of a polynomial, before the test. `None` if it changes after that.
    pub fn value(&mut self, of: &Polynomial, bits: u32) -> Option<Value> {
        self.evaluate(of, bits, |ranges, symbol, _| {
            let Lane { source, index } = ranges.numbers.symbols[symbol];
            let twin = ranges.fixed.twin(source)?;
            Some(ranges.fixed.resized(twin, index, bits))
        })
    }

    /// Adds a polynomial to a value, before an instruction that its varying symbols dominate.
    pub fn added_at(
        &mut self,
        at: Instruction,
        mut sum: Value,
        added: &Polynomial,
        bits: u32,
    ) -> Value {
        let builder = self.fixed.builder;
        for (symbols, coefficient) in added.terms() {
            let (fixed, varying): (Vec<usize>, Vec<usize>) =
                symbols.iter().partition(|&&own| self.is_fixed(own));
            builder.before(self.fixed.start);
            let scale = self.value(&Polynomial::from_terms([(fixed, coefficient)]), bits);
            builder.before(at);
            let lanes = varying.into_iter().map(|symbol| self.numbers.symbols[symbol]);
            let factors = lanes.map(|Lane { source, index }| resized(builder, source, index, bits));
            let factors = factors.chain(scale.filter(|scale| scale.as_signed() != Some(1)));
            let term = factors.reduce(|all, one| builder.binary(LLVMMul, all, one));
            sum = builder.add(sum, term.expect("a varying symbol"));
        }
        builder.before(self.fixed.start);
        sum
    }

    /// As two `i32` that are demanded to lie in `0..LIMIT`.
    pub fn small_interval(&mut self, of: &Polynomial) -> Option<Interval> {
        self.small_interval_within(of, DEEPEST)
    }

    pub fn meet(&mut self, demands: &[Demand]) -> Option<()> {
        self.meet_within(demands, DEEPEST)
    }

    /// Demands that a polynomial is always a multiple of a power of two.
    pub fn demand_multiple(&mut self, of: &Polynomial, unit: i64, rule: &'static str) {
        let mut factors: Vec<(Vec<usize>, Polynomial)> = Vec::new();
        for (symbols, coefficient) in self.in_rounds(of, DEEPEST).terms() {
            let (fixed, varying): (Vec<usize>, Vec<usize>) =
                symbols.iter().partition(|&&own| self.is_fixed(own));
            let term = Polynomial::from_terms([(fixed, coefficient % unit)]);
            match factors.iter_mut().find(|(own, _)| *own == varying) {
                Some((_, factor)) => *factor = factor.plus(&term),
                None => factors.push((varying, term)),
            }
        }
        for (_, factor) in factors {
            let value = self.value(&factor, 32).expect("only fixed symbols");
            self.demand_zeros(value, unit - 1, rule);
        }
    }

    /// The same number, if the symbol of each counter stands for the number of its round.
    fn in_rounds(&mut self, of: &Polynomial, depth: u32) -> Polynomial {
        let mut sum = Polynomial::default();
        for (symbols, coefficient) in of.terms() {
            let mut term = Polynomial::constant(coefficient);
            for &symbol in symbols {
                let mut factor = Polynomial::symbol(symbol);
                if depth > 0
                    && !self.is_fixed(symbol)
                    && let Some(Counter { start, step, .. }) = self.numbers.counter(symbol)
                {
                    let [start, step] =
                        [start, step].map(|own| self.in_rounds(&own.sum, depth - 1));
                    factor = start.plus(&step.times(&factor));
                }
                term = term.times(&factor);
                if !term.is_small() {
                    return of.clone();
                }
            }
            sum = sum.plus(&term);
        }
        sum
    }

    /// `factor` gets a symbol, and whether its term is added.
    fn evaluate(
        &mut self,
        of: &Polynomial,
        bits: u32,
        mut factor: impl FnMut(&mut Self, usize, bool) -> Option<Value>,
    ) -> Option<Value> {
        let (terms, constant) = of.split_constant();
        let mut sum = self.fixed.builder.int(bits, 0);
        for is_added in [true, false] {
            for (symbols, coefficient) in terms.terms().filter(|term| (term.1 > 0) == is_added) {
                let mut term = self.fixed.builder.int(bits, 1);
                for &symbol in symbols {
                    let own = factor(self, symbol, is_added)?;
                    term = self.fixed.binary(LLVMMul, term, own);
                }
                term = self.fixed.by_constant(LLVMMul, term, coefficient.wrapping_abs());
                sum = self.fixed.binary(if is_added { LLVMAdd } else { LLVMSub }, sum, term);
            }
        }
        Some(self.fixed.by_constant(LLVMAdd, sum, constant))
    }

    fn interval(&mut self, of: &Polynomial, depth: u32) -> Option<Interval> {
        let bits = match largest(of) {
            ..0x8000_0000 => 32,
            0x8000_0000..0x4000_0000_0000_0000 => 64,
            _ => return None,
        };
        let [least, most] = [false, true].map(|wants_most| {
            self.evaluate(of, bits, |ranges, symbol, is_added| {
                let own = ranges.of_symbol(symbol, depth)?;
                let end = if is_added == wants_most { own.most } else { own.least };
                Some(ranges.fixed.resized(end, 0, bits))
            })
        });
        Some(Interval { least: least?, most: most? })
    }

    fn small_interval_within(&mut self, of: &Polynomial, depth: u32) -> Option<Interval> {
        let Interval { least, most } = self.interval(of, depth)?;
        Some(Interval {
            least: self.demand_below_limit(least),
            most: self.demand_below_limit(most),
        })
    }

    fn meet_within(&mut self, demands: &[Demand], depth: u32) -> Option<()> {
        for (number, signedness) in demands {
            // MLIR caps a size by the largest `i32`.
            if let Some(constant) = number.as_constant(64) {
                let least = if *signedness == Signedness::Signed { i32::MIN } else { 0 };
                i32::try_from(constant).ok().filter(|&constant| constant >= least)?;
                continue;
            }
            let Interval { least, most } = self.interval(number, depth)?;
            if *signedness == Signedness::Unsigned && number.terms().any(|term| term.1 < 0) {
                self.demand_zeros(least, -FITTING, SIZE_RULE);
            }
            for end in [least, most].into_iter().filter(|_| largest(number) >= FITTING as u128) {
                let raised = self.fixed.by_constant(LLVMAdd, end, FITTING);
                self.demand_zeros(raised, -2 * FITTING, SIZE_RULE);
            }
        }
        Some(())
    }

    fn of_number(&mut self, number: &Number, depth: u32) -> Option<Interval> {
        self.meet_within(&number.demands, depth)?;
        self.small_interval_within(&number.sum, depth)
    }

    fn of_symbol(&mut self, symbol: usize, depth: u32) -> Option<Interval> {
        if !self.intervals.contains_key(&symbol) {
            let interval = self.find(symbol, depth.checked_sub(1)?);
            self.intervals.insert(symbol, interval);
        }
        self.intervals[&symbol]
    }

    fn find(&mut self, symbol: usize, depth: u32) -> Option<Interval> {
        let (Lane { source, index }, builder) = (self.numbers.symbols[symbol], self.fixed.builder);
        let bits = source.ty().scalar().int_bits().filter(|&bits| bits <= 64)?;
        if let Some(twin) = self.fixed.twin(source) {
            let value = self.fixed.resized(twin, index, if bits > 32 { 64 } else { 32 });
            self.demand_below_limit(value);
            let value = self.fixed.resized(twin, index, 32);
            return Some(Interval { least: value, most: value });
        }
        if let Some(counter) = self.numbers.counter(symbol) {
            return self.of_counter(&counter, depth);
        }
        let (least, most) = source.bounds(builder.module(), Signedness::Signed);
        let most = if least >= 0 && most < LIMIT.into() {
            builder.int(32, most as i64)
        } else if genx_name(source).is_some_and(|name| name == LOCAL_ID) && bits == 32 {
            let sizes =
                builder.call_genx("local.size", Effects::None, &[source.ty()], source.ty(), &[]);
            let size = self.fixed.resized(sizes.value(), index, 32);
            self.fixed.by_constant(LLVMAdd, size, -1)
        } else {
            self.of_part(source, depth)?
        };
        Some(Interval { least: builder.int(32, 0), most })
    }

    /// A quotient or a remainder of numbers that are not negative is at most the dividend.
    fn of_part(&mut self, part: Value, depth: u32) -> Option<Value> {
        matches!(part.ty().int_bits()?, 32 | 64).then_some(())?;
        let count = match part.opcode()? {
            LLVMUDiv | LLVMLShr | LLVMAShr | LLVMAnd => 1,
            LLVMURem | LLVMSDiv | LLVMSRem => 2,
            _ => return None,
        };
        let mut ends = Vec::new();
        for operand in part.operands().take(count) {
            let number = self.numbers.scalar(operand);
            ends.push(self.of_number(&number, depth)?.most);
        }
        let is_remainder = part.is(LLVMURem) || part.is(LLVMSRem);
        Some(if is_remainder { self.fixed.by_constant(LLVMAdd, ends[1], -1) } else { ends[0] })
    }

    fn of_counter(&mut self, counter: &Counter, depth: u32) -> Option<Interval> {
        if !counter.is_bounded_in(self.block) {
            return None;
        }
        let [start, step, end] =
            [&counter.start, &counter.step, &counter.end].map(|own| self.of_number(own, depth));
        let (start, step, end) = (start?, step?.most, end?);
        let pace =
            step.as_signed().filter(|&pace| pace > 0 && counter.step.sum.as_constant(64).is_some());
        if counter.must_meet {
            const RULE: &str = "its loop may step over its end";
            let unit = pace.filter(|pace| pace.count_ones() == 1)?;
            self.demand_multiple(&counter.end.sum.minus(&counter.start.sum), unit, RULE);
            let first =
                self.fixed.by_constant(LLVMAdd, start.most, (counter.exit == Exit::Bottom).into());
            self.demand_order(first, end.least, RULE);
        }
        let below_end = self.fixed.by_constant(LLVMAdd, end.most, -1);
        let mut most =
            self.fixed.builder.call_llvm("llvm.smax", &[step.ty()], &[below_end, start.most]);
        if let (Some(one), Some(other)) = (below_end.as_signed(), start.most.as_signed()) {
            most = step.ty().constant(one.max(other));
        }
        // The last round of a loop without masks ends where its view does, so the bound must be tight.
        if let Some(pace) = pace.filter(|_| start.least == start.most) {
            let walked = self.fixed.binary(LLVMSub, most, start.least);
            let beyond = self.fixed.by_constant(LLVMURem, walked, pace);
            most = self.fixed.binary(LLVMSub, most, beyond);
        } else {
            let terms = counter.start.sum.terms().chain(counter.step.sum.terms());
            let bits = terms.fold(LIMIT, |all, (_, coefficient)| all | coefficient);
            most = self.fixed.by_constant(LLVMAnd, most, -(1 << bits.trailing_zeros()));
        }
        Some(Interval { least: start.least, most })
    }
}

/// A bound on the magnitude of a polynomial, and of each sum of its terms.
fn largest(of: &Polynomial) -> u128 {
    let term = |(symbols, coefficient): (&[usize], i64)| {
        let power = (LIMIT as u128).saturating_pow(symbols.len() as u32);
        power.saturating_mul(coefficient.unsigned_abs().into())
    };
    of.terms().map(term).fold(0, u128::saturating_add)
}
