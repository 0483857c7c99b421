//! The formulas for floats on GenX are as exact as OpenCL C asks, over the whole range of floats.
//! ACCURACY_POINTS lengthens the sweep, and `--nocapture` shows the largest errors.

use crate::support::emitted::{build, run_on, tool_options};
use crate::support::hosts::{build_quietly, each_buffer, host, launch};
use crate::support::ocloc::Compiler;
use crate::support::{command_file, variable};
use genx_run::{Builder, Launch, Route};
use std::f64::consts::FRAC_PI_2;
use std::fmt::Write;

/// Three quarters of an instruction's lanes, so that the formulas are padded.
const LANES: usize = 12;

/// A name of OpenCL C, its operands, the units of the last place that it may be off, and the exact
/// function. `n` is an integer with the bits of `y`.
type Function = (&'static str, &'static str, f64, fn(f64, f64) -> f64);

macro_rules! of_x {
    ($name:ident, $units:expr) => {
        (stringify!($name), "x", $units, |x, _| libm::$name(x))
    };
}

#[rustfmt::skip]
const COMMON: &[Function] = &[
    of_x!(exp, 3.0), of_x!(log, 3.0), of_x!(erf, 16.0), of_x!(cos, 4.0), of_x!(sqrt, 0.0),
    ("pow", "xy", 16.0, libm::pow), ("fdiv", "xy", 0.0, |x, y| x / y),
];

#[rustfmt::skip]
const OTHERS: &[Function] = &[
    of_x!(exp2, 3.0), of_x!(exp10, 3.0), of_x!(expm1, 3.0), of_x!(log2, 3.0), of_x!(log10, 3.0),
    of_x!(log1p, 2.0), of_x!(sin, 4.0), of_x!(tan, 5.0), of_x!(asin, 4.0), of_x!(acos, 4.0),
    of_x!(atan, 5.0), of_x!(sinh, 4.0), of_x!(cosh, 4.0), of_x!(tanh, 5.0), of_x!(asinh, 4.0),
    ("acosh", "x", 4.0, |x, _| x.acosh()), of_x!(atanh, 5.0), of_x!(cbrt, 2.0), of_x!(erfc, 16.0), of_x!(tgamma, 16.0),
    ("atan2", "xy", 6.0, libm::atan2), ("hypot", "xy", 4.0, libm::hypot),
    ("fmod", "xy", 0.0, libm::fmod), ("rsqrt", "x", 2.0, |x, _| 1.0 / x.sqrt()),
    ("pown", "xn", 16.0, |x, y| libm::pow(x, ((y as f32).to_bits() as i32).into())),
];

#[rustfmt::skip]
const EDGES: [f32; 20] = [
    0.0, 1.0, 0.5, 3.0, f32::INFINITY, f32::NAN, f32::MAX, f32::MIN_POSITIVE, 1e-45,
    // On both sides of an overflow of exp, sinh and tgamma, and past an underflow.
    88.72283, 88.72284, 89.4, 35.04, 38.5, 103.5, 128.0,
    // The float that is nearest to a multiple of a quarter turn.
    7.729_179e28,
    // Their roots and quotients lie next to a tie. As an integer, the last is a long exponent.
    1f32.next_up(), 1f32.next_down(), 1e-29,
];

/// Every pair of edges, and then `count` random ones.
fn operands(count: usize) -> Vec<[f32; 2]> {
    let edges = Vec::from_iter(EDGES.into_iter().flat_map(|edge| [edge, -edge]));
    let mut pairs = Vec::from_iter(edges.iter().flat_map(|&x| edges.iter().map(move |&y| [x, y])));
    let mut random = fastrand::Rng::with_seed(1);
    let mut sample = || {
        let share = 2.0 * random.f64() - 1.0;
        match random.u32(..5) {
            0 => Some(f32::from_bits(random.u32(..))).filter(|any| !any.is_nan()).unwrap_or(0.0),
            1 => (share * 2f64.powi(random.i32(-6..9))) as f32,
            2 => (share * 2.2) as f32,
            3 => (1.0 + share * 2f64.powi(random.i32(-23..0))) as f32,
            _ => ((share * 2f64.powi(random.i32(1..17))).round() * FRAC_PI_2) as f32,
        }
    };
    let total = (pairs.len() + count).next_multiple_of(LANES);
    while pairs.len() < total {
        let [x, y] = [sample(), sample()];
        // Few other exponents give a power near the end of the range.
        let far = (y.fract() * 150.0 / x.abs().log2()).clamp(-1e30, 1e30);
        pairs.push([x, if pairs.len() % 3 == 0 && !far.is_nan() { far } else { y }]);
    }
    // The angles that take the long way then leave the short one to the other vectors.
    pairs.sort_by_key(|[x, _]| x.abs() > 32_768.0);
    pairs
}

