//! What the command says on standard error.

use genx_lower::{Diagnostic, Severity};
use std::fmt::Display;
use std::io::{self, Write};

pub enum Failure {
    Refused(genx_lower::Error),
    Other(String),
}

impl From<genx_lower::Error> for Failure {
    fn from(error: genx_lower::Error) -> Failure {
        Failure::Refused(error)
    }
}

pub fn failure(doing: impl Display, cause: impl ToString) -> Failure {
    Failure::Other(format!("{doing}: {}", cause.to_string().trim_end()))
}

impl Failure {
    pub fn tell(&self) {
        match self {
            Failure::Refused(error) => tell(&error.diagnostics),
            Failure::Other(message) => say("error", message),
        }
    }
}

pub fn tell(diagnostics: &[Diagnostic]) {
    for diagnostic in diagnostics {
        let kind = match diagnostic.severity {
            Severity::Error => "error",
            Severity::Warning => "warning",
            Severity::Remark | Severity::Missed => "remark",
        };
        match &diagnostic.location {
            Some(location) => say(kind, format!("{location}: {diagnostic}")),
            None => say(kind, diagnostic),
        }
    }
}

/// With standard error closed or full there is nobody to tell, and the exit status still holds.
pub fn say(kind: &str, message: impl Display) {
    let _ = io::stderr().write_all(format!("{kind}: {message}\n").as_bytes());
}
