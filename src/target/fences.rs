//! The fence on global memory that each order needs. These are the ones that Intel's OpenCL compiler
//! sends, to which test/latest/memory_order.rs holds them.

use super::cpu::{Cpu, Model};

/// What a fence does to the first-level cache. The numbers are those of `llvm.genx.lsc.fence`.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Flush {
    None = 0,
    /// Writes its lines back, and drops them.
    Evict = 1,
    Invalidate = 2,
}

/// Who must see the earlier writes.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Reach {
    Group = 0,
    Tile = 2,
    Gpu = 3,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Purpose {
    BeforeRelease,
    AfterAcquire,
    /// A fence of the source, or that of a barrier.
    Alone {
        acquires: bool,
        releases: bool,
    },
}

impl Purpose {
    /// Without LSC, a fence has one bit for the cache, and no reach.
    pub fn drops_legacy_cache(self, is_for_device: bool) -> bool {
        match self {
            Purpose::BeforeRelease => false,
            Purpose::AfterAcquire => true,
            Purpose::Alone { acquires, .. } => acquires && is_for_device,
        }
    }

    pub fn lsc_fence(self, cpu: &Cpu, is_for_device: bool) -> (Flush, Reach) {
        let writes_back = cpu.model == Model::XeHPG || cpu.model >= Model::Xe3;
        let on_release = if writes_back { Flush::Evict } else { Flush::None };
        let flush = match self {
            Purpose::Alone { .. } if !is_for_device => return (Flush::None, Reach::Group),
            Purpose::Alone { releases: true, .. } if writes_back => Flush::Evict,
            Purpose::AfterAcquire | Purpose::Alone { acquires: true, .. } => Flush::Invalidate,
            Purpose::BeforeRelease | Purpose::Alone { .. } => on_release,
        };
        let reach = match is_for_device {
            true if cpu.model >= Model::XeHPC => Reach::Gpu,
            true => Reach::Tile,
            // Before Xe2, a fence for the group leaves the cache alone.
            false if flush != Flush::None && cpu.model < Model::Xe2 => Reach::Tile,
            false => Reach::Group,
        };
        (flush, reach)
    }
}
