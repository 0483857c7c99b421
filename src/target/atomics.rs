//! The operations and data sizes of atomics, by memory and cpu.
//!
//! IGC 2.40 turns some that the hardware lacks into a loop around a compare-and-swap. It
//! picks the loop by the type of the data, and has none for a surface.

use super::cpu::{Cpu, Model};
use super::faults::Igc;
use super::intrinsics::Memory;
use super::lsc;

pub const COMPARE_AND_SWAP: u64 = 18;
const FLOAT_ADD: u64 = 19;
const FLOAT_SUBTRACT: u64 = 20;

/// The rules of `dword.atomic`.
pub fn expect_legacy_atomic(
    cpu: &Cpu,
    sub_opcode: u64,
    has_float_type: bool,
) -> Result<(), String> {
    if matches!(sub_opcode, FLOAT_ADD | FLOAT_SUBTRACT) && cpu.model < Model::XeHPG {
        return Err(format!("{} has no atomic sums of floats", cpu.name));
    }
    match (lsc::is_float_atomic(sub_opcode), has_float_type) {
        (true, false) => Err("the elements must be floats for this operation".into()),
        (false, true) => Err("the elements must be integers for this operation".into()),
        _ => Ok(()),
    }
}

pub fn expect_long_local_atomics(cpu: &Cpu) -> Result<(), String> {
    if cpu.model < Model::XeHPC {
        return Err(format!("{} has no 64-bit atomics on local memory", cpu.name));
    }
    Ok(())
}

/// An LSC atomic.
#[derive(Clone, Copy, Debug)]
pub struct AtomicForm {
    pub sub_opcode: u64,
    pub memory: Memory,
    /// The bytes that a lane changes.
    pub bytes: u32,
    /// The bytes of an element of the data's type.
    pub element_bytes: u32,
    pub has_float_type: bool,
}

impl AtomicForm {
    /// The oldest compiler that builds it for `cpu`, or else why none does.
    pub fn compiler(&self, cpu: &Cpu) -> Result<Igc, String> {
        let AtomicForm { sub_opcode, memory, bytes, .. } = *self;
        let is_float = lsc::is_float_atomic(sub_opcode);
        let is_sum = matches!(sub_opcode, FLOAT_ADD | FLOAT_SUBTRACT);
        let (name, is_local) = (cpu.name, memory == Memory::Local);
        let is_native = match bytes {
            1 => return Err("an atomic has 16-, 32- or 64-bit data, not 8-bit".into()),
            2 if is_sum => cpu.model >= Model::Xe3P,
            4 if is_sum && is_local => cpu.model >= Model::Xe3P,
            8 if is_local => {
                expect_long_local_atomics(cpu)?;
                sub_opcode == COMPARE_AND_SWAP
            }
            8 if is_float && cpu.model == Model::XeHPG => {
                return Err(format!("{name} has no 64-bit floats"));
            }
            8 if is_float => is_sum && cpu.model >= Model::XeHPC,
            _ => true,
        };
        if is_native {
            return Ok(Igc::Of2022);
        }
        let lack = format!("{name} lacks this atomic on {}-bit data", 8 * bytes);
        if memory == Memory::Surface {
            return Err(format!("{lack}, and the back end does not emulate it for a surface"));
        }
        let (element, is_typed_so) = match (bytes, is_float) {
            (2, _) => ("i32", self.element_bytes == 4 && !self.has_float_type),
            (4, _) => ("float", self.element_bytes == 4 && self.has_float_type),
            (_, true) => ("double", self.element_bytes == 8 && self.has_float_type),
            (_, false) => ("i64", self.element_bytes == 8 && !self.has_float_type),
        };
        if !is_typed_so {
            return Err(format!(
                "{lack}, and the back end emulates it only for {element} elements"
            ));
        }
        Ok(Igc::Current)
    }
}
