//! Finds the lanes that are sums of products of narrow numbers.

use crate::ir::Opcode::*;
use crate::ir::{Definition, FastMath, Instruction, Type, TypeKind, Value};
use crate::passes::genx::tiles::lanes::{Lane, Tracer, element_bits};
use rustc_hash::FxHashMap;

/// A shorter sum gains nothing from the engine.
pub const LEAST_TERMS: usize = 4;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Narrow {
    Unsigned,
    Signed,
    Bfloat,
    Half,
}

impl Narrow {
    pub fn bits(self) -> u32 {
        match self {
            Narrow::Unsigned | Narrow::Signed => 8,
            Narrow::Bfloat | Narrow::Half => 16,
        }
    }
}

#[derive(Clone, Copy)]
pub struct Term {
    pub factors: [Lane; 2],
    pub narrows: [Narrow; 2],
    /// The lane of a mask without which the term is left out.
    pub guard: Option<Lane>,
}

/// Whether the terms may be added in any order.
#[derive(Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord, Default)]
pub enum Order {
    #[default]
    Free,
    Fixed,
}

#[derive(Default)]
pub struct Sum {
    pub terms: Vec<Term>,
    pub addend: Option<Lane>,
    pub order: Order,
}

/// A sum that is no part of a longer one.
pub struct Root {
    pub lane: Lane,
    pub sum: Sum,
    /// Its first use in its own block, or else the end of that block.
    pub needed_at: Instruction,
}

struct Uses {
    count: u32,
    needed_at: Instruction,
}

struct Finder<'a> {
    tracer: &'a mut Tracer,
    uses: FxHashMap<Lane, Uses>,
    sums: FxHashMap<Lane, Sum>,
}

fn is_fused(value: Value) -> bool {
    let stem = value.callee().and_then(|callee| callee.intrinsic_stem());
    matches!(stem.as_deref(), Some("fmuladd" | "fma"))
}

fn multiplies(value: Value) -> bool {
    value.is(LLVMMul) || value.is(LLVMFMul) || is_fused(value)
}

fn is_half(ty: Type) -> bool {
    ty.scalar().kind() == TypeKind::LLVMHalfTypeKind
}

fn extends_product(value: Value) -> bool {
    let is_word = |own: Value| own.is(LLVMMul) && own.ty().scalar().is_int(16);
    (value.is(LLVMSExt) || value.is(LLVMZExt)) && is_word(value.operand(0))
}

fn may_be_sum(value: Value) -> bool {
    let is_summed = matches!(element_bits(value.ty()), Some(8..=32)) && !value.ty().holds_bfloat();
    is_summed
        && (matches!(value.opcode(), Some(LLVMAdd | LLVMFAdd | LLVMSelect))
            || multiplies(value)
            || extends_product(value))
}

/// Most kernels have no narrow number that is multiplied, and this tells them quickly.
pub fn may_have_products(function: Definition) -> bool {
    let is_narrow = |at: Instruction| {
        let is_cast = matches!(at.opcode(), Some(LLVMFPExt | LLVMSExt | LLVMZExt));
        (is_cast || multiplies(at.value()))
            && matches!(element_bits(at.operand(0).ty()), Some(8 | 16))
    };
    function.instructions().any(is_narrow)
        && function.instructions().any(|at| multiplies(at.value()))
}

/// They come in the order of their instructions.
pub fn find(tracer: &mut Tracer, function: Definition) -> Vec<Root> {
    let mut finder = Finder { tracer, uses: FxHashMap::default(), sums: FxHashMap::default() };
    function.instructions_in_order().for_each(|user| finder.count_uses(user));
    let (mut lanes, mut roots) = (Vec::new(), Vec::new());
    for at in function.instructions_in_order().filter(|at| may_be_sum(at.value())) {
        for lane in (0..at.ty().count()).map(|index| Lane { source: at.value(), index }) {
            if let Some(sum) = finder.read(at, lane.index) {
                finder.sums.insert(lane, sum);
                lanes.push(lane);
            }
        }
    }
    for lane in lanes {
        if let Some(sum) = finder.sums.remove(&lane).filter(|sum| sum.terms.len() >= LEAST_TERMS)
            && let Some(&Uses { needed_at, .. }) = finder.uses.get(&lane)
        {
            roots.push(Root { lane, sum, needed_at });
        }
    }
    roots
}

