//! Computes 64-bit sizes and indices in 32 bits, where `narrow-indices` or their ranges allow it.
//!
//! Each 64-bit value gets a twin that holds its low 32 bits. Whatever needs no more than those reads
//! the twin, and the wide value stays only for the readers that are left.

mod promised;
mod proved;

use crate::decode::intrinsic::declared_name;
use crate::ir::Opcode::*;
use crate::ir::dead_code::erase_dead_code;
use crate::ir::walk::{edit_each, replace};
use crate::ir::{Builder, Definition, Instruction, Value};
use promised::{Indices, index_operands, is_lane_mask, is_short, is_wide};
use rustc_hash::{FxHashMap, FxHashSet};

/// The getelementptrs in `walking` add bytes, which need not fit.
pub fn narrow_promised(builder: &Builder, function: Definition, walking: &FxHashSet<Value>) {
    let indices = Indices::of(function, walking);
    narrow(builder, function, &indices, |at| match at.opcode() {
        Some(LLVMICmp | LLVMSIToFP | LLVMUIToFP) => reads_fitting(&indices, at),
        _ if is_lane_mask(at.value()) => reads_fitting(&indices, at),
        _ => !index_operands(at.value()).is_empty() && !walking.contains(&at.value()),
    });
}

pub fn narrow_proved(builder: &Builder, function: Definition) {
    let indices = Indices::from(proved::fitting(function));
    // An extension alone would only be made again.
    let is_computed =
        |of: Value| is_wide(of) && of.is_instruction() && !of.is(LLVMZExt) && !of.is(LLVMSExt);
    let gains = |at: Instruction| {
        matches!(at.opcode(), Some(LLVMICmp | LLVMSIToFP | LLVMGetElementPtr))
            && at.operands().any(is_computed)
            && reads_fitting(&indices, at)
    };
    if function.instructions().any(gains) {
        narrow(builder, function, &indices, gains);
    }
}

fn reads_fitting(indices: &Indices, at: Instruction) -> bool {
    at.operands().all(|operand| !is_wide(operand) || indices.fits(operand))
}

/// `takes_twins` picks the readers, besides truncations, that need no more than the low bits.
fn narrow(
    builder: &Builder,
    function: Definition,
    indices: &Indices,
    takes_twins: impl Fn(Instruction) -> bool,
) {
    let mut narrowing = Narrowing { builder, twins: FxHashMap::default() };
    let (wide, others): (Vec<_>, Vec<_>) =
        function.instructions().partition(|at| is_wide(at.value()));
    builder.before(function.first_instruction());
    for parameter in function.parameters().filter(|&parameter| is_wide(parameter)) {
        narrowing.twins.insert(parameter, builder.zext_or_trunc(parameter, 32));
    }
    edit_each(builder, wide.iter().copied(), |at| {
        let twin = if indices.has_narrow_form(at.value()) {
            narrowing.build(at)
        } else {
            builder.before(at.next().expect("a block has a terminator"));
            builder.zext_or_trunc(at.value(), 32)
        };
        narrowing.twins.insert(at.value(), twin);
    });
    for phi in wide.iter().filter_map(|at| at.as_phi()) {
        let twin = narrowing.twins[&phi.value()].as_phi().expect("the twin of a phi");
        phi.incoming().for_each(|(value, from)| twin.add_incoming(narrowing.twin(value), from));
    }
    let needs_only_twins = |&at: &Instruction| {
        at.operands().any(is_wide)
            && if at.is(LLVMTrunc) { is_short(at.value()) } else { takes_twins(at) }
    };
    edit_each(builder, others.into_iter().filter(needs_only_twins), |at| narrowing.redirect(at));
    erase_dead_code(function);
}

struct Narrowing<'a> {
    builder: &'a Builder,
    twins: FxHashMap<Value, Value>,
}

impl Narrowing<'_> {
    /// A value that is not wide is its own twin.
    fn twin(&self, value: Value) -> Value {
        match self.twins.get(&value) {
            Some(&twin) => twin,
            None if is_wide(value) => self.builder.zext_or_trunc(value, 32),
            None => value,
        }
    }

    fn build(&self, at: Instruction) -> Value {
        let (builder, opcode) = (self.builder, at.opcode().expect("an instruction"));
        let ty = at.ty().with_scalar(builder.int_type(32));
        let twin = |index: usize| self.twin(at.operand(index));
        match opcode {
            LLVMPHI => builder.phi(ty).value(),
            // A cast that changes nothing would make a twin of what `redirect` may replace.
            LLVMZExt | LLVMSExt if at.operand(0).is(LLVMTrunc) && at.operand(0).ty() == ty => {
                builder.zext_or_trunc(self.twin(at.operand(0).operand(0)), 32)
            }
            LLVMZExt => builder.zext_or_trunc(at.operand(0), 32),
            LLVMSExt => builder.sext_or_trunc(at.operand(0), 32),
            LLVMShl | LLVMLShr | LLVMAShr if !at.operand(1).is_constant() => {
                // Two steps reach past the narrow width.
                let first = builder.call_llvm("llvm.umin", &[ty], &[twin(1), ty.constant(31)]);
                let second = builder.binary(LLVMLShr, twin(1), ty.constant(5));
                builder.binary(opcode, builder.binary(opcode, twin(0), first), second)
            }
            LLVMCall => {
                let call = at.as_call().expect("a call");
                let arguments = Vec::from_iter(call.arguments().map(|value| self.twin(value)));
                builder.call_llvm(&declared_name(call).expect("an intrinsic"), &[ty], &arguments)
            }
            LLVMSelect | LLVMFreeze | LLVMShuffleVector | LLVMExtractElement
            | LLVMInsertElement => {
                let operands = Vec::from_iter((0..at.operand_count()).map(twin));
                builder.clone_as(at, ty, &operands).value()
            }
            _ => builder.binary(opcode, twin(0), twin(1)),
        }
    }

    /// Makes an instruction that is not wide read the twins.
    fn redirect(&self, at: Instruction) {
        let builder = self.builder;
        let twin = |index: usize| self.twin(at.operand(index));
        if at.is(LLVMTrunc) {
            let bits = at.ty().scalar().int_bits().expect("an integer");
            return replace(at, builder.zext_or_trunc(twin(0), bits));
        }
        if is_lane_mask(at.value()) {
            let (name, types) = ("llvm.get.active.lane.mask", [at.ty(), builder.int_type(32)]);
            return replace(at, builder.call_llvm(name, &types, &[twin(0), twin(1)]));
        }
        if let Some(predicate) = at.int_predicate() {
            return replace(at, builder.compare(predicate, twin(0), twin(1)));
        }
        let needs_wide = at.is(LLVMCall);
        for (index, operand) in Vec::from_iter(at.operands().enumerate()) {
            if let Some(&twin) = self.twins.get(&operand) {
                at.set_operand(
                    index,
                    if needs_wide { builder.sext_or_trunc(twin, 64) } else { twin },
                );
            }
        }
    }
}
