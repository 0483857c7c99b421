//! Turns a memory operation into a list of guarded accesses, and computes its result.

use super::algebra::{Bitwise, FALSE, TRUE, Term, ones};
use super::alignment::at_distance;
use super::machine::{Elements, Machine};
use super::messages::FLAT;
use smallvec::SmallVec;
use std::rc::Rc;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Traffic {
    Load,
    Store,
    Prefetch,
    /// With its LSC sub-opcode, and its size in bytes.
    Atomic(u64, u32),
}

/// What happens when two lanes of one operation write the same byte.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Collisions {
    /// They cannot, or the front end promises that they do not.
    Absent,
    /// LLVM's rule: the highest lane wins.
    Ordered,
    /// The hardware's.
    Undefined,
}

/// What the bits of an element that a narrow load does not fill hold.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Filling {
    Zeros,
    Undefined,
}

/// All that the types and constants of a memory operation say.
#[derive(Clone)]
pub struct Geometry {
    pub node: u32,
    pub traffic: Traffic,
    pub lanes: usize,
    /// For each element that a lane moves, its distance in bytes from the lane's address.
    pub rows: Rc<[u64]>,
    pub bytes: u32,
    /// The data holds row `r` of lane `l` at `l * lane_pitch + r * row_pitch`.
    pub lane_pitch: usize,
    pub row_pitch: usize,
    pub elements: usize,
    pub element_bits: u32,
    /// The bit of an element at which the moved bytes start.
    pub shift: u32,
    pub filling: Filling,
    pub collisions: Collisions,
    /// What the source says of the address of every enabled lane.
    pub align: u64,
    /// Whether it may reach flat memory through an address of more than 32 bits.
    pub has_wide_addresses: bool,
}

impl Geometry {
    /// The largest parts that are the same or apart in any two lanes whose order counts.
    pub fn grain(&self) -> u32 {
        match (self.traffic, self.collisions) {
            (Traffic::Store, Collisions::Ordered) => self.align.min(self.bytes.into()) as u32,
            _ => self.bytes,
        }
    }

    pub fn lane_of(&self, element: usize) -> usize {
        element / self.lane_pitch % self.lanes
    }
}

/// The address `root + offset` in one memory.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Place {
    pub memory: Term,
    pub root: Term,
    pub offset: u64,
}

/// Stands for every undefined address, so only another undefined one is equal to it.
pub const ANYWHERE: Place = Place { memory: FALSE, root: FALSE, offset: 0 };

/// One grain of one lane; an atomic is never cut.
#[derive(Clone, Copy)]
pub struct LaneAccess {
    pub operation: usize,
    pub traffic: Traffic,
    pub lane: usize,
    /// The distance in bytes from the lane's address.
    pub within: u64,
    pub bytes: u32,
    pub place: Place,
    /// What the operation says, and so needs, of this address whenever the guard holds.
    pub align: u64,
    pub guard: Term,
    /// The source's predicate is undefined, so the access may happen or not.
    pub is_optional: bool,
    /// What a store writes; the two sources of an atomic, and what it finds.
    pub values: [Term; 3],
}

/// Where a lane goes, if `guard` holds. A lane has one of these for each memory that it may be in.
#[derive(Clone, Copy)]
pub struct Target {
    pub lane: usize,
    pub guard: Term,
    pub memory: Term,
    pub address: Term,
    pub align: u64,
}

#[derive(Default)]
pub struct LaneData {
    /// What a store writes, or the sources of an atomic.
    pub sources: Vec<Elements>,
    /// The result of disabled lanes, which is otherwise undefined.
    pub pass_through: Option<Elements>,
}

