//! Rids memory of illegal types: variables become flat arrays of the same bytes, and addresses are
//! computed in bytes.

use super::address::{Offset, alignment_at};
use super::finish::MAX_ALIGNMENT;
use super::lanes::{join, lane};
use super::parts::replace_each;
use super::types::{element_in_memory, holds, holds_struct, is_legal_in_memory};
use crate::ir::{Builder, Function, Global, Module, Opcode, Type, TypeKind, Value};
use crate::target::spirv::Flavour;

/// The array that stands for `ty` in memory, if that needs one.
fn flat_type(module: Module, flavour: Flavour, ty: Type) -> Option<Type> {
    (!is_legal_in_memory(flavour, ty)).then(|| same_bytes(module, ty))
}

fn same_bytes(module: Module, ty: Type) -> Type {
    let element = element_in_memory(ty).unwrap_or(module.context().int(8));
    element.array(((module.allocation_bytes(ty) / module.allocation_bytes(element)) as u32).max(1))
}

/// A shader reaches any byte of a variable only if all its elements are alike, with no padding.
pub fn needs_flattening(flavour: Flavour, ty: Type) -> bool {
    let is_uneven = || holds_struct(ty) || holds(ty, &|leaf| leaf.lanes() == Some(3));
    !is_legal_in_memory(flavour, ty)
        || flavour == Flavour::Shader && is_uneven() && element_in_memory(ty).is_some()
}

/// The host has its own type for a variable that is only declared.
pub fn is_flattened(flavour: Flavour, variable: Value) -> bool {
    variable.variable_type().is_some_and(|ty| needs_flattening(flavour, ty))
        && variable.operand_count() > 0
}

fn flatten(module: Module, flavour: Flavour, variable: Value) {
    if is_flattened(flavour, variable) {
        variable.retype_variable(same_bytes(module, variable.variable_type().expect("a variable")));
    }
}

/// llc takes the type behind a pointer from `byval` and its kin.
pub fn flatten_pointees(module: Module, flavour: Flavour) {
    let retype = |ty| {
        let align = alignment_at(MAX_ALIGNMENT.into(), module.allocation_bytes(ty));
        Some((flat_type(module, flavour, ty)?, align))
    };
    for function in module.functions() {
        let calls = function.instructions().filter_map(|at| at.as_call()).map(|call| call.value());
        calls.chain([function.value()]).for_each(|holder| holder.retype_pointees(retype));
    }
}

/// These lists keep symbols from the optimizer, which has run. llc would make variables of them.
pub fn erase_used_lists(module: Module) {
    let is_list =
        |global: &Global| matches!(&*global.value().name(), "llvm.used" | "llvm.compiler.used");
    module.globals().filter(is_list).collect::<Vec<Global>>().into_iter().for_each(Global::erase);
}

pub fn flatten_globals(module: Module, flavour: Flavour) {
    let defined = module.globals().filter(|global| global.initializer().is_some());
    for global in defined {
        flatten(module, flavour, global.value());
        // Vulkan has no linking.
        if flavour == Flavour::Shader && !global.value().name().starts_with("llvm.") {
            global.value().make_internal();
        }
    }
}

/// llc takes the type of a variable that holds a pointer from its uses, which may be smaller.
pub fn flatten_allocas(flavour: Flavour, function: Function) {
    let module = function.module();
    for at in function.instructions() {
        if let Some((ty, _)) = at.allocation()
            && holds(ty, &Type::is_pointer)
            && !holds(ty, &|leaf| leaf.kind() == TypeKind::LLVMTargetExtTypeKind)
        {
            at.retype_variable(same_bytes(module, ty));
        }
        flatten(module, flavour, at.value());
    }
}

/// llc gives any variable the type of a pointer that is loaded from its start, and has no atomic
/// operation on pointers.
pub fn move_pointers_as_integers(builder: &Builder, function: Function) {
    replace_each(builder, function, |at| {
        let (ty, opcode) = (at.ty(), at.opcode()?);
        let mut operands: Vec<Value> = at.operands().collect();
        match opcode {
            Opcode::LLVMLoad if ty.is_pointer() => {}
            Opcode::LLVMAtomicRMW if ty.is_pointer() => operands[1] = builder.to_bits(operands[1]),
            Opcode::LLVMStore if operands[0].ty().is_pointer() => {
                at.set_operand(0, builder.to_bits(operands[0]));
                return None;
            }
            _ => return None,
        }
        let bits = builder.int_type(builder.module().scalar_bits(ty)?);
        let moved = builder.clone_as(at.value(), bits, &operands);
        moved.as_instruction()?.drop_metadata();
        Some(builder.from_bits(moved, ty))
    });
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
        let offset_from = |start| Offset::of(module, at.value()).add_to(builder, start, ty.lanes());
        if ty.lanes().is_some() {
            return Some(builder.from_bits(offset_from(builder.to_bits(base)), ty));
        }
        // llc would give the variable behind `base` the type of a pointer that it steps over.
        (!is_legal_in_memory(flavour, step) || holds(step, &Type::is_pointer)).then(|| {
            let offset = offset_from(builder.int(module.pointer_bits(space), 0));
            builder.gep(builder.int_type(8), base, &[offset])
        })
    });
}
