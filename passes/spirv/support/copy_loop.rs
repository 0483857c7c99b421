//! A loop in the place of `llvm.memcpy`, `memmove` or `memset`.

use super::flow::with_branches;
use crate::ir::{Builder, Call, IntPredicate, Opcode, Type, Value};
use crate::target::spirv::Flavour;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Direction {
    Upwards,
    /// Downwards if the target lies above the source, since the two may overlap.
    ByAddress,
}

/// Moves one `unit` a round.
pub fn copy_in_loop(
    builder: &Builder,
    flavour: Flavour,
    call: Call,
    unit: Type,
    direction: Direction,
) -> Value {
    let [to, from, length] = [0, 1, 2].map(|at| call.operand(at));
    let bytes = builder.module().allocation_bytes(unit) as u32;
    let is_short = flavour == Flavour::Shader || length.is_constant();
    let count = builder.zext_or_trunc(length, if is_short { 32 } else { 64 });
    let count = builder.binary(Opcode::LLVMLShr, count, count.ty().constant(bytes.ilog2().into()));
    let filling = (!from.ty().is_pointer()).then(|| {
        let byte = builder.zext_or_trunc(from, 8 * bytes);
        let repeated = byte.ty().constant(0x0101_0101_0101_0101);
        builder.from_bits(builder.binary(Opcode::LLVMMul, byte, repeated), unit)
    });
    let goes_down = (direction == Direction::ByAddress)
        .then(|| builder.compare(IntPredicate::LLVMIntUGT, to, from));
    with_branches(builder, call, |flow| {
        flow.repeat(count, &[], |_, number, _| {
            let number = goes_down.map_or(number, |goes_down| {
                let left = builder.binary(Opcode::LLVMSub, count, number);
                builder.select(goes_down, builder.add(left, left.ty().constant(-1)), number)
            });
            let at = |pointer| builder.gep(unit, pointer, &[number]);
            let value = filling.unwrap_or_else(|| builder.load(unit, at(from), bytes).value());
            builder.store(value, at(to), bytes);
            Vec::new()
        })
    });
    call.value()
}
