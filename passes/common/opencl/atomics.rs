//! Turns the atomic functions of OpenCL C and of SPIR-V into LLVM's instructions. Each back end
//! lacks some of them, and gives others the wrong scope and order.
//!
//! ```text
//! @atomic_fetch_add(%p, %x)  =>  atomicrmw add %p, %x syncscope("device") seq_cst
//! @atomic_inc(%p)            =>  atomicrmw add %p, 1 syncscope("device") monotonic
//! ```

use crate::decode::atomic::{Action, Atomic, without_cast};
use crate::driver::Session;
use crate::ir::AtomicOperation::{LLVMAtomicRMWBinOpOr, LLVMAtomicRMWBinOpXchg};
use crate::ir::IntPredicate::{LLVMIntEQ, LLVMIntNE};
use crate::ir::{Block, Builder, Call, Definition, Value};

pub fn run(session: &mut Session, function: Definition) {
    // Blocks are split from their ends.
    for (call, _) in function.calls_and_moves().0.into_iter().rev() {
        let Some(atomic) = Atomic::decode(call) else { continue };
        session.begin(call);
        let new = build(&session.builder, call, atomic);
        if call.ty().is_void() {
            session.erase(call.instruction());
        } else {
            session.replace(call, new);
        }
    }
}

fn build(builder: &Builder, call: Call, Atomic { action, pointer, how }: Atomic) -> Value {
    let update = |operation, value| builder.atomic_update(operation, pointer, value, how);
    let exchange = |old, new| {
        builder.compare_exchange(pointer, builder.to_bits(old), builder.to_bits(new), how)
    };
    let alignment = |value: Value| builder.module().allocation_bytes(value.ty()) as u32;
    let from_bits =
        |bits| if call.ty().is_void() { bits } else { builder.from_bits(bits, call.ty()) };
    match action {
        Action::Update(LLVMAtomicRMWBinOpXchg, value) => {
            from_bits(update(LLVMAtomicRMWBinOpXchg, builder.to_bits(value)))
        }
        Action::Update(operation, value) => update(operation, value),
        Action::Load => from_bits(update(LLVMAtomicRMWBinOpOr, builder.to_bits(call.ty().zero()))),
        Action::Initialize(value) => builder.store(value, pointer, alignment(value)).value(),
        Action::SetFlag => {
            let old = update(LLVMAtomicRMWBinOpXchg, builder.int(32, 1));
            builder.compare(LLVMIntNE, old, old.ty().zero())
        }
        Action::CompareExchange(old, new) => from_bits(exchange(old, new)),
        Action::TryExchange(place, new) => {
            let (place, align) = (without_cast(place), alignment(new));
            let expected = builder.to_bits(builder.load(new.ty(), place, align).value());
            let found = exchange(expected, new);
            let has_stored = builder.compare(LLVMIntEQ, found, expected);
            // After a success, the expected value's memory may belong to another work-item.
            let report = builder.store(builder.from_bits(found, new.ty()), place, align);
            let before = call.block();
            let (after, failed) =
                (Block::split_before(call.instruction()), Block::split_before(report));
            before.terminator().erase();
            builder.at_end(before);
            builder.branch_if(has_stored, after, failed);
            has_stored
        }
    }
}
