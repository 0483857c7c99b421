//! The values that each kernel's source gives, for 2 groups of 4 work-items. A kernel's parameters are
//! the variables that its lambda captures, in the order of their first use.

use crate::support::front_ends::Element::{self, Float, Integer};
use crate::support::front_ends::Parameter::{self, Number, Pointer};
use crate::support::front_ends::cases::{floats, integers, product, softmax};
use crate::support::front_ends::{Buffer, Case, cases};

const ITEMS: usize = 8;
/// What an element of a result holds before the launch.
const UNTOUCHED: f64 = 77.0;

fn case(kernel: &'static str, parameters: Vec<Parameter>) -> Case {
    Case {
        source: "esimd/kernels.cpp",
        kernel,
        groups: 2,
        group_size: 4,
        parameters,
        targets: &["genx"],
        features: &[],
    }
}

fn read(element: Element, numbers: &[f64]) -> Parameter {
    Pointer(cases::read(element, numbers))
}

fn written(count: usize, element: impl Fn(usize) -> f64) -> Parameter {
    Pointer(cases::written(Float, (0..count).map(element)))
}

pub fn all() -> Vec<Case> {
    [blocks(), gathers(), groups(), tiles(), more(), vec![hints(), bytes(), compact()]]
        .into_iter()
        .flatten()
        .collect()
}

fn blocks() -> Vec<Case> {
    let (a, b, rows) = (floats(ITEMS * 64, 1), floats(ITEMS * 64, 2), floats(3 * 256, 3));
    let soft: Vec<f64> = a.chunks(64).flat_map(softmax).collect();
    let around = |at: usize| (0..9).map(|k| rows[k / 3 * 256 + k % 3 + at]).sum::<f64>();
    vec![
        case("_ZTS4vadd", vec![written(512, |at| a[at] + b[at]), read(Float, &a), read(Float, &b)]),
        case("_ZTS7softmax", vec![read(Float, &a), written(512, |at| soft[at])]),
        case("_ZTS7stencil", vec![read(Float, &rows), written(128, |at| around(at).max(0.0))]),
    ]
}

fn gathers() -> Vec<Case> {
    const N: usize = 150;
    let (a, b, keys) = (floats(4 * N, 1), floats(4 * N, 2), integers(N, 0..600, 3));
    let lookup = |kernel: &'static str, factor: f64| {
        let found = written(N, |at| factor * a[keys[at] as usize]);
        case(kernel, vec![Number(N as u64), read(Integer(4), &keys), read(Float, &a), found])
    };
    let grey = |at: usize| match at % 4 {
        0 => a[at] / 4.0 + a[at + 1] / 2.0 + a[at + 2] / 4.0,
        _ => UNTOUCHED,
    };
    let starts = [0, 0, 1, 17, 33, 70, 75, 120, N];
    let row_sum = |row: usize| {
        (starts[row]..starts[row + 1]).map(|at| a[at] * b[keys[at] as usize]).sum::<f64>()
    };
    vec![
        lookup("_ZTS8gather32", 2.0),
        lookup("_ZTS10gather_odd", 1.0),
        lookup("_ZTS8gather64", 1.0),
        case("_ZTS4rgba", vec![Number(N as u64), read(Float, &a), written(4 * N, grey)]),
        case(
            "_ZTS10acc_gather",
            vec![written(N, |at| a[2 * at]), read(Float, &a), Number(N as u64)],
        ),
        case(
            "_ZTS4spmv",
            vec![
                read(Integer(4), &starts.map(|start| start as f64)),
                read(Float, &a[..N]),
                read(Float, &b),
                read(Integer(4), &keys),
                written(ITEMS, row_sum),
            ],
        ),
    ]
}

/// The kernels with local memory and barriers.
fn groups() -> Vec<Case> {
    let (a, pixels) = (floats(512, 1), integers(ITEMS * 32, 0..256, 2));
    let transposed = |at: usize| a[at / 256 * 256 + at % 16 * 16 + at / 16 % 16];
    let in_bin = |bin: u32| pixels.iter().filter(|&&pixel| pixel as u32 / 4 == bin).count() as f64;
    let bins = cases::changed(Integer(4), 0.0, (0..64).map(in_bin));
    let sum = |group: usize| a[256 * group..][..256].iter().sum();
    vec![
        case("_ZTS13slm_transpose", vec![read(Float, &a), written(512, transposed)]),
        case("_ZTS9histogram", vec![read(Integer(1), &pixels), Pointer(bins)]),
        case("_ZTS9reduce_wg", vec![read(Float, &a), written(2, sum)]),
    ]
}

