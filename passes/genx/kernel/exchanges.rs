//! Makes a message of each cmpxchg, which is relaxed by now, since the back end swaps its two values.

use crate::decode::atomic::space_before_casts;
use crate::driver::Session;
use crate::ir::{Builder, Definition, IntPredicate, Opcode, Value};
use crate::target::atomics::COMPARE_AND_SWAP;
use crate::target::cpu::Cpu;
use crate::target::intrinsics::{Intrinsic, Memory, Role};
use crate::target::space::{GENERIC, GLOBAL, LOCAL};
use crate::target::{LOCAL_SURFACE, lsc};

pub fn lower(session: &mut Session, kernel: Definition) {
    let exchanges = kernel.instructions().filter(|at| at.is(Opcode::LLVMAtomicCmpXchg));
    for at in Vec::from_iter(exchanges) {
        // After `generic-accesses`, a generic pointer never leads to local memory.
        let space =
            Some(space_before_casts(at.operand(0))).filter(|&own| own != GENERIC).unwrap_or(GLOBAL);
        session.begin(at);
        let (builder, cpu) = (&session.builder, session.cpu);
        let place = builder.cast(
            Opcode::LLVMAddrSpaceCast,
            at.operand(0),
            at.operand(0).ty().in_space(space),
        );
        let [expected, new] = [1, 2].map(|position| builder.to_bits(at.operand(position)));
        let old = send(builder, cpu, place, expected, new);
        let pair =
            builder.insert_value(at.ty().undef(), builder.from_bits(old, at.operand(1).ty()), 0);
        let is_done = builder.compare(IntPredicate::LLVMIntEQ, old, expected);
        session.replace(at, builder.insert_value(pair, is_done, 1));
    }
}

fn send(builder: &Builder, cpu: &Cpu, place: Value, expected: Value, new: Value) -> Value {
    let memory =
        if place.ty().address_space() == Some(LOCAL) { Memory::Local } else { Memory::Flat };
    let (intrinsic, sources) = match memory {
        _ if cpu.has_lsc() => (Intrinsic::lsc("xatomic", memory), [expected, new]),
        Memory::Local => (Intrinsic::named("dword.atomic.cmpxchg"), [new, expected]),
        _ => (Intrinsic::named("svm.atomic.cmpxchg"), [new, expected]),
    };
    let address = builder.zext_or_trunc(builder.to_bits(place), memory.address_bits());
    let (ty, bytes) = (new.ty(), new.ty().int_bits().expect("an integer") / 8);
    let call = builder.message(intrinsic, ty.vector(1), |role| {
        let code = match role {
            Role::Predicate => return Some(builder.int_type(1).vector(1).constant(1)),
            Role::Address => return Some(builder.as_vector(address)),
            Role::Source0 => return Some(builder.as_vector(sources[0])),
            Role::Source1 => return Some(builder.as_vector(sources[1])),
            Role::Surface if !cpu.has_lsc() => return Some(builder.int(32, LOCAL_SURFACE as i64)),
            Role::SubOpcode => COMPARE_AND_SWAP,
            Role::DataSize => lsc::data_size_code(bytes)?,
            _ => return None,
        };
        Some(builder.int(intrinsic.bits(role)?, code as i64))
    });
    builder.bitcast(call.value(), ty)
}
