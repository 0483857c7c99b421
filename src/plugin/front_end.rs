//! What runs at the end of a standard pipeline, as under `clang -fpass-plugin`.

use super::run_for_llvm;
use crate::ir::Module;
use crate::passes::Pass;

/// Holds the options of `genx-lower`, and `EMULATE`.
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
        return run("spirv-lower", "");
    }
    // Intel's front ends give GenX code the spir triples.
    if setting.is_none() && !triple.starts_with("spir") && !triple.starts_with("genx") {
        return false;
    }
    run("genx-lower", &options.join(";")) | (!emulate.is_empty() && run("genx-emulate", ""))
}