impl Finder<'_> {
    fn count_uses(&mut self, user: Instruction) {
        if self.tracer.is_move(user.value()) && !self.cuts_sums(user) {
            return;
        }
        for operand in user.operands().filter(|operand| operand.is_instruction()) {
            let Some(bits @ 8..) = element_bits(operand.ty()) else { continue };
            let lanes = self.tracer.lanes(operand, bits);
            for run in lanes.chunk_by(|one, next| one.source == next.source) {
                let source = run[0].source;
                let Some(at) = source.as_instruction().filter(|_| may_be_sum(source)) else {
                    continue;
                };
                let is_near = user.block() == at.block() && user.as_phi().is_none();
                let needed_at = if is_near { user } else { at.block().terminator() };
                // A use in another width counts for every lane that it may touch.
                let own_bits = element_bits(source.ty()).expect("a sum");
                let touched = |lane: &Lane| {
                    lane.index * bits / own_bits..((lane.index + 1) * bits).div_ceil(own_bits)
                };
                for index in run.iter().flat_map(touched) {
                    let uses = self.uses.entry(Lane { source, index });
                    let uses = uses.or_insert(Uses { count: 0, needed_at });
                    uses.count += 1;
                    if uses.needed_at.next().is_none() {
                        uses.needed_at = needed_at;
                    }
                }
            }
        }
    }

    /// Whether a move takes parts of the lanes of a sum, so that it needs the sum itself.
    fn cuts_sums(&mut self, moving: Instruction) -> bool {
        let Some(bits @ 8..32) = element_bits(moving.ty()).filter(|_| !moving.is(LLVMBitCast))
        else {
            return false;
        };
        let is_cut =
            |lane: &Lane| may_be_sum(lane.source) && element_bits(lane.source.ty()) > Some(bits);
        let mut data = moving
            .operands()
            .filter(|own| own.is(LLVMBitCast) && element_bits(own.ty()) == Some(bits));
        data.any(|own| self.tracer.lanes(own, bits).iter().any(is_cut))
    }

    fn read(&mut self, at: Instruction, index: u32) -> Option<Sum> {
        let is_float = at.ty().scalar().float_bits().is_some();
        let is_free = !is_float || at.allows(FastMath::REASSOCIATE);
        let order = if is_free { Order::Free } else { Order::Fixed };
        let mut operand = |position| self.tracer.element(at.operand(position), index);
        match at.opcode()? {
            LLVMAdd | LLVMFAdd => {
                let [one, other] = [operand(0), operand(1)];
                self.add(at, order, [one, other])
            }
            LLVMSelect => {
                let lanes = [operand(0), operand(1), operand(2)];
                self.guard(at, lanes)
            }
            // A word holds the product of two bytes, with a sign unless neither has one.
            LLVMSExt | LLVMZExt => {
                let term = self.term(at.operand(0).as_instruction()?, index)?;
                let is_exact = at.is(LLVMZExt) == (term.narrows == [Narrow::Unsigned; 2]);
                is_exact.then(|| Sum { terms: vec![term], addend: None, order })
            }
            LLVMCall => {
                let addend = operand(2);
                let terms = vec![self.term(at, index)?];
                Some(self.extend(at, Sum { terms, addend: Some(addend), order }, 1))
            }
            _ => {
                // A float holds the product of two narrow ones exactly.
                let order = if is_half(at.ty()) { order } else { Order::Free };
                Some(Sum { terms: vec![self.term(at, index)?], addend: None, order })
            }
        }
    }

    /// The sum in `lane`, if it can become a part of one in `user`, which has `uses` uses of it.
    fn part(&self, lane: Lane, user: Instruction, order: Order, uses: u32) -> Option<&Sum> {
        let sum = self.sums.get(&lane)?;
        let is_spoiled = order > sum.order && sum.terms.len() >= LEAST_TERMS;
        let is_own = self.uses.get(&lane)?.count == uses;
        (is_own && !is_spoiled && lane.source.as_instruction()?.block() == user.block())
            .then_some(sum)
    }

    fn add(&mut self, at: Instruction, order: Order, lanes: [Lane; 2]) -> Option<Sum> {
        let addends = lanes.map(|lane| self.part(lane, at, order, 1).map(|sum| sum.addend));
        if let [None, None] = addends {
            return None;
        }
        let addend = one_addend([0, 1].map(|side| addends[side].unwrap_or(Some(lanes[side]))))?;
        let mut sum = Sum { terms: Vec::new(), addend, order };
        for side in (0..2).filter(|&side| addends[side].is_some()) {
            self.absorb(&mut sum, lanes[side]);
        }
        Some(sum)
    }

    /// Takes in the sum that is its addend.
    fn extend(&mut self, at: Instruction, mut sum: Sum, uses: u32) -> Sum {
        if let Some(lane) = sum.addend
            && let Some(part) = self.part(lane, at, sum.order, uses)
        {
            sum.addend = part.addend;
            self.absorb(&mut sum, lane);
        }
        sum
    }

    fn absorb(&mut self, sum: &mut Sum, lane: Lane) {
        let mut part = self.sums.remove(&lane).expect("a part");
        if part.terms.len() > sum.terms.len() {
            std::mem::swap(&mut part.terms, &mut sum.terms);
        }
        sum.terms.append(&mut part.terms);
        sum.order = sum.order.max(part.order);
    }

    /// `select on, a * b, 0`, or `select on, c + a * b, c`.
    fn guard(&mut self, at: Instruction, [on, taken, otherwise]: [Lane; 3]) -> Option<Sum> {
        let part = self.part(taken, at, Order::Free, 1)?;
        let keeps_addend = part.addend.map_or(otherwise.is_zero(), |addend| addend == otherwise);
        if !keeps_addend || !matches!(part.terms[..], [Term { guard: None, .. }]) {
            return None;
        }
        let mut sum = self.sums.remove(&taken)?;
        (sum.terms[0].guard, sum.addend) = (Some(on), Some(otherwise));
        Some(self.extend(at, sum, 2))
    }

    /// A factor that all lanes share comes first, whichever operand it is.
    fn term(&mut self, at: Instruction, index: u32) -> Option<Term> {
        let mut wide = [0, 1].map(|position| self.tracer.element(at.operand(position), index));
        let neighbour = if index == 0 { 1 } else { index - 1 };
        if at.ty().count() > 1 && self.tracer.element(at.operand(1), neighbour) == wide[1] {
            wide.reverse();
        }
        let [left, right] = [self.factor(wide[0])?, self.factor(wide[1])?];
        let narrows = [left.1, right.1];
        let is_mixed = narrows[0] != narrows[1] && narrows[0].bits() == 16;
        (!is_mixed).then_some(Term { factors: [left.0, right.0], narrows, guard: None })
    }

    fn factor(&mut self, Lane { source, index }: Lane) -> Option<(Lane, Narrow)> {
        let from = |bits| element_bits(source.operand(0).ty()) == Some(bits);
        let (narrow, value, index) = match source.opcode() {
            _ if is_half(source.ty()) => (Narrow::Half, source, index),
            _ if source.ty().scalar().is_int(8) => (Narrow::Signed, source, index),
            Some(LLVMFPExt) if is_half(source.operand(0).ty()) => {
                (Narrow::Half, source.operand(0), index)
            }
            Some(LLVMSExt) if from(8) => (Narrow::Signed, source.operand(0), index),
            Some(LLVMZExt) if from(8) => (Narrow::Unsigned, source.operand(0), index),
            _ => {
                let (value, index) = self.bfloat_bits(source, index)?;
                (Narrow::Bfloat, value, index)
            }
        };
        Some((self.tracer.lanes(value, narrow.bits())[index as usize], narrow))
    }

    /// A float whose bits are 16 others, shifted up.
    fn bfloat_bits(&mut self, float: Value, index: u32) -> Option<(Value, u32)> {
        float.ty().scalar().float_bits().filter(|&bits| bits == 32)?;
        let Lane { source: shift, index } = self.tracer.lanes(float, 32)[index as usize];
        let is_shift = shift.is(LLVMShl)
            && shift.ty().scalar().is_int(32)
            && self.tracer.element(shift.operand(1), index).source.as_unsigned() == Some(16);
        let Lane { source, index } =
            is_shift.then(|| self.tracer.element(shift.operand(0), index))?;
        let is_word = source.is(LLVMZExt) && source.operand(0).ty().scalar().is_int(16);
        is_word.then(|| (source.operand(0), index))
    }
}

/// The engine adds one number to the products, and a zero does not count.
fn one_addend(addends: [Option<Lane>; 2]) -> Option<Option<Lane>> {
    match addends {
        [None, only] | [only, None] => Some(only),
        [Some(one), Some(other)] if one.is_zero() && !other.is_zero() => Some(Some(other)),
        // The sum of both zeros is the positive one.
        [Some(one), Some(other)] if one.is_zero() && other.source.is_zero() => Some(Some(other)),
        [one, Some(other)] => other.is_zero().then_some(one),
    }
}
