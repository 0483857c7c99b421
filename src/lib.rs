//! LLVM passes that lower wide, masked vector memory operations for Intel GenX and SPIR-V.
//!
//! The crate builds the `opt` plugin and the `genx-lower` command. As a library it lowers an
//! [`inkwell`] module in place; start at [`Lowering`]. The hidden modules serve the project's own
//! tests and may change in any release.

mod api;

pub use api::{Cpu, Emitted, Error, Format, Lowering, Report, Tools, UnknownCpu, emulate};
pub use driver::diagnostics::{Diagnostic, Severity};
pub use driver::options::MatrixLayout;
pub use inkwell;
pub use ir::SourceLocation;

#[doc(hidden)]
pub mod check;
#[doc(hidden)]
pub mod decode;
#[doc(hidden)]
pub mod driver;
#[doc(hidden)]
#[allow(unsafe_code)]
pub mod ir;
#[doc(hidden)]
#[path = "../passes/mod.rs"]
pub mod passes;
#[doc(hidden)]
pub mod plan;
#[allow(unsafe_code)]
mod plugin;
#[doc(hidden)]
pub mod rules;
#[doc(hidden)]
pub mod target;
