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
        let error = error.to_string_lossy();
        let (doing, cure) = match is_from_newer_llvm(bytes, &error) {
            true => (format!("{name} is IR of a newer LLVM than {LLVM}"), "Use"),
            false => (
                format!("{name} is not IR that LLVM {LLVM} reads"),
                "If a newer LLVM wrote it, use",
            ),
        };
        let cure =
            format!("{cure} a genx-lower that is built for that LLVM, by `make install LLVM=N`");
        failure(doing, format!("{}\n{cure}", error.trim_end()))
    })?;
    module.verify().map_err(|error| {
        failure(format!("{name} fails LLVM's verifier"), error.to_string_lossy())
    })?;
    Ok(module)
}

/// Bitcode names its producer. Text does not, but LLVM 23 has new spellings for floats and for memory.
fn is_from_newer_llvm(input: &[u8], error: &str) -> bool {
    let major = |text: &str| text.split('.').next()?.parse::<u32>().ok();
    let producer = error.split_once("Producer: 'LLVM").and_then(|(_, rest)| major(rest));
    let has_new_spelling = || {
        let text = String::from_utf8_lossy(input);
        [" f0x", " target_mem: ", " denormal_fpenv("].iter().any(|word| text.contains(word))
    };
    producer.or_else(|| has_new_spelling().then_some(23)) > major(LLVM)
}
