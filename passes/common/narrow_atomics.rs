//! No target has atomics on 8 or 16 bits, so they work on the word around them.
//!
//! ```text
//! atomicrmw add %p, i16 %x  =>  do expected = found; found = cmpxchg word, expected, expected with the sum
//!                               while found != expected
//! ```

use super::atomic_loops::repeat_exchange;
use crate::ir::IntPredicate::LLVMIntEQ;
use crate::ir::Opcode::*;
use crate::ir::walk::{memory_accesses, replace_from_end};
use crate::ir::{Builder, Definition, MemoryAccess, Value};
use crate::rules::formulas::by_constant;
use crate::target::space::CONSTANT;

pub fn run(builder: &Builder, function: Definition) {
    let is_narrow = |access: &MemoryAccess| {
        let ty = access.moved_type();
        access.is_ordered()
            && matches!(ty.int_bits().or(ty.float_bits()), Some(bits @ (8 | 16)) if 8 * access.alignment() >= bits)
            && access.pointer().ty().address_space() != Some(CONSTANT)
    };
    let narrow = memory_accesses(function).filter(is_narrow).map(|access| (access, ()));
    replace_from_end(builder, narrow, |access, ()| rewrite(builder, access));
}

fn rewrite(builder: &Builder, access: MemoryAccess) -> Value {
    let (ty, pointer, word) = (access.moved_type(), access.pointer(), builder.int_type(32));
    let bits = builder.module().scalar_bits(ty).expect("a number");
    let within = by_constant(builder, LLVMAnd, builder.cast(LLVMPtrToInt, pointer, word), 3);
    let back = builder.binary(LLVMSub, word.zero(), within);
    let place = builder.point_to(builder.gep(builder.int_type(8), pointer, &[back]), word);
    let shift = by_constant(builder, LLVMShl, within, 3);
    let part = |all| {
        builder.from_bits(builder.zext_or_trunc(builder.binary(LLVMLShr, all, shift), bits), ty)
    };
    let matches = |old| builder.compare(LLVMIntEQ, old, access.operand(1));
    let changed = |all: Value| {
        let old = part(all);
        let new = match (access.as_atomic_update(), access.opcode()) {
            (Some(update), _) => builder.updated_value(update, old),
            (_, Some(LLVMStore)) => access.operand(0),
            (_, Some(LLVMAtomicCmpXchg)) => builder.select(matches(old), access.operand(2), old),
            _ => old,
        };
        let flipped = builder.binary(LLVMXor, builder.to_bits(old), builder.to_bits(new));
        builder.binary(
            LLVMXor,
            all,
            builder.binary(LLVMShl, builder.zext_or_trunc(flipped, 32), shift),
        )
    };
    let old = part(repeat_exchange(builder, *access, place, word, changed));
    match access.is(LLVMAtomicCmpXchg) {
        true => {
            builder.insert_value(builder.insert_value(access.ty().undef(), old, 0), matches(old), 1)
        }
        false => old,
    }
}
