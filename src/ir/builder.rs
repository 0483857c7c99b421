//! Building instructions. Operations on constants fold, and a cast to the same type does nothing.

use super::genx::Templates;
use super::{
    Block, Call, Effects, FloatPredicate, Function, Instruction, IntPredicate, Module, Opcode, Phi,
    Type, UNNAMED, Value,
};
use inkwell::llvm_sys::core::*;
use inkwell::llvm_sys::prelude::{LLVMBuilderRef, LLVMValueRef};
use rustc_hash::FxHashMap;
use smallvec::SmallVec;
use std::cell::RefCell;
use std::iter;

unsafe extern "C" {
    fn genx_clone_as(
        builder: LLVMBuilderRef,
        model: LLVMValueRef,
        result: Type,
        operands: *const Value,
        count: usize,
    ) -> LLVMValueRef;
    fn genx_call(
        builder: LLVMBuilderRef,
        callee: LLVMValueRef,
        arguments: *const Value,
        count: usize,
    ) -> LLVMValueRef;
    fn genx_shuffle(
        builder: LLVMBuilderRef,
        first: LLVMValueRef,
        second: LLVMValueRef,
        mask: *const i32,
        count: usize,
    ) -> LLVMValueRef;
}

/// A GenX declaration: its name and its overloaded types.
type DeclarationKey = (&'static str, SmallVec<[Type; 4]>);

/// A place where instructions were inserted: after one instruction, if any, and before another.
struct Gap {
    after: Option<Instruction>,
    before: Instruction,
}

/// How the bits of an integer are read.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Signedness {
    Signed,
    Unsigned,
}

pub struct Builder {
    pub(super) raw: LLVMBuilderRef,
    module: Module,
    declarations: RefCell<FxHashMap<DeclarationKey, Function>>,
    integers: RefCell<FxHashMap<(u32, i64), Value>>,
    gaps: RefCell<Vec<Gap>>,
    pub(super) templates: RefCell<Templates>,
}

impl Builder {
    pub fn new(module: Module) -> Builder {
        Builder {
            raw: unsafe { LLVMCreateBuilderInContext(module.context().0) },
            module,
            declarations: RefCell::default(),
            integers: RefCell::default(),
            gaps: RefCell::default(),
            templates: RefCell::default(),
        }
    }

    pub fn module(&self) -> Module {
        self.module
    }

    /// Inserts before `instruction` from now on, with its debug location.
    pub fn before(&self, instruction: impl Into<Instruction>) {
        let instruction = instruction.into();
        unsafe { LLVMPositionBuilderBefore(self.raw, instruction.raw()) };
        let mut gaps = self.gaps.borrow_mut();
        if !gaps.iter().rev().take(16).any(|gap| gap.before == instruction) {
            gaps.push(Gap { after: instruction.previous(), before: instruction });
        }
    }

    /// Appends to `block` from now on, with the debug location that was last set.
    pub fn at_end(&self, block: Block) {
        unsafe { LLVMPositionBuilderAtEnd(self.raw, block.0) }
    }

    /// Starts a rewrite: `inserted` tells of nothing earlier.
    pub fn forget_inserted(&self) {
        self.gaps.borrow_mut().clear();
    }

    /// What was inserted at each place given to `before`, place by place.
    pub fn inserted(&self) -> Vec<Instruction> {
        let mut inserted = Vec::new();
        for gap in self.gaps.borrow().iter() {
            let start = inserted.len();
            let backwards = iter::successors(gap.before.previous(), |at| at.previous());
            inserted.extend(backwards.take_while(|&at| Some(at) != gap.after));
            inserted[start..].reverse();
        }
        inserted
    }

    pub fn int_type(&self, bits: u32) -> Type {
        self.module.context().int(bits)
    }

    pub fn int(&self, bits: u32, value: i64) -> Value {
        let mut integers = self.integers.borrow_mut();
        *integers.entry((bits, value)).or_insert_with(|| self.int_type(bits).constant(value))
    }

    pub fn call(&self, callee: Function, arguments: &[Value]) -> Call {
        let (start, count) = (arguments.as_ptr(), arguments.len());
        Call(Instruction(Value::built(unsafe {
            genx_call(self.raw, callee.0.raw(), start, count)
        })))
    }

    /// Calls one of LLVM's own intrinsics.
    pub fn call_llvm(&self, name: &str, overloads: &[Type], arguments: &[Value]) -> Value {
        self.call(self.module().intrinsic(name, overloads), arguments).value()
    }

    /// Calls the GenX intrinsic `name`, declared with the suffix for `overloads`.
    pub fn call_genx(
        &self,
        name: &'static str,
        effects: Effects,
        overloads: &[Type],
        result: Type,
        arguments: &[Value],
    ) -> Call {
        let key = (name, SmallVec::from_slice(overloads));
        let callee = *self.declarations.borrow_mut().entry(key).or_insert_with(|| {
            let parameters: Vec<Type> = arguments.iter().map(|value| value.ty()).collect();
            let name = self.module.mangle(&format!("llvm.genx.{name}"), overloads);
            self.module.declare(&name, result.function(&parameters), effects)
        });
        self.call(callee, arguments)
    }

