//! The steps that turn what a front end wrote into a module for a device.

pub mod address_tables;
pub mod bfloat;
pub mod comparisons;
pub mod constant_tables;
pub mod data_layout;
pub mod entry_points;
pub mod library;
pub mod opencl_conversions;
pub mod opencl_functions;
pub mod packed_lanes;
pub mod shared_variables;
pub mod stops;
pub mod unreached;
