//! A 2-D block message is a gather or a scatter with a lane for each element of its data. What lies
//! outside the surface is read as zero, and is not written.

use super::bounds::{self, Extent};
use super::frame::{Frame, Slot, reload};
use super::{junk, runtime, with_junk};
use crate::decode::{Refusal, block2d};
use crate::ir::IntPredicate::LLVMIntULE;
use crate::ir::Opcode::*;
use crate::ir::{Builder, Call, Module, Value};
use crate::target::block2d::{Arrangement, Block2d};
use crate::target::cpu::CPUS;
use crate::target::intrinsics::{Access, Role};

/// Every cpu with these messages has registers of this size.
const REGISTER_BYTES: u64 = 64;

pub struct Tile {
    block: Block2d,
    has_descriptor: bool,
}

/// As i64. The sizes count bytes or rows, less one; `x` counts elements.
struct Surface {
    base: Value,
    last_byte: Value,
    last_row: Value,
    pitch: Value,
    x: Value,
    y: Value,
}

impl Tile {
    pub fn decode(module: Module, call: Call, name: &str) -> Option<Result<Tile, Refusal>> {
        use {Access::*, Arrangement::*};
        let decoded = match name {
            "lsc.load2d.stateless" => block2d::stateless(module, call, Load),
            "lsc.store2d.stateless" => block2d::stateless(module, call, Store),
            "lsc.prefetch2d.stateless" => block2d::stateless(module, call, Prefetch),
            "lsc.load.2d.ugm.desc" => block2d::described(module, call, Load, Rows),
            "lsc.load.2d.ugm.desc.transpose" => block2d::described(module, call, Load, Transposed),
            "lsc.load.2d.ugm.desc.vnni" => block2d::described(module, call, Load, Vnni),
            "lsc.store.2d.ugm.desc" => block2d::described(module, call, Store, Rows),
            "lsc.prefetch.2d.ugm.desc" => block2d::described(module, call, Prefetch, Rows),
            _ => return None,
        };
        let has_descriptor = name.contains(".desc");
        Some(decoded.and_then(|(block, _)| Tile { block, has_descriptor }.check(call)))
    }

    fn check(self, call: Call) -> Result<Tile, Refusal> {
        // The newest cpu has every shape that another has.
        self.block.compiler(CPUS.last().expect("a cpu"))?;
        let is_integer = |at: usize| call.operand(at).ty().int_bits().is_some();
        let fits = (self.has_descriptor || (9..15).all(is_integer))
            && call.ty().is_void() != (self.block.access == Access::Load)
            && self.block.data_bytes.unwrap_or(0).is_multiple_of(self.block.element_bytes);
        if fits { Ok(self) } else { Err("the types do not fit the intrinsic's signature".into()) }
    }

    pub fn emit(&self, builder: &Builder, frame: &mut Frame, call: Call) -> Option<Value> {
        let (bytes, writes) = (self.block.element_bytes, self.block.access == Access::Store);
        if self.block.access == Access::Prefetch {
            return None;
        }
        let predicate = builder.as_vector(with_junk(builder, call.operand(0)));
        let is_on = builder.extract_element(predicate, builder.int(32, 0));
        let places: Vec<Option<(u64, u64)>> = self.places();
        let (hosts, inside) = self.locate(builder, call, &places);
        let enabled = builder.select(is_on, inside, inside.ty().zero());
        let hosts = frame.spill(builder, Slot::HostAddresses, hosts);
        let enabled = frame.spill(builder, Role::Predicate, enabled);
        let lanes = builder.int(64, places.len() as i64);
        if frame.is_checked {
            let extent = Extent { skipped: 0, count: 1, bytes: bytes as u32, writes };
            bounds::check_lanes(builder, call.instruction(), [hosts, enabled, lanes], extent);
        }
        let [item, size, skipped] = [1, bytes as i64, 0].map(|number| builder.int(64, number));
        let common = [hosts, enabled, lanes, item, size, size, skipped];
        let last = call.arguments().last().expect("operands");
        if writes {
            let data = frame.spill(builder, Role::Data, last);
            runtime::perform(builder, "store", &[&common[..], &[data]].concat());
            return None;
        }
        let data = frame.spill(builder, Role::Old, call.ty().zero());
        runtime::perform(builder, "load", &[&common[..], &[builder.int(8, 0), data]].concat());
        let old = if self.has_descriptor { last } else { junk(builder, call.ty()) };
        Some(builder.select(is_on, reload(builder, data, call.ty()), with_junk(builder, old)))
    }

