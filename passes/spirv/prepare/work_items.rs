//! Gives a shader the ids, the barriers and the shuffles that OpenCL's functions stand for.
//!
//! ```text
//! @get_local_id(1)               =>  zext @llvm.spv.thread.id.in.group(1)
//! @sub_group_shuffle_xor(%x, 4)  =>  @llvm.spv.wave.readlane(%x, lane id ^ 4)
//! ```

use crate::decode::call_graph::workgroup;
use crate::decode::work_item::{
    Fenced, Quantity, Scalar, Shuffle, SubGroup, SubGroupQuery, WorkItem, both_ways,
};
use crate::driver::Session;
use crate::ir::walk::{calls, replace_each, with_opcode};
use crate::ir::{Builder, Definition, Opcode, Scope, Value};
use crate::passes::spirv::analysis::placeholders::Placeholder;
use crate::passes::spirv::analysis::work_items::to_map;
use crate::rules::grid::Grid;
use rspirv::spirv::MemorySemantics;

pub fn run(session: &mut Session, function: Definition) {
    let builder = &session.builder;
    let shader = Shader { builder, size: workgroup(*function).unwrap_or([1; 3]) };
    replace_each(builder, calls(function), |call| {
        let result = shader.build(to_map(call)?.ok()?);
        Some(match call.ty().int_bits() {
            Some(bits) if result.ty() != call.ty() => builder.zext_or_trunc(result, bits),
            _ => result,
        })
    });
    replace_each(builder, with_opcode(function, Opcode::LLVMFence), |fence| {
        Some(shader.fence(Fenced::all(fence.atomicity()?)))
    });
}

struct Shader<'a> {
    builder: &'a Builder,
    size: [u32; 3],
}

impl Shader<'_> {
    fn word(&self, number: u32) -> Value {
        self.builder.int(32, number.into())
    }

    fn ask(&self, name: &str) -> Value {
        self.builder.call_llvm(&format!("llvm.spv.{name}"), &[], &[])
    }

    fn build(&self, item: WorkItem) -> Value {
        let builder = self.builder;
        let grid = Grid { builder, bits: 32, ask: &|quantity, axis| self.along(quantity, axis) };
        match item {
            WorkItem::Coordinate { quantity, dimension } => grid.coordinate(quantity, dimension),
            WorkItem::Scalar(Scalar::LocalLinearId) => self.ask("flattened.thread.id.in.group"),
            WorkItem::Scalar(scalar) => grid.scalar(scalar),
            WorkItem::Barrier { fenced } => self.barrier(Scope::Group, fenced),
            WorkItem::Fence { fenced } => self.fence(fenced),
            WorkItem::SubGroup(SubGroup::Barrier) => {
                self.barrier(Scope::SubGroup, Fenced::all(both_ways(Scope::SubGroup)))
            }
            WorkItem::SubGroup(SubGroup::Query(query)) => self.query(query),
            WorkItem::SubGroup(SubGroup::Shuffle { kind, value, selector }) => {
                let selector = builder.zext_or_trunc(selector, 32);
                let from_own =
                    |opcode| builder.binary(opcode, self.query(SubGroupQuery::LaneId), selector);
                let lane = match kind {
                    Shuffle::Index => selector,
                    Shuffle::Xor => from_own(Opcode::LLVMXor),
                    Shuffle::Up => from_own(Opcode::LLVMSub),
                    Shuffle::Down => from_own(Opcode::LLVMAdd),
                };
                builder.call_llvm("llvm.spv.wave.readlane", &[value.ty()], &[value, lane])
            }
            WorkItem::SubGroup(SubGroup::Other) => unreachable!("`to_map` gives none"),
        }
    }

    fn query(&self, query: SubGroupQuery) -> Value {
        match query {
            SubGroupQuery::Id => self.ask("subgroup.id"),
            SubGroupQuery::LaneId => self.ask("subgroup.local.invocation.id"),
            SubGroupQuery::Count => self.ask("num.subgroups"),
            SubGroupQuery::MaxSize => self.ask("subgroup.size"),
            // To OpenCL the last sub-group may be smaller.
            SubGroupQuery::Size => {
                let (builder, most) = (self.builder, self.query(SubGroupQuery::MaxSize));
                let all = self.word(self.size.into_iter().fold(1, u32::wrapping_mul));
                let earlier = builder.binary(Opcode::LLVMMul, self.query(SubGroupQuery::Id), most);
                let left = builder.binary(Opcode::LLVMSub, all, earlier);
                builder.call_llvm("llvm.umin", &[most.ty()], &[most, left])
            }
        }
    }

    fn along(&self, quantity: Quantity, axis: u32) -> Option<Value> {
        let name = match quantity {
            Quantity::GlobalId => "llvm.spv.thread.id",
            Quantity::LocalId => "llvm.spv.thread.id.in.group",
            Quantity::GroupId => "llvm.spv.group.id",
            Quantity::GroupCount => "llvm.spv.num.workgroups",
            Quantity::LocalSize => return Some(self.word(self.size[axis as usize])),
            Quantity::GlobalSize | Quantity::GlobalOffset => return None,
        };
        Some(self.builder.call_llvm(name, &[self.builder.int_type(32)], &[self.word(axis)]))
    }

    fn barrier(&self, waiting: Scope, fenced: Fenced) -> Value {
        let operands =
            [waiting.in_spirv(), seen_by(fenced).max(waiting).in_spirv(), semantics(fenced)];
        Placeholder::ControlBarrier.call(self.builder, &operands.map(|number| self.word(number)))
    }

    fn fence(&self, fenced: Fenced) -> Value {
        let operands = [seen_by(fenced).max(Scope::Group).in_spirv(), semantics(fenced)];
        Placeholder::MemoryBarrier.call(self.builder, &operands.map(|number| self.word(number)))
    }
}

/// Vulkan has no scope past the device.
fn seen_by(fenced: Fenced) -> Scope {
    fenced.how.scope.min(if fenced.global { Scope::Device } else { Scope::Group })
}

/// Vulkan wants a storage class with each order, so a barrier for no memory orders the local one.
fn semantics(fenced: Fenced) -> u32 {
    let mut semantics = MemorySemantics::ACQUIRE_RELEASE;
    semantics.set(MemorySemantics::UNIFORM_MEMORY, fenced.global);
    semantics.set(MemorySemantics::WORKGROUP_MEMORY, fenced.local || !fenced.global);
    semantics.bits()
}
