//! A host for each route. Only those of drivers need `unsafe`, for their bindings and for `fork`.

mod demands;
mod intel;
#[allow(unsafe_code)]
pub mod isolation;
pub mod jit;
#[allow(unsafe_code)]
pub mod level_zero;
#[allow(unsafe_code)]
pub mod opencl;
pub mod simulator;
#[allow(unsafe_code)]
pub mod vulkan;

use crate::Error;
use std::time::Duration;

fn hung(timeout: Duration) -> Error {
    Error::Failed(format!("the run was stopped after {timeout:?}; --timeout gives it longer"))
}
