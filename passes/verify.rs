//! `opt -passes='genx-verify<cpu=Gen9>'`: reports every GenX operation that is malformed or that
//! the cpu cannot run, and changes nothing.

use crate::decode::Refusal;
use crate::decode::callee::Callee;
use crate::decode::message::Message;
use crate::decode::region::{AnyRegion, PredicateRegion};
use crate::driver::{Session, Sites, Stage};
use crate::ir::{Call, Instruction};
use crate::target::cpu::Cpu;
use crate::target::intrinsics::{Access, Family, Intrinsic, Role};
use crate::target::legality::{
    Class, Shape, is_legal_predicate_region, is_legal_store_mask, predicate_alignment, widths,
};

pub const STAGE: Stage = Stage { check, run: |_, _| {} };

fn check(session: &mut Session, sites: &Sites) {
    check_with(session, sites, expect_legal, expect_legal_predicate);
}

/// Refuses each malformed message and region, and each message that breaks `rule`.
pub fn check_all(session: &mut Session, sites: &Sites, rule: MessageRule) {
    check_with(session, sites, rule, |_, _, _| Ok(()));
}

type MessageRule = fn(&Cpu, &Message) -> Result<(), Refusal>;
type PredicateRule = fn(&mut Session, Call, &PredicateRegion) -> Result<(), Refusal>;

fn check_with(
    session: &mut Session,
    sites: &Sites,
    messages: MessageRule,
    predicates: PredicateRule,
) {
    for &(call, intrinsic) in &sites.messages {
        let decoded = Message::decode(session.module, call, intrinsic);
        session.accept(call, decoded.and_then(|message| messages(session.cpu, &message)));
    }
    for &(call, kind) in &sites.regions {
        let decoded = AnyRegion::decode(session.module, call, kind);
        if let Some(AnyRegion::Predicate(region)) = session.accept(call, decoded) {
            let legal = predicates(session, call, &region);
            session.accept(call, legal);
        }
    }
}

pub fn expect_exists(cpu: &Cpu, class: Class) -> Result<(), Refusal> {
    match class {
        _ if class.exists_on(cpu) => Ok(()),
        Class::LscTyped => Err(format!("{} has no typed LSC messages", cpu.name)),
        _ if cpu.has_legacy => Err(format!("{} has no LSC messages", cpu.name)),
        _ => Err(format!("{} has no legacy messages", cpu.name)),
    }
}

/// Whether this is an `lsc.load.merge` whose old value the back end would lose.
pub fn loses_old_value(cpu: &Cpu, intrinsic: &Intrinsic) -> bool {
    intrinsic.is_lsc()
        && intrinsic.access == Access::Load
        && intrinsic.has(Role::Old)
        && !cpu.merges_lsc_loads
}

/// Whether this is an `lsc.store.quad` that skips a channel before its last.
pub fn skips_channels(intrinsic: &Intrinsic, channels: Option<u64>) -> bool {
    intrinsic.family == Family::LscQuad
        && intrinsic.access == Access::Store
        && !channels.is_some_and(is_legal_store_mask)
}

pub fn expect_legal(cpu: &Cpu, message: &Message) -> Result<(), Refusal> {
    expect_exists(cpu, message.shape.class)?;
    if loses_old_value(cpu, message.intrinsic) {
        return Err(format!(
            "on {} the back end loses old lanes of a merging load; use lsc.load and a select",
            cpu.name
        ));
    }
    if skips_channels(message.intrinsic, message.constant(Role::Channels)) {
        return Err("the channels of an LSC store must be x, xy, xyz or xyzw".into());
    }
    broken_shape_rule(cpu, message.shape).map_or(Ok(()), Err)
}

/// The rule of the legality table that `shape` breaks, if any.
pub fn broken_shape_rule(cpu: &Cpu, shape: Shape) -> Option<String> {
    let Shape { lanes, rows, element_bytes, .. } = shape;
    let name = cpu.name;
    Some(match (widths(cpu, shape), shape.class) {
        _ if shape.is_legal(cpu) => return None,
        (Some(legal), _) => {
            let powers = legal.narrowest.ilog2()..=legal.widest.ilog2();
            let widths: Vec<String> = powers.map(|power| (1u32 << power).to_string()).collect();
            format!("illegal width of {lanes} lanes; {name} sends {}", widths.join(", "))
        }
        (None, class @ (Class::Block | Class::LocalBlock)) => {
            let largest = if class == Class::Block { 128 } else { cpu.local_block_bytes };
            let bytes = rows * element_bytes;
            format!(
                "illegal block of {bytes} bytes; {name} sends powers of two from 16 to {largest}"
            )
        }
        (None, _) => format!(
            "illegal payload; {name} cannot send {rows} elements of {element_bytes} bytes a lane"
        ),
    })
}

pub fn expect_legal_predicate(
    session: &mut Session,
    call: Call,
    region: &PredicateRegion,
) -> Result<(), Refusal> {
    let PredicateRegion { first, lanes, .. } = *region;
    let cpu = session.cpu;
    let is_send = |user: Instruction| matches!(session.callees.of(user), Callee::Message(_));
    let feeds_send = region.new.is_none() && call.users().any(is_send);
    if !is_legal_predicate_region(cpu, lanes, 0, feeds_send) {
        return Err(format!("a predicate region has 4, 8, 16 or 32 lanes, not {lanes}"));
    }
    if !is_legal_predicate_region(cpu, lanes, first, feeds_send) {
        let alignment = predicate_alignment(cpu, lanes, feeds_send);
        return Err(format!(
            "misaligned predicate region: on {} its offset must be a multiple of {alignment}, not {first}",
            cpu.name
        ));
    }
    match region.new {
        _ if !region.predicate.is_constant() || region.predicate.is_undef() => Ok(()),
        Some(_) => Err("the back end never writes the constant lanes around a wrpredregion".into()),
        None if region.predicate.ty().count() > 32 => {
            Err("the back end aborts on an rdpredregion of a constant of over 32 lanes".into())
        }
        None => Ok(()),
    }
}
