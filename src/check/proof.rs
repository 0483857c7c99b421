//! Compares the accesses and the results of the two sides.

use super::access::{ANYWHERE, Collisions, LaneAccess, Place, Traffic};
use super::algebra::{FALSE, Solver, TRUE, Term, Undefined, ones};
use super::graph::Operand;
use super::machine::{Machine, Side};
use super::messages::{FLAT, LOCAL};
use rustc_hash::FxHashMap;
use smallvec::SmallVec;

/// Something that was not shown.
pub struct Doubt {
    pub what: String,
    /// Inputs for which this holds show the rewrite to be wrong.
    pub when: Term,
}

impl From<String> for Doubt {
    fn from(what: String) -> Doubt {
        Doubt { what, when: FALSE }
    }
}

pub struct Proof<'a> {
    pub solver: &'a mut Solver,
    pub old: &'a Side,
    pub new: &'a Side,
}

impl Machine<'_> {
    pub fn prove(&mut self) -> Result<(), Doubt> {
        if self.never_runs {
            return Ok(());
        }
        let has = |is_wanted: fn(Traffic) -> bool| {
            self.old.operations.iter().any(|geometry| is_wanted(geometry.traffic))
        };
        if has(|traffic| matches!(traffic, Traffic::Load | Traffic::Atomic(..)))
            && has(|traffic| traffic == Traffic::Store)
            || has(|traffic| traffic == Traffic::Load)
                && has(|traffic| matches!(traffic, Traffic::Atomic(..)))
        {
            return Err("no rule for a rewrite of loads and writes together".to_owned().into());
        }
        let mut proof = Proof { solver: &mut self.solver, old: &self.old, new: &self.new };
        if let Err(mut doubt) = proof.accesses() {
            // A trial would fix what the source leaves open.
            let is_open = |term: Term| self.solver.terms.undefinedness(term) != Undefined::No;
            if self
                .old
                .accesses
                .iter()
                .any(|old| is_open(old.guard) || is_open(old.place.root) || old.place == ANYWHERE)
            {
                doubt.when = FALSE;
            }
            return Err(doubt);
        }
        for &(old, new) in &self.graph.results {
            if matches!(new, Operand::Node(number) if self.graph.old.contains(&number)) {
                return Err(Doubt {
                    what: "a result is an instruction that is erased".into(),
                    when: TRUE,
                });
            }
            if self.graph.type_of(old) != self.graph.type_of(new) {
                return Err(Doubt { what: "a result has another type".into(), when: TRUE });
            }
            let (old, new) = (self.take(old)?, self.take(new)?);
            for (element, (&expected, &found)) in old.iter().zip(new.iter()).enumerate() {
                self.solver.refines(TRUE, expected, found).map_err(|when| {
                    let source =
                        self.old.operations.iter().find(|geometry| geometry.elements == old.len());
                    let lane = source.map_or(element, |geometry| geometry.lane_of(element));
                    Doubt {
                        what: format!(
                            "lane {lane} has another value, in element {element} of the result"
                        ),
                        when,
                    }
                })?;
            }
        }
        Ok(())
    }
}

pub fn name(side: &Side, access: &LaneAccess, age: &str) -> String {
    let LaneAccess { lane, within, operation, .. } = *access;
    let byte = if within > 0 { format!(" (at byte {within})") } else { String::new() };
    match side.operations.len() {
        1 => format!("lane {lane}{byte} of the {age} message"),
        _ => format!("lane {lane}{byte} of {age} message {}", operation + 1),
    }
}

