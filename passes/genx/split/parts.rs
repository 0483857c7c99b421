//! Sends parts of a message's data through messages of another kind.

use super::Sender;
use super::wide::Wide;
use crate::ir::{Opcode, Type, Value};
use crate::plan::region::Region;
use crate::target::intrinsics::{Access, Family, Intrinsic, Memory, Role};
use crate::target::shapes::{Class, Shape};

const OWORD_BYTES: u32 = 16;

/// Some of the data, and the message that carries it.
pub struct Part {
    pub region: Region,
    /// Whether each byte takes a dword of the carrier's data; otherwise the bits are just the same.
    pub byte_a_dword: bool,
    pub carrier: Wide,
}

/// The bytes at the end of a block message that fill no oword.
pub fn ragged_bytes(intrinsic: &Intrinsic, shape: Shape) -> u32 {
    if intrinsic.family == Family::Block {
        shape.rows * shape.element_bytes % OWORD_BYTES
    } else {
        0
    }
}

impl Sender<'_> {
    pub(super) fn send_parts(&mut self, wide: &Wide, parts: Vec<Part>) -> Option<Value> {
        let builder = self.builder;
        let whole = wide.data().expect("only data has parts");
        let mut joined = (wide.intrinsic.access == Access::Load).then(|| whole.undef());
        for part in parts {
            let carry = |role: Role| wide.get(role).map(|value| self.to_carrier(value, &part));
            let carrier =
                part.carrier.with(Role::Data, carry(Role::Data)).with(Role::Old, carry(Role::Old));
            if let (Some(result), Some(joined)) = (self.send(&carrier, None), &mut joined) {
                let result = self.out_of_carrier(result, &part, whole.vector(part.region.count));
                *joined = builder.write_region(*joined, result, part.region);
            }
        }
        joined
    }

    fn to_carrier(&self, value: Value, part: &Part) -> Value {
        let builder = self.builder;
        let carried = part.carrier.data().expect("a carrier has data");
        let taken = builder.read_region(builder.as_vector(value), part.region);
        if taken.ty() == carried {
            return taken;
        }
        let mut bits = builder.to_bits(taken);
        if part.byte_a_dword {
            let bytes = builder.bitcast(bits, builder.int_type(8).vector(part.carrier.shape.lanes));
            bits = builder.zext_or_trunc(bytes, 32);
        }
        builder.bitcast(bits, carried)
    }

    fn out_of_carrier(&self, mut value: Value, part: &Part, ty: Type) -> Value {
        let builder = self.builder;
        if part.byte_a_dword {
            let dwords =
                builder.bitcast(value, builder.int_type(32).vector(part.carrier.shape.lanes));
            value = builder.zext_or_trunc(dwords, 8);
        }
        if value.ty() == ty {
            return value;
        }
        let bits = builder.module().scalar_bits(ty).expect("a decoded element");
        builder.from_bits(builder.bitcast(value, ty.with_scalar(builder.int_type(bits))), ty)
    }

    /// A quad store for each run of neighbouring channels, moved down to start at x.
    pub(super) fn channel_runs(&self, quad: &Wide) -> Vec<Part> {
        let mask = quad.constant(Role::Channels).expect("a quad has channels");
        let offset = quad.get(Role::Offset).and_then(Value::as_signed).unwrap_or(0);
        let channels: Vec<i64> = (0..4).filter(|channel| mask >> channel & 1 == 1).collect();
        let mut first_row = 0;
        let part = |run: &[i64]| {
            let (lanes, rows) = (quad.shape.lanes, run.len() as u32);
            let mut carrier = quad
                .with(Role::Channels, self.builder.int(8, (1 << rows) - 1))
                .with(Role::Offset, self.builder.int(32, offset + 4 * run[0]));
            carrier.shape.rows = rows;
            let region = Region::contiguous(first_row * lanes, rows * lanes);
            first_row += rows;
            Part { region, byte_a_dword: false, carrier }
        };
        channels.chunk_by(|low, high| low + 1 == *high).map(part).collect()
    }

    /// A block's whole owords, and then its last bytes as a scattered message: rounding the block
    /// up would touch memory that the original does not.
    pub(super) fn block_parts(&self, block: &Wide) -> Vec<Part> {
        let Shape { rows, element_bytes, .. } = block.shape;
        let ragged = ragged_bytes(block.intrinsic, block.shape);
        let head_rows = rows - ragged / element_bytes;
        let mut head = *block;
        head.shape.rows = head_rows;
        let head =
            Part { region: Region::contiguous(0, head_rows), byte_a_dword: false, carrier: head };
        let unit = if ragged.is_multiple_of(4) { 4 } else { 1 };
        let tail = Part {
            region: Region::contiguous(head_rows, rows - head_rows),
            byte_a_dword: unit == 1,
            carrier: self.scattered(block, head_rows * element_bytes, ragged / unit, unit),
        };
        if head_rows == 0 { vec![tail] } else { vec![head, tail] }
    }

    /// A message for `lanes` neighbours of `unit` bytes, from byte `first` of a block.
    fn scattered(&self, block: &Wide, first: u32, lanes: u32, unit: u32) -> Wide {
        let builder = self.builder;
        let base = self.block_address(block);
        let offsets = base.ty().constants((0..lanes).map(|lane| (first + lane * unit).into()));
        let is_load = block.intrinsic.access == Access::Load;
        let named = |load: &str, store: &str| Intrinsic::named(if is_load { load } else { store });
        if block.intrinsic.memory == Memory::Flat {
            let class = if unit == 4 { Class::SvmWords } else { Class::SvmByte };
            let shape = Shape { class, lanes, rows: 4 / unit, element_bytes: unit };
            return Wide::new(
                named("svm.gather", "svm.scatter"),
                shape,
                Some(builder.int_type(8 * unit)),
            )
            .with(Role::Log2Blocks, builder.int(32, 0))
            .with(Role::Address, builder.add(builder.broadcast(base, lanes), offsets));
        }
        let shape = Shape { class: Class::Dword, lanes, rows: 1, element_bytes: 4 };
        Wide::new(named("gather.scaled", "scatter.scaled"), shape, Some(builder.int_type(32)))
            .with(Role::Log2Bytes, builder.int(32, unit.ilog2().into()))
            .with(Role::Surface, block.get(Role::Surface))
            .with(Role::Base, base)
            .with(Role::Address, offsets)
    }

    /// Where a block starts, in bytes.
    pub(super) fn block_address(&self, block: &Wide) -> Value {
        let base = block.get(Role::Base).expect("a block has an address");
        match block.intrinsic.base_unit() {
            1 => base,
            unit => self.builder.binary(Opcode::LLVMMul, base, base.ty().constant(unit.into())),
        }
    }
}
