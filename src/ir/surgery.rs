//! Whole-function edits, and the other IR access that only `spirv-lower` needs.

use super::{
    Block, Builder, Call, Context, FloatPredicate, Function, Instruction, Module, Opcode, Type,
    TypeKind, Value,
};
use inkwell::llvm_sys::core::*;
use inkwell::llvm_sys::prelude::{LLVMBasicBlockRef, LLVMBuilderRef, LLVMModuleRef};
use inkwell::llvm_sys::target::{LLVMGetModuleDataLayout, LLVMStoreSizeOfType};
use inkwell::llvm_sys::{LLVMAtomicOrdering, LLVMAtomicRMWBinOp, LLVMLinkage};
use std::ffi::{CStr, CString, c_char, c_void};

unsafe extern "C" {
    fn genx_run_passes(function: Value, pipeline: *const c_char);
    fn genx_visit_blocks_in_order(
        function: Value,
        context: *mut c_void,
        found: unsafe extern "C" fn(*mut c_void, LLVMBasicBlockRef),
    );
    fn genx_move_before(instruction: Value, other: Value);
    fn genx_drop_metadata(instruction: Value);
    fn genx_expand_constants(function: Value);
    fn genx_copy_body(function: Value) -> Value;
    fn genx_restore_body(function: Value, copy: Value);
    fn genx_inline_call(
        call: Value,
        context: *mut c_void,
        found: unsafe extern "C" fn(*mut c_void, Value),
    ) -> bool;
    fn genx_with_signature(function: Value, signature: Type, origins: *const i32) -> Value;
    fn genx_copy_call_style(to: Value, from: Value, origins: *const i32);
    fn genx_clone_as(
        builder: LLVMBuilderRef,
        model: Value,
        result: Type,
        operands: *const Value,
        count: usize,
    ) -> Value;
    fn genx_copy_flags(to: Value, from: Value);
    fn genx_allows_reassociation(instruction: Value) -> bool;
    fn genx_is_dereferenceable(pointer: Value, loaded: Type, module: LLVMModuleRef) -> bool;
    fn genx_retype_variable(variable: Value, flat: Type);
    fn genx_required_group_size(function: Value) -> u64;
}

impl Function {
    /// Runs some of LLVM's function passes, even under `optnone`.
    pub fn run_passes(self, pipeline: &CStr) {
        assert!(!self.is_declaration());
        unsafe { genx_run_passes(self.0, pipeline.as_ptr()) }
    }

    /// The reachable blocks, in an order in which only the edges that close loops lead back.
    pub fn blocks_in_order(self) -> Vec<Block> {
        unsafe extern "C" fn found(blocks: *mut c_void, block: LLVMBasicBlockRef) {
            unsafe { &mut *blocks.cast::<Vec<Block>>() }.push(Block(block))
        }
        let mut blocks = Vec::new();
        unsafe { genx_visit_blocks_in_order(self.0, (&raw mut blocks).cast(), found) };
        blocks
    }

    /// Lays the blocks out so that each comes after those that dominate it. All must be reachable.
    pub fn sort_blocks(self) {
        for pair in self.blocks_in_order().windows(2) {
            unsafe { LLVMMoveBasicBlockAfter(pair[1].0, pair[0].0) }
        }
    }

    /// Turns constant expressions, and constant vectors of addresses, into instructions.
    pub fn expand_constants(self) {
        unsafe { genx_expand_constants(self.0) }
    }

    /// A new function that holds a copy of the body, for `restore_body`. Erase it in the end.
    pub fn copy_body(self) -> Function {
        Function(unsafe { genx_copy_body(self.0) })
    }

    pub fn restore_body(self, copy: Function) {
        assert!(self.signature() == copy.signature());
        unsafe { genx_restore_body(self.0, copy.0) }
    }

    /// Moves the name, the body and the uses to a new function. Its parameter `i` has the
    /// attributes of the old parameter `origins[i]`, or none if that is negative.
    pub fn with_signature(self, result: Type, parameters: &[Type], origins: &[i32]) -> Function {
        assert!(parameters.len() == origins.len());
        let signature = result.function(parameters);
        Function(unsafe { genx_with_signature(self.0, signature, origins.as_ptr()) })
    }

    pub fn is_variadic(self) -> bool {
        unsafe { LLVMIsFunctionVarArg(self.signature().0) != 0 }
    }

