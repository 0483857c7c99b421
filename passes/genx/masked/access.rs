//! A portable operation, with what is known of it before any change.

use super::sum::{Depth, Sum};
use crate::decode::portable::{Layout, Portable};
use crate::ir::{Builder, Module, Signedness, Value};
use crate::target::intrinsics::Memory;

#[derive(Clone, Copy)]
pub struct MaskedAccess {
    pub operation: Portable,
    /// `None` for a generic pointer that only the running kernel can resolve.
    pub memory: Option<Memory>,
}

impl MaskedAccess {
    /// Which lanes are on, if constants in the mask and the length decide it.
    pub fn enabled(&self) -> Option<Vec<bool>> {
        if self.operation.mask().is_zero() || self.operation.length().is_some_and(Value::is_zero) {
            return Some(vec![false; self.operation.lanes as usize]);
        }
        let length = self.operation.length().map_or(Some(u64::MAX), Value::as_unsigned)?;
        let lanes = (0..).zip(self.operation.mask().elements()?);
        lanes.map(|(lane, on)| Some(lane < length && on.as_unsigned()? == 1)).collect()
    }

    pub fn is_disabled(&self) -> bool {
        self.enabled().is_some_and(|lanes| !lanes.contains(&true))
    }

    /// A sum holds values that a rewrite may replace, so it must not outlive one.
    pub fn sum(&self, module: Module, depth: Depth) -> Option<Sum> {
        let enabled = (self.operation.layout == Layout::Packed).then(|| self.enabled()).flatten();
        // A generic address is whole in the 64 bits of a flat one.
        let memory = self.memory.unwrap_or(Memory::Flat);
        Sum::of(module, &self.operation, memory, enabled.as_deref(), depth)
    }

    /// The alignment of every lane: as stated, or, if that is below `wanted`, as far as known.
    pub fn lane_alignment(&self, module: Module, wanted: u64) -> u64 {
        let operation = &self.operation;
        let stated = operation.lane_alignment();
        if stated >= wanted {
            return stated;
        }
        let low_zeros = |value: Value| value.known_bits(module).zeros.trailing_ones().min(32);
        let step = match operation.layout {
            Layout::Scattered => 32,
            Layout::Strided => low_zeros(operation.stride().expect("a stride")),
            Layout::Consecutive | Layout::Packed => operation.element_bytes.ilog2(),
        };
        operation.align.max(1 << low_zeros(operation.pointer())).min(1 << step)
    }

    /// The sum to build the addresses from. A store whose lanes differ only by constants under a
    /// signed leaf takes that form, as the one that shows them to be distinct.
    pub fn sum_to_build(&self, module: Module) -> Option<Sum> {
        let cheap = self.sum(module, Depth::Cheap)?;
        if !self.operation.is_store() || cheap.has_one_base() {
            return Some(cheap);
        }
        let is_stepped = |sum: &Sum| {
            sum.has_one_base() && sum.terms.iter().any(|term| term.signedness == Signedness::Signed)
        };
        Some(self.sum(module, Depth::Leaves).filter(is_stepped).unwrap_or(cheap))
    }

    /// Whether no two enabled lanes share a byte.
    pub fn has_distinct_lanes(&self, module: Module) -> bool {
        let (operation, enabled) = (&self.operation, self.enabled());
        let most = enabled
            .as_ref()
            .map_or(operation.lanes as usize, |lanes| lanes.iter().filter(|&&on| on).count());
        let is_distinct =
            |sum: Sum| sum.has_distinct_lanes(operation.element_bytes, enabled.as_deref());
        matches!(operation.layout, Layout::Consecutive | Layout::Packed)
            || most <= 1
            || self.sum(module, Depth::Leaves).is_some_and(is_distinct)
    }

    /// Whether the pass-through value is sure to exist where `earlier` is.
    pub fn is_ready_at(&self, earlier: &Portable) -> bool {
        let old = self.operation.pass_through();
        !old.is_instruction() || old == earlier.pass_through()
    }

    /// The data of a store, or the pass-through value of a load, as integers.
    pub fn payload(&self, builder: &Builder) -> Value {
        builder.to_bits(self.operation.data().unwrap_or_else(|| self.operation.pass_through()))
    }
}
