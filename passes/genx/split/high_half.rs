//! An LSC message whose words lie in the high half of each dword, as one with them in the low half.
//!
//!     %r = lsc.load(d16u32h)   =>   %r = shl (lsc.load(d16u32)), 16

use super::Sender;
use super::wide::Wide;
use crate::ir::predicate::without_undefined_lanes;
use crate::ir::{Opcode, Value};
use crate::target::intrinsics::{Intrinsic, Role};
use crate::target::lsc;

impl Sender<'_> {
    pub(super) fn send_in_low_half(&mut self, high: &Wide) -> Option<Value> {
        let builder = self.builder;
        let shift = |opcode: Opcode, value: Value| {
            let bits = builder.to_bits(builder.as_vector(value));
            builder.binary(opcode, bits, bits.ty().constant(16))
        };
        let code = lsc::data_size_code(2).expect("a size for words");
        let mut low = high.with(Role::DataSize, builder.int(8, code as i64)).with(Role::Old, None);
        low.intrinsic = Intrinsic::named(&high.intrinsic.name.replace(".merge", ""));
        low.element = high.element.and(Some(builder.int_type(32)));
        for role in [Role::Data, Role::Source0, Role::Source1] {
            let defined = high.get(role).filter(|value| !value.is_undef());
            low = low.with(role, defined.map(|value| shift(Opcode::LLVMLShr, value)));
        }
        let words = self.send(&low, None)?;
        let result = builder.from_bits(shift(Opcode::LLVMShl, words), high.data()?);
        let Some(old) = high.get(Role::Old).filter(|old| !old.is_undef()) else {
            return Some(result);
        };
        let enabled = without_undefined_lanes(builder.as_vector(high.get(Role::Predicate)?));
        Some(builder.select(enabled, result, builder.as_vector(old)))
    }
}
