//! What makes a module one of GenX kernels: its triple, and the linkage and attributes of its
//! functions and variables.

use super::{Call, Function, Global, Instruction, Module, Opcode, Type, UNNAMED, Value};
use inkwell::llvm_sys::comdat::LLVMSetComdat;
use inkwell::llvm_sys::core::*;
use inkwell::llvm_sys::prelude::{LLVMAttributeRef, LLVMValueRef};
use inkwell::llvm_sys::transforms::pass_builder::*;
use inkwell::llvm_sys::{
    LLVMAttributeFunctionIndex as WHOLE, LLVMCallConv, LLVMDLLStorageClass, LLVMLinkage,
    LLVMVisibility,
};
use std::ffi::CStr;
use std::ptr;

fn attribute_kind(name: &str) -> u32 {
    unsafe { LLVMGetEnumAttributeKindForName(name.as_ptr().cast(), name.len()) }
}

impl Module {
    pub fn set_triple(self, triple: &str) {
        let triple = std::ffi::CString::new(triple).expect("a triple has no NUL");
        unsafe { LLVMSetTarget(self.0, triple.as_ptr()) }
    }

    /// The name of the file that it was compiled from.
    pub fn source_name(self) -> String {
        let mut length = 0;
        unsafe { super::copy_text(LLVMGetSourceFileName(self.0, &mut length), length) }
    }

    /// Runs a valid pipeline of LLVM's passes. They may erase any instruction, function or variable.
    pub fn run_passes(self, pipeline: &CStr) {
        unsafe {
            let options = LLVMCreatePassBuilderOptions();
            let error = LLVMRunPasses(self.0, pipeline.as_ptr(), ptr::null_mut(), options);
            LLVMDisposePassBuilderOptions(options);
            assert!(error.is_null(), "LLVM refuses the pipeline {pipeline:?}");
        }
    }

