//! Float arithmetic that has a short form takes it, and gives the right values in it.

use crate::support::emitted::build;
use crate::support::hosts::{each_buffer, launch};
use genx_run::Launch;

/// `body` makes `%r` of `%x`. `T` is its type, `I` that of 32-bit integers, and `B` that of bytes.
struct Case {
    body: String,
    lanes: usize,
    /// The most instructions beyond those of a kernel that copies.
    budget: u64,
    /// The result of a lane, from that lane and all of them.
    expected: fn(f32, &[f32]) -> f32,
    tolerance: f32,
}

#[rustfmt::skip]
const NUMBERS: [f32; 32] = [
    0.3, -0.0, 0.0, 1.0, -1.0, 2.5, -2.5, 3.5, 0.75, -0.1, 126.5, 127.5, -127.6, -128.5, 254.9, 255.5,
    300.0, -300.0, 1e-3, 0.49, -0.51, 7.0, -8.0, 1.75, f32::NAN, 1e10, -1e10, f32::INFINITY,
    f32::NEG_INFINITY, -f32::NAN, 65.0, -64.5,
];

/// As MLIR's `math-to-libm` writes it, but in another order.
fn scalarized_erf() -> String {
    let lane = |step: usize| {
        let at = step * 7 % 24;
        let into = if step == 0 { "zeroinitializer".into() } else { format!("%v{step}") };
        let result = if step == 23 { "%r".into() } else { format!("%v{}", step + 1) };
        format!(
            "%x{at} = extractelement T %x, i64 {at}
            %y{at} = call float @erff(float %x{at})
            {result} = insertelement T {into}, float %y{at}, i64 {at}\n"
        )
    };
    (0..24).map(lane).collect()
}

fn clamp(extremes: [&str; 2], limits: [i32; 2], conversions: [&str; 2]) -> String {
    format!(
        "%a = call T @llvm.{}(T %x, T splat (float {}.0))
        %b = call T @llvm.{}(T %a, T splat (float {}.0))
        %c = call T @llvm.roundeven(T %b)
        %d = {} T %c to B
        %r = {} B %d to T",
        extremes[0], limits[0], extremes[1], limits[1], conversions[0], conversions[1]
    )
}

fn reduction(flags: &str, name: &str, start: &str) -> String {
    format!(
        "%a = call {flags} float @llvm.vector.reduce.f{name}(T %x)
        %b = call {flags} float @llvm.{name}(float %a, float {start})
        %c = insertelement T poison, float %b, i32 0
        %r = shufflevector T %c, T poison, I zeroinitializer"
    )
}

