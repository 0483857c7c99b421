//! The atomic updates that SPIR-V or the cpu lacks, such as `nand`, become loops of cmpxchg. Every
//! atomic gets a pointer for which the back end keeps it atomic.

use super::exchanges::space_of;
use crate::decode::atomic::{Action, Atomic};
use crate::driver::Session;
use crate::ir::{Function, Instruction, Opcode};
use crate::target::cpu::Model;
use crate::target::faults::Fault;
use crate::target::space::{GLOBAL, LOCAL, PRIVATE};

const EVERYWHERE: &str = "xchg add sub and or xor max min umax umin";

pub fn check(session: &mut Session, function: Function) {
    for at in function.instructions() {
        let is_exchange = at.is(Opcode::LLVMAtomicCmpXchg);
        let ty = match (
            at.atomic_pointer(),
            at.as_call().and_then(Atomic::decode).map(|call| call.action),
        ) {
            _ if is_exchange => at.operand(1).ty(),
            (Some(0), _) | (_, Some(Action::Load)) => at.ty(),
            (Some(_), _) => at.operand(0).ty(),
            (
                _,
                Some(
                    Action::Update(_, new)
                    | Action::CompareExchange(_, new)
                    | Action::TryExchange(_, new),
                ),
            ) => new.ty(),
            _ => continue,
        };
        let bits = if is_exchange {
            session.module.scalar_bits(ty)
        } else {
            ty.int_bits().or(ty.float_bits())
        };
        if !matches!(bits, Some(32 | 64)) {
            session.refuse(
                at,
                format!("an atomic takes an integer or a float of 32 or 64 bits, not {ty}"),
            );
        }
    }
}

pub fn expand(session: &mut Session, kernel: Function) {
    // Before that, the back end aborts on a sum of floats, and never ends on an extreme.
    let has_floats = session.cpu.model >= Model::XeHPG;
    let has_local = !Fault::LocalUpdate.affects(session.cpu);
    let is_short_local = |at: Instruction| !at.ty().is_int(64) && space_of(at) == Ok(LOCAL);
    let is_lacked = |at: &Instruction| match at.atomic_operation().as_deref() {
        None => false,
        Some(_) if !has_local && is_short_local(*at) => true,
        Some("fadd" | "fsub" | "fmax" | "fmin") => !has_floats,
        Some(name) => !EVERYWHERE.split(' ').any(|known| known == name),
    };
    for update in Vec::from_iter(kernel.instructions().filter(is_lacked)).into_iter().rev() {
        session.begin(update);
        let old = session.builder.update_in_a_loop(update);
        session.replace(update, old);
    }
}

/// In address space 0, where a host's code has all its pointers, the back end would make a plain load
/// and a store. On GenX that is global memory too.
pub fn make_global(session: &mut Session, kernel: Function) {
    let atomics = kernel.instructions().filter_map(|at| Some((at, at.atomic_pointer()?)));
    for (at, position) in Vec::from_iter(atomics) {
        let (builder, pointer) = (&session.builder, at.operand(position));
        if pointer.ty().address_space() == Some(PRIVATE) {
            session.begin(at);
            at.set_operand(
                position,
                builder.from_bits(builder.to_bits(pointer), pointer.ty().in_space(GLOBAL)),
            );
        }
    }
}
