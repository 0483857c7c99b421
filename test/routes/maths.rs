//! C's maths functions that LLVM has no intrinsic for, beside those of the host.

use crate::host;
use crate::route::{Launch, Route};
use std::fmt::Write;

/// Each with its operands, and the error that it may have as a share of the result. Vulkan's `exp`
/// and `log`, on which the formulas of a shader build, set the large ones.
#[rustfmt::skip]
const FUNCTIONS: &[(&str, &str, f32)] = &[
    ("acosh", "float %x", 1e-5), ("asinh", "float %x", 1e-5), ("atanh", "float %x", 1e-5),
    ("cbrt", "float %x", 2e-5), ("erf", "float %x", 1e-5), ("erfc", "float %x", 5e-5),
    ("expm1", "float %x", 3e-5), ("log1p", "float %x", 1e-5), ("lgamma", "float %x", 1e-5),
    ("tgamma", "float %x", 1e-4), ("hypot", "float %x, float %y", 1e-6), ("logb", "float %x", 0.0),
    ("fdim", "float %x, float %y", 0.0), ("nextafter", "float %x, float %y", 0.0),
    ("remainder", "float %x, float %y", 0.0), ("ldexp", "float %x, i32 %n", 0.0),
];

#[rustfmt::skip]
const SIZES: [f32; 20] = [
    0.0, 1e-30, 3e-5, 0.1, 0.49, 0.5, 0.75, 0.999, 1.0, 1.001, 1.5, 2.0, 3.0, 4.3, 8.9, 25.5, 5000.0,
    3e38, f32::INFINITY, f32::NAN,
];

fn source() -> String {
    let (mut declarations, mut code) = (String::new(), String::new());
    for (at, (name, operands, _)) in FUNCTIONS.iter().enumerate() {
        writeln!(declarations, "declare float @{name}f({operands})").unwrap();
        writeln!(
            code,
            "%r{at} = call float @{name}f({operands})
            %p{at} = getelementptr [{} x float], ptr %out, i64 %row, i64 {at}
            store float %r{at}, ptr %p{at}",
            FUNCTIONS.len()
        )
        .unwrap();
    }
    format!(
        "{declarations}declare i64 @_Z13get_global_idj(i32)
        define void @f(ptr %in, ptr %out) {{
          %row = call i64 @_Z13get_global_idj(i32 0)
          %place = getelementptr [2 x float], ptr %in, i64 %row
          %x = load float, ptr %place
          %second = getelementptr float, ptr %place, i64 1
          %y = load float, ptr %second
          %low = trunc i64 %row to i32
          %n = sub i32 %low, 200
          {code}ret void
        }}"
    )
}

fn floats(bytes: &[u8]) -> Vec<f32> {
    bytes.as_chunks().0.iter().map(|&word| f32::from_le_bytes(word)).collect()
}

pub fn check(route: Route) -> Vec<String> {
    let numbers = Vec::from_iter(SIZES.iter().flat_map(|&size| [size, -size]));
    let rows = 10 * numbers.len();
    let pairs = Vec::from_iter((0..rows).map(|row| {
        [row, 7 * row + 3 * (row / numbers.len())].map(|at| numbers[at % numbers.len()])
    }));
    let given = Vec::from_iter(pairs.as_flattened().iter().flat_map(|number| number.to_le_bytes()));
    let launch = Launch::of_rows(rows, vec![given, vec![0; 4 * rows * FUNCTIONS.len()]]);
    let right = floats(&host::run_source(&source(), &launch).unwrap()[1]);
    let found = match route.run(&source(), &[], &launch) {
        Ok(buffers) => floats(&buffers[1]),
        Err(why) => return vec![format!("{route}: {why}")],
    };
    let differs = |at: usize| {
        let ((name, _, share), found, right) =
            (FUNCTIONS[at % FUNCTIONS.len()], found[at], right[at]);
        // Near its zeros, `lgamma` is a difference of numbers of this size.
        let scale = if name == "lgamma" { right.abs().max(1.0) } else { right.abs() };
        let is_right = found.to_bits() == right.to_bits()
            || found.is_nan() && right.is_nan()
            || right.is_finite() && right != 0.0 && (found - right).abs() <= share * scale
            || name == "lgamma" && (found - right).abs() <= share
            || route.may_flush_subnormals() && right.is_subnormal();
        (!is_right).then(|| {
            format!("{route}: {name}{:?} is {found}, not {right}", pairs[at / FUNCTIONS.len()])
        })
    };
    (0..right.len()).filter_map(differs).collect()
}
