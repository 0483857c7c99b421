//! The intrinsics by which a work-item asks for its place in the grid, and meets the others.

use super::operation::expect;
use super::{bounds, runtime};
use crate::decode::Refusal;
use crate::ir::{Builder, Call, Value};

/// The rows of the runtime's grid.
const LOCAL_ID: i64 = 0;
const GROUP_ID: i64 = 1;
const GROUP_SIZE: i64 = 2;
const GROUP_COUNT: i64 = 3;
/// The runtime's number for the barrier of the whole group.
const GROUP_BARRIER: i64 = 256;

#[derive(Clone, Copy)]
pub enum Thread {
    /// A row of the grid, as a vector.
    Row(i64),
    GroupId(i64),
    Barrier,
    /// `sbarrier` with and without its signal flag.
    Signal,
    Wait,
    /// `nbarrier` with and without its signal flag.
    NamedSignal,
    NamedWait,
    NamedArrival,
    /// `slm.init`
    LocalBytes,
}

use Thread::*;

impl Thread {
    pub fn decode(call: Call, name: &str) -> Option<Result<Thread, Refusal>> {
        let result = call.ty();
        let row = |row: i64| {
            expect(call, 0, Row(row), || {
                result.lanes() == Some(3) && result.scalar().int_bits().is_some()
            })
        };
        let group_id =
            |dimension: i64| expect(call, 0, GroupId(dimension), || result.int_bits().is_some());
        let command = |count: usize, bits: u32, thread: Thread| {
            expect(call, count, thread, || {
                result.is_void() && call.arguments().all(|own| own.ty().is_int(bits))
            })
        };
        let flagged = |count: usize, signal: Thread, wait: Thread| {
            command(count, 8, signal)?;
            match call.operand(0).as_unsigned() {
                Some(0) => Ok(wait),
                Some(_) => Ok(signal),
                None => Err("the signal flag must be a constant".into()),
            }
        };
        Some(match name {
            "local.id" | "local.id16" => row(LOCAL_ID),
            "local.size" => row(GROUP_SIZE),
            "group.count" => row(GROUP_COUNT),
            "group.id.x" => group_id(0),
            "group.id.y" => group_id(1),
            "group.id.z" => group_id(2),
            "barrier" => command(0, 8, Barrier),
            "sbarrier" => flagged(1, Signal, Wait),
            "nbarrier" => flagged(3, NamedSignal, NamedWait),
            "nbarrier.arrive" => command(4, 8, NamedArrival),
            "slm.init" => command(1, 32, LocalBytes),
            _ => return None,
        })
    }

    pub fn emit(self, builder: &Builder, call: Call) -> Option<Value> {
        let field = |row: i64, dimension: i64| {
            let place = [builder.int(64, row), builder.int(64, dimension)];
            let number = runtime::call(builder, "grid_field", builder.int_type(32), &place);
            builder.zext_or_trunc(number, call.ty().scalar().int_bits().expect("integers"))
        };
        let perform = |name: &str, arguments: &[Value]| {
            let site = bounds::site(builder, call.instruction());
            runtime::perform(builder, name, &[&[site], arguments].concat());
        };
        let given = |at: usize| builder.zext_or_trunc(call.operand(at), 32);
        let (group, both_roles) = (builder.int(32, GROUP_BARRIER), builder.int(32, 0));
        match self {
            Row(row) => {
                return Some((0..3).fold(call.ty().undef(), |all, dimension| {
                    builder.insert_element(all, field(row, dimension), builder.int(32, dimension))
                }));
            }
            GroupId(dimension) => return Some(field(GROUP_ID, dimension)),
            Barrier => perform("meet", &[]),
            Signal => perform("arrive_with_all", &[group]),
            Wait => perform("wait", &[group]),
            NamedSignal => perform("arrive", &[given(1), both_roles, given(2), given(2)]),
            NamedWait => perform("wait", &[given(1)]),
            NamedArrival => perform("arrive", &[0, 1, 2, 3].map(given)),
            LocalBytes => {
                let bytes = builder.zext_or_trunc(call.operand(0), 64);
                runtime::perform(builder, "reserve", &[builder.int(64, 0), bytes]);
            }
        }
        None
    }
}
