//! Hides constant addresses and coordinates from the back end, which mishandles some
//! (`Fault::ConstantAddress`, `Fault::ZeroCoordinate`).
//! `llvm.genx.constanti` gives its operand, and is never folded.
//!
//!     svm.gather(<N x i64> C)   =>   svm.gather(bitcast (add (broadcast (constanti 0)), <2N x i32> C))

use crate::decode::message::Message;
use crate::driver::{Session, Sites, Stage};
use crate::ir::{Builder, Opcode, Value};
use crate::target::faults::Fault;

/// Collapsing regions can bring a constant within sight of a message.
pub const HIDE_UNCOVERED: Stage = Stage { check: |_, _| {}, run: hide_uncovered };

fn hide_uncovered(session: &mut Session, sites: &Sites) {
    if !session.options.optimize {
        return;
    }
    for &(call, intrinsic) in &sites.messages {
        if let Ok(message) = Message::decode(session.module, call, intrinsic) {
            hide(session, &message);
        }
    }
}

/// This moves no lanes, so it is not validated.
pub fn hide(session: &mut Session, message: &Message) {
    let mut places = Vec::new();
    if Fault::ConstantAddress.affects(session.cpu) {
        places.extend(message.address_constants());
    }
    if Fault::ZeroCoordinate.affects(session.cpu) {
        places.extend(message.inner_constant_coordinates());
    }
    for (user, position) in places {
        session.begin(user);
        user.set_operand(position, hidden(&session.builder, user.operand(position)));
    }
}

/// A vector becomes dwords, so that no 64-bit constant is left; the back end would widen an `or` of
/// them again. An undefined lane becomes zero.
fn hidden(builder: &Builder, constant: Value) -> Value {
    let (ty, numbers) = (constant.ty(), constant.integers().expect("plain integers"));
    if ty.lanes().is_none() {
        return builder.opaque_constant(ty.constant(numbers[0]));
    }
    let parts = ty.scalar().int_bits().expect("integers") / 32;
    let dwords =
        numbers.iter().flat_map(|number| (0..parts).map(move |part| number >> (32 * part)));
    let dwords = builder.int_type(32).constants(dwords);
    let zero = builder.broadcast(builder.opaque_constant(builder.int(32, 0)), dwords.ty().count());
    builder.bitcast(builder.binary(Opcode::LLVMAdd, zero, dwords), ty)
}
