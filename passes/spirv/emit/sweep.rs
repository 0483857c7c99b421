//! Erases what nothing uses. llc keeps the name of each binding as an array of bytes, for instance,
//! which alone would demand Int8.

use super::binary::{Binary, id_at, ids};
use rspirv::dr::{Instruction, Operand};
use rspirv::spirv::{Op, StorageClass, Word};
use rustc_hash::{FxHashMap, FxHashSet};

pub fn run(binary: &mut Binary) {
    let live = live_ids(binary);
    let is_live = |of: &Instruction| of.result_id.is_none_or(|id| live.contains(&id));
    binary.blocks_mut().for_each(|block| block.retain(|at| !is_optional(at) || is_live(at)));
    let module = &mut binary.module;
    module.functions.retain(|function| function.def.as_ref().is_none_or(is_live));
    module.types_global_values.retain(is_live);
    module.ext_inst_imports.retain(is_live);
    let defined = FxHashSet::from_iter(module.all_inst_iter().filter_map(|at| at.result_id));
    for notes in [&mut module.debug_names, &mut module.annotations] {
        notes.retain(|note| defined.contains(&id_at(note, 0)));
    }
}

/// Whether an instruction of a function may go if its result is unused.
fn is_optional(at: &Instruction) -> bool {
    matches!(at.class.opcode, Op::Variable | Op::CopyObject | Op::Undef | Op::AccessChain)
}

fn live_ids(binary: &Binary) -> FxHashSet<Word> {
    let module = &binary.module;
    let definitions = module.all_inst_iter().filter_map(|at| Some((at.result_id?, at)));
    let definitions = FxHashMap::from_iter(definitions);
    let functions = FxHashMap::from_iter(module.functions.iter().map(|of| (of.def_id(), of)));
    let mut pending = Vec::from_iter(module.entry_points.iter().map(|entry| id_at(entry, 1)));
    pending.extend(module.execution_modes.iter().flat_map(ids));
    pending.extend(
        module.types_global_values.iter().filter(|of| of.result_id.is_none()).flat_map(ids),
    );
    let mut live = FxHashSet::default();
    while let Some(id) = pending.pop() {
        if !live.insert(id) {
            continue;
        }
        match functions.get(&Some(id)) {
            Some(of) => {
                pending.extend(of.all_inst_iter().filter(|at| !is_optional(at)).flat_map(ids))
            }
            None => pending.extend(definitions.get(&id).into_iter().flat_map(|at| ids(at))),
        }
    }
    live
}

/// llc lists every variable of the module for each entry point. Before version 1.4, only inputs
/// and outputs belong there.
pub fn list_interfaces(binary: &mut Binary) {
    let lists_all = binary.version() >= (1, 4);
    let mut variables = binary.variables_by_entry();
    for Instruction { operands, .. } in &mut binary.module.entry_points {
        let mut used = variables.remove(operands[2].unwrap_literal_string()).unwrap_or_default();
        used.retain(|(_, class)| {
            lists_all || matches!(class, StorageClass::Input | StorageClass::Output)
        });
        operands.truncate(3);
        operands.extend(used.into_iter().map(|(id, _)| Operand::IdRef(id)));
    }
}
