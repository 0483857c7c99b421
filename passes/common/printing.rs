//! Gives `printf` the one form that both C and OpenCL take: a format in constant memory, and scalars.
//!
//! ```text
//! printf("%s: %v2hd", "x", <2 x i16> %v)  =>  printf("x: %hd,%hd", i32 %v.0, i32 %v.1)
//! ```

use crate::decode::Refusal;
use crate::decode::call_graph::needed;
use crate::decode::mangling::plain_name;
use crate::decode::text::constant_text;
use crate::driver::Session;
use crate::ir::walk::{calls, replace};
use crate::ir::{Builder, Call, Function, Opcode, Signedness, Value};
use crate::rules::lanes::lane;
use crate::target::Target;
use crate::target::space::{CONSTANT, PRIVATE};
use std::iter::repeat_n;

const NAME: &str = "printf";
const NOWHERE: &str = "only the host, the emulator and OpenCL can print; store the values in a buffer, or run \
    the kernel with `genx-run --on emulator`";

/// What a call prints.
struct Line {
    /// In whatever encoding the source has.
    format: Vec<u8>,
    values: Vec<Value>,
}

/// clang makes `puts` and `putchar` of a simple `printf`.
fn prints(session: &Session, callee: Function) -> bool {
    callee.is_declaration()
        && match plain_name(&callee.name()) {
            NAME | "__spirv_ocl_printf" => true,
            "puts" | "putchar" => !session.may_be_linked(),
            _ => false,
        }
}

pub fn run(session: &mut Session) {
    let module = session.module;
    let printers = Vec::from_iter(module.functions().filter(|&callee| prints(session, callee)));
    if printers.is_empty() {
        return;
    }
    let is_host = session.target == Target::Source || session.options.is_emulated;
    let all = needed(module, session.target).into_iter().flat_map(calls);
    let mut lines = Vec::new();
    for call in Vec::from_iter(all.filter(|call| printers.contains(&call.callee()))) {
        session.begin(call);
        let line = match is_host || session.target == Target::OpenCl {
            true => read(&session.builder, call, is_host),
            false => Err(NOWHERE.into()),
        };
        lines.extend(session.accept(call, line).map(|line| (call, line)));
    }
    if lines.is_empty() || session.error_count() > 0 {
        return;
    }
    let (builder, space) = (&session.builder, if is_host { PRIVATE } else { CONSTANT });
    let byte = builder.int_type(8);
    let printf =
        module.add_function("", builder.int_type(32).variadic_function(&[byte.pointer(space)]));
    for (call, Line { format, values }) in lines {
        builder.before(call);
        let bytes = Vec::from_iter(format.iter().chain(&[0]).map(|&own| byte.constant(own.into())));
        let text =
            module.add_constant_in(module.context().constant_sequence(&bytes), space).value();
        let result = builder.call(printf, &[&[builder.point_to(text, byte)], &values[..]].concat());
        match call.ty() == result.ty() {
            true => replace(call, result.value()),
            false => replace(call, call.ty().undef()),
        }
    }
    printers
        .into_iter()
        .filter(|old| old.value().is_unused())
        .for_each(|old| builder.erase_declaration(old));
    printf.value().rename(NAME);
}

fn read(builder: &Builder, call: Call, is_host: bool) -> Result<Line, Refusal> {
    let mut given = call.arguments();
    let format = match &call.callee().name()[..] {
        "puts" => "%s\n".into(),
        "putchar" => "%c".into(),
        _ => text_of(builder, given.next())?,
    };
    let (mut line, mut rest) = (Line { format: Vec::new(), values: Vec::new() }, &format[..]);
    while let Some(at) = rest.iter().position(|&byte| byte == b'%') {
        line.format.extend(&rest[..at]);
        let after = &rest[at + 1..];
        let conversion = Conversion::parse(after.utf8_chunks().next().map_or("", |of| of.valid()))?;
        rest = &after[conversion.spelled.len()..];
        match conversion.letter {
            '%' => line.format.extend(b"%%"),
            's' => {
                for byte in conversion.padded(&text_of(builder, given.next())?) {
                    line.format.extend(repeat_n(byte, if byte == b'%' { 2 } else { 1 }));
                }
            }
            _ => {
                let value = given.next().ok_or("the format takes more values than the call has")?;
                for number in 0..value.ty().count() {
                    let scalar =
                        conversion.promote(builder, lane(builder, value, number), is_host)?;
                    line.format.extend((number > 0).then_some(b','));
                    line.format.extend(conversion.for_scalar(scalar).bytes());
                    line.values.push(scalar);
                }
            }
        }
    }
    line.format.extend(rest);
    Ok(line)
}

