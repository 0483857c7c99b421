//! Replaces each value of an unwanted type by a list of parts, in one walk over a function.
//! Aggregates and wide vectors are each a `Scheme`.

pub mod aggregates;
mod list;

pub use list::PartList;

use crate::ir::walk::edit_each;
use crate::ir::{Builder, Definition, Instruction, Opcode, Phi, Type, Value};
use rustc_hash::FxHashMap;
use std::cell::RefCell;

pub trait Scheme {
    fn takes_apart(&self, ty: Type) -> bool;
    fn part_types(&self, ty: Type) -> Vec<Type>;
    /// The parts of a value that no rule rewrote, such as a constant.
    fn split(&self, value: Value) -> Vec<Value>;
    /// Builds the parts of an instruction's value: none for a store, one for a type that stays
    /// whole. `None` keeps the instruction.
    fn rewrite(&self, parts: &Parts, at: Instruction) -> Option<Vec<Value>>;
    /// Tried before `rewrite`, for an instruction that replaces a few parts of an operand.
    fn update(&self, _parts: &Parts, _at: Instruction) -> Option<PartList> {
        None
    }
}

pub struct Parts<'a> {
    scheme: &'a dyn Scheme,
    known: FxHashMap<Value, PartList>,
    /// What `Scheme::split` has given in the current block.
    split: RefCell<FxHashMap<Value, PartList>>,
}

impl Parts<'_> {
    pub fn of(&self, value: Value) -> Vec<Value> {
        match self.scheme.takes_apart(value.ty()) {
            true => self.list(value).all(),
            false => vec![value],
        }
    }

    /// `of` for a value whose type is taken apart.
    pub fn list(&self, value: Value) -> PartList {
        if let Some(parts) = self.known.get(&value) {
            return parts.clone();
        }
        let split = || PartList::new(&self.scheme.split(value));
        self.split.borrow_mut().entry(value).or_insert_with(split).clone()
    }

    /// Whether a rule has rewritten the value, so that its parts cost no instruction.
    pub fn is_known(&self, value: Value) -> bool {
        self.known.contains_key(&value)
    }

    /// The rules that all schemes share.
    fn copy(&self, builder: &Builder, at: Instruction) -> Option<Vec<Value>> {
        let operand = |index| self.of(at.operand(index)).into_iter();
        Some(match at.opcode()? {
            Opcode::LLVMPHI => self
                .scheme
                .part_types(at.ty())
                .into_iter()
                .map(|ty| builder.phi(ty).value())
                .collect(),
            Opcode::LLVMFreeze => operand(0).map(|part| builder.freeze(part)).collect(),
            Opcode::LLVMSelect if at.operand(0).ty().is_int(1) => {
                let choose = |(on, off)| builder.select(at.operand(0), on, off);
                operand(1).zip(operand(2)).map(choose).collect()
            }
            _ => return None,
        })
    }

    /// `None` keeps the instruction.
    fn rewrite(&mut self, builder: &Builder, at: Instruction) -> Option<()> {
        let scheme = self.scheme;
        if !scheme.takes_apart(at.ty()) {
            if let [whole] = scheme.rewrite(self, at)?[..] {
                whole.inherit_name(at);
                at.replace_uses_with(whole);
            }
            return Some(());
        }
        let new = match scheme.update(self, at) {
            Some(updated) => updated,
            None => PartList::new(&self.copy(builder, at).or_else(|| scheme.rewrite(self, at))?),
        };
        self.known.insert(at.value(), new);
        Some(())
    }

    fn fill_phi(&self, builder: &Builder, phi: Phi) {
        // Several edges from one block must carry one value.
        let mut by_block = FxHashMap::default();
        for (value, from) in phi.incoming() {
            builder.before(from.terminator());
            self.split.take();
            let incoming = by_block.entry(from).or_insert_with(|| self.of(value));
            for (part, &value) in self.of(phi.value()).iter().zip(incoming.iter()) {
                part.as_phi().expect("the parts of a phi are phis").add_incoming(value, from);
            }
        }
    }
}

/// The blocks must be sorted, so that only a phi uses a value before the walk has reached it.
pub fn take_apart(builder: &Builder, function: Definition, scheme: &dyn Scheme) {
    let mut parts = Parts { scheme, known: FxHashMap::default(), split: RefCell::default() };
    let mut replaced = Vec::new();
    for block in function.blocks() {
        parts.split.take();
        edit_each(builder, block.instructions(), |at| {
            if parts.rewrite(builder, at).is_some() {
                replaced.push(at);
            }
        });
    }
    for phi in replaced.iter().filter_map(|at| at.as_phi()) {
        parts.fill_phi(builder, phi);
    }
    replaced.into_iter().rev().for_each(Instruction::erase);
}
