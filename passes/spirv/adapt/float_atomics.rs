//! SPIR-V has atomic arithmetic on floats only by an extension, so it becomes a loop on the bits.
//!
//! ```text
//! atomicrmw fadd %p, %x  =>  do expected = found; found = cmpxchg %p, expected, expected + %x
//!                            while found != expected
//! ```

use crate::driver::Session;
use crate::ir::{AtomicOperation, AtomicUpdate, Builder, Definition, IntPredicate, Opcode, Value};
use crate::passes::spirv::support::arithmetic::{Combiner, combine};
use crate::passes::spirv::support::flow::with_branches;
use crate::passes::spirv::support::rewrite::replace_from_end;
use crate::target::spirv::Flavour;

type Rule = fn(&Builder, Value, Value) -> Value;

pub fn run(session: &mut Session, flavour: Flavour, function: Definition) {
    let updates = function.instructions().filter_map(|at| at.as_atomic_update());
    let work = Vec::from_iter(updates.filter_map(|update| Some((update, rule(update)?))));
    if work.is_empty() {
        return;
    }
    session.note_change();
    let builder = &session.builder;
    // Lavapipe 22.3 takes an order for a barrier, so the rounds of the loop must have none.
    if flavour == Flavour::Shader {
        work.iter().for_each(|&(update, _)| builder.relax_between_fences(update));
    }
    replace_from_end(builder, work.into_iter(), |update, rule| {
        let access = update.as_memory_access().expect("an atomicrmw");
        let (ty, operand) = (update.ty(), update.operand(1));
        // Any first guess serves, since a wrong one only reads the value.
        let guess = builder.to_bits(ty.zero());
        let [old] = with_branches(builder, update, |flow| {
            flow.until([guess], |[expected]| {
                let new = builder.to_bits(rule(builder, builder.from_bits(expected, ty), operand));
                let found = builder.compare_exchange_like(access, expected, new);
                ([found], builder.compare(IntPredicate::LLVMIntEQ, found, expected))
            })
        });
        builder.from_bits(old, ty)
    });
}

fn rule(update: AtomicUpdate) -> Option<Rule> {
    use AtomicOperation::*;
    update.ty().float_bits()?;
    Some(match update.operation() {
        LLVMAtomicRMWBinOpFAdd => |on, old, new| combine(on, Combiner::Fadd, old, new),
        LLVMAtomicRMWBinOpFSub => |on, old, new| on.binary(Opcode::LLVMFSub, old, new),
        LLVMAtomicRMWBinOpFMax => |on, old, new| combine(on, Combiner::Fmax, old, new),
        LLVMAtomicRMWBinOpFMin => |on, old, new| combine(on, Combiner::Fmin, old, new),
        LLVMAtomicRMWBinOpFMaximum => |on, old, new| combine(on, Combiner::Fmaximum, old, new),
        LLVMAtomicRMWBinOpFMinimum => |on, old, new| combine(on, Combiner::Fminimum, old, new),
        _ => return None,
    })
}
