//! Metadata of the module, of functions and of instructions.

use super::{Function, Instruction, Module, Value, copy_text};
use inkwell::llvm_sys::core::*;
use inkwell::llvm_sys::debuginfo::LLVMStripModuleDebugInfo;
use inkwell::llvm_sys::prelude::LLVMValueRef;
use std::ffi::CStr;
use std::ptr;

unsafe extern "C" {
    fn genx_ask_for_unrolling(branch: LLVMValueRef);
    fn genx_drop_metadata(instruction: LLVMValueRef);
    fn genx_required_group_size(function: LLVMValueRef) -> u64;
    fn genx_metadata_number(function: LLVMValueRef, kind: *const i8, index: u32) -> u64;
    fn genx_has_metadata(function: LLVMValueRef, kind: *const u8, length: usize) -> bool;
}

impl Module {
    /// The operands of each node of a named list. A nested node is a value of the type `metadata`.
    pub fn named_nodes(self, name: &CStr) -> Vec<Vec<Option<Value>>> {
        unsafe {
            let count = LLVMGetNamedMetadataNumOperands(self.0, name.as_ptr());
            let mut nodes = vec![ptr::null_mut(); count as usize];
            LLVMGetNamedMetadataOperands(self.0, name.as_ptr(), nodes.as_mut_ptr());
            nodes.into_iter().map(|node| Value::wrap(node).node_operands()).collect()
        }
    }

    pub fn strip_debug_info(self) {
        unsafe { LLVMStripModuleDebugInfo(self.0) };
    }

    pub fn has_named_metadata(self, name: &str) -> bool {
        !unsafe { LLVMGetNamedMetadata(self.0, name.as_ptr().cast(), name.len()) }.is_null()
    }
}

impl Value {
    /// Empty for anything but a metadata node.
    pub fn node_operands(self) -> Vec<Option<Value>> {
        unsafe {
            if LLVMIsAMDNode(self.raw()).is_null() {
                return Vec::new();
            }
            let mut operands = vec![ptr::null_mut(); LLVMGetMDNodeNumOperands(self.raw()) as usize];
            LLVMGetMDNodeOperands(self.raw(), operands.as_mut_ptr());
            operands.into_iter().map(Value::new).collect()
        }
    }
}

impl Instruction {
    /// Whether this ends a loop whose `!llvm.loop` has the property of this name.
    pub fn has_loop_property(self, name: &str) -> bool {
        const KIND: &str = "llvm.loop";
        let context = self.ty().context().0;
        let node = Value::new(unsafe {
            let kind = LLVMGetMDKindIDInContext(context, KIND.as_ptr().cast(), KIND.len() as u32);
            LLVMGetMetadata(self.raw(), kind)
        });
        let text = |key: Value| unsafe {
            let mut length = 0;
            let start = LLVMGetMDString(key.raw(), &mut length);
            (!start.is_null()).then(|| copy_text(start, length as usize))
        };
        let properties = node.into_iter().flat_map(Value::node_operands).skip(1).flatten();
        let mut keys =
            properties.filter_map(|property| text((*property.node_operands().first()?)?));
        keys.any(|key| key == name)
    }

    /// Marks the loop that this branch closes, for LLVM's `loop-unroll`.
    pub fn ask_for_unrolling(self) {
        unsafe { genx_ask_for_unrolling(self.edited()) }
    }

    /// Keeps only the debug location.
    pub fn drop_metadata(self) {
        unsafe { genx_drop_metadata(self.raw()) }
    }
}

impl Function {
    /// The product of the sizes in `!reqd_work_group_size`.
    pub fn required_group_size(self) -> Option<u64> {
        Some(unsafe { genx_required_group_size(self.value().raw()) }).filter(|&size| size > 0)
    }

    /// A number of metadata such as `!reqd_work_group_size`, unless it is zero or past 32 bits.
    pub fn metadata_number(self, kind: &CStr, index: u32) -> Option<u32> {
        let number = unsafe { genx_metadata_number(self.0.raw(), kind.as_ptr().cast(), index) };
        number.try_into().ok().filter(|&number| number > 0)
    }

    pub fn set_metadata_numbers(self, kind: &CStr, numbers: &[u32]) {
        let word = |&number: &u32| self.module().context().int(32).constant(number.into());
        self.set_metadata(kind, &Vec::from_iter(numbers.iter().map(word)));
    }

    pub fn set_metadata(self, kind: &CStr, constants: &[Value]) {
        let context = self.module().context();
        let wrap = |constant: &Value| unsafe { LLVMValueAsMetadata(constant.raw()) };
        let mut operands = Vec::from_iter(constants.iter().map(wrap));
        unsafe {
            let kind =
                LLVMGetMDKindIDInContext(context.0, kind.as_ptr(), kind.count_bytes() as u32);
            let node = LLVMMDNodeInContext2(context.0, operands.as_mut_ptr(), operands.len());
            LLVMGlobalSetMetadata(self.0.raw(), kind, node);
        }
    }

    pub fn has_metadata(self, kind: &str) -> bool {
        unsafe { genx_has_metadata(self.value().raw(), kind.as_ptr(), kind.len()) }
    }
}
