//! Refuses the uses of a pointer that `places` cannot rewrite, and that llc does not take either.

use super::copies::is_copy;
use super::paths::{MAX_CHAIN, path_to, pointee};
use super::roots::{Origin, Root, Roots, derives_pointer};
use super::storage::is_flattened;
use super::types::{holds, is_legal_in_memory};
use crate::decode::Refusal;
use crate::decode::portable::Portable;
use crate::driver::Session;
use crate::ir::TypeKind::LLVMTargetExtTypeKind;
use crate::ir::{Function, Instruction, Module, Opcode, Type, Value};
use crate::target::space::{CONSTANT, GENERIC, GLOBAL, LOCAL};
use crate::target::spirv::Flavour;

/// An instruction that reads or writes a `ty` through its operand `pointer`.
pub struct Access {
    pub pointer: usize,
    pub ty: Type,
    align: u64,
    is_masked: bool,
    is_atomic: bool,
}

impl Access {
    pub fn of(module: Module, at: Instruction) -> Option<Access> {
        let (pointer, ty, is_atomic) = match at.opcode()? {
            Opcode::LLVMLoad => (0, at.ty(), false),
            Opcode::LLVMStore => (1, at.operand(0).ty(), false),
            Opcode::LLVMAtomicRMW | Opcode::LLVMAtomicCmpXchg => (0, at.operand(1).ty(), true),
            _ => {
                let masked = Portable::decode(module, at.as_call()?)?.ok()?;
                let (pointer, ty) = (masked.is_store().into(), masked.ty.scalar());
                let is_stepped = masked.stride().is_none_or(|stride| {
                    stride.known_bits(module).zeros.trailing_ones() >= masked.element_bytes.ilog2()
                });
                let align = if is_stepped { masked.lane_alignment() } else { 0 };
                return Some(Access { pointer, ty, align, is_masked: true, is_atomic: false });
            }
        };
        Some(Access {
            pointer,
            ty,
            align: at.access_alignment().into(),
            is_masked: false,
            is_atomic,
        })
    }
}

pub fn check(session: &mut Session, flavour: Flavour, function: Function) {
    function.expand_constants();
    let roots = Roots::of(flavour, function);
    for at in function.instructions().filter(|&at| !derives_pointer(flavour, at.value())) {
        let access = Access::of(session.module, at);
        let pointers = at.operands().enumerate().filter(|(_, operand)| {
            operand.ty().address_space().is_some() && operand.as_function().is_none()
        });
        let verdict = pointers.into_iter().try_for_each(|(index, _)| {
            let access = access.as_ref().filter(|access| access.pointer == index);
            check_use(flavour, &roots, at, index, access)
        });
        session.accept(at, verdict);
    }
}

