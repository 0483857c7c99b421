//! A device has no heap. Memory that has a bounded size and does not outlive the kernel becomes a variable.
//!
//! ```text
//! call ptr @malloc(i64 4 * min(%n, 8))  =>  alloca [32 x i8]
//! ```

use super::{rounds, sizes};
use crate::decode::heap::{Allocation, Heap};
use crate::driver::Session;
use crate::ir::walk::{calls, replace_each};
use crate::ir::{Builder, Call, Definition, Instruction, Opcode, Ranges, Value};
use crate::rules::variables::{dissolve_descriptors, fold_constants};
use crate::target::spirv::MAX_ALIGNMENT;
use rustc_hash::FxHashMap;

const UNBOUNDED: &str = "a device has no heap, so the size of a temporary needs a bound; give it a \
    static shape, limit it by a minimum or a test, or pass a buffer";
const OUTLIVES: &str = "a device has no heap, so this memory must not be returned, or its address \
    stored, past the kernel's end; pass a buffer for it, as MLIR's --buffer-results-to-out-params does";
const NEXT_ROUND: &str = "a device has one temporary for all the rounds of a loop, so the address of \
    this one must not reach the next round; allocate it before the loop";

pub fn run(session: &mut Session, function: Definition) {
    dissolve_descriptors(function);
    let may_be_linked = session.may_be_linked();
    let heap =
        || calls(function).filter_map(|call| Some((call, Heap::unlinked(call, may_be_linked)?)));
    let has_allocations = heap().any(|(_, what)| matches!(what, Heap::Allocate(_)));
    if has_allocations {
        fold_constants(function);
        let variables = make_variables(session, function);
        check_lives(session, function, &variables);
    }
    if session.error_count() > 0 {
        return;
    }
    Vec::from_iter(heap()).into_iter().for_each(|(call, _)| session.erase(call.instruction()));
    session.erase_orphans();
    if has_allocations {
        super::run(&session.builder, function);
        fold_constants(function);
        dissolve_descriptors(function);
    }
}

/// Gives the call that each new alloca stands for. The call stays, unused, for an error to name.
fn make_variables(session: &mut Session, function: Definition) -> Vec<(Instruction, Call)> {
    let (ranges, mut bounded) = (Ranges::default(), Vec::new());
    for call in calls(function) {
        let Some(Heap::Allocate(allocation)) = Heap::of(call) else { continue };
        let times = |product: u64, &factor: &Value| {
            product.checked_mul(sizes::largest(&ranges, factor, *call)?)
        };
        match allocation.factors.iter().try_fold(1, times).and_then(|all| u32::try_from(all).ok()) {
            Some(bytes) => bounded.push((call, allocation, bytes)),
            None => session.refuse(call, UNBOUNDED.into()),
        }
    }
    drop(ranges);
    let builder = &session.builder;
    let make = |(call, allocation, bytes): (Call, Allocation, u32)| {
        builder.before(call);
        let variable = make_variable(builder, &allocation, bytes);
        let first = builder.point_to(variable.value(), builder.int_type(8));
        let pointer = match call.ty().address_space() == first.ty().address_space() {
            true => builder.bitcast(first, call.ty()),
            false => builder.cast(Opcode::LLVMAddrSpaceCast, first, call.ty()),
        };
        call.replace_uses_with(pointer);
        (variable, call)
    };
    let variables = Vec::from_iter(bounded.into_iter().map(make));
    fold_alignments(builder, function);
    variables
}

fn make_variable(builder: &Builder, allocation: &Allocation, bytes: u32) -> Instruction {
    let align = allocation.align.clamp(MAX_ALIGNMENT.into(), 1 << 30) as u32;
    let words = bytes.div_ceil(4).max(1);
    let variable = builder.aligned_alloca(builder.int_type(32).array(words), align);
    if allocation.is_zeroed {
        let start = builder.point_to(variable.value(), builder.int_type(8));
        let length = builder.int(64, 4 * i64::from(words));
        let operands = [start, builder.int(8, 0), length, builder.int(1, 0)];
        builder.call_llvm("llvm.memset", &[start.ty(), length.ty()], &operands);
    }
    *variable
}

/// MLIR rounds the address up by hand, which changes nothing once that is aligned.
fn fold_alignments(builder: &Builder, function: Definition) {
    let remainders = function.instructions().filter(|at| at.is(Opcode::LLVMURem));
    replace_each(builder, remainders.filter(|at| at.ty().is_int(64)), |at| {
        let known = at.known_bits(builder.module());
        (known.zeros | known.ones == u64::MAX).then(|| builder.int(64, known.ones as i64))
    });
}

fn check_lives(session: &mut Session, function: Definition, variables: &[(Instruction, Call)]) {
    let origins = FxHashMap::from_iter(variables.iter().copied());
    let own = Vec::from_iter(variables.iter().map(|pair| pair.0));
    let outliving = rounds::outliving(&own);
    let (found, rule) = match outliving[..] {
        [] => (rounds::handed_on(function), NEXT_ROUND),
        _ => (outliving, OUTLIVES),
    };
    for call in found.iter().filter_map(|alloca| origins.get(alloca)) {
        session.refuse(*call, rule.into());
    }
}
