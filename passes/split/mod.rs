//! `opt -passes='genx-split<cpu=Gen9>'`: makes every GenX message and predicate region legal.
//!
//! One splitter serves all families. `plan::split` chooses the pieces, and the roles in the
//! intrinsic's row say how each operand is cut.

mod address;
mod parts;
mod pieces;
mod sent;
mod translate;
mod user;
mod wide;

use super::verify::{
    check_all, expect_exists, expect_legal, expect_legal_predicate, loses_old_value, skips_channels,
};
use crate::decode::Refusal;
use crate::decode::callee::RegionKind;
use crate::decode::message::Message;
use crate::decode::region::{AnyRegion, PredicateRegion};
use crate::driver::{Session, Sites, Stage};
use crate::ir::predicate::{from_words, to_words};
use crate::ir::{Builder, Call, Value};
use crate::plan::region::Region;
use crate::plan::split::{Piece, split};
use crate::target::cpu::Cpu;
use crate::target::intrinsics::{Family, Intrinsic, Role};
use crate::target::legality::Shape;
use pieces::Join;
use sent::Sent;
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
    let predicates = fold_constant_predicates(session, sites);
    // Users are found before any split, while asking for the order of instructions is cheap.
    let decode = |&(call, intrinsic): &(Call, &'static Intrinsic)| {
        let message = Message::decode(session.module, call, intrinsic).expect("checked");
        (message, User::of(session.module, &mut session.callees, &message))
    };
    let work: Vec<(Message, Option<User>)> = sites.messages.iter().map(decode).collect();
    let cpu = session.cpu;
    for (message, user) in work {
        let reason = reason_besides_legality(session, &message, user);
        if reason.is_some() || !is_legal(cpu, &message) {
            rewrite(session, &message, user, reason);
        } else {
            session.explain(message.call, || {
                let whole =
                    Sent::new(&Wide::of(&message), split(cpu, message.shape).unwrap_or_default());
                sent::lane_map(&[whole], "legal as it is")
            });
        }
    }
    for (call, kind) in predicates {
        if let Ok(AnyRegion::Predicate(region)) = AnyRegion::decode(session.module, call, kind)
            && expect_legal_predicate(session, call, &region).is_err()
        {
            repair(session, call, &region);
        }
    }
}

/// Gives the predicate regions that remain. This comes first, so that no piece takes a region of
/// what turns into a constant later.
fn fold_constant_predicates(session: &mut Session, sites: &Sites) -> Vec<(Call, RegionKind)> {
    let mut remaining = Vec::new();
    for &(call, kind) in &sites.regions {
        if !matches!(kind, RegionKind::ReadPredicate | RegionKind::WritePredicate) {
            continue;
        }
        if call.arguments().all(Value::is_constant)
            && let Ok(AnyRegion::Predicate(region)) = AnyRegion::decode(session.module, call, kind)
        {
            repair(session, call, &region);
        } else {
            remaining.push((call, kind));
        }
    }
    remaining
}

/// `expect_legal`, without the cost of its words.
fn is_legal(cpu: &Cpu, message: &Message) -> bool {
    message.shape.is_legal(cpu)
        && !loses_old_value(cpu, message.intrinsic)
        && !skips_channels(message.intrinsic, message.constant(Role::Channels))
}

/// Why a message is sent anew although it may be legal.
fn reason_besides_legality(
    session: &Session,
    message: &Message,
    user: Option<User>,
) -> Option<&'static str> {
    let is_selected =
        || user.is_some_and(|user| user.condition().and(user.destination()).is_some());
    if address::has_field_to_fold(session.cpu, message) {
        Some("the back end mishandles its scale, base or offset, which now is in the addresses")
    } else if message.intrinsic.is_lsc() && message.shape.rows > 1 && is_selected() {
        Some("the back end aborts on one select over all the rows of an LSC load")
    } else {
        None
    }
}

fn rewrite(session: &mut Session, message: &Message, user: Option<User>, reason: Option<&str>) {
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

    let last = join.and(user).map_or(call.instruction(), |user| user.instruction);
    let replacement = result.map(|result| (last, session.builder.bitcast(result, last.ty())));
    let cpu = session.cpu;
    let rule =
        || expect_legal(cpu, message).err().or(reason.map(str::to_owned)).unwrap_or_default();
    session.remark(call, c"Split", || format!("split into {} ({})", sent::summary(&sent), rule()));
    session.explain(call, || sent::lane_map(&sent, &rule()));
    let mut old = vec![call.instruction(), last];
    old.dedup();
    session.commit(&old, replacement.as_slice());
}

/// Emits what replaces one message.
struct Sender<'a> {
    builder: &'a Builder,
    cpu: &'a Cpu,
    optimize: bool,
    /// The call whose metadata each piece gets.
    origin: Call,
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
        self.sent.push(Sent::new(&wide, pieces));
        result
    }

    /// Takes what the pieces can from the message's lone user: its mask, for a gather without one,
    /// and its place, for the joins.
    fn take_over(&self, wide: &mut Wide, user: Option<User>) -> Option<Join> {
        if wide.intrinsic.family == Family::Block {
            return None;
        }
        let user = user?;
        let condition = user.condition();
        let join = Join { destination: user.destination()?, start: user.start, condition };
        // Only a user that is rewritten with the gather hides the lanes that its mask turns off.
        *wide = wide.with(Role::Predicate, wide.get(Role::Predicate).or(condition));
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

/// Moves the lanes of a predicate region as words, which folds if they are constant.
fn repair(session: &mut Session, call: Call, region: &PredicateRegion) {
    session.begin(call);
    let builder = &session.builder;
    let (words, lanes) =
        (to_words(builder, region.predicate), Region::contiguous(region.first, region.lanes));
    let moved = match region.new {
        Some(new) => builder.write_region(words, to_words(builder, new), lanes),
        None => builder.read_region(words, lanes),
    };
    let repaired = from_words(builder, moved);
    session.remark(call, c"Realigned", || match repaired.is_constant() {
        true => "folded, since its lanes are constant".into(),
        false => "moved the lanes as i16, since the predicate region is illegal".into(),
    });
    session.commit_one(call, repaired);
}
