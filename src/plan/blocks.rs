//! Covers a run of consecutive lanes with block messages, where that costs less than an address
//! for each lane.

use super::record::Record;
use crate::target::cpu::Cpu;
use crate::target::intrinsics::{Access, Intrinsic, Memory};
use crate::target::legality::{Action, MessageForm, action};
use crate::target::shapes::{Class, MAX_ROWS, Shape};

/// Lanes that are all enabled and follow each other in memory.
#[derive(Clone, Copy, Debug)]
pub struct Run {
    pub lanes: u32,
    pub record: Record,
    /// The alignment of the first lane.
    pub align: u64,
    pub memory: Memory,
}

/// Why a run is sent lane by lane.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NoBlock {
    /// A block needs this alignment.
    Alignment(u64),
    Cost,
}

/// The message that moves a block of dwords.
pub fn block_intrinsic(cpu: &Cpu, memory: Memory, access: Access) -> &'static Intrinsic {
    let is_store = access == Access::Store;
    if cpu.has_lsc() {
        return Intrinsic::lsc(if is_store { "store" } else { "load" }, memory);
    }
    let [load, store] = match memory {
        Memory::Flat => ["svm.block.ld.unaligned", "svm.block.st"],
        Memory::Local | Memory::Surface => ["oword.ld.unaligned", "oword.st"],
    };
    Intrinsic::named(if is_store { store } else { load })
}

/// The lanes of each block, from the start of the run. The blocks never reach past its end, so
/// they may leave a few lanes.
pub fn cover(cpu: &Cpu, run: Run) -> Result<Vec<u32>, NoBlock> {
    let bytes = run.record.field_bytes;
    let class = match run.memory {
        _ if cpu.has_lsc() => Class::LscBlock,
        Memory::Flat | Memory::Surface => Class::Block,
        Memory::Local if cpu.costs.has_local_blocks => Class::LocalBlock,
        Memory::Local => return Err(NoBlock::Cost),
    };
    let access = if run.record.is_store { Access::Store } else { Access::Load };
    let intrinsic = block_intrinsic(cpu, run.memory, access);
    let block = |dwords: u32| Shape { class, lanes: 1, rows: dwords, element_bytes: 4 };
    let fits = |&dwords: &u32| {
        (4 * dwords).is_multiple_of(bytes)
            && action(cpu, MessageForm::plain(intrinsic, block(dwords))) == Action::Legal
    };
    let (mut blocks, mut left) = (Vec::new(), run.lanes);
    while let Some(dwords) = (1..=MAX_ROWS.min(left * bytes / 4)).rev().find(fits) {
        blocks.push(4 * dwords / bytes);
        left -= 4 * dwords / bytes;
    }

    let parts = run.record.cut(cpu, run.memory).parts.len() as u32;
    let by_lane = |lanes: u32| parts * cpu.costs.of_lanes(run.memory, lanes, cpu.lsc_lanes.max(16));
    let needed = block(1).alignment(access).into();
    if blocks.len() as u32 * cpu.costs.of_block(run.memory) + by_lane(left) >= by_lane(run.lanes) {
        Err(NoBlock::Cost)
    } else if run.align < needed {
        Err(NoBlock::Alignment(needed))
    } else {
        Ok(blocks)
    }
}