fn text_of(builder: &Builder, pointer: Option<Value>) -> Result<Vec<u8>, Refusal> {
    let text = pointer.and_then(|pointer| constant_text(builder.module(), pointer));
    text.ok_or("the format, and the text for each %s, must be a constant string".into())
}

/// What follows a `%`.
struct Conversion<'a> {
    spelled: &'a str,
    /// The flags, the width and the precision.
    style: &'a str,
    /// Such as `l`, after any count of lanes.
    length: &'a str,
    letter: char,
}

impl Conversion<'_> {
    fn parse(text: &str) -> Result<Conversion<'_>, Refusal> {
        let is_digit = |symbol: char| symbol.is_ascii_digit();
        let after_style =
            text.trim_start_matches(|symbol| is_digit(symbol) || "-+ #.".contains(symbol));
        let after_lanes = after_style.trim_start_matches('v').trim_start_matches(is_digit);
        let last = after_lanes.trim_start_matches(['h', 'l', 'j', 'z', 't']);
        let letter = last.chars().next().filter(|&letter| "diouxXcfFeEgGaAsp%".contains(letter));
        Ok(Conversion {
            letter: letter.ok_or(
                "a device has no `*`, no %n, no long double and no unknown conversion in a format",
            )?,
            spelled: &text[..text.len() - last.len() + 1],
            style: &text[..text.len() - after_style.len()],
            length: &after_lanes[..after_lanes.len() - last.len()],
        })
    }

    /// C counts bytes, and not characters.
    fn padded(&self, text: &[u8]) -> Vec<u8> {
        let (width, precision) = self.style.split_once('.').unwrap_or((self.style, "65535"));
        let [width, precision] = [width.trim_start_matches(['-', '+', ' ', '#']), precision]
            .map(|digits| usize::from(digits.parse::<u16>().unwrap_or(0)));
        let text = &text[..text.len().min(precision)];
        let spaces = vec![b' '; width.saturating_sub(text.len())];
        if self.style.contains('-') { [text, &spaces] } else { [&spaces, text] }.concat()
    }

    /// Not every device has doubles, so a float stays one there.
    fn promote(&self, builder: &Builder, value: Value, is_host: bool) -> Result<Value, Refusal> {
        let (ty, takes_float) = (value.ty(), "fFeEgGaA".contains(self.letter));
        let least_float = if is_host { 64 } else { 32 };
        let sign =
            if "di".contains(self.letter) { Signedness::Signed } else { Signedness::Unsigned };
        match (ty.int_bits(), ty.float_bits()) {
            _ if self.letter == 'p' && ty.is_pointer() => Ok(value),
            (Some(bits @ ..=64), _) if !takes_float && self.letter != 'p' => {
                Ok(builder.resize(value, bits.next_power_of_two().max(32), sign))
            }
            (_, Some(bits)) if takes_float && bits < least_float => {
                Ok(builder.cast(Opcode::LLVMFPExt, value, ty.context().float(least_float)))
            }
            (_, Some(..=64)) if takes_float => Ok(value),
            _ => Err(format!("%{} cannot print {ty}", self.spelled)),
        }
    }

    /// OpenCL has `l` for 64 bits, and no other long form.
    fn for_scalar(&self, value: Value) -> String {
        let length = match (value.ty().int_bits(), self.length) {
            (Some(64), _) if self.letter != 'c' => "l",
            (Some(_), "h" | "hh") => self.length,
            _ => "",
        };
        format!("%{}{length}{}", self.style, self.letter)
    }
}
