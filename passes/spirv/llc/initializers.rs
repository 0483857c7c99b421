//! llc dies on an initializer with an undefined member, as Rust writes padding, and on an array that
//! is too long for one instruction. The first becomes zero, and the second an array of rows.
//! It also takes an offset in bytes for the number of an element, so what an initializer points into
//! becomes an array of bytes.
//!
//! Needed for LLVM 22: test/spirv/llc/initializers.ll

use crate::driver::Session;
use crate::passes::spirv::analysis::layout::pointed_into;
use crate::rules::layout::tables::{cut_into_rows, is_long_table};

pub fn run(session: &mut Session) {
    let module = session.module;
    for target in
        Vec::from_iter(module.globals().filter_map(|of| of.initializer()).flat_map(pointed_into))
    {
        let variable = target.value().as_defined_variable().expect("checked");
        variable.make_array(
            module.context().int(8),
            module.allocation_bytes(variable.held_type()) as u32,
        );
    }
    for global in module.globals().filter(|global| global.initializer().is_some()) {
        if is_long_table(global) {
            cut_into_rows(module, global);
        }
        global.zero_undefined_members();
    }
}
