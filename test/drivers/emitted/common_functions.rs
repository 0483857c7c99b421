//! A shader's versions of OpenCL's common functions, beside those of the runtime's own library.

use super::{bytes, from_opencl_c, is_close, numbers};
use crate::spirv::{Argument, FLAVOURS};

const INTEGERS: [i32; 12] = [3, -7, i32::MIN, 300, 5, -2, i32::MAX, 0, 6, 1, -1, 3];

/// The four lanes of each expression, as a kernel and as a shader give them. `x`, `y` and `z` are
/// the three vectors of `inputs`, and `u` and `v` the first two as unsigned numbers.
fn evaluate(ty: &str, inputs: &[u8], expressions: &[&str]) -> [Vec<u8>; 2] {
    let store = |(at, text)| format!("out[{at}] = as_{ty}4({text});");
    let stores = String::from_iter(expressions.iter().enumerate().map(store));
    let source = format!(
        "kernel void f(global {ty}4 *in, global {ty}4 *out) {{
          {ty}4 x = in[0], y = in[1], z = in[2], second;
          uint4 u = as_uint4(x), v = as_uint4(y);
          {stores}
        }}"
    );
    let ir = from_opencl_c("-O2", source);
    FLAVOURS.map(|flavour| {
        let mut buffers = [inputs.to_vec(), vec![0; 16 * expressions.len()]];
        let program = flavour.emit(&ir, &["--workgroup", "1,1,1", "--keep-nans"]);
        program.launch(&[0, 1].map(Argument::Buffer), &mut buffers, 1);
        buffers[1].clone()
    })
}

fn compare_floats(inputs: [f32; 12], tolerance: f32, expressions: &[&str]) {
    let [library, shader] =
        evaluate("float", &bytes(inputs), expressions).map(|found| numbers::<f32>(&found));
    for (at, (&wanted, &found)) in library.iter().zip(&shader).enumerate() {
        let (expression, lane) = (expressions[at / 4], at % 4);
        assert!(
            is_close(found, wanted, tolerance),
            "{expression}, lane {lane}: {found}, not {wanted}"
        );
    }
}

#[test]
fn integers() {
    #[rustfmt::skip]
    let expressions = [
        "min(x, y)", "min(u, v)", "max(x, 2)", "clamp(u, 2u, 9u)", "abs(y)", "abs_diff(x, y)",
        "add_sat(x, y)", "sub_sat(u, v)", "hadd(x, y)", "hadd(u, v)", "rhadd(x, y)", "rhadd(u, v)",
        "clz(y)", "ctz(y)", "popcount(x)", "rotate(x, y)", "mul_hi(x, y)", "mad_hi(u, v, u)",
        "mad24(z, z, x)", "select(x, y, z)", "bitselect(x, y, z)", "(int4)(any(x), all(x), 0, 0)",
        "upsample(convert_short4(x), convert_ushort4(y))", "shuffle(x, v)", "shuffle2(x, z, v)",
        "shuffle(x.xy, u)", "vload3(1, (global int *)in).xyzz",
        "(vstore2(y.xy, 1, (global int *)in), in[0])",
    ];
    let [library, shader] = evaluate("int", &bytes(INTEGERS), &expressions);
    for ((wanted, found), text) in library.chunks(16).zip(shader.chunks(16)).zip(expressions) {
        assert_eq!(numbers::<i32>(found), numbers::<i32>(wanted), "{text}");
    }
}

/// llc gives the library's function the wrong sign, so neither target uses that.
#[test]
fn saturated_products() {
    let lanes = |at: usize| [0, 4, 8].map(|vector| INTEGERS[vector + at]);
    let signed = |at| {
        let [x, y, z] = lanes(at).map(i64::from);
        (x * y + z).clamp(i32::MIN.into(), i32::MAX.into()) as i32
    };
    let unsigned = |at| {
        let [x, y, _] = lanes(at).map(|lane| u64::from(lane as u32));
        (x * y + x).min(u32::MAX.into()) as i32
    };
    let long = |at| {
        let [x, y, z] = lanes(at).map(i128::from);
        (((x << 31) * y + z).clamp(i64::MIN.into(), i64::MAX.into()) >> 32) as i32
    };
    let expressions = [
        "mad_sat(x, y, z)",
        "mad_sat(u, v, u)",
        "convert_int4(mad_sat(convert_long4(x) << 31, convert_long4(y), convert_long4(z)) >> 32)",
    ];
    let wanted =
        Vec::from_iter((0..4).map(signed).chain((0..4).map(unsigned)).chain((0..4).map(long)));
    for found in evaluate("int", &bytes(INTEGERS), &expressions) {
        assert_eq!(numbers::<i32>(&found), wanted);
    }
}

