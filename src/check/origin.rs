//! Which memory a generic pointer is in, where every pointer that it derives from agrees.

use crate::ir::{Call, Function, Nature, Opcode, Type, Value};
use crate::target::space;
use rustc_hash::{FxHashMap, FxHashSet};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum MemoryOrigin {
    Unknown,
    Local,
    Flat,
}

impl MemoryOrigin {
    /// The memory that a pointer's type alone names.
    pub fn of_type(pointer: Type) -> MemoryOrigin {
        match pointer.address_space() {
            Some(space::LOCAL) => MemoryOrigin::Local,
            Some(space::PRIVATE | space::GLOBAL | space::CONSTANT | space::GLOBAL_32) => {
                MemoryOrigin::Flat
            }
            _ => MemoryOrigin::Unknown,
        }
    }
}

/// Remembers origins within one function. Dead pointers are erased only after its last portable
/// access is lowered, so no handle with a known origin is reused while it can be asked for.
#[derive(Default)]
pub struct GenericOrigins {
    function: Option<Function>,
    known: FxHashMap<Value, MemoryOrigin>,
}

impl GenericOrigins {
    pub fn of(&mut self, access: Call, pointer: Value) -> MemoryOrigin {
        if pointer.ty().address_space() != Some(space::GENERIC) {
            return MemoryOrigin::Unknown;
        }
        let function = Some(access.function());
        if self.function != function {
            *self = GenericOrigins { function, known: FxHashMap::default() };
        }
        let mut seen = FxHashSet::default();
        let origin = self.trace(pointer, &mut seen);
        if origin != MemoryOrigin::Unknown {
            self.known
                .extend(seen.into_iter().filter(|at| at.is_instruction()).map(|at| (at, origin)));
        }
        self.known.insert(pointer, origin);
        origin
    }

    fn trace(&self, pointer: Value, seen: &mut FxHashSet<Value>) -> MemoryOrigin {
        use Opcode::*;
        let (mut found, mut pending) = (None, vec![pointer]);
        while let Some(value) = pending.pop() {
            let origin = match value.ty().address_space() {
                // Nothing may be accessed through a null or an undefined pointer.
                _ if value.nature() == Nature::Data => continue,
                _ if let named @ (MemoryOrigin::Local | MemoryOrigin::Flat) =
                    MemoryOrigin::of_type(value.ty()) =>
                {
                    named
                }
                _ if let Some(&origin) = self.known.get(&value) => origin,
                Some(space::GENERIC) if !seen.insert(value) => continue,
                Some(space::GENERIC)
                    if value.nature() == Nature::Aggregate
                        || matches!(
                            value.operator(),
                            Some(
                                LLVMAddrSpaceCast
                                    | LLVMBitCast
                                    | LLVMGetElementPtr
                                    | LLVMSelect
                                    | LLVMPHI
                                    | LLVMFreeze
                                    | LLVMShuffleVector
                                    | LLVMInsertElement
                                    | LLVMExtractElement
                            )
                        ) =>
                {
                    pending.extend(
                        value.operands().filter(|from| from.ty().address_space().is_some()),
                    );
                    continue;
                }
                Some(space::GENERIC) if value.operator() == Some(LLVMIntToPtr) => {
                    let before = pending.len();
                    push_contributors(value.operand(0), 0, &mut pending);
                    if pending.len() > before {
                        continue;
                    }
                    MemoryOrigin::Unknown
                }
                _ => MemoryOrigin::Unknown,
            };
            if origin == MemoryOrigin::Unknown || *found.get_or_insert(origin) != origin {
                return MemoryOrigin::Unknown;
            }
        }
        found.unwrap_or(MemoryOrigin::Flat)
    }
}

/// In LLVM, a pointer from an integer is based on every pointer that went into that integer.
fn push_contributors(integer: Value, depth: u32, pointers: &mut Vec<Value>) {
    use Opcode::*;
    match integer.operator() {
        Some(LLVMPtrToInt) => pointers.push(integer.operand(0)),
        Some(LLVMAdd | LLVMSub | LLVMShuffleVector | LLVMInsertElement) if depth < 12 => {
            integer
                .operands()
                .take(2)
                .for_each(|from| push_contributors(from, depth + 1, pointers));
        }
        _ => {}
    }
}
