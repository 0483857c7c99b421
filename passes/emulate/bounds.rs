//! Puts a check before each access that a launch may make. The runtime knows the buffers.

use super::frame::{Frame, Slot};
use super::local::host_address;
use super::runtime;
use crate::decode::portable::{Layout, Portable};
use crate::driver::Session;
use crate::driver::diagnostics::{Diagnostic, Severity};
use crate::ir::{Builder, Function, Instruction, Module, Opcode, Value};
use crate::target::intrinsics::Role;

/// What each lane touches: `count` elements of `bytes`, from `skipped` bytes past its address.
pub struct Extent {
    pub skipped: u32,
    pub count: u32,
    pub bytes: u32,
    pub writes: bool,
}

/// The text by which an error at run time names `at`.
pub fn site(builder: &Builder, at: Instruction) -> Value {
    let named = Diagnostic::new(Severity::Error, Some(at.value()), String::new());
    let operation = named.operation.unwrap_or_default().escape_debug().to_string();
    let text = match at.inlined_location() {
        None => operation,
        Some(location) => format!("{location}: {operation}"),
    };
    runtime::text(builder, &text)
}

/// `located` is the buffer of the host addresses, that of the predicate, and the lane count.
pub fn check_lanes(builder: &Builder, at: Instruction, located: [Value; 3], extent: Extent) {
    let [hosts, enabled, lanes] = located;
    let [skipped, count, bytes] =
        [extent.skipped, extent.count, extent.bytes].map(|number| builder.int(64, number.into()));
    let (site, writes) = (site(builder, at), builder.int(1, extent.writes.into()));
    let arguments = [site, hosts, enabled, lanes, skipped, count, bytes, writes];
    runtime::perform(builder, "check_lanes", &arguments);
}

/// Checks the accesses that stay LLVM's own.
pub fn check_plain(session: &Session, frame: &mut Frame, function: Function) {
    let (module, builder) = (session.module, &session.builder);
    for at in function.instructions().collect::<Vec<Instruction>>() {
        let whole = |pointer: usize, data: Value, writes: bool| {
            let (count, bytes) = elements(module, data);
            let [count, bytes] = [count, bytes].map(|number| builder.int(64, number as i64));
            check_run(session, at, pointer, [count, bytes], writes);
        };
        let bytewise = |pointer: usize, writes: bool| {
            session.begin(at);
            let bytes = builder.zext_or_trunc(at.operand(2), 64);
            check_run(session, at, pointer, [builder.int(64, 1), bytes], writes);
        };
        let name = at.callee().map(|callee| callee.name()).unwrap_or_default();
        match at.opcode() {
            Some(Opcode::LLVMLoad) => whole(0, at.value(), false),
            Some(Opcode::LLVMStore) => whole(1, at.operand(0), true),
            Some(Opcode::LLVMAtomicRMW | Opcode::LLVMAtomicCmpXchg) => {
                whole(0, at.operand(1), true)
            }
            _ if name.starts_with("llvm.memset.") => bytewise(0, true),
            _ if name.starts_with("llvm.memcpy.") || name.starts_with("llvm.memmove.") => {
                bytewise(1, false);
                bytewise(0, true);
            }
            _ => {
                if let Some(Ok(access)) = at.as_call().and_then(|at| Portable::decode(module, at)) {
                    session.begin(at);
                    check_masked(builder, frame, &access);
                }
            }
        }
    }
}

/// The count and the bytes of the elements of a value in memory.
fn elements(module: Module, data: Value) -> (u64, u64) {
    match (data.ty(), module.scalar_bits(data.ty())) {
        (ty, _) if ty.is_scalable() => (0, 0),
        (ty, Some(bits)) if bits.is_multiple_of(8) => (ty.count().into(), (bits / 8).into()),
        (ty, Some(bits)) => (1, (u64::from(ty.count()) * u64::from(bits)).div_ceil(8)),
        (ty, None) => (1, module.allocation_bytes(ty)),
    }
}

fn check_run(session: &Session, at: Instruction, pointer: usize, size: [Value; 2], writes: bool) {
    let (builder, pointer) = (&session.builder, at.operand(pointer));
    if pointer.is(Opcode::LLVMAlloca) {
        return;
    }
    session.begin(at);
    let (each, writes) = (builder.int(64, -1), builder.int(1, writes.into()));
    let arguments =
        [site(builder, at), each, host_address(builder, pointer), size[0], size[1], writes];
    runtime::perform(builder, "check_run", &arguments);
}

fn check_masked(builder: &Builder, frame: &mut Frame, access: &Portable) {
    let (enabled, start) = (access.enabled_lanes(builder), host_address(builder, access.pointer()));
    let qwords = builder.int_type(64);
    let numbers = qwords.constants(0..access.lanes.into());
    let element = builder.int(64, access.element_bytes.into());
    let spaced = |places: Value, step: Value| {
        let offsets = builder.binary(Opcode::LLVMMul, places, builder.splat(step, access.lanes));
        builder.add(builder.splat(start, access.lanes), offsets)
    };
    let hosts = match access.layout {
        Layout::Scattered => start,
        Layout::Consecutive => spaced(numbers, element),
        Layout::Strided => {
            spaced(numbers, builder.sext_or_trunc(access.stride().expect("a stride"), 64))
        }
        Layout::Packed => spaced(enabled_before(builder, enabled), element),
    };
    let located = [
        frame.spill(builder, Slot::HostAddresses, hosts),
        frame.spill(builder, Role::Predicate, enabled),
        builder.int(64, access.lanes.into()),
    ];
    let extent =
        Extent { skipped: 0, count: 1, bytes: access.element_bytes, writes: access.is_store() };
    check_lanes(builder, access.call.instruction(), located, extent);
}

/// For each lane, how many before it are enabled.
fn enabled_before(builder: &Builder, enabled: Value) -> Value {
    let (ones, lanes) = (builder.zext_or_trunc(enabled, 64), enabled.ty().count() as i32);
    let moved_up = |sums: Value, by: i32| {
        let from = |lane: i32| if lane < by { lanes } else { lane - by };
        builder.shuffle(sums, sums.ty().zero(), &(0..lanes).map(from).collect::<Vec<i32>>())
    };
    let steps = (0..).map(|power| 1 << power).take_while(|&by| by < lanes);
    moved_up(steps.fold(ones, |sums, by| builder.add(sums, moved_up(sums, by))), 1)
}
