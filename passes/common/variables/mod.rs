//! Gives every alloca the form of a device's variable: one object, at the start of its function.
//!
//! ```text
//! loop: alloca float, i64 8  =>  entry: alloca [8 x float]
//! ```
//!
//! Those that are only loaded and stored whole then become values.

pub mod rounds;
mod sizes;
pub mod temporaries;

use crate::driver::Session;
use crate::ir::{Builder, Definition, Ranges};
use std::cell::LazyCell;

/// Gives each alloca a constant count, while the tests that bound it still have the front end's form.
pub fn bound(session: &mut Session, function: Definition) {
    let (ranges, mut counts) = (LazyCell::new(Ranges::default), Vec::new());
    for alloca in function.instructions().filter_map(|at| at.as_alloca()) {
        let given = alloca.operand(0);
        let rule = match given.as_unsigned().or_else(|| sizes::largest(&ranges, given, *alloca)) {
            None => {
                "a device has no stack that grows, so the size of a variable needs a bound; \
                limit it by a minimum or a test, or pass a buffer"
            }
            Some(count) if u32::try_from(count).is_err() => {
                "a variable of 2^32 elements or more is past the limit"
            }
            Some(count) => {
                counts.extend((!given.is_constant()).then_some((alloca, count)));
                continue;
            }
        };
        session.refuse(*alloca, rule.into());
    }
    for (alloca, count) in counts {
        alloca.set_operand(0, session.builder.int(64, count as i64));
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
            (alloca.element_type(), alloca.operand(0).as_unsigned().expect("it has its bound"));
        alloca.set_operand(0, builder.int(32, 1));
        alloca.move_before(first_other);
        if count > 1 {
            alloca.replace_allocated_type(element.array(count as u32));
        }
    }
    // One variable may have held the address of another.
    function.run_passes(c"mem2reg,dce,mem2reg");
}
