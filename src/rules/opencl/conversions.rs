//! `convert_int4_sat_rte` and its kin. A conversion to floats rounds only to the nearest.

use super::BuiltIn;
use crate::ir::Opcode::*;
use crate::ir::Signedness::{Signed, Unsigned};
use crate::ir::Value;
use crate::rules::formulas::to_saturated;

pub fn build(on: &BuiltIn) -> Option<Value> {
    let (builder, ty, name) = (on.builder, on.call.ty(), on.name.strip_prefix("convert_")?);
    let [x] = on.given[..] else { return None };
    if x.ty().lanes() != ty.lanes() {
        return None;
    }
    let to = if name.starts_with('u') { Unsigned } else { Signed };
    let rounding = name.split_once("_rt").map(|parts| parts.1);
    let [from_floats, to_floats] = [x.ty(), ty].map(|ty| ty.scalar().float_bits());
    let [from_integers, to_integers] =
        [x.ty(), ty].map(|ty| ty.scalar().int_bits().filter(|&bits| bits <= 64));
    match (from_floats, from_integers, to_floats, to_integers) {
        (Some(from), _, Some(bits), _) if from <= bits => Some(builder.cast(LLVMFPExt, x, ty)),
        (_, _, Some(_), _) if rounding.is_some_and(|mode| mode != "e") => None,
        (Some(_), _, Some(_), _) => Some(builder.cast(LLVMFPTrunc, x, ty)),
        (_, Some(_), Some(_), _) => {
            Some(builder.cast(if on.signedness == Signed { LLVMSIToFP } else { LLVMUIToFP }, x, ty))
        }
        (Some(_), _, _, Some(_)) => {
            let round = match rounding {
                Some("e") => "rint",
                Some("p") => "ceil",
                Some("n") => "floor",
                _ => "trunc",
            };
            // Without `_sat`, a number that does not fit may give anything.
            Some(to_saturated(builder, on.intrinsic(round, &[x]), ty, to))
        }
        (_, Some(_), _, Some(bits)) if name.contains("_sat") => {
            let wide = builder.resize(x, 128, on.signedness);
            let ones = builder.resize(ty.constant(-1), 128, Unsigned);
            let most = builder.binary(LLVMLShr, ones, ones.ty().constant((to == Signed).into()));
            let least = builder.binary(LLVMSub, most, ones);
            let clamped = on.intrinsic("smin", &[on.intrinsic("smax", &[wide, least]), most]);
            Some(builder.zext_or_trunc(clamped, bits))
        }
        (_, Some(_), _, Some(bits)) => Some(builder.resize(x, bits, on.signedness)),
        _ => None,
    }
}