impl Machine<'_> {
    pub fn geometry(&mut self, node: u32) -> (usize, Geometry) {
        let operations = &self.side(node).operations;
        let at = operations.partition_point(|geometry| geometry.node < node);
        (at, operations[at].clone())
    }

    pub fn perform(&mut self, node: u32, targets: &[Target], operands: LaneData) -> Elements {
        let (operation, geometry) = self.geometry(node);
        let (is_new, bits) = (self.graph.new.contains(&node), geometry.element_bits);
        let has_result = matches!(geometry.traffic, Traffic::Load | Traffic::Atomic(..));
        let mut result = match operands.pass_through {
            _ if !has_result => Vec::new(),
            Some(elements) => Rc::unwrap_or_clone(elements),
            None => (0..geometry.elements).map(|_| self.terms().undefined(bits)).collect(),
        };
        for target in targets.iter().filter(|target| target.guard != FALSE) {
            let is_optional = !is_new && self.terms().is_undefined(target.guard);
            let mut access = LaneAccess {
                operation,
                traffic: geometry.traffic,
                lane: target.lane,
                within: 0,
                bytes: geometry.bytes,
                place: self.place_of(target),
                align: target.align,
                guard: if is_optional { TRUE } else { target.guard },
                is_optional,
                values: [FALSE; 3],
            };
            let first = target.lane * geometry.lane_pitch;
            for (row, &within) in geometry.rows.iter().enumerate() {
                let at = first + row * geometry.row_pitch;
                access.within = within;
                for (value, source) in access.values.iter_mut().zip(&operands.sources) {
                    *value = self.terms().slice(source[at], geometry.shift, 8 * geometry.bytes);
                }
                let found = self.record(node, &geometry, access);
                if has_result {
                    let terms = self.terms();
                    result[at] = match is_optional {
                        true => terms.undefined(bits),
                        false => terms.select(target.guard, found, result[at]),
                    };
                }
            }
            // The rest of a lane's dword.
            if has_result && geometry.lanes * geometry.rows.len() < geometry.elements {
                for element in &mut result[first + geometry.rows.len()..first + geometry.lane_pitch]
                {
                    let undefined = self.terms().undefined(bits);
                    *element = self.terms().select(access.guard, undefined, *element);
                }
            }
        }
        Rc::new(result)
    }

    fn place_of(&mut self, target: &Target) -> Place {
        let terms = &mut self.solver.terms;
        let mut address = terms.given(target.address, target.guard);
        if terms.has_undefined_bit(address) || terms.has_undefined_bit(target.memory) {
            return ANYWHERE;
        }
        if terms.as_constant(target.memory) == Some(FLAT) && terms.width(address) < self.flat_bits {
            address = terms.resize(address, self.flat_bits);
        }
        let (root, offset) = terms.split_constant(address);
        match self.unrounded.get(&root) {
            Some(&(root, distance)) => {
                Place { memory: target.memory, root, offset: offset.wrapping_add(distance) }
            }
            None => Place { memory: target.memory, root, offset },
        }
    }

    /// Notes that an address is a multiple of 16, so that counting it in owords loses nothing.
    pub fn note_whole_owords(&mut self, address: Term) {
        let terms = &mut self.solver.terms;
        let mask = terms.constant(terms.width(address), !15);
        let rounded = terms.bitwise(Bitwise::And, address, mask);
        let [own, rounded] = [address, rounded].map(|term| terms.split_constant(term));
        if own.0 != rounded.0 {
            self.unrounded.insert(rounded.0, (own.0, own.1.wrapping_sub(rounded.1)));
        }
    }

    /// Lists the accesses for one element, and gives the element that they find in memory.
    fn record(&mut self, node: u32, geometry: &Geometry, whole: LaneAccess) -> Term {
        let is_atomic = matches!(geometry.traffic, Traffic::Atomic(..));
        let grain = if is_atomic { geometry.bytes } else { self.grain };
        let last_address = ones(self.terms().width(whole.place.root));
        let mut found: SmallVec<[Term; 8]> = SmallVec::new();
        for byte in (0..geometry.bytes).step_by(grain as usize) {
            let mut access =
                LaneAccess { within: whole.within + u64::from(byte), bytes: grain, ..whole };
            access.align = at_distance(whole.align, access.within);
            if whole.place != ANYWHERE {
                access.place.offset = whole.place.offset.wrapping_add(access.within) & last_address;
            }
            let Place { mut memory, root, offset } = access.place;
            let terms = &mut self.solver.terms;
            if is_atomic {
                // Each atomic on an address finds a value of its own.
                let key = (self.graph.new.contains(&node), memory, root, offset);
                let visit = self.visits.entry(key).and_modify(|count| *count += 1).or_default();
                memory = terms.lookup(64, memory, memory, *visit);
            }
            match geometry.traffic {
                Traffic::Store => {
                    access.values[0] = terms.slice(whole.values[0], 8 * byte, 8 * grain)
                }
                Traffic::Prefetch => {}
                Traffic::Load | Traffic::Atomic(..) => {
                    access.values[2] = terms.lookup(8 * grain, memory, root, offset);
                    found.push(access.values[2]);
                }
            }
            self.side(node).accesses.push(access);
        }
        if found.is_empty() {
            return FALSE;
        }
        let (terms, spare) = (self.terms(), geometry.element_bits - 8 * geometry.bytes);
        if geometry.shift > 0 {
            found.insert(0, terms.undefined(geometry.shift));
        } else if spare > 0 && geometry.filling == Filling::Undefined {
            found.push(terms.undefined(spare));
        }
        terms.join(geometry.element_bits, &found)
    }
}
