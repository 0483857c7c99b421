//! A *stray* pointer has an address that lies in no root, as where Rust and Zig point an empty slice at a
//! small number. Nothing is read there. Where it is compared, it gets a root of its own, so that it is not null.

use crate::ir::Opcode::*;
use crate::ir::walk::{replace_each, with_opcode};
use crate::ir::{Builder, Definition, Instruction, IntPredicate, Value};
use crate::passes::spirv::analysis::roots::derives_pointer;
use crate::target::spirv::Flavour;
use rustc_hash::FxHashSet;

const SMALL: u64 = 1 << 16;

pub struct Strays<'a> {
    builder: &'a Builder,
    root: Value,
    /// The pointers whose address may be compared, also after a way through memory.
    observed: FxHashSet<Value>,
}

impl Strays<'_> {
    pub fn of(builder: &Builder, function: Definition) -> Strays<'_> {
        let shown = |at: Instruction| match at.opcode() {
            Some(LLVMICmp) => at.operands().take(2),
            Some(LLVMPtrToInt | LLVMStore) => at.operands().take(1),
            _ => at.operands().take(0),
        };
        let mut pending = Vec::from_iter(function.instructions().flat_map(shown));
        let mut observed = FxHashSet::default();
        while let Some(value) = pending.pop() {
            if value.ty().address_space().is_some()
                && observed.insert(value)
                && derives_pointer(Flavour::Shader, value)
            {
                pending.extend(value.operands());
            }
        }
        builder.before(function.first_instruction());
        Strays { builder, root: builder.alloca(builder.int_type(32).array(4)), observed }
    }

    pub fn root_constants(&self, function: Definition) {
        replace_each(self.builder, with_opcode(function, LLVMIntToPtr), |at| {
            let number = at.operand(0).as_unsigned().filter(|&number| number < SMALL)?;
            Some(self.pointer(at, self.builder.int(64, number as i64)))
        });
    }

    /// The root that `pointer` may give to `at`.
    pub fn root_of(&self, at: Instruction) -> Option<Value> {
        self.observed.contains(&at.value()).then_some(self.root)
    }

    /// What `at` gives if `address` lies in no root.
    pub fn pointer(&self, at: Instruction, address: Value) -> Value {
        let (builder, null) = (self.builder, at.ty().zero());
        if !self.observed.contains(&at.value()) || address.is_zero() {
            return null;
        }
        let moved = builder.gep(builder.int_type(8), self.root, &[address]);
        let moved = builder.cast(LLVMAddrSpaceCast, moved, at.ty());
        if address.is_constant() {
            return moved;
        }
        let is_null = builder.compare(IntPredicate::LLVMIntEQ, address, address.ty().zero());
        builder.select(is_null, null, moved)
    }
}
