//! Formulas that build IR, and know no target.

pub mod floats;
pub mod formulas;
pub mod full_masks;
pub mod grid;
pub mod lanes;
pub mod layout;
pub mod opencl;
pub mod parts;
pub mod reductions;
pub mod regions;
pub mod sign_bits;
pub mod transfers;
pub mod variables;
