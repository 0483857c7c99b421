//! The table of passes and their pipelines. No other file knows more than one folder below.

#[cfg_attr(not(llvm_at_least = "22"), allow(dead_code, reason = "some steps serve only SPIR-V"))]
mod common;
mod emulate;
mod genx;
#[cfg(llvm_at_least = "22")]
pub mod spirv;

use crate::driver::diagnostics::{Diagnostic, Severity, Sink, catching_panics};
use crate::driver::options::{
    CPU, DISTINCT_ADDRESSES, EMULATED, FAST_MATH, KEEP_NANS, KERNEL, MATRIX_LAYOUT, NARROW_INDICES,
    NO_STATUS, OPTIMIZE, Options, STOP_AFTER, VALIDATE, WORKGROUP,
};
use crate::driver::step::{Step, Work};
use crate::driver::{Session, runner};
use crate::ir::{Function, Module};
use crate::target::Target;
use genx::{CHECK_TARGET, finish, kernel, tiles};
use std::ffi::CStr;

type Pipeline = &'static [&'static [Step]];

const STAGES: &[Step] = &[
    CHECK_TARGET,
    common::VIEWS,
    genx::CHECK_VIEWS,
    common::DESCRIPTORS,
    common::EXPAND,
    genx::FOLD,
    genx::BALLOT,
    genx::FULL,
    genx::MASKED,
    common::ODD_INTEGERS_OR_WARNING,
    genx::BITS,
    genx::PRUNE,
    genx::DOUBTS,
    genx::SPLIT,
    genx::BROADCAST,
    genx::TRANSPOSES,
    genx::SHUFFLE,
    genx::SIMPLIFY,
    genx::ADDRESS_CONSTANTS,
    genx::PIN,
];

const GENX_KERNEL: Pipeline = &[
    kernel::START,
    common::PROGRAM,
    common::OPTIONS,
    common::LIBRARY,
    kernel::CHECKS,
    common::INLINING,
    &[common::HELPERS, common::BUILT_IN_VARIABLES],
    kernel::GRID,
    &[
        common::tuning::CLEAN_UP,
        common::VIEWS.named("early-views").refusing().tuning(),
        genx::CHECK_VIEWS.named("early-check-views").refusing().tuning(),
        common::tuning::UNROLL,
    ],
    common::tuning::FORMS,
    &[common::DESCRIPTORS.named("early-descriptors").tuning()],
    &[tiles::NEIGHBOURS, tiles::PRODUCTS, common::tuning::LOCKSTEP, tiles::BLOCKS],
    common::tuning::LOOPS,
    &[common::OPENCL_ATOMICS, kernel::FENCES, common::ATOMIC_LOOPS, common::POWERS],
    &[finish::SIGN_BITS],
    common::FORMULAS,
    kernel::ARITHMETIC,
    &[common::SWITCHES, common::HELPERS],
    kernel::END,
];

/// What a grid needs, and the operations that no host has. `genx-emulate` follows.
const SOURCE: Pipeline = &[
    kernel::START,
    common::PROGRAM,
    &[
        common::MATRIX_LAYOUT,
        common::MEMREF_COPIES,
        common::MATHS_LIBRARY,
        common::OPENCL_FUNCTIONS,
    ],
    &[common::FUSED_BFLOAT, common::COMPOUND, kernel::CHECK_GRID],
    common::INLINING,
    &[common::HELPERS, common::BUILT_IN_VARIABLES],
    kernel::GRID,
    &[common::VIEWS, common::DESCRIPTORS, common::EXPAND, genx::BALLOT],
];

const GENX_FINISH: Pipeline =
    &[&[common::BFLOAT, common::ODD_INTEGERS], finish::TYPES, &[common::BOOLEANS], finish::GUARDS];

