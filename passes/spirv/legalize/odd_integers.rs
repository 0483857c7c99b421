//! Lowers casts between masks and numbers, and the integers of odd widths that those make: llc
//! rounds such a width up and forgets the difference.
//!
//! An odd integer becomes 32-bit words, lowest first, whose unused bits are zero.

use crate::driver::Session;
use crate::ir::IntPredicate::*;
use crate::ir::Opcode::*;
use crate::ir::contents::{is_mask, is_odd_int};
use crate::ir::{Builder, Definition, Instruction, IntPredicate, Opcode, Signedness, Type, Value};
use crate::passes::spirv::analysis::intrinsics::{IntegerIntrinsic, LlvmIntrinsic};
use crate::passes::spirv::support::arithmetic::{by_constant, signedness};
use crate::passes::spirv::support::parts::{Parts, Scheme, take_apart};
use crate::rules::lanes::{Lane, join, lane, pick, slice};
use crate::target::spirv::Flavour;

const WORD: u32 = 32;

pub fn run(session: &mut Session, function: Definition) {
    let (builder, flavour) = (&session.builder, session.flavour());
    function.expand_constants();
    let short = [8, 16].map(|bits| builder.int_type(bits)).into_iter();
    let spared = short.filter(|&ty| flavour == Flavour::Shader && only_serves_masks(function, ty));
    take_apart(builder, function, &Words(builder, spared.collect()));
}

/// Whether `ty` holds the bits of a mask, and nothing else needs a device to have it.
#[rustfmt::skip]
fn only_serves_masks(function: Definition, ty: Type) -> bool {
    let types = |at: Instruction| at.operands().map(Value::ty).chain([at.ty()]);
    let uses = Vec::from_iter(function.instructions().filter(|&at| types(at).any(|own| own == ty)));
    let casts_mask = |&at: &Instruction| at.is(LLVMBitCast) && types(at).any(is_mask);
    let is_arithmetic = |&at: &Instruction| {
        matches!(at.opcode(), Some(LLVMAdd | LLVMSub | LLVMMul | LLVMUDiv | LLVMSDiv | LLVMURem
            | LLVMSRem | LLVMShl | LLVMLShr | LLVMAShr | LLVMAnd | LLVMOr | LLVMXor | LLVMICmp
            | LLVMTrunc | LLVMZExt | LLVMSExt | LLVMUIToFP | LLVMSIToFP | LLVMSelect | LLVMPHI
            | LLVMFreeze))
            || LlvmIntrinsic::of(at) == Some(LlvmIntrinsic::Integer(IntegerIntrinsic::CountOnes))
    };
    uses.iter().any(casts_mask) && uses.iter().all(|at| casts_mask(at) || is_arithmetic(at))
}

/// With the types that are treated as odd, too.
struct Words<'a>(&'a Builder, Vec<Type>);

