//! Keeps constants out of the offset field of stateless LSC messages, where it does harm.
//!
//! XeHPG and XeHPC have no such field. Intel's back end adds the offset itself, one register of
//! lanes at a time, each time under the predicate bits of the first. It also moves a constant that
//! is added to every address into the field. So only the enabled lanes get the constant:
//!
//!     lsc.load(%p, offset 8, %a)   =>   lsc.load(%p, offset 0, add %a, (select %p, 8, 0))

use super::Sender;
use super::wide::Wide;
use crate::ir::{Opcode, Value};
use crate::passes::decode::message::Message;
use crate::plan::split::Piece;
use crate::target::cpu::Cpu;
use crate::target::intrinsics::{Intrinsic, Memory, Role};

pub fn misplaces_offset(cpu: &Cpu, intrinsic: &Intrinsic, predicate: Value) -> bool {
    intrinsic.is_lsc()
        && intrinsic.memory == Memory::Flat
        && !cpu.has_lsc_offsets
        && predicate.ty().count() > cpu.register_lanes()
        && !predicate.is_all_true()
}

pub fn has_misplaced_offset(cpu: &Cpu, message: &Message) -> bool {
    message
        .get(Role::Predicate)
        .is_some_and(|predicate| misplaces_offset(cpu, message.intrinsic, predicate))
        && (message.constant(Role::Scale) != Some(1)
            || message.constant(Role::Offset) != Some(0)
            || message
                .get(Role::Address)
                .is_some_and(|address| without_constant(address).0 != address))
}

/// Addresses as other addresses and what is added to them all.
fn without_constant(mut address: Value) -> (Value, i64) {
    /// Unreachable code may add in a circle.
    const DEEPEST: usize = 64;
    let mut sum = 0i64;
    let uniform = |value: Value| {
        let lanes = value.elements()?;
        lanes.iter().all(|&lane| lane == lanes[0]).then(|| lanes[0].as_signed())?
    };
    for _ in 0..DEEPEST {
        let step = match address.opcode() {
            Some(Opcode::LLVMAdd) => {
                (0..2).find_map(|at| Some((1 - at, uniform(address.operand(at))?)))
            }
            Some(Opcode::LLVMSub) => uniform(address.operand(1)).map(|by| (0, by.wrapping_neg())),
            _ => None,
        };
        let Some((rest, by)) = step else { break };
        (address, sum) = (address.operand(rest), sum.wrapping_add(by));
    }
    (address, sum)
}

impl Sender<'_> {
    /// The addresses of a piece, with the scale and the offset in them.
    pub(super) fn whole_address(&self, wide: &Wide, piece: &Piece, enabled: Value) -> Value {
        let builder = self.builder;
        let (all, added) = without_constant(wide.get(Role::Address).expect("a stateless message"));
        let mut address = self.take_lanes(all, piece);
        let (ty, scale) = (address.ty(), wide.constant(Role::Scale).unwrap_or(1) as i64);
        if scale != 1 {
            address = builder.binary(Opcode::LLVMMul, address, ty.constant(scale));
        }
        let offset = wide.get(Role::Offset).and_then(Value::as_signed).unwrap_or(0);
        match added
            .wrapping_mul(scale)
            .wrapping_add(offset + i64::from(piece.first_row * wide.shape.element_bytes))
        {
            0 => address,
            by => builder.add(address, builder.select(enabled, ty.constant(by), ty.zero())),
        }
    }
}