#[test]
fn ordinary_floats() {
    #[rustfmt::skip]
    let expressions = [
        "min(x, y)", "clamp(x, -1.f, 2.f)", "mix(x, y, z)", "step(1.f, x)", "smoothstep(-1.f, 3.f, x)",
        "sign(y)", "degrees(x)", "radians(x)", "cross(x, y)",
        "cross(x.xyz, y.xyz).xyzz", "normalize(x)",
        "(float4)(dot(x, y), length(x), distance(x.xy, y.xy), length(x.y))",
        "sincos(z, &second)", "second", "modf(x, &second)", "second", "fract(x, &second)", "second",
        "sinpi(x)", "cospi(x)", "tanpi(x.zwzw)",
        "maxmag(x, y)", "minmag(x, y)", "rootn(x, (int4)(2, 3, -5, 4))", "nan(u)", "convert_float4(ilogb(y))",
        "frexp(x, (int4 *)&second)", "convert_float4(as_int4(second))",
        "remquo(y, x, (int4 *)&second)", "convert_float4(as_int4(second) % 8)",
        "lgamma_r(x, (int4 *)&second)", "convert_float4(as_int4(second))",
    ];
    let inputs = [2.5, -1.5, 3.75, -1e-9, 0.5, 7.0, 0.0, -3.0, 0.25, 0.5, 1.0, 0.75];
    compare_floats(inputs, 1e-5, &expressions);
    // The library may give these ten bits only.
    let rough = [
        "native_divide(y, x)",
        "half_divide(y, x)",
        "native_recip(x)",
        "half_recip(x)",
        "half_exp(z)",
        // So may Vulkan for these.
        "asinpi(z)",
        "acospi(z)",
        "atanpi(x)",
        "atan2pi(x, y)",
    ];
    compare_floats(inputs, 1e-3, &rough);
}

#[test]
fn lengths_neither_overflow_nor_vanish() {
    let inputs = [3e37, -4e37, 0.0, 1.0, 3e-30, 4e-30, 0.0, 1e-31, 1e15, -1e14, 2e14, 5.0];
    let lengths = "(float4)(length(x), length(y), length(z), distance(x, z))";
    compare_floats(inputs, 1e-5, &[lengths, "normalize(x)", "normalize(y)", "normalize(z)"]);
}

#[test]
fn infinities_and_nans() {
    let (infinity, nan) = (f32::INFINITY, f32::NAN);
    let inputs =
        [infinity, -infinity, nan, -2.0, 1.0, -infinity, 2.0, infinity, 0.0, 0.0, 0.0, 0.0];
    #[rustfmt::skip]
    let expressions = [
        "sign(x)", "modf(x, &second)", "second", "fract(x, &second)", "second",
        "convert_float4(isnan(x) + 2 * isinf(x) + 4 * isfinite(x) + 8 * isnormal(y) + 16 * signbit(y))",
        "convert_float4(isordered(x, y) + 2 * isunordered(x, y) + 4 * islessgreater(x, y))",
    ];
    compare_floats(inputs, 1e-5, &expressions);

    // The library gives NaNs here, against OpenCL's rules for infinite lanes and for zero.
    let [_, shader] = evaluate("float", &bytes(inputs), &["normalize(y)", "normalize(z)"]);
    let side = std::f32::consts::FRAC_1_SQRT_2;
    let wanted = [0.0, -side, 0.0, side, 0.0, 0.0, 0.0, 0.0];
    for (found, wanted) in numbers::<f32>(&shader).into_iter().zip(wanted) {
        assert!(is_close(found, wanted, 1e-5), "{found}, not {wanted}");
    }
}
