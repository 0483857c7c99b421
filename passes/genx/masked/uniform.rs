//! A load whose lanes all have one address. It is not sent if the mask is empty, since the address
//! may then be anything.
//!
//!     %r = masked.gather(splat %p, %m, %old)       %any = icmp ne (bitcast %m to iN), 0
//!                                              =>  %one = gather(%any, %p)
//!                                                  %r   = select %m, (broadcast %one), %old

use super::address::Addresses;
use super::send::LaneSender;
use crate::ir::predicate::Slicer;
use crate::ir::{IntPredicate, Opcode, Value};
use crate::plan::record::Record;

impl LaneSender<'_> {
    pub fn load_uniform(&self, at: Addresses, mask: Value, record: Record, old: Value) -> Value {
        let builder = self.builder;
        let at = Addresses::whole(builder.as_vector(at.of_lane(builder, 0)), at.bits);
        let loaded = self.load(at, self.any(mask), record, None)[0];
        if mask.is_all_true() || old.is_undef() {
            return builder.broadcast(loaded, mask.ty().count());
        }
        // As in `load`, narrow lanes are selected as dwords.
        let bits = 8 * record.field_bytes;
        let [loaded, old] = [loaded, old].map(|value| builder.zext_or_trunc(value, bits.max(32)));
        let spread = builder.broadcast(loaded, mask.ty().count());
        builder.zext_or_trunc(builder.select(mask, spread, old), bits)
    }

    /// Whether any lane is on, as a predicate of one lane.
    fn any(&self, mask: Value) -> Value {
        let (builder, lanes) = (self.builder, mask.ty().count());
        if mask.elements().is_some_and(|lanes| lanes.into_iter().any(Value::is_all_true)) {
            return mask.ty().vector(1).constant(1);
        }
        let width = lanes.next_power_of_two().clamp(16, 32);
        let mut slicer = Slicer::new(builder, self.cpu, mask);
        let bits = (0..lanes).step_by(width as usize).map(|first| {
            let flags = slicer.slice(first, width.min(lanes - first), width);
            builder.bitcast(flags, builder.int_type(width))
        });
        // The back end does an `or` in the flag registers, and a cpu with only two spills them.
        let either = |all: Value, more: Value| match self.cpu.costs.has_spare_flags {
            true => builder.binary(Opcode::LLVMOr, all, more),
            false => builder.call_llvm("llvm.umax", &[all.ty()], &[all, more]),
        };
        let any = bits.reduce(either);
        let any = builder.as_vector(any.expect("a lane"));
        builder.compare(IntPredicate::LLVMIntNE, any, any.ty().zero())
    }
}