    /// The product of the sizes in `!reqd_work_group_size`.
    pub fn required_group_size(self) -> Option<u64> {
        Some(unsafe { genx_required_group_size(self.0) }).filter(|&size| size > 0)
    }

    pub fn first_instruction(self) -> Instruction {
        self.instructions().next().expect("a function with a body")
    }
}

impl Block {
    /// Where each of its edges leads.
    pub fn targets(self) -> impl Iterator<Item = Block> {
        self.last().into_iter().flat_map(|last| last.operands()).filter_map(Value::as_block)
    }
}

impl Value {
    /// Takes the fast-math and wrap flags of `model`, if this is an instruction.
    pub fn with_flags_of(self, model: Value) -> Value {
        unsafe { genx_copy_flags(self, model) };
        self
    }

    pub fn float_predicate(self) -> Option<FloatPredicate> {
        self.is(Opcode::LLVMFCmp).then(|| unsafe { LLVMGetFCmpPredicate(self.raw()) })
    }

    pub fn is_dereferenceable(self, loaded: Type, module: Module) -> bool {
        assert!(self.ty().is_pointer());
        unsafe { genx_is_dereferenceable(self, loaded, module.0) }
    }

    /// What an alloca or a global variable holds.
    pub fn variable_type(self) -> Option<Type> {
        let global = Value::new(unsafe { LLVMIsAGlobalVariable(self.raw()) });
        let global_type =
            global.map(|global| Type(unsafe { LLVMGlobalGetValueType(global.raw()) }));
        global_type.or_else(|| Some(self.allocation()?.0))
    }

    /// Makes an alloca, or a global with an initializer, hold the same bytes as an array.
    pub fn retype_variable(self, flat: Type) {
        assert!(self.variable_type().is_some() && flat.as_array().is_some());
        unsafe { genx_retype_variable(self, flat) }
    }

    fn expect_access(self) {
        use Opcode::*;
        let accesses = [LLVMAlloca, LLVMLoad, LLVMStore, LLVMAtomicRMW, LLVMAtomicCmpXchg];
        assert!(accesses.into_iter().any(|opcode| self.is(opcode)), "{self} has no alignment");
    }

    /// The alignment of an alloca, a load, a store or an atomic operation.
    pub fn access_alignment(self) -> u32 {
        self.expect_access();
        unsafe { LLVMGetAlignment(self.raw()) }
    }

    pub fn set_access_alignment(self, align: u32) {
        self.expect_access();
        unsafe { LLVMSetAlignment(self.raw(), align) }
    }

    /// Whether this is an atomicrmw that exchanges, or does an integer operation that GPUs have.
    #[rustfmt::skip]
    pub fn is_basic_atomic(self) -> bool {
        use LLVMAtomicRMWBinOp::*;
        self.is(Opcode::LLVMAtomicRMW) && matches!(unsafe { LLVMGetAtomicRMWBinOp(self.raw()) },
            LLVMAtomicRMWBinOpXchg | LLVMAtomicRMWBinOpAdd | LLVMAtomicRMWBinOpSub
            | LLVMAtomicRMWBinOpAnd | LLVMAtomicRMWBinOpOr | LLVMAtomicRMWBinOpXor
            | LLVMAtomicRMWBinOpMax | LLVMAtomicRMWBinOpMin | LLVMAtomicRMWBinOpUMax
            | LLVMAtomicRMWBinOpUMin)
    }

    /// Gives `byval`, `byref` and `sret` of a function or a call another type, where `retype` has
    /// one. That comes with the alignment to state, unless one is stated.
    pub fn retype_pointees(self, retype: impl Fn(Type) -> Option<(Type, u32)>) {
        let kind = |name: &str| unsafe {
            LLVMGetEnumAttributeKindForName(name.as_ptr().cast(), name.len())
        };
        let function = self.as_function();
        let count = match function {
            Some(own) => own.parameters().len(),
            None => self.as_call().expect("a function or a direct call").arguments().len(),
        };
        let get = |index, name| unsafe {
            let found = match function {
                Some(_) => LLVMGetEnumAttributeAtIndex(self.raw(), index, kind(name)),
                None => LLVMGetCallSiteEnumAttribute(self.raw(), index, kind(name)),
            };
            (!found.is_null()).then_some(found)
        };
        let set = |index, attribute| match function {
            Some(_) => unsafe { LLVMAddAttributeAtIndex(self.raw(), index, attribute) },
            None => unsafe { LLVMAddCallSiteAttribute(self.raw(), index, attribute) },
        };
        for index in 1..=count as u32 {
            for name in ["byval", "byref", "sret"] {
                let old = get(index, name).map(|at| Type(unsafe { LLVMGetTypeAttributeValue(at) }));
                let Some((ty, align)) = old.and_then(&retype) else { continue };
                let context = ty.context().0;
                set(index, unsafe { LLVMCreateTypeAttribute(context, kind(name), ty.0) });
                if name == "byval" && get(index, "align").is_none() {
                    set(index, unsafe {
                        LLVMCreateEnumAttribute(context, kind("align"), align.into())
                    });
                }
            }
        }
    }

