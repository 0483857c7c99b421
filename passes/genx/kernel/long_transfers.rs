//! The back end copies or fills a run-time length a byte at a time, and writes out a constant one, which
//! takes it seconds for 100 KB. So such a transfer becomes blocks of words between masked edges:
//!
//! ```text
//! | head | block | block | ... | block | rest | tail |
//!   bytes  a loop over 64 words each     words  bytes
//! ```
//!
//! The head brings the target to a whole word. If the source is then inside one, each word of the target
//! is made of two of the source, and the edges grow so that those lie within the range too.
//! The edges are read before the loop and written after it, which suits a move in either direction.

use crate::decode::intrinsic::{Transfer, as_transfer};
use crate::ir::IntPredicate::*;
use crate::ir::Opcode::*;
use crate::ir::walk::{calls, replace_from_end};
use crate::ir::{Builder, Call, Definition, Flow, Otherwise, Type, Value, with_branches};
use crate::rules::formulas::{by_constant, width};
use crate::rules::transfers::{filled_with, for_each_unit};

/// Up to these constant lengths, the back end's own code is shorter.
const LONGEST_ALIGNED: u64 = 1024;
const LONGEST_UNALIGNED: u64 = 128;

const WORD: u32 = 4;
const BLOCK_WORDS: u32 = 64;
const EDGE_BYTES: u32 = 2 * WORD;

pub fn cut(builder: &Builder, kernel: Definition) {
    let long = calls(kernel).filter(|&call| is_long(builder, call));
    replace_from_end(builder, long.map(|call| (call, ())), |call, ()| {
        let parts = Parts::of(builder, call);
        with_branches(builder, call, |flow| parts.transfer(flow));
        call.value()
    });
}

fn is_long(builder: &Builder, call: Call) -> bool {
    let longest = || match (0..2).all(|side| is_aligned(builder, call, side)) {
        true => LONGEST_ALIGNED,
        false => LONGEST_UNALIGNED,
    };
    as_transfer(call).is_some()
        && call.operand(2).as_unsigned().is_none_or(|length| length > longest())
}

/// Whether a side is known to start at a word. The byte of a fill has no start to differ in.
fn is_aligned(builder: &Builder, call: Call, side: usize) -> bool {
    let operand = call.operand(side);
    !operand.ty().is_pointer()
        || call.argument_alignment(side) >= Some(WORD.into())
        || is_whole_words(builder, operand)
}

fn is_whole_words(builder: &Builder, bytes: Value) -> bool {
    bytes.known_bits(builder.module()).zeros.trailing_ones() >= WORD.ilog2()
}

/// Some lanes of bytes or of words, at the same offset on both sides.
#[derive(Clone, Copy)]
struct Piece {
    ty: Type,
    offset: Value,
    mask: Value,
}

/// A transfer, cut into the parts of the sketch.
struct Parts<'a> {
    builder: &'a Builder,
    call: Call,
    /// How many bytes the source is past a word where the target is at one, unless that is known to be none.
    skew: Option<Value>,
    head_bytes: Value,
    blocks: Value,
    edges: Vec<Piece>,
}

