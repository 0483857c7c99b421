//! Reads integers and addresses as polynomials in the values that no sum or product gives.

use super::counters::{Counter, recurrence};
use super::fixed::is_shared_by_group;
use crate::ir::Opcode::*;
use crate::ir::{Block, GepStep, Loop, Module, Phi, Signedness, Value};
use crate::passes::genx::tiles::lanes::{Lane, Tracer};
use crate::plan::polynomial::Polynomial;
use rustc_hash::FxHashMap;
use std::collections::BTreeMap;

const DEEPEST: u32 = 128;
const MOST_DEMANDS: usize = 32;

/// The polynomial must fit an `i32`, and if it is read as unsigned must not be negative.
pub type Demand = (Polynomial, Signedness);

/// A symbol stands for its value with a sign.
#[derive(Clone)]
pub struct Number {
    /// It equals the value in all the bits of that, if the demands are met.
    pub sum: Polynomial,
    pub demands: Vec<Demand>,
    /// Whether it equals the value in all 64 bits.
    is_exact: bool,
}

pub struct Numbers<'a> {
    pub tracer: Tracer,
    pub symbols: Vec<Lane>,
    headers: FxHashMap<Block, &'a Loop>,
    known: FxHashMap<Lane, Number>,
    /// A number that would have more stays a symbol.
    most_demands: usize,
}

/// Of the demands that differ in their constant, the least and the greatest stand for all.
pub fn outermost<'a>(demands: impl IntoIterator<Item = &'a Demand>) -> Vec<Demand> {
    let mut ends: BTreeMap<Demand, [i64; 2]> = BTreeMap::new();
    for (number, signedness) in demands {
        let (terms, constant) = number.split_constant();
        let [least, most] = ends.entry((terms, *signedness)).or_insert([constant; 2]);
        (*least, *most) = (constant.min(*least), constant.max(*most));
    }
    let both = |((terms, signedness), ends): (Demand, [i64; 2])| {
        ends.map(|constant| (terms.offset(constant), signedness))
    };
    ends.into_iter().flat_map(both).collect()
}

impl Number {
    pub fn constant(number: i64) -> Number {
        Number { sum: Polynomial::constant(number), demands: Vec::new(), is_exact: true }
    }

    /// The same, as a comparison or an extension reads it.
    pub fn read_as(mut self, signedness: Signedness) -> Number {
        if !self.is_exact || signedness == Signedness::Unsigned {
            self.demands.push((self.sum.clone(), signedness));
        }
        Number { is_exact: true, ..self }
    }

    pub fn with(
        mut self,
        other: &Number,
        by: fn(&Polynomial, &Polynomial) -> Polynomial,
    ) -> Number {
        for demand in &other.demands {
            if !self.demands.contains(demand) {
                self.demands.push(demand.clone());
            }
        }
        let is_exact = self.is_exact && other.is_exact;
        Number { sum: by(&self.sum, &other.sum), demands: self.demands, is_exact }
    }
}

impl<'a> Numbers<'a> {
    pub fn new(module: Module, loops: &'a [Loop]) -> Numbers<'a> {
        let headers = loops.iter().map(|within| (within.header, within)).collect();
        let (symbols, known) = Default::default();
        Numbers { tracer: Tracer::new(module), symbols, headers, known, most_demands: MOST_DEMANDS }
    }

    /// Its polynomials hold without any test.
    pub fn exact(module: Module) -> Numbers<'a> {
        Numbers { most_demands: 0, ..Numbers::new(module, &[]) }
    }

    pub fn scalar(&mut self, value: Value) -> Number {
        self.operand(value, 0, DEEPEST)
    }

    /// For an element that `Tracer::element` has given.
    pub fn read(&mut self, lane: Lane) -> Number {
        self.read_within(lane, DEEPEST)
    }

