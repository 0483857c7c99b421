//! Values and instructions.

use super::{Block, Function, IntPredicate, Opcode, Type, borrow_bytes, take_message};
use inkwell::llvm_sys::core::*;
use inkwell::llvm_sys::prelude::LLVMValueRef;
use std::borrow::Cow;
use std::{fmt, iter};

unsafe extern "C" {
    fn genx_operand(of: LLVMValueRef, index: usize) -> LLVMValueRef;
    fn genx_callee(of: LLVMValueRef) -> LLVMValueRef;
    fn genx_comes_before(first: LLVMValueRef, second: LLVMValueRef) -> bool;
    fn genx_take_name(to: LLVMValueRef, from: LLVMValueRef);
    fn genx_shuffle_mask(shuffle: LLVMValueRef) -> *const i32;
    fn genx_copy_access_metadata(to: LLVMValueRef, from: LLVMValueRef);
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
#[repr(transparent)]
pub struct Value(pub(super) LLVMValueRef);

impl Value {
    pub(super) fn new(raw: LLVMValueRef) -> Option<Value> {
        (!raw.is_null()).then_some(Value(raw))
    }

    pub fn raw(self) -> LLVMValueRef {
        self.0
    }

    pub fn ty(self) -> Type {
        Type(unsafe { LLVMTypeOf(self.0) })
    }

    pub fn name_bytes<'a>(self) -> &'a [u8] {
        let mut length = 0;
        unsafe { borrow_bytes(LLVMGetValueName2(self.0, &mut length), length) }
    }

    pub fn name<'a>(self) -> Cow<'a, str> {
        String::from_utf8_lossy(self.name_bytes())
    }

    pub fn is_instruction(self) -> bool {
        !unsafe { LLVMIsAInstruction(self.0) }.is_null()
    }

    pub fn is_argument(self) -> bool {
        !unsafe { LLVMIsAArgument(self.0) }.is_null()
    }

    pub fn as_function(self) -> Option<Function> {
        Value::new(unsafe { LLVMIsAFunction(self.0) }).map(Function)
    }

    /// The opcode of an instruction.
    pub fn opcode(self) -> Option<Opcode> {
        self.is_instruction().then(|| unsafe { LLVMGetInstructionOpcode(self.0) })
    }

    /// The opcode of an instruction or of a constant expression.
    pub fn operator(self) -> Option<Opcode> {
        let expression = Value::new(unsafe { LLVMIsAConstantExpr(self.0) });
        match expression {
            Some(_) => Some(unsafe { LLVMGetConstOpcode(self.0) }),
            None => self.opcode(),
        }
    }

    pub fn is(self, opcode: Opcode) -> bool {
        self.opcode() == Some(opcode)
    }

    pub fn operand_count(self) -> usize {
        match Value::new(unsafe { LLVMIsAUser(self.0) }) {
            Some(_) => unsafe { LLVMGetNumOperands(self.0) as usize },
            None => 0,
        }
    }

    pub fn operand(self, index: usize) -> Value {
        Value::new(unsafe { genx_operand(self.0, index) }).expect("no such operand")
    }

    pub fn operands(self) -> impl ExactSizeIterator<Item = Value> {
        (0..self.operand_count()).map(move |at| self.operand(at))
    }

    pub fn set_operand(self, index: usize, value: Value) {
        assert!(self.is_instruction() && index < self.operand_count());
        unsafe { LLVMSetOperand(self.0, index as u32, value.0) }
    }

    fn is_call_site(self) -> bool {
        matches!(self.opcode(), Some(Opcode::LLVMCall | Opcode::LLVMInvoke))
    }

    /// The function that a call or an invoke names directly.
    pub fn callee(self) -> Option<Function> {
        Value::new(unsafe { genx_callee(self.0) }).map(Function)
    }

    /// The arguments of a call or an invoke.
    pub fn arguments(self) -> impl ExactSizeIterator<Item = Value> {
        assert!(self.is_call_site(), "only a call has arguments");
        self.operands().take(unsafe { LLVMGetNumArgOperands(self.0) } as usize)
    }

    /// The user of each use, so a user with two uses comes twice. Constants have none.
    pub fn users(self) -> impl Iterator<Item = Value> {
        let listed = |raw: *mut _| (!<*mut _>::is_null(raw)).then_some(raw);
        let has_list = !self.is_constant() || !unsafe { LLVMIsAGlobalValue(self.0) }.is_null();
        let first = has_list.then(|| listed(unsafe { LLVMGetFirstUse(self.0) }));
        iter::successors(first.flatten(), move |&at| listed(unsafe { LLVMGetNextUse(at) }))
            .map(|at| Value(unsafe { LLVMGetUser(at) }))
    }

    pub fn is_unused(self) -> bool {
        self.users().next().is_none()
    }

    /// The user of a value that has exactly one use.
    pub fn lone_user(self) -> Option<Value> {
        let mut users = self.users();
        users.next().filter(|_| users.next().is_none())
    }

    pub fn replace_uses_with(self, value: Value) {
        assert!(self.ty() == value.ty(), "a replacement keeps the type");
        // Only unreachable code can define a value by itself.
        let value = if value == self { self.ty().undef() } else { value };
        unsafe { LLVMReplaceAllUsesWith(self.0, value.0) }
    }

    /// Gives an unnamed instruction the name of the one that it replaces.
    pub fn inherit_name(self, replaced: Value) {
        if self.is_instruction() && self.name_bytes().is_empty() {
            unsafe { genx_take_name(self.0, replaced.0) }
        }
    }

    pub(super) fn instruction(self) -> LLVMValueRef {
        assert!(self.is_instruction(), "not an instruction");
        self.0
    }

    /// Erases an instruction; uses that remain become undefined.
    pub fn erase(self) {
        if !self.is_unused() {
            self.replace_uses_with(self.ty().undef());
        }
        unsafe { LLVMInstructionEraseFromParent(self.instruction()) }
    }

    pub fn block(self) -> Block {
        Block(unsafe { LLVMGetInstructionParent(self.instruction()) })
    }

    pub fn next(self) -> Option<Value> {
        Value::new(unsafe { LLVMGetNextInstruction(self.instruction()) })
    }

    pub fn previous(self) -> Option<Value> {
        Value::new(unsafe { LLVMGetPreviousInstruction(self.instruction()) })
    }

    /// Whether both are in one block, this one first. LLVM renumbers a block after each change to
    /// it, so ask before rewriting, or time becomes quadratic.
    pub fn comes_before(self, other: Value) -> bool {
        self.block() == other.block() && unsafe { genx_comes_before(self.0, other.0) }
    }

    /// The mask of a shufflevector of fixed vectors; a negative entry is undefined.
    pub fn shuffle_mask<'a>(self) -> Option<&'a [i32]> {
        let lanes = self.is(Opcode::LLVMShuffleVector).then(|| self.ty().lanes())??;
        Some(unsafe { std::slice::from_raw_parts(genx_shuffle_mask(self.0), lanes as usize) })
    }

    pub fn int_predicate(self) -> Option<IntPredicate> {
        self.is(Opcode::LLVMICmp).then(|| unsafe { LLVMGetICmpPredicate(self.0) })
    }

    /// The constant path of an extractvalue or an insertvalue.
    pub fn aggregate_indices<'a>(self) -> Option<&'a [u32]> {
        (self.is(Opcode::LLVMExtractValue) || self.is(Opcode::LLVMInsertValue)).then(|| unsafe {
            std::slice::from_raw_parts(LLVMGetIndices(self.0), LLVMGetNumIndices(self.0) as usize)
        })
    }

    /// The type that a getelementptr, as an instruction or a constant, steps over.
    pub fn gep_source_type(self) -> Option<Type> {
        (self.operator() == Some(Opcode::LLVMGetElementPtr))
            .then(|| Type(unsafe { LLVMGetGEPSourceElementType(self.0) }))
    }

    /// The values of a phi, each with the block that it comes from.
    pub fn incoming(self) -> impl Iterator<Item = (Value, Block)> {
        assert!(self.is(Opcode::LLVMPHI), "only a phi has incoming values");
        let block = move |at: usize| Block(unsafe { LLVMGetIncomingBlock(self.0, at as u32) });
        self.operands().enumerate().map(move |(at, value)| (value, block(at)))
    }

    pub fn add_incoming(self, mut value: Value, mut from: Block) {
        assert!(self.is(Opcode::LLVMPHI), "only a phi has incoming values");
        unsafe { LLVMAddIncoming(self.0, &mut value.0, &mut from.0, 1) }
    }

    /// Copies the metadata that describes a memory access (aliasing, nontemporal, a front end's).
    pub fn copy_access_metadata(self, from: Value) {
        unsafe { genx_copy_access_metadata(self.instruction(), from.instruction()) }
    }
}

impl fmt::Display for Value {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(unsafe { take_message(LLVMPrintValueToString(self.0)) }.trim())
    }
}

impl fmt::Debug for Value {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        fmt::Display::fmt(self, out)
    }
}
