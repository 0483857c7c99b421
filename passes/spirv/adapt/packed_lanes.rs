//! Holds each lane of 2 or 4 bits in a word, whose other bits are zero. In memory and under a
//! bitcast such lanes are packed, lowest first.
//!
//! ```text
//! bitcast <2 x i8> %x to <4 x i4>  =>  (<%x[0], %x[0], %x[1], %x[1]> >> <0, 4, 0, 4>) & 15
//! ```

use crate::driver::Session;
use crate::ir::Opcode::*;
use crate::ir::{Builder, Definition, Instruction, Signedness, Type, Value};
use crate::passes::spirv::support::arithmetic::{by_constant, signedness};
use crate::passes::spirv::support::parts::{Parts, Scheme, take_apart};

pub fn run(session: &mut Session, function: Definition) {
    let mut touching = function.instructions().filter(|&at| touches(at)).peekable();
    let takes_any = function.parameters().any(|parameter| is_packed(parameter.ty()));
    // `check-instructions` refuses what stays.
    if touching.peek().is_none() || takes_any || !touching.all(is_lowered) {
        return;
    }
    function.run_passes(c"unreachableblockelim");
    function.sort_blocks();
    function.expand_constants();
    take_apart(&session.builder, function, &InWords(&session.builder));
}

fn is_packed(ty: Type) -> bool {
    ty.lanes().is_some() && matches!(ty.scalar().int_bits(), Some(2 | 4))
}

fn touches(at: Instruction) -> bool {
    is_packed(at.ty()) || at.operands().any(|operand| is_packed(operand.ty()))
}

#[rustfmt::skip]
fn is_lowered(at: Instruction) -> bool {
    let fills_bytes = |ty: Type| !is_packed(ty) || (ty.count() * lane_bits(ty)).is_multiple_of(8);
    match at.opcode() {
        Some(LLVMBitCast | LLVMLoad | LLVMStore) => {
            fills_bytes(at.ty()) && fills_bytes(at.operand(0).ty())
        }
        opcode => matches!(opcode, Some(
            LLVMAdd | LLVMSub | LLVMMul | LLVMUDiv | LLVMSDiv | LLVMURem | LLVMSRem | LLVMShl
            | LLVMLShr | LLVMAShr | LLVMAnd | LLVMOr | LLVMXor | LLVMICmp | LLVMTrunc | LLVMZExt
            | LLVMSExt | LLVMUIToFP | LLVMSIToFP | LLVMFPToUI | LLVMFPToSI | LLVMSelect | LLVMPHI
            | LLVMFreeze | LLVMShuffleVector | LLVMExtractElement | LLVMInsertElement
        )),
    }
}

fn lane_bits(ty: Type) -> u32 {
    ty.scalar().int_bits().expect("lanes of integers")
}

struct InWords<'a>(&'a Builder);

impl Scheme for InWords<'_> {
    fn takes_apart(&self, ty: Type) -> bool {
        is_packed(ty)
    }

    fn part_types(&self, ty: Type) -> Vec<Type> {
        vec![self.words_like(ty)]
    }

    fn split(&self, constant: Value) -> Vec<Value> {
        vec![self.0.zext_or_trunc(constant, 32)]
    }

    fn rewrite(&self, parts: &Parts, at: Instruction) -> Option<Vec<Value>> {
        if !touches(at) {
            return None;
        }
        let (builder, ty, opcode) = (self.0, at.ty(), at.opcode()?);
        let reading = if opcode == LLVMSExt { Signedness::Signed } else { signedness(at) };
        let plain = |index: usize| parts.of(at.operand(index))[0];
        let operand = |index: usize| self.extended(plain(index), at.operand(index).ty(), reading);
        let own = if is_packed(ty) { self.words_like(ty) } else { ty };
        let align = || at.as_memory_access().expect("a load or a store").alignment();
        let result = match opcode {
            LLVMBitCast => {
                let bytes = self.as_bytes(plain(0), at.operand(0).ty());
                if is_packed(ty) { self.unpack(bytes, ty) } else { builder.bitcast(bytes, ty) }
            }
            LLVMLoad => {
                self.unpack(builder.load_like(at, self.bytes_of(ty), plain(0), align()), ty)
            }
            LLVMStore => {
                builder.store_like(
                    at,
                    self.as_bytes(plain(0), at.operand(0).ty()),
                    plain(1),
                    align(),
                );
                return Some(Vec::new());
            }
            LLVMTrunc | LLVMZExt | LLVMSExt => builder.resize(operand(0), lane_bits(own), reading),
            LLVMUIToFP | LLVMSIToFP | LLVMFPToUI | LLVMFPToSI => {
                builder.cast(opcode, operand(0), own)
            }
            LLVMICmp => builder.compare(at.int_predicate()?, operand(0), operand(1)),
            LLVMSelect => builder.select(plain(0), plain(1), plain(2)),
            LLVMShuffleVector => builder.shuffle(plain(0), plain(1), &at.shuffle_mask()?),
            LLVMExtractElement => {
                builder.zext_or_trunc(builder.extract_element(plain(0), plain(1)), lane_bits(ty))
            }
            LLVMInsertElement => {
                builder.insert_element(plain(0), builder.zext_or_trunc(plain(1), 32), plain(2))
            }
            _ => builder.binary(opcode, operand(0), operand(1)),
        };
        Some(vec![match is_packed(ty) {
            true => by_constant(builder, LLVMAnd, result, (1 << lane_bits(ty)) - 1),
            false => result,
        }])
    }
}

impl InWords<'_> {
    fn words_like(&self, ty: Type) -> Type {
        ty.with_scalar(self.0.int_type(32))
    }

    fn bytes_of(&self, packed: Type) -> Type {
        self.0.int_type(8).vector(packed.count() * lane_bits(packed) / 8)
    }

    /// The words of a value of type `ty`, with their signs if those are read.
    fn extended(&self, words: Value, ty: Type, reading: Signedness) -> Value {
        if !is_packed(ty) || reading == Signedness::Unsigned {
            return words;
        }
        let spare = i64::from(32 - lane_bits(ty));
        by_constant(self.0, LLVMAShr, by_constant(self.0, LLVMShl, words, spare), spare)
    }

    /// The bits above each lane are left for the caller to clear.
    fn unpack(&self, bits: Value, ty: Type) -> Value {
        let (builder, size) = (self.0, lane_bits(ty));
        let bytes = builder.zext_or_trunc(builder.bitcast(bits, self.bytes_of(ty)), 32);
        let homes = Vec::from_iter((0..ty.count()).map(|lane| (lane * size / 8) as i32));
        let shifts =
            builder.int_type(32).constants((0..ty.count()).map(|at| (at * size % 8).into()));
        builder.binary(LLVMLShr, builder.shuffle(bytes, bytes.ty().undef(), &homes), shifts)
    }

    /// A value of another type than packed lanes stays as it is.
    fn as_bytes(&self, words: Value, ty: Type) -> Value {
        if !is_packed(ty) {
            return words;
        }
        let (builder, in_byte) = (self.0, 8 / lane_bits(ty));
        let placed = |place: u32| {
            let lanes = (place..ty.count()).step_by(in_byte as usize).map(|lane| lane as i32);
            let own = builder.shuffle(words, words.ty().undef(), &Vec::from_iter(lanes));
            by_constant(builder, LLVMShl, own, (place * lane_bits(ty)).into())
        };
        let bytes = (0..in_byte).map(placed).reduce(|all, own| builder.binary(LLVMOr, all, own));
        builder.zext_or_trunc(bytes.expect("a byte has a lane"), 8)
    }
}
