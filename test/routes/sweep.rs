//! Every operation, also on constants, each feeding each other one, and the triples that have a
//! modifier in them.
//!
//! A kernel holds many such chains. Each loads its own operands and stores its own result, so no
//! optimizer shares anything between two.

use crate::common::in_parallel;
use crate::constants::Constants;
use crate::findings::Findings;
use crate::inputs::{ELEMENTS, FIRST_NOISE};
use crate::kernel::{Expected, Failure, Kernel};
use crate::operations::{OPERATIONS, Operation, Rank};
use crate::route::Route;
use crate::types::{Float, Scalar};
use crate::variable;
use crate::writer::{Alignment, Side, Value, Writer};

const CHAINS_A_KERNEL: usize = 100;

/// An operation, and the operand of it that the one before feeds.
type Link = (&'static Operation, usize);

#[derive(Clone)]
pub struct Chain {
    links: Vec<Link>,
    first_slot: usize,
    constants: Option<Constants>,
}

pub fn singles() -> Vec<Chain> {
    let on_each_input = |operation| {
        [0, FIRST_NOISE].map(|first_slot| Chain { first_slot, ..Chain::of(vec![(operation, 0)]) })
    };
    OPERATIONS.iter().flat_map(on_each_input).collect()
}

pub fn on_constants() -> Vec<Chain> {
    let on_each = |operation| {
        let chain =
            move |given| Chain { constants: Some(given), ..Chain::of(vec![(operation, 0)]) };
        Constants::for_operation(operation).into_iter().map(chain)
    };
    OPERATIONS.iter().flat_map(on_each).collect()
}

pub fn pairs() -> Vec<Chain> {
    chains(2, |_| true)
}

pub fn triples() -> Vec<Chain> {
    let mut all = chains(3, |operation| operation.rank != Rank::Compound);
    all.retain(|chain| chain.operations().any(|operation| operation.rank == Rank::Modifier));
    all
}

fn chains(length: usize, takes: fn(&Operation) -> bool) -> Vec<Chain> {
    let operations = || OPERATIONS.iter().filter(|operation| takes(operation));
    let mut all = Vec::from_iter(operations().map(|first| vec![(first, 0)]));
    for _ in 1..length {
        let mut longer = Vec::new();
        for links in all {
            let fed = links[links.len() - 1].0.result;
            for next in operations() {
                let places = if next.commutes { 1 } else { next.operands.len() };
                let fitting = (0..places).filter(|&place| next.operands[place] == fed);
                longer.extend(fitting.map(|place| [&links[..], &[(next, place)]].concat()));
            }
        }
        all = longer;
    }
    all.into_iter().map(Chain::of).collect()
}

impl Chain {
    fn of(links: Vec<Link>) -> Chain {
        Chain { links, first_slot: 0, constants: None }
    }

    fn operations(&self) -> impl Iterator<Item = &Operation> {
        self.links.iter().map(|link| link.0)
    }

    /// As in `i8 abs i8 > sext i32 > sub#1 i32`, where the last takes it as its second operand.
    fn label(&self) -> String {
        let step = |&(operation, place): &Link| match place {
            0 => format!("{} {}", operation.name, operation.result),
            _ => format!("{}#{place} {}", operation.name, operation.result),
        };
        let constants = self.constants.map_or(String::new(), |given| format!(" on {given:?}"));
        format!(
            "{} {}{constants}",
            self.links[0].0.operands[0],
            Vec::from_iter(self.links.iter().map(step)).join(" > ")
        )
    }

    fn period(&self) -> Option<usize> {
        self.constants.map(Constants::period)
    }

    /// What a route must have to run it: doubles, and an LLVM.
    fn needs(&self) -> (bool, u32) {
        let llvm = self.operations().map(|operation| operation.first_llvm).max().unwrap();
        (self.operations().any(|operation| operation.uses(Float(64))), llvm)
    }

    fn write(&self, writer: &mut Writer, Form { lanes, avoids_traps }: Form) {
        let (mut slots, mut fed) = (self.first_slot.., None::<Value>);
        for &(operation, place) in &self.links {
            let operand = |(at, scalar): (usize, &Scalar)| match &fed {
                Some(value) if at == place => value.clone(),
                _ => (self.constants)
                    .and_then(|given| given.operand(writer, at, scalar.lanes(lanes)))
                    .unwrap_or_else(|| writer.input(scalar.lanes(lanes), slots.next().unwrap(), 0)),
            };
            let operands = Vec::from_iter(operation.operands.iter().enumerate().map(operand));
            // One constant divisor of zero leaves a whole vector undefined.
            fed = Some(match (avoids_traps || self.constants.is_some()) && operation.traps {
                true => writer.apply_guarded(operation, &operands),
                false => writer.apply(operation, &operands),
            });
        }
        writer.output(&fed.unwrap(), self.label());
        writer.settle_doubts();
    }
}

/// How chains are written.
#[derive(Clone, Copy)]
struct Form {
    lanes: usize,
    avoids_traps: bool,
}

/// That of the reference, so that each element has a doubt of its own.
const SCALARS: Form = Form { lanes: 1, avoids_traps: false };

fn kernel(chains: &[Chain], form: Form) -> Kernel {
    let text = |side: Side, form: Form| {
        let mut writer = Writer::new(side, Alignment::OfRows);
        chains.iter().for_each(|chain| chain.write(&mut writer, form));
        writer.finish(ELEMENTS / form.lanes)
    };
    Kernel { source: text(Side::Source, form), reference: text(Side::Reference, SCALARS) }
}

/// A driver's compiler takes vectors apart, so wide ones would only cost time there.
fn lane_counts(route: Route, chain: &Chain) -> Vec<usize> {
    if let Some(period) = chain.period() {
        return vec![1, period];
    }
    match (variable("SWEEP_LANES"), route) {
        (Some(lanes), _) => vec![lanes],
        (None, Route::Simulator(_)) => vec![1, 16],
        (None, Route::Emulator | Route::Driver(_)) => vec![1, 4],
    }
}

/// Deals the chains whose label holds SWEEP_ONLY into `every` parts, or SWEEP_EVERY, and takes one.
pub fn run(name: &str, mut chains: Vec<Chain>, every: usize) {
    if let Some(text) = variable::<String>("SWEEP_ONLY") {
        chains.retain(|chain| chain.label().contains(&text));
    }
    let mut random = fastrand::Rng::with_seed(variable("SWEEP_SEED").unwrap_or(0));
    let every = variable("SWEEP_EVERY").unwrap_or(every);
    let part = variable("SWEEP_PART").unwrap_or(0);
    chains.retain(|_| random.usize(..every) == part);
    let kind = |chain: &Chain| (chain.needs(), chain.period());
    chains.sort_by_key(kind);
    let kinds = chains.chunk_by(|one, other| kind(one) == kind(other));
    let batches = Vec::from_iter(kinds.flat_map(|kind| kind.chunks(CHAINS_A_KERNEL)));
    let (routes, findings) = (Route::chosen(), Findings::default());
    in_parallel(0..batches.len() as u64, |number| {
        let batch = batches[number as usize];
        let (doubles, llvm) = batch[0].needs();
        let expected = kernel(batch, SCALARS).expected();
        for &route in
            routes.iter().filter(|route| route.llvm() >= llvm && (route.has_doubles() || !doubles))
        {
            for lanes in lane_counts(route, &batch[0]) {
                let run = Run {
                    route,
                    form: Form { lanes, avoids_traps: route.traps() },
                    findings: &findings,
                };
                run.check(batch, &expected, &format!("{name}{number}-x{lanes}"));
                findings.count(batch.len());
            }
        }
    });
    findings.expect_none(&format!("{} {name}", chains.len()));
}

struct Run<'a> {
    route: Route,
    form: Form,
    findings: &'a Findings,
}

