//! Cases of masks as integers, and of arithmetic at odd widths. The reference holds only the results,
//! which are worked out here.

use crate::program::{Program, Side};
use crate::value::{Value, int};

/// An integer of 1 to 128 bits, and what it holds.
#[derive(Clone)]
struct Known {
    value: Value,
    number: u128,
}

fn cut(number: u128, bits: u32) -> u128 {
    number & u128::MAX >> (128 - bits)
}

fn signed(number: u128, bits: u32) -> i128 {
    (number as i128) << (128 - bits) >> (128 - bits)
}

fn choose_width(program: &mut Program) -> u32 {
    let (small, any) = (program.choose.within(2..=33), program.choose.within(2..=128));
    program.choose.pick(&[small, any, 8, 16, 24, 32, 48, 64, 96, 128])
}

impl Known {
    fn new(value: Value, number: u128) -> Known {
        Known { number: cut(number, value.ty.bits), value }
    }

    fn bits(&self) -> u32 {
        self.value.ty.bits
    }

    fn of_constant(bits: u32, number: u128) -> Known {
        Known::new(int(bits).spelled(cut(number, bits)), number)
    }

    fn choose(program: &mut Program, bits: u32) -> Known {
        let number = program.choose.noise.u128(..);
        match program.choose.below(6) {
            0..3 => {
                let mask = program.mask(bits);
                let number =
                    mask.on.iter().rfold(0, |number, &is_on| number << 1 | u128::from(is_on));
                Known::new(program.cast("bitcast", &mask.value, &int(bits)), number)
            }
            3 | 4 => Known::at_run_time(program, bits, number),
            _ => Known::of_constant(bits, number),
        }
    }

    fn at_run_time(program: &mut Program, bits: u32, number: u128) -> Known {
        let loaded = match bits.next_power_of_two().max(8) {
            128 => program.input(&int(64).vector(2), &[number as i64, (number >> 64) as i64]),
            whole => program.input(&int(whole), &[number as i64]),
        };
        let whole = program.cast("bitcast", &loaded, &int(loaded.ty.count() * loaded.ty.bits));
        Known::new(program.cast("trunc", &whole, &int(bits)), number)
    }

    fn resize(&self, program: &mut Program, bits: u32, is_signed: bool) -> Known {
        let (opcode, number) = match (bits < self.bits(), is_signed) {
            (true, _) => ("trunc", self.number),
            (false, true) => ("sext", signed(self.number, self.bits()) as u128),
            (false, false) => ("zext", self.number),
        };
        Known::new(program.cast(opcode, &self.value, &int(bits)), number)
    }

    fn binary(&self, program: &mut Program) -> Known {
        let (bits, a) = (self.bits(), self.number);
        let opcode =
            program.choose.pick(&["and", "or", "xor", "add", "sub", "mul", "udiv", "srem"]);
        let other = Known::choose(program, bits);
        let (b, divides) = (other.number, bits <= 32 && signed(other.number, bits) > 0);
        let (opcode, number) = match opcode {
            "and" => (opcode, a & b),
            "or" => (opcode, a | b),
            "add" => (opcode, a.wrapping_add(b)),
            "sub" => (opcode, a.wrapping_sub(b)),
            "mul" => (opcode, a.wrapping_mul(b)),
            "udiv" if divides => (opcode, a / b),
            "srem" if divides => (opcode, (signed(a, bits) % signed(b, bits)) as u128),
            _ => ("xor", a ^ b),
        };
        Known::new(program.binary(opcode, &self.value, &other.value), number)
    }

    fn shift(&self, program: &mut Program) -> Known {
        let (bits, count) = (self.bits(), program.choose.below(self.bits()));
        let (opcode, number) = program.choose.pick(&[
            ("shl", self.number << count),
            ("lshr", self.number >> count),
            ("ashr", (signed(self.number, bits) >> count) as u128),
        ]);
        let count = match program.choose.one_in(2) {
            true => Known::at_run_time(program, bits, count.into()),
            false => Known::of_constant(bits, count.into()),
        };
        Known::new(program.binary(opcode, &self.value, &count.value), number)
    }

    fn count(&self, program: &mut Program) -> Known {
        let (ty, spare) = (&self.value.ty, 128 - self.bits());
        let (name, number) = program.choose.pick(&[
            ("llvm.ctpop", self.number.count_ones().into()),
            ("llvm.cttz", self.number.trailing_zeros().min(ty.bits).into()),
            ("llvm.ctlz", (self.number.leading_zeros() - spare).into()),
            ("llvm.bitreverse", self.number.reverse_bits() >> spare),
        ]);
        let mut arguments = vec![self.value.clone()];
        arguments.extend(name.ends_with('z').then(|| int(1).constant(0)));
        Known::new(program.call(Some(ty), name, &[ty], &arguments).unwrap(), number)
    }

