//! Access to LLVM IR through small copyable handles.
//!
//! A handle is valid while its module lives and, for an instruction, until it is erased. Methods
//! that apply to one kind of value check the kind first, so a wrong kind is a `None` or a panic,
//! never undefined behaviour.

mod aggregate;
mod analysis;
mod attribute;
mod builder;
mod compat;
mod constant;
mod function;
mod genx;
mod global;
mod module;
mod nature;
pub mod predicate;
#[cfg(feature = "llvm-22")]
mod surgery;
mod types;
mod value;

pub use analysis::{Aliases, Footprint, KnownBits};
pub use builder::Builder;
pub use compat::{LATER_PLUGIN_CALLBACKS, PLUGIN_API_VERSION};
pub use function::{Block, Function};
pub use global::Global;
pub use inkwell::llvm_sys::LLVMRealPredicate as FloatPredicate;
pub use inkwell::llvm_sys::{LLVMIntPredicate as IntPredicate, LLVMOpcode as Opcode};
pub use module::{Context, Effects, Module};
pub use nature::Nature;
pub use types::{Type, TypeKind};
pub use value::Value;

use std::ffi::{CStr, c_char};

/// Names cost time and carry no meaning, so new instructions have none.
const UNNAMED: *const c_char = c"".as_ptr();

/// Copies and frees a message that LLVM allocated.
unsafe fn take_message(message: *mut c_char) -> String {
    unsafe {
        let text = CStr::from_ptr(message).to_string_lossy().into_owned();
        inkwell::llvm_sys::core::LLVMDisposeMessage(message);
        text
    }
}

/// Borrows bytes that LLVM owns; LLVM may give a null pointer for none.
unsafe fn borrow_bytes<'a>(start: *const c_char, length: usize) -> &'a [u8] {
    if length == 0 {
        return &[];
    }
    unsafe { std::slice::from_raw_parts(start.cast(), length) }
}
