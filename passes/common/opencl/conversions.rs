//! `convert_int4_sat_rte` and its kin.
//!
//! ```text
//! @convert_uchar_sat(i32 %x)  =>  trunc smin(smax(%x, 0), 255)
//! @convert_int_rtn(float %x)  =>  fptosi floor(%x)
//! ```

use super::BuiltIn;
use super::roundings::{round, split_rounding};
use crate::ir::Opcode::*;
use crate::ir::Signedness::{self, Signed, Unsigned};
use crate::ir::{Builder, Type, Value};
use crate::rules::floats::{Floats, Rounding};

struct Conversion {
    from: Signedness,
    to: Signedness,
    saturates: bool,
    rounding: Option<Rounding>,
}

const TYPES: [&str; 7] = ["char", "short", "int", "long", "half", "float", "double"];

pub fn build(on: &BuiltIn) -> Option<Value> {
    let (conversion, given) = (decode(on)?, on.given[0]);
    let converted = conversion.build(on.builder, given, on.call.ty());
    let loses_digits = is_float(converted.ty()) && digits(given.ty()) > digits(converted.ty());
    Some(match conversion.rounding {
        Some(rounding) if loses_digits => {
            round(on.builder, rounding, given, conversion.from, converted)
        }
        _ => converted,
    })
}

fn decode(built_in: &BuiltIn) -> Option<Conversion> {
    let call = built_in.call;
    let (name, &[value]) = (built_in.name.strip_prefix("convert_")?, built_in.given) else {
        return None;
    };
    let target = name.split('_').next()?.trim_end_matches(char::is_numeric);
    let is_lowered = TYPES.contains(&target.trim_start_matches('u'))
        && digits(value.ty()).is_some()
        && digits(call.ty()).is_some()
        && value.ty().lanes() == call.ty().lanes();
    is_lowered.then_some(Conversion {
        from: built_in.signedness,
        to: if target.starts_with('u') { Unsigned } else { Signed },
        saturates: name.contains("_sat"),
        rounding: split_rounding(name).1,
    })
}

fn is_float(ty: Type) -> bool {
    ty.scalar().float_bits().is_some()
}

/// The binary digits that a number of this type holds.
fn digits(ty: Type) -> Option<u32> {
    match (ty.scalar().int_bits(), ty.scalar().float_bits()) {
        (Some(bits @ (8 | 16 | 32 | 64)), _) => Some(bits),
        (_, Some(16)) => Some(11),
        (_, Some(32)) => Some(f32::MANTISSA_DIGITS),
        (_, Some(64)) => Some(f64::MANTISSA_DIGITS),
        _ => None,
    }
}

fn range(bits: u32, signedness: Signedness) -> (i128, i128) {
    match signedness {
        Signed => (-1 << (bits - 1), (1 << (bits - 1)) - 1),
        Unsigned => (0, (1 << bits) - 1),
    }
}

impl Conversion {
    fn build(&self, builder: &Builder, value: Value, ty: Type) -> Value {
        match (is_float(value.ty()), is_float(ty)) {
            (false, false) => self.resize(builder, value, digits(ty).expect("an integer")),
            (false, true) if self.from == Signed => builder.cast(LLVMSIToFP, value, ty),
            (false, true) => builder.cast(LLVMUIToFP, value, ty),
            (true, false) => self.to_integers(builder, value, ty),
            (true, true) if value.ty() == ty => value,
            (true, true) if digits(value.ty()) < digits(ty) => builder.cast(LLVMFPExt, value, ty),
            (true, true) => builder.cast(LLVMFPTrunc, value, ty),
        }
    }

    fn resize(&self, builder: &Builder, mut value: Value, bits: u32) -> Value {
        let ty = value.ty();
        let (own, allowed) =
            (range(digits(ty).expect("an integer"), self.from), range(bits, self.to));
        let limit = |name, value, to: i128| {
            builder.call_llvm(name, &[ty], &[value, ty.constant(to as i64)])
        };
        if self.saturates && own.0 < allowed.0 {
            value = limit("llvm.smax", value, allowed.0);
        }
        if self.saturates && own.1 > allowed.1 {
            value = limit(
                if self.from == Signed { "llvm.smin" } else { "llvm.umin" },
                value,
                allowed.1,
            );
        }
        builder.resize(value, bits, self.from)
    }

    fn to_integers(&self, builder: &Builder, value: Value, ty: Type) -> Value {
        let on = Floats { builder, ty: value.ty() };
        let whole = self.rounding.map_or(value, |rounding| on.call(rounding.intrinsic(), &[value]));
        let (opcode, saturating) = match self.to {
            Signed => (LLVMFPToSI, "llvm.fptosi.sat"),
            Unsigned => (LLVMFPToUI, "llvm.fptoui.sat"),
        };
        match self.saturates {
            true => builder.call_llvm(saturating, &[ty, value.ty()], &[whole]),
            // A number that does not fit gives any integer, but no poison.
            false => builder.freeze(builder.cast(opcode, whole, ty)),
        }
    }
}
