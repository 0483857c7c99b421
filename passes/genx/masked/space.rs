//! Which memory a pointer reaches. Generic pointers are traced to the casts that made them.

use crate::decode::Refusal;
use crate::decode::portable::Portable;
use crate::ir::contents::is_aggregate;
use crate::ir::{Function, Instruction, Module, Opcode, Value};
use crate::target::cpu::Cpu;
use crate::target::faults::Fault;
use crate::target::intrinsics::Memory;
use crate::target::space::{GENERIC, GLOBAL, GLOBAL_32, LOCAL};
use rustc_hash::FxHashMap;

/// A set of address spaces: bit s for a named space s, and the generic space's bit for "any".
type Spaces = u8;
const ANY: Spaces = 1 << GENERIC;
const UNKNOWN: Spaces = ANY << 1;

/// The spaces that each generic pointer may have come from.
pub struct PointerSpaces {
    spaces: FxHashMap<Value, Spaces>,
    /// The instructions among them, in an order that does not depend on their addresses.
    visited: Vec<Instruction>,
}

impl PointerSpaces {
    /// Visits each pointer that feeds an access once, however many accesses share it.
    pub fn trace(accesses: &[Portable]) -> PointerSpaces {
        let generic = accesses.iter().filter(|access| access.space == GENERIC);
        PointerSpaces::trace_values(generic.map(Portable::pointer).collect())
    }

    /// Traces generic pointers, and descriptors that hold them.
    pub fn trace_values(mut unvisited: Vec<Value>) -> PointerSpaces {
        let mut origins = FxHashMap::default();
        let mut derived: FxHashMap<Value, Vec<Value>> = FxHashMap::default();
        let (mut changed, mut visited) = (Vec::new(), Vec::new());
        while let Some(pointer) = unvisited.pop() {
            if origins.contains_key(&pointer) {
                continue;
            }
            visited.extend(pointer.as_instruction());
            let own = own_spaces(pointer);
            origins.insert(pointer, own.unwrap_or(0));
            if own.is_some() {
                changed.push(pointer);
            }
            let is_source = |source: &Value| match own {
                None => source.ty().address_space().is_some(),
                Some(_) => passes_on(pointer, *source),
            };
            for source in pointer.operands().filter(is_source).chain(integer_base(pointer)) {
                derived.entry(source).or_default().push(pointer);
                unvisited.push(source);
            }
        }
        while let Some(source) = changed.pop() {
            let spaces = origins[&source];
            for &pointer in derived.get(&source).into_iter().flatten() {
                let before = origins[&pointer];
                if before | spaces != before {
                    origins.insert(pointer, before | spaces);
                    changed.push(pointer);
                }
            }
        }
        PointerSpaces { spaces: origins, visited }
    }

    fn spaces(&self, access: &Portable) -> Spaces {
        if access.space == GENERIC { self.spaces[&access.pointer()] } else { bit(access.space) }
    }

    /// Each instruction that mixes local pointers with others, and the positions of the local ones.
    pub fn local_operands_of_mixed(&self) -> impl Iterator<Item = (Instruction, Vec<usize>)> {
        let is_local = |pointer: Value| self.spaces.get(&pointer) == Some(&bit(LOCAL));
        let mixed = self.visited.iter().filter(move |at| !is_local(at.value()));
        mixed.map(move |&at| {
            (
                at,
                (0..at.operand_count())
                    .filter(|&position| is_local(at.operand(position)))
                    .collect(),
            )
        })
    }

    /// Whether `traced` leads to local memory in some runs only. Where the function `has_local_casts`,
    /// a pointer of unknown origin may.
    pub fn is_partly_local(&self, traced: Value, has_local_casts: bool) -> bool {
        let local = if has_local_casts { bit(LOCAL) | ANY } else { bit(LOCAL) };
        self.spaces.get(&traced).is_some_and(|&spaces| spaces & local != 0 && spaces != bit(LOCAL))
    }

