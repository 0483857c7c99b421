//! LLVM's clean-up passes, kept from the inputs on which they take quadratic time.

use crate::ir::walk::replace;
use crate::ir::{Builder, Definition, Effects, Function, Instruction, Opcode, Value};
use rustc_hash::{FxHashMap, FxHashSet};
use std::ffi::CStr;

/// To simplify a test of a value against zero, LLVM visits all that the test leads to through
/// `and`s.
const MOST_REACHED_THROUGH_ANDS: usize = 256;
const OPAQUE: &str = "llvm.spirv.lower.opaque";

/// Runs `passes`, which simplify instructions. Meanwhile, long chains of `and`s are cut by calls
/// that LLVM cannot see through.
pub fn run_simplifying(builder: &Builder, function: Definition, passes: &CStr) {
    let cuts = cut_chains_of_ands(builder, function);
    function.run_passes(passes);
    for opaque in cuts {
        for call in Vec::from_iter(opaque.value().users().filter_map(Value::as_call)) {
            replace(call, call.operand(0));
        }
        builder.erase_declaration(opaque);
    }
}

/// Gives the functions that the cuts call.
fn cut_chains_of_ands(builder: &Builder, function: Definition) -> FxHashSet<Function> {
    let is_and = |at: &Instruction| {
        matches!(at.opcode(), Some(Opcode::LLVMAnd | Opcode::LLVMSelect))
            && at.ty().scalar().is_int(1)
    };
    let (mut reached, mut cuts) = (FxHashMap::default(), FxHashSet::default());
    for and in Vec::from_iter(function.instructions().filter(is_and)).into_iter().rev() {
        let count: usize = and.users().map(|user| reached.get(&user).unwrap_or(&0) + 1).sum();
        if count <= MOST_REACHED_THROUGH_ANDS {
            reached.insert(and, count);
            continue;
        }
        let ty = and.ty();
        let name = format!("{OPAQUE}.{}", ty.lanes().unwrap_or(0));
        let opaque = builder.module().declare(&name, ty.function(&[ty]), Effects::None);
        builder.forget_inserted();
        builder.before(and.next().expect("a block has a terminator"));
        let cut = builder.call(opaque, &[ty.poison()]);
        and.replace_uses_with(cut);
        cut.set_operand(0, and.value());
        cuts.insert(opaque);
    }
    cuts
}
