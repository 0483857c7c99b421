//! The addresses of a piece, and the fields that have to become part of them.
//!
//! - vISA takes no LSC scale but 1.
//! - The back end adds the base of a legacy message with a 64-bit instruction, which Gen11, XeLP and
//!   XeHPG lack.
//! - XeHPG and XeHPC have no LSC offset field. The back end adds the offset itself, one register of
//!   lanes at a time, each time under the predicate bits of the first. It also moves a constant that
//!   is added to every address into that field. So only the enabled lanes get the constant:
//!
//!       lsc.load(%p, offset 8, %a)   =>   lsc.load(%p, offset 0, add %a, (select %p, 8, 0))

use super::Sender;
use super::wide::Wide;
use crate::decode::message::Message;
use crate::ir::{Opcode, Value};
use crate::plan::split::Piece;
use crate::target::cpu::Cpu;
use crate::target::intrinsics::{Family, Intrinsic, Memory, Role};

/// Whether the operand `role` goes into the addresses, and stays neutral itself.
pub fn is_folded(cpu: &Cpu, intrinsic: &Intrinsic, predicate: Option<Value>, role: Role) -> bool {
    let is_flat = intrinsic.memory == Memory::Flat;
    let spans_registers =
        |lanes: Value| lanes.ty().count() > cpu.register_lanes() && !lanes.is_all_true();
    match role {
        Role::Scale => intrinsic.is_lsc(),
        Role::Base => is_flat && intrinsic.family == Family::Channels && !cpu.costs.has_wide_add,
        Role::Offset => {
            is_flat
                && intrinsic.is_lsc()
                && !cpu.has_lsc_offsets
                && predicate.is_some_and(spans_registers)
        }
        _ => false,
    }
}

pub fn has_field_to_fold(cpu: &Cpu, message: &Message) -> bool {
    let folded = |role: Role| {
        message
            .get(role)
            .filter(|_| is_folded(cpu, message.intrinsic, message.get(Role::Predicate), role))
    };
    let adds_constant =
        || message.get(Role::Address).is_some_and(|all| without_constant(all).0 != all);
    folded(Role::Scale).is_some_and(|scale| scale.as_unsigned() != Some(1))
        || folded(Role::Base).is_some_and(|base| !base.is_zero())
        || folded(Role::Offset).is_some_and(|offset| !offset.is_zero() || adds_constant())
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
    pub(super) fn addresses(
        &self,
        wide: &Wide,
        piece: &Piece,
        enabled: Option<Value>,
    ) -> Option<Value> {
        let builder = self.builder;
        let folds = |role: Role| is_folded(self.cpu, wide.intrinsic, enabled, role);
        let all = wide.get(Role::Address)?;
        let (all, added) = if folds(Role::Offset) { without_constant(all) } else { (all, 0) };
        let mut address = self.take_lanes(all, piece);
        let ty = address.ty();

        let scale = wide.constant(Role::Scale).filter(|_| folds(Role::Scale)).unwrap_or(1) as i64;
        if scale != 1 {
            address = builder.binary(Opcode::LLVMMul, address, ty.constant(scale));
        }
        if let Some(base) = wide.get(Role::Base).filter(|_| folds(Role::Base)) {
            address = builder.add(address, builder.broadcast(base, piece.width));
        }
        let skipped_bytes = i64::from(piece.first_row * wide.shape.element_bytes);
        if wide.intrinsic.family == Family::Svm && skipped_bytes > 0 {
            address = builder.add(address, ty.constant(skipped_bytes));
        }
        if let Some(enabled) = enabled.filter(|_| folds(Role::Offset)) {
            let offset = wide.get(Role::Offset).and_then(Value::as_signed).unwrap_or(0);
            let by = added.wrapping_mul(scale).wrapping_add(offset + skipped_bytes);
            if by != 0 {
                address = builder.add(address, builder.select(enabled, ty.constant(by), ty.zero()));
            }
        }
        Some(address)
    }
}
