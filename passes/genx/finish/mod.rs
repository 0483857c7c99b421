//! `opt -passes=genx-finish`: after `genx-lower`, removes the types that the SPIR-V translator or
//! Intel's back end cannot take: vectors of pointers and bfloat, and variables that hold odd integers.
//!
//! Each value of such a type travels in a plain integer, its carrier. An instruction is rebuilt on
//! the carriers of its operands, between casts that then cancel:
//!
//!     %s = select %m, <8 x ptr> %a, %b    =>    %s = inttoptr (select %m, (ptrtoint %a), (ptrtoint %b))

mod carriers;
mod casts;
mod freezes;
mod guards;
mod intrinsics;
mod messages;
mod moves;
mod pointers;

use super::kernel::count_ones;
use crate::decode::lacked_types::Lack;
use crate::driver::Session;
use crate::driver::step::Work::{Functions, Module, Rewrite};
use crate::driver::step::{Step, step};
use crate::ir::walk::calls;
use crate::ir::walk::replace_each;
use crate::ir::{self, Builder, Call, Definition, Instruction, Type, Value};
use carriers::Carriers;

pub const TYPES: &[Step] = &[
    step("carriers", Functions(use_carriers)).refusing(),
    step("check-intrinsics", Functions(intrinsics::check)).checking(),
    step("check-casts", Functions(casts::check)).checking(),
    step("freezes", Rewrite(freezes::remove)),
    step("bit-counts", Rewrite(count_bits_without_library)),
];

pub const SIGN_BITS: Step = step("sign-bits", Rewrite(guards::keep_signalling_nans));

pub const GUARDS: &[Step] = &[
    step("guards", Functions(guards::run)),
    // The guards make selects and regions of their own.
    super::PIN.named("pin-guards"),
    step("conventions", Module(use_spir_conventions)),
];

fn use_spir_conventions(session: &mut Session) {
    for function in session.module.functions().filter(|function| function.is_declaration()) {
        if !function.name().starts_with("llvm.") {
            function.use_spir_convention();
        }
    }
}

/// Avoids `Fault::MissingLibrary` for the counts that `genx-lower` has made.
fn count_bits_without_library(builder: &Builder, function: Definition) {
    let is_count = |call: &Call| call.callee().intrinsic_stem().is_some_and(|stem| stem == "ctpop");
    replace_each(builder, calls(function).filter(is_count), |call| {
        Some(count_ones(builder, call.operand(0)))
    });
}

fn use_carriers(session: &mut Session, function: Definition) {
    let module = session.module;
    if function.instructions().flat_map(|at| at.operands()).any(|of| steps_over_lack(module, of)) {
        function.expand_constants();
    }
    let work: Vec<Instruction> =
        function.instructions().filter(|&at| lacked_type(module, at).is_some()).collect();
    if work.is_empty() {
        return;
    }
    let mut carriers = Carriers::new(module);
    for at in work {
        carriers.builder.before(at);
        if let Some(rebuilt) = rebuild(&mut carriers, at) {
            carriers.replace(at, rebuilt);
        }
    }
    carriers.cancel();
    if let Some((at, ty)) = first_leftover(function, &carriers) {
        session.refuse(
            at,
            format!("Intel's tools have no {ty}, and this use of one has no other form"),
        );
    }
}

/// Whether a constant has a getelementptr on a type that is lacked.
fn steps_over_lack(module: ir::Module, constant: Value) -> bool {
    let is_lacked = |ty| Lack::is_inside(module, ty);
    constant.has_constant_part(&|part| part.gep_source_type().is_some_and(is_lacked))
}

/// Prefers an instruction of the input to the casts around it.
fn first_leftover(function: Definition, carriers: &Carriers) -> Option<(Instruction, Type)> {
    let module = function.module();
    let leftovers = function.instructions().filter_map(|at| Some((at, lacked_type(module, at)?)));
    let own_casts = carriers.own_casts();
    leftovers.min_by_key(|(at, _)| own_casts.contains(at))
}

fn lacked_type(module: ir::Module, at: Instruction) -> Option<Type> {
    let held = at.gep_source_type().or(at.allocation().map(|(ty, _)| ty));
    let mut values = at.operands().map(Value::ty).chain([at.ty()]);
    held.filter(|&ty| Lack::is_inside(module, ty))
        .or_else(|| values.find(|&ty| Lack::of(module, ty).is_some()))
}

/// What takes the place of `at`: its carrier if it has one, or else a value of its own type.
fn rebuild(carriers: &mut Carriers, at: Instruction) -> Option<Value> {
    moves::rebuild(carriers, at)
        .or_else(|| messages::rebuild(carriers, at))
        .or_else(|| pointers::rebuild(carriers, at))
}
