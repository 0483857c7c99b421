//! The format of `printf` must be a pointer to bytes, and llc passes one to the whole array.
//!
//! Needed for LLVM 22: test/spirv/llc/printf-format.ll

use crate::ir::walk::{calls, edit_each};
use crate::ir::{Builder, Definition};
use crate::passes::spirv::analysis::paths::path_to;
use crate::passes::spirv::support::address::member_address;

pub fn run(builder: &Builder, function: Definition) {
    edit_each(builder, calls(function).filter(|call| call.callee().name() == "printf"), |call| {
        let Some(path) = path_to(builder.module(), call.operand(0), builder.int_type(8)) else {
            return;
        };
        let address = match path.members[..] {
            [] => path.base,
            _ => member_address(builder, path.whole, path.base, &path.members),
        };
        call.set_operand(0, address);
    });
}
