//! The tests that need newer tools than Debian stable has. `make test-latest` runs them, with the
//! folder of those tools in GENX_LATEST.

mod accuracy;
mod built_ins;
mod drivers;
mod example;
mod front_ends;
mod intrinsics;
mod kernels;
mod maths;
mod matrix_engine;
mod memory_order;
mod registers;
mod shaders;
mod short_maths;
#[path = "../support/spirv/mod.rs"]
mod spirv;
#[path = "../support/mod.rs"]
mod support;
#[path = "../support/tiles/mod.rs"]
mod tiled;
mod tiles;
mod translator;
#[path = "../ocloc/verified/mod.rs"]
mod verified;
