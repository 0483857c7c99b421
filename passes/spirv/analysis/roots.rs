//! Follows each pointer back to its root. A shader has no pointer arithmetic, so all its pointers
//! must be traced; a kernel needs it where a pointer was cast to a space that it is not in.

use super::layout::as_flattened;
use super::resources::buffer_of;
use crate::decode::call_graph::is_entry;
use crate::ir::contents::{element_in_memory, holds, holds_struct};
use crate::ir::{Definition, Instruction, Module, Opcode, Phi, Type, Value};
use crate::passes::spirv::support::address::GepOffset;
use crate::target::space::{GENERIC, PRIVATE};
use crate::target::spirv::Flavour;
use rustc_hash::FxHashMap;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Root {
    /// The handle of a Vulkan buffer, and the type of the array's elements.
    Buffer(Value, Type),
    /// An alloca or a global in a shader, and its type.
    Variable(Value, Type),
    /// In a kernel, the pointer before the cast.
    Uncast(Value),
}

impl Root {
    /// The number type that a buffer or a variable is made of.
    pub fn element(self) -> Option<Type> {
        match self {
            Root::Buffer(_, ty) | Root::Variable(_, ty) => element_in_memory(ty),
            Root::Uncast(_) => None,
        }
    }
}

pub const MOST_ROOTS: usize = 8;

/// The roots that a pointer may have. Each access takes a branch for each.
#[derive(Clone, Copy, Eq)]
pub struct RootSet([Option<Root>; MOST_ROOTS]);

impl RootSet {
    fn of(root: Root) -> RootSet {
        RootSet([None; MOST_ROOTS]).with(root).expect("an empty set")
    }

    pub fn iter(self) -> impl Iterator<Item = Root> {
        self.0.into_iter().flatten()
    }

    fn with(mut self, root: Root) -> Option<RootSet> {
        *self.0.iter_mut().find(|slot| slot.is_none_or(|own| own == root))? = Some(root);
        Some(self)
    }
}

impl PartialEq for RootSet {
    fn eq(&self, other: &RootSet) -> bool {
        [(self, other), (other, self)]
            .iter()
            .all(|(one, other)| one.iter().all(|root| other.0.contains(&Some(root))))
    }
}

/// Where a pointer leads.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Provenance {
    /// Undefined or null, which agrees with any root.
    Nowhere,
    /// At a multiple of `1 << zeros` bytes from the root.
    In {
        roots: RootSet,
        zeros: u32,
    },
    Untraced,
    Several,
}

impl Provenance {
    /// The root, if there is just one.
    pub fn root(self) -> Option<Root> {
        match self {
            Provenance::In { roots: RootSet([only, None, ..]), .. } => only,
            _ => None,
        }
    }
}

/// SPIR-V casts only to and from the generic space. Front ends cast otherwise to fit
/// `llvm.masked.expandload` and `compressstore`, which take space 0 alone.
fn is_false_cast(at: Value) -> bool {
    let is_generic = |value: Value| value.ty().address_space() == Some(GENERIC);
    at.operator() == Some(Opcode::LLVMAddrSpaceCast)
        && !is_generic(at)
        && !is_generic(at.operand(0))
}

pub fn has_false_cast(function: Definition) -> bool {
    function.instructions().any(|at| is_false_cast(at.value()) || at.operands().any(is_false_cast))
}

/// Whether some pointer in space 0 may lead to other memory than private: one that is cast there, or
/// that the host passes within a struct.
pub fn has_flat_pointers(function: Definition) -> bool {
    let is_flat = |ty: Type| holds(ty, |leaf| leaf.address_space() == Some(PRIVATE));
    let is_passed = |(index, parameter): (u32, Value)| {
        let is_loaded =
            parameter.users().any(|user| user.is(Opcode::LLVMLoad) && is_flat(user.ty()));
        function.copied_type(index).is_some_and(|ty| is_flat(ty) || is_loaded)
    };
    has_false_cast(function)
        || is_entry(function) && (0..).zip(function.parameters()).any(is_passed)
}

/// Whether an instruction only passes on, or moves, the pointers among its operands.
#[rustfmt::skip]
pub fn derives_pointer(flavour: Flavour, at: Value) -> bool {
    use Opcode::*;
    at.ty().address_space().is_some() && match at.opcode() {
        Some(LLVMAddrSpaceCast) => flavour == Flavour::Shader,
        opcode => matches!(opcode, Some(
            LLVMGetElementPtr | LLVMPHI | LLVMSelect | LLVMFreeze | LLVMBitCast
            | LLVMExtractElement | LLVMInsertElement | LLVMShuffleVector
        )),
    }
}

