//! Avoids `Fault::GenericAccess`. Where a generic pointer leads to local memory in some runs only, each
//! local one gets its tag here, and each access branches on that.
//!
//! ```text
//! load %p  =>  high half of %p == TAG ? load (local) %p : load (global) %p
//! ```

use crate::decode::callee::Callee;
use crate::decode::intrinsic::as_transfer;
use crate::driver::Session;
use crate::ir::Opcode::*;
use crate::ir::contents::is_aggregate;
use crate::ir::walk::{replace_each, replace_from_end, with_opcode};
use crate::ir::{
    Builder, Definition, Flow, Function, Instruction, IntPredicate, Otherwise, Type, Value,
    with_branches,
};
use crate::passes::genx::masked::PointerSpaces;
use crate::rules::formulas::by_constant;
use crate::target::faults::Fault;
use crate::target::space::{GENERIC, GLOBAL, LOCAL, LOCAL_TAG};

pub fn branch(session: &mut Session, kernel: Definition) {
    let builder = &session.builder;
    let accesses = || kernel.instructions().filter(|&at| !generic_positions(at).is_empty());
    if !casts_local_pointer(*kernel) {
        return;
    }
    kernel.expand_constants();
    let pointers =
        |at: Instruction| generic_positions(at).into_iter().map(move |of| at.operand(of));
    let spaces = PointerSpaces::trace_values(accesses().flat_map(pointers).collect());
    // The back end tells the space of a pointer that is always local only for loads and stores. The
    // old one also misses those that are volatile, as a guard may make them.
    let is_unclear = |at: Instruction| {
        Fault::GenericAccess.affects(session.cpu)
            || !at.is(LLVMLoad) && !at.is(LLVMStore)
            || pointers(at).any(|of| spaces.is_partly_local(of, true))
    };
    if !accesses().any(is_unclear) && !hides_a_pointer(kernel) {
        return;
    }
    replace_each(builder, with_opcode(kernel, LLVMAddrSpaceCast), |cast| {
        with_own_tag(builder, cast)
    });
    replace_from_end(builder, accesses().map(|at| (at, generic_positions(at))), |at, positions| {
        let operands = Vec::from_iter(at.operands());
        let results = with_branches(builder, at, |flow| {
            in_each_space(builder, flow, at, &operands, &positions)
        });
        results.first().copied().unwrap_or(at.value())
    });
}

/// Whether a generic pointer goes where `genx-masked` cannot trace it, and so cannot tag it itself.
fn hides_a_pointer(kernel: Definition) -> bool {
    let may_hold = |ty: Type| ty.address_space() == Some(GENERIC) || is_aggregate(ty);
    let sends = |at: Instruction| {
        at.callee().is_some_and(|of| matches!(Callee::of(of), Callee::Portable | Callee::View))
            && at.operands().any(|operand| may_hold(operand.ty()))
    };
    let hides = |at: Instruction| match at.opcode() {
        Some(LLVMStore | LLVMPtrToInt) => may_hold(at.operand(0).ty()),
        Some(LLVMAtomicRMW | LLVMAtomicCmpXchg | LLVMInsertValue) => may_hold(at.operand(1).ty()),
        _ => false,
    };
    kernel.instructions().any(sends) && kernel.instructions().any(hides)
}

pub fn casts_local_pointer(kernel: Function) -> bool {
    let is_cast = |value: Value| {
        value.operator() == Some(LLVMAddrSpaceCast)
            && value.operand(0).ty().address_space() == Some(LOCAL)
    };
    let holds_cast = |value: Value| value.has_constant_part(&is_cast);
    kernel.instructions().any(|at| is_cast(at.value()) || at.operands().any(holds_cast))
}

fn generic_positions(at: Instruction) -> Vec<usize> {
    let positions = match at.as_memory_access() {
        Some(access) => access.pointer_index()..access.pointer_index() + 1,
        None if as_transfer(at).is_some() => 0..2,
        None => 0..0,
    };
    positions
        .filter(|&position| at.operand(position).ty().address_space() == Some(GENERIC))
        .collect()
}

fn with_own_tag(builder: &Builder, cast: Instruction) -> Option<Value> {
    let from = cast.operand(0);
    match [from, cast.value()].map(|pointer| pointer.ty().address_space()) {
        [Some(LOCAL), Some(GENERIC)] => {
            let offset = builder.zext_or_trunc(builder.to_bits(from), 64);
            let tagged = by_constant(builder, LLVMOr, offset, i64::from(LOCAL_TAG) << 32);
            Some(builder.from_bits(tagged, cast.ty()))
        }
        // Beside a tagged constant, the back end writes a shift of 64 bits for this cast, which dg2 lacks.
        [Some(GLOBAL), Some(GENERIC)] => Some(builder.from_bits(builder.to_bits(from), cast.ty())),
        [Some(GENERIC), Some(LOCAL)] => {
            Some(builder.bitcast(in_space(builder, from, LOCAL), cast.ty()))
        }
        _ => None,
    }
}

fn in_space(builder: &Builder, generic: Value, space: u32) -> Value {
    let whole = builder.to_bits(generic);
    let address = if space == LOCAL { builder.zext_or_trunc(whole, 32) } else { whole };
    builder.cast(LLVMIntToPtr, address, generic.ty().in_space(space))
}

/// `positions` are those of the operands that are still generic.
fn in_each_space(
    builder: &Builder,
    flow: &mut Flow,
    at: Instruction,
    operands: &[Value],
    positions: &[usize],
) -> Vec<Value> {
    let Some((&position, others)) = positions.split_first() else {
        let access = builder.clone_as(at, at.ty(), operands);
        access.as_call().into_iter().for_each(|call| call.fit_intrinsic());
        return Vec::from_iter((!at.ty().is_void()).then_some(access.value()));
    };
    let high = by_constant(builder, LLVMLShr, builder.to_bits(operands[position]), 32);
    let high = builder.zext_or_trunc(high, 32);
    let is_local =
        builder.compare(IntPredicate::LLVMIntEQ, high, high.ty().constant(LOCAL_TAG.into()));
    let with = |flow: &mut Flow, space: u32| {
        let mut operands = operands.to_vec();
        operands[position] = in_space(builder, operands[position], space);
        in_each_space(builder, flow, at, &operands, others)
    };
    flow.choose(is_local, |flow| with(flow, LOCAL), Otherwise::Run(&|flow| with(flow, GLOBAL)))
}
