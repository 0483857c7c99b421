//! Whole-function edits, and the other IR access that only `spirv-lower` needs.

/// Lets a handle that is made only after a test of its kind serve as the wider one in it.
macro_rules! narrows {
    ($narrow:ty => $wide:ty) => {
        impl std::ops::Deref for $narrow {
            type Target = $wide;

            fn deref(&self) -> &$wide {
                &self.0
            }
        }

        impl From<$narrow> for $wide {
            fn from(narrow: $narrow) -> $wide {
                narrow.0
            }
        }
    };
}

mod definition;
mod memory;
mod signature;
mod variable;

pub use definition::Definition;
pub use memory::{AtomicUpdate, MemoryAccess};
pub use variable::{Alloca, DefinedVariable};

use super::{Builder, Context, FloatPredicate, Instruction, Module, Opcode, Type, TypeKind, Value};
use inkwell::llvm_sys::core::*;
use inkwell::llvm_sys::prelude::{LLVMBuilderRef, LLVMValueRef};
use inkwell::llvm_sys::target::{LLVMGetModuleDataLayout, LLVMStoreSizeOfType};
use std::ffi::{CStr, CString};

unsafe extern "C" {
    fn genx_move_before(instruction: LLVMValueRef, other: LLVMValueRef);
    fn genx_drop_metadata(instruction: LLVMValueRef);
    fn genx_clone_as(
        builder: LLVMBuilderRef,
        model: LLVMValueRef,
        result: Type,
        operands: *const Value,
        count: usize,
    ) -> Value;
    fn genx_copy_flags(to: LLVMValueRef, from: LLVMValueRef);
    fn genx_allows_reassociation(instruction: LLVMValueRef) -> bool;
    fn genx_is_removable(instruction: LLVMValueRef) -> bool;
}

impl Value {
    /// Takes the fast-math and wrap flags of `model`, if this is an instruction.
    pub fn with_flags_of(self, model: impl Into<Instruction>) -> Value {
        unsafe { genx_copy_flags(self.raw(), model.into().raw()) };
        self
    }

    pub fn float_predicate(self) -> Option<FloatPredicate> {
        self.is(Opcode::LLVMFCmp).then(|| unsafe { LLVMGetFCmpPredicate(self.raw()) })
    }
}

impl Instruction {
    pub fn allows_reassociation(self) -> bool {
        unsafe { genx_allows_reassociation(self.raw()) }
    }

    /// Whether it could be erased if nothing used its value.
    pub fn is_removable(self) -> bool {
        unsafe { genx_is_removable(self.raw()) }
    }

    pub fn move_before(self, other: Instruction) {
        unsafe { genx_move_before(self.raw(), other.raw()) }
    }

    /// Keeps only the debug location.
    pub fn drop_metadata(self) {
        unsafe { genx_drop_metadata(self.raw()) }
    }
}

impl Builder {
    /// A copy of `model`, flags and metadata included, with another type and other operands.
    pub fn clone_as(&self, model: Instruction, result: Type, operands: &[Value]) -> Instruction {
        assert!(operands.len() == model.operand_count());
        let (start, count) = (operands.as_ptr(), operands.len());
        Instruction(unsafe { genx_clone_as(self.raw, model.raw(), result, start, count) })
    }
}

impl Module {
    pub fn has_data_layout(self) -> bool {
        !unsafe { CStr::from_ptr(LLVMGetDataLayoutStr(self.0)) }.is_empty()
    }

    pub fn set_data_layout(self, layout: &str) {
        let layout = CString::new(layout).expect("a layout has no NUL");
        unsafe { LLVMSetDataLayout(self.0, layout.as_ptr()) }
    }

    /// The bytes that a store of this sized type writes.
    pub fn store_bytes(self, ty: Type) -> u64 {
        assert!(ty.is_sized());
        unsafe { LLVMStoreSizeOfType(LLVMGetModuleDataLayout(self.0), ty.0) }
    }
}

impl Context {
    /// An array of the bytes and a NUL.
    pub fn string(self, text: &str) -> Value {
        Value::wrap(unsafe {
            LLVMConstStringInContext2(self.0, text.as_ptr().cast(), text.len(), 0)
        })
    }

    pub fn structure(self, fields: &[Type]) -> Type {
        let start = fields.as_ptr().cast_mut().cast();
        Type(unsafe { LLVMStructTypeInContext(self.0, start, fields.len() as u32, 0) })
    }
}

impl Type {
    pub fn is_sized(self) -> bool {
        unsafe { LLVMTypeIsSized(self.0) != 0 }
    }

    pub fn float_constant(self, value: f64) -> Value {
        assert!(self.scalar().float_bits().is_some());
        Value::wrap(unsafe { LLVMConstReal(self.0, value) })
    }

    /// The first type parameter of `target("NAME", ...)`.
    pub fn target_parameter(self, name: &CStr) -> Option<Type> {
        let has_one = self.kind() == TypeKind::LLVMTargetExtTypeKind
            && unsafe { CStr::from_ptr(LLVMGetTargetExtTypeName(self.0)) } == name
            && unsafe { LLVMGetTargetExtTypeNumTypeParams(self.0) } > 0;
        has_one.then(|| Type(unsafe { LLVMGetTargetExtTypeTypeParam(self.0, 0) }))
    }
}
