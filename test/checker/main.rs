//! Tests of the lane checker: it refutes wrong rewrites, proves ours, and computes correctly.

mod addresses;
mod algebra;
mod alignment;
mod branches;
mod diff;
mod loads;
mod mistakes;
mod motion;
mod moves;
mod rounds;
mod spellings;
mod tiles;
mod versions;
mod writes;
