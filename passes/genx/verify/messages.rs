//! The rules of a message that hold for all its pieces alike, so that no split mends them.
//!
//! A legacy message that must be translated is judged as the LSC message that it will become.

use crate::decode::{Refusal, element_bytes};
use crate::ir::{Call, Module, Value};
use crate::target::atomics::{AtomicForm, expect_legacy_atomic};
use crate::target::cpu::Cpu;
use crate::target::faults::{Fault, Igc};
use crate::target::hints::Hints;
use crate::target::intrinsics::{Access, Family, Intrinsic, Memory, Role};
use crate::target::{LOCAL_SURFACE, lsc};

/// The oldest compiler that builds a well-formed message, or else why none does. This reads only
/// the operands that it needs, since `genx-lower` asks it of every message.
pub fn compiler(
    module: Module,
    cpu: &Cpu,
    call: Call,
    intrinsic: &Intrinsic,
) -> Result<Igc, Refusal> {
    let get = |role: Role| intrinsic.position(role).map(|at| call.operand(at));
    let constant = |role: Role| get(role).and_then(Value::as_unsigned);
    let (is_lsc, access) = (intrinsic.is_lsc(), intrinsic.access);
    let is_svm_float = intrinsic.family == Family::SvmAtomic
        && intrinsic.sub_opcode.is_some_and(lsc::is_float_atomic);
    if !is_lsc && !is_svm_float && cpu.has_legacy {
        return expect_legacy(cpu, call, intrinsic).and(Ok(Igc::Of2022));
    }
    let is_untyped_legacy = !is_lsc && intrinsic.family != Family::Typed;
    let is_local = is_untyped_legacy && constant(Role::Surface) == Some(LOCAL_SURFACE);
    let memory = if is_local { Memory::Local } else { intrinsic.memory };
    if memory == Memory::Local && access == Access::Prefetch {
        return Err("local memory has no cache, and so no prefetch".into());
    }
    if memory == Memory::Surface {
        expect_surface(cpu, get(Role::Surface).expect("its memory is a surface"))?;
    }
    if let Some((l1, outer)) = constant(Role::L1Hint).zip(constant(Role::L3Hint)) {
        Hints::of_operands(l1, outer).expect_encodable(cpu, access)?;
    }
    if access != Access::Atomic {
        return Ok(Igc::Of2022);
    }
    let element_bytes = element_bytes(module, call.ty())?;
    let sizes = constant(Role::DataSize).and_then(lsc::data_size);
    if sizes == Some((2, 2)) {
        return Err("a 16-bit atomic holds each lane in a dword, which is data size 6".into());
    }
    let atomic = AtomicForm {
        sub_opcode: intrinsic.sub_opcode.or(constant(Role::SubOpcode)).expect("an operation"),
        memory,
        bytes: sizes.map_or(element_bytes, |(moved, _)| moved),
        element_bytes,
        has_float_type: call.ty().scalar().float_bits().is_some(),
    };
    atomic.compiler(cpu)
}

fn expect_legacy(cpu: &Cpu, call: Call, intrinsic: &Intrinsic) -> Result<(), Refusal> {
    match (intrinsic.family, intrinsic.sub_opcode) {
        (Family::Typed, Some(operation)) if lsc::is_float_atomic(operation) => {
            Err("a typed surface has no atomics on floats".into())
        }
        (Family::DwordAtomic, Some(operation)) => {
            expect_legacy_atomic(cpu, operation, call.ty().scalar().float_bits().is_some())
        }
        _ => Ok(()),
    }
}

/// From Xe3P on there is no binding table, and the back end traces a surface to its argument.
pub fn expect_surface(cpu: &Cpu, surface: Value) -> Result<(), Refusal> {
    if Fault::ConstantSurface.affects(cpu) && surface.is_constant() {
        return Err(format!(
            "{} has no binding table, so a surface must come from a kernel argument",
            cpu.name
        ));
    }
    Ok(())
}
