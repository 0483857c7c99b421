//! Handles of instructions. A narrower handle dereferences to a wider one, and comes from a wider one
//! only through a test of its kind, so a method is never applied to a kind that lacks it.

use super::{Block, Effects, Function, Opcode, Value};
use inkwell::llvm_sys::core::*;
use inkwell::llvm_sys::debuginfo::LLVMInstructionGetDebugLoc;
use inkwell::llvm_sys::prelude::{LLVMMetadataRef, LLVMValueRef};
use std::fmt;

unsafe extern "C" {
    fn genx_move_before(instruction: LLVMValueRef, other: LLVMValueRef);
    fn genx_is_same_operation(one: LLVMValueRef, other: LLVMValueRef) -> bool;
    fn genx_copy_flags(to: LLVMValueRef, from: LLVMValueRef);
    fn genx_drop_poison_flags(instruction: LLVMValueRef);
    fn genx_rewrite_switch(switch: LLVMValueRef, condition: LLVMValueRef, factor: u32);
    fn genx_is_removable(instruction: LLVMValueRef) -> bool;
    fn genx_comes_before(first: LLVMValueRef, second: LLVMValueRef) -> bool;
    fn genx_take_name(to: LLVMValueRef, from: LLVMValueRef);
    fn genx_copy_access_metadata(to: LLVMValueRef, from: LLVMValueRef);
    fn genx_keep_shared_metadata(to: LLVMValueRef, other: LLVMValueRef);
    fn genx_simplified(instruction: LLVMValueRef) -> LLVMValueRef;
    fn genx_touches_memory(instruction: LLVMValueRef) -> bool;
    fn genx_writes_memory(instruction: LLVMValueRef) -> bool;
    fn genx_always_continues(instruction: LLVMValueRef) -> bool;
}

/// An instruction in a block.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Instruction(pub(super) Value);

/// A call or an invoke that names its callee directly.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Call(pub(super) Instruction);

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Phi(pub(super) Instruction);

narrows!(Instruction => Value);
narrows!(Call => Instruction);
narrows!(Phi => Instruction);

impl From<Call> for Value {
    fn from(call: Call) -> Value {
        call.value()
    }
}

impl From<Phi> for Value {
    fn from(phi: Phi) -> Value {
        phi.value()
    }
}

macro_rules! compares_and_prints_as_value {
    ($($narrow:ty),*) => {$(
        impl PartialEq<$narrow> for Value {
            fn eq(&self, narrow: &$narrow) -> bool {
                *self == narrow.value()
            }
        }

        impl fmt::Display for $narrow {
            fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
                fmt::Display::fmt(&self.value(), out)
            }
        }
    )*};
}

compares_and_prints_as_value!(Instruction, Call, Phi);

impl Value {
    pub fn as_instruction(self) -> Option<Instruction> {
        self.is_instruction().then_some(Instruction(self))
    }

    pub fn as_call(self) -> Option<Call> {
        self.callee().map(|_| Call(Instruction(self)))
    }

    pub fn as_phi(self) -> Option<Phi> {
        self.is(Opcode::LLVMPHI).then_some(Phi(Instruction(self)))
    }

    /// Gives an unnamed instruction the name of the one that it replaces.
    pub fn inherit_name(self, replaced: Instruction) {
        if self.is_instruction() && !self.has_name() {
            unsafe { genx_take_name(self.raw(), replaced.raw()) }
        }
    }

    /// Takes the fast-math and wrap flags of `model`, if this is an instruction.
    pub fn with_flags_of(self, model: impl Into<Instruction>) -> Value {
        unsafe { genx_copy_flags(self.raw(), model.into().raw()) };
        self
    }
}

impl Instruction {
    /// `raw` is null or an instruction.
    pub(super) fn new(raw: LLVMValueRef) -> Option<Instruction> {
        Value::new(raw).map(Instruction)
    }

    pub fn value(self) -> Value {
        self.0
    }

    pub fn instruction(self) -> Instruction {
        self
    }

    /// Only instructions can use an instruction. One with two uses comes twice.
    pub fn users(self) -> impl Iterator<Item = Instruction> {
        self.0.users().map(Instruction)
    }

    /// The user of an instruction that has exactly one use.
    pub fn lone_user(self) -> Option<Instruction> {
        self.0.lone_user().map(Instruction)
    }

    pub fn set_operand(self, index: usize, value: Value) {
        assert!(index < self.operand_count());
        unsafe { LLVMSetOperand(self.edited(), index as u32, value.raw()) }
    }

    pub fn replace_operand(self, old: Value, new: Value) {
        for position in (0..self.operand_count()).filter(|&position| self.operand(position) == old)
        {
            self.set_operand(position, new);
        }
    }