impl<'a> Parts<'a> {
    fn of(builder: &'a Builder, call: Call) -> Parts<'a> {
        let length = builder.zext_or_trunc(call.operand(2), 64);
        let low_bits = |side| match is_aligned(builder, call, side) {
            true => builder.int(32, 0),
            false => builder.zext_or_trunc(builder.to_bits(call.operand(side)), 32),
        };
        let within_word = |number| by_constant(builder, LLVMAnd, number, (WORD - 1).into());
        let less = |one, other| builder.binary(LLVMSub, one, other);
        let skew = (call.operand(1).ty().is_pointer())
            .then(|| within_word(less(low_bits(1), low_bits(0))))
            .filter(|skew| !skew.is_zero());
        let margin = skew.map_or(builder.int(32, 0), |skew| {
            builder.select(is_set(builder, skew), builder.int(32, WORD.into()), builder.int(32, 0))
        });
        let to_word = within_word(less(builder.int(32, 0), low_bits(0)));
        let head_bytes = at_most(builder, builder.add(to_word, margin), length);
        let after_head = less(length, head_bytes);
        let middle_bytes = less(after_head, at_most(builder, margin, after_head));
        let words = by_constant(builder, LLVMLShr, middle_bytes, WORD.ilog2().into());
        // No device has the 2^40 bytes at which this count would overflow.
        let blocks = by_constant(builder, LLVMLShr, words, BLOCK_WORDS.ilog2().into());
        let blocks = builder.zext_or_trunc(blocks, 32);

        let mut parts = Parts { builder, call, skew, head_bytes, blocks, edges: Vec::new() };
        let (byte, word) = (builder.int_type(8), builder.int_type(32));
        parts.add_edge(byte.vector(EDGE_BYTES), length.ty().zero(), head_bytes);
        let rest_words = by_constant(builder, LLVMAnd, words, (BLOCK_WORDS - 1).into());
        parts.add_edge(word.vector(BLOCK_WORDS), parts.block_offset(blocks), rest_words);
        if !head_bytes.is_zero() || !is_whole_words(builder, length) {
            let start = builder.add(head_bytes, by_constant(builder, LLVMMul, words, WORD.into()));
            parts.add_edge(byte.vector(EDGE_BYTES), start, less(length, start));
        }
        parts
    }

    fn add_edge(&mut self, ty: Type, offset: Value, lanes: Value) {
        let builder = self.builder;
        if !lanes.is_zero() {
            let numbers = builder.int_type(32).constants(0..ty.count().into());
            let bound = builder.splat(builder.zext_or_trunc(lanes, 32), ty.count());
            let mask = builder.compare(LLVMIntULT, numbers, bound);
            self.edges.push(Piece { ty, offset, mask });
        }
    }

    fn block_offset(&self, number: Value) -> Value {
        let (builder, bytes) = (self.builder, BLOCK_WORDS * WORD);
        let past_head =
            by_constant(builder, LLVMMul, builder.zext_or_trunc(number, 64), bytes.into());
        builder.add(self.head_bytes, past_head)
    }

    fn transfer(&self, flow: &mut Flow) {
        let builder = self.builder;
        let edges = Vec::from_iter(self.edges.iter().map(|&edge| (edge, self.read(flow, edge))));
        for_each_unit(builder, flow, self.blocks, self.goes_down(), |flow, number| {
            let block = Piece {
                ty: builder.int_type(32).vector(BLOCK_WORDS),
                offset: self.block_offset(number),
                mask: builder.int_type(1).vector(BLOCK_WORDS).constant(1),
            };
            self.write(block, self.read(flow, block));
        });
        edges.into_iter().for_each(|(edge, data)| self.write(edge, data));
    }

    /// All but local memory has one range of addresses, and any answer serves for ranges that are apart.
    fn goes_down(&self) -> Option<Value> {
        let builder = self.builder;
        let address = |side| builder.zext_or_trunc(builder.to_bits(self.call.operand(side)), 64);
        (as_transfer(self.call) == Some(Transfer::Move))
            .then(|| builder.compare(LLVMIntUGT, address(0), address(1)))
    }

    fn read(&self, flow: &mut Flow, piece: Piece) -> Value {
        let (builder, source) = (self.builder, self.call.operand(1));
        if !source.ty().is_pointer() {
            return filled_with(builder, source, piece.ty);
        }
        let read_at = |offset| {
            let pointer = self.advance(source, offset);
            builder
                .masked_read(pointer, self.lane_bytes(piece), piece.mask, piece.ty.undef())
                .value()
        };
        let Some(skew) = self.skew.filter(|_| self.lane_bytes(piece) == WORD) else {
            return read_at(piece.offset);
        };
        let start = builder.binary(LLVMSub, piece.offset, builder.zext_or_trunc(skew, 64));
        let low = read_at(start);
        let join = |_: &mut Flow| {
            let high = read_at(by_constant(builder, LLVMAdd, start, WORD.into()));
            let shifted = |opcode, words, bits| {
                builder.binary(opcode, words, builder.splat(bits, piece.ty.count()))
            };
            let down = by_constant(builder, LLVMMul, skew, 8);
            let up = builder.binary(LLVMSub, builder.int(32, 32), down);
            vec![builder.binary(LLVMOr, shifted(LLVMLShr, low, down), shifted(LLVMShl, high, up))]
        };
        flow.choose(is_set(builder, skew), join, Otherwise::Keep(vec![low]))[0]
    }

    fn write(&self, piece: Piece, data: Value) {
        let pointer = self.advance(self.call.operand(0), piece.offset);
        self.builder.masked_write(pointer, self.lane_bytes(piece), piece.mask, data);
    }

    fn lane_bytes(&self, piece: Piece) -> u32 {
        self.builder.module().allocation_bytes(piece.ty.scalar()) as u32
    }

    fn advance(&self, pointer: Value, bytes: Value) -> Value {
        self.builder.gep(self.builder.int_type(8), pointer, &[bytes])
    }
}

fn is_set(builder: &Builder, number: Value) -> Value {
    builder.compare(LLVMIntNE, number, number.ty().zero())
}

/// The smaller of two numbers, in the type of `limit`.
fn at_most(builder: &Builder, number: Value, limit: Value) -> Value {
    let number = builder.zext_or_trunc(number, width(limit));
    if number.is_zero() {
        return number;
    }
    builder.select(builder.compare(LLVMIntULT, number, limit), number, limit)
}
