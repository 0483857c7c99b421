//! Avoids `Fault::PhiCopies` for the phis that LLVM makes at the exit of a loop, one for each value that
//! is used after it. Where such a value may share its register with another phi there, those users
//! get a copy.

use super::phis::{in_new_register, keep_in_loop};
use super::seals::{Copies, is_sealable};
use crate::driver::Session;
use crate::ir::Opcode::LLVMPHI;
use crate::ir::{AnyLoop, Function, Instruction, Value};

pub fn rewrite(session: &mut Session, function: Function, copies: &mut Copies) {
    for repeated in function.as_definition().expect("a body").all_loops() {
        let own = repeated.own_blocks.iter().flat_map(|block| block.instructions());
        for at in Vec::from_iter(own.filter(|at| is_sealable(at.value()))) {
            let users = users_to_part(&repeated, at);
            if users.is_empty() {
                continue;
            }
            session.begin(at.first_after());
            let copy = in_new_register(&session.builder, at.value(), copies.another());
            keep_in_loop(&session.builder, copy);
            users.into_iter().for_each(|user| user.replace_operand(at.value(), copy));
        }
    }
}

fn users_to_part(repeated: &AnyLoop, at: Instruction) -> Vec<Instruction> {
    let later_users = |value: Value| {
        let users = value.users().filter_map(Value::as_instruction);
        Vec::from_iter(users.filter(|user| !repeated.contains(user.block())))
    };
    let mut users = later_users(at.value());
    let is_left = |next: Value| repeated.defines(next) && !later_users(next).is_empty();
    let is_carried = at.is(LLVMPHI) && at.block() == repeated.header;
    if !users.is_empty() && is_carried && at.operands().any(is_left) {
        return users;
    }
    // The phi that it flows into gets its register, and another value on another edge.
    let is_join =
        |user: &Instruction| user.is(LLVMPHI) && user.operands().any(|of| of != at.value());
    let is_at_exit = |user: &Instruction| {
        let mut edges = user.as_phi().into_iter().flat_map(|phi| phi.incoming());
        is_join(user) && edges.any(|(value, from)| value == at.value() && repeated.contains(from))
    };
    if users.iter().any(is_at_exit) {
        users.retain(|user| !is_at_exit(user));
    } else if users.iter().any(is_join) {
        // That phi may lie at the exit of an outer loop.
        users.retain(|user| !is_join(user));
    } else {
        users.clear();
    }
    users
}
