//! A message becomes calls of the runtime, which loops over the lanes:
//!
//! ```text
//! %r = svm.gather(%p, 0, %a, %old)    store %p, %a and %old to the stack
//!                                     locate(hosts, enabled, lanes, addresses, ...)
//!                                     load(hosts, enabled, lanes, layout..., data)
//!                                     %r = load data
//! ```

use super::layout::Layout;
use super::{atomic, junk, runtime, with_junk};
use crate::decode::Refusal;
use crate::decode::message::Message;
use crate::ir::{Builder, Function, Module, Value};
use crate::target::intrinsics::{Access, Family, Memory, Role};
use rustc_hash::FxHashMap;

pub fn expect_modelled(module: Module, message: &Message) -> Result<(), Refusal> {
    if module.pointer_bits(0) != 64 {
        return Err("emulation needs 64-bit pointers in address space 0".into());
    }
    if message.intrinsic.access == Access::Atomic
        && atomic::is_float(atomic::operation(message))
        && Layout::of(module, message).moved == 1
    {
        return Err("there is no 8-bit float atomic".into());
    }
    Ok(())
}

/// The stack buffers of one function, which all of its messages share.
pub struct Frame {
    function: Function,
    /// By operand role and size in words.
    buffers: FxHashMap<(u8, u32), Value>,
}

impl Frame {
    pub fn new(function: Function) -> Frame {
        Frame { function, buffers: FxHashMap::default() }
    }

    fn buffer(&mut self, module: Module, role: Role, bytes: u32) -> Value {
        let words = bytes.div_ceil(8).next_power_of_two();
        *self.buffers.entry((role as u8, words)).or_insert_with(|| {
            let builder = Builder::new(module);
            builder.before(self.function.instructions().next().expect("a body"));
            builder.point_to(builder.alloca(builder.int_type(64).array(words)), builder.int_type(8))
        })
    }

    fn spill(&mut self, builder: &Builder, role: Role, value: Value) -> Value {
        let bits = builder.to_bits(with_junk(builder, value));
        let bits = if role == Role::Predicate { builder.zext_or_trunc(bits, 8) } else { bits };
        let element_bits = bits.ty().scalar().int_bits().expect("integers");
        let buffer = self.buffer(builder.module(), role, bits.ty().count() * element_bits / 8);
        builder.store(bits, buffer, 8);
        buffer
    }

    /// Emits what `message` does, and gives its result.
    pub fn emulate(&mut self, builder: &Builder, message: &Message) -> Option<Value> {
        // Only a prefetch has no data, and it has no effect.
        let ty = message.data?;
        let layout = Layout::of(builder.module(), message);
        let [hosts, enabled, lanes] = self.locate(builder, message, layout.alignment);
        let [items, moved, held, skipped] =
            [layout.items, layout.moved.into(), layout.held.into(), layout.skipped.into()]
                .map(|number| builder.int(64, number as i64));
        let mut spill = |role: Role| {
            self.spill(builder, role, message.get(role).unwrap_or_else(|| junk(builder, ty)))
        };
        let access = message.intrinsic.access;
        let data = spill(if access == Access::Store { Role::Data } else { Role::Old });
        match access {
            Access::Store => {
                let arguments = [hosts, enabled, lanes, items, moved, held, skipped, data];
                runtime::perform(builder, "store", &arguments);
                return None;
            }
            Access::Atomic => {
                let [firsts, seconds] = [Role::Source0, Role::Source1].map(spill);
                let function =
                    atomic::function(builder, atomic::operation(message), 8 * layout.moved);
                let apply = builder.point_to(function.value(), builder.int_type(8));
                let arguments =
                    [hosts, enabled, lanes, moved, held, skipped, data, firsts, seconds, apply];
                runtime::perform(builder, "atomic", &arguments);
            }
            Access::Load | Access::Prefetch => {
                let filler = builder.int(8, layout.filler.into());
                let arguments = [hosts, enabled, lanes, items, moved, held, skipped, filler, data];
                runtime::perform(builder, "load", &arguments);
            }
        }
        let element_bits = builder.module().scalar_bits(ty).expect("a checked element");
        let bits = builder.load(ty.with_scalar(builder.int_type(element_bits)), data, 8);
        Some(builder.from_bits(bits.value(), ty))
    }

    /// Finds each enabled lane's host address. Gives their buffer, the predicate's, and the lane count.
    fn locate(&mut self, builder: &Builder, message: &Message, alignment: u32) -> [Value; 3] {
        let intrinsic = message.intrinsic;
        let operand = |role: Role| message.get(role).map(|value| with_junk(builder, value));
        let is_block = intrinsic.family == Family::Block;
        let address_role = if is_block { Role::Base } else { Role::Address };
        let addresses = operand(address_role).or_else(|| operand(Role::U)).expect("an address");
        let count = addresses.ty().count();
        let every = |bits: u32, value: i64| builder.int_type(bits).vector(count).constant(value);
        let predicate = operand(Role::Predicate).unwrap_or_else(|| every(1, 1));
        let hosts = self.buffer(builder.module(), Role::Result, 8 * count);
        let enabled = self.spill(builder, Role::Predicate, predicate);
        let lanes = builder.int(64, count.into());
        let surface = || operand(Role::Surface).expect("a surface");

        if intrinsic.has(Role::U) {
            // An undefined coordinate is one that the surface does not have.
            let [u, v, r, lod] = [Role::U, Role::V, Role::R, Role::Lod].map(|role| {
                let given = message.get(role).filter(|value| !value.is_undef());
                self.spill(builder, role, given.unwrap_or_else(|| every(32, 0)))
            });
            let arguments = [hosts, enabled, lanes, surface(), u, v, r, lod];
            runtime::perform(builder, "locate_pixels", &arguments);
            return [hosts, enabled, lanes];
        }

        let pointer = runtime::byte_pointer(builder);
        let base = match intrinsic.memory {
            Memory::Flat => pointer.zero(),
            Memory::Local => runtime::local_base(builder),
            Memory::Surface => {
                let is_legacy = builder.int(1, (!intrinsic.is_lsc()).into());
                runtime::call(builder, "surface", pointer, &[surface(), is_legacy])
            }
        };
        // The scale field of a legacy message is ignored.
        let scale = match intrinsic.name.as_str() {
            "oword.ld" | "oword.st" => 16,
            _ if intrinsic.is_lsc() => message.constant(Role::Scale).expect("a checked constant"),
            _ => 1,
        };
        let offset = operand(Role::Offset).or_else(|| operand(Role::Base)).filter(|_| !is_block);
        let offset = offset.map_or(builder.int(64, 0), |offset| builder.sext_or_trunc(offset, 64));
        let address_bytes = if intrinsic.memory == Memory::Flat { 8 } else { 4 };
        let [address_bytes, scale, alignment] =
            [address_bytes, scale as i64, alignment.into()].map(|number| builder.int(64, number));
        let addresses = self.spill(builder, Role::Address, addresses);
        let arguments =
            [hosts, enabled, lanes, base, addresses, address_bytes, scale, offset, alignment];
        runtime::perform(builder, "locate", &arguments);
        [hosts, enabled, lanes]
    }
}
