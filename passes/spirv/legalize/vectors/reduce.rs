//! `llvm.vector.reduce.*` on the pieces of a vector.

use crate::ir::{Builder, Call, FastMath, Value};
use crate::passes::spirv::support::arithmetic::{Combiner, combine};
use crate::rules::lanes::{lane, slice};

/// Combines pieces of one width and halves what is left, unless a float sum must keep its order.
pub fn reduce(builder: &Builder, call: Call, combiner: Combiner, pieces: Vec<Value>) -> Value {
    use Combiner::*;
    let is_boolean = call.ty().is_int(1);
    let combiner = match combiner {
        Add if is_boolean => Xor,
        Mul | Umin | Smax if is_boolean => And,
        Umax | Smin if is_boolean => Or,
        other => other,
    };
    let combine = |left, right| combine(builder, combiner, left, right).with_flags_of(call);
    let start = (call.arguments().len() == 2).then(|| call.operand(0));
    if let Some(start) = start
        && !call.allows(FastMath::REASSOCIATE)
    {
        let lanes = |piece: Value| (0..piece.ty().count()).map(move |at| lane(builder, piece, at));
        return pieces.into_iter().flat_map(lanes).fold(start, combine);
    }
    let to_scalar = |piece: Value| match combiner {
        And | Or if piece.ty().lanes().is_some() && is_boolean => {
            let name = if combiner == And { "llvm.spv.all" } else { "llvm.spv.any" };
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
