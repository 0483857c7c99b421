//! `opt -passes='genx-split<cpu=Gen9>'`: makes every GenX message and region legal.
//!
//! One splitter serves all families. `plan::split` chooses the pieces, and the roles in the
//! intrinsic's row say how each operand is cut.

mod address;
pub mod constant;
mod high_half;
mod parts;
mod pieces;
mod regions;
mod sent;
mod spelling;
mod translate;
mod wide;

use crate::decode::Refusal;
use crate::decode::message::Message;
use crate::decode::user::User;
use crate::driver::{Session, Sites, Stage};
use crate::ir::predicate::spread;
use crate::ir::{Builder, Call, Instruction, Value};
use crate::plan::region::Region;
use crate::plan::split::{Piece, split};
use crate::target::cpu::{Cpu, Model};
use crate::target::faults::Fault;
use crate::target::intrinsics::{Family, Intrinsic, Role};
use crate::target::legality::{Action, action, broken_rule};
use crate::target::shapes::Shape;
use pieces::Join;
use rustc_hash::FxHashSet;
use sent::Sent;
use wide::Wide;

pub const STAGE: Stage = Stage { check, run };

fn check(session: &mut Session, sites: &Sites) {
    for &(call, intrinsic) in &sites.messages {
        let decoded = Message::decode(session.module, call, intrinsic);
        session.accept(call, decoded.and_then(|message| expect_sendable(session.cpu, &message)));
    }
}

fn expect_sendable(cpu: &Cpu, message: &Message) -> Result<(), Refusal> {
    let form = message.form(None);
    match action(cpu, form) {
        Action::Legal => Ok(()),
        Action::Refuse(_) => broken_rule(cpu, form).map_or(Ok(()), Err),
        _ if has_unclear_rows(cpu, message) => Err(format!(
            "the data is longer than its rows, and on {} these do not fill their registers, so it is unclear where each starts",
            cpu.name
        )),
        Action::Split | Action::Pad | Action::Translate | Action::Rewrite(_) => {
            expect_room_for_offsets(message)
        }
    }
}

/// The hardware starts each row on a new register, and a canonical type has no gaps. Longer data
/// could mean either.
fn has_unclear_rows(cpu: &Cpu, message: &Message) -> bool {
    let Shape { class, lanes, rows, .. } = message.shape;
    let step = if message.intrinsic.is_lsc() { 16 } else { cpu.register_lanes() };
    message.has_spare_data() && rows > 1 && class.has_rows_of_lanes() && !lanes.is_multiple_of(step)
}

/// A piece's immediate offset grows by the rows that come before it.
fn expect_room_for_offsets(message: &Message) -> Result<(), Refusal> {
    let Shape { rows, element_bytes, .. } = message.shape;
    let offset = message.get(Role::Offset).and_then(Value::as_signed).unwrap_or(0);
    let last_row = message.constant(Role::Channels).map_or(rows - 1, u64::ilog2);
    if i32::try_from(offset + i64::from(last_row * element_bytes)).is_err() {
        return Err(format!("the immediate offset {offset} overflows i32 before the last element"));
    }
    Ok(())
}

fn run(session: &mut Session, sites: &Sites) {
    let regions = regions::fold_constant_predicates(session, sites);
    // Users are found before any split, while asking for the order of instructions is cheap.
    let decode = |&(call, intrinsic): &(Call, &'static Intrinsic)| {
        let message = Message::decode(session.module, call, intrinsic).expect("checked");
        (message, User::of(&mut session.callees, &message))
    };
    let work: Vec<(Message, Option<User>)> = sites.messages.iter().map(decode).collect();
    let mut taken_over = FxHashSet::default();
    let cpu = session.cpu;
    for (message, user) in work {
        constant::hide(session, &message);
        spread_scalar_select(session, &message);
        if action(cpu, message.form(user)) != Action::Legal {
            taken_over.extend(rewrite(session, &message, user));
            continue;
        }
        session.explain(message.call, || {
            let whole =
                Sent::new(&Wide::of(&message), split(cpu, message.shape).unwrap_or_default());
            sent::lane_map(&[whole], "legal as it is")
        });
    }
    for (call, kind) in
        regions.into_iter().filter(|(call, _)| !taken_over.contains(&call.instruction()))
    {
        regions::make_legal(session, call, kind);
    }
}

