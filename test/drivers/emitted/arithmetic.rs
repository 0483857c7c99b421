//! Arithmetic at the edges, where an environment may leave the result undefined and LLVM does not.

use super::{bytes, expect, is_close, numbers, run};
use crate::spirv::FLAVOURS;

type OnFloats<'a> = &'a dyn Fn(f32, f32) -> f32;
type OnIntegers = fn(i32, i32) -> i32;

const INFINITY: f32 = f32::INFINITY;
#[rustfmt::skip]
const EDGES: [f32; 23] = [
    0.0, -0.0, 1.0, -1.0, 0.5, -0.5, 2.0, -2.0, 3.0, -3.0, 2.5, -2.5, 1e-3, -0.3, 0.45, 100.0, -100.0,
    1e-20, -1e-7, 0.24, INFINITY, -INFINITY, f32::NAN,
];

#[allow(unsafe_code, reason = "Rust has no stable erf")]
pub fn erf(x: f32) -> f32 {
    unsafe extern "C" {
        safe fn erff(x: f32) -> f32;
    }
    erff(x)
}

/// Work-item i computes each of `operations` from `%x` and `%y`, the i-th of each buffer.
fn on_pairs(ty: &str, count: usize, operations: &[String], declarations: &str) -> String {
    let store = |(row, operation): (usize, &String)| {
        format!(
            "%r{row} = {operation}
             %to{row} = getelementptr [{count} x {ty}], PTR %results, i64 {row}, i64 %i
             store {ty} %r{row}, PTR %to{row}\n"
        )
    };
    format!(
        "{declarations}
        declare i64 @_Z12get_local_idj(i32)
        define void @f(PTR %xs, PTR %ys, PTR %results) {{
          %i = call i64 @_Z12get_local_idj(i32 0)
          %at.x = getelementptr {ty}, PTR %xs, i64 %i
          %at.y = getelementptr {ty}, PTR %ys, i64 %i
          %x = load {ty}, PTR %at.x
          %y = load {ty}, PTR %at.y
          {}
          ret void
        }}",
        String::from_iter(operations.iter().enumerate().map(store))
    )
}

fn pairs<T: Copy>(edges: &[T]) -> Vec<(T, T)> {
    edges.iter().flat_map(|&x| edges.iter().map(move |&y| (x, y))).collect()
}