impl Proof<'_> {
    fn accesses(&mut self) -> Result<(), Doubt> {
        let mut sources: FxHashMap<(Traffic, Place), SmallVec<[usize; 2]>> = FxHashMap::default();
        sources.reserve(self.old.accesses.len());
        for (at, old) in self.old.accesses.iter().enumerate() {
            sources.entry((old.traffic, old.place)).or_default().push(at);
        }
        // For each old write, the new one that does it.
        let mut twins = vec![None; self.old.accesses.len()];
        let mut loads: FxHashMap<Place, usize> = FxHashMap::default();
        let mut first_doubt = None;
        // Backwards, since of several writes to one address the last is the one that must stay.
        for (at, new) in self.new.accesses.iter().enumerate().rev() {
            if self.solver.never(new.guard) {
                continue;
            }
            let mut none = SmallVec::new();
            let candidates = sources.get_mut(&(new.traffic, new.place)).unwrap_or(&mut none);
            let is_justified = if new.traffic == Traffic::Load {
                let count = loads.entry(new.place).and_modify(|count| *count += 1).or_insert(1);
                *count <= candidates.len() && self.is_enabled_with_one_of(new, candidates)
            } else if let Some(found) = candidates.iter().rposition(|&old| self.is_twin(old, new)) {
                twins[candidates.remove(found)] = Some(at);
                true
            } else {
                false
            };
            if !is_justified {
                first_doubt = Some(new);
            }
        }
        if let Some(new) = first_doubt {
            return Err(self.explain(new));
        }
        for (at, twin) in twins.iter().enumerate() {
            self.expect_done(at, twin.map_or(FALSE, |twin| self.new.accesses[twin].guard))?;
        }
        self.expect_order(&twins)?;
        self.expect_alignment()
    }

    pub fn is_enabled_with_one_of(&mut self, new: &LaneAccess, candidates: &[usize]) -> bool {
        let guards = candidates.iter().map(|&old| self.old.accesses[old].guard);
        if guards.clone().any(|guard| guard == new.guard) {
            return true;
        }
        let any = guards.fold(FALSE, |any, guard| self.solver.terms.or(any, guard));
        self.solver.implies(new.guard, any)
    }

    fn is_twin(&mut self, old: usize, new: &LaneAccess) -> bool {
        let old = &self.old.accesses[old];
        self.solver.implies(new.guard, old.guard) && self.same_values(old, new).is_ok()
    }

    fn same_values(&mut self, old: &LaneAccess, new: &LaneAccess) -> Result<(), Term> {
        let mut pairs = old.values.into_iter().zip(new.values);
        pairs.try_for_each(|(expected, found)| self.solver.refines(new.guard, expected, found))
    }

    /// Whether two accesses are at one address of one memory.
    pub fn same_place(&mut self, one: Place, other: Place) -> Term {
        let terms = &mut self.solver.terms;
        if one.root == other.root && one.offset != other.offset
            || terms.width(one.root) != terms.width(other.root)
        {
            return FALSE;
        }
        let same_memory =
            if one.memory == other.memory { TRUE } else { terms.equal(one.memory, other.memory) };
        let same_address =
            terms.differ_by(one.root, other.root, other.offset.wrapping_sub(one.offset));
        terms.and(same_memory, same_address)
    }

    /// Whether two accesses of the source share a byte. Only local and flat memory are surely apart.
    pub fn meet(&mut self, one: &LaneAccess, other: &LaneAccess) -> Term {
        if one.place.memory != other.place.memory {
            let mut tags =
                [one, other].map(|access| self.solver.terms.as_constant(access.place.memory));
            tags.sort();
            return if tags == [Some(FLAT), Some(LOCAL)] { FALSE } else { TRUE };
        }
        let [first, second] = [one, other].map(|access| &self.old.operations[access.operation]);
        let align = first.align.min(second.align);
        let last_address = ones(self.solver.terms.width(other.place.root));
        let overlaps =
            (1 - i64::from(one.bytes)..other.bytes.into()).map(|distance| distance as u64);
        let possible = overlaps
            .filter(|&distance| other.within.wrapping_add(distance) % align == one.within % align);
        possible.fold(FALSE, |any, distance| {
            let offset = other.place.offset.wrapping_add(distance) & last_address;
            let starts_there = self.same_place(one.place, Place { offset, ..other.place });
            self.solver.terms.or(any, starts_there)
        })
    }

    /// Why a new access has no source.
    fn explain(&mut self, new: &LaneAccess) -> Doubt {
        let own = name(self.new, new, "new");
        let (old_side, new_side) = (self.old, self.new);
        let is_alike =
            |other: &&LaneAccess| (other.traffic, other.place) == (new.traffic, new.place);
        let sources: Vec<&LaneAccess> = old_side.accesses.iter().filter(is_alike).collect();
        if let [old] = sources[..]
            && self.solver.implies(new.guard, old.guard)
        {
            let source = name(old_side, old, "old");
            if new.traffic != Traffic::Load
                && let Err(when) = self.same_values(old, new)
            {
                return Doubt { what: format!("{own} does not write the data of {source}"), when };
            }
            let others = new_side
                .accesses
                .iter()
                .filter(is_alike)
                .filter(|other| !std::ptr::eq(*other, new));
            let again = others.fold(FALSE, |any, other| self.solver.terms.or(any, other.guard));
            let when = self.solver.terms.and(new.guard, again);
            return Doubt { what: format!("{source} is accessed twice, once by {own}"), when };
        }
        let mut when = new.guard;
        for old in old_side.accesses.iter().filter(|old| old.traffic == new.traffic) {
            let same = self.same_place(old.place, new.place);
            let covers = self.solver.terms.and(old.guard, same);
            when = self.solver.terms.and_not(when, covers);
        }
        let what = match sources.first() {
            Some(old) => format!("{own} is enabled where {} is not", name(old_side, old, "old")),
            None => format!("{own} makes an access that the source does not"),
        };
        Doubt { what, when }
    }

    /// An old write happens whenever it is enabled, unless LLVM lets a higher lane overwrite it.
    fn expect_done(&mut self, at: usize, happens: Term) -> Result<(), Doubt> {
        let (side, old) = (self.old, &self.old.accesses[at]);
        if old.traffic == Traffic::Load || old.is_optional || old.guard == happens {
            return Ok(());
        }
        let lost = self.solver.terms.and_not(old.guard, happens);
        let is_ordered = side.operations[old.operation].collisions == Collisions::Ordered;
        let later = side.accesses[at + 1..]
            .iter()
            .take_while(|later| is_ordered && later.operation == old.operation);
        let mut later =
            later.filter(|later| !later.is_optional && later.place.memory == old.place.memory);
        // The lane that overwrites is nearly always close, so look further only as needed.
        let (mut visible, mut count, mut window) = (TRUE, 0, 15);
        loop {
            while count < window
                && let Some(later) = later.next()
            {
                let meet = self.meet(old, later);
                let overwrites = self.solver.terms.and(later.guard, meet);
                visible = self.solver.terms.and_not(visible, overwrites);
                count += usize::from(overwrites != FALSE);
            }
            if self.solver.within(|solver| !solver.assume(visible, true) || solver.never(lost)) {
                return Ok(());
            }
            if count < window {
                let what = format!("{} is enabled but not accessed", name(side, old, "old"));
                return Err(Doubt { what, when: self.solver.terms.and(visible, lost) });
            }
            window *= 4;
        }
    }
}
