//! Computes in integers the addresses that SPIR-V has no type for.
//!
//! ```text
//! getelementptr float, ptr %p, <8 x i64> %i  =>  inttoptr (splat (ptrtoint %p) + 4 * %i)
//! getelementptr <5 x float>, ptr %p, i64 %i  =>  getelementptr i8, ptr %p, 32 * %i
//! ```

use crate::driver::Session;
use crate::ir::walk::replace_each;
use crate::ir::{Definition, Opcode, Value};
use crate::passes::spirv::support::address::{GepOffset, in_bytes};
use crate::passes::spirv::support::types::is_legal_in_memory;
use crate::rules::lanes::{join, lane};

pub fn run(session: &mut Session, function: Definition) {
    let (builder, flavour) = (&session.builder, session.flavour());
    let addresses = function.instructions().filter(|at| at.ty().address_space().is_some());
    replace_each(builder, addresses, |at| {
        let ty = at.ty();
        if at.is(Opcode::LLVMAddrSpaceCast) {
            let cast = |number| {
                let pointer = lane(builder, at.operand(0), number);
                builder.cast(Opcode::LLVMAddrSpaceCast, pointer, ty.scalar())
            };
            return Some(join(builder, ty, &(0..ty.lanes()?).map(cast).collect::<Vec<Value>>()));
        }
        let step = at.gep_source_type()?;
        if ty.lanes().is_some() {
            let (offset, base) = (GepOffset::of(builder.module(), at.value()), at.operand(0));
            let addresses = offset.add_to(builder, builder.to_bits(base), ty.lanes());
            return Some(builder.from_bits(addresses, ty));
        }
        (!is_legal_in_memory(flavour, step)).then(|| in_bytes(builder, at))
    });
}
