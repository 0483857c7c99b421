//! Reads one line of iga64's listing:
//!
//!     (W&~f0.1.any8h) add (8|M0) (lt)f1.0 (sat)r4.0<1>:d -r5.2<8;8,1>:w 0x3:uw {Compacted} // ...

use crate::instruction::{
    Combination, Condition, File, Instruction, Location, Operand, Precision, Predicate, Region,
};
use crate::number::DataType;
use crate::{Platform, Result, lacks};

/// `offsets` are those of the kernel's instructions, which its labels name.
pub fn parse(
    line: &str,
    offset: usize,
    offsets: &[usize],
    platform: Platform,
) -> Result<Instruction> {
    match instruction(line, offsets, platform) {
        Some(instruction) => Ok(Instruction { offset, ..instruction }),
        None => lacks("the syntax of an instruction"),
    }
}

fn instruction(line: &str, offsets: &[usize], platform: Platform) -> Option<Instruction> {
    let code = line.split("//").next()?;
    let (code, options) = code.split_once('{').unwrap_or((code, ""));
    let code = code.replace(", ", ",");
    let mut words = code.split_whitespace().peekable();
    let guard = words.next_if(|word| word.starts_with('(')).unwrap_or("").trim_matches(['(', ')']);
    let mnemonic = words.next()?;
    let (opcode, function) = mnemonic.split_once('.').unwrap_or((mnemonic, ""));
    let size = words.next_if(|word| word.contains("|M")).unwrap_or("(1|M0)");
    let (lanes, first_channel) = size.trim_matches(['(', ')']).split_once("|M")?;
    let lanes = lanes.parse().ok()?;
    let mut parsed = Instruction {
        text: line.to_owned(),
        offset: 0,
        opcode: opcode.to_owned(),
        function: function.to_owned(),
        lanes,
        first_channel: first_channel.parse().ok()?,
        ignores_mask: guard.starts_with('W'),
        predicate: match guard.trim_start_matches(['W', '&']) {
            "" => None,
            text => Some(predicate(text, lanes)?),
        },
        condition: None,
        saturates: false,
        writes_accumulator: options.contains("AccWrEn"),
        ends_thread: options.contains("EOT"),
        is_chained: options.contains("Atomic"),
        operands: Vec::new(),
        targets: Vec::new(),
        second_length: None,
        offset_bits: 0,
        precisions: Vec::new(),
    };
    if opcode == "sync" && function != "bar" {
        return Some(parsed);
    }
    for mut word in words {
        if let Some(rest) = word.strip_prefix("(sat)") {
            (parsed.saturates, word) = (true, rest);
        }
        if let Some(label) = word.strip_prefix('L') {
            parsed.targets.push(offsets.binary_search(&label.parse().ok()?).unwrap_or(usize::MAX));
        } else if let Some(condition) = condition(word) {
            parsed.condition = Some(condition);
        } else if opcode.starts_with("send") {
            let (head, tail) = word.split_once(':').unwrap_or((word, ""));
            if let Ok(length) = tail.parse() {
                parsed.second_length = Some(length);
            }
            if tail.starts_with("a0.") {
                parsed.offset_bits = integer(head)? as u32;
                parsed.operands.push(operand(tail, platform)?);
            } else {
                parsed.operands.push(operand(head, platform)?);
            }
        } else if opcode == "dpas" && parsed.operands.len() >= 2 {
            let (factor, precision) = factor(word, platform)?;
            parsed.operands.push(factor);
            parsed.precisions.push(precision);
        } else if opcode == "sync" && word.starts_with('f') {
            // The flag that holds a barrier's number has no type in the listing.
            parsed.operands.push(operand(&format!("{}:uw", word.get(..4)?), platform)?);
        } else {
            parsed.operands.push(operand(word, platform)?);
        }
    }
    // A packed vector lies beside the destination, an element for each word of it.
    if let [destination, sources @ ..] = &mut parsed.operands[..] {
        for source in sources {
            if matches!(source.location, Location::Nibbles(_)) {
                source.region.row_stride =
                    usize::max(1, destination.region.row_stride * destination.ty.bytes() / 2);
            }
        }
    }
    Some(parsed)
}

/// The first bit of a flag such as `f1.0`.
fn flag(text: &str) -> Option<usize> {
    let (register, half) = text.strip_prefix('f')?.split_once('.')?;
    Some(32 * register.parse::<usize>().ok()? + 16 * half.parse::<usize>().ok()?)
}

fn predicate(text: &str, lanes: usize) -> Option<Predicate> {
    let (name, control) = text.trim_start_matches('~').split_at_checked(4)?;
    let group = |size: &str| match size {
        "" => Some(lanes),
        _ => size.strip_suffix('h')?.parse().ok(),
    };
    let combination = match control.split_at_checked(4) {
        None => Combination::Any(1),
        Some((".any", size)) => Combination::Any(group(size)?),
        Some((".all", size)) => Combination::All(group(size)?),
        Some(_) => return None,
    };
    Some(Predicate { flag: flag(name)?, is_inverted: text.starts_with('~'), combination })
}

