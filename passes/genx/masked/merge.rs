//! Finds gathers, or scatters, of neighbouring fields that can go out as one message.
//!
//! Merging moves each later gather up to the first, and each earlier scatter down to the last, so
//! nothing that they pass may alias them or order them. One walk over a block keeps a bounded
//! history of what touches memory, and asks about it only when a neighbour turns up.

pub mod between;

use super::access::MaskedAccess;
use super::sum::{Depth, Sum};
use crate::check::{Checker, Verdict};
use crate::decode::callee::Callees;
use crate::decode::portable::Layout;
use crate::driver::Session;
use crate::ir::{Aliases, Call, Footprint, Instruction, Module};
use crate::plan::record::{MAX_FIELDS, Record};
use crate::target::MAX_VECTOR_BYTES;
use crate::target::cpu::Cpu;
use crate::target::intrinsics::Memory;
use between::{Bystander, PlainAccess};
use rustc_hash::FxHashMap;
use std::cell::OnceCell;

/// The most memory accesses from the first member of a group to its last.
const REACH: usize = 64;

pub struct Member {
    pub access: MaskedAccess,
    /// Bytes from the first member's address.
    pub offset: i64,
}

pub struct Group {
    /// In program order.
    pub members: Vec<Member>,
    pub record: Record,
    pub memory: Memory,
}

/// An access in the walk, with its address.
struct Seen {
    access: MaskedAccess,
    sum: Option<Sum>,
    /// The first of its group, as an index of `BlockScan::seen`.
    leader: usize,
    /// For a leader: the members, itself included.
    members: Vec<usize>,
}

/// An instruction that an access cannot pass without a question.
#[derive(Clone, Copy)]
enum Event {
    /// An index of `BlockScan::seen`.
    Masked(usize),
    Plain(PlainAccess),
    /// Nothing passes it, for this reason.
    Wall(&'static str),
}

struct BlockScan<'a> {
    module: Module,
    aliases: &'a dyn Fn() -> &'a Aliases,
    seen: Vec<Seen>,
    events: Vec<Event>,
    near_misses: Vec<(Call, &'static str)>,
}

/// The groups among `accesses`, which are in layout order. Near misses get a remark.
pub fn find_groups(session: &mut Session, accesses: &[MaskedAccess]) -> Vec<Group> {
    let analysis = OnceCell::new();
    let aliases = || analysis.get_or_init(|| Aliases::new(accesses[0].operation.call.function()));
    let mut groups = Vec::new();
    for block in
        accesses.chunk_by(|one, next| one.operation.call.block() == next.operation.call.block())
    {
        if block.iter().filter(|access| may_merge(access)).count() < 2 {
            continue;
        }
        let mut walk = BlockScan {
            module: session.module,
            aliases: &aliases,
            seen: Vec::new(),
            events: Vec::new(),
            near_misses: Vec::new(),
        };
        walk.visit(block, &mut session.callees);
        groups.extend((0..walk.seen.len()).filter_map(|leader| walk.close(leader, session.cpu)));
        for (call, why) in walk.near_misses {
            session.missed(call, c"NotMerged", || {
                format!("not merged with the access of a neighbouring field: {why}")
            });
        }
    }
    if session.options.validate {
        groups = validate_motion(session, groups);
    }
    groups
}

/// The groups whose moves the checker does not refute.
fn validate_motion(session: &mut Session, groups: Vec<Group>) -> Vec<Group> {
    let calls = |group: &Group| -> Vec<Instruction> {
        group.members.iter().map(|member| member.access.operation.call.instruction()).collect()
    };
    let merges: Vec<Vec<Instruction>> = groups.iter().map(calls).collect();
    let verdicts = Checker::default().check_motion(&merges);
    let mut kept = Vec::new();
    for (group, verdict) in groups.into_iter().zip(verdicts) {
        let first = group.members[0].access.operation.call;
        match verdict {
            Verdict::Proved => {}
            Verdict::Unknown(why) => {
                session.warn(first, c"Unknown", format!("verdict unknown: {why}"))
            }
            Verdict::Refuted(why) => {
                session.refuse(first, format!("rewrite refuted: {why}"));
                continue;
            }
        }
        kept.push(group);
    }
    kept
}

fn may_merge(access: &MaskedAccess) -> bool {
    let operation = &access.operation;
    matches!(operation.layout, Layout::Scattered | Layout::Strided)
        && access.memory.is_some()
        && !access.is_disabled()
        && u64::from(operation.lanes * MAX_FIELDS * operation.element_bytes.max(4))
            <= MAX_VECTOR_BYTES
}

impl Seen {
    fn footprint(&self) -> Option<Footprint> {
        let operation = &self.access.operation;
        Footprint::new(
            self.sum.as_ref().map_or(operation.pointer(), |sum| sum.root),
            operation.call.instruction(),
        )
    }

