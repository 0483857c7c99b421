//! Reads integers, addresses and masks as if no number wrapped.

use super::origins::Origins;
use crate::check::cases::ascending;
use crate::ir::IntPredicate::*;
use crate::ir::Opcode::*;
use crate::ir::{Effects, GepStep, Loop, Module, Opcode, Phi, Value};
use crate::plan::polynomial::Polynomial;
use rustc_hash::FxHashMap;
use std::collections::BTreeMap;

const DEEPEST: u32 = 256;
const MOST_PARTS: usize = 256;

/// The numbers that must be positive, each as its terms and its least constant.
pub type Conditions = BTreeMap<Polynomial, i64>;

/// What a symbol stands for. Equal operations on equal numbers are one symbol.
#[derive(PartialEq, Eq, Hash)]
enum Symbol {
    Lane(Value, u32),
    Operation {
        opcode: u32,
        detail: u32,
        operands: Vec<Polynomial>,
    },
    /// The number of the present round of the loop that has this first phi.
    Round(Phi),
}

/// A bit that must be on, or `low + gap <= high`.
enum Part {
    Bit((Value, u32), bool),
    Order { low: Polynomial, gap: i64, high: (Value, u32) },
}

pub struct Reader<'a> {
    module: Module,
    loops: &'a [Loop],
    origins: Origins,
    symbols: FxHashMap<Symbol, usize>,
    known: FxHashMap<(Value, u32), Polynomial>,
}

