//! Turns legacy messages into LSC ones, for the cpus that have no others.

use super::Sender;
use super::parts::Part;
use super::wide::Wide;
use crate::plan::region::Region;
use crate::target::intrinsics::{Access, Family, Intrinsic, Memory, Role};
use crate::target::shapes::{Class, Shape};
use crate::target::{LOCAL_SURFACE, lsc};

/// Whether the LSC message holds the data in elements of another size.
pub fn needs_parts(intrinsic: &Intrinsic, shape: Shape) -> bool {
    intrinsic.family == Family::Block || shape.class.is_lane_major()
}

impl Sender<'_> {
    /// The LSC message with the same data.
    pub(super) fn translate(&self, legacy: &Wide) -> Wide {
        let (builder, intrinsic) = (self.builder, legacy.intrinsic);
        let channels = || legacy.constant(Role::Channels).map(|mask| builder.int(8, mask as i64));
        match intrinsic.family {
            Family::Typed => {
                let is_load = intrinsic.access == Access::Load;
                let name = if is_load {
                    "lsc.load.merge.quad.typed.bti"
                } else {
                    "lsc.store.quad.typed.bti"
                };
                let mut typed = legacy.with(Role::Channels, channels());
                (typed.intrinsic, typed.shape.class) = (Intrinsic::named(name), Class::LscTyped);
                // An undefined level of detail is left out of the payload, and then counts as 0.
                typed.with(Role::Lod, legacy.get(Role::U).map(|u| u.ty().undef()))
            }
            Family::Channels => {
                self.untyped(legacy, Class::LscQuad, 4).with(Role::Channels, channels())
            }
            Family::Scaled => {
                self.untyped(legacy, Class::Lsc, 1 << legacy.constant(Role::Log2Bytes).unwrap_or(2))
            }
            Family::DwordAtomic | Family::SvmAtomic => self.atomic(legacy),
            Family::Svm => self.untyped(legacy, Class::Lsc, legacy.shape.element_bytes),
            Family::Block => unreachable!("a block goes in parts"),
            Family::Lsc | Family::LscQuad | Family::LscTyped => unreachable!("this is LSC already"),
        }
    }

    /// The LSC messages for a block, or for the bytes of an svm message, with their data as dwords.
    pub(super) fn translate_parts(&self, legacy: &Wide) -> Vec<Part> {
        let builder = self.builder;
        let Shape { lanes, rows, element_bytes, .. } = legacy.shape;
        let as_dwords = |mut carrier: Wide, rows: u32| {
            carrier.element = Some(builder.int_type(32));
            carrier.shape = Shape { rows, element_bytes: 4, ..carrier.shape };
            carrier
        };
        if legacy.intrinsic.family == Family::Block {
            let block =
                legacy.with(Role::Address, self.block_address(legacy)).with(Role::Base, None);
            let carrier =
                as_dwords(self.untyped(&block, Class::LscBlock, 4), rows * element_bytes / 4)
                    .with(Role::Order, builder.int(8, lsc::TRANSPOSED as i64));
            return vec![Part {
                region: Region::contiguous(0, rows),
                byte_a_dword: false,
                carrier,
            }];
        }
        // A message for each dword: the addresses may be odd, which a vector of dwords forbids.
        let bytes: u32 = 1 << legacy.constant(Role::Log2Blocks).unwrap_or(0);
        let carrier = as_dwords(self.untyped(legacy, Class::Lsc, bytes.min(4)), 1);
        let part = |dword: u32| Part {
            region: Region::rows(4 * dword, lanes, 4, rows),
            byte_a_dword: false,
            carrier: carrier.with(Role::Offset, builder.int(32, (4 * dword).into())),
        };
        (0..rows / 4).map(part).collect()
    }

    fn untyped(&self, legacy: &Wide, class: Class, bytes: u32) -> Wide {
        let builder = self.builder;
        let is_local = legacy.constant(Role::Surface) == Some(LOCAL_SURFACE);
        let memory = if is_local { Memory::Local } else { legacy.intrinsic.memory };
        let surface = if is_local { None } else { legacy.get(Role::Surface) };
        let stem = match legacy.intrinsic.access {
            Access::Load if legacy.get(Role::Old).is_some() => "load.merge",
            Access::Load => "load",
            Access::Atomic => "xatomic",
            Access::Store | Access::Prefetch => "store",
        };
        let quad = if class == Class::LscQuad { ".quad" } else { "" };
        let mut address = builder.as_vector(legacy.get(Role::Address).expect("an untyped message"));
        if let Some(base) = legacy.get(Role::Base) {
            address = builder.add(address, builder.broadcast(base, legacy.shape.lanes));
        }
        let data_size = lsc::data_size_code(bytes).expect("1, 2, 4 or 8 bytes");
        let mut message = legacy
            .with(Role::Address, address)
            .with(Role::Base, None)
            .with(Role::Scale, None)
            .with(Role::Surface, surface)
            .with(Role::DataSize, builder.int(8, data_size as i64));
        message.intrinsic = Intrinsic::lsc(&format!("{stem}{quad}"), memory);
        message.shape.class = class;
        message
    }

    fn atomic(&self, legacy: &Wide) -> Wide {
        let sub_opcode = legacy.intrinsic.sub_opcode.expect("a legacy atomic names its operation");
        let atomic = self
            .untyped(legacy, Class::Lsc, legacy.shape.element_bytes)
            .with(Role::SubOpcode, self.builder.int(8, sub_opcode as i64));
        // A legacy exchange takes the new value first, and an LSC one the expected value.
        if lsc::atomic_sources(sub_opcode) == 2 {
            return atomic
                .with(Role::Source0, legacy.get(Role::Source1))
                .with(Role::Source1, legacy.get(Role::Source0));
        }
        atomic
    }
}