    /// `None` for a generic pointer that may be in either memory.
    fn is_local(&self) -> Option<bool> {
        self.access.memory.map(|memory| memory == Memory::Local)
    }

    fn distance_to(&self, other: &Seen) -> Option<i64> {
        self.sum.as_ref()?.distance_to(other.sum.as_ref()?)
    }

    /// Whether the two are different fields of records that repeat with one period, so that no
    /// lane of one meets any lane of the other.
    fn interleaves_with(&self, other: &Seen) -> bool {
        let (Some(sum), Some(distance)) = (&self.sum, self.distance_to(other)) else {
            return false;
        };
        let [own, others] =
            [self, other].map(|seen| i128::from(seen.access.operation.element_bytes));
        let period =
            i128::try_from(sum.period()).ok().filter(|period| *period > 0).unwrap_or(1 << sum.bits);
        (own..=period - others).contains(&i128::from(distance).rem_euclid(period))
    }

    /// Lanes at constant steps of one element or none have better forms of their own.
    fn is_candidate(&self) -> bool {
        let bytes = i64::from(self.access.operation.element_bytes);
        let is_plain = |sum: &Sum| {
            sum.has_one_base()
                && [0, bytes]
                    .iter()
                    .any(|&step| (0..).zip(&sum.steps).all(|(lane, &own)| own == lane * step))
        };
        may_merge(&self.access) && self.sum.as_ref().is_some_and(|sum| !is_plain(sum))
    }
}

impl BlockScan<'_> {
    fn visit(&mut self, block: &[MaskedAccess], callees: &mut Callees) {
        let by_call: FxHashMap<Instruction, &MaskedAccess> =
            block.iter().map(|access| (access.operation.call.instruction(), access)).collect();
        let mut next = Some(block[0].operation.call.instruction());
        while self.seen.len() < block.len()
            && let Some(instruction) = next
        {
            next = instruction.next();
            let event = match by_call.get(&instruction) {
                Some(&&access) => Event::Masked(self.enter(access)),
                None => match Bystander::of(instruction, callees) {
                    Bystander::Harmless => continue,
                    Bystander::Accesses(access) => Event::Plain(access),
                    Bystander::Blocks(why) => Event::Wall(why),
                },
            };
            self.events.push(event);
        }
    }

    /// Records an access, in the nearest group that it can join.
    fn enter(&mut self, access: MaskedAccess) -> usize {
        let new = self.seen.len();
        let sum = access.sum(self.module, Depth::Leaves);
        self.seen.push(Seen { access, sum, leader: new, members: vec![new] });
        if !self.seen[new].is_candidate() {
            return new;
        }
        let mut near_miss = None;
        for start in (self.events.len().saturating_sub(REACH)..self.events.len()).rev() {
            let Event::Masked(leader) = self.events[start] else { continue };
            if !self.is_neighbour(leader, new) {
                continue;
            }
            match self.obstacle(leader, new, start) {
                Some(why) => near_miss = near_miss.or(Some(why)),
                None => {
                    self.seen[leader].members.push(new);
                    (self.seen[new].leader, self.seen[new].members) = (leader, Vec::new());
                    return new;
                }
            }
        }
        self.near_misses.extend(near_miss.map(|why| (access.operation.call, why)));
        new
    }

    fn offsets(&self, leader: usize) -> impl Iterator<Item = i64> {
        let first = &self.seen[leader];
        first.members.iter().filter_map(move |&member| first.distance_to(&self.seen[member]))
    }

    /// Whether `new` is a further field of the record that `leader`'s group accesses.
    fn is_neighbour(&self, leader: usize, new: usize) -> bool {
        let (first, other) = (&self.seen[leader], &self.seen[new]);
        let kind = |seen: &Seen| {
            (
                seen.access.operation.is_store(),
                seen.access.operation.element_bytes,
                seen.access.memory,
            )
        };
        if first.leader != leader || kind(first) != kind(other) {
            return false;
        }
        let bytes = u64::from(first.access.operation.element_bytes);
        let is_near = |distance: u64| {
            distance.is_multiple_of(bytes) && (1..MAX_FIELDS.into()).contains(&(distance / bytes))
        };
        let is_field = |offset: i64| self.offsets(leader).all(|own| is_near(own.abs_diff(offset)));
        first.distance_to(other).is_some_and(is_field) && may_merge(&first.access)
    }

