//! `opt -passes='genx-ballot<cpu=Gen9>'`: packs the lanes of a predicate into four words.

use crate::decode::Refusal;
use crate::decode::ballot::{Ballot, Scope};
use crate::driver::{Session, Sites, Stage};
use crate::ir::predicate::Slicer;
use crate::ir::{Builder, Type, Value};
use crate::plan::region::Region;
use crate::target::cpu::Cpu;

pub const STAGE: Stage = Stage { check, run };

fn expect_one_thread(ballot: Ballot) -> Result<(), Refusal> {
    if ballot.scope == Scope::Workgroup {
        return Err("a GenX thread sees only its own lanes, so it has no Workgroup scope; \
             use Subgroup scope (3), or spirv-lower"
            .into());
    }
    if ballot.predicate.ty().lanes().is_none() {
        return Err("this is SPIR-V's form, with one lane a thread, and a GenX thread holds all \
             its lanes; use simd.ballot on an <L x i1>, or spirv-lower"
            .into());
    }
    Ok(())
}

fn check(session: &mut Session, sites: &Sites) {
    for &call in &sites.ballots {
        session.accept(call, Ballot::decode(call).and_then(expect_one_thread));
    }
}

fn run(session: &mut Session, sites: &Sites) {
    for call in sites.ballots.iter().map(|call| call.without_unwind_edge()) {
        session.begin(call);
        let words = pack(&session.builder, session.cpu, call.operand(1), call.ty());
        session.commit_one(call, words);
    }
}

/// ```text
/// simd.ballot(3, <40 x i1> %p)
///   => <bitcast %p[0..32] to i32, zext (bitcast %p[32..40] to i8), 0, 0>
/// ```
pub fn pack(builder: &Builder, cpu: &Cpu, predicate: Value, words: Type) -> Value {
    let (lanes, word_bits) = (predicate.ty().count(), words.scalar().int_bits().expect("integers"));
    let mut slicer = Slicer::new(builder, cpu, predicate);
    (0..lanes.div_ceil(word_bits)).fold(words.zero(), |words, at| {
        let taken = word_bits.min(lanes - at * word_bits);
        // A flag register is read as a byte, a word or a dword.
        let width = taken.next_power_of_two().max(8);
        let flags = slicer.slice(at * word_bits, taken, width);
        let bits =
            builder.zext_or_trunc(builder.bitcast(flags, builder.int_type(width)), word_bits);
        builder.write_region(words, builder.as_vector(bits), Region::contiguous(at, 1))
    })
}
