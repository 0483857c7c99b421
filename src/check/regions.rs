//! What regions and element accesses compute.

use super::algebra::{FALSE, TRUE, Term, Terms};
use super::callee::KnownCallee;
use super::graph::{Node, Op, Operand};
use super::instructions::lane;
use super::machine::{Elements, Machine, Modelled, literal};
use smallvec::{SmallVec, smallvec};
use std::rc::Rc;

const OUTSIDE: &str = "a write may fall outside its vector";

/// The elements that a position may be at, each with the condition for it.
struct Places {
    choices: SmallVec<[(usize, Term); 1]>,
    /// Whether it is always at one of them.
    is_inside: bool,
}

impl Places {
    fn exactly(at: i64, count: usize) -> Places {
        match usize::try_from(at) {
            Ok(at) if at < count => Places { choices: smallvec![(at, TRUE)], is_inside: true },
            _ => Places { choices: SmallVec::new(), is_inside: false },
        }
    }

    /// Where an unsigned `position` is, among `count` elements that are `step` apart.
    fn of(terms: &mut Terms, position: Term, step: u64, count: usize) -> Places {
        if let Some(known) = terms.as_constant(position) {
            return Places::exactly(
                if known % step == 0 { (known / step) as i64 } else { -1 },
                count,
            );
        }
        let last = terms.most(position) / step;
        let choice = |at: usize| {
            let own = terms.constant(terms.width(position), at as u64 * step);
            (at, terms.equal(position, own))
        };
        let reached = (0..count).take_while(|&at| at as u64 <= last);
        let choices = reached.map(choice).filter(|choice| choice.1 != FALSE).collect();
        let is_aligned = terms.possible_bits(position) & (step - 1) == 0;
        Places { choices, is_inside: is_aligned && last < count as u64 }
    }

    /// The places of one position where its bit is on, and of the other elsewhere.
    fn either(terms: &mut Terms, cases: [(Term, Places); 2]) -> Places {
        let is_inside = cases.iter().all(|case| case.1.is_inside);
        let all = cases
            .iter()
            .flat_map(|(bit, places)| places.choices.iter().map(move |choice| (*bit, *choice)));
        let choices = all.map(|(bit, (at, is_here))| (at, terms.and(bit, is_here))).collect();
        Places { choices, is_inside }
    }

    fn read(mut self, terms: &mut Terms, vector: &[Term]) -> Term {
        let otherwise = match self.is_inside.then(|| self.choices.pop()).flatten() {
            Some((at, _)) => vector[at],
            None => terms.undefined(terms.width(vector[0])),
        };
        let choices = self.choices.into_iter().rev();
        choices.fold(otherwise, |rest, (at, is_here)| terms.select(is_here, vector[at], rest))
    }

    /// Gives the condition under which the write falls outside the vector.
    fn write(self, terms: &mut Terms, vector: &mut [Term], enabled: Term, value: Term) -> Term {
        let mut is_outside = if self.is_inside { FALSE } else { enabled };
        for (at, is_here) in self.choices {
            let is_written = terms.and(enabled, is_here);
            vector[at] = terms.select(is_written, value, vector[at]);
            is_outside = terms.and_not(is_outside, is_here);
        }
        is_outside
    }
}

