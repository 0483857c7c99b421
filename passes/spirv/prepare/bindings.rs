//! Gives a shader the arguments of the function that it was made from. Each pointer that is used
//! becomes a storage buffer, and each other value is read from the push constants.
//!
//! ```text
//! @f(ptr %x, i64 %n)  =>  %x = getpointer(handlefrombinding(0, 0), 0)
//!                         %n = the words 0 and 1 of the push constants
//! ```

use crate::decode::arguments::{Passing, arguments_of, record_arguments};
use crate::driver::Session;
use crate::ir::contents::{byte_offset, leaves};
use crate::ir::walk::replace;
use crate::ir::{Builder, Definition, Opcode, Type, Value};
use crate::passes::spirv::analysis::reach::{element_for, reached_from};
use crate::passes::spirv::support::address::member_address;
use crate::passes::spirv::support::buffers::{bind_buffer, buffer_element};
use crate::rules::lanes::join;

/// What every Vulkan device offers.
const PUSH_CONSTANT_BYTES: u64 = 128;
const PUSH_CONSTANT_SPACE: u32 = 13;
const SET: u32 = 0;

pub fn run(session: &mut Session, function: Definition) {
    let Some(mut arguments) = arguments_of(*function) else { return };
    if arguments.len() != function.parameters().len() {
        return;
    }
    let (builder, module) = (&Builder::new(session.module), session.module);
    builder.before(function.instructions().find(|at| at.as_alloca().is_none()).expect("an end"));
    let bind = |binding: u32, element: Type| {
        let [set, number] = [SET, binding].map(|number| builder.int(32, number.into()));
        bind_buffer(builder, element, [set, number], &format!("{}.{binding}", function.name()))
    };

    let mut bindings = 0..;
    for (argument, parameter) in arguments.iter_mut().zip(function.parameters()) {
        match argument.passing {
            Passing::Local { .. } => {}
            _ if parameter.is_unused() => argument.passing = Passing::Unused,
            Passing::Buffer { noalias, .. } => {
                let reached = reached_from(module, parameter, 8);
                let binding = bindings.next().expect("an open range");
                let written = reached.iter().any(|access| access.writes);
                let handle = bind(binding, element_for(module, &reached));
                let first = buffer_element(builder, handle, builder.int(32, 0));
                let cast = builder.cast(Opcode::LLVMAddrSpaceCast, first, parameter.ty());
                parameter.replace_uses_with(cast);
                argument.passing = Passing::Binding { set: SET, binding, noalias, written };
            }
            _ => {}
        }
    }

    let (mut pushed, mut spilled) = (0, 0);
    for (argument, parameter) in arguments.iter_mut().zip(function.parameters()) {
        let Passing::Value { size } = argument.passing else { continue };
        let size = if is_only_truncated(parameter) { 4 } else { size };
        let take = |used: &mut u64| std::mem::replace(used, *used + size.next_multiple_of(4));
        argument.passing = match pushed + size <= PUSH_CONSTANT_BYTES {
            true => Passing::PushConstant { offset: take(&mut pushed), size },
            false => {
                let offset = take(&mut spilled);
                Passing::Spilled { set: SET, binding: bindings.start, offset, size }
            }
        };
    }

    let word = builder.int_type(32);
    let block_type = module.context().structure(&vec![word; pushed as usize / 4]);
    let block = (pushed > 0)
        .then(|| module.declare_variable(c"arguments", block_type, PUSH_CONSTANT_SPACE));
    let buffer = (spilled > 0).then(|| bind(bindings.start, word));
    let mut values = Vec::new();
    for (argument, parameter) in arguments.iter().zip(function.parameters()) {
        let (address, offset): (&dyn Fn(u32) -> Value, u64) =
            match (argument.passing, block, buffer) {
                (Passing::PushConstant { offset, .. }, Some(block), _) => {
                    (&move |index| member_address(builder, block_type, block, &[index]), offset)
                }
                (Passing::Spilled { offset, .. }, _, Some(buffer)) => (
                    &move |index| buffer_element(builder, buffer, builder.int(32, index.into())),
                    offset,
                ),
                _ => continue,
            };
        let ty = if is_only_truncated(parameter) { word } else { parameter.ty() };
        values.push((parameter, Words { builder, address }.value(ty, offset)));
    }
    for (parameter, value) in values {
        if value.ty() == parameter.ty() {
            parameter.replace_uses_with(value);
        } else {
            let casts = Vec::from_iter(parameter.users().filter_map(Value::as_instruction));
            casts.into_iter().for_each(|cast| replace(cast, value));
        }
    }
    record_arguments(*function, &arguments);
}

fn is_only_truncated(parameter: Value) -> bool {
    parameter.ty().is_int(64)
        && parameter.users().all(|user| user.is(Opcode::LLVMTrunc) && user.ty().is_int(32))
}

/// Memory that is read a word at a time, so that no value needs a feature for its storage.
struct Words<'a> {
    builder: &'a Builder,
    address: &'a dyn Fn(u32) -> Value,
}

impl Words<'_> {
    fn value(&self, ty: Type, offset: u64) -> Value {
        let (builder, module) = (self.builder, self.builder.module());
        // `held-pointers` has made arguments of the pointers.
        let numbers = leaves(ty).into_iter().filter(|(_, leaf)| !leaf.is_pointer());
        numbers.fold(ty.undef(), |whole, (path, leaf)| {
            let (start, size) =
                (offset + byte_offset(module, ty, &path), module.allocation_bytes(leaf.scalar()));
            let lane = |number| self.scalar(leaf.scalar(), start + u64::from(number) * size);
            let value = join(builder, leaf, &Vec::from_iter((0..leaf.count()).map(lane)));
            if path.is_empty() { value } else { builder.insert_path(whole, value, &path) }
        })
    }

    fn scalar(&self, ty: Type, offset: u64) -> Value {
        let builder = self.builder;
        let bits = builder.module().scalar_bits(ty).expect("a number");
        if bits == 64 {
            let halves = [offset, offset + 4].map(|offset| self.bits(offset, 32));
            return builder.bitcast(join(builder, builder.int_type(32).vector(2), &halves), ty);
        }
        builder.from_bits(builder.zext_or_trunc(self.bits(offset, bits), bits), ty)
    }

    /// A word whose low `count` bits are those at `offset`, which a packed struct may misalign.
    fn bits(&self, offset: u64, count: u32) -> Value {
        let (builder, skipped) = (self.builder, offset as u32 % 4 * 8);
        let shifted = |index: u64, opcode, amount: u32| {
            let word = builder.load(builder.int_type(32), (self.address)(index as u32), 4).value();
            if amount == 0 {
                word
            } else {
                builder.binary(opcode, word, builder.int(32, amount.into()))
            }
        };
        let low = shifted(offset / 4, Opcode::LLVMLShr, skipped);
        match skipped + count <= 32 {
            true => low,
            false => builder.binary(
                Opcode::LLVMOr,
                low,
                shifted(offset / 4 + 1, Opcode::LLVMShl, 32 - skipped),
            ),
        }
    }
}