    /// Calls a GenX intrinsic that gives no value, and gives its declaration. That has no
    /// attributes, so no optimizer moves an access across it.
    pub fn genx_command(&self, name: &str, arguments: &[Value]) -> Function {
        let parameters = Vec::from_iter(arguments.iter().map(|argument| argument.ty()));
        let (name, signature) =
            (format!("llvm.genx.{name}"), self.module.context().void().function(&parameters));
        let declared = self.module.function(&name).filter(|found| found.signature() == signature);
        let callee = declared.unwrap_or_else(|| self.module.add_function(&name, signature));
        self.call(callee, arguments);
        callee
    }

    /// Erases a declaration that has no uses.
    pub fn erase_declaration(&self, function: Function) {
        self.declarations.borrow_mut().clear();
        self.templates.take();
        function.erase();
    }

    pub fn binary(&self, opcode: Opcode, left: Value, right: Value) -> Value {
        assert!(left.ty() == right.ty(), "{left} and {right} differ in type");
        Value::built(unsafe { LLVMBuildBinOp(self.raw, opcode, left.raw(), right.raw(), UNNAMED) })
    }

    /// Adds integers, or gives the other operand when one is zero.
    pub fn add(&self, left: Value, right: Value) -> Value {
        match (left.is_zero(), right.is_zero()) {
            (_, true) => left,
            (true, _) => right,
            _ => self.binary(Opcode::LLVMAdd, left, right),
        }
    }

    pub fn compare(&self, predicate: IntPredicate, left: Value, right: Value) -> Value {
        assert!(left.ty() == right.ty(), "{left} and {right} differ in type");
        Value::built(unsafe {
            LLVMBuildICmp(self.raw, predicate, left.raw(), right.raw(), UNNAMED)
        })
    }

    pub fn select(&self, condition: Value, on: Value, off: Value) -> Value {
        assert!(on.ty() == off.ty(), "{on} and {off} differ in type");
        Value::built(unsafe {
            LLVMBuildSelect(self.raw, condition.raw(), on.raw(), off.raw(), UNNAMED)
        })
    }

    pub fn cast(&self, opcode: Opcode, value: Value, to: Type) -> Value {
        Value::built(unsafe { LLVMBuildCast(self.raw, opcode, value.raw(), to.0, UNNAMED) })
    }

    pub fn bitcast(&self, value: Value, to: Type) -> Value {
        self.cast(Opcode::LLVMBitCast, value, to)
    }

    /// Extends or truncates an integer, or each lane of a vector of them, to `bits`.
    pub fn resize(&self, value: Value, bits: u32, signedness: Signedness) -> Value {
        let to = value.ty().with_scalar(self.int_type(bits));
        let signed = signedness == Signedness::Signed;
        Value::built(unsafe {
            LLVMBuildIntCast2(self.raw, value.raw(), to.0, signed.into(), UNNAMED)
        })
    }

    /// `resize` of an unsigned integer.
    pub fn zext_or_trunc(&self, value: Value, bits: u32) -> Value {
        self.resize(value, bits, Signedness::Unsigned)
    }

    /// `resize` of a signed integer.
    pub fn sext_or_trunc(&self, value: Value, bits: u32) -> Value {
        self.resize(value, bits, Signedness::Signed)
    }

    /// The bits of integers, floats or pointers, as integers of the same width.
    pub fn to_bits(&self, value: Value) -> Value {
        let ty = value.ty();
        let bits = self.module.scalar_bits(ty).expect("a number or a pointer");
        let to = ty.with_scalar(self.int_type(bits));
        match ty.address_space() {
            Some(_) => self.cast(Opcode::LLVMPtrToInt, value, to),
            None => self.bitcast(value, to),
        }
    }

    /// Undoes `to_bits`.
    pub fn from_bits(&self, bits: Value, to: Type) -> Value {
        match to.address_space() {
            Some(_) => self.cast(Opcode::LLVMIntToPtr, bits, to),
            None => self.bitcast(bits, to),
        }
    }

    /// An entry of -1 in `mask` gives an undefined lane.
    pub fn shuffle(&self, first: Value, second: Value, mask: &[i32]) -> Value {
        Value::built(unsafe {
            genx_shuffle(self.raw, first.raw(), second.raw(), mask.as_ptr(), mask.len())
        })
    }

    /// A broadcast in LLVM's own form: an insertelement and a shuffle.
    pub fn splat(&self, scalar: Value, lanes: u32) -> Value {
        let ty = scalar.ty().vector(lanes);
        let first = self.insert_element(ty.undef(), scalar, self.int(32, 0));
        self.shuffle(first, ty.undef(), &vec![0; lanes as usize])
    }

