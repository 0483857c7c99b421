//! The limits that SPIR-V sets for every module, and that llc does not look at.

use super::binary::{Binary, ids};
use rspirv::dr::Instruction;
use rspirv::spirv::Op;
use rustc_hash::FxHashMap;

pub fn check(binary: &Binary) -> Result<(), String> {
    let module = &binary.module;
    let variables =
        |all: &[Instruction]| all.iter().filter(|at| at.class.opcode == Op::Variable).count();
    let longest = |opcodes: &[Op]| {
        let chosen = module.all_inst_iter().filter(|at| opcodes.contains(&at.class.opcode));
        chosen.map(|at| at.operands.len()).max().unwrap_or(0)
    };
    let starts = module.functions.iter().filter_map(|function| function.blocks.first());
    let own_variables = starts.map(|block| variables(&block.instructions)).max().unwrap_or(0);
    let paths =
        [Op::AccessChain, Op::InBoundsAccessChain, Op::PtrAccessChain, Op::InBoundsPtrAccessChain];
    let bound = module.header.as_ref().map_or(0, |header| header.bound as usize);
    let demands = [
        (bound, 4_194_303, "values and types", "split the module"),
        (
            variables(&module.types_global_values),
            65_535,
            "variables and bindings",
            "split the module",
        ),
        (own_variables, 524_287, "variables in one function", "join them into arrays"),
        (longest(&[Op::TypeStruct]), 16_383, "members in one struct", "use an array"),
        (deepest_struct(binary), 255, "levels of structs", "flatten the type"),
        (longest(&paths).saturating_sub(1), 255, "indices in one address", "flatten the type"),
        (
            longest(&[Op::Switch]).saturating_sub(2) / 2,
            16_383,
            "cases in one switch",
            "use a table",
        ),
        (
            longest(&[Op::Phi, Op::EntryPoint]),
            65_000,
            "operands in one instruction",
            "split the kernel",
        ),
    ];
    match demands.into_iter().find(|row| row.0 > row.1) {
        Some((count, most, what, cure)) => {
            Err(format!("the module has {count} {what}, and SPIR-V takes {most}; {cure}"))
        }
        None => Ok(()),
    }
}

fn deepest_struct(binary: &Binary) -> usize {
    let mut depths = FxHashMap::default();
    for ty in &binary.module.types_global_values {
        if let Op::TypeStruct | Op::TypeArray = ty.class.opcode {
            let inner = ids(ty).filter_map(|id| depths.get(&Some(id))).max().copied().unwrap_or(0);
            depths.insert(ty.result_id, inner + usize::from(ty.class.opcode == Op::TypeStruct));
        }
    }
    depths.into_values().max().unwrap_or(0)
}