#[rustfmt::skip]
#[allow(clippy::manual_clamp, reason = "a NaN becomes a limit")]
fn cases() -> Vec<Case> {
    let case = |body: &str, lanes, budget, tolerance, expected| Case { body: body.into(), lanes, budget, expected, tolerance };
    let (signed, unsigned) = (["fptosi", "sitofp"], ["fptoui", "uitofp"]);
    vec![
        case(&scalarized_erf(), 24, 38, 1e-6, |x, _| libm::erff(x)),
        case("%r = call afn T @_Z3erfDv32_f(T %x)", 32, 17, 1e-6, |x, _| libm::erff(x)),
        case("%r = call afn T @llvm.sin(T %x)", 16, 2, 1e-6, |x, _| x.sin()),
        case("%r = call afn T @llvm.exp(T %x)", 32, 3, 1e-5, |x, _| x.exp()),
        case("%r = call afn T @llvm.log(T %x)", 32, 3, 1e-6, |x, _| x.ln()),
        case("%r = call afn T @llvm.tanh(T %x)", 32, 8, 1e-6, |x, _| x.tanh()),
        case("%r = call afn T @llvm.pow(T %x, T %x)", 16, 64, 1e-5, |x, _| x.powf(x)),
        case("%r = call T @llvm.pow(T %x, T splat (float 3.0))", 32, 3, 1e-6, |x, _| x.powi(3)),
        case("%a = call afn T @llvm.sqrt(T %x)\n%r = fdiv afn T splat (float 1.0), %a", 32, 2, 1e-6, |x, _| 1.0 / x.sqrt()),
        case("%r = call T @llvm.maximum(T %x, T zeroinitializer)", 16, 4, 0.0, |x, _| libm::fmaximumf(x, 0.0)),
        case("%r = call T @llvm.minimum(T splat (float -0.0), T %x)", 32, 6, 0.0, |x, _| libm::fminimumf(x, -0.0)),
        case("%a = fneg T %x\n%r = call T @llvm.maximum(T %a, T %x)", 32, 12, 0.0, |x, _| x.abs()),
        case("%a = fneg T %x\n%r = call T @llvm.minimum(T %x, T %a)", 32, 12, 0.0, |x, _| -x.abs()),
        case(&clamp(["maximum", "minimum"], [-128, 127], signed), 16, 5, 0.0, |x, _| (x.round_ties_even() as i8).into()),
        case(&clamp(["maxnum", "minnum"], [0, 255], unsigned), 32, 5, 0.0, |x, _| (x.round_ties_even() as u8).into()),
        // A NaN becomes the first limit here, which the conversion alone would not make of it.
        case(&clamp(["minnum", "maxnum"], [127, -128], signed), 32, 6, 0.0, |x, _| (x.min(127.0).round_ties_even() as i8).into()),
        case(&clamp(["maxnum", "minnum"], [-127, 127], signed), 32, 7, 0.0, |x, _| (x.max(-127.0).round_ties_even() as i8).into()),
        case(&clamp(["maximum", "minnum"], [-100, 99], signed), 32, 7, 0.0, |x, _| (x.min(99.0).max(-100.0).round_ties_even() as i8).into()),
        case(&clamp(["maxnum", "minimum"], [0, 99], unsigned), 32, 7, 0.0, |x, _| (x.max(0.0).min(99.0).round_ties_even() as u8).into()),
        case(&reduction("", "minimum", "-200.0"), 16, 16, 0.0, |_, _| -200.0),
        case(&reduction("", "maximum", "1.0"), 32, 20, 0.0, |_, _| f32::NAN),
        case(&reduction("nnan nsz", "maximum", "1.0"), 16, 10, 0.0, |_, all| all.iter().copied().fold(1.0, f32::max)),
        case("%r = fdiv T %x, splat (float -7.0)", 16, 16, 0.0, |x, _| x / -7.0),
    ]
}

fn kernel(name: &str, lanes: usize, body: &str) -> String {
    let text = format!(
        "define spir_kernel void @{name}(ptr addrspace(1) %in, ptr addrspace(1) %out) {{
          %x = load T , ptr addrspace(1) %in, align 4
          {body}
          store T %r, ptr addrspace(1) %out, align 4
          ret void
        }}\n"
    );
    let spell =
        |text: String, (letter, element)| text.replace(letter, &format!("<{lanes} x {element}>"));
    [("T", "float"), ("I", "i32"), ("B", "i8")].into_iter().fold(text, spell)
}

#[test]
fn each_form_is_short_and_right() {
    let cases = cases();
    let copies =
        [16, 24, 32].map(|lanes| kernel(&format!("copy{lanes}"), lanes, "%r = freeze T %x"));
    let kernels = cases
        .iter()
        .enumerate()
        .map(|(at, case)| kernel(&format!("k{at}"), case.lanes, &case.body));
    let ir = String::from_iter(kernels.chain(copies))
        + "declare float @erff(float)\ndeclare <32 x float> @_Z3erfDv32_f(<32 x float>)";
    let built = build(22, &ir, "bmg", &[]).unwrap();
    let buffers = [NUMBERS.map(f32::to_le_bytes).concat(), vec![0; 4 * NUMBERS.len()]];
    let run = |name: String| {
        let launch = Launch { kernel: Some(name), ..launch(&each_buffer(2), &buffers) };
        built.host.run(&built.program, &launch).unwrap()
    };
    let mut failures = Vec::new();
    for (at, case) in cases.iter().enumerate() {
        let [own, copy] = [format!("k{at}"), format!("copy{}", case.lanes)].map(run);
        let spent = own.counts.unwrap().instructions - copy.counts.unwrap().instructions;
        if spent > case.budget {
            failures.push(format!("case {at} takes {spent} instructions"));
        }
        let all = &NUMBERS[..case.lanes];
        for (&x, &word) in all.iter().zip(own.buffers[1].as_chunks().0) {
            let (found, right) = (f32::from_le_bytes(word), (case.expected)(x, all));
            let is_near =
                right.is_finite() && (found - right).abs() < case.tolerance * right.abs().max(1.0);
            if !is_near && found.to_bits() != right.to_bits() && !(found.is_nan() && right.is_nan())
            {
                failures.push(format!("case {at} gives {found:e} for {x:e}, not {right:e}"));
            }
        }
    }
    assert!(failures.is_empty(), "{}", failures.join("\n"));
}
