//! `opt -passes=genx-finish`: after `genx-lower`, removes the types that the SPIR-V translator or
//! Intel's back end cannot take: vectors of pointers, bfloat, and integers of odd widths.
//!
//! Each value of such a type travels in a plain integer, its carrier. An instruction is rebuilt on
//! the carriers of its operands, between casts that then cancel:
//!
//!     %s = select %m, <8 x ptr> %a, %b    =>    %s = inttoptr (select %m, (ptrtoint %a), (ptrtoint %b))

mod bfloat;
mod carriers;
mod freezes;
mod guards;
mod intrinsics;
mod moves;
mod odd_integers;
mod pointers;

use super::common::booleans;
use super::kernel::count_ones;
use super::pin;
use crate::driver::Session;
use crate::ir::{Function, Instruction, Module, Type, Value};
use carriers::{Carriers, Lack};

pub fn run(session: &mut Session) {
    for function in session.module.defined_functions() {
        let errors = session.error_count();
        session.choose_cpu(function);
        finish(session, function);
        intrinsics::check(session, function);
        if session.error_count() > errors {
            continue;
        }
        if !cfg!(llvm_at_least = "19") {
            freezes::remove(session, function);
        }
        count_bits_without_library(session, function);
        compute_booleans_by_logic(session, function);
        guards::run(session, function);
        // The guards make selects and regions of their own.
        session.run_stages(function, &[pin::STAGE]);
    }
    for function in session.module.functions().filter(|function| function.is_declaration()) {
        if !function.name().starts_with("llvm.") {
            function.use_spir_convention();
        }
    }
}

/// Avoids `Fault::MissingLibrary` for the counts that `genx-lower` has made.
fn count_bits_without_library(session: &mut Session, function: Function) {
    for (call, callee) in function.calls_and_moves().0 {
        if callee.intrinsic_stem().is_some_and(|stem| stem == "ctpop") {
            session.begin(call);
            session.replace(call, count_ones(&session.builder, call.operand(0)));
        }
    }
}

/// Avoids `Fault::BooleanArithmetic`.
fn compute_booleans_by_logic(session: &mut Session, function: Function) {
    for at in Vec::from_iter(function.instructions()) {
        session.begin(at);
        let builder = &session.builder;
        if let Some(new) =
            booleans::rewrite(builder, at).or_else(|| booleans::to_float(builder, at))
        {
            session.replace(at, new);
        }
    }
    session.erase_orphans();
}

fn finish(session: &mut Session, function: Function) {
    let module = session.module;
    let work: Vec<Instruction> =
        function.instructions().filter(|&at| lacked_type(module, at).is_some()).collect();
    if work.is_empty() {
        return;
    }
    let saved = function.save_body();
    let mut carriers = Carriers::new(module);
    for at in work {
        carriers.builder.before(at);
        if let Some(rebuilt) = rebuild(&mut carriers, at) {
            carriers.replace(at, rebuilt);
        }
    }
    carriers.cancel();
    session.note_change();
    if let Some((at, ty)) = first_leftover(function, &carriers) {
        session.refuse(
            at,
            format!("Intel's tools have no {ty}, and this use of one has no other form"),
        );
        saved.restore();
    }
}

/// Prefers an instruction of the input to the casts around it.
fn first_leftover(function: Function, carriers: &Carriers) -> Option<(Instruction, Type)> {
    let module = function.module();
    let leftovers = function.instructions().filter_map(|at| Some((at, lacked_type(module, at)?)));
    let own_casts = carriers.own_casts();
    leftovers.min_by_key(|(at, _)| own_casts.contains(at))
}

fn lacked_type(module: Module, at: Instruction) -> Option<Type> {
    let held = at.gep_source_type().or(at.allocation().map(|(ty, _)| ty));
    let mut values = at.operands().map(Value::ty).chain([at.ty()]);
    held.filter(|&ty| Lack::is_inside(module, ty))
        .or_else(|| values.find(|&ty| Lack::of(module, ty).is_some()))
}

/// What takes the place of `at`: its carrier if it has one, or else a value of its own type.
fn rebuild(carriers: &mut Carriers, at: Instruction) -> Option<Value> {
    let module = carriers.builder.module();
    let lacks = |lack: Lack| {
        at.operands().map(Value::ty).chain([at.ty()]).any(|ty| Lack::of(module, ty) == Some(lack))
    };
    if let Some(moved) = moves::rebuild(carriers, at) {
        Some(moved)
    } else if lacks(Lack::OddIntegers) {
        odd_integers::rebuild(carriers, at)
    } else if lacks(Lack::Bfloat) && at.gep_source_type().is_none() {
        bfloat::rebuild(carriers, at)
    } else {
        pointers::rebuild(carriers, at)
    }
}
