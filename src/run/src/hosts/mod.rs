//! A host for each route. Only those of drivers need `unsafe`, for their bindings and for `fork`.

mod demands;
pub mod intel;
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

/// What a kernel has printed helps most when it fails.
fn after_printing(error: Error, printed: &[u8]) -> Error {
    match (error, String::from_utf8_lossy(printed).trim_end()) {
        (Error::Failed(why), text) if !text.is_empty() => {
            Error::Failed(format!("{why}\nThe kernel had printed:\n{text}"))
        }
        (error, _) => error,
    }
}
