//! Runs the steps. It picks the functions, keeps their blocks in order, and undoes the preparation
//! after a refusal. A debug build also verifies the functions after each step.

use super::analysis::call_graph::needed;
use super::analysis::roots::functions_to_trace;
use super::step::{Pipeline, Step, Work};
use super::support::types::forget_types;
use crate::driver::Session;
use crate::driver::diagnostics::{Diagnostic, Severity, Sink};
use crate::ir::{Definition, Global, SavedBody, Value};
use crate::passes::common::layout;
use crate::target::space::GLOBAL;
use crate::target::spirv::{Flavour, data_layout};
use std::ffi::CStr;

pub fn run(session: &mut Session, whole: Pipeline) {
    if cfg!(llvm_at_least = "23") {
        let rule = "needs LLVM 22, for whose llc it prepares code; this plugin is for a newer LLVM";
        return session.refuse_module(rule.into());
    }
    let mut pipeline = whole;
    if let Some(name) = &session.options.stop_after {
        let Some(part) = whole.through(name) else {
            let names = whole.names().join(", ");
            return session.refuse_module(format!("unknown step {name:?}; the steps are {names}"));
        };
        pipeline = part;
    }
    let triple = session.module.triple();
    let Some(flavour) = session.options.environment.or(Flavour::of(&triple)) else {
        return session.refuse_module(format!(
            "the triple {triple:?} is not SPIR-V's; use spirv64 or spirv32 for a kernel, or one \
             like spirv1.5-unknown-vulkan1.2-compute for a shader (opt -mtriple=..., \
             genx-lower --triple ...)"
        ));
    };
    if session.options.environment.is_some() && session.module.is_big_endian() {
        return session.refuse_module("SPIR-V's devices are little-endian".into());
    }
    if !session.options.is_mended && !passes_rehearsal(session, flavour, pipeline) {
        return;
    }
    let lacked_layout = session.module.data_layout().is_empty();
    let mut driver = Driver::start(session, flavour);
    if driver.adapt(pipeline.adaptation) && driver.accepts(pipeline) {
        driver.lower(pipeline.lowering);
    } else if lacked_layout {
        session.module.set_data_layout("");
    }
}

/// If the adaptation changes a copy, all that may refuse is tried on that copy.
fn passes_rehearsal(session: &mut Session, flavour: Flavour, pipeline: Pipeline) -> bool {
    let (options, sink) = (session.options, &mut *session.sink);
    session.module.try_on_copy(|copy| {
        let mut errors = OnlyErrors(sink);
        let mut session = Session::new(copy, options, &mut errors);
        let mut driver = Driver::start(&mut session, flavour);
        driver.adapt(pipeline.adaptation) && (!driver.session.changed() || driver.accepts(pipeline))
    })
}

/// Keeps a rehearsal from saying what the real run will say.
struct OnlyErrors<'a>(&'a mut dyn Sink);

impl Sink for OnlyErrors<'_> {
    fn wants_remarks(&self) -> bool {
        false
    }

    fn report(&mut self, diagnostic: Diagnostic, kind: &'static CStr, at: Option<Value>) {
        if diagnostic.severity == Severity::Error {
            self.0.report(diagnostic, kind, at);
        }
    }

    fn print(&mut self, _: &str) {}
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

impl<'a, 'session> Driver<'a, 'session> {
    /// Gives the module its triple and its layout, since offsets must be those that llc will compute.
    fn start(session: &'a mut Session<'session>, flavour: Flavour) -> Self {
        let module = session.module;
        if session.options.environment.is_some() {
            session.note_change();
            let bits = if module.triple().starts_with("spirv32") {
                32
            } else {
                module.pointer_bits(GLOBAL)
            };
            module.set_triple(flavour.triple(bits));
        }
        let target = data_layout(&module.triple());
        layout::check(session, &target);
        if session.error_count() == 0 {
            layout::keep_offsets(session, &target);
        }
        if session.options.environment.is_some() || module.data_layout().is_empty() {
            module.set_data_layout(&target);
        }
        forget_types();
        let functions = needed(module, flavour);
        Driver { session, flavour, functions, traced: Vec::new(), has_ordered_blocks: false }
    }

    fn adapt(&mut self, steps: &[Step]) -> bool {
        for step in steps {
            self.run(step);
            if self.has_refused() {
                return false;
            }
            if matches!(step.work, Work::Module(_)) {
                self.functions = needed(self.session.module, self.flavour);
            }
            self.settle(step);
        }
        true
    }

    fn accepts(&mut self, pipeline: Pipeline) -> bool {
        self.traced = functions_to_trace(self.flavour, &self.functions);
        self.check(pipeline.checks) && self.prepare(pipeline.preparation)
    }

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
        let (declared, variables) = (module.functions().count(), module.globals().count());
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
        Vec::from_iter(module.globals().skip(variables)).into_iter().for_each(Global::erase);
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
