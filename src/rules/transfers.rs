//! The loop that every target puts in the place of `llvm.memcpy`, `memmove` or `memset`. Targets
//! differ in the unit that a round moves, and in what they do about a rest.

use crate::ir::{Builder, Flow, Opcode, Type, Value};
use crate::rules::lanes::spread;

/// Calls `move_unit` with each number below `count`. A move whose target lies above its source must
/// start at the end, which `goes_down` says at run time.
pub fn for_each_unit(
    builder: &Builder,
    flow: &mut Flow,
    count: Value,
    goes_down: Option<Value>,
    move_unit: impl FnOnce(&mut Flow, Value),
) {
    flow.repeat(count, &[], |flow, number, _| {
        let number = goes_down.map_or(number, |goes_down| {
            let left = builder.binary(Opcode::LLVMSub, count, number);
            builder.select(goes_down, builder.add(left, left.ty().constant(-1)), number)
        });
        move_unit(flow, number);
        Vec::new()
    });
}

/// The `unit` that has `byte` in each of its bytes.
pub fn filled_with(builder: &Builder, byte: Value, unit: Type) -> Value {
    let bits = 8 * builder.module().allocation_bytes(unit.scalar()) as u32;
    let byte = builder.zext_or_trunc(byte, bits);
    let repeated = builder.binary(Opcode::LLVMMul, byte, byte.ty().constant(0x0101_0101_0101_0101));
    spread(builder, builder.from_bits(repeated, unit.scalar()), unit.lanes())
}
