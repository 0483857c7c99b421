//! What a row of a pipeline holds.

use super::{Session, Sites};
use crate::ir::{Builder, Definition};
use crate::target::Target;

#[derive(Clone, Copy)]
pub struct Step {
    pub name: &'static str,
    pub work: Work,
    pub role: Role,
    /// `None` stands for every target of its pipeline.
    pub target: Option<Target>,
    /// Whether it may change blocks or edges, so that the runner must order the blocks after it.
    pub reshapes: bool,
    /// Whether it only makes a kernel faster, and so runs only if `Session::tunes`.
    pub is_tuning: bool,
}

/// A step is done with all functions before the next one starts, unless both are stages.
#[derive(Clone, Copy)]
pub enum Work {
    /// Only this may add, replace or erase definitions.
    Module(fn(&mut Session)),
    /// For each function that is lowered.
    Functions(fn(&mut Session, Definition)),
    /// The same for a step that only builds.
    Rewrite(fn(&Builder, Definition)),
    /// For each of `Session::flattened`.
    Flattened(fn(&mut Session, Definition)),
    Stage(Stage),
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Role {
    /// It changes nothing. Checks in a row all run, so that one run reports all that they find.
    Check,
    /// It changes the module, and may refuse.
    Adaptation,
    /// It refuses nothing, unless it is a stage.
    Lowering,
}

/// Stages in a row share one walk over a function, and a function that one refuses stays as it is.
#[derive(Clone, Copy)]
pub struct Stage {
    /// Makes every refusal and changes nothing. All stages check before any runs, so a stage also
    /// refuses what it would turn into something that a later stage refuses.
    pub check: fn(&mut Session, &Sites),
    pub run: fn(&mut Session, &Sites),
}

pub const fn step(name: &'static str, work: Work) -> Step {
    Step { name, work, role: Role::Lowering, target: None, reshapes: false, is_tuning: false }
}

pub const fn stage(name: &'static str, stage: Stage) -> Step {
    step(name, Work::Stage(stage))
}

impl Step {
    pub const fn checking(self) -> Step {
        Step { role: Role::Check, ..self }
    }

    pub const fn refusing(self) -> Step {
        Step { role: Role::Adaptation, ..self }
    }

    pub const fn reshaping(self) -> Step {
        Step { reshapes: true, ..self }
    }

    pub const fn tuning(self) -> Step {
        Step { is_tuning: true, ..self }
    }

    pub const fn only(self, target: Target) -> Step {
        Step { target: Some(target), ..self }
    }

    pub const fn named(self, name: &'static str) -> Step {
        Step { name, ..self }
    }

    pub fn as_stage(&self) -> Option<Stage> {
        match self.work {
            Work::Stage(stage) => Some(stage),
            _ => None,
        }
    }
}
