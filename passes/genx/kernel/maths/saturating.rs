//! Sums and differences that saturate. The back end aborts on the signed ones, and gets an unsigned
//! difference wrong. It would recognize a comparison and make the intrinsic again, so the overflow
//! is worked out in the top bit.

use crate::ir::{Builder, Opcode, Signedness, Value};
use Opcode::*;

pub fn compute(
    builder: &Builder,
    opcode: Opcode,
    signedness: Signedness,
    left: Value,
    right: Value,
) -> Value {
    let (ty, wrapped) = (left.ty(), builder.binary(opcode, left, right));
    let top = i64::from(ty.scalar().int_bits().expect("integers") - 1);
    let [and, or, xor] = [LLVMAnd, LLVMOr, LLVMXor]
        .map(|opcode| move |one: Value, other: Value| builder.binary(opcode, one, other));
    let not = |value: Value| xor(value, ty.constant(-1));
    let spread_top = |value: Value| builder.binary(LLVMAShr, value, ty.constant(top));
    let signed_limit = || xor(spread_top(left), ty.constant(i64::MAX >> (63 - top)));
    let (overflow, limit) = match (signedness, opcode) {
        (Signedness::Signed, LLVMAdd) => {
            (and(xor(left, wrapped), xor(right, wrapped)), signed_limit())
        }
        (Signedness::Signed, _) => (and(xor(left, wrapped), xor(left, right)), signed_limit()),
        (Signedness::Unsigned, LLVMAdd) => {
            (or(and(left, right), and(or(left, right), not(wrapped))), ty.constant(-1))
        }
        (Signedness::Unsigned, _) => {
            (or(and(not(left), right), and(or(not(left), right), wrapped)), ty.zero())
        }
    };
    xor(wrapped, and(spread_top(overflow), xor(wrapped, limit)))
}
