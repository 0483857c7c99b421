//! Refuses the uses of a pointer that `places` cannot rewrite, and that llc does not take either.

use crate::decode::Refusal;
use crate::decode::intrinsic::{LlvmIntrinsic, as_transfer};
use crate::driver::Session;
use crate::ir::TypeKind::LLVMTargetExtTypeKind;
use crate::ir::contents::holds;
use crate::ir::walk::memory_accesses;
use crate::ir::{Definition, Instruction, Module, Opcode, Value};
use crate::passes::spirv::analysis::accesses::{Manner, PointerUse};
use crate::passes::spirv::analysis::layout::as_flattened;
use crate::passes::spirv::analysis::paths::{MAX_CHAIN, path_to, pointee};
use crate::passes::spirv::analysis::roots::{MOST_ROOTS, Provenance, Root, Roots, derives_pointer};
use crate::passes::spirv::support::types::is_legal_in_memory;
use crate::target::space::{CONSTANT, GENERIC, GLOBAL, LOCAL};
use crate::target::spirv::Flavour;
use rustc_hash::FxHashMap;

pub fn run(session: &mut Session, function: Definition) {
    let flavour = session.flavour();
    let roots = Roots::of(flavour, function);
    for at in function.instructions().filter(|&at| !derives_pointer(flavour, at.value())) {
        let access = PointerUse::of(session.module, at);
        let pointers = at.operands().enumerate().filter(|(_, operand)| {
            operand.ty().address_space().is_some() && operand.as_function().is_none()
        });
        let verdict = pointers.into_iter().try_for_each(|(index, _)| {
            let access = access.as_ref().filter(|access| access.pointer == index);
            check_use(flavour, &roots, at, index, access)
        });
        session.accept(at, verdict);
    }
    if flavour == Flavour::Shader {
        check_atomic_widths(session, &roots, function);
    }
}

/// The elements of a root have one type, on which its atomics work.
fn check_atomic_widths(session: &mut Session, roots: &Roots, function: Definition) {
    let mut widths = FxHashMap::default();
    for atomic in memory_accesses(function).filter(|access| !access.is_load_or_store()) {
        let Provenance::In { roots, .. } = roots.provenance(atomic.pointer()) else { continue };
        let own = session.module.scalar_bits(atomic.moved_type());
        if roots.iter().any(|root| *widths.entry(root).or_insert(own) != own) {
            let rule = "a shader cannot have atomics of 64 bits and narrower ones on one buffer or variable; give each a buffer of its own";
            session.refuse(*atomic, rule.into());
        }
    }
}

fn check_use(
    flavour: Flavour,
    roots: &Roots,
    at: Instruction,
    index: usize,
    access: Option<&PointerUse>,
) -> Result<(), Refusal> {
    let (module, pointer) = (at.function().module(), at.operand(index));
    let (provenance, in_shader) = (roots.provenance(pointer), flavour == Flavour::Shader);
    let is_stored = at.is(Opcode::LLVMStore) && index == 0;
    if in_shader && (is_stored || access.is_some_and(|access| access.ty.address_space().is_some()))
    {
        return Err(
            "a shader keeps pointers only in private variables, and reads them from a buffer \
            only at fixed places that it does not write; store an index in their place"
                .into(),
        );
    }
    if in_shader && at.is(Opcode::LLVMLoad) && at.ty().kind() == LLVMTargetExtTypeKind {
        return Err("llc cannot follow a resource handle through memory; optimize first".into());
    }
    if in_shader && as_transfer(at).is_some() {
        return Err("a shader copies and fills whole elements of arrays of one number type, or \
            copies one whole object"
            .into());
    }
    match (provenance, access) {
        (Provenance::Nowhere | Provenance::Untraced, _) if !in_shader => Ok(()),
        (Provenance::In { roots, zeros }, Some(access)) => {
            roots.iter().try_for_each(|root| check_access(module, root, zeros, access))
        }
        // `integer-addresses` has seen what a shader does with the result.
        (Provenance::In { .. } | Provenance::Nowhere, None)
            if at.is(Opcode::LLVMPtrToInt) || at.is(Opcode::LLVMICmp) =>
        {
            Ok(())
        }
        _ if !in_shader => Err("SPIR-V casts pointers only to and from the generic space (4). \
            Another cast is undone only if the pointer is accessed, compared or made an integer, and not mixed \
            with a private one"
            .into()),
        (_, None) if at.callee().is_some() && (pointee(pointer).is_some() || is_texel(pointer)) => {
            Ok(())
        }
        (Provenance::Untraced, Some(access)) if is_member(module, pointer, access) => {
            let outer = |at: &Value| at.gep_source_type().map(|_| at.operand(0));
            let chain = std::iter::successors(Some(pointer), outer);
            chain.take(2 * MAX_CHAIN).last().map_or(Ok(()), expect_shader_space)
        }
        (Provenance::Several, _) => Err(format!(
            "the pointer may lead into more than {MOST_ROOTS} buffers and variables, into a struct of \
             a buffer, or into one that is picked at run time; join them into one array"
        )),
        (_, None) => Err("a shader has no addresses: a computed pointer can only be loaded \
            from, stored to, and compared with or subtracted from one into the same buffer"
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
        && matches!(
            LlvmIntrinsic::of(pointer),
            Some(LlvmIntrinsic::ResourceElement | LlvmIntrinsic::Builtin)
        )
}

fn is_member(module: Module, pointer: Value, access: &PointerUse) -> bool {
    access.manner != Manner::Masked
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

fn check_access(
    module: Module,
    root: Root,
    zeros: u32,
    access: &PointerUse,
) -> Result<(), Refusal> {
    let Some(element) = root.element() else { return Ok(()) };
    let (ty, size) = (access.ty, module.allocation_bytes(element));
    let kept = match root {
        Root::Variable(variable, held) => {
            expect_shader_space(variable)?;
            if access.manner == Manner::Atomic && variable.ty().address_space() != Some(LOCAL) {
                return Err("a shader has atomics in buffers and in local memory only".into());
            }
            as_flattened(Flavour::Shader, variable).is_none().then_some(held)
        }
        Root::Buffer(_, held) if !is_legal_in_memory(Flavour::Shader, held) => {
            return Err(format!(
                "a shader cannot declare a buffer of {held}; use one of {element}"
            ));
        }
        Root::Buffer(_, held) => Some(held),
        Root::Uncast(_) => None,
    };
    if kept.is_some_and(|held| holds(held, |leaf| leaf.lanes() == Some(3)))
        && (access.manner == Manner::Masked || module.store_bytes(ty) > 3 * size)
    {
        return Err("a shader cannot reach the padding of a vector of three lanes".into());
    }
    if module.scalar_bits(ty).is_none() {
        return Err(format!("a shader cannot keep {ty} among numbers of type {element}"));
    }
    // `places` writes a part of an element with atomics on words, unless no other invocation sees it.
    let is_retyped = matches!(root, Root::Variable(of, _) if of.as_defined_variable().is_some());
    let grain = access.grain(module, zeros);
    let needs_words = access.manner == Manner::Atomic || access.pointer == 1 && grain < size;
    let has_atomics = is_retyped || matches!(element.int_bits(), Some(32 | 64));
    if needs_words && !has_atomics && ty != element {
        return Err(format!(
            "a shader writes whole elements here, and {ty} does not fit those of type {element}"
        ));
    }
    if access.align == 0 && size > 1 || needs_words && grain < size && !has_atomics {
        return Err(format!(
            "a shader reaches whole elements here, and this address is not known to be a multiple \
             of {size} bytes"
        ));
    }
    Ok(())
}
