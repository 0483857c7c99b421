//! Avoids `Fault::LongLocalOffset`: a number becomes a local pointer only as a dword.
//!
//! The back end's local pointers have 32 bits, whatever the module's layout says. It cancels a cast
//! of a constant to a pointer and back only if both numbers have one width.

use crate::driver::Session;
use crate::ir::Opcode::LLVMIntToPtr;
use crate::ir::{Definition, Value};
use crate::target::space::LOCAL;

pub fn rewrite(session: &mut Session, function: Definition) {
    let holds_cast = |operand: Value| operand.has_constant_part(&is_local_cast);
    if function.instructions().flat_map(|at| at.operands()).any(holds_cast) {
        function.expand_constants();
    }
    for cast in Vec::from_iter(function.instructions().filter(|at| is_local_cast(at.value()))) {
        session.begin(cast);
        cast.set_operand(0, session.builder.zext_or_trunc(cast.operand(0), 32));
    }
}

fn is_local_cast(value: Value) -> bool {
    value.operator() == Some(LLVMIntToPtr) && value.ty().address_space() == Some(LOCAL)
}
