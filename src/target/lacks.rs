//! One row for each target: what it lacks, and so what the common steps write out for it.

use super::Target;
use super::cpu::{Cpu, Model};
use super::faults::Fault;

#[derive(Clone, Copy)]
pub struct Lacks {
    /// Atomic sums, differences and extremes of floats.
    pub float_atomics: bool,
    /// Atomic updates of 32 bits in local memory.
    pub local_atomics: bool,
}

const OPENCL: Lacks = Lacks { float_atomics: true, local_atomics: false };

const VULKAN: Lacks = Lacks { ..OPENCL };

const HOST: Lacks = Lacks { ..VULKAN };

fn genx(cpu: &Cpu) -> Lacks {
    Lacks {
        // Before that, the back end aborts on a sum, and never ends on an extreme.
        float_atomics: cpu.model < Model::XeHPG,
        local_atomics: Fault::LocalUpdate.affects(cpu),
    }
}

impl Target {
    /// Only GenX reads `cpu`.
    pub fn lacks(self, cpu: &Cpu) -> Lacks {
        match self {
            Target::GenX => genx(cpu),
            Target::OpenCl => OPENCL,
            Target::Vulkan => VULKAN,
            Target::Host => HOST,
        }
    }
}
