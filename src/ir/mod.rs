//! Access to LLVM IR through small copyable handles.
//!
//! This layer is not sound for arbitrary callers, which is why it is no part of the public API. Every
//! `unsafe` block in it is a call of LLVM's C API or of the shim, and rests on these invariants:
//!
//! 1. **The module lives.** Handles come only from `Module::lend` and the plugin's entry points. They
//!    are not `Send`, and `lend` lets only what is `Send` in and out, so none outlives the loan.
//! 2. **The kind is right.** A method that needs an instruction, a call, a phi, a function or a global
//!    is a method of that handle. Finer conditions, such as an index in range, are asserted.
//! 3. **Nothing is borrowed from LLVM.** Names, masks and indices are copied out, since an edit may
//!    free them.
//! 4. **An erased instruction, function or global is not used again.** Callers must see to this.
//!    Debug builds assert it for instructions (`erased.rs`), except those that LLVM's own passes erase.
//! 5. **A builder gets operands that LLVM's verifier would take.** Callers must see to this too.
//!
//! `Value` is `repr(transparent)`, so a slice of values is LLVM's array of them, and so for `Type`.

/// Lets a handle that is made only after a test of its kind serve as the wider one in it.
macro_rules! narrows {
    ($narrow:ty => $wide:ty) => {
        impl std::ops::Deref for $narrow {
            type Target = $wide;

            fn deref(&self) -> &$wide {
                &self.0
            }
        }

        impl From<$narrow> for $wide {
            fn from(narrow: $narrow) -> $wide {
                narrow.0
            }
        }
    };
}

mod access;
mod aggregate;
mod analysis;
mod atomic;
mod attributes;
mod builder;
mod call;
mod compat;
mod constant;
pub mod contents;
pub mod dead_code;
mod definition;
mod edits;
mod erased;
mod fast_math;
mod flow;
mod function;
mod genx;
mod global;
mod instruction;
mod layout;
mod linkage;
mod loops;
mod metadata;
mod module;
mod nature;
mod pattern;
pub mod predicate;
mod ranges;
mod saved;
mod source;
mod types;
mod value;
mod variable;
mod versions;
pub mod walk;

pub use access::MemoryAccess;
pub use analysis::{Aliases, Footprint, KnownBits};
pub use atomic::{AtomicUpdate, Atomicity, Scope, UpdateKind};
pub use builder::{Builder, Signedness};
pub use compat::{
    HAS_TYPED_RESOURCE_INDEX, LATER_PLUGIN_CALLBACKS, LAYOUT_OF_JIT, LOWER_SWITCHES, NATIVE_BALLOT,
    PLUGIN_API_VERSION, SHADER_LAYOUT,
};
pub use definition::Definition;
pub use edits::edit_count;
pub use fast_math::FastMath;
pub use flow::{Detour, Flow, Otherwise, with_branches};
pub use function::{Block, Function};
pub use genx::WRITE_MASK;
pub use global::Global;
pub use inkwell::llvm_sys::LLVMAtomicOrdering as AtomicOrder;
pub use inkwell::llvm_sys::LLVMAtomicRMWBinOp as AtomicOperation;
pub use inkwell::llvm_sys::LLVMRealPredicate as FloatPredicate;
pub use inkwell::llvm_sys::{LLVMIntPredicate as IntPredicate, LLVMOpcode as Opcode};
pub use instruction::{Call, Instruction, Phi};
pub use layout::DataLayout;
pub use loops::{AnyLoop, Loop};
pub use module::{Context, Effects, Module};
pub use nature::Nature;
pub use pattern::GepStep;
pub use ranges::Ranges;
pub use saved::SavedBody;
pub use source::SourceLocation;
pub use types::{Type, TypeKind};
pub use value::Value;
pub use variable::{Alloca, DefinedVariable};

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

/// Copies text that LLVM owns; LLVM may give a null pointer for none.
unsafe fn copy_text(start: *const c_char, length: usize) -> String {
    if length == 0 {
        return String::new();
    }
    String::from_utf8_lossy(unsafe { std::slice::from_raw_parts(start.cast(), length) })
        .into_owned()
}
