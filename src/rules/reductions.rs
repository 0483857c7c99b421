//! Combines the lanes of a vector.

use crate::ir::IntPredicate::{self, *};
use crate::ir::Opcode::{self, *};
use crate::ir::{Builder, Type, Value};
use crate::target::lacks::Lacks;

#[derive(Clone, Copy, PartialEq)]
pub enum Combiner {
    Binary(Opcode),
    /// Keeps the left operand if this holds, and else the right one.
    Extreme(IntPredicate),
    /// An intrinsic that takes two floats.
    Call(&'static str),
}

impl Combiner {
    /// Whether the order of the lanes may change the result.
    pub fn rounds(self) -> bool {
        matches!(self, Combiner::Binary(LLVMFAdd | LLVMFMul))
    }

    pub fn apply(self, builder: &Builder, left: Value, right: Value) -> Value {
        match self {
            Combiner::Binary(opcode) => builder.binary(opcode, left, right),
            Combiner::Extreme(test) => {
                builder.select(builder.compare(test, left, right), left, right)
            }
            Combiner::Call(name) => builder.call_llvm(name, &[left.ty()], &[left, right]),
        }
    }

    /// What leaves the other operand as it is, in each lane of `ty`.
    pub fn neutral(self, builder: &Builder, ty: Type) -> Value {
        let greatest = || builder.binary(LLVMLShr, ty.constant(-1), ty.constant(1));
        let float = |number: f64| vec![ty.scalar().real(number); ty.count() as usize];
        match self {
            Combiner::Binary(LLVMFAdd) => Value::constant_vector(&float(-0.0)),
            Combiner::Binary(LLVMFMul) => Value::constant_vector(&float(1.0)),
            Combiner::Binary(LLVMMul) => ty.constant(1),
            Combiner::Binary(LLVMAnd) | Combiner::Extreme(LLVMIntULT) => ty.constant(-1),
            Combiner::Extreme(LLVMIntSLT) => greatest(),
            Combiner::Extreme(LLVMIntSGT) => builder.binary(LLVMXor, greatest(), ty.constant(-1)),
            _ => ty.zero(),
        }
    }

    /// The logic that does the same to i1, where true is 1 or -1.
    pub fn on_booleans(self) -> Opcode {
        match self {
            Combiner::Binary(LLVMAdd | LLVMXor) => LLVMXor,
            Combiner::Binary(LLVMOr) | Combiner::Extreme(LLVMIntUGT | LLVMIntSLT) => LLVMOr,
            _ => LLVMAnd,
        }
    }
}

/// One lane is a scalar.
pub fn part(builder: &Builder, vector: Value, first: u32, count: u32) -> Value {
    match count {
        1 => builder.extract_element(vector, builder.int(32, first.into())),
        _ => super::lanes::neighbours(builder, vector, first, count),
    }
}

/// ```text
/// reduce.add(<24 x i32> %v)   =>  %a = add %v[0..8], %v[8..16]
///                                 %b = add %a, %v[16..24]
///                                 %c = add %b[0..4], %b[4..8] ...
/// ```
pub fn tree(builder: &Builder, vector: Value, combine: impl Fn(Value, Value) -> Value) -> Value {
    let narrow = |mut sums: Value, lanes: u32| {
        while sums.ty().count() > lanes {
            let half = sums.ty().count() / 2;
            sums = combine(part(builder, sums, 0, half), part(builder, sums, half, half));
        }
        sums
    };
    let lanes = vector.ty().count();
    let mut done = 1 << lanes.ilog2();
    let mut sums = part(builder, vector, 0, done);
    while done < lanes {
        let count = 1 << (lanes - done).ilog2();
        sums = combine(narrow(sums, count), part(builder, vector, done, count));
        done += count;
    }
    narrow(sums, 1)
}

/// Of signed integers. A scalar is its own.
pub fn greatest_lane(builder: &Builder, value: Value) -> Value {
    if value.ty().lanes().is_none() {
        return value;
    }
    tree(builder, value, |one, other| Combiner::Extreme(LLVMIntSGT).apply(builder, one, other))
}

/// The `and`, the `or` or the `xor` of the lanes of a mask.
pub fn vote(builder: &Builder, lacks: Lacks, logic: Opcode, mask: Value) -> Value {
    let lanes = mask.ty().count();
    let bits = || builder.bitcast_unfolded(mask, builder.int_type(lanes));
    let are_bits = |test, all: i64| builder.compare(test, bits(), builder.int(lanes, all));
    match logic {
        _ if lanes == 1 => part(builder, mask, 0, 1),
        LLVMOr if lacks.votes => are_bits(LLVMIntNE, 0),
        LLVMAnd if lacks.votes => are_bits(LLVMIntEQ, -1),
        _ if lacks.votes => builder.zext_or_trunc(
            builder.call_llvm("llvm.ctpop", &[builder.int_type(lanes)], &[bits()]),
            1,
        ),
        LLVMOr => builder.call_llvm("llvm.vector.reduce.or", &[mask.ty()], &[mask]),
        LLVMAnd => builder.call_llvm("llvm.vector.reduce.and", &[mask.ty()], &[mask]),
        _ => tree(builder, mask, |left, right| builder.binary(logic, left, right)),
    }
}
