//! The table of passes, and how one is run.

pub mod ballot;
mod common;
pub mod emulate;
mod expand;
pub mod explain;
mod finish;
mod formulas;
mod integers;
mod kernel;
mod mask_bits;
pub mod masked;
mod opencl;
mod pin;
pub mod shuffle;
pub mod simplify;
#[cfg_attr(not(llvm_at_least = "22"), path = "spirv/absent.rs")]
pub mod spirv;
pub mod split;
mod target;
pub mod verify;
pub mod views;

use crate::driver::diagnostics::{Diagnostic, Severity, Sink};
use crate::driver::options::{
    CPU, DISTINCT_ADDRESSES, FAST_MATH, KEEP_NANS, KERNEL, MATRIX_LAYOUT, NARROW_INDICES, OPTIMIZE,
    Options, STOP_AFTER, VALIDATE, WORKGROUP,
};
use crate::driver::{Session, Stage};
use crate::ir::{Function, Module};
use std::ffi::CStr;
use std::panic::{AssertUnwindSafe, catch_unwind};

pub enum Work {
    Stages(&'static [Stage]),
    /// All GenX stages; between `genx-kernel` and `genx-finish` if a kernel is named.
    Pipeline,
    /// A pass that also has work in a function without sites.
    Function(fn(&mut Session, Function)),
    /// A pass that needs the whole module.
    Module(fn(&mut Session)),
}

pub struct Pass {
    pub name: &'static CStr,
    pub options: &'static [&'static str],
    pub work: Work,
}

const LOWERING_OPTIONS: &[&str] = &[CPU, OPTIMIZE, VALIDATE, DISTINCT_ADDRESSES];

const SPIRV_OPTIONS: &[&str] =
    &[KERNEL, WORKGROUP, FAST_MATH, KEEP_NANS, NARROW_INDICES, MATRIX_LAYOUT, STOP_AFTER];

const fn lowering(name: &'static CStr, stages: &'static [Stage]) -> Pass {
    Pass { name, options: LOWERING_OPTIONS, work: Work::Stages(stages) }
}

const GENX_PIPELINE: &[Stage] = &[
    target::STAGE,
    common::fast_math::STAGE,
    views::GENX_SUBVIEW,
    views::DESCRIPTORS,
    expand::STAGE,
    shuffle::FOLD_CONSTANTS,
    ballot::STAGE,
    masked::FULL,
    masked::STAGE,
    integers::STAGE,
    mask_bits::STAGE,
    simplify::PRUNE,
    verify::DOUBTS,
    split::STAGE,
    shuffle::BROADCAST,
    shuffle::SHUFFLE,
    simplify::SIMPLIFY,
    split::constant::HIDE_UNCOVERED,
    pin::STAGE,
];

pub const PASSES: &[Pass] = &[
    Pass {
        name: c"genx-lower",
        options: &[
            CPU,
            OPTIMIZE,
            VALIDATE,
            DISTINCT_ADDRESSES,
            KERNEL,
            FAST_MATH,
            KEEP_NANS,
            NARROW_INDICES,
            MATRIX_LAYOUT,
        ],
        work: Work::Pipeline,
    },
    Pass {
        name: c"genx-kernel",
        options: &[CPU, KERNEL, FAST_MATH, KEEP_NANS, NARROW_INDICES, MATRIX_LAYOUT],
        work: Work::Module(kernel::run),
    },
    Pass { name: c"genx-finish", options: &[CPU], work: Work::Module(finish::run) },
    lowering(c"genx-subview", &[target::STAGE, views::GENX_SUBVIEW]),
    lowering(c"genx-descriptors", &[target::STAGE, views::DESCRIPTORS]),
    lowering(c"genx-expand", &[target::STAGE, expand::STAGE]),
    lowering(c"genx-fold", &[target::STAGE, shuffle::FOLD_CONSTANTS]),
    lowering(c"genx-ballot", &[target::STAGE, ballot::STAGE]),
    lowering(c"genx-full", &[target::STAGE, masked::FULL]),
    lowering(c"genx-masked", &[target::STAGE, masked::STAGE]),
    lowering(c"genx-integers", &[target::STAGE, integers::STAGE]),
    lowering(c"genx-bits", &[target::STAGE, mask_bits::STAGE]),
    lowering(c"genx-prune", &[target::STAGE, simplify::PRUNE]),
    lowering(c"genx-split", &[target::STAGE, verify::DOUBTS, split::STAGE]),
    lowering(c"genx-broadcast", &[target::STAGE, shuffle::BROADCAST]),
    lowering(c"genx-shuffle", &[target::STAGE, shuffle::BROADCAST, shuffle::SHUFFLE]),
    lowering(c"genx-simplify", &[target::STAGE, simplify::SIMPLIFY]),
    lowering(c"genx-pin", &[target::STAGE, split::constant::HIDE_UNCOVERED, pin::STAGE]),
    Pass { name: c"print<genx-plan>", options: LOWERING_OPTIONS, work: Work::Module(explain::run) },
    Pass { name: c"genx-emulate", options: &[], work: Work::Module(emulate::run) },
    Pass { name: c"genx-verify", options: &[CPU], work: Work::Function(verify::run) },
    Pass { name: c"spirv-lower", options: SPIRV_OPTIONS, work: Work::Module(spirv::run) },
];

