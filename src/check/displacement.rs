//! Lets the accesses of an unrolled loop, which differ in one constant offset, share a proof.
//!
//!     old: getelementptr float, %p, 160        getelementptr float, %p, k
//!     new: add (ptrtoint %p), 644          =>  add (ptrtoint %p), 4 * k + 4
//!
//! Each constant that is replaced has its own value again at one value of the new input `k`, so a
//! proof for every `k` is a proof of the rewrite. Which constants belong together is only guessed.

use super::algebra::{Arithmetic, Term};
use super::callee::KnownCallee;
use super::facts::Facts;
use super::graph::{Graph, Node, Op, Operand};
use super::machine::{Elements, Machine, Modelled};
use crate::ir::Value;
use crate::target::intrinsics::Role;
use smallvec::SmallVec;
use std::rc::Rc;

/// There are too few smaller offsets to be worth it, and field numbers are among them.
const LEAST: i64 = 16;
/// What `k` may add to an address, which leaves a 32-bit offset room for the lanes.
const MOST_BYTES: i64 = 1 << 30;

/// A constant operand that may be part of an address.
#[derive(Clone, Copy)]
struct Site {
    /// In `Graph::operands`.
    position: usize,
    constant: Value,
    first_lane: i64,
    is_new: bool,
}

fn lane(constant: Value, at: u32) -> Option<i64> {
    constant.as_signed().or_else(|| constant.element(at)?.as_signed())
}

fn sites(graph: &Graph) -> SmallVec<[Site; 8]> {
    let mut sites = SmallVec::new();
    for (number, node) in (0..).zip(&graph.nodes) {
        for (at, &operand) in graph.operands(node).iter().enumerate() {
            let is_offset = match node.op {
                Op::Gep | Op::Arithmetic(Arithmetic::Add, _) | Op::Less { .. } => true,
                Op::Call(KnownCallee::Message(row)) => {
                    matches!(
                        row.0.operands.get(at),
                        Some(Role::Base | Role::Offset | Role::Address)
                    )
                }
                _ => false,
            };
            if let (true, Operand::Data(constant)) = (is_offset, operand)
                && let Some(first_lane) = lane(constant, 0)
                && (LEAST..=MOST_BYTES).contains(&first_lane.saturating_abs())
            {
                let (position, is_new) =
                    (node.operands.start as usize + at, graph.new.contains(&number));
                sites.push(Site { position, constant, first_lane, is_new });
            }
        }
    }
    sites
}

/// The graph for every value of the old code's largest offset, if the new code has that too.
pub fn generalise(graph: &Graph) -> Option<Graph> {
    let mut sites = sites(graph);
    let old = sites.iter().filter(|site| !site.is_new).map(|site| site.first_lane);
    let origin = old.max_by_key(|offset| offset.abs())?;
    let multiple = |site: &Site| (2 * site.first_lane + origin) / (2 * origin);
    sites.retain(|site| multiple(site) > 0);
    let scale = sites.iter().filter(|site| site.is_new).map(multiple).min()?;
    if origin.abs() > MOST_BYTES / scale {
        return None;
    }

    let mut general = graph.clone();
    let input = Operand::Node(general.nodes.len() as u32);
    general.nodes.push(Node {
        op: Op::Input(Facts { most: Some((MOST_BYTES / scale) as u64), ..Facts::default() }),
        ty: sites[0].constant.ty().context().int(32),
        operands: 0..0,
        literals: 0..0,
    });
    let operands = general.operands.len() as u32..general.operands.len() as u32 + 1;
    general.operands.push(input);
    for Site { position, constant, is_new, .. } in sites {
        let (factor, ty) = (if is_new { scale } else { 1 }, constant.ty());
        let first = general.literals.len() as u32;
        general.literals.push((factor * origin.signum()) as i32);
        for at in 0..ty.count() {
            let rest = lane(constant, at)?.checked_sub(factor * origin)?;
            general.literals.push(rest.try_into().ok()?);
        }
        general.operands[position] = Operand::Node(general.nodes.len() as u32);
        let (operands, literals) = (operands.clone(), first..general.literals.len() as u32);
        general.nodes.push(Node { op: Op::Displaced, ty, operands, literals });
    }
    Some(general)
}

impl Machine<'_> {
    /// The first literal times the operand, plus one of the others in each lane.
    pub fn displace(&mut self, node: &Node) -> Modelled<Elements> {
        let (graph, width) = (self.graph, self.bits(node.ty)?);
        let (&factor, rests) = graph.literals(node).split_first().expect("a factor");
        let moved = [(self.take_scalar(graph.operands(node)[0])?, i64::from(factor) as u64)];
        let lane = |&rest: &i32| self.terms().sum(width, &moved, i64::from(rest) as u64);
        Ok(Rc::new(rests.iter().map(lane).collect::<Vec<Term>>()))
    }
}
