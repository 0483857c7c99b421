//! How the integers and pointers of a loop change from one round to the next, modulo their width.

use crate::decode::intrinsic::{IntegerIntrinsic, LlvmIntrinsic};
use crate::ir::Opcode::*;
use crate::ir::{Builder, GepStep, Instruction, Loop, Module, Phi, Value};
use rustc_hash::FxHashMap;

const MOST_TERMS: usize = 4;
const MOST_FACTORS: usize = 3;
/// The longest chain of instructions that is copied before the loop for one value.
const DEEPEST: u32 = 48;

/// What each round adds: a sum of products. For a pointer it counts bytes.
#[derive(Clone, Default, PartialEq, Eq, Hash)]
pub struct Step(Vec<Term>);

#[derive(Clone, PartialEq, Eq, Hash)]
struct Term {
    constant: i64,
    /// No round changes these.
    factors: Vec<Value>,
}

impl Step {
    fn of(fixed: Value) -> Option<Step> {
        Step(vec![Term { constant: 1, factors: Vec::new() }]).times(fixed)
    }

    pub fn is_zero(&self) -> bool {
        self.0.is_empty()
    }

    pub fn as_constant(&self) -> Option<i64> {
        match &self.0[..] {
            [] => Some(0),
            [term] if term.factors.is_empty() => Some(term.constant),
            _ => None,
        }
    }

    fn scaled(mut self, factor: i64) -> Step {
        self.0.iter_mut().for_each(|term| term.constant = term.constant.wrapping_mul(factor));
        self.0.retain(|term| term.constant != 0);
        self
    }

    fn times(mut self, fixed: Value) -> Option<Step> {
        if let Some(constant) = fixed.as_signed() {
            return Some(self.scaled(constant));
        }
        self.0.iter_mut().for_each(|term| term.factors.push(fixed));
        self.0.iter().all(|term| term.factors.len() <= MOST_FACTORS).then_some(self)
    }

    fn plus(mut self, other: Step) -> Option<Step> {
        for term in other.0 {
            match self.0.iter_mut().find(|own| own.factors == term.factors) {
                Some(own) => own.constant = own.constant.wrapping_add(term.constant),
                None => self.0.push(term),
            }
        }
        self.0.retain(|term| term.constant != 0);
        (self.0.len() <= MOST_TERMS).then_some(self)
    }
}

pub struct Motions<'a> {
    within: &'a Loop,
    /// For the loop's own values that change by a fixed step, which may be zero.
    steps: FxHashMap<Value, Step>,
    depths: FxHashMap<Value, u32>,
    first_values: FxHashMap<Value, Value>,
}

