//! Steps for the hardware that takes a whole tile at a time: the matrix engine and the 2-D block messages.

mod blocks;
mod gather;
mod lanes;
mod masks;
mod neighbours;
mod products;

use crate::driver::step::Work::Functions;
use crate::driver::step::{Step, step};
use crate::ir::{Definition, Instruction, Value};
use crate::target::cpu::Cpu;
use crate::target::names::KnownName;
use rustc_hash::FxHashMap;

pub const NEIGHBOURS: Step = step("neighbours", Functions(neighbours::run)).tuning();
pub const PRODUCTS: Step = step("products", Functions(products::run)).tuning();
pub const BLOCKS: Step = step("blocks", Functions(blocks::run)).tuning().reshaping();

fn has_intrinsic(cpu: &Cpu, name: &str) -> bool {
    KnownName::of(&format!("llvm.genx.{name}")).is_some_and(|known| known.compiler(cpu).is_ok())
}

/// Numbers the instructions so that each comes after those that dominate it.
struct Positions(FxHashMap<Value, usize>);

impl Positions {
    fn new(function: Definition) -> Positions {
        Positions(function.instructions_in_order().map(Instruction::value).zip(1..).collect())
    }

    /// A parameter or a constant comes first, and an instruction that was added since comes last.
    fn of(&self, value: impl Into<Value>) -> usize {
        let value = value.into();
        if value.is_instruction() { self.0.get(&value).copied().unwrap_or(usize::MAX) } else { 0 }
    }
}
