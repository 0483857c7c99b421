//! What each lane of a message moves, by the vISA specification.

use super::JUNK_BYTE;
use crate::decode::message::Message;
use crate::ir::Module;
use crate::target::intrinsics::{Access, Family, Role};

/// Memory at a lane's address is a run of items. The r-th selected item of lane `l` belongs to
/// element `r * lanes + l` of the data.
pub struct LaneItems {
    /// Bit k selects item k.
    pub items: u64,
    /// The bytes of an item.
    pub moved: u32,
    /// The bytes of an element.
    pub held: u32,
    /// The bytes of an element below its item.
    pub skipped: u32,
    /// What a load leaves in the other bytes of an element.
    pub filler: u8,
    /// What the hardware demands of a lane's address.
    pub alignment: u32,
}

impl LaneItems {
    /// Aligned items that fill their elements.
    fn whole(items: u64, bytes: u32) -> LaneItems {
        LaneItems {
            items,
            moved: bytes,
            held: bytes,
            skipped: 0,
            filler: JUNK_BYTE,
            alignment: bytes,
        }
    }

    /// One item at any address, in at least a dword.
    fn bytes(moved: u32) -> LaneItems {
        LaneItems { held: moved.max(4), alignment: 1, ..LaneItems::whole(1, moved) }
    }

    pub fn of(module: Module, message: &Message) -> LaneItems {
        let intrinsic = message.intrinsic;
        let field = |role: Role| message.constant(role).expect("a checked constant");
        let element = message.data.and_then(|ty| module.scalar_bits(ty)).unwrap_or_default() / 8;
        match intrinsic.family {
            Family::Scaled => LaneItems::bytes(1 << field(Role::Log2Bytes)),
            Family::Typed if intrinsic.access == Access::Atomic => LaneItems::whole(1, 4),
            Family::Channels | Family::Typed | Family::LscQuad | Family::LscTyped => {
                LaneItems::whole(field(Role::Channels), 4)
            }
            Family::Svm if element <= 2 => LaneItems::bytes(1 << field(Role::Log2Blocks)),
            Family::Svm => LaneItems::whole(first(1 << field(Role::Log2Blocks)), element),
            Family::DwordAtomic | Family::SvmAtomic => LaneItems::whole(1, element),
            Family::Block => {
                let alignment = if intrinsic.name.ends_with(".unaligned") { 4 } else { 16 };
                let bytes = element * message.data.map_or(0, |ty| ty.count());
                LaneItems { alignment, ..LaneItems::whole(1, bytes) }
            }
            Family::Lsc => {
                // d8, d16, d32, d64, d8u32, d16u32, d16u32h
                let (moved, held, skipped) =
                    [(1, 1, 0), (2, 2, 0), (4, 4, 0), (8, 8, 0), (1, 4, 0), (2, 4, 0), (2, 4, 2)]
                        [field(Role::DataSize) as usize - 1];
                let count = [1, 2, 3, 4, 8, 16, 32, 64][field(Role::VectorSize) as usize - 1];
                let is_transposed = field(Role::Order) == 2;
                let is_bytewise =
                    count == 1 && !is_transposed && intrinsic.access != Access::Atomic;
                let alignment = if is_bytewise { 1 } else { moved };
                LaneItems { items: first(count), moved, held, skipped, filler: 0, alignment }
            }
        }
    }
}

/// Selects the first `count` items, from 1 to 64.
fn first(count: u32) -> u64 {
    u64::MAX >> (64 - count)
}
