//! Ballots, with the checks that hold on every target.

use super::{Refusal, expect_ordinary_call};
use crate::ir::{Call, Value};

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
