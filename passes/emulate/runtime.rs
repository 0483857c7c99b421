//! Calling runtime.ll, and linking it into the module.

use crate::driver::Session;
use crate::ir::{Builder, Function, Type, Value};
use std::ffi::CStr;

const PREFIX: &str = "genx.emulate.";

const TEXT: &CStr =
    match CStr::from_bytes_with_nul(concat!(include_str!("runtime.ll"), "\0").as_bytes()) {
        Ok(text) => text,
        Err(_) => panic!("runtime.ll holds a NUL"),
    };

/// The functions that a module may define, each with its signature: the result, then the parameters.
const HOOKS: [(&str, &[&str]); 3] = [
    ("genx_surface", &["ptr", "i32"]),
    ("genx_pixel", &["ptr", "i32", "i32", "i32", "i32", "i32"]),
    ("genx_access", &["void", "ptr", "i32", "i32"]),
];

pub fn check_hooks(session: &mut Session) {
    for (name, wanted) in HOOKS {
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
    let is_ours = |name: &str| name.starts_with(PREFIX) || HOOKS.iter().any(|hook| hook.0 == name);
    if module.functions().any(|function| function.is_declaration() && is_ours(&function.name())) {
        module.link_text(TEXT);
        session.note_change();
    }
    for kernel in module.functions().filter(|function| function.is_spir_kernel()) {
        kernel.use_c_convention();
        session.note_change();
    }
    if ["spir", "genx"].iter().any(|device| module.triple().starts_with(device)) {
        module.clear_triple();
        session.note_change();
    }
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
