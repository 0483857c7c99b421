//! The back end's own fences never drop a cached line, so an acquire could read stale data. Every
//! atomic becomes relaxed, between fences of ours.
//!
//!     load atomic acquire    =>    load atomic monotonic; fence.slm; fence.ugm.invalidate.gpu

use crate::decode::work_item::Fenced;
use crate::driver::Session;
use crate::ir::{AtomicOrder, Atomicity, Builder, Definition, Opcode, Scope};
use crate::target::cpu::Cpu;
use crate::target::fences::{Flush, Purpose, Reach};

/// The numbers of `llvm.genx.lsc.fence` for the two memories.
const LSC_GLOBAL: i64 = 0;
const LSC_LOCAL: i64 = 3;
/// The bits of `llvm.genx.fence`.
const COMMIT: i64 = 1;
const LOCAL_ONLY: i64 = 0x20;
const DROP_CACHE: i64 = 0x40;

pub fn order_atomics(session: &mut Session, kernel: Definition) {
    for at in Vec::from_iter(kernel.instructions()) {
        let Some(how) = at.atomicity().filter(|how| how.acquires() || how.releases()) else {
            continue;
        };
        session.begin(at);
        let (builder, cpu, fenced) = (&session.builder, session.cpu, Fenced::all(how));
        if at.is(Opcode::LLVMFence) {
            alone(builder, cpu, fenced);
            session.erase(at);
            continue;
        }
        if how.releases() {
            send(builder, cpu, fenced, Purpose::BeforeRelease);
        }
        if how.acquires() {
            builder.before(at.next().expect("a block has a terminator"));
            send(builder, cpu, fenced, Purpose::AfterAcquire);
        }
        at.set_atomicity(Atomicity { order: AtomicOrder::LLVMAtomicOrderingMonotonic, ..how });
    }
}

pub fn alone(builder: &Builder, cpu: &Cpu, fenced: Fenced) {
    let (acquires, releases) = (fenced.how.acquires(), fenced.how.releases());
    if acquires || releases {
        send(builder, cpu, fenced, Purpose::Alone { acquires, releases });
    }
}

fn send(builder: &Builder, cpu: &Cpu, fenced: Fenced, purpose: Purpose) {
    let (byte, is_for_device) =
        (|number: i64| builder.int(8, number), fenced.how.scope >= Scope::Device);
    let lsc = |memory: i64, (flush, reach): (Flush, Reach)| {
        builder.genx_command(
            "lsc.fence.i1",
            &[builder.int(1, 1), byte(memory), byte(flush as i64), byte(reach as i64)],
        );
    };
    let legacy = |bits: i64| {
        builder.genx_command("fence", &[byte(COMMIT | bits)]);
    };
    match (fenced.local, cpu.has_lsc()) {
        (false, _) => {}
        (true, true) => lsc(LSC_LOCAL, (Flush::None, Reach::Group)),
        (true, false) => legacy(LOCAL_ONLY),
    }
    match (fenced.global, cpu.has_lsc()) {
        (false, _) => {}
        (true, true) => lsc(LSC_GLOBAL, purpose.lsc_fence(cpu, is_for_device)),
        (true, false) => {
            legacy(if purpose.drops_legacy_cache(is_for_device) { DROP_CACHE } else { 0 })
        }
    }
}
