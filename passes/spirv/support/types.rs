//! Which types SPIR-V has.

use crate::ir::Type;
use crate::ir::contents::{has_illegal_length, holds, is_odd_int};
use crate::target::spirv::Flavour;

pub fn is_illegal_vector(flavour: Flavour, ty: Type) -> bool {
    ty.lanes().is_some_and(|lanes| !flavour.has_vector(lanes) || ty.scalar().is_pointer())
}

pub fn is_legal_value(flavour: Flavour, ty: Type) -> bool {
    !has_illegal_length(ty)
        && !holds(ty, |leaf| is_odd_int(leaf) || is_illegal_vector(flavour, leaf))
}

/// LLVM packs a mask into bits in memory, where SPIR-V gives a boolean no layout.
pub fn is_legal_in_memory(flavour: Flavour, ty: Type) -> bool {
    is_legal_value(flavour, ty) && !holds(ty, |leaf| leaf.scalar().is_int(1))
}
