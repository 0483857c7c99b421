//! Writes out the intrinsics of LLVM that the translator or the back end lacks, in instructions and
//! in the intrinsics that `maths` knows.

mod floats;
mod integers;
mod moves;

use crate::driver::Session;
use crate::ir::Opcode::{LLVMAnd, LLVMLShr, LLVMShl};
use crate::ir::Signedness::{Signed, Unsigned};
use crate::ir::{Builder, Call, Function, Value};
use crate::rules::formulas::Extreme::{Greatest, Least};
use crate::rules::formulas::Wrapping::{Difference, Product, Sum};
use crate::rules::formulas::{
    funnel, is_in_classes, number_extreme, to_saturated, width, with_overflow,
};

/// These mean nothing in a kernel.
const HINTS: [&str; 6] =
    ["var.annotation", "donothing", "fake.use", "prefetch", "sideeffect", "pseudoprobe"];

pub fn expand(session: &mut Session, kernel: Function) {
    for (call, callee) in kernel.calls_and_moves().0 {
        let Some(stem) = callee.intrinsic_stem() else { continue };
        let name = stem.strip_prefix("experimental.").unwrap_or(&stem);
        session.begin(call);
        if HINTS.contains(&name) {
            session.erase(call.instruction());
        } else if let Some(plain @ ("memcpy" | "memset")) = name.strip_suffix(".inline") {
            let given = Vec::from_iter(call.arguments());
            let overloaded = given[..3].iter().map(|of| of.ty()).enumerate();
            let types = Vec::from_iter(
                overloaded.filter(|&(at, _)| at != 1 || plain == "memcpy").map(|row| row.1),
            );
            session.builder.call_llvm(&format!("llvm.{plain}"), &types, &given);
            session.erase(call.instruction());
        } else if let Some(new) = rewrite(&session.builder, call, name) {
            session.replace(call, new);
        }
    }
}

/// `None` leaves the call, for a later stage or for the error of `genx-finish`.
fn rewrite(builder: &Builder, call: Call, name: &str) -> Option<Value> {
    let (ty, given) = (call.ty(), Vec::from_iter(call.arguments()));
    let (x, y) = (*given.first()?, *given.get(1).unwrap_or(&given[0]));
    if ty.is_scalable() || x.ty().is_scalable() {
        return None;
    }
    let pack = |fields: &[Value]| {
        (0..).zip(fields).fold(ty.undef(), |all, (at, &field)| builder.insert_value(all, field, at))
    };
    let overflow = |sign, operation| pack(&with_overflow(builder, sign, operation, x, y));
    let is_float = x.ty().scalar().float_bits().is_some();
    let fits_a_word = ty.scalar().int_bits().is_some_and(|bits| bits <= 64);
    let on_x = |name: &str| floats::unary(builder, name, x);
    Some(match name {
        "annotation" | "ptr.annotation" => x,
        "arithmetic.fence" | "launder.invariant.group" | "strip.invariant.group" | "ssa.copy" => x,
        "ptrmask" if y.ty().scalar().int_bits() == builder.module().scalar_bits(ty) => {
            builder.from_bits(builder.binary(LLVMAnd, builder.to_bits(x), y), ty)
        }
        "smul.with.overflow" if width(x).is_multiple_of(2) => {
            pack(&integers::product(builder, Signed, x, y))
        }
        "umul.with.overflow" if width(x).is_multiple_of(2) => {
            pack(&integers::product(builder, Unsigned, x, y))
        }
        "sadd.with.overflow" => overflow(Signed, Sum),
        "ssub.with.overflow" => overflow(Signed, Difference),
        "smul.with.overflow" => overflow(Signed, Product),
        "uadd.with.overflow" => overflow(Unsigned, Sum),
        "usub.with.overflow" => overflow(Unsigned, Difference),
        "umul.with.overflow" => overflow(Unsigned, Product),
        // The translator's own forms are wrong for an amount of zero.
        "fshl" if width(x) > 1 => funnel(builder, (x, LLVMShl), (y, LLVMLShr), given[2]),
        "fshr" if width(x) > 1 => funnel(builder, (y, LLVMLShr), (x, LLVMShl), given[2]),
        "sshl.sat" => integers::saturating_shift(builder, Signed, x, y),
        "ushl.sat" => integers::saturating_shift(builder, Unsigned, x, y),
        "scmp" => integers::three_way(builder, Signed, x, y, ty),
        "ucmp" => integers::three_way(builder, Unsigned, x, y, ty),
        _ if let Some(name) = name.strip_prefix("vector.") => {
            let parts = moves::rewrite(builder, name, ty, &given)?;
            if ty.fields().is_some() { pack(&parts) } else { parts[0] }
        }
        _ if !is_float => return None,
        "fptosi.sat" if fits_a_word => to_saturated(builder, x, ty, Signed),
        "fptoui.sat" if fits_a_word => to_saturated(builder, x, ty, Unsigned),
        "lround" | "llround" => floats::to_integer(builder, on_x("round"), ty),
        "lrint" | "llrint" => floats::to_integer(builder, on_x("rint"), ty),
        "is.fpclass" => is_in_classes(builder, x, y.as_unsigned()?),
        "maximumnum" => number_extreme(builder, Greatest, x, y),
        "minimumnum" => number_extreme(builder, Least, x, y),
        "canonicalize" => floats::quieted(builder, x),
        "sincos" => pack(&["sin", "cos"].map(on_x)),
        "modf" => pack(&floats::fraction_and_whole(builder, x)),
        "frexp" => pack(&floats::fraction_and_exponent(builder, x, ty.fields()?[1])),
        _ => return None,
    })
}
