//! `llvm.vector.reduce.*` on the pieces of a vector.

use super::calls::base_name;
use super::lanes::{lane, slice};
use super::math::float_extreme;
use crate::ir::{Builder, Call, Opcode, Value};

/// Combines pieces of one width and halves what is left, unless a float sum must keep its order.
pub fn reduce(builder: &Builder, call: Call, pieces: Vec<Value>) -> Value {
    let name = base_name(call).and_then(|name| name.rsplit('.').next()).expect("a reduction");
    let operation = match name {
        "add" if call.ty().is_int(1) => "xor",
        "mul" | "umin" | "smax" if call.ty().is_int(1) => "and",
        "umax" | "smin" if call.ty().is_int(1) => "or",
        name => name,
    };
    let combine =
        |left, right| combine(builder, operation, left, right).with_flags_of(call.value());
    let start = (call.arguments().len() == 2).then(|| call.operand(0));
    if let Some(start) = start.filter(|_| !call.allows_reassociation()) {
        let lanes = |piece: Value| (0..piece.ty().count()).map(move |at| lane(builder, piece, at));
        return pieces.into_iter().flat_map(lanes).fold(start, combine);
    }
    let to_scalar = |piece: Value| match operation {
        "and" | "or" if piece.ty().lanes().is_some() && call.ty().is_int(1) => {
            let name = if operation == "and" { "llvm.spv.all" } else { "llvm.spv.any" };
            builder.call_llvm(name, &[piece.ty()], &[piece])
        }
        _ => halve(builder, piece, &combine),
    };
    let of_one_width = pieces.chunk_by(|one, other| one.ty() == other.ty());
    let scalars =
        of_one_width.filter_map(|same| same.iter().copied().reduce(combine)).map(to_scalar);
    start.into_iter().chain(scalars).reduce(combine).expect("a vector has a lane")
}

fn halve(builder: &Builder, mut piece: Value, combine: &impl Fn(Value, Value) -> Value) -> Value {
    while let Some(lanes) = piece.ty().lanes() {
        let (half, whole) = (lanes / 2, piece);
        piece = combine(slice(builder, whole, 0..half), slice(builder, whole, half..2 * half));
        if lanes == 3 {
            piece = combine(piece, lane(builder, whole, 2));
        }
    }
    piece
}

pub fn combine(builder: &Builder, operation: &str, left: Value, right: Value) -> Value {
    let call = |name: &str| builder.call_llvm(name, &[left.ty()], &[left, right]);
    let opcode = match operation {
        "add" => Opcode::LLVMAdd,
        "mul" => Opcode::LLVMMul,
        "and" => Opcode::LLVMAnd,
        "or" => Opcode::LLVMOr,
        "xor" => Opcode::LLVMXor,
        "fadd" => Opcode::LLVMFAdd,
        "fmul" => Opcode::LLVMFMul,
        "fmax" => return call("llvm.maxnum"),
        "fmin" => return call("llvm.minnum"),
        "fmaximum" | "fminimum" => {
            return float_extreme(builder, operation == "fmaximum", left, right);
        }
        integer_extreme => return call(&format!("llvm.{integer_extreme}")),
    };
    builder.binary(opcode, left, right)
}
