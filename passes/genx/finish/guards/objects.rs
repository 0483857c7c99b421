//! Finds the argument or the variable that each pointer of a function leads into.

use crate::ir::Opcode::*;
use crate::ir::{Function, Value};
use rustc_hash::FxHashMap;

/// `None` if it may be any.
pub type Object = Option<Value>;

pub struct Objects(FxHashMap<Value, Object>);

impl Objects {
    pub fn new(function: Function) -> Objects {
        Objects(trace_objects(function))
    }

    pub fn of(&self, pointer: Value) -> Object {
        object_of(&self.0, pointer).flatten()
    }
}

fn passes_on_a_pointer(value: Value) -> bool {
    value.ty().is_pointer()
        && matches!(
            value.operator(),
            Some(LLVMGetElementPtr | LLVMBitCast | LLVMAddrSpaceCast | LLVMSelect | LLVMPHI)
        )
}

/// `None` for an instruction that `trace_objects` has not come to.
fn object_of(objects: &FxHashMap<Value, Object>, pointer: Value) -> Option<Object> {
    match passes_on_a_pointer(pointer) {
        true if pointer.is_instruction() => objects.get(&pointer).copied(),
        true if pointer.operand(0).ty().is_pointer() => object_of(objects, pointer.operand(0)),
        _ => {
            let is_object = pointer.is_argument() || pointer.is_global() || pointer.is(LLVMAlloca);
            Some(is_object.then_some(pointer))
        }
    }
}

/// The object of each instruction that passes on a pointer. Each changes at most twice.
fn trace_objects(function: Function) -> FxHashMap<Value, Object> {
    let mut objects = FxHashMap::default();
    let mut pending = Vec::from_iter(function.instructions());
    while let Some(at) = pending.pop() {
        if !passes_on_a_pointer(at.value()) {
            continue;
        }
        let sources = at.operands().filter(|source| source.ty().is_pointer());
        let found = sources
            .filter_map(|source| object_of(&objects, source))
            .reduce(|one, other| one.filter(|_| one == other));
        if let Some(object) = found
            && objects.insert(at.value(), object) != found
        {
            pending.extend(at.users());
        }
    }
    objects
}
