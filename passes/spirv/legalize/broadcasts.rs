//! Gives a broadcast the instruction that SPIR-V has for it.
//!
//! ```text
//! shufflevector (insertelement _, %x, 0), _, <0, 0, 0>  =>  OpCompositeConstruct %x %x %x
//! ```
//!
//! llc offers that instruction to kernels only; in a shader the shuffle stays.

use crate::ir::walk::{replace_each, with_opcode};
use crate::ir::{Builder, Definition, Effects, Instruction, Opcode, Type, Value};

pub fn run(builder: &Builder, function: Definition) {
    replace_each(builder, with_opcode(function, Opcode::LLVMShuffleVector), |at| {
        construct(builder, at)
    });
}

fn construct(builder: &Builder, at: Instruction) -> Option<Value> {
    let (scalar, lanes) = (at.spread_scalar()?, at.ty().count() as usize);
    let name = format!("_Z26__spirv_CompositeConstruct{}", mangled(scalar.ty()).repeat(lanes));
    let signature = at.ty().function(&vec![scalar.ty(); lanes]);
    let builtin = builder.module().declare(&name, signature, Effects::None);
    Some(builder.call(builtin, &vec![scalar; lanes]).value())
}

fn mangled(scalar: Type) -> &'static str {
    match (scalar.int_bits(), scalar.float_bits()) {
        (Some(1), _) => "b",
        (Some(8), _) => "c",
        (Some(16), _) => "s",
        (Some(32), _) => "i",
        (Some(_), _) => "l",
        (_, Some(16)) => "Dh",
        (_, Some(32)) => "f",
        _ => "d",
    }
}
