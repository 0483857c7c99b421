//! Reads an access of a vector as a row: an address, and the sizes under which its lanes are on.

use super::numbers::{Demand, Number, Numbers, outermost};
use crate::decode::intrinsic::{Extreme, IntegerIntrinsic, LlvmIntrinsic};
use crate::decode::portable::{Layout, Portable};
use crate::driver::Session;
use crate::ir::Opcode::*;
use crate::ir::{Block, Definition, Instruction, Module, Signedness, Value};
use crate::passes::genx::tiles::lanes::{Lane, element_bits};
use crate::passes::genx::tiles::masks::{self, Bit, Comparison};
use crate::plan::polynomial::Polynomial;
use crate::target::space::GLOBAL;
use std::collections::BTreeMap;

/// The most comparisons that one lane is taken apart into.
const MOST_PARTS: usize = 32;

/// A load or a store of neighbours, with or without a mask.
#[derive(Clone, Copy)]
pub struct Access {
    pub at: Instruction,
    pub masked: Option<Portable>,
}

pub struct Row {
    pub access: Access,
    pub address: Polynomial,
    /// The symbol in that which is a pointer.
    pub pointer: usize,
    /// The lanes from here on are always off.
    pub columns: u32,
    /// Lane `l` is on if `l` is below this, and `rows_left` is positive.
    pub columns_left: Option<Polynomial>,
    pub rows_left: Option<Polynomial>,
    pub demands: Vec<Demand>,
}

impl Access {
    pub fn of(module: Module, at: Instruction) -> Option<Access> {
        let masked = match at.as_call() {
            Some(call) => Some(Portable::decode(module, call)?.ok()?),
            None => at.is_plain_access().then_some(None)?,
        };
        let is_row =
            masked.is_none_or(|own| own.layout == Layout::Consecutive && own.length().is_none());
        let access = Access { at, masked };
        let ty = access.data().ty();
        (is_row && ty.count() > 1 && element_bits(ty) >= Some(8)).then_some(access)
    }

    pub fn is_store(self) -> bool {
        self.at.ty().is_void()
    }

    pub fn pointer(self) -> Value {
        self.at.operand(self.is_store().into())
    }

    /// What is stored, or the load itself.
    pub fn data(self) -> Value {
        if self.is_store() { self.at.operand(0) } else { self.at.value() }
    }

    pub fn element_bytes(self) -> u32 {
        element_bits(self.data().ty()).expect("numbers") / 8
    }
}

pub fn may_have_tiles(session: &Session, function: Definition) -> bool {
    let (calls, moves) = function.calls_and_moves();
    let all = calls.into_iter().map(|(call, _)| call.instruction()).chain(moves);
    all.filter_map(|at| Access::of(session.module, at)).nth(1).is_some()
}

pub fn find(numbers: &mut Numbers, block: Block) -> Vec<Row> {
    let module = numbers.tracer.module;
    let accesses = Vec::from_iter(block.instructions().filter_map(|at| Access::of(module, at)));
    if accesses.len() < 2 {
        return Vec::new();
    }
    accesses.into_iter().filter_map(|access| read(numbers, access)).collect()
}

/// The numbers that must be positive for a lane to be on, each as its terms and its least constant.
type Sizes = BTreeMap<Polynomial, i64>;

fn read(numbers: &mut Numbers, access: Access) -> Option<Row> {
    let Number { sum: address, demands, .. } = numbers.scalar(access.pointer());
    let space_of = |symbol: usize| numbers.symbols[symbol].source.ty().address_space();
    if !address.symbols().filter_map(space_of).eq([GLOBAL]) {
        return None;
    }
    let pointer = address.symbols().find(|&symbol| numbers.is_pointer(symbol))?;
    let columns = access.data().ty().count();
    let mut row =
        Row { access, address, pointer, columns, columns_left: None, rows_left: None, demands };
    let Some(masked) = access.masked else { return Some(row) };
    let mut reader = MaskReader { numbers, demands: Vec::new() };
    let lanes = (0..columns).map(|lane| reader.sizes(masked.mask(), lane));
    let lanes = lanes.collect::<Option<Vec<Option<Sizes>>>>()?;
    let on = Vec::from_iter(lanes.iter().map_while(Option::as_ref));
    if on.len() < 2 || lanes[on.len()..].iter().any(Option::is_some) {
        return None;
    }
    for (terms, &first) in on[0] {
        let pace = first.checked_sub(*on[1].get(terms)?)?;
        let mut each = on.iter().zip(0..);
        let is_even = each.all(|(own, lane)| {
            own.len() == on[0].len()
                && own.get(terms) == Some(&first.wrapping_sub(pace.wrapping_mul(lane)))
        });
        let bound = match pace {
            0 => &mut row.rows_left,
            1 => &mut row.columns_left,
            _ => return None,
        };
        if !is_even || bound.replace(terms.offset(first)).is_some() {
            return None;
        }
    }
    if on[0].is_empty() && on.iter().any(|own| !own.is_empty()) {
        return None;
    }
    row.demands.extend(outermost(&reader.demands));
    Some(Row { columns: on.len() as u32, ..row })
}