impl<'a> Motions<'a> {
    pub fn of(module: Module, within: &'a Loop) -> Motions<'a> {
        let (steps, depths, first_values) = Default::default();
        let mut motions = Motions { within, steps, depths, first_values };
        // A counter may grow by a value that the loop computes, so the fixed values come first.
        motions.follow(module);
        for phi in within.phis() {
            motions.steps.extend(motions.counted_step(phi).map(|step| (phi.value(), step)));
        }
        motions.follow(module);
        motions
    }

    pub fn step(&self, value: Value) -> Option<Step> {
        if self.within.defines(value) {
            self.steps.get(&value).cloned()
        } else {
            Some(Step::default())
        }
    }

    pub fn is_fixed(&self, value: Value) -> bool {
        self.step(value).is_some_and(|step| step.is_zero())
    }

    fn follow(&mut self, module: Module) {
        for at in self.within.own_blocks.iter().flat_map(|block| block.instructions()) {
            if !can_run_early(at) {
                continue;
            }
            let depths = at.operands().filter_map(|operand| self.depths.get(&operand));
            let depth = depths.max().unwrap_or(&0) + 1;
            if let Some(step) = self.derived_step(module, at).filter(|_| depth <= DEEPEST) {
                self.steps.insert(at.value(), step);
                self.depths.insert(at.value(), depth);
            }
        }
    }

    fn counted_step(&self, phi: Phi) -> Option<Step> {
        let next = self.within.next_value(phi);
        if !is_number(next) || !next.is(LLVMAdd) {
            return None;
        }
        let own = next.operands().position(|operand| operand == phi)?;
        Step::of(Some(next.operand(1 - own)).filter(|&added| self.is_fixed(added))?)
    }

    fn derived_step(&self, module: Module, at: Instruction) -> Option<Step> {
        if at.operands().all(|operand| self.is_fixed(operand)) {
            return Some(Step::default());
        }
        let step = |position: usize| self.step(at.operand(position));
        match at.opcode()? {
            LLVMAdd => step(0)?.plus(step(1)?),
            LLVMSub => step(0)?.plus(step(1)?.scaled(-1)),
            LLVMMul => {
                let fixed = at.operands().position(|operand| self.is_fixed(operand))?;
                step(1 - fixed)?.times(at.operand(fixed))
            }
            LLVMShl => Some(
                step(0)?.scaled(1i64.checked_shl(at.operand(1).as_unsigned()?.try_into().ok()?)?),
            ),
            LLVMTrunc => step(0),
            LLVMBitCast if at.ty().is_pointer() => step(0),
            LLVMGetElementPtr => {
                let bits = module.index_width(at.ty().address_space()?);
                at.gep_steps(module)?.into_iter().try_fold(step(0)?, |sum, part| match part {
                    GepStep::Index { index, stride } if index.ty().is_int(bits) => {
                        sum.plus(self.step(index)?.scaled(stride as i64))
                    }
                    GepStep::Index { index, .. } => self.is_fixed(index).then_some(sum),
                    GepStep::Field(_) => Some(sum),
                })
            }
            _ => None,
        }
    }

    /// Builds what `value`, which has a step, is in the first round. That round may never run, so the
    /// copy has no flags that could make it poison. A fixed value moves before the loop instead.
    pub fn first_value(&mut self, builder: &Builder, value: Value) -> Value {
        let Some(at) = value.as_instruction().filter(|_| self.within.defines(value)) else {
            return value;
        };
        if let Some(phi) = at.as_phi() {
            // What a round adds then lies before the loop too, where the checker expects it.
            let next = self.within.next_value(phi);
            next.operands()
                .filter(|&added| added != value)
                .for_each(|added| _ = self.first_value(builder, added));
            return self.within.first_value(phi);
        }
        if let Some(&known) = self.first_values.get(&value) {
            return known;
        }
        let operands = Vec::from_iter(at.operands().map(|of| self.first_value(builder, of)));
        if self.is_fixed(value) && !at.operands().any(|operand| self.within.defines(operand)) {
            at.move_before(self.within.entry.terminator());
            return value;
        }
        let mut first = builder.clone_as(at, at.ty(), &operands).without_poison_flags().value();
        if let Some(simpler) = first.as_instruction().and_then(Instruction::simplified) {
            first = simpler;
        }
        self.first_values.insert(value, first);
        first
    }

    /// Builds a step as an integer of `bits` bits, which no factor is narrower than.
    pub fn build(&mut self, builder: &Builder, step: &Step, bits: u32) -> Value {
        let mut terms = Vec::new();
        for term in &step.0 {
            let mut product = builder.int(bits, term.constant);
            for &factor in &term.factors {
                let factor = builder.zext_or_trunc(self.first_value(builder, factor), bits);
                product = builder.binary(LLVMMul, factor, product);
            }
            terms.push(product);
        }
        terms.into_iter().reduce(|sum, term| builder.add(sum, term)).unwrap_or(builder.int(bits, 0))
    }
}

fn is_number(value: Value) -> bool {
    value.ty().int_bits().is_some_and(|bits| bits <= 64)
}

/// Whether it gives a scalar, and is harmless on any operands.
#[rustfmt::skip]
fn can_run_early(at: Instruction) -> bool {
    if !is_number(at.value()) && !at.ty().is_pointer() {
        return false;
    }
    match at.opcode() {
        Some(LLVMUDiv | LLVMSDiv | LLVMURem | LLVMSRem) => at.operand(1).as_signed() > Some(0),
        Some(LLVMCall) => {
            matches!(LlvmIntrinsic::of(at), Some(LlvmIntrinsic::Integer(IntegerIntrinsic::Pick(..))))
        }
        opcode => matches!(opcode, Some(
            LLVMAdd | LLVMSub | LLVMMul | LLVMShl | LLVMLShr | LLVMAShr | LLVMAnd | LLVMOr | LLVMXor
            | LLVMTrunc | LLVMZExt | LLVMSExt | LLVMBitCast | LLVMGetElementPtr | LLVMICmp | LLVMSelect
        )),
    }
}
