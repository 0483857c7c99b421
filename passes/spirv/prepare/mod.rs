//! The steps that bring a function to a plain form, in which its pointers can be traced.

pub mod aggregates;
pub mod constants;
pub mod inline;
pub mod regions;
pub mod simplify;
pub mod variables;
pub mod views;
