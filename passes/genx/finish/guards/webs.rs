//! Finds the values that flow into one phi, and may lie in the register of another phi of its block.
//!
//! A *web* is a set of values that the back end may give one register: a phi, and what flows into it.
//! Besides, any operation may take over the register of an operand of its own size.

use crate::decode::callee::calls;
use crate::ir::Opcode::*;
use crate::ir::{Block, Function, Phi, Type, Value};
use rustc_hash::{FxHashMap, FxHashSet};

/// A value with more lenders than this counts as having all.
const MOST_LENDERS: usize = 8;
/// The back end loads a longer constant of a phi before it merges equal loads.
const MOST_IMMEDIATE_BITS: u32 = 256;

#[derive(Default)]
pub struct Webs {
    parents: FxHashMap<Value, Value>,
    /// How many phis of a block each web has.
    members: FxHashMap<(Block, Value), usize>,
    /// The wide constants that come to a block on several edges. The back end loads each once.
    repeated: FxHashSet<(Block, Value)>,
    /// The blocks with several phis.
    crowded: FxHashSet<Block>,
    /// The webs of such blocks whose register a value may have taken over.
    lenders: FxHashMap<Value, Vec<Value>>,
}

/// How a value that flows into a phi may come by the register of another phi.
#[derive(Clone, Copy)]
pub enum Sharing {
    /// The two phis have values in common.
    Web,
    /// It is computed from the other's web.
    Loan,
}

impl Webs {
    pub fn of(function: Function, phis: &[Phi]) -> Webs {
        let mut webs = Webs::default();
        phis.iter().for_each(|&phi| webs.add(phi));
        let mut blocks = FxHashSet::default();
        for phi in phis {
            let root = webs.root(phi.value());
            *webs.members.entry((phi.block(), root)).or_default() += 1;
            if !blocks.insert(phi.block()) {
                webs.crowded.insert(phi.block());
            }
        }
        webs.find_repeated(function, phis);
        let rivals = webs.members.keys().filter(|(block, _)| webs.crowded.contains(block));
        let rivals = FxHashSet::from_iter(rivals.map(|&(_, root)| root));
        if !rivals.is_empty() {
            webs.find_lenders(function, &rivals);
        }
        webs
    }

    pub fn sharing(&mut self, phi: Phi, incoming: Value) -> Option<Sharing> {
        let (block, own) = (phi.block(), self.root(phi.value()));
        if !self.crowded.contains(&block) {
            return None;
        }
        if incoming.is_constant() {
            return self.repeated.contains(&(block, incoming)).then_some(Sharing::Web);
        }
        let lenders = self.lenders.get(&incoming).map_or(&[][..], Vec::as_slice);
        let is_near = |web: &Value| self.members.contains_key(&(block, *web));
        let is_lent =
            lenders.len() > MOST_LENDERS || lenders.iter().any(|web| *web != own && is_near(web));
        let is_apart =
            incoming.lone_user().is_some() && !incoming.is(LLVMPHI) && !lenders.contains(&own);
        if self.members[&(block, own)] > 1 && !is_apart {
            return Some(Sharing::Web);
        }
        is_lent.then_some(Sharing::Loan)
    }

    /// Whether a value may have taken over the register of a phi that shares its block with another.
    pub fn is_lent(&self, value: Value) -> bool {
        self.lenders.contains_key(&value)
    }

    fn find_repeated(&mut self, function: Function, phis: &[Phi]) {
        let mut first_edges = FxHashMap::default();
        let is_wide = |ty: Type| function.module().total_bits(ty) > Some(MOST_IMMEDIATE_BITS);
        for phi in phis.iter().filter(|phi| is_wide(phi.ty())) {
            for (value, from) in
                phi.incoming().filter(|(value, _)| value.is_constant() && !value.is_undef())
            {
                if *first_edges.entry((phi.block(), value)).or_insert(from) != from {
                    self.repeated.insert((phi.block(), value));
                }
            }
        }
    }

    fn find_lenders(&mut self, function: Function, rivals: &FxHashSet<Value>) {
        let size = |ty: Type| function.module().total_bits(ty);
        for at in function.instructions_in_order() {
            if at.is(LLVMPHI) || at.is(LLVMLoad) {
                continue;
            }
            let fits =
                |operand: &Value| !operand.is_constant() && size(operand.ty()) == size(at.ty());
            let mut found = Vec::new();
            for operand in at.operands().filter(fits) {
                let direct = Some(self.root(operand)).filter(|root| rivals.contains(root));
                for &web in self.lenders.get(&operand).into_iter().flatten().chain(&direct) {
                    if found.len() <= MOST_LENDERS && !found.contains(&web) {
                        found.push(web);
                    }
                }
            }
            if !found.is_empty() {
                self.lenders.insert(at.value(), found);
            }
        }
    }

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

/// The operand whose register an instruction may take over.
fn register_source(value: Value) -> Option<Value> {
    let is_write = calls(value.as_instruction()?, &["wrregioni", "wrregionf"]);
    if is_write && value.operand(0).is_undef() {
        return vector_of_piece(value.operand(1)).filter(|vector| vector.ty() == value.ty());
    }
    let is_same_bits = matches!(
        value.opcode()?,
        LLVMBitCast | LLVMPtrToInt | LLVMIntToPtr | LLVMAddrSpaceCast | LLVMFreeze
    );
    let is_change =
        matches!(value.opcode()?, LLVMInsertElement | LLVMInsertValue | LLVMExtractValue)
            || value.is(LLVMShuffleVector) && value.operand(0).ty() == value.ty();
    (is_write || is_same_bits || is_change).then(|| value.operand(0))
}

/// The back end may take a piece that is written into nothing for its whole vector.
fn vector_of_piece(piece: Value) -> Option<Value> {
    calls(piece.as_instruction()?, &["rdregioni", "rdregionf"]).then(|| piece.operand(0))
}
