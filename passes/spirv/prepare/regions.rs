//! Turns GenX's region intrinsics into shuffles, and indirect ones into element accesses.

use crate::decode::region::AnyRegion;
use crate::driver::{Session, Sites};
use crate::ir::{Definition, Type};
use crate::rules::regions::to_plain_ir;

pub fn run(session: &mut Session, function: Definition) {
    for (call, kind) in Sites::of(*function, &mut session.callees).regions {
        let region = AnyRegion::decode(session.module, call, kind).expect("a checked call");
        session.begin(call);
        let plain = to_plain_ir(&session.builder, call.ty(), region, Type::undef);
        session.replace(call, plain);
    }
    session.erase_orphans();
}
