//! Computes on vectors what the lanes of a vector compute one by one in the same way. MLIR sums each
//! column of a tile by itself, after a transposition; the sums of all columns are a sum of the rows.
//!
//!     %x = %a[0] + %b[0]
//!     %y = %a[1] + %b[1]    =>    %sums = %a + %b
//!     %sums = <%x, %y>

use super::splats::{rebuilt, works_by_lane};
use crate::ir::Opcode::*;
use crate::ir::dead_code::erase_dead_code;
use crate::ir::{Builder, Definition, Instruction, Value};
use rustc_hash::{FxHashMap, FxHashSet};
use std::ops::RangeInclusive;

const LANES: RangeInclusive<u32> = 4..=64;
/// These keep the time linear.
const MOST_NODES: usize = 512;
const MOST_MOVES: usize = 256;

/// A lane of a vector, or a scalar with the number 0.
type Lane = (Value, u32);

/// One vector. Its operands come before it.
enum Node {
    Existing(Value),
    Splat(Lane),
    Operation { model: Instruction, operands: Vec<usize> },
}

pub fn run(builder: &Builder, function: Definition) {
    let is_last_insertion = |at: &Instruction| {
        at.is(LLVMInsertElement)
            && !at.lone_user().is_some_and(|user| user.is(LLVMInsertElement))
            && LANES.contains(&at.ty().count())
            && at.ty().address_space().is_none()
            && !at.ty().scalar().is_int(1)
    };
    let mut has_changed = false;
    for root in Vec::from_iter(function.instructions_in_order().filter(is_last_insertion)) {
        let Some(scalars) = root.inserted_lanes() else { continue };
        let (nodes, known, saved) = Default::default();
        let mut plan = Plan { root, nodes, known, tried: 0, saved };
        if let Some(last) = plan.add(scalars.into_iter().map(|scalar| (scalar, 0)))
            && plan.cost() <= plan.saved.len()
        {
            builder.forget_inserted();
            builder.before(root);
            root.replace_uses_with(plan.build(builder)[last]);
            has_changed = true;
        }
    }
    if has_changed {
        function.run_passes(c"early-cse");
        erase_dead_code(function);
    }
}

struct Plan {
    root: Instruction,
    nodes: Vec<Node>,
    known: FxHashMap<Vec<Lane>, usize>,
    tried: usize,
    /// The instructions that the nodes make needless.
    saved: FxHashSet<Value>,
}

impl Plan {
    /// Gives the node that has these lanes, unless they would have to be moved one by one.
    fn add(&mut self, lanes: impl Iterator<Item = Lane>) -> Option<usize> {
        let lanes = Vec::from_iter(lanes.map(origin));
        if let Some(&known) = self.known.get(&lanes) {
            return Some(known);
        }
        self.tried += 1;
        let first = lanes[0].0;
        let is_in_place = lanes.iter().zip(0..).all(|(&lane, number)| lane == (first, number));
        let node = if self.tried > MOST_NODES {
            return None;
        } else if lanes.iter().all(|lane| lane.0.is_constant() && lane.0.ty().lanes().is_none()) {
            Node::Existing(Value::constant_vector(&Vec::from_iter(lanes.iter().map(|lane| lane.0))))
        } else if is_in_place && first.ty().count() as usize == lanes.len() {
            Node::Existing(first)
        } else if lanes.iter().all(|&lane| lane == lanes[0]) {
            Node::Splat(lanes[0])
        } else {
            self.operation(&lanes)?
        };
        self.nodes.push(node);
        self.known.insert(lanes, self.nodes.len() - 1);
        Some(self.nodes.len() - 1)
    }

    fn operation(&mut self, lanes: &[Lane]) -> Option<Node> {
        let model = lanes[0].0.as_instruction().filter(|&own| works_by_lane(own))?;
        // Work that lies before a loop must stay there.
        let is_alike = |own: Instruction| {
            own.block() == self.root.block()
                && own.is_same_operation(model)
                && own.callee() == model.callee()
                && own.fast_math() == model.fast_math()
        };
        let inputs = model.as_call().map_or(model.operand_count(), |call| call.arguments().len());
        // An integer that an intrinsic takes may have to be a scalar constant.
        let takes_lanes =
            |own: Value| !model.is(LLVMCall) || own.ty().scalar().float_bits().is_some();
        if !lanes.iter().all(|lane| lane.0.as_instruction().is_some_and(is_alike))
            || !model
                .operands()
                .take(inputs)
                .all(|own| takes_lanes(own) && own.ty().address_space().is_none())
        {
            return None;
        }
        // A level of a tree reads both halves of a vector. One with more readers is needed anyway.
        self.saved
            .extend(lanes.iter().map(|lane| lane.0).filter(|own| own.users().nth(2).is_none()));
        let operand = |position: usize| {
            self.add(lanes.iter().map(move |&(own, lane)| {
                let operand = own.operand(position);
                (operand, if operand.ty().lanes().is_some() { lane } else { 0 })
            }))
        };
        Some(Node::Operation { model, operands: (0..inputs).map(operand).collect::<Option<_>>()? })
    }

    fn cost(&self) -> usize {
        self.nodes.iter().filter(|node| matches!(node, Node::Operation { .. })).count()
    }

    fn build(&self, builder: &Builder) -> Vec<Value> {
        let (count, mut built) = (self.root.ty().count(), Vec::new());
        for node in &self.nodes {
            built.push(match *node {
                Node::Existing(vector) => vector,
                Node::Splat((scalar, _)) if scalar.ty().lanes().is_none() => {
                    builder.splat(scalar, count)
                }
                Node::Splat((vector, lane)) => builder
                    .splat(builder.extract_element(vector, builder.int(32, lane.into())), count),
                Node::Operation { model, ref operands } => {
                    let callee = model.callee().map(|callee| callee.value());
                    let operands =
                        Vec::from_iter(operands.iter().map(|&own| built[own]).chain(callee));
                    let new = rebuilt(builder, model, model.ty().vector(count), &operands);
                    // The other lanes may lack the flags of the first.
                    if new.takes_fast_math() {
                        new.value()
                    } else {
                        new.without_poison_flags().value()
                    }
                }
            });
        }
        built
    }
}

/// Follows a lane back through the instructions that only move it.
fn origin(mut lane: Lane) -> Lane {
    for _ in 0..MOST_MOVES {
        match earlier(lane) {
            Some(earlier) => lane = earlier,
            None => break,
        }
    }
    lane
}

fn earlier((value, lane): Lane) -> Option<Lane> {
    let index = |position: usize| {
        let index = u32::try_from(value.operand(position).as_unsigned()?).ok()?;
        (index < value.operand(0).ty().lanes()?).then_some(index)
    };
    match value.opcode() {
        Some(LLVMExtractElement) => Some((value.operand(0), index(1)?)),
        Some(LLVMInsertElement) if index(2)? == lane => Some((value.operand(1), 0)),
        Some(LLVMInsertElement) => Some((value.operand(0), lane)),
        Some(LLVMShuffleVector) => {
            let picked = u32::try_from(value.shuffle_mask()?[lane as usize]).ok()?;
            let length = value.operand(0).ty().lanes()?;
            Some((value.operand((picked / length) as usize), picked % length))
        }
        _ => Some((value.ty().lanes().and_then(|_| value.element(lane))?, 0)),
    }
}
