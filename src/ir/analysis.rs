//! What LLVM's own analyses know: the bits of a value, and which accesses may alias.

use super::{Call, Function, Instruction, Module, Signedness, Type, Value};
use inkwell::llvm_sys::core::LLVMTypeIsSized;
use inkwell::llvm_sys::prelude::{LLVMModuleRef, LLVMTypeRef, LLVMValueRef};
use std::ffi::c_void;

unsafe extern "C" {
    fn genx_known_bits(value: LLVMValueRef, module: LLVMModuleRef, zeros: &mut u64, ones: &mut u64);
    fn genx_sign_bits(value: LLVMValueRef, module: LLVMModuleRef) -> u32;
    fn genx_never_wraps(value: LLVMValueRef, signed: bool) -> bool;
    fn genx_index_width(module: LLVMModuleRef, space: u32) -> u32;
    fn genx_fixed_bytes(module: LLVMModuleRef, ty: LLVMTypeRef) -> u64;
    fn genx_aliases_new(function: LLVMValueRef) -> *mut c_void;
    fn genx_aliases_delete(aliases: *mut c_void);
    fn genx_may_alias(
        aliases: *mut c_void,
        first: LLVMValueRef,
        first_access: LLVMValueRef,
        second: LLVMValueRef,
        second_access: LLVMValueRef,
    ) -> bool;
    fn genx_is_plain_access(instruction: LLVMValueRef) -> bool;
    fn genx_is_convergent(call: LLVMValueRef) -> bool;
    fn genx_works_by_lane(call: LLVMValueRef) -> bool;
}

/// Which of the low 64 bits are known to be zero, and to be one, in every lane.
#[derive(Clone, Copy, Debug, Default)]
pub struct KnownBits {
    pub zeros: u64,
    pub ones: u64,
}

impl Value {
    /// For integers and pointers, and vectors of them.
    pub fn known_bits(self, module: Module) -> KnownBits {
        let scalar = self.ty().scalar();
        assert!(scalar.int_bits().is_some() || scalar.is_pointer(), "{self} has no bits to know");
        let mut known = KnownBits::default();
        unsafe { genx_known_bits(self.raw(), module.0, &mut known.zeros, &mut known.ones) };
        known
    }

    /// Bounds on every lane of an integer of at most 64 bits, read as signed or as unsigned.
    pub fn bounds(self, module: Module, signedness: Signedness) -> (i128, i128) {
        let bits =
            self.ty().scalar().int_bits().filter(|bits| *bits <= 64).expect("a small integer");
        let known = self.known_bits(module);
        if signedness == Signedness::Signed && known.zeros >> (bits - 1) == 0 {
            let magnitude = 1 << (bits - unsafe { genx_sign_bits(self.raw(), module.0) });
            return (-magnitude, magnitude - 1);
        }
        (known.ones.into(), (!known.zeros & (u64::MAX >> (64 - bits))).into())
    }

    /// Whether this has the `nsw` flag, or else the `nuw` flag.
    pub fn never_wraps(self, signedness: Signedness) -> bool {
        unsafe { genx_never_wraps(self.raw(), signedness == Signedness::Signed) }
    }
}

impl Instruction {
    /// Whether this is a load or a store that is neither atomic nor volatile.
    pub fn is_plain_access(self) -> bool {
        unsafe { genx_is_plain_access(self.raw()) }
    }
}

impl Call {
    pub fn is_convergent(self) -> bool {
        unsafe { genx_is_convergent(self.raw()) }
    }

    /// Whether it calls an intrinsic that does to each lane of a vector what it does to a scalar.
    pub fn works_by_lane(self) -> bool {
        unsafe { genx_works_by_lane(self.raw()) }
    }
}

impl Module {
    /// The allocation size of a type, unless it is unsized or holds a scalable vector.
    pub fn fixed_bytes(self, ty: Type) -> Option<u64> {
        let is_sized = unsafe { LLVMTypeIsSized(ty.0) } != 0;
        is_sized
            .then(|| unsafe { genx_fixed_bytes(self.0, ty.0) })
            .filter(|&bytes| bytes != u64::MAX)
    }

    /// The width in which a getelementptr computes.
    pub fn index_width(self, space: u32) -> u32 {
        unsafe { genx_index_width(self.0, space) }
    }
}

/// All memory that is reached from a scalar pointer, under the alias metadata of an instruction.
#[derive(Clone, Copy)]
pub struct Footprint {
    pointer: Value,
    access: Instruction,
}

impl Footprint {
    /// `None` for a vector of pointers, which LLVM takes to alias nothing.
    pub fn new(pointer: Value, access: Instruction) -> Option<Footprint> {
        pointer.ty().is_pointer().then_some(Footprint { pointer, access })
    }
}

/// Basic, scoped and type-based alias analysis of one function. Making one takes time linear in
/// the function, and it stays valid while no block or edge changes. It is never asked what a call
/// does, since it overlooks the pointers in vectors and moves `noalias` memory across barriers.
pub struct Aliases(*mut c_void);

impl Aliases {
    pub fn new(function: Function) -> Aliases {
        Aliases(unsafe { genx_aliases_new(function.value().raw()) })
    }

    pub fn may_alias(&self, one: Footprint, other: Footprint) -> bool {
        unsafe {
            genx_may_alias(
                self.0,
                one.pointer.raw(),
                one.access.raw(),
                other.pointer.raw(),
                other.access.raw(),
            )
        }
    }
}

impl Drop for Aliases {
    fn drop(&mut self) {
        unsafe { genx_aliases_delete(self.0) }
    }
}
