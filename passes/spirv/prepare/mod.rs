//! The steps that bring a function to a plain form, in which its pointers can be traced.

pub mod aligned_variables;
pub mod alignments;
pub mod bindings;
pub mod constants;
pub mod early_exits;
pub mod flat_buffers;
pub mod flat_pointers;
pub mod held_pointers;
pub mod integer_addresses;
pub mod overlap_tests;
pub mod regions;
pub mod simplify;
pub mod traced;
pub mod work_items;
