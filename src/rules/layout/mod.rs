//! Every tool behind us lays memory out by the target's data layout, whatever the module states. So
//! what the stated one places elsewhere is spelled in bytes, and the host finds its data where it is.
//!
//!     getelementptr { i64, i128 }, %p, %i    =>    getelementptr i8, %p, (mul %i, 32)

mod contents;
mod differences;
pub mod initializers;
pub mod places;
pub mod tables;

use crate::decode::variables::constants_in_order;
use crate::driver::Session;
use crate::ir::Opcode::*;
use crate::ir::contents::{is_aggregate, members};
use crate::ir::{Builder, Function, GepStep, Instruction, Module, Type, Value};
use differences::Differences;

/// The most members of an aggregate that is loaded or stored one by one.
const MOST_MEMBERS: u64 = 4096;

/// Refuses what `keep_offsets` cannot rewrite.
fn check(session: &mut Session, differences: &Differences) {
    for function in session.module.functions() {
        let copies_moved = |(index, parameter): (u32, Value)| {
            parameter.ty().is_typed_pointer()
                && function.parameter_has_flag(index, "byval")
                && differences.moves(function.copied_type(index).expect("it is passed by value"))
        };
        if (0..).zip(function.parameters()).any(copies_moved) {
            let rule = "the target lays this `byval` type out otherwise than the module; use opaque pointers, or the target's data layout";
            session.refuse(function.value(), rule.into());
        }
        for at in function.instructions() {
            if moved_aggregate(differences, at)
                .is_some_and(|ty| differences.members(ty) > MOST_MEMBERS)
            {
                let rule = format!(
                    "the target lays this type out otherwise than the module, so it may have at most {MOST_MEMBERS} members"
                );
                session.refuse(at, rule);
            }
        }
    }
    for variable in session.module.globals() {
        if let Some(ty) = differences.grown_member(variable.held_type()) {
            let name = variable.value().name();
            session.refuse_module(format!("variable {name:?}: {ty} takes more bytes on the target than in the module's data layout"));
        }
    }
}

/// Afterwards the module means the same under its own data layout and under `target`, unless it is refused.
pub fn keep_offsets(session: &mut Session, target: &str) {
    let module = session.module;
    let Some(differences) = Differences::new(module, target) else { return };
    check(session, &differences);
    if session.error_count() > 0 {
        return;
    }
    let is_moved_step =
        |value: Value| value.gep_source_type().is_some_and(|ty| differences.moves(ty));
    let builder = Builder::new(module);
    // Replacing a constant replaces those that hold it, so they come first.
    let roots =
        module.functions().map(Function::value).chain(module.globals().map(|of| of.value()));
    let steps =
        Vec::from_iter(constants_in_order(roots).into_iter().rev().filter(|&of| is_moved_step(of)));
    for step in steps {
        step.replace_uses_with(in_bytes(&builder, step));
    }
    let retype = |ty: Type| {
        differences.moves(ty).then(|| (same_bytes(module, ty), module.alignment_of(ty) as u32))
    };
    for function in module.functions() {
        if !function.parameters().any(|parameter| parameter.ty().is_typed_pointer()) {
            function.retype_pointees(retype);
            function
                .value()
                .users()
                .filter_map(Value::as_call)
                .for_each(|call| call.retype_pointees(retype));
        }
        for at in Vec::from_iter(function.instructions()) {
            if is_moved_step(at.value()) {
                session.begin(at);
                session.replace(at, in_bytes(&session.builder, at.value()));
            } else if let Some(ty) = moved_aggregate(&differences, at) {
                access_members(session, at, ty);
            }
        }
        session.erase_orphans();
        for at in Vec::from_iter(function.instructions()) {
            if let Some((ty, _)) = at.allocation().and_then(|(held, _)| retype(held)) {
                at.replace_allocated_type(ty);
            }
        }
    }
    for variable in Vec::from_iter(module.globals().filter(|of| differences.moves(of.held_type())))
    {
        match variable.initializer() {
            Some(content) => {
                let moves = |part: Value| differences.moves(part.ty());
                variable.replace_content(contents::rebuild(
                    module,
                    differences.target(),
                    content,
                    &moves,
                    &|leaf| leaf,
                ))
            }
            None => variable.replace_type(same_bytes(module, variable.held_type())),
        }
    }
}

/// An array of integers as large as `ty`.
pub fn same_bytes(module: Module, ty: Type) -> Type {
    let bytes = module.allocation_bytes(ty);
    let unit = if bytes.is_multiple_of(4) { 4 } else { 1 };
    module.context().int(8 * unit as u32).array((bytes / unit) as u32)
}

fn in_bytes(builder: &Builder, step: Value) -> Value {
    let (module, base) = (builder.module(), step.operand(0));
    let bits = module.index_width(base.ty().address_space().expect("a pointer"));
    let offsets = step.ty().with_scalar(builder.int_type(bits));
    let mut sum = offsets.zero();
    for part in step.gep_steps(module).expect("the type has a size") {
        let bytes = match part {
            GepStep::Field(offset) => offsets.constant(offset as i64),
            GepStep::Index { index, stride } => {
                let mut index = builder.sext_or_trunc(index, bits);
                if index.ty() != offsets {
                    index = builder.splat(index, offsets.count());
                }
                builder.binary(LLVMMul, index, offsets.constant(stride as i64))
            }
        };
        sum = builder.add(sum, bytes);
    }
    builder.bitcast(builder.gep(builder.int_type(8), base, &[sum]), step.ty())
}

/// What a load or a store moves.
pub fn accessed_type(at: Instruction) -> Option<Type> {
    match at.opcode()? {
        LLVMLoad => Some(at.ty()),
        LLVMStore => Some(at.operand(0).ty()),
        _ => None,
    }
}

fn moved_aggregate(differences: &Differences, at: Instruction) -> Option<Type> {
    accessed_type(at).filter(|&ty| is_aggregate(ty) && differences.moves(ty))
}

/// Replaces a load or a store of an aggregate by one for each scalar and vector in it.
pub fn access_members(session: &mut Session, at: Instruction, ty: Type) {
    session.begin(at);
    let (builder, pointer) = (&session.builder, at.operand(usize::from(at.is(LLVMStore))));
    let (mut loaded, mut pending) = (ty.poison(), vec![(Vec::new(), ty, 0)]);
    while let Some((path, ty, start)) = pending.pop() {
        if is_aggregate(ty) {
            let member =
                |(number, (ty, offset))| ([&path[..], &[number]].concat(), ty, start + offset);
            pending.extend((0..).zip(members(builder.module(), ty)).map(member));
            continue;
        }
        let place = builder.gep(builder.int_type(8), pointer, &[builder.int(64, start as i64)]);
        let place = builder.point_to(place, ty);
        let access = if at.is(LLVMStore) {
            builder.clone_as(at, at.ty(), &[builder.extract_path(at.operand(0), &path), place])
        } else {
            let load = builder.clone_as(at, ty, &[place]);
            loaded = builder.insert_path(loaded, load.value(), &path);
            load
        };
        access.set_alignment(1 << (start | u64::from(at.alignment())).trailing_zeros());
    }
    if at.is(LLVMLoad) {
        at.replace_uses_with(loaded);
    }
    session.erase(at);
}
