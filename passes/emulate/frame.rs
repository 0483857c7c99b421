//! The stack buffers through which a function hands vectors to the runtime.

use super::with_junk;
use crate::ir::{Builder, Function, Module, Type, Value};
use crate::target::intrinsics::Role;
use rustc_hash::FxHashMap;

/// What a buffer holds.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Slot {
    /// A message's operand, by its role.
    Operand(u8),
    HostAddresses,
    ReadVector,
    WrittenVector,
    RegionElements,
    RegionIndices,
    RegionMask,
    /// An operand of dpas, by its number.
    Matrix(u8),
}

impl From<Role> for Slot {
    fn from(role: Role) -> Slot {
        Slot::Operand(role as u8)
    }
}

/// All the operations of a function share its buffers.
pub struct Frame {
    function: Function,
    /// Whether a launch reaches the function, which then checks its accesses.
    pub is_checked: bool,
    /// By slot and size in words.
    buffers: FxHashMap<(Slot, u32), Value>,
}

/// The bytes of an element in a buffer, where an i1 takes a whole one.
pub fn element_bytes(module: Module, ty: Type) -> u32 {
    module.scalar_bits(ty).expect("a number or a pointer").div_ceil(8)
}

impl Frame {
    pub fn new(function: Function, is_checked: bool) -> Frame {
        Frame { function, is_checked, buffers: FxHashMap::default() }
    }

    /// A buffer with room for a value of type `ty`.
    pub fn buffer(&mut self, slot: impl Into<Slot>, ty: Type) -> Value {
        let module = self.function.module();
        let words = (ty.count() * element_bytes(module, ty)).div_ceil(8).next_power_of_two();
        *self.buffers.entry((slot.into(), words)).or_insert_with(|| {
            let builder = Builder::new(module);
            builder.before(self.function.instructions().next().expect("a body"));
            builder.point_to(builder.alloca(builder.int_type(64).array(words)), builder.int_type(8))
        })
    }

    /// Stores `value` to a buffer, and gives that.
    pub fn spill(&mut self, builder: &Builder, slot: impl Into<Slot>, value: Value) -> Value {
        let bits = builder.to_bits(with_junk(builder, value));
        let bytes = element_bytes(builder.module(), value.ty());
        let buffer = self.buffer(slot, value.ty());
        builder.store(builder.zext_or_trunc(bits, 8 * bytes), buffer, 8);
        buffer
    }
}

/// Undoes `Frame::spill`.
pub fn reload(builder: &Builder, buffer: Value, ty: Type) -> Value {
    let module = builder.module();
    let stored = ty.with_scalar(builder.int_type(8 * element_bytes(module, ty)));
    let bits = module.scalar_bits(ty).expect("a number or a pointer");
    builder.from_bits(builder.zext_or_trunc(builder.load(stored, buffer, 8).value(), bits), ty)
}
