//! Modules, their data layout and their context.

use super::compat::HAS_TYPED_POINTERS;
use super::contents::forget_types;
use super::edits::without_counting;
use super::erased::free_erased;
use super::{Function, Type, UNNAMED, Value, take_message};
use inkwell::llvm_sys::bit_writer::LLVMWriteBitcodeToMemoryBuffer;
use inkwell::llvm_sys::core::*;
use inkwell::llvm_sys::linker::LLVMLinkModules2;
use inkwell::llvm_sys::prelude::{LLVMContextRef, LLVMModuleRef, LLVMValueRef};
use inkwell::llvm_sys::transforms::pass_builder::*;
use inkwell::memory_buffer::MemoryBuffer;
use std::ffi::{CStr, CString};
use std::iter;
use std::ptr;

unsafe extern "C" {
    fn genx_bfloat_to_bits(module: LLVMModuleRef);
    fn genx_plain_pointees(module: LLVMModuleRef, is_lacked: extern "C" fn(Module, Type) -> bool);
    fn genx_set_effects(function: LLVMValueRef, reads: bool, writes: bool);
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Context(pub(super) LLVMContextRef);

#[derive(Clone, Copy, PartialEq, Eq)]
#[repr(transparent)]
pub struct Module(pub(super) LLVMModuleRef);

/// What a declared function may do to memory.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum Effects {
    None,
    Reads,
    Writes,
}

impl Context {
    pub(crate) fn raw(self) -> LLVMContextRef {
        self.0
    }

    pub fn int(self, bits: u32) -> Type {
        Type(unsafe { LLVMIntTypeInContext(self.0, bits) })
    }

    pub fn void(self) -> Type {
        Type(unsafe { LLVMVoidTypeInContext(self.0) })
    }

    /// The IEEE type of 16, 32 or 64 bits.
    pub fn float(self, bits: u32) -> Type {
        Type(match bits {
            16 => unsafe { LLVMHalfTypeInContext(self.0) },
            32 => unsafe { LLVMFloatTypeInContext(self.0) },
            64 => unsafe { LLVMDoubleTypeInContext(self.0) },
            _ => panic!("no float type of {bits} bits"),
        })
    }

    pub fn structure(self, fields: &[Type]) -> Type {
        let start = fields.as_ptr().cast_mut().cast();
        Type(unsafe { LLVMStructTypeInContext(self.0, start, fields.len() as u32, 0) })
    }

    pub fn packed_structure(self, fields: &[Type]) -> Type {
        let start = fields.as_ptr().cast_mut().cast();
        Type(unsafe { LLVMStructTypeInContext(self.0, start, fields.len() as u32, 1) })
    }
}

impl Module {
    /// `lend` for a module that LLVM hands to the plugin.
    ///
    /// # Safety
    /// `raw` is a module that nothing else uses until this returns.
    pub(crate) unsafe fn lend_raw<T>(raw: LLVMModuleRef, work: impl FnOnce(Module) -> T) -> T {
        let result = work(Module(raw));
        free_erased();
        forget_types();
        result
    }

    /// Gives `work` a handle of `module`. Handles are not `Send`, so the bounds keep them inside.
    pub fn lend<T: Send>(
        module: &inkwell::module::Module,
        work: impl FnOnce(Module) -> T + Send,
    ) -> T {
        unsafe { Module::lend_raw(module.as_mut_ptr(), work) }
    }

    /// Runs `work` on a copy of the module, which is then thrown away.
    pub fn with_copy<T: Send>(self, work: impl FnOnce(Module) -> T) -> T {
        let copy = Module(unsafe { LLVMCloneModule(self.0) });
        let result = without_counting(|| work(copy));
        unsafe { LLVMDisposeModule(copy.0) };
        result
    }

    pub fn bitcode(self) -> Vec<u8> {
        let buffer = unsafe { MemoryBuffer::new(LLVMWriteBitcodeToMemoryBuffer(self.0)) };
        buffer.as_slice().to_vec()
    }

    pub fn context(self) -> Context {
        Context(unsafe { LLVMGetModuleContext(self.0) })
    }

    pub fn triple(self) -> String {
        let triple = unsafe { CStr::from_ptr(LLVMGetTarget(self.0)) };
        triple.to_string_lossy().into_owned()
    }

    pub fn functions(self) -> impl Iterator<Item = Function> {
        let first = Value::new(unsafe { LLVMGetFirstFunction(self.0) });
        iter::successors(first, |at| Value::new(unsafe { LLVMGetNextFunction(at.raw()) }))
            .map(Function)
    }

    pub fn defined_functions(self) -> Vec<Function> {
        self.functions().filter(|function| !function.is_declaration()).collect()
    }

    pub fn function(self, name: &str) -> Option<Function> {
        let name = CString::new(name).ok()?;
        Value::new(unsafe { LLVMGetNamedFunction(self.0, name.as_ptr()) }).map(Function)
    }

