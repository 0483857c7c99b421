//! What LLVM's instructions compute.

use super::algebra::{FALSE, Linear, Term, Terms, greatest_divisor};
use super::callee::KnownCallee;
use super::graph::{Node, Op, Operand};
use super::machine::{Elements, Machine, Modelled, literal};
use crate::ir::Type;
use crate::target::space;
use std::rc::Rc;

/// An element of a vector, or a scalar that stands for all of them.
pub fn lane(elements: &[Term], at: usize) -> Term {
    elements[if elements.len() == 1 { 0 } else { at }]
}

fn odd_shift() -> String {
    "no rule for a shift by this count".into()
}

impl Machine<'_> {
    pub fn execute(&mut self, number: u32) -> Modelled<Elements> {
        let node = self.graph.node(number);
        let (operands, is_new) = (self.graph.operands(node), self.graph.new.contains(&number));
        match node.op {
            Op::Input(facts) => self.input(node.ty, facts),
            Op::Displaced => self.displace(node),
            Op::Aggregate => {
                let parts = operands.iter().map(|&part| self.take(part));
                let parts = parts.collect::<Modelled<Vec<Elements>>>()?;
                Ok(Rc::new(parts.iter().flat_map(|part| part.iter().copied()).collect()))
            }
            Op::Arithmetic(_, promises) if is_new && promises.is_exact.contains(&true) => {
                Err("a new instruction has a flag that can make it poison".into())
            }
            Op::Arithmetic(kind, promises) => self.each(node, |terms, [left, right]| {
                terms.arithmetic(kind, left, right, promises).ok_or_else(odd_shift)
            }),
            Op::Bitwise(operation) => {
                self.each(node, |terms, [left, right]| Ok(terms.bitwise(operation, left, right)))
            }
            Op::ShiftRight(signedness) => self.each(node, |terms, [term, count]| {
                let (width, count) =
                    (terms.width(term), terms.shift_count(count).ok_or_else(odd_shift)?);
                let kept = terms.slice(term, count, width - count);
                let shifted = terms.extend(kept, width, signedness);
                terms.note_shift(term, count, signedness, shifted);
                Ok(shifted)
            }),
            Op::Resize(signedness) => {
                let (width, elements) = (self.bits(node.ty)?, self.take_low(operands[0])?);
                Ok(Rc::new(
                    elements
                        .iter()
                        .map(|&term| self.terms().extend(term, width, signedness))
                        .collect(),
                ))
            }
            Op::Bitcast => {
                let (elements, width) = (self.take(operands[0])?, self.bits(node.ty)?);
                Ok(self.regroup(elements, width))
            }
            Op::SpaceCast => self.cast_space(node, operands[0]),
            Op::Equal { negated } => self.each(node, |terms, [left, right]| {
                let equal = terms.equal(left, right);
                Ok(if negated { terms.not(equal) } else { equal })
            }),
            Op::Less { signed, swapped, negated } => self.each(node, |terms, pair: [Term; 2]| {
                let pair = pair.map(|term| if signed { terms.biased(term) } else { term });
                let less = terms.below(pair[usize::from(swapped)], pair[usize::from(!swapped)]);
                Ok(if negated { terms.not(less) } else { less })
            }),
            Op::Select => self.each(node, |terms, [bit, on, off]| Ok(terms.select(bit, on, off))),
            Op::Freeze if is_new => self.take(operands[0]),
            Op::Freeze => Err("no rule for replacing a freeze".into()),
            Op::Gep => self.gep(node),
            Op::ExtractElement | Op::InsertElement => self.access_element(number),
            Op::Shuffle => {
                let (first, second) = (self.take(operands[0])?, self.take(operands[1])?);
                let (width, terms) = (self.bits(node.ty)?, &mut self.solver.terms);
                let pick = |&index: &i32| match usize::try_from(index) {
                    Ok(at) if at < first.len() => first[at],
                    Ok(at) => second[at - first.len()],
                    Err(_) => terms.undefined(width),
                };
                Ok(Rc::new(self.graph.literals(node).iter().map(pick).collect()))
            }
            Op::ExtractValue | Op::InsertValue => self.access_field(node),
            Op::Call(KnownCallee::Message(row)) => self.send(number, row.0),
            Op::Call(KnownCallee::Portable(access)) => self.access_portably(number, access),
            Op::Call(KnownCallee::ReadRegion | KnownCallee::WriteRegion) => {
                self.access_region(number)
            }
            Op::Call(KnownCallee::ReadPredicate | KnownCallee::WritePredicate) => {
                self.access_predicate(node)
            }
            Op::Call(KnownCallee::CountOnes) => {
                self.each(node, |terms, [term]| Ok(terms.count_ones(term)))
            }
            Op::Call(KnownCallee::UnsignedMaximum) => self.each(node, |terms, [left, right]| {
                let is_less = terms.below(left, right);
                Ok(terms.select(is_less, right, left))
            }),
            Op::Call(KnownCallee::Reduce(operation)) => {
                let elements = self.take(operands[0])?;
                let join = |left, right| self.solver.terms.bitwise(operation, left, right);
                Ok(Rc::new(elements.iter().copied().reduce(join).into_iter().collect()))
            }
            Op::Call(KnownCallee::Ballot) => self.ballot(node),
            Op::Call(KnownCallee::Compress) => self.compress(node),
        }
    }

    /// Applies `rule` to the operands, element by element.
    fn each<const N: usize>(
        &mut self,
        node: &Node,
        mut rule: impl FnMut(&mut Terms, [Term; N]) -> Modelled<Term>,
    ) -> Modelled<Elements> {
        let operands = self.graph.operands(node).iter().map(|&operand| self.take(operand));
        let operands = operands.collect::<Modelled<Vec<Elements>>>()?;
        let elements = (0..self.count(node.ty)?).map(|at| {
            rule(&mut self.solver.terms, std::array::from_fn(|which| lane(&operands[which], at)))
        });
        elements.collect::<Modelled<Vec<Term>>>().map(Rc::new)
    }

    /// The same bits in elements of another width; the first element is lowest.
    pub fn regroup(&mut self, elements: Elements, width: u32) -> Elements {
        let terms = self.terms();
        let own = terms.width(elements[0]);
        match (own, width) {
            _ if own == width => return elements,
            (64, 32) => {
                return Rc::new(elements.iter().flat_map(|&term| terms.halve(term)).collect());
            }
            (32, 64) => {
                let pairs = elements.as_chunks().0.iter();
                return Rc::new(pairs.map(|&pair| terms.join_halves(pair)).collect());
            }
            _ => {}
        }
        let unit = greatest_divisor(own.into(), width.into()) as u32;
        let places =
            elements.iter().flat_map(|&term| (0..own / unit).map(move |at| (term, at * unit)));
        let units: Vec<Term> = places.map(|(term, from)| terms.slice(term, from, unit)).collect();
        let groups = units.chunks((width / unit) as usize);
        Rc::new(groups.map(|parts| terms.join(width, parts)).collect())
    }

    fn cast_space(&mut self, node: &Node, pointer: Operand) -> Modelled<Elements> {
        let width = self.bits(node.ty)?;
        match (self.graph.type_of(pointer).address_space(), node.ty.address_space(), width) {
            (Some(space::LOCAL), Some(space::GENERIC), 64) => self.each(node, |terms, [term]| {
                let offset = terms.resize(term, 32);
                Ok(terms.sum(64, &[(offset, 1)], u64::from(space::LOCAL_TAG) << 32))
            }),
            (_, Some(space::LOCAL), 32..) => self.each(node, |terms, [term]| {
                let offset = terms.resize(term, 32);
                Ok(terms.resize(offset, width))
            }),
            _ => self.each(node, |terms, [term]| Ok(terms.resize(term, width))),
        }
    }

    /// A pointer of type `ty` moved by multiples of signed indices, and by `bytes`.
    pub fn advance(&mut self, ty: Type, pointer: Term, steps: &[(Term, u64)], bytes: u64) -> Term {
        let moved = self.module.index_width(ty.address_space().expect("a pointer"));
        self.advance_low(moved, pointer, steps, bytes)
    }

    /// `advance` in the low `moved` bits of the pointer.
    pub fn advance_low(
        &mut self,
        moved: u32,
        pointer: Term,
        steps: &[(Term, u64)],
        bytes: u64,
    ) -> Term {
        let terms = self.terms();
        let mut sum = Linear::new(moved, bytes);
        terms.add_to(&mut sum, pointer, 1);
        for &(index, factor) in steps {
            let index = terms.resize_signed(index, moved);
            terms.add_to(&mut sum, index, factor);
        }
        let (low, width) = (terms.finish(sum), terms.width(pointer));
        if moved == width {
            return low;
        }
        let high = terms.slice(pointer, moved, width - moved);
        terms.join(width, &[low, high])
    }

    fn gep(&mut self, node: &Node) -> Modelled<Elements> {
        let operands = self.graph.operands(node);
        let (pointers, mut indices, mut bytes) = (self.take(operands[0])?, Vec::new(), 0u64);
        let steps = self.graph.literals(node).as_chunks().0;
        for (&operand, &[is_index, low, high]) in operands[1..].iter().zip(steps) {
            let size = (high as u64) << 32 | u64::from(low as u32);
            match is_index {
                0 => bytes = bytes.wrapping_add(size),
                _ => indices.push((self.take_low(operand)?, size)),
            }
        }
        let element = |at: usize| {
            let steps: Vec<_> =
                indices.iter().map(|(index, size)| (lane(index, at), *size)).collect();
            self.advance(node.ty, lane(&pointers, at), &steps, bytes)
        };
        Ok(Rc::new((0..node.ty.count() as usize).map(element).collect()))
    }

    fn access_field(&mut self, node: &Node) -> Modelled<Elements> {
        let operands = self.graph.operands(node);
        let (mut ty, mut start) = (self.graph.type_of(operands[0]), 0);
        let mut whole = self.take(operands[0])?;
        for &index in self.graph.literals(node) {
            let index = index as usize;
            if let Some(fields) = ty.fields() {
                start +=
                    fields[..index].iter().map(|&ty| self.count(ty)).sum::<Modelled<usize>>()?;
                ty = fields[index];
            } else {
                ty = ty.as_array().expect("an aggregate").0;
                start += index * self.count(ty)?;
            }
        }
        let place = start..start + self.count(ty)?;
        let Some(&field) = operands.get(1) else { return Ok(Rc::new(whole[place].to_vec())) };
        Rc::make_mut(&mut whole)[place].copy_from_slice(&self.take(field)?);
        Ok(whole)
    }

    /// Lane `l` is bit `l % 32` of word `l / 32`.
    fn ballot(&mut self, node: &Node) -> Modelled<Elements> {
        const SUBGROUP: i64 = 3;
        match *self.graph.operands(node) {
            [scope, predicate] if literal(scope) == Ok(SUBGROUP) => {
                let mut bits = Rc::unwrap_or_clone(self.take(predicate)?);
                bits.resize(128, FALSE);
                Ok(self.regroup(Rc::new(bits), 32))
            }
            _ => Err("no rule for this ballot".into()),
        }
    }
}
