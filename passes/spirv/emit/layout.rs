//! What the layout file says of a SPIR-V module: the features that it needs, and its bindings.

use super::binary::{Binary, id_at};
use super::capabilities::long_atomic_classes;
use crate::target::layout::{Binding, Environment, Kernel, Layout, Passing};
use crate::target::spirv::Flavour;
use rspirv::dr::{Instruction, Operand};
use rspirv::spirv::{
    Capability, Dim, ExecutionMode, MemorySemantics as Semantics, Op, Scope, StorageClass, Word,
};
use rustc_hash::FxHashMap;

pub fn write(binary: &Binary, flavour: Flavour, mut kernels: Vec<Kernel>) -> String {
    let mut capabilities = Vec::from_iter(binary.capabilities().map(|own| format!("{own:?}")));
    capabilities.sort();
    let features = features(binary, flavour, &kernels).into_iter().map(String::from).collect();
    if flavour == Flavour::Shader {
        let declared = Declared::of(binary);
        let has_subgroups = capabilities.iter().any(|own| own.starts_with("GroupNonUniform"));
        for kernel in &mut kernels {
            add_resources(&declared, kernel);
            kernel.full_subgroups = has_subgroups;
        }
    }
    let target = if flavour == Flavour::Kernel { Environment::OpenCl } else { Environment::Vulkan };
    let (major, minor) = binary.version();
    let spirv = Some(format!("{major}.{minor}"));
    Layout { spirv, capabilities, features, ..Layout::new(target, kernels) }.to_json()
}

fn features(binary: &Binary, flavour: Flavour, entries: &[Kernel]) -> Vec<&'static str> {
    let table = if flavour == Flavour::Kernel { OPENCL_FEATURES } else { VULKAN_FEATURES };
    let rows = table.iter().filter(|row| binary.capabilities().any(|own| own == row.0));
    let mut features = Vec::from_iter(rows.map(|row| row.1));
    if entries.iter().any(|entry| entry.subgroup_size.is_some()) {
        features.push(match flavour {
            Flavour::Kernel => "cl_intel_required_subgroup_size",
            Flavour::Shader => "subgroupSizeControl",
        });
    }
    if flavour == Flavour::Shader && shuffles_other_than_words(binary) {
        features.push("shaderSubgroupExtendedTypes");
    }
    if flavour == Flavour::Shader {
        features.extend(long_atomic_classes(binary).into_iter().map(|class| match class {
            StorageClass::Workgroup => "shaderSharedInt64Atomics",
            _ => "shaderBufferInt64Atomics",
        }));
    }
    if flavour == Flavour::Kernel {
        features.extend(memory_features(binary));
    }
    let is_zeroed = |of: &Instruction| {
        of.class.opcode == Op::Variable
            && matches!(of.operands[..], [Operand::StorageClass(StorageClass::Workgroup), _])
    };
    if flavour == Flavour::Shader && binary.module.types_global_values.iter().any(is_zeroed) {
        features.push("shaderZeroInitializeWorkgroupMemory");
    }
    features.extend(binary.module.execution_modes.iter().filter_map(float_property));
    features.sort();
    features.dedup();
    features
}

/// OpenCL 3.0 promises only relaxed atomics within a group, and no variables in global memory.
fn memory_features(binary: &Binary) -> Vec<&'static str> {
    let (numbers, mut features) = (binary.numbers(), Vec::new());
    for at in binary.code().filter(|at| at.class.opname.starts_with("Atomic")) {
        let number = |position: usize| numbers.get(&id_at(at, position)).copied().unwrap_or(0);
        features.extend(match Scope::from_u32(number(1)) {
            Some(Scope::CrossDevice) => Some("__opencl_c_atomic_scope_all_devices"),
            Some(Scope::Device) => Some("__opencl_c_atomic_scope_device"),
            _ => None,
        });
        let order = Semantics::from_bits_truncate(number(2));
        if order.contains(Semantics::SEQUENTIALLY_CONSISTENT) {
            features.push("__opencl_c_atomic_order_seq_cst");
        } else if order
            .intersects(Semantics::ACQUIRE | Semantics::RELEASE | Semantics::ACQUIRE_RELEASE)
        {
            features.push("__opencl_c_atomic_order_acq_rel");
        }
    }
    let is_shared = |of: &Instruction| {
        of.class.opcode == Op::Variable && of.operands[0] == StorageClass::CrossWorkgroup.into()
    };
    if binary.module.types_global_values.iter().any(is_shared) {
        features.push("__opencl_c_program_scope_global_variables");
    }
    features
}

