//! The steps that turn what a front end wrote into a module for a device.

pub mod address_tables;
pub mod bfloat_bits;
pub mod constant_tables;
pub mod data_layout;
pub mod held_addresses;
pub mod shared_variables;
