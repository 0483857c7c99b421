//! Chooses the kernels, and marks them as Intel's tools expect.
//!
//! A kernel whose parameters a driver cannot set gets a new entry point, which converts them:
//!
//!     define void @f(ptr %p)    =>    define dllexport spir_kernel void @f(ptr addrspace(1) %p) "VCFunction"

use crate::decode::Refusal;
use crate::driver::Session;
use crate::ir::{Builder, Function, Module, Opcode, Type, Value};
use crate::target::cpu::Cpu;
use crate::target::space::{CONSTANT, GENERIC, GLOBAL, LOCAL, PRIVATE};

/// Positions in a node of `!genx.kernels`, with which CM and ISPC mark their kernels.
const ARGUMENT_KINDS: usize = 2;
const LOCAL_BYTES: usize = 3;

/// The attributes of a function for a host's cpu.
const HOST_ATTRIBUTES: [&str; 4] = ["target-features", "tune-cpu", "probe-stack", "frame-pointer"];

/// The bits of the register `cr0` that a kernel starts with. Without them, IGC 1.0.12504 flushes the
/// subnormal numbers of all three widths.
const FLOAT_CONTROL: &str = "VCFloatControl";
const KEEP_SUBNORMALS: u32 = 1 << 6 | 1 << 7 | 1 << 10;

pub fn choose(session: &mut Session) -> Vec<Function> {
    let (module, names) = (session.module, &session.options.kernels);
    let defined = module.defined_functions();
    for name in names {
        if module.function(name).is_none_or(Function::is_declaration) {
            session.refuse_module(format!(
                "the module defines no function {name:?}{}",
                offer(&defined)
            ));
        }
    }
    let is_kernel = |function: &Function| {
        function.is_spir_kernel()
            || function.attribute("CMGenxMain").is_some()
            || names.contains(&function.name())
    };
    let kernels: Vec<Function> = defined.iter().copied().filter(is_kernel).collect();
    if kernels.is_empty() && names.is_empty() {
        let hint = "name one with --kernel NAME, or with the pass option kernel=NAME";
        session.refuse_module(format!("the module has no kernel; {hint}{}", offer(&defined)));
    }
    kernels
}

fn offer(defined: &[Function]) -> String {
    let names: Vec<String> =
        defined.iter().take(8).map(|function| format!("{:?}", function.name())).collect();
    match defined.len() {
        0 => String::new(),
        1..=8 => format!("; it defines {}", names.join(", ")),
        _ => format!("; it defines {} and others", names.join(", ")),
    }
}

pub fn check(session: &mut Session, kernel: Function) {
    if let Err(rule) = expect_launchable(kernel) {
        session.refuse(kernel.value(), rule);
    }
}

fn expect_launchable(kernel: Function) -> Result<(), Refusal> {
    if !kernel.result_type().is_void() || kernel.is_variadic() {
        return Err("a kernel gives no value, and has a fixed number of parameters".into());
    }
    if kernel.name().is_empty() {
        return Err("a kernel needs a name, by which the host finds it".into());
    }
    for (index, parameter) in (0..).zip(kernel.parameters()) {
        if passed_as(kernel, index, parameter.ty()).is_none() {
            let ty = parameter.ty();
            return Err(format!(
                "parameter {index} has the type {ty}, which a host cannot pass; pass its parts, or a pointer to it"
            ));
        }
    }
    let kinds =
        cm_node(kernel).and_then(|node| *node.get(ARGUMENT_KINDS)?).map(Value::node_operands);
    if kinds.into_iter().flatten().flatten().any(|kind| !kind.is_zero()) {
        return Err("SPIR-V does not carry the surfaces and samplers that !genx.kernels lists; give this IR to `ocloc -llvm_input`".into());
    }
    Ok(())
}

fn cm_node(kernel: Function) -> Option<Vec<Option<Value>>> {
    let nodes = kernel.module().named_nodes(c"genx.kernels");
    nodes.into_iter().find(|node| node.first() == Some(&Some(kernel.value())))
}

