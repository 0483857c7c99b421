//! Avoids `Fault::PhiCopies` for the phis that LLVM makes at the exit of a loop, one for each value that
//! is used after it. Where such a value may share its register with another phi there, those users
//! get a copy.
//!
//! Once LLVM has peeled a round, the phi of a carried variable and its next value are such a pair. And it
//! moves what only later code needs to the exit, so that the operands leave the loop instead.

use super::phis::{in_new_register, keep_in_loop};
use super::seals::{Copies, Strength, is_sealable, seal};
use crate::driver::Session;
use crate::ir::Opcode::LLVMPHI;
use crate::ir::predicate::{from_words, to_words};
use crate::ir::{AnyLoop, Block, Builder, Effects, Function, Instruction, Value};
use rustc_hash::{FxHashMap, FxHashSet};

pub fn rewrite(session: &mut Session, function: Function, copies: &mut Copies) {
    let module = session.module;
    let phis = function.instructions().filter(|at| at.is(LLVMPHI));
    let last_phis = FxHashMap::from_iter(phis.map(|phi| (phi.block(), phi)));
    for repeated in function.as_definition().expect("a body").all_loops() {
        let own = Vec::from_iter(repeated.own_blocks.iter().flat_map(|block| block.instructions()));
        let rounds = Rounds::of(&repeated, &own);
        for at in own.into_iter().filter(|at| module.scalar_bits(at.ty()).is_some()) {
            let joined = users_to_part(&repeated, &rounds, at);
            give_to(session, &joined, at, |builder| {
                let copy = in_new_register(builder, at.value(), copies.another());
                keep_in_loop(builder, copy);
                copy
            });
            if rounds.of_old_values.contains(&at.value()) && !at.is(LLVMPHI) {
                let users = later_users(&repeated, at.value());
                give_to(session, &users, at, |builder| computed_here(builder, at.value()));
            }
            if is_sealable(at.value()) {
                hide_after_loop(session, &repeated, at, &last_phis);
            }
        }
    }
}

/// LLVM would rewrite later arithmetic in terms of other values of the loop, or merge it with the loop's.
fn hide_after_loop(
    session: &mut Session,
    repeated: &AnyLoop,
    original: Instruction,
    last_phis: &FxHashMap<Block, Instruction>,
) {
    let start = |block: Block| match last_phis.get(&block) {
        Some(phi) => phi.next().expect("a terminator"),
        None => block.first_after_phis(),
    };
    let mut sealed = FxHashMap::default();
    for user in later_users(repeated, original.value()) {
        if user.is(LLVMPHI) && user.operands().all(|operand| operand == original.value()) {
            session.begin(start(user.block()));
            user.pass_through(|value| seal(&session.builder, value, Strength::Soft));
        } else if !user.is(LLVMPHI) && user.memory_effects() == Effects::None {
            let sealed = sealed.entry(user.block()).or_insert_with(|| {
                session.begin(start(user.block()));
                seal(&session.builder, original.value(), Strength::Soft)
            });
            user.replace_operand(original.value(), *sealed);
        }
    }
}

fn give_to(
    session: &mut Session,
    users: &[Instruction],
    original: Instruction,
    copy: impl FnOnce(&Builder) -> Value,
) {
    if !users.is_empty() {
        session.begin(original.first_after());
        let copy = copy(&session.builder);
        users.iter().for_each(|user| user.replace_operand(original.value(), copy));
    }
}

/// How the instructions of a loop depend on its carried variables.
struct Rounds {
    /// The phis of the header, and what is computed from them before it becomes a phi's next value.
    of_old_values: FxHashSet<Value>,
    /// The sizes of the next values that later code uses, itself or through instructions that LLVM may
    /// move there. Any variable of that size may share the register.
    sizes_leaving: FxHashSet<Option<u32>>,
}

impl Rounds {
    fn of(repeated: &AnyLoop, own: &[Instruction]) -> Rounds {
        let next = FxHashSet::from_iter(repeated.phis().flat_map(|phi| phi.operands()));
        let may_move = |at: &&Instruction| {
            !at.is(LLVMPHI) && !next.contains(&at.value()) && at.memory_effects() != Effects::Writes
        };
        let mut of_old_values = FxHashSet::from_iter(repeated.phis().map(|phi| phi.value()));
        for at in own.iter().filter(may_move) {
            if at.operands().any(|operand| of_old_values.contains(&operand)) {
                of_old_values.insert(at.value());
            }
        }
        let mut leaving = FxHashSet::default();
        for at in own.iter().rev() {
            if !later_users(repeated, at.value()).is_empty() {
                leaving.insert(at.value());
            }
            if leaving.contains(&at.value())
                && may_move(&at)
                && !of_old_values.contains(&at.value())
            {
                leaving.extend(at.operands());
            }
        }
        let module = repeated.header.function().module();
        let is_left = |next: &&Value| {
            repeated.defines(**next)
                && (leaving.contains(next) || !later_users(repeated, **next).is_empty())
        };
        let sizes = next.iter().filter(is_left).map(|next| module.total_bits(next.ty()));
        Rounds { of_old_values, sizes_leaving: sizes.collect() }
    }
}

fn later_users(repeated: &AnyLoop, value: Value) -> Vec<Instruction> {
    let users = value.users().filter_map(Value::as_instruction);
    let mut seen = FxHashSet::default();
    Vec::from_iter(users.filter(|&user| !repeated.contains(user.block()) && seen.insert(user)))
}

/// The same value, which LLVM neither computes after the loop nor traces back to a phi.
fn computed_here(builder: &Builder, value: Value) -> Value {
    let is_mask = value.ty().scalar().is_int(1);
    let bits = if is_mask { to_words(builder, value) } else { builder.to_bits(value) };
    let sealed = seal(builder, bits, Strength::Soft);
    builder.hold(sealed);
    if is_mask { from_words(builder, sealed) } else { builder.from_bits(sealed, value.ty()) }
}

fn users_to_part(repeated: &AnyLoop, rounds: &Rounds, at: Instruction) -> Vec<Instruction> {
    let mut users = later_users(repeated, at.value());
    let is_carried = at.is(LLVMPHI) && at.block() == repeated.header;
    if is_carried && rounds.sizes_leaving.contains(&at.function().module().total_bits(at.ty())) {
        return users;
    }
    // The phi that it flows into gets its register, and another value on another edge.
    let is_join =
        |user: &Instruction| user.is(LLVMPHI) && user.operands().any(|of| of != at.value());
    let is_at_exit = |user: &Instruction| {
        let mut edges = user.as_phi().into_iter().flat_map(|phi| phi.incoming());
        is_join(user) && edges.any(|(value, from)| value == at.value() && repeated.contains(from))
    };
    if !is_sealable(at.value()) {
        users.clear();
    } else if users.iter().any(is_at_exit) {
        users.retain(|user| !is_at_exit(user));
    } else if users.iter().any(is_join) {
        // That phi may lie at the exit of an outer loop.
        users.retain(|user| !is_join(user));
    } else {
        users.clear();
    }
    users
}
