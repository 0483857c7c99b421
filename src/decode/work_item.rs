//! What a work-item asks of its grid, as OpenCL C, `__spirv_*` and `llvm.spv.*` spell it. MLIR's gpu
//! dialect uses OpenCL's names. Nothing here depends on the target.

use super::atomic::{opencl_order, opencl_scope, spirv_order, spirv_scope};
use super::mangling::plain_name;
use super::{Refusal, expect_arguments};
use crate::ir::{AtomicOrder, Atomicity, Call, Function, Global, Scope, Value};

#[derive(Clone, Copy, Debug)]
pub enum WorkItem {
    /// `dimension` is an integer, which need not be constant. Past 2, a size is 1 and the rest 0.
    Coordinate {
        quantity: Quantity,
        dimension: Value,
    },
    Scalar(Scalar),
    /// Every work-item of the group waits, and the group then sees what each wrote to `fenced`.
    Barrier {
        fenced: Fenced,
    },
    /// Orders the accesses of one work-item.
    Fence {
        fenced: Fenced,
    },
    SubGroup(SubGroup),
}

/// What has a value in each of three dimensions.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Quantity {
    GlobalId,
    LocalId,
    GroupId,
    LocalSize,
    GroupCount,
    GlobalSize,
    GlobalOffset,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Scalar {
    LocalLinearId,
    GlobalLinearId,
    Dimensions,
}

/// The memory that a fence orders. Flags that are no constant count as both.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Fenced {
    pub local: bool,
    pub global: bool,
    pub how: Atomicity,
}

/// Operations of code in which a work-item is one lane of a sub-group.
#[derive(Clone, Copy, Debug)]
pub enum SubGroup {
    Query(SubGroupQuery),
    Shuffle {
        kind: Shuffle,
        value: Value,
        selector: Value,
    },
    Barrier,
    /// Reductions, votes, block accesses, matrix products and so on.
    Other,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum SubGroupQuery {
    Id,
    LaneId,
    Size,
    MaxSize,
    Count,
}

/// How the selector of a shuffle names the lane that is read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shuffle {
    Index,
    Xor,
    Up,
    Down,
}

/// What a variable such as `__spirv_BuiltInLocalInvocationId` holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BuiltIn {
    Coordinates(Quantity),
    Scalar(Scalar),
    SubGroup(SubGroupQuery),
}

/// Each with its name in OpenCL C, after `__spirv_BuiltIn`, and after `llvm.spv.`.
#[rustfmt::skip]
const BUILT_INS: [(BuiltIn, &str, &str, Option<&str>); 16] = {
    use {BuiltIn::Coordinates, Quantity::*, Scalar::*, SubGroupQuery::*};
    [
        (Coordinates(GlobalId), "get_global_id", "GlobalInvocationId", Some("thread.id")),
        (Coordinates(LocalId), "get_local_id", "LocalInvocationId", Some("thread.id.in.group")),
        (Coordinates(GroupId), "get_group_id", "WorkgroupId", Some("group.id")),
        (Coordinates(LocalSize), "get_local_size", "WorkgroupSize", Some("workgroup.size")),
        (Coordinates(LocalSize), "get_enqueued_local_size", "EnqueuedWorkgroupSize", None),
        (Coordinates(GroupCount), "get_num_groups", "NumWorkgroups", Some("num.workgroups")),
        (Coordinates(GlobalSize), "get_global_size", "GlobalSize", Some("global.size")),
        (Coordinates(GlobalOffset), "get_global_offset", "GlobalOffset", Some("global.offset")),
        (BuiltIn::Scalar(LocalLinearId), "get_local_linear_id", "LocalInvocationIndex", Some("flattened.thread.id.in.group")),
        (BuiltIn::Scalar(GlobalLinearId), "get_global_linear_id", "GlobalLinearId", None),
        (BuiltIn::Scalar(Dimensions), "get_work_dim", "WorkDim", None),
        (BuiltIn::SubGroup(Id), "get_sub_group_id", "SubgroupId", Some("subgroup.id")),
        (BuiltIn::SubGroup(LaneId), "get_sub_group_local_id", "SubgroupLocalInvocationId", Some("subgroup.local.invocation.id")),
        (BuiltIn::SubGroup(Size), "get_sub_group_size", "SubgroupSize", Some("subgroup.size")),
        (BuiltIn::SubGroup(MaxSize), "get_max_sub_group_size", "SubgroupMaxSize", Some("subgroup.max.size")),
        (BuiltIn::SubGroup(Count), "get_num_sub_groups", "NumSubgroups", Some("num.subgroups")),
    ]
};

const SUB_GROUP_PREFIXES: [&str; 6] = [
    "sub_group_",
    "intel_sub_group_",
    "__spirv_GroupNonUniform",
    "__spirv_Subgroup",
    "llvm.spv.wave.",
    "llvm.genx.GenISA.",
];

