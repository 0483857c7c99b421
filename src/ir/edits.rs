//! Counts the edits of instructions, so that no pass has to say when it has changed something.

use super::Value;
use inkwell::llvm_sys::prelude::LLVMValueRef;
use std::cell::Cell;

thread_local! {
    static EDITS: Cell<u64> = const { Cell::new(0) };
}

/// It grows whenever this thread adds, erases, moves or changes an instruction.
pub fn edit_count() -> u64 {
    EDITS.get()
}

pub(super) fn count_edit() {
    EDITS.set(EDITS.get() + 1);
}

/// For edits of a copy that is thrown away.
pub(super) fn without_counting<T>(work: impl FnOnce() -> T) -> T {
    let before = EDITS.get();
    let result = work();
    EDITS.set(before);
    result
}

impl Value {
    /// What a builder gave, which may be a constant.
    pub(super) fn built(raw: LLVMValueRef) -> Value {
        let value = Value::wrap(raw);
        if value.is_instruction() {
            count_edit();
        }
        value
    }

    /// `raw`, for a call that changes it.
    pub(super) fn edited(self) -> LLVMValueRef {
        count_edit();
        self.raw()
    }
}
