//! The guards of phis.
//!
//! The back end gives a phi and the values that flow into it one register where it can, and copies
//! the others at the end of their blocks. It makes those copies in any order (`Fault::PhiCopies`),
//! so none may read the register of another phi of the same block.

use super::REGISTER_BITS;
use super::exits;
use super::seals::{Copies, Strength, is_sealable, seal};
use super::webs::{Sharing, Webs};
use crate::driver::Session;
use crate::ir::IntPredicate::LLVMIntNE;
use crate::ir::Opcode::{LLVMLoad, LLVMPHI, LLVMStore};
use crate::ir::contents::{is_aggregate, members};
use crate::ir::{Block, Builder, Function, Instruction, Phi, Value};
use crate::plan::region::Region;
use rustc_hash::{FxHashMap, FxHashSet};

pub fn rewrite(session: &mut Session, function: Function, copies: &mut Copies) {
    let phis = || Vec::from_iter(function.instructions().filter_map(|at| at.as_phi()));
    let mut pending = phis();
    while let Some(phi) = pending.pop() {
        if is_aggregate(phi.ty()) {
            pending.extend(split(session, phi));
        } else if phi.ty().scalar().is_int(1) {
            carry_in_words(session, phi, copies);
        }
    }
    session.erase_orphans();
    separate_from_memory(session, function, copies);
    exits::rewrite(session, function, copies);
    let phis = phis();
    let mut webs = Webs::of(function, &phis);
    if end_wide_loans(session, function, &webs) {
        webs = Webs::of(function, &phis);
    }
    let shared = Vec::from_iter(phis.into_iter().map(|phi| {
        let sharing = |value| Some((value, webs.sharing(phi, value)?));
        (phi, FxHashMap::from_iter(phi.operands().filter_map(sharing)))
    }));
    for (phi, shared) in shared.into_iter().filter(|(_, shared)| !shared.is_empty()) {
        session.begin(phi);
        let builder = &session.builder;
        let copy = |value: Value| match shared.get(&value) {
            Some(Sharing::Web) => {
                let copy = in_new_register(builder, value, copies.another());
                keep_in_loop(builder, copy);
                copy
            }
            Some(Sharing::Loan) => in_new_register(builder, value, Strength::Soft),
            None => value,
        };
        replace_incoming(builder, phi, copy);
    }
}

/// A factor of all the sums that a loop carries would pass its loan on to each. One copy of it is
/// cheaper than one of every sum.
fn end_wide_loans(session: &mut Session, function: Function, webs: &Webs) -> bool {
    const LEAST_BORROWERS: usize = 8;
    let lends_widely = |at: &Instruction| {
        let mut borrowers = at.users().filter(|user| user.ty() == at.ty() && !user.is(LLVMPHI));
        is_sealable(at.value())
            && webs.is_lent(at.value())
            && borrowers.nth(LEAST_BORROWERS - 1).is_some()
    };
    let lenders = Vec::from_iter(function.instructions().filter(lends_widely));
    for &at in &lenders {
        session.begin(at.first_after());
        at.pass_through(|value| in_new_register(&session.builder, value, Strength::Soft));
    }
    !lenders.is_empty()
}

/// LLVM moves a copy that only code after a loop uses to the exit, and makes new phis of its sources.
pub fn keep_in_loop(builder: &Builder, copy: Value) {
    // `in_new_register` gives a longer vector a reader.
    if builder.module().total_bits(copy.ty()) <= Some(REGISTER_BITS) {
        builder.hold(builder.to_bits(copy));
    }
}

/// The back end may make another phi of a place that is loaded, and stored or loaded again.
fn separate_from_memory(session: &mut Session, function: Function, copies: &mut Copies) {
    let (mut loaded, mut revisited) = (FxHashSet::default(), FxHashSet::default());
    for at in function.instructions() {
        if at.is(LLVMStore) {
            revisited.insert(at.operand(1));
        } else if at.is(LLVMLoad) && !loaded.insert(at.operand(0)) {
            revisited.insert(at.operand(0));
        }
    }
    let is_reloaded = |value: Value| value.is(LLVMLoad) && revisited.contains(&value.operand(0));
    for at in Vec::from_iter(function.instructions()) {
        let builder = &session.builder;
        let mut copy = |value| in_new_register(builder, value, copies.another());
        if let Some(phi) = at.as_phi().filter(|phi| phi.operands().any(is_reloaded)) {
            session.begin(phi);
            let bring = |value| if is_reloaded(value) { copy(value) } else { value };
            replace_incoming(builder, phi, bring);
        } else if at.is(LLVMStore) && at.operand(0).is(LLVMPHI) && loaded.contains(&at.operand(1)) {
            session.begin(at);
            at.set_operand(0, copy(at.operand(0)));
        }
    }
}

/// A plain seal may take over the register of its operand. A read of a longer vector cannot, and
/// neither can pieces of which the first reads a shorter one.
pub fn in_new_register(builder: &Builder, value: Value, strength: Strength) -> Value {
    let bits = builder.to_bits(value);
    let count = bits.ty().count();
    if count == 1 {
        let twice = builder.read_region(builder.as_vector(bits), Region::strided(0, 2, 0));
        let (pair, first) = (seal(builder, twice, strength), Region::contiguous(0, 1));
        let copy = builder.rdregion(bits.ty(), pair, first, builder.region_index(pair.ty(), first));
        return builder.from_bits(copy, value.ty());
    }
    let cut = count.next_power_of_two() / 2;
    let (head, tail) = (Region::contiguous(0, cut), Region::contiguous(cut, count - cut));
    let first = seal(builder, builder.read_region(bits, head), Strength::Soft);
    let pieces = [(first, head), (builder.read_region(bits, tail), tail)];
    let whole = pieces.into_iter().fold(bits.ty().undef(), |whole, (piece, place)| {
        builder.write_region(whole, seal(builder, piece, strength), place)
    });
    // The back end would cut a vector of several registers into these pieces again.
    if builder.module().total_bits(bits.ty()) > Some(REGISTER_BITS) {
        builder.hold(whole);
    }
    builder.from_bits(whole, value.ty())
}

/// Builds something of each incoming value, at the end of its block. A block that leads to a phi
/// twice must bring one value.
fn on_each_edge(builder: &Builder, phi: Phi, mut build: impl FnMut(Value) -> Value) -> Vec<Value> {
    let mut brought = FxHashMap::default();
    let bring = |(value, from)| {
        *brought.entry(from).or_insert_with_key(|from: &Block| {
            builder.before(from.terminator());
            build(value)
        })
    };
    phi.incoming().map(bring).collect()
}

fn replace_incoming(builder: &Builder, phi: Phi, build: impl FnMut(Value) -> Value) {
    for (position, value) in on_each_edge(builder, phi, build).into_iter().enumerate() {
        phi.set_operand(position, value);
    }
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
fn carry_in_words(session: &mut Session, phi: Phi, copies: &mut Copies) {
    session.begin(phi);
    let builder = &session.builder;
    let words = derive(builder, phi, |mask| {
        let word = builder.zext_or_trunc(mask, 16);
        if word.is_constant() { word } else { seal(builder, word, copies.another()) }
    });
    let mask =
        builder.compare(LLVMIntNE, seal(builder, words.value(), Strength::Soft), words.ty().zero());
    session.replace(phi, mask);
}