/// SPIR-V's number for the scope of a sub-group.
const SUB_GROUP_SCOPE: u64 = 3;

/// What the name of a function says, before any operand is read.
#[derive(Clone, Copy)]
enum Spelling {
    BuiltIn(BuiltIn),
    /// As `__spirv_GlobalInvocationId_x`.
    Component(Quantity, i64),
    OpenClBarrier,
    OpenClFence,
    SpirvBarrier,
    SpirvFence,
    ShaderBarrier,
    /// The value is at this position, and the selector behind it.
    Shuffle(Shuffle, usize),
    SubGroupBarrier,
    OtherSubGroup,
}

impl BuiltIn {
    pub fn of_variable(variable: Global) -> Option<BuiltIn> {
        BuiltIn::in_spirv(variable.value().name().strip_prefix("__spirv_BuiltIn")?)
    }

    fn in_spirv(name: &str) -> Option<BuiltIn> {
        BUILT_INS.iter().find(|row| row.2 == name).map(|row| row.0)
    }

    fn called(name: &str) -> Option<BuiltIn> {
        if let Some(name) = name.strip_prefix("__spirv_") {
            return BuiltIn::in_spirv(name.strip_prefix("BuiltIn").unwrap_or(name));
        }
        if let Some(name) = name.strip_prefix("llvm.spv.") {
            let name = name.trim_end_matches(".i32").trim_end_matches(".i64");
            return BUILT_INS.iter().find(|row| row.3 == Some(name)).map(|row| row.0);
        }
        BUILT_INS.iter().find(|row| row.1 == name).map(|row| row.0)
    }
}

impl Spelling {
    fn of(function: Function) -> Option<Spelling> {
        if !function.is_declaration() {
            return None;
        }
        let mangled = function.name();
        let name = plain_name(&mangled);
        if let Some(built_in) = BuiltIn::called(name) {
            return Some(Spelling::BuiltIn(built_in));
        }
        for (dimension, suffix) in (0..).zip(["_x", "_y", "_z"]) {
            if let Some(whole) = name.strip_suffix(suffix)
                && let Some(BuiltIn::Coordinates(quantity)) = BuiltIn::called(whole)
            {
                return Some(Spelling::Component(quantity, dimension));
            }
        }
        Some(match name {
            "barrier" | "work_group_barrier" => Spelling::OpenClBarrier,
            "mem_fence" | "read_mem_fence" | "write_mem_fence" | "atomic_work_item_fence" => {
                Spelling::OpenClFence
            }
            "__spirv_ControlBarrier" => Spelling::SpirvBarrier,
            "__spirv_MemoryBarrier" => Spelling::SpirvFence,
            "llvm.spv.group.memory.barrier.with.group.sync" => Spelling::ShaderBarrier,
            "sub_group_shuffle" => Spelling::Shuffle(Shuffle::Index, 0),
            "sub_group_shuffle_xor" => Spelling::Shuffle(Shuffle::Xor, 0),
            "sub_group_shuffle_up" => Spelling::Shuffle(Shuffle::Up, 0),
            "sub_group_shuffle_down" => Spelling::Shuffle(Shuffle::Down, 0),
            "__spirv_GroupNonUniformShuffle" => Spelling::Shuffle(Shuffle::Index, 1),
            "__spirv_GroupNonUniformShuffleXor" => Spelling::Shuffle(Shuffle::Xor, 1),
            "__spirv_GroupNonUniformShuffleUp" => Spelling::Shuffle(Shuffle::Up, 1),
            "__spirv_GroupNonUniformShuffleDown" => Spelling::Shuffle(Shuffle::Down, 1),
            "sub_group_barrier" => Spelling::SubGroupBarrier,
            _ if SUB_GROUP_PREFIXES.iter().any(|prefix| name.starts_with(prefix)) => {
                Spelling::OtherSubGroup
            }
            _ => return None,
        })
    }
}

impl WorkItem {
    /// Whether `decode` answers for the calls of `function`.
    pub fn is_named_by(function: Function) -> bool {
        Spelling::of(function).is_some()
    }

    /// `None` for a call of any other function. A ballot is a `SubGroup::Other` here, so a caller
    /// that lowers ballots asks `Callee` first.
    pub fn decode(call: Call) -> Option<Result<WorkItem, Refusal>> {
        Spelling::of(call.callee()).map(|spelling| WorkItem::spelled(spelling, call))
    }

