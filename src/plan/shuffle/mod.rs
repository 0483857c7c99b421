//! Covers a shuffle of any number of sources with regions.
//!
//! The sources are written into the result one after another. Each takes one region where one
//! serves. Where none does, it takes runs of evenly spaced lanes, a masked write or an indirect
//! read, whichever is the shortest in machine code.

mod cost;
mod fit;

use super::region::Region;
pub use cost::Machine;
pub use fit::fit;
use std::cmp::Reverse;
use std::collections::BTreeMap;

/// How sparse a covering write may be, so that planning stays linear in the lanes.
const REACH: usize = 16;

/// A lane of one of the sources.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pick {
    pub source: usize,
    pub lane: u32,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Read {
    Direct(Region),
    /// One index for each element.
    Indirect(Vec<u32>),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Move {
    pub source: usize,
    pub read: Read,
    pub write: Region,
    pub mask: Option<Vec<bool>>,
}

/// The moves that, made in order, give each lane of the result its pick; `None` is any value.
/// `lengths` has the lane count of each source.
pub fn plan(picks: &[Option<Pick>], lengths: &[u32], machine: Machine) -> Vec<Move> {
    let share = |(index, &length)| Share { index, length, lanes: Vec::new() };
    let mut shares: Vec<Share> = lengths.iter().enumerate().map(share).collect();
    for (to, pick) in (0..).zip(picks) {
        if let Some(pick) = pick {
            shares[pick.source].lanes.push((to, pick.lane));
        }
    }
    shares.retain(|share| !share.lanes.is_empty());
    // A source whose lanes stay where they are needs no move if it comes first.
    let stays = |share: &Share| {
        share.length as usize == picks.len() && share.lanes.iter().all(|(to, from)| to == from)
    };
    shares.sort_by_cached_key(|share| Reverse((stays(share), share.lanes.len())));

    let mut planner = Planner { machine, written: vec![false; picks.len()] };
    let mut moves = Vec::new();
    for share in &shares {
        moves.extend(planner.best(share, &shares));
        share.lanes.iter().for_each(|&(to, _)| planner.written[to as usize] = true);
    }
    moves
}

/// What one source gives to the result.
struct Share {
    index: usize,
    length: u32,
    /// Each lane of the result, in ascending order, with the source's lane.
    lanes: Vec<(u32, u32)>,
}

struct Planner {
    machine: Machine,
    /// The lanes of the result that have their final value. The rest may be overwritten.
    written: Vec<bool>,
}

impl Planner {
    fn best(&self, share: &Share, all: &[Share]) -> Vec<Move> {
        let (is_first, is_only) = (!self.written.contains(&true), all.len() == 1);
        let count = self.written.len() as u32;
        let places: Vec<Option<u32>> = share.lanes.iter().map(|lane| Some(lane.0)).collect();
        let (low, high) = (share.lanes[0].0, share.lanes[share.lanes.len() - 1].0);
        let is_dense = |write: &Region| write.count as usize <= REACH * places.len();
        let whole = Some(Region::contiguous(0, count)).filter(|all| is_first || is_dense(all));
        let span = Some(Region::contiguous(low, high + 1 - low)).filter(is_dense);
        let exact = fit(&places, count).filter(|&write| self.machine.allows_write(write));
        let writes = [exact, whole, span].into_iter().flatten();

        let singles: Vec<Move> = writes.flat_map(|write| self.single_moves(share, write)).collect();
        let is_exact = |step: &Move| step.write.count as usize == places.len();
        let has_exact_region =
            singles.iter().any(|step| is_exact(step) && matches!(step.read, Read::Direct(_)));
        let singles = singles.into_iter().map(|step| vec![step]);
        let is_whole_read =
            |step: &Move| matches!(step.read, Read::Direct(read) if read.is_whole(share.length));
        let cost = |moves: &Vec<Move>| {
            let is_whole_write = |step: &Move| step.mask.is_none() && step.write.is_whole(count);
            let calls =
                |step| usize::from(!is_whole_read(step)) + usize::from(!is_whole_write(step));
            let real = moves.iter().filter(|step| calls(step) > 0);
            let instructions: u32 = real.map(|step| self.machine.instructions(step)).sum();
            // A lane that is written twice makes the second move wait for the first.
            let unmasked = moves.iter().filter(|step| !is_only && step.mask.is_none());
            let lanes: u32 = unmasked.map(|step| step.write.count).sum();
            (instructions, moves.len(), lanes, moves.iter().map(calls).sum::<usize>())
        };
        // A greedy cover can spoil a good run for a poor one, so several are tried.
        let strided =
            |to, _| matches!(to, 1 | 2 | 4) && self.machine.allows_write(Region::strided(0, 2, to));
        let in_one_move = |to, from: i64| strided(to, from) && from.count_ones() <= 1;
        let rules: [&dyn Fn(i64, i64) -> bool; 3] = [&strided, &in_one_move, &|to, _| to == 1];
        let rules = if has_exact_region { &[] } else { &rules[..] };
        let runs = rules.iter().map(|rule| runs(share, rule));
        singles.chain(runs).min_by_key(cost).expect("runs cover any share")
    }

    /// The ways to move all of a share with one write that covers its lanes.
    fn single_moves(&self, share: &Share, write: Region) -> impl Iterator<Item = Move> {
        let mut lanes = share.lanes.iter().peekable();
        let lane_at = |to: i64| lanes.next_if(|lane| i64::from(lane.0) == to).map(|lane| lane.1);
        let wanted: Vec<Option<u32>> = write.indices().map(lane_at).collect();
        let mask = write.indices().any(|to| self.written[to as usize]);
        let mask = mask.then(|| wanted.iter().map(Option::is_some).collect::<Vec<bool>>());

        let repeat_last = |last: &mut u32, lane: &Option<u32>| {
            *last = lane.unwrap_or(*last);
            Some(*last)
        };
        let lanes: Vec<u32> = wanted.iter().scan(share.lanes[0].1, repeat_last).collect();
        let indirect =
            self.machine.can_index(&lanes, share.length).then_some(Read::Indirect(lanes));
        let direct = fit(&wanted, share.length).filter(|&read| self.machine.allows_read(read));
        let reads = direct.map(Read::Direct).into_iter().chain(indirect);
        let source = share.index;
        reads.map(move |read| Move { source, read, write, mask: mask.clone() })
    }
}

/// Takes, from the first lane that is left, the longest run with a fixed step on both sides.
fn runs(share: &Share, allows_steps: &dyn Fn(i64, i64) -> bool) -> Vec<Move> {
    let mut left: BTreeMap<i64, i64> =
        share.lanes.iter().map(|&(to, from)| (to.into(), from.into())).collect();
    let mut moves = Vec::new();
    while let Some((to, from)) = left.pop_first() {
        let run_through = |(&second_to, &second_from): (&i64, &i64)| {
            let (to_step, from_step) = (second_to - to, second_from - from);
            let follows =
                |at: &i64| left.get(&(to + at * to_step)) == Some(&(from + at * from_step));
            let is_useful = from_step >= 0 && allows_steps(to_step, from_step);
            is_useful.then(|| (1 + (1..).take_while(follows).count() as u32, to_step, from_step))
        };
        let longest = left.iter().take(4).filter_map(run_through).min_by_key(|run| Reverse(run.0));
        let (count, to_step, from_step) = longest.unwrap_or((1, 1, 0));
        let write = Region::strided(to as u32, count, to_step);
        write.indices().for_each(|to| _ = left.remove(&to));
        let read = Read::Direct(Region::strided(from as u32, count, from_step));
        moves.push(Move { source: share.index, read, write, mask: None });
    }
    moves
}
