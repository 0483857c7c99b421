//! Drops the messages that enable no lane, and the loads and channels that nobody reads.
//!
//!     %rgb = gather4(channels 7)             %b = gather4(channels 4)
//!     %b = rdregion %rgb, channel 2     =>

use crate::decode::callee::{Callee, RegionKind};
use crate::decode::message::Message;
use crate::driver::{Session, Sites};
use crate::ir::{Builder, Call, Instruction, Opcode, Value};
use crate::plan::region::Region;
use crate::target::intrinsics::{Access, Role};

/// A user that takes constant elements of a result.
enum Reader {
    Region(Region),
    Shuffle(Vec<i32>),
    Element(u32),
}

pub fn run(session: &mut Session, sites: &Sites) {
    // Last first, since a narrowed message reads less of its old value.
    for &(call, intrinsic) in sites.messages.iter().rev() {
        let Ok(message) = Message::decode(session.module, call, intrinsic) else { continue };
        let is_load = intrinsic.access == Access::Load;
        if message.get(Role::Predicate).is_some_and(Value::is_zero) {
            session.remark(call, c"Dropped", || "dropped, since no lane is enabled".into());
            session.begin(call);
            let unspecified = || if call.ty().is_void() { call.value() } else { call.ty().undef() };
            session.commit_one(call, message.get(Role::Old).unwrap_or_else(unspecified));
        } else if is_load && call.is_unused() {
            session.remark(call, c"Dropped", || "dropped, since nobody reads it".into());
            session.begin(call);
            session.commit(&[call.instruction()], &[]);
        } else if is_load && intrinsic.has(Role::Channels) && message.has_canonical_data() {
            let readers = call.users().map(|user| Some((user, reader(session, call, user)?)));
            if let Some(readers) = readers.collect::<Option<Vec<(Instruction, Reader)>>>() {
                narrow(session, &message, &readers);
            }
        }
        // What only this message read is now unread too.
        session.erase_orphans();
    }
}

fn reader(session: &mut Session, call: Call, user: Instruction) -> Option<Reader> {
    let count = call.ty().lanes()?;
    match session.callees.of(user) {
        _ if user.operand(0) != call || user.operands().skip(1).any(|other| other == call) => None,
        Callee::Region(RegionKind::Read { .. }) => {
            Some(Reader::Region(session.callees.direct_region(user)?.region))
        }
        _ if user.is(Opcode::LLVMExtractElement) => user
            .operand(1)
            .as_unsigned()
            .filter(|&at| at < count.into())
            .map(|at| Reader::Element(at as u32)),
        _ => {
            let mask = user.shuffle_mask()?;
            let is_own = mask.iter().all(|&at| at < count as i32) && mask.iter().any(|&at| at >= 0);
            is_own.then_some(Reader::Shuffle(mask))
        }
    }
}

impl Reader {
    /// A bit for each row that it needs. A region keeps its strides, so it needs the rows between.
    fn rows(&self, lanes: u32) -> u32 {
        let bit = |element: u32| 1 << (element / lanes);
        match self {
            Reader::Region(region) => {
                let (low, high) = region.bounds();
                2 * bit(high as u32) - bit(low as u32)
            }
            Reader::Shuffle(mask) => {
                mask.iter().filter(|&&at| at >= 0).fold(0, |rows, &at| rows | bit(at as u32))
            }
            Reader::Element(at) => bit(*at),
        }
    }

    fn read_again(
        &self,
        builder: &Builder,
        user: Instruction,
        narrow: Value,
        moved: impl Fn(u32) -> u32,
    ) -> Value {
        match *self {
            Reader::Region(region) => {
                let region = Region { start: moved(region.start as u32).into(), ..region };
                match user.ty().lanes() {
                    Some(_) => builder.read_region(narrow, region),
                    None => builder.rdregion(
                        user.ty(),
                        narrow,
                        region,
                        builder.region_index(narrow.ty(), region),
                    ),
                }
            }
            Reader::Shuffle(ref mask) => {
                let mask: Vec<i32> = mask
                    .iter()
                    .map(|&at| if at < 0 { at } else { moved(at as u32) as i32 })
                    .collect();
                builder.shuffle(narrow, narrow.ty().undef(), &mask)
            }
            Reader::Element(at) => {
                builder.extract_element(narrow, builder.int(32, moved(at).into()))
            }
        }
    }
}

fn narrow(session: &mut Session, message: &Message, readers: &[(Instruction, Reader)]) {
    let (call, lanes) = (message.call, message.shape.lanes);
    let needed = readers.iter().fold(0, |rows, (_, reader)| rows | reader.rows(lanes));
    let rows: Vec<u32> = (0..message.shape.rows).filter(|row| needed >> row & 1 == 1).collect();
    if rows.len() as u32 == message.shape.rows {
        return;
    }
    let mask = message.get(Role::Channels).expect("a message with channels");
    let channels: Vec<i64> = (0..4)
        .map(|channel| 1 << channel)
        .filter(|bit| mask.as_signed().unwrap_or(0) & bit != 0)
        .collect();
    let kept: i64 = rows.iter().map(|&row| channels[row as usize]).sum();

    session.begin(call);
    let builder = &session.builder;
    let ty = call.ty().vector(rows.len() as u32 * lanes);
    let row = |at: u32| Region::contiguous(at * lanes, lanes);
    let narrow_old = |old: Value| {
        let copy = |all: Value, (to, &from): (u32, &u32)| {
            builder.write_region(all, builder.read_region(old, row(from)), row(to))
        };
        (0..).zip(&rows).fold(ty.undef(), copy)
    };
    let narrow = builder.message(message.intrinsic, ty, |role| match role {
        Role::Channels => Some(mask.ty().constant(kept)),
        Role::Old => message.get(role).map(narrow_old),
        _ => message.get(role),
    });
    narrow.copy_access_metadata(call);
    let moved = |element: u32| {
        (needed & ((1 << (element / lanes)) - 1)).count_ones() * lanes + element % lanes
    };
    let again = |(user, reader): &(Instruction, Reader)| {
        (*user, reader.read_again(builder, *user, narrow.value(), moved))
    };
    let replacements: Vec<(Instruction, Value)> = readers.iter().map(again).collect();

    let old: Vec<Instruction> =
        [call.instruction()].into_iter().chain(readers.iter().map(|reader| reader.0)).collect();
    let dropped = message.shape.rows as usize - rows.len();
    session.remark(call, c"Narrowed", || {
        format!("dropped {dropped} of its channels, which nobody reads")
    });
    session.commit(&old, &replacements);
}
