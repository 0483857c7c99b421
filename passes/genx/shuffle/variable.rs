//! Inserts and extracts at an index that is known only at run time.

use super::{from_registers, index, lane_bytes, to_registers};
use crate::driver::Session;
use crate::ir::{Builder, Instruction, IntPredicate, Opcode, Value};
use crate::plan::region::Region;

/// ```text
/// extractelement <8 x i32> %v, %i       =>  rdregion %v, i16 (%i << 2)
/// insertelement <8 x i32> %v, %x, %i    =>  wrregion %v, %x, i16 ((freeze %i & 7) << 2)
/// ```
pub fn lower(session: &mut Session, at: Instruction) {
    session.begin(at);
    let builder = &session.builder;
    let ty = at.operand(0).ty();
    // An earlier rewrite may have folded the index.
    let is_outside = |lane: Value| lane.is_undef() || lane.as_unsigned() >= Some(ty.count().into());
    if index(at).is_some_and(is_outside) {
        session.commit_one(at, at.ty().poison());
        return;
    }
    let shift = lane_bytes(session.module, ty).expect("the vector fits regions").ilog2();
    let in_bytes = |lane: Value| match shift {
        0 => lane,
        _ => builder.binary(Opcode::LLVMShl, lane, builder.int(16, shift.into())),
    };
    let lane = |operand| builder.zext_or_trunc(at.operand(operand), 16);
    let (vector, one) = (to_registers(builder, at.operand(0)), Region::contiguous(0, 1));
    let result = if at.is(Opcode::LLVMExtractElement) {
        builder.rdregion(vector.ty().scalar(), vector, one, in_bytes(lane(1)))
    } else {
        let element = to_registers(builder, at.operand(1));
        builder.wrregion(
            vector,
            element,
            one,
            in_bytes(confine(builder, lane(2), ty.count())),
            None,
        )
    };
    let result = from_registers(builder, result, at.ty());
    session.commit_one(at, result);
}

/// An index that is out of range, or poison, only makes the result poison. In a region it would
/// overwrite the registers of other values.
fn confine(builder: &Builder, lane: Value, lanes: u32) -> Value {
    let (lane, last) = (builder.freeze(lane), builder.int(16, i64::from(lanes) - 1));
    if lanes.is_power_of_two() {
        return builder.binary(Opcode::LLVMAnd, lane, last);
    }
    builder.select(builder.compare(IntPredicate::LLVMIntULT, lane, last), lane, last)
}
