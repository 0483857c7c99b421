//! Avoids `Fault::SharedRead` for a vector that is read as two types, as a sealed float is.
//!
//! The back end lets the pieces of a long operation overwrite an operand that has no later use, and
//! overlooks the uses of its bitcasts. So the operand gets a later use of its own:
//!
//!     %r = op (bitcast %v)    =>    %r = op (bitcast %v)
//!                                   dummy.mov (a lane of %r)
//!                                   dummy.mov (a lane of the bitcast)
//!
//! The first keeps the operation from sinking past the second.

use super::integers::calls;
use super::joins::keep_whole;
use super::roots::Roots;
use super::seals::is_sealable;
use crate::decode::callee::Callee;
use crate::driver::Session;
use crate::ir::Opcode::*;
use crate::ir::{Function, Instruction, Type, Value};
use crate::passes::genx::pin::pin;
use rustc_hash::{FxHashMap, FxHashSet};

/// One instruction takes so many on every cpu.
const MOST_LANES: u32 = 32;
const MOST_BITS: u32 = 512;

/// It must see the bitcasts of all seals.
pub fn rewrite(session: &mut Session, function: Function) {
    let roots = Roots::new(function, |value| may_be_split(function, value));
    let mut read_elsewhere: FxHashMap<Value, FxHashSet<Type>> = FxHashMap::default();
    let mut candidates = Vec::new();
    for at in function.instructions_in_order().filter(|at| !at.is(LLVMPHI) && !at.is(LLVMBitCast)) {
        for operand in at.operands().filter(|&operand| may_be_split(function, operand)) {
            let root = roots.of(operand);
            if root.as_instruction().is_none_or(|source| source.block() != at.block()) {
                read_elsewhere.entry(root).or_default().insert(operand.ty());
            }
            if operand.ty() == at.ty() && is_done_in_pieces(session, at) {
                candidates.push((at, operand, root));
            }
        }
    }
    for (at, operand, root) in candidates {
        if read_elsewhere.get(&root).is_some_and(|all| all.iter().any(|&ty| ty != operand.ty())) {
            session.begin(at.next().expect("only a terminator is last"));
            pin(&session.builder, at.value(), 0);
            keep_whole(&session.builder, operand);
        }
    }
}

fn may_be_split(function: Function, value: Value) -> bool {
    let lanes = value.ty().count();
    let is_long = lanes > MOST_LANES || function.module().total_bits(value.ty()) > Some(MOST_BITS);
    !value.is_constant() && is_sealable(value) && (is_long || !lanes.is_power_of_two())
}

/// `overwrites` guards the regions and the messages, which name what they overwrite. A `dpas` stays whole.
fn is_done_in_pieces(session: &mut Session, at: Instruction) -> bool {
    !matches!(session.callees.of(at), Callee::Region(_) | Callee::Message(_))
        && !calls(at, &["dpas", "dpas2", "dpasw"])
}
