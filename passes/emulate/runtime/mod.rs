//! Calling the runtime, which is the IR in this folder, and linking it into the module.

use crate::driver::Session;
use crate::ir::{Builder, Function, Module, Type, Value};
use std::ffi::CStr;

const PREFIX: &str = "genx.emulate.";

const FILES: &str = concat!(
    include_str!("messages.ll"),
    include_str!("launch.ll"),
    include_str!("barriers.ll"),
    include_str!("bounds.ll"),
    include_str!("product.ll"),
    "\0"
);
const TEXT: &CStr = match CStr::from_bytes_with_nul(FILES.as_bytes()) {
    Ok(text) => text,
    Err(_) => panic!("the runtime holds a NUL"),
};

pub const LAUNCH: &str = "genx_launch";
/// The functions that a host calls, with signatures as below.
const OFFERED: [(&str, &[&str]); 2] = [
    (LAUNCH, &["void", "ptr", "ptr", "ptr", "i32", "ptr"]),
    ("genx_buffer", &["void", "ptr", "ptr", "i64"]),
];

/// The functions that a module may define, each with its signature: the result, then the parameters.
const HOOKS: [(&str, &[&str]); 3] = [
    ("genx_surface", &["ptr", "i32"]),
    ("genx_pixel", &["ptr", "i32", "i32", "i32", "i32", "i32"]),
    ("genx_access", &["void", "ptr", "i32", "i32"]),
];

pub fn check_hooks(session: &mut Session) {
    for (name, wanted) in HOOKS.into_iter().chain(OFFERED) {
        let Some(hook) = session.module.function(name) else { continue };
        let spell = |ty: Type| if ty.is_pointer() { "ptr".into() } else { ty.to_string() };
        let types = [hook.result_type()].into_iter().chain(hook.parameters().map(Value::ty));
        if !types.map(spell).eq(wanted.iter().copied()) || hook.is_local_to_module() {
            let (result, parameters) = (wanted[0], wanted[1..].join(", "));
            let rule =
                format!("this hook must be an external function of type {result} ({parameters})");
            session.refuse(hook.value(), rule);
        }
    }
}

/// Defines what the module declares of the runtime and of the hooks, and makes it the host's.
pub fn link(session: &mut Session) {
    let module = session.module;
    let is_ours = |name: &str| {
        name.starts_with(PREFIX) || HOOKS.iter().chain(&OFFERED).any(|row| row.0 == name)
    };
    if module.functions().any(|function| function.is_declaration() && is_ours(&function.name())) {
        let offered =
            OFFERED.map(|row| module.function(row.0).is_some_and(Function::is_declaration));
        module.link_text(TEXT);
        // Only the host calls these, so an optimizer must keep them.
        for ((name, _), _) in OFFERED.iter().zip(offered).filter(|row| row.1) {
            module.function(name).expect("the runtime has it").make_weak();
        }
    }
    for kernel in module.functions().filter(|function| function.is_spir_kernel()) {
        kernel.use_c_convention();
    }
    if is_for_device(module) {
        module.clear_triple();
    }
}

pub fn is_for_device(module: Module) -> bool {
    ["spir", "genx"].iter().any(|device| module.triple().starts_with(device))
}

/// Makes `link` define the functions that a host calls.
pub fn offer_launch(builder: &Builder) {
    let module = builder.module();
    let named = |&name: &&str| match name {
        "i32" => builder.int_type(32),
        "i64" => builder.int_type(64),
        _ => byte_pointer(builder),
    };
    for (name, types) in OFFERED.iter().filter(|row| module.function(row.0).is_none()) {
        let parameters: Vec<Type> = types[1..].iter().map(named).collect();
        module.add_function(name, module.context().void().function(&parameters));
    }
}

/// A pointer to `text` as a string of C.
pub fn text(builder: &Builder, text: &str) -> Value {
    let module = builder.module();
    builder
        .point_to(module.add_constant(module.context().string(text)).value(), builder.int_type(8))
}

/// Starts the body of a function for which the runtime has only a default, and gives its parameters.
pub fn define(builder: &Builder, name: &str, parameters: &[Type]) -> Vec<Value> {
    let own = function(builder, name, builder.module().context().void(), parameters);
    own.make_link_once();
    builder.at_end(own.append_block());
    own.parameters().collect()
}

/// The type of every pointer that the runtime takes or gives.
pub fn byte_pointer(builder: &Builder) -> Type {
    builder.int_type(8).pointer(0)
}

/// Finds or declares a function of the runtime.
pub fn function(builder: &Builder, name: &str, result: Type, parameters: &[Type]) -> Function {
    let (module, name) = (builder.module(), format!("{PREFIX}{name}"));
    module
        .function(&name)
        .unwrap_or_else(|| module.add_function(&name, result.function(parameters)))
}

pub fn call(builder: &Builder, name: &str, result: Type, arguments: &[Value]) -> Value {
    let parameters: Vec<Type> = arguments.iter().map(|argument| argument.ty()).collect();
    builder.call(function(builder, name, result, &parameters), arguments).value()
}

pub fn perform(builder: &Builder, name: &str, arguments: &[Value]) {
    call(builder, name, builder.module().context().void(), arguments);
}

/// The host address of offset 0 in local memory.
pub fn local_base(builder: &Builder) -> Value {
    call(builder, "local", byte_pointer(builder), &[])
}
