//! The tests that need newer tools than Debian stable has. `make test-latest` runs them, with the
//! folder of those tools in GENX_LATEST.

mod built_ins;
#[path = "../common/mod.rs"]
mod common;
mod example;
mod front_ends;
mod intrinsics;
mod kernels;
mod maths;
mod memory_order;
mod shaders;
#[path = "../common/spirv/mod.rs"]
mod spirv;
mod translator;
#[path = "../ocloc/verified.rs"]
mod verified;
