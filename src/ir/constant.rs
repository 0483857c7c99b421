//! Making and reading constants.

use super::{Builder, Context, Instruction, Module, Type, Value};
use inkwell::llvm_sys::core::*;
use inkwell::llvm_sys::prelude::{LLVMModuleRef, LLVMValueRef};

unsafe extern "C" {
    fn genx_constant_array(elements: *const Value, count: usize) -> Value;
    fn genx_constant_bytes(module: LLVMModuleRef, whole: Value) -> LLVMValueRef;
    fn genx_unfold(expression: LLVMValueRef) -> LLVMValueRef;
    fn genx_aggregate_element(aggregate: LLVMValueRef, index: u32) -> LLVMValueRef;
}

impl Type {
    /// A float, or a vector with it in every lane.
    pub fn real(self, number: f64) -> Value {
        let scalar = Value::wrap(unsafe { LLVMConstReal(self.scalar().0, number) });
        match self.lanes() {
            Some(lanes) => Value::constant_vector(&vec![scalar; lanes as usize]),
            None => scalar,
        }
    }

    pub fn undef(self) -> Value {
        Value::wrap(unsafe { LLVMGetUndef(self.0) })
    }

    pub fn poison(self) -> Value {
        Value::wrap(unsafe { LLVMGetPoison(self.0) })
    }

    pub fn zero(self) -> Value {
        Value::wrap(unsafe { LLVMConstNull(self.0) })
    }

    /// An integer of this type, cut to its width; for a vector type, the same in every lane.
    pub fn constant(self, value: i64) -> Value {
        if let Some(lanes) = self.lanes() {
            return Value::constant_vector(&vec![self.scalar().constant(value); lanes as usize]);
        }
        let bits = self.int_bits().expect("an integer type");
        let kept = value as u64 & (u64::MAX >> 64u32.saturating_sub(bits));
        Value::wrap(unsafe { LLVMConstInt(self.0, kept, (bits > 64).into()) })
    }

    /// A vector of integers of this type's scalar.
    pub fn constants(self, values: impl IntoIterator<Item = i64>) -> Value {
        let scalar = self.scalar();
        let lanes: Vec<Value> = values.into_iter().map(|lane| scalar.constant(lane)).collect();
        Value::constant_vector(&lanes)
    }
}

impl Value {
    pub fn constant_vector(lanes: &[Value]) -> Value {
        assert!(!lanes.is_empty() && lanes.iter().all(|lane| lane.is_constant()));
        Value::wrap(unsafe {
            LLVMConstVector(lanes.as_ptr().cast_mut().cast(), lanes.len() as u32)
        })
    }

    pub fn is_constant(self) -> bool {
        unsafe { LLVMIsConstant(self.raw()) != 0 }
    }

    /// Whether this is a constant that passes the test, or that is built from one which does. An
    /// address is not built from its variable's initializer.
    pub fn has_constant_part(self, test: &impl Fn(Value) -> bool) -> bool {
        let is_in_parts = || self.operands().any(|part| part.has_constant_part(test));
        self.is_constant() && (test(self) || !self.is_global() && is_in_parts())
    }

    /// True for poison too.
    pub fn is_undef(self) -> bool {
        unsafe { LLVMIsUndef(self.raw()) != 0 }
    }

    pub fn is_zero(self) -> bool {
        unsafe { LLVMIsNull(self.raw()) != 0 }
    }

    fn is_small_int(self) -> bool {
        !unsafe { LLVMIsAConstantInt(self.raw()) }.is_null()
            && self.ty().int_bits().is_some_and(|bits| bits <= 64)
    }

    /// A scalar integer constant of at most 64 bits, zero-extended.
    pub fn as_unsigned(self) -> Option<u64> {
        self.is_small_int().then(|| unsafe { LLVMConstIntGetZExtValue(self.raw()) })
    }

    /// A scalar integer constant of at most 64 bits, sign-extended.
    pub fn as_signed(self) -> Option<i64> {
        self.is_small_int().then(|| unsafe { LLVMConstIntGetSExtValue(self.raw()) })
    }