#[test]
fn float_functions_at_their_edges() {
    let or_nan = |x: f32, y: f32, pick: f32| if x.is_nan() || y.is_nan() { f32::NAN } else { pick };
    // Each with its arguments, and the relative error that Vulkan's precision leaves it.
    let functions: [(&str, usize, OnFloats, f32); 28] = [
        ("llvm.pow", 2, &f32::powf, 1e-4),
        ("llvm.atan2", 2, &f32::atan2, 1e-3),
        ("llvm.maxnum", 2, &f32::max, 0.0),
        ("llvm.minnum", 2, &f32::min, 0.0),
        ("llvm.maximum", 2, &|x, y| or_nan(x, y, x.max(y)), 0.0),
        ("llvm.minimum", 2, &|x, y| or_nan(x, y, x.min(y)), 0.0),
        ("llvm.copysign", 2, &f32::copysign, 0.0),
        ("llvm.sqrt", 1, &|x, _| x.sqrt(), 1e-6),
        ("llvm.log", 1, &|x, _| x.ln(), 1e-5),
        ("llvm.log2", 1, &|x, _| x.log2(), 1e-5),
        ("llvm.log10", 1, &|x, _| x.log10(), 1e-5),
        ("llvm.exp", 1, &|x, _| x.exp(), 1e-5),
        ("llvm.asin", 1, &|x, _| x.asin(), 1e-3),
        ("llvm.acos", 1, &|x, _| x.acos(), 1e-3),
        ("llvm.atan", 1, &|x, _| x.atan(), 1e-3),
        ("llvm.tanh", 1, &|x, _| x.tanh(), 1e-5),
        ("llvm.sinh", 1, &|x, _| x.sinh(), 1e-5),
        ("llvm.round", 1, &|x, _| x.round(), 0.0),
        ("llvm.roundeven", 1, &|x, _| x.round_ties_even(), 0.0),
        ("llvm.floor", 1, &|x, _| x.floor(), 0.0),
        ("llvm.ceil", 1, &|x, _| x.ceil(), 0.0),
        ("llvm.trunc", 1, &|x, _| x.trunc(), 0.0),
        ("erff", 1, &|x, _| erf(x), 2e-6),
        ("expm1f", 1, &|x, _| x.exp_m1(), 1e-5),
        ("log1pf", 1, &|x, _| x.ln_1p(), 1e-5),
        ("cbrtf", 1, &|x, _| x.cbrt(), 1e-5),
        ("fmodf", 2, &|x, y| x % y, 0.0),
        ("fminf", 2, &f32::min, 0.0),
    ];
    let inputs = pairs(&EDGES);
    let signature = |row: &(&str, usize, _, _)| {
        format!("float @{}({})", row.0, ["float %x", "float %y"][..row.1].join(", "))
    };
    let calls = functions.each_ref().map(|row| format!("call {}", signature(row)));
    let library = functions.iter().filter(|row| !row.0.starts_with("llvm."));
    let declarations =
        String::from_iter(library.map(|row| format!("declare {}\n", signature(row))));
    let ir = on_pairs("float", inputs.len(), &calls, &declarations);
    let (xs, ys): (Vec<f32>, Vec<f32>) = inputs.iter().copied().unzip();
    let buffers = [bytes(xs), bytes(ys), vec![0; 4 * inputs.len() * functions.len()]];
    let mut wrong = Vec::new();
    for flavour in FLAVOURS {
        let results = numbers::<f32>(&run(flavour, &ir, inputs.len(), &buffers)[2]);
        for ((name, _, function, tolerance), row) in
            functions.iter().zip(results.chunks(inputs.len()))
        {
            // Vulkan may flush a subnormal number to zero.
            let is_right = |found: f32, own: f32| {
                is_close(found, own, *tolerance) || own.is_subnormal() && found == 0.0
            };
            let mut results = inputs.iter().zip(row);
            let first = results.find(|&(&(x, y), &found)| !is_right(found, function(x, y)));
            wrong.extend(
                first.map(|(pair, found)| format!("{flavour:?}: {name}{pair:?} = {found}")),
            );
        }
    }
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
}

#[test]
fn float_remainders_are_exact() {
    let ir = "define void @f(PTR %xs, PTR %ys, PTR %results) {
        %x = load <6 x float>, PTR %xs, align 4
        %y = load <6 x float>, PTR %ys, align 4
        %rest = frem <6 x float> %x, %y
        store <6 x float> %rest, PTR %results, align 4
        ret void
      }";
    let (xs, ys) = ([1e30, -7.5, f32::MAX, 3.0, 1e9, 0.25], [3.7, 2.0, 1e-30, -3.0, 6.5, INFINITY]);
    let expected = Vec::from_iter(xs.iter().zip(ys).map(|(x, y)| x % y));
    expect(ir, 1, &[bytes(xs), bytes(ys), vec![0; 24]], &expected);
}

#[test]
fn integers_at_their_edges() {
    let inputs = pairs(&[1, 2, 7, -2, -7, 20, -20, 31, i32::MAX, i32::MIN]);
    let operations: [(&str, OnIntegers); 9] = [
        ("srem i32 %x, %y", |x, y| x % y),
        ("sdiv i32 %x, %y", |x, y| x / y),
        ("urem i32 %x, %y", |x, y| (x as u32 % y as u32) as i32),
        ("and i32 %y, 31", |_, y| y & 31),
        ("ashr i32 %x, %r3", |x, y| x >> (y & 31)),
        ("shl i32 %x, %r3", |x, y| x << (y & 31)),
        ("call i32 @llvm.fshl(i32 %x, i32 %x, i32 %y)", |x, y| x.rotate_left(y as u32)),
        ("call i32 @llvm.abs(i32 %x, i1 false)", |x, _| x.wrapping_abs()),
        ("call i32 @llvm.ctlz(i32 %r3, i1 false)", |_, y| (y & 31).leading_zeros() as i32),
    ];
    let ir = on_pairs("i32", inputs.len(), &operations.map(|row| row.0.to_owned()), "");
    let row = |row: &(_, OnIntegers)| Vec::from_iter(inputs.iter().map(|&(x, y)| row.1(x, y)));
    let expected = Vec::from_iter(operations.iter().flat_map(row));
    let (xs, ys): (Vec<i32>, Vec<i32>) = inputs.iter().copied().unzip();
    expect(&ir, inputs.len(), &[bytes(xs), bytes(ys), vec![0; 4 * expected.len()]], &expected);
}