impl Scheme for Words<'_> {
    fn takes_apart(&self, ty: Type) -> bool {
        is_odd_int(ty) || self.1.contains(&ty)
    }

    fn part_types(&self, ty: Type) -> Vec<Type> {
        vec![self.0.int_type(WORD); self.bits(ty).div_ceil(WORD) as usize]
    }

    fn split(&self, constant: Value) -> Vec<Value> {
        match constant.is_undef() {
            true => vec![self.zero(); self.bits(constant.ty()).div_ceil(WORD) as usize],
            false => self.cut_integer(constant),
        }
    }

    fn rewrite(&self, parts: &Parts, at: Instruction) -> Option<Vec<Value>> {
        let (builder, opcode, ty) = (self.0, at.opcode()?, at.ty());
        let any_type =
            |test: &dyn Fn(Type) -> bool| test(ty) || at.operands().any(|of| test(of.ty()));
        let moves_bits = matches!(opcode, LLVMBitCast | LLVMLoad | LLVMStore);
        let moves_boolean = matches!(opcode, LLVMLoad | LLVMStore) && any_type(&|ty| ty.is_int(1));
        if !(any_type(&|ty| self.takes_apart(ty))
            || moves_bits && any_type(&is_mask)
            || moves_boolean)
        {
            return None;
        }
        let words = |index: usize| self.words(parts, at.operand(index));
        let signed_words = |index: usize| self.sign_extended(words(index), at.operand(index).ty());
        let is_short = |value: Value| value.ty().int_bits().is_none_or(|bits| bits <= 64);
        let result = match opcode {
            LLVMBitCast | LLVMTrunc | LLVMZExt => words(0),
            LLVMSExt => {
                let mut words = signed_words(0);
                words.resize(self.bits(ty).div_ceil(WORD) as usize, self.sign_of(&words));
                words
            }
            LLVMAnd | LLVMOr | LLVMXor => {
                let combine = |(left, right)| builder.binary(opcode, left, right);
                words(0).into_iter().zip(words(1)).map(combine).collect()
            }
            LLVMLoad => {
                let stored = self.stored_type(ty);
                let loaded = builder.load_like(
                    at,
                    stored,
                    at.operand(0),
                    at.as_memory_access()?.alignment(),
                );
                self.words(parts, loaded)
            }
            LLVMStore => {
                let stored = self.value(words(0), self.stored_type(at.operand(0).ty()))[0];
                builder.store_like(at, stored, at.operand(1), at.as_memory_access()?.alignment());
                return Some(Vec::new());
            }
            LLVMCall
                if LlvmIntrinsic::of(at)
                    == Some(LlvmIntrinsic::Integer(IntegerIntrinsic::CountOnes)) =>
            {
                let count = |word: Value| builder.call_llvm("llvm.ctpop", &[word.ty()], &[word]);
                vec![
                    words(0).into_iter().map(count).fold(self.zero(), |sum, n| builder.add(sum, n)),
                ]
            }
            _ if is_short(at.value()) && at.operands().all(is_short) => {
                return self.promote(parts, at);
            }
            LLVMAdd | LLVMSub => self.add(opcode, words(0), words(1)),
            LLVMMul => self.multiply(words(0), words(1)),
            LLVMICmp => {
                let [left, right] = [0, 1].map(|side| {
                    if signedness(at) == Signedness::Signed {
                        signed_words(side)
                    } else {
                        words(side)
                    }
                });
                return Some(vec![self.compare(at.int_predicate()?, left, right)]);
            }
            LLVMAShr => self.shift(opcode, signed_words(0), words(1)[0]),
            _ => self.shift(opcode, words(0), words(1)[0]),
        };
        Some(self.value(result, ty))
    }
}