fn float_property(setting: &Instruction) -> Option<&'static str> {
    let [_, Operand::ExecutionMode(mode), Operand::LiteralBit32(bits)] = setting.operands[..]
    else {
        return None;
    };
    Some(match (mode, bits) {
        (ExecutionMode::SignedZeroInfNanPreserve, 16) => "shaderSignedZeroInfNanPreserveFloat16",
        (ExecutionMode::SignedZeroInfNanPreserve, 32) => "shaderSignedZeroInfNanPreserveFloat32",
        (ExecutionMode::SignedZeroInfNanPreserve, 64) => "shaderSignedZeroInfNanPreserveFloat64",
        (ExecutionMode::RoundingModeRTE, 16) => "shaderRoundingModeRTEFloat16",
        (ExecutionMode::RoundingModeRTE, 32) => "shaderRoundingModeRTEFloat32",
        (ExecutionMode::RoundingModeRTE, 64) => "shaderRoundingModeRTEFloat64",
        _ => return None,
    })
}

const VULKAN_FEATURES: &[(Capability, &str)] = &[
    (Capability::Int8, "shaderInt8"),
    (Capability::Int16, "shaderInt16"),
    (Capability::Int64, "shaderInt64"),
    (Capability::Float16, "shaderFloat16"),
    (Capability::Float64, "shaderFloat64"),
    (Capability::StorageBuffer8BitAccess, "storageBuffer8BitAccess"),
    (Capability::StorageBuffer16BitAccess, "storageBuffer16BitAccess"),
    (Capability::GroupNonUniform, "VK_SUBGROUP_FEATURE_BASIC_BIT"),
    (Capability::GroupNonUniformArithmetic, "VK_SUBGROUP_FEATURE_ARITHMETIC_BIT"),
    (Capability::GroupNonUniformBallot, "VK_SUBGROUP_FEATURE_BALLOT_BIT"),
    (Capability::GroupNonUniformShuffle, "VK_SUBGROUP_FEATURE_SHUFFLE_BIT"),
    (Capability::GroupNonUniformVote, "VK_SUBGROUP_FEATURE_VOTE_BIT"),
];

const OPENCL_FEATURES: &[(Capability, &str)] = &[
    (Capability::Float16, "cl_khr_fp16"),
    (Capability::Float64, "cl_khr_fp64"),
    (Capability::Int64Atomics, "cl_khr_int64_base_atomics"),
    (Capability::Int64Atomics, "cl_khr_int64_extended_atomics"),
    (Capability::GenericPointer, "__opencl_c_generic_address_space"),
    (Capability::GroupNonUniformArithmetic, "cl_khr_subgroup_non_uniform_arithmetic"),
    (Capability::GroupNonUniformBallot, "cl_khr_subgroup_ballot"),
    (Capability::GroupNonUniformShuffle, "cl_khr_subgroup_shuffle"),
    (Capability::GroupNonUniformShuffleRelative, "cl_khr_subgroup_shuffle_relative"),
    (Capability::GroupNonUniformVote, "cl_khr_subgroup_non_uniform_vote"),
    (Capability::SubgroupShuffleINTEL, "cl_intel_subgroups"),
];

/// Vulkan has a feature for sub-group operations on halves, and on integers that are no words.
fn shuffles_other_than_words(binary: &Binary) -> bool {
    let globals = binary.globals();
    let results = binary.code().filter(|at| at.class.opname.starts_with("GroupNonUniform"));
    results.filter_map(|at| at.result_type).any(|id| {
        let ty = globals[&id];
        let scalar = if ty.class.opcode == Op::TypeVector { globals[&id_at(ty, 0)] } else { ty };
        matches!(
            (scalar.class.opcode, scalar.operands.first()),
            (Op::TypeInt, Some(Operand::LiteralBit32(8 | 16 | 64)))
                | (Op::TypeFloat, Some(Operand::LiteralBit32(16)))
        )
    })
}

/// What the module declares, for look-up.
struct Declared<'a> {
    globals: FxHashMap<Word, &'a Instruction>,
    numbers: FxHashMap<Word, u32>,
    places: FxHashMap<Word, (u32, u32)>,
    variables: FxHashMap<String, Vec<(Word, StorageClass)>>,
    /// The operands of the decorations of each id, after that id.
    notes: FxHashMap<Word, Vec<&'a [Operand]>>,
}

