//! A front end may link in its runtime, whose code is for a host. This leaves declarations of the
//! functions to which later steps give a meaning, and runs Halide's parallel loops in sequence.

use crate::decode::call_graph::{definitions, is_entry};
use crate::decode::heap::{HALIDE_FREE, HALIDE_MALLOC};
use crate::decode::stops::{HAD_BODY, is_halide_error, is_stop, rust_name};
use crate::driver::Session;
use crate::ir::walk::{calls, replace_from_end};
use crate::ir::{Builder, Call, Definition, Function, Value, with_branches};
use rustc_hash::{FxHashMap, FxHashSet};

pub fn run(session: &mut Session) {
    if session.may_be_linked() {
        return;
    }
    for function in definitions(session.module) {
        let name = function.name();
        if name == HALIDE_MALLOC
            || name == HALIDE_FREE
            || is_halide_error(*function)
            || only_panics(function)
        {
            function.erase_body();
        } else {
            run_tasks_in_turn(&session.builder, function);
        }
    }
    let functions = definitions(session.module);
    let may_be_handler = |&of: &Definition| of.has_flag("noreturn") && !is_entry(of);
    let handlers = Vec::from_iter(functions.iter().copied().filter(may_be_handler));
    if handlers.is_empty() {
        return;
    }
    let for_devices = fit_for_devices(&functions);
    for handler in handlers.into_iter().filter(|handler| !for_devices.contains(handler)) {
        if !handler.has_flag("cold") && !handler.name().to_lowercase().contains("panic") {
            handler.set_attribute(HAD_BODY, "");
        }
        handler.erase_body();
    }
}

/// As the function behind `assert_eq!`. Only its callers know the message and the line.
fn only_panics(function: Definition) -> bool {
    let is_of_library = |path: String| path.starts_with("core::panicking::");
    function.has_flag("noreturn")
        && rust_name(*function).is_some_and(is_of_library)
        && calls(function).any(is_stop)
        && calls(function).all(|call| is_stop(call) || call.callee().is_known_intrinsic())
}

/// Those that lead to no recursion, no call through a pointer and no function of a host's library.
fn fit_for_devices(functions: &[Definition]) -> FxHashSet<Definition> {
    let is_foreign = |call: Call| {
        let name = call.callee().name();
        let is_reserved = ["llvm.", "_Z", "__spirv_"].iter().any(|start| name.starts_with(start));
        call.callee().is_declaration() && !is_reserved && name != "printf" && !is_stop(call)
    };
    let (mut waiting, mut callers) = (FxHashMap::default(), FxHashMap::default());
    for &function in functions {
        if function.instructions().any(|at| at.is_indirect_call())
            || calls(function).any(is_foreign)
        {
            continue;
        }
        let callees = Vec::from_iter(calls(function).filter_map(|of| of.callee().as_definition()));
        waiting.insert(function, callees.len());
        callees.into_iter().for_each(|of| callers.entry(of).or_insert(Vec::new()).push(function));
    }
    let mut fit = FxHashSet::default();
    let mut ready = Vec::from_iter(waiting.iter().filter(|row| *row.1 == 0).map(|row| *row.0));
    while let Some(function) = ready.pop() {
        fit.insert(function);
        for caller in callers.remove(&function).unwrap_or_default() {
            let left = waiting.get_mut(&caller).expect("it has callees");
            *left -= 1;
            ready.extend((*left == 0).then_some(caller));
        }
    }
    fit
}

/// `halide_do_par_for(context, task, first, count, closure)`
fn run_tasks_in_turn(builder: &Builder, function: Definition) {
    let task_of = |call: Call| -> Option<Function> {
        let [context, task, first, count, closure] = Vec::from_iter(call.arguments())[..] else {
            return None;
        };
        let (task, word) = (task.as_function()?, builder.int_type(32));
        let fits = task.signature() == word.function(&[context, first, closure].map(Value::ty))
            && [first.ty(), count.ty(), call.ty()] == [word; 3];
        fits.then_some(task)
    };
    let loops = calls(function).filter(|call| call.callee().name() == "halide_do_par_for");
    replace_from_end(builder, loops.filter_map(|at| Some((at, task_of(at)?))), |call, task| {
        let [context, first, count, closure] = [0, 2, 3, 4].map(|at| call.operand(at));
        let count = builder.call_llvm("llvm.smax", &[count.ty()], &[count, count.ty().zero()]);
        with_branches(builder, call, |flow| {
            flow.repeat(count, &[], |_, number, _| {
                builder.call(task, &[context, builder.add(first, number), closure]);
                Vec::new()
            })
        });
        // A task that fails ends the work-item.
        call.ty().zero()
    });
}
