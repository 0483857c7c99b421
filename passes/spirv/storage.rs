//! Rids memory of illegal types: variables become flat arrays of the same bytes, and addresses are
//! computed in bytes.

use super::address::Offset;
use super::lanes::{join, lane};
use super::parts::replace_each;
use super::types::{element_in_memory, is_legal_in_memory};
use crate::ir::{Builder, Function, Module, Opcode, Value};
use crate::target::spirv::Flavour;

fn flatten(module: Module, flavour: Flavour, variable: Value) {
    let Some(ty) = variable.variable_type().filter(|&ty| !is_legal_in_memory(flavour, ty)) else {
        return;
    };
    let element = element_in_memory(ty).unwrap_or(module.context().int(8));
    let length = module.allocation_bytes(ty) / module.allocation_bytes(element);
    variable.retype_variable(element.array(length as u32));
}

pub fn flatten_globals(module: Module, flavour: Flavour) {
    let defined = module.globals().filter(|global| global.initializer().is_some());
    defined.for_each(|global| flatten(module, flavour, global.value()));
}

pub fn flatten_allocas(flavour: Flavour, function: Function) {
    function.instructions().for_each(|at| flatten(function.module(), flavour, at));
}

/// ```text
/// getelementptr float, ptr %p, <8 x i64> %i  =>  inttoptr (splat (ptrtoint %p) + 4 * %i)
/// getelementptr <5 x float>, ptr %p, i64 %i  =>  getelementptr i8, ptr %p, 32 * %i
/// ```
pub fn lower_addresses(builder: &Builder, flavour: Flavour, function: Function) {
    let module = builder.module();
    replace_each(builder, function, |at| {
        let (ty, space) = (at.ty(), at.ty().address_space()?);
        if at.is(Opcode::LLVMAddrSpaceCast) {
            let cast = |number| {
                let pointer = lane(builder, at.operand(0), number);
                builder.cast(Opcode::LLVMAddrSpaceCast, pointer, ty.scalar())
            };
            return Some(join(builder, ty, &(0..ty.lanes()?).map(cast).collect::<Vec<Value>>()));
        }
        let (step, base) = (at.gep_source_type()?, at.operand(0));
        let offset_from = |start| Offset::of(module, at).add_to(builder, start, ty.lanes());
        if ty.lanes().is_some() {
            return Some(builder.from_bits(offset_from(builder.to_bits(base)), ty));
        }
        (!is_legal_in_memory(flavour, step)).then(|| {
            let offset = offset_from(builder.int(module.pointer_bits(space), 0));
            builder.gep(builder.int_type(8), base, &[offset])
        })
    });
}
