//! The layout file: all that a host needs to launch the kernels. docs/spirv-layout.md defines it.

use super::binary::{Binary, id_at};
use super::capabilities::long_atomic_classes;
use crate::decode::arguments::{Argument, Passing};
use crate::target::spirv::Flavour;
use rspirv::dr::{Instruction, Operand};
use rspirv::spirv::{Capability, Dim, ExecutionMode, Op, StorageClass, Word};
use rustc_hash::FxHashMap;
use serde::Serialize;

/// Rises when a field goes or changes its meaning.
const VERSION: u32 = 1;

#[derive(Serialize)]
struct LayoutFile {
    version: u32,
    target: &'static str,
    spirv: String,
    capabilities: Vec<String>,
    features: Vec<&'static str>,
    kernels: Vec<Kernel>,
}

#[derive(Serialize)]
pub struct Entry {
    pub name: String,
    pub workgroup: Option<[u32; 3]>,
    pub subgroup_size: Option<u32>,
    pub arguments: Vec<Argument>,
}

#[derive(Serialize)]
struct Kernel {
    #[serde(flatten)]
    entry: Entry,
    #[serde(flatten)]
    resources: Option<Resources>,
}

#[derive(Serialize)]
struct Resources {
    push_constant_size: u64,
    bindings: Vec<Binding>,
}

#[derive(Serialize, PartialEq, Eq, PartialOrd, Ord)]
struct Binding {
    set: u32,
    binding: u32,
    descriptor: &'static str,
    count: u32,
}

pub fn write(binary: &Binary, flavour: Flavour, entries: Vec<Entry>) -> String {
    let mut capabilities = Vec::from_iter(binary.capabilities().map(|own| format!("{own:?}")));
    capabilities.sort();
    let declared = Declared::of(binary);
    let kernel = |entry: Entry| Kernel {
        resources: (flavour == Flavour::Shader).then(|| resources(&declared, &entry)),
        entry,
    };
    let (major, minor) = binary.version();
    let layout = LayoutFile {
        version: VERSION,
        target: if flavour == Flavour::Kernel { "opencl" } else { "vulkan" },
        spirv: format!("{major}.{minor}"),
        capabilities,
        features: features(binary, flavour, &entries),
        kernels: entries.into_iter().map(kernel).collect(),
    };
    serde_json::to_string_pretty(&layout).expect("plain data") + "\n"
}

fn features(binary: &Binary, flavour: Flavour, entries: &[Entry]) -> Vec<&'static str> {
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
    features.extend(binary.module.execution_modes.iter().filter_map(float_property));
    features.sort();
    features.dedup();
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

fn resources(declared: &Declared, entry: &Entry) -> Resources {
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
        Some(Binding { set, binding, descriptor: descriptor(class, held), count })
    };
    let mut bindings = Vec::from_iter(used.iter().filter_map(describe));
    // The binary may have lost the last use of an argument, and a host binds it all the same.
    let mut push_constant_size = 0;
    for argument in &entry.arguments {
        match argument.passing {
            Passing::Binding { set, binding, .. } | Passing::Spilled { set, binding, .. } => {
                bindings.push(Binding { set, binding, descriptor: "storage_buffer", count: 1 })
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
    Resources { push_constant_size: largest.unwrap_or(0).max(push_constant_size), bindings }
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
