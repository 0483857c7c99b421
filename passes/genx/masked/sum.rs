//! The address of every lane, as a sum:
//!
//!     root + constant + steps[lane] + scale * extend(term) + ...
//!
//! The root and each term are scalars, or vectors with a value for each lane. All arithmetic wraps
//! at the width of the address.

use crate::decode::portable::{Layout, Portable};
use crate::ir::Signedness::{self, Signed, Unsigned};
use crate::ir::{GepStep, Module, Opcode, Value};
use crate::target::intrinsics::Memory;
use smallvec::SmallVec;

/// The instructions that one address is followed through, which keeps the time linear.
const BUDGET: u32 = 32;

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Term {
    pub value: Value,
    pub signedness: Signedness,
    pub scale: i64,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Depth {
    /// Down to the leaves, so that related addresses differ only in their constants.
    Leaves,
    /// Only as far as building the sum costs no more than what it replaces.
    Cheap,
}

pub struct Sum {
    pub root: Value,
    pub constant: i64,
    /// Lane 0's is zero.
    pub steps: Vec<i64>,
    pub terms: SmallVec<[Term; 2]>,
    pub bits: u32,
    module: Module,
}

fn is_vector(value: Value) -> bool {
    value.ty().lanes().is_some()
}

pub fn integer(value: Value, signedness: Signedness) -> Option<i64> {
    if signedness == Signed {
        value.as_signed()
    } else {
        value.as_unsigned().map(|bits| bits as i64)
    }
}

fn gcd(a: u128, b: u128) -> u128 {
    if b == 0 { a } else { gcd(b, a % b) }
}

impl Sum {
    /// `None` where the lanes' offsets are no such sum: a run-time stride, or packed lanes under
    /// a mask that is not in `enabled`.
    pub fn of(
        module: Module,
        access: &Portable,
        memory: Memory,
        enabled: Option<&[bool]>,
        depth: Depth,
    ) -> Option<Sum> {
        let (lanes, bytes) = (0..i64::from(access.lanes), i64::from(access.element_bytes));
        let steps = match access.layout {
            Layout::Scattered => lanes.map(|_| 0).collect(),
            Layout::Consecutive => lanes.map(|lane| lane * bytes).collect(),
            Layout::Strided => {
                let stride = access.stride()?.as_signed()?;
                lanes.map(|lane| lane.wrapping_mul(stride)).collect()
            }
            Layout::Packed => {
                let place = |next: &mut i64, &on: &bool| {
                    Some(std::mem::replace(next, *next + i64::from(on) * bytes))
                };
                enabled?.iter().scan(0, place).collect()
            }
        };
        let bits = module.pointer_bits(access.space).min(memory.address_bits());
        let root = access.pointer();
        let sum = Sum { root, constant: 0, steps, terms: SmallVec::new(), bits, module };
        let mut walk = SumBuilder { sum, depth, budget: BUDGET };
        if module.index_width(access.space) >= bits {
            while walk.follow_root().is_some() {}
        }
        Some(walk.finish())
    }

    /// `value` as the signed number that it is at the address's width.
    pub fn wrap(&self, value: i64) -> i64 {
        value << (64 - self.bits) >> (64 - self.bits)
    }

    /// Whether the address wraps where a message to `memory` would carry on.
    pub fn wraps_in(&self, memory: Memory) -> bool {
        self.bits < memory.address_bits()
    }

    pub fn varying_terms(&self) -> impl Iterator<Item = &Term> {
        self.terms.iter().filter(|term| is_vector(term.value))
    }

    /// Whether the lanes differ by their steps alone.
    pub fn has_one_base(&self) -> bool {
        !is_vector(self.root) && self.varying_terms().next().is_none()
    }

    pub fn is_uniform(&self) -> bool {
        self.has_one_base() && self.steps.iter().all(|&step| step == 0)
    }

    /// An index of 16 or 32 bits whose lanes are equal exactly where the addresses are.
    pub fn lone_index(&self) -> Option<Term> {
        let mut terms = self.varying_terms();
        let (Some(term), None) = (terms.next(), terms.next()) else { return None };
        let bits = term.value.ty().scalar().int_bits().filter(|bits| matches!(bits, 16 | 32))?;
        let is_alone = !is_vector(self.root) && self.steps.iter().all(|&step| step == 0);
        let shift = term.scale.trailing_zeros();
        (is_alone && shift < 32 && bits + shift <= self.bits).then_some(*term)
    }

    /// How far each lane of `other` is past the same lane of this, if that is one constant.
    pub fn distance_to(&self, other: &Sum) -> Option<i64> {
        let is_parallel = self.root == other.root
            && self.terms.len() == other.terms.len()
            && self.terms.iter().all(|term| other.terms.contains(term))
            && self.steps == other.steps;
        is_parallel.then(|| self.wrap(other.constant.wrapping_sub(self.constant)))
    }

    /// Bounds on the steps plus the varying terms, as unbounded integers.
    pub fn offset_bounds(&self) -> Option<(i128, i128)> {
        let steps = self.steps.iter().map(|&step| i128::from(step));
        let start = (steps.clone().min()?, steps.max()?);
        self.varying_terms().try_fold(start, |(low, high), term| {
            term.value.ty().scalar().int_bits().filter(|bits| *bits <= self.bits)?;
            let (from, to) = term.value.bounds(self.module, term.signedness);
            let (from, to) = (from * i128::from(term.scale), to * i128::from(term.scale));
            Some((low.checked_add(from.min(to))?, high.checked_add(from.max(to))?))
        })
    }

    fn low_zeros(&self, value: Value) -> u32 {
        value.known_bits(self.module).zeros.trailing_ones().min(32)
    }

    /// A number that divides the distance between any two lanes; 0 if there is no distance.
    pub fn period(&self) -> u128 {
        let steps = self.steps.iter().map(|step| u128::from(step.unsigned_abs()));
        let of_term =
            |term: &Term| u128::from(term.scale.unsigned_abs()) << self.low_zeros(term.value);
        let root = is_vector(self.root).then(|| 1 << self.low_zeros(self.root));
        let period = steps.chain(self.varying_terms().map(of_term)).chain(root).fold(0, gcd);
        // Only a power of two survives when the sum wraps.
        let limit = 1 << (self.bits - 1);
        let stays_put =
            |(low, high): (i128, i128)| high.checked_sub(low).is_some_and(|span| span < limit);
        if self.offset_bounds().is_some_and(stays_put) {
            period
        } else {
            gcd(period, 1 << self.bits)
        }
    }

    /// The alignment that the address of `lane` is known to have.
    pub fn alignment(&self, lane: u32) -> u64 {
        let known = self.root.known_bits(self.module);
        let low = (known.zeros | known.ones).trailing_ones().min(32);
        let start = self.constant.wrapping_add(known.ones as i64);
        let fixed = start.wrapping_add(self.steps[lane as usize]).trailing_zeros();
        let terms =
            self.terms.iter().map(|term| term.scale.trailing_zeros() + self.low_zeros(term.value));
        1 << terms.fold(low.min(fixed), u32::min)
    }

    /// Whether no two of the `enabled` lanes, of `bytes` each, share a byte.
    pub fn has_distinct_lanes(&self, bytes: u32, enabled: Option<&[bool]>) -> bool {
        let is_on = |lane: &usize| enabled.is_none_or(|enabled| enabled[*lane]);
        let lanes = (0..self.steps.len()).filter(is_on);
        let mut starts: Vec<i128> = lanes.map(|lane| self.steps[lane].into()).collect();
        starts.sort_unstable();
        starts.extend(starts.first().map(|first| first + (1 << self.bits)));
        self.has_one_base() && starts.windows(2).all(|pair| pair[1] - pair[0] >= bytes.into())
    }
}

struct SumBuilder {
    sum: Sum,
    depth: Depth,
    budget: u32,
}

impl SumBuilder {
    fn spend(&mut self) -> Option<()> {
        self.budget = self.budget.checked_sub(1)?;
        Some(())
    }

    fn finish(self) -> Sum {
        let mut sum = self.sum;
        let first = sum.steps[0];
        sum.constant = sum.wrap(sum.constant.wrapping_add(first));
        sum.steps = sum.steps.iter().map(|step| sum.wrap(step.wrapping_sub(first))).collect();
        sum.terms.retain(|term| term.scale != 0);
        sum
    }

    /// Moves the root back by one instruction.
    fn follow_root(&mut self) -> Option<()> {
        let root = self.sum.root;
        self.spend()?;
        self.sum.root = match root.operator() {
            Some(Opcode::LLVMBitCast) if root.operand(0).ty().lanes() == root.ty().lanes() => {
                root.operand(0)
            }
            Some(Opcode::LLVMGetElementPtr) => {
                let is_constant = root.operands().skip(1).all(Value::is_constant);
                if self.depth == Depth::Cheap && !is_vector(root) && !is_constant {
                    return None;
                }
                for step in root.gep_steps(self.sum.module)? {
                    match step {
                        GepStep::Field(offset) => {
                            self.sum.constant = self.sum.constant.wrapping_add(offset as i64)
                        }
                        GepStep::Index { index, stride } => self.add(Term {
                            value: index,
                            signedness: Signed,
                            scale: stride as i64,
                        }),
                    }
                }
                root.operand(0)
            }
            _ => root.splat_source()?,
        };
        Some(())
    }

    fn add(&mut self, term: Term) {
        if self.add_constant(term).or_else(|| self.take_apart(term)).is_some() {
            return;
        }
        // One spelling for each term: the sign matters only if it can be set, and is extended.
        let is_extended = term.value.ty().scalar().int_bits() < Some(self.sum.bits);
        let is_signed = !is_extended
            || (term.signedness == Signed && term.value.bounds(self.sum.module, Signed).0 < 0);
        let signedness = if is_signed { Signed } else { Unsigned };
        let term = Term { signedness, scale: self.sum.wrap(term.scale), ..term };
        let same = |own: &Term| own.value == term.value && own.signedness == term.signedness;
        match self.sum.terms.iter().position(same) {
            Some(at) => {
                self.sum.terms[at].scale =
                    self.sum.wrap(self.sum.terms[at].scale.wrapping_add(term.scale))
            }
            None => self.sum.terms.push(term),
        }
    }

    fn add_constant(&mut self, Term { value, signedness, scale }: Term) -> Option<()> {
        let scaled = |lane: Value| Some(integer(lane, signedness)?.wrapping_mul(scale));
        if !is_vector(value) {
            self.sum.constant = self.sum.constant.wrapping_add(scaled(value)?);
            return Some(());
        }
        let lanes: Vec<i64> = value.elements()?.into_iter().map(scaled).collect::<Option<_>>()?;
        for (step, lane) in self.sum.steps.iter_mut().zip(lanes) {
            *step = step.wrapping_add(lane);
        }
        Some(())
    }

    /// Adds the operands of the term's instruction in its place, if that gives the same number.
    fn take_apart(&mut self, term: Term) -> Option<()> {
        use Opcode::*;
        let Term { value, signedness, scale } = term;
        let bits = value.ty().scalar().int_bits().filter(|bits| *bits <= 64)?;
        let is_extended = bits < self.sum.bits;
        if self.depth == Depth::Cheap && !is_vector(value) {
            return None;
        }
        self.spend()?;
        let operand = |at: usize, scale: i64| Term { value: value.operand(at), signedness, scale };
        let factor =
            || integer(value.operand(1).splat_source().unwrap_or(value.operand(1)), signedness);
        let is_cheap = |at: usize| {
            value.operand(at).is_constant() || value.operand(at).splat_source().is_some()
        };
        let (first, second) = match value.opcode()? {
            LLVMShuffleVector => (Term { value: value.splat_source()?, ..term }, None),
            LLVMZExt => (Term { signedness: Unsigned, ..operand(0, scale) }, None),
            LLVMSExt if signedness == Signed || !is_extended => {
                (Term { signedness: Signed, ..operand(0, scale) }, None)
            }
            LLVMOr if self.is_disjoint(value) => (operand(0, scale), Some(operand(1, scale))),
            LLVMAdd | LLVMSub if self.depth == Depth::Cheap && !is_cheap(0) && !is_cheap(1) => {
                return None;
            }
            LLVMMul | LLVMShl if self.depth == Depth::Cheap && is_extended => return None,
            LLVMAdd | LLVMSub | LLVMMul | LLVMShl
                if is_extended && !self.is_exact(value, bits, signedness) =>
            {
                return None;
            }
            LLVMAdd => (operand(0, scale), Some(operand(1, scale))),
            LLVMSub => (operand(0, scale), Some(operand(1, scale.wrapping_neg()))),
            LLVMMul => (operand(0, scale.wrapping_mul(factor()?)), None),
            LLVMShl => {
                (operand(0, scale << factor().filter(|by| (0..bits.into()).contains(by))?), None)
            }
            _ => return None,
        };
        [first].into_iter().chain(second).for_each(|term| self.add(term));
        Some(())
    }

    /// Whether an `or` sets only constant bits that are known to be clear, and so adds.
    fn is_disjoint(&self, or: Value) -> bool {
        let constant = || or.operand(1).known_bits(self.sum.module).zeros;
        let all = u64::MAX >> (64 - or.ty().scalar().int_bits().expect("an integer"));
        or.operand(1).is_constant()
            && constant() | or.operand(0).known_bits(self.sum.module).zeros == all
    }

    /// Whether an add, sub, mul or shl never overflows, so that it commutes with an extension.
    fn is_exact(&self, operation: Value, bits: u32, signedness: Signedness) -> bool {
        if operation.never_wraps(signedness) {
            return true;
        }
        let [left, right] =
            [0, 1].map(|at| operation.operand(at).bounds(self.sum.module, signedness));
        let apply = |left: i128, right: i128| match operation.opcode() {
            Some(Opcode::LLVMAdd) => Some(left + right),
            Some(Opcode::LLVMSub) => Some(left - right),
            Some(Opcode::LLVMMul) => Some(left * right),
            _ => (0..bits.into()).contains(&right).then(|| left << right),
        };
        // With a bit to spare, so that it holds for the checker's coarser bounds too.
        let half = 1 << (bits - 1);
        let range = if signedness == Signed { -half / 2..half / 2 } else { 0..half };
        let corners = [(left.0, right.0), (left.0, right.1), (left.1, right.0), (left.1, right.1)];
        corners
            .iter()
            .all(|&(left, right)| apply(left, right).is_some_and(|result| range.contains(&result)))
    }
}
