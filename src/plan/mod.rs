//! Choosing pieces and regions. Nothing here knows of LLVM.

pub mod region;
pub mod split;