    /// A scalar float constant.
    pub fn as_real(self) -> Option<f64> {
        let is_real =
            !unsafe { LLVMIsAConstantFP(self.raw()) }.is_null() && self.ty().float_bits().is_some();
        is_real.then(|| unsafe { LLVMConstRealGetDouble(self.raw(), &mut 0) })
    }

    /// A constant of type i32, sign-extended.
    pub fn as_i32(self) -> Option<i64> {
        if self.ty().is_int(32) { self.as_signed() } else { None }
    }

    /// One element of a constant vector, array or struct; a constant expression has none.
    pub fn element(self, index: u32) -> Option<Value> {
        self.is_constant()
            .then(|| Value::new(unsafe { genx_aggregate_element(self.raw(), index) }))?
    }

    /// Whether it is a constant of which a lane has the bits of this number.
    pub fn has_real_lane(self, number: f64) -> bool {
        let mut lanes = self.elements().unwrap_or(vec![self]).into_iter();
        lanes.any(|lane| lane.as_real().map(f64::to_bits) == Some(number.to_bits()))
    }

    /// The lanes of a constant fixed vector.
    pub fn elements(self) -> Option<Vec<Value>> {
        (0..self.ty().lanes()?).map(|at| self.element(at)).collect()
    }

    /// The lanes of a constant integer or of a vector of them, sign-extended; an undefined one is 0.
    pub fn integers(self) -> Option<Vec<i64>> {
        let number = |lane: Value| if lane.is_undef() { Some(0) } else { lane.as_signed() };
        self.elements().unwrap_or_else(|| vec![self]).into_iter().map(number).collect()
    }

    /// Whether this is a constant i1, or a vector of them, with every lane on.
    pub fn is_all_true(self) -> bool {
        let is_true = |lane: Value| lane.ty().is_int(1) && lane.as_unsigned() == Some(1);
        match self.ty().lanes() {
            Some(lanes) => (0..lanes).all(|at| self.element(at).is_some_and(is_true)),
            None => is_true(self),
        }
    }
}

impl Module {
    /// The array of the bytes that a store of a constant writes. `None` if they are not known yet.
    pub fn bytes_of(self, constant: Value) -> Option<Value> {
        assert!(constant.is_constant());
        Value::new(unsafe { genx_constant_bytes(self.0, constant) })
    }
}

impl Context {
    /// The members one after another, without padding: an array if they have one type.
    pub fn constant_sequence(self, members: &[Value]) -> Value {
        assert!(members.iter().all(|member| member.is_constant()));
        let (start, count) = (members.as_ptr(), members.len());
        if count > 0 && members.iter().all(|member| member.ty() == members[0].ty()) {
            return unsafe { genx_constant_array(start, count) };
        }
        let start = start.cast_mut().cast();
        Value::wrap(unsafe { LLVMConstStructInContext(self.0, start, count as u32, 1) })
    }
}

impl Builder {
    /// The instruction that computes a constant expression.
    pub fn unfold(&self, expression: Value) -> Instruction {
        assert!(expression.is_constant() && expression.operator().is_some());
        unsafe {
            let raw = genx_unfold(expression.raw());
            LLVMInsertIntoBuilder(self.raw, raw);
            Instruction(Value::wrap(raw))
        }
    }

    /// A bitcast that is an instruction or plain data. The builder would leave that of a constant to
    /// another lane count as an expression, which no stage sees.
    pub fn bitcast_unfolded(&self, value: Value, to: Type) -> Value {
        if !value.is_constant() || value.ty() == to {
            return self.bitcast(value, to);
        }
        let frozen = self.freeze(value).as_instruction().expect("a freeze never folds");
        let cast = self.bitcast(frozen.value(), to).as_instruction().expect("an instruction");
        cast.set_operand(0, value);
        frozen.erase();
        let Some(folded) = cast.simplified().filter(|folded| folded.operator().is_none()) else {
            return cast.value();
        };
        cast.erase();
        folded
    }
}
