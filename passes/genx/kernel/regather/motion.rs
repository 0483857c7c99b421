//! Whether the accesses of a group may pass what lies between them.

use super::groups::Group;
use crate::decode::callee::Callees;
use crate::ir::{Aliases, Footprint, Instruction};
use crate::passes::genx::masked::Bystander;
use std::iter;

/// The instructions that are looked at for each lane, which keeps the time linear.
const MOST_BETWEEN: usize = 64;

pub fn is_safe(group: &Group, aliases: &Aliases, callees: &mut Callees) -> bool {
    let accesses = &group.in_order;
    let footprint = |&at: &Instruction| Footprint::new(at.as_memory_access()?.pointer(), at);
    let mut seen = 0;
    let onwards = iter::successors(Some(accesses[0]), |at| at.next());
    for at in onwards.take(MOST_BETWEEN * accesses.len()) {
        if at == accesses[seen] {
            seen += 1;
            if seen == accesses.len() {
                return true;
            }
            continue;
        }
        // The earlier stores sink past it, or the later loads rise past it.
        let passing = if group.is_store() { &accesses[..seen] } else { &accesses[seen..] };
        let is_in_the_way = match Bystander::of(at, callees) {
            Bystander::Harmless => false,
            Bystander::Blocks(_) => true,
            Bystander::Accesses(other) if !other.writes && !group.is_store() => false,
            Bystander::Accesses(other) => passing.iter().map(footprint).any(|own| {
                own.zip(other.footprint).is_none_or(|(own, other)| aliases.may_alias(own, other))
            }),
        };
        if is_in_the_way {
            return false;
        }
    }
    false
}
