//! What an instruction reads or writes.

use crate::decode::portable::{Layout, Portable};
use crate::ir::{Instruction, MemoryAccess, Module, Type};
use crate::target::space::CONSTANT;
use crate::target::spirv::Flavour;

/// Up to this many lanes, a selection for each is smaller than a loop.
pub const MOST_UNROLLED: u32 = 4;

/// Whether a masked load may read all of its range, and select afterwards.
pub fn may_read_whole(module: Module, flavour: Flavour, access: Portable) -> bool {
    access.layout == Layout::Consecutive
        && !access.is_store()
        && flavour == Flavour::Kernel
        && access.pointer().is_dereferenceable(access.ty, module)
}

/// An instruction that reads or writes a `ty` through its operand `pointer`.
pub struct PointerUse {
    pub pointer: usize,
    pub ty: Type,
    /// Of each lane's address; 0 if a stride may fall between elements.
    pub align: u64,
    pub manner: Manner,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Manner {
    Plain,
    Masked,
    Atomic,
}

impl PointerUse {
    /// The largest power of two that divides the length and the address, of which `zeros` low bits
    /// are known to be zero.
    pub fn grain(&self, module: Module, zeros: u32) -> u64 {
        1 << (self.align.max(1 << zeros) | module.store_bytes(self.ty)).trailing_zeros()
    }

    pub fn of(module: Module, at: Instruction) -> Option<PointerUse> {
        if let Some(access) = at.as_memory_access() {
            return Some(PointerUse {
                pointer: access.pointer_index(),
                ty: access.moved_type(),
                align: access.alignment().into(),
                manner: if access.is_load_or_store() { Manner::Plain } else { Manner::Atomic },
            });
        }
        let masked = Portable::decode(module, at.as_call()?)?.ok()?;
        let is_stepped = masked.stride().is_none_or(|stride| {
            stride.known_bits(module).zeros.trailing_ones() >= masked.element_bytes.ilog2()
        });
        let align = masked.lane_alignment().max(masked.align.min(masked.element_bytes.into()));
        Some(PointerUse {
            pointer: masked.is_store().into(),
            ty: masked.ty.scalar(),
            align: if is_stepped { align } else { 0 },
            manner: Manner::Masked,
        })
    }
}

/// Whether an access must be atomic in SPIR-V. A load from memory that never changes need not be.
pub fn needs_atomic(access: MemoryAccess) -> bool {
    let is_constant = access.pointer().ty().address_space() == Some(CONSTANT);
    access.is_ordered() && !(is_constant && access.is_load_or_store())
}