    /// Adds a function without a body; LLVM renames it if the name is taken.
    pub fn add_function(self, name: &str, signature: Type) -> Function {
        let name = CString::new(name).expect("our names hold no NUL");
        Function(Value::wrap(unsafe { LLVMAddFunction(self.0, name.as_ptr(), signature.0) }))
    }

    /// Finds or adds a declaration. Intel's back end ignores type suffixes, so a front end may
    /// have used the name for another type; the name then gets a number.
    pub fn declare(self, name: &str, signature: Type, effects: Effects) -> Function {
        let mut candidate = name.to_owned();
        let mut clashes = 0;
        while let Some(found) = self.function(&candidate) {
            if found.signature() == signature {
                return found;
            }
            clashes += 1;
            candidate = format!("{name}.{clashes}");
        }
        let function = self.add_function(&candidate, signature);
        let (reads, writes) = (effects != Effects::None, effects == Effects::Writes);
        unsafe { genx_set_effects(function.0.raw(), reads, writes) };
        function
    }

    /// Whether this version of LLVM has an intrinsic of this name.
    pub fn has_intrinsic(self, name: &str) -> bool {
        unsafe { LLVMLookupIntrinsicID(name.as_ptr().cast(), name.len()) != 0 }
    }

    /// Declares one of LLVM's own intrinsics, such as `llvm.ctpop`, for its overloaded types.
    pub fn intrinsic(self, name: &str, overloads: &[Type]) -> Function {
        let types = overloads.as_ptr().cast_mut().cast();
        Function(Value::wrap(unsafe {
            LLVMGetIntrinsicDeclaration(self.0, intrinsic_id(name), types, overloads.len())
        }))
    }

    /// `name` followed by LLVM's suffix for each type, as in `.v16i32.i16`.
    pub fn mangle(self, name: &str, overloads: &[Type]) -> String {
        // The C API mangles only for an intrinsic that LLVM knows, so borrow one that takes any type.
        const STAND_IN: &str = "llvm.is.constant";
        let (id, types) = (intrinsic_id(STAND_IN), overloads.as_ptr().cast_mut().cast());
        let mangled = unsafe {
            let text = LLVMIntrinsicCopyOverloadedName2(self.0, id, types, overloads.len(), &mut 0);
            take_message(text as *mut _)
        };
        mangled.replacen(STAND_IN, name, 1)
    }

    pub fn set_triple(self, triple: &str) {
        let triple = std::ffi::CString::new(triple).expect("a triple has no NUL");
        unsafe { LLVMSetTarget(self.0, triple.as_ptr()) }
    }

    /// MLIR gives one name to the source of every module that it translates.
    pub fn is_from_mlir(self) -> bool {
        let mut length = 0;
        let name = unsafe { super::copy_text(LLVMGetSourceFileName(self.0, &mut length), length) };
        name == "LLVMDialectModule"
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

    pub fn clear_triple(self) {
        unsafe { LLVMSetTarget(self.0, UNNAMED) }
    }

    /// Links valid IR into the module. The handles of the declarations that it defines are then
    /// stale. An error in linking goes to the context's handler.
    pub fn link_text(self, text: &CStr) {
        let context = self.context().0;
        let (mut parsed, mut error) = (ptr::null_mut(), ptr::null_mut());
        unsafe {
            // The parser needs names, which clang's context discards.
            let discards_names = LLVMContextShouldDiscardValueNames(context);
            LLVMContextSetDiscardValueNames(context, 0);
            let buffer = LLVMCreateMemoryBufferWithMemoryRange(
                text.as_ptr(),
                text.count_bytes(),
                UNNAMED,
                1,
            );
            #[allow(deprecated, reason = "LLVM 14 and 19 lack its successor")]
            let failed = inkwell::llvm_sys::ir_reader::LLVMParseIRInContext(
                context,
                buffer,
                &mut parsed,
                &mut error,
            );
            LLVMContextSetDiscardValueNames(context, discards_names);
            assert!(failed == 0, "{}", take_message(error));
            LLVMSetTarget(parsed, LLVMGetTarget(self.0));
            LLVMSetDataLayout(parsed, LLVMGetDataLayoutStr(self.0));
            LLVMLinkModules2(self.0, parsed);
        }
    }

    /// Turns every bfloat into an i16. Values of that type must only be moved and bitcast.
    pub fn bfloat_to_bits(self) {
        unsafe { genx_bfloat_to_bits(self.0) }
    }

    /// Makes the typed pointers to a lacked type point to plain integers. No value may have such a
    /// type, and no address may step over one.
    pub fn use_plain_pointees(self, is_lacked: extern "C" fn(Module, Type) -> bool) {
        if HAS_TYPED_POINTERS {
            unsafe { genx_plain_pointees(self.0, is_lacked) }
        }
    }
}

fn intrinsic_id(name: &str) -> u32 {
    let id = unsafe { LLVMLookupIntrinsicID(name.as_ptr().cast(), name.len()) };
    assert!(id != 0, "LLVM has no intrinsic {name}");
    id
}