impl Pass {
    /// The row of a name that the table is known to hold.
    pub fn named(name: &str) -> &'static Pass {
        let found = PASSES.iter().find(|pass| pass.name.to_bytes() == name.as_bytes());
        found.unwrap_or_else(|| panic!("no pass {name}"))
    }

    pub fn runs_on_functions(&self) -> bool {
        matches!(self.work, Work::Stages(_) | Work::Function(_) | Work::Pipeline)
    }

    /// `run`, with the options as a pipeline spells them.
    pub fn run_with_text(
        &self,
        options: &str,
        module: Module,
        only: Option<Function>,
        sink: &mut dyn Sink,
    ) -> bool {
        match Options::parse(options, self.options) {
            Ok(options) => self.run(&options, module, only, sink),
            Err(message) => {
                sink.report(Diagnostic::new(Severity::Error, None, message), c"Refused", None);
                false
            }
        }
    }

    /// Runs on `only`, or else on the whole module, and tells whether anything changed. A panic
    /// becomes an error.
    pub fn run(
        &self,
        options: &Options,
        module: Module,
        only: Option<Function>,
        sink: &mut dyn Sink,
    ) -> bool {
        let outcome = catch_unwind(AssertUnwindSafe(|| {
            let mut session = Session::new(module, options, sink);
            match (&self.work, only) {
                (Work::Stages(stages), Some(function)) => session.run_stages(function, stages),
                (Work::Stages(stages), None) => session.run_stages_everywhere(stages),
                (Work::Function(run), only) => {
                    for function in chosen_functions(module, only) {
                        run(&mut session, function);
                    }
                }
                (Work::Pipeline, only) => run_pipeline(&mut session, only),
                (Work::Module(run), _) => run(&mut session),
            }
            if only.is_none() {
                session.erase_unused_declarations();
            }
            session.changed()
        }));
        outcome.unwrap_or_else(|panic| {
            let cause = panic
                .downcast_ref::<String>()
                .map(String::as_str)
                .or(panic.downcast_ref::<&str>().copied());
            let message = format!(
                "internal error: {}; the module may be partly lowered",
                cause.unwrap_or("a panic without a message")
            );
            sink.report(Diagnostic::new(Severity::Error, None, message), c"Internal", None);
            true
        })
    }
}

fn chosen_functions(module: Module, only: Option<Function>) -> Vec<Function> {
    only.map_or_else(|| module.defined_functions(), |one| vec![one])
}

fn run_pipeline(session: &mut Session, only: Option<Function>) {
    let lower = |session: &mut Session| session.run_stages_everywhere(GENX_PIPELINE);
    match only {
        _ if session.options.kernels.is_empty() => {
            for function in chosen_functions(session.module, only) {
                let errors = session.error_count();
                session.run_stages(function, GENX_PIPELINE);
                if session.error_count() == errors {
                    common::matrices::make_column_major(session, function);
                }
            }
        }
        Some(_) => {
            session.refuse_module("kernel=NAME needs the whole module, not one function".into())
        }
        None => {
            for step in [kernel::run, lower, finish::run] {
                if session.error_count() == 0 {
                    step(session);
                }
            }
        }
    }
}
