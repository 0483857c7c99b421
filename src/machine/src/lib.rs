//! A simulator of the execution unit of Intel's GPUs, from Gen9 to Xe3. It runs the kernels that
//! `ocloc compile -options -vc-codegen --format zebin` builds. See docs/simulation.md.
//!
//! Load a [`Binary`], put buffers in a [`Memory`], and run a [`Kernel`] with a [`Launch`]. The run
//! gives its [`Counts`], and leaves its results and each [`Touch`] in the memory.

mod barriers;
mod binary;
mod dispatch;
mod execute;
mod instruction;
mod memory;
mod metadata;
mod number;
mod platform;
mod send;
mod syntax;
mod thread;

pub use binary::{Binary, Kernel};
pub use dispatch::{Counts, Launch};
pub use memory::{Memory, Space, Touch};
pub use platform::Platform;

use std::fmt;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Error {
    /// The simulator lacks something, or cannot read the binary. This says nothing of the kernel.
    Unsupported(String),
    /// The kernel does what no correct one does.
    Fault(String),
}

pub type Result<T = ()> = std::result::Result<T, Error>;

impl Error {
    fn at(self, place: &str) -> Error {
        match self {
            Error::Unsupported(what) => Error::Unsupported(format!("{what}\n  at {place}")),
            Error::Fault(what) => Error::Fault(format!("{what}\n  at {place}")),
        }
    }
}

impl fmt::Display for Error {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Error::Unsupported(what) => write!(out, "the simulator lacks {what}"),
            Error::Fault(what) => write!(out, "fault: {what}"),
        }
    }
}

impl std::error::Error for Error {}

#[cold]
fn lacks<T>(what: impl fmt::Display) -> Result<T> {
    Err(Error::Unsupported(what.to_string()))
}

#[cold]
fn fault<T>(what: impl fmt::Display) -> Result<T> {
    Err(Error::Fault(what.to_string()))
}
