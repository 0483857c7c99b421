//! Types, lanes, addresses and loops: what the steps build with. Nothing here imports a step or an
//! analysis.

pub mod address;
pub mod aggregates;
pub mod arithmetic;
pub mod buffers;
pub mod copy_loop;
pub mod flow;
pub mod lanes;
pub mod part_list;
pub mod parts;
pub mod rewrite;
pub mod spill;
pub mod tidy;
pub mod types;
