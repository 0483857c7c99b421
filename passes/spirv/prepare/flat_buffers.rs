//! Declares a buffer as a flat array of the same bytes, if its own type cannot serve an access: one
//! into a struct that names no member, one near padding, or a store to a part of a float.
//!
//! ```text
//! getpointer(buffer of { float, [4 x i32] }, %i)  =>  getpointer(buffer of i32, 0) + 20 * %i
//! ```

use crate::decode::intrinsic::{LlvmIntrinsic, calls_of};
use crate::driver::Session;
use crate::ir::contents::{element_in_memory, holds, holds_struct};
use crate::ir::walk::replace_each;
use crate::ir::{Call, Definition, Module, Type, Value};
use crate::passes::spirv::analysis::accesses::Manner;
use crate::passes::spirv::analysis::paths::{path_to, pointee};
use crate::passes::spirv::analysis::reach::{Reached, atomic_unit, reached_from};
use crate::passes::spirv::analysis::resources::buffer_of;
use crate::passes::spirv::support::buffers::{bind_buffer, buffer_element};
use crate::passes::spirv::support::types::is_legal_in_memory;
use crate::target::spirv::Flavour;

pub fn run(session: &mut Session, function: Definition) {
    let (builder, module) = (&session.builder, session.module);
    for handle in Vec::from_iter(calls_of(function, LlvmIntrinsic::MakeHandle)) {
        let Some((held, element)) = plan(module, handle) else { continue };
        builder.before(handle);
        let place = [handle.operand(0), handle.operand(1)];
        let [set, binding] = place.map(|number| number.as_unsigned().unwrap_or(0));
        let name = format!("set{set}.binding{binding}.{element}");
        let flat = bind_buffer(builder, element, place, &name);
        let first = buffer_element(builder, flat, builder.int(32, 0));
        replace_each(builder, handle.users(), |at| {
            Some(builder.gep(held, first, &[at.operand(1)]))
        });
        handle.erase();
    }
}

/// The type of the buffer's elements, and that of the flat array, if it needs one.
fn plan(module: Module, handle: Call) -> Option<(Type, Type)> {
    let is_single = handle.callee().name().starts_with("llvm.spv.resource.handlefrombinding")
        && handle.operand(2).as_unsigned() == Some(1);
    let held = handle.users().map(|user| Some(buffer_of(user.value())?.1));
    if !is_single {
        return None;
    }
    let held = *held.collect::<Option<Vec<Type>>>()?.first()?;
    let (own, stride) = (element_in_memory(held)?, module.allocation_bytes(held));
    // `alignments` has stated all that is known, and less for a pointer that may lead elsewhere too.
    let start = if holds_struct(held) { stride } else { 1 };
    let reached = handle.users().flat_map(|user| reached_from(module, user.value(), start));
    let reached = Vec::from_iter(reached);
    let unit = atomic_unit(module, &reached);
    if reached.iter().all(|access| is_served(module, held, [own, unit], access)) {
        return None;
    }
    let takes_words = stride.is_multiple_of(4) || reached.iter().any(Reached::is_atomic);
    let grain = reached.iter().map(|access| access.grain).min()?;
    Some((held, if takes_words { unit } else { module.context().int(8 * grain.min(2) as u32) }))
}

fn is_served(module: Module, held: Type, [element, unit]: [Type; 2], reached: &Reached) -> bool {
    let is_whole = |pointer: Value| {
        let length = reached.at.operand(2).as_unsigned();
        pointee(pointer).is_some_and(|ty| Some(module.allocation_bytes(ty)) == length)
    };
    let is_uneven = holds_struct(held) || holds(held, |leaf| leaf.lanes() == Some(3));
    match &reached.access {
        _ if !is_legal_in_memory(Flavour::Shader, held) => false,
        _ if !is_uneven => element == unit || !reached.needs_atomics(module, element),
        None => {
            reached.at.operand(1).ty().is_pointer()
                && holds_struct(held)
                && is_whole(reached.pointer)
        }
        Some(access) => {
            access.manner != Manner::Masked
                && is_legal_in_memory(Flavour::Shader, access.ty)
                && path_to(module, reached.pointer, access.ty).is_some()
        }
    }
}
