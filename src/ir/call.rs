//! Direct calls: their arguments and attributes.

use super::{Call, Function, Instruction, Opcode, Type, Value};
use inkwell::llvm_sys::LLVMAttributeReturnIndex;
use inkwell::llvm_sys::core::*;
use inkwell::llvm_sys::prelude::LLVMValueRef;

unsafe extern "C" {
    fn genx_invoke_to_call(invoke: LLVMValueRef) -> LLVMValueRef;
    fn genx_has_operand_bundles(call: LLVMValueRef) -> bool;
}

/// `LLVMContext::MD_range`, one of the kinds whose numbers are fixed.
const RANGE_METADATA: u32 = 4;

impl Call {
    pub fn callee(self) -> Function {
        self.value().callee().expect("a direct call")
    }

    pub fn arguments(self) -> impl ExactSizeIterator<Item = Value> {
        self.operands().take(unsafe { LLVMGetNumArgOperands(self.raw()) } as usize)
    }

    /// Whether a direct call has the type that its callee was declared with.
    pub fn fits_callee(self) -> bool {
        let called = || Type(unsafe { LLVMGetCalledFunctionType(self.raw()) });
        self.callee().signature() == called()
    }

    /// Whether it has attributes or metadata, such as a range, that may make its result poison.
    pub fn describes_result(self) -> bool {
        unsafe {
            LLVMGetCallSiteAttributeCount(self.raw(), LLVMAttributeReturnIndex) > 0
                || !LLVMGetMetadata(self.raw(), RANGE_METADATA).is_null()
        }
    }

    /// The `align` attribute of one of the arguments.
    pub fn argument_alignment(self, index: usize) -> Option<u64> {
        const NAME: &str = "align";
        assert!(index < self.arguments().len(), "no argument {index}");
        unsafe {
            let kind = LLVMGetEnumAttributeKindForName(NAME.as_ptr().cast(), NAME.len());
            let found = LLVMGetCallSiteEnumAttribute(self.raw(), index as u32 + 1, kind);
            (!found.is_null()).then(|| LLVMGetEnumAttributeValue(found))
        }
    }

    /// Replaces an invoke by a call and a branch, and gives the call. A call stays as it is.
    pub fn without_unwind_edge(self) -> Call {
        Call(Instruction::without_unwind_edge(*self))
    }

    pub fn has_operand_bundles(self) -> bool {
        unsafe { genx_has_operand_bundles(self.raw()) }
    }
}

impl Instruction {
    /// The same for an invoke of anything. Any other instruction stays as it is.
    pub fn without_unwind_edge(self) -> Instruction {
        if !self.is(Opcode::LLVMInvoke) {
            return self;
        }
        Instruction(Value::wrap(unsafe { genx_invoke_to_call(self.edited()) }))
    }

    /// Whether this is a call of inline assembly or through a pointer.
    pub fn is_indirect_call(self) -> bool {
        let is_call = matches!(
            self.opcode(),
            Some(Opcode::LLVMCall | Opcode::LLVMInvoke | Opcode::LLVMCallBr)
        );
        is_call && self.callee().is_none()
    }
}

impl Value {
    pub fn is_tail_call(self) -> bool {
        self.is(super::Opcode::LLVMCall) && unsafe { LLVMIsTailCall(self.raw()) != 0 }
    }
}
