//! Writes keep their order: two that swap, or that come to share a message, must never meet.

use super::access::{Collisions, LaneAccess, Traffic};
use super::algebra::{FALSE, TRUE};
use super::proof::{Doubt, Proof, name};
use rustc_hash::FxHashMap;

/// An old write, the new one that does it, and when that happens.
struct Write<'a> {
    old: &'a LaneAccess,
    new: &'a LaneAccess,
    /// The message, and the lane if the message is LLVM's and so orders its lanes.
    time: (usize, usize),
}

impl<'a> Proof<'a> {
    pub fn expect_order(&mut self, twins: &[Option<usize>]) -> Result<(), Doubt> {
        let (old_side, new_side) = (self.old, self.new);
        let write = |(old, twin): (&'a LaneAccess, &Option<usize>)| {
            if old.traffic == Traffic::Prefetch {
                return None;
            }
            let new = &new_side.accesses[(*twin)?];
            let is_ordered = new_side.operations[new.operation].collisions == Collisions::Ordered;
            Some(Write { old, new, time: (new.operation, if is_ordered { new.lane } else { 0 }) })
        };
        let writes: Vec<Write> = old_side.accesses.iter().zip(twins).filter_map(write).collect();
        // The earliest time of the writes from each one on.
        let mut earliest: Vec<(usize, usize)> = writes.iter().map(|write| write.time).collect();
        for at in (1..earliest.len()).rev() {
            earliest[at - 1] = earliest[at - 1].min(earliest[at]);
        }

        let mut start = 0;
        for own in writes.chunk_by(|one, other| one.old.operation == other.old.operation) {
            let (end, collisions) =
                (start + own.len(), old_side.operations[own[0].old.operation].collisions);
            let is_settled = match collisions {
                Collisions::Absent => true,
                Collisions::Undefined => keeps_lane_order(own),
                Collisions::Ordered => false,
            };
            for (at, first) in (start..).zip(own) {
                let from = if is_settled { end } else { at + 1 };
                let until = from + earliest[from..].partition_point(|&time| time <= first.time);
                let is_at_risk = |second: &&Write| match collisions {
                    Collisions::Undefined if second.old.operation == first.old.operation => {
                        first.old.within == second.old.within && sent_at(second) < sent_at(first)
                    }
                    _ => second.time <= first.time,
                };
                self.expect_apart(first, writes[from..until].iter().filter(is_at_risk))?;
            }
            start = end;
        }
        Ok(())
    }

    fn expect_apart<'w>(
        &mut self,
        first: &Write,
        seconds: impl Iterator<Item = &'w Write<'w>>,
    ) -> Result<(), Doubt> {
        let mut clashes = Vec::new();
        for second in seconds {
            match self.meet(first.old, second.old) {
                FALSE => {}
                meet => clashes.push((second, meet)),
            }
        }
        let unproved = self.solver.within(|solver| {
            if clashes.is_empty() || !solver.assume(first.new.guard, true) {
                return None;
            }
            // The old guard follows from the new one, and is the simpler of the two.
            clashes.into_iter().find(|&(second, meet)| {
                // A guard may rest on a comparison of the addresses' low bits.
                let meet = solver.terms.with_low_equations(meet);
                [second.old.guard, second.new.guard].into_iter().all(|guard| {
                    let clash = solver.terms.and(guard, meet);
                    !solver.never(clash)
                })
            })
        });
        let Some((second, meet)) = unproved else { return Ok(()) };
        let [one, other] = [first, second].map(|write| name(self.old, write.old, "old"));
        let what = match first.time == second.time {
            true => format!(
                "{one} may collide with {other}, and one new message leaves their order open"
            ),
            false => format!("{one} is written after {other}"),
        };
        let guards = [first.new.guard, second.new.guard, meet];
        Err(Doubt {
            what,
            when: guards.into_iter().fold(TRUE, |all, bit| self.solver.terms.and(all, bit)),
        })
    }
}

fn sent_at(write: &Write) -> (usize, usize) {
    (write.new.operation, write.new.lane)
}

/// Whether each channel of one message still goes out in the order of its lanes.
fn keeps_lane_order(writes: &[Write]) -> bool {
    let mut latest = FxHashMap::default();
    writes
        .iter()
        .all(|write| latest.insert(write.old.within, sent_at(write)) <= Some(sent_at(write)))
}
