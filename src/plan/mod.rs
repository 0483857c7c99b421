//! Choosing pieces and regions. Nothing here knows of LLVM.

pub mod blocks;
pub mod polynomial;
pub mod record;
pub mod region;
pub mod shuffle;
pub mod split;
pub mod trace;
