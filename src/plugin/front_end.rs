//! What runs at the end of a standard pipeline, as under `clang -fpass-plugin` or in a linker.

use super::run_for_llvm;
use crate::decode::callee::Callee;
use crate::driver::options::EMULATED;
use crate::ir::{Function, Module};
use crate::passes::Pass;

/// Holds the options of `spirv-lower`, or those of `genx-lower` and `EMULATE`.
const VARIABLE: &str = "GENX_LOWER";
/// Runs `genx-emulate` afterwards, so that the object file runs on the host.
const EMULATE: &str = "emulate";

pub fn run(module: Module) -> bool {
    let setting = std::env::var_os(VARIABLE).map(|text| text.to_string_lossy().into_owned());
    let (emulate, options): (Vec<&str>, Vec<&str>) =
        (setting.as_deref().unwrap_or_default().split(';'))
            .map(str::trim)
            .partition(|&option| option == EMULATE);
    let run = |pass: &str, options: &str| run_for_llvm(Pass::named(pass), options, module, None);

    let triple = module.triple();
    let names_cpu = options.iter().any(|option| option.starts_with("cpu="));
    if triple.starts_with("spirv") && !names_cpu {
        return run("spirv-lower", &[options, emulate].concat().join(";"));
    }
    let options = [options, Vec::from_iter(emulate.first().map(|_| EMULATED))].concat().join(";");
    let is_asked_for = setting.is_some() || triple.starts_with("genx");
    // Intel's front ends give the spir triples to vector code and to ordinary code alike.
    let is_shared = triple.starts_with("spir");
    let changed = if is_shared && is_opencl_or_sycl(module) {
        lower_vector_functions(module, &options)
    } else if is_asked_for || (is_shared && module.functions().any(is_vector_code)) {
        run("genx-lower", &options)
    } else {
        false
    };
    changed | (!emulate.is_empty() && run("genx-emulate", ""))
}

/// In these languages a work-item is one lane, unless a function says otherwise.
fn is_opencl_or_sycl(module: Module) -> bool {
    ["opencl.ocl.version", "opencl.spir.version"].iter().any(|name| module.has_named_metadata(name))
}

/// Whether `function` is marked for the vector back end, or calls what only that can take.
fn is_vector_code(function: Function) -> bool {
    let is_marked = function.has_metadata("sycl_explicit_simd")
        || ["VCFunction", "CMGenxMain"].iter().any(|key| function.attribute(key).is_some());
    let is_vector_operation = |callee: Function| match Callee::of(callee) {
        Callee::Message(_) | Callee::Region(_) | Callee::OtherGenx => true,
        Callee::Portable | Callee::View => true,
        // `sub_group_ballot` is also an ordinary function of OpenCL C, with one lane a work-item.
        Callee::Ballot => callee.parameters().any(|parameter| parameter.ty().lanes().is_some()),
        Callee::AcrossLanes | Callee::Other => false,
    };
    is_marked
        || function.instructions().filter_map(|at| at.value().callee()).any(is_vector_operation)
}

/// The other functions go to the scalar back end, which takes no GenX intrinsic.
fn lower_vector_functions(module: Module, options: &str) -> bool {
    let defined = module.defined_functions().into_iter();
    let chosen: Vec<Function> = defined.filter(|&function| is_vector_code(function)).collect();
    let mut changed = false;
    for function in chosen {
        changed |= run_for_llvm(Pass::named("genx-lower"), options, module, Some(function));
    }
    changed
}
