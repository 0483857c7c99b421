//! A shader's memory holds no pointers. So each that it reads at a fixed place of an argument, as from
//! Halide's buffers and XLA's call frames, becomes one more argument, and the layout says where it was.
//!
//! ```text
//! @f(ptr %frame) { %x = load ptr, %frame + 24 }  =>  @f(ptr %frame, ptr %x)
//! ```

use crate::decode::arguments::{Argument, Holder, Passing, arguments_of, record_arguments};
use crate::decode::call_graph::entry_points;
use crate::decode::intrinsic::as_transfer;
use crate::driver::Session;
use crate::ir::Opcode::*;
use crate::ir::contents::byte_offset;
use crate::ir::walk::replace;
use crate::ir::{Definition, Instruction, Module, Value};
use crate::passes::spirv::analysis::reach::{Reached, reached_from};
use crate::rules::variables::{dissolve_descriptors, fold_constants};
use crate::target::space::LOCAL;
use rustc_hash::FxHashMap;
use std::collections::BTreeMap;

/// How many pointers may lie on the way to a buffer.
const DEEPEST: usize = 8;
const POINTER_BYTES: u64 = 8;

pub fn run(session: &mut Session) {
    for mut function in entry_points(session.module) {
        let Some(mut arguments) = arguments_of(*function) else { continue };
        let own = arguments.len();
        if own != function.parameters().len() {
            continue;
        }
        for _ in 0..DEEPEST {
            let reads = pointer_reads(function, &arguments);
            if reads.is_empty() {
                break;
            }
            function = add_parameters(session, function, &mut arguments, reads);
            // The tests for null go, and with them Halide's answer to a query, which writes the buffer.
            fold_constants(function);
            dissolve_descriptors(function);
        }
        if arguments.len() > own {
            record_arguments(*function, &arguments);
            refuse_overwrites(session, function, &arguments);
        }
    }
}

fn pointer_reads(
    function: Definition,
    arguments: &[Argument],
) -> BTreeMap<Holder, Vec<Instruction>> {
    let module = function.module();
    let numbers = FxHashMap::from_iter(function.parameters().zip(0usize..));
    let holder = |at: Instruction| {
        let whole = at.operands().next()?;
        let (start, offset) = match at.opcode()? {
            LLVMLoad if at.is_plain_access() => whole.without_offset(module),
            LLVMExtractValue => {
                (whole, byte_offset(module, whole.ty(), &at.aggregate_indices()?) as i64)
            }
            _ => return None,
        };
        let argument = *numbers.get(&start)?;
        let is_read =
            matches!(arguments[argument].passing, Passing::Buffer { .. } | Passing::Value { .. });
        is_read.then_some(Holder { argument, offset: offset.try_into().ok()? })
    };
    let is_buffer =
        |at: &Instruction| at.ty().is_pointer() && at.ty().address_space() != Some(LOCAL);
    let mut reads = BTreeMap::new();
    for at in function.instructions().filter(is_buffer) {
        if let Some(holder) = holder(at) {
            reads.entry(holder).or_insert_with(Vec::new).push(at);
        }
    }
    reads
}

fn add_parameters(
    session: &mut Session,
    old: Definition,
    arguments: &mut Vec<Argument>,
    reads: BTreeMap<Holder, Vec<Instruction>>,
) -> Definition {
    let mut types = Vec::new();
    for (&holder, all) in &reads {
        if arguments.iter().all(|argument| argument.held_by != Some(holder)) {
            let (name, ty) = (all[0].name(), all[0].ty());
            let passing = Passing::Buffer { size: POINTER_BYTES, noalias: false };
            arguments.push(Argument {
                name,
                ty: ty.to_string(),
                passing,
                held_by: Some(holder),
                status: false,
            });
            types.push(ty);
        }
    }
    let new = session.append_parameters(old, &types);
    let builder = &session.builder;
    for ((index, parameter), argument) in (0..).zip(new.parameters()).zip(&*arguments) {
        if matches!(argument.passing, Passing::Buffer { .. }) {
            new.set_parameter_flag(index, "nonnull");
        }
        for &read in argument.held_by.and_then(|holder| reads.get(&holder)).into_iter().flatten() {
            builder.before(read);
            replace(read, builder.cast(LLVMAddrSpaceCast, parameter, read.ty()));
        }
    }
    new
}

fn refuse_overwrites(session: &mut Session, function: Definition, arguments: &[Argument]) {
    let module = session.module;
    let holders = Vec::from_iter(arguments.iter().filter_map(|argument| argument.held_by));
    for (number, parameter) in function.parameters().enumerate() {
        let places = Vec::from_iter(holders.iter().filter(|holder| holder.argument == number));
        if places.is_empty() || !parameter.ty().is_pointer() {
            continue;
        }
        for write in reached_from(module, parameter, 1).iter().filter(|access| access.writes) {
            let misses = |(start, length): (i64, u64)| {
                let is_before = |place: i64| start.saturating_add_unsigned(length) <= place;
                let is_clear =
                    |place: i64| is_before(place) || place + POINTER_BYTES as i64 <= start;
                places.iter().all(|holder| is_clear(holder.offset as i64))
            };
            if !span(module, parameter, write).is_some_and(misses) {
                let rule = "this may change a pointer that the shader reads from the same buffer; \
                    write results to a buffer of their own";
                session.refuse(write.at, rule.into());
            }
        }
    }
}

/// The start and the length of an access, if both are constant.
fn span(module: Module, buffer: Value, access: &Reached) -> Option<(i64, u64)> {
    let (base, start) = access.pointer.without_offset(module);
    let length = match access.at.as_memory_access() {
        Some(plain) => module.store_bytes(plain.moved_type()),
        None => as_transfer(access.at).and_then(|_| access.at.operand(2).as_unsigned())?,
    };
    (base == buffer).then_some((start, length))
}
