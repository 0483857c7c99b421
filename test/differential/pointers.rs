//! Pointers in every address space, and the index arithmetic that front ends put before a gather.

use crate::memory::{FLAT, LOCAL_TAG, WINDOW_BYTES};
use crate::program::Program;
use crate::value::{Type, Value, int, wrap};

/// Where a pointer points, and what its type tells of that.
#[derive(Clone, Copy, PartialEq)]
pub enum PointerSource {
    Space(u32),
    /// Generic, and cast from this space.
    Cast(u32),
    /// Generic, and a parameter.
    Untraced {
        is_local: bool,
    },
    /// Generic, and selected at run time from a local and a global pointer.
    Either,
}

impl PointerSource {
    pub fn choose(program: &mut Program, is_written: bool) -> PointerSource {
        use PointerSource::*;
        let read_only = Space(if is_written { 1 } else { 2 });
        // A driver cannot pass local memory as a generic pointer.
        let local =
            if program.setting.device.is_none() { Untraced { is_local: true } } else { Either };
        let untraced = [Untraced { is_local: false }, local];
        let direct =
            [Space(1), Space(1), Space(1), Space(3), Space(3), Space(3), Space(0), read_only];
        program
            .choose
            .pick(&[&direct[..], &[Cast(1), Cast(3), Cast(0), Either], &untraced].concat())
    }

    /// A pointer to i8, at `offset` in its window. `noalias` is a promise that the case uses no other.
    pub fn pointer(self, program: &mut Program, offset: i64, noalias: bool) -> Value {
        let in_space = |space: u32| int(8).pointer(space);
        match self {
            PointerSource::Space(space) => {
                let address = offset.wrapping_add(if space == 3 { 0 } else { FLAT });
                let mut attributes = if noalias { "noalias" } else { "" }.to_owned();
                if program.choose.one_in(2) {
                    attributes += &format!(" align {}", 1 << (address | 64).trailing_zeros());
                }
                program.parameter(&in_space(space), &attributes, address)
            }
            PointerSource::Cast(space) => {
                let pointer = PointerSource::Space(space).pointer(program, offset, noalias);
                program.cast("addrspacecast", &pointer, &in_space(4))
            }
            PointerSource::Untraced { is_local } => program.parameter(
                &in_space(4),
                "",
                offset + if is_local { LOCAL_TAG } else { FLAT },
            ),
            PointerSource::Either => {
                let [local, global] =
                    [3, 1].map(|space| PointerSource::Cast(space).pointer(program, offset, false));
                let is_local = program.choose.one_in(2);
                let is_local = program.flag(is_local);
                program.select(&is_local, &local, &global)
            }
        }
    }
}

pub fn space_of(pointer: &Value) -> u32 {
    let (_, last) = pointer.ty.element.rsplit_once("addrspace(").expect("a pointer");
    last.trim_end_matches(")*").parse().unwrap()
}

/// Makes a pointer, or each in a vector, point to `pointee`.
pub fn point_to(program: &mut Program, pointer: &Value, pointee: &Type) -> Value {
    let ty = pointer.ty.with_scalar(pointee.pointer(space_of(pointer)));
    program.cast("bitcast", pointer, &ty)
}

/// Mostly a multiple of `bytes`, near the middle of a window.
pub fn middle(program: &mut Program, bytes: u32) -> i64 {
    let step = program.choose.pick(&[0, 0, 16, bytes, bytes, 4, 2, 1]);
    WINDOW_BYTES / 2 - 64 + i64::from(step)
}

/// A vector of integers whose lanes the generator knows, sign-extended.
#[derive(Clone)]
struct Index {
    value: Value,
    numbers: Vec<i64>,
    /// The lanes that may be enabled. The others may be far away, or poison.
    is_tame: Vec<bool>,
}

fn calculate(opcode: &str, left: i128, right: i64) -> i128 {
    let right = i128::from(right);
    match opcode {
        "add" => left + right,
        "mul" => left * right,
        "shl" => left << right,
        "and" => left & right,
        _ => left | right,
    }
}

