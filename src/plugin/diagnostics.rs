//! What a pass has to say, and how it reaches LLVM's diagnostic handler.

use crate::ir::{Context, Function, Value};
use inkwell::llvm_sys::debuginfo::LLVMInstructionGetDebugLoc;
use inkwell::llvm_sys::prelude::{LLVMContextRef, LLVMMetadataRef, LLVMValueRef};
use std::ffi::{CStr, c_char};
use std::{fmt, ptr};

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

/// How serious a diagnostic is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Severity {
    /// The input is refused.
    Error,
    /// The output stands, with a doubt.
    Warning,
    /// What a pass did.
    Remark,
    /// What a pass could not improve, and why.
    Missed,
}

/// One message of a pass.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Diagnostic {
    pub severity: Severity,
    /// The function, unless the message is about the whole module.
    pub function: Option<String>,
    /// The callee's name or the instruction's opcode, if the message is about one.
    pub operation: Option<String>,
    /// The rule that was broken, or what was done.
    pub message: String,
}

impl Diagnostic {
    pub(crate) fn new(severity: Severity, at: Option<Value>, message: String) -> Diagnostic {
        let operation = |at: Value| match (at.callee(), at.opcode()) {
            (Some(callee), _) => callee.name().into_owned(),
            (_, Some(opcode)) => format!("{opcode:?}")["LLVM".len()..].to_lowercase(),
            _ => "definition".into(),
        };
        Diagnostic {
            severity,
            function: at.map(|at| function_of(at).name().into_owned()),
            operation: at.map(operation),
            message,
        }
    }
}

impl fmt::Display for Diagnostic {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        if let Some(function) = &self.function {
            write!(out, "in function {function:?}: ")?;
        }
        if let Some(operation) = &self.operation {
            write!(out, "{}: ", operation.escape_debug())?;
        }
        out.write_str(&self.message)
    }
}

fn function_of(at: Value) -> Function {
    at.as_function().unwrap_or_else(|| at.block().function())
}

/// Takes the diagnostics of one run of a pass.
pub trait Sink {
    fn wants_remarks(&self) -> bool;
    /// `at` is the instruction or the function concerned; `kind` names a remark in remark files.
    fn report(&mut self, diagnostic: Diagnostic, kind: &'static CStr, at: Option<Value>);
    /// Takes the output of a printer pass.
    fn print(&mut self, text: &str);
}

/// Keeps everything for a caller of the API.
#[derive(Default)]
pub struct Collector {
    pub wants_remarks: bool,
    pub diagnostics: Vec<Diagnostic>,
    pub printed: String,
}

impl Sink for Collector {
    fn wants_remarks(&self) -> bool {
        self.wants_remarks
    }

    fn report(&mut self, diagnostic: Diagnostic, _: &'static CStr, _: Option<Value>) {
        self.diagnostics.push(diagnostic);
    }

    fn print(&mut self, text: &str) {
        self.printed += text;
    }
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

    fn diagnose(&self, what: &Located, is_error: bool, more: bool) {
        let text = format!("{}: {}", self.pass.to_string_lossy(), what.text);
        let (context, start) = (self.context.raw(), text.as_ptr());
        unsafe {
            genx_diagnose(context, what.function, what.location, start, text.len(), is_error, more)
        }
    }

    pub fn finish(self) {
        for (at, error) in self.errors.iter().enumerate() {
            self.diagnose(error, true, at + 1 < self.errors.len());
        }
    }
}

impl Sink for LlvmSink {
    fn print(&mut self, text: &str) {
        eprint!("{text}");
    }

    fn wants_remarks(&self) -> bool {
        self.wants_remarks
    }

    fn report(&mut self, diagnostic: Diagnostic, kind: &'static CStr, at: Option<Value>) {
        let location = |at: Value| unsafe { LLVMInstructionGetDebugLoc(at.raw()) };
        let what = Located {
            function: at.map_or(ptr::null_mut(), |at| function_of(at).value().raw()),
            location: at.filter(|at| at.is_instruction()).map_or(ptr::null_mut(), location),
            text: diagnostic.to_string(),
        };
        match diagnostic.severity {
            Severity::Error => self.errors.push(what),
            Severity::Warning => self.diagnose(&what, false, false),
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
