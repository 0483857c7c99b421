//! Refuses the accesses through views that would become masked ones for which GenX has no message.

use super::PointerSpaces;
use crate::decode::expect_known_space;
use crate::decode::view::ViewAccess;
use crate::driver::{Session, Sites, Stage};
use crate::target::space::GENERIC;

pub const STAGE: Stage = Stage { check, run: |_, _| {} };

fn check(session: &mut Session, sites: &Sites) {
    let decoded = sites.views.iter().filter_map(|&call| ViewAccess::of(session.module, call)?.ok());
    let accesses = Vec::from_iter(decoded);
    let generic = accesses.iter().filter(|access| access.view.space == GENERIC);
    let casts = PointerSpaces::trace_values(generic.map(|at| at.call.operand(0)).collect());
    for ViewAccess { call, view, .. } in accesses {
        let known = expect_known_space(session.module, view.space);
        session.accept(call, known.and_then(|()| casts.expect_known(call.operand(0))));
    }
}
