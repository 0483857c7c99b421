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

impl Run {
    /// The record of a dword at the run's start, or a multiple of four bytes on.
    pub fn dword(self) -> Record {
        Record { field_bytes: 4, align: self.align.min(4), ..self.record }
    }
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

    let needed = block(1).alignment(access).into();
    // A loop sets the lanes of a message up once, and then pays for each send and each join.
    let is_cut_in_vain = blocks.len() + usize::from(left > 0) > 1
        && cpu.has_lsc()
        && cpu.costs.has_wide_add
        && messages_by_lane(cpu, run.record, run.memory, run.lanes) == 1
        && bytes >= 4;
    if is_cut_in_vain || cost(cpu, run, &blocks) >= cost(cpu, run, &[]) {
        Err(NoBlock::Cost)
    } else if run.align < needed {
        Err(NoBlock::Alignment(needed))
    } else {
        Ok(blocks)
    }
}

pub fn widest_message(cpu: &Cpu) -> u32 {
    cpu.lsc_lanes.max(16)
}

/// The cost of `blocks`, and of an address for each lane that they leave.
fn cost(cpu: &Cpu, run: Run, blocks: &[u32]) -> u32 {
    let parts = run.record.cut(cpu, run.memory).parts.len() as u32;
    let left = run.lanes - blocks.iter().sum::<u32>();
    blocks.len() as u32 * cpu.costs.of_block(run.memory)
        + parts * cpu.costs.of_lanes(run.memory, left, widest_message(cpu))
}

/// Whether several runs, each with its blocks, beat one access to all `lanes` of their vector.
pub fn are_cheaper_apart(cpu: &Cpu, runs: &[Run], covers: &[Vec<u32>], lanes: u32) -> bool {
    let apart: u32 = runs.iter().zip(covers).map(|(&run, blocks)| cost(cpu, run, blocks)).sum();
    runs.first().is_some_and(|&run| apart < cost(cpu, Run { lanes, ..run }, &[]))
}

pub fn messages_by_lane(cpu: &Cpu, record: Record, memory: Memory, lanes: u32) -> u32 {
    record.cut(cpu, memory).parts.len() as u32 * lanes.div_ceil(widest_message(cpu))
}

/// Whether narrow lanes take fewer messages as whole dwords and a remainder.
pub fn dwords_save_messages(cpu: &Cpu, run: Run) -> bool {
    let messages = |record, lanes| messages_by_lane(cpu, record, run.memory, lanes);
    let (bytes, own) = (run.lanes * run.record.field_bytes, run.record.field_bytes);
    own < 4
        && messages(run.dword(), bytes / 4) + messages(run.record, bytes % 4 / own)
            < messages(run.record, run.lanes)
}

/// What a run gains from blocks.
pub struct Saving {
    /// The alignment that they need.
    pub alignment: u64,
    pub messages: u32,
}

/// `None` if blocks are no gain at any alignment.
pub fn saving(cpu: &Cpu, run: Run) -> Option<Saving> {
    let Err(NoBlock::Alignment(alignment)) = cover(cpu, Run { align: 1, ..run }) else {
        return None;
    };
    let blocks = cover(cpu, Run { align: alignment, ..run }).ok()?;
    let messages = |lanes| messages_by_lane(cpu, run.record, run.memory, lanes);
    let left = run.lanes - blocks.iter().sum::<u32>();
    Some(Saving {
        alignment,
        messages: messages(run.lanes).saturating_sub(blocks.len() as u32 + messages(left)),
    })
}
