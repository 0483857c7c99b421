//! llc aligns a variable to 64 bytes at most. One that needs more, and whose address the kernel may
//! see, lies inside a longer one.
//!
//!     alloca [3 x i32], align 256    =>    %room = alloca [204 x i8], align 64
//!                                          getelementptr i8, %room, -(ptrtoint %room) & 255

use crate::ir::Opcode::*;
use crate::ir::walk::replace;
use crate::ir::{Builder, Definition, Value};
use crate::passes::spirv::analysis::roots::derives_pointer;
use crate::rules::formulas::by_constant;
use crate::target::spirv::{Flavour, MAX_ALIGNMENT};
use rustc_hash::FxHashSet;

pub fn run(builder: &Builder, function: Definition) {
    let allocas = function.instructions().filter_map(|at| at.as_alloca());
    let mut rooms = Vec::new();
    for alloca in Vec::from_iter(allocas.filter(|alloca| alloca.alignment() > MAX_ALIGNMENT)) {
        let size = builder.module().allocation_bytes(alloca.element_type());
        let padded = u32::try_from(size + u64::from(alloca.alignment() - MAX_ALIGNMENT));
        let (Ok(padded), true) = (padded, may_show_address(alloca.value())) else { continue };
        builder.before(*alloca);
        let room = builder.aligned_alloca(builder.int_type(8).array(padded), MAX_ALIGNMENT).value();
        rooms.push((alloca, room));
        // A marker of a lifetime takes only a whole variable.
        for marker in Vec::from_iter(alloca.users().filter(|user| is_lifetime(user.value()))) {
            marker.erase();
        }
    }
    builder.forget_inserted();
    builder.before(function.first_instruction().block().first_after_allocas());
    for (alloca, room) in rooms {
        let address = builder.to_bits(room);
        let below = builder.binary(LLVMSub, address.ty().zero(), address);
        let skipped = by_constant(builder, LLVMAnd, below, i64::from(alloca.alignment() - 1));
        replace(*alloca, builder.gep(builder.int_type(8), room, &[skipped]));
    }
}

fn is_lifetime(user: Value) -> bool {
    let stem = user.callee().and_then(|callee| callee.intrinsic_stem());
    stem.is_some_and(|stem| stem.starts_with("lifetime."))
}

fn may_show_address(variable: Value) -> bool {
    let (mut pending, mut seen) = (vec![variable], FxHashSet::default());
    while let Some(pointer) = pending.pop() {
        for user in pointer.users() {
            let only_accesses = match user.opcode() {
                Some(LLVMLoad | LLVMAtomicRMW | LLVMICmp) => true,
                Some(LLVMStore) => user.operand(0) != pointer,
                _ => user.callee().is_some_and(|callee| callee.intrinsic_stem().is_some()),
            };
            if derives_pointer(Flavour::Kernel, user) {
                pending.extend(seen.insert(user).then_some(user));
            } else if !only_accesses {
                return true;
            }
        }
    }
    false
}
