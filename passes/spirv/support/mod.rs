//! Types, lanes, addresses and loops: what the steps build with. Nothing here imports a step or an
//! analysis.

pub mod address;
pub mod buffers;
pub mod built_ins;
pub mod copy_loop;
pub mod spill;
pub mod tidy;
pub mod types;