    pub fn extract_element(&self, vector: Value, index: Value) -> Value {
        Value::built(unsafe {
            LLVMBuildExtractElement(self.raw, vector.raw(), index.raw(), UNNAMED)
        })
    }

    pub fn insert_element(&self, vector: Value, element: Value, index: Value) -> Value {
        Value::built(unsafe {
            LLVMBuildInsertElement(self.raw, vector.raw(), element.raw(), index.raw(), UNNAMED)
        })
    }

    pub fn extract_value(&self, aggregate: Value, index: u32) -> Value {
        Value::built(unsafe { LLVMBuildExtractValue(self.raw, aggregate.raw(), index, UNNAMED) })
    }

    pub fn insert_value(&self, aggregate: Value, field: Value, index: u32) -> Value {
        Value::built(unsafe {
            LLVMBuildInsertValue(self.raw, aggregate.raw(), field.raw(), index, UNNAMED)
        })
    }

    /// Makes a typed pointer, or a vector of them, point to `pointee`; opaque ones stay as they are.
    pub fn point_to(&self, pointer: Value, pointee: Type) -> Value {
        let space = pointer.ty().address_space().expect("a pointer");
        self.bitcast(pointer, pointer.ty().with_scalar(pointee.pointer(space)))
    }

    /// A getelementptr that is not `inbounds`, since a disabled lane may point anywhere.
    pub fn gep(&self, element: Type, pointer: Value, indices: &[Value]) -> Value {
        let pointer = self.point_to(pointer, element);
        let (start, count) = (indices.as_ptr().cast_mut().cast(), indices.len() as u32);
        Value::built(unsafe {
            LLVMBuildGEP2(self.raw, element.0, pointer.raw(), start, count, UNNAMED)
        })
    }

    pub fn load(&self, ty: Type, pointer: Value, align: u32) -> Instruction {
        let pointer = self.point_to(pointer, ty);
        let load = unsafe { LLVMBuildLoad2(self.raw, ty.0, pointer.raw(), UNNAMED) };
        unsafe { LLVMSetAlignment(load, align) };
        Instruction(Value::built(load))
    }

    pub fn store(&self, value: Value, pointer: Value, align: u32) -> Instruction {
        let pointer = self.point_to(pointer, value.ty());
        let store = unsafe { LLVMBuildStore(self.raw, value.raw(), pointer.raw()) };
        unsafe { LLVMSetAlignment(store, align) };
        Instruction(Value::built(store))
    }

    pub fn alloca(&self, ty: Type) -> Value {
        Value::built(unsafe { LLVMBuildAlloca(self.raw, ty.0, UNNAMED) })
    }

    pub fn freeze(&self, value: Value) -> Value {
        Value::built(unsafe { LLVMBuildFreeze(self.raw, value.raw(), UNNAMED) })
    }

    pub fn phi(&self, ty: Type) -> Phi {
        Phi(Instruction(Value::built(unsafe { LLVMBuildPhi(self.raw, ty.0, UNNAMED) })))
    }

    pub fn branch(&self, to: Block) -> Instruction {
        Instruction(Value::built(unsafe { LLVMBuildBr(self.raw, to.0) }))
    }

    pub fn branch_if(&self, condition: Value, on: Block, off: Block) -> Instruction {
        Instruction(Value::built(unsafe {
            LLVMBuildCondBr(self.raw, condition.raw(), on.0, off.0)
        }))
    }

    pub fn ret(&self, value: Option<Value>) -> Value {
        Value::built(match value {
            Some(value) => unsafe { LLVMBuildRet(self.raw, value.raw()) },
            None => unsafe { LLVMBuildRetVoid(self.raw) },
        })
    }

    pub fn compare_floats(&self, predicate: FloatPredicate, left: Value, right: Value) -> Value {
        assert!(left.ty() == right.ty(), "{left} and {right} differ in type");
        Value::built(unsafe {
            LLVMBuildFCmp(self.raw, predicate, left.raw(), right.raw(), UNNAMED)
        })
    }

    /// A copy of `model`, flags and metadata included, with another type and other operands.
    pub fn clone_as(&self, model: Instruction, result: Type, operands: &[Value]) -> Instruction {
        assert!(operands.len() == model.operand_count());
        let (start, count) = (operands.as_ptr(), operands.len());
        Instruction(Value::built(unsafe {
            genx_clone_as(self.raw, model.raw(), result, start, count)
        }))
    }

    pub fn negate_float(&self, value: Value) -> Value {
        Value::built(unsafe { LLVMBuildFNeg(self.raw, value.raw(), UNNAMED) })
    }
}

impl Drop for Builder {
    fn drop(&mut self) {
        unsafe { LLVMDisposeBuilder(self.raw) }
    }
}
