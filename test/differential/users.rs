//! What takes a loaded value: the selects and regions that a lowering may fold, and near misses.

use crate::mask::Mask;
use crate::program::Program;
use crate::value::{Value, int};

/// Observes `result`, or what some users make of it.
pub fn consume(program: &mut Program, result: &Value, mask: &Mask) {
    let (count, lanes) = (result.ty.count(), mask.on.len() as u32);
    let kind = program.choose.below(8);
    if kind > 1 && program.choose.one_in(8) {
        program.new_block();
    }
    let used = match kind {
        0 | 1 => result.clone(),
        2..5 => select(program, result, mask),
        5 | 6 => write_region(program, result, mask),
        // One channel, which leaves the others unread, or any other part.
        _ if program.choose.one_in(2) => {
            let (first, stride) = (program.choose.below(count), program.choose.within(1..=3));
            let taken = program.choose.within(1..=(count - first).div_ceil(stride));
            read_region(program, result, first, taken, stride)
        }
        _ => {
            let row = program.choose.below(count / lanes);
            read_region(program, result, row * lanes, lanes, 1)
        }
    };
    program.observe(&used);
    if kind > 1 && program.choose.one_in(6) {
        let second = select(program, result, mask);
        program.observe(&second);
    }
}

/// A condition for each of `count` elements.
fn condition(program: &mut Program, count: u32, own: &Mask) -> Value {
    let lanes = own.on.len() as u32;
    let (rows, kind) = (count / lanes, program.choose.below(10));
    let mask = match program.choose.one_in(2) || own.on.iter().all(|&is_on| is_on) {
        true => program.mask(lanes).value,
        false => own.value.clone(),
    };
    match kind {
        0..5 if rows == 1 => mask,
        0..5 => program.shuffle(&mask, (0..count).map(|at| at % lanes)),
        5 => program.shuffle(&mask, (0..count).map(|at| at / rows)),
        6 => program.shuffle(&mask, (0..count).map(|at| lanes - 1 - at % lanes)),
        // The lanes repeat, except in the last element.
        7 => program
            .shuffle(&mask, (0..count).map(|at| if at + 1 == count { 0 } else { at % lanes })),
        8 => program.mask(count).value,
        _ => {
            let is_on = program.choose.one_in(2);
            program.flag(is_on)
        }
    }
}

/// The value itself, or a copy that is defined here, after the message.
pub fn early_or_late(program: &mut Program, value: Value) -> Value {
    match value.text.starts_with('%') && program.choose.one_in(3) {
        true => program.freeze(&value),
        false => value,
    }
}

fn select(program: &mut Program, result: &Value, mask: &Mask) -> Value {
    let condition = condition(program, result.ty.count(), mask);
    let other = program.pass_through(&result.ty);
    let other = early_or_late(program, other);
    match program.choose.one_in(5) {
        true => program.select(&condition, &other, result),
        false => program.select(&condition, result, &other),
    }
}

/// The operands of a region from its vertical stride to its parent width.
fn region(start: Value, vstride: u32, width: u32, stride: u32) -> [Value; 5] {
    let [vstride, width, stride] = [vstride, width, stride].map(|number| int(32).constant(number));
    [vstride, width, stride, start, int(32).spelled("undef")]
}

fn region_name(stem: &str, value: &Value) -> String {
    format!("llvm.genx.{stem}{}", if value.ty.is_float() { 'f' } else { 'i' })
}

pub fn read_region(
    program: &mut Program,
    vector: &Value,
    first: u32,
    count: u32,
    stride: u32,
) -> Value {
    let (ty, start) =
        (vector.ty.vector(count), int(16).constant(first * vector.ty.element_bytes()));
    let arguments = [&[vector.clone()][..], &region(start, 0, count, stride)].concat();
    let name = region_name("rdregion", vector);
    program.call(Some(&ty), &name, &[&ty, &vector.ty, &int(16)], &arguments).unwrap()
}

fn write_region(program: &mut Program, result: &Value, mask: &Mask) -> Value {
    let (count, lanes) = (result.ty.count(), mask.on.len() as u32);
    let is_small = count <= 128;
    let (vstride, width, stride) = match program.choose.below(6) {
        3 => (lanes, lanes, 1),
        4 if is_small => (0, count, 2),
        5 if is_small => (lanes + 3, lanes, 1),
        _ => (0, count, 1),
    };
    let (before, after) = (program.choose.pick(&[0, 0, 1, 8]), program.choose.pick(&[0, 0, 5]));
    let reach = (count / width - 1) * vstride + (width - 1) * stride + 1;
    let ty = result.ty.vector(before + reach + after);
    let old = program.pass_through(&ty);
    let old = early_or_late(program, old);
    let start = i64::from(before * ty.element_bytes());
    let start = match count <= 32 && program.choose.one_in(8) {
        true => program.input(&int(16), &[start]),
        false => int(16).constant(start),
    };
    let enabled = match program.choose.one_in(3) {
        true => int(1).constant(1),
        false => condition(program, count, mask),
    };
    let overloads = [&ty, &result.ty, &int(16), &enabled.ty];
    let region = region(start, vstride, width, stride);
    let arguments = [&[old, result.clone()][..], &region, std::slice::from_ref(&enabled)].concat();
    program.call(Some(&ty), &region_name("wrregion", result), &overloads, &arguments).unwrap()
}
