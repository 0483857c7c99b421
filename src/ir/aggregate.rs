//! Paths into aggregates, masked accesses, and edits that LLVM's utilities make.

use super::{Builder, Opcode, Value};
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
    fn genx_simplified(instruction: LLVMValueRef) -> LLVMValueRef;
    fn genx_invoke_to_call(invoke: LLVMValueRef) -> LLVMValueRef;
    fn genx_has_operand_bundles(call: LLVMValueRef) -> bool;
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
        Value(unsafe { genx_extract_path(self.raw, whole.0, path.as_ptr(), path.len()) })
    }

    pub fn insert_path(&self, whole: Value, part: Value, path: &[u32]) -> Value {
        Value(unsafe { genx_insert_path(self.raw, whole.0, part.0, path.as_ptr(), path.len()) })
    }

    /// An `llvm.masked.load` from a pointer, or an `llvm.masked.gather` from a vector of them.
    pub fn masked_read(&self, address: Value, align: u32, mask: Value, old: Value) -> Value {
        let address = self.point_to_data(address, old);
        Value(unsafe { genx_masked_read(self.raw, address.0, align, mask.0, old.0) })
    }

    /// An `llvm.masked.store` to a pointer, or an `llvm.masked.scatter` to a vector of them.
    pub fn masked_write(&self, address: Value, align: u32, mask: Value, data: Value) -> Value {
        let address = self.point_to_data(address, data);
        Value(unsafe { genx_masked_write(self.raw, address.0, align, mask.0, data.0) })
    }

    fn point_to_data(&self, address: Value, data: Value) -> Value {
        let pointee = if address.ty().is_pointer() { data.ty() } else { data.ty().scalar() };
        self.point_to(address, pointee)
    }
}

impl Value {
    /// The constant or the existing value that LLVM knows this instruction to equal.
    pub fn simplified(self) -> Option<Value> {
        Value::new(unsafe { genx_simplified(self.instruction()) })
    }

    /// Replaces an invoke by a call and a branch, and gives the call. A call stays as it is.
    pub fn without_unwind_edge(self) -> Value {
        match self.is(Opcode::LLVMInvoke) {
            true => Value(unsafe { genx_invoke_to_call(self.0) }),
            false => self,
        }
    }

    pub fn has_operand_bundles(self) -> bool {
        self.callee().is_some() && unsafe { genx_has_operand_bundles(self.0) }
    }
}
