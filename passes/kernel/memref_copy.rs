//! MLIR leaves a copy between strided memrefs to its run-time library, which a GPU lacks.
//!
//!     memrefCopy(i64 bytes, {rank, &source}, {rank, &target})    =>    a nest of loops over the elements

use super::calls_backwards;
use crate::decode::{Refusal, expect_arguments};
use crate::driver::Session;
use crate::ir::counted_loop;
use crate::ir::{Builder, Call, Function, Instruction, Opcode, Value};

pub const NAME: &str = "memrefCopy";

/// The fields of a descriptor.
const ALIGNED: u32 = 1;
const OFFSET: u32 = 2;
const SIZES: u32 = 3;
const STRIDES: u32 = 4;

pub struct Copy {
    element_bytes: u32,
    rank: u32,
    /// The descriptors of the source and of the target.
    views: [Value; 2],
}

pub fn decode(call: Call) -> Result<Copy, Refusal> {
    expect_arguments(call, 3)?;
    let bytes = call.operand(0).as_unsigned().filter(|bytes| (1..=64).contains(bytes));
    let element_bytes =
        bytes.ok_or("the size of an element must be a constant of up to 64 bytes")? as u32;
    match [1, 2].map(|at| descriptor(call.operand(at))) {
        [Some((source, rank)), Some((target, same))] if rank == same => {
            Ok(Copy { element_bytes, rank, views: [source, target] })
        }
        _ => Err("both memrefs must have one rank, which is known in this function".into()),
    }
}

/// The ranked descriptor behind a pointer to an unranked one, with its rank.
fn descriptor(unranked: Value) -> Option<(Value, u32)> {
    let pair = only_content(unranked)
        .filter(|pair| pair.aggregate_indices().is_some_and(|at| at[..] == [1]))?;
    let view = only_content(pair.is(Opcode::LLVMInsertValue).then(|| pair.operand(1))?)?;
    let rank = match view.ty().fields()?[..] {
        [_, pointer, offset] if pointer.is_pointer() && offset.int_bits().is_some() => 0,
        [_, pointer, offset, sizes, strides] if pointer.is_pointer() && sizes == strides => {
            sizes.as_array().filter(|(index, _)| *index == offset && offset.int_bits().is_some())?.1
        }
        _ => return None,
    };
    Some((view, u32::try_from(rank).ok().filter(|&rank| rank <= 16)?))
}

/// The value of the only store to an alloca, if that follows it in its block.
fn only_content(pointer: Value) -> Option<Value> {
    let alloca = pointer.as_instruction().filter(|at| at.is(Opcode::LLVMAlloca))?;
    let is_store = |user: &Instruction| user.is(Opcode::LLVMStore) && user.operand(1) == alloca;
    match alloca.users().filter(is_store).collect::<Vec<Instruction>>()[..] {
        [store] if store.block() == alloca.block() => Some(store.operand(0)),
        _ => None,
    }
}

pub fn expand(session: &mut Session, function: Function) {
    let calls = calls_backwards(function).into_iter().filter(|call| call.callee().name() == NAME);
    let copies: Vec<(Call, Copy)> =
        calls.filter_map(|call| Some((call, decode(call).ok()?))).collect();
    for (call, copy) in copies {
        session.begin(call);
        let builder = &session.builder;
        let offsets = copy.views.map(|view| builder.extract_value(view, OFFSET));
        copy_from(builder, &copy, 0, offsets, call.instruction());
        session.erase(call.instruction());
    }
}

/// Copies the elements of all dimensions from `dimension` on, before `at`.
fn copy_from(builder: &Builder, copy: &Copy, dimension: u32, offsets: [Value; 2], at: Instruction) {
    builder.before(at);
    if dimension == copy.rank {
        let align = 1 << copy.element_bytes.trailing_zeros().min(3);
        let unit = builder.int_type(8 * align);
        let element = if align == copy.element_bytes {
            unit
        } else {
            unit.vector(copy.element_bytes / align)
        };
        let stride = unit.array(copy.element_bytes / align);
        let [source, target] = [0, 1].map(|side| {
            builder.gep(stride, builder.extract_value(copy.views[side], ALIGNED), &[offsets[side]])
        });
        builder.store(builder.load(element, source, align).value(), target, align);
        return;
    }
    let field = |view: Value, field: u32| {
        builder.extract_value(builder.extract_value(view, field), dimension)
    };
    let strides = copy.views.map(|view| field(view, STRIDES));
    counted_loop(builder, at, field(copy.views[0], SIZES), None, |index, _, end| {
        let step = |side: usize| {
            let index =
                builder.sext_or_trunc(index, strides[side].ty().int_bits().expect("an index"));
            builder.add(offsets[side], builder.binary(Opcode::LLVMMul, index, strides[side]))
        };
        copy_from(builder, copy, dimension + 1, [step(0), step(1)], end);
        None
    });
}
