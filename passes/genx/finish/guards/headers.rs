//! Avoids `Fault::RenamedHeader`. For a 2-D block with constant offsets, the back end copies the header
//! as dwords. If nothing else reads the header, it builds that in place of the copy.

use super::seals::{Seals, Strength};
use crate::ir::Function;
use crate::target::intrinsics::base_name;

/// The position of the header. The two offsets follow it.
const HEADER: usize = 5;

pub fn guard(seals: &mut Seals, function: Function) {
    for call in function.instructions().filter_map(|at| at.as_call()) {
        let name = call.callee().name();
        if base_name(&name).is_some_and(|base| base.contains(".2d.ugm.desc"))
            && call.arguments().skip(HEADER + 1).take(2).any(|offset| !offset.is_zero())
            && call.operand(HEADER).lone_user().is_some()
        {
            seals.operand(*call, HEADER, Strength::Hard);
        }
    }
}
