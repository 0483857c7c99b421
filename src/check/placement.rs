//! Where a rewrite's instructions stand among the others, which its graph does not say.

use super::callee::KnownCallee;
use super::graph::{Op, Operand};
use super::passage::Passage;
use super::reader::GraphReader;
use super::{Rewrite, Verdict};
use crate::ir::{Effects, Instruction};
use crate::target::intrinsics::Access;

/// What the checker knows a callee to do; a declaration may lack its attributes.
fn effects_of(callee: KnownCallee) -> Effects {
    match callee {
        KnownCallee::Message(row) if row.0.access == Access::Load => Effects::Reads,
        KnownCallee::Portable(access) if !access.writes => Effects::Reads,
        _ if callee.touches_memory() => Effects::Writes,
        _ => Effects::None,
    }
}

impl GraphReader {
    /// No value that is erased without a replacement may still be needed.
    pub fn expect_no_dangling_use(&self, rewrite: &Rewrite) -> Result<(), Verdict> {
        let graph = &self.graph;
        let is_old =
            |user: Instruction| self.number(user).is_some_and(|at| graph.old.contains(&at));
        for (number, &old) in (0..).zip(rewrite.old) {
            let is_replaced = graph.results.iter().any(|pair| pair.0 == Operand::Node(number));
            if !is_replaced && !old.users().all(is_old) {
                return Err(Verdict::Refuted(format!("`{old}` is erased but still used")));
            }
        }
        Ok(())
    }

    fn effects(&self, number: u32) -> Effects {
        match self.graph.node(number).op {
            Op::Call(callee) => effects_of(callee),
            _ => Effects::None,
        }
    }

    /// All accesses are in one block, in the order of their lists. The new ones stand at the first
    /// old load or the last old write; `check_motion` judges the way of the other old ones.
    pub fn expect_accesses_in_place(&mut self, rewrite: &Rewrite) -> Result<(), Verdict> {
        let is_access = |&number: &u32| self.effects(number) != Effects::None;
        let mut old: Vec<u32> = self.graph.old.clone().filter(is_access).collect();
        let mut new: Vec<u32> = self.graph.new.clone().filter(is_access).collect();
        let (Some(&last), new_count @ 1..) = (old.last(), new.len()) else { return Ok(()) };
        let (is_merge, writes) = (old.len() > 1, self.effects(last) == Effects::Writes);
        let own = self.graph.new.end;

        // New accesses nearly always go before the last old one; any others follow it.
        let start = rewrite.old[last as usize];
        let is_behind = |at: Instruction| self.number(at).is_some_and(|number| number < own);
        let run =
            std::iter::successors(Some(start), |at| at.next()).take_while(|&at| is_behind(at));
        let mut at = run.last();
        while !old.is_empty() || !new.is_empty() {
            let Some(instruction) = at else {
                return Err(Verdict::Unknown(
                    "the accesses are out of order, or not in one block".into(),
                ));
            };
            match self.number(instruction).filter(|&number| number < own) {
                Some(number) => {
                    old.pop_if(|last| *last == number);
                    new.pop_if(|last| *last == number);
                }
                None if is_merge && writes && new.is_empty() => {}
                None if is_merge && !writes && new.len() == new_count && !old.is_empty() => {}
                None => {
                    let is_in_the_way = match Passage::of(instruction, &mut self.callees) {
                        Passage::Free => false,
                        Passage::Reads(_) => writes,
                        Passage::Writes(_) | Passage::Closed => true,
                    };
                    if is_in_the_way {
                        return Err(Verdict::Unknown(format!(
                            "an access moves past `{instruction}`"
                        )));
                    }
                }
            }
            at = instruction.previous();
        }
        Ok(())
    }
}
