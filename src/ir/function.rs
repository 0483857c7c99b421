//! Functions and basic blocks.

use super::edits::count_edit;
use super::{Call, Instruction, Module, Type, UNNAMED, Value};
use inkwell::llvm_sys::core::*;
use inkwell::llvm_sys::prelude::{LLVMBasicBlockRef, LLVMValueRef};
use rustc_hash::FxHashSet;
use std::ffi::c_void;
use std::iter;
use std::ptr;

type Visit = unsafe extern "C" fn(*mut c_void, LLVMValueRef, LLVMValueRef);

unsafe extern "C" {
    fn genx_join_edges(
        to: LLVMBasicBlockRef,
        from: *const LLVMBasicBlockRef,
        count: usize,
    ) -> LLVMBasicBlockRef;
    fn genx_visit_packed_bits(
        function: LLVMValueRef,
        state: *mut c_void,
        visit: unsafe extern "C" fn(*mut c_void, LLVMValueRef),
    );
    fn genx_intrinsic_stem(id: u32, length: *mut usize) -> *const std::ffi::c_char;
    fn genx_visit_structure(function: LLVMValueRef, state: *mut c_void, visit: Visit);
    fn genx_visit_blocks_in_order(
        function: LLVMValueRef,
        context: *mut c_void,
        found: unsafe extern "C" fn(*mut c_void, LLVMBasicBlockRef),
    );
    fn genx_visit_loop_results(
        function: LLVMValueRef,
        context: *mut c_void,
        found: unsafe extern "C" fn(*mut c_void, LLVMValueRef),
    );
    fn genx_move_function(function: LLVMValueRef, before: LLVMValueRef);
    fn genx_split_block(first: LLVMValueRef) -> LLVMBasicBlockRef;
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Function(pub(super) Value);

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Block(pub(super) LLVMBasicBlockRef);

impl Function {
    /// # Safety
    /// `raw` is null or a function that outlives the handle.
    pub(crate) unsafe fn from_raw(raw: LLVMValueRef) -> Option<Function> {
        Value::new(raw).map(Function)
    }

    pub fn value(self) -> Value {
        self.0
    }

    pub fn name(self) -> String {
        self.0.name()
    }

    /// For an intrinsic that this LLVM knows, its name without `llvm.` and without the types.
    pub fn intrinsic_stem(self) -> Option<String> {
        let id = unsafe { LLVMGetIntrinsicID(self.0.raw()) };
        if id == 0 {
            return None;
        }
        let mut length = 0;
        let start = unsafe { genx_intrinsic_stem(id, &mut length) };
        Some(unsafe { super::copy_text(start, length) }.replacen("llvm.", "", 1))
    }

    pub fn module(self) -> Module {
        Module(unsafe { LLVMGetGlobalParent(self.0.raw()) })
    }

    pub fn signature(self) -> Type {
        Type(unsafe { LLVMGlobalGetValueType(self.0.raw()) })
    }

    pub fn is_declaration(self) -> bool {
        unsafe { LLVMIsDeclaration(self.0.raw()) != 0 }
    }

    pub fn parameters(self) -> impl ExactSizeIterator<Item = Value> {
        let raw = self.0.raw();
        (0..unsafe { LLVMCountParams(raw) })
            .map(move |at| Value::wrap(unsafe { LLVMGetParam(raw, at) }))
    }

    pub fn blocks(self) -> impl Iterator<Item = Block> {
        let first = Block::new(unsafe { LLVMGetFirstBasicBlock(self.0.raw()) });
        iter::successors(first, |block| Block::new(unsafe { LLVMGetNextBasicBlock(block.0) }))
    }

    pub fn reachable_blocks(self) -> FxHashSet<Block> {
        let (mut reached, mut pending) =
            (FxHashSet::default(), Vec::from_iter(self.blocks().next()));
        while let Some(block) = pending.pop() {
            if reached.insert(block) {
                pending.extend(block.successors());
            }
        }
        reached
    }

    /// The reachable blocks, in an order in which only the edges that close loops lead back.
    pub fn blocks_in_order(self) -> Vec<Block> {
        unsafe extern "C" fn found(blocks: *mut c_void, block: LLVMBasicBlockRef) {
            unsafe { &mut *blocks.cast::<Vec<Block>>() }.push(Block(block))
        }
        let mut blocks = Vec::new();
        unsafe { genx_visit_blocks_in_order(self.0.raw(), (&raw mut blocks).cast(), found) };
        blocks
    }

    /// Those of `blocks_in_order`, so that only a phi comes before an operand of its own.
    pub fn instructions_in_order(self) -> impl Iterator<Item = Instruction> {
        self.blocks_in_order().into_iter().flat_map(Block::instructions)
    }

    /// The instructions in loops that have a user behind their loop, or one that may be moved there.
    pub fn loop_results(self) -> Vec<Instruction> {
        unsafe extern "C" fn found(results: *mut c_void, at: LLVMValueRef) {
            unsafe { &mut *results.cast::<Vec<Instruction>>() }.push(Instruction(Value::wrap(at)))
        }
        let mut results = Vec::new();
        unsafe { genx_visit_loop_results(self.0.raw(), (&raw mut results).cast(), found) };
        results
    }

    /// Every instruction, in layout order. Collect them before erasing any.
    pub fn instructions(self) -> impl Iterator<Item = Instruction> {
        self.blocks().flat_map(Block::instructions)
    }

    /// The direct calls, each with its callee, and the instructions that shuffle, insert,
    /// extract, or load or store a vector, in layout order. Much faster than `instructions`.
    pub fn calls_and_moves(self) -> (Vec<(Call, Function)>, Vec<Instruction>) {
        type Found = (Vec<(Call, Function)>, Vec<Instruction>);
        unsafe extern "C" fn push(found: *mut c_void, at: LLVMValueRef, callee: LLVMValueRef) {
            let (calls, moves) = unsafe { &mut *found.cast::<Found>() };
            let at = Instruction(Value::wrap(at));
            match Value::new(callee) {
                Some(callee) => calls.push((Call(at), Function(callee))),
                None => moves.push(at),
            }
        }
        let mut found = Found::default();
        unsafe { genx_visit_structure(self.0.raw(), (&raw mut found).cast(), push) };
        found
    }

    pub fn append_block(self) -> Block {
        let context = self.module().context();
        Block(unsafe { LLVMAppendBasicBlockInContext(context.0, self.0.raw(), UNNAMED) })
    }

    pub fn move_before(self, other: Function) {
        unsafe { genx_move_function(self.0.raw(), other.0.raw()) }
    }

    pub fn erase(self) {
        assert!(self.0.is_unused(), "a function in use cannot be erased");
        unsafe { LLVMDeleteFunction(self.0.raw()) }
    }

    /// For a function that has no landing pad.
    pub fn drop_personality(self) {
        unsafe { LLVMSetPersonalityFn(self.0.raw(), ptr::null_mut()) }
    }

    pub fn result_type(self) -> Type {
        Type(unsafe { LLVMGetReturnType(self.signature().0) })
    }

    /// In layout order, the instructions that take or give an integer of any width but 1, 8, 16, 32
    /// and 64, those that bitcast, load or store a vector of i1, signed divisions of bytes, and the
    /// calls of `llvm.cttz`, `llvm.ctlz` and `llvm.bitreverse`.
    pub fn packed_bits(self) -> Vec<Instruction> {
        unsafe extern "C" fn push(found: *mut c_void, at: LLVMValueRef) {
            unsafe { &mut *found.cast::<Vec<Instruction>>() }.push(Instruction(Value::wrap(at)));
        }
        let mut found: Vec<Instruction> = Vec::new();
        unsafe { genx_visit_packed_bits(self.value().raw(), (&raw mut found).cast(), push) };
        found
    }

    /// Whether this version of LLVM has the intrinsic, and so has verified its calls.
    pub fn is_known_intrinsic(self) -> bool {
        unsafe { LLVMGetIntrinsicID(self.value().raw()) != 0 }
    }

    pub fn is_variadic(self) -> bool {
        unsafe { LLVMIsFunctionVarArg(self.signature().0) != 0 }
    }
}

impl Block {
    fn new(raw: LLVMBasicBlockRef) -> Option<Block> {
        (!raw.is_null()).then_some(Block(raw))
    }

    pub fn function(self) -> Function {
        Function(Value::wrap(unsafe { LLVMGetBasicBlockParent(self.0) }))
    }

    pub fn instructions(self) -> impl Iterator<Item = Instruction> {
        let first = Instruction::new(unsafe { LLVMGetFirstInstruction(self.0) });
        iter::successors(first, |at| at.next())
    }

    pub fn first_after_allocas(self) -> Instruction {
        self.instructions().find(|at| at.as_alloca().is_none()).expect("a block has a terminator")
    }

    pub fn first_after_phis(self) -> Instruction {
        self.instructions().find(|at| at.as_phi().is_none()).expect("a block has a terminator")
    }

    pub fn last(self) -> Option<Instruction> {
        Instruction::new(unsafe { LLVMGetLastInstruction(self.0) })
    }

    pub fn terminator(self) -> Instruction {
        self.last().expect("a block has a terminator")
    }

    /// Where each of its edges leads. A conditional branch gives the way for true first.
    pub fn successors(self) -> impl Iterator<Item = Block> {
        let end = self.terminator().raw();
        let count = unsafe { LLVMGetNumSuccessors(end) };
        (0..count).map(move |at| Block(unsafe { LLVMGetSuccessor(end, at) }))
    }

    /// Where each edge to it comes from.
    pub fn predecessors(self) -> impl Iterator<Item = Block> {
        let label = Value::wrap(unsafe { LLVMBasicBlockAsValue(self.0) });
        label.users().filter_map(Value::as_instruction).map(Instruction::block)
    }

    /// The condition, if the block ends in a conditional branch.
    pub fn branch_condition(self) -> Option<Value> {
        let end = self.last()?;
        (end.is_branch() && self.successors().count() == 2).then(|| end.operand(0))
    }

    pub fn move_before(self, other: Block) {
        count_edit();
        unsafe { LLVMMoveBasicBlockBefore(self.0, other.0) }
    }

    /// A new block, through which the edges from these blocks then lead to this one.
    pub fn join_edges(self, from: &[Block]) -> Block {
        let from = Vec::from_iter(from.iter().map(|block| block.0));
        count_edit();
        Block(unsafe { genx_join_edges(self.0, from.as_ptr(), from.len()) })
    }

    /// Moves `first` and all that follows it to a new block, to which the old one then branches.
    /// The time is that of the moved part, so split a block from its end towards its start.
    pub fn split_before(first: Instruction) -> Block {
        Block(unsafe { genx_split_block(first.edited()) })
    }
}

impl Value {
    /// The block that a branch's operand names.
    pub fn as_block(self) -> Option<Block> {
        unsafe {
            (LLVMValueIsBasicBlock(self.raw()) != 0)
                .then(|| Block(LLVMValueAsBasicBlock(self.raw())))
        }
    }
}
