//! Calls of OpenCL's library.

use crate::decode::mangling::mangle;
use crate::ir::{Builder, Effects, Value};

/// A maths function on scalars, whose integer operands have 32 bits.
pub fn call_library(builder: &Builder, name: &str, arguments: &[Value]) -> Value {
    let narrow = |&own: &Value| {
        if own.ty().int_bits().is_some() { builder.sext_or_trunc(own, 32) } else { own }
    };
    let arguments = Vec::from_iter(arguments.iter().map(narrow));
    let types = Vec::from_iter(arguments.iter().map(|argument| argument.ty()));
    let codes = String::from_iter(types.iter().map(|ty| match ty.float_bits() {
        Some(64) => "d",
        Some(32) => "f",
        Some(_) => "Dh",
        None => "i",
    }));
    let callee =
        builder.module().declare(&mangle(name, &codes), types[0].function(&types), Effects::None);
    builder.call(callee, &arguments).value()
}
