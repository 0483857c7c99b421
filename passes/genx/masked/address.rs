//! Builds the addresses of the lanes, keeping apart what a message can add by itself.

use super::sum::{Sum, Term, integer};
use crate::decode::portable::{Layout, Portable};
use crate::ir::Signedness::{self, Signed, Unsigned};
use crate::ir::predicate::ranks;
use crate::ir::{Builder, IntPredicate, Opcode, Value};
use crate::plan::region::Region;
use crate::target::cost::Costs;
use crate::target::space::LOCAL;

/// Lane l is at `base + constant + (extend(offsets[l]) << shift)`, in `bits` bits. Two lanes have
/// the same address exactly if they have the same offset.
#[derive(Clone, Copy)]
pub struct Addresses {
    pub base: Option<Value>,
    pub constant: i64,
    pub offsets: Value,
    pub signedness: Signedness,
    pub shift: u32,
    pub bits: u32,
}

fn multiply(builder: &Builder, value: Value, by: i64) -> Value {
    let ty = value.ty();
    match by {
        1 => value,
        2.. if by.count_ones() == 1 => {
            builder.binary(Opcode::LLVMShl, value, ty.constant(by.ilog2().into()))
        }
        _ => builder.binary(Opcode::LLVMMul, value, ty.constant(by)),
    }
}

fn build_term(builder: &Builder, term: &Term, bits: u32) -> Value {
    multiply(builder, builder.resize(term.value, bits, term.signedness), term.scale)
}

/// The address in a pointer, or in each of a vector of them.
fn bits_of(builder: &Builder, pointer: Value, bits: u32) -> Value {
    let whole = match pointer.operator() {
        Some(Opcode::LLVMIntToPtr)
            if pointer.ty().lanes().is_some() || pointer.operand(0).as_unsigned().is_some() =>
        {
            let space = pointer.ty().scalar().address_space().expect("a pointer");
            builder.zext_or_trunc(pointer.operand(0), builder.module().pointer_bits(space))
        }
        // The low half of a generic pointer, which the back end fails to take from a constant.
        Some(Opcode::LLVMAddrSpaceCast)
            if bits <= 32 && pointer.operand(0).ty().address_space() == Some(LOCAL) =>
        {
            return bits_of(builder, pointer.operand(0), bits);
        }
        _ => builder.to_bits(pointer),
    };
    builder.zext_or_trunc(whole, bits)
}

impl Addresses {
    pub fn whole(offsets: Value, bits: u32) -> Addresses {
        Addresses { base: None, constant: 0, offsets, signedness: Unsigned, shift: 0, bits }
    }

    /// The addresses of lanes that start from one pointer, for messages with `bits`-bit addresses.
    pub fn stepped(builder: &Builder, access: &Portable, mask: Value, bits: u32) -> Addresses {
        let own_bits = builder.module().pointer_bits(access.space).min(bits);
        let pointer = bits_of(builder, access.pointer(), own_bits);
        let (lanes, bytes) = (0..i64::from(access.lanes), i64::from(access.element_bytes));
        let narrow = own_bits.min(32);
        let offsets = match access.layout {
            Layout::Scattered => unreachable!("scattered lanes have a sum"),
            Layout::Consecutive => {
                builder.int_type(narrow).constants(lanes.map(|lane| lane * bytes))
            }
            Layout::Packed => {
                multiply(builder, builder.zext_or_trunc(ranks(builder, mask), narrow), bytes)
            }
            Layout::Strided => {
                let stride = builder.sext_or_trunc(access.stride().expect("a stride"), own_bits);
                let strides = builder.broadcast(stride, access.lanes);
                builder.binary(Opcode::LLVMMul, strides, stride.ty().constants(lanes))
            }
        };
        Addresses { base: Some(pointer), ..Addresses::whole(offsets, own_bits) }
            .widened(builder, bits)
    }

