//! `opt -passes='genx-split<cpu=Gen9>'`: makes every GenX message and predicate region legal.
//!
//! One splitter serves all families. `plan::split` chooses the pieces, and the roles in the
//! intrinsic's row say how each operand is cut.

mod offset;
mod parts;
mod pieces;
mod translate;
mod user;
mod wide;

use super::Stage;
use super::decode::message::Message;
use super::decode::region::{AnyRegion, PredicateRegion};
use super::predicate::{from_words, to_words};
use super::session::{Refusal, Session};
use super::sites::{RegionKind, Sites};
use super::verify::{
    check_all, expect_exists, expect_legal, expect_legal_predicate, loses_old_value, skips_channels,
};
use crate::ir::{Builder, Value};
use crate::plan::region::Region;
use crate::plan::split::{Piece, split};
use crate::target::cpu::Cpu;
use crate::target::intrinsics::{Family, Intrinsic, Role};
use crate::target::legality::{Class, Shape};
use pieces::Join;
use user::User;
use wide::Wide;

pub const STAGE: Stage = Stage { check, run };

fn check(session: &mut Session, sites: &Sites) {
    check_all(session, sites, expect_sendable);
}

fn expect_sendable(cpu: &Cpu, message: &Message) -> Result<(), Refusal> {
    let Shape { class, rows, element_bytes, .. } = message.shape;
    if !message.intrinsic.is_lsc() && !cpu.has_legacy {
        return translate::expect_equivalent(cpu, message);
    }
    expect_exists(cpu, class)?;
    let offset = message.get(Role::Offset).and_then(Value::as_signed).unwrap_or(0);
    let last_row = message.constant(Role::Channels).map_or(rows - 1, u64::ilog2);
    match i32::try_from(offset + i64::from(last_row * element_bytes)) {
        Ok(_) => Ok(()),
        Err(_) => {
            Err(format!("the immediate offset {offset} overflows i32 before the last element"))
        }
    }
}

fn run(session: &mut Session, sites: &Sites) {
    // Users are found before any change, while asking for the order of instructions is cheap.
    let mut work = Vec::new();
    for &(call, intrinsic) in &sites.messages {
        let message = Message::decode(session.module, call, intrinsic).expect("checked");
        let user = User::of(session.module, &mut session.callees, &message);
        if !is_final(session.cpu, &message, user)
            || (session.options.optimize
                && message.get(Role::Predicate).is_some_and(Value::is_zero))
        {
            work.push((message, user));
        }
    }
    for (message, user) in work {
        rewrite(session, &message, user);
    }
    for &(call, kind) in &sites.regions {
        if matches!(kind, RegionKind::ReadPredicate | RegionKind::WritePredicate)
            && let Ok(AnyRegion::Predicate(region)) = AnyRegion::decode(session.module, call, kind)
            && expect_legal_predicate(session, call, &region).is_err()
        {
            repair(session, call, &region);
        }
    }
}

/// Whether the message is legal, and in a form that Intel's back end gets right.
fn is_final(cpu: &Cpu, message: &Message, user: Option<User>) -> bool {
    let Message { intrinsic, shape, .. } = *message;
    // The back end aborts on a select that repeats its condition over the rows of an LSC load.
    let is_selected = user.is_some_and(|user| user.condition().and(user.destination()).is_some());
    shape.is_legal(cpu)
        && !loses_old_value(cpu, intrinsic)
        && !skips_channels(intrinsic, message.constant(Role::Channels))
        && !offset::has_misplaced_offset(cpu, message)
        && !(intrinsic.is_lsc() && shape.rows > 1 && is_selected)
}

fn rewrite(session: &mut Session, message: &Message, user: Option<User>) {
    let call = message.call;
    session.begin(call);
    let mut sender = Sender {
        builder: &session.builder,
        cpu: session.cpu,
        optimize: session.options.optimize,
        origin: call,
        sent: Vec::new(),
    };
    let mut wide = Wide::of(message);
    let join = sender.take_over(&mut wide, user);
    let result = sender.send(&wide, join);
    let sent = sender.sent;

    let last = join.and(user).map_or(call, |user| user.instruction);
    let replacement = result.map(|result| (last, session.builder.bitcast(result, last.ty())));
    let cpu = session.cpu;
    session.remark(call, c"Split", || {
        let messages: Vec<String> = sent.iter().map(Sent::to_string).collect();
        let rule = expect_legal(cpu, message)
            .err()
            .unwrap_or_else(|| "the back end does better with this form".into());
        format!("split into {} ({rule})", messages.join(" and "))
    });
    session.commit(&[call, last][..if last == call { 1 } else { 2 }], replacement.as_slice());
}

