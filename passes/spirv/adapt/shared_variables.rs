//! llc gives each work-item, and even each function, its own copy of a variable in address space 0.
//! One that is written therefore moves to global memory, which a shader does not have.
//!
//! ```text
//! @flag = global i32 0  =>  @flag = addrspace(1) global i32 0, cast to space 0
//! ```

use crate::driver::Session;
use crate::ir::{Function, Global};
use crate::passes::common::variables::{constants_in_order, is_per_work_item, may_be_written};
use crate::passes::spirv::analysis::call_graph::needed;
use crate::target::space::{GLOBAL, PRIVATE};
use crate::target::spirv::Flavour;

pub fn run(session: &mut Session, flavour: Flavour) {
    let is_plain = |of: &Global| of.value().ty().address_space() == Some(PRIVATE);
    if !session.module.globals().any(|of| is_plain(&of)) {
        return;
    }
    let functions =
        needed(session.module, flavour).into_iter().map(|of| Function::from(of).value());
    let used =
        constants_in_order(functions).into_iter().filter_map(|constant| constant.as_global());
    for variable in Vec::from_iter(used.filter(is_plain)) {
        let rule = if variable.initializer().is_none() {
            "the module does not define it; link its definition in"
        } else if is_per_work_item(variable) || !may_be_written(variable) {
            continue;
        } else if flavour == Flavour::Kernel {
            variable.cast_to_space(GLOBAL);
            session.note_change();
            continue;
        } else {
            "a shader has no variable that all invocations share; pass a buffer, or make it \
             thread_local, or put it in address space 3 for one workgroup"
        };
        session.refuse_module(format!("variable {:?}: {rule}", variable.value().name()));
    }
}
