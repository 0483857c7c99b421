//! llc hands a built-in function the address of a whole table, where that needs one of an element.
//! It does cast the result of a getelementptr.
//!
//! Needed for LLVM 22: test/spirv/llc/table-arguments.ll

use crate::decode::opencl::BuiltIn;
use crate::ir::walk::{calls, edit_each};
use crate::ir::{Builder, Definition};
use crate::passes::spirv::support::address::member_address;

pub fn run(builder: &Builder, function: Definition) {
    let is_mangled = |built_in: BuiltIn| !built_in.codes.is_empty();
    let built_ins = calls(function).filter(|&call| BuiltIn::of(call).is_some_and(is_mangled));
    edit_each(builder, built_ins, |call| {
        for (index, argument) in Vec::from_iter(call.arguments().enumerate()) {
            if argument.as_global().is_some() {
                let start = member_address(builder, builder.int_type(8), argument, &[]);
                call.set_operand(index, start);
            }
        }
    });
}
