//! The barriers of one work-group. A barrier opens when all of its producers and consumers have
//! signalled, and only its consumers wait. The plain barrier is number 0, with every thread as both.

use crate::number::field;
use crate::{Result, fault, lacks};
use std::collections::{BTreeMap, BTreeSet};

#[derive(Clone, Copy, PartialEq)]
pub struct Signal {
    barrier: usize,
    produces: bool,
    consumes: bool,
    /// How many producers and consumers open the barrier, unless that takes the whole group.
    counts: Option<[usize; 2]>,
}

impl Signal {
    /// All that there is before XeHPC.
    pub const PLAIN: Signal = Signal { barrier: 0, produces: true, consumes: true, counts: None };

    /// From the third dword of a message to the gateway.
    pub fn decode(word: u32) -> Result<Signal> {
        if field(word, 8, 1) == 1 {
            return lacks("barriers of only the active threads");
        }
        let (produces, consumes) = match field(word, 14, 2) {
            0 => (true, true),
            1 => (true, false),
            2 => (false, true),
            _ => return fault("the role at a named barrier must be 0, 1 or 2, not 3"),
        };
        let signal = Signal {
            barrier: field(word, 0, 8),
            produces,
            consumes,
            counts: Some([field(word, 16, 8), field(word, 24, 8)]),
        };
        // A plain barrier copies its counts from `r0`, where the simulator leaves zeros.
        Ok(if word == 0 { Signal::PLAIN } else { signal })
    }
}

/// The signals that a barrier has had since it last opened.
struct Phase {
    counts: [usize; 2],
    /// The producers, and the consumers.
    arrived: [BTreeSet<usize>; 2],
}

pub struct Barriers {
    threads: usize,
    /// How many the kernel asks the driver for.
    count: usize,
    phases: BTreeMap<usize, Phase>,
    /// Each barrier with a consumer for which it has opened, until that has waited.
    opened: BTreeSet<(usize, usize)>,
}

impl Barriers {
    pub fn new(threads: usize, count: usize) -> Barriers {
        Barriers { threads, count, phases: BTreeMap::new(), opened: BTreeSet::new() }
    }

    pub fn signal(&mut self, thread: usize, signal: Signal) -> Result {
        let (barrier, threads) = (signal.barrier, self.threads);
        let counts @ [producers, consumers] = signal.counts.unwrap_or([threads; 2]);
        if barrier >= self.count {
            return fault(format!(
                "barrier {barrier} is not among the {} that the kernel declares",
                self.count
            ));
        }
        if !counts.iter().all(|count| (1..=threads).contains(count)) {
            return fault(format!(
                "barrier {barrier} must have 1 to {threads} producers and consumers, \
                 not {producers} and {consumers}"
            ));
        }
        if signal.consumes && self.opened.contains(&(barrier, thread)) {
            return fault(format!(
                "thread {thread} signals barrier {barrier} again before it waits"
            ));
        }
        let phase =
            self.phases.entry(barrier).or_insert(Phase { counts, arrived: Default::default() });
        if phase.counts != counts {
            let [earlier_producers, earlier_consumers] = phase.counts;
            return fault(format!(
                "thread {thread} gives barrier {barrier} {producers} producers and {consumers} \
                 consumers, but another gave it {earlier_producers} and {earlier_consumers}"
            ));
        }
        let roles = [(signal.produces, "producers"), (signal.consumes, "consumers")];
        for (((has_role, role), arrived), count) in
            roles.into_iter().zip(&mut phase.arrived).zip(counts)
        {
            if has_role && !arrived.insert(thread) {
                return fault(format!(
                    "thread {thread} signals barrier {barrier} again before it opens"
                ));
            }
            if arrived.len() > count {
                return fault(format!("barrier {barrier} has more than its {count} {role}"));
            }
        }
        if phase.arrived.each_ref().map(BTreeSet::len) == counts {
            self.opened.extend(phase.arrived[1].iter().map(|&consumer| (barrier, consumer)));
            self.phases.remove(&barrier);
        }
        Ok(())
    }

    /// Whether a thread that waits at the barrier goes on.
    pub fn lets_pass(&mut self, thread: usize, barrier: usize) -> Result<bool> {
        if self.opened.remove(&(barrier, thread)) {
            return Ok(true);
        }
        match self.phases.get(&barrier) {
            Some(phase) if phase.arrived[1].contains(&thread) => Ok(false),
            _ => fault(format!(
                "thread {thread} waits at barrier {barrier}, which it has not signalled as a consumer"
            )),
        }
    }

    /// Why a barrier at which a thread waits stays shut, once no thread can run.
    pub fn deadlock(&self, barrier: usize) -> Result {
        let Phase { counts: [producers, consumers], arrived } = &self.phases[&barrier];
        let absent = (0..self.threads).find(|thread| !arrived[1].contains(thread));
        match absent {
            Some(thread) if *consumers == self.threads => {
                fault(format!("thread {thread} misses a barrier at which others wait"))
            }
            _ => fault(format!(
                "barrier {barrier} never opens: {} of {producers} producers and {} of {consumers} \
                 consumers have signalled",
                arrived[0].len(),
                arrived[1].len()
            )),
        }
    }
}
