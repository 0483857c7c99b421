//! Executes one instruction. All lanes read their sources before any writes its result.

mod branch;
mod dpas;
mod float;
mod integer;

use crate::instruction::{Condition, File, Instruction, Location, Operand, Region};
use crate::thread::{CHANNELS, Status, Thread, each_lane};
use crate::{Counts, Memory, Result, fault, lacks, send};
use std::cmp::Ordering;

/// What one lane gives.
#[derive(Clone, Copy)]
struct Outcome {
    /// An integer before it is cut to the destination's type, or the bits of a float.
    value: i64,
    /// Whether the instruction's condition holds, if that goes to the flag.
    flag: Option<bool>,
    accumulator: Option<i64>,
}

pub fn step(
    thread: &mut Thread,
    program: &[Instruction],
    memory: &mut Memory,
    counts: &mut Counts,
) -> Result {
    let instruction = &program[thread.at];
    branch::resume_channels(thread);
    thread.at += 1;
    match (&instruction.opcode[..], &instruction.function[..]) {
        // Every instruction completes at once, so there is nothing to wait for.
        ("nop", _) | ("sync", "nop" | "allrd" | "allwr") => {}
        ("wait", _) | ("sync", "bar") => thread.status = Status::Waiting,
        ("send" | "sends" | "sendc" | "sendsc", _) => {
            send::perform(thread, instruction, memory, counts)?
        }
        ("dpas", _) => dpas::perform(thread, instruction, program.get(thread.at))?,
        ("jmpi", _) if instruction.targets.is_empty() => branch::jump_by_register(thread, program)?,
        ("cmp", _) if instruction.condition.is_none() => {
            return fault("a comparison has no condition");
        }
        ("ret", _) => branch::perform(thread, instruction)?,
        _ if !instruction.targets.is_empty() => branch::perform(thread, instruction)?,
        _ => calculate(thread, instruction)?,
    }
    Ok(())
}

fn calculate(thread: &mut Thread, instruction: &Instruction) -> Result {
    let [destination, first, ..] = &instruction.operands[..] else {
        return lacks(format!("the opcode {}", instruction.opcode));
    };
    let predicated = match &instruction.operands[..] {
        // It is a `mov` whose flags are an immediate.
        [_, _, flags] if instruction.opcode == "smov" => {
            if instruction.first_channel != 0 {
                return lacks("an smov in later channels".to_owned());
            }
            thread.read(flags, 0)? as u32
        }
        _ => thread.predicated_lanes(instruction)?,
    };
    if is_plain_move(instruction) {
        let lanes = thread.running_lanes(instruction) & predicated;
        let mut values = [0; CHANNELS];
        for lane in each_lane(lanes) {
            values[lane] = first.ty.integer(thread.read(first, lane)?) as i64;
        }
        return each_lane(lanes).try_for_each(|lane| thread.write(destination, lane, values[lane]));
    }
    // The predicate of `sel` picks a source.
    let picks = instruction.opcode == "sel" && instruction.condition.is_none();
    let lanes = thread.running_lanes(instruction) & if picks { u32::MAX } else { predicated };
    let (mut values, mut left) = ([0; CHANNELS], [0; CHANNELS]);
    // A bit for each lane that leaves a number in the accumulator, sets its flag, and clears it.
    let (mut leaving, mut setting, mut clearing) = (0, 0, 0);
    for lane in each_lane(lanes) {
        let outcome = if picks {
            let source = &instruction.operands[if predicated >> lane & 1 == 1 { 1 } else { 2 }];
            convert(thread, instruction, source, lane)?
        } else if instruction.opcode == "mov" || instruction.opcode == "smov" {
            convert(thread, instruction, first, lane)?
        } else if instruction.opcode == "movi" {
            convert(thread, instruction, &by_own_addresses(first), lane)?
        } else if first.ty.is_float() {
            float::calculate(thread, instruction, lane)?
        } else {
            integer::calculate(thread, instruction, lane)?
        };
        values[lane] = outcome.value;
        left[lane] = outcome.accumulator.unwrap_or(outcome.value);
        leaving |=
            u32::from(outcome.accumulator.is_some() || instruction.writes_accumulator) << lane;
        setting |= u32::from(outcome.flag == Some(true)) << lane;
        clearing |= u32::from(outcome.flag == Some(false)) << lane;
    }
    for lane in each_lane(lanes) {
        thread.write(destination, lane, values[lane])?;
    }
    for lane in each_lane(leaving) {
        thread.write(&implicit_accumulator(thread, instruction), lane, left[lane])?;
    }
    if let Some((_, flag)) = instruction.condition {
        for lane in each_lane(setting | clearing) {
            thread.set_flag(flag, instruction.first_channel + lane, setting >> lane & 1 == 1)?;
        }
    }
    Ok(())
}

/// Half of all instructions only copy, cut or extend bits.
fn is_plain_move(instruction: &Instruction) -> bool {
    let [destination, source] = &instruction.operands[..] else { return false };
    let keeps_bits =
        source.ty == destination.ty || !source.ty.is_float() && !destination.ty.is_float();
    let is_modified = source.is_absolute || source.is_negated || source.is_complemented;
    let does_more =
        instruction.saturates || instruction.writes_accumulator || instruction.condition.is_some();
    instruction.opcode == "mov" && keeps_bits && !is_modified && !does_more
}

/// Each lane of a `movi` has its own word of the address register, whatever the listing's region says.
fn by_own_addresses(source: &Operand) -> Operand {
    let Location::Indirect { word, offset, .. } = source.location else { return *source };
    let region = Region { row_stride: 0, width: 1, stride: 0 };
    Operand { location: Location::Indirect { word, offset, per_row: true }, region, ..*source }
}

#[inline(always)]
fn convert(
    thread: &Thread,
    instruction: &Instruction,
    source: &Operand,
    lane: usize,
) -> Result<Outcome> {
    if source.ty.is_float() {
        return float::convert(thread, instruction, source, lane);
    }
    Ok(integer::finish(thread, instruction, integer::read(thread, source, lane)?))
}

/// The lanes of `acc0` that `mac`, `mach`, `addc` and their kin use. They lie as the destination's
/// do in its register.
fn implicit_accumulator(thread: &Thread, instruction: &Instruction) -> Operand {
    let destination = instruction.operands[0];
    let (offset, region) = match destination.location {
        Location::Direct(_, offset) => {
            (offset % thread.platform.register_bytes(), destination.region)
        }
        _ => (0, Region { row_stride: 1, width: 1, stride: 0 }),
    };
    Operand { location: Location::Direct(File::Accumulator, offset), region, ..destination }
}

/// Whether the instruction's condition holds of two numbers in this order; NaNs have none.
#[inline(always)]
fn holds(instruction: &Instruction, order: Option<Ordering>) -> Option<bool> {
    Some(match instruction.condition?.0 {
        Condition::Equal => order.is_some_and(Ordering::is_eq),
        Condition::NotEqual => order.is_none_or(Ordering::is_ne),
        Condition::Less => order.is_some_and(Ordering::is_lt),
        Condition::LessOrEqual => order.is_some_and(Ordering::is_le),
        Condition::Greater => order.is_some_and(Ordering::is_gt),
        Condition::GreaterOrEqual => order.is_some_and(Ordering::is_ge),
        Condition::Unordered => order.is_none(),
        Condition::Overflow | Condition::EarlyOut => false,
    })
}

fn comparison(instruction: &Instruction, order: Option<Ordering>) -> Outcome {
    let flag = holds(instruction, order);
    Outcome { value: -i64::from(flag == Some(true)), flag, accumulator: None }
}
