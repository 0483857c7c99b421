//! What the hardware offers, as data: cpus, intrinsic signatures, legal shapes and back-end faults.

pub mod atomics;
pub mod block2d;
pub mod cost;
pub mod cpu;
pub mod dpas;
pub mod faults;
pub mod fences;
pub mod hints;
pub mod intrinsics;
pub mod lacks;
pub mod layout;
pub mod legality;
pub mod limits;
pub mod lsc;
pub mod names;
pub mod shapes;
pub mod spirv;

/// What a module is lowered for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Target {
    GenX,
    OpenCl,
    Vulkan,
    /// The emulator.
    Host,
    /// The host too, for a kernel that is not lowered for any device.
    Source,
}

/// The most lanes of one operation: their 64-bit addresses then fill `MAX_VECTOR_BYTES`.
pub const MAX_LANES: u32 = 4096;
/// The largest vector that a region can cover, since its byte index is a signed i16.
pub const MAX_VECTOR_BYTES: u64 = 32768;

/// The legacy surface that stands for shared local memory.
pub const LOCAL_SURFACE: u64 = 254;

/// The surface, legacy or LSC, that stands for global memory with 32-bit addresses.
pub const STATELESS_SURFACE: u64 = 255;

/// SPIR's address spaces, and Intel's addition to them.
pub mod space {
    pub const PRIVATE: u32 = 0;
    pub const GLOBAL: u32 = 1;
    pub const CONSTANT: u32 = 2;
    pub const LOCAL: u32 = 3;
    pub const GENERIC: u32 = 4;
    /// Global memory, with the 32-bit pointers that Intel's data layout gives it.
    pub const GLOBAL_32: u32 = 6;

    /// The high half of a generic pointer to local memory, as Intel's back end sets it.
    pub const LOCAL_TAG: u32 = 0x4000_0000;
}
