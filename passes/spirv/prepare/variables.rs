//! Gives every alloca the form of a SPIR-V variable: one object, at the start of its function.
//!
//! ```text
//! loop: alloca float, i64 8  =>  entry: alloca [8 x float]
//! ```
//!
//! Those that are only loaded and stored whole then become values. Invokes become calls on the way,
//! and unreachable blocks go.

use crate::ir::{Builder, Definition};

pub fn run(builder: &Builder, function: Definition) {
    let first_other =
        function.instructions().find(|at| at.as_alloca().is_none()).expect("a terminator");
    for alloca in Vec::from_iter(function.instructions().filter_map(|at| at.as_alloca())) {
        if let Some(count @ 2..) = alloca.operand(0).as_unsigned() {
            alloca
                .variable()
                .make_array(alloca.element_type(), count.try_into().expect("a checked count"));
        }
        alloca.set_operand(0, builder.int(32, 1));
        alloca.move_before(first_other);
    }
    function.run_passes(c"lower-invoke,unreachableblockelim,mem2reg");
}
