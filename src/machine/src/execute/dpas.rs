//! The matrix engine's `dpas`: D = C + A x B, with a row of D and of C in each register.
//!
//!     dpas.8x4 (16|M0) D:f C:f B:hf A:hf      8 steps deep, 4 rows, 16 columns
//!
//! A lies by rows. Each column of B goes down one dword of successive registers.

use crate::instruction::{File, Instruction, Location, Operand, Precision};
use crate::number::{DataType, Real, Rounding, from_bytes};
use crate::thread::{Thread, each_lane};
use crate::{Platform, Result, fault, lacks};

const DEPTH: usize = 8;

pub fn perform(
    thread: &mut Thread,
    instruction: &Instruction,
    next: Option<&Instruction>,
) -> Result {
    if next.is_some_and(|next| is_dummy(instruction, next)) {
        return Ok(());
    }
    let ([result, addend, b, a], &[of_b, of_a]) =
        (&instruction.operands[..], &instruction.precisions[..])
    else {
        return lacks("this form of dpas");
    };
    let (rows, columns) = (rows(thread.platform, instruction)?, instruction.lanes);
    check_types(thread.platform, [result, addend], [of_a, of_b])?;
    // A step takes a dword of the wider factor, but no more than eight elements.
    let step = usize::min(8, 32 / of_a.bits().max(of_b.bits()));
    let (inner, register) = (DEPTH * step, thread.platform.register_bytes());
    let a_row_bytes = inner * of_a.bits() / 8;
    let a = matrix(thread, a, "A", a_row_bytes, rows * a_row_bytes)?;
    let b = matrix(thread, b, "B", register, columns * inner * of_b.bits() / 8)?;
    let a = Vec::from_iter((0..rows * inner).map(|at| element(a, of_a, at)));
    let in_dword = 32 / of_b.bits();
    let b = Vec::from_iter((0..columns * inner).map(|at| {
        let (column, k) = (at / inner, at % inner);
        element(b, of_b, (k / in_dword * columns + column) * in_dword + k % in_dword)
    }));
    for (sums, name) in [(result, "the result"), (addend, "C")] {
        if !matches!(sums.location, Location::Null) {
            matrix(thread, sums, name, register, rows * columns * sums.ty.bytes())?;
        }
    }

    let mut sums = Vec::new();
    for (row, a_row) in a.chunks(inner).enumerate() {
        for column in each_lane(thread.running_lanes(instruction)) {
            let (at, b_column) = (row * columns + column, &b[column * inner..][..inner]);
            let steps = a_row.chunks(step).zip(b_column.chunks(step));
            let products = steps.map(|(a, b)| a.iter().zip(b).map(|(a, b)| a * b).sum());
            let start = addend.ty.float(thread.read(addend, at)?);
            sums.push((at, accumulate(start, products, result.ty)));
        }
    }
    sums.into_iter().try_for_each(|(at, sum)| thread.write(result, at, sum))
}

/// On dg2 the compiler starts a chain with a product of junk, to work around a fault of the hardware.
/// That writes the registers of the next result, which may also hold the next sources. It does no
/// harm, since no link of a chain waits for the result of the one before.
fn is_dummy(dpas: &Instruction, next: &Instruction) -> bool {
    let ([result, addend, b, a], [next_result, ..]) = (&dpas.operands[..], &next.operands[..])
    else {
        return false;
    };
    dpas.is_chained
        && next.opcode == "dpas"
        && result.location == next_result.location
        && addend.location == Location::Null
        && a.location == b.location
}

/// The bits of a result. A double holds each integer sum exactly. How floats round is not
/// specified: here each step rounds once, to the nearest float, and denormals are kept.
fn accumulate(start: f64, products: impl Iterator<Item = f64>, ty: DataType) -> i64 {
    if !ty.is_float() {
        return (start + products.sum::<f64>()) as i64;
    }
    let add = |sum, product| DataType::Float.round(Real::sum(sum, product), Rounding::Nearest);
    ty.float_bits(ty.round(Real::exact(products.fold(start, add)), Rounding::Nearest)) as i64
}

/// The repeat count of an instruction whose shape the platform has.
fn rows(platform: Platform, instruction: &Instruction) -> Result<usize> {
    let (lanes, columns) = (instruction.lanes, platform.register_bytes() / 4);
    if lanes != columns {
        return fault(format!("a dpas must have {columns} lanes on {platform:?}, not {lanes}"));
    }
    match instruction.function.strip_prefix("8x").map(str::parse) {
        Some(Ok(rows @ 1..=8)) => Ok(rows),
        _ => fault(format!(
            "a dpas must have a depth of 8 and 1 to 8 rows, not {}",
            instruction.function
        )),
    }
}

fn check_types(platform: Platform, sums: [&Operand; 2], factors: [Precision; 2]) -> Result {
    use Precision::*;
    let is_wide = platform >= Platform::XeHPC;
    let allowed: &[DataType] = match factors {
        [Signed(_) | Unsigned(_), Signed(_) | Unsigned(_)] => {
            &[DataType::Signed(4), DataType::Unsigned(4)]
        }
        [Half, Half] if is_wide => &[DataType::Float, DataType::Half],
        [BFloat, BFloat] if is_wide => &[DataType::Float, DataType::BFloat],
        [Tf32, Tf32] if !is_wide => return fault("there is no dpas of tf32 before XeHPC"),
        [Half, Half] | [BFloat, BFloat] | [Tf32, Tf32] => &[DataType::Float],
        _ => return fault("the factors of a dpas must be integers, or floats of one type"),
    };
    let fits = |sum: &&Operand| matches!(sum.location, Location::Null) || allowed.contains(&sum.ty);
    if !sums.iter().all(fits) {
        return fault("the sums of a dpas have a type that does not go with its factors");
    }
    Ok(())
}

fn matrix<'a>(
    thread: &'a Thread,
    operand: &Operand,
    name: &str,
    alignment: usize,
    bytes: usize,
) -> Result<&'a [u8]> {
    match operand.location {
        Location::Direct(File::General, offset) if offset.is_multiple_of(alignment) => {
            thread.bytes(File::General, offset, bytes)
        }
        _ => fault(format!(
            "{name} of a dpas must lie in general registers, aligned to {alignment} bytes"
        )),
    }
}

fn element(matrix: &[u8], precision: Precision, at: usize) -> f64 {
    let (count, first) = (precision.bits(), at * precision.bits());
    let around = from_bytes(&matrix[first / 8..][..count.div_ceil(8)]);
    let bits = around >> (first % 8) & ((1 << count) - 1);
    match precision {
        Precision::Unsigned(_) => bits as f64,
        Precision::Signed(_) => ((bits as i64) << (64 - count) >> (64 - count)) as f64,
        Precision::Half => DataType::Half.float(bits),
        Precision::BFloat => DataType::BFloat.float(bits),
        // It is a float with ten bits of fraction.
        Precision::Tf32 => DataType::Float.float(bits & !0x1fff),
    }
}
