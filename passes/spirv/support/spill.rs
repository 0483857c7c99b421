//! A vector in private memory, which is SPIR-V's only way to reach a lane of a wide one by number.

use crate::ir::{Alloca, Builder, Definition, Opcode, Type, Value};
use crate::target::spirv::{Flavour, MAX_ALIGNMENT};
use std::ops::Range;

/// An array of rows, each the widest legal vector.
#[derive(Clone, Copy)]
pub struct Spill {
    flavour: Flavour,
    variable: Alloca,
    scalar: Type,
    lanes: u32,
}

impl Spill {
    pub fn new(flavour: Flavour, function: Definition, scalar: Type, lanes: u32) -> Spill {
        let rows = lanes.next_power_of_two().div_ceil(flavour.widest());
        let entry = Builder::new(function.module());
        entry.before(function.first_instruction());
        let align = entry.module().allocation_bytes(scalar) as u32 * flavour.widest();
        let ty = scalar.vector(flavour.widest()).array(rows);
        let variable = entry.aligned_alloca(ty, align.min(MAX_ALIGNMENT));
        Spill { flavour, variable, scalar, lanes }
    }

    fn at(&self, builder: &Builder, path: &[Value]) -> Value {
        let rows = self.variable.element_type();
        builder.gep(rows, self.variable.value(), &[&[builder.int(32, 0)], path].concat())
    }

    /// Each row's address, and its lanes; those of the last may lie past the vector's end.
    fn rows(&self, builder: &Builder) -> impl Iterator<Item = (Value, Range<u32>)> {
        let width = self.flavour.widest();
        (0..self.lanes.div_ceil(width)).map(move |row| {
            (self.at(builder, &[builder.int(32, row.into())]), row * width..(row + 1) * width)
        })
    }

    /// Fills the array with the rows that `row` builds from their lane numbers.
    pub fn write(&self, builder: &Builder, row: impl Fn(Range<u32>) -> Value) {
        for (address, lanes) in self.rows(builder) {
            builder.store(row(lanes), address, self.variable.alignment());
        }
    }

    pub fn read(&self, builder: &Builder) -> Vec<Value> {
        let (ty, align) = (self.scalar.vector(self.flavour.widest()), self.variable.alignment());
        self.rows(builder).map(|(address, _)| builder.load(ty, address, align).value()).collect()
    }

    /// The address and the alignment of a lane. A number out of range gives some other lane,
    /// since LLVM makes that poison and not a fault.
    pub fn lane(&self, builder: &Builder, number: Value) -> (Value, u32) {
        let apply =
            |opcode, value, by: u32| builder.binary(opcode, value, builder.int(32, by.into()));
        let number = builder.zext_or_trunc(number, 32);
        let number = apply(Opcode::LLVMAnd, number, self.lanes.next_power_of_two() - 1);
        let width = self.flavour.widest();
        let address = match self.flavour {
            Flavour::Kernel => builder.gep(self.scalar, self.variable.value(), &[number]),
            Flavour::Shader => {
                let row = apply(Opcode::LLVMLShr, number, width.ilog2());
                self.at(builder, &[row, apply(Opcode::LLVMAnd, number, width - 1)])
            }
        };
        (address, builder.module().allocation_bytes(self.scalar) as u32)
    }
}
