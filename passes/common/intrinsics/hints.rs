//! Erases the intrinsics that compute nothing, unless the target's tools make use of them.

use crate::decode::intrinsic::{Hint, LlvmIntrinsic, calls_of};
use crate::driver::Session;
use crate::ir::Definition;
use crate::ir::walk::{calls, replace_each};

pub fn run(session: &mut Session, function: Definition) {
    if calls_of(function, LlvmIntrinsic::Hint(Hint::Question)).next().is_some() {
        function.run_passes(c"lower-constant-intrinsics,unreachableblockelim");
    }
    let lacks = session.lacks();
    replace_each(&session.builder, calls(function), |call| match LlvmIntrinsic::of(call)? {
        LlvmIntrinsic::Hint(Hint::Fact) if !lacks.facts => None,
        LlvmIntrinsic::Hint(Hint::Annotation) if !lacks.annotations => None,
        LlvmIntrinsic::Hint(Hint::Marker) => Some(call.ty().zero()),
        LlvmIntrinsic::Hint(_) => Some(call.operand(0)),
        _ => None,
    });
}
