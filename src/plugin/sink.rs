//! Hands a pass's diagnostics to LLVM's diagnostic handler.

use crate::driver::diagnostics::{Diagnostic, Place, Severity, Sink};
use crate::ir::Context;
use inkwell::llvm_sys::prelude::{LLVMContextRef, LLVMMetadataRef, LLVMValueRef};
use std::ffi::{CStr, c_char};
use std::io::{self, Write};
use std::ptr;

unsafe extern "C" {
    fn genx_diagnose(
        context: LLVMContextRef,
        function: LLVMValueRef,
        at: LLVMMetadataRef,
        text: *const u8,
        length: usize,
        is_error: bool,
        more: bool,
    );
    fn genx_wants_remarks(context: LLVMContextRef, pass: *const c_char) -> bool;
    fn genx_remark(
        function: LLVMValueRef,
        at: LLVMMetadataRef,
        pass: *const c_char,
        name: *const c_char,
        text: *const u8,
        length: usize,
        missed: bool,
    );
}

struct Located {
    function: LLVMValueRef,
    location: LLVMMetadataRef,
    text: String,
}

/// Hands diagnostics to LLVM. Errors wait for `finish`, since LLVM may exit at the first.
pub struct LlvmSink {
    context: Context,
    pass: &'static CStr,
    wants_remarks: bool,
    errors: Vec<Located>,
}

impl LlvmSink {
    pub fn new(context: Context, pass: &'static CStr) -> LlvmSink {
        LlvmSink {
            context,
            pass,
            wants_remarks: unsafe { genx_wants_remarks(context.raw(), pass.as_ptr()) },
            errors: Vec::new(),
        }
    }

    fn diagnose(&self, what: &Located, severity: Severity, errors_after: usize) {
        let (is_error, more) = (severity == Severity::Error, errors_after > 0);
        let text = format!("{}: {}", self.pass.to_string_lossy(), what.text);
        let (context, start) = (self.context.raw(), text.as_ptr());
        unsafe {
            genx_diagnose(context, what.function, what.location, start, text.len(), is_error, more)
        }
    }

    pub fn finish(self) {
        for (at, error) in self.errors.iter().enumerate() {
            self.diagnose(error, Severity::Error, self.errors.len() - 1 - at);
        }
    }
}

impl Sink for LlvmSink {
    fn print(&mut self, text: &str) {
        // With standard error closed or full there is nobody to tell.
        let _ = io::stderr().write_all(text.as_bytes());
    }

    fn wants_remarks(&self) -> bool {
        self.wants_remarks
    }

    fn report(&mut self, diagnostic: Diagnostic, kind: &'static CStr, at: Option<Place>) {
        let what = Located {
            function: at.map_or(ptr::null_mut(), |at| at.function.value().raw()),
            location: at.map_or(ptr::null_mut(), |at| at.location),
            text: diagnostic.to_string(),
        };
        match diagnostic.severity {
            Severity::Error => self.errors.push(what),
            Severity::Warning => self.diagnose(&what, Severity::Warning, 0),
            severity => {
                assert!(at.is_some(), "a remark is about a function");
                let (pass, text, missed) =
                    (self.pass.as_ptr(), &what.text, severity == Severity::Missed);
                unsafe {
                    genx_remark(
                        what.function,
                        what.location,
                        pass,
                        kind.as_ptr(),
                        text.as_ptr(),
                        text.len(),
                        missed,
                    )
                }
            }
        }
    }
}
