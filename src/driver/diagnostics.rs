//! What a pass has to say.

use crate::ir::{Function, Instruction, SourceLocation, Value};
use inkwell::llvm_sys::prelude::LLVMMetadataRef;
use std::ffi::CStr;
use std::fmt;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::ptr;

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
    /// Where the operation is in the front end's source, if the module has line tables.
    pub location: Option<SourceLocation>,
}

impl Diagnostic {
    pub(crate) fn new(severity: Severity, at: Option<Value>, message: String) -> Diagnostic {
        let operation = |at: Value| match (at.callee(), at.opcode()) {
            (Some(callee), _) => callee.name(),
            (_, Some(opcode)) => format!("{opcode:?}")["LLVM".len()..].to_lowercase(),
            _ => "definition".into(),
        };
        Diagnostic {
            severity,
            function: at.map(|at| function_of(at).name()),
            operation: at.map(operation),
            message,
            location: at.and_then(Value::as_instruction).and_then(|at| at.source_location()),
        }
    }
}

/// All but the severity and the location, which each host writes in its own way.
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

/// What a diagnostic is about, for a host that shows the source itself.
#[derive(Clone, Copy)]
pub struct Place {
    pub function: Function,
    /// The debug location, or null. It lives as long as the context.
    pub(crate) location: LLVMMetadataRef,
}

impl Place {
    pub(crate) fn of(at: Value) -> Place {
        let location = at.as_instruction().map_or(ptr::null_mut(), Instruction::raw_location);
        Place { function: function_of(at), location }
    }
}

fn function_of(at: Value) -> Function {
    match at.as_instruction() {
        Some(instruction) => instruction.function(),
        None => at.as_function().expect("a diagnostic is about an instruction or a function"),
    }
}

/// Takes the diagnostics of one run of a pass.
pub trait Sink {
    fn wants_remarks(&self) -> bool;
    /// `kind` names a remark in remark files.
    fn report(&mut self, diagnostic: Diagnostic, kind: &'static CStr, place: Option<Place>);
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

    fn report(&mut self, diagnostic: Diagnostic, _: &'static CStr, _: Option<Place>) {
        self.diagnostics.push(diagnostic);
    }

    fn print(&mut self, text: &str) {
        self.printed += text;
    }
}

/// The result of `work`, or else its panic as an error.
pub fn catching_panics<T>(work: impl FnOnce() -> T) -> Result<T, Diagnostic> {
    catch_unwind(AssertUnwindSafe(work)).map_err(|panic| {
        let cause = panic
            .downcast_ref::<String>()
            .map(String::as_str)
            .or(panic.downcast_ref::<&str>().copied());
        let message = format!("internal error: {}", cause.unwrap_or("a panic without a message"));
        Diagnostic::new(Severity::Error, None, message)
    })
}
