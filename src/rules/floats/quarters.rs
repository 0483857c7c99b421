//! The digits of `2 / pi`, by which a large angle is counted in quarter turns.

use super::Floats;
use crate::ir::IntPredicate::LLVMIntNE;
use crate::ir::Opcode::*;
use crate::ir::Value;

/// The bits of `2 / pi`, from 64 places before its point.
#[rustfmt::skip]
const QUARTERS_A_RADIAN: [u32; 39] = [
    0, 0, 0xa2f9836e, 0x4e441529, 0xfc2757d1, 0xf534ddc0, 0xdb629599, 0x3c439041,
    0xfe5163ab, 0xdebbc561, 0xb7246e3a, 0x424dd2e0, 0x06492eea, 0x09d1921c, 0xfe1deb1c, 0xb129a73e,
    0xe88235f5, 0x2ebb4484, 0xe99c7026, 0xb45f7e41, 0x3991d639, 0x835339f4, 0x9c845f8b, 0xbdf9283b,
    0x1ff897ff, 0xde05980f, 0xef2f118b, 0x5a0a6d1f, 0x6d367ecf, 0x27cb09b7, 0x4f463f66, 0x9e5fea2d,
    0x7527bac7, 0xebe5f17b, 0x3d0739f7, 0x8a5292ea, 0x6bfb5fb1, 0x1f8d5d08, 0x56033046,
];

impl Floats<'_> {
    pub fn has_bit(self, number: Value, bit: i64) -> Value {
        self.builder.compare(LLVMIntNE, self.by(LLVMAnd, number, bit), number.ty().zero())
    }

    /// `count` words of 32 bits from the bit at `position` on, as far as an exponent of this type
    /// leads. Each bit of the position halves the choices, without a table in memory.
    pub fn quarters_a_radian(self, position: Value, count: usize) -> Vec<Value> {
        let (builder, ty) = (self.builder, position.ty());
        let mut words = Vec::from_iter(QUARTERS_A_RADIAN.map(|word| ty.constant(word.into())));
        for &step in self.by_width([&[4, 2, 1][..], &[32, 16, 8, 4, 2, 1]]) {
            let moves = self.has_bit(position, 32 * step as i64);
            let pick = |at: usize| match words.get(at + step) {
                Some(&later) => builder.select(moves, later, words[at]),
                None => words[at],
            };
            words = (0..count + step).map(pick).collect();
        }
        let ahead = self.by(LLVMAnd, position, 31);
        let back = self.by(LLVMXor, ahead, 31);
        let shifted = |pair: &[Value]| {
            let high = builder.binary(LLVMShl, pair[0], ahead);
            let low = builder.binary(LLVMLShr, self.by(LLVMLShr, pair[1], 1), back);
            self.by(LLVMAnd, builder.binary(LLVMOr, high, low), 0xffff_ffff)
        };
        words.windows(2).map(shifted).collect()
    }
}
