//! Gives barriers and atomics the semantics that Vulkan allows. There, an order comes with the
//! storage classes that it is for, a relaxed operation has none, and nothing is sequentially
//! consistent.

use super::binary::Binary;
use rspirv::dr::Operand;
use rspirv::spirv::{MemorySemantics as Semantics, Op};
use rustc_hash::FxHashMap;

pub fn mend(binary: &mut Binary) {
    let numbers = binary.numbers();
    let mut wanted = Vec::new();
    for at in binary.code() {
        for operand in &at.operands {
            if let Operand::IdMemorySemantics(id) = *operand
                && let Some(&bits) = numbers.get(&id)
            {
                let is_barrier = matches!(at.class.opcode, Op::ControlBarrier | Op::MemoryBarrier);
                wanted.push((
                    (id, is_barrier),
                    allowed(Semantics::from_bits_truncate(bits), is_barrier),
                ));
            }
        }
    }
    let mended = wanted.into_iter().map(|(old, new)| (old, binary.word(new.bits())));
    let mended = FxHashMap::from_iter(mended);
    for at in binary.blocks_mut().flatten() {
        let is_barrier = matches!(at.class.opcode, Op::ControlBarrier | Op::MemoryBarrier);
        for operand in &mut at.operands {
            if let Operand::IdMemorySemantics(id) = operand {
                *id = *mended.get(&(*id, is_barrier)).unwrap_or(id);
            }
        }
    }
}

fn allowed(own: Semantics, is_barrier: bool) -> Semantics {
    let both = Semantics::UNIFORM_MEMORY | Semantics::WORKGROUP_MEMORY;
    let order = match own.contains(Semantics::SEQUENTIALLY_CONSISTENT) {
        true => Semantics::ACQUIRE_RELEASE,
        false => own & (Semantics::ACQUIRE | Semantics::RELEASE | Semantics::ACQUIRE_RELEASE),
    };
    match (order.is_empty(), is_barrier) {
        (true, _) => Semantics::empty(),
        // In LLVM, an atomic operation orders all memory.
        (false, false) => order | both,
        (false, true) if own.intersects(both) => order | (own & both),
        (false, true) => order | Semantics::WORKGROUP_MEMORY,
    }
}
