//! A few lane-wise operations that load their own operands and store one result.

use crate::constants::Constants;
use crate::operations::Operation;
use crate::types::{Float, Scalar};
use crate::writer::{Value, Writer};
use std::collections::HashMap;

#[derive(Clone, Copy)]
pub enum Source {
    /// The input in this slot.
    Input(usize),
    /// The result of this earlier step.
    Step(usize),
    /// These bits in each lane.
    Splat(u64),
    Constants(Constants),
}

#[derive(Clone)]
pub struct Step {
    pub operation: &'static Operation,
    pub operands: Vec<Source>,
}

/// The last step gives the result.
#[derive(Clone)]
pub struct Expression {
    pub steps: Vec<Step>,
    /// Whether an optimizer may find a divisor to be zero or poison. One such lane would leave a
    /// whole vector undefined.
    pub may_fold: bool,
}

/// How expressions are written.
#[derive(Clone, Copy)]
pub struct Form {
    pub lanes: usize,
    pub avoids_traps: bool,
}

impl Expression {
    fn operations(&self) -> impl Iterator<Item = &Operation> {
        self.steps.iter().map(|step| step.operation)
    }

    fn sources(&self) -> impl Iterator<Item = Source> {
        self.steps.iter().flat_map(|step| step.operands.iter().copied())
    }

    fn constants(&self) -> Option<Constants> {
        self.sources().find_map(|source| match source {
            Source::Constants(given) => Some(given),
            _ => None,
        })
    }

    /// As in `i8 abs i8 > sext i32 > sub#1 i32`, where the last is fed its second operand.
    pub fn label(&self) -> String {
        let step = |Step { operation, operands }: &Step| match operands
            .iter()
            .position(|source| matches!(source, Source::Step(_)))
        {
            None | Some(0) => format!("{} {}", operation.name, operation.result),
            Some(place) => format!("{}#{place} {}", operation.name, operation.result),
        };
        let constants = self.constants().map_or(String::new(), |given| format!(" on {given:?}"));
        format!(
            "{} {}{constants}",
            self.steps[0].operation.operands[0],
            Vec::from_iter(self.steps.iter().map(step)).join(" > ")
        )
    }

    pub fn period(&self) -> Option<usize> {
        self.constants().map(Constants::period)
    }

    /// What a route must have to run it: doubles, and an LLVM.
    pub fn needs(&self) -> (bool, u32) {
        let llvm = self.operations().map(|operation| operation.first_llvm).max().unwrap();
        (self.operations().any(|operation| operation.uses(Float(64))), llvm)
    }

    pub fn write(&self, writer: &mut Writer, Form { lanes, avoids_traps }: Form) {
        let (mut results, mut inputs) = (Vec::<Value>::new(), HashMap::new());
        let divides = self.operations().any(|operation| operation.traps);
        let guards_all = divides && self.may_fold;
        for Step { operation, operands } in &self.steps {
            let operand = |(at, (source, scalar)): (usize, (&Source, &Scalar))| {
                let ty = scalar.lanes(lanes);
                match *source {
                    Source::Step(number) => results[number].clone(),
                    Source::Splat(bits) => Value { ty, name: ty.constant(|_| bits) },
                    Source::Constants(given) => given.operand(writer, at, ty),
                    Source::Input(slot) => {
                        let known = inputs.entry((*scalar, slot));
                        known.or_insert_with(|| writer.input(ty, slot, 0)).clone()
                    }
                }
            };
            let operands =
                Vec::from_iter(operands.iter().zip(&operation.operands).enumerate().map(operand));
            results.push(match guards_all || avoids_traps && operation.traps {
                true => writer.apply_guarded(operation, &operands),
                false => writer.apply(operation, &operands),
            });
        }
        writer.output(&results[results.len() - 1], self.label());
        writer.settle_doubts();
    }
}
