//! llc dies on an initializer with an undefined member, as Rust writes padding, and on an array that
//! is too long for one instruction. The first becomes zero, and the second an array of rows.
//!
//! Needed for LLVM 22: test/llvm22/spirv/llc/initializers.ll

use crate::driver::Session;
use crate::passes::spirv::analysis::layout::{is_long_table, same_bytes};
use crate::target::spirv::Flavour;

const ROW: u32 = 4096;

pub fn run(session: &mut Session, _: Flavour) {
    let module = session.module;
    for global in module.globals() {
        let Some(variable) = global.value().as_defined_variable() else { continue };
        if is_long_table(global) {
            let (element, count) = same_bytes(module, variable.held_type());
            variable.make_array(element, count.next_multiple_of(ROW));
            global.cut_into_rows(ROW);
        }
        global.zero_undefined_members();
    }
}
