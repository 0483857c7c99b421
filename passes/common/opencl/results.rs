//! The maths functions that give an integer, or a second result through a pointer. C has them too.

use super::BuiltIn;
use crate::ir::FloatPredicate::*;
use crate::ir::IntPredicate::LLVMIntSLT;
use crate::ir::Opcode::*;
use crate::ir::{Type, Value};
use crate::passes::common::intrinsics::float_parts::fraction_and_exponent;
use crate::passes::common::library::{exact, gamma};
use crate::rules::floats::Floats;
use crate::rules::formulas::{by_constant, fraction_bits};

pub fn build(on: &BuiltIn) -> Option<Value> {
    let (builder, result) = (on.builder, on.call.ty());
    let x = *on.given.first()?;
    if on.name == "nan" {
        return result.scalar().float_bits().map(|_| result.real(f64::NAN));
    }
    x.ty().scalar().float_bits()?;
    let floats = Floats { builder, ty: x.ty() };
    let store = |value: Value, place: Value| {
        builder.store(value, place, builder.module().allocation_bytes(value.ty().scalar()) as u32)
    };
    let is_place = |value: Value| value.ty().is_pointer();
    let ([first, second], place) = match (on.name, on.given) {
        (_, [_]) if result.lanes() == x.ty().lanes() => {
            return to_integer(on.name, floats, x, result);
        }
        ("sincos", &[_, sine, cosine])
            if result.is_void() && is_place(sine) && is_place(cosine) =>
        {
            store(floats.call("sin", &[x]), sine);
            return Some(store(floats.call("cos", &[x]), cosine).value());
        }
        _ if result != x.ty() => return None,
        ("remquo", &[_, y, place]) if y.ty() == result && is_place(place) => {
            (remainder_and_count(floats, x, y), place)
        }
        (_, &[_, place]) if is_place(place) => (two_results(on.name, floats, x)?, place),
        _ => return None,
    };
    store(second, place);
    Some(first)
}

fn words(on: Floats) -> Type {
    on.ty.with_scalar(on.builder.int_type(32))
}

fn to_integer(name: &str, on: Floats, x: Value, result: Type) -> Option<Value> {
    let builder = on.builder;
    result.scalar().int_bits()?;
    // A number that does not fit gives any integer, but no poison.
    let rounded =
        |rounding| builder.freeze(builder.cast(LLVMFPToSI, on.call(rounding, &[x]), result));
    Some(match name {
        "lround" => rounded("round"),
        "lrint" => rounded("rint"),
        "ilogb" | "c.ilogb" if result == words(on) => {
            let exponent =
                by_constant(builder, LLVMSub, fraction_and_exponent(builder, x, result)[1], 1);
            let [least, most] = [i32::MIN, i32::MAX].map(|end| result.constant(end.into()));
            let finite = builder.select(on.is_finite(x), exponent, most);
            // A NaN counts as zero in C on x86, and as infinite in OpenCL.
            let test = if name == "ilogb" { LLVMRealOEQ } else { LLVMRealUEQ };
            builder.select(on.test(test, x, 0.0), least, finite)
        }
        _ => return None,
    })
}

fn two_results(name: &str, on: Floats, x: Value) -> Option<[Value; 2]> {
    let builder = on.builder;
    Some(match name {
        "sincos" => ["sin", "cos"].map(|name| on.call(name, &[x])),
        "modf" => on.fraction_and_whole(x),
        "frexp" => fraction_and_exponent(builder, x, words(on)),
        "fract" => {
            let whole = on.call("floor", &[x]);
            let below_one = 1.0 - 0.5f64.powi(fraction_bits(on.ty) as i32 + 1);
            let fraction = on.above(x, whole);
            [on.unless(on.test(LLVMRealOGT, fraction, below_one), below_one, fraction), whole]
        }
        "lgamma_r" => {
            let size = match on.width() {
                16 => on.in_single_floats(&[x], gamma::logarithm),
                _ => gamma::logarithm(on, &[x]),
            };
            [
                size,
                builder.select(
                    gamma::is_negative(on, x),
                    words(on).constant(-1),
                    words(on).constant(1),
                ),
            ]
        }
        _ => return None,
    })
}

/// The count has the sign and the low seven bits of the quotient.
fn remainder_and_count(on: Floats, x: Value, y: Value) -> [Value; 2] {
    let builder = on.builder;
    let (size, divisor) = (on.magnitude(x), on.magnitude(y));
    let over = |value| builder.binary(LLVMFDiv, value, divisor);
    let low_part = builder.binary(LLVMFRem, size, on.mul(divisor, on.number(128.0)));
    let count = on.sub(over(low_part), over(exact::remainder(on, &[size, y])));
    let count = on.unless(on.test(LLVMRealUNO, count, 0.0), 0.0, on.call("rint", &[count]));
    let count = by_constant(builder, LLVMAnd, builder.cast(LLVMFPToSI, count, words(on)), 127);
    let signs = builder.binary(LLVMXor, on.sign_bit(x), on.sign_bit(y));
    let is_negative = builder.compare(LLVMIntSLT, signs, signs.ty().zero());
    let negated = builder.binary(LLVMSub, count.ty().zero(), count);
    [exact::remainder(on, &[x, y]), builder.select(is_negative, negated, count)]
}
