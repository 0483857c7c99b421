//! The lane checker: shows that a rewrite does what the code that it replaces did.
//!
//! Both sides are run on symbols, one for each element of each input. That gives a term for every
//! element of every result, and a list of accesses, each with a guard, a memory, an address and
//! its data. The rewrite is right if, for all values of the symbols:
//!
//! 1. every new access is one of the old ones, is enabled only when that is, and is not repeated;
//! 2. every old write happens, unless a higher lane of the same LLVM scatter overwrites it;
//! 3. two writes that may meet stay in order, and out of one message if LLVM ordered them;
//! 4. every result element is the old one, wherever that is defined;
//! 5. every new access has the alignment that its message needs;
//! 6. no access moves past a barrier, or past a write that it may meet (`motion.rs`).
//!
//! A load's value is a function of its address, so by 4 no load that matters can be lost. Terms
//! are only ever replaced by equal ones, so the checker can fail to see a proof but not invent
//! one. When it sees none it runs the terms on numbers, and refutes only what it sees go wrong.
//! docs/validation.md lists what is assumed.

mod access;
pub mod algebra;
mod alignment;
pub mod branches;
mod callee;
pub mod cases;
mod copies;
mod displacement;
mod facts;
mod folds;
mod graph;
mod instructions;
pub mod lengths;
mod machine;
mod messages;
mod motion;
mod order;
mod origin;
mod passage;
mod placement;
mod polynomial;
mod portable;
mod proof;
mod reader;
mod regions;
mod registers;
pub mod rounds;
pub mod tiles;

use crate::ir::{Instruction, Module, Value};
use copies::Extent;
use graph::{Graph, Op};
use machine::Machine;
use motion::Sharing;
use reader::{GraphReader, Reach};
use rustc_hash::FxHashMap;

/// A rewrite that is built but not yet applied: the old instructions are still in place.
pub struct Rewrite<'a> {
    pub module: Module,
    /// The instructions that will be erased, in program order.
    pub old: &'a [Instruction],
    /// The instructions that were inserted, in program order at each insertion point.
    pub new: &'a [Instruction],
    /// Each old value that is used elsewhere, with the value that takes its place.
    pub replacements: &'a [(Instruction, Value)],
    /// The front end's promise that the enabled lanes of a scatter never collide.
    pub distinct_addresses: bool,
}

#[derive(Debug, PartialEq, Eq)]
pub enum Verdict {
    Proved,
    Refuted(String),
    Unknown(String),
}

/// A short reach is quick, and gives graphs that recur; the last one sees the most.
const REACHES: [Reach; 9] = [
    Reach { depth: 4, facts: false, ..NEAR },
    NEAR,
    Reach { depth: 2, behind_new: 2, ..NEAR },
    Reach { behind_new: 1, ..NEAR },
    Reach { depth: 6, behind_new: 6, ..NEAR },
    Reach { keeps_bounds: true, ..FAR },
    Reach { depth: 4096, ..NEAR },
    Reach { compares_extended: true, ..FAR },
    FAR,
];
const NEAR: Reach =
    Reach { depth: 32, behind_new: 0, facts: true, keeps_bounds: false, compares_extended: false };
const FAR: Reach = Reach { depth: 64, behind_new: 64, ..NEAR };

/// A proof may start with one of the first reaches; one rare rewrite must not slow all after it.
const CHEAP_REACHES: usize = 3;

/// The most operands and literals in the graphs that are remembered.
const MOST_REMEMBERED: usize = 1 << 20;

/// Past this many elements, following copies is quicker than a graph that may be remembered.
const LONG_VECTOR: u32 = 256;

/// Lives for one run of a pass.
#[derive(Default)]
pub struct Checker {
    reader: GraphReader,
    verdicts: Verdicts,
    /// The reach that last sufficed, by the first old operation and the counts of instructions.
    enough: FxHashMap<(Op, usize, usize), usize>,
    /// For the graph of two accesses, whether they share a byte.
    overlaps: FxHashMap<Graph, Sharing>,
}

/// Whether each graph was proved.
#[derive(Default)]
struct Verdicts {
    remembered: FxHashMap<Graph, bool>,
    size: usize,
}

impl Checker {
    pub fn check(&mut self, rewrite: &Rewrite) -> Verdict {
        if let Some(verdict) = folds::check(rewrite) {
            return verdict;
        }
        let is_long = |old: Instruction| {
            old.operands().next().is_some_and(|vector| vector.ty().count() > LONG_VECTOR)
        };
        let is_copied = match *rewrite.old {
            [old] => is_long(old) && self.copies_alike(rewrite, Extent::RewriteOnly),
            _ => self.copies_alike(rewrite, Extent::WholeFunction),
        };
        if is_copied {
            return Verdict::Proved;
        }
        match self.try_each_reach(rewrite) {
            // A lone read may come from further back than a graph reaches.
            Err(_) if self.copies_alike(rewrite, Extent::WholeFunction) => Verdict::Proved,
            Err(verdict) => verdict,
            Ok(()) => Verdict::Proved,
        }
    }

    fn copies_alike(&mut self, rewrite: &Rewrite, extent: Extent) -> bool {
        copies::are_the_same(rewrite, &mut self.reader.callees, extent)
    }

    fn try_each_reach(&mut self, rewrite: &Rewrite) -> Result<(), Verdict> {
        self.reader.read(rewrite, REACHES[0]).map_err(Verdict::Unknown)?;
        self.reader.expect_no_dangling_use(rewrite)?;
        self.reader.expect_accesses_in_place(rewrite)?;
        if self.verdicts.remembered.get(&self.reader.graph) == Some(&true) {
            return Ok(());
        }
        // A failed proof costs as much as one that succeeds, so guess from a rewrite like this.
        let likeness = (self.reader.graph.node(0).op, rewrite.old.len(), rewrite.new.len());
        let guess = self.enough.get(&likeness).copied().unwrap_or(0);
        for attempt in std::iter::once(guess).chain(0..REACHES.len()) {
            self.reader.read(rewrite, REACHES[attempt]).map_err(Verdict::Unknown)?;
            if self.verdicts.is_proved(rewrite.module, &self.reader.graph) {
                self.enough.insert(likeness, if attempt < CHEAP_REACHES { attempt } else { 0 });
                return Ok(());
            }
        }
        let mut machine =
            Machine::run(rewrite.module, &self.reader.graph).map_err(Verdict::Unknown)?;
        machine.prove().map_err(|doubt| match machine.solver.happens(doubt.when) {
            true => Verdict::Refuted(doubt.what),
            false if doubt.when == algebra::FALSE => Verdict::Unknown(doubt.what),
            false => Verdict::Unknown(format!("cannot rule out that {}", doubt.what)),
        })
    }
}

impl Verdicts {
    /// Whether the graph is proved, as it is or for any constant offset.
    fn is_proved(&mut self, module: Module, graph: &Graph) -> bool {
        self.remembered.get(graph).copied().unwrap_or_else(|| {
            displacement::generalise(graph).is_some_and(|general| self.prove(module, &general))
                || self.prove(module, graph)
        })
    }

    fn prove(&mut self, module: Module, graph: &Graph) -> bool {
        if let Some(&is_proved) = self.remembered.get(graph) {
            return is_proved;
        }
        let is_proved =
            Machine::run(module, graph).is_ok_and(|mut machine| machine.prove().is_ok());
        self.size += graph.size();
        if self.size > MOST_REMEMBERED {
            self.remembered.clear();
            self.size = graph.size();
        }
        self.remembered.insert(graph.clone(), is_proved);
        is_proved
    }
}
