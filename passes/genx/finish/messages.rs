//! Registers have no type, so a message moves the carrier of its data just as well.

use super::carriers::Carriers;
use crate::decode::callee::Callee;
use crate::ir::{Instruction, Value};

pub fn rebuild(carriers: &mut Carriers, at: Instruction) -> Option<Value> {
    let old = at.as_call()?;
    let Callee::Message(intrinsic) = Callee::of(at.callee()?) else { return None };
    let arguments: Vec<Value> =
        old.arguments().map(|argument| carriers.of(argument)).collect::<Option<_>>()?;
    if arguments.len() != intrinsic.operands.len() {
        return None;
    }
    let result = carriers.type_for(at.ty())?;
    let argument = |role| intrinsic.position(role).map(|position| arguments[position]);
    Some(carriers.builder.message(intrinsic, result, argument).value())
}
