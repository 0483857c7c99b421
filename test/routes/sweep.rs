//! Runs many expressions to a kernel. Each loads its own operands and stores its own result, so no
//! optimizer shares anything between two.

use crate::expression::{Expression, Form};
use crate::findings::Findings;
use crate::inputs::ELEMENTS;
use crate::kernel::{Expected, Failure, Kernel};
use crate::route::Route;
use crate::support::in_parallel;
use crate::variable;
use crate::writer::{Alignment, Side, Writer};

const EXPRESSIONS_A_KERNEL: usize = 100;

/// What Debian 12's ocloc says past the limit on comparisons that docs/kernels.md states.
const TOO_LONG: &str = "vISA variable limit reached for [P]";

/// That of the reference, so that each element has a doubt of its own.
const SCALARS: Form = Form { lanes: 1, avoids_traps: false };

fn kernel(expressions: &[Expression], form: Form) -> Kernel {
    let text = |side: Side, form: Form| {
        let mut writer = Writer::new(side, Alignment::OfRows);
        expressions.iter().for_each(|expression| expression.write(&mut writer, form));
        writer.finish(ELEMENTS / form.lanes)
    };
    Kernel { source: text(Side::Source, form), reference: text(Side::Reference, SCALARS) }
}

/// A driver's compiler takes vectors apart, so wide ones would only cost time there.
fn lane_counts(route: Route, expression: &Expression) -> Vec<usize> {
    if let Some(period) = expression.period() {
        return vec![1, period];
    }
    match (variable("SWEEP_LANES"), route) {
        (Some(lanes), _) => vec![lanes],
        (None, Route::Simulator(_)) => vec![1, 16],
        (None, Route::Source | Route::Emulator | Route::Driver(_)) => vec![1, 4],
    }
}

/// Deals the expressions whose label holds SWEEP_ONLY into `every` parts, or SWEEP_EVERY, and takes one.
pub fn run(name: &str, mut expressions: Vec<Expression>, every: usize) {
    if let Some(text) = variable::<String>("SWEEP_ONLY") {
        expressions.retain(|expression| expression.label().contains(&text));
    }
    let mut random = fastrand::Rng::with_seed(variable("SWEEP_SEED").unwrap_or(0));
    let every = variable("SWEEP_EVERY").unwrap_or(every);
    let part = variable("SWEEP_PART").unwrap_or(0);
    expressions.retain(|_| random.usize(..every) == part);
    let kind = |expression: &Expression| (expression.needs(), expression.period());
    expressions.sort_by_key(kind);
    let kinds = expressions.chunk_by(|one, other| kind(one) == kind(other));
    let batches = Vec::from_iter(kinds.flat_map(|kind| kind.chunks(EXPRESSIONS_A_KERNEL)));
    let (routes, findings) = (Route::chosen(), Findings::default());
    in_parallel(0..batches.len() as u64, |number| {
        let batch = batches[number as usize];
        let (doubles, llvm) = batch[0].needs();
        let expected = kernel(batch, SCALARS).expected();
        let is_able = |route: &&Route| route.llvm() >= llvm && (route.has_doubles() || !doubles);
        for route in Route::in_turn(routes.iter().filter(is_able).copied(), number) {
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
    findings.expect_none(&format!("{} {name}", expressions.len()));
}

struct Run<'a> {
    route: Route,
    form: Form,
    findings: &'a Findings,
}

impl Run<'_> {
    /// Whether all are right. A tool stops at the first expression that it cannot take, so such a batch
    /// is cut up.
    fn check(&self, expressions: &[Expression], expected: &Expected, name: &str) -> bool {
        let whole = kernel(expressions, self.form);
        match whole.check(self.route, expected) {
            Ok(()) => return true,
            Err(Failure::Wrong(results)) => {
                for (at, symptom) in results {
                    let failure = Failure::Wrong(vec![(at, symptom)]);
                    self.findings.add(self.route, &format!("{name}-{at}"), &failure, || {
                        self.shrink(expressions, at)
                    });
                }
            }
            Err(Failure::Stopped(why)) if expressions.len() == 1 => {
                let failure = Failure::Stopped(format!("{}: {why}", expressions[0].label()));
                self.findings.add(self.route, name, &failure, || whole);
            }
            Err(failure) => {
                let mut parts_are_right = true;
                for (at, part) in expressions.chunks(expressions.len().div_ceil(4)).enumerate() {
                    let expected = kernel(part, SCALARS).expected();
                    parts_are_right &= self.check(part, &expected, &format!("{name}.{at}"));
                }
                let is_too_long =
                    matches!(&failure, Failure::Stopped(why) if why.contains(TOO_LONG));
                if parts_are_right && !is_too_long {
                    self.findings.add(self.route, name, &failure, || whole);
                }
            }
        }
        false
    }

    /// A failing kernel of few of the expressions. That at `culprit` may need others beside it to fail.
    fn shrink(&self, expressions: &[Expression], culprit: usize) -> Kernel {
        let of = |kept: &[usize]| Vec::from_iter(kept.iter().map(|&at| expressions[at].clone()));
        let mut kept = Vec::from_iter(0..expressions.len());
        for length in [expressions.len(), 50, 25, 12, 6] {
            for start in (0..expressions.len()).step_by(length) {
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