/// The pieces that one kind of message went out in.
struct Sent {
    intrinsic: &'static Intrinsic,
    shape: Shape,
    pieces: Vec<Piece>,
}

impl std::fmt::Display for Sent {
    fn fmt(&self, out: &mut std::fmt::Formatter) -> std::fmt::Result {
        let size = |piece: &Piece| match self.shape.class {
            Class::Block | Class::LocalBlock | Class::LscBlock => {
                format!("{} bytes", piece.rows * self.shape.element_bytes)
            }
            _ if piece.is_padded() => format!("{} lanes padded to {}", piece.lanes, piece.width),
            _ => format!("{} lanes", piece.lanes),
        };
        let sizes: Vec<String> = self.pieces.iter().map(size).collect();
        let runs: Vec<String> = sizes
            .chunk_by(PartialEq::eq)
            .map(|run| format!("{} x {}", run.len(), run[0]))
            .collect();
        write!(out, "{} of {}", runs.join(" + "), self.intrinsic.name)
    }
}

/// Emits what replaces one message.
struct Sender<'a> {
    builder: &'a Builder,
    cpu: &'a Cpu,
    optimize: bool,
    /// The call whose metadata each piece gets.
    origin: Value,
    sent: Vec<Sent>,
}

impl Sender<'_> {
    /// Sends any message, and gives its result: joined as `join` says, or else as a new vector.
    fn send(&mut self, wide: &Wide, join: Option<Join>) -> Option<Value> {
        if parts::ragged_bytes(wide.intrinsic, wide.shape) > 0 {
            return self.send_parts(wide, self.block_parts(wide));
        }
        if skips_channels(wide.intrinsic, wide.constant(Role::Channels)) {
            return self.send_parts(wide, self.channel_runs(wide));
        }
        let Some(pieces) = split(self.cpu, wide.shape) else {
            assert!(!wide.intrinsic.is_lsc(), "a checked LSC message has a plan");
            return match translate::needs_parts(wide.intrinsic, wide.shape) {
                true => self.send_parts(wide, self.translate_parts(wide)),
                false => self.send(&self.translate(wide), join),
            };
        };
        let mut wide = *wide;
        if !wide.intrinsic.has(Role::Predicate)
            && (wide.get(Role::Predicate).is_some() || pieces.iter().any(Piece::is_padded))
        {
            wide.intrinsic = wide.intrinsic.with_predicate();
        }
        let result = self.send_pieces(&wide, &pieces, join);
        self.sent.push(Sent { intrinsic: wide.intrinsic, shape: wide.shape, pieces });
        result
    }

    /// Takes what the pieces can from the message's lone user: its mask, for a gather without one,
    /// and its place, for the joins.
    fn take_over(&self, wide: &mut Wide, user: Option<User>) -> Option<Join> {
        let user = user.filter(|_| wide.intrinsic.family != Family::Block)?;
        let condition = user.condition();
        *wide = wide.with(Role::Predicate, wide.get(Role::Predicate).or(condition));
        let join = Join { destination: user.destination()?, start: user.start, condition };
        let is_own_mask = condition.is_some() && condition == wide.get(Role::Predicate);
        Some(if self.optimize && is_own_mask { self.through_old_value(wide, join) } else { join })
    }

    /// Lets the message itself keep the lanes that its predicate disables, if its family can.
    fn through_old_value(&self, wide: &mut Wide, join: Join) -> Join {
        let Some(merging) = wide.intrinsic.with_old_value() else { return join };
        let data = Region::contiguous(join.start, wide.shape.lanes * wide.shape.rows);
        *wide = wide.with(Role::Old, self.builder.read_region(join.destination, data));
        wide.intrinsic = merging;
        let ty = join.destination.ty();
        let destination = if data.is_whole(ty.count()) { ty.undef() } else { join.destination };
        Join { destination, condition: None, ..join }
    }
}

/// Moves the lanes of an illegal predicate region as words.
fn repair(session: &mut Session, call: Value, region: &PredicateRegion) {
    session.begin(call);
    let builder = &session.builder;
    let (words, lanes) =
        (to_words(builder, region.predicate), Region::contiguous(region.first, region.lanes));
    let moved = match region.new {
        Some(new) => builder.write_region(words, to_words(builder, new), lanes),
        None => builder.read_region(words, lanes),
    };
    let repaired = from_words(builder, moved);
    session.remark(call, c"Realigned", || {
        "moved the lanes as i16, since the predicate region is illegal".into()
    });
    session.commit_one(call, repaired);
}
