//! Every atomic gets a pointer for which the back end keeps it atomic.

use crate::decode::atomic::{Action, Atomic};
use crate::driver::Session;
use crate::ir::{Definition, Function, Opcode};
use crate::target::space::{GLOBAL, PRIVATE};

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
                format!("an atomic takes an integer or a float of 8, 16, 32 or 64 bits, not {ty}"),
            );
        }
    }
}

/// In address space 0, where a host's code has all its pointers, the back end would make a plain load
/// and a store. On GenX that is global memory too.
pub fn make_global(session: &mut Session, kernel: Definition) {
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