    /// Strengthens a relaxed atomicrmw, and gives one with no scope of a GPU's that of the device.
    pub fn acquire_and_release_in_device(self) {
        use LLVMAtomicOrdering::*;
        assert!(self.is(Opcode::LLVMAtomicRMW));
        if unsafe { LLVMGetOrdering(self.raw()) } == LLVMAtomicOrderingMonotonic {
            unsafe { LLVMSetOrdering(self.raw(), LLVMAtomicOrderingAcquireRelease) }
        }
        let scope = |name| self.ty().context().scope(name);
        if ![c"subgroup", c"workgroup"]
            .map(scope)
            .contains(&unsafe { LLVMGetAtomicSyncScopeID(self.raw()) })
        {
            unsafe { LLVMSetAtomicSyncScopeID(self.raw(), scope(c"device")) }
        }
    }

    /// Whether a load or a store is atomic, and more than `unordered`.
    pub fn is_ordered(self) -> bool {
        use LLVMAtomicOrdering::*;
        self.expect_access();
        let order = unsafe { LLVMGetOrdering(self.raw()) };
        !matches!(order, LLVMAtomicOrderingNotAtomic | LLVMAtomicOrderingUnordered)
    }

    /// Hides a defined global from a linker.
    pub fn make_internal(self) {
        assert!(self.is_global());
        unsafe { LLVMSetLinkage(self.raw(), LLVMLinkage::LLVMInternalLinkage) }
    }
}

impl Instruction {
    /// Makes a load or a store as volatile as `model`, and gives it the metadata of an access.
    pub fn accessing_like(self, model: Instruction) -> Value {
        self.expect_access();
        if model.is(Opcode::LLVMLoad) || model.is(Opcode::LLVMStore) {
            unsafe { LLVMSetVolatile(self.raw(), LLVMGetVolatile(model.raw())) }
        }
        self.copy_access_metadata(model);
        self.value()
    }
    pub fn allows_reassociation(self) -> bool {
        unsafe { genx_allows_reassociation(self.value()) }
    }

    pub fn move_before(self, other: Instruction) {
        unsafe { genx_move_before(self.value(), other.value()) }
    }

    /// Keeps only the debug location.
    pub fn drop_metadata(self) {
        unsafe { genx_drop_metadata(self.value()) }
    }
}

impl Call {
    /// Inlines a call, and gives the calls that came with the body; `None` if LLVM cannot.
    pub fn inline(self) -> Option<Vec<Call>> {
        unsafe extern "C" fn found(calls: *mut c_void, call: Value) {
            unsafe { &mut *calls.cast::<Vec<Call>>() }.extend(call.as_call())
        }
        let mut calls = Vec::new();
        unsafe { genx_inline_call(self.value(), (&raw mut calls).cast(), found) }.then_some(calls)
    }

    /// Whether a direct call has the type that its callee was declared with.
    pub fn fits_callee(self) -> bool {
        let called = || Type(unsafe { LLVMGetCalledFunctionType(self.raw()) });
        self.callee().signature() == called()
    }

    /// Gives a call another's calling convention and attributes, as `with_signature` does.
    pub fn copy_call_style(self, from: Call, origins: &[i32]) {
        assert!(from.is(Opcode::LLVMCall) && self.arguments().len() == origins.len());
        unsafe { genx_copy_call_style(self.value(), from.value(), origins.as_ptr()) }
    }
}

