//! Arithmetic on an integer of any width, or on a vector of them.
//!
//! Up to 64 bits it lies in one limb of the next ordinary width, and beyond that in dwords, the
//! lowest first. The bits above its width are zero.

use super::widths::Widths;
use crate::ir::IntPredicate::{self, *};
use crate::ir::Opcode::{self, *};
use crate::ir::predicate::without_undefined_lanes;
use crate::ir::{Effects, Signedness, Value};
use crate::target::lacks::BitCounts;

#[derive(Clone)]
pub struct Number<'a> {
    pub widths: &'a Widths<'a>,
    pub bits: u32,
    pub limbs: Vec<Value>,
}

impl<'a> Number<'a> {
    pub fn of_constant(widths: &'a Widths, constant: Value) -> Number<'a> {
        let builder = widths.builder;
        let (constant, ty) = (without_undefined_lanes(constant), constant.ty());
        let bits = ty.scalar().int_bits().expect("integers");
        let limb = |at: u32| {
            let high = builder.binary(LLVMLShr, constant, ty.constant((32 * at).into()));
            builder.zext_or_trunc(high, widths.limb_bits(bits))
        };
        Number { widths, bits, limbs: (0..widths.limb_count(bits)).map(limb).collect() }
    }

    /// The low `bits` of limbs that may hold more.
    pub fn cut(widths: &'a Widths, bits: u32, limbs: Vec<Value>) -> Number<'a> {
        let builder = widths.builder;
        let mut number = Number { widths, bits, limbs };
        if number.spare_bits() > 0 {
            let kept = u64::MAX >> (64 - widths.limb_bits(bits) + number.spare_bits());
            let top = number.limbs.pop().expect("a limb");
            number.limbs.push(builder.binary(LLVMAnd, top, top.ty().constant(kept as i64)));
        }
        number
    }

    fn like(&self, limbs: impl IntoIterator<Item = Value>) -> Number<'a> {
        Number::cut(self.widths, self.bits, limbs.into_iter().collect())
    }

    fn spare_bits(&self) -> u32 {
        self.bits.next_multiple_of(self.widths.limb_bits(self.bits)) - self.bits
    }

    fn by(&self, opcode: Opcode, value: Value, constant: u32) -> Value {
        match constant {
            0 => value,
            _ => self.widths.builder.binary(opcode, value, value.ty().constant(constant.into())),
        }
    }

    /// The limbs, with zeros or copies of the sign above the width.
    pub fn extended(&self, signedness: Signedness) -> Vec<Value> {
        let mut limbs = self.limbs.clone();
        if signedness == Signedness::Signed {
            let top = limbs.last_mut().expect("a limb");
            *top = self.by(LLVMAShr, self.by(LLVMShl, *top, self.spare_bits()), self.spare_bits());
        }
        limbs
    }

    /// The first `count` dwords of the number, extended without end.
    fn dwords(&self, count: usize, signedness: Signedness) -> Vec<Value> {
        let mut limbs = self.extended(signedness);
        if self.widths.limb_bits(self.bits) == 64 {
            limbs.push(self.by(LLVMLShr, limbs[0], 32));
        }
        limbs.truncate(count);
        let mut dwords: Vec<Value> = limbs
            .into_iter()
            .map(|limb| self.widths.builder.resize(limb, 32, signedness))
            .collect();
        let top = dwords[dwords.len() - 1];
        let is_filled = signedness == Signedness::Signed && dwords.len() < count;
        dwords.resize(count, if is_filled { self.by(LLVMAShr, top, 31) } else { top.ty().zero() });
        dwords
    }

    pub fn resize(&self, bits: u32, signedness: Signedness) -> Number<'a> {
        let builder = self.widths.builder;
        let limbs = match (self.bits, bits) {
            (..=64, ..=64) => {
                vec![builder.resize(
                    self.extended(signedness)[0],
                    self.widths.limb_bits(bits),
                    signedness,
                )]
            }
            (_, ..=32) => vec![builder.zext_or_trunc(self.limbs[0], self.widths.limb_bits(bits))],
            (_, ..=64) => Number::of_dwords(self.widths, self.limbs[..2].to_vec()).limbs,
            _ => self.dwords(self.widths.limb_count(bits) as usize, signedness),
        };
        match signedness == Signedness::Unsigned && bits >= self.bits {
            true => Number { bits, limbs, ..*self },
            false => Number::cut(self.widths, bits, limbs),
        }
    }

