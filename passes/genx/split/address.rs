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
use crate::ir::{Opcode, Value};
use crate::plan::split::Piece;
use crate::target::cpu::Cpu;
use crate::target::faults::Fault;
use crate::target::intrinsics::{Family, Role};
use crate::target::legality::MessageForm;
use crate::target::shapes::Shape;

/// Whether the operand `role` of a piece goes into its addresses, and stays neutral itself.
pub fn is_folded(cpu: &Cpu, wide: &Wide, predicate: Option<Value>, role: Role) -> bool {
    let plain = MessageForm::plain(wide.intrinsic, wide.shape);
    match (role, predicate) {
        (Role::Scale, _) => MessageForm { has_scale: true, ..plain }.meets(cpu, Fault::LscScale),
        (Role::Base, _) => MessageForm { has_base: true, ..plain }.meets(cpu, Fault::WideBase),
        (Role::Offset, Some(lanes)) => {
            let shape = Shape { lanes: lanes.ty().count(), ..wide.shape };
            let piece = MessageForm {
                shape,
                has_offset: true,
                is_predicated: !lanes.is_all_true(),
                ..plain
            };
            piece.meets(cpu, Fault::PredicatedOffset)
        }
        _ => false,
    }
}

impl Sender<'_> {
    pub(super) fn addresses(
        &self,
        wide: &Wide,
        piece: &Piece,
        enabled: Option<Value>,
    ) -> Option<Value> {
        let builder = self.builder;
        let folds = |role: Role| is_folded(self.cpu, wide, enabled, role);
        let all = wide.get(Role::Address)?;
        let (all, added) = if folds(Role::Offset) { all.without_addend() } else { (all, 0) };
        let mut address = self.take_lanes(all, piece);
        let ty = address.ty();

        let scale =
            if folds(Role::Scale) { wide.constant(Role::Scale).unwrap_or(1) as i64 } else { 1 };
        if scale != 1 {
            address = builder.binary(Opcode::LLVMMul, address, ty.constant(scale));
        }
        if folds(Role::Base)
            && let Some(base) = wide.get(Role::Base)
        {
            address = builder.add(address, builder.broadcast(base, piece.width));
        }
        let skipped_bytes = i64::from(piece.first_row * wide.shape.element_bytes);
        if wide.intrinsic.family == Family::Svm && skipped_bytes > 0 {
            address = builder.add(address, ty.constant(skipped_bytes));
        }
        if folds(Role::Offset)
            && let Some(enabled) = enabled
        {
            let offset = wide.get(Role::Offset).and_then(Value::as_signed).unwrap_or(0);
            let by = added.wrapping_mul(scale).wrapping_add(offset + skipped_bytes);
            if by != 0 {
                address = builder.add(address, builder.select(enabled, ty.constant(by), ty.zero()));
            }
        }
        Some(address)
    }
}
