//! Runs a graph on terms. A value is the list of its scalars, with aggregates flattened.

use super::access::{Geometry, LaneAccess};
use super::algebra::{Bitwise, Solver, Term, Terms, ones};
use super::callee::KnownCallee;
use super::facts::Facts;
use super::graph::{Graph, Op, Operand, element_count};
use crate::ir::{Module, Type, Value};
use rustc_hash::FxHashMap;
use std::rc::Rc;

pub type Elements = Rc<Vec<Term>>;

/// What was found, or why the checker has no rule for it.
pub type Modelled<T> = Result<T, String>;

/// The memory operations of the old or of the new code, and their accesses, in program order.
#[derive(Default)]
pub struct Side {
    pub operations: Vec<Geometry>,
    pub accesses: Vec<LaneAccess>,
}

#[derive(Clone, Default)]
enum State {
    #[default]
    Waiting,
    Started,
    Done(Elements),
    /// The low 64 bits of an input with more.
    Wide(Elements),
    /// Its last user has taken it.
    Taken,
}

pub struct Machine<'a> {
    pub module: Module,
    pub graph: &'a Graph,
    pub solver: Solver,
    pub old: Side,
    pub new: Side,
    /// The bytes that every access is cut into.
    pub grain: u32,
    /// The width of every address in flat memory: 32, unless some operation has wider ones.
    pub flat_bits: u32,
    /// Roots that round an aligned address down, each as the exact root and a distance from it.
    pub unrounded: FxHashMap<Term, (Term, u64)>,
    /// How many atomics have used an address so far, on the new side or the old.
    pub visits: FxHashMap<(bool, Term, Term, u64), u64>,
    /// The old code is unreachable, or may have undefined behaviour on all inputs.
    pub never_runs: bool,
    states: Vec<State>,
    uses: Vec<u32>,
}

