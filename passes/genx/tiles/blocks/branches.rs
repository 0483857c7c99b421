//! Turns the branch around a row into a part of its mask, so that the rows of a tile share a block.
//!
//!     if (%inside) %row = masked.load %p, %on    =>    %row = masked.load %p, (select %inside, %on, zero)

use super::is_harmless;
use super::rows::Access;
use crate::driver::Session;
use crate::ir::walk::replace;
use crate::ir::{Block, Builder, Definition, Instruction, Module, Opcode, Phi, Value};

/// The most instructions that a row may bring with it, which then run whether or not it is inside.
const MOST_BESIDE: usize = 256;

/// `before` leads to `after` by way of `taken` if the row is inside, and otherwise by way of `skipping`.
struct GuardedRow {
    before: Block,
    taken: Block,
    /// `before` itself if that leads straight on.
    skipping: Block,
    after: Block,
    access: Access,
}

pub fn has_guarded_rows(session: &Session, function: Definition) -> bool {
    function.blocks().filter_map(|block| GuardedRow::of(session.module, block)).nth(1).is_some()
}

pub fn flatten(session: &Session, function: Definition) {
    for block in function.blocks_in_order() {
        if let Some(row) = GuardedRow::of(session.module, block) {
            row.flatten(&session.builder);
        }
    }
    function.run_passes(c"simplifycfg,early-cse");
}

fn only<T>(mut all: impl Iterator<Item = T>) -> Option<T> {
    all.next().filter(|_| all.next().is_none())
}

fn body(block: Block) -> impl Iterator<Item = Instruction> {
    block.instructions().filter(|at| at.next().is_some() && !at.is_debug_call())
}

impl GuardedRow {
    fn of(module: Module, taken: Block) -> Option<GuardedRow> {
        let (before, after) = (only(taken.predecessors())?, only(taken.successors())?);
        before.branch_condition().filter(|condition| !condition.is_constant())?;
        let other = only(before.successors().filter(|&next| next != taken))?;
        let skipping = if other == after { before } else { other };
        let is_empty_way = || {
            only(other.predecessors()).is_some()
                && only(other.successors()) == Some(after)
                && body(other).all(is_harmless)
        };
        if other != after && !is_empty_way() || body(taken).nth(MOST_BESIDE).is_some() {
            return None;
        }
        let access = Access::of(module, only(body(taken).filter(|&at| !is_harmless(at)))?)?;
        Some(GuardedRow { before, taken, skipping, after, access })
    }

    fn flatten(self, builder: &Builder) {
        let GuardedRow { before, taken, skipping, after, access } = self;
        let branch = before.terminator();
        let is_on_true = before.successors().next() == Some(taken);
        builder.forget_inserted();
        builder.before(branch);
        let mut is_inside = branch.operand(0);
        if !is_on_true {
            is_inside = builder.binary(Opcode::LLVMXor, is_inside, builder.int(1, 1));
        }
        if skipping != before {
            Vec::from_iter(body(skipping)).into_iter().for_each(|at| at.move_before(branch));
        }
        Vec::from_iter(body(taken)).into_iter().for_each(|at| at.move_before(branch));
        branch.set_operand(0, builder.int(1, is_on_true.into()));

        let phis = Vec::from_iter(after.instructions().map_while(|at| at.as_phi()));
        let ways = |phi: &Phi| {
            [taken, skipping]
                .map(|from| phi.incoming().position(|own| own.1 == from).expect("an edge"))
        };
        let mut padding = access.masked.map(|own| own.pass_through()).filter(|own| !own.is_undef());
        for phi in &phis {
            let [inside, outside] = ways(phi).map(|way| phi.operand(way));
            padding = padding.or((inside == access.at && outside.is_constant()).then_some(outside));
        }
        let row = mask_with(builder, access, is_inside, padding);
        builder.before(branch);
        for phi in &phis {
            let [inside, outside] = ways(phi).map(|way| phi.operand(way));
            if inside != outside && (inside, Some(outside)) != (row, padding) {
                phi.set_operand(ways(phi)[0], builder.select(is_inside, inside, outside));
            }
        }
    }
}

fn mask_with(builder: &Builder, access: Access, is_inside: Value, padding: Option<Value>) -> Value {
    builder.before(access.at);
    let ty = access.data().ty();
    let (own, align) = match access.masked {
        Some(masked) => (masked.mask(), masked.align as u32),
        None => (builder.int_type(1).vector(ty.count()).constant(1), access.at.alignment()),
    };
    let mask = builder.select(is_inside, own, own.ty().zero());
    let new = match access.is_store() {
        true => builder.masked_write(access.pointer(), align, mask, access.data()),
        false => builder.masked_read(access.pointer(), align, mask, padding.unwrap_or(ty.poison())),
    };
    new.copy_access_metadata(access.at);
    replace(access.at, new.value());
    new.value()
}
