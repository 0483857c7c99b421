//! What the forms of an access cost, in machine instructions as Intel's back end emits them.

use super::intrinsics::Memory;

#[derive(Debug, PartialEq, Eq)]
pub struct Costs {
    /// Adding a constant to one 64-bit address and putting it in a message.
    pub flat_address: u32,
    /// Adding offsets to a 64-bit base, for 16 lanes.
    pub flat_addresses: u32,
    /// Without them, the back end rewrites a block of local memory lane by lane.
    pub has_local_blocks: bool,
    /// Without it, 64-bit numbers are added in halves. The back end still adds the base operand of
    /// a legacy message with a 64-bit instruction, so that is then left at zero.
    pub has_wide_add: bool,
    /// Whether there are flag registers beyond those that a 64-lane mask fills.
    pub has_spare_flags: bool,
}

/// A send counts for more than one instruction, since it also occupies the memory pipeline.
const SEND: u32 = 2;
/// Loading the offsets of 16 lanes, and their predicate.
const LANE_SETUP: u32 = 4;

impl Costs {
    pub fn of_block(&self, memory: Memory) -> u32 {
        SEND + if memory == Memory::Flat { self.flat_address } else { 1 }
    }

    /// An address for each of `lanes` lanes, in messages of up to `widest`.
    pub fn of_lanes(&self, memory: Memory, lanes: u32, widest: u32) -> u32 {
        let addresses = if memory == Memory::Flat { self.flat_addresses } else { 1 };
        lanes.div_ceil(widest) * SEND + lanes.div_ceil(16) * (LANE_SETUP + addresses)
    }
}

pub const GEN9: Costs = Costs {
    flat_address: 1,
    flat_addresses: 2,
    has_local_blocks: false,
    has_wide_add: true,
    has_spare_flags: false,
};
/// Gen11, XeLP and XeHPG.
pub const NARROW_ADD: Costs = Costs {
    flat_address: 4,
    flat_addresses: 7,
    has_local_blocks: true,
    has_wide_add: false,
    ..GEN9
};
/// XeHPC and later.
pub const WIDE_REGISTERS: Costs = Costs { has_local_blocks: true, has_spare_flags: true, ..GEN9 };
