//! The strings that a module holds.

use crate::ir::{Module, Value};

/// The content of the constant variable that a pointer leads into, and the offset in it.
pub fn constant_at(module: Module, pointer: Value) -> Option<(Value, i64)> {
    let (base, start) = pointer.ty().is_pointer().then(|| pointer.without_offset(module))?;
    let variable = base.as_global().filter(|variable| variable.has_fixed_content())?;
    Some((variable.initializer()?, start))
}

/// The bytes of a constant array from `start` on, as far as they are defined. rustc may wrap the array in a struct.
pub fn bytes_of(content: Value, start: i64) -> Option<impl Iterator<Item = u8>> {
    let is_wrapped = content.ty().fields().is_some_and(|fields| fields.len() == 1);
    let array = if is_wrapped { content.element(0)? } else { content };
    let (_, length) = array.ty().as_array().filter(|(element, _)| element.is_int(8))?;
    let places = u32::try_from(start).ok()?..u32::try_from(length).ok()?;
    Some(places.map_while(move |at| Some(array.element(at)?.as_unsigned()? as u8)))
}

pub fn constant_bytes(module: Module, pointer: Value) -> Option<impl Iterator<Item = u8>> {
    constant_at(module, pointer).and_then(|(content, start)| bytes_of(content, start))
}

/// A string of C, without its NUL. It may have any encoding.
pub fn constant_text(module: Module, pointer: Value) -> Option<Vec<u8>> {
    let mut text = Vec::new();
    for byte in constant_bytes(module, pointer)? {
        if byte == 0 {
            return Some(text);
        }
        text.push(byte);
    }
    None
}
