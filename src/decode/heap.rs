//! The calls that take memory from a heap and give it back, as front ends spell them.

use crate::ir::{Call, Opcode, Value};

pub const HALIDE_MALLOC: &str = "halide_malloc";
pub const HALIDE_FREE: &str = "halide_free";

/// Stands for the host's use of what a kernel returns, until `temporaries` has seen it.
pub const RESULT: &str = "genx.lower.result";

pub enum Heap {
    Allocate(Allocation),
    Free,
    /// A call of `RESULT`.
    Return,
}

pub struct Allocation {
    /// Their product is the number of bytes.
    pub factors: Vec<Value>,
    pub align: u64,
    pub is_zeroed: bool,
}

impl Heap {
    /// Where the module `may_be_linked`, a library may still bring a heap.
    pub fn unlinked(call: Call, may_be_linked: bool) -> Option<Heap> {
        Heap::of(call).filter(|what| !may_be_linked || matches!(what, Heap::Return))
    }

    pub fn of(call: Call) -> Option<Heap> {
        if !call.callee().is_declaration() || !call.is(Opcode::LLVMCall) {
            return None;
        }
        let (whole, given) = (call.callee().name(), Vec::from_iter(call.arguments()));
        // Rust mangles the names of its allocator.
        let name = whole.rfind("__rust_").map_or(&whole[..], |start| &whole[start..]);
        let (factors, align) = match (name, &given[..]) {
            _ if name.starts_with(RESULT) => return Some(Heap::Return),
            ("free" | HALIDE_FREE | "_ZdlPv" | "_ZdlPvm" | "_ZdaPv" | "_ZdaPvm", _)
            | ("_mlir_memref_to_llvm_free", _)
            | ("__rust_dealloc" | "__rust_no_alloc_shim_is_unstable_v2", _) => {
                return call.ty().is_void().then_some(Heap::Free);
            }
            ("malloc" | "_mlir_memref_to_llvm_alloc" | "_Znwm" | "_Znam", &[size])
            | (HALIDE_MALLOC, &[_, size]) => (vec![size], 1),
            ("calloc", &[count, size]) => (vec![count, size], 1),
            ("aligned_alloc" | "_mlir_memref_to_llvm_aligned_alloc", &[align, size])
            | ("__rust_alloc" | "__rust_alloc_zeroed", &[size, align]) => {
                (vec![size], align.as_unsigned().filter(|align| align.is_power_of_two())?)
            }
            _ => return None,
        };
        let is_size = |factor: &Value| matches!(factor.ty().int_bits(), Some(32 | 64));
        let is_zeroed = matches!(name, "calloc" | "__rust_alloc_zeroed");
        (call.ty().is_pointer() && factors.iter().all(is_size))
            .then_some(Heap::Allocate(Allocation { factors, align, is_zeroed }))
    }
}
