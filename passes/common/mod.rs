//! What several targets need. Nothing here knows one.

pub mod atomics;
pub mod booleans;
pub mod fast_math;
pub mod floats;
pub mod layout;
pub mod loop_variables;
pub mod matrices;
pub mod variables;
