//! Hides the constant in a flat address from the back end, which mishandles it there
//! (`Fault::ConstantAddress`). `llvm.genx.constanti` gives its operand, and is never folded.
//!
//!     svm.gather(<i64 A, i64 A + 4>)   =>   svm.gather(add (broadcast (constanti A + 4)), <i64 -4, i64 0>)

use crate::decode::message::Message;
use crate::driver::Session;
use crate::ir::Value;
use crate::target::faults::Fault;

/// This moves no lanes, so it is not validated.
pub fn hide(session: &mut Session, message: &Message) {
    if !message.form(None).meets(session.cpu, Fault::ConstantAddress) {
        return;
    }
    for (user, position) in message.address_constants() {
        let constant = user.operand(position);
        session.begin(user);
        let builder = &session.builder;
        let hidden = match constant.elements() {
            None => builder.opaque_constant(constant),
            Some(lanes) => {
                let middle = constant.median().expect("integer lanes");
                let step =
                    |lane: &Value| lane.as_signed().map_or(0, |own| own.wrapping_sub(middle));
                let base = builder.opaque_constant(builder.int(64, middle));
                let steps = constant.ty().constants(lanes.iter().map(step));
                builder.add(builder.broadcast(base, lanes.len() as u32), steps)
            }
        };
        user.set_operand(position, hidden);
        session.note_change();
    }
}
