//! Calls of OpenCL's library.

use crate::decode::mangling::mangle;
use crate::ir::{Builder, Effects, Type, Value};

/// A maths function on scalars or on vectors, whose integer operands have 32 bits.
pub fn call_library(builder: &Builder, name: &str, arguments: &[Value]) -> Value {
    let narrow = |&own: &Value| {
        if own.ty().scalar().int_bits().is_some() { builder.sext_or_trunc(own, 32) } else { own }
    };
    let arguments = Vec::from_iter(arguments.iter().map(narrow));
    let types = Vec::from_iter(arguments.iter().map(|argument| argument.ty()));
    let codes = String::from_iter((0..types.len()).map(|at| code(types[at], &types[..at])));
    let callee =
        builder.module().declare(&mangle(name, &codes), types[0].function(&types), Effects::None);
    builder.call(callee, &arguments).value()
}

/// A vector type that comes again is named by a reference to the first.
fn code(ty: Type, earlier: &[Type]) -> String {
    let element = match ty.scalar().float_bits() {
        Some(64) => "d",
        Some(32) => "f",
        Some(_) => "Dh",
        None => "i",
    };
    match ty.lanes() {
        Some(_) if earlier.first() == Some(&ty) => "S_".into(),
        Some(lanes) => format!("Dv{lanes}_{element}"),
        None => element.into(),
    }
}
