//! Makes the capabilities and the version those that the module needs: no more, and no less.

use super::binary::{Binary, id_at, ids};
use crate::passes::spirv::analysis::float_rules::FloatRules;
use crate::target::layout::Kernel;
use crate::target::spirv::Flavour;
use rspirv::dr::{Instruction, Operand};
use rspirv::spirv::{Capability, Decoration, ExecutionMode, Op, StorageClass};
use rustc_hash::FxHashSet;

/// Vulkan takes the size with the pipeline, and so it stands in the layout.
fn leave_subgroup_size_to_host(binary: &mut Binary) {
    let size = Operand::ExecutionMode(ExecutionMode::SubgroupSize);
    binary.module.execution_modes.retain(|mode| mode.operands[1] != size);
}

pub fn mend(binary: &mut Binary, flavour: Flavour) {
    if flavour == Flavour::Shader {
        leave_subgroup_size_to_host(binary);
    }
    let unneeded = Vec::from_iter(binary.capabilities().filter(|&own| !is_needed(binary, own)));
    let is_kept = |of: &Instruction| !unneeded.contains(&of.operands[0].unwrap_capability());
    binary.module.capabilities.retain(is_kept);
    let is_image = |ty: &Instruction| matches!(ty.class.opcode, Op::TypeImage | Op::TypeSampler);
    // OpenCL allows the other capabilities for images only after this one.
    if flavour == Flavour::Kernel && binary.module.types_global_values.iter().any(is_image) {
        binary.require(Capability::ImageBasic);
        let is_later = |of: &Instruction| {
            !matches!(
                of.operands[0].unwrap_capability(),
                Capability::Kernel | Capability::ImageBasic
            )
        };
        binary.module.capabilities.sort_by_key(is_later);
    }
    match flavour {
        Flavour::Shader => {
            allow_narrow_storage(binary);
            if !long_atomic_classes(binary).is_empty() {
                binary.require(Capability::Int64Atomics);
            }
        }
        Flavour::Kernel if binary.version() == (1, 3) && !has_non_uniform(binary) => {
            binary.header().set_version(1, 2)
        }
        Flavour::Kernel => {}
    }
}

fn is_needed(binary: &Binary, capability: Capability) -> bool {
    let has_type = |opcode: Op, bits: u32| {
        let mut types = binary.module.types_global_values.iter();
        types.any(|ty| ty.class.opcode == opcode && ty.operands[0] == Operand::LiteralBit32(bits))
    };
    let has_code = |opcodes: &[Op]| binary.code().any(|at| opcodes.contains(&at.class.opcode));
    match capability {
        Capability::Int8 => has_type(Op::TypeInt, 8),
        Capability::Int16 => has_type(Op::TypeInt, 16),
        Capability::Int64 => has_type(Op::TypeInt, 64),
        Capability::Float16 | Capability::Float16Buffer => has_type(Op::TypeFloat, 16),
        Capability::Float64 => has_type(Op::TypeFloat, 64),
        Capability::Linkage => !binary.decorated(Decoration::LinkageAttributes).is_empty(),
        Capability::GroupNonUniformShuffle => {
            has_code(&[Op::GroupNonUniformShuffle, Op::GroupNonUniformShuffleXor])
        }
        Capability::GroupNonUniform
            if binary.capabilities().any(|own| own == Capability::Kernel) =>
        {
            binary.code().any(|at| at.class.opname.starts_with("GroupNonUniform"))
        }
        _ => true,
    }
}

pub fn ask_for_float_modes(binary: &mut Binary, rules: FloatRules) {
    if rules.keeps_specials {
        set_float_mode(
            binary,
            Capability::SignedZeroInfNanPreserve,
            ExecutionMode::SignedZeroInfNanPreserve,
        );
    }
    if rules.rounds_each {
        set_float_mode(binary, Capability::RoundingModeRTE, ExecutionMode::RoundingModeRTE);
    }
}

