//! Paths into aggregates, and masked accesses.

use super::{Builder, Instruction, Value};
use inkwell::llvm_sys::prelude::{LLVMBuilderRef, LLVMValueRef};

unsafe extern "C" {
    fn genx_extract_path(
        builder: LLVMBuilderRef,
        whole: LLVMValueRef,
        path: *const u32,
        length: usize,
    ) -> LLVMValueRef;
    fn genx_insert_path(
        builder: LLVMBuilderRef,
        whole: LLVMValueRef,
        part: LLVMValueRef,
        path: *const u32,
        length: usize,
    ) -> LLVMValueRef;
    fn genx_masked_read(
        builder: LLVMBuilderRef,
        address: LLVMValueRef,
        align: u32,
        mask: LLVMValueRef,
        old: LLVMValueRef,
    ) -> LLVMValueRef;
    fn genx_masked_write(
        builder: LLVMBuilderRef,
        address: LLVMValueRef,
        align: u32,
        mask: LLVMValueRef,
        data: LLVMValueRef,
    ) -> LLVMValueRef;
}

impl Builder {
    pub fn extract_path(&self, whole: Value, path: &[u32]) -> Value {
        Value::built(unsafe { genx_extract_path(self.raw, whole.raw(), path.as_ptr(), path.len()) })
    }

    pub fn insert_path(&self, whole: Value, part: Value, path: &[u32]) -> Value {
        Value::built(unsafe {
            genx_insert_path(self.raw, whole.raw(), part.raw(), path.as_ptr(), path.len())
        })
    }

    /// An `llvm.masked.load` from a pointer, or an `llvm.masked.gather` from a vector of them.
    pub fn masked_read(&self, address: Value, align: u32, mask: Value, old: Value) -> Instruction {
        let address = self.point_to_data(address, old);
        Instruction(Value::built(unsafe {
            genx_masked_read(self.raw, address.raw(), align, mask.raw(), old.raw())
        }))
    }

    /// An `llvm.masked.store` to a pointer, or an `llvm.masked.scatter` to a vector of them.
    pub fn masked_write(
        &self,
        address: Value,
        align: u32,
        mask: Value,
        data: Value,
    ) -> Instruction {
        let address = self.point_to_data(address, data);
        Instruction(Value::built(unsafe {
            genx_masked_write(self.raw, address.raw(), align, mask.raw(), data.raw())
        }))
    }

    fn point_to_data(&self, address: Value, data: Value) -> Value {
        let pointee = if address.ty().is_pointer() { data.ty() } else { data.ty().scalar() };
        self.point_to(address, pointee)
    }
}