fn check_use(
    flavour: Flavour,
    roots: &Roots,
    at: Instruction,
    index: usize,
    access: Option<&Access>,
) -> Result<(), Refusal> {
    let (module, pointer) = (at.function().module(), at.operand(index));
    let (origin, in_shader) = (roots.origin(pointer), flavour == Flavour::Shader);
    let is_stored = at.is(Opcode::LLVMStore) && index == 0;
    if in_shader && (is_stored || access.is_some_and(|access| access.ty.address_space().is_some()))
    {
        return Err("a shader cannot keep a pointer in memory".into());
    }
    if in_shader && at.is(Opcode::LLVMLoad) && at.ty().kind() == LLVMTargetExtTypeKind {
        return Err("llc cannot follow a resource handle through memory; optimize first".into());
    }
    if in_shader && is_copy(at) {
        return Err("a shader copies and fills whole elements of arrays of one number type, or \
            copies one whole object"
            .into());
    }
    match (origin, access) {
        (Origin::Nowhere | Origin::Untraced, _) if !in_shader => Ok(()),
        (Origin::In { roots, zeros }, Some(access)) => {
            roots.iter().try_for_each(|root| check_access(module, root, zeros, access))
        }
        (Origin::In { .. } | Origin::Nowhere, None) if at.is(Opcode::LLVMICmp) => {
            match (origin, roots.origin(at.operand(1 - index))) {
                // A shader's root is never null, but a kernel's may be.
                (Origin::In { .. }, Origin::Nowhere) | (Origin::Nowhere, Origin::In { .. })
                    if in_shader =>
                {
                    Ok(())
                }
                (own, other) if own.root().is_some() && own.root() == other.root() => Ok(()),
                _ => Err("compares pointers that are not known to lie in one buffer".into()),
            }
        }
        _ if !in_shader => Err("SPIR-V casts pointers only to and from the generic space (4). \
            Another cast is undone only if accesses alone use it, each through one such cast"
            .into()),
        (_, None) if at.callee().is_some() && (pointee(pointer).is_some() || is_texel(pointer)) => {
            Ok(())
        }
        (Origin::Untraced, Some(access)) if is_member(module, pointer, access) => {
            let outer = |at: &Value| at.gep_source_type().map(|_| at.operand(0));
            let chain = std::iter::successors(Some(pointer), outer);
            chain.take(2 * MAX_CHAIN).last().map_or(Ok(()), expect_shader_space)
        }
        (Origin::Several, _) => Err("the pointer may lead into more than four buffers and \
            variables, into a struct of a buffer, or into one that is picked at run time"
            .into()),
        (_, None) => Err("a shader has no addresses: a computed pointer can only be loaded \
            from, stored to and compared"
            .into()),
        _ => {
            Err("in a shader the pointer must lead into a variable, into a storage buffer that is \
            an array of one number type, or to one whole member of a struct"
                .into())
        }
    }
}

/// Whether this points into a resource whose type only llc knows, such as an image.
fn is_texel(pointer: Value) -> bool {
    pointee(pointer).is_none()
        && pointer.callee().is_some_and(|callee| callee.name().starts_with("llvm.spv."))
}

fn is_member(module: Module, pointer: Value, access: &Access) -> bool {
    !access.is_masked
        && is_legal_in_memory(Flavour::Shader, access.ty)
        && (is_texel(pointer) || path_to(module, pointer, access.ty).is_some())
}

fn expect_shader_space(base: Value) -> Result<(), Refusal> {
    match base.ty().address_space() {
        Some(space @ (GLOBAL | CONSTANT | GENERIC)) => {
            Err(format!("a shader has no variables in address space {space}; use a storage buffer"))
        }
        _ => Ok(()),
    }
}

fn check_access(module: Module, root: Root, zeros: u32, access: &Access) -> Result<(), Refusal> {
    let Some(element) = root.element() else { return Ok(()) };
    let (ty, size) = (access.ty, module.allocation_bytes(element));
    let kept = match root {
        Root::Variable(variable, held) => {
            expect_shader_space(variable)?;
            if access.is_atomic && variable.ty().address_space() != Some(LOCAL) {
                return Err("a shader has atomics in buffers and in local memory only".into());
            }
            (!is_flattened(Flavour::Shader, variable)).then_some(held)
        }
        Root::Buffer(_, held) if !is_legal_in_memory(Flavour::Shader, held) => {
            return Err(format!(
                "a shader cannot declare a buffer of {held}; use one of {element}"
            ));
        }
        Root::Buffer(_, held) => Some(held),
        Root::Uncast(_) => None,
    };
    if kept.is_some_and(|held| holds(held, &|leaf| leaf.lanes() == Some(3)))
        && (access.is_masked || module.store_bytes(ty) > 3 * size)
    {
        return Err("a shader cannot reach the padding of a vector of three lanes".into());
    }
    let is_number = module.scalar_bits(ty).is_some();
    if !is_number
        || !module.store_bytes(ty).is_multiple_of(size)
        || access.is_atomic && ty != element
    {
        return Err(format!(
            "a shader reaches whole elements only, and {ty} does not fit those of type {element}"
        ));
    }
    if access.align == 0 && size > 1 || access.align.max(1 << zeros) < size {
        return Err(format!(
            "a shader reaches whole elements only, and this address is not known to be a multiple \
             of {size} bytes"
        ));
    }
    Ok(())
}