    pub fn expect_known(&self, traced: Value) -> Result<(), Refusal> {
        match self.spaces.get(&traced).is_some_and(|spaces| spaces & UNKNOWN != 0) {
            true => Err("the generic pointer is cast from an unknown address space".into()),
            false => Ok(()),
        }
    }

    /// `None` if only the running kernel can tell.
    pub fn memory(&self, module: Module, cpu: &Cpu, access: &Portable) -> Option<Memory> {
        let is_narrow = module.pointer_bits(access.space) <= 32;
        match self.spaces(access) {
            spaces if spaces == bit(LOCAL) => Some(Memory::Local),
            _ if is_narrow && !Fault::ConstantSurface.affects(cpu) => Some(Memory::Surface),
            spaces if spaces & (bit(LOCAL) | ANY) == 0 => Some(Memory::Flat),
            _ => None,
        }
    }
}

fn bit(space: u32) -> Spaces {
    match space {
        ..=GENERIC => 1 << space,
        GLOBAL_32 => 1 << GLOBAL,
        _ => UNKNOWN,
    }
}

/// Whether an aggregate, or a field of one, may hold the pointers of its operand `source`. Earlier
/// stages see through descriptors, so what they would bring to light is refused before they run.
fn passes_on(value: Value, source: Value) -> bool {
    let is_subview = |callee: Function| callee.name().starts_with("memref.subview");
    let assembles = is_aggregate(value.ty())
        && match value.opcode() {
            Some(Opcode::LLVMCall | Opcode::LLVMInvoke) => value.callee().is_some_and(is_subview),
            opcode => opcode != Some(Opcode::LLVMLoad),
        };
    let may_hold = |at: Value| is_aggregate(at.ty()) || at.ty().address_space() == Some(GENERIC);
    (assembles || value.is(Opcode::LLVMExtractValue)) && may_hold(value) && may_hold(source)
}

/// `None` for a pointer that takes its space from its operands.
fn own_spaces(pointer: Value) -> Option<Spaces> {
    use Opcode::*;
    let Some(space) = pointer.ty().address_space() else { return Some(ANY) };
    match pointer.operator() {
        _ if space != GENERIC => Some(bit(space)),
        // No enabled lane may use these, so they agree with any space.
        _ if pointer.is_undef() || pointer.is_zero() => Some(0),
        Some(
            LLVMAddrSpaceCast | LLVMBitCast | LLVMGetElementPtr | LLVMSelect | LLVMPHI | LLVMFreeze
            | LLVMShuffleVector | LLVMInsertElement | LLVMExtractElement,
        ) => None,
        Some(LLVMIntToPtr) if integer_base(pointer).is_some() => None,
        None if pointer.element(0).is_some() => None,
        _ => Some(ANY),
    }
}

/// The pointer whose address an `inttoptr` takes, with offsets added:
///
///     inttoptr (add (splat (ptrtoint %base)), %offsets)
fn integer_base(pointer: Value) -> Option<Value> {
    /// The sums and splats that an address is followed through.
    const DEPTH: u32 = 6;
    fn bases(address: Value, depth: u32) -> Vec<Value> {
        let inner = |at: usize| bases(address.operand(at), depth + 1);
        match address.operator() {
            Some(Opcode::LLVMPtrToInt) => vec![address.operand(0)],
            _ if depth == DEPTH => Vec::new(),
            // The difference of two pointers counts both, so that a sum with it has no one base.
            Some(Opcode::LLVMAdd | Opcode::LLVMSub) => [inner(0), inner(1)].concat(),
            _ => address.splat_source().map_or_else(Vec::new, |scalar| bases(scalar, depth + 1)),
        }
    }
    if pointer.operator() != Some(Opcode::LLVMIntToPtr) {
        return None;
    }
    // Only a generic pointer's address holds its tag.
    match bases(pointer.operand(0), 0)[..] {
        [base] if matches!(base.ty().address_space(), Some(GENERIC | GLOBAL)) => Some(base),
        _ => None,
    }
}