fn kernel(functions: &[Function], count: usize) -> String {
    let (floats, integers) = (format!("<{LANES} x float>"), format!("<{LANES} x i32>"));
    let (mut declarations, mut code) = (String::new(), String::new());
    for (at, &(name, operands, ..)) in functions.iter().enumerate() {
        let typed = |own| format!("{} %{own}", if own == 'n' { &integers } else { &floats });
        let operands = Vec::from_iter(operands.chars().map(typed)).join(", ");
        let callee = format!("{floats} @_Z{}{name}Dv{LANES}_f({operands})", name.len());
        writeln!(declarations, "declare {callee}").unwrap();
        let operation =
            if name == "fdiv" { format!("fdiv {floats} %x, %y") } else { format!("call {callee}") };
        writeln!(
            code,
            "%r{at} = {operation}
            %p{at} = getelementptr [{count} x float], ptr %out, i64 {at}, i64 %first
            store {floats} %r{at}, ptr %p{at}, align 4"
        )
        .unwrap();
    }
    format!(
        "{declarations}define spir_kernel void @f(ptr %xs, ptr %ys, ptr %out) {{
          br label %loop
        loop:
          %first = phi i64 [ 0, %0 ], [ %next, %step ]
          %at.x = getelementptr float, ptr %xs, i64 %first
          %at.y = getelementptr float, ptr %ys, i64 %first
          %x = load {floats}, ptr %at.x, align 4
          %y = load {floats}, ptr %at.y, align 4
          %n = bitcast {floats} %y to {integers}
          {code}br label %step
        step:
          %next = add i64 %first, {LANES}
          %goes_on = icmp ult i64 %next, {count}
          br i1 %goes_on, label %loop, label %end
        end:
          ret void
        }}"
    )
}

/// In units of the last place. A wrong sign of a zero, an infinity or a NaN is infinitely far off.
fn error(found: f32, exact: f64) -> f64 {
    let nearest = exact as f32;
    if found.to_bits() == nearest.to_bits() || found.is_nan() && nearest.is_nan() {
        return 0.0;
    }
    if found == nearest || !found.is_finite() || !nearest.is_finite() {
        return f64::INFINITY;
    }
    let size = nearest.abs().min(f32::MAX.next_down());
    (f64::from(found) - exact).abs() / f64::from(size.next_up() - size)
}

fn check(functions: &[Function], count: usize, run: impl FnOnce(&str, &[Vec<u8>]) -> Vec<Vec<u8>>) {
    let pairs = operands(count);
    let bytes =
        |side: usize| Vec::from_iter(pairs.iter().flat_map(|pair| pair[side].to_le_bytes()));
    let buffers = [bytes(0), bytes(1), vec![0; 4 * pairs.len() * functions.len()]];
    let results = &run(&kernel(functions, pairs.len()), &buffers)[2];
    let results =
        Vec::from_iter(results.as_chunks().0.iter().map(|&word| f32::from_le_bytes(word)));
    let mut failures = Vec::new();
    for (&(name, _, units, exact), found) in functions.iter().zip(results.chunks(pairs.len())) {
        let errors = pairs
            .iter()
            .zip(found)
            .map(|(&[x, y], &own)| (error(own, exact(x.into(), y.into())), x, y, own));
        let (most, x, y, found) = errors.max_by(|one, other| one.0.total_cmp(&other.0)).unwrap();
        let line = format!("{name}({x:e}, {y:e}) gives {found:e}, which is {most:.2} units off");
        println!("{line}");
        failures.extend((most > units).then_some(line));
    }
    assert!(failures.is_empty(), "{}", failures.join("\n"));
}

#[test]
fn all_functions_in_the_emulator() {
    check(
        &[COMMON, OTHERS].concat(),
        variable("ACCURACY_POINTS").unwrap_or(20_000),
        |ir, buffers| {
            let builder = Builder {
                genx_options: tool_options(Compiler::Latest, 22),
                ..Builder::new(command_file(22))
            };
            let program = build_quietly(builder, ir, &Route::Emulator, &[]).unwrap();
            let launch = Launch { kernel: Some("f".into()), ..launch(&each_buffer(3), buffers) };
            host(Route::Emulator).run(&program, &launch).unwrap().buffers
        },
    );
}

#[test]
fn common_functions_in_the_simulator() {
    check(COMMON, 500, |ir, buffers| {
        run_on(&build(22, ir, "bmg", &[]).unwrap(), "f", [[1; 3]; 2], buffers).unwrap()
    });
}
