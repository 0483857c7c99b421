//! Inlines calls, so that each pointer can be followed to the variable that it points into.

use crate::driver::Session;
use crate::ir::walk::calls;
use crate::ir::{Call, Definition, Instruction, Opcode};
use rustc_hash::FxHashMap;

const MAX_DEPTH: u32 = 256;
const MAX_INSTRUCTIONS: usize = 1 << 20;

pub fn run(session: &mut Session, function: Definition) {
    let mut pending: Vec<(Call, u32)> = calls(function).map(|at| (at, 0)).collect();
    let (mut sizes, mut added) = (FxHashMap::default(), 0);
    // Taking the last call first keeps the splitting of its block short.
    while let Some((call, depth)) = pending.pop() {
        let callee = call.callee();
        if callee.is_declaration() {
            continue;
        }
        added += *sizes.entry(callee).or_insert_with(|| callee.instructions().count());
        let rule = if callee == *function || depth == MAX_DEPTH {
            format!("SPIR-V has no recursion, and calls may nest at most {MAX_DEPTH} deep")
        } else if added > MAX_INSTRUCTIONS {
            format!("inlining adds more than the limit of {MAX_INSTRUCTIONS} instructions")
        } else if let Some(inner) = call.inline() {
            pending.extend(inner.into_iter().map(|call| (call, depth + 1)));
            continue;
        } else {
            "must be inlined, so that its pointers can be traced, and LLVM cannot inline it".into()
        };
        return session.refuse(call, rule);
    }
    function.run_passes(c"unreachableblockelim");
    // Unoptimized code hands pointers to its helpers in variables, where they cannot be followed.
    let stores_pointer =
        |at: Instruction| at.is(Opcode::LLVMStore) && at.operand(0).ty().is_pointer();
    if function.instructions().any(stores_pointer) {
        function.run_passes(c"sroa");
    }
}
