//! Calls of OpenCL C's built-in functions.

use super::mangling;
use crate::ir::{Call, Function, Module, Opcode, Signedness, Value};

pub struct BuiltIn {
    pub name: String,
    /// The mangled types of the parameters.
    pub codes: String,
    pub arguments: Vec<Value>,
}

impl BuiltIn {
    /// Any call of a function with a mangled name, or a reserved one, that is only declared.
    pub fn of(call: Call) -> Option<BuiltIn> {
        if !call.callee().is_declaration() || !call.is(Opcode::LLVMCall) || !call.fits_callee() {
            return None;
        }
        let whole = call.callee().name();
        let reserved = whole.starts_with("__").then_some((&whole[..], ""));
        let (name, codes) = mangling::split(&whole).or(reserved)?;
        Some(BuiltIn {
            name: name.into(),
            codes: codes.into(),
            arguments: call.arguments().collect(),
        })
    }

    /// A maths function of C that gives an integer, or a second result through a pointer.
    pub fn of_c(call: Call) -> Option<BuiltIn> {
        if !call.callee().is_declaration() || !call.is(Opcode::LLVMCall) || !call.fits_callee() {
            return None;
        }
        let name = match &call.callee().name()[..] {
            "sincos" | "sincosf" => "sincos",
            "modf" | "modff" => "modf",
            "frexp" | "frexpf" => "frexp",
            "remquo" | "remquof" => "remquo",
            "lgamma_r" | "lgammaf_r" => "lgamma_r",
            "ilogb" | "ilogbf" => "c.ilogb",
            "lround" | "lroundf" | "llround" | "llroundf" => "lround",
            "lrint" | "lrintf" | "llrint" | "llrintf" => "lrint",
            "nan" | "nanf" => "nan",
            _ => return None,
        };
        Some(BuiltIn {
            name: name.into(),
            codes: String::new(),
            arguments: call.arguments().collect(),
        })
    }

    /// The code of the number that the first parameter is, holds or points to.
    pub fn first_number(&self) -> Option<char> {
        let mut rest = self.codes.trim_start_matches('P');
        if let Some(space) = rest.strip_prefix("U3AS") {
            rest = space.get(1..)?;
        }
        rest = rest.trim_start_matches(['V', 'K']).trim_start_matches("U7_Atomic");
        if rest.starts_with("Dv") {
            rest = rest.split_once('_')?.1;
        }
        rest.chars().next()
    }

    pub fn signedness(&self) -> Signedness {
        match self.first_number() {
            Some('h' | 't' | 'j' | 'm') => Signedness::Unsigned,
            _ => Signedness::Signed,
        }
    }
}

pub fn is_opencl_c(module: Module) -> bool {
    module.has_named_metadata("opencl.ocl.version")
}

/// Whether it is a mangled function that a module of OpenCL C only declares.
pub fn is_built_in(callee: Function) -> bool {
    callee.is_declaration()
        && mangling::split(&callee.name()).is_some()
        && is_opencl_c(callee.module())
}
