//! `opt -passes='genx-verify<cpu=Gen9>'`: reports every operation that is malformed or that Intel's
//! back end cannot build for the cpu, and changes nothing.
//!
//! What `genx-lower` can mend is asked of `legality`. What it cannot is in `messages` and
//! `intrinsics`, which both passes ask, so that one warns of all that the other reports.

mod accesses;
mod intrinsics;
mod messages;
mod stack;

use super::pin::{self, Narrowed};
use crate::decode::Refusal;
use crate::decode::message::Message;
use crate::decode::region::AnyRegion;
use crate::decode::user::User;
use crate::driver::step::Work::Functions;
use crate::driver::step::{Step, stage, step};
use crate::driver::{Session, Sites, Stage};
use crate::ir::Call;
use crate::target::cpu::Model;
use crate::target::faults::Igc;
use crate::target::legality::broken_rule;
use crate::target::names::KnownName;

const STAGE: Stage = Stage { check, run: |_, _| {} };
/// For `genx-lower`: warns of what it leaves as it is, although the verifier objects to it. By the
/// time that this runs, earlier stages have lowered or dropped all that they will.
pub const DOUBTS: Stage = Stage { check: warn_of_malformed_regions, run: warn_of_the_rest };

/// The cpus that the older compiler builds for.
const OLDER_CPUS: [Model; 5] = [Model::Gen9, Model::Gen11, Model::XeLP, Model::XeHPG, Model::XeHPC];

/// What a pass does with a broken rule.
#[derive(Clone, Copy)]
enum Reaction {
    Refuse,
    Warn,
}

pub const STEPS: &[Step] = &[
    super::CHECK_TARGET.checking(),
    stage("check-operations", STAGE).checking(),
    step("check-stack", Functions(stack::check)).checking(),
    step("check-accesses", Functions(accesses::check)).checking(),
];

fn check(session: &mut Session, sites: &Sites) {
    let (module, cpu) = (session.module, session.cpu);
    for &(call, intrinsic) in &sites.messages {
        if let Some(message) = session.accept(call, Message::decode(module, call, intrinsic)) {
            let user = User::of(&mut session.callees, &message);
            match broken_rule(cpu, message.form(user)) {
                Some(rule) => session.refuse(call, rule),
                None => {
                    let compiler = messages::compiler(module, cpu, call, intrinsic);
                    Reaction::Refuse.judge(session, call, compiler);
                }
            }
        }
    }
    for &(call, kind) in &sites.regions {
        if let Some(region) = session.accept(call, AnyRegion::decode(module, call, kind))
            && let Some(rule) = broken_rule(cpu, region.form(module, call, &mut session.callees))
        {
            session.refuse(call, rule);
        }
    }
    for Narrowed { instruction, form, .. } in pin::narrowed(session, sites) {
        session.refuse(instruction, broken_rule(cpu, form).expect("the form is not legal"));
    }
    judge_other_calls(session, sites, Reaction::Refuse);
}

/// No stage needs a malformed region, so it is passed on, but not in silence. This comes before
/// the stages add regions of their own.
fn warn_of_malformed_regions(session: &mut Session, sites: &Sites) {
    for &(call, kind) in &sites.regions {
        if let Err(rule) = AnyRegion::decode(session.module, call, kind) {
            session.warn(call, c"Malformed", format!("left as it is, although {rule}"));
        }
    }
}

fn warn_of_the_rest(session: &mut Session, sites: &Sites) {
    for &(call, intrinsic) in &sites.messages {
        let compiler = messages::compiler(session.module, session.cpu, call, intrinsic);
        Reaction::Warn.judge(session, call, compiler);
    }
    judge_other_calls(session, sites, Reaction::Warn);
}

fn judge_other_calls(session: &mut Session, sites: &Sites, reaction: Reaction) {
    for &call in &sites.other_genx {
        match KnownName::of(&call.callee().name()) {
            Some(known) => {
                let compiler = intrinsics::compiler(session.module, session.cpu, call, known);
                reaction.judge(session, call, compiler);
            }
            // A later compiler may know it.
            None => reaction.doubt(session, call, "no GenX intrinsic is known by this name"),
        }
    }
    let unlowered = [&sites.portable, &sites.across_lanes, &sites.views, &sites.ballots];
    for &call in unlowered.into_iter().flatten() {
        let rule = "Intel's tools need it lowered first";
        reaction.judge(session, call, Err(rule.into()));
    }
}

impl Reaction {
    /// `compiler` is the oldest that builds the call, or else the rule that the call breaks.
    fn judge(self, session: &mut Session, call: Call, compiler: Result<Igc, Refusal>) {
        // A whole kernel for a later cpu is guarded only for the current compiler.
        let needs_current = session.options.builds_kernels() && session.cpu.model > Model::Gen11;
        match (compiler, self) {
            (Ok(Igc::Current), _) if OLDER_CPUS.contains(&session.cpu.model) && !needs_current => {
                let (old, new) = (Igc::Of2022.version(), Igc::Current.version());
                self.doubt(session, call, &format!("IGC {old} cannot build it; {new} can"));
            }
            (Ok(_), _) => {}
            (Err(rule), Reaction::Refuse) => session.refuse(call, rule),
            (Err(rule), Reaction::Warn) => self.doubt(session, call, &rule),
        }
    }

    fn doubt(self, session: &mut Session, call: Call, doubt: &str) {
        let lead = match self {
            Reaction::Refuse => "",
            Reaction::Warn => "left as it is, although ",
        };
        session.warn(call, c"Doubtful", format!("{lead}{doubt}"));
    }
}
