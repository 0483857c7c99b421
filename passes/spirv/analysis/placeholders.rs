//! Instructions that llc does not offer to a shader. In the IR each is a call of a function that is
//! only declared, and `emit` puts the instruction in its place.

use crate::ir::{Builder, Effects, Type, Value};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Placeholder {
    /// Takes the operands of OpControlBarrier.
    ControlBarrier,
    /// Takes those of OpMemoryBarrier.
    MemoryBarrier,
    /// Takes the result of an atomic exchange, and the value on which that is to depend.
    OnlyIfEqual,
    /// An atomic instruction. Takes a load from its address, its opcode, its scope, its semantics and its value.
    Update,
    /// Returns from the shader if its operand is true.
    ExitIf,
    /// These three stand for control flow; `emit/outline.rs` says how.
    BlockEnd,
    Phi,
    Operand,
}

#[rustfmt::skip]
const NAMES: [(Placeholder, &str); 8] = [
    (Placeholder::ControlBarrier, "genx.lower.control.barrier"),
    (Placeholder::MemoryBarrier, "genx.lower.memory.barrier"),
    (Placeholder::OnlyIfEqual, "genx.lower.only.if.equal"),
    (Placeholder::Update, "genx.lower.update"),
    (Placeholder::ExitIf, "genx.lower.exit.if"),
    (Placeholder::BlockEnd, "genx.lower.block.end"),
    (Placeholder::Phi, "genx.lower.phi"),
    (Placeholder::Operand, "genx.lower.operand"),
];

impl Placeholder {
    /// Each signature after the first adds a number to the name.
    pub fn named(name: &str) -> Option<Placeholder> {
        NAMES.into_iter().find(|row| name.starts_with(row.1)).map(|row| row.0)
    }

    pub fn call(self, builder: &Builder, operands: &[Value]) -> Value {
        let void = builder.module().context().void();
        let result = if self == Placeholder::OnlyIfEqual { operands[0].ty() } else { void };
        self.call_for(result, builder, operands)
    }

    pub fn call_for(self, result: Type, builder: &Builder, operands: &[Value]) -> Value {
        let (_, name) = NAMES.into_iter().find(|row| row.0 == self).expect("each has a name");
        let signature = result.function(&Vec::from_iter(operands.iter().map(|of| of.ty())));
        let callee = builder.module().declare(name, signature, Effects::Writes);
        callee.set_flag("convergent");
        builder.call(callee, operands).value()
    }
}
