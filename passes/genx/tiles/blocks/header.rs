//! Builds a block's message from a header of one register. The pieces of a tile share that, and a loop
//! writes only the fields that change.

use super::layout::Piece;
use crate::ir::Opcode::LLVMLShr;
use crate::ir::{Builder, Call, Effects, Type, Value};
use crate::plan::region::Region;
use crate::target::block2d::Arrangement;
use crate::target::cpu::Cpu;

pub const LOAD: &str = "lsc.load.2d.ugm.desc";
const STORE: &str = "lsc.store.2d.ugm.desc";
const DWORDS: u32 = 16;
const SHAPE: u32 = 7;
/// An instruction adds ten signed bits to each coordinate.
const FARTHEST_OFFSET: u32 = 511;

/// Each is the number of its dword. The three sizes are less one.
#[derive(Clone, Copy, PartialEq)]
pub enum Field {
    Base = 0,
    RowBytes = 2,
    Rows = 3,
    Pitch = 4,
    X = 5,
    Y = 6,
}

pub struct Messages<'a> {
    pub builder: &'a Builder,
    pub cpu: &'a Cpu,
    /// The corner of the tile, in its own elements.
    pub fields: &'a [(Field, Value)],
    pub element_bytes: u32,
}

impl Messages<'_> {
    pub fn data_type(&self, piece: &Piece) -> Type {
        let bytes =
            (piece.block.register_bytes(self.cpu) as u32).next_multiple_of(self.cpu.register_bytes);
        let size = piece.block.element_bytes as u32;
        self.builder.int_type(8 * size).vector(bytes / size)
    }

    /// Equal headers are merged afterwards.
    pub fn send(&self, piece: &Piece, data: Option<Value>) -> Call {
        let (builder, block, ty) = (self.builder, piece.block, self.data_type(piece));
        let corner = [piece.column / self.joined(piece), piece.row];
        let offsets = corner.map(|own| if own <= FARTHEST_OFFSET { own } else { 0 });
        let hints = builder.int_type(8).vector(2);
        let arguments = [
            builder.int(1, 1),
            hints.zero(),
            builder.int(8, block.blocks as i64),
            builder.int(16, block.width as i64),
            builder.int(16, block.height as i64),
            self.header(piece, [0, 1].map(|side| corner[side] - offsets[side])),
            builder.int(32, offsets[0].into()),
            builder.int(32, offsets[1].into()),
            data.unwrap_or(ty.undef()),
        ];
        if data.is_some() {
            return builder.call_genx(
                STORE,
                Effects::Writes,
                &[hints, ty],
                ty.context().void(),
                &arguments,
            );
        }
        let name = match block.arrangement {
            Arrangement::Transposed => "lsc.load.2d.ugm.desc.transpose",
            Arrangement::Vnni => "lsc.load.2d.ugm.desc.vnni",
            Arrangement::Rows | Arrangement::Typed => LOAD,
        };
        builder.call_genx(name, Effects::Reads, &[ty, hints], ty, &arguments)
    }

    /// How many elements of the tile form one of the block.
    fn joined(&self, piece: &Piece) -> u32 {
        piece.block.element_bytes as u32 / self.element_bytes
    }

    fn header(&self, piece: &Piece, [across, down]: [u32; 2]) -> Value {
        let (builder, block) = (self.builder, piece.block);
        let shape = (block.width - 1) | (block.height - 1) << 8 | (block.blocks - 1) << 16;
        let dwords = (0..DWORDS).map(|dword| if dword == SHAPE { shape as i64 } else { 0 });
        let mut header = builder.int_type(32).constants(dwords);
        for &(field, mut value) in self.fields {
            if field == Field::X && self.joined(piece) > 1 {
                value = builder.binary(
                    LLVMLShr,
                    value,
                    builder.int(32, self.joined(piece).ilog2().into()),
                );
            }
            value = match field {
                Field::X => builder.add(value, builder.int(32, across.into())),
                Field::Y => builder.add(value, builder.int(32, down.into())),
                _ => value,
            };
            header = if field == Field::Base {
                let halves = builder.bitcast(value, builder.int_type(32).vector(2));
                builder.write_region(header, halves, Region::strided(field as u32, 2, 1))
            } else {
                builder.insert_element(header, value, builder.int(32, field as i64))
            };
        }
        header
    }
}