impl Index {
    /// Numbers of at most `reach`, or near some far number if `may_be_far`.
    fn choose(program: &mut Program, lanes: u32, reach: i64, may_be_far: bool) -> Index {
        let bits = program.choose.pick(&[32, 32, 32, 64, 64, 16, 8]);
        let (ty, count) = (int(bits).vector(lanes), i64::from(lanes));
        let reach = reach.min((1 << (bits.min(32) - 1)) - 1);
        let kind = program.choose.below(12);
        let far = [
            0,
            0,
            0,
            0,
            0,
            1 << (bits.min(34) - 2),
            wrap((1 << (bits.min(32) - 1)) - count / 2, bits),
        ];
        let start = if may_be_far { program.choose.pick(&far) } else { 0 };
        let lowest = program.choose.pick(&[0, -reach]);
        let has_wild_lanes = kind < 6 && program.choose.one_in(2);
        let noise = &mut program.choose.noise;
        let mut numbers: Vec<i64> = match kind {
            0 | 1 | 6 => (0..count).map(|_| noise.i64(lowest..=reach)).collect(),
            2 => (0..count).map(|_| noise.i64(0..=count / 3)).collect(),
            7 => (0..count).rev().collect(),
            11 => vec![0; lanes as usize],
            _ => (0..count).collect(),
        };
        if (3..6).contains(&kind) {
            noise.shuffle(&mut numbers);
        }
        let is_tame: Vec<bool> =
            (0..lanes).map(|_| !has_wild_lanes || noise.u32(..4) > 0).collect();
        let mut shifted = |(&number, &is_tame): (&i64, &bool)| {
            wrap(if is_tame { number + start } else { noise.i64(..) }, bits)
        };
        let numbers: Vec<i64> = numbers.iter().zip(&is_tame).map(&mut shifted).collect();
        let mut index = Index { value: ty.constants(&numbers), numbers, is_tame };
        match kind {
            0..6 => index.value = program.input(&ty, &index.numbers),
            6..9 => {}
            // A run-time scalar, alone or plus the lane numbers.
            _ => {
                let scalar = program.input(&int(bits), &[start]);
                index.value = program.splat(&scalar, lanes);
                if kind < 11 {
                    let is_exact =
                        index.numbers.is_sorted() && count <= reach && program.choose.one_in(2);
                    let opcode = if is_exact { "add nsw" } else { "add" };
                    index.value = program.binary(
                        opcode,
                        &index.value,
                        &ty.constants(&Vec::from_iter(0..count)),
                    );
                }
            }
        }
        index
    }

    fn numbers_after(&self, opcode: &str, constant: i64) -> Vec<i64> {
        let bits = self.value.ty.bits;
        let one = |&number: &i64| {
            wrap(calculate(opcode, number.into(), wrap(constant, bits)) as i64, bits)
        };
        self.numbers.iter().map(one).collect()
    }

    /// Emits the operation, often with the flags that its tame lanes allow.
    fn apply(&self, program: &mut Program, opcode: &str, constant: i64) -> Index {
        let (bits, numbers) = (self.value.ty.bits, self.numbers_after(opcode, constant));
        let constant = wrap(constant, bits);
        let tame = || {
            self.numbers
                .iter()
                .zip(&numbers)
                .zip(&self.is_tame)
                .filter(|lane| *lane.1)
                .map(|lane| lane.0)
        };
        let is_exact =
            tame().all(|(&old, &new)| calculate(opcode, old.into(), constant) == new.into());
        let is_positive = constant >= 0 && tame().all(|(&old, _)| old >= 0);
        let is_disjoint = tame().all(|(&old, _)| old & constant == 0);
        let flags = match program.choose.below(4) {
            0 | 1 if opcode == "or" && program.setting.llvm > 14 && is_disjoint => " disjoint",
            _ if !is_exact || matches!(opcode, "and" | "or") => "",
            2 if is_positive => " nuw nsw",
            3 => "",
            _ => " nsw",
        };
        let value = program.binary(
            &format!("{opcode}{flags}"),
            &self.value,
            &self.value.ty.constant(constant),
        );
        Index { value, numbers, is_tame: self.is_tame.clone() }
    }
}

/// An extension of an index, or none if it has `bits` already.
#[derive(Clone, Copy)]
struct Extension {
    bits: u32,
    is_signed: bool,
}

impl Extension {
    fn choose(program: &mut Program, index: &Index) -> Extension {
        let bits = program.choose.pick(&[0, 0, 64, 32]).max(index.value.ty.bits);
        Extension { bits, is_signed: !program.choose.one_in(2) }
    }

    fn numbers(self, numbers: &[i64], from: u32) -> Vec<i64> {
        let kept = if self.is_signed || from == self.bits { -1 } else { (1 << from) - 1 };
        numbers.iter().map(|number| number & kept).collect()
    }

    fn apply(self, program: &mut Program, index: &Index) -> Index {
        let (ty, opcode) = (&index.value.ty, if self.is_signed { "sext" } else { "zext" });
        let value = program.cast(opcode, &index.value, &ty.with_scalar(int(self.bits)));
        Index {
            value,
            numbers: self.numbers(&index.numbers, ty.bits),
            is_tame: index.is_tame.clone(),
        }
    }
}

