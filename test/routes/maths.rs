//! C's maths functions, beside those of the host: for floats those that LLVM has no intrinsic for, and for
//! doubles all.

use crate::host;
use crate::route::{Launch, Route};
use std::fmt::Write;

/// Each with its operands, and the error that it may have as a share of the result.
type Functions = &'static [(&'static str, &'static str, f64)];

struct Precision {
    ty: &'static str,
    suffix: &'static str,
    functions: Functions,
    sizes: &'static [f64],
    least_normal: f64,
}

/// Vulkan's `exp` and `log`, on which the formulas of a shader build, set the large errors.
#[rustfmt::skip]
const FLOATS: Precision = Precision {
    ty: "float",
    suffix: "f",
    functions: &[
        ("acosh", "x", 1e-5), ("asinh", "x", 1e-5), ("atanh", "x", 1e-5), ("cbrt", "x", 2e-5),
        ("erf", "x", 1e-5), ("erfc", "x", 5e-5), ("expm1", "x", 3e-5), ("log1p", "x", 1e-5),
        ("lgamma", "x", 1e-5), ("tgamma", "x", 1e-4), ("hypot", "xy", 1e-6), ("logb", "x", 0.0),
        ("fdim", "xy", 0.0), ("nextafter", "xy", 0.0), ("remainder", "xy", 0.0), ("ldexp", "xn", 0.0),
    ],
    sizes: &[
        0.0, 1e-30, 3e-5, 0.1, 0.49, 0.5, 0.75, 0.999, 1.0, 1.001, 1.5, 2.0, 3.0, 4.3, 8.9, 25.5, 5000.0,
        3e38, f64::INFINITY, f64::NAN,
    ],
    least_normal: f32::MIN_POSITIVE as f64,
};

/// The double that is nearest to a multiple of a quarter turn. The host's cosine of it is 8 units off.
const HARDEST_ANGLE: f64 = 5.319_372_648_326_541e255;
const HARDEST_COSINE: f64 = -4.687_165_924_254_628e-19;

/// Five units in the last place.
const CLOSE: f64 = 5.0 * f64::EPSILON;

#[rustfmt::skip]
const DOUBLES: Precision = Precision {
    ty: "double",
    suffix: "",
    functions: &[
        ("exp", "x", CLOSE), ("exp2", "x", CLOSE), ("exp10", "x", CLOSE), ("expm1", "x", CLOSE),
        ("log", "x", CLOSE), ("log2", "x", CLOSE), ("log10", "x", CLOSE), ("log1p", "x", CLOSE),
        ("pow", "xy", CLOSE), ("cbrt", "x", CLOSE), ("hypot", "xy", CLOSE),
        ("sin", "x", CLOSE), ("cos", "x", CLOSE), ("tan", "x", CLOSE),
        ("asin", "x", CLOSE), ("acos", "x", CLOSE), ("atan", "x", CLOSE), ("atan2", "xy", CLOSE),
        ("sinh", "x", CLOSE), ("cosh", "x", CLOSE), ("tanh", "x", CLOSE),
        ("asinh", "x", CLOSE), ("acosh", "x", CLOSE), ("atanh", "x", CLOSE),
        ("erf", "x", CLOSE), ("erfc", "x", CLOSE), ("lgamma", "x", 1e-13), ("tgamma", "x", 1e-12),
    ],
    sizes: &[
        0.0, 1e-300, 3e-17, 3e-5, 0.1, 0.49, 0.5, 0.69, 0.75, 0.79, 0.999, 1.0, 1.000_000_001, 1.41, 1.5,
        2.0, 3.0, std::f64::consts::PI, 4.3, 8.9, 21.9, 25.5, 160.3, 709.7, 710.4, 5000.0, 3e8, 1e22,
        HARDEST_ANGLE, 1.7e308, f64::INFINITY, f64::NAN,
    ],
    least_normal: f64::MIN_POSITIVE,
};

pub fn check_floats(route: Route) -> Vec<String> {
    FLOATS.check(route)
}