    fn spelled(spelling: Spelling, call: Call) -> Result<WorkItem, Refusal> {
        let arguments: Vec<Value> = call.arguments().collect();
        let expect_query = |count: usize| {
            expect_integers(call, count)?;
            call.ty().int_bits().map(drop).ok_or("must give an integer".to_owned())
        };
        let expect_command = |count: usize| {
            expect_integers(call, count)?;
            if call.ty().is_void() { Ok(()) } else { Err("must give no value".to_owned()) }
        };
        Ok(match spelling {
            Spelling::BuiltIn(BuiltIn::Coordinates(quantity)) => {
                expect_query(1)?;
                WorkItem::Coordinate { quantity, dimension: arguments[0] }
            }
            Spelling::Component(quantity, dimension) => {
                expect_query(0)?;
                let dimension = call.ty().context().int(32).constant(dimension);
                WorkItem::Coordinate { quantity, dimension }
            }
            Spelling::BuiltIn(BuiltIn::Scalar(scalar)) => {
                expect_query(0)?;
                WorkItem::Scalar(scalar)
            }
            Spelling::BuiltIn(BuiltIn::SubGroup(query)) => {
                expect_query(0)?;
                WorkItem::SubGroup(SubGroup::Query(query))
            }
            Spelling::OpenClBarrier => {
                expect_command(arguments.len().clamp(1, 2))?;
                let scope = arguments.get(1).map_or(Scope::Group, |&scope| opencl_scope(scope));
                WorkItem::Barrier { fenced: Fenced::of_opencl(arguments[0], both_ways(scope)) }
            }
            Spelling::OpenClFence => {
                expect_command(arguments.len().clamp(1, 3))?;
                let how = match arguments[..] {
                    [_, order, scope] => {
                        Atomicity { order: opencl_order(&[order]), scope: opencl_scope(scope) }
                    }
                    // Programs for OpenCL 1 rely on `mem_fence` between groups.
                    _ => both_ways(Scope::Device),
                };
                WorkItem::Fence { fenced: Fenced::of_opencl(arguments[0], how) }
            }
            Spelling::SpirvBarrier => {
                expect_command(3)?;
                match arguments[0].as_unsigned() {
                    Some(SUB_GROUP_SCOPE) => WorkItem::SubGroup(SubGroup::Barrier),
                    _ => WorkItem::Barrier {
                        fenced: Fenced::of_spirv(
                            arguments[2],
                            both_ways(spirv_scope(arguments[1])),
                        ),
                    },
                }
            }
            Spelling::SpirvFence => {
                expect_command(2)?;
                let how = Atomicity {
                    order: spirv_order(&arguments[1..]),
                    scope: spirv_scope(arguments[0]),
                };
                WorkItem::Fence { fenced: Fenced::of_spirv(arguments[1], how) }
            }
            Spelling::ShaderBarrier => {
                expect_command(0)?;
                WorkItem::Barrier {
                    fenced: Fenced { local: true, global: false, how: both_ways(Scope::Group) },
                }
            }
            Spelling::Shuffle(kind, position) => {
                expect_arguments(call, position + 2)?;
                let (value, selector) = (arguments[position], arguments[position + 1]);
                if value.ty() != call.ty() || selector.ty().int_bits().is_none() {
                    return Err("takes a value of the result's type, and an integer".into());
                }
                WorkItem::SubGroup(SubGroup::Shuffle { kind, value, selector })
            }
            Spelling::SubGroupBarrier => WorkItem::SubGroup(SubGroup::Barrier),
            Spelling::OtherSubGroup => WorkItem::SubGroup(SubGroup::Other),
        })
    }
}

fn expect_integers(call: Call, count: usize) -> Result<(), Refusal> {
    expect_arguments(call, count)?;
    if call.arguments().any(|argument| argument.ty().int_bits().is_none()) {
        return Err("takes only integers".into());
    }
    Ok(())
}

pub fn both_ways(scope: Scope) -> Atomicity {
    Atomicity { order: AtomicOrder::LLVMAtomicOrderingAcquireRelease, scope }
}

impl Fenced {
    pub fn all(how: Atomicity) -> Fenced {
        Fenced { local: true, global: true, how }
    }

    /// CLK_LOCAL_MEM_FENCE is 1, CLK_GLOBAL_MEM_FENCE 2 and CLK_IMAGE_MEM_FENCE 4.
    fn of_opencl(flags: Value, how: Atomicity) -> Fenced {
        let flags = flags.as_unsigned().unwrap_or(u64::MAX);
        Fenced { local: flags & 1 != 0, global: flags & 6 != 0, how }
    }

    /// WorkgroupMemory is 0x100; UniformMemory, CrossWorkgroupMemory and ImageMemory are global.
    fn of_spirv(semantics: Value, how: Atomicity) -> Fenced {
        let semantics = semantics.as_unsigned().unwrap_or(u64::MAX);
        Fenced { local: semantics & 0x100 != 0, global: semantics & 0xA40 != 0, how }
    }
}
