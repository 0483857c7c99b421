//! The strings of C that a module holds.

use crate::ir::{Module, Value};

/// The text at a pointer into a constant array of bytes, up to its NUL.
pub fn constant_text(module: Module, pointer: Value) -> Option<String> {
    let (base, start) = pointer.ty().is_pointer().then(|| pointer.without_offset(module))?;
    let content =
        base.as_global().filter(|variable| variable.has_fixed_content())?.initializer()?;
    let (_, length) = content.ty().as_array().filter(|(element, _)| element.is_int(8))?;
    let mut bytes = Vec::new();
    for at in u32::try_from(start).ok()?..u32::try_from(length).ok()? {
        match content.element(at)?.as_unsigned()? {
            0 => return Some(String::from_utf8_lossy(&bytes).into()),
            byte => bytes.push(byte as u8),
        }
    }
    None
}
