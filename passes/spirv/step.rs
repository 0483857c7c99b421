//! What a row of the table of steps holds.

use crate::driver::Session;
use crate::ir::{Builder, Definition};
use crate::target::spirv::Flavour;

pub const BOTH: &[Flavour] = &[Flavour::Kernel, Flavour::Shader];
pub const KERNEL: &[Flavour] = &[Flavour::Kernel];
pub const SHADER: &[Flavour] = &[Flavour::Shader];

#[derive(Clone, Copy)]
pub struct Pipeline {
    /// These may refuse, and may change anything.
    pub adaptation: &'static [Step],
    /// These change nothing. All of them run, so that one run reports all that they find.
    pub checks: &'static [Step],
    /// These may refuse, and so change only bodies and add only globals, which can be undone.
    pub preparation: &'static [Step],
    /// These refuse nothing.
    pub lowering: &'static [Step],
}

pub struct Step {
    pub name: &'static str,
    pub flavours: &'static [Flavour],
    pub work: Work,
    /// Whether it may change blocks or edges, so that the driver must order the blocks after it.
    pub reshapes: bool,
}

/// A step is done with all functions before the next one starts.
pub enum Work {
    Module(fn(&mut Session, Flavour)),
    /// For each function that is lowered.
    Functions(fn(&mut Session, Flavour, Definition)),
    /// The same for a step that cannot refuse.
    Rewrite(fn(&Builder, Flavour, Definition)),
    /// In the preparation, for each function whose pointers must be followed to their roots.
    Traced(fn(&mut Session, Flavour, Definition)),
}

pub const fn step(name: &'static str, flavours: &'static [Flavour], work: Work) -> Step {
    Step { name, flavours, work, reshapes: false }
}

impl Step {
    pub const fn reshaping(self) -> Step {
        Step { reshapes: true, ..self }
    }
}

impl Pipeline {
    pub fn names(self) -> Vec<&'static str> {
        self.adaptation
            .iter()
            .chain(self.checks)
            .chain(self.preparation)
            .chain(self.lowering)
            .map(|step| step.name)
            .collect()
    }

    /// The steps up to and including the one of this name.
    pub fn through(self, name: &str) -> Option<Pipeline> {
        let mut left = 1 + self.names().iter().position(|&own| own == name)?;
        let mut take = |steps: &'static [Step]| {
            let count = left.min(steps.len());
            left -= count;
            &steps[..count]
        };
        Some(Pipeline {
            adaptation: take(self.adaptation),
            checks: take(self.checks),
            preparation: take(self.preparation),
            lowering: take(self.lowering),
        })
    }
}