/// Fused, the product would keep its last bit.
#[test]
fn a_product_is_rounded_before_it_is_added() {
    let operations = ["fmul float %x, %x".into(), "fadd float %r0, %y".into()];
    let x = 1.0 + 1.0 / 4096.0f32;
    let buffers = [bytes([x]), bytes([-x * x]), vec![0; 8]];
    expect(&on_pairs("float", 1, &operations, ""), 1, &buffers, &[x * x, 0.0]);
}

#[test]
fn a_conversion_rounds_although_the_next_one_undoes_it() {
    let trips = [
        ("float", "fptrunc", "half", "fpext", 2049),
        ("double", "fptrunc", "float", "fpext", 16_777_217),
        ("i32", "sitofp", "float", "fptosi", 16_777_217),
        ("i32", "uitofp", "float", "fptoui", 16_777_217),
        ("i32", "sitofp", "half", "fptosi", 2049),
    ];
    for (ty, there, narrow, back, number) in trips {
        let ir = format!(
            "define void @f(PTR %in, PTR %out) {{
              %x = load {ty}, PTR %in
              %near = {there} {ty} %x to {narrow}
              %again = {back} {narrow} %near to {ty}
              store {ty} %again, PTR %out
              ret void
            }}"
        );
        let stored = |number: i32| match ty {
            "double" => bytes([f64::from(number)]),
            "float" => bytes([number as f32]),
            _ => bytes([number]),
        };
        // Each number lies halfway, and its even neighbour is the lower one.
        expect(&ir, 1, &[stored(number), stored(0)], &stored(number - 1));
    }
}

#[test]
fn contraction_fuses_and_does_not_reassociate() {
    let operations = [
        "fadd contract float %x, 12582912.0",
        "fsub contract float %r0, 12582912.0",
        "fmul contract float %x, %y",
        "fsub contract float 7.0, %r2",
    ];
    let ir = on_pairs("float", 1, &operations.map(String::from), "");
    let buffers = [bytes([1.25f32]), bytes([4f32]), vec![0; 16]];
    expect(&ir, 1, &buffers, &[12_582_913f32, 1.0, 5.0, 2.0]);

    let ir = "define void @f(PTR %in, PTR %out) {
        %v = load <2 x float>, PTR %in, align 4
        %w = shufflevector <2 x float> %v, <2 x float> poison, <2 x i32> <i32 1, i32 0>
        %p = fmul contract <2 x float> %v, %v
        %a = fsub contract <2 x float> %p, %w
        %q = fmul contract <2 x float> %v, %w
        %b = fsub contract <2 x float> %a, %q
        store <2 x float> %b, PTR %out, align 4
        ret void
      }";
    expect(ir, 1, &[bytes([3f32, 5.0]), vec![0; 8]], &[-11f32, 7.0]);
}

#[test]
fn the_decimal_logarithm_of_a_half() {
    let ir = "define void @f(PTR %in, PTR %out) {
        %x = load float, PTR %in
        %half = fptrunc float %x to half
        %log = call half @llvm.log10(half %half)
        %wide = fpext half %log to float
        store float %wide, PTR %out
        ret void
      }";
    for flavour in FLAVOURS {
        let found = numbers::<f32>(&run(flavour, ir, 1, &[bytes([100f32]), vec![0; 4]])[1])[0];
        assert!(is_close(found, 2.0, 4e-3), "{flavour:?}: {found}");
    }
}
