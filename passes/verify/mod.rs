//! `opt -passes='genx-verify<cpu=Gen9>'`: reports every GenX operation that is malformed or that
//! the cpu cannot run, and changes nothing.

use crate::decode::message::Message;
use crate::decode::region::AnyRegion;
use crate::decode::user::User;
use crate::driver::{Session, Sites, Stage};
use crate::ir::Call;
use crate::target::legality::{Form, broken_rule};

pub const STAGE: Stage = Stage { check, run: |_, _| {} };
/// For `genx-lower`: warns of what it leaves as it is, although the verifier objects to it.
pub const DOUBTS: Stage = Stage { check: warn_of_malformed, run: |_, _| {} };

fn check(session: &mut Session, sites: &Sites) {
    let module = session.module;
    for &(call, intrinsic) in &sites.messages {
        if let Some(message) = session.accept(call, Message::decode(module, call, intrinsic)) {
            let user = User::of(module, &mut session.callees, &message);
            expect_legal(session, call, message.form(user).into());
        }
    }
    for &(call, kind) in &sites.regions {
        if let Some(region) = session.accept(call, AnyRegion::decode(module, call, kind)) {
            let form = region.form(module, call, &mut session.callees);
            expect_legal(session, call, form);
        }
    }
}

fn expect_legal(session: &mut Session, call: Call, form: Form) {
    if let Some(rule) = broken_rule(session.cpu, form) {
        session.refuse(call, rule);
    }
}

/// No stage needs a malformed region, so it is passed on, but not in silence.
fn warn_of_malformed(session: &mut Session, sites: &Sites) {
    for &(call, kind) in &sites.regions {
        if let Err(rule) = AnyRegion::decode(session.module, call, kind) {
            session.warn(call, c"Malformed", format!("left as it is, although {rule}"));
        }
    }
}
