//! Makes an entry point of each function that the options name, and of each kernel.
//!
//! ```text
//! define void @f(ptr %x, i1 %on)  =>  define spir_kernel void @f(ptr addrspace(1) %x, i8 %on)
//! ```
//!
//! A shader keeps its parameters until `bindings` knows how they are used.

mod copies;
mod parameter;
mod wrapper;

use crate::decode::Refusal;
use crate::decode::arguments::{Argument, record_arguments};
use crate::decode::call_graph::{NO_RECURSION, reach};
use crate::decode::call_graph::{WORKGROUP_SIZE, definitions, is_entry, is_shader, workgroup};
use crate::driver::Session;
use crate::ir::Call;
use crate::ir::{Definition, Function, Value};
use crate::target::lacks::Lacks;
use parameter::Parameter;
use rustc_hash::FxHashSet;

pub fn run(session: &mut Session) {
    let (module, names) = (session.module, &session.options.kernels);
    if session.is_whole_program() {
        module.resolve_aliases(names);
    }
    let defined = definitions(module);
    for name in names {
        if module.function(name).is_none_or(Function::is_declaration) {
            session.refuse_module(format!(
                "the module defines no function {name:?}{}",
                offer(&defined)
            ));
        }
    }
    if session.options.has_only_named {
        for other in defined.iter().filter(|of| !names.contains(&of.name())) {
            ["hlsl.shader", "CMGenxMain"].into_iter().for_each(|key| other.remove_attribute(key));
            if other.is_spir_kernel() {
                other.use_spir_convention();
            }
        }
    }
    let is_chosen = |&of: &Definition| {
        is_entry(of) || of.attribute("CMGenxMain").is_some() || names.contains(&of.name())
    };
    let chosen = Vec::from_iter(defined.iter().copied().filter(is_chosen));
    if chosen.is_empty() && names.is_empty() && session.is_whole_program() {
        let hint = "name one with --kernel NAME, or with the pass option kernel=NAME";
        session.refuse_module(format!("the module has no kernel; {hint}{}", offer(&defined)));
    }
    for function in chosen {
        if let Some(call) = call_of_itself(function) {
            session.refuse(call, NO_RECURSION.into());
            continue;
        }
        let is_foreign = session.lacks().kernels && !is_shader(function);
        if is_foreign || session.is_whole_program() || session.options.workgroup.is_some() {
            if !function.result_type().is_void() {
                let doubt = "a kernel gives no result, so this function's value is dropped; store \
                    what the host needs through a pointer";
                session.warn(function.value(), c"Dropped", doubt.into());
            }
            let made = make_entry(session.lacks(), session.options.workgroup, function);
            session.accept(function.value(), made);
        }
    }
}

/// Asked before a wrapper takes the function's name.
fn call_of_itself(function: Definition) -> Option<Call> {
    let calls = Vec::from_iter(function.value().users().filter_map(Value::as_call));
    let mut reached = FxHashSet::default();
    if !calls.is_empty() {
        reach(function, &mut reached);
    }
    calls.into_iter().find(|call| {
        call.callee() == *function
            && call.function().as_definition().is_some_and(|of| reached.contains(&of))
    })
}

fn offer(defined: &[Definition]) -> String {
    let names: Vec<String> =
        defined.iter().take(8).map(|function| format!("{:?}", function.name())).collect();
    match defined.len() {
        0 => String::new(),
        1..=8 => format!("; it defines {}", names.join(", ")),
        _ => format!("; it defines {} and others", names.join(", ")),
    }
}

fn make_entry(lacks: Lacks, asked: Option<[u32; 3]>, function: Definition) -> Result<(), Refusal> {
    let size = match (asked, workgroup(*function)) {
        (Some(asked), Some(own)) if asked != own => {
            return Err(format!("requires a workgroup of {own:?}, not {asked:?}"));
        }
        (asked, own) => asked.or(own),
    };
    let entry = if !lacks.kernels || !is_shader(function) {
        with_host_parameters(lacks, function)?
    } else if function.parameters().len() > 0 {
        return Err("a function with \"hlsl.shader\" takes no parameters".into());
    } else {
        function
    };
    if lacks.kernels {
        let [x, y, z] = size.unwrap_or([1; 3]);
        entry.set_attribute("hlsl.numthreads", &format!("{x},{y},{z}"));
    } else if let Some(size) = size {
        entry.set_metadata_numbers(WORKGROUP_SIZE, &size);
    }
    Ok(())
}

/// The entry point that stands for `function`, with its name.
fn with_host_parameters(lacks: Lacks, function: Definition) -> Result<Definition, Refusal> {
    if function.is_variadic() {
        return Err("a kernel has a fixed number of parameters".into());
    }
    if function.name().is_empty() {
        return Err("a kernel needs a name, by which the host finds it".into());
    }
    let plan = |(index, own): (u32, Value)| {
        Parameter::plan(lacks, function, index, own)
            .map_err(|rule| format!("parameter {index}: {rule}"))
    };
    let parameters: Vec<Parameter> =
        (0..).zip(function.parameters()).map(plan).collect::<Result<_, _>>()?;
    let describe = |((index, own), parameter): ((u32, Value), &Parameter)| Argument {
        name: own.name(),
        ty: function.copied_type(index).unwrap_or(own.ty()).to_string(),
        passing: parameter.passing,
        held_by: None,
        status: false,
    };
    let arguments = Vec::from_iter((0..).zip(function.parameters()).zip(&parameters).map(describe));
    let may_be_kernel =
        function.is_spir_kernel() || function.value().users().all(|user| user.callee().is_none());
    let stays = !lacks.kernels
        && !is_shader(function)
        && may_be_kernel
        && function.result_type().is_void()
        && parameters.iter().all(Parameter::stays);
    let entry = if stays { function } else { wrapper::wrap(lacks, function, &parameters) };
    if !lacks.kernels {
        entry.make_kernel();
    }
    record_arguments(*entry, &arguments);
    Ok(entry)
}
