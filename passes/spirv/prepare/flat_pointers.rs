//! To a front end for a host, a pointer in address space 0 leads to any memory; to OpenCL, to private
//! memory. `places` undoes the casts that it can follow. A pointer that is loaded, made from an integer, or
//! only sometimes private is beyond it, so then all that may not be private get another space here.
//!
//! ```text
//! select %c, ptr (cast %buffer), ptr @table  =>  select %c, ptr addrspace(4) .., ptr addrspace(4) ..
//! load ptr, %descriptor                      =>  load ptr addrspace(1), %descriptor
//! ```

use crate::decode::call_graph::is_entry;
use crate::decode::intrinsic::as_transfer;
use crate::decode::portable::{Layout, Portable};
use crate::driver::Session;
use crate::ir::Opcode::*;
use crate::ir::walk::replace;
use crate::ir::{Builder, Definition, Instruction, Value};
use crate::passes::spirv::analysis::flows::is_store;
use crate::passes::spirv::analysis::roots::{
    Provenance, Roots, derives_pointer, has_flat_pointers,
};
use crate::target::space::{CONSTANT, GENERIC, GLOBAL, PRIVATE};
use crate::target::spirv::Flavour;
use rustc_hash::{FxHashMap, FxHashSet};

pub fn run(session: &mut Session, function: Definition) {
    if !is_entry(function) || !has_flat_pointers(function) {
        return;
    }
    function.expand_constants();
    let all = Vec::from_iter(function.instructions());
    let (foreign, roots) = (not_private(&all), Roots::of(Flavour::Kernel, function));
    let has_unknown = all.iter().any(|&at| is_unknown(at));
    let is_lost = |&pointer: &Value| {
        roots.provenance(pointer) == Provenance::Several
            || pointer.users().filter_map(Value::as_instruction).any(|at| stores(at, pointer))
    };
    if !has_unknown && !foreign.iter().any(is_lost) {
        return;
    }
    let is_foreign = |pointer: Value| foreign.contains(&pointer);
    // In memory and as integers, all pointers must have one form.
    let meets_foreign = |at: Instruction, position: usize| match at.opcode() {
        Some(LLVMPtrToInt) => has_unknown,
        Some(LLVMICmp) => at.operands().any(is_foreign),
        _ if is_store(at) && position == 0 => has_unknown,
        _ => is_foreign(at.value()) && (!is_unknown(at) || position > 0),
    };
    let mut changes = Vec::new();
    for &at in &all {
        if let Some(rule) = obstacle(at, &foreign) {
            return session.refuse(at, rule.into());
        }
        let is_private = |&(_, of): &(usize, Value)| is_flat(of) && !is_foreign(of);
        let private = at.operands().enumerate().filter(is_private);
        changes.extend(private.filter(|use_| meets_foreign(at, use_.0)).map(|use_| (at, use_.0)));
    }
    let is_global = |at: &Instruction| !is_flat_cast(*at) || space_of(at.operand(0)) == GLOBAL;
    let are_constants = changes.iter().all(|&(at, position)| is_nowhere(at.operand(position)));
    let space = if are_constants && all.iter().all(is_global) { GLOBAL } else { GENERIC };
    retype(&session.builder, &all, &foreign, &changes, space);
}

fn is_flat(value: Value) -> bool {
    value.ty().address_space() == Some(PRIVATE) && value.as_function().is_none()
}

fn space_of(pointer: Value) -> u32 {
    pointer.ty().address_space().expect("a pointer")
}

fn is_nowhere(pointer: Value) -> bool {
    pointer.is_undef() || pointer.is_zero()
}

fn is_flat_cast(at: Instruction) -> bool {
    at.is(LLVMAddrSpaceCast) && is_flat(at.value())
}

fn is_unknown(at: Instruction) -> bool {
    is_flat(at.value())
        && !derives_pointer(Flavour::Kernel, at.value())
        && !at.is(LLVMAlloca)
        && !is_flat_cast(at)
}

fn stores(at: Instruction, pointer: Value) -> bool {
    at.operands().next() == Some(pointer) && is_store(at)
}

fn not_private(all: &[Instruction]) -> FxHashSet<Value> {
    let origins = all.iter().filter(|&&at| is_unknown(at) || is_flat_cast(at));
    let mut pending = Vec::from_iter(origins.map(|at| at.value()));
    let mut found = FxHashSet::default();
    while let Some(pointer) = pending.pop() {
        if found.insert(pointer) {
            pending.extend(pointer.users().filter(|&user| derives_pointer(Flavour::Kernel, user)));
        }
    }
    found
}

fn masked(at: Instruction) -> Option<Portable> {
    Portable::decode(at.function().module(), at.as_call()?)?.ok()
}

fn obstacle(at: Instruction, foreign: &FxHashSet<Value>) -> Option<&'static str> {
    let is_involved = at.operands().chain([at.value()]).any(|of| foreign.contains(&of));
    let has_fixed_types = at.is(LLVMCall) && as_transfer(at).is_none() && masked(at).is_none();
    if is_flat_cast(at) && space_of(at.operand(0)) == CONSTANT {
        Some("OpenCL cannot mix constant memory with other memory; use address space 1 for it")
    } else if is_involved && (has_fixed_types || at.aggregate_indices().is_some()) {
        Some(
            "this takes a pointer to private memory, and the pointer may lead elsewhere; use a variable",
        )
    } else {
        None
    }
}

/// `changes` are the operands that are private, and must be cast.
fn retype(
    builder: &Builder,
    all: &[Instruction],
    foreign: &FxHashSet<Value>,
    changes: &[(Instruction, usize)],
    space: u32,
) {
    let is_involved =
        |at: &&Instruction| at.operands().chain([at.value()]).any(|of| foreign.contains(&of));
    let calls = all.iter().filter(is_involved).chain(changes.iter().map(|change| &change.0));
    let calls = Vec::from_iter(calls.filter_map(|at| Some((at.as_call()?, masked(*at)))));
    // Several edges from one block must carry one value.
    let mut casts = FxHashMap::default();
    for &(at, position) in changes {
        let place = at.as_phi().map_or(at, |phi| phi.incoming_block(position).terminator());
        let (private, ty) = (at.operand(position), at.operand(position).ty().in_space(space));
        builder.before(place);
        let cast = || match private {
            _ if private.is_zero() => ty.zero(),
            _ if private.is_undef() => ty.undef(),
            _ => builder.cast(LLVMAddrSpaceCast, private, ty),
        };
        at.set_operand(position, *casts.entry((private, place)).or_insert_with(cast));
    }
    let retyped = Vec::from_iter(all.iter().filter(|at| foreign.contains(&at.value())));
    retyped.iter().for_each(|at| at.change_type(at.ty().in_space(space)));
    for (call, access) in calls {
        match access.filter(|access| access.layout == Layout::Packed) {
            // Before LLVM 23 these take space 0 alone, and `masked` looks through the cast.
            Some(access) => {
                let position = usize::from(access.is_store());
                let pointer = call.operand(position);
                builder.before(call);
                let flat = builder.cast(LLVMAddrSpaceCast, pointer, pointer.ty().in_space(PRIVATE));
                call.set_operand(position, flat);
            }
            None => call.fit_intrinsic(),
        }
    }
    for &at in retyped.into_iter().filter(|at| at.is(LLVMAddrSpaceCast)) {
        if at.ty() == at.operand(0).ty() {
            replace(at, at.operand(0));
        }
    }
}
