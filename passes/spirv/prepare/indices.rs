//! Under `narrow-indices`, computes a shader's 64-bit sizes and indices in 32 bits.
//!
//! Values that feed each other, or are compared, form a web. A web is narrowed whole, unless one of
//! its values is data: loaded, stored, reinterpreted, or combined with a constant past 32 bits.

use crate::driver::Session;
use crate::ir::Opcode::*;
use crate::ir::{Builder, Definition, Instruction, Signedness, Value};
use crate::passes::spirv::analysis::intrinsics::{
    IntegerIntrinsic, LlvmIntrinsic, as_transfer, declared_name,
};
use crate::passes::spirv::support::rewrite::{edit_each, replace};
use crate::passes::spirv::support::tidy::erase_dead_code;
use crate::target::spirv::Flavour;
use rustc_hash::{FxHashMap, FxHashSet};

pub fn run(session: &mut Session, _: Flavour, function: Definition) {
    if !session.options.narrow_indices {
        return;
    }
    let builder = &session.builder;
    let members = narrow_members(function);
    let mut narrowing = Narrowing { builder, twins: FxHashMap::default() };
    let is_member = |at: &Instruction| members.contains(&at.value());
    let is_user =
        |at: &Instruction| !is_member(at) && at.operands().any(|of| members.contains(&of));
    let old = Vec::from_iter(function.instructions().filter(is_member));
    let users = Vec::from_iter(function.instructions().filter(is_user));
    builder.before(function.first_instruction());
    for parameter in function.parameters().filter(|parameter| members.contains(parameter)) {
        narrowing.twins.insert(parameter, builder.zext_or_trunc(parameter, 32));
    }
    edit_each(builder, old.iter().copied(), |at| {
        let twin = narrowing.build(at);
        narrowing.twins.insert(at.value(), twin);
    });
    for phi in old.iter().filter_map(|at| at.as_phi()) {
        let twin = narrowing.twins[&phi.value()].as_phi().expect("the twin of a phi");
        phi.incoming().for_each(|(value, from)| twin.add_incoming(narrowing.twin(value), from));
    }
    edit_each(builder, users.into_iter(), |at| narrowing.redirect(at));
    erase_dead_code(function);
}

fn is_wide(value: Value) -> bool {
    value.ty().scalar().is_int(64)
}

/// The values of all webs that hold no data.
fn narrow_members(function: Definition) -> FxHashSet<Value> {
    let values = function.parameters().chain(function.instructions().map(Instruction::value));
    let mut members = FxHashSet::from_iter(values.filter(|&value| is_wide(value)));
    let is_data = |&value: &Value| !is_computed(value) || !value.users().all(reads_as_number);
    let mut data = Vec::from_iter(members.iter().copied().filter(is_data));
    while let Some(value) = data.pop() {
        if !members.remove(&value) {
            continue;
        }
        let compared = value.users().filter(|user| user.is(LLVMICmp)).flat_map(Value::operands);
        let operands = value.as_instruction().into_iter().flat_map(|at| at.operands());
        data.extend(
            value.users().chain(compared).chain(operands).filter(|at| members.contains(at)),
        );
    }
    members
}

fn fits(constant: Value) -> bool {
    let lanes = constant.elements().unwrap_or(vec![constant]);
    lanes
        .iter()
        .all(|lane| lane.is_undef() || lane.as_signed().is_some_and(|n| n == n as i32 as i64))
}

fn has_narrow_constants(at: Value) -> bool {
    at.operands().filter(|&operand| is_wide(operand) && operand.is_constant()).all(fits)
}

#[rustfmt::skip]
fn is_computed(value: Value) -> bool {
    use IntegerIntrinsic::{Abs, Pick};
    let is_far = |amount: Value| amount.splat_source().unwrap_or(amount).as_unsigned() >= Some(32);
    match value.opcode() {
        None => true,
        // The high bits of a mask decide nothing in a result that fits.
        Some(LLVMAnd) => true,
        // LLVM subtracts from a masked length by adding the whole mask.
        Some(LLVMAdd) if value.users().all(|user| user.is(LLVMAnd)) => true,
        Some(LLVMZExt | LLVMSExt) => true,
        Some(LLVMShl | LLVMLShr | LLVMAShr) if is_far(value.operand(1)) => false,
        Some(LLVMAdd | LLVMSub | LLVMMul | LLVMUDiv | LLVMSDiv | LLVMURem | LLVMSRem | LLVMShl
            | LLVMLShr | LLVMAShr | LLVMOr | LLVMXor | LLVMSelect | LLVMPHI | LLVMFreeze
            | LLVMShuffleVector | LLVMExtractElement | LLVMInsertElement) => has_narrow_constants(value),
        _ => matches!(LlvmIntrinsic::of(value), Some(LlvmIntrinsic::Integer(Abs | Pick(..))))
            && has_narrow_constants(value),
    }
}

/// A wide user is a member of the web, and answers for itself.
#[rustfmt::skip]
fn reads_as_number(user: Value) -> bool {
    match user.opcode() {
        _ if is_wide(user) => true,
        Some(LLVMICmp) => has_narrow_constants(user),
        Some(LLVMGetElementPtr | LLVMTrunc | LLVMSIToFP | LLVMUIToFP | LLVMExtractElement
            | LLVMInsertElement | LLVMSwitch) => true,
        _ => as_transfer(user).is_some() || is_lane_mask(user),
    }
}

fn is_lane_mask(call: Value) -> bool {
    LlvmIntrinsic::of(call) == Some(LlvmIntrinsic::Integer(IntegerIntrinsic::ActiveLaneMask))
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
                builder.call_llvm(declared_name(call).expect("an intrinsic"), &[ty], &arguments)
            }
            LLVMSelect | LLVMFreeze | LLVMShuffleVector | LLVMExtractElement
            | LLVMInsertElement => {
                let operands = Vec::from_iter((0..at.operand_count()).map(twin));
                builder.clone_as(at, ty, &operands).value()
            }
            _ => builder.binary(opcode, twin(0), twin(1)),
        }
    }

    /// Makes an instruction outside the web read the twins.
    fn redirect(&self, at: Instruction) {
        let builder = self.builder;
        let twin = |index: usize| self.twin(at.operand(index));
        if at.is(LLVMTrunc) {
            let bits = at.ty().scalar().int_bits().expect("an integer");
            return replace(at, builder.resize(twin(0), bits, Signedness::Signed));
        }
        if is_lane_mask(at.value()) {
            let (name, types) = ("llvm.get.active.lane.mask", [at.ty(), builder.int_type(32)]);
            return replace(at, builder.call_llvm(name, &types, &[twin(0), twin(1)]));
        }
        if let Some(predicate) = at.int_predicate() {
            return replace(at, builder.compare(predicate, twin(0), twin(1)));
        }
        let needs_wide = matches!(at.opcode(), Some(LLVMCall | LLVMSwitch));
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