impl Builder {
    /// A copy of `model`, flags and metadata included, with another type and other operands.
    pub fn clone_as(&self, model: Value, result: Type, operands: &[Value]) -> Value {
        assert!(model.is_instruction() && operands.len() == model.operand_count());
        unsafe { genx_clone_as(self.raw, model, result, operands.as_ptr(), operands.len()) }
    }

    /// An atomicrmw with the order and the scope of `model`: `or` for a load, and `xchg` for a store.
    pub fn modify_like(&self, model: Value, pointer: Value, operand: Value) -> Value {
        use LLVMAtomicRMWBinOp::*;
        assert!(model.is_ordered());
        let operation =
            if model.is(Opcode::LLVMLoad) { LLVMAtomicRMWBinOpOr } else { LLVMAtomicRMWBinOpXchg };
        Value::wrap(unsafe {
            let (order, scope) =
                (LLVMGetOrdering(model.raw()), LLVMGetAtomicSyncScopeID(model.raw()));
            LLVMBuildAtomicRMWSyncScope(
                self.raw,
                operation,
                pointer.raw(),
                operand.raw(),
                order,
                scope,
            )
        })
    }

    /// An atomic operation that leaves an i32 as it is, and acquires and releases in the workgroup.
    pub fn synchronize_on(&self, word: Value) {
        let (operation, order) = (
            LLVMAtomicRMWBinOp::LLVMAtomicRMWBinOpOr,
            LLVMAtomicOrdering::LLVMAtomicOrderingAcquireRelease,
        );
        unsafe {
            let scope = self.module().context().scope(c"workgroup");
            LLVMBuildAtomicRMWSyncScope(
                self.raw,
                operation,
                word.raw(),
                self.int(32, 0).raw(),
                order,
                scope,
            );
        }
    }
}

impl Module {
    /// An internal variable with no initial value.
    pub fn add_variable(self, name: &CStr, ty: Type, space: u32) -> Value {
        unsafe {
            let raw = LLVMAddGlobalInAddressSpace(self.0, ty.0, name.as_ptr(), space);
            LLVMSetInitializer(raw, ty.undef().raw());
            LLVMSetLinkage(raw, LLVMLinkage::LLVMInternalLinkage);
            Value::wrap(raw)
        }
    }

    pub fn has_data_layout(self) -> bool {
        !unsafe { CStr::from_ptr(LLVMGetDataLayoutStr(self.0)) }.is_empty()
    }

    pub fn set_data_layout(self, layout: &str) {
        let layout = CString::new(layout).expect("a layout has no NUL");
        unsafe { LLVMSetDataLayout(self.0, layout.as_ptr()) }
    }

    /// The bytes that a store of this sized type writes.
    pub fn store_bytes(self, ty: Type) -> u64 {
        assert!(ty.is_sized());
        unsafe { LLVMStoreSizeOfType(LLVMGetModuleDataLayout(self.0), ty.0) }
    }
}

impl Context {
    fn scope(self, name: &CStr) -> u32 {
        unsafe { LLVMGetSyncScopeID(self.0, name.as_ptr(), name.count_bytes()) }
    }

    /// An array of the bytes and a NUL.
    pub fn string(self, text: &str) -> Value {
        Value::wrap(unsafe {
            LLVMConstStringInContext2(self.0, text.as_ptr().cast(), text.len(), 0)
        })
    }

    pub fn structure(self, fields: &[Type]) -> Type {
        let start = fields.as_ptr().cast_mut().cast();
        Type(unsafe { LLVMStructTypeInContext(self.0, start, fields.len() as u32, 0) })
    }
}

impl Type {
    pub fn is_sized(self) -> bool {
        unsafe { LLVMTypeIsSized(self.0) != 0 }
    }

    pub fn float_constant(self, value: f64) -> Value {
        assert!(self.scalar().float_bits().is_some());
        Value::wrap(unsafe { LLVMConstReal(self.0, value) })
    }

    /// The first type parameter of `target("NAME", ...)`.
    pub fn target_parameter(self, name: &CStr) -> Option<Type> {
        let has_one = self.kind() == TypeKind::LLVMTargetExtTypeKind
            && unsafe { CStr::from_ptr(LLVMGetTargetExtTypeName(self.0)) } == name
            && unsafe { LLVMGetTargetExtTypeNumTypeParams(self.0) } > 0;
        has_one.then(|| Type(unsafe { LLVMGetTargetExtTypeTypeParam(self.0, 0) }))
    }
}
