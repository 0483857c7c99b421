//! Replaces each value of an unwanted type by a list of parts, in one walk over a function.
//! Aggregates, odd integers and wide vectors are each a `Scheme`.

use crate::ir::{Builder, Function, Instruction, Opcode, Phi, Type, Value};
use rustc_hash::FxHashMap;

pub trait Scheme {
    /// `None` for a type that stays whole.
    fn part_types(&self, ty: Type) -> Option<Vec<Type>>;
    /// The parts of a value that no rule rewrote, such as a constant.
    fn split(&self, value: Value) -> Vec<Value>;
    /// Builds the parts of an instruction's value: none for a store, one for a type that stays
    /// whole. `None` keeps the instruction.
    fn rewrite(&self, parts: &Parts, at: Instruction) -> Option<Vec<Value>>;
}

pub struct Parts<'a> {
    scheme: &'a dyn Scheme,
    known: FxHashMap<Value, Vec<Value>>,
}

impl Parts<'_> {
    pub fn of(&self, value: Value) -> Vec<Value> {
        match self.known.get(&value) {
            Some(parts) => parts.clone(),
            None if self.scheme.part_types(value.ty()).is_some() => self.scheme.split(value),
            None => vec![value],
        }
    }

    /// The rules that all schemes share.
    fn copy(&self, builder: &Builder, at: Instruction, types: &[Type]) -> Option<Vec<Value>> {
        let operand = |index| self.of(at.operand(index)).into_iter();
        Some(match at.opcode()? {
            Opcode::LLVMPHI => types.iter().map(|&ty| builder.phi(ty).value()).collect(),
            Opcode::LLVMFreeze => operand(0).map(|part| builder.freeze(part)).collect(),
            Opcode::LLVMSelect if at.operand(0).ty().is_int(1) => {
                let choose = |(on, off)| builder.select(at.operand(0), on, off);
                operand(1).zip(operand(2)).map(choose).collect()
            }
            _ => return None,
        })
    }

    fn fill_phi(&self, builder: &Builder, phi: Phi) {
        // Several edges from one block must carry one value.
        let mut by_block = FxHashMap::default();
        for (value, from) in phi.incoming() {
            builder.before(from.last().expect("a block has a terminator"));
            let incoming = by_block.entry(from).or_insert_with(|| self.of(value));
            for (part, &value) in self.known[&phi.value()].iter().zip(incoming.iter()) {
                part.as_phi().expect("the parts of a phi are phis").add_incoming(value, from);
            }
        }
    }
}

/// The blocks must be sorted, so that only a phi uses a value before the walk has reached it.
pub fn apply(builder: &Builder, function: Function, scheme: &dyn Scheme) {
    let mut parts = Parts { scheme, known: FxHashMap::default() };
    let mut replaced = Vec::new();
    for at in function.instructions().collect::<Vec<Instruction>>() {
        builder.forget_inserted();
        builder.before(at);
        let types = scheme.part_types(at.ty());
        let shared = types.as_ref().and_then(|types| parts.copy(builder, at, types));
        let Some(new) = shared.or_else(|| scheme.rewrite(&parts, at)) else { continue };
        if types.is_some() {
            parts.known.insert(at.value(), new);
        } else if let [whole] = new[..] {
            whole.inherit_name(at);
            at.replace_uses_with(whole);
        }
        replaced.push(at);
    }
    for phi in replaced.iter().filter_map(|at| at.as_phi()) {
        parts.fill_phi(builder, phi);
    }
    replaced.into_iter().rev().for_each(Instruction::erase);
}

/// Replaces each instruction for which `rule` builds a new value.
pub fn replace_each(
    builder: &Builder,
    function: Function,
    rule: impl Fn(Instruction) -> Option<Value>,
) {
    for at in function.instructions().collect::<Vec<Instruction>>() {
        builder.forget_inserted();
        builder.before(at);
        if let Some(new) = rule(at) {
            replace(at, new);
        }
    }
}

/// Replaces each instruction by what `rule` builds for it, which may split its block. Splitting a
/// block from its end keeps the time linear, so `work` is in layout order and the last comes first.
pub fn replace_from_end<At: Copy + Into<Instruction>, T>(
    builder: &Builder,
    work: impl Iterator<Item = (At, T)>,
    mut rule: impl FnMut(At, T) -> Value,
) {
    for (at, plan) in Vec::from_iter(work).into_iter().rev() {
        builder.forget_inserted();
        builder.before(at);
        replace(at, rule(at, plan));
    }
}

/// `new` is ignored if `old` has no value.
pub fn replace(old: impl Into<Instruction>, new: Value) {
    let old = old.into();
    if !old.ty().is_void() {
        new.inherit_name(old);
        old.replace_uses_with(new);
    }
    old.erase();
}
