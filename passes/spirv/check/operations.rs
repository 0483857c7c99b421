//! Refuses malformed regions.

use crate::decode::region::AnyRegion;
use crate::driver::{Session, Sites};
use crate::ir::Definition;

pub fn run(session: &mut Session, function: Definition) {
    let sites = Sites::of(*function, &mut session.callees);
    for &(call, kind) in &sites.regions {
        session.accept(call, AnyRegion::decode(session.module, call, kind));
    }
}
