//! Turns a load of a variable such as `__spirv_BuiltInWorkgroupId`, whole or in part, into calls of
//! the function that SPIR-V's tools know under that name.

use crate::decode::mangling::mangle;
use crate::decode::work_item::BuiltIn;
use crate::ir::Builder;
use crate::ir::walk::{replace_each, with_opcode};
use crate::ir::{Definition, Effects, GepStep, Global, Module, Opcode, Value};
use crate::target::space::GLOBAL;

pub fn run(builder: &Builder, function: Definition) {
    let (module, size_bits) = (builder.module(), builder.module().pointer_bits(GLOBAL));
    replace_each(builder, with_opcode(function, Opcode::LLVMLoad), |load| {
        let (ty, (variable, offset)) = (load.ty(), place_in_variable(module, load.operand(0))?);
        let (built_in, bits) = (BuiltIn::of_variable(variable)?, ty.scalar().int_bits()?);
        if !variable.held_type().is_sized() {
            return None;
        }
        let ask = |own_bits, codes, arguments: &[Value]| {
            let signature =
                builder.int_type(own_bits).function(&vec![builder.int_type(32); arguments.len()]);
            let callee =
                module.declare(&mangle(&variable.value().name(), codes), signature, Effects::None);
            builder.zext_or_trunc(builder.call(callee, arguments).value(), bits)
        };
        // A narrower load takes the low half of an element.
        let held = variable.held_type();
        let element_bytes =
            module.allocation_bytes(held.as_array().map_or(held.scalar(), |array| array.0));
        let lane = |lane: u32| match built_in {
            BuiltIn::Coordinates(_) => ask(
                size_bits,
                "i",
                &[builder.int(32, (offset / element_bytes.max(1)) as i64 + i64::from(lane))],
            ),
            _ => ask(bits, "v", &[]),
        };
        let insert =
            |all: Value, at: u32| builder.insert_element(all, lane(at), builder.int(32, at.into()));
        Some(ty.lanes().map_or_else(|| lane(0), |lanes| (0..lanes).fold(ty.undef(), insert)))
    });
}

fn place_in_variable(module: Module, mut pointer: Value) -> Option<(Global, u64)> {
    let mut offset: u64 = 0;
    while let Some(opcode) = pointer.operator() {
        if !matches!(opcode, Opcode::LLVMBitCast | Opcode::LLVMAddrSpaceCast) {
            for step in pointer.gep_steps(module)? {
                offset = offset.wrapping_add(match step {
                    GepStep::Field(bytes) => bytes,
                    GepStep::Index { index, stride } => index.as_unsigned()?.wrapping_mul(stride),
                });
            }
        }
        pointer = pointer.operand(0);
    }
    Some((pointer.as_global()?, offset))
}
