//! Address arithmetic in bytes.

use super::lanes::spread;
use super::types::member;
use crate::ir::{Builder, Module, Opcode, Value};
use crate::target::spirv::Flavour;

/// Vulkan's buffers are smaller than 4 GiB, and 64-bit integers are optional there.
pub fn offset_bits(module: Module, flavour: Flavour, space: u32) -> u32 {
    if flavour == Flavour::Shader { 32 } else { module.pointer_bits(space) }
}

/// What is left of an alignment `offset` bytes further on.
pub fn alignment_at(align: u64, offset: u64) -> u32 {
    1 << (align | offset).trailing_zeros().min(31)
}

pub fn at_byte(builder: &Builder, pointer: Value, offset: u64) -> Value {
    match offset {
        0 => pointer,
        _ => builder.gep(builder.int_type(8), pointer, &[builder.int(32, offset as i64)]),
    }
}

/// A getelementptr's offset: a constant, and each other index with its stride.
pub struct Offset {
    constant: i64,
    scaled: Vec<(Value, u64)>,
}

impl Offset {
    pub fn of(module: Module, gep: Value) -> Offset {
        let mut ty = gep.gep_source_type().expect("a getelementptr");
        let mut offset = Offset { constant: 0, scaled: Vec::new() };
        for (depth, index) in gep.operands().skip(1).enumerate() {
            if depth > 0 && ty.fields().is_some() {
                let field = index.element(0).unwrap_or(index).as_unsigned();
                let field = field.expect("a field number is constant") as u32;
                offset.constant =
                    offset.constant.wrapping_add(module.field_offset(ty, field) as i64);
                ty = member(ty, field);
                continue;
            }
            ty = if depth > 0 { member(ty, 0) } else { ty };
            let stride = module.allocation_bytes(ty);
            match index.as_signed() {
                Some(steps) => {
                    offset.constant =
                        offset.constant.wrapping_add(steps.wrapping_mul(stride as i64))
                }
                None => offset.scaled.push((index, stride)),
            }
        }
        offset
    }

    pub fn as_constant(&self) -> Option<i64> {
        self.scaled.is_empty().then_some(self.constant)
    }

    /// The low bits that are zero whatever the indices are.
    pub fn trailing_zeros(&self, module: Module) -> u32 {
        let of_term = |&(index, stride): &(Value, u64)| {
            stride.trailing_zeros() + index.known_bits(module).zeros.trailing_ones()
        };
        self.scaled.iter().map(of_term).fold(self.constant.trailing_zeros(), u32::min)
    }

    /// Builds `base` plus the offset, in the width of `base` and with `lanes` lanes, if any.
    pub fn add_to(&self, builder: &Builder, base: Value, lanes: Option<u32>) -> Value {
        let integer = base.ty().scalar();
        let bits = integer.int_bits().expect("an address is an integer");
        let product = |&(index, stride): &(Value, u64)| {
            let index = builder.sext_or_trunc(index, bits);
            match stride {
                1 => index,
                _ => builder.binary(Opcode::LLVMMul, index, index.ty().constant(stride as i64)),
            }
        };
        let terms = self.scaled.iter().map(product).chain([base, integer.constant(self.constant)]);
        let (vectors, scalars): (Vec<Value>, _) =
            terms.partition(|term| term.ty().lanes().is_some());
        let add = |sum, term| builder.add(sum, term);
        let uniform = scalars.into_iter().fold(integer.zero(), add);
        vectors.into_iter().fold(spread(builder, uniform, lanes), add)
    }
}