#[cfg(llvm_at_least = "22")]
const SPIRV: Pipeline = &[
    spirv::START,
    common::PROGRAM,
    common::OPTIONS,
    common::LIBRARY,
    &[common::OPENCL_ATOMICS, common::ATOMIC_LOOPS, common::PACKED_LANES],
    spirv::ADAPTATION,
    spirv::CHECKS,
    &[spirv::REGIONS, common::VIEWS.reshaping().refusing()],
    spirv::PREPARATION,
    common::INLINING,
    &[common::HELPERS.named("inlined-helpers").only(Target::OpenCl)],
    spirv::TRACING,
    common::tuning::FORMS,
    &[common::tuning::LOCKSTEP],
    common::tuning::LOOPS,
    spirv::BINDING,
    &[common::HELPERS, common::EXPAND.named("lane-masks")],
    spirv::SIGNATURES,
    &[common::SWITCHES],
    spirv::MASKS,
    &[common::POWERS],
    spirv::FLOATS,
    common::FORMULAS,
    &[common::BOOLEANS, spirv::CONSTANT_EXPRESSIONS, common::ODD_INTEGERS],
    spirv::LOWERING,
];

pub struct Pass {
    pub name: &'static CStr,
    pub options: &'static [&'static str],
    pub plan: Plan,
}

pub enum Plan {
    Fixed(Target, Pipeline),
    /// The stages; between `genx-kernel` and `genx-finish` if there are kernels to build.
    GenX,
    Spirv,
    /// Reports each operation that is illegal for GenX.
    Verification,
    /// Draws what the stages would do.
    Explanation,
}

const STAGE_OPTIONS: &[&str] = &[CPU, OPTIMIZE, VALIDATE, DISTINCT_ADDRESSES];

const fn stages(name: &'static CStr, pipeline: Pipeline) -> Pass {
    Pass { name, options: STAGE_OPTIONS, plan: Plan::Fixed(Target::GenX, pipeline) }
}

#[rustfmt::skip]
pub const PASSES: &[Pass] = &[
    Pass {
        name: c"genx-lower",
        options: &[CPU, OPTIMIZE, VALIDATE, DISTINCT_ADDRESSES, KERNEL, WORKGROUP, FAST_MATH, KEEP_NANS, NARROW_INDICES, MATRIX_LAYOUT, NO_STATUS, EMULATED, STOP_AFTER],
        plan: Plan::GenX,
    },
    Pass {
        name: c"genx-kernel",
        options: &[CPU, OPTIMIZE, VALIDATE, KERNEL, WORKGROUP, FAST_MATH, KEEP_NANS, NARROW_INDICES, MATRIX_LAYOUT, NO_STATUS, EMULATED, STOP_AFTER],
        plan: Plan::Fixed(Target::GenX, GENX_KERNEL),
    },
    Pass { name: c"genx-finish", options: &[CPU, STOP_AFTER], plan: Plan::Fixed(Target::GenX, GENX_FINISH) },
    stages(c"genx-subview", &[&[CHECK_TARGET, common::VIEWS, genx::CHECK_VIEWS]]),
    stages(c"genx-descriptors", &[&[CHECK_TARGET, common::DESCRIPTORS]]),
    stages(c"genx-expand", &[&[CHECK_TARGET, common::EXPAND]]),
    stages(c"genx-fold", &[&[CHECK_TARGET, genx::FOLD]]),
    stages(c"genx-ballot", &[&[CHECK_TARGET, genx::BALLOT]]),
    stages(c"genx-full", &[&[CHECK_TARGET, genx::FULL]]),
    stages(c"genx-masked", &[&[CHECK_TARGET, genx::MASKED]]),
    stages(c"genx-integers", &[&[CHECK_TARGET, common::ODD_INTEGERS_OR_WARNING]]),
    stages(c"genx-bits", &[&[CHECK_TARGET, genx::BITS]]),
    stages(c"genx-prune", &[&[CHECK_TARGET, genx::PRUNE]]),
    stages(c"genx-split", &[&[CHECK_TARGET, genx::DOUBTS, genx::SPLIT]]),
    stages(c"genx-broadcast", &[&[CHECK_TARGET, genx::BROADCAST]]),
    stages(c"genx-shuffle", &[&[CHECK_TARGET, genx::BROADCAST, genx::TRANSPOSES, genx::SHUFFLE]]),
    stages(c"genx-simplify", &[&[CHECK_TARGET, genx::SIMPLIFY]]),
    stages(c"genx-pin", &[&[CHECK_TARGET, genx::ADDRESS_CONSTANTS, genx::PIN]]),
    Pass { name: c"print<genx-plan>", options: STAGE_OPTIONS, plan: Plan::Explanation },
    Pass {
        name: c"genx-emulate",
        options: &[STOP_AFTER],
        plan: Plan::Fixed(Target::Host, &[&[common::OPENCL_ATOMICS, common::OPENCL_FUNCTIONS], emulate::STEPS]),
    },
    Pass {
        name: c"genx-source",
        options: &[KERNEL, WORKGROUP, MATRIX_LAYOUT, NO_STATUS, STOP_AFTER],
        plan: Plan::Fixed(Target::Source, SOURCE),
    },
    Pass { name: c"genx-verify", options: &[CPU], plan: Plan::Verification },
    Pass {
        name: c"spirv-lower",
        options: &[KERNEL, WORKGROUP, FAST_MATH, KEEP_NANS, NARROW_INDICES, MATRIX_LAYOUT, NO_STATUS, STOP_AFTER],
        plan: Plan::Spirv,
    },
];

