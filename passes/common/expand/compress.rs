//! `llvm.experimental.vector.compress`: one write with an index for each lane. A disabled lane goes
//! to a spare element, so that the write needs no mask.
//!
//! ```text
//! compress(<N x i32> %v, %m, %old)  =>  %at   = select %m, 4 * (enabled lanes before each), 4 * N
//!                                       %wide = wrregion (%old and a spare), %v, <N x i16> %at
//!                                       %wide[0..N]
//! ```

use super::{expect_types, mask_for, vector_operand};
use crate::decode::{Refusal, element_bytes};
use crate::driver::Session;
use crate::ir::predicate::{from_words, ranks, to_words, without_undefined_lanes};
use crate::ir::{Builder, Call, Module, Opcode, Type, Value};
use crate::plan::region::Region;

/// The proof has a term for each pair of lanes.
const MOST_LANES: u32 = 256;

pub fn check(module: Module, call: Call) -> Result<(), Refusal> {
    let ty = vector_operand(call, 3, 0)?;
    expect_types(call, ty, &[ty, mask_for(ty), ty])?;
    if ty.count() > MOST_LANES {
        return Err(format!("{} lanes are past the limit of {MOST_LANES}", ty.count()));
    }
    register_bytes(module, ty).map(drop)
}

/// The size of a lane in registers, where a predicate's lanes are words.
pub fn register_bytes(module: Module, ty: Type) -> Result<u32, Refusal> {
    if ty.scalar().is_int(1) { Ok(2) } else { element_bytes(module, ty) }
}

/// Regions hold no predicates, pointers or bfloat.
pub fn to_registers(builder: &Builder, value: Value) -> Value {
    if value.ty().scalar().is_int(1) { to_words(builder, value) } else { builder.to_bits(value) }
}

pub fn from_registers(builder: &Builder, value: Value, ty: Type) -> Value {
    if ty.scalar().is_int(1) { from_words(builder, value) } else { builder.from_bits(value, ty) }
}

pub fn lower(session: &mut Session, call: Call) {
    let (builder, lanes) = (&session.builder, call.ty().count());
    let bytes = register_bytes(session.module, call.ty()).expect("a checked type");
    let [data, old] = [0, 2].map(|at| to_registers(builder, call.operand(at)));
    let mask = without_undefined_lanes(call.operand(1));
    let ranks = ranks(builder, mask);
    let offsets = builder.binary(Opcode::LLVMShl, ranks, ranks.ty().constant(bytes.ilog2().into()));
    let indices = builder.select(mask, offsets, ranks.ty().constant((lanes * bytes).into()));
    let own = Region::contiguous(0, lanes);
    let wide = builder.write_region(old.ty().vector(lanes + 1).undef(), old, own);
    let wide = builder.wrregion(wide, data, Region { width: 1, stride: 0, ..own }, indices, None);
    let result = from_registers(builder, builder.read_region(wide, own), call.ty());
    session.commit_one(call, result);
}
