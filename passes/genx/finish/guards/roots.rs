//! To the back end, a value and its bitcasts are one register.

use crate::ir::{Function, Opcode, Value};
use rustc_hash::FxHashMap;

pub struct Roots(FxHashMap<Value, Value>);

impl Roots {
    /// It follows the bitcasts of the values that `is_followed`.
    pub fn new(function: Function, is_followed: impl Fn(Value) -> bool) -> Roots {
        let mut roots = Roots(FxHashMap::default());
        for cast in function.instructions_in_order().filter(|at| at.is(Opcode::LLVMBitCast)) {
            if is_followed(cast.operand(0)) {
                roots.0.insert(cast.value(), roots.of(cast.operand(0)));
            }
        }
        roots
    }

    /// The value at the start of its chain of bitcasts.
    pub fn of(&self, value: Value) -> Value {
        self.0.get(&value).copied().unwrap_or(value)
    }
}
