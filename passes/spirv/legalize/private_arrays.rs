//! When Intel's runtime for CPUs runs several work-items at once, it interleaves their private
//! arrays, and then loses each `memset` of a part of one. LLVM makes those of stores of zeros.
//!
//! So such a kernel gets the hint that its work-items run one by one, which a GPU ignores. That could
//! change the size of a sub-group, so a kernel that has those writes its arrays as volatile instead.

use crate::decode::call_graph::with_callers;
use crate::decode::call_graph::{definitions, reach};
use crate::driver::Session;
use crate::ir::contents::is_aggregate;
use crate::ir::{Builder, Definition, Global, Instruction, Opcode, Value};
use crate::passes::spirv::analysis::vector_hints::{hint_vector_code, users_of_sub_groups};
use crate::target::space::{CONSTANT, GENERIC, PRIVATE};
use rustc_hash::FxHashSet;

pub fn run(session: &mut Session) {
    let functions = definitions(session.module);
    let owners =
        Vec::from_iter(functions.iter().copied().filter(|&of| !private_arrays(of).is_empty()));
    if owners.is_empty() {
        return;
    }
    let (in_sub_groups, at_risk) = (users_of_sub_groups(&functions), with_callers(owners));
    let mut reached = FxHashSet::default();
    for &kernel in functions.iter().filter(|of| of.is_spir_kernel() && at_risk.contains(of)) {
        if !in_sub_groups.contains(&kernel) {
            hint_vector_code(kernel);
            continue;
        }
        for function in reach(kernel, &mut reached) {
            function.expand_constants();
            let tables = private_arrays(function).into_iter().filter_map(Value::as_global);
            tables.for_each(|table| copy_by_hand(&session.builder, function, table));
            function.instructions().for_each(|at| keep_from_merging(&session.builder, at));
        }
    }
}

fn private_arrays(function: Definition) -> Vec<Value> {
    let is_array = |value: &Value| {
        value.ty().address_space() == Some(PRIVATE)
            && value.variable_type().is_some_and(is_aggregate)
    };
    let mut seen = FxHashSet::default();
    function
        .instructions()
        .flat_map(|at| at.operands())
        .filter(is_array)
        .filter(|&array| seen.insert(array))
        .collect()
}

/// llc would give the function a copy too, but fill it by a store.
fn copy_by_hand(builder: &Builder, function: Definition, table: Global) {
    let (module, ty) = (builder.module(), table.held_type());
    let Some(content) = table.initializer().filter(|content| !content.is_undef()) else { return };
    let original = module.add_constant_in(content, CONSTANT).value();
    builder.before(function.first_instruction());
    let copy = builder.aligned_alloca(ty, table.alignment()).value();
    function.instructions().for_each(|at| at.replace_operand(table.value(), copy));
    builder.before(function.first_instruction().block().first_after_allocas());
    let bytes = builder.int(module.pointer_bits(PRIVATE), module.allocation_bytes(ty) as i64);
    builder.call_llvm(
        "llvm.memcpy",
        &[copy.ty(), original.ty(), bytes.ty()],
        &[copy, original, bytes, builder.int(1, 0)],
    );
}

fn keep_from_merging(builder: &Builder, at: Instruction) {
    let may_be_private =
        |pointer: Value| matches!(pointer.ty().address_space(), Some(PRIVATE | GENERIC));
    let is_fill =
        at.callee().and_then(|callee| callee.intrinsic_stem()).is_some_and(|stem| stem == "memset");
    if at.is(Opcode::LLVMStore) && may_be_private(at.operand(1)) {
        at.make_volatile();
    } else if is_fill && may_be_private(at.operand(0)) {
        at.set_operand(3, builder.int(1, 1));
    }
}
