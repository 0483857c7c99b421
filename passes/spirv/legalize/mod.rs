//! The steps that replace the types and the addresses that SPIR-V lacks.

pub mod addresses;
pub mod allocas;
pub mod broadcasts;
pub mod byte_arrays;
pub mod clean_up;
pub mod exchange_orders;
pub mod globals;
pub mod leftovers;
pub mod mask_bits;
pub mod places;
pub mod pointees;
pub mod private_arrays;
pub mod shader_parameters;
pub mod shared_words;
pub mod signatures;
pub mod three_lanes;
pub mod vector_hints;
pub mod vectors;
