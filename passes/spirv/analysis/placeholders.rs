//! Instructions that llc does not offer to a shader. In the IR each is a call of a function that is
//! only declared, and `emit` puts the instruction in its place.

use crate::ir::{Builder, Effects, Value};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Placeholder {
    /// Takes the operands of OpControlBarrier.
    ControlBarrier,
    /// Takes those of OpMemoryBarrier.
    MemoryBarrier,
    /// Takes the result of an atomic exchange, and the value on which that is to depend.
    OnlyIfEqual,
}

impl Placeholder {
    pub fn named(name: &str) -> Option<Placeholder> {
        use Placeholder::*;
        [ControlBarrier, MemoryBarrier, OnlyIfEqual].into_iter().find(|own| name.starts_with(own.name()))
    }

    fn name(self) -> &'static str {
        match self {
            Placeholder::ControlBarrier => "genx.lower.control.barrier",
            Placeholder::MemoryBarrier => "genx.lower.memory.barrier",
            Placeholder::OnlyIfEqual => "genx.lower.only.if.equal",
        }
    }

    pub fn call(self, builder: &Builder, words: &[Value]) -> Value {
        let (module, word) = (builder.module(), words[0].ty());
        let result = if self == Placeholder::OnlyIfEqual { word } else { module.context().void() };
        let signature = result.function(&vec![word; words.len()]);
        let callee = module.declare(self.name(), signature, Effects::Writes);
        callee.set_flag("convergent");
        builder.call(callee, words).value()
    }
}
