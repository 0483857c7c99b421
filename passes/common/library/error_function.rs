//! `erf` and `erfc`. The short tables of floats are minimax fits.

use crate::ir::FloatPredicate::*;
use crate::ir::Opcode::LLVMOr;
use crate::ir::Value;
use crate::rules::floats::{Floats, alternating, over_factorial};
use std::f64::consts::FRAC_2_SQRT_PI;

/// `1 - erfc` rounds well on the way to 1, which `1 + erf` needs, but it cancels near zero.
pub fn fine(on: Floats, given: &[Value]) -> Value {
    /// `erf x / x` in `x ^ 2`, up to 1/2.
    #[allow(clippy::approx_constant, reason = "the fit is a little off the slope at zero")]
    const NEAR: [f64; 4] = [1.128379, -0.3761047, 0.112422675, -0.024285171];
    /// `log2 erfc x`, from 1/2 on. It keeps falling past the range of the fit.
    #[rustfmt::skip]
    const FAR: [f64; 8] = [
        9.102418e-5, -1.628672, -0.9157023, -0.15380655, 0.034533802, -0.0053165043, 0.00047209428,
        -1.6295719e-5,
    ];
    if on.width() == 64 {
        return of_doubles(on, given);
    }
    let (x, square) = (given[0], on.mul(given[0], given[0]));
    let near = on.mul(x, on.fused_polynomial(&NEAR, square));
    let far = from_complement(on, x, on.fused_polynomial(&FAR, on.abs(x)));
    let bits = on.builder.select(on.test(LLVMRealOLT, square, 0.25), on.builder.to_bits(near), far);
    on.builder.from_bits(bits, on.ty)
}

/// For floats, the error is below 0.000001, whatever the size of the result.
pub fn rough(on: Floats, given: &[Value]) -> Value {
    /// `log2 erfc x / x`
    const FIT: [f64; 5] = [-1.627889, -0.9185092, -0.14866595, 0.029590258, -0.002944205];
    if on.width() == 64 {
        return of_doubles(on, given);
    }
    let size = on.abs(given[0]);
    let bits = from_complement(on, given[0], on.mul(size, on.fused_polynomial(&FIT, size)));
    on.builder.from_bits(bits, on.ty)
}

/// The bits of `erf x`, from `log2 erfc |x|`.
fn from_complement(on: Floats, x: Value, logarithm: Value) -> Value {
    let size = on.sub(on.number(1.0), on.call("exp2", &[logarithm]));
    on.builder.binary(LLVMOr, on.builder.to_bits(size), on.sign_bit(x))
}

/// Maclaurin's series near zero.
fn of_doubles(on: Floats, arguments: &[Value]) -> Value {
    let (x, size) = (arguments[0], on.magnitude(arguments[0]));
    let far = on.call("copysign", &[on.sub(on.number(1.0), tail(on, size)), x]);
    on.builder.select(on.test(LLVMRealOLT, size, 0.5), near_zero(on, x), far)
}

pub fn complement(on: Floats, arguments: &[Value]) -> Value {
    let (x, size) = (arguments[0], on.magnitude(arguments[0]));
    let rest = tail(on, size);
    let far = on.builder.select(on.test(LLVMRealOLT, x, 0.0), on.sub(on.number(2.0), rest), rest);
    on.builder.select(
        on.test(LLVMRealOLT, size, 0.5),
        on.sub(on.number(1.0), near_zero(on, x)),
        far,
    )
}

fn near_zero(on: Floats, x: Value) -> Value {
    let term = |n| FRAC_2_SQRT_PI * alternating(n) * over_factorial(n) / f64::from(2 * n + 1);
    on.mul(x, on.series(on.by_width([6, 13]), term, on.mul(x, x)))
}

/// `erfc` from 0.5 on, as `t * p(t - 1/2) / e ^ (x * x)` with `t = 1 / (1 + x / 2)`. The polynomial
/// interpolates at Chebyshev's nodes for the x from 0.45 to 10.2, or for doubles from 0.49 to 27.5, past
/// which the result is zero.
fn tail(on: Floats, x: Value) -> Value {
    #[rustfmt::skip]
    const FIT: [f64; 8] = [
        0.51079142, 0.687160296, 0.558923766, 0.14580198, -0.171098866, -0.104308294, 0.0832250965,
        0.0561058792,
    ];
    #[rustfmt::skip]
    const LONG_FIT: [f64; 24] = [
        0.5107913526210115, 0.6871606844138106, 0.5589441851121095, 0.14576892602751823,
        -0.17208529511597853, -0.10366696108446542, 0.09889958591288295, 0.05358694807513164,
        -0.08487341028177557, -0.008799092682070011, 0.07396909381629005, -0.03496825691742972,
        -0.0444356336986482, 0.06602519382494965, -0.009194355046669236, -0.059583741654943796,
        0.0653844410892934, -0.0015842507822510224, -0.07428521478926958, 0.09642045393141459,
        0.003603318882240301, -0.1673566411107116, 0.06731567930948675, 0.15268240239687267,
    ];
    let (fit, last) = on.by_width([(&FIT[..], 11.0), (&LONG_FIT[..], 27.5)]);
    let x = on.unless(on.test(LLVMRealOGT, x, last), last, x);
    let t = on.fine_div(on.number(1.0), on.polynomial(&[1.0, 0.5], x));
    let bell = |square| on.call("exp", &[on.builder.negate_float(square)]);
    let factor = on.mul(t, on.polynomial(fit, on.sub(t, on.number(0.5))));
    let [square, rest] = on.exact_product(x, x);
    on.mul(on.sub(factor, on.mul(factor, rest)), bell(square))
}
