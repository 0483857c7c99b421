//! Types.

use super::{Context, take_message};
pub use inkwell::llvm_sys::LLVMTypeKind as TypeKind;
use inkwell::llvm_sys::core::*;
use inkwell::llvm_sys::prelude::LLVMTypeRef;
use std::fmt;

unsafe extern "C" {
    fn genx_buffer_contents(handle: LLVMTypeRef) -> LLVMTypeRef;
    fn genx_buffer_handle(contents: LLVMTypeRef) -> LLVMTypeRef;
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
#[repr(transparent)]
pub struct Type(pub(super) LLVMTypeRef);

impl Type {
    pub fn kind(self) -> TypeKind {
        unsafe { LLVMGetTypeKind(self.0) }
    }

    pub fn context(self) -> Context {
        Context(unsafe { LLVMGetTypeContext(self.0) })
    }

    pub fn is_void(self) -> bool {
        self.kind() == TypeKind::LLVMVoidTypeKind
    }

    pub fn is_pointer(self) -> bool {
        self.kind() == TypeKind::LLVMPointerTypeKind
    }

    pub fn is_scalable(self) -> bool {
        self.kind() == TypeKind::LLVMScalableVectorTypeKind
    }

    /// The width of a scalar integer type.
    pub fn int_bits(self) -> Option<u32> {
        (self.kind() == TypeKind::LLVMIntegerTypeKind)
            .then(|| unsafe { LLVMGetIntTypeWidth(self.0) })
    }

    pub fn is_int(self, bits: u32) -> bool {
        self.int_bits() == Some(bits)
    }

    /// Whether this is bfloat, or a vector of it.
    pub fn holds_bfloat(self) -> bool {
        self.scalar().kind() == TypeKind::LLVMBFloatTypeKind
    }

    /// The width of half, bfloat, float and double.
    pub fn float_bits(self) -> Option<u32> {
        match self.kind() {
            TypeKind::LLVMHalfTypeKind | TypeKind::LLVMBFloatTypeKind => Some(16),
            TypeKind::LLVMFloatTypeKind => Some(32),
            TypeKind::LLVMDoubleTypeKind => Some(64),
            _ => None,
        }
    }

    /// The address space of a pointer or of a vector of pointers.
    pub fn address_space(self) -> Option<u32> {
        let scalar = self.scalar();
        scalar.is_pointer().then(|| unsafe { LLVMGetPointerAddressSpace(scalar.0) })
    }

    /// The element count of a fixed vector.
    pub fn lanes(self) -> Option<u32> {
        (self.kind() == TypeKind::LLVMVectorTypeKind).then(|| unsafe { LLVMGetVectorSize(self.0) })
    }

    /// The element count of a fixed vector, and 1 for any other type.
    pub fn count(self) -> u32 {
        self.lanes().unwrap_or(1)
    }

    /// The element of a fixed vector, and any other type itself.
    pub fn scalar(self) -> Type {
        match self.kind() {
            TypeKind::LLVMVectorTypeKind => Type(unsafe { LLVMGetElementType(self.0) }),
            _ => self,
        }
    }

    /// A vector of `lanes` of this type's scalar.
    pub fn vector(self, lanes: u32) -> Type {
        assert!(lanes > 0, "a vector has at least one lane");
        Type(unsafe { LLVMVectorType(self.scalar().0, lanes) })
    }

    /// This type's shape, vector or scalar, with another element.
    pub fn with_scalar(self, scalar: Type) -> Type {
        self.lanes().map_or(scalar, |lanes| scalar.vector(lanes))
    }

    /// The element type and length of an array.
    pub fn as_array(self) -> Option<(Type, u64)> {
        (self.kind() == TypeKind::LLVMArrayTypeKind).then(|| {
            let element = Type(unsafe { LLVMGetElementType(self.0) });
            (element, self.array_length())
        })
    }

    /// The fields of a struct.
    pub fn fields(self) -> Option<Vec<Type>> {
        (self.kind() == TypeKind::LLVMStructTypeKind).then(|| unsafe {
            (0..LLVMCountStructElementTypes(self.0))
                .map(|field| Type(LLVMStructGetTypeAtIndex(self.0, field)))
                .collect()
        })
    }

    /// The type of a function that returns this type.
    pub fn function(self, parameters: &[Type]) -> Type {
        let start = parameters.as_ptr().cast_mut().cast();
        Type(unsafe { LLVMFunctionType(self.0, start, parameters.len() as u32, 0) })
    }

    /// The same, with any more arguments after these.
    pub fn variadic_function(self, parameters: &[Type]) -> Type {
        let start = parameters.as_ptr().cast_mut().cast();
        Type(unsafe { LLVMFunctionType(self.0, start, parameters.len() as u32, 1) })
    }

    pub fn is_sized(self) -> bool {
        unsafe { LLVMTypeIsSized(self.0) != 0 }
    }
}

impl fmt::Display for Type {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(&unsafe { take_message(LLVMPrintTypeToString(self.0)) })
    }
}

impl fmt::Debug for Type {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        fmt::Display::fmt(self, out)
    }
}

impl Type {
    /// The array that a handle of a shader's buffer stands for.
    pub fn buffer_contents(self) -> Option<Type> {
        let raw = unsafe { genx_buffer_contents(self.0) };
        (!raw.is_null()).then_some(Type(raw))
    }

    /// The handle of a writable storage buffer that is an array of this type. LLVM has such types from 16 on.
    pub fn buffer_handle(self) -> Option<Type> {
        let raw = unsafe { genx_buffer_handle(self.array(0).0) };
        (!raw.is_null()).then_some(Type(raw))
    }
}
