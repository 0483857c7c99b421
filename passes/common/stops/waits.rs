//! The calls at which a work-item waits for others of its group, or lets them go on.

use crate::decode::ballot::{self, Ballot};
use crate::decode::callee::Callee;
use crate::decode::mangling::plain_name;
use crate::decode::work_item::WorkItem;
use crate::ir::{Atomicity, Builder, Call, Effects, Scope, Value};
use crate::target::Target;
use crate::target::intrinsics::base_name;

/// `CLK_LOCAL_MEM_FENCE | CLK_GLOBAL_MEM_FENCE`
const ALL_MEMORY: i64 = 3;

#[derive(Clone, Copy)]
pub enum Wait {
    /// With its fence, if that reaches beyond the group.
    Barrier(Option<Atomicity>),
    /// The first half of a split barrier.
    Signal,
    /// Its second half.
    AfterSignal,
    NamedSignal(NamedSignal),
    /// With the number of the barrier.
    AfterNamedSignal(Value),
    /// An operation that the whole group does together.
    Collective,
}

/// Each field is a byte.
#[derive(Clone, Copy)]
pub struct NamedSignal {
    pub id: Value,
    /// 1 for a producer, 2 for a consumer, and 0 for both.
    pub role: Value,
    pub producers: Value,
    pub consumers: Value,
}

impl Wait {
    /// A malformed call is none; a later step refuses it.
    pub fn of(call: Call, target: Target) -> Option<Wait> {
        if let Some(Ok(WorkItem::Barrier { fenced })) = WorkItem::decode(call) {
            return Some(Wait::Barrier(Some(fenced.how).filter(|how| how.scope > Scope::Group)));
        }
        let name = call.callee().name();
        match base_name(&name) {
            Some(intrinsic) => Wait::of_genx(call, intrinsic),
            // Elsewhere a work-item holds whole vectors, and a ballot is of its own lanes.
            None if matches!(target, Target::OpenCl | Target::Vulkan) => {
                Wait::of_spirv(call, plain_name(&name))
            }
            None => None,
        }
    }

    fn of_genx(call: Call, name: &str) -> Option<Wait> {
        if !call.ty().is_void() || call.arguments().any(|argument| !argument.ty().is_int(8)) {
            return None;
        }
        Some(match (name, &Vec::from_iter(call.arguments())[..]) {
            ("barrier", []) => Wait::Barrier(None),
            ("sbarrier", [signals]) if signals.as_unsigned()? == 0 => Wait::AfterSignal,
            ("sbarrier", [_]) => Wait::Signal,
            ("nbarrier", &[signals, id, _]) if signals.as_unsigned()? == 0 => {
                Wait::AfterNamedSignal(id)
            }
            ("nbarrier", &[_, id, count]) => {
                let role = id.ty().zero();
                Wait::NamedSignal(NamedSignal { id, role, producers: count, consumers: count })
            }
            ("nbarrier.arrive", &[id, role, producers, consumers]) => {
                Wait::NamedSignal(NamedSignal { id, role, producers, consumers })
            }
            _ => return None,
        })
    }

    fn of_spirv(call: Call, name: &str) -> Option<Wait> {
        if matches!(Callee::of(call.callee()), Callee::Ballot) {
            let is_of_group = Ballot::decode(call).ok()?.scope == ballot::Scope::Workgroup;
            return is_of_group.then_some(Wait::Collective);
        }
        let scope = call.arguments().next().and_then(Value::as_unsigned);
        let is_of_group = scope == Some(Scope::Group.in_spirv().into());
        let starts_with = |start: &&str| name.starts_with(start);
        match name {
            "intel_work_group_barrier_arrive" => Some(Wait::Signal),
            "intel_work_group_barrier_wait" => Some(Wait::AfterSignal),
            "__spirv_ControlBarrierArriveINTEL" if is_of_group => Some(Wait::Signal),
            "__spirv_ControlBarrierWaitINTEL" if is_of_group => Some(Wait::AfterSignal),
            _ if name.starts_with("__spirv_Group") => is_of_group.then_some(Wait::Collective),
            _ => ["work_group_", "async_work_group_", "wait_group_events"]
                .iter()
                .any(starts_with)
                .then_some(Wait::Collective),
        }
    }

    pub fn is_named(self) -> bool {
        matches!(self, Wait::NamedSignal(_) | Wait::AfterNamedSignal(_))
    }
}

pub fn plain_barrier(builder: &Builder) {
    let (module, flags) = (builder.module(), builder.int(32, ALL_MEMORY));
    let signature = module.context().void().function(&[flags.ty()]);
    let callee = module.declare("_Z7barrierj", signature, Effects::Writes);
    callee.set_flag("convergent");
    builder.call(callee, &[flags]);
}
