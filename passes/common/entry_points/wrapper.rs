//! A new entry point, which converts its parameters and holds the body of the user's function.

use super::parameter::{Conversion, Parameter};
use crate::decode::call_graph::SUBGROUP_SIZE;
use crate::decode::heap::RESULT;
use crate::ir::contents::holds;
use crate::ir::{Builder, Definition, Effects, Opcode, Value};
use crate::target::lacks::Lacks;
use crate::target::space::{LOCAL, PRIVATE};

/// What a function says of its launch on GenX.
const LAUNCH_ATTRIBUTES: [&str; 4] =
    ["target-cpu", "VCSLMSize", "VCNamedBarrierCount", "VCFloatControl"];

pub fn wrap(lacks: Lacks, function: Definition, parameters: &[Parameter]) -> Definition {
    let module = function.module();
    let types = Vec::from_iter(parameters.iter().map(|parameter| parameter.ty));
    let entry = module.add_function("", module.context().void().function(&types));
    entry.take_name_of(*function);
    entry.move_before(*function);
    function.hide();
    function.remove_attribute("hlsl.shader");
    if lacks.kernels {
        entry.set_attribute("hlsl.shader", "compute");
    }
    if let Some(size) = function.metadata_number(SUBGROUP_SIZE, 0) {
        entry.set_metadata_numbers(SUBGROUP_SIZE, &[size]);
    }
    for key in LAUNCH_ATTRIBUTES {
        if let Some(value) = function.attribute(key) {
            entry.set_attribute(key, &value);
        }
    }

    // A new builder has no debug location, which would be one of another function.
    let builder = Builder::new(module);
    builder.at_end(entry.append_block());
    let convert = |(index, (given, wanted)): (usize, (Value, Value))| {
        given.rename(&wanted.name());
        let ty = wanted.ty();
        match parameters[index].conversion {
            // The step `indices` knows a length by its range.
            Conversion::Same if lacks.kernels => {
                entry.copy_range(index, *function);
                given
            }
            Conversion::Same => given,
            Conversion::SameCopy => {
                entry.pass_like(*function, index as u32);
                given
            }
            Conversion::Member(copied) => {
                entry.pass_by_copy(index, copied);
                builder.bitcast(given, ty)
            }
            Conversion::CastPointer
                if lacks.private_casts && ty.address_space() == Some(PRIVATE) =>
            {
                builder.from_bits(builder.to_bits(given), ty)
            }
            Conversion::CastPointer => builder.cast(Opcode::LLVMAddrSpaceCast, given, ty),
            Conversion::Bitcast => builder.bitcast(given, ty),
            Conversion::Truncate => builder.cast(Opcode::LLVMTrunc, given, ty),
            Conversion::Load(bytes) => {
                entry.pass_by_copy(index, bytes);
                builder.load(ty, given, 1).value()
            }
            Conversion::Store => {
                let copy = stored(&builder, given);
                let recast = builder.bitcast(copy, ty.in_space(PRIVATE));
                builder.cast(Opcode::LLVMAddrSpaceCast, recast, ty)
            }
            Conversion::StoreAndLoad => builder.load(ty, stored(&builder, given), 1).value(),
            Conversion::Allocate(array) => module.add_variable(c"workgroup", array, LOCAL),
        }
    };
    let pairs = entry.parameters().zip(function.parameters());
    let call = builder.call(*function, &Vec::from_iter(pairs.enumerate().map(convert)));
    call.pass_like_callee();
    if holds(call.ty(), |leaf| leaf.is_pointer()) {
        let signature = module.context().void().function(&[call.ty()]);
        builder.call(module.declare(RESULT, signature, Effects::Writes), &[call.value()]);
    }
    builder.ret(None);
    // What LLVM cannot inline stays a call, which `inline` refuses where that matters.
    call.inline();
    if function.value().is_unused() {
        function.erase();
    } else {
        function.value().rename(&format!("{}.body", entry.name()));
    }
    entry.as_definition().expect("it has a body now")
}

fn stored(builder: &Builder, value: Value) -> Value {
    let copy = builder.alloca(value.ty());
    builder.store(value, copy, builder.module().alignment_of(value.ty()) as u32);
    copy
}
