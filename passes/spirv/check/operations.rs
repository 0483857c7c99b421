//! Refuses malformed regions and views.

use crate::decode::region::AnyRegion;
use crate::driver::{Session, Sites};
use crate::ir::Definition;
use crate::passes::views::SUBVIEW;
use crate::target::spirv::Flavour;

pub fn run(session: &mut Session, _: Flavour, function: Definition) {
    let sites = Sites::of(*function, &mut session.callees);
    for &(call, kind) in &sites.regions {
        session.accept(call, AnyRegion::decode(session.module, call, kind));
    }
    (SUBVIEW.check)(session, &sites);
}
