//! `opt -passes=genx-emulate`: replaces every GenX memory and region intrinsic by plain IR, so that
//! `lli` or clang runs the module on the host. What the hardware leaves undefined becomes junk.
//!
//! The meaning of each message is written here from the vISA specification. The decoder only
//! refuses malformed calls and finds operands, so a fault in the splitter's tables shows.

mod arithmetic;
mod atomic;
mod bfloat;
mod bounds;
mod frame;
mod items;
mod launch;
mod local;
mod mask_bits;
mod maths;
mod message;
mod operation;
mod product;
mod region_copy;
mod runtime;
mod thread;
mod tile;
mod traps;

use crate::decode::callee::Callee;
use crate::decode::message::Message;
use crate::decode::region::AnyRegion;
use crate::driver::step::Work::Module;
use crate::driver::step::{Step, step};
use crate::driver::{Session, Sites};
use crate::ir::LAYOUT_OF_JIT;
use crate::ir::{Builder, Function, Opcode, Type, Value};
use crate::rules::layout::{self, initializers::pack_lanes};
use crate::target::space::{GENERIC, PRIVATE};
use frame::Frame;
use launch::Launch;
use operation::Operation;
use region_copy::RegionCopier;

/// Every byte of an undefined value. As an i1 it is true, and as an address it is never mapped.
const JUNK_BYTE: u8 = 0xA5;

pub const STEPS: &[Step] = &[
    step("check-emulated", Module(check_all)).checking(),
    step("host-layout", Module(adopt_layout)).refusing(),
    step("packed-variables", Module(|session| pack_lanes(session.module))),
    step("emulate", Module(run)),
];

fn check_all(session: &mut Session) {
    let functions = session.module.defined_functions();
    runtime::check_hooks(session);
    for &function in &functions {
        check(session, function);
    }
    local::check(session, &functions);
}

fn run(session: &mut Session) {
    let functions = session.module.defined_functions();
    let launch = Launch::of(session.module, &functions);
    for &function in &functions {
        let mut frame = Frame::new(function, launch.reaches(function));
        if frame.is_checked {
            launch.warn_of_unmapped(session, function);
            bounds::check_plain(session, &mut frame, function);
        }
        emulate(session, &mut frame, function);
        mask_bits::spell_out(session, function);
    }
    launch.list_variables(session.module);
    let floor = local::emulate(session, &functions, &launch);
    launch.add_entry_points(session, floor);
    bfloat::define_rounding(session, &functions);
    session.erase_unused_declarations();
    runtime::link(session);
}

fn check(session: &mut Session, function: Function) {
    let module = session.module;
    for at in function.instructions().filter_map(|at| at.as_call()) {
        let decoded = match session.callees.of(at) {
            Callee::Message(intrinsic) => Message::decode(module, at, intrinsic)
                .and_then(|message| message::expect_modelled(module, &message)),
            Callee::Region(kind) => AnyRegion::decode(module, at, kind).map(drop),
            _ => Operation::decode(at).map_or(Ok(()), |decoded| decoded.map(drop)),
        };
        session.accept(at, decoded);
    }
}

fn emulate(session: &mut Session, frame: &mut Frame, function: Function) {
    let sites = Sites::of(function, &mut session.callees);
    for &(call, intrinsic) in &sites.messages {
        let message = Message::decode(session.module, call, intrinsic).expect("a checked call");
        session.begin(call);
        match message::emulate(&session.builder, frame, &message) {
            Some(result) => session.replace(call, result),
            None => session.erase(call.instruction()),
        }
    }
    for (call, _) in function.calls_and_moves().0 {
        if matches!(session.callees.of(call), Callee::OtherGenx | Callee::Other)
            && let Some(operation) = Operation::decode(call)
        {
            session.begin(call);
            match operation.expect("a checked call").emit(&session.builder, frame, call) {
                Some(result) => session.replace(call, result),
                None => session.erase(call.instruction()),
            }
        }
    }
    let mut copier = RegionCopier::default();
    let mut results = Vec::new();
    for &(call, kind) in &sites.regions {
        let builder = &session.builder;
        session.begin(call);
        for (at, operand) in call.arguments().enumerate() {
            if operand.ty().lanes().is_none() {
                call.set_operand(at, with_junk(builder, operand));
            }
        }
        // Junk in an undefined index may put a well-formed region out of bounds.
        let result = match AnyRegion::decode(session.module, call, kind) {
            Ok(region) => copier.emit(builder, frame, call.block(), region, call.ty()),
            Err(_) => junk(builder, call.ty()),
        };
        session.replace(call, result);
        results.push(result);
    }
    for result in results {
        erase_unused_reload(session, result);
    }
}

/// Of a run of writes to one vector, only the last has to leave its buffer.
fn erase_unused_reload(session: &mut Session, result: Value) {
    let Some(step) = result.as_instruction().filter(|step| step.is_unused()) else { return };
    let (is_load, source) = (step.is(Opcode::LLVMLoad), step.operand(0));
    session.erase(step);
    if !is_load {
        erase_unused_reload(session, source);
    }
}

/// Junk of an integer, float or pointer type, or of a vector of them.
fn junk(builder: &Builder, ty: Type) -> Value {
    let bits = builder.module().scalar_bits(ty).expect("a number or a pointer");
    let pattern = i64::from_le_bytes([JUNK_BYTE; 8]);
    builder.from_bits(ty.with_scalar(builder.int_type(bits)).constant(pattern), ty)
}

/// `value`, with junk wherever it is the constant `undef` or `poison`.
fn with_junk(builder: &Builder, value: Value) -> Value {
    if value.is_undef() {
        return junk(builder, value.ty());
    }
    match value.elements() {
        Some(lanes) if lanes.iter().any(|lane| lane.is_undef()) => {
            let lanes: Vec<Value> = lanes.iter().map(|&lane| with_junk(builder, lane)).collect();
            Value::constant_vector(&lanes)
        }
        _ => value,
    }
}

/// The module loses a GPU's triple, and a JIT may then insist on the layout of its host.
fn adopt_layout(session: &mut Session) {
    let module = session.module;
    let has_wide_pointers = (PRIVATE..=GENERIC).all(|space| module.pointer_bits(space) == 64);
    if let Some(host) =
        LAYOUT_OF_JIT.filter(|_| runtime::is_for_device(module) && has_wide_pointers)
    {
        layout::keep_offsets(session, host);
        module.set_data_layout(host);
    }
}
