//! What Intel's compiler must be told beside the SPIR-V: the registers, and the faulty steps of its
//! spilling that no form of the IR avoids.

use super::registers::Registers;
use crate::decode::callee::{Callee, Callees};
use crate::decode::intrinsic::LlvmIntrinsic;
use crate::decode::message::Message;
use crate::ir::Opcode::*;
use crate::ir::{Effects, Instruction, Module};
use crate::target::cpu::Cpu;
use crate::target::faults::Fault;
use crate::target::intrinsics::Access;

/// A block of a multiple of these bytes never ends with a lone dword or qword.
const EVEN_BLOCK_BYTES: u32 = 16;

pub fn of(module: Module, registers: Registers) -> String {
    let mut options = format!("-vc-codegen{}", registers.build_option());
    let cpu = registers.cpu;
    // `Fault::JoinedPayloads` and `Fault::JoinedTail`. Without LSC, the back end scatters the tail of
    // almost any store. The first option can treble the sends of a kernel that spills.
    if !cpu.has_lsc() || has_short_store(module, cpu) {
        // With `-nospillcleanup` alone, the splitting of spilled values can crash.
        options += " -Xfinalizer -nospillcleanup -Xfinalizer -nosplitonspill";
    }
    if Fault::SpillCode.affects(cpu) {
        options += " -Xfinalizer -nospillcompression";
    }
    options
}

fn has_short_store(module: Module, cpu: &Cpu) -> bool {
    let mut callees = Callees::default();
    let mut instructions = module.functions().flat_map(|function| function.instructions());
    instructions.any(|at| may_store_few_lanes(&mut callees, cpu, at))
}

/// The back end sends a block of one element as a scattered message.
fn may_store_few_lanes(callees: &mut Callees, cpu: &Cpu, at: Instruction) -> bool {
    let module = at.function().module();
    let Some(call) = at.as_call() else {
        return match at.opcode() {
            Some(LLVMStore) => {
                let bits = module.total_bits(at.operand(0).ty());
                let is_even = bits.is_some_and(|bits| bits.is_multiple_of(8 * EVEN_BLOCK_BYTES));
                !is_even || at.alignment() < 4
            }
            Some(LLVMAtomicRMW | LLVMAtomicCmpXchg) => true,
            _ => false,
        };
    };
    match callees.of(at) {
        Callee::Message(intrinsic)
            if matches!(intrinsic.access, Access::Store | Access::Atomic) =>
        {
            match Message::decode(module, call, intrinsic) {
                Ok(Message { shape, .. }) if shape.class.is_block() => {
                    shape.rows * shape.element_bytes <= 8
                }
                Ok(Message { shape, .. }) => cpu.has_short_payloads(shape.lanes),
                Err(_) => true,
            }
        }
        Callee::Message(_) | Callee::Region(_) | Callee::OtherGenx => false,
        _ if matches!(LlvmIntrinsic::of(call), Some(LlvmIntrinsic::Hint(_))) => false,
        _ => at.memory_effects() == Effects::Writes,
    }
}