/// The kernels with 2-D blocks, on surfaces of 64 by 64 elements.
fn tiles() -> Vec<Case> {
    let (a, b) = (floats(64 * 64, 1), floats(64 * 64, 2));
    let halves = |numbers: &[f64]| Vec::from_iter(numbers.iter().map(|&x| half_bits(x).into()));
    let c = product(&a, &b, 64);
    let plus_one = |at: usize| if at % 64 < 16 { a[at] + 1.0 } else { UNTOUCHED };
    vec![
        case("_ZTS7block2d", vec![read(Float, &a), written(64 * 64, plus_one)]),
        case(
            "_ZTS9gemm_dpas",
            vec![
                Number(64),
                read(Integer(2), &halves(&a)),
                read(Integer(2), &halves(&b)),
                written(64 * 16, |at| c[at / 16 * 64 + at % 16]),
            ],
        ),
    ]
}

/// The kernels of more.cpp.
fn more() -> Vec<Case> {
    let (numbers, a, b) = (
        integers(512, -999..999, 1),
        integers(ITEMS * 32, -128..128, 2),
        integers(32 * 64, 0..256, 3),
    );
    let dwords = |count: usize, element: &dyn Fn(usize) -> f64| {
        Pointer(cases::written(Integer(4), (0..count).map(element)))
    };
    let from_numbers = |kernel: &'static str, count: usize, element: &dyn Fn(usize) -> f64| {
        case(kernel, vec![read(Integer(4), &numbers), dwords(count, element)])
    };
    let c = product(&a, &b, 32);
    let sums = dwords(128, &|at| c[at / 16 * 64 + at % 16 + 4]);
    vec![
        from_numbers("_ZTS5named", 128, &|at| {
            if at % 64 < 32 { numbers[at + 32] } else { UNTOUCHED }
        }),
        from_numbers("_ZTS10transposed", 256, &|at| {
            numbers[(at / 32 * 4 + at % 4) * 16 + at % 32 / 4 + 2]
        }),
        from_numbers("_ZTS12own_variable", 128, &|at| numbers[at]),
        from_numbers("_ZTS12in_registers", 128, &|at| numbers[at] + (at % 2) as f64),
        case("_ZTS10bytes_dpas", vec![read(Integer(1), &a), read(Integer(1), &b), sums]),
    ]
}

/// For zero, and for a normal number that a half holds exactly.
fn half_bits(number: f64) -> u16 {
    let bits = (number as f32).to_bits();
    let magnitude = ((bits & 0x7FFF_FFFF) >> 13).saturating_sub((127 - 15) << 10);
    (bits >> 16 & 0x8000 | magnitude) as u16
}

fn hints() -> Case {
    const N: usize = 150;
    let (a, b) = (floats(2 * N, 1), floats(ITEMS * 32, 2));
    let sum = |at: usize| a[2 * at] + a[2 * at + 1] + b[at];
    let result = |at: usize| match at {
        ..N => sum(at),
        N..1024 => UNTOUCHED,
        _ => UNTOUCHED + (at - 1024..N).step_by(32).map(sum).sum::<f64>(),
    };
    let parameters =
        vec![Number(N as u64), read(Float, &b), read(Float, &a), written(1056, result)];
    case("_ZTS9lsc_hints", parameters)
}

fn bytes() -> Case {
    let before = integers(2048 + ITEMS * 32, 0..256, 1);
    let mut after = before.clone();
    for at in 0..ITEMS * 32 {
        after[2048 + at] = ((before[1024 + before[at] as usize] - 100.0).abs() * 3.0).min(255.0);
    }
    case("_ZTS9bytes_lut", vec![Pointer(Buffer { element: Integer(1), before, after })])
}

fn compact() -> Case {
    let a = floats(ITEMS * 32, 1);
    let kept = |item: usize| a[32 * item..][..32].iter().copied().filter(|&x| x > 0.0);
    let packed = written(a.len(), |at| kept(at / 32).nth(at % 32).unwrap_or(UNTOUCHED));
    let counts = cases::written(Integer(4), (0..ITEMS).map(|item| kept(item).count() as f64));
    case("_ZTS7compact", vec![read(Float, &a), packed, Pointer(counts)])
}