impl<'a> Machine<'a> {
    /// Runs the old code and the new.
    pub fn run(module: Module, graph: &'a Graph) -> Modelled<Machine<'a>> {
        let mut uses = vec![0; graph.nodes.len()];
        let results = graph.results.iter().flat_map(|(old, new)| [old, new]);
        for operand in graph.nodes.iter().flat_map(|node| graph.operands(node)).chain(results) {
            if let Operand::Node(number) = *operand {
                uses[number as usize] += 1;
            }
        }
        let mut machine = Machine {
            module,
            graph,
            solver: Solver::default(),
            old: Side::default(),
            new: Side::default(),
            grain: 8,
            flat_bits: 32,
            unrounded: FxHashMap::default(),
            visits: FxHashMap::default(),
            never_runs: false,
            states: vec![State::Waiting; graph.nodes.len()],
            uses,
        };
        machine.terms().compares_extended = graph.compares_extended;
        for number in 0..graph.new.end {
            if let Some(geometry) = machine.geometry_of(number)? {
                machine.grain = machine.grain.min(geometry.grain());
                if geometry.has_wide_addresses {
                    machine.flat_bits = 64;
                }
                machine.side(number).operations.push(geometry);
            }
        }
        for number in 0..graph.new.end {
            machine.run_with_operands(number)?;
            if machine.never_runs {
                break;
            }
        }
        Ok(machine)
    }

    pub fn terms(&mut self) -> &mut Terms {
        &mut self.solver.terms
    }

    pub fn side(&mut self, number: u32) -> &mut Side {
        if self.graph.new.contains(&number) { &mut self.new } else { &mut self.old }
    }

    pub fn bits(&self, ty: Type) -> Modelled<u32> {
        let bits = self.module.scalar_bits(ty).filter(|bits| *bits <= 64);
        bits.ok_or_else(|| format!("no rule for the type {ty}"))
    }

    pub fn count(&self, ty: Type) -> Modelled<usize> {
        let count = element_count(self.module, ty).map(|count| count as usize);
        count.ok_or_else(|| format!("no rule for the type {ty}"))
    }

    fn run_with_operands(&mut self, root: u32) -> Modelled<()> {
        let (graph, mut pending) = (self.graph, vec![root]);
        while let Some(&number) = pending.last() {
            let node = graph.node(number);
            match self.states[number as usize] {
                State::Waiting => {
                    self.states[number as usize] = State::Started;
                    for &operand in graph.operands(node) {
                        let Operand::Node(at) = operand else { continue };
                        match self.states[at as usize] {
                            State::Waiting => pending.push(at),
                            // Only unreachable code defines a value by itself, or uses such a one.
                            State::Started if graph.old.contains(&root) => {
                                self.never_runs = true;
                                return Ok(());
                            }
                            _ => {}
                        }
                    }
                    continue;
                }
                State::Started
                    if let Op::Input(facts) = node.op
                        && is_wide(node.ty) =>
                {
                    let facts = Facts { most: facts.most, ..Facts::default() };
                    let low = (0..node.ty.count()).map(|_| self.symbol(64, facts)).collect();
                    self.states[number as usize] = State::Wide(Rc::new(low));
                }
                State::Started => {
                    let is_access = matches!(node.op, Op::Call(callee) if callee.touches_memory());
                    if is_access && number != root {
                        return Err("the accesses are not listed in program order".into());
                    }
                    let elements = match self.execute(number) {
                        // Code around the rewrite may be malformed, and is then just an input.
                        Err(_) if number >= graph.new.end => self.input(node.ty, Facts::default()),
                        outcome => outcome,
                    }?;
                    self.states[number as usize] = State::Done(elements);
                }
                State::Done(_) | State::Wide(_) | State::Taken => {}
            }
            pending.pop();
        }
        Ok(())
    }

    /// The elements of an operand. Its last use gets the only handle, and so may change it in place.
    pub fn take(&mut self, operand: Operand) -> Modelled<Elements> {
        let number = match operand {
            Operand::Node(number) => number as usize,
            Operand::Data(value) => {
                let mut elements = Vec::with_capacity(self.count(value.ty())?);
                self.add_data(value, &mut elements)?;
                return Ok(Rc::new(elements));
            }
        };
        if matches!(self.states[number], State::Waiting) {
            self.run_with_operands(number as u32)?;
        }
        let State::Done(elements) = self.states[number].clone() else {
            return Err(format!("no rule for this use of {}", self.graph.type_of(operand)));
        };
        self.uses[number] -= 1;
        if self.uses[number] == 0 {
            self.states[number] = State::Taken;
        }
        Ok(elements)
    }

    /// `take`, for a use that reads at most the low 64 bits of an integer.
    pub fn take_low(&mut self, operand: Operand) -> Modelled<Elements> {
        match operand {
            Operand::Node(at) if let State::Wide(low) = &self.states[at as usize] => {
                Ok(low.clone())
            }
            Operand::Data(value) if is_wide(value.ty()) => {
                self.take(Operand::Data(value.low_bits()))
            }
            _ => self.take(operand),
        }
    }

    /// `take`, for an operand with one element.
    pub fn take_scalar(&mut self, operand: Operand) -> Modelled<Term> {
        Ok(self.take_lanes(operand, 1)?[0])
    }

    pub fn take_lanes(&mut self, operand: Operand, count: usize) -> Modelled<Elements> {
        let elements = self.take(operand)?;
        match elements.len() {
            found if found == count => Ok(elements),
            found => Err(format!("an operand has {found} elements in place of {count}")),
        }
    }

    fn add_data(&mut self, value: Value, elements: &mut Vec<Term>) -> Modelled<()> {
        let ty = value.ty();
        match self.bits(ty) {
            Ok(bits) if value.is_undef() => {
                elements.extend((0..ty.count()).map(|_| self.solver.terms.undefined(bits)))
            }
            Ok(bits) if value.is_zero() => elements
                .resize(elements.len() + ty.count() as usize, self.terms().constant(bits, 0)),
            Ok(bits) if ty.lanes().is_none() => {
                let number = value.data_bits(self.module).ok_or("no rule for a constant")?;
                elements.push(self.terms().constant(bits, number))
            }
            _ => {
                let parts = ty.lanes().map(u64::from).or(ty.as_array().map(|array| array.1));
                for at in 0..parts.or(ty.fields().map(|all| all.len() as u64)).unwrap_or(0) {
                    self.add_data(
                        value.element(at as u32).ok_or("no rule for a constant")?,
                        elements,
                    )?;
                }
            }
        }
        Ok(())
    }

    pub fn input(&mut self, ty: Type, facts: Facts) -> Modelled<Elements> {
        let mut elements = Vec::with_capacity(self.count(ty)?);
        let mut pending = vec![ty];
        while let Some(ty) = pending.pop() {
            if let Ok(bits) = self.bits(ty) {
                elements.extend((0..ty.count()).map(|_| self.symbol(bits, facts)));
            } else if let Some((element, length)) = ty.as_array() {
                pending.extend((0..length).map(|_| element));
            } else {
                pending.extend(ty.fields().unwrap_or_default().into_iter().rev());
            }
        }
        Ok(Rc::new(elements))
    }

    fn symbol(&mut self, bits: u32, facts: Facts) -> Term {
        let (terms, own) = (self.terms(), bits - facts.sign_copies);
        let free = !(facts.zeros | facts.ones) & ones(own);
        let most = facts.most.unwrap_or(u64::MAX.checked_shr(free.leading_zeros()).unwrap_or(0));
        let mut symbol = terms.symbol(own, most);
        if free != ones(own) {
            for (operation, mask) in [(Bitwise::And, free), (Bitwise::Or, facts.ones)] {
                let mask = terms.constant(own, mask);
                symbol = terms.bitwise(operation, symbol, mask);
            }
        }
        terms.resize_signed(symbol, bits)
    }

    fn geometry_of(&self, number: u32) -> Modelled<Option<Geometry>> {
        match self.graph.node(number).op {
            Op::Call(KnownCallee::Message(row)) => self.message_geometry(number, row.0).map(Some),
            Op::Call(KnownCallee::Portable(access)) => {
                self.portable_geometry(number, access).map(Some)
            }
            _ => Ok(None),
        }
    }
}

fn is_wide(ty: Type) -> bool {
    ty.scalar().int_bits() > Some(64)
}

/// The value of an operand that must be a constant integer, sign-extended.
pub fn literal(operand: Operand) -> Modelled<i64> {
    match operand {
        Operand::Data(value) if let Some(number) = value.as_signed() => Ok(number),
        _ => Err("an operand that must be constant is not".into()),
    }
}
