//! Gives a kernel that can trap one more parameter, in which each trap leaves its number.
//!
//! ```text
//! @f(%x) { trap }  =>  @f(%x, ptr %status) { store i32 1, %status }
//! ```

use super::{CAUSE, PLACE};
use crate::decode::arguments::{Argument, Passing, arguments_of, record_arguments};
use crate::decode::stops::record_traps;
use crate::driver::Session;
use crate::ir::{Call, Definition};
use crate::target::layout::Trap;
use crate::target::space::GLOBAL;

const NAME: &str = "status";

/// Gives the kernel that takes the place of `old`. A shader that was written as one has no arguments to add to.
pub fn add(session: &mut Session, old: Definition, traps: &[Call]) -> Definition {
    let Some(mut arguments) = arguments_of(*old) else { return old };
    let ty = session.builder.int_type(32).pointer(GLOBAL);
    let new = session.append_parameters(old, &[ty]);
    let builder = &session.builder;
    // What the front end has found out about its accesses no longer holds.
    ["memory", "readnone", "readonly", "writeonly"].into_iter().for_each(|of| new.remove_flag(of));

    let status = new.parameters().last().expect("the new parameter");
    status.rename(NAME);
    for (number, &trap) in (1..).zip(traps) {
        builder.before(trap);
        builder.store(builder.int(32, number), status, 4);
    }
    let size = (session.module.pointer_bits(GLOBAL) / 8).into();
    let passing = Passing::Buffer { size, noalias: true };
    arguments.push(Argument {
        name: NAME.into(),
        ty: ty.to_string(),
        passing,
        held_by: None,
        status: true,
    });
    record_arguments(*new, &arguments);
    record_traps(*new, &Vec::from_iter(traps.iter().map(describe)));
    new
}

fn describe(trap: &Call) -> Trap {
    Trap {
        cause: trap.attribute(CAUSE).unwrap_or_else(|| trap.callee().name()),
        location: trap.inlined_location().or_else(|| trap.attribute(PLACE)),
    }
}