/// How a field's distance from the start of its record gets into the address.
#[derive(Clone, Copy)]
enum FieldStep {
    OnIndex(&'static str),
    OnPointers,
    OnBase,
    /// The second index of a getelementptr over arrays.
    InArray,
}

/// A record for each lane, at `base + unit * extend(index)`.
pub struct Records {
    pub base: Value,
    /// The base's offset in its window.
    pub origin: i64,
    unit: Type,
    index: Index,
    extension: Extension,
    step: FieldStep,
}

impl Records {
    /// Records of a few `element`s, or of any number of bytes.
    pub fn choose(
        program: &mut Program,
        place: PointerSource,
        element: &Type,
        lanes: u32,
        fields: u32,
    ) -> Records {
        let bytes = element.element_bytes();
        let count = program.choose.pick(&[fields, fields, fields, 4, 4, 3, 2, 1, 5, 8]);
        let (unit, period) = match program.choose.below(8) {
            0..5 => (element.clone(), count),
            5 | 6 => (int(8), count * bytes),
            _ => (int(8), program.choose.within(1..=2 * count * bytes)),
        };
        let reach = 12000 / i64::from(period * unit.element_bytes());
        let may_be_far = matches!(place, PointerSource::Space(_));
        let mut index = Index::choose(program, lanes, reach, may_be_far);
        if program.choose.one_in(3) {
            let bits = (reach + 1).ilog2().min(index.value.ty.bits - 1);
            index = index.apply(program, "and", (1 << bits) - 1);
        }
        index = Extension::choose(program, &index).apply(program, &index);
        if period.is_power_of_two() && period > 1 && program.choose.one_in(2) {
            index = index.apply(program, "shl", period.ilog2().into());
        } else if period > 1 {
            index = index.apply(program, "mul", period.into());
        }
        let extension = Extension::choose(program, &index);

        // The base makes up for an index that is far away.
        let numbers = extension.numbers(&index.numbers, index.value.ty.bits);
        let first =
            numbers.iter().zip(&index.is_tame).find(|lane| *lane.1).map_or(0, |lane| *lane.0);
        let distance = first.wrapping_mul(unit.element_bytes().into());
        let is_far = may_be_far && distance.unsigned_abs() > 12000;
        let origin = middle(program, bytes).wrapping_sub(if is_far { distance } else { 0 });
        let noalias = program.choose.one_in(2);
        let base = place.pointer(program, origin, noalias);
        let step = [
            FieldStep::OnIndex("add"),
            FieldStep::OnIndex("add"),
            FieldStep::OnPointers,
            FieldStep::OnBase,
            FieldStep::InArray,
            FieldStep::OnIndex("or"),
        ];
        Records { base, origin, unit, index, extension, step: program.choose.pick(&step) }
    }

    /// How `distance` bytes are split: an operation on the index, and the bytes that remain.
    fn split(&self, distance: i64) -> (Option<(&'static str, i64)>, i64) {
        let unit = i64::from(self.unit.element_bytes());
        match self.step {
            FieldStep::OnIndex(opcode) if distance >= unit => {
                (Some((opcode, distance / unit)), distance % unit)
            }
            _ => (None, distance),
        }
    }

    /// The window offset of the field at `distance` in each record; none for a wild lane.
    pub fn offsets(&self, distance: i64) -> Vec<Option<i64>> {
        let (operation, rest) = self.split(distance);
        let (opcode, constant) = operation.unwrap_or(("add", 0));
        let numbers = self
            .extension
            .numbers(&self.index.numbers_after(opcode, constant), self.index.value.ty.bits);
        let offset = |number: i64| {
            number
                .wrapping_mul(self.unit.element_bytes().into())
                .wrapping_add(self.origin)
                .wrapping_add(rest)
        };
        numbers
            .into_iter()
            .zip(&self.index.is_tame)
            .map(|(number, is_tame)| is_tame.then(|| offset(number)))
            .collect()
    }

    /// Emits the pointers that `offsets` tells of.
    pub fn pointers(&self, program: &mut Program, distance: i64, element: &Type) -> Value {
        let (operation, rest) = self.split(distance);
        let index = match operation {
            Some((opcode, constant)) => self.index.apply(program, opcode, constant),
            None => self.index.clone(),
        };
        let index = self.extension.apply(program, &index);
        let (before, after) =
            if matches!(self.step, FieldStep::OnBase) { (rest, 0) } else { (0, rest) };
        let unit = i64::from(self.unit.element_bytes());
        if matches!(self.step, FieldStep::InArray) && rest % unit == 0 {
            let array = format!("[1 x {}]", self.unit);
            let base = format!("{array} addrspace({})*", space_of(&self.base));
            let ty = self.unit.pointer(space_of(&self.base)).vector(index.value.ty.count());
            let cast = program.emit(&ty, format!("bitcast {} to {base}", self.base)).text;
            let gep = format!(
                "getelementptr {array}, {base} {cast}, {}, i64 {}",
                index.value,
                rest / unit
            );
            let pointers = program.emit(&ty, gep);
            return point_to(program, &pointers, element);
        }
        let base = advance(program, &self.base, before);
        let base = point_to(program, &base, &self.unit);
        let pointers = program.gep(&self.unit, &base, &index.value);
        let pointers = advance(program, &pointers, after);
        point_to(program, &pointers, element)
    }
}

pub fn advance(program: &mut Program, pointer: &Value, bytes: i64) -> Value {
    if bytes == 0 {
        return pointer.clone();
    }
    let pointer = point_to(program, pointer, &int(8));
    program.gep(&int(8), &pointer, &int(64).constant(bytes))
}
