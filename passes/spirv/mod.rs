//! `opt -passes=spirv-lower`: leaves only what llc turns into valid SPIR-V. The triple says whether
//! that is an OpenCL kernel or a Vulkan shader.
//!
//! The early steps write vectors of any width, and `cut` then makes all of them legal at once.

mod address;
mod aggregates;
mod atomics;
mod ballot;
mod bits;
mod calls;
mod compound;
mod copies;
mod cut;
mod finish;
mod floats;
mod flow;
mod inline;
mod lanes;
mod masked;
mod math;
mod parts;
mod paths;
mod places;
mod reduce;
mod roots;
mod signature;
mod spill;
mod storage;
mod structure;
mod survey;
mod types;
mod uses;
mod variables;

use super::emulate::region::to_plain_ir;
use super::views;
use crate::decode::region::AnyRegion;
use crate::driver::{Session, Sites, Stage};
use crate::ir::{Function, Instruction, Module, Opcode, Type};
use crate::target::spirv::{Flavour, data_layout};

const REGIONS: Stage = Stage {
    check: |session, sites| {
        for &(call, kind) in &sites.regions {
            session.accept(call, AnyRegion::decode(session.module, call, kind));
        }
    },
    run: |session, sites| {
        for &(call, kind) in &sites.regions {
            let region = AnyRegion::decode(session.module, call, kind).expect("a checked call");
            session.begin(call);
            let plain = to_plain_ir(&session.builder, call.ty(), region, Type::undef);
            session.replace(call, plain);
        }
    },
};

const TARGET_NEUTRAL: &[Stage] = &[REGIONS, views::SUBVIEW];

pub fn run(session: &mut Session) {
    let triple = session.module.triple();
    let Some(flavour) = Flavour::of(&triple) else {
        return session.refuse_module(format!(
            "the triple {triple:?} is not SPIR-V's; use spirv64 or spirv32 for a kernel, or one \
             like spirv1.5-unknown-vulkan1.2-compute for a shader (opt -mtriple=..., \
             genx-lower --triple ...)"
        ));
    };
    // Offsets must be those that llc will compute.
    let lacks_layout = !session.module.has_data_layout();
    if lacks_layout {
        session.module.set_data_layout(&data_layout(&triple));
    }
    lower_module(session, flavour);
    if lacks_layout && session.error_count() > 0 {
        session.module.set_data_layout("");
    }
}

fn lower_module(session: &mut Session, flavour: Flavour) {
    let functions = inline::needed(session.module, flavour);
    for &function in &functions {
        let sites = Sites::of(function, &mut session.callees);
        TARGET_NEUTRAL.iter().for_each(|stage| (stage.check)(session, &sites));
        variables::check(session, function);
    }
    ballot::check(session, flavour, &functions);
    survey::check(session, flavour, &functions);
    if session.error_count() > 0 || !prepare_or_restore(session, flavour, &functions) {
        return;
    }
    session.note_change();
    session.erase_unused_declarations();
    storage::erase_used_lists(session.module);
    inline::erase_inlined(session.module, flavour);

    signature::cut_all(&session.builder, flavour);
    storage::flatten_globals(session.module, flavour);
    storage::flatten_pointees(session.module, flavour);
    let mut ballots = ballot::Ballots::new(flavour);
    for function in definitions(session.module) {
        lower(session, flavour, &mut ballots, function);
    }
    finish::name_bindings_apart(session.module);
    let is_spent = |function: &Function| function.is_declaration() && function.value().is_unused();
    for declaration in session.module.functions().filter(is_spent).collect::<Vec<Function>>() {
        session.builder.erase_declaration(declaration);
    }
}

fn definitions(module: Module) -> Vec<Function> {
    module.functions().filter(|function| !function.is_declaration()).collect()
}

/// Where a pointer leads shows only once calls and descriptors are out of the way, so this last
/// check comes after changes. If it refuses, every function gets its body back.
fn prepare_or_restore(session: &mut Session, flavour: Flavour, functions: &[Function]) -> bool {
    let module = session.module;
    let declared = module.functions().count();
    let traced: Vec<Function> = roots::functions_to_trace(flavour, functions);
    let saved = if traced.is_empty() { &[] } else { functions };
    let copies: Vec<Function> = saved.iter().map(|function| function.copy_body()).collect();

    for &function in functions {
        session.run_stages(function, TARGET_NEUTRAL);
        variables::hoist(&session.builder, function);
        function.run_passes(c"lower-invoke,unreachableblockelim,mem2reg");
        math::erase_hints(&session.builder, function);
        compound::expand(&session.builder, function);
        atomics::expand(&session.builder, function);
    }
    for &function in &traced {
        inline::all_calls(session, function);
    }
    for &function in functions {
        function.sort_blocks();
        aggregates::flatten(&session.builder, function);
        function.run_passes(c"mem2reg,instsimplify,early-cse,adce,unreachableblockelim");
        function.sort_blocks();
    }
    if session.error_count() == 0 {
        for &function in &traced {
            if flavour == Flavour::Shader {
                structure::nest(session, function);
                copies::lower_in_shader(&session.builder, function);
            }
            uses::check(session, flavour, function);
        }
    }

    let accepted = session.error_count() == 0;
    for (function, &copy) in saved.iter().zip(&copies) {
        if !accepted {
            function.restore_body(copy);
        }
        copy.erase();
    }
    if !accepted {
        let added: Vec<Function> = module.functions().skip(declared).collect();
        added.into_iter().for_each(|added| session.builder.erase_declaration(added));
    }
    accepted
}

fn lower(session: &Session, flavour: Flavour, ballots: &mut ballot::Ballots, function: Function) {
    let builder = &session.builder;
    let is_odd = |ty: Type| types::is_odd_int(ty) || ty.is_int(1);
    let is_odd_switch = |at: Instruction| at.is(Opcode::LLVMSwitch) && is_odd(at.operand(0).ty());
    if function.instructions().any(is_odd_switch) {
        function.run_passes(c"lower-switch,unreachableblockelim");
        function.sort_blocks();
    }
    aggregates::flatten(builder, function);
    ballots.lower(builder, function);
    if flavour == Flavour::Kernel {
        copies::lower_in_kernel(builder, function);
    }
    masked::lower(builder, flavour, function);
    math::expand(builder, flavour, function);
    function.sort_blocks();
    function.expand_constants();
    bits::lower(builder, function);
    storage::flatten_allocas(flavour, function);
    places::rewrite(builder, flavour, function);
    storage::lower_addresses(builder, flavour, function);
    cut::to_legal_pieces(builder, flavour, function);
    storage::move_pointers_as_integers(builder, function);

    function.run_passes(c"early-cse,adce,unreachableblockelim");
    function.expand_constants();
    finish::for_llc(builder, flavour, function);
    function.sort_blocks();
}