impl<'a> Reader<'a> {
    pub fn new(module: Module, loops: &'a [Loop]) -> Reader<'a> {
        let (symbols, known) = Default::default();
        Reader { module, loops, origins: Origins::new(module), symbols, known }
    }

    pub fn number(&mut self, value: Value, lane: u32) -> Polynomial {
        self.read(value, lane, DEEPEST)
    }

    /// The inner `None` is for a lane that is never on.
    pub fn conditions(&mut self, mask: Value, lane: u32) -> Result<Option<Conditions>, String> {
        let (mut pending, mut conditions) =
            (vec![Part::Bit((mask, lane), true)], Conditions::new());
        let doubt = || format!("cannot read lane {lane} of `{mask}`");
        for _ in 0..MOST_PARTS {
            let (low, gap, high) = match pending.pop() {
                None => return Ok(Some(conditions)),
                Some(Part::Order { low, gap, high }) => {
                    (low, gap, self.origins.of_element(high.0, high.1))
                }
                Some(Part::Bit((bit, lane), wanted)) => {
                    let (bit, lane) = self.origins.of_element(bit, lane);
                    match bit.as_unsigned() {
                        Some(constant) if (constant == 1) != wanted => return Ok(None),
                        Some(_) => {}
                        None => {
                            pending.extend(self.parts_of_bit(bit, lane, wanted).ok_or_else(doubt)?)
                        }
                    }
                    continue;
                }
            };
            if let Some(parts) = self.parts_of_order(&low, gap, high) {
                pending.extend(parts);
                continue;
            }
            let (terms, constant) =
                self.number(high.0, high.1).minus(&low).offset(1 - gap).split_constant();
            if terms != Polynomial::default() {
                conditions
                    .entry(terms)
                    .and_modify(|own| *own = constant.min(*own))
                    .or_insert(constant);
            } else if constant <= 0 {
                return Ok(None);
            }
        }
        Err(doubt())
    }

    fn parts_of_bit(&mut self, bit: Value, lane: u32, wanted: bool) -> Option<Vec<Part>> {
        let operand = |position, wanted| Part::Bit((bit.operand(position), lane), wanted);
        if wanted && (bit.is(LLVMAnd) || bit.is(LLVMSelect) && bit.operand(2).is_zero()) {
            return Some(vec![operand(0, true), operand(1, true)]);
        }
        if bit.is(LLVMXor) && bit.operand(1).is_all_true() {
            return Some(vec![operand(0, !wanted)]);
        }
        let (low, order, high) =
            ascending(bit).filter(|own| !matches!(own.1, LLVMIntEQ | LLVMIntNE))?;
        let gap = i64::from(matches!(order, LLVMIntSLT | LLVMIntULT));
        let (low, gap, high) = if wanted { (low, gap, high) } else { (high, 1 - gap, low) };
        Some(vec![Part::Order { low: self.number(low, lane), gap, high: (high, lane) }])
    }

    /// Looks into a size that is cast, capped or clamped.
    fn parts_of_order(
        &mut self,
        low: &Polynomial,
        gap: i64,
        (size, lane): (Value, u32),
    ) -> Option<Vec<Part>> {
        let below =
            |position| Part::Order { low: low.clone(), gap, high: (size.operand(position), lane) };
        let is_cast = matches!(size.opcode()?, LLVMTrunc | LLVMSExt | LLVMZExt);
        if is_cast && size.operand(0).ty().scalar().int_bits() >= Some(32) {
            return Some(vec![below(0)]);
        }
        let (is_least, first) =
            match size.callee().and_then(|callee| callee.intrinsic_stem()).as_deref() {
                Some("smin" | "umin") => (Some(true), 0),
                Some("smax" | "umax") => (Some(false), 0),
                _ if size.is(LLVMSelect) => {
                    let (test, lane_of_test) = self.origins.of_element(size.operand(0), lane);
                    let (lower, _, higher) =
                        ascending(test).filter(|own| !matches!(own.1, LLVMIntEQ | LLVMIntNE))?;
                    let [lower, higher] = [lower, higher].map(|own| self.number(own, lane_of_test));
                    let [on, off] =
                        [1, 2].map(|position| self.number(size.operand(position), lane));
                    let is_extreme =
                        [&lower, &higher] == [&on, &off] || [&lower, &higher] == [&off, &on];
                    (is_extreme.then_some(lower == on), 1)
                }
                _ => return None,
            };
        if is_least == Some(true) {
            return Some(vec![below(first), below(first + 1)]);
        }
        low.as_constant(64).filter(|low| low + gap > 0)?;
        let mut is_zero =
            |position| self.number(size.operand(position), lane) == Polynomial::default();
        match is_least {
            Some(_) if is_zero(first) => Some(vec![below(first + 1)]),
            Some(_) => is_zero(first + 1).then(|| vec![below(first)]),
            None => is_zero(2).then(|| vec![Part::Bit((size.operand(0), lane), true), below(1)]),
        }
    }

    fn symbol(&mut self, symbol: Symbol) -> Polynomial {
        let next = self.symbols.len();
        Polynomial::symbol(*self.symbols.entry(symbol).or_insert(next))
    }

    fn read(&mut self, value: Value, lane: u32, depth: u32) -> Polynomial {
        let (value, lane) = self.origins.of_element(value, lane);
        if let Some(number) = value.as_signed() {
            return Polynomial::constant(number);
        }
        if let Some(known) = self.known.get(&(value, lane)) {
            return known.clone();
        }
        let own = self.symbol(Symbol::Lane(value, lane));
        self.known.insert((value, lane), own.clone());
        let expanded = depth.checked_sub(1).and_then(|depth| self.expand(value, lane, depth));
        let number = expanded.filter(Polynomial::is_small).unwrap_or(own);
        self.known.insert((value, lane), number.clone());
        number
    }

    fn expand(&mut self, value: Value, lane: u32, depth: u32) -> Option<Polynomial> {
        let (opcode, module) = (value.opcode()?, self.module);
        let is_carried = value
            .as_phi()
            .is_some_and(|phi| self.loops.iter().any(|own| own.header == phi.block()));
        let is_wide = |own: Value| module.scalar_bits(own.ty()) >= Some(32);
        let mut operand = |position| self.read(value.operand(position), lane, depth);
        let amount = |own: Polynomial| own.as_constant(64).filter(|own| (0..63).contains(own));
        Some(match opcode {
            LLVMPHI if is_carried => return self.counter(value.as_phi()?, depth),
            LLVMPHI => {
                let mut ways = (0..value.operand_count()).map(operand);
                return ways.next().filter(|first| ways.all(|way| way == *first));
            }
            LLVMLoad | LLVMFreeze | LLVMAlloca | LLVMAtomicRMW => return None,
            _ if !is_wide(value) || !value.operands().next().is_some_and(is_wide) => {
                return self.operation(value, opcode, lane, depth);
            }
            LLVMAdd => operand(0).plus(&operand(1)),
            LLVMSub => operand(0).minus(&operand(1)),
            LLVMMul => operand(0).times(&operand(1)),
            LLVMShl if let Some(amount) = amount(operand(1)) => operand(0).scaled(1 << amount),
            LLVMOr
                if let Some(bits @ 0..) = operand(1).as_constant(64)
                    && bits as u64 & !value.operand(0).known_bits(module).zeros == 0 =>
            {
                operand(0).offset(bits)
            }
            LLVMTrunc | LLVMSExt | LLVMZExt | LLVMPtrToInt | LLVMAddrSpaceCast => operand(0),
            LLVMBitCast if value.ty().is_pointer() => operand(0),
            LLVMGetElementPtr => operand(0).plus(&self.added_by(value, depth)?),
            _ => return self.operation(value, opcode, lane, depth),
        })
    }

    /// The test before the loops has copies of such instructions.
    fn operation(
        &mut self,
        value: Value,
        opcode: Opcode,
        lane: u32,
        depth: u32,
    ) -> Option<Polynomial> {
        let at = value.as_instruction().filter(|at| at.memory_effects() == Effects::None)?;
        let is_by_lane = at
            .operands()
            .all(|own| own.ty().count() == 1 || own.ty().count() == value.ty().count());
        let operands = at.operands().map(|own| self.read(own, lane, depth)).collect();
        let bits = self.module.scalar_bits(value.ty())?;
        let detail = value.int_predicate().map_or(bits << 16 | lane, |own| own as u32);
        let is_plain = is_by_lane && at.aggregate_indices().is_none() && !value.is(LLVMFCmp);
        is_plain.then(|| self.symbol(Symbol::Operation { opcode: opcode as u32, detail, operands }))
    }

    fn added_by(&mut self, gep: Value, depth: u32) -> Option<Polynomial> {
        let mut sum = Polynomial::default();
        for step in gep.gep_steps(self.module)? {
            sum = match step {
                GepStep::Field(bytes) => sum.offset(bytes as i64),
                GepStep::Index { index, stride } => {
                    sum.plus(&self.read(index, 0, depth).scaled(stride as i64))
                }
            };
        }
        Some(sum)
    }

    fn counter(&mut self, phi: Phi, depth: u32) -> Option<Polynomial> {
        let within = self.loops.iter().find(|within| within.header == phi.block())?;
        let (next, own) = (within.next_value(phi), self.symbol(Symbol::Lane(phi.value(), 0)));
        let position =
            next.operands().position(|operand| operand == phi).filter(|_| phi.ty().count() == 1)?;
        let step = match next.opcode()? {
            LLVMAdd => self.read(next.operand(1 - position), 0, depth),
            LLVMGetElementPtr => self.added_by(next, depth)?,
            _ => return None,
        };
        let is_fixed =
            next.operands().all(|operand| operand == phi || is_fixed_in(within, operand, 8));
        let round = self.symbol(Symbol::Round(within.phis().next()?));
        let start = phi.incoming().find(|&(_, from)| from != within.latch)?.0;
        Some(if is_fixed { self.read(start, 0, depth).plus(&step.times(&round)) } else { own })
    }
}

fn is_fixed_in(within: &Loop, value: Value, depth: u32) -> bool {
    let is_arithmetic = matches!(
        value.opcode(),
        Some(LLVMAdd | LLVMSub | LLVMMul | LLVMShl | LLVMSExt | LLVMZExt | LLVMTrunc)
    );
    !within.defines(value)
        || is_arithmetic
            && depth > 0
            && value.operands().all(|own| is_fixed_in(within, own, depth - 1))
}
