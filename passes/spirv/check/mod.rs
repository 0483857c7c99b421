//! The steps that refuse what cannot be lowered. They change nothing.

pub mod ballots;
pub mod built_ins;
pub mod floats;
pub mod globals;
pub mod instructions;
pub mod llc;
pub mod operations;
pub mod parameters;
pub mod pointers;
