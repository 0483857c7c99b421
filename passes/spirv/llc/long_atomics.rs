//! llc gives a shader no atomics of 64 bits. A load stands for the address of each, with a mark for `emit`.
//!
//! ```text
//! atomicrmw add %p, i64 %x  =>  update(load volatile %p; OpAtomicIAdd, scope, semantics, %x)
//! ```
//!
//! Needed for LLVM 22: test/spirv/llc/long-atomics.ll

use crate::ir::walk::replace_each;
use crate::ir::{Builder, Definition};
use crate::passes::spirv::analysis::placeholders::Placeholder;
use rspirv::spirv::{MemorySemantics, Op};

pub fn run(builder: &Builder, function: Definition) {
    let updates = function.instructions().filter_map(|at| at.as_atomic_update());
    replace_each(builder, updates.filter(|update| update.ty().is_int(64)), |update| {
        let how = update.atomicity()?;
        let semantics = match (how.acquires(), how.releases()) {
            (true, true) => MemorySemantics::ACQUIRE_RELEASE,
            (true, false) => MemorySemantics::ACQUIRE,
            (false, true) => MemorySemantics::RELEASE,
            (false, false) => MemorySemantics::empty(),
        };
        let words = [opcode(&update.operation())? as u32, how.scope.in_spirv(), semantics.bits()];
        let [opcode, scope, semantics] = words.map(|word| builder.int(32, word.into()));
        let place = builder.load(update.ty(), update.operand(0), 8);
        place.make_volatile();
        let operands = [place.value(), opcode, scope, semantics, update.operand(1)];
        Some(Placeholder::Update.call_for(update.ty(), builder, &operands))
    });
}

fn opcode(operation: &str) -> Option<Op> {
    Some(match operation {
        "xchg" => Op::AtomicExchange,
        "add" => Op::AtomicIAdd,
        "sub" => Op::AtomicISub,
        "and" => Op::AtomicAnd,
        "or" => Op::AtomicOr,
        "xor" => Op::AtomicXor,
        "max" => Op::AtomicSMax,
        "min" => Op::AtomicSMin,
        "umax" => Op::AtomicUMax,
        "umin" => Op::AtomicUMin,
        _ => return None,
    })
}
