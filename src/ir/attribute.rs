//! Attributes of a call's arguments.

use super::Value;
use inkwell::llvm_sys::core::*;

impl Value {
    /// The `align` attribute that a call puts on one of its arguments.
    pub fn argument_alignment(self, index: usize) -> Option<u64> {
        const NAME: &str = "align";
        assert!(index < self.arguments().len(), "no argument {index}");
        unsafe {
            let kind = LLVMGetEnumAttributeKindForName(NAME.as_ptr().cast(), NAME.len());
            let found = LLVMGetCallSiteEnumAttribute(self.0, index as u32 + 1, kind);
            (!found.is_null()).then(|| LLVMGetEnumAttributeValue(found))
        }
    }
}
