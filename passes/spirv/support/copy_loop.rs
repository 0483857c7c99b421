//! A loop in the place of `llvm.memcpy`, `memmove` or `memset`.

use crate::ir::{Builder, Call, IntPredicate, Opcode, Type, Value, with_branches};
use crate::rules::transfers::{filled_with, for_each_unit};
use crate::target::space::{CONSTANT, GENERIC};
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
    let filling = (!from.ty().is_pointer()).then(|| filled_with(builder, from, unit));
    let goes_down =
        (direction == Direction::ByAddress).then(|| lies_above(builder, flavour, to, from));
    with_branches(builder, call, |flow| {
        for_each_unit(builder, flow, count, goes_down, |_, number| {
            let at = |pointer| builder.gep(unit, pointer, &[number]);
            let value = filling.unwrap_or_else(|| builder.load(unit, at(from), bytes).value());
            builder.store(value, at(to), bytes);
        })
    });
    call.value()
}

/// The widest integer, up to a word, that fits the length and the stated alignments.
pub fn widest_unit(builder: &Builder, call: Call) -> Type {
    let sides = (0..2).filter(|&side| call.operand(side).ty().is_pointer());
    let length = !call.operand(2).known_bits(builder.module()).zeros;
    let all = sides.fold(length | 4, |all, side| all | call.argument_alignment(side).unwrap_or(1));
    builder.int_type(8 << all.trailing_zeros())
}

/// Any answer serves for pointers that cannot overlap.
fn lies_above(builder: &Builder, flavour: Flavour, to: Value, from: Value) -> Value {
    let cast = |pointer, like: Value| builder.cast(Opcode::LLVMAddrSpaceCast, pointer, like.ty());
    let [to, from] = match (flavour, [to, from].map(|side| side.ty().address_space())) {
        // These are offsets from the roots, which are right also if one buffer is bound twice.
        (Flavour::Shader, _) => {
            [to, from].map(|side| builder.cast(Opcode::LLVMPtrToInt, side, builder.int_type(32)))
        }
        (_, [one, other]) if one == other => [to, from],
        (Flavour::Kernel, [_, Some(CONSTANT)]) => return builder.int(1, 0),
        (_, [Some(GENERIC), _]) => [to, cast(from, to)],
        (_, [_, Some(GENERIC)]) => [cast(to, from), from],
        _ => [to, from].map(|side| builder.zext_or_trunc(builder.to_bits(side), 64)),
    };
    builder.compare(IntPredicate::LLVMIntUGT, to, from)
}