fn condition(word: &str) -> Option<(Condition, usize)> {
    let (name, register) = word.strip_prefix('(')?.split_once(')')?;
    let condition = match name {
        "eq" | "ze" => Condition::Equal,
        "ne" | "nz" => Condition::NotEqual,
        "lt" => Condition::Less,
        "le" => Condition::LessOrEqual,
        "gt" => Condition::Greater,
        "ge" => Condition::GreaterOrEqual,
        "un" => Condition::Unordered,
        "ov" => Condition::Overflow,
        "eo" => Condition::EarlyOut,
        _ => return None,
    };
    Some((condition, flag(register)?))
}

fn integer(text: &str) -> Option<u64> {
    if let Some(magnitude) = text.strip_prefix('-') {
        return Some(integer(magnitude)?.wrapping_neg());
    }
    match text.strip_prefix("0x") {
        Some(digits) => u64::from_str_radix(digits, 16).ok(),
        None => text.parse().ok(),
    }
}

fn operand(word: &str, platform: Platform) -> Option<Operand> {
    let (body, type_name) = word.rsplit_once(':').unwrap_or((word, "ud"));
    let ty = DataType::named(type_name)?;
    let region = Region { row_stride: 1, width: 1, stride: 0 };
    let plain = |location| Operand {
        location,
        region,
        ty,
        is_absolute: false,
        is_negated: false,
        is_complemented: false,
    };
    if let Some(bits) = integer(body) {
        return Some(plain(match type_name {
            "v" | "uv" => Location::Nibbles(bits as u32),
            "vf" => Location::SmallFloats(bits as u32),
            _ => Location::Immediate(bits),
        }));
    }
    let name = body.trim_start_matches(['-', '~']).trim_start_matches("(abs)");
    let (name, strides) = name.split_once('<').unwrap_or((name, "1>"));
    let numbers = strides.strip_suffix('>')?.split([';', ',']).map(|number| number.parse().ok());
    let numbers: Vec<usize> = numbers.collect::<Option<_>>()?;
    let per_row = !strides.contains(';') && numbers.len() == 2;
    let region = match numbers[..] {
        [width, stride] if per_row => Region { row_stride: 0, width, stride },
        [row_stride, width, stride] => Region { row_stride, width, stride },
        // The operands of ternary instructions state no width: their rows follow each other.
        [row_stride, 0] if row_stride > 0 => Region { row_stride, width: row_stride, stride: 0 },
        [_, row_stride] | [row_stride] => Region { row_stride, ..region },
        _ => return None,
    };
    let location = match name.strip_prefix("r[") {
        Some(inside) => indirect(inside.strip_suffix(']')?, per_row)?,
        None => direct(name, ty, platform)?,
    };
    Some(Operand {
        region,
        is_absolute: body.contains("(abs)"),
        is_negated: body.starts_with('-'),
        is_complemented: body.starts_with('~'),
        ..plain(location)
    })
}

/// A factor of `dpas` as bytes, since its elements may be smaller than any type.
fn factor(word: &str, platform: Platform) -> Option<(Operand, Precision)> {
    let (place, name) = word.split_once(':')?;
    let precision = match name {
        "s2" => Precision::Signed(2),
        "s4" => Precision::Signed(4),
        "b" => Precision::Signed(8),
        "u2" => Precision::Unsigned(2),
        "u4" => Precision::Unsigned(4),
        "ub" => Precision::Unsigned(8),
        "hf" => Precision::Half,
        "bf" => Precision::BFloat,
        "tf32" => Precision::Tf32,
        _ => return None,
    };
    let (register, element) = place.split_once('.').unwrap_or((place, "0"));
    let byte = element.parse::<usize>().ok()? * precision.bits() / 8;
    Some((operand(&format!("{register}.{byte}:ub"), platform)?, precision))
}

fn indirect(inside: &str, per_row: bool) -> Option<Location> {
    if let Some(byte) = inside.strip_prefix("s0.") {
        return Some(Location::Listed(byte.parse().ok()?));
    }
    let (word, offset) = inside.split_once(',').unwrap_or((inside, "0"));
    let word = word.strip_prefix("a0.")?.parse().ok()?;
    Some(Location::Indirect { word, offset: integer(offset)? as i64, per_row })
}

fn direct(name: &str, ty: DataType, platform: Platform) -> Option<Location> {
    if name.starts_with("null") {
        return Some(Location::Null);
    }
    let (register, element) = name.split_once('.').unwrap_or((name, "0"));
    let (file, number) = register.split_at(register.find(|c: char| c.is_ascii_digit())?);
    let (file, register_bytes) = match file {
        "r" => (File::General, platform.register_bytes()),
        "acc" => (File::Accumulator, platform.register_bytes()),
        "f" => (File::Flag, 4),
        "a" => (File::Address, 32),
        "cr" => (File::Control, 16),
        // From Xe2 on, `msg0` holds a part of the thread's place, which is zero here too.
        "sr" | "msg" => (File::State, 16),
        "n" => (File::Notification, 16),
        "s" => (File::Scalar, 64),
        _ => return None,
    };
    // `mme` names the extra exponent bits of a division's steps, which stay unused here.
    let element: usize = if element.contains("mme") { 0 } else { element.parse().ok()? };
    Some(Location::Direct(
        file,
        number.parse::<usize>().ok()? * register_bytes + element * ty.bytes(),
    ))
}
