//! Avoids `Fault::SharedRead`. Where the back end wants to overwrite a vector in place, it moves the
//! later reads of it up, and merges the equal ones even if only one branch passes the first. It moves
//! nothing if a later use is no read of a region. So a block that reads such a vector behind a join
//! starts by holding it:
//!
//!     output.1 %vector

use super::REGISTER_BITS;
use super::roots::Roots;
use super::seals::{is_data, is_sealable};
use crate::decode::callee::{Callee, Callees, RegionKind};
use crate::driver::Session;
use crate::ir::Opcode::*;
use crate::ir::{Block, Function, Instruction, Value};
use crate::passes::genx::pin::mask_of_constants;
use crate::target::intrinsics::Role;
use rustc_hash::{FxHashMap, FxHashSet};

/// One instruction takes so many on every cpu.
const MOST_LANES: u32 = 32;
const MOST_BITS: u32 = 512;
/// Keeps the time linear.
const MOST_VIEWS: usize = 8;

/// It must see all seals.
pub fn rewrite(session: &mut Session, function: Function) {
    let places = Places::new(function);
    let uses = Uses::new(&mut session.callees, function, &places);
    for &(vector, block) in &uses.reads {
        let home = home(function, vector);
        let is_at_risk = may_be_split(function, vector) || uses.overwritten.contains(&vector);
        if is_at_risk && uses.reading_blocks[&vector] > 1 && !places.is_straight(home, block) {
            session.begin(block.first_after_phis());
            session.builder.hold(vector);
        }
    }
}

/// What the blocks other than its own do with each vector.
#[derive(Default)]
struct Uses {
    reads: Vec<(Value, Block)>,
    reading_blocks: FxHashMap<Value, usize>,
    overwritten: FxHashSet<Value>,
}

impl Uses {
    fn new(callees: &mut Callees, function: Function, places: &Places) -> Uses {
        let (mut uses, roots) = (Uses::default(), Roots::new(function, is_data));
        let mut seen = FxHashSet::default();
        for at in function.instructions_in_order().filter(|at| !at.is(LLVMBitCast)) {
            for (position, operand) in at.operands().enumerate() {
                if !is_data(operand) && !is_pooled(function, operand) {
                    continue;
                }
                let blocks = match at.as_phi() {
                    Some(phi) => [phi.incoming_block(position); 2],
                    None => [at.block(), places.last_of(at)],
                };
                let root = roots.of(operand);
                if blocks[1] != home(function, root) && may_overwrite(callees, at, position) {
                    uses.overwritten.insert(root);
                }
                for vector in read_vectors(callees, &roots, root) {
                    for block in blocks {
                        if block != home(function, vector) && seen.insert((vector, block)) {
                            uses.reads.push((vector, block));
                            *uses.reading_blocks.entry(vector).or_default() += 1;
                        }
                    }
                }
            }
        }
        uses
    }
}

/// The vectors that a user of `root` may read. The back end copies a *view*, such as a region or an
/// extension, into each of its users.
fn read_vectors(callees: &mut Callees, roots: &Roots, root: Value) -> Vec<Value> {
    let (mut vectors, mut next) = (Vec::new(), Some(root));
    while let Some(vector) = next.filter(|_| vectors.len() < MOST_VIEWS) {
        vectors.push(vector);
        let source = vector.as_instruction().and_then(|at| viewed(callees, at));
        next = source.filter(|&source| is_data(source)).map(|source| roots.of(source));
    }
    vectors
}

fn viewed(callees: &mut Callees, at: Instruction) -> Option<Value> {
    match (at.opcode()?, callees.of(at)) {
        (LLVMTrunc | LLVMZExt | LLVMSExt | LLVMFNeg | LLVMShuffleVector, _)
        | (_, Callee::Region(RegionKind::Read { .. })) => Some(at.operand(0)),
        (LLVMSub, _) if at.operand(0).is_zero() => Some(at.operand(1)),
        _ => None,
    }
}

/// The back end lets the pieces of a long operation overwrite an operand that has no later use. It
/// overlooks the uses of the operand's bitcasts, and makes such bitcasts itself.
fn may_be_split(function: Function, vector: Value) -> bool {
    let lanes = vector.ty().count();
    let is_long = lanes > MOST_LANES || function.module().total_bits(vector.ty()) > Some(MOST_BITS);
    // Of a constant, it makes bitcasts only for logic on bytes and words.
    let may_be_cast =
        !vector.is_constant() || function.module().scalar_bits(vector.ty()) < Some(32);
    may_be_cast && (is_long || !lanes.is_power_of_two())
}

/// The back end loads such a constant once for all its users.
fn is_pooled(function: Function, value: Value) -> bool {
    value.is_constant()
        && is_sealable(value)
        && function.module().total_bits(value.ty()) > Some(REGISTER_BITS)
        && !value.is_undef()
        && value.splat_source().is_none()
}

fn may_overwrite(callees: &mut Callees, at: Instruction, position: usize) -> bool {
    match (at.opcode(), callees.of(at)) {
        (Some(LLVMPHI | LLVMSelect | LLVMInsertElement | LLVMShuffleVector), _) => true,
        (_, Callee::Region(kind)) => kind.is_write() && position == 0,
        (_, Callee::Message(message)) => message.position(Role::Old) == Some(position),
        // Arithmetic on an extended mask becomes a select.
        _ => at.operands().any(|other| mask_of_constants(other).is_some()),
    }
}

fn home(function: Function, value: Value) -> Block {
    let entry = || function.blocks().next().expect("a body");
    value.as_instruction().map_or_else(entry, Instruction::block)
}

struct Places {
    /// For each block, the last join on every way to it, or else the entry.
    joins: FxHashMap<Block, Block>,
    /// Where LLVM may move an instruction that only one other block uses.
    sunk: FxHashMap<Instruction, Block>,
}

impl Places {
    fn new(function: Function) -> Places {
        let mut places = Places { joins: FxHashMap::default(), sunk: FxHashMap::default() };
        for block in function.blocks_in_order() {
            let join = match Vec::from_iter(block.predecessors().take(2))[..] {
                [only] => places.joins[&only],
                _ => block,
            };
            places.joins.insert(block, join);
        }
        for at in Vec::from_iter(function.instructions_in_order()).into_iter().rev() {
            if let Some(block) = places.sink(at) {
                places.sunk.insert(at, block);
            }
        }
        places
    }

    fn sink(&self, at: Instruction) -> Option<Block> {
        let block = self.last_of(at.users().next()?);
        let is_there = |user: Instruction| !user.is(LLVMPHI) && self.last_of(user) == block;
        let is_open = self.is_straight(at.block(), block) || block.successors().next().is_none();
        (block != at.block() && is_open && !at.is(LLVMPHI) && at.users().all(is_there))
            .then_some(block)
    }

    fn last_of(&self, at: Instruction) -> Block {
        self.sunk.get(&at).copied().unwrap_or(at.block())
    }

    /// Whether no join lies between a block and one that it dominates.
    fn is_straight(&self, from: Block, to: Block) -> bool {
        self.joins.get(&from) == self.joins.get(&to)
    }
}
