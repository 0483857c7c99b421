//! The translator casts a local pointer only to a generic one.

use crate::driver::Session;
use crate::ir::{Definition, Opcode, Value};
use crate::target::space::{GENERIC, LOCAL};

pub fn check(session: &mut Session, function: Definition) {
    let leaves_local = |cast: Value| {
        cast.operator() == Some(Opcode::LLVMAddrSpaceCast)
            && cast.operand(0).ty().address_space() == Some(LOCAL)
            && cast.ty().address_space() != Some(GENERIC)
    };
    for at in function.instructions() {
        if leaves_local(at.value()) || at.operands().any(|of| of.is_constant() && leaves_local(of))
        {
            let rule = "only a pointer in address space 3 or 4 can lead to local memory; cast it to address space 4";
            session.refuse(at, rule.into());
        }
    }
}
