//! Runs the steps of any pipeline. A debug build verifies the functions after each.

use super::Session;
use super::diagnostics::{Diagnostic, Place, Severity, Sink};
use super::step::{Role, Stage, Step, Work};
use crate::decode::call_graph::needed;
use crate::ir::{Definition, Module};
use crate::target::Target;
use rustc_hash::FxHashSet;
use std::ffi::CStr;

/// Runs `pipeline` up to the step that `stop-after` names, on `only` or else on the whole module.
pub fn run(session: &mut Session, pipeline: &[&[Step]], only: Option<Definition>) {
    let mut steps = pipeline.concat();
    if let Some(name) = &session.options.stop_after {
        let Some(last) = steps.iter().position(|step| step.name == name) else {
            let mut seen = FxHashSet::default();
            let names = Vec::from_iter(
                steps.iter().map(|step| step.name).filter(|&name| seen.insert(name)),
            )
            .join(", ");
            return session.refuse_module(format!("unknown step {name:?}; the steps are {names}"));
        };
        steps.truncate(last + 1);
    }
    steps.retain(|step| step.target.is_none_or(|target| target == session.target));
    steps.retain(|step| !step.is_tuning || session.tunes());
    if session.options.is_emitted || passes_rehearsal(session, &steps) {
        run_steps(session, &steps, only);
    }
}

/// A refusal must leave the module as it was, so one that may follow a change is first tried on a copy.
fn passes_rehearsal(session: &mut Session, steps: &[Step]) -> bool {
    let end = steps.iter().rposition(|step| step.role != Role::Lowering).map_or(0, |last| last + 1);
    if steps[..end].iter().all(|step| step.role == Role::Check) {
        return true;
    }
    let (options, target, original) = (session.options, session.target, session.module);
    original.with_copy(|copy| {
        let mut errors = ErrorsOnly { sink: &mut *session.sink, original };
        let mut rehearsal = Session::new(copy, target, options, &mut errors);
        run_steps(&mut rehearsal, &steps[..end], None);
        rehearsal.error_count() == 0
    })
}

fn run_steps(session: &mut Session, steps: &[Step], only: Option<Definition>) {
    let groups = steps.chunk_by(|one, next| one.as_stage().is_some() && next.as_stage().is_some());
    let list = |session: &Session| {
        only.map_or_else(|| needed(session.module, session.target), |one| vec![one])
    };
    let (mut functions, mut previous, mut is_ordered) = (list(session), Role::Check, false);
    for group in groups {
        let step = &group[0];
        if session.error_count() > 0 && (previous, step.role) != (Role::Check, Role::Check) {
            return;
        }
        run_group(session, group, &functions);
        if matches!(step.work, Work::Module(_)) && step.role != Role::Check {
            functions = list(session);
        }
        if group.iter().any(|step| step.reshapes) {
            functions.iter().for_each(|function| function.sort_blocks());
            // The steps for SPIR-V rely on the order.
            is_ordered = matches!(session.target, Target::OpenCl | Target::Vulkan);
        }
        if cfg!(debug_assertions) && session.error_count() == 0 {
            functions.iter().for_each(|&function| verify(step, function, is_ordered));
        }
        previous = step.role;
    }
}

fn run_group(session: &mut Session, group: &[Step], functions: &[Definition]) {
    let mut for_each = |functions: &[Definition], work: &dyn Fn(&mut Session, Definition)| {
        for &function in functions {
            session.choose_cpu(*function);
            work(session, function);
            session.erase_orphans();
        }
    };
    match group[0].work {
        Work::Module(work) if group[0].role == Role::Check => work(session),
        Work::Module(work) => session.edit_module(work),
        Work::Functions(work) => for_each(functions, &work),
        Work::Rewrite(work) => for_each(functions, &|session, of| work(&session.builder, of)),
        Work::Flattened(work) => for_each(functions, &|session, function| {
            if session.flattened.contains(&function) {
                work(session, function);
            }
        }),
        Work::Stage(_) => {
            let stages: Vec<Stage> = group.iter().filter_map(Step::as_stage).collect();
            for_each(functions, &|session, function| session.run_stages(function, &stages))
        }
    }
    let may_refuse = group[0].role != Role::Lowering || group[0].as_stage().is_some();
    debug_assert!(may_refuse || session.error_count() == 0, "step {} refuses", group[0].name);
}

fn verify(step: &Step, function: Definition, is_ordered: bool) {
    assert!(function.is_valid(), "step {} broke {}", step.name, function.name());
    let mut pairs = function.blocks().zip(function.blocks_in_order());
    assert!(!is_ordered || pairs.all(|(own, due)| own == due), "step {} reshapes", step.name);
}

/// Keeps a rehearsal from saying what the real run will say, and from pointing into its copy.
struct ErrorsOnly<'a> {
    sink: &'a mut dyn Sink,
    original: Module,
}

impl Sink for ErrorsOnly<'_> {
    fn wants_remarks(&self) -> bool {
        false
    }

    fn report(&mut self, diagnostic: Diagnostic, kind: &'static CStr, place: Option<Place>) {
        if diagnostic.severity == Severity::Error {
            let in_original = |place: Place| {
                Some(Place { function: self.original.function(&place.function.name())?, ..place })
            };
            self.sink.report(diagnostic, kind, place.and_then(in_original));
        }
    }

    fn print(&mut self, _: &str) {}
}