impl Run<'_> {
    /// Whether all are right. A tool stops at the first chain that it cannot take, so such a batch
    /// is cut up.
    fn check(&self, chains: &[Chain], expected: &Expected, name: &str) -> bool {
        let whole = kernel(chains, self.form);
        match whole.check(self.route, expected) {
            Ok(()) => return true,
            Err(Failure::Wrong(results)) => {
                for (at, symptom) in results {
                    let failure = Failure::Wrong(vec![(at, symptom)]);
                    self.findings.add(self.route, &format!("{name}-{at}"), &failure, || {
                        self.shrink(chains, at)
                    });
                }
            }
            Err(Failure::Stopped(why)) if chains.len() == 1 => {
                let failure = Failure::Stopped(format!("{}: {why}", chains[0].label()));
                self.findings.add(self.route, name, &failure, || whole);
            }
            Err(failure) => {
                let mut parts_are_right = true;
                for (at, part) in chains.chunks(chains.len().div_ceil(4)).enumerate() {
                    let expected = kernel(part, SCALARS).expected();
                    parts_are_right &= self.check(part, &expected, &format!("{name}.{at}"));
                }
                if parts_are_right {
                    self.findings.add(self.route, name, &failure, || whole);
                }
            }
        }
        false
    }

    /// A failing kernel of few of the chains. That at `culprit` may need others beside it to fail.
    fn shrink(&self, chains: &[Chain], culprit: usize) -> Kernel {
        let of = |kept: &[usize]| Vec::from_iter(kept.iter().map(|&at| chains[at].clone()));
        let mut kept = Vec::from_iter(0..chains.len());
        for length in [chains.len(), 50, 25, 12, 6] {
            for start in (0..chains.len()).step_by(length) {
                let is_kept = |at: &usize| *at == culprit || !(start..start + length).contains(at);
                let fewer = Vec::from_iter(kept.iter().copied().filter(is_kept));
                let smaller = kernel(&of(&fewer), self.form);
                if fewer.len() < kept.len()
                    && smaller.check(self.route, &smaller.expected()).is_err()
                {
                    kept = fewer;
                }
            }
        }
        kernel(&of(&kept), self.form)
    }
}
