//! Decodes the `llvm.masked.*` and `llvm.vp.*` calls that touch memory, in the signatures of every
//! supported LLVM, to one operation that knows no target.

use super::{element_bytes, expect_arguments, expect_lanes_within_limit};
use crate::decode::Refusal;
use crate::ir::predicate::{below_length, without_undefined_lanes};
use crate::ir::{Builder, Call, Module, Type, Value};

/// Where the lanes are in memory.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Layout {
    /// Each lane has a pointer of its own: gather and scatter.
    Scattered,
    /// Lane `l` is element `l` from the pointer: load and store.
    Consecutive,
    /// Lane `l` is `l * stride` bytes from the pointer.
    Strided,
    /// The enabled lanes follow each other without gaps: expandload and compressstore.
    Packed,
}

/// Marks an access whose whole tiles another loop takes, so that a test for a full mask gains little.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Edge {
    LastRound,
    /// All rounds come here if another dimension of the tile is cut, and then some masks are full.
    AnyRound,
}

impl Edge {
    const ATTRIBUTE: &str = "genx-edge";

    fn name(self) -> &'static str {
        match self {
            Edge::LastRound => "last-round",
            Edge::AnyRound => "any-round",
        }
    }

    pub fn mark(self, call: Call) {
        call.set_attribute(Edge::ATTRIBUTE, self.name());
    }

    pub fn of(call: Call) -> Option<Edge> {
        let name = call.attribute(Edge::ATTRIBUTE)?;
        [Edge::LastRound, Edge::AnyRound].into_iter().find(|edge| edge.name() == name)
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Operand {
    Data,
    Pointer,
    Stride,
    /// Gone in LLVM 22, which has an attribute on the pointer.
    Align,
    Mask,
    PassThrough,
    Length,
}

#[rustfmt::skip]
const SIGNATURES: [(&str, Layout, &[Operand]); 16] = {
    use {Layout::*, Operand::*};
    [
        ("masked.gather", Scattered, &[Pointer, Mask, PassThrough]),
        ("masked.gather", Scattered, &[Pointer, Align, Mask, PassThrough]),
        ("masked.scatter", Scattered, &[Data, Pointer, Mask]),
        ("masked.scatter", Scattered, &[Data, Pointer, Align, Mask]),
        ("masked.load", Consecutive, &[Pointer, Mask, PassThrough]),
        ("masked.load", Consecutive, &[Pointer, Align, Mask, PassThrough]),
        ("masked.store", Consecutive, &[Data, Pointer, Mask]),
        ("masked.store", Consecutive, &[Data, Pointer, Align, Mask]),
        ("masked.expandload", Packed, &[Pointer, Mask, PassThrough]),
        ("masked.compressstore", Packed, &[Data, Pointer, Mask]),
        ("vp.gather", Scattered, &[Pointer, Mask, Length]),
        ("vp.scatter", Scattered, &[Data, Pointer, Mask, Length]),
        ("vp.load", Consecutive, &[Pointer, Mask, Length]),
        ("vp.store", Consecutive, &[Data, Pointer, Mask, Length]),
        ("experimental.vp.strided.load", Strided, &[Pointer, Stride, Mask, Length]),
        ("experimental.vp.strided.store", Strided, &[Data, Pointer, Stride, Mask, Length]),
    ]
};

/// A well-formed masked access. Operands are read from the call when asked for, so they stay
/// current while other rewrites replace them.
#[derive(Clone, Copy)]
pub struct Portable {
    pub call: Call,
    pub layout: Layout,
    /// The fixed vector that is loaded or stored.
    pub ty: Type,
    pub lanes: u32,
    /// 1, 2, 4 or 8.
    pub element_bytes: u32,
    pub space: u32,
    /// The alignment of the pointer, or of each one. If the call states none, it is that of the element
    /// for `llvm.vp.*`, and 1 for `llvm.masked.*`.
    pub align: u64,
    operands: &'static [Operand],
}

/// Whether `name` is `llvm.STEM`, with or without a type suffix.
fn has_stem(name: &str, stem: &str) -> bool {
    let rest = name.strip_prefix("llvm.").and_then(|name| name.strip_prefix(stem));
    rest.is_some_and(|rest| rest.is_empty() || rest.starts_with('.'))
}

impl Portable {
    /// `None` for a call that does not touch memory, such as `llvm.vp.add`.
    pub fn decode(module: Module, call: Call) -> Option<Result<Portable, Refusal>> {
        let name = call.callee().name();
        if has_stem(&name, "vp.load.ff") {
            return Some(Err("a GPU cannot suppress a fault; use llvm.vp.load".into()));
        }
        let named = SIGNATURES.iter().filter(|row| has_stem(&name, row.0));
        let count = call.arguments().len();
        let &(_, layout, operands) = named.min_by_key(|row| row.2.len() != count)?;
        Some(Portable::check(module, call, layout, operands))
    }

    /// LLVM checks only the intrinsics that it has, and LLVM 14 lacks the strided ones.
    fn check(
        module: Module,
        call: Call,
        layout: Layout,
        operands: &'static [Operand],
    ) -> Result<Portable, Refusal> {
        expect_arguments(call, operands.len())?;
        let is_store = operands[0] == Operand::Data;
        let ty = if is_store { call.operand(0).ty() } else { call.ty() };
        let lanes = ty.lanes().ok_or_else(|| format!("the data must be a vector, not {ty}"))?;
        expect_lanes_within_limit(lanes)?;
        if ty.scalar().is_int(1) {
            return Err("i1 lanes in memory are not supported, since a vector packs them into \
                        bits that have no address; widen them to i8"
                .into());
        }
        let element_bytes = element_bytes(module, ty)?;
        let fits = |(operand, value): (&Operand, Value)| match (operand, value.ty()) {
            (Operand::Data | Operand::PassThrough, found) => found == ty,
            (Operand::Pointer, found) => {
                found.address_space().is_some()
                    && found.lanes() == (layout == Layout::Scattered).then_some(lanes)
            }
            (Operand::Stride, found) => found.int_bits().is_some(),
            (Operand::Align, _) => value.as_unsigned().is_some(),
            (Operand::Mask, found) => found.lanes() == Some(lanes) && found.scalar().is_int(1),
            (Operand::Length, found) => found.is_int(32),
        };
        if !operands.iter().zip(call.arguments()).all(fits) || is_store != call.ty().is_void() {
            return Err("the types do not fit the intrinsic's signature".into());
        }
        let decoded =
            Portable { call, layout, ty, lanes, element_bytes, space: 0, align: 1, operands };
        let stated = decoded.get(Operand::Align).and_then(Value::as_unsigned);
        let attribute = || call.argument_alignment(is_store.into());
        let by_default = || match decoded.length() {
            Some(_) => module.alignment_of(ty.scalar()).min(module.alignment_of(ty)),
            None => 1,
        };
        Ok(Portable {
            space: decoded.pointer().ty().address_space().expect("a checked pointer"),
            align: stated.or_else(attribute).unwrap_or_else(by_default).max(1),
            ..decoded
        })
    }

    fn get(&self, operand: Operand) -> Option<Value> {
        self.operands.iter().position(|&own| own == operand).map(|at| self.call.operand(at))
    }

    pub fn is_store(&self) -> bool {
        self.operands[0] == Operand::Data
    }

    /// What a store writes.
    pub fn data(&self) -> Option<Value> {
        self.get(Operand::Data)
    }

    /// A vector of pointers if the layout is `Scattered`, and otherwise one pointer.
    pub fn pointer(&self) -> Value {
        self.call.operand(self.is_store().into())
    }

    /// The signed distance in bytes between `Strided` lanes, as an integer of any width.
    pub fn stride(&self) -> Option<Value> {
        self.get(Operand::Stride)
    }

    /// The mask operand alone; `enabled_lanes` takes the length into account.
    pub fn mask(&self) -> Value {
        self.get(Operand::Mask).expect("every signature has a mask")
    }

    /// The i32 explicit vector length of `llvm.vp.*`: lanes from there on are disabled.
    pub fn length(&self) -> Option<Value> {
        self.get(Operand::Length)
    }

    /// What a load gives in its disabled lanes.
    pub fn pass_through(&self) -> Value {
        self.get(Operand::PassThrough).unwrap_or_else(|| self.ty.poison())
    }

    /// Does nothing to a call without that operand.
    pub fn set_pass_through(&self, value: Value) {
        if let Some(at) = self.operands.iter().position(|&own| own == Operand::PassThrough) {
            self.call.set_operand(at, value);
        }
    }

    /// The alignment that the address of every enabled lane has.
    pub fn lane_alignment(&self) -> u64 {
        let step = match self.layout {
            Layout::Scattered => 0,
            Layout::Consecutive | Layout::Packed => self.element_bytes.into(),
            Layout::Strided => self.stride().and_then(Value::as_unsigned).unwrap_or(1),
        };
        1 << (self.align | step).trailing_zeros()
    }

    /// Builds the lanes that are on in the mask and lie below the length.
    pub fn enabled_lanes(&self, builder: &Builder) -> Value {
        // A poison lane would spread to the lanes that are tested against it.
        let mask = without_undefined_lanes(self.mask());
        self.length().map_or(mask, |length| below_length(builder, mask, length))
    }
}