    /// The counter of a loop, if a symbol is that.
    pub fn counter(&mut self, symbol: usize) -> Option<Counter<'a>> {
        let phi = self.symbols[symbol].source.as_phi()?;
        let within = *self.headers.get(&phi.block())?;
        Counter::of(self, within).filter(|counter| counter.phi == phi)
    }

    pub fn is_the_same_in(&self, within: &Loop, number: &Number) -> bool {
        let mut sources = number.sum.symbols().map(|symbol| self.symbols[symbol].source);
        sources.all(|source| !within.defines(source) || is_shared_by_group(source))
    }

    pub fn is_pointer(&self, symbol: usize) -> bool {
        self.symbols[symbol].source.ty().is_pointer()
    }

    fn operand(&mut self, value: Value, index: u32, depth: u32) -> Number {
        let lane = self.tracer.element(value, index);
        self.read_within(lane, depth)
    }

    fn read_within(&mut self, lane: Lane, depth: u32) -> Number {
        if let Some(number) = lane.source.as_signed() {
            return Number::constant(number);
        }
        if let Some(known) = self.known.get(&lane) {
            return known.clone();
        }
        // A phi is a symbol while its own step is read.
        let symbol = Number { sum: Polynomial::symbol(self.symbols.len()), ..Number::constant(0) };
        self.symbols.push(lane);
        self.known.insert(lane, symbol.clone());
        let most = self.most_demands;
        let is_small = |own: &Number| own.sum.is_small() && own.demands.len() <= most;
        let expanded = depth.checked_sub(1).and_then(|depth| self.expand(lane, depth));
        let number = expanded.filter(is_small).unwrap_or(symbol);
        self.known.insert(lane, number.clone());
        number
    }

    fn is_wide(&self, value: Value) -> bool {
        let bits = self.tracer.module.scalar_bits(value.ty());
        if value.ty().address_space().is_some() {
            bits == Some(64)
        } else {
            matches!(bits, Some(32 | 64))
        }
    }

    fn expand(&mut self, Lane { source: value, index }: Lane, depth: u32) -> Option<Number> {
        let opcode = value.opcode()?;
        if !self.is_wide(value) || !self.is_wide(value.operands().next()?) {
            return None;
        }
        let module = self.tracer.module;
        let is_carried = value.as_phi().is_some_and(|phi| self.headers.contains_key(&phi.block()));
        let mut operand = |position| self.operand(value.operand(position), index, depth);
        let mut number = match opcode {
            LLVMAdd => operand(0).with(&operand(1), Polynomial::plus),
            LLVMSub => operand(0).with(&operand(1), Polynomial::minus),
            LLVMMul => operand(0).with(&operand(1), Polynomial::times),
            LLVMShl => {
                let amount = operand(1).sum.as_constant(64).filter(|own| (0..31).contains(own))?;
                operand(0).with(&Number::constant(1 << amount), Polynomial::times)
            }
            LLVMOr => {
                let bits = operand(1).sum.as_constant(64).filter(|&bits| bits >= 0)?;
                let is_sum = bits as u64 & !value.operand(0).known_bits(module).zeros == 0;
                return is_sum.then(|| operand(0).with(&Number::constant(bits), Polynomial::plus));
            }
            LLVMTrunc => operand(0),
            LLVMSExt => return Some(operand(0).read_as(Signedness::Signed)),
            LLVMZExt => return Some(operand(0).read_as(Signedness::Unsigned)),
            LLVMBitCast | LLVMAddrSpaceCast if value.ty().is_pointer() => operand(0),
            LLVMGetElementPtr if value.ty().is_pointer() => self.address(value, depth)?,
            LLVMPHI if is_carried => self.follower(value.as_phi()?)?,
            // Each way to a block may compute the same number for itself.
            LLVMPHI => {
                let mut ways = (0..value.operand_count()).map(operand);
                let first = ways.next()?;
                let all = ways.try_fold(first, |all, way| {
                    (all.sum == way.sum).then(|| all.with(&way, |own, _| own.clone()))
                })?;
                // Only what all ways use comes before the block.
                let is_shared = |symbol: usize| all.sum.symbols().any(|own| own == symbol);
                let has_more = all.demands.iter().any(|own| !own.0.symbols().all(is_shared));
                return (!has_more).then_some(all);
            }
            _ => return None,
        };
        number.is_exact &= value.never_wraps(Signedness::Signed);
        Some(number)
    }

    fn address(&mut self, gep: Value, depth: u32) -> Option<Number> {
        Some(
            self.operand(gep.operand(0), 0, depth)
                .with(&self.offset(gep, depth)?, Polynomial::plus),
        )
    }

    /// The bytes that a getelementptr adds.
    pub fn added_by(&mut self, gep: Value) -> Option<Number> {
        self.offset(gep, DEEPEST)
    }

    fn offset(&mut self, gep: Value, depth: u32) -> Option<Number> {
        let mut sum = Number::constant(0);
        for step in gep.gep_steps(self.tracer.module)? {
            let bytes = match step {
                GepStep::Field(bytes) => Number::constant(bytes as i64),
                GepStep::Index { index, stride } => {
                    let mut count = self.operand(index, 0, depth);
                    if index.ty().int_bits().filter(|&bits| bits <= 64)? < 64 {
                        count = count.read_as(Signedness::Signed);
                    }
                    count.with(&Number::constant(stride as i64), Polynomial::times)
                }
            };
            sum = sum.with(&bytes, Polynomial::plus);
        }
        Some(sum)
    }

    /// A phi that keeps pace with the counter of its loop, such as a pointer that walks along a row.
    fn follower(&mut self, phi: Phi) -> Option<Number> {
        let within = *self.headers.get(&phi.block())?;
        let counter = Counter::of(self, within).filter(|counter| counter.phi != phi)?;
        let (start, step) = recurrence(self, within, phi)?;
        let ratio = step.sum.quotient(&counter.step.sum);
        if ratio.times(&counter.step.sum) != step.sum {
            return None;
        }
        // The counter has not wrapped if its range can be told.
        let reached = self.scalar(counter.phi.value()).read_as(Signedness::Unsigned);
        let walked = reached.with(&counter.start.read_as(Signedness::Signed), Polynomial::minus);
        Some(start.with(
            &walked.with(&Number { sum: ratio, ..step }, Polynomial::times),
            Polynomial::plus,
        ))
    }
}