/// The type in which a host passes a parameter.
fn passed_as(kernel: Function, index: u32, ty: Type) -> Option<Type> {
    let (context, is_vector) = (ty.context(), ty.lanes().is_some());
    match (ty.address_space(), ty.scalar().int_bits()) {
        (Some(_), _) if is_vector => None,
        (Some(_), _) if kernel.parameter_has_flag(index, "byval") => Some(ty),
        (Some(PRIVATE | GENERIC), _) => Some(ty.in_space(GLOBAL)),
        (Some(GLOBAL | CONSTANT | LOCAL), _) => Some(ty),
        (Some(_), _) => None,
        (_, Some(8 | 16 | 32 | 64)) => Some(ty),
        (_, Some(bits @ ..64)) if !is_vector => Some(context.int(bits.next_power_of_two().max(8))),
        _ if ty.holds_bfloat() => Some(ty.with_scalar(context.int(16))),
        _ => ty.scalar().float_bits().map(|_| ty),
    }
}

/// Leaves every other function to be inlined.
pub fn make_entry_points(session: &mut Session, kernels: &[Function]) {
    let entries: Vec<Function> =
        kernels.iter().map(|&kernel| entry_point(session.module, kernel)).collect();
    for function in session.module.defined_functions() {
        for key in HOST_ATTRIBUTES {
            function.remove_attribute(key);
        }
        if function.attribute("target-cpu").is_some_and(|name| Cpu::named(&name).is_none()) {
            function.remove_attribute("target-cpu");
        }
        function.remove_flag("optnone");
        function.remove_flag("noinline");
        function.calls_and_moves().0.into_iter().for_each(|(call, _)| call.remove_flag("noinline"));
        function.hide();
        function.set_flag("alwaysinline");
    }
    for entry in entries {
        entry.remove_flag("alwaysinline");
        entry.export_as_kernel();
        entry.set_attribute("VCFunction", "");
        if entry.attribute(FLOAT_CONTROL).is_none() {
            entry.set_attribute(FLOAT_CONTROL, &KEEP_SUBNORMALS.to_string());
        }
    }
}

fn entry_point(module: Module, kernel: Function) -> Function {
    let local_bytes =
        cm_node(kernel).and_then(|node| node.get(LOCAL_BYTES)?.and_then(Value::as_unsigned));
    if let Some(bytes @ 1..) = local_bytes {
        kernel.set_attribute("VCSLMSize", &bytes.to_string());
    }
    let passed = |(index, parameter): (u32, Value)| {
        passed_as(kernel, index, parameter.ty()).expect("checked")
    };
    let types: Vec<Type> = (0..).zip(kernel.parameters()).map(passed).collect();
    let is_called = kernel.value().users().any(|user| user.callee() == Some(kernel));
    if !is_called && kernel.parameters().map(Value::ty).eq(types.iter().copied()) {
        return kernel;
    }
    let entry = module.add_function("", module.context().void().function(&types));
    entry.take_name_of(kernel);
    for key in ["target-cpu", "VCSLMSize", "VCNamedBarrierCount", FLOAT_CONTROL] {
        if let Some(value) = kernel.attribute(key) {
            entry.set_attribute(key, &value);
        }
    }
    for index in (0..types.len() as u32).filter(|&index| kernel.parameter_has_flag(index, "byval"))
    {
        entry.pass_like(kernel, index);
    }
    let builder = Builder::new(module);
    builder.at_end(entry.append_block());
    let convert = |(passed, own): (Value, Value)| received(&builder, passed, own.ty());
    let arguments: Vec<Value> = entry.parameters().zip(kernel.parameters()).map(convert).collect();
    builder.call(kernel, &arguments).pass_like_callee();
    builder.ret(None);
    entry
}

fn received(builder: &Builder, passed: Value, ty: Type) -> Value {
    match ty.address_space() {
        _ if passed.ty() == ty => passed,
        Some(GENERIC) => builder.cast(Opcode::LLVMAddrSpaceCast, passed, ty),
        // SPIR-V has no cast to private memory, but on GenX that is global memory too.
        Some(_) => builder.from_bits(builder.to_bits(passed), ty),
        None if ty.holds_bfloat() => builder.bitcast(passed, ty),
        None => builder.cast(Opcode::LLVMTrunc, passed, ty),
    }
}
