//! `opt -passes='genx-bits<cpu=Gen9>'`: lowers the bitcasts between masks and data. The back end takes
//! only that of a flag register of 8, 16 or 32 lanes to an integer.
//!
//! `genx-integers` has brought every such cast to whole bytes.

use super::ballot::pack;
use crate::decode::element_bytes;
use crate::driver::{Session, Sites, Stage};
use crate::ir::contents::is_mask;
use crate::ir::{Builder, Instruction, Opcode, Value};
use crate::target::MAX_VECTOR_BYTES;
use crate::target::intrinsics::base_name;
use rustc_hash::FxHashSet;

pub const STAGE: Stage = Stage { check: |_, _| {}, run };

fn run(session: &mut Session, sites: &Sites) {
    let found = sites.function.packed_bits().into_iter();
    for cast in found.filter(|at| at.is(Opcode::LLVMBitCast)) {
        let (source, to) = (cast.operand(0), cast.ty());
        let (mask, data) = if is_mask(to) { (to, source.ty()) } else { (source.ty(), to) };
        let lanes = mask.count();
        if !is_mask(mask) || element_bytes(session.module, data).is_err() {
            continue;
        }
        if 2 * u64::from(lanes) > MAX_VECTOR_BYTES {
            let doubt = format!("left as it is, although no region holds {lanes} lanes of a mask");
            session.warn(cast, c"Doubtful", doubt);
            continue;
        }
        session.begin(cast);
        let builder = &session.builder;
        if let Some(folded) = cast.simplified().filter(|folded| folded.is_constant()) {
            session.replace(cast, folded);
        } else if is_mask(to) {
            session.commit_one(cast, unpack(builder, source, lanes));
        } else if !matches!(lanes, 8 | 16 | 32) {
            let bits = 1 << lanes.trailing_zeros().min(5);
            let words = builder.int_type(bits).vector(lanes / bits);
            let words = pack(builder, session.cpu, source, words);
            session.commit_one(cast, builder.bitcast(words, to));
        } else if may_be_stored(cast) {
            let word = builder.bitcast(source, builder.int_type(lanes));
            let hidden =
                builder.binary(Opcode::LLVMOr, word, builder.opaque_constant(word.ty().zero()));
            session.replace(cast, builder.bitcast(hidden, to));
        } else if !to.is_int(lanes) {
            let word = builder.bitcast(source, builder.int_type(lanes));
            session.commit_one(cast, builder.bitcast(word, to));
        }
    }
}

fn is_opaque(value: Value) -> bool {
    value.callee().is_some_and(|callee| base_name(&callee.name()) == Some("constanti"))
}

/// The back end's optimizer turns a store of a mask's bits into a store of the mask, and aborts. It
/// sees through logic and moves on the way.
fn may_be_stored(word: Instruction) -> bool {
    use Opcode::*;
    const MOST_FOLLOWED: usize = 256;
    let (mut seen, mut pending) = (FxHashSet::default(), vec![word]);
    while let Some(at) = pending.pop() {
        for user in at.users() {
            match user.opcode().expect("an instruction") {
                _ if seen.len() > MOST_FOLLOWED => return true,
                LLVMStore => return true,
                LLVMOr if user.operands().any(is_opaque) => {}
                LLVMAnd | LLVMOr | LLVMXor | LLVMBitCast | LLVMZExt | LLVMSExt | LLVMTrunc
                | LLVMSelect | LLVMPHI | LLVMFreeze
                    if seen.insert(user) =>
                {
                    pending.push(user)
                }
                _ => {}
            }
        }
    }
    false
}

/// ```text
/// bitcast i32 %bits to <32 x i1>  =>  %words = (bitcast %bits to <2 x i16>)[l / 16], for each lane l
///                                     trunc (lshr %words, l % 16)
/// ```
fn unpack(builder: &Builder, data: Value, lanes: u32) -> Value {
    let bits = if lanes.is_multiple_of(16) { 16 } else { 8 };
    let words = builder.bitcast(data, builder.int_type(bits).vector(lanes / bits));
    let words = builder.zext_or_trunc(words, 16);
    let own: Vec<i32> = (0..lanes).map(|lane| (lane / bits) as i32).collect();
    let spread = builder.shuffle(words, words.ty().undef(), &own);
    let places = spread.ty().constants((0..lanes).map(|lane| (lane % bits).into()));
    builder.zext_or_trunc(builder.binary(Opcode::LLVMLShr, spread, places), 1)
}
