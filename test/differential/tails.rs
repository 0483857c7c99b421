//! The body of a vectorized loop: consecutive loads, arithmetic and stores under masks that are mostly
//! full, so that `genx-full` gives them a second version and either one runs.

use crate::memory::WINDOW_BYTES;
use crate::pointers::{PointerSource, point_to};
use crate::portable::{Addressing, MaskedAccess};
use crate::program::Program;
use crate::value::{Value, int, wrap};

/// `lane < left`, with some start added to both sides; that may make a lane or the bound wrap.
fn prefix(program: &mut Program, lanes: u32) -> Value {
    let (bits, count) = (program.choose.pick(&[32, 32, 64, 16]), i64::from(lanes));
    let left =
        program.choose.pick(&[count, count, count + 1, 9000, count - 1, count - 2, 1, 0, -3]);
    let largest = i64::MAX >> (64 - bits);
    let start =
        program.choose.pick(&[0, 0, 0, 700, -count / 2, largest - count / 2, largest - count]);
    let mut splat = |number: i64| {
        let scalar = program.input(&int(bits), &[wrap(number, bits)]);
        program.splat(&scalar, lanes)
    };
    let (bound, starts) = (splat(start.wrapping_add(left)), (start != 0).then(|| splat(start)));
    let mut own = bound.ty.constants(&Vec::from_iter(0..count));
    if let Some(starts) = starts {
        own = program.binary("add", &starts, &own);
    }
    let sign = program.choose.pick(&["s", "u"]);
    match program.choose.pick(&["lt", "lt", "le", "gt", "ge"]) {
        order @ ("lt" | "le") => program.binary(&format!("icmp {sign}{order}"), &own, &bound),
        order => program.binary(&format!("icmp {sign}{order}"), &bound, &own),
    }
}

fn choose_mask(program: &mut Program, lanes: u32) -> Value {
    let ty = int(1).vector(lanes);
    match program.choose.below(8) {
        0..4 => prefix(program, lanes),
        4 => ty.constant(1),
        5 => {
            let (one, other) = (prefix(program, lanes), choose_mask(program, lanes));
            match program.choose.one_in(2) {
                true => program.binary("and", &one, &other),
                false => program.select(&one, &other, &ty.constant(0)),
            }
        }
        6 => {
            let is_on = !program.choose.one_in(3);
            let flag = program.flag(is_on);
            program.splat(&flag, lanes)
        }
        _ => {
            let off = i64::from(program.choose.below(2 * lanes));
            let numbers = Vec::from_iter((0..lanes.into()).map(|lane: i64| lane - off));
            let numbers = program.input(&int(32).vector(lanes), &numbers);
            program.binary("icmp ne", &numbers, &numbers.ty.constant(0))
        }
    }
}

pub fn loop_body(program: &mut Program) {
    let lanes = program.choose.pick(&[64, 32, 96, 48, 67, 36]);
    let element = int(program.choose.pick(&[8, 16, 32, 64]));
    let (ty, bytes) = (element.vector(lanes), i64::from(element.element_bytes()));
    let (mut mask, mut value) = (choose_mask(program, lanes), program.data(&ty));
    for step in 0..program.choose.within(1..=4) {
        if program.choose.one_in(4) {
            mask = choose_mask(program, lanes);
        }
        let is_store = (step % 2 == 1) != program.choose.one_in(4);
        let skew = bytes * program.choose.pick(&[0, 0, 0, 0, 1, 2, 4]);
        let origin = WINDOW_BYTES / 2 + 16 * i64::from(program.choose.below(8)) + skew;
        let space = program.choose.pick(&[1, 1, 3]);
        let pointer = PointerSource::Space(space).pointer(program, origin, false);
        let pointer = point_to(program, &pointer, &element);
        let loaded = if space == 1 && program.choose.one_in(4) {
            plain(program, &pointer, &value, is_store)
        } else {
            let length = (is_store && program.choose.one_in(4)).then(|| {
                let length = lanes - program.choose.below(2);
                program.input(&int(32), &[length.into()])
            });
            let data = if is_store { value.clone() } else { program.data(&ty) };
            let (addressing, mask) = (Addressing::Consecutive, mask.clone());
            MaskedAccess { addressing, pointer, alignment: bytes, mask, length, data, is_store }
                .emit(program)
        };
        if let Some(loaded) = loaded {
            let sum = program.binary("add", &value, &loaded);
            value =
                if program.choose.one_in(2) { program.select(&mask, &sum, &value) } else { sum };
        }
    }
    program.observe(&value);
}

fn plain(program: &mut Program, pointer: &Value, data: &Value, is_store: bool) -> Option<Value> {
    let (ty, pointer) = (&data.ty, point_to(program, pointer, &data.ty));
    let align = ty.element_bytes();
    if is_store {
        program.line(format!("store {data}, {pointer}, align {align}"));
        return None;
    }
    Some(program.emit(ty, format!("load {ty}, {pointer}, align {align}")))
}
