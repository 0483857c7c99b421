//! A message may write its response straight into a longer vector. The back end then takes it for
//! a write of whole registers, and spills it as one.
//!
//! `Fault::LongResponse`: a scattered message has room for two registers of 64-bit lanes, however few
//! it sends, so its spill passes the end of the vector. `Fault::WholeResponse`: the lanes that share
//! the last register of any response are lost.

use super::seals::{Seals, Strength, is_sealable, seal};
use crate::decode::callee::{Callee, Callees};
use crate::decode::message::Message;
use crate::driver::Session;
use crate::ir::Opcode::*;
use crate::ir::{Function, Instruction, Value};
use crate::plan::region::Region;
use crate::target::MAX_VECTOR_BYTES;
use crate::target::cpu::Cpu;
use crate::target::shapes::Class;
use rustc_hash::FxHashSet;

/// The back end cuts a load into messages, and joins their responses where no seal can reach.
pub fn rewrite(session: &mut Session, function: Function) {
    let loads = || {
        let is_load = |at: &Instruction| at.is(LLVMLoad) && is_sealable(at.value());
        Vec::from_iter(function.instructions().filter(is_load))
    };
    let has_blocks = session.cpu.has_lsc();
    for at in loads() {
        load_blocks_apart(session, at);
    }
    for at in loads().into_iter().filter(|at| !has_blocks || at.alignment() < 4) {
        gather_dwords(session, at);
    }
}

fn gather_dwords(session: &mut Session, at: Instruction) {
    let (lanes, full) = (at.ty().count(), session.cpu.register_lanes());
    if !has_long_lanes(at) || lanes <= full / 2 || lanes.is_multiple_of(full) {
        return;
    }
    session.begin(at);
    let builder = &session.builder;
    let dwords = builder.int_type(32).vector(2 * lanes);
    let load =
        builder.load_like(at, dwords, builder.point_to(at.operand(0), dwords), at.alignment());
    // LLVM would move the bitcast back into the load.
    let sealed = seal(builder, load, Strength::Soft);
    session.replace(at, builder.bitcast(sealed, at.ty()));
}

/// The blocks are of qwords, whatever the lanes are, and a block of one is sent as a scattered
/// message. LLVM may find more alignment than a load states.
fn ends_with_one_qword(bytes: u32) -> bool {
    let takes_dwords = bytes % 8 == 4 && bytes <= 256;
    bytes > 8 && bytes / 8 % 4 == 1 && !takes_dwords
}

/// The bytes of each message that the back end cuts from the part past the last whole register.
fn last_blocks(cpu: &Cpu, load: Instruction, mut rest: u32) -> Vec<u32> {
    let mut blocks = Vec::new();
    while rest > 0 {
        let has_three = rest == 12 && load.alignment() >= 4 || rest == 24 && load.alignment() >= 8;
        let block = if cpu.has_lsc() && has_three { rest } else { 1 << rest.ilog2() };
        blocks.push(block);
        rest -= block;
    }
    blocks
}

fn load_blocks_apart(session: &mut Session, at: Instruction) {
    let (cpu, ty) = (session.cpu, at.ty());
    let lane_bits = session.module.scalar_bits(ty).expect("numbers");
    let (lane_bytes, bytes) = (lane_bits / 8, ty.count() * lane_bits / 8);
    if u64::from(bytes) > MAX_VECTOR_BYTES {
        return;
    }
    let rest = bytes % cpu.register_bytes;
    let blocks = last_blocks(cpu, at, rest);
    if blocks.len() < 2 && !(cpu.has_lsc() && ends_with_one_qword(bytes)) {
        return;
    }
    session.begin(at);
    let builder = &session.builder;
    let (mut whole, mut start) = (ty.undef(), 0);
    for length in [bytes - rest].into_iter().chain(blocks).filter(|&length| length > 0) {
        let part = ty.scalar().vector(length / lane_bytes);
        let place =
            builder.gep(builder.int_type(8), at.operand(0), &[builder.int(32, start.into())]);
        let alignment = 1 << (at.alignment().min(8) | start).trailing_zeros();
        let load = builder.load_like(at, part, builder.point_to(place, part), alignment);
        let lanes = Region::contiguous(start / lane_bytes, part.count());
        whole = builder.write_region(whole, load, lanes);
        start += length;
    }
    session.replace(at, whole);
}

