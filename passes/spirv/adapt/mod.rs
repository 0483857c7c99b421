//! The steps that turn what a front end wrote into a module for a device. They run before the
//! checks and may change anything, so each tells the session when it does.

pub mod address_tables;
pub mod bfloat;
pub mod comparisons;
pub mod constant_tables;
pub mod entry_points;
pub mod float_atomics;
pub mod library;
pub mod memref_copies;
pub mod opencl_conversions;
pub mod opencl_functions;
pub mod packed_lanes;
pub mod shared_variables;
pub mod stops;
pub mod unreached;