    /// The operands of each node of a named list. A nested node is a value of the type `metadata`.
    pub fn named_nodes(self, name: &CStr) -> Vec<Vec<Option<Value>>> {
        unsafe {
            let count = LLVMGetNamedMetadataNumOperands(self.0, name.as_ptr());
            let mut nodes = vec![ptr::null_mut(); count as usize];
            LLVMGetNamedMetadataOperands(self.0, name.as_ptr(), nodes.as_mut_ptr());
            nodes.into_iter().map(|node| Value::wrap(node).node_operands()).collect()
        }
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

impl Function {
    pub fn set_attribute(self, key: &str, value: &str) {
        let (context, raw) = (self.module().context().0, self.0.raw());
        let ((key, key_length), (value, value_length)) = (parts(key), parts(value));
        unsafe {
            let attribute =
                LLVMCreateStringAttribute(context, key, key_length, value, value_length);
            LLVMAddAttributeAtIndex(raw, WHOLE, attribute);
        }
    }

    pub fn remove_attribute(self, key: &str) {
        let (key, length) = parts(key);
        unsafe { LLVMRemoveStringAttributeAtIndex(self.0.raw(), WHOLE, key, length) }
    }

    /// For attributes without a value, such as `noreturn`.
    pub fn has_flag(self, name: &str) -> bool {
        !unsafe { LLVMGetEnumAttributeAtIndex(self.0.raw(), WHOLE, attribute_kind(name)) }.is_null()
    }

    pub fn set_flag(self, name: &str) {
        unsafe {
            let flag = LLVMCreateEnumAttribute(self.module().context().0, attribute_kind(name), 0);
            LLVMAddAttributeAtIndex(self.0.raw(), WHOLE, flag);
        }
    }

    pub fn remove_flag(self, name: &str) {
        unsafe { LLVMRemoveEnumAttributeAtIndex(self.0.raw(), WHOLE, attribute_kind(name)) }
    }

    pub fn parameter_has_flag(self, index: u32, name: &str) -> bool {
        let kind = attribute_kind(name);
        !unsafe { LLVMGetEnumAttributeAtIndex(self.0.raw(), index + 1, kind) }.is_null()
    }

    /// Gives a parameter the attributes of the same one of `model`.
    pub fn pass_like(self, model: Function, index: u32) {
        for attribute in model.parameter_attributes(index) {
            unsafe { LLVMAddAttributeAtIndex(self.0.raw(), index + 1, attribute) }
        }
    }

    pub(super) fn parameter_attributes(self, index: u32) -> Vec<LLVMAttributeRef> {
        unsafe {
            let count = LLVMGetAttributeCountAtIndex(self.0.raw(), index + 1) as usize;
            let mut attributes = vec![ptr::null_mut(); count];
            LLVMGetAttributesAtIndex(self.0.raw(), index + 1, attributes.as_mut_ptr());
            attributes
        }
    }

    pub fn takes_more_arguments(self) -> bool {
        unsafe { LLVMIsFunctionVarArg(self.signature().0) != 0 }
    }

    /// Gives it the linkage and the convention of a kernel.
    pub fn export_as_kernel(self) {
        self.set_linkage(
            LLVMLinkage::LLVMExternalLinkage,
            LLVMDLLStorageClass::LLVMDLLExportStorageClass,
        );
        self.set_convention(LLVMCallConv::LLVMSPIRKERNELCallConv);
    }

    /// Makes it a function that nothing outside the module calls.
    pub fn hide(self) {
        self.set_linkage(
            LLVMLinkage::LLVMInternalLinkage,
            LLVMDLLStorageClass::LLVMDefaultStorageClass,
        );
        self.use_c_convention();
    }

    /// Gives it, and the calls of it, the convention of SPIR's plain functions.
    pub fn use_spir_convention(self) {
        self.set_convention(LLVMCallConv::LLVMSPIRFUNCCallConv);
    }

    fn set_convention(self, convention: LLVMCallConv) {
        unsafe { LLVMSetFunctionCallConv(self.0.raw(), convention as u32) };
        for call in self.0.users().filter(|user| user.callee() == Some(self)) {
            unsafe { LLVMSetInstructionCallConv(call.raw(), convention as u32) }
        }
    }

    fn set_linkage(self, linkage: LLVMLinkage, storage: LLVMDLLStorageClass) {
        let raw = self.0.raw();
        unsafe {
            LLVMSetDLLStorageClass(raw, LLVMDLLStorageClass::LLVMDefaultStorageClass);
            LLVMSetVisibility(raw, LLVMVisibility::LLVMDefaultVisibility);
            LLVMSetLinkage(raw, linkage);
            LLVMSetDLLStorageClass(raw, storage);
            LLVMSetComdat(raw, ptr::null_mut());
        }
    }

    /// For a function that has no landing pad.
    pub fn drop_personality(self) {
        unsafe { LLVMSetPersonalityFn(self.0.raw(), ptr::null_mut()) }
    }

    pub fn take_name_of(self, other: Function) {
        take_name(self.0, other.0);
    }
}

fn parts(text: &str) -> (*const std::ffi::c_char, u32) {
    (text.as_ptr().cast(), text.len() as u32)
}

/// A name is bytes, which need not be UTF-8.
pub(super) fn take_name(to: Value, from: Value) {
    unsafe {
        let mut length = 0;
        let start = LLVMGetValueName2(from.raw(), &mut length);
        let name = std::slice::from_raw_parts(start, length).to_vec();
        LLVMSetValueName2(from.raw(), UNNAMED, 0);
        LLVMSetValueName2(to.raw(), name.as_ptr(), name.len());
    }
}

impl Call {
    pub fn remove_flag(self, name: &str) {
        unsafe { LLVMRemoveCallSiteEnumAttribute(self.raw(), WHOLE, attribute_kind(name)) }
    }
}

impl Instruction {
    /// Whether this is a call of inline assembly or through a pointer.
    pub fn is_indirect_call(self) -> bool {
        let is_call = matches!(
            self.opcode(),
            Some(Opcode::LLVMCall | Opcode::LLVMInvoke | Opcode::LLVMCallBr)
        );
        is_call && self.callee().is_none()
    }

    /// The alignment of a load, a store or an alloca.
    pub fn stated_alignment(self) -> u32 {
        assert!(matches!(
            self.opcode(),
            Some(Opcode::LLVMLoad | Opcode::LLVMStore | Opcode::LLVMAlloca)
        ));
        unsafe { LLVMGetAlignment(self.raw()) }
    }

    pub fn align_like(self, model: Instruction) {
        assert!(self.is(Opcode::LLVMAlloca));
        unsafe { LLVMSetAlignment(self.raw(), model.stated_alignment()) }
    }
}

impl Global {
    pub fn is_read_only(self) -> bool {
        unsafe { LLVMIsGlobalConstant(self.value().raw()) != 0 }
    }

    pub fn is_thread_local(self) -> bool {
        unsafe { LLVMIsThreadLocal(self.value().raw()) != 0 }
    }

    /// Whether it is a constant whose initializer is what every load finds.
    pub fn has_fixed_content(self) -> bool {
        let is_set_by_host = unsafe { LLVMIsExternallyInitialized(self.value().raw()) != 0 };
        self.is_read_only() && self.initializer().is_some() && !is_set_by_host
    }

    /// Makes it a definition that nothing outside the module uses.
    pub fn hide(self) {
        let raw = self.value().raw();
        unsafe {
            LLVMSetDLLStorageClass(raw, LLVMDLLStorageClass::LLVMDefaultStorageClass);
            LLVMSetLinkage(raw, LLVMLinkage::LLVMInternalLinkage);
            LLVMSetComdat(raw, ptr::null_mut());
        }
    }

    /// Replaces a definition by one in another address space, which its uses reach through an integer.
    pub fn move_to_space(self, space: u32) {
        let (old, integer) = (self.value().raw(), self.value().ty().context().int(64));
        unsafe {
            let address = LLVMConstPtrToInt(self.successor_in(space), integer.0);
            LLVMReplaceAllUsesWith(old, LLVMConstIntToPtr(address, LLVMTypeOf(old)));
        }
        self.erase();
    }

    /// The same through an `addrspacecast`.
    pub fn cast_to_space(self, space: u32) {
        let (old, new) = (self.value().raw(), self.successor_in(space));
        unsafe { LLVMReplaceAllUsesWith(old, LLVMConstAddrSpaceCast(new, LLVMTypeOf(old))) };
        self.erase();
    }

    /// A copy that takes its name.
    fn successor_in(self, space: u32) -> LLVMValueRef {
        let (old, content) = (self.value().raw(), self.initializer().expect("a definition"));
        unsafe {
            let module = LLVMGetGlobalParent(old);
            let new = LLVMAddGlobalInAddressSpace(module, content.ty().0, UNNAMED, space);
            LLVMSetInitializer(new, content.raw());
            LLVMSetGlobalConstant(new, LLVMIsGlobalConstant(old));
            LLVMSetLinkage(new, LLVMGetLinkage(old));
            LLVMSetAlignment(new, self.alignment());
            take_name(Value::wrap(new), self.value());
            new
        }
    }

    /// Makes it a definition of the module's own, whose contents are undefined.
    pub fn define_uninitialized(self) {
        let raw = self.value().raw();
        unsafe {
            LLVMSetInitializer(raw, Type(LLVMGlobalGetValueType(raw)).undef().raw());
            LLVMSetLinkage(raw, LLVMLinkage::LLVMInternalLinkage);
        }
    }
}
