//! llc makes a private global a variable of its function, but computes a cast of its address among
//! the module's constants, where that variable is unknown. A getelementptr in between keeps
//! the cast in the function.
//!
//! Needed for LLVM 22: test/spirv/llc/private-addresses.ll

use crate::ir::walk::edit_each;
use crate::ir::{Builder, Definition, Instruction, Opcode};
use crate::passes::spirv::analysis::expressible::names_private_variable;
use crate::passes::spirv::support::address::member_address;

pub fn run(builder: &Builder, function: Definition) {
    let is_cast = |at: &Instruction| {
        matches!(at.opcode(), Some(Opcode::LLVMPtrToInt | Opcode::LLVMAddrSpaceCast))
            && at.operand(0).is_global()
            && names_private_variable(at.operand(0))
    };
    edit_each(builder, function.instructions().filter(is_cast), |cast| {
        let (variable, ty) = (cast.operand(0), cast.operand(0).variable_type());
        cast.set_operand(0, member_address(builder, ty.expect("a variable"), variable, &[]));
    });
}
