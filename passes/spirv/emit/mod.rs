//! From a lowered module to a binary and its layout. LLVM's back end runs at -O0, the only level at
//! which it keeps a shader valid, and what cannot be asked of it is then mended in the binary.

mod binary;
mod blocks;
mod capabilities;
mod decorations;
mod initializers;
mod layout;
mod limits;
mod memory_order;
mod outline;
mod placeholders;
mod sweep;

use super::analysis::float_rules::FloatRules;
use crate::decode::call_graph::{definitions, is_entry};
use crate::decode::launch::describe;
use crate::driver::diagnostics::{Diagnostic, Severity};
use crate::driver::options::Options;
use crate::ir::walk::calls;
use crate::ir::{Definition, Module};
use crate::target::spirv::Flavour;
use binary::Binary;
use rspirv::binary::Assemble;
use rustc_hash::FxHashMap;

const UNDEFINED: &str = "neither the module nor LLVM's SPIR-V back end defines this function";

/// Gives the binary and the layout file. `llc` turns bitcode into SPIR-V.
pub fn emit(
    module: Module,
    options: &Options,
    llc: impl FnOnce(&[u8]) -> Result<Vec<u8>, String>,
) -> Result<(Vec<u8>, String), Diagnostic> {
    let error = |message| Diagnostic::new(Severity::Error, None, message);
    let triple = module.triple();
    let flavour = Flavour::of(&triple).expect("the triple of a lowered module");
    let functions = definitions(module);
    let entries = functions.iter().filter(|&&function| is_entry(function));
    let entries = Vec::from_iter(entries.map(|&function| describe(function)));
    let rules = FloatRules::of(&functions, options);
    let architecture = triple.split('-').next().unwrap_or_default();
    // Sub-group instructions need version 1.3, and `capabilities` lowers it if there is none.
    if matches!(architecture, "spirv32" | "spirv64") {
        module.set_triple(&triple.replacen(architecture, &format!("{architecture}v1.3"), 1));
    }
    let mut refusals = refusals_of_declarations(&functions);
    module.strip_debug_info();
    let outlines = if flavour == Flavour::Shader { outline::take(&functions) } else { Vec::new() };
    let bytes = llc(&module.bitcode()).map_err(error)?;

    let mut binary = Binary::parse(&bytes).map_err(error)?;
    if flavour == Flavour::Shader {
        blocks::rebuild(&mut binary, &outlines);
        placeholders::replace(&mut binary);
        memory_order::mend(&mut binary);
    } else {
        initializers::mend(&mut binary);
        capabilities::prefer_intel_shuffles(&mut binary, &entries);
    }
    binary.spell_out_zeros();
    sweep::run(&mut binary);
    if let Some(name) = binary.undefined_function() {
        let nowhere = || error(format!("{name:?}: {UNDEFINED}"));
        return Err(refusals.remove(name).unwrap_or_else(nowhere));
    }
    capabilities::mend(&mut binary, flavour);
    sweep::list_interfaces(&mut binary);
    if flavour == Flavour::Shader {
        decorations::add(&mut binary, &entries, rules.needs_any());
        capabilities::ask_for_float_modes(&mut binary, rules);
    }
    limits::check(&binary).map_err(error)?;
    let layout = layout::write(&binary, flavour, entries);
    Ok((binary.module.assemble().into_iter().flat_map(u32::to_le_bytes).collect(), layout))
}

/// Only the back end knows which functions it has, and by then their calls are gone.
fn refusals_of_declarations(functions: &[Definition]) -> FxHashMap<String, Diagnostic> {
    let mut refusals = FxHashMap::default();
    let all = functions.iter().flat_map(|&function| calls(function));
    for call in all.filter(|call| call.callee().is_declaration()) {
        refusals.entry(call.callee().name()).or_insert_with(|| {
            Diagnostic::new(Severity::Error, Some(call.value()), UNDEFINED.into())
        });
    }
    refusals
}
