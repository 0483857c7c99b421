//! Reading a module.

use crate::LLVM;
use crate::report::{Failure, failure, say};
use genx_lower::inkwell::{context::Context, memory_buffer::MemoryBuffer, module::Module};
use std::io::{self, Read};
use std::{fs, path::Path};

/// Editors on Windows put it before UTF-8 text.
const BYTE_ORDER_MARK: &[u8] = "\u{feff}".as_bytes();

/// Reads text or bitcode that passes LLVM's verifier; `-` is standard input.
pub fn read<'a>(context: &'a Context, input: &Path) -> Result<Module<'a>, Failure> {
    let (name, bytes) = if input == "-" {
        let mut bytes = Vec::new();
        ("<stdin>".into(), io::stdin().read_to_end(&mut bytes).map(|_| bytes))
    } else {
        (input.to_string_lossy(), fs::read(input))
    };
    let bytes = bytes.map_err(|error| failure(format!("cannot read {name}"), error))?;
    let bytes = bytes.strip_prefix(BYTE_ORDER_MARK).unwrap_or(&bytes);
    // It is a valid module, but more likely what a failed step before this one left.
    if bytes.trim_ascii().is_empty() {
        say("warning", format!("{name} is empty"));
    }
    let buffer = MemoryBuffer::create_from_memory_range_copy(bytes, &name);
    let module = context.create_module_from_ir(buffer).map_err(|error| {
        failure(format!("{name} is not IR that LLVM {LLVM} reads"), error.to_string_lossy())
    })?;
    module.verify().map_err(|error| {
        failure(format!("{name} fails LLVM's verifier"), error.to_string_lossy())
    })?;
    Ok(module)
}
