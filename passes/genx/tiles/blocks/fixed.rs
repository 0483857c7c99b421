//! Builds the test of the preconditions, from the values that are fixed where it stands.

use super::is_harmless;
use crate::ir::Opcode::*;
use crate::ir::walk::calls;
use crate::ir::{Builder, Definition, Instruction, IntPredicate, Opcode, Value};
use crate::passes::genx::tiles::Positions;
use crate::target::intrinsics::base_name;
use rustc_hash::{FxHashMap, FxHashSet};

const DEEPEST: u32 = 32;
pub const LOCAL_ID: &str = "local.id";

/// None of these bits is set in the value. No later step takes a mask for an index that may be narrowed.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Test {
    pub value: Value,
    pub zeros: i64,
}

pub struct Fixed<'a> {
    pub builder: &'a Builder,
    pub positions: &'a Positions,
    /// The test goes before this instruction.
    pub start: Instruction,
    /// The work-items of a group must all take one version if they wait for each other.
    is_uniform: bool,
    twins: FxHashMap<Value, Option<Value>>,
    built: FxHashMap<(u32, Value, Value), Value>,
}

pub fn genx_name(value: Value) -> Option<String> {
    base_name(&value.callee()?.name()).map(str::to_owned)
}

/// Whether it is an id or a size that never changes within a work-group.
pub fn is_shared_by_group(value: Value) -> bool {
    genx_name(value).is_some_and(|name| name.starts_with("group.") || name == "local.size")
}

impl<'a> Fixed<'a> {
    /// The test stands at `latest`, or in a kernel with barriers at its start.
    pub fn new(
        builder: &'a Builder,
        positions: &'a Positions,
        function: Definition,
        latest: Instruction,
    ) -> Fixed<'a> {
        let is_uniform = calls(function).any(|call| {
            call.is_convergent()
                || genx_name(call.value()).is_some_and(|name| name.contains("barrier"))
        });
        let entry = function.first_instruction().block();
        // The variables stay in the first block.
        for at in
            Vec::from_iter(entry.instructions().filter(|at| at.is(LLVMAlloca))).into_iter().rev()
        {
            if at.operand(0).is_constant() && at != function.first_instruction() {
                at.move_before(function.first_instruction());
            }
        }
        let first = entry.first_after_allocas();
        let start = if is_uniform { first } else { latest };
        builder.forget_inserted();
        builder.before(start);
        let (twins, built) = Default::default();
        Fixed { builder, positions, start, is_uniform, twins, built }
    }

    /// The same value before the test, if it can be had there. `value` dominates a tile.
    pub fn twin(&mut self, value: Value) -> Option<Value> {
        self.twin_within(value, DEEPEST)
    }

    fn twin_within(&mut self, value: Value, depth: u32) -> Option<Value> {
        let Some(at) = value.as_instruction() else { return Some(value) };
        if !self.is_uniform && self.positions.of(at) < self.positions.of(self.start) {
            return Some(value);
        }
        if let Some(&twin) = self.twins.get(&value) {
            return twin;
        }
        let is_own_id = !self.is_uniform && genx_name(value).is_some_and(|name| name == LOCAL_ID);
        // Two copies of a `freeze` may differ.
        let can_move =
            is_harmless(at) && !at.is(LLVMFreeze) || is_own_id || is_shared_by_group(value);
        let mut twin = None;
        if can_move && depth > 0 {
            let operands = at.operands().map(|operand| self.twin_within(operand, depth - 1));
            let operands = operands.collect::<Option<Vec<Value>>>();
            twin = operands.map(|operands| self.builder.clone_as(at, at.ty(), &operands).value());
        }
        self.twins.insert(value, twin);
        twin
    }

    /// Equal operations give one value, so that equal tests are made once.
    pub fn binary(&mut self, opcode: Opcode, left: Value, right: Value) -> Value {
        match (opcode, left.as_signed(), right.as_signed()) {
            (LLVMAdd | LLVMSub, _, Some(0)) | (LLVMMul, _, Some(1)) | (LLVMMul, Some(0), _) => left,
            (LLVMAdd, Some(0), _) | (LLVMMul, Some(1), _) | (LLVMMul, _, Some(0)) => right,
            (LLVMSub | LLVMXor, ..) if left == right => left.ty().zero(),
            _ => {
                let built = self.built.entry((opcode as u32, left, right));
                *built.or_insert_with(|| self.builder.binary(opcode, left, right))
            }
        }
    }

    pub fn by_constant(&mut self, opcode: Opcode, value: Value, constant: i64) -> Value {
        self.binary(opcode, value, value.ty().constant(constant))
    }

    /// A lane of an integer, with its sign, or the address of a pointer.
    pub fn resized(&mut self, value: Value, lane: u32, bits: u32) -> Value {
        let key = (LLVMSExt as u32, value, self.builder.int(bits, lane.into()));
        *self.built.entry(key).or_insert_with(|| resized(self.builder, value, lane, bits))
    }

    /// An `i1`.
    pub fn all_hold<'t>(&mut self, tests: impl Iterator<Item = &'t Test>) -> Value {
        let (builder, mut seen) = (self.builder, FxHashSet::default());
        let mut unions: Vec<Test> = Vec::new();
        for &test in tests.filter(|&&test| seen.insert(test)) {
            let is_alike =
                |own: &&mut Test| (own.zeros, own.value.ty()) == (test.zeros, test.value.ty());
            match unions.iter_mut().find(is_alike) {
                Some(union) => union.value = builder.binary(LLVMOr, union.value, test.value),
                None => unions.push(test),
            }
        }
        let mut broken = builder.int(32, 0);
        for Test { value, zeros } in unions {
            let mut bits = self.by_constant(LLVMAnd, value, zeros);
            if bits.ty().is_int(64) {
                let high = self.by_constant(LLVMLShr, bits, 32);
                let [low, high] = [bits, high].map(|half| builder.zext_or_trunc(half, 32));
                bits = builder.binary(LLVMOr, low, high);
            }
            broken = if broken.is_zero() { bits } else { builder.binary(LLVMOr, broken, bits) };
        }
        // The kernel may never have branched on these values.
        let defined = if broken.is_constant() { broken } else { builder.freeze(broken) };
        builder.compare(IntPredicate::LLVMIntEQ, defined, broken.ty().zero())
    }
}

pub fn resized(builder: &Builder, mut value: Value, lane: u32, bits: u32) -> Value {
    if value.ty().lanes().is_some() {
        value = builder.extract_element(value, builder.int(32, lane.into()));
    }
    builder.sext_or_trunc(builder.to_bits(value), bits)
}
