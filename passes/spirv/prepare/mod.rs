//! The steps that bring a function to a plain form, in which its pointers can be traced.

pub mod aggregates;
pub mod bindings;
pub mod constants;
pub mod flat_buffers;
pub mod indices;
pub mod regions;
pub mod simplify;
pub mod traced;
pub mod work_items;
