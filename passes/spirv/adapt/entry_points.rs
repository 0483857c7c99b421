//! Makes an entry point of each function that the options name, and a shader of each kernel.
//!
//! ```text
//! define void @f(ptr %x, i1 %on)  =>  define spir_kernel void @f(ptr addrspace(1) %x, i8 %on)
//! ```
//!
//! A shader keeps its parameters until `bindings` knows how they are used.

use crate::decode::Refusal;
use crate::decode::call_graph::{
    SUBGROUP_SIZE, WORKGROUP_SIZE, definitions, is_entry, is_shader, workgroup,
};
use crate::driver::Session;
use crate::ir::TypeKind::LLVMTargetExtTypeKind;
use crate::ir::contents::{holds, is_aggregate, is_odd_int};
use crate::ir::{Builder, Definition, Module, Opcode, Type, Value};
use crate::passes::spirv::analysis::arguments::{
    Argument, Passing, described_array, record_arguments,
};
use crate::passes::spirv::analysis::expressible::expect_expressible;
use crate::passes::spirv::support::types::is_legal_in_memory;
use crate::target::space::{GENERIC, GLOBAL, LOCAL, PRIVATE};
use crate::target::spirv::Flavour;

const MAX_VALUE_BYTES: u64 = 4096;

pub fn run(session: &mut Session) {
    let flavour = session.flavour();
    let (module, options) = (session.module, session.options);
    if session.is_whole_program() {
        module.resolve_aliases(&options.kernels);
    }
    for name in &options.kernels {
        if module.function(name).is_none_or(|function| function.is_declaration()) {
            session.refuse_module(format!("kernel {name:?}: the module defines no such function"));
        }
    }
    let is_chosen = |&of: &Definition| is_entry(of) || options.kernels.contains(&of.name());
    let chosen = Vec::from_iter(definitions(module).into_iter().filter(is_chosen));
    if chosen.is_empty() && options.is_emitted && options.kernels.is_empty() {
        session.refuse_module("the module has no entry point; name one with --kernel".into());
    }
    for function in chosen {
        let is_foreign = flavour == Flavour::Shader && !is_shader(function);
        if is_foreign || session.is_whole_program() || options.workgroup.is_some() {
            if let Err(rule) = make_entry(session, flavour, function) {
                session.refuse(function.value(), rule);
            }
        }
    }
}

fn make_entry(session: &Session, flavour: Flavour, function: Definition) -> Result<(), Refusal> {
    let size = match (session.options.workgroup, workgroup(*function)) {
        (Some(asked), Some(own)) if asked != own => {
            return Err(format!("requires a workgroup of {own:?}, not {asked:?}"));
        }
        (asked, own) => asked.or(own),
    };
    let entry = match (flavour, is_shader(function)) {
        (Flavour::Kernel, true) => return Err("a shader cannot become an OpenCL kernel".into()),
        (Flavour::Shader, true) if function.parameters().len() > 0 => {
            return Err("a function with \"hlsl.shader\" takes no parameters".into());
        }
        (Flavour::Shader, true) => function,
        (_, false) => with_host_parameters(flavour, function)?,
    };
    match (flavour, size) {
        (Flavour::Kernel, Some(size)) => entry.set_metadata_numbers(WORKGROUP_SIZE, &size),
        (Flavour::Kernel, None) => {}
        (Flavour::Shader, _) => {
            let [x, y, z] = size.unwrap_or([1; 3]);
            entry.set_attribute("hlsl.numthreads", &format!("{x},{y},{z}"));
        }
    }
    Ok(())
}

/// How a parameter of the entry point becomes the function's argument.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Conversion {
    Same,
    /// Both are `byval` pointers to this type.
    SameCopy(Type),
    CastPointer,
    Truncate,
    /// The parameter is a `byval` array of bytes.
    Load,
    /// The argument is a `byval` pointer.
    Store,
    /// The argument is a new variable of the workgroup.
    Allocate(Type),
}

struct Parameter {
    ty: Type,
    conversion: Conversion,
    passing: Passing,
}

/// The entry point that stands for `function`, with its name.
fn with_host_parameters(flavour: Flavour, function: Definition) -> Result<Definition, Refusal> {
    if !function.result_type().is_void() || function.is_variadic() {
        return Err("an entry point gives no result, and takes a fixed list of arguments".into());
    }
    let plan = |(index, own): (usize, Value)| {
        let planned = plan_parameter(flavour, function, index, own);
        planned.map_err(|rule| format!("parameter {index}: {rule}"))
    };
    let parameters: Vec<Parameter> =
        function.parameters().enumerate().map(plan).collect::<Result<_, _>>()?;
    let describe = |(index, (own, parameter)): (usize, (Value, &Parameter))| Argument {
        name: own.name(),
        ty: function.copied_type(index as u32).unwrap_or(own.ty()).to_string(),
        passing: parameter.passing,
    };
    let arguments =
        Vec::from_iter(function.parameters().zip(&parameters).enumerate().map(describe));
    let is_same =
        |of: &Parameter| matches!(of.conversion, Conversion::Same | Conversion::SameCopy(_));
    let fits = flavour == Flavour::Kernel
        && function.is_spir_kernel()
        && !function.is_local_to_module()
        && parameters.iter().all(is_same);
    let entry = if fits { function } else { wrap(flavour, function, &parameters) };
    record_arguments(*entry, &arguments);
    Ok(entry)
}

