//! The message and the place that Rust passes to a panic. A value that the message formats shows as `{}`.

use crate::decode::text::{bytes_of, constant_at, constant_bytes};
use crate::ir::{Call, Module, Opcode, Value};

/// In a template, a byte from this on starts a placeholder.
const PLACEHOLDER: u8 = 0xc0;
/// The bytes of a placeholder's flags, width, precision and position. It has those whose bit is set.
const OPTION_BYTES: [usize; 4] = [4, 2, 2, 2];
/// In a template, two bytes of length follow this. A lower byte is a length itself.
const LONG_TEXT: u8 = 0x80;

pub fn message(call: Call) -> Option<String> {
    let module = call.function().module();
    // Without optimization, a call builds `fmt::Arguments`.
    let made = call.arguments().filter(|argument| argument.is(Opcode::LLVMExtractValue));
    let makers = made.filter_map(|part| part.operand(0).as_call());
    makers.chain([call]).find_map(|call| {
        let arguments = Vec::from_iter(call.arguments());
        arguments.windows(2).find_map(|pair| message_in(module, pair[0], pair[1]))
    })
}

/// The last argument is a `Location`: a file's name, and two dwords.
pub fn location(call: Call) -> Option<String> {
    let module = call.function().module();
    let (content, _) = constant_at(module, call.arguments().last()?)?;
    let (file, rest) = slice_in(module, content, 0)?;
    let ([line, column], []) = rest.as_chunks() else { return None };
    let [line, column] = [line, column].map(|&bytes| u32::from_le_bytes(bytes));
    Some(format!("{}:{line}:{column}", file.replace(char::is_control, "?")))
}

fn message_in(module: Module, first: Value, second: Value) -> Option<String> {
    if let Some(length) = second.as_unsigned() {
        return text(module, first, length);
    }
    // `fmt::Arguments` tags the length of a plain text with a low bit.
    if second.operator() == Some(Opcode::LLVMIntToPtr) {
        return text(module, first, second.operand(0).as_unsigned()? >> 1);
    }
    template(module, first).or_else(|| pieces(module, first))
}

fn text(module: Module, pointer: Value, length: u64) -> Option<String> {
    let bytes = Vec::from_iter(constant_bytes(module, pointer)?.take(length as usize));
    String::from_utf8(bytes).ok().filter(|text| text.len() as u64 == length)
}

fn template(module: Module, pointer: Value) -> Option<String> {
    let bytes = Vec::from_iter(constant_bytes(module, pointer)?);
    let (mut message, mut rest) = (Vec::new(), &bytes[..]);
    loop {
        rest = match *rest {
            [0] => return String::from_utf8(message).ok().filter(|text| text.contains("{}")),
            [tag @ PLACEHOLDER..=u8::MAX, ref after @ ..] => {
                message.extend(b"{}");
                after.get(
                    (0..4).map(|bit| OPTION_BYTES[bit] * usize::from(tag >> bit & 1)).sum()..,
                )?
            }
            [LONG_TEXT, low, high, ref after @ ..] => {
                copy_start(after, u16::from_le_bytes([low, high]).into(), &mut message)?
            }
            [length @ 1..LONG_TEXT, ref after @ ..] => {
                copy_start(after, length.into(), &mut message)?
            }
            _ => return None,
        };
    }
}

/// Gives the rest.
fn copy_start<'a>(from: &'a [u8], length: usize, to: &mut Vec<u8>) -> Option<&'a [u8]> {
    let (start, rest) = from.split_at_checked(length)?;
    to.extend(start);
    Some(rest)
}

/// An older rustc fills a variable, whose first field leads to the texts between the placeholders.
fn pieces(module: Module, arguments: Value) -> Option<String> {
    let variable = arguments.as_instruction()?.as_alloca()?;
    variable.users().flat_map(|user| user.operands()).find_map(|operand| {
        let (list, _) = constant_at(module, operand)?;
        let fields = (0..list.ty().fields()?.len() as u32).step_by(2);
        let piece = |at| slice_in(module, list, at).filter(|(_, rest)| rest.is_empty());
        let texts: Option<Vec<_>> = fields.map(|at| Some(piece(at)?.0)).collect();
        Some(texts?.join("{}"))
    })
}

/// The `&str` that starts at a field of a constant, and the bytes after its length.
fn slice_in(module: Module, content: Value, field: u32) -> Option<(String, Vec<u8>)> {
    let pointer = content.element(field).filter(|first| first.ty().is_pointer())?;
    let bytes = Vec::from_iter(bytes_of(content.element(field + 1)?, 0)?);
    let (length, rest) = bytes.split_at_checked(module.pointer_bits(0) as usize / 8)?;
    let length = length.iter().rfold(0, |high, &byte| high << 8 | u64::from(byte));
    Some((text(module, pointer, length)?, rest.into()))
}
