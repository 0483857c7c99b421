//! The tests that need newer tools than Debian stable has. `make test-latest` runs them, with the
//! folder of those tools in GENX_LATEST.

#[path = "../common/mod.rs"]
mod common;
mod example;
mod front_ends;
mod kernels;
mod maths;
mod translator;
#[path = "../ocloc/verified.rs"]
mod verified;
