//! `opt -passes='genx-ballot<cpu=Gen9>'`: packs the lanes of a predicate into four words.
//!
//! `Ballot::decode` makes the checks that hold on every target.

use crate::decode::{Refusal, expect_ordinary_call};
use crate::driver::{Session, Sites, Stage};
use crate::ir::predicate::Slicer;
use crate::ir::{Builder, Call, Type, Value};
use crate::plan::region::Region;
use crate::target::cpu::Cpu;

pub const STAGE: Stage = Stage { check, run };

const WORDS: u32 = 4;
const WORD_BITS: u32 = 32;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scope {
    Workgroup,
    Subgroup,
}

#[derive(Clone, Copy)]
pub struct Ballot {
    pub scope: Scope,
    /// `<L x i1>`, or in SPIR-V's form one integer for each thread, which is set unless zero.
    pub predicate: Value,
}

impl Ballot {
    pub fn decode(call: Call) -> Result<Ballot, Refusal> {
        let name = call.callee().name();
        let takes_vector = name.starts_with("simd.");
        let takes_scope = takes_vector || name.contains("GroupNonUniformBallot");
        expect_ordinary_call(call, 1 + usize::from(takes_scope))?;
        let scope = if takes_scope { Scope::decode(call.operand(0))? } else { Scope::Subgroup };
        let result = call.ty();
        if result != result.context().int(WORD_BITS).vector(WORDS) {
            return Err(format!(
                "the result must be four 32-bit integers, <4 x i32>, not {result}"
            ));
        }
        let predicate = call.operand(takes_scope.into());
        let (ty, most) = (predicate.ty(), WORDS * WORD_BITS);
        match takes_vector {
            true if !ty.scalar().is_int(1) => {
                Err(format!("the predicate must be a vector of i1, not {ty}"))
            }
            true if ty.count() > most => {
                Err(format!("four words hold at most {most} lanes, not {}", ty.count()))
            }
            false if ty.int_bits().is_none() => {
                Err(format!("the predicate must be one integer for each thread, not {ty}"))
            }
            _ => Ok(Ballot { scope, predicate }),
        }
    }
}

impl Scope {
    fn decode(scope: Value) -> Result<Scope, Refusal> {
        match scope.as_i32() {
            Some(2) => Ok(Scope::Workgroup),
            Some(3) => Ok(Scope::Subgroup),
            Some(other) => {
                Err(format!("the scope must be Workgroup (2) or Subgroup (3), not {other}"))
            }
            None => Err("the scope must be a constant i32: Workgroup (2) or Subgroup (3)".into()),
        }
    }
}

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