impl Machine<'_> {
    pub fn access_element(&mut self, number: u32) -> Modelled<Elements> {
        let (node, is_old) = (self.graph.node(number), self.graph.old.contains(&number));
        let operands = self.graph.operands(node);
        let mut vector = self.take(operands[0])?;
        // Only the old code may lose high bits of an index: they would make its result poison.
        let index = operands[operands.len() - 1];
        let index = if is_old { self.take_low(index)? } else { self.take(index)? }[0];
        // An undefined index may be taken as one past the end.
        let reaches_outside = vector.len().ilog2() < self.terms().width(index);
        if is_old && reaches_outside && self.terms().is_undefined(index) {
            return self.take(Operand::Data(node.ty.poison()));
        }
        let places = Places::of(self.terms(), index, 1, vector.len());
        if node.op == Op::ExtractElement {
            return Ok(Rc::new(vec![places.read(self.terms(), &vector)]));
        }
        if places.choices.is_empty() {
            return self.take(Operand::Data(node.ty.poison()));
        }
        let value = self.take_scalar(operands[1])?;
        match places.write(self.terms(), &mut Rc::make_mut(&mut vector)[..], TRUE, value) {
            FALSE => Ok(vector),
            _ => Err(OUTSIDE.into()),
        }
    }

    /// Element `e` is at `index / size + (e / width) * vstride + (e % width) * stride`. With an
    /// index for each row, that takes the place of the first two terms.
    pub fn access_region(&mut self, number: u32) -> Modelled<Elements> {
        let node = self.graph.node(number);
        let (vector, written, [vstride, width, stride, index]) = match *self.graph.operands(node) {
            [vector, a, b, c, d, _] if node.op == Op::Call(KnownCallee::ReadRegion) => {
                (vector, None, [a, b, c, d])
            }
            [vector, new, a, b, c, d, _, mask] if node.op == Op::Call(KnownCallee::WriteRegion) => {
                (vector, Some((new, mask)), [a, b, c, d])
            }
            _ => return Err("a region has the wrong number of operands".into()),
        };
        let (whole, is_by_row) =
            (self.graph.type_of(vector), self.graph.type_of(index).lanes().is_some());
        let part = written.map_or(node.ty, |(new, _)| self.graph.type_of(new));
        let (bits, count) = (self.bits(whole)?, i64::from(part.count()));
        let [vstride, width, stride] = [literal(vstride)?, literal(width)?, literal(stride)?];
        let fits = part.scalar() == whole.scalar() && (written.is_none() || node.ty == whole);
        let is_small = |step: i64| i32::try_from(step).is_ok();
        if !fits
            || bits < 8
            || !bits.is_power_of_two()
            || width <= 0
            || count % width != 0
            || !is_small(vstride)
            || !is_small(stride)
            || !self.graph.type_of(index).scalar().is_int(16)
        {
            return Err("a region is malformed".into());
        }
        let size = i64::from(bits / 8);
        let index = self.take_lanes(index, if is_by_row { (count / width) as usize } else { 1 })?;
        let mut vector = self.take(vector)?;
        // The index is signed, so it reaches no further.
        let reached = vector.len().min((1 << 15) / size as usize);
        let places = |terms: &mut Terms, element: i64| {
            let (row, column) = (element / width, element % width);
            let (start, step) = (lane(&index, row as usize), if is_by_row { 0 } else { vstride });
            let distance = row * step + column * stride;
            let from = |terms: &mut Terms, start: Term| match terms
                .as_constant(start)
                .map(|start| i64::from(start as i16))
            {
                Some(start) if start % size == 0 => {
                    Places::exactly(start / size + distance, reached)
                }
                _ => {
                    let start = terms.resize_signed(start, 64);
                    let position = terms.sum(64, &[(start, 1)], (distance * size) as u64);
                    Places::of(terms, position, size as u64, reached)
                }
            };
            match terms.as_cases(start) {
                Some(cases) if is_by_row => {
                    let cases = cases.map(|(bit, start)| (bit, from(terms, start)));
                    Places::either(terms, cases)
                }
                _ => from(terms, start),
            }
        };
        let Some((new, mask)) = written else {
            let terms = self.terms();
            return Ok(Rc::new(
                (0..count).map(|at| places(terms, at).read(terms, &vector)).collect(),
            ));
        };
        let mask_type = self.graph.type_of(mask);
        if !mask_type.scalar().is_int(1) {
            return Err("a region is malformed".into());
        }
        let mask = self.take_lanes(mask, mask_type.lanes().map_or(1, |_| count as usize))?;
        let (new, elements) = (self.take(new)?, Rc::make_mut(&mut vector));
        for (at, &value) in new.iter().enumerate() {
            let terms = self.terms();
            let is_outside =
                places(terms, at as i64).write(terms, elements, lane(&mask, at), value);
            // Such a write is undefined behaviour: the old code makes none, and the new one must not.
            if self.graph.old.contains(&number) && is_outside != TRUE {
                self.never_runs |= !self.solver.assume(is_outside, false);
            } else if !self.solver.never(is_outside) {
                return Err(OUTSIDE.into());
            }
        }
        Ok(vector)
    }

    /// Each enabled lane goes to the element whose number is the count of enabled lanes before it.
    pub fn compress(&mut self, node: &Node) -> Modelled<Elements> {
        let &[data, mask, old] = self.graph.operands(node) else {
            return Err("a compress is malformed".into());
        };
        let lanes = node.ty.count() as usize;
        let (data, mask) = (self.take_lanes(data, lanes)?, self.take_lanes(mask, lanes)?);
        let mut result = Rc::unwrap_or_clone(self.take_lanes(old, lanes)?);
        let terms = self.terms();
        let mut rank = terms.constant(64, 0);
        for (&value, &is_on) in data.iter().zip(mask.iter()) {
            Places::of(terms, rank, 1, lanes).write(terms, &mut result, is_on, value);
            rank = terms.sum(64, &[(rank, 1), (is_on, 1)], 0);
        }
        Ok(Rc::new(result))
    }

    pub fn access_predicate(&mut self, node: &Node) -> Modelled<Elements> {
        let malformed = || "a predicate region is malformed".to_owned();
        let (predicate, new, first) = match *self.graph.operands(node) {
            [predicate, first] if node.op == Op::Call(KnownCallee::ReadPredicate) => {
                (predicate, None, first)
            }
            [predicate, new, first] if node.ty == self.graph.type_of(predicate) => {
                (predicate, Some(new), first)
            }
            _ => return Err(malformed()),
        };
        let (whole, part) =
            (self.graph.type_of(predicate), new.map_or(node.ty, |new| self.graph.type_of(new)));
        let first = usize::try_from(literal(first)?).map_err(|_| malformed())?;
        let place = first..first + part.count() as usize;
        if whole.scalar() != part.scalar() || place.end > whole.count() as usize {
            return Err(malformed());
        }
        self.bits(whole)?;
        let mut bits = self.take(predicate)?;
        let Some(new) = new else { return Ok(Rc::new(bits[place].to_vec())) };
        Rc::make_mut(&mut bits)[place].copy_from_slice(&self.take(new)?);
        Ok(bits)
    }
}