    /// An operation on each pair of limbs that leaves the spare bits zero.
    pub fn each(&self, other: &Number, rule: impl Fn(Value, Value) -> Value) -> Number<'a> {
        let limbs = self.limbs.iter().zip(&other.limbs).map(|(&own, &other)| rule(own, other));
        Number { limbs: limbs.collect(), ..*self }
    }

    pub fn choose(&self, condition: Value, otherwise: &Number) -> Number<'a> {
        self.each(otherwise, |own, other| self.widths.builder.select(condition, own, other))
    }

    /// A division takes at most 64 bits.
    pub fn binary(&self, opcode: Opcode, other: &Number<'a>) -> Number<'a> {
        let builder = self.widths.builder;
        let signedness = match opcode {
            LLVMSDiv | LLVMSRem | LLVMAShr => Signedness::Signed,
            _ => Signedness::Unsigned,
        };
        match opcode {
            LLVMAnd | LLVMOr | LLVMXor => self.each(other, |a, b| builder.binary(opcode, a, b)),
            LLVMSDiv | LLVMSRem if self.bits <= 8 && self.widths.lacks.byte_quotients => {
                let [own, other] = [self, other].map(|number| number.resize(32, signedness));
                own.binary(opcode, &other).resize(self.bits, signedness)
            }
            _ if self.limbs.len() == 1 => {
                let right =
                    if opcode == LLVMAShr { &other.limbs } else { &other.extended(signedness) };
                self.like([builder.binary(opcode, self.extended(signedness)[0], right[0])])
            }
            LLVMAdd | LLVMSub if self.widths.lacks.all_widths => {
                self.like(self.add_in_dwords(opcode, other))
            }
            LLVMAdd | LLVMSub => self.like(self.add(opcode, other)),
            LLVMMul => self.like(self.multiply(other)),
            _ => self.shift(opcode, signedness, other.limbs[0]),
        }
    }

    fn wide(&self, dword: Value) -> Value {
        self.widths.builder.zext_or_trunc(dword, 64)
    }

    /// A borrow is a carry of -1.
    fn add(&self, opcode: Opcode, other: &Number) -> Vec<Value> {
        let builder = self.widths.builder;
        let mut carry = self.wide(self.limbs[0].ty().zero());
        let limb = |(&own, &other): (&Value, &Value)| {
            let sum = builder.add(builder.binary(opcode, self.wide(own), self.wide(other)), carry);
            carry = self.by(LLVMAShr, sum, 32);
            builder.zext_or_trunc(sum, 32)
        };
        self.limbs.iter().zip(&other.limbs).map(limb).collect()
    }

    /// A difference is the sum with the complement, plus one.
    fn add_in_dwords(&self, opcode: Opcode, other: &Number) -> Vec<Value> {
        let (builder, subtracts) = (self.widths.builder, opcode == LLVMSub);
        let mut carry = self.limbs[0].ty().constant(subtracts.into());
        let limb = |(&own, &other): (&Value, &Value)| {
            let partial =
                builder.add(own, if subtracts { self.by(LLVMXor, other, u32::MAX) } else { other });
            let sum = builder.add(partial, carry);
            let wraps = [(partial, own), (sum, partial)]
                .map(|(after, before)| builder.compare(LLVMIntULT, after, before));
            carry = builder.zext_or_trunc(builder.binary(LLVMOr, wraps[0], wraps[1]), 32);
            sum
        };
        self.limbs.iter().zip(&other.limbs).map(limb).collect()
    }

    fn multiply(&self, other: &Number) -> Vec<Value> {
        let (builder, zero) = (self.widths.builder, self.limbs[0].ty().zero());
        let mut product = vec![zero; self.limbs.len()];
        for (row, &factor) in other.limbs.iter().enumerate().filter(|limb| !limb.1.is_zero()) {
            let mut carry = self.wide(zero);
            for (place, &own) in product[row..].iter_mut().zip(&self.limbs) {
                let term = builder.binary(LLVMMul, self.wide(own), self.wide(factor));
                let sum = builder.add(builder.add(term, self.wide(*place)), carry);
                (*place, carry) = (builder.zext_or_trunc(sum, 32), self.by(LLVMLShr, sum, 32));
            }
        }
        product
    }

    /// A run-time count shifts by each power of two that it holds.
    fn shift(&self, opcode: Opcode, signedness: Signedness, count: Value) -> Number<'a> {
        if let Some(count) = count.splat_source().unwrap_or(count).as_unsigned() {
            return self.shift_by(opcode, signedness, (count % u64::from(self.bits)) as u32);
        }
        let (builder, ty) = (self.widths.builder, count.ty());
        (0..=(self.bits - 1).ilog2()).fold(self.clone(), |number, power| {
            let bit = builder.binary(LLVMAnd, count, ty.constant(1 << power));
            let shifted = number.shift_by(opcode, signedness, 1 << power);
            shifted.choose(builder.compare(LLVMIntNE, bit, ty.zero()), &number)
        })
    }

    fn shift_by(&self, opcode: Opcode, signedness: Signedness, count: u32) -> Number<'a> {
        let length = self.limbs.len();
        // A left shift is a right shift of the number with as many zeros below it.
        let (dwords, count) = match opcode {
            LLVMShl => {
                let zeros = vec![self.limbs[0].ty().zero(); length];
                ([zeros, self.limbs.clone()].concat(), 32 * length as u32 - count)
            }
            _ => (self.dwords(2 * length, signedness), count),
        };
        let dwords = &dwords[count as usize / 32..];
        self.like((0..length).map(|at| match count % 32 {
            0 => dwords[at],
            within => self.widths.builder.binary(
                LLVMOr,
                self.by(LLVMLShr, dwords[at], within),
                self.by(LLVMShl, dwords[at + 1], 32 - within),
            ),
        }))
    }

    pub fn compare(&self, test: IntPredicate, other: &Number) -> Value {
        let builder = self.widths.builder;
        if matches!(test, LLVMIntEQ | LLVMIntNE) && self.limbs.len() > 1 {
            let differences = self.binary(LLVMXor, other).limbs.into_iter();
            let any = differences.reduce(|any, more| builder.binary(LLVMOr, any, more));
            return builder.compare(test, any.expect("a limb"), self.limbs[0].ty().zero());
        }
        let (unsigned, signedness) = match test {
            LLVMIntSGT => (LLVMIntUGT, Signedness::Signed),
            LLVMIntSGE => (LLVMIntUGE, Signedness::Signed),
            LLVMIntSLT => (LLVMIntULT, Signedness::Signed),
            LLVMIntSLE => (LLVMIntULE, Signedness::Signed),
            _ => (test, Signedness::Unsigned),
        };
        let [own, other] = [self, other].map(|number| number.extended(signedness));
        let verdict = |at: usize| {
            builder.compare(if at + 1 == own.len() { test } else { unsigned }, own[at], other[at])
        };
        (1..own.len()).fold(verdict(0), |lower, at| {
            builder.select(builder.compare(LLVMIntEQ, own[at], other[at]), lower, verdict(at))
        })
    }

    fn all_dwords(&self) -> Vec<Value> {
        self.dwords(self.bits.div_ceil(32) as usize, Signedness::Unsigned)
    }

    fn of_count(&self, count: Value) -> Number<'a> {
        Number { bits: 32, limbs: vec![count], ..*self }.resize(self.bits, Signedness::Unsigned)
    }

    pub fn count_ones(&self) -> Number<'a> {
        let builder = self.widths.builder;
        let count = |dword: Value| builder.call_llvm("llvm.ctpop", &[dword.ty()], &[dword]);
        let counts = self.all_dwords().into_iter().map(count);
        self.of_count(counts.reduce(|sum, more| builder.add(sum, more)).expect("a dword"))
    }

    /// IGC 1.0.12504 has none of LLVM's intrinsics for these, and later ones reverse a qword wrongly.
    fn on_dword(&self, in_genx: &'static str, in_llvm: &str, dword: Value) -> Value {
        let (builder, ty) = (self.widths.builder, dword.ty());
        match self.widths.lacks.bit_counts {
            BitCounts::GenX => {
                builder.call_genx(in_genx, Effects::None, &[ty], ty, &[dword]).value()
            }
            _ if in_llvm == "llvm.bitreverse" => builder.call_llvm(in_llvm, &[ty], &[dword]),
            _ => builder.call_llvm(in_llvm, &[ty], &[dword, builder.int(1, 0)]),
        }
    }

    pub fn trailing_zeros(&self) -> Number<'a> {
        let (builder, dwords) = (self.widths.builder, self.all_dwords());
        let ty = dwords[0].ty();
        let count = dwords.into_iter().enumerate().rfold(
            ty.constant(self.bits.into()),
            |above, (at, dword)| {
                let own =
                    self.by(LLVMAdd, self.on_dword("fbl", "llvm.cttz", dword), 32 * at as u32);
                builder.select(builder.compare(LLVMIntEQ, dword, ty.zero()), above, own)
            },
        );
        self.of_count(count)
    }

    pub fn leading_zeros(&self) -> Number<'a> {
        let (builder, dwords) = (self.widths.builder, self.all_dwords());
        let ty = dwords[0].ty();
        let count = dwords.into_iter().fold(ty.zero(), |below, dword| {
            let own = self.on_dword("lzd", "llvm.ctlz", dword);
            let is_empty = builder.compare(LLVMIntEQ, dword, ty.zero());
            builder.add(own, builder.select(is_empty, below, ty.zero()))
        });
        self.of_count(self.by(LLVMSub, count, self.bits.next_multiple_of(32) - self.bits))
    }

    pub fn reversed(&self) -> Number<'a> {
        let dwords = self
            .all_dwords()
            .into_iter()
            .rev()
            .map(|dword| self.on_dword("bfrev", "llvm.bitreverse", dword));
        let whole = Number::of_dwords(self.widths, dwords.collect());
        let spare = whole.bits - self.bits;
        let shifted = match whole.limbs[..] {
            [limb] => Number { limbs: vec![self.by(LLVMLShr, limb, spare)], ..whole },
            _ => whole.shift_by(LLVMLShr, Signedness::Unsigned, spare),
        };
        shifted.resize(self.bits, Signedness::Unsigned)
    }

    fn of_dwords(widths: &'a Widths, dwords: Vec<Value>) -> Number<'a> {
        let builder = widths.builder;
        let bits = 32 * dwords.len() as u32;
        let &[low, high] = &dwords[..] else { return Number { widths, bits, limbs: dwords } };
        let [low, high] = [low, high].map(|dword| builder.zext_or_trunc(dword, 64));
        let high = builder.binary(LLVMShl, high, high.ty().constant(32));
        Number { widths, bits, limbs: vec![builder.binary(LLVMOr, low, high)] }
    }
}
