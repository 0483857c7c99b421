//! `Fault::FixedStack`: the private memory of a kernel must fit the stack of the older compiler.

use crate::driver::Session;
use crate::ir::{Definition, Instruction, Opcode};
use crate::target::faults::Fault;

const STACK_BYTES: u64 = 8192;
/// The back end aligns each variable to this at least.
const LEAST_ALIGNMENT: u64 = 16;

pub fn check(session: &mut Session, function: Definition) {
    if !Fault::FixedStack.affects(session.cpu) {
        return;
    }
    // The back end may move any other variable to registers.
    let stays_in_memory = |at: &Instruction| {
        at.is(Opcode::LLVMAlloca) && at.users().any(|user| user.is(Opcode::LLVMPtrToInt))
    };
    let (mut bytes, mut padding) = (0u64, 0);
    for alloca in function.instructions().filter(stays_in_memory) {
        let (ty, _) = alloca.allocation().expect("an alloca");
        let count = alloca.operand(0).as_unsigned().unwrap_or(1);
        let alignment = LEAST_ALIGNMENT.max(alloca.alignment().into());
        let own = session.module.allocation_bytes(ty).next_multiple_of(alignment);
        bytes = bytes.saturating_add(own.saturating_mul(count));
        // The stack itself has only the least alignment.
        padding = padding.max(alignment - LEAST_ALIGNMENT);
        if bytes.saturating_add(padding) > STACK_BYTES {
            let cpu = session.cpu.name;
            let rule = format!(
                "a kernel for {cpu} has {STACK_BYTES} bytes of private memory, and this variable does not fit in them; use a buffer, or a later cpu"
            );
            return session.refuse(alloca, rule);
        }
    }
}