    /// Its users so far get what `build` makes of it.
    pub fn pass_through(self, build: impl FnOnce(Value) -> Value) {
        let users = Vec::from_iter(self.users());
        let built = build(self.value());
        users.into_iter().for_each(|user| user.replace_operand(self.value(), built));
    }

    pub fn block(self) -> Block {
        Block(unsafe { LLVMGetInstructionParent(self.raw()) })
    }

    pub fn function(self) -> Function {
        self.block().function()
    }

    pub fn next(self) -> Option<Instruction> {
        Instruction::new(unsafe { LLVMGetNextInstruction(self.raw()) })
    }

    /// The first place for a user of its result.
    pub fn first_after(self) -> Instruction {
        match self.as_phi() {
            Some(_) => self.block().first_after_phis(),
            None => self.next().expect("only a terminator is last"),
        }
    }

    pub fn previous(self) -> Option<Instruction> {
        Instruction::new(unsafe { LLVMGetPreviousInstruction(self.raw()) })
    }

    /// Whether both are in one block, this one first. LLVM renumbers a block after each change to
    /// it, so ask before rewriting, or time becomes quadratic.
    pub fn comes_before(self, other: Instruction) -> bool {
        self.block() == other.block() && unsafe { genx_comes_before(self.raw(), other.raw()) }
    }

    /// The debug location, or null.
    pub(crate) fn raw_location(self) -> LLVMMetadataRef {
        unsafe { LLVMInstructionGetDebugLoc(self.raw()) }
    }

    /// The constant or the existing value that LLVM knows this instruction to equal.
    pub fn simplified(self) -> Option<Value> {
        Value::new(unsafe { genx_simplified(self.raw()) })
    }

    pub fn memory_effects(self) -> Effects {
        if !unsafe { genx_touches_memory(self.raw()) } {
            Effects::None
        } else if unsafe { genx_writes_memory(self.raw()) } {
            Effects::Writes
        } else {
            Effects::Reads
        }
    }

    /// Whether the next instruction always runs after this one.
    pub fn always_continues(self) -> bool {
        unsafe { genx_always_continues(self.raw()) }
    }

    pub fn is_debug_call(self) -> bool {
        self.callee().is_some_and(|callee| callee.name().starts_with("llvm.dbg."))
    }

    /// Drops `nsw`, `inbounds` and their kin.
    pub fn without_poison_flags(self) -> Instruction {
        unsafe { genx_drop_poison_flags(self.edited()) };
        self
    }

    pub fn is_nontemporal(self) -> bool {
        /// `LLVMContext::MD_nontemporal`, one of the kinds whose numbers are fixed.
        const KIND: u32 = 9;
        !unsafe { LLVMGetMetadata(self.raw(), KIND) }.is_null()
    }

    /// Copies the metadata that describes a memory access (aliasing, nontemporal, a front end's).
    pub fn copy_access_metadata(self, from: impl Into<Instruction>) {
        unsafe { genx_copy_access_metadata(self.raw(), from.into().raw()) }
    }

    /// Drops the metadata that `other` does not have too.
    pub fn keep_shared_metadata(self, other: Instruction) {
        unsafe { genx_keep_shared_metadata(self.raw(), other.raw()) }
    }

    pub fn move_before(self, other: Instruction) {
        unsafe { genx_move_before(self.edited(), other.raw()) }
    }

    /// Whether the two differ at most in the values of their operands.
    pub fn is_same_operation(self, other: Instruction) -> bool {
        unsafe { genx_is_same_operation(self.raw(), other.raw()) }
    }

    /// Gives a switch a wider condition, and extends its cases with zeros.
    pub fn widen_switch(self, condition: Value) {
        self.scale_switch(condition, 1)
    }

    /// The same, and multiplies its cases by an odd number.
    pub fn scale_switch(self, condition: Value, factor: u32) {
        assert!(self.is(Opcode::LLVMSwitch) && factor % 2 == 1);
        assert!(condition.ty().int_bits() >= self.operand(0).ty().int_bits());
        unsafe { genx_rewrite_switch(self.edited(), condition.raw(), factor) }
    }

    /// Whether it could be erased if nothing used its value.
    pub fn is_removable(self) -> bool {
        unsafe { genx_is_removable(self.raw()) }
    }
}

impl Phi {
    /// Each value with the block that it comes from.
    pub fn incoming(self) -> impl Iterator<Item = (Value, Block)> {
        self.operands().enumerate().map(move |(at, value)| (value, self.incoming_block(at)))
    }

    pub fn incoming_block(self, position: usize) -> Block {
        assert!(position < self.operand_count());
        Block(unsafe { LLVMGetIncomingBlock(self.raw(), position as u32) })
    }

    pub fn add_incoming(self, value: Value, mut from: Block) {
        unsafe { LLVMAddIncoming(self.edited(), &mut value.raw(), &mut from.0, 1) }
    }
}
