//! The guards of phis.
//!
//! The back end gives a phi and the values that flow into it one register where it can, and copies
//! the others at the end of their blocks. It makes those copies in any order (`Fault::PhiCopies`),
//! so none may read the register of another phi of the same block.

use super::seals::{Strength, seal};
use crate::driver::Session;
use crate::ir::IntPredicate::LLVMIntNE;
use crate::ir::Opcode::*;
use crate::ir::{Block, Builder, Function, Instruction, Phi, Value};
use crate::passes::common::layout::contents::{is_aggregate, members};
use rustc_hash::FxHashMap;

pub fn rewrite(session: &mut Session, function: Function) {
    let phis = || Vec::from_iter(function.instructions().filter_map(|at| at.as_phi()));
    let mut pending = phis();
    let mut copies = (1..).map(Strength::Distinct);
    while let Some(phi) = pending.pop() {
        if is_aggregate(phi.ty()) {
            pending.extend(split(session, phi));
        } else if phi.ty().scalar().is_int(1) {
            carry_in_words(session, phi, &mut copies);
        }
    }
    session.erase_orphans();
    let (phis, mut webs) = (phis(), Webs::default());
    phis.iter().for_each(|&phi| webs.add(phi));
    let mut neighbours: FxHashMap<_, usize> = FxHashMap::default();
    let places = Vec::from_iter(phis.iter().map(|phi| (phi.block(), webs.root(phi.value()))));
    places.iter().for_each(|&place| *neighbours.entry(place).or_default() += 1);
    for (phi, _) in phis.into_iter().zip(places).filter(|(_, place)| neighbours[place] > 1) {
        session.begin(phi);
        let builder = &session.builder;
        let copy = |value: Value| {
            let is_own = value.is_constant()
                || value.lone_user().is_some()
                    && !value.is(LLVMPHI)
                    && register_source(value).is_none();
            if is_own {
                return value;
            }
            builder.from_bits(
                seal(builder, builder.to_bits(value), copies.next().expect("endless")),
                value.ty(),
            )
        };
        for (position, value) in on_each_edge(builder, phi, copy).into_iter().enumerate() {
            phi.set_operand(position, value);
        }
        session.note_change();
    }
}

/// Builds something of each incoming value, at the end of its block. A block that leads to a phi
/// twice must bring one value.
fn on_each_edge(builder: &Builder, phi: Phi, mut build: impl FnMut(Value) -> Value) -> Vec<Value> {
    let mut brought = FxHashMap::default();
    let bring = |(value, from)| {
        *brought.entry(from).or_insert_with_key(|from: &Block| {
            builder.before(from.last().expect("a block has a terminator"));
            build(value)
        })
    };
    phi.incoming().map(bring).collect()
}

/// A phi of what `build` makes of the incoming values. The builder is left after the phis.
fn derive(builder: &Builder, phi: Phi, build: impl FnMut(Value) -> Value) -> Phi {
    let values = on_each_edge(builder, phi, build);
    builder.before(phi);
    let new = builder.phi(values[0].ty());
    values
        .into_iter()
        .zip(phi.incoming())
        .for_each(|(value, (_, from))| new.add_incoming(value, from));
    builder.before(phi.block().first_after_phis());
    new
}

/// Gives the phis of the members.
fn split(session: &mut Session, phi: Phi) -> Vec<Phi> {
    session.begin(phi);
    let (builder, count) = (&session.builder, members(session.module, phi.ty()).len() as u32);
    let member = |whole: Value, number: u32| {
        let read = builder.extract_value(whole, number);
        read.as_instruction().and_then(Instruction::simplified).unwrap_or(read)
    };
    let parts = Vec::from_iter(
        (0..count).map(|number| derive(builder, phi, |whole| member(whole, number))),
    );
    let whole = (0..).zip(&parts).fold(phi.ty().poison(), |whole, (number, part)| {
        builder.insert_value(whole, part.value(), number)
    });
    session.replace(phi, whole);
    parts
}

/// Avoids `Fault::MaskPhi`.
fn carry_in_words(session: &mut Session, phi: Phi, copies: &mut impl Iterator<Item = Strength>) {
    session.begin(phi);
    let builder = &session.builder;
    let words = derive(builder, phi, |mask| {
        let word = builder.zext_or_trunc(mask, 16);
        if word.is_constant() { word } else { seal(builder, word, copies.next().expect("endless")) }
    });
    let mask =
        builder.compare(LLVMIntNE, seal(builder, words.value(), Strength::Soft), words.ty().zero());
    session.replace(phi, mask);
}

/// The operand whose register an instruction may take over.
fn register_source(value: Value) -> Option<Value> {
    let is_write =
        value.callee().is_some_and(|callee| callee.name().starts_with("llvm.genx.wrregion"));
    let is_same_bits = matches!(
        value.opcode()?,
        LLVMBitCast | LLVMPtrToInt | LLVMIntToPtr | LLVMAddrSpaceCast | LLVMFreeze
    );
    let is_change =
        matches!(value.opcode()?, LLVMInsertElement | LLVMInsertValue | LLVMExtractValue);
    (is_write || is_same_bits || is_change).then(|| value.operand(0))
}

/// The sets of values that may get one register.
#[derive(Default)]
struct Webs {
    parents: FxHashMap<Value, Value>,
}

impl Webs {
    fn add(&mut self, phi: Phi) {
        for incoming in phi.operands() {
            let mut next = Some(incoming);
            while let Some(value) = next.filter(|value| !value.is_constant()) {
                let is_known = self.parents.contains_key(&value);
                let (own, root) = (self.root(value), self.root(phi.value()));
                self.parents.insert(own, root);
                next = register_source(value).filter(|_| !is_known);
            }
        }
    }

    fn root(&mut self, mut value: Value) -> Value {
        loop {
            let parent = *self.parents.entry(value).or_insert(value);
            if parent == value {
                return value;
            }
            let grandparent = self.parents[&parent];
            self.parents.insert(value, grandparent);
            value = grandparent;
        }
    }
}
