//! Maths on wide and odd vectors builds with no call left unresolved, and is as exact as OpenCL asks.

use crate::support::emitted::{build, run_on};

const LANES: usize = 23;
const ROUNDS: usize = 12;
const EDGES: [f32; 19] = [
    0.0,
    -0.0,
    1.0,
    -1.0,
    0.5,
    -0.5,
    2.5,
    -2.5,
    -8.0,
    3.0,
    1e-40,
    88.7,
    -103.0,
    200.0,
    -200.0,
    3e38,
    f32::INFINITY,
    f32::NEG_INFINITY,
    f32::NAN,
];

/// An intrinsic, the units of the last place that it may be off, and the exact function.
type Function = (&'static str, f64, fn(f64, f64) -> f64);

const UNARY: &[Function] = &[
    ("exp", 3.0, |x, _| x.exp()),
    ("exp2", 3.0, |x, _| x.exp2()),
    ("exp10", 3.0, |x, _| 10f64.powf(x)),
    ("log", 3.0, |x, _| x.ln()),
    ("log2", 3.0, |x, _| x.log2()),
    ("log10", 3.0, |x, _| x.log10()),
    ("sqrt", 3.0, |x, _| x.sqrt()),
    ("sin", 4.0, |x, _| x.sin()),
    ("cos", 4.0, |x, _| x.cos()),
    ("tanh", 5.0, |x, _| x.tanh()),
    ("atan", 5.0, |x, _| x.atan()),
    ("floor", 0.0, |x, _| x.floor()),
    ("ceil", 0.0, |x, _| x.ceil()),
    ("trunc", 0.0, |x, _| x.trunc()),
    ("round", 0.0, |x, _| x.round()),
    ("roundeven", 0.0, |x, _| x.round_ties_even()),
    ("fabs", 0.0, |x, _| x.abs()),
];

const BINARY: &[Function] = &[
    ("pow", 16.0, f64::powf),
    ("copysign", 0.0, f64::copysign),
    ("maximum", 0.0, libm::fmaximum),
    ("minimum", 0.0, libm::fminimum),
    ("frem", 0.0, |x, y| x % y),
];

/// A kernel `name` in which each work-group applies `operation` to `%x` and `%y`.
fn kernel(name: &str, element: &str, operation: &str) -> String {
    let ty = format!("<{LANES} x {element}>");
    format!(
        "define spir_kernel void @{name}(ptr addrspace(1) %xs, ptr addrspace(1) %ys) {{
          %group = call i64 @_Z12get_group_idj(i32 0)
          %at.x = getelementptr [{LANES} x {element}], ptr addrspace(1) %xs, i64 %group
          %at.y = getelementptr [{LANES} x {element}], ptr addrspace(1) %ys, i64 %group
          %x = load {ty}, ptr addrspace(1) %at.x, align 4
          %y = load {ty}, ptr addrspace(1) %at.y, align 4
          %r = {}
          store {ty} %r, ptr addrspace(1) %at.x, align 4
          ret void
        }}\n",
        operation.replace("TYPE", &ty)
    )
}

fn results(kernels: &[(&str, String)], device: &str, operands: [Vec<u32>; 2]) -> Vec<Vec<u32>> {
    let ir = String::from_iter(kernels.iter().map(|kernel| &kernel.1[..]))
        + "declare i64 @_Z12get_group_idj(i32)";
    let binary = build(22, &ir, device, &[]).unwrap_or_else(|error| panic!("{error}"));
    let buffers = operands.map(|dwords| dwords.into_iter().flat_map(u32::to_le_bytes).collect());
    let result = |name: &str| {
        let buffers = run_on(&binary, name, [[ROUNDS as u32, 1, 1], [1; 3]], &buffers)
            .unwrap_or_else(|error| panic!("{name}: {error}"));
        buffers[0].as_chunks().0.iter().map(|&bytes| u32::from_le_bytes(bytes)).collect()
    };
    kernels.iter().map(|kernel| result(kernel.0)).collect()
}

fn is_close(found: f32, exact: f64, units: f64) -> bool {
    let nearest = exact as f32;
    if units == 0.0 || !nearest.is_finite() {
        return found.to_bits() == nearest.to_bits() || found.is_nan() && nearest.is_nan();
    }
    let unit = nearest.abs().next_up() - nearest.abs();
    (f64::from(found) - exact).abs() <= units * f64::from(unit)
}

