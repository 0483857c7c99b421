//! llc writes an atomic load or store as a plain one, so each becomes a read-modify-write.

use super::parts::replace_each;
use crate::ir::{Builder, Function, Instruction, Opcode, Type};
use crate::target::space::CONSTANT;

/// The type that an atomic operation moves, unless its memory never changes.
pub fn moved_type(at: Instruction) -> Option<Type> {
    let (pointer, ty) = match at.opcode()? {
        Opcode::LLVMAtomicRMW | Opcode::LLVMAtomicCmpXchg => return Some(at.operand(1).ty()),
        Opcode::LLVMLoad if at.is_ordered() => (at.operand(0), at.ty()),
        Opcode::LLVMStore if at.is_ordered() => (at.operand(1), at.operand(0).ty()),
        _ => return None,
    };
    (pointer.ty().address_space() != Some(CONSTANT)).then_some(ty)
}

/// ```text
/// load atomic i32, %p        =>  atomicrmw or %p, 0
/// store atomic i32 %x, %p    =>  atomicrmw xchg %p, %x
/// ```
pub fn expand(builder: &Builder, function: Function) {
    replace_each(builder, function, |at| match (at.opcode()?, moved_type(at)?) {
        (Opcode::LLVMLoad, ty) => {
            let zero = builder.int(builder.module().scalar_bits(ty)?, 0);
            Some(builder.from_bits(builder.modify_like(at.value(), at.operand(0), zero), ty))
        }
        (Opcode::LLVMStore, _) => {
            Some(builder.modify_like(at.value(), at.operand(1), builder.to_bits(at.operand(0))))
        }
        _ => None,
    });
}
