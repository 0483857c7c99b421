//! Tags a generic pointer to local memory where it mixes with others, since Intel's back end of 2022
//! casts it without the tag (`Fault::UntaggedLocal`). Later back ends give it the same bits.
//!
//!     %p = select %c, %local, %global   =>   %p = select %c, (inttoptr (or %local, TAG << 32)), %global

use super::space::PointerSpaces;
use crate::driver::Session;
use crate::ir::{Instruction, Opcode, Value};
use crate::target::faults::Fault;
use crate::target::space::LOCAL_TAG;
use rustc_hash::FxHashMap;

pub fn tag_local_pointers(session: &mut Session, spaces: &PointerSpaces) {
    if !Fault::UntaggedLocal.affects(session.cpu) {
        return;
    }
    for (mixer, positions) in spaces.local_operands_of_mixed() {
        // Several edges from one block must carry one value.
        let mut by_place = FxHashMap::default();
        for position in positions {
            let (local, place) = (mixer.operand(position), place_for(mixer, position));
            // Nothing can stand before these terminators, or use their own value.
            if local != place && !place.is(Opcode::LLVMCatchSwitch) {
                let tagged =
                    by_place.entry((local, place)).or_insert_with(|| tagged(session, place, local));
                mixer.set_operand(position, *tagged);
            }
        }
    }
}

/// The instruction before which an operand must be ready.
fn place_for(user: Instruction, position: usize) -> Instruction {
    let edge = user.as_phi().and_then(|phi| phi.incoming().nth(position));
    edge.and_then(|(_, from)| from.last()).unwrap_or(user)
}

/// The cast stays in use, since only in a module with one does the back end test the tag in plain accesses.
fn tagged(session: &Session, place: Instruction, local: Value) -> Value {
    session.begin(place);
    let builder = &session.builder;
    let bits = builder.to_bits(local);
    let tag = bits.ty().constant(i64::from(LOCAL_TAG) << 32);
    builder.from_bits(builder.binary(Opcode::LLVMOr, bits, tag), local.ty())
}
