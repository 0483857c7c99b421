//! Turns `llvm.memcpy`, `memmove` and `memset` into loops: in a shader over elements, since it has no
//! bytes, and in a kernel for the forms that llc fails on.

use super::aggregates;
use super::calls::base_name;
use super::flow::with_branches;
use super::parts::{replace_each, replace_from_end};
use super::paths::pointee;
use super::roots::{Origin, Root, Roots};
use super::types::{MAX_LEAVES, leaf_count};
use crate::ir::{Builder, Call, Function, Instruction, IntPredicate, Opcode, Type, Value};
use crate::target::spirv::Flavour;

pub fn is_copy(at: impl Into<Instruction>) -> bool {
    matches!(base_name(at), Some("llvm.memcpy" | "llvm.memmove" | "llvm.memset"))
}

fn as_copy(at: Instruction) -> Option<Call> {
    at.as_call().filter(|&call| is_copy(call))
}

fn copies(function: Function) -> impl Iterator<Item = Call> {
    function.instructions().filter_map(as_copy)
}

/// llc makes a constant array of the bytes that a fill of constant length writes.
const MOST_FILLED: u64 = 1024;

pub fn lower_in_kernel(builder: &Builder, function: Function) {
    let is_beyond_llc = |call: &Call| {
        let length = call.operand(2).as_unsigned();
        call.callee().name().contains(".inline.")
            || length == Some(0)
            || length > Some(MOST_FILLED) && !call.operand(1).ty().is_pointer()
    };
    let copies = copies(function).filter(is_beyond_llc);
    let work = copies.map(|call| (call, builder.int_type(8)));
    replace_from_end(builder, work, |call, unit| to_loop(builder, call, unit, false));
}

/// Leaves those that may cut an element, for `uses` to refuse.
pub fn lower_in_shader(builder: &Builder, function: Function) {
    function.expand_constants();
    let roots = Roots::of(Flavour::Shader, function);
    let plan = |call| Some((call, (unit(builder, &roots, call)?, may_overlap(&roots, call))));
    let work = copies(function).filter_map(plan);
    replace_from_end(builder, work, |call, (unit, overlaps)| {
        to_loop(builder, call, unit, overlaps)
    });
    function.sort_blocks();
    replace_each(builder, function, |at| copy_object(builder, as_copy(at)?));
    aggregates::flatten(builder, function);
}

/// A whole struct of a buffer goes member by member.
fn copy_object(builder: &Builder, call: Call) -> Option<Value> {
    let [to, from, length] = [0, 1, 2].map(|at| call.operand(at));
    let is_whole = |ty: &Type| {
        length.as_unsigned() == Some(builder.module().allocation_bytes(*ty))
            && ty.fields().is_some()
            && leaf_count(*ty) <= MAX_LEAVES
    };
    let ty = [to, from].into_iter().filter_map(pointee).find(is_whole)?;
    from.ty().is_pointer().then(|| builder.store(builder.load(ty, from, 1).value(), to, 1).value())
}

/// The wider element of the two sides, if both addresses and the length are known to fit.
fn unit(builder: &Builder, roots: &Roots, call: Call) -> Option<Type> {
    let bytes = |ty: Type| builder.module().allocation_bytes(ty);
    let element = |at: usize| {
        let Origin::In { roots, zeros } = roots.origin(call.operand(at)) else { return None };
        let align = call.argument_alignment(at).unwrap_or(1).max(1 << zeros);
        roots
            .iter()
            .filter_map(Root::element)
            .max_by_key(|&ty| bytes(ty))
            .filter(|&element| align >= bytes(element))
    };
    let source = element(call.operand(1).ty().is_pointer().into())?;
    let unit = std::cmp::max_by_key(source, element(0)?, |&ty| bytes(ty));
    let zeros = call.operand(2).known_bits(builder.module()).zeros.trailing_ones();
    (zeros >= bytes(unit).ilog2()).then_some(unit)
}

fn may_overlap(roots: &Roots, call: Call) -> bool {
    let root = |at: usize| roots.origin(call.operand(at)).root();
    base_name(call) == Some("llvm.memmove")
        && root(0).zip(root(1)).is_none_or(|(to, from)| to == from)
}

fn to_loop(builder: &Builder, call: Call, unit: Type, may_overlap: bool) -> Value {
    let [to, from, length] = [0, 1, 2].map(|at| call.operand(at));
    let bytes = builder.module().allocation_bytes(unit) as u32;
    let count = builder.zext_or_trunc(length, 32);
    let count = builder.binary(Opcode::LLVMLShr, count, builder.int(32, bytes.ilog2().into()));
    let filling = (!from.ty().is_pointer()).then(|| {
        let byte = builder.zext_or_trunc(from, 8 * bytes);
        let repeated = byte.ty().constant(0x0101_0101_0101_0101);
        builder.from_bits(builder.binary(Opcode::LLVMMul, byte, repeated), unit)
    });
    let goes_down = may_overlap.then(|| builder.compare(IntPredicate::LLVMIntUGT, to, from));
    with_branches(builder, call, |flow| {
        flow.repeat(count, &[], |_, number, _| {
            let number = goes_down.map_or(number, |goes_down| {
                let left = builder.binary(Opcode::LLVMSub, count, number);
                builder.select(goes_down, builder.add(left, builder.int(32, -1)), number)
            });
            let at = |pointer| builder.gep(unit, pointer, &[number]);
            let value = filling.unwrap_or_else(|| builder.load(unit, at(from), bytes).value());
            builder.store(value, at(to), bytes);
            Vec::new()
        })
    });
    call.value()
}
