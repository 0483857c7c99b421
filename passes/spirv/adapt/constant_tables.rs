//! A shader has no variables in OpenCL's spaces, where clang puts strings, initializers and the
//! tables of a switch. Nobody writes a constant, so each invocation can have its own.
//!
//! ```text
//! @t = addrspace(2) constant [4 x i32] ...  =>  @t = constant [4 x i32] ..., cast to space 2
//! ```

use crate::driver::Session;
use crate::ir::Global;
use crate::target::space::{CONSTANT, GENERIC, GLOBAL, PRIVATE};

pub fn run(session: &mut Session) {
    let is_table = |global: &Global| {
        matches!(global.value().ty().address_space(), Some(GLOBAL | CONSTANT | GENERIC))
            && global.has_fixed_content()
    };
    for table in Vec::from_iter(session.module.globals().filter(is_table)) {
        table.cast_to_space(PRIVATE);
    }
}
