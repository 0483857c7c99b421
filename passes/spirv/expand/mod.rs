//! The steps that write out the operations that SPIR-V lacks, on vectors of any width.

pub mod ballots;
pub mod contractions;
pub mod domains;
pub mod doubles;
pub mod exact_floats;
pub mod full_masks;
pub mod masked;
pub mod remainders;
pub mod shader_copies;
