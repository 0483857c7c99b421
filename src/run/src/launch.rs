//! What goes into a run, and what comes out.

use crate::Array;
use serde::{Deserialize, Serialize};
use std::time::Duration;

/// A kernel with its grid and its arguments.
#[derive(Clone, Debug)]
pub struct Launch {
    /// Without a name, the module must have one kernel.
    pub kernel: Option<String>,
    pub groups: [u32; 3],
    /// By default the size that the kernel requires, or else one work-item.
    pub workgroup: Option<[u32; 3]>,
    /// One for each parameter of the function. A shader that was written as one takes a buffer for each binding.
    pub arguments: Vec<Argument>,
    pub buffers: Vec<Array>,
    /// The addresses that lie in buffers.
    pub pointers: Vec<Pointer>,
    /// How often a driver runs the kernel, on the same buffers. The time is the shortest.
    pub runs: usize,
}

/// What one parameter gets.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Argument {
    /// One of `Launch::buffers`: its address, or its bytes for a vector or a struct.
    Buffer(usize),
    /// A number of the parameter's type, as text. For local memory it is the size in bytes.
    Number(String),
    /// A value starts with these bytes.
    Bytes(Vec<u8>),
}

/// The address of the buffer `target`, which lies `offset` bytes into the buffer `holder`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pointer {
    pub holder: usize,
    pub offset: usize,
    pub target: usize,
}

/// What a run has left.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Outcome {
    /// The bytes of each buffer.
    pub buffers: Vec<Vec<u8>>,
    /// Where a work-item has failed, if one has.
    pub trap: Option<String>,
    /// What `printf` wrote, unless a driver ran in this process.
    pub printed: Vec<u8>,
    /// The name of a driver's device.
    pub device: Option<String>,
    /// The kernel's time on that device.
    pub time: Option<Duration>,
    /// From the simulator.
    pub counts: Option<Counts>,
}

/// What all work-items have executed together.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Counts {
    pub instructions: u64,
    pub sends: u64,
    /// The 64-byte lines of global and scratch memory that each send touched, summed.
    pub cache_lines: u64,
}

impl Launch {
    /// One work-item of the module's only kernel.
    pub fn new(arguments: Vec<Argument>, buffers: Vec<Array>) -> Launch {
        let pointers = Vec::new();
        Launch {
            kernel: None,
            groups: [1; 3],
            workgroup: None,
            arguments,
            buffers,
            pointers,
            runs: 1,
        }
    }
}

impl Argument {
    pub fn number(number: impl ToString) -> Argument {
        Argument::Number(number.to_string())
    }

    /// MLIR's 3 + 2R arguments for a buffer with these sizes and strides.
    pub fn memref(buffer: usize, sizes: &[u64], strides: &[u64]) -> Vec<Argument> {
        let numbers = [0].iter().chain(sizes).chain(strides).map(Argument::number);
        vec![Argument::Buffer(buffer); 2].into_iter().chain(numbers).collect()
    }
}