pub fn guard(seals: &mut Seals, session: &mut Session, function: Function) {
    let responses = parts_of_responses(&mut session.callees, function);
    for at in function.instructions() {
        if is_short_gather(session, at) && is_inserted(&mut session.callees, at) {
            seals.result(at, Strength::Soft);
        }
        for &position in inserted_operands(&mut session.callees, at) {
            let part = at.operand(position);
            if responses.contains(&part)
                && part.ty().count() < at.ty().count()
                && ends_inside_a_register(session, part)
            {
                seals.operand(at, position, Strength::Soft);
            }
        }
    }
}

/// The values that the back end may find to be a response. It drops the blocks of a load that no
/// read needs, and LLVM turns the load of a vector into that of the one lane which is read.
fn parts_of_responses(callees: &mut Callees, function: Function) -> FxHashSet<Value> {
    let is_sent = |&at: &Instruction| {
        matches!(at.opcode(), Some(LLVMLoad | LLVMAtomicRMW | LLVMAtomicCmpXchg))
            || matches!(callees.of(at), Callee::Message(_))
    };
    let mut pending = Vec::from_iter(function.instructions().filter(is_sent));
    let mut parts = FxHashSet::from_iter(pending.iter().map(|at| at.value()));
    while let Some(part) = pending.pop() {
        for user in part.users() {
            let passes_on = match user.opcode() {
                Some(LLVMBitCast | LLVMPtrToInt | LLVMExtractValue | LLVMPHI) => true,
                Some(LLVMExtractElement | LLVMShuffleVector) => true,
                _ => callees.region(user).is_some_and(|call| call.new.is_none()),
            };
            if passes_on && parts.insert(user.value()) {
                pending.push(user);
            }
        }
    }
    parts
}

/// The back end may find an index to be constant.
fn inserted_operands(callees: &mut Callees, at: Instruction) -> &'static [usize] {
    match at.opcode() {
        Some(LLVMShuffleVector) => &[0, 1],
        Some(LLVMInsertElement) => &[1],
        _ if callees.region(at).is_some_and(|call| call.new.is_some()) => &[1],
        _ => &[],
    }
}

fn has_long_lanes(at: Instruction) -> bool {
    is_sealable(at.value()) && at.function().module().scalar_bits(at.ty()) == Some(64)
}

fn is_short_gather(session: &mut Session, at: Instruction) -> bool {
    let cpu = session.cpu;
    match (session.callees.of(at), at.as_call()) {
        (Callee::Message(intrinsic), Some(call)) if is_sealable(at.value()) => {
            Message::decode(session.module, call, intrinsic).is_ok_and(
                |Message { shape, .. }| {
                    matches!(shape.class, Class::Lsc | Class::SvmWords | Class::SvmAtomic)
                        && shape.element_bytes == 8
                        && cpu.has_short_payloads(shape.lanes)
                },
            )
        }
        _ => {
            let gathers = at.is(LLVMAtomicRMW) || at.is(LLVMLoad);
            gathers && has_long_lanes(at) && cpu.has_short_payloads(at.ty().count())
        }
    }
}

/// A lone byte or word arrives in a dword, and is moved from there.
fn ends_inside_a_register(session: &Session, part: Value) -> bool {
    is_sealable(part)
        && session
            .module
            .total_bits(part.ty())
            .is_some_and(|bits| bits >= 32 && !bits.is_multiple_of(8 * session.cpu.register_bytes))
}

fn is_inserted(callees: &mut Callees, at: Instruction) -> bool {
    let mut parts = vec![at];
    while let Some(part) = parts.pop() {
        for user in part.users() {
            let inserts = !inserted_operands(callees, user).is_empty();
            // One that fills its vector makes it no longer.
            if inserts && user.ty().count() > part.ty().count() {
                return true;
            }
            parts.extend(user.is(LLVMBitCast).then_some(user));
        }
    }
    false
}
