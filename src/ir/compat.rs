//! Every difference between the supported LLVM versions. A gate says "at least", so that a new version
//! needs only its feature in Cargo.toml, from which build.rs sets `llvm_at_least`.

use super::{Context, Opcode, Type, Value};
use inkwell::llvm_sys::core::*;
use inkwell::llvm_sys::prelude::LLVMValueRef;
use std::ffi::CStr;

unsafe extern "C" {
    /// The C API reads some of these flags only versions after LLVM got them.
    fn genx_promises(value: LLVMValueRef) -> u32;
}

pub(super) const HAS_TYPED_POINTERS: bool = !cfg!(llvm_at_least = "17");

/// LLVM's passes that turn switches into branches.
pub const LOWER_SWITCHES: &CStr = if cfg!(llvm_at_least = "19") {
    c"lower-switch,unreachableblockelim"
} else {
    c"lowerswitch,unreachableblockelim"
};

/// The only data layout that `lli` takes, where it insists on one.
pub const LAYOUT_OF_JIT: Option<&str> = if cfg!(all(llvm_at_least = "23", target_arch = "x86_64")) {
    Some("e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128")
} else {
    None
};

/// The intrinsic for a ballot of a sub-group.
pub const NATIVE_BALLOT: &str =
    if cfg!(llvm_at_least = "23") { "llvm.spv.subgroup.ballot" } else { "llvm.spv.wave.ballot" };

/// Whether `llvm.spv.resource.getpointer` is overloaded on its index.
pub const HAS_TYPED_RESOURCE_INDEX: bool = cfg!(llvm_at_least = "23");

/// The data layout that llc gives a shader, if that is not the one of a kernel.
pub const SHADER_LAYOUT: Option<&str> =
    if cfg!(llvm_at_least = "23") { Some("e-ve-i64:64-n8:16:32:64-G10") } else { None };

pub const PLUGIN_API_VERSION: u32 = if cfg!(llvm_at_least = "22") { 2 } else { 1 };
/// The fields that version 2 adds to the end of a plugin's description.
pub const LATER_PLUGIN_CALLBACKS: usize = PLUGIN_API_VERSION as usize - 1;

impl Context {
    /// The bytes of `text`, and a NUL.
    pub fn string(self, text: &str) -> Value {
        let (start, length) = (text.as_ptr().cast(), text.len());
        #[cfg(not(llvm_at_least = "19"))]
        let raw = unsafe { LLVMConstStringInContext(self.0, start, length as u32, 0) };
        #[cfg(llvm_at_least = "19")]
        let raw = unsafe { LLVMConstStringInContext2(self.0, start, length, 0) };
        Value::wrap(raw)
    }
}

impl Type {
    /// A pointer to this type; with opaque pointers, just a pointer in that space.
    pub fn pointer(self, space: u32) -> Type {
        Type(unsafe { LLVMPointerType(self.0, space) })
    }

    /// Whether it is a type such as `target("spirv.Image")`.
    pub fn is_object(self) -> bool {
        #[cfg(not(llvm_at_least = "16"))]
        return false;
        #[cfg(llvm_at_least = "16")]
        return self.kind() == super::TypeKind::LLVMTargetExtTypeKind;
    }

    pub fn is_typed_pointer(self) -> bool {
        HAS_TYPED_POINTERS && self.is_pointer() && self.to_string().ends_with('*')
    }

    /// This pointer type, or vector of them, in another address space.
    pub fn in_space(self, space: u32) -> Type {
        let scalar = self.scalar();
        let pointee = match scalar.is_typed_pointer() {
            true => Type(unsafe { LLVMGetElementType(scalar.0) }),
            false => self.context().int(8),
        };
        self.with_scalar(pointee.pointer(space))
    }

    pub fn array(self, length: u32) -> Type {
        #[cfg(not(llvm_at_least = "17"))]
        let raw = unsafe { LLVMArrayType(self.0, length) };
        #[cfg(llvm_at_least = "17")]
        let raw = unsafe { LLVMArrayType2(self.0, length.into()) };
        Type(raw)
    }

    pub(super) fn array_length(self) -> u64 {
        #[cfg(not(llvm_at_least = "17"))]
        let length = unsafe { LLVMGetArrayLength(self.0) }.into();
        #[cfg(llvm_at_least = "17")]
        let length = unsafe { LLVMGetArrayLength2(self.0) };
        length
    }
}

impl Value {
    /// Whether it is a `br`, with a condition or without.
    pub fn is_branch(self) -> bool {
        #[cfg(not(llvm_at_least = "23"))]
        return self.is(Opcode::LLVMBr);
        #[cfg(llvm_at_least = "23")]
        return self.is(Opcode::LLVMCondBr) || self.is(Opcode::LLVMUncondBr);
    }

    /// The promises of a zext, an icmp or a call, as bits. Each makes the result poison when broken.
    pub fn promises(self) -> u32 {
        unsafe { genx_promises(self.raw()) }
    }
}
