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
mod entry;
mod memory;
mod signature;
mod variable;
mod whole;

pub use definition::Definition;
pub use memory::{AtomicUpdate, MemoryAccess};
pub use variable::{Alloca, DefinedVariable};

use super::{Instruction, Module, Type, TypeKind};
use inkwell::llvm_sys::core::*;
use inkwell::llvm_sys::prelude::LLVMValueRef;
use inkwell::llvm_sys::target::{LLVMGetModuleDataLayout, LLVMStoreSizeOfType};
use std::ffi::CStr;

unsafe extern "C" {
    fn genx_is_removable(instruction: LLVMValueRef) -> bool;
}

impl Instruction {
    /// Whether it could be erased if nothing used its value.
    pub fn is_removable(self) -> bool {
        unsafe { genx_is_removable(self.raw()) }
    }
}

impl Module {
    /// The bytes that a store of this sized type writes.
    pub fn store_bytes(self, ty: Type) -> u64 {
        assert!(ty.is_sized());
        unsafe { LLVMStoreSizeOfType(LLVMGetModuleDataLayout(self.0), ty.0) }
    }
}

impl Type {
    /// The first type parameter of `target("NAME", ...)`.
    pub fn target_parameter(self, name: &CStr) -> Option<Type> {
        let has_one = self.kind() == TypeKind::LLVMTargetExtTypeKind
            && unsafe { CStr::from_ptr(LLVMGetTargetExtTypeName(self.0)) } == name
            && unsafe { LLVMGetTargetExtTypeNumTypeParams(self.0) } > 0;
        has_one.then(|| Type(unsafe { LLVMGetTargetExtTypeTypeParam(self.0, 0) }))
    }
}