pub struct Roots {
    module: Module,
    flavour: Flavour,
    derived: FxHashMap<Value, Provenance>,
}

impl Roots {
    /// A provenance only ever sinks, a few steps at most, so the time is linear.
    pub fn of(flavour: Flavour, function: Definition) -> Roots {
        let mut roots = Roots { module: function.module(), flavour, derived: FxHashMap::default() };
        let derives = |at: &Value| derives_pointer(flavour, *at);
        let mut pending: Vec<Value> =
            function.instructions().map(Instruction::value).filter(derives).collect();
        pending.reverse();
        while let Some(at) = pending.pop() {
            let provenance = roots.derive(at);
            if roots.derived.insert(at, provenance) != Some(provenance) {
                let is_stale = |user: &Value| roots.derived.contains_key(user);
                pending.extend(at.users().filter(is_stale));
            }
        }
        roots
    }

    pub fn provenance(&self, pointer: Value) -> Provenance {
        if derives_pointer(self.flavour, pointer) {
            return self.derived.get(&pointer).copied().unwrap_or(Provenance::Nowhere);
        }
        if pointer.is_undef() || pointer.is_zero() {
            return Provenance::Nowhere;
        }
        let is_uniform = |ty: Type| element_in_memory(ty).is_some() && !holds_struct(ty);
        let is_flat = |ty: Type| {
            as_flattened(self.flavour, pointer).is_some() && element_in_memory(ty).is_some()
        };
        let (root, stride) = match (self.flavour, buffer_of(pointer), pointer.variable_type()) {
            (Flavour::Kernel, ..) if is_false_cast(pointer) && pointer.ty().is_pointer() => {
                (Root::Uncast(pointer.operand(0)), 0)
            }
            (Flavour::Kernel, ..) if is_false_cast(pointer) => return Provenance::Several,
            (Flavour::Shader, Some((handle, ty)), _) if is_uniform(ty) => {
                (Root::Buffer(handle, ty), self.module.allocation_bytes(ty))
            }
            (Flavour::Shader, _, Some(ty)) if is_uniform(ty) || is_flat(ty) => {
                (Root::Variable(pointer, ty), 0)
            }
            _ => return Provenance::Untraced,
        };
        Provenance::In { roots: RootSet::of(root), zeros: stride.trailing_zeros().min(3) }
    }

    fn derive(&self, at: Value) -> Provenance {
        let pointers = at.operands().filter(|operand| operand.ty().address_space().is_some());
        let provenances: Vec<Provenance> =
            pointers.map(|pointer| self.provenance(pointer)).collect();
        match provenances.into_iter().fold(Provenance::Nowhere, meet) {
            Provenance::In { roots, zeros } if at.is(Opcode::LLVMGetElementPtr) => {
                let own = GepOffset::of(self.module, at).trailing_zeros(self.module);
                Provenance::In { roots, zeros: zeros.min(own) }
            }
            Provenance::In { roots, .. }
                if at.as_phi().is_some_and(|phi| !are_defined_at(roots, phi)) =>
            {
                Provenance::Several
            }
            provenance => provenance,
        }
    }
}

/// Whether the roots are sure to be defined wherever the phi is: an edge that brings a constant,
/// or another root, may bypass one.
fn are_defined_at(roots: RootSet, phi: Phi) -> bool {
    let entry = phi.function().blocks().next();
    let is_everywhere = |root: Root| {
        let (Root::Buffer(made, _) | Root::Variable(made, _) | Root::Uncast(made)) = root;
        made.as_instruction().is_none_or(|made| Some(made.block()) == entry)
    };
    roots.iter().all(is_everywhere)
        || roots.iter().count() == 1 && !phi.operands().any(Value::is_constant)
}

fn meet(one: Provenance, other: Provenance) -> Provenance {
    match (one, other) {
        (Provenance::Nowhere, only) | (only, Provenance::Nowhere) => only,
        (Provenance::Untraced, Provenance::Untraced) => Provenance::Untraced,
        (Provenance::In { roots, zeros }, Provenance::In { roots: more, zeros: others }) => {
            let both = more.iter().try_fold(roots, RootSet::with);
            both.map_or(Provenance::Several, |roots| Provenance::In {
                roots,
                zeros: zeros.min(others),
            })
        }
        _ => Provenance::Several,
    }
}
