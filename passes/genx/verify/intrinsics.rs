//! The rules of the GenX intrinsics that no stage rewrites.

use super::messages::expect_surface;
use crate::decode::operands::{constant_in, expect_predicate, hints};
use crate::decode::{Refusal, block2d, dpas, expect_arguments};
use crate::ir::{Call, Module};
use crate::target::block2d::Arrangement::{Rows, Transposed, Vnni};
use crate::target::cpu::{Cpu, Model};
use crate::target::faults::Igc;
use crate::target::intrinsics::Access::{Load, Prefetch, Store};
use crate::target::names::KnownName;

/// The memory operand of `lsc.fence` that means local memory.
const LOCAL_FENCE: u64 = 3;
/// The cache operation that drops dirty lines.
const DISCARD: u64 = 3;

/// The oldest compiler that builds the call, or else why none does.
pub fn compiler(module: Module, cpu: &Cpu, call: Call, known: &KnownName) -> Result<Igc, Refusal> {
    let by_name = known.compiler(cpu)?;
    let name = &known.name[..];
    let (block, hints) = match name {
        "lsc.load2d.stateless" => block2d::stateless(module, call, Load)?,
        "lsc.store2d.stateless" => block2d::stateless(module, call, Store)?,
        "lsc.prefetch2d.stateless" => block2d::stateless(module, call, Prefetch)?,
        "lsc.load.2d.ugm.desc" => block2d::described(module, call, Load, Rows)?,
        "lsc.load.2d.ugm.desc.transpose" => block2d::described(module, call, Load, Transposed)?,
        "lsc.load.2d.ugm.desc.vnni" => block2d::described(module, call, Load, Vnni)?,
        "lsc.store.2d.ugm.desc" => block2d::described(module, call, Store, Rows)?,
        "lsc.prefetch.2d.ugm.desc" => block2d::described(module, call, Prefetch, Rows)?,
        "lsc.load2d.typed.bti" => block2d::typed(module, call, Load)?,
        "lsc.store2d.typed.bti" => block2d::typed(module, call, Store)?,
        "lsc.prefetch2d.typed.bti" => block2d::typed(module, call, Prefetch)?,
        _ => return expect_operands(cpu, call, name).and(Ok(by_name)),
    };
    if name.ends_with(".typed.bti") {
        expect_surface(cpu, call.operand(2))?;
    }
    hints.expect_encodable(cpu, block.access)?;
    let by_shape = block.compiler(cpu)?;
    Ok(if by_name == Igc::Current { by_name } else { by_shape })
}

/// The operands of arithmetic, samplers and raw sends are not checked.
fn expect_operands(cpu: &Cpu, call: Call, name: &str) -> Result<(), Refusal> {
    match name {
        "dpas" | "dpas2" | "dpas.nosrc0" | "dpasw" | "dpasw.nosrc0" => {
            dpas::decode(call, name)?.expect_legal(cpu)
        }
        "lsc.fence" => expect_lsc_fence(cpu, call),
        "fence" => {
            expect_arguments(call, 1)?;
            constant_in(call, 0, "mask", 0..=255).map(drop)
        }
        "media.ld" | "media.st" => {
            expect_arguments(call, 6 + usize::from(name == "media.st"))?;
            expect_surface(cpu, call.operand(1))
        }
        "lsc.prefetch.quad.typed.bti" => {
            expect_arguments(call, 9)?;
            constant_in(call, 3, "channel mask", 1..=15)?;
            expect_surface(cpu, call.operand(4))?;
            hints(call, 1)?.expect_encodable(cpu, Prefetch)
        }
        _ => Ok(()),
    }
}

fn expect_lsc_fence(cpu: &Cpu, call: Call) -> Result<(), Refusal> {
    expect_arguments(call, 4)?;
    expect_predicate(call)?;
    let memory = constant_in(call, 1, "memory", 0..=LOCAL_FENCE)?;
    let operation = constant_in(call, 2, "cache operation", 0..=6)?;
    let scope = constant_in(call, 3, "scope", 0..=6)?;
    if memory == LOCAL_FENCE && (operation, scope) != (0, 0) {
        return Err("a fence of local memory has no cache operation, and the group's scope".into());
    }
    if operation == DISCARD && cpu.model == Model::Xe2 {
        return Err("Xe2 has no fence that discards".into());
    }
    Ok(())
}