impl Declared<'_> {
    fn of(binary: &Binary) -> Declared<'_> {
        let mut notes: FxHashMap<Word, Vec<&[Operand]>> = FxHashMap::default();
        for note in &binary.module.annotations {
            notes.entry(id_at(note, 0)).or_default().push(&note.operands[1..]);
        }
        let (globals, numbers, places) = (binary.globals(), binary.numbers(), binary.bindings());
        Declared { globals, numbers, places, variables: binary.variables_by_entry(), notes }
    }
}

fn add_resources(declared: &Declared, entry: &mut Kernel) {
    let Declared { globals, numbers, places, .. } = declared;
    let used = &declared.variables[&entry.name];
    let pointee =
        |id: Word| globals[&id_at(globals[&globals[&id].result_type.expect("a type")], 1)];
    let describe = |&(id, class): &(Word, StorageClass)| {
        let (&(set, binding), held) = (places.get(&id)?, pointee(id));
        let (held, count) = match held.class.opcode {
            Op::TypeArray => (globals[&id_at(held, 0)], numbers[&id_at(held, 1)]),
            _ => (held, 1),
        };
        Some(Binding { set, binding, descriptor: descriptor(class, held).into(), count })
    };
    let mut bindings = Vec::from_iter(used.iter().filter_map(describe));
    // The binary may have lost the last use of an argument, and a host binds it all the same.
    let mut push_constant_size = 0;
    for argument in &entry.arguments {
        match argument.passing {
            Passing::Binding { set, binding, .. } | Passing::Spilled { set, binding, .. } => {
                bindings.push(Binding {
                    set,
                    binding,
                    descriptor: "storage_buffer".into(),
                    count: 1,
                })
            }
            Passing::PushConstant { offset, size } => {
                push_constant_size = (offset + size).next_multiple_of(4)
            }
            _ => {}
        }
    }
    bindings.sort();
    bindings.dedup();
    let pushed = used.iter().filter(|variable| variable.1 == StorageClass::PushConstant);
    let largest = pushed.map(|variable| extent(declared, pointee(variable.0))).max();
    entry.push_constant_size = Some(largest.unwrap_or(0).max(push_constant_size));
    entry.bindings = Some(bindings);
}

fn descriptor(class: StorageClass, held: &Instruction) -> &'static str {
    const IS_STORAGE: Operand = Operand::LiteralBit32(2);
    match (class, held.class.opcode) {
        (StorageClass::StorageBuffer, _) => "storage_buffer",
        (StorageClass::Uniform, _) => "uniform_buffer",
        (_, Op::TypeImage) => {
            match (held.operands[1] == Operand::Dim(Dim::DimBuffer), held.operands[5] == IS_STORAGE)
            {
                (true, true) => "storage_texel_buffer",
                (true, false) => "uniform_texel_buffer",
                (false, true) => "storage_image",
                (false, false) => "sampled_image",
            }
        }
        (_, Op::TypeSampledImage) => "combined_image_sampler",
        _ => "sampler",
    }
}

/// The bytes from the start of a type with an explicit layout to its end, in whole words.
fn extent(declared: &Declared, ty: &Instruction) -> u64 {
    use rspirv::spirv::Decoration::{ArrayStride, Offset};
    let inner = |index: usize| extent(declared, declared.globals[&id_at(ty, index)]);
    let number = |operand: &Operand| u64::from(operand.unwrap_literal_bit32());
    let mut notes = ty.result_id.and_then(|id| declared.notes.get(&id)).into_iter().flatten();
    match ty.class.opcode {
        Op::TypeInt | Op::TypeFloat => number(&ty.operands[0]) / 8,
        Op::TypeVector => inner(0) * number(&ty.operands[1]),
        Op::TypeArray => {
            let stride = notes.find(|note| note[0] == Operand::Decoration(ArrayStride));
            let length = u64::from(declared.numbers[&id_at(ty, 1)]);
            stride.map_or(inner(0), |note| number(&note[1])) * (length - 1) + inner(0)
        }
        _ => {
            let offsets = notes.filter(|note| note.get(1) == Some(&Operand::Decoration(Offset)));
            let ends = offsets.map(|note| number(&note[2]) + inner(number(&note[0]) as usize));
            ends.max().unwrap_or(0).next_multiple_of(4)
        }
    }
}