/// Avoids `Fault::ScalarSelect`. This moves no lanes, so it is not validated.
fn spread_scalar_select(session: &mut Session, message: &Message) {
    let Some(select) = message.scalar_select() else { return };
    session.begin(select);
    select.set_operand(0, spread(&session.builder, select.operand(0), select.ty().count()));
}

/// Gives the user, if the joins have taken its place.
fn rewrite(session: &mut Session, message: &Message, user: Option<User>) -> Option<Instruction> {
    let (call, cpu) = (message.call, session.cpu);
    session.begin(call);
    let builder = &session.builder;
    let optimize = session.options.optimize;
    let mut sender = Sender { builder, cpu, optimize, origin: call, sent: Vec::new() };
    let mut wide = spelling::canonical(builder, message);
    let join = sender.take_over(&mut wide, user);
    let result = sender.send(&wide, join);
    let sent = sender.sent;

    let (old, replacement) = match join.and(user) {
        Some(User { instruction, .. }) => {
            (vec![call.instruction(), instruction], result.map(|joined| (instruction, joined)))
        }
        None => {
            let spelled = result.map(|result| spelling::as_spelled(builder, message, result));
            (vec![call.instruction()], spelled.map(|result| (call.instruction(), result)))
        }
    };
    let rule = || broken_rule(cpu, message.form(user)).unwrap_or_default();
    session.remark(call, c"Split", || format!("split into {} ({})", sent::summary(&sent), rule()));
    session.explain(call, || sent::lane_map(&sent, &rule()));
    session.commit(&old, replacement.as_slice());
    old.get(1).copied()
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
        match action(self.cpu, wide.form()) {
            Action::Refuse(obstacle) => unreachable!("{obstacle:?} was refused before"),
            Action::Rewrite(Fault::SkippedStoreChannel) => {
                return self.send_parts(wide, self.channel_runs(wide));
            }
            Action::Translate if translate::needs_parts(wide.intrinsic, wide.shape) => {
                return self.send_parts(wide, self.translate_parts(wide));
            }
            Action::Translate | Action::Rewrite(Fault::SvmFloatAtomic | Fault::QwordSvmAtomic) => {
                return self.send(&self.translate(wide), join);
            }

            Action::Rewrite(Fault::HighHalfData) => return self.send_in_low_half(wide),
            // Every piece avoids the other faults.
            Action::Legal | Action::Split | Action::Pad | Action::Rewrite(_) => {}
        }
        let pieces = split(self.cpu, wide.shape).expect("the cpu has this class of message");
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
        // These results pass through other instructions after their pieces are joined.
        if wide.intrinsic.family == Family::Block || wide.form().is_high_half {
            return None;
        }
        let user = user?;
        let condition = user.condition();
        let join = Join { destination: user.destination()?, start: user.start, condition };
        // Only a user that is rewritten with the gather hides the lanes that its mask turns off.
        *wide = wide.with(Role::Predicate, wide.get(Role::Predicate).or(condition));
        let is_own_mask = condition.is_some() && condition == wide.get(Role::Predicate);
        // Gen9 keeps the joins of Intel's pass, which tests downstream expect.
        let may_fold = self.optimize || self.cpu.model != Model::Gen9;
        Some(if may_fold && is_own_mask { self.through_old_value(wide, join) } else { join })
    }

    /// Lets the message itself keep the lanes that its predicate disables, if its family can.
    fn through_old_value(&self, wide: &mut Wide, join: Join) -> Join {
        let Some(merging) = wide.intrinsic.with_old_value() else { return join };
        // The back end may abort on an old value that starts inside a register.
        if !(join.start * wide.shape.element_bytes).is_multiple_of(self.cpu.register_bytes) {
            return join;
        }
        let data = Region::contiguous(join.start, wide.shape.lanes * wide.shape.rows);
        *wide = wide.with(Role::Old, self.builder.read_region(join.destination, data));
        wide.intrinsic = merging;
        let ty = join.destination.ty();
        let destination = if data.is_whole(ty.count()) { ty.undef() } else { join.destination };
        Join { destination, condition: None, ..join }
    }
}
