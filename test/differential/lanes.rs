//! Cases of shuffles, broadcasts and ballots. LLVM runs the shuffles of the reference as they are.

use crate::portable::choose_element;
use crate::program::{Program, Side, list};
use crate::value::{Type, Value, int};

/// A vector, and which of its lanes are defined.
#[derive(Clone)]
struct Vector {
    value: Value,
    defined: Vec<bool>,
}

impl Vector {
    fn choose(program: &mut Program, ty: &Type) -> Vector {
        let value = match (program.choose.below(8), ty.bits) {
            (6, _) => ty.spelled("zeroinitializer"),
            (7, _) => ty.spelled(program.choose.pick(&["undef", "poison"])),
            (_, 1) => program.mask(ty.count()).value,
            (5, _) if !ty.is_pointer() && !ty.is_float() => {
                ty.constants(&Vec::from_iter(1..=ty.count().into()))
            }
            _ => program.data(ty),
        };
        let defined = vec![!matches!(&value.text[..], "undef" | "poison"); ty.count() as usize];
        Vector { value, defined }
    }

    fn shuffle(&self, program: &mut Program, second: &Vector, mask: &[Option<u32>]) -> Vector {
        let lanes =
            mask.iter().map(|lane| lane.map_or("i32 undef".into(), |at| format!("i32 {at}")));
        let (first, count) = (&self.value, mask.len() as u32);
        let text =
            format!("shufflevector {first}, {}, <{count} x i32> <{}>", second.value, list(lanes));
        let both = [&self.defined[..], &second.defined].concat();
        Vector {
            value: program.emit(&first.ty.vector(count), text),
            defined: mask.iter().map(|lane| lane.is_some_and(|at| both[at as usize])).collect(),
        }
    }

    /// A lane, and an index of any width for it that may be known only at run time.
    fn index(&self, program: &mut Program) -> (usize, Value) {
        let lane = program.choose.below(self.value.ty.count());
        let ty = int(program.choose.pick(&[32, 64, 16, if lane < 256 { 8 } else { 32 }]));
        let is_variable = program.choose.one_in(4);
        (
            lane as usize,
            if is_variable { program.input(&ty, &[lane.into()]) } else { ty.constant(lane) },
        )
    }

    fn extract(&self, program: &mut Program) -> (Value, bool) {
        let ((lane, index), vector) = (self.index(program), &self.value);
        let scalar = program.emit(&vector.ty.scalar(), format!("extractelement {vector}, {index}"));
        (scalar, self.defined[lane])
    }

    fn insert(mut self, program: &mut Program, (scalar, is_defined): (Value, bool)) -> Vector {
        let ((lane, index), vector) = (self.index(program), &self.value);
        self.value = program.emit(&vector.ty, format!("insertelement {vector}, {scalar}, {index}"));
        self.defined[lane] = is_defined;
        self
    }

    fn observe(&self, program: &mut Program) {
        let ty = &self.value.ty;
        let defined = Vec::from_iter(self.defined.iter().map(|&lane| i64::from(lane)));
        let defined = ty.with_scalar(int(1)).constants(&defined);
        let kept = program.select(&defined, &self.value, &ty.spelled("zeroinitializer"));
        program.observe(&kept);
    }
}

/// A mask for two vectors of `length` lanes.
fn choose_mask(program: &mut Program, length: u32) -> Vec<Option<u32>> {
    let choose = &mut program.choose;
    let other = choose.lanes();
    let count = choose.pick(&[length, length, 2 * length, 8, 16, 32, other]).min(1024);
    let (kind, width) = (choose.below(8), choose.pick(&[2, 4, 8, 16, 3]));
    let (start, step) = (choose.pick(&[0, 0, 8, 16, 4, 1]), choose.pick(&[1, 1, 2, 3, 4, 0]));
    let holes = choose.pick(&[0, 0, 0, 1, 3]);
    let noise = &mut choose.noise;
    let mut lane = |to: u32| {
        let from = match kind {
            0 => start + to * step,
            1 => start + to % width,
            2 => to / width * step + to % width * (2 * length / width),
            3 => to % length + length * noise.u32(..2),
            4 => length - 1 - to % length,
            5 => noise.u32(..length.min(16)),
            6 => to / 2 + length * (to % 2),
            _ => noise.u32(..),
        };
        (noise.u32(..4) >= holes).then_some(from % (2 * length))
    };
    (0..count).map(&mut lane).collect()
}

/// Shuffles, broadcasts, inserts and extracts that feed each other.
pub fn shuffles(program: &mut Program) {
    let element = if program.choose.one_in(4) { int(1) } else { choose_element(program) };
    let lanes = program.choose.lanes();
    let first = Vector::choose(program, &element.vector(lanes));
    let mut vector = first.clone();
    for _ in 0..program.choose.within(1..=4) {
        let ty = vector.value.ty.clone();
        vector = match program.choose.below(6) {
            0..4 => {
                let is_same = program.choose.one_in(8);
                let second = if is_same { vector.clone() } else { Vector::choose(program, &ty) };
                let mask = choose_mask(program, ty.count());
                vector.shuffle(program, &second, &mask)
            }
            4 => (0..program.choose.within(1..=6)).fold(vector, |vector, _| {
                let scalar = first.extract(program);
                vector.insert(program, scalar)
            }),
            _ => {
                let ((scalar, is_defined), lanes) =
                    (vector.extract(program), program.choose.lanes());
                let value = program.splat(&scalar, lanes);
                Vector { value, defined: vec![is_defined; lanes as usize] }
            }
        };
        match program.choose.below(8) {
            6 => vector.observe(program),
            7 => program.new_block(),
            _ => {}
        }
    }
    vector.observe(program);
}

pub fn ballot(program: &mut Program) {
    let lanes = program.choose.within(1..=128);
    let lanes = program.choose.pick(&[lanes, lanes, 8, 16, 32, 64, 128]);
    let (mask, ty) = (program.mask(lanes), int(32).vector(4));
    let arguments = [int(32).constant(3), mask.value.clone()];
    let call = |program: &mut Program| {
        program.call(Some(&ty), "simd.ballot", &[&mask.value.ty], &arguments)
    };
    let words = program.only(Side::Kernel, call).unwrap();
    let mut expected = [0; 4];
    for (lane, &is_on) in mask.on.iter().enumerate() {
        expected[lane / 32] |= i64::from(is_on) << (lane % 32);
    }
    let words = program.unite(&words, &ty.constants(&expected));
    program.observe(&words);
}