impl Pass {
    /// The row of a name that the table is known to hold.
    pub fn named(name: &str) -> &'static Pass {
        let found = PASSES.iter().find(|pass| pass.name.to_bytes() == name.as_bytes());
        found.unwrap_or_else(|| panic!("no pass {name}"))
    }

    pub fn runs_on_functions(&self) -> bool {
        match self.plan {
            Plan::Fixed(_, pipeline) => {
                !pipeline.concat().iter().any(|step| matches!(step.work, Work::Module(_)))
            }
            Plan::GenX | Plan::Verification => true,
            Plan::Spirv | Plan::Explanation => false,
        }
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
        let outcome = catching_panics(|| {
            let mut session = Session::new(module, Target::GenX, options, sink);
            self.plan.run(&mut session, only);
            if only.is_none() {
                session.erase_unused_declarations();
            }
            session.changed()
        });
        outcome.unwrap_or_else(|mut error| {
            error.message += "; the module may be partly lowered";
            sink.report(error, c"Internal", None);
            true
        })
    }
}

impl Plan {
    fn run(&self, session: &mut Session, only: Option<Function>) {
        let only = only.and_then(Function::as_definition);
        let has_kernels = session.options.builds_kernels();
        match *self {
            Plan::Fixed(target, pipeline) => {
                session.target = target;
                runner::run(session, pipeline, only)
            }
            Plan::GenX if !has_kernels => runner::run(session, &[common::OPTIONS, STAGES], only),
            Plan::GenX if only.is_some() => {
                session.refuse_module("kernel=NAME needs the whole module, not one function".into())
            }
            Plan::GenX => {
                runner::run(session, &[GENX_KERNEL, &[STAGES], GENX_FINISH].concat(), None)
            }
            Plan::Verification => {
                session.lists_each_error = true;
                runner::run(session, &[genx::verify::STEPS], only)
            }
            Plan::Spirv => lower_for_spirv(session),
            Plan::Explanation => genx::explain::run(session, STAGES),
        }
    }
}

#[cfg(llvm_at_least = "22")]
fn lower_for_spirv(session: &mut Session) {
    match spirv::target(session.module, session.options) {
        Ok(target) => session.target = target,
        Err(rule) => return session.refuse_module(rule),
    }
    let checks = if session.options.is_emitted { &[] } else { spirv::FOR_LLC };
    runner::run(session, &[SPIRV, &[checks]].concat(), None);
}

#[cfg(not(llvm_at_least = "22"))]
fn lower_for_spirv(session: &mut Session) {
    let rule = "needs LLVM 22, for whose llc it prepares code; this plugin is for an older LLVM";
    session.refuse_module(rule.into());
}
