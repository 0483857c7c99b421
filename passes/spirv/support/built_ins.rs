//! Calling the functions that llc turns into instructions.

use crate::decode::mangling::mangle;
use crate::ir::{Builder, Effects, Type, Value};
/// `codes` are the mangled types of the parameters. No optimizer may move the call.
pub fn call_mangled(
    builder: &Builder,
    name: &str,
    codes: &str,
    result: Type,
    arguments: &[Value],
) -> Value {
    let signature =
        result.function(&Vec::from_iter(arguments.iter().map(|argument| argument.ty())));
    let callee = builder.module().declare(&mangle(name, codes), signature, Effects::Writes);
    callee.set_flag("convergent");
    builder.call(callee, arguments).value()
}
