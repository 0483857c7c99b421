//! Refuses a kernel that asks for more than any device of its target has.

use crate::decode::call_graph::{is_entry, workgroup};
use crate::decode::launch::local_bytes;
use crate::driver::Session;
use crate::ir::{Definition, Value};

pub fn check(session: &mut Session, function: Definition) {
    let (module, most) = (session.module, session.target.limits(session.cpu));
    let bytes = |variable: Value| module.fixed_bytes(variable.variable_type()?);
    let private = function.instructions().filter_map(|at| bytes(at.value()));
    let mut demands = vec![(
        private.fold(0, u64::saturating_add),
        most.private_bytes,
        "bytes of private memory",
        "move an array to a buffer",
    )];
    if is_entry(function) {
        let items = workgroup(*function).unwrap_or([1; 3]).map(u64::from);
        demands.extend([
            (
                local_bytes(function),
                most.local_bytes,
                "bytes of local memory",
                "use smaller tiles, or a buffer",
            ),
            (
                items.into_iter().fold(1, u64::saturating_mul),
                most.group_items,
                "work-items in a group",
                "launch more groups of fewer work-items",
            ),
            (
                function.parameters().len() as u64,
                most.parameters,
                "parameters",
                "pass the numbers in a struct or a buffer",
            ),
        ]);
    }
    for (asked, limit, what, cure) in demands.into_iter().filter(|row| row.0 > row.1) {
        let rule =
            format!("it has {asked} {what}, and no such device takes more than {limit}; {cure}");
        session.refuse(function.value(), rule);
    }
}