fn plan_parameter(
    flavour: Flavour,
    function: Definition,
    index: usize,
    own: Value,
) -> Result<Parameter, Refusal> {
    let (module, ty, in_kernel) = (function.module(), own.ty(), flavour == Flavour::Kernel);
    let planned = |ty, conversion, passing| Ok(Parameter { ty, conversion, passing });
    if let Some(copied) = function.copied_type(index as u32) {
        let passing = by_value(module, flavour, copied)?;
        return match flavour {
            Flavour::Kernel => planned(ty, Conversion::SameCopy(copied), passing),
            Flavour::Shader => planned(copied, Conversion::Store, passing),
        };
    }
    let buffer = Passing::Buffer { noalias: function.parameter_has_flag(index as u32, "noalias") };
    let space = if ty.is_pointer() { ty.address_space() } else { None };
    match space {
        Some(LOCAL) => {
            let array = described_array(own);
            let passing = Passing::Local { size: array.map(|ty| module.allocation_bytes(ty)) };
            match array {
                _ if in_kernel => planned(ty, Conversion::Same, passing),
                Some(array) => planned(ty, Conversion::Allocate(array), passing),
                None => Err("a shader must know the size of local memory; use a variable in \
                    address space 3"
                    .into()),
            }
        }
        Some(PRIVATE | GENERIC) if in_kernel => {
            planned(ty.in_space(GLOBAL), Conversion::CastPointer, buffer)
        }
        Some(_) => planned(ty, Conversion::Same, buffer),
        None if in_kernel && ty.kind() == LLVMTargetExtTypeKind => {
            planned(ty, Conversion::Same, Passing::Object)
        }
        None => {
            let passing = by_value(module, flavour, ty)?;
            if !in_kernel || is_legal_in_memory(flavour, ty) && !is_aggregate(ty) {
                planned(ty, Conversion::Same, passing)
            } else if ty.is_int(1) {
                planned(module.context().int(8), Conversion::Truncate, passing)
            } else {
                planned(ty.pointer(PRIVATE), Conversion::Load, passing)
            }
        }
    }
}

fn by_value(module: Module, flavour: Flavour, ty: Type) -> Result<Passing, Refusal> {
    expect_expressible(ty)?;
    let is_number = |leaf: Type| leaf.scalar().int_bits().or(leaf.scalar().float_bits()).is_some();
    let is_packed = |leaf: Type| is_odd_int(leaf) || leaf.scalar().is_int(1) && !leaf.is_int(1);
    if flavour == Flavour::Shader && holds(ty, |leaf| !is_number(leaf) || is_packed(leaf)) {
        return Err(format!(
            "a shader takes pointers, and values made of floats and of integers of 8, 16, 32 or 64 \
             bits, but not {ty}"
        ));
    }
    match ty.is_sized().then(|| module.allocation_bytes(ty)) {
        Some(size @ 1..=MAX_VALUE_BYTES) => Ok(Passing::Value { size }),
        _ => Err(format!("a value takes from 1 to {MAX_VALUE_BYTES} bytes")),
    }
}

/// OpenCL passes a struct by value, but no array.
fn in_struct(ty: Type) -> Type {
    if ty.fields().is_some() { ty } else { ty.context().structure(&[ty]) }
}

/// Builds the entry point, with the body of `function` in it.
fn wrap(flavour: Flavour, function: Definition, parameters: &[Parameter]) -> Definition {
    let (module, name) = (function.module(), function.name());
    function.value().rename("");
    function.hide();
    let types = Vec::from_iter(parameters.iter().map(|parameter| parameter.ty));
    let entry = module.add_function("", module.context().void().function(&types));
    entry.value().rename(&name);
    match flavour {
        Flavour::Kernel => entry.use_kernel_convention(),
        Flavour::Shader => entry.set_attribute("hlsl.shader", "compute"),
    }
    if let Some(size) = function.metadata_number(SUBGROUP_SIZE, 0) {
        entry.set_metadata_numbers(SUBGROUP_SIZE, &[size]);
    }

    // A new builder has no debug location, which would be one of another function.
    let builder = Builder::new(module);
    builder.at_end(entry.append_block());
    let pairs = entry.parameters().zip(function.parameters());
    let convert = |(index, (given, wanted)): (usize, (Value, Value))| {
        given.rename(&wanted.name());
        match parameters[index].conversion {
            // The step `indices` knows a length by its range.
            Conversion::Same if flavour == Flavour::Shader => {
                entry.copy_range(index, *function);
                given
            }
            Conversion::Same => given,
            Conversion::SameCopy(copied) => {
                entry.pass_by_copy(index, in_struct(copied));
                given
            }
            Conversion::CastPointer => builder.cast(Opcode::LLVMAddrSpaceCast, given, wanted.ty()),
            Conversion::Truncate => builder.zext_or_trunc(given, 1),
            Conversion::Load => {
                let bytes = module.allocation_bytes(wanted.ty()) as u32;
                entry.pass_by_copy(index, in_struct(builder.int_type(8).array(bytes)));
                builder.load(wanted.ty(), given, 1).value()
            }
            Conversion::Store => {
                let copy = builder.alloca(given.ty());
                builder.store(given, copy, module.alignment_of(given.ty()) as u32);
                builder.cast(Opcode::LLVMAddrSpaceCast, copy, wanted.ty())
            }
            Conversion::Allocate(array) => module.add_variable(c"workgroup", array, LOCAL),
        }
    };
    let call = builder.call(*function, &Vec::from_iter(pairs.enumerate().map(convert)));
    builder.ret(None);
    // What LLVM cannot inline stays a call, which `inline` refuses where that matters.
    call.inline();
    if function.value().is_unused() {
        function.erase();
    } else {
        function.value().rename(&format!("{name}.body"));
    }
    entry.as_definition().expect("it has a body now")
}
