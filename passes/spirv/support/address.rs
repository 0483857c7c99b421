//! Address arithmetic in bytes.

use crate::ir::walk::replace;
use crate::ir::{Builder, GepStep, Instruction, Module, Opcode, Type, Value};
use crate::rules::lanes::spread;
use crate::target::spirv::Flavour;

/// A shader gives each root a span of addresses, whose number is in the bits from here on.
pub const ROOT_SPAN_BITS: u32 = 32;
/// The bytes of that span before the root, so that a pointer that has stepped below it stays below it.
pub const BELOW_ROOT: i64 = 1 << 28;

/// Vulkan's buffers are smaller than 4 GiB, and 64-bit integers are optional there.
pub fn offset_bits(module: Module, flavour: Flavour, space: u32) -> u32 {
    if flavour == Flavour::Shader { 32 } else { module.pointer_bits(space) }
}

/// The same address as a scalar `gep`, in steps of bytes.
pub fn in_bytes(builder: &Builder, gep: Instruction) -> Value {
    let (module, space) = (builder.module(), gep.ty().address_space().expect("a pointer"));
    let zero = builder.int(module.pointer_bits(space), 0);
    let offset = GepOffset::of(module, gep.value()).add_to(builder, zero, None);
    builder.gep(builder.int_type(8), gep.operand(0), &[offset])
}

/// The address of the member at `path` in the `whole` at `base`. This is an instruction even where
/// the builder would fold it away, as for a path of zeros into a global.
pub fn member_address(builder: &Builder, whole: Type, base: Value, path: &[u32]) -> Value {
    let indices = [0].iter().chain(path).map(|&member| builder.int(32, member.into()));
    let opaque = builder.freeze(base);
    let address = builder.gep(whole, opaque, &Vec::from_iter(indices));
    replace(opaque.as_instruction().expect("a freeze never folds"), base);
    address
}

/// A getelementptr's offset: a constant, and each other index with its stride.
pub struct GepOffset {
    constant: i64,
    scaled: Vec<(Value, u64)>,
}

impl GepOffset {
    pub fn of(module: Module, gep: Value) -> GepOffset {
        let steps = gep.gep_steps_by(module, |ty| Some(module.allocation_bytes(ty)));
        let (mut constant, mut scaled) = (0i64, Vec::new());
        for step in steps.expect("a getelementptr") {
            let bytes = match step {
                GepStep::Field(bytes) => bytes as i64,
                GepStep::Index { index, stride } => {
                    let Some(count) = index.as_signed() else {
                        scaled.push((index, stride));
                        continue;
                    };
                    count.wrapping_mul(stride as i64)
                }
            };
            constant = constant.wrapping_add(bytes);
        }
        GepOffset { constant, scaled }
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
