//! Runs a kernel on the host, in the simulator of Intel's GPUs, or on a driver. docs/run.md is the manual.
//!
//! A [`Builder`] makes a [`Program`] of LLVM IR, and a [`Host`] runs a [`Launch`] of it. [`differences`]
//! compares the [`Outcome`]s of two routes. This crate links neither LLVM nor the loader of any driver.

mod array;
mod binding;
mod builder;
mod check;
mod host;
mod hosts;
mod launch;
#[path = "../../target/layout.rs"]
pub mod layout;
mod number;
mod program;
mod route;
pub mod self_test;

pub use array::{Array, Element};
pub use builder::{Builder, Built};
pub use check::{Difference, Differences, Tolerance, differences};
pub use host::{Device, Host};
pub use hosts::intel::cpu_of as cpu_of_ip_version;
pub use launch::{Argument, Counts, Launch, Outcome, Pointer};
pub use program::Program;
pub use route::Route;

use serde::{Deserialize, Serialize};
use std::fmt;

/// Why a kernel did not run to its end.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Error {
    /// The arguments, the grid or the options do not fit the kernel or the route.
    Usage(String),
    /// The device lacks a feature that the kernel needs, or has a lower limit.
    Unfit(String),
    /// A tool, a driver or the kernel failed.
    Failed(String),
}

pub type Result<T = ()> = std::result::Result<T, Error>;

impl fmt::Display for Error {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let (Error::Usage(text) | Error::Unfit(text) | Error::Failed(text)) = self;
        out.write_str(text)
    }
}

impl std::error::Error for Error {}

/// Says what was being done when another library gave an error.
pub(crate) trait Doing<T> {
    fn doing(self, what: impl fmt::Display) -> Result<T>;
}

impl<T, E: fmt::Display> Doing<T> for std::result::Result<T, E> {
    fn doing(self, what: impl fmt::Display) -> Result<T> {
        self.map_err(|error| Error::Failed(format!("cannot {what}: {error}")))
    }
}
