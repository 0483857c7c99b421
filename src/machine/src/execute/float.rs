//! Floating-point arithmetic, in the rounding and denormal modes of `cr0`. The functions of `math`
//! are the host's, which are more exact than the hardware's.

use super::{Outcome, comparison, holds, implicit_accumulator};
use crate::instruction::{Condition, Instruction, Operand};
use crate::number::{DataType, Real, Rounding, field};
use crate::thread::Thread;
use crate::{Result, lacks};

fn flush(thread: &Thread, ty: DataType, number: f64) -> f64 {
    let keeps_denormals = match ty {
        DataType::Double => field(thread.control(), 6, 1) == 1,
        DataType::Float => field(thread.control(), 7, 1) == 1,
        DataType::Half => field(thread.control(), 10, 1) == 1,
        _ => true,
    };
    if !keeps_denormals && ty.is_denormal(number) { 0f64.copysign(number) } else { number }
}

fn read(thread: &Thread, source: &Operand, lane: usize) -> Result<f64> {
    let number = source.ty.float(thread.read(source, lane)?);
    let number = if source.is_absolute { number.abs() } else { number };
    Ok(if source.is_negated { -number } else { number })
}

pub fn finish(thread: &Thread, instruction: &Instruction, real: Real) -> Outcome {
    use Rounding::*;
    let ty = instruction.operands[0].ty;
    if !ty.is_float() {
        let value = ty.clamp(real.near as i128);
        let flag = holds(instruction, Some(value.cmp(&0)));
        return Outcome { value: value as i64, flag, accumulator: None };
    }
    let mut number = ty.round(real, [Nearest, Up, Down, TowardZero][field(thread.control(), 4, 2)]);
    if instruction.opcode != "mov" {
        number = flush(thread, ty, number);
    }
    let flag = holds(instruction, number.partial_cmp(&0.0));
    if instruction.saturates {
        number = if number > 0.0 { number.min(1.0) } else { 0.0 };
    }
    Outcome { value: ty.float_bits(number) as i64, flag, accumulator: None }
}

/// A plain move keeps every bit, since compilers move integers as floats.
pub fn convert(
    thread: &Thread,
    instruction: &Instruction,
    source: &Operand,
    lane: usize,
) -> Result<Outcome> {
    let outcome = finish(thread, instruction, Real::exact(read(thread, source, lane)?));
    let is_modified = source.is_absolute || source.is_negated || instruction.saturates;
    if source.ty == instruction.operands[0].ty && !is_modified {
        return Ok(Outcome { value: thread.read(source, lane)? as i64, ..outcome });
    }
    Ok(outcome)
}

pub fn calculate(thread: &Thread, instruction: &Instruction, lane: usize) -> Result<Outcome> {
    let sources = &instruction.operands[1..];
    let mut numbers = [0.0; 3];
    for (number, source) in numbers.iter_mut().zip(sources) {
        *number = flush(thread, source.ty, read(thread, source, lane)?);
    }
    let [a, b, c] = numbers;
    let rounded = |real| finish(thread, instruction, real);
    let done = |number| rounded(Real::exact(number));
    // The steps that refine a quotient or a root have a wider exponent, which is not modelled. So
    // the early exit, which the hardware takes for special operands, is taken for all far from 1.
    // It is also taken right beside a power of two, where the last step meets a tie, and only the
    // hardware's own first guess is sure to tip that the right way.
    let first_step = |guess: f64, result: f64| {
        let is_near_one = |number: &f64| (1e-9..1e9).contains(&number.abs());
        let goes_on = numbers[..sources.len()].iter().all(is_near_one)
            && !result.is_nan()
            && !sources[0].ty.is_beside_power_of_two(numbers[sources.len() - 1]);
        Outcome { flag: Some(!goes_on), ..done(if goes_on { guess } else { result }) }
    };
    Ok(match (&instruction.opcode[..], &instruction.function[..]) {
        ("add", _) => rounded(Real::sum(a, b)),
        ("mul", _) => rounded(Real::product(a, b)),
        ("mad" | "madm", _) => rounded(Real::fused(b, c, a)),
        ("mac", _) => rounded(Real::fused(
            a,
            b,
            read(thread, &implicit_accumulator(thread, instruction), lane)?,
        )),
        ("frc", _) => done(a - a.floor()),
        ("rndd", _) => done(a.floor()),
        ("rndu", _) => done(a.ceil()),
        ("rnde", _) => done(a.round_ties_even()),
        ("rndz", _) => done(a.trunc()),
        ("math", "inv") => done(1.0 / a),
        ("math", "fdiv") => done(a / b),
        ("math", "sqt") => done(a.sqrt()),
        ("math", "rsqt") => done(1.0 / a.sqrt()),
        ("math", "exp") => done(a.exp2()),
        ("math", "log") => done(a.log2()),
        ("math", "pow") => done(a.abs().powf(b)),
        ("math", "sin") => done(a.sin()),
        ("math", "cos") => done(a.cos()),
        ("math", "invm") => first_step(1.0 / b, a / b),
        ("math", "rsqtm") => first_step(1.0 / a.sqrt(), a.sqrt()),
        ("cmp", _) => comparison(instruction, a.partial_cmp(&b)),
        ("sel", _) => {
            let is_met = |order| holds(instruction, order) == Some(true);
            let is_first = match instruction.condition {
                // A minimum or a maximum, in which a number wins over a NaN.
                Some((Condition::Less | Condition::GreaterOrEqual, _)) => {
                    b.is_nan() || !a.is_nan() && is_met(Some(a.total_cmp(&b)))
                }
                _ => is_met(a.partial_cmp(&b)),
            };
            Outcome { flag: None, ..done(if is_first { a } else { b }) }
        }
        ("csel", _) => {
            let is_first = holds(instruction, c.partial_cmp(&0.0)) == Some(true);
            Outcome {
                flag: None,
                ..convert(thread, instruction, &sources[usize::from(!is_first)], lane)?
            }
        }
        (opcode, function) => return lacks(format!("the float operation {opcode} {function}")),
    })
}
