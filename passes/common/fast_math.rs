//! Writes the options `fast-math` and `keep-nans` into the flags of each float operation, which is
//! where every later step looks.

use crate::driver::{Session, Sites, Stage};
use crate::ir::FastMath;

pub const STAGE: Stage = Stage { check: |_, _| {}, run };

fn run(session: &mut Session, sites: &Sites) {
    let options = session.options;
    if !options.changes_float_flags() {
        return;
    }
    for at in sites.function.instructions().filter(|at| at.takes_fast_math()) {
        let mut flags = if options.fast_math { FastMath::all() } else { at.fast_math() };
        if options.keep_nans {
            flags.remove(FastMath::NO_NANS | FastMath::NO_INFINITIES);
        }
        at.set_fast_math(flags);
    }
}
