//! Makes a loop's vector counter a scalar one, so that the addresses that come from it are seen to
//! differ by constants: they cannot collide, and their fields can merge.
//!
//!     %v    = phi [splat %x + <0, 1, 2>], [%next]        %s = phi [%x], [%s + %d]
//!     %next = add %v, splat %d                       =>  %v = add splat %s, <0, 1, 2>

use super::access::MaskedAccess;
use super::sum::Depth;
use crate::decode::portable::Layout;
use crate::driver::Session;
use crate::ir::{Opcode, Phi, Value};
use rustc_hash::FxHashSet;

pub fn make_scalar(session: &mut Session, accesses: &[MaskedAccess]) {
    let has_loop = |access: &MaskedAccess| access.operation.call.function().blocks().nth(1);
    if accesses.first().and_then(has_loop).is_none() {
        return;
    }
    let (mut phis, mut seen) = (Vec::new(), FxHashSet::default());
    for access in accesses.iter().filter(|access| access.operation.layout == Layout::Scattered) {
        let Some(sum) = access.sum(session.module, Depth::Leaves) else { continue };
        // A counter that is extended would need wrap flags on the new sum.
        let is_counter = |phi: &Phi| phi.ty().scalar().int_bits() >= Some(sum.bits);
        let counters =
            sum.varying_terms().filter_map(|term| term.value.as_phi()).filter(is_counter);
        phis.extend(counters.filter(|&phi| seen.insert(phi)));
    }
    for phi in phis {
        rewrite(session, phi);
    }
}

/// A vector as a scalar, and the constants that its lanes add to that.
fn as_steps(vector: Value) -> Option<(Value, Value)> {
    let (first, steps) = match vector.is(Opcode::LLVMAdd) {
        true => (vector.operand(0).splat_source()?, vector.operand(1)),
        false => (vector.ty().scalar().zero(), vector),
    };
    steps.elements()?.iter().all(|step| step.as_signed().is_some()).then_some((first, steps))
}

fn rewrite(session: &mut Session, phi: Phi) -> Option<()> {
    let is_next = |value: Value| value.is(Opcode::LLVMAdd) && value.operand(0) == phi;
    let mut edges: [_; 2] = Vec::from_iter(phi.incoming()).try_into().ok()?;
    edges.sort_by_key(|edge| is_next(edge.0));
    let [(start, entry), (next, latch)] = edges;
    if !is_next(next) {
        return None;
    }
    let (next, stride) = (next.as_instruction()?, next.operand(1).splat_source()?);
    let (first, steps) = as_steps(start)?;
    let body = phi.block().instructions().find(|at| !at.is(Opcode::LLVMPHI))?;
    let pads = [Opcode::LLVMLandingPad, Opcode::LLVMCatchSwitch, Opcode::LLVMCleanupPad];
    if pads.into_iter().any(|pad| body.is(pad)) {
        return None;
    }

    session.begin(phi);
    let builder = &session.builder;
    let counter = builder.phi(first.ty());
    builder.before(next);
    counter.add_incoming(first, entry);
    counter.add_incoming(builder.add(counter.value(), stride), latch);
    builder.before(body);
    let lanes = builder.add(builder.splat(counter.value(), phi.ty().count()), steps);
    session.replace(phi, lanes);
    Some(())
}
