//! An atomic update that the target lacks becomes a loop on the bits. Its rounds are relaxed, and
//! fences around them keep its order.
//!
//! ```text
//! atomicrmw fadd %p, %x  =>  do expected = found; found = cmpxchg %p, expected, expected + %x
//!                            while found != expected
//! ```

use crate::decode::atomic::space_before_casts;
use crate::driver::Session;
use crate::ir::walk::replace_from_end;
use crate::ir::{
    AtomicUpdate, Atomicity, Builder, Definition, Instruction, IntPredicate, Type, UpdateKind,
    Value, with_branches,
};
use crate::target::lacks::Lacks;
use crate::target::space::LOCAL;

pub fn run(session: &mut Session, function: Definition) {
    let (builder, lacks) = (&session.builder, session.lacks());
    let updates = function.instructions().filter_map(|at| at.as_atomic_update());
    let lacked = updates.filter(|&update| is_lacked(lacks, update));
    replace_from_end(builder, lacked.map(|update| (update, ())), |update, ()| {
        let (ty, bits) = (update.ty(), builder.to_bits(update.ty().zero()).ty());
        let changed =
            |old| builder.to_bits(builder.updated_value(update, builder.from_bits(old, ty)));
        builder.from_bits(repeat_exchange(builder, *update, update.operand(0), bits, changed), ty)
    });
}

/// Replaces the integer at `place` by what `changed` makes of it, as atomically as `at`, and gives the old one.
pub fn repeat_exchange(
    builder: &Builder,
    at: Instruction,
    place: Value,
    ty: Type,
    changed: impl Fn(Value) -> Value,
) -> Value {
    let how = at.atomicity().expect("it is atomic");
    let fence = || {
        if how.acquires() || how.releases() {
            builder.fence(how);
        }
    };
    fence();
    // Any first guess serves, since a wrong one only reads the value.
    let [old] = with_branches(builder, at, |flow| {
        flow.until([ty.zero()], |[expected]| {
            let relaxed = Atomicity::relaxed(how.scope);
            let found = builder.compare_exchange(place, expected, changed(expected), relaxed);
            ([found], builder.compare(IntPredicate::LLVMIntEQ, found, expected))
        })
    });
    fence();
    old
}

/// One of a size that no target has is left for the checks to refuse.
fn is_lacked(lacks: Lacks, update: AtomicUpdate) -> bool {
    let ty = update.ty();
    let Some(bits @ (32 | 64)) = ty.int_bits().or(ty.float_bits()) else { return false };
    if lacks.local_atomics && bits == 32 && space_before_casts(update.operand(0)) == LOCAL {
        return true;
    }
    match update.kind() {
        UpdateKind::Basic => false,
        UpdateKind::OnFloats => lacks.float_atomics,
        UpdateKind::Other => true,
    }
}