    /// Why `new` cannot join the group whose leader is event `start`.
    fn obstacle(&self, leader: usize, new: usize, start: usize) -> Option<&'static str> {
        let (first, joiner) = (&self.seen[leader], &self.seen[new]);
        let (own, other) = (&first.access.operation, &joiner.access.operation);
        if own.mask() != other.mask() || own.length() != other.length() {
            return Some("the masks differ");
        }
        // It would need a select of narrow lanes, which `LaneSender::load` avoids.
        if own.element_bytes < 4 && !joiner.access.is_ready_at(own) {
            return Some("narrow fields need constant or equal pass-through values");
        }
        if first.sum.as_ref().zip(first.access.memory).is_some_and(|(sum, to)| sum.wraps_in(to)) {
            return Some(
                "the pointer is narrower than the message's address, so a record may wrap",
            );
        }
        let mut members = first.members.iter().map(|&member| &self.seen[member]);
        if own.is_store() && !members.all(|member| member.interleaves_with(joiner)) {
            return Some("one lane's field may alias another lane's other field");
        }
        let is_member = |event: &Event| matches!(*event, Event::Masked(seen) if self.seen[seen].leader == leader);
        let (passed, moved) = match own.is_store() {
            true => (self.events.iter().rposition(is_member)?, &first.members[..]),
            false => (start, &[new][..]),
        };
        self.events[passed..].iter().filter(|event| !is_member(event)).find_map(|&event| {
            let mut moved = moved.iter().map(|&moved| &self.seen[moved]);
            let conflicts = match event {
                Event::Wall(why) => return Some(why),
                Event::Plain(other) => moved.any(|moved| self.conflicts_with_plain(moved, other)),
                Event::Masked(other) => moved.any(|moved| self.conflicts_with_masked(moved, other)),
            };
            conflicts.then_some("an access between them may alias")
        })
    }

    fn conflicts_with_plain(&self, moved: &Seen, other: PlainAccess) -> bool {
        (other.writes || moved.access.operation.is_store())
            && self.may_alias(moved, other.is_local, other.footprint)
    }

    fn conflicts_with_masked(&self, moved: &Seen, seen: usize) -> bool {
        let is_load = !moved.access.operation.is_store();
        // A store brings the earlier stores of its group down with it, perhaps past a rising load.
        let group = if is_load { &self.seen[self.seen[seen].leader].members[..] } else { &[seen] };
        group.iter().map(|&member| &self.seen[member]).any(|other| {
            (!is_load || other.access.operation.is_store())
                && !moved.interleaves_with(other)
                && self.may_alias(moved, other.is_local(), other.footprint())
        })
    }

    /// Global memory is one, whatever the width of its pointers; only local memory lies apart.
    fn may_alias(&self, moved: &Seen, is_local: Option<bool>, other: Option<Footprint>) -> bool {
        let both = other.zip(moved.footprint());
        (is_local.is_none() || is_local == moved.is_local())
            && both.is_none_or(|(one, other)| (self.aliases)().may_alias(one, other))
    }

    /// The group that `leader` leads, if it takes fewer messages than its members would.
    fn close(&mut self, leader: usize, cpu: &Cpu) -> Option<Group> {
        let first = &self.seen[leader];
        if first.members.len() < 2 {
            return None;
        }
        let (memory, field_bytes) = (first.access.memory?, first.access.operation.element_bytes);
        let accesses = first.members.iter().map(|&member| self.seen[member].access);
        let members: Vec<Member> = accesses
            .zip(self.offsets(leader))
            .map(|(access, offset)| Member { access, offset })
            .collect();
        let lowest = members.iter().min_by_key(|member| member.offset)?;
        let field =
            |member: &Member| 1 << ((member.offset - lowest.offset) / i64::from(field_bytes));
        let align = lowest.access.lane_alignment(self.module, field_bytes.max(4).into());
        let (fields, is_store) =
            (members.iter().map(field).sum(), first.access.operation.is_store());
        let record = Record { field_bytes, fields, align, is_store };

        let messages = |record: Record| record.cut(cpu, memory).parts.len();
        let alone = |member: &Member| {
            messages(Record {
                fields: 1,
                align: member.access.operation.lane_alignment(),
                ..record
            })
        };
        let is_aligned = align >= field_bytes.into();
        if is_aligned && messages(record) < members.iter().map(alone).sum() {
            return Some(Group { members, record, memory });
        }
        let why = match messages(Record { align: 8, ..record }) < members.len() {
            true => "the alignment is too small for one message",
            false => "no message has such channels",
        };
        self.near_misses.push((members[1].access.operation.call, why));
        None
    }
}
