//! LLVM passes that lower wide, masked vector memory operations for Intel GenX and SPIR-V.

#[doc(hidden)]
pub mod check;
#[doc(hidden)]
#[allow(unsafe_code)]
pub mod ir;
#[doc(hidden)]
#[path = "../passes/mod.rs"]
pub mod passes;
#[doc(hidden)]
pub mod plan;
#[doc(hidden)]
#[allow(unsafe_code)]
pub mod plugin;
#[doc(hidden)]
pub mod target;
