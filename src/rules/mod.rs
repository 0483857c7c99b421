//! Formulas that build IR, and know no target.

pub mod booleans;
pub mod floats;
pub mod formulas;
pub mod lanes;
pub mod layout;
pub mod opencl;
pub mod regions;
