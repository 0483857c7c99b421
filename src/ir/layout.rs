//! Data layouts: the sizes and offsets of types.

use super::{Module, Type};
use inkwell::llvm_sys::core::*;
use inkwell::llvm_sys::target::*;
use std::ffi::{CStr, CString};
pub struct DataLayout(LLVMTargetDataRef);

impl Drop for DataLayout {
    fn drop(&mut self) {
        unsafe { LLVMDisposeTargetData(self.0) }
    }
}

impl DataLayout {
    /// `text` is valid.
    pub fn new(text: &str) -> DataLayout {
        let text = CString::new(text).expect("a layout has no NUL");
        DataLayout(unsafe { LLVMCreateTargetData(text.as_ptr()) })
    }

    pub fn allocation_bytes(&self, ty: Type) -> u64 {
        assert!(ty.is_sized() && !ty.is_scalable());
        unsafe { LLVMABISizeOfType(self.0, ty.0) }
    }

    pub fn field_offset(&self, structure: Type, field: u32) -> u64 {
        assert!(structure.fields().is_some_and(|all| (field as usize) < all.len()));
        unsafe { LLVMOffsetOfElement(self.0, structure.0, field) }
    }
}

impl Module {
    /// Empty if it states none.
    pub fn data_layout(self) -> String {
        unsafe { CStr::from_ptr(LLVMGetDataLayoutStr(self.0)) }.to_string_lossy().into_owned()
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

    fn layout(self) -> LLVMTargetDataRef {
        unsafe { LLVMGetModuleDataLayout(self.0) }
    }

    pub fn is_big_endian(self) -> bool {
        unsafe { LLVMByteOrder(self.layout()) == LLVMByteOrdering::LLVMBigEndian }
    }

    /// The width of an integer, a float of up to 64 bits or a pointer.
    pub fn scalar_bits(self, ty: Type) -> Option<u32> {
        let scalar = ty.scalar();
        let pointer = || scalar.address_space().map(|space| self.pointer_bits(space));
        scalar.int_bits().or_else(|| scalar.float_bits()).or_else(pointer)
    }

    /// The same for all lanes together.
    pub fn total_bits(self, ty: Type) -> Option<u32> {
        Some(ty.count() * self.scalar_bits(ty)?)
    }

    pub fn pointer_bits(self, space: u32) -> u32 {
        8 * unsafe { LLVMPointerSizeForAS(self.layout(), space) }
    }

    /// The distance between two of this sized type in an array.
    pub fn allocation_bytes(self, ty: Type) -> u64 {
        assert!(unsafe { LLVMTypeIsSized(ty.0) } != 0 && !ty.is_scalable());
        unsafe { LLVMABISizeOfType(self.layout(), ty.0) }
    }

    /// The alignment that the ABI gives this sized type.
    pub fn alignment_of(self, ty: Type) -> u64 {
        assert!(unsafe { LLVMTypeIsSized(ty.0) } != 0);
        unsafe { LLVMABIAlignmentOfType(self.layout(), ty.0) }.into()
    }

    pub fn field_offset(self, structure: Type, field: u32) -> u64 {
        assert!(structure.fields().is_some_and(|all| (field as usize) < all.len()));
        unsafe { LLVMOffsetOfElement(self.layout(), structure.0, field) }
    }
}