    /// The addresses of a sum. The offsets have 32 bits if their bounds allow it.
    pub fn of_sum(builder: &Builder, costs: &Costs, sum: &Sum, bits: u32) -> Addresses {
        let root = bits_of(builder, sum.root, sum.bits);
        let varying_root = root.ty().lanes().is_some().then_some(root);
        let uniform = sum.terms.iter().filter(|term| term.value.ty().lanes().is_none());
        let uniform = uniform.map(|term| build_term(builder, term, sum.bits));
        let fixed = root.as_signed().unwrap_or(0);
        let start = (varying_root.is_none() && root.as_signed().is_none()).then_some(root);
        let base = start.into_iter().chain(uniform).reduce(|base, term| builder.add(base, term));

        // The steps are raised to start at zero, or at the constant where adding it to the lanes
        // is cheaper than adding it to a 64-bit base.
        let lowest = *sum.steps.iter().min().expect("a lane");
        let constant = sum.wrap(sum.constant.wrapping_add(fixed));
        let bounds = if varying_root.is_none() { sum.offset_bounds() } else { None };
        let fits = |raise: i64, from: i128| {
            let room = from - i128::from(raise)..from - i128::from(raise) + (1 << 32);
            bounds.is_some_and(|(low, high)| room.contains(&low) && room.contains(&high))
        };
        let lane_adds = if sum.has_one_base() { 0 } else { sum.steps.len().div_ceil(16) as u32 };
        let is_cheaper = sum.bits == 64 && lane_adds + 1 < costs.flat_address;
        let raise = if is_cheaper && fits(constant, 0) { constant } else { lowest.wrapping_neg() };
        let (is_unsigned, is_signed) = (fits(raise, 0), fits(raise, -(1 << 31)));
        let is_narrow = is_unsigned || is_signed;
        let width = if is_narrow { sum.bits.min(32) } else { sum.bits };

        // A 32-bit index is kept as it is even if its offsets need more bits.
        let is_shifted = |term: &Term| !is_narrow && width == 64 && term.scale.count_ones() == 1;
        let (offsets, signedness, shift) = match sum.lone_index().filter(is_shifted) {
            Some(term) => (
                builder.resize(term.value, 32, term.signedness),
                term.signedness,
                term.scale.ilog2(),
            ),
            None => {
                let steps = sum.steps.iter().map(|step| step.wrapping_add(raise));
                let steps = builder.int_type(width).constants(steps);
                let terms = sum.varying_terms().map(|term| build_term(builder, term, width));
                let offsets =
                    terms.chain(varying_root).fold(steps, |all, term| builder.add(term, all));
                (offsets, if is_unsigned { Unsigned } else { Signed }, 0)
            }
        };
        let constant = sum.wrap(constant.wrapping_sub(raise));
        Addresses { base, constant, offsets, signedness, shift, bits: sum.bits }
            .widened(builder, bits)
    }

    /// A narrow pointer wraps at its own width, so its sum is finished before it is extended.
    fn widened(self, builder: &Builder, bits: u32) -> Addresses {
        if self.bits == bits { self } else { Addresses::whole(self.summed(builder), bits) }
    }

    pub fn moved(self, bytes: i64) -> Addresses {
        Addresses { constant: self.constant.wrapping_add(bytes), ..self }
    }

    pub fn lanes(self, builder: &Builder, first: u32, count: u32) -> Addresses {
        Addresses {
            offsets: builder.read_region(self.offsets, Region::contiguous(first, count)),
            ..self
        }
    }

    /// The part that all lanes share.
    pub fn start(&self, builder: &Builder) -> Value {
        let constant = builder.int(self.bits, self.constant);
        self.base.map_or(constant, |base| builder.add(base, constant))
    }

    /// The part that each lane adds to `start`.
    pub fn wide_offsets(&self, builder: &Builder) -> Value {
        multiply(builder, builder.resize(self.offsets, self.bits, self.signedness), 1 << self.shift)
    }

    pub fn summed(&self, builder: &Builder) -> Value {
        let start = builder.broadcast(self.start(builder), self.offsets.ty().count());
        builder.add(self.wide_offsets(builder), start)
    }

    /// `summed` for a 64-bit base and 32-bit offsets, in about half the instructions that the back end takes to
    /// emulate the add.
    ///
    /// ```text
    /// %low  = add (low half of %offsets), (low half of %start)
    /// %high = add (zext (icmp ult %low, (low half of %offsets))), (both high halves)
    /// ```
    pub fn summed_in_halves(&self, builder: &Builder) -> Value {
        let (ty, lanes) = (self.offsets.ty(), self.offsets.ty().count());
        let own_low = multiply(builder, self.offsets, 1 << self.shift);
        let down =
            |opcode, count: u32| builder.binary(opcode, self.offsets, ty.constant(count.into()));
        let own_high = match (self.signedness, self.shift) {
            (Unsigned, 0) => ty.zero(),
            (Unsigned, shift) => down(Opcode::LLVMLShr, 32 - shift),
            (Signed, shift) => down(Opcode::LLVMAShr, 32 - shift.max(1)),
        };
        let start = builder.bitcast(self.start(builder), ty.vector(2));
        let half = |at: u32| builder.read_region(start, Region::strided(at, lanes, 0));
        let low = builder.add(own_low, half(0));
        let carry = builder.compare(IntPredicate::LLVMIntULT, low, own_low);
        let high = builder.add(builder.add(builder.zext_or_trunc(carry, 32), half(1)), own_high);
        let place =
            |halves, (at, half)| builder.write_region(halves, half, Region::strided(at, lanes, 2));
        let halves = (0..).zip([low, high]).fold(ty.vector(2 * lanes).undef(), place);
        builder.bitcast(halves, builder.int_type(64).vector(lanes))
    }

    /// The address of one lane, as a scalar.
    pub fn of_lane(&self, builder: &Builder, lane: u32) -> Value {
        match self.offsets.element(lane).and_then(|offset| integer(offset, self.signedness)) {
            Some(offset) => self.moved(offset << self.shift).start(builder),
            None => builder
                .bitcast(self.lanes(builder, lane, 1).summed(builder), builder.int_type(self.bits)),
        }
    }
}