    /// One of two numbers, by a comparison of them.
    fn pick(&self, program: &mut Program) -> Known {
        let bits = self.bits();
        let other = match program.choose.below(4) {
            0 => Known::of_constant(bits, 0),
            1 => Known::of_constant(bits, u128::MAX),
            2 => {
                let flipped = 1 << program.choose.below(bits);
                Known::at_run_time(program, bits, self.number ^ flipped)
            }
            _ => Known::choose(program, bits),
        };
        let [a, b] = [self.number, other.number];
        let (test, holds) = program.choose.pick(&[
            ("eq", a == b),
            ("ne", a != b),
            ("ult", a < b),
            ("uge", a >= b),
            ("sgt", signed(a, bits) > signed(b, bits)),
            ("sle", signed(a, bits) <= signed(b, bits)),
        ]);
        let verdict = program.binary(&format!("icmp {test}"), &self.value, &other.value);
        let otherwise = Known::choose(program, bits);
        let number = if holds { a } else { otherwise.number };
        Known::new(program.select(&verdict, &self.value, &otherwise.value), number)
    }

    fn fields(&self, width: u32) -> Vec<i64> {
        let field = |at: u32| signed(self.number >> (at * width), width) as i64;
        (0..self.bits().div_ceil(width)).map(field).collect()
    }

    /// As lanes of some width, of which 1 makes a mask.
    fn observe_lanes(&self, program: &mut Program) {
        let widths: Vec<u32> =
            (1..=64).filter(|&width| self.bits().is_multiple_of(width)).collect();
        let any = program.choose.pick(&widths);
        let width = program.choose.pick(&[1, any]);
        let ty = int(width).vector(self.bits() / width);
        let wide = ty.with_scalar(int(width.next_power_of_two().max(16)));
        let found = program.only(Side::Kernel, |program| {
            let lanes = program.cast("bitcast", &self.value, &ty);
            program.cast("sext", &lanes, &wide)
        });
        program.expect(&found, &self.fields(width));
    }

    /// Stores the number, perhaps as lanes, and loads it again.
    fn through_memory(&self, program: &mut Program) -> Known {
        let (bits, ty) = (self.bits(), &self.value.ty);
        let width = if bits.is_multiple_of(3) && bits <= 64 { 3 } else { 1 };
        let forms = [ty.clone(), int(1).vector(bits), int(width).vector(bits / width)];
        let [stored, loaded] = [0; 2].map(|_| program.choose.pick(&forms));
        let slot = program.result_slot(16);
        program.only(Side::Reference, |program| {
            let bytes = int(8).vector(bits.div_ceil(8));
            let slot = program.cast("bitcast", &slot, &bytes.pointer(1));
            program.line(format!("store {}, {slot}, align 16", bytes.constants(&self.fields(8))));
        });
        program.only(Side::Kernel, |program| {
            let value = program.cast("bitcast", &self.value, &stored);
            let [to, from] =
                [&stored, &loaded].map(|ty| program.cast("bitcast", &slot, &ty.pointer(1)));
            program.line(format!("store {value}, {to}, align 16"));
            let value = program.emit(&loaded, format!("load {loaded}, {from}, align 16"));
            Known::new(program.cast("bitcast", &value, ty), self.number)
        })
    }
}

pub fn integers(program: &mut Program) {
    let bits = choose_width(program);
    let mut known = program.only(Side::Kernel, |program| Known::choose(program, bits));
    for _ in 0..program.choose.below(4) {
        known = match program.choose.below(7) {
            6 => known.through_memory(program),
            step => program.only(Side::Kernel, |program| match step {
                0 => known.count(program),
                1 => known.pick(program),
                2 => known.shift(program),
                3 | 4 => known.binary(program),
                _ => {
                    let (bits, is_signed) = (choose_width(program), program.choose.one_in(2));
                    known.resize(program, bits, is_signed)
                }
            }),
        };
    }
    match known.bits() {
        bits @ (8 | 16 | 32 | 64)
            if known.value.text.starts_with('%') && program.choose.one_in(2) =>
        {
            program.expect(&known.value, &known.fields(bits))
        }
        _ => known.observe_lanes(program),
    }
}
