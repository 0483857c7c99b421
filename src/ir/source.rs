//! What a front end tells of its source, in metadata.

use super::{Instruction, copy_text};
use inkwell::llvm_sys::debuginfo::*;
use inkwell::llvm_sys::prelude::LLVMMetadataRef;
use std::fmt;

/// A place in the source that a front end compiled.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct SourceLocation {
    /// As the front end was given it, so often relative.
    pub file: String,
    /// From 1; 0 is unknown.
    pub line: u32,
    /// From 1; 0 is unknown.
    pub column: u32,
}

/// `file:line:column`, on one line whatever the file's name.
impl fmt::Display for SourceLocation {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{}:{}:{}", self.file.replace(char::is_control, "?"), self.line, self.column)
    }
}

impl Instruction {
    pub fn source_location(self) -> Option<SourceLocation> {
        let location = self.raw_location();
        (!location.is_null()).then(|| unsafe { SourceLocation::of(location) })
    }

    /// The instruction's own place, and then that of each call that it was inlined at.
    pub fn inlined_location(self) -> Option<String> {
        let (mut places, mut at) = (Vec::new(), self.raw_location());
        while !at.is_null() {
            places.push(unsafe { SourceLocation::of(at) }.to_string());
            at = unsafe { LLVMDILocationGetInlinedAt(at) };
        }
        (!places.is_empty()).then(|| places.join(", inlined at "))
    }
}

impl SourceLocation {
    unsafe fn of(location: LLVMMetadataRef) -> SourceLocation {
        unsafe {
            let (file, mut length) = (LLVMDIScopeGetFile(LLVMDILocationGetScope(location)), 0);
            let file = match file.is_null() {
                true => String::new(),
                false => copy_text(LLVMDIFileGetFilename(file, &mut length), length as usize),
            };
            let (line, column) =
                (LLVMDILocationGetLine(location), LLVMDILocationGetColumn(location));
            SourceLocation { file, line, column }
        }
    }
}
