//! A message becomes calls of the runtime, which loops over the lanes:
//!
//! ```text
//! %r = svm.gather(%p, 0, %a, %old)    store %p, %a and %old to the stack
//!                                     locate(hosts, enabled, lanes, addresses, ...)
//!                                     load(hosts, enabled, lanes, items..., data)
//!                                     %r = load data
//! ```

use super::bounds::{self, Extent};
use super::frame::{Frame, Slot, element_bytes, reload};
use super::items::LaneItems;
use super::{atomic, junk, runtime, with_junk};
use crate::decode::Refusal;
use crate::decode::message::Message;
use crate::ir::{Builder, IntPredicate, Module, Value};
use crate::target::intrinsics::{Access, Family, Memory, Role};

const LOCAL_SURFACE: i64 = 254;
/// Local memory has no unaligned block message, whatever the intrinsic's name.
const LOCAL_BLOCK_ALIGNMENT: i64 = 16;

pub fn expect_modelled(module: Module, message: &Message) -> Result<(), Refusal> {
    if module.pointer_bits(0) != 64 {
        return Err("emulation needs 64-bit pointers in address space 0".into());
    }
    if message.intrinsic.access == Access::Atomic
        && atomic::is_float(atomic::operation(message))
        && LaneItems::of(module, message).moved == 1
    {
        return Err("there is no 8-bit float atomic".into());
    }
    Ok(())
}

/// Emits what `message` does, and gives its result.
pub fn emulate(builder: &Builder, frame: &mut Frame, message: &Message) -> Option<Value> {
    // Only a prefetch has no data, and it has no effect.
    let ty = message.data?;
    let lane = LaneItems::of(builder.module(), message);
    let [hosts, enabled, lanes] = locate(builder, frame, message, lane.alignment);
    if frame.is_checked {
        let extent = extent(builder.module(), message, &lane);
        bounds::check_lanes(builder, message.call.instruction(), [hosts, enabled, lanes], extent);
    }
    let [items, moved, held, skipped] =
        [lane.items, lane.moved.into(), lane.held.into(), lane.skipped.into()]
            .map(|number| builder.int(64, number as i64));
    let mut spill = |role: Role| {
        frame.spill(builder, role, message.get(role).unwrap_or_else(|| junk(builder, ty)))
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
            let function = atomic::function(builder, atomic::operation(message), 8 * lane.moved);
            let apply = builder.point_to(function.value(), builder.int_type(8));
            let arguments =
                [hosts, enabled, lanes, moved, held, skipped, data, firsts, seconds, apply];
            runtime::perform(builder, "atomic", &arguments);
        }
        Access::Load | Access::Prefetch => {
            let filler = builder.int(8, lane.filler.into());
            let arguments = [hosts, enabled, lanes, items, moved, held, skipped, filler, data];
            runtime::perform(builder, "load", &arguments);
        }
    }
    Some(reload(builder, data, ty))
}

/// From a lane's first item to its last. The one item of a block counts as its elements.
fn extent(module: Module, message: &Message, lane: &LaneItems) -> Extent {
    let (first, last) = (lane.items.trailing_zeros(), lane.items.ilog2());
    let bytes = match message.data {
        Some(ty) if message.intrinsic.family == Family::Block => element_bytes(module, ty),
        _ => lane.moved,
    };
    Extent {
        skipped: first * lane.moved,
        count: (last + 1 - first) * lane.moved / bytes,
        bytes,
        writes: message.intrinsic.access != Access::Load,
    }
}

/// Finds each enabled lane's host address. Gives their buffer, the predicate's, and the lane count.
fn locate(builder: &Builder, frame: &mut Frame, message: &Message, alignment: u32) -> [Value; 3] {
    let intrinsic = message.intrinsic;
    let operand = |role: Role| message.get(role).map(|value| with_junk(builder, value));
    let is_block = intrinsic.family == Family::Block;
    let address_role = if is_block { Role::Base } else { Role::Address };
    let addresses = operand(address_role).or_else(|| operand(Role::U)).expect("an address");
    let count = addresses.ty().count();
    let every = |bits: u32, value: i64| builder.int_type(bits).vector(count).constant(value);
    let predicate = operand(Role::Predicate).unwrap_or_else(|| every(1, 1));
    let hosts = frame.buffer(Slot::HostAddresses, builder.int_type(64).vector(count));
    let enabled = frame.spill(builder, Role::Predicate, predicate);
    let lanes = builder.int(64, count.into());
    let surface = || operand(Role::Surface).expect("a surface");

    if intrinsic.has(Role::U) {
        // An undefined coordinate is one that the surface does not have.
        let [u, v, r, lod] = [Role::U, Role::V, Role::R, Role::Lod].map(|role| {
            let given = message.get(role).filter(|value| !value.is_undef());
            frame.spill(builder, role, given.unwrap_or_else(|| every(32, 0)))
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
    // The base of a block is its address.
    let offset =
        if is_block { None } else { operand(Role::Offset).or_else(|| operand(Role::Base)) };
    let offset = offset.map_or(builder.int(64, 0), |offset| builder.sext_or_trunc(offset, 64));
    let address_bytes = i64::from(addresses.ty().scalar().int_bits().expect("integers") / 8);
    let [address_bytes, scale, mut alignment] =
        [address_bytes, scale as i64, alignment.into()].map(|number| builder.int(64, number));
    if is_block && intrinsic.memory == Memory::Surface {
        let is_local =
            builder.compare(IntPredicate::LLVMIntEQ, surface(), builder.int(32, LOCAL_SURFACE));
        alignment = builder.select(is_local, builder.int(64, LOCAL_BLOCK_ALIGNMENT), alignment);
    }
    let addresses = frame.spill(builder, Role::Address, addresses);
    let arguments =
        [hosts, enabled, lanes, base, addresses, address_bytes, scale, offset, alignment];
    runtime::perform(builder, "locate", &arguments);
    [hosts, enabled, lanes]
}
