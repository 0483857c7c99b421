//! Runs the steps. It picks the functions, keeps their blocks in order, and undoes the preparation
//! after a refusal. A debug build also verifies the functions after each step.

use super::analysis::call_graph::needed;
use super::analysis::roots::functions_to_trace;
use super::step::{Pipeline, Step, Work};
use super::support::types::forget_types;
use crate::driver::Session;
use crate::ir::{Definition, SavedBody};
use crate::target::spirv::{Flavour, data_layout};

pub fn run(session: &mut Session, whole: Pipeline) {
    let mut pipeline = whole;
    if let Some(name) = &session.options.stop_after {
        let Some(part) = whole.through(name) else {
            let names = whole.names().join(", ");
            return session.refuse_module(format!("unknown step {name:?}; the steps are {names}"));
        };
        pipeline = part;
    }
    let triple = session.module.triple();
    let Some(flavour) = Flavour::of(&triple) else {
        return session.refuse_module(format!(
            "the triple {triple:?} is not SPIR-V's; use spirv64 or spirv32 for a kernel, or one \
             like spirv1.5-unknown-vulkan1.2-compute for a shader (opt -mtriple=..., \
             genx-lower --triple ...)"
        ));
    };
    // Offsets must be those that llc will compute.
    let lacks_layout = !session.module.has_data_layout();
    if lacks_layout {
        session.module.set_data_layout(&data_layout(&triple));
    }
    forget_types();
    let functions = needed(session.module, flavour);
    let traced = functions_to_trace(flavour, &functions);
    let mut driver = Driver { session, flavour, functions, traced, has_ordered_blocks: false };
    if driver.check(pipeline.checks) && driver.prepare(pipeline.preparation) {
        driver.lower(pipeline.lowering);
    } else if lacks_layout {
        session.module.set_data_layout("");
    }
}

struct Driver<'a, 'session> {
    session: &'a mut Session<'session>,
    flavour: Flavour,
    functions: Vec<Definition>,
    traced: Vec<Definition>,
    /// The input's blocks are in any order. From the first step that reshapes, each comes after
    /// those that dominate it.
    has_ordered_blocks: bool,
}

impl Driver<'_, '_> {
    fn has_refused(&self) -> bool {
        self.session.error_count() > 0
    }

    fn check(&mut self, steps: &[Step]) -> bool {
        steps.iter().for_each(|step| self.run(step));
        !self.has_refused()
    }

    /// Only a step for traced functions refuses here. Every function then gets its body back.
    fn prepare(&mut self, steps: &[Step]) -> bool {
        let module = self.session.module;
        let declared = module.functions().count();
        let at_risk = if self.traced.is_empty() { &[] } else { &self.functions[..] };
        let saved = Vec::from_iter(at_risk.iter().map(|function| function.save_body()));
        for step in steps {
            self.run(step);
            if self.has_refused() {
                break;
            }
            self.settle(step);
        }
        if !self.has_refused() {
            return true;
        }
        saved.into_iter().for_each(SavedBody::restore);
        for added in Vec::from_iter(module.functions().skip(declared)) {
            self.session.builder.erase_declaration(added);
        }
        false
    }

    fn lower(&mut self, steps: &[Step]) {
        self.session.note_change();
        self.session.erase_unused_declarations();
        for step in steps {
            self.run(step);
            // It may have erased or replaced functions.
            if matches!(step.work, Work::Module(_)) {
                self.functions = needed(self.session.module, self.flavour);
            }
            self.settle(step);
        }
    }

    fn run(&mut self, step: &Step) {
        let (session, flavour) = (&mut *self.session, self.flavour);
        if !step.flavours.contains(&flavour) {
            return;
        }
        match step.work {
            Work::Module(run) => run(session, flavour),
            Work::Functions(run) => self.functions.iter().for_each(|&of| run(session, flavour, of)),
            Work::Rewrite(run) => {
                self.functions.iter().for_each(|&of| run(&session.builder, flavour, of))
            }
            Work::Traced(run) => self.traced.iter().for_each(|&of| run(session, flavour, of)),
        }
    }

    /// Restores what the next step may rely on.
    fn settle(&mut self, step: &Step) {
        if !step.flavours.contains(&self.flavour) {
            return;
        }
        self.has_ordered_blocks |= step.reshapes;
        for function in &self.functions {
            if step.reshapes {
                function.sort_blocks();
            }
            let is_in_order =
                || function.blocks().zip(function.blocks_in_order()).all(|(a, b)| a == b);
            debug_assert!(function.is_valid(), "step {} broke {}", step.name, function.name());
            debug_assert!(!self.has_ordered_blocks || is_in_order(), "step {} reshapes", step.name);
        }
    }
}