/// Sets the mode for each width of float that the module has.
fn set_float_mode(binary: &mut Binary, capability: Capability, mode: ExecutionMode) {
    let types = binary.module.types_global_values.iter();
    let floats = types.filter(|ty| ty.class.opcode == Op::TypeFloat);
    let widths = Vec::from_iter(floats.map(|ty| ty.operands[0].clone()));
    if widths.is_empty() {
        return;
    }
    binary.require(capability);
    if binary.version() < (1, 4) {
        binary.require_extension("SPV_KHR_float_controls");
    }
    let mode = Operand::ExecutionMode(mode);
    for entry in &binary.module.entry_points {
        for width in &widths {
            let operands = vec![entry.operands[1].clone(), mode.clone(), width.clone()];
            let setting = Instruction::new(Op::ExecutionMode, None, None, operands);
            binary.module.execution_modes.push(setting);
        }
    }
}

fn has_non_uniform(binary: &Binary) -> bool {
    binary.capabilities().any(|own| format!("{own:?}").starts_with("GroupNonUniform"))
}

/// Int8, Int16 and Float16 allow arithmetic; a buffer of such numbers is a feature of its own.
fn allow_narrow_storage(binary: &mut Binary) {
    let globals = binary.globals();
    let is_buffer = |ty: &&Instruction| {
        ty.class.opcode == Op::TypePointer
            && ty.operands[0] == Operand::StorageClass(StorageClass::StorageBuffer)
    };
    let buffers = binary.module.types_global_values.iter().filter(is_buffer);
    let mut pending = Vec::from_iter(buffers.map(|pointer| id_at(pointer, 1)));
    let (mut seen, mut widths) = (FxHashSet::default(), FxHashSet::default());
    while let Some(ty) = pending.pop().map(|id| globals[&id]) {
        match ty.class.opcode {
            Op::TypeInt | Op::TypeFloat => {
                widths.insert(ty.operands[0].unwrap_literal_bit32());
            }
            Op::Constant => {}
            _ => pending.extend(ids(ty).filter(|&id| seen.insert(id))),
        }
    }
    for (bits, capability, extension, core_since) in [
        (8, Capability::StorageBuffer8BitAccess, "SPV_KHR_8bit_storage", (1, 5)),
        (16, Capability::StorageBuffer16BitAccess, "SPV_KHR_16bit_storage", (1, 3)),
    ] {
        if widths.contains(&bits) {
            binary.require(capability);
            if binary.version() < core_since {
                binary.require_extension(extension);
            }
        }
    }
}

/// Kernels that all require a sub-group size need one of Intel's extensions in any case. Its
/// shuffles then keep the module within the version that OpenCL 2.2 takes.
pub fn prefer_intel_shuffles(binary: &mut Binary, entries: &[Kernel]) {
    if entries.iter().any(|entry| entry.subgroup_size.is_none()) {
        return;
    }
    let mut has_any = false;
    for at in binary.blocks_mut().flatten() {
        let opcode = match at.class.opcode {
            Op::GroupNonUniformShuffle => Op::SubgroupShuffleINTEL,
            Op::GroupNonUniformShuffleXor => Op::SubgroupShuffleXorINTEL,
            _ => continue,
        };
        *at = Instruction::new(opcode, at.result_type, at.result_id, at.operands[1..].to_vec());
        has_any = true;
    }
    if has_any {
        binary.require(Capability::SubgroupShuffleINTEL);
        binary.require_extension("SPV_INTEL_subgroups");
    }
}

/// The kinds of memory that have atomics of 64 bits.
pub fn long_atomic_classes(binary: &Binary) -> FxHashSet<StorageClass> {
    let globals = binary.globals();
    let is_long = |at: &&Instruction| {
        let width = at.result_type.and_then(|ty| globals[&ty].operands.first());
        at.class.opname.starts_with("Atomic") && width == Some(&Operand::LiteralBit32(64))
    };
    let pointers = FxHashSet::from_iter(binary.code().filter(is_long).map(|at| id_at(at, 0)));
    let made = binary
        .module
        .all_inst_iter()
        .filter(|at| at.result_id.is_some_and(|id| pointers.contains(&id)));
    made.filter_map(|at| Some(globals[&at.result_type?].operands[0].unwrap_storage_class()))
        .collect()
}
