//! `opt -passes='genx-simplify<optimize>'`: removes what splitting and front ends leave over.
//! `genx-prune` is the part of it that drops messages and channels, for use before the split.
//!
//! Without `optimize` they do nothing, so that the reference shape stays. Neither refuses anything: what
//! is malformed stays as it is.

mod collapse;
mod prune;
mod reuse;

use crate::driver::{Session, Sites, Stage};
use crate::ir::edit_count;

/// Before the split, while the users of a message still read it directly.
pub const PRUNE: Stage = Stage { check: |_, _| {}, run: prune_channels };
pub const SIMPLIFY: Stage = Stage { check: |_, _| {}, run: simplify };

/// Each round can uncover work for another; real code needs two.
const MOST_ROUNDS: usize = 8;

fn prune_channels(session: &mut Session, sites: &Sites) {
    if session.options.optimize {
        prune::run(session, sites);
    }
}

fn simplify(session: &mut Session, sites: &Sites) {
    if !session.options.optimize {
        return;
    }
    if sites.regions.is_empty() {
        return prune::run(session, sites);
    }
    let mut listed: Option<Sites> = None;
    for _ in 0..MOST_ROUNDS {
        let before = edit_count();
        for step in [collapse::run, reuse::run, prune::run] {
            let changes = edit_count();
            step(session, listed.as_ref().unwrap_or(sites));
            session.erase_orphans();
            if edit_count() > changes {
                listed = Some(Sites::of(sites.function, &mut session.callees));
            }
        }
        if edit_count() == before {
            break;
        }
    }
}