struct MaskReader<'a, 'b> {
    numbers: &'a mut Numbers<'b>,
    demands: Vec<Demand>,
}

impl MaskReader<'_, '_> {
    /// The inner `None` is for a lane that is never on.
    fn sizes(&mut self, mask: Value, lane: u32) -> Option<Option<Sizes>> {
        let Bit::OnIf(mut pending) = masks::read(&mut self.numbers.tracer, mask, lane)? else {
            return Some(None);
        };
        let mut sizes = Sizes::new();
        for _ in 0..MOST_PARTS {
            let Some(comparison) = pending.pop() else { return Some(Some(sizes)) };
            if let Some(parts) = self.parts(comparison) {
                pending.extend(parts);
                continue;
            }
            let [low, high] =
                [comparison.low, comparison.high].map(|own| self.exact(own, comparison.signedness));
            let (terms, constant) = high.minus(&low).offset(1 - comparison.gap).split_constant();
            if terms != Polynomial::default() {
                sizes.entry(terms).and_modify(|own| *own = constant.min(*own)).or_insert(constant);
            } else if constant <= 0 {
                return Some(None);
            }
        }
        None
    }

    /// The range is demanded even of a number that cannot wrap, since it may have been cut.
    fn exact(&mut self, lane: Lane, signedness: Signedness) -> Polynomial {
        let Number { sum, demands, .. } = self.numbers.read(lane);
        self.demands.extend(demands);
        self.demands.push((sum.clone(), signedness));
        sum
    }

    /// The comparisons that together mean the same as one with a minimum or a clamped size.
    fn parts(&mut self, whole: Comparison) -> Option<Vec<Comparison>> {
        let Lane { source: size, index } = whole.high;
        let is_number = |own: Value| matches!(own.ty().scalar().int_bits(), Some(32 | 64));
        let tracer = &mut self.numbers.tracer;
        let operands = size.as_instruction()?.operands().filter(|&own| is_number(own));
        let operands = Vec::from_iter(operands.map(|own| tracer.element(own, index)));
        let below = |high, signedness| Comparison { high, signedness, ..whole };
        // Such a lane is not below a size of zero or less.
        let needs_positive = whole.low.source.as_signed().is_some_and(|low| low >= 1 - whole.gap);
        // An unsigned order demands that neither side is negative, and then means the same as a signed one.
        let stricter =
            |own| if whole.signedness == Signedness::Signed { own } else { whole.signedness };
        let (test, extreme) = match (size.opcode()?, &operands[..], LlvmIntrinsic::of(size)) {
            (LLVMTrunc | LLVMSExt, &[wide], _) => return Some(vec![below(wide, whole.signedness)]),
            (LLVMZExt, &[narrow], _) => return Some(vec![below(narrow, Signedness::Unsigned)]),
            (
                _,
                &[_, _],
                Some(LlvmIntrinsic::Integer(IntegerIntrinsic::Pick(signedness, extreme))),
            ) => (signedness, extreme),
            (LLVMSelect, &[on, off], _) => {
                let bit = tracer.element(size.operand(0), index);
                let test = Comparison::of(tracer, bit)?;
                if [test.low, test.high] == [on, off] {
                    (test.signedness, Extreme::Least)
                } else if [test.low, test.high] == [off, on] {
                    (test.signedness, Extreme::Greatest)
                } else {
                    let is_cut = off.is_zero() && needs_positive;
                    return is_cut.then(|| vec![test, below(on, whole.signedness)]);
                }
            }
            _ => return None,
        };
        if extreme == Extreme::Least {
            return Some(operands.iter().map(|&high| below(high, stricter(test))).collect());
        }
        let zero = operands.iter().position(|own| own.is_zero()).filter(|_| needs_positive)?;
        Some(vec![below(operands[1 - zero], test)])
    }
}
