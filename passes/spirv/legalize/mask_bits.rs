//! SPIR-V gives a boolean no bits. This lowers the bitcasts of masks, which `odd-integers` has brought
//! to whole bytes, and the loads and stores of single booleans.
//!
//! ```text
//! bitcast <32 x i1> %m to i32  =>  or of the lanes of (select %m, <1, 2, 4, ...>, 0)
//! ```

use crate::ir::IntPredicate::LLVMIntNE;
use crate::ir::Opcode::*;
use crate::ir::contents::is_mask;
use crate::ir::walk::replace_each;
use crate::ir::{Builder, Definition, Type, Value};
use crate::rules::lanes::{join, neighbours};
use crate::rules::reductions::tree;

const WORD: u32 = 32;

pub fn run(builder: &Builder, function: Definition) {
    function.expand_constants();
    replace_each(builder, function.instructions(), |at| {
        let (ty, x) = (at.ty(), at.operands().next()?);
        Some(match at.opcode()? {
            LLVMBitCast if x.ty() == ty => x,
            LLVMBitCast if ty.is_int(1) => builder.extract_element(x, builder.int(32, 0)),
            LLVMBitCast if x.ty().is_int(1) => builder.splat(x, 1),
            LLVMBitCast if is_mask(ty) => to_mask(builder, x, ty),
            LLVMBitCast if is_mask(x.ty()) => from_mask(builder, x, ty),
            LLVMLoad if ty.is_int(1) => builder
                .zext_or_trunc(builder.load_like(at, builder.int_type(8), x, at.alignment()), 1),
            LLVMStore if x.ty().is_int(1) => {
                builder.store_like(at, builder.zext_or_trunc(x, 8), at.operand(1), at.alignment())
            }
            _ => return None,
        })
    });
}

/// The widest integer, up to a word, of which so many lanes fill a whole number.
fn unit(lanes: u32) -> u32 {
    1 << lanes.trailing_zeros().min(WORD.ilog2())
}

fn weights(builder: &Builder, lanes: u32) -> Value {
    builder.int_type(WORD).constants((0..lanes).map(|lane| 1 << (lane % unit(lanes))))
}

fn from_mask(builder: &Builder, mask: Value, to: Type) -> Value {
    let (lanes, weights) = (mask.ty().count(), weights(builder, mask.ty().count()));
    let (bits, weighted) = (unit(lanes), builder.select(mask, weights, weights.ty().zero()));
    let gather = |first| {
        let word = tree(builder, neighbours(builder, weighted, first, bits), |one, other| {
            builder.binary(LLVMOr, one, other)
        });
        builder.zext_or_trunc(word, bits)
    };
    let units = Vec::from_iter((0..lanes).step_by(bits as usize).map(gather));
    builder.bitcast_unfolded(join(builder, builder.int_type(bits).vector(lanes / bits), &units), to)
}

fn to_mask(builder: &Builder, data: Value, ty: Type) -> Value {
    let (lanes, bits) = (ty.count(), unit(ty.count()));
    let units = builder.bitcast_unfolded(data, builder.int_type(bits).vector(lanes / bits));
    let words = builder.zext_or_trunc(units, WORD);
    let homes = builder.shuffle(
        words,
        words.ty().undef(),
        &Vec::from_iter((0..lanes).map(|lane| (lane / bits) as i32)),
    );
    let own = builder.binary(LLVMAnd, homes, weights(builder, lanes));
    builder.compare(LLVMIntNE, own, own.ty().zero())
}
