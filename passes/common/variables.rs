//! Gives every alloca the form of a device's variable: one object, at the start of its function.
//!
//! ```text
//! loop: alloca float, i64 8  =>  entry: alloca [8 x float]
//! ```
//!
//! Those that are only loaded and stored whole then become values.

use crate::driver::Session;
use crate::ir::{Builder, Definition};

pub fn check(session: &mut Session, function: Definition) {
    for alloca in function.instructions().filter_map(|at| at.as_alloca()) {
        let rule = match alloca.operand(0).as_unsigned() {
            None => "a kernel's private memory must have a constant size",
            Some(count) if u32::try_from(count).is_err() => {
                "a variable of 2^32 elements or more is past the limit"
            }
            Some(_) => continue,
        };
        session.refuse(*alloca, rule.into());
    }
}

pub fn run(builder: &Builder, function: Definition) {
    if !function.instructions().any(|at| at.as_alloca().is_some()) {
        return;
    }
    let first_other =
        function.instructions().find(|at| at.as_alloca().is_none()).expect("a terminator");
    for alloca in Vec::from_iter(function.instructions().filter_map(|at| at.as_alloca())) {
        let (element, count) =
            (alloca.element_type(), alloca.operand(0).as_unsigned().expect("checked"));
        alloca.set_operand(0, builder.int(32, 1));
        alloca.move_before(first_other);
        if count > 1 {
            alloca.replace_allocated_type(element.array(count as u32));
        }
    }
    // One variable may have held the address of another.
    function.run_passes(c"mem2reg,dce,mem2reg");
}