#[test]
fn functions_of_floats() {
    let mut random = fastrand::Rng::with_seed(1);
    let mut sample = || (random.f32() - 0.4) * 2f32.powi(random.i32(-4..8));
    let [mut xs, mut ys] = [(); 2].map(|_| Vec::from_iter((0..LANES * ROUNDS).map(|_| sample())));
    for (at, shift) in [0, 1, 18, 10].into_iter().enumerate() {
        for edge in 0..EDGES.len() {
            (xs[at * EDGES.len() + edge], ys[at * EDGES.len() + edge]) =
                (EDGES[edge], EDGES[(edge + shift) % EDGES.len()]);
        }
    }
    let unary = UNARY.iter().map(|row| (row.0, format!("call TYPE @llvm.{}(TYPE %x)", row.0)));
    let binary = BINARY.iter().map(|row| match row.0 {
        "frem" => (row.0, "frem TYPE %x, %y".into()),
        name => (name, format!("call TYPE @llvm.{name}(TYPE %x, TYPE %y)")),
    });
    let kernels: Vec<_> = unary
        .chain(binary)
        .map(|(name, operation)| (name, kernel(name, "float", &operation)))
        .collect();
    let mut failures = Vec::new();
    for device in ["bmg", "dg2"] {
        let found = results(
            &kernels,
            device,
            [&xs, &ys].map(|floats| floats.iter().map(|x| x.to_bits()).collect()),
        );
        for (&(name, units, function), found) in UNARY.iter().chain(BINARY).zip(found) {
            let lanes = xs.iter().zip(&ys).zip(found.into_iter().map(f32::from_bits));
            let wrong = lanes
                .filter(|&((&x, &y), found)| !is_close(found, function(x.into(), y.into()), units));
            failures.extend(
                wrong.take(3).map(|((x, y), found)| {
                    format!("{device}: {name}({x:e}, {y:e}) gives {found:e}")
                }),
            );
        }
    }
    assert!(failures.is_empty(), "{}", failures.join("\n"));
}

#[test]
fn functions_of_integers() {
    type Row = (&'static str, &'static str, fn(u32, u32) -> u32);
    let rows: &[Row] = &[
        ("abs", "i1 0", |x, _| (x as i32).unsigned_abs()),
        ("ctlz", "i1 0", |x, _| x.leading_zeros()),
        ("cttz", "i1 0", |x, _| x.trailing_zeros()),
        ("ctpop", "", |x, _| x.count_ones()),
        ("bswap", "", |x, _| x.swap_bytes()),
        ("bitreverse", "", |x, _| x.reverse_bits()),
        ("smax", "TYPE %y", |x, y| (x as i32).max(y as i32) as u32),
        ("umin", "TYPE %y", u32::min),
        ("sadd.sat", "TYPE %y", |x, y| (x as i32).saturating_add(y as i32) as u32),
        ("ssub.sat", "TYPE %y", |x, y| (x as i32).saturating_sub(y as i32) as u32),
        ("uadd.sat", "TYPE %y", u32::saturating_add),
        ("usub.sat", "TYPE %y", u32::saturating_sub),
        ("fshl", "TYPE %x, TYPE %y", u32::rotate_left),
    ];
    let mut random = fastrand::Rng::with_seed(2);
    let mut sample = || random.u32(..).unbounded_shr(random.u32(..3) * random.u32(..20));
    let [xs, ys] = [(); 2].map(|_| Vec::from_iter((0..LANES * ROUNDS).map(|_| sample())));
    let call = |&(name, rest, _): &Row| {
        let separator = if rest.is_empty() { "" } else { ", " };
        (name, kernel(name, "i32", &format!("call TYPE @llvm.{name}(TYPE %x{separator}{rest})")))
    };
    let found =
        results(&rows.iter().map(call).collect::<Vec<_>>(), "bmg", [xs.clone(), ys.clone()]);
    for (&(name, _, function), found) in rows.iter().zip(found) {
        assert_eq!(
            found,
            Vec::from_iter(xs.iter().zip(&ys).map(|(&x, &y)| function(x, y))),
            "{name}"
        );
    }
}