/// The other routes leave doubles to the library of their device.
pub fn check_doubles(route: Route) -> Vec<String> {
    if route.target() == "vulkan" { DOUBLES.check(route) } else { Vec::new() }
}

impl Precision {
    fn source(&self) -> String {
        let Precision { ty, suffix, functions, .. } = self;
        let (mut declarations, mut code) = (String::new(), String::new());
        for (at, (name, operands, _)) in functions.iter().enumerate() {
            let typed = |name| format!("{} %{name}", if name == 'n' { "i32" } else { ty });
            let operands = Vec::from_iter(operands.chars().map(typed)).join(", ");
            writeln!(declarations, "declare {ty} @{name}{suffix}({operands})").unwrap();
            writeln!(
                code,
                "%r{at} = call {ty} @{name}{suffix}({operands})
                %p{at} = getelementptr [{} x {ty}], ptr %out, i64 %row, i64 {at}
                store {ty} %r{at}, ptr %p{at}",
                functions.len()
            )
            .unwrap();
        }
        format!(
            "{declarations}declare i64 @_Z13get_global_idj(i32)
            define void @f(ptr %in, ptr %out) {{
              %row = call i64 @_Z13get_global_idj(i32 0)
              %place = getelementptr [2 x {ty}], ptr %in, i64 %row
              %x = load {ty}, ptr %place
              %second = getelementptr {ty}, ptr %place, i64 1
              %y = load {ty}, ptr %second
              %low = trunc i64 %row to i32
              %n = sub i32 %low, 200
              {code}ret void
            }}"
        )
    }

    fn encode(&self, number: f64) -> Vec<u8> {
        if self.ty == "float" {
            (number as f32).to_le_bytes().into()
        } else {
            number.to_le_bytes().into()
        }
    }

    fn decode(&self, bytes: &[u8]) -> Vec<f64> {
        match self.ty {
            "float" => {
                bytes.as_chunks().0.iter().map(|&word| f32::from_le_bytes(word).into()).collect()
            }
            _ => bytes.as_chunks().0.iter().map(|&word| f64::from_le_bytes(word)).collect(),
        }
    }

    fn check(&self, route: Route) -> Vec<String> {
        let numbers = Vec::from_iter(self.sizes.iter().flat_map(|&size| [size, -size]));
        let (rows, count) = (10 * numbers.len(), self.functions.len());
        let pairs = Vec::from_iter((0..rows).map(|row| {
            [row, 7 * row + 3 * (row / numbers.len())].map(|at| numbers[at % numbers.len()])
        }));
        let given =
            Vec::from_iter(pairs.as_flattened().iter().flat_map(|&number| self.encode(number)));
        let launch = Launch::of_rows(rows, vec![given, self.encode(0.0).repeat(rows * count)]);
        let right = self.decode(&host::run_source(&self.source(), &launch).unwrap()[1]);
        let found = match route.run(&self.source(), &[], &launch) {
            Ok(buffers) => self.decode(&buffers[1]),
            Err(why) => return vec![format!("{route}: {why}")],
        };
        let differs = |at: usize| {
            let ((name, _, share), found, right) =
                (self.functions[at % count], found[at], right[at]);
            let x = pairs[at / count][0];
            let right = match name {
                "cos" if x.abs() == HARDEST_ANGLE => HARDEST_COSINE,
                "tan" if x.abs() == HARDEST_ANGLE => x.signum() / HARDEST_COSINE,
                _ => right,
            };
            // Near its zeros, `lgamma` is a difference of numbers of this size.
            let scale = if name == "lgamma" { right.abs().max(1.0) } else { right.abs() };
            let is_right = found.to_bits() == right.to_bits()
                || found.is_nan() && right.is_nan()
                || right.is_finite() && right != 0.0 && (found - right).abs() <= share * scale
                || name == "lgamma" && (found - right).abs() <= share
                || route.may_flush_subnormals() && right != 0.0 && right.abs() < self.least_normal;
            (!is_right).then(|| {
                format!("{route}: {name}{:?} is {found:e}, not {right:e}", pairs[at / count])
            })
        };
        (0..right.len()).filter_map(differs).collect()
    }
}
