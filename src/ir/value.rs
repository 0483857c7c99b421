//! Values of any kind.

use super::erased::is_erased;
use super::{FloatPredicate, Function, IntPredicate, Opcode, Type, copy_text, take_message};
use inkwell::llvm_sys::core::*;
use inkwell::llvm_sys::prelude::LLVMValueRef;
use smallvec::SmallVec;
use std::{fmt, iter};

unsafe extern "C" {
    fn genx_operand(of: LLVMValueRef, index: usize) -> LLVMValueRef;
    fn genx_callee(of: LLVMValueRef) -> LLVMValueRef;
    fn genx_shuffle_mask(shuffle: LLVMValueRef) -> *const i32;
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
#[repr(transparent)]
pub struct Value(LLVMValueRef);

impl Value {
    /// `raw` is not null.
    pub(super) fn wrap(raw: LLVMValueRef) -> Value {
        Value(raw)
    }

    pub(super) fn new(raw: LLVMValueRef) -> Option<Value> {
        (!raw.is_null()).then_some(Value(raw))
    }

    pub(crate) fn raw(self) -> LLVMValueRef {
        debug_assert!(!is_erased(self.0), "the handle of an erased instruction is used");
        self.0
    }

    pub fn ty(self) -> Type {
        Type(unsafe { LLVMTypeOf(self.raw()) })
    }

    pub fn name(self) -> String {
        let mut length = 0;
        unsafe { copy_text(LLVMGetValueName2(self.raw(), &mut length), length) }
    }

    pub fn has_name(self) -> bool {
        let mut length = 0;
        unsafe { LLVMGetValueName2(self.raw(), &mut length) };
        length > 0
    }

    pub fn is_instruction(self) -> bool {
        !unsafe { LLVMIsAInstruction(self.raw()) }.is_null()
    }

    pub fn is_argument(self) -> bool {
        !unsafe { LLVMIsAArgument(self.raw()) }.is_null()
    }

    pub fn as_function(self) -> Option<Function> {
        Value::new(unsafe { LLVMIsAFunction(self.raw()) }).map(Function)
    }

    /// The opcode of an instruction.
    pub fn opcode(self) -> Option<Opcode> {
        self.is_instruction().then(|| unsafe { LLVMGetInstructionOpcode(self.raw()) })
    }

    /// The opcode of an instruction or of a constant expression.
    pub fn operator(self) -> Option<Opcode> {
        let expression = Value::new(unsafe { LLVMIsAConstantExpr(self.raw()) });
        match expression {
            Some(_) => Some(unsafe { LLVMGetConstOpcode(self.raw()) }),
            None => self.opcode(),
        }
    }

    pub fn is(self, opcode: Opcode) -> bool {
        self.opcode() == Some(opcode)
    }

    pub fn operand_count(self) -> usize {
        match Value::new(unsafe { LLVMIsAUser(self.raw()) }) {
            Some(_) => unsafe { LLVMGetNumOperands(self.raw()) as usize },
            None => 0,
        }
    }

    pub fn operand(self, index: usize) -> Value {
        Value::new(unsafe { genx_operand(self.raw(), index) }).expect("no such operand")
    }

    pub fn operands(self) -> impl ExactSizeIterator<Item = Value> {
        (0..self.operand_count()).map(move |at| self.operand(at))
    }

    /// The function that a call or an invoke names directly.
    pub fn callee(self) -> Option<Function> {
        Value::new(unsafe { genx_callee(self.raw()) }).map(Function)
    }

    /// The user of each use, so a user with two uses comes twice. Constants have none.
    pub fn users(self) -> impl Iterator<Item = Value> {
        let has_list = !self.is_constant() || self.is_global();
        has_list.then(|| self.all_users()).into_iter().flatten()
    }

    /// The same for any value, also for a constant that is made of others.
    pub fn all_users(self) -> impl Iterator<Item = Value> {
        let listed = |raw: *mut _| (!<*mut _>::is_null(raw)).then_some(raw);
        let first = listed(unsafe { LLVMGetFirstUse(self.raw()) });
        iter::successors(first, move |&at| listed(unsafe { LLVMGetNextUse(at) }))
            .map(|at| Value(unsafe { LLVMGetUser(at) }))
    }

    pub fn is_unused(self) -> bool {
        self.users().next().is_none()
    }

    /// The user of a value that has exactly one use.
    pub fn lone_user(self) -> Option<Value> {
        let mut users = self.users();
        match (users.next(), users.next()) {
            (Some(user), None) => Some(user),
            _ => None,
        }
    }

    pub fn replace_uses_with(self, value: impl Into<Value>) {
        let value = value.into();
        assert!(self.ty() == value.ty(), "a replacement keeps the type");
        // Only unreachable code can define a value by itself.
        let value = if value == self { self.ty().undef() } else { value };
        unsafe { LLVMReplaceAllUsesWith(self.edited(), value.raw()) }
    }

    /// The mask of a shufflevector of fixed vectors; a negative entry is undefined.
    pub fn shuffle_mask(self) -> Option<Vec<i32>> {
        let lanes = self.is(Opcode::LLVMShuffleVector).then(|| self.ty().lanes())??;
        Some(
            unsafe { std::slice::from_raw_parts(genx_shuffle_mask(self.raw()), lanes as usize) }
                .to_vec(),
        )
    }

    pub fn int_predicate(self) -> Option<IntPredicate> {
        self.is(Opcode::LLVMICmp).then(|| unsafe { LLVMGetICmpPredicate(self.raw()) })
    }

    /// The constant path of an extractvalue or an insertvalue.
    pub fn aggregate_indices(self) -> Option<SmallVec<[u32; 4]>> {
        (self.is(Opcode::LLVMExtractValue) || self.is(Opcode::LLVMInsertValue)).then(|| unsafe {
            std::slice::from_raw_parts(
                LLVMGetIndices(self.raw()),
                LLVMGetNumIndices(self.raw()) as usize,
            )
            .into()
        })
    }

    /// The type that a getelementptr, as an instruction or a constant, steps over.
    pub fn gep_source_type(self) -> Option<Type> {
        (self.operator() == Some(Opcode::LLVMGetElementPtr))
            .then(|| Type(unsafe { LLVMGetGEPSourceElementType(self.raw()) }))
    }

    pub fn float_predicate(self) -> Option<FloatPredicate> {
        self.is(Opcode::LLVMFCmp).then(|| unsafe { LLVMGetFCmpPredicate(self.raw()) })
    }
}

impl fmt::Display for Value {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(unsafe { take_message(LLVMPrintValueToString(self.raw())) }.trim())
    }
}

impl fmt::Debug for Value {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        fmt::Display::fmt(self, out)
    }
}
