//! Spells out a cast of bits to a predicate, which is how masks and ballots are often made:
//!
//! ```text
//! bitcast i33 %bits to <33 x i1>      %bytes = bitcast (zext %bits to i64) to <8 x i8>
//!                                     (byte l / 8 of %bytes) & (1 << l % 8) != 0, for each lane l
//! ```
//!
//! Without AVX-512, x86 instruction selection crashes when such a cast of an odd lane count is
//! extended or selected by, and at -O0 it gets those of 128 lanes wrong.

use crate::driver::Session;
use crate::ir::{Builder, Function, Instruction, IntPredicate, Opcode, Value};

pub fn spell_out(session: &mut Session, function: Function) {
    let casts: Vec<Instruction> = function.instructions().filter(|&at| is_risky(at)).collect();
    for cast in casts {
        session.begin(cast);
        let predicate = unpack(&session.builder, cast.operand(0), cast.ty().count());
        session.replace(cast, predicate);
    }
}

fn is_risky(at: Instruction) -> bool {
    let is_predicate = |value: Value| value.ty().scalar().is_int(1);
    let is_unusual = |lanes: u32| !lanes.is_power_of_two() || lanes > 32;
    at.is(Opcode::LLVMBitCast)
        && is_predicate(at.value())
        && !is_predicate(at.operand(0))
        && at.ty().lanes().is_some_and(is_unusual)
}

fn unpack(builder: &Builder, bits: Value, lanes: u32) -> Value {
    let byte = builder.int_type(8);
    let bytes = if lanes.is_multiple_of(8) {
        builder.bitcast(bits, byte.vector(lanes / 8))
    } else {
        let width = lanes.next_power_of_two().max(8);
        let wide = builder.zext_or_trunc(builder.bitcast(bits, builder.int_type(lanes)), width);
        builder.bitcast(wide, byte.vector(width / 8))
    };
    let places: Vec<i32> = (0..lanes as i32).map(|lane| lane / 8).collect();
    let spread = builder.shuffle(bytes, bytes.ty().undef(), &places);
    let own_bits = byte.constants((0..lanes).map(|lane| 1 << (lane % 8)));
    let kept = builder.binary(Opcode::LLVMAnd, spread, own_bits);
    builder.compare(IntPredicate::LLVMIntNE, kept, kept.ty().zero())
}
