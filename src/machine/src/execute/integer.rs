//! Integer arithmetic. It is exact until the result is cut or saturated to the destination's type.

use super::{Outcome, comparison, float, holds, implicit_accumulator};
use crate::instruction::{Condition, Instruction, Operand};
use crate::number::{DataType, Real};
use crate::thread::Thread;
use crate::{Platform, Result, lacks};

#[inline(always)]
pub fn read(thread: &Thread, source: &Operand, lane: usize) -> Result<i128> {
    let mut number = source.ty.integer(thread.read(source, lane)?);
    if source.is_absolute {
        number = number.abs();
    }
    if source.is_negated {
        number = -number;
    }
    if source.is_complemented {
        number = !number;
    }
    Ok(number)
}

#[inline(always)]
pub fn finish(thread: &Thread, instruction: &Instruction, number: i128) -> Outcome {
    let ty = instruction.operands[0].ty;
    if ty.is_float() {
        return float::finish(thread, instruction, Real::integer(number));
    }
    let value = if instruction.saturates { ty.clamp(number) } else { number };
    let flag = match instruction.condition {
        Some((Condition::Overflow, _)) => Some(ty.clamp(number) != number),
        _ => holds(instruction, Some(ty.integer(value as u64).cmp(&0))),
    };
    Outcome { value: value as i64, flag, accumulator: None }
}

#[inline(always)]
pub fn calculate(thread: &Thread, instruction: &Instruction, lane: usize) -> Result<Outcome> {
    let (destination, sources) = (&instruction.operands[0], &instruction.operands[1..]);
    let mut numbers = [0; 3];
    for (number, source) in numbers.iter_mut().zip(sources) {
        *number = read(thread, source, lane)?;
    }
    let [a, b, c] = numbers;
    let bits = 8 * sources[0].ty.bytes() as i128;
    let unsigned = DataType::Unsigned(sources[0].ty.bytes()).integer(a as u64);
    let shift = b & if bits == 64 || destination.ty.bytes() == 8 { 63 } else { 31 };
    let accumulated = || {
        let (_, offset) = thread.place(&implicit_accumulator(thread, instruction), lane)?;
        Ok(i128::from(thread.wide_accumulator[offset]))
    };
    let done = |number| finish(thread, instruction, number);
    let with_accumulator =
        |number, left: i128| Outcome { accumulator: Some(left as i64), ..done(number) };
    let picked = |is_first| Outcome { flag: None, ..done(if is_first { a } else { b }) };
    // The position of a bit, or all ones if there is none.
    let found = |position: u32| if position == 32 { -1 } else { position.into() };
    Ok(match (&instruction.opcode[..], &instruction.function[..]) {
        ("add", _) => done(a + b),
        ("add3", _) => done(a + b + c),
        ("addc", _) => with_accumulator((a + b) & 0xffff_ffff, (a + b) >> 32 & 1),
        ("subb", _) => with_accumulator((a - b) & 0xffff_ffff, (a < b).into()),
        ("avg", _) => done((a + b + 1) >> 1),
        ("mul", _) => done(a.wrapping_mul(b)),
        ("mad", _) => done(a + b * c),
        ("mac", _) => done(accumulated()? + a * b),
        // A `mul` has left the product with the low word of `b` in the accumulator.
        ("mach" | "macl", _) => {
            let product = accumulated()? + a * (b & !0xffff);
            // Before XeHPC, a `mach` that leaves the accumulator alone stands for `macl`.
            let is_high = instruction.opcode == "mach"
                && (instruction.writes_accumulator || thread.platform >= Platform::XeHPC);
            with_accumulator(if is_high { product >> 32 } else { product }, product)
        }
        ("dp4a", _) => {
            let byte = |source: &Operand, number: i128, at: i128| match source.ty {
                DataType::Signed(_) => i128::from((number >> (8 * at)) as i8),
                _ => i128::from((number >> (8 * at)) as u8),
            };
            done(
                a + (0..4)
                    .map(|at| byte(&sources[1], b, at) * byte(&sources[2], c, at))
                    .sum::<i128>(),
            )
        }
        ("math", "iqot") => done(a.checked_div(b).unwrap_or(-1)),
        ("math", "irem") => done(a.checked_rem(b).unwrap_or(-1)),
        ("and", _) => done(a & b),
        ("or", _) => done(a | b),
        ("xor", _) => done(a ^ b),
        ("not", _) => done(!a),
        ("bfn", table) => {
            let Ok(table) = u8::from_str_radix(table.trim_start_matches("0x"), 16) else {
                return lacks("this spelling of a truth table");
            };
            let literal =
                |row: u8, at: usize| if row >> at & 1 == 1 { numbers[at] } else { !numbers[at] };
            let rows = (0..8).filter(|row| table >> row & 1 == 1);
            done(rows.fold(0, |all, row| all | literal(row, 0) & literal(row, 1) & literal(row, 2)))
        }
        ("shl", _) => done(a << shift),
        ("shr", _) => done(unsigned >> shift),
        // An unsigned source gets zeros, and Intel's compiler counts on that.
        ("asr", _) => done(a >> shift),
        ("rol", _) => done(unsigned << (b & (bits - 1)) | unsigned >> (bits - (b & (bits - 1)))),
        ("ror", _) => done(unsigned >> (b & (bits - 1)) | unsigned << (-b & (bits - 1))),
        ("cbit", _) => done(unsigned.count_ones().into()),
        ("bfrev", _) => done((a as u32).reverse_bits().into()),
        ("lzd", _) => done((a as u32).leading_zeros().into()),
        ("fbl", _) => done(found((a as u32).trailing_zeros())),
        ("fbh", _) => done(found((if a < 0 { !a } else { a } as u32).leading_zeros())),
        ("bfi1", _) => done(((1 << (a & 31)) - 1) << (b & 31)),
        ("bfi2", _) => done(b << (a as u32).trailing_zeros() & a | c & !a),
        ("bfe", _) => {
            let (width, field) = (a & 31, c >> (b & 31));
            let is_negative = matches!(destination.ty, DataType::Signed(_))
                && width > 0
                && field >> (width - 1) & 1 == 1;
            done(if is_negative { field | -1 << width } else { field & ((1 << width) - 1) })
        }
        ("cmp", _) => comparison(instruction, Some(a.cmp(&b))),
        ("sel", _) => picked(holds(instruction, Some(a.cmp(&b))) == Some(true)),
        ("csel", _) => picked(holds(instruction, Some(c.cmp(&0))) == Some(true)),
        (opcode, function) => return lacks(format!("the integer operation {opcode} {function}")),
    })
}