impl Words<'_> {
    fn bits(&self, ty: Type) -> u32 {
        self.0.module().total_bits(ty).expect("numbers")
    }

    fn zero(&self) -> Value {
        self.0.int(WORD, 0)
    }

    fn by(&self, opcode: Opcode, value: Value, constant: u32) -> Value {
        by_constant(self.0, opcode, value, constant.into())
    }

    /// The bytes that hold these bits in memory, as words if they fill them.
    fn stored_type(&self, ty: Type) -> Type {
        match self.bits(ty).div_ceil(8) {
            bytes if bytes % 4 == 0 => self.0.int_type(WORD).vector(bytes / 4),
            bytes => self.0.int_type(8).vector(bytes),
        }
    }

    fn cut_integer(&self, integer: Value) -> Vec<Value> {
        let word = |shift| self.0.zext_or_trunc(self.by(LLVMLShr, integer, shift), WORD);
        (0..self.bits(integer.ty())).step_by(WORD as usize).map(word).collect()
    }

    /// Lane `l` of a mask has the weight `1 << l % 32`.
    fn weights(&self, lanes: u32) -> Value {
        self.0.int_type(WORD).constants((0..lanes).map(|lane| 1 << (lane % WORD)))
    }

    /// The bits of any number or vector.
    fn words(&self, parts: &Parts, value: Value) -> Vec<Value> {
        let (builder, ty) = (self.0, value.ty());
        let count = self.bits(ty).div_ceil(WORD);
        match ty.lanes() {
            None if self.takes_apart(ty) => parts.of(value),
            None if ty.is_int(1) => vec![builder.zext_or_trunc(value, WORD)],
            None => self.cut_integer(builder.to_bits(value)),
            Some(lanes) if is_mask(ty) => {
                let weights = self.weights(lanes);
                let weighted = builder.select(value, weights, weights.ty().zero());
                let word =
                    |at: u32| match slice(builder, weighted, at * WORD..lanes.min((at + 1) * WORD))
                    {
                        bit if bit.ty().lanes().is_none() => bit,
                        bits => builder.call_llvm("llvm.vector.reduce.or", &[bits.ty()], &[bits]),
                    };
                (0..count).map(word).collect()
            }
            Some(lanes) => {
                let padded =
                    (0..count * WORD / self.bits(ty.scalar())).map(|at| at.min(lanes) as i32);
                let padded = builder.shuffle(value, ty.zero(), &padded.collect::<Vec<i32>>());
                let words = builder.bitcast(padded, builder.int_type(WORD).vector(count));
                (0..count).map(|at| lane(builder, words, at)).collect()
            }
        }
    }

    /// Undoes `words`, which may be too few or too many: the parts of a `ty`.
    fn value(&self, mut words: Vec<Value>, ty: Type) -> Vec<Value> {
        let (builder, bits) = (self.0, self.bits(ty));
        let count = bits.div_ceil(WORD);
        words.resize(count as usize, self.zero());
        if self.takes_apart(ty) {
            let top = words.last_mut().expect("an integer has bits");
            *top = self.by(LLVMAnd, *top, u32::MAX >> (count * WORD - bits));
            return words;
        }
        let word = builder.int_type(WORD);
        vec![match ty.lanes() {
            None if bits <= WORD => builder.from_bits(builder.zext_or_trunc(words[0], bits), ty),
            None => {
                let [low, high] = [words[0], words[1]].map(|word| builder.zext_or_trunc(word, 64));
                builder.from_bits(builder.binary(LLVMOr, low, self.by(LLVMShl, high, WORD)), ty)
            }
            Some(lanes) if is_mask(ty) => {
                let words = join(builder, word.vector(count), &words);
                let homes: Vec<Lane> = (0..lanes).map(|at| Some((words, at / WORD))).collect();
                let homes = join(builder, word.vector(lanes), &[pick(builder, word, &homes)]);
                let own = builder.binary(LLVMAnd, homes, self.weights(lanes));
                builder.compare(LLVMIntNE, own, own.ty().zero())
            }
            Some(lanes) => {
                let padded = ty.vector(count * WORD / self.bits(ty.scalar()));
                let padded = builder.bitcast(join(builder, word.vector(count), &words), padded);
                join(builder, ty, &[slice(builder, padded, 0..lanes)])
            }
        }]
    }

    /// Fills the unused bits of the top word with the sign.
    fn sign_extended(&self, mut words: Vec<Value>, ty: Type) -> Vec<Value> {
        let unused = words.len() as u32 * WORD - self.bits(ty);
        let top = words.last_mut().expect("an integer has bits");
        *top = self.by(LLVMAShr, self.by(LLVMShl, *top, unused), unused);
        words
    }

    fn sign_of(&self, words: &[Value]) -> Value {
        self.by(LLVMAShr, words[words.len() - 1], WORD - 1)
    }

    /// Does an instruction in 32 or 64 bits.
    fn promote(&self, parts: &Parts, at: Instruction) -> Option<Vec<Value>> {
        let (builder, opcode) = (self.0, at.opcode()?);
        let wider = |ty: Type| match self.takes_apart(ty) {
            true => builder.int_type(self.bits(ty).next_multiple_of(WORD)),
            false => ty,
        };
        let widen = |operand: Value| match (self.takes_apart(operand.ty()), parts.of(operand)) {
            (false, _) => operand,
            (true, words) if signedness(at) == Signedness::Signed => {
                self.value(self.sign_extended(words, operand.ty()), wider(operand.ty()))[0]
            }
            (true, words) => self.value(words, wider(operand.ty()))[0],
        };
        let operands: Vec<Value> = at.operands().map(widen).collect();
        let result = match (at.int_predicate(), &operands[..]) {
            (Some(predicate), &[left, right]) => builder.compare(predicate, left, right),
            (_, &[left, right]) if self.takes_apart(at.ty()) => builder.binary(opcode, left, right),
            _ => builder.clone_as(at, wider(at.ty()), &operands).value(),
        };
        Some(match self.takes_apart(at.ty()) {
            true => self.value(self.cut_integer(result), at.ty()),
            false => vec![result],
        })
    }

    /// A difference is the sum with the complement, plus one.
    fn add(&self, opcode: Opcode, left: Vec<Value>, right: Vec<Value>) -> Vec<Value> {
        let (builder, subtracts) = (self.0, opcode == LLVMSub);
        let mut carry = builder.int(WORD, subtracts.into());
        let add = |(left, right)| {
            let right = if subtracts { self.by(LLVMXor, right, u32::MAX) } else { right };
            let partial = builder.add(left, right);
            let sum = builder.add(partial, carry);
            let wraps = [(partial, left), (sum, partial)]
                .map(|(after, before)| builder.compare(LLVMIntULT, after, before));
            carry = builder.zext_or_trunc(builder.binary(LLVMOr, wraps[0], wraps[1]), WORD);
            sum
        };
        left.into_iter().zip(right).map(add).collect()
    }

    /// A product of two words, with two more added, fits 64 bits.
    fn multiply(&self, left: Vec<Value>, right: Vec<Value>) -> Vec<Value> {
        let builder = self.0;
        let wide = |word: Value| builder.zext_or_trunc(word, 2 * WORD);
        let mut product = vec![self.zero(); left.len()];
        for (at, &factor) in left.iter().enumerate() {
            let mut carry = wide(self.zero());
            for (word, &other) in product[at..].iter_mut().zip(&right) {
                let part = builder.binary(LLVMMul, wide(factor), wide(other));
                let sum = builder.add(builder.add(part, wide(*word)), carry);
                (*word, carry) = (builder.zext_or_trunc(sum, WORD), self.by(LLVMLShr, sum, WORD));
            }
        }
        product
    }

    /// The highest words that differ decide, and only the top one has a sign.
    fn compare(&self, predicate: IntPredicate, left: Vec<Value>, right: Vec<Value>) -> Value {
        let builder = self.0;
        let unsigned = match predicate {
            LLVMIntSLT => LLVMIntULT,
            LLVMIntSLE => LLVMIntULE,
            LLVMIntSGT => LLVMIntUGT,
            LLVMIntSGE => LLVMIntUGE,
            other => other,
        };
        (1..left.len()).fold(builder.compare(unsigned, left[0], right[0]), |below, at| {
            let test = if at + 1 == left.len() { predicate } else { unsigned };
            let [same, own] =
                [LLVMIntEQ, test].map(|test| builder.compare(test, left[at], right[at]));
            builder.select(same, below, own)
        })
    }

    /// A shift by a variable amount is a shift, or none, by each of its bits.
    fn shift(&self, opcode: Opcode, words: Vec<Value>, amount: Value) -> Vec<Value> {
        let builder = self.0;
        let fill = if opcode == LLVMAShr { self.sign_of(&words) } else { self.zero() };
        let shifted_by = |words: &[Value], amount: i64| -> Vec<Value> {
            let word = |at: i64| {
                usize::try_from(at).map_or(self.zero(), |at| *words.get(at).unwrap_or(&fill))
            };
            let from_bit = |bit: i64| match (bit.div_euclid(32), bit.rem_euclid(32) as u32) {
                (at, 0) => word(at),
                (at, skip) => {
                    let high = self.by(LLVMShl, word(at + 1), WORD - skip);
                    builder.binary(LLVMOr, self.by(LLVMLShr, word(at), skip), high)
                }
            };
            let start = if opcode == LLVMShl { -amount } else { amount };
            (0..words.len() as i64).map(|at| from_bit(start + 32 * at)).collect()
        };
        if let Some(amount) = amount.as_unsigned() {
            return shifted_by(&words, amount as i64);
        }
        let steps = (words.len() as u32 * WORD).next_power_of_two().ilog2();
        (0..steps).fold(words.clone(), |words, step| {
            let is_set =
                builder.compare(LLVMIntNE, self.by(LLVMAnd, amount, 1 << step), self.zero());
            let shifted = shifted_by(&words, 1 << step).into_iter().zip(words);
            shifted.map(|(on, off)| builder.select(is_set, on, off)).collect()
        })
    }
}
