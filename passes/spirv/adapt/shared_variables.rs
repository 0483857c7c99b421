//! llc gives each work-item, and even each function, its own copy of a variable in address space 0.
//! One that is written therefore moves to global memory, which a shader does not have.
//!
//! ```text
//! @flag = global i32 0  =>  @flag = addrspace(1) global i32 0, cast to space 0
//! ```

use crate::decode::call_graph::needed;
use crate::decode::variables::{constants_in_order, is_per_work_item, may_be_written};
use crate::driver::Session;
use crate::ir::{Function, Global};
use crate::target::space::{GLOBAL, PRIVATE};
use crate::target::spirv::Flavour;
use rustc_hash::FxHashSet;

pub fn run(session: &mut Session) {
    let flavour = session.flavour();
    let is_plain = |of: &Global| of.value().ty().address_space() == Some(PRIVATE);
    if !session.module.globals().any(|of| is_plain(&of)) {
        return;
    }
    let functions =
        needed(session.module, session.target).into_iter().map(|of| Function::from(of).value());
    let used =
        constants_in_order(functions).into_iter().filter_map(|constant| constant.as_global());
    for variable in Vec::from_iter(used.filter(is_plain)) {
        let rule = if variable.initializer().is_none() {
            "the module does not define it; link its definition in"
        } else if !may_be_written(variable) {
            continue;
        } else if is_per_work_item(variable) {
            // A shader has all its calls inlined.
            if flavour == Flavour::Shader || functions_that_name(variable).len() < 2 {
                continue;
            }
            "each function would have its own copy of it; inline those that use it, or pass its address"
        } else if flavour == Flavour::Kernel {
            variable.cast_to_space(GLOBAL);
            continue;
        } else {
            "a shader has no variable that all invocations share; pass a buffer, or make it \
             thread_local, or put it in address space 3 for one workgroup"
        };
        session.refuse_module(format!("variable {:?}: {rule}", variable.value().name()));
    }
}

fn functions_that_name(variable: Global) -> FxHashSet<Function> {
    let (mut functions, mut pending) = (FxHashSet::default(), vec![variable.value()]);
    while let Some(constant) = pending.pop() {
        for user in constant.all_users() {
            match user.as_instruction() {
                Some(at) => functions.extend([at.function()]),
                None if user.is_global() => {}
                None => pending.push(user),
            }
        }
    }
    functions
}
