//! The most that any device of a target offers to one kernel. Most devices offer less.

use super::Target;
use super::cpu::{Cpu, Model};

pub struct Limits {
    pub private_bytes: u64,
    pub local_bytes: u64,
    pub group_items: u64,
    pub parameters: u64,
}

/// SPIR-V's limit for any function.
pub const MOST_PARAMETERS: u64 = 255;

/// The runtimes for CPUs offer the most. A thread's stack bounds their private memory.
const OPENCL: Limits = Limits {
    private_bytes: 8 << 20,
    local_bytes: 4 << 20,
    group_items: 8192,
    parameters: MOST_PARAMETERS,
};

/// The parameters of a shader become bindings and push constants.
const VULKAN: Limits = Limits {
    private_bytes: 8 << 20,
    local_bytes: 256 << 10,
    group_items: 2048,
    parameters: u64::MAX,
};

impl Target {
    /// Only GenX reads `cpu`.
    pub fn limits(self, cpu: &Cpu) -> Limits {
        match self {
            Target::GenX => Limits {
                private_bytes: 2 << 20,
                local_bytes: if cpu.model < Model::XeHPC { 64 << 10 } else { 384 << 10 },
                group_items: 1024,
                parameters: MOST_PARAMETERS,
            },
            Target::OpenCl | Target::Host | Target::Source => OPENCL,
            Target::Vulkan => VULKAN,
        }
    }
}
