//! Hides constant addresses and coordinates from the back end, which mishandles some
//! (`Fault::ConstantAddress`, `Fault::ZeroCoordinate`).
//! `llvm.genx.constanti` gives its operand, and is never folded.
//!
//!     svm.gather(<i64 A, i64 A + 4>)   =>   svm.gather(add (broadcast (constanti A + 4)), <i64 -4, i64 0>)

use crate::decode::message::Message;
use crate::driver::Session;
use crate::ir::{Builder, Value};
use crate::target::faults::Fault;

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
        session.note_change();
    }
}

/// An undefined lane becomes the median, and an undefined value zero.
fn hidden(builder: &Builder, constant: Value) -> Value {
    let (ty, middle) = (constant.ty(), constant.median().unwrap_or(0));
    let base = builder.opaque_constant(ty.scalar().constant(middle));
    let Some(lanes) = constant.elements() else { return base };
    let step = |lane: &Value| lane.as_signed().map_or(0, |own| own.wrapping_sub(middle));
    builder.add(builder.broadcast(base, ty.count()), ty.constants(lanes.iter().map(step)))
}
