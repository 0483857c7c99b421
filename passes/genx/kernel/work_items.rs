//! Maps ids, sizes, barriers and fences to GenX intrinsics. A work-item is one hardware thread.

use super::fences;
use crate::decode::Refusal;
use crate::decode::callee::Callee;
use crate::decode::work_item::{BuiltIn, Quantity, Scalar, WorkItem};
use crate::driver::Session;
use crate::ir::walk::calls;
use crate::ir::{
    Builder, Definition, Effects, GepStep, Instruction, IntPredicate, Module, Opcode, Value,
};

pub const ONE_LANE: &str = "this is code for one lane a work-item, and on GenX a work-item holds whole vectors; use vector operations, or `--target opencl`";
const NO_DIMENSIONS: &str = "a GenX kernel is not told how many dimensions its grid has";

pub fn expect_mappable(item: WorkItem) -> Result<(), Refusal> {
    match item {
        WorkItem::SubGroup(_) => Err(ONE_LANE.into()),
        WorkItem::Scalar(Scalar::Dimensions) => Err(NO_DIMENSIONS.into()),
        _ => Ok(()),
    }
}

pub fn expect_readable(variable: BuiltIn) -> Result<(), Refusal> {
    match variable {
        BuiltIn::SubGroup(_) => Err(ONE_LANE.into()),
        BuiltIn::Scalar(scalar) => expect_mappable(WorkItem::Scalar(scalar)),
        BuiltIn::Coordinates(_) => Ok(()),
    }
}

pub fn map(session: &mut Session, kernel: Definition) {
    for call in calls(kernel) {
        if matches!(session.callees.of(call), Callee::Ballot) {
            continue;
        }
        let Some(item) = WorkItem::decode(call) else { continue };
        session.begin(call);
        let builder = &session.builder;
        let number = match item.expect("checked") {
            WorkItem::Coordinate { quantity, dimension } => {
                Some(in_dimension(builder, quantity, dimension))
            }
            WorkItem::Scalar(scalar) => Some(linear_id(builder, scalar)),
            WorkItem::Barrier { fenced } => {
                fences::alone(builder, session.cpu, fenced);
                builder.genx_command("barrier", &[]).set_flag("convergent");
                None
            }
            WorkItem::Fence { fenced } => {
                fences::alone(builder, session.cpu, fenced);
                None
            }
            WorkItem::SubGroup(_) => unreachable!("refused before"),
        };
        match number {
            Some(number) => {
                let number =
                    builder.zext_or_trunc(number, call.ty().int_bits().expect("an integer"));
                session.replace(call, number);
            }
            None => session.erase(call.instruction()),
        }
    }
    let loads = kernel.instructions().filter(|at| at.is(Opcode::LLVMLoad));
    for load in loads.collect::<Vec<Instruction>>() {
        map_variable(session, load);
    }
}

/// A load of `__spirv_BuiltIn*`, whole or in part.
fn map_variable(session: &mut Session, load: Instruction) {
    let Some((built_in, offset)) = place_in_built_in(session.module, load.operand(0)) else {
        return;
    };
    let (ty, builder) = (load.ty(), &session.builder);
    let Some(bits) = ty.scalar().int_bits() else { return };
    session.begin(load);
    let lane = |lane: u32| {
        let number = match built_in {
            BuiltIn::Coordinates(quantity) => {
                // The variable holds `size_t`, of which a narrower load takes the low half.
                coordinate(builder, quantity, offset / 8 + u64::from(lane))
            }
            BuiltIn::Scalar(scalar) => linear_id(builder, scalar),
            BuiltIn::SubGroup(_) => unreachable!("refused before"),
        };
        builder.zext_or_trunc(number, bits)
    };
    let insert =
        |all: Value, at: u32| builder.insert_element(all, lane(at), builder.int(32, at.into()));
    let value = ty.lanes().map_or_else(|| lane(0), |lanes| (0..lanes).fold(ty.undef(), insert));
    session.replace(load, value);
}

fn place_in_built_in(module: Module, mut pointer: Value) -> Option<(BuiltIn, u64)> {
    let mut offset = 0;
    while let Some(opcode) = pointer.operator() {
        if !matches!(opcode, Opcode::LLVMBitCast | Opcode::LLVMAddrSpaceCast) {
            for step in pointer.gep_steps(module)? {
                offset = u64::wrapping_add(
                    offset,
                    match step {
                        GepStep::Field(bytes) => bytes,
                        GepStep::Index { index, stride } => {
                            index.as_unsigned()?.wrapping_mul(stride)
                        }
                    },
                );
            }
        }
        pointer = pointer.operand(0);
    }
    Some((BuiltIn::of_variable(pointer.as_global()?)?, offset))
}

fn in_dimension(builder: &Builder, quantity: Quantity, dimension: Value) -> Value {
    if let Some(dimension) = dimension.as_unsigned() {
        return coordinate(builder, quantity, dimension);
    }
    (0..3).fold(coordinate(builder, quantity, 3), |other, at| {
        let is_it =
            builder.compare(IntPredicate::LLVMIntEQ, dimension, dimension.ty().constant(at));
        builder.select(is_it, coordinate(builder, quantity, at as u64), other)
    })
}

/// As an i64.
fn coordinate(builder: &Builder, quantity: Quantity, dimension: u64) -> Value {
    use Quantity::*;
    let (dword, three) = (builder.int_type(32), builder.int_type(32).vector(3));
    let of = |quantity: Quantity| coordinate(builder, quantity, dimension);
    let times =
        |left: Quantity, right: Quantity| builder.binary(Opcode::LLVMMul, of(left), of(right));
    let lane_of = |name: &'static str| {
        let all = builder.call_genx(name, Effects::None, &[three], three, &[]).value();
        builder.extract_element(all, builder.int(32, dimension as i64))
    };
    let number = match quantity {
        LocalSize | GroupCount | GlobalSize if dimension > 2 => builder.int(64, 1),
        _ if dimension > 2 => builder.int(64, 0),
        // The back end has no access to the offset of a launch.
        GlobalOffset => builder.int(64, 0),
        LocalId => lane_of("local.id"),
        LocalSize => lane_of("local.size"),
        GroupCount => lane_of("group.count"),
        GroupId => {
            let name = ["group.id.x", "group.id.y", "group.id.z"][dimension as usize];
            builder.call_genx(name, Effects::None, &[], dword, &[]).value()
        }
        GlobalSize => times(GroupCount, LocalSize),
        GlobalId => builder.add(times(GroupId, LocalSize), of(LocalId)),
    };
    builder.zext_or_trunc(number, 64)
}

fn linear_id(builder: &Builder, scalar: Scalar) -> Value {
    let (id, size) = match scalar {
        Scalar::LocalLinearId => (Quantity::LocalId, Quantity::LocalSize),
        Scalar::GlobalLinearId => (Quantity::GlobalId, Quantity::GlobalSize),
        Scalar::Dimensions => unreachable!("refused before"),
    };
    [1, 0].into_iter().fold(coordinate(builder, id, 2), |outer, dimension| {
        let start = builder.binary(Opcode::LLVMMul, outer, coordinate(builder, size, dimension));
        builder.add(start, coordinate(builder, id, dimension))
    })
}
