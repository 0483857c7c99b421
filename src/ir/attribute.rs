//! Attributes of a call's arguments and result.

use super::Value;
use inkwell::llvm_sys::LLVMAttributeReturnIndex;
use inkwell::llvm_sys::core::*;

/// `LLVMContext::MD_range`, one of the kinds whose numbers are fixed.
const RANGE_METADATA: u32 = 4;

impl Value {
    /// Whether a call has attributes or metadata, such as a range, that may make its result poison.
    pub fn describes_result(self) -> bool {
        self.callee().is_some()
            && unsafe {
                LLVMGetCallSiteAttributeCount(self.0, LLVMAttributeReturnIndex) > 0
                    || !LLVMGetMetadata(self.0, RANGE_METADATA).is_null()
            }
    }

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