    /// For each element of the data, its column and row in memory; `None` for padding.
    fn places(&self) -> Vec<Option<(u64, u64)>> {
        let Block2d { arrangement, element_bytes, width, height, blocks, .. } = self.block;
        let in_dword = if arrangement == Arrangement::Vnni { 4 / element_bytes } else { 1 };
        let (pitch, rows) = match arrangement {
            Arrangement::Transposed => (height.next_power_of_two(), width),
            _ => (width.next_power_of_two() * in_dword, height.div_ceil(in_dword)),
        };
        let block_elements = (pitch * rows).next_multiple_of(REGISTER_BYTES / element_bytes);
        let place = |element: u64| {
            let (block, within) = (element / block_elements, element % block_elements);
            let (down, across) = (within / pitch, within % pitch);
            let (column, row) = match arrangement {
                Arrangement::Transposed => (down, across),
                _ => (across / in_dword, down * in_dword + across % in_dword),
            };
            let is_data = block < blocks && column < width && row < height;
            is_data.then_some((block * width + column, row))
        };
        (0..self.block.data_bytes.expect("data") / element_bytes).map(place).collect()
    }

    /// The address of each element, and whether it lies in the surface.
    fn locate(
        &self,
        builder: &Builder,
        call: Call,
        places: &[Option<(u64, u64)>],
    ) -> (Value, Value) {
        let (surface, bytes) = (self.surface(builder, call), self.block.element_bytes as i64);
        let all = |scalar: Value| builder.splat(scalar, places.len() as u32);
        let list = |bits: u32, part: fn(Option<(u64, u64)>) -> u64| {
            builder.int_type(bits).constants(places.iter().map(|&place| part(place) as i64))
        };
        let columns = builder.add(all(surface.x), list(64, |place| place.unwrap_or_default().0));
        let rows = builder.add(all(surface.y), list(64, |place| place.unwrap_or_default().1));
        let across = builder.binary(LLVMMul, columns, columns.ty().constant(bytes));
        // A negative place is a large one.
        let is_across = builder.compare(LLVMIntULE, across, all(surface.last_byte));
        let is_down = builder.compare(LLVMIntULE, rows, all(surface.last_row));
        let is_data = list(1, |place| place.is_some().into());
        let pitch = builder.add(surface.pitch, builder.int(64, 1));
        let down = builder.binary(LLVMMul, rows, all(pitch));
        (
            builder.add(all(surface.base), builder.add(down, across)),
            builder.binary(LLVMAnd, builder.binary(LLVMAnd, is_across, is_down), is_data),
        )
    }

    fn surface(&self, builder: &Builder, call: Call) -> Surface {
        let operand = |at: usize| with_junk(builder, call.operand(at));
        let unsigned = |value: Value| builder.zext_or_trunc(value, 64);
        let signed = |value: Value| builder.sext_or_trunc(value, 64);
        if !self.has_descriptor {
            let [base, last_byte, last_row, pitch] = [9, 10, 11, 12].map(operand).map(unsigned);
            let [x, y] = [13, 14].map(operand).map(signed);
            return Surface { base, last_byte, last_row, pitch, x, y };
        }
        let field = |at: i64| builder.extract_element(operand(5), builder.int(32, at));
        let [low, high, last_byte, last_row, pitch] = [0, 1, 2, 3, 4].map(field).map(unsigned);
        let base = builder.add(low, builder.binary(LLVMShl, high, builder.int(64, 32)));
        let [x, y] = [(5, 6), (6, 7)]
            .map(|(own, offset)| builder.add(signed(field(own)), signed(operand(offset))));
        Surface { base, last_byte, last_row, pitch, x, y }
    }
}
