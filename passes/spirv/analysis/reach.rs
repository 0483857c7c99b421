//! The accesses that a shader makes through a pointer, and through all that derives from it.

use super::accesses::{Manner, PointerUse};
use super::roots::derives_pointer;
use crate::decode::intrinsic::as_transfer;
use crate::ir::contents::element_in_memory;
use crate::ir::{Instruction, Module, Opcode, Type, Value};
use crate::passes::spirv::support::address::GepOffset;
use crate::target::spirv::Flavour;
use rustc_hash::FxHashMap;

/// No element is wider than `1 << MOST_ZEROS` bytes.
const MOST_ZEROS: u32 = 3;

pub struct Reached {
    pub at: Instruction,
    pub pointer: Value,
    /// `None` for a copy or a fill.
    pub access: Option<PointerUse>,
    /// The largest power of two, up to 8, that divides both the address and the length.
    pub grain: u64,
    pub writes: bool,
}

impl Reached {
    pub fn is_atomic(&self) -> bool {
        self.access.as_ref().is_some_and(|access| access.manner == Manner::Atomic)
    }

    /// Whether memory that invocations share must be of integers for atomics to serve it.
    pub fn needs_atomics(&self, module: Module, element: Type) -> bool {
        self.is_atomic() || self.writes && self.grain < module.allocation_bytes(element)
    }
}

/// The integer on which the atomics of a root work.
pub fn atomic_unit(module: Module, reached: &[Reached]) -> Type {
    let atomics = reached.iter().filter(|own| own.is_atomic()).flat_map(|own| &own.access);
    let widest = atomics.filter_map(|access| module.scalar_bits(access.ty)).fold(32, u32::max);
    module.context().int(widest)
}

/// `start` lies at a multiple of `align` bytes.
pub fn reached_from(module: Module, start: Value, align: u64) -> Vec<Reached> {
    let mut zeros = FxHashMap::default();
    let (mut pending, mut order) = (vec![(start, align.trailing_zeros().min(MOST_ZEROS))], vec![]);
    while let Some((pointer, own)) = pending.pop() {
        match zeros.get(&pointer) {
            Some(&known) if known <= own => continue,
            Some(_) => {}
            None => order.push(pointer),
        }
        zeros.insert(pointer, own);
        for user in pointer.users() {
            if user.operator() == Some(Opcode::LLVMGetElementPtr) {
                pending.push((user, own.min(GepOffset::of(module, user).trailing_zeros(module))));
            } else if derives_pointer(Flavour::Shader, user) {
                pending.push((user, own));
            }
        }
    }
    let through = |&pointer: &Value| {
        let (users, zeros) = (pointer.users().filter_map(Value::as_instruction), zeros[&pointer]);
        users.filter_map(move |at| reached(module, at, pointer, 1 << zeros))
    };
    order.iter().flat_map(through).collect()
}

/// The type that all accesses share, or else the widest integer, up to a word, that serves each.
pub fn element_for(module: Module, reached: &[Reached]) -> Type {
    if reached.iter().any(Reached::is_atomic) {
        return atomic_unit(module, reached);
    }
    let grain = reached.iter().map(|access| access.grain).min().unwrap_or(4);
    let accesses = reached.iter().filter_map(|reached| reached.access.as_ref());
    let elements = Vec::from_iter(accesses.filter_map(|access| element_in_memory(access.ty)));
    match elements.first() {
        Some(&first) if elements.iter().all(|&own| own == first) => {
            Some(first).filter(|&ty| module.allocation_bytes(ty) <= grain)
        }
        _ => None,
    }
    .unwrap_or(module.context().int(8 * grain.min(4) as u32))
}

fn reached(module: Module, at: Instruction, pointer: Value, known: u64) -> Option<Reached> {
    let grain = |stated: u64, length: u64| {
        1 << (known.max(stated) | length).trailing_zeros().min(MOST_ZEROS)
    };
    if let Some(access) = PointerUse::of(module, at) {
        let writes = access.pointer == 1 || access.manner == Manner::Atomic;
        let grain = grain(access.align, module.store_bytes(access.ty));
        return Some(Reached { at, pointer, access: Some(access), grain, writes });
    }
    as_transfer(at)?;
    let writes = at.operand(0) == pointer;
    let stated = at.as_call()?.argument_alignment(usize::from(!writes)).unwrap_or(1);
    let grain = grain(stated, !at.operand(2).known_bits(module).zeros);
    Some(Reached { at, pointer, access: None, grain, writes })
}
