//! The table of the kernels.

use super::sized::{embedding, gelu, layernorm, matmul, quantize, row_softmax, transpose};
use super::{Buffer, Case, Element, Parameter};

pub(super) const BYTES: &[&str] = &["shaderInt8", "storageBuffer8BitAccess"];

/// Multiples of 1/16 from -2 to 2.
pub fn floats(count: usize, seed: u64) -> Vec<f64> {
    integers(count, -32..33, seed).iter().map(|number| number / 16.0).collect()
}

pub fn integers(count: usize, range: std::ops::Range<i32>, seed: u64) -> Vec<f64> {
    let mut random = fastrand::Rng::with_seed(seed);
    (0..count).map(|_| random.i32(range.clone()).into()).collect()
}

pub fn read(element: Element, numbers: &[f64]) -> Buffer {
    Buffer { element, before: numbers.into(), after: numbers.into() }
}

pub fn written(element: Element, after: impl IntoIterator<Item = f64>) -> Buffer {
    changed(element, 77.0, after)
}

pub fn changed(element: Element, first: f64, after: impl IntoIterator<Item = f64>) -> Buffer {
    let after: Vec<f64> = after.into_iter().collect();
    Buffer { element, before: vec![first; after.len()], after }
}

pub(super) fn row(buffer: Buffer) -> Parameter {
    let length = buffer.before.len() as u64;
    Parameter::Memref(buffer, vec![length])
}

pub(super) fn matrix(buffer: Buffer, columns: usize) -> Parameter {
    let sizes = [buffer.before.len() / columns, columns];
    Parameter::Memref(buffer, sizes.map(|size| size as u64).into())
}

pub(super) fn each(
    source: &'static str,
    (from, x): (Element, Vec<f64>),
    to: Element,
    function: fn(f64) -> f64,
) -> Case {
    Case::new(source, vec![row(read(from, &x)), row(written(to, x.iter().map(|&x| function(x))))])
}

pub fn product(a: &[f64], b: &[f64], inner: usize) -> Vec<f64> {
    let columns = b.len() / inner;
    let element = |at: usize| {
        (0..inner).map(|k| a[at / columns * inner + k] * b[k * columns + at % columns]).sum()
    };
    (0..a.len() / inner * columns).map(element).collect()
}

pub(super) fn greatest(row: &[f64]) -> f64 {
    row.iter().copied().fold(f64::MIN, f64::max)
}

pub(super) fn exponentials(row: &[f64]) -> impl Iterator<Item = f64> {
    let greatest = greatest(row);
    row.iter().map(move |x| (x - greatest).exp())
}

pub fn softmax(row: &[f64]) -> impl Iterator<Item = f64> {
    let sum: f64 = exponentials(row).sum();
    exponentials(row).map(move |e| e / sum)
}

/// Every size leaves a last round in which only some lanes are enabled.
pub fn cases_for(target: &str) -> Vec<Case> {
    let all = [mlir(), gpu(), others(), rust(), hlsl()].into_iter().flatten();
    all.filter(|case| case.targets.contains(&target)).collect()
}

fn mlir() -> Vec<Case> {
    use Element::{Float, Integer};
    let x = floats(3 * 37, 1);
    let (packed, halves) = (integers(11, -128..128, 3), integers(45, 1..0x7000, 4));
    let nibbles =
        packed.iter().flat_map(|&byte| [(byte as i8) << 4 >> 4, byte as i8 >> 4].map(f64::from));
    let bfloats = x.iter().map(|&x| f64::from((x as f32).to_bits() >> 16)).collect();
    vec![
        each("mlir/bf16_to_f32.mlir", (Integer(2), bfloats), Float, |bits| {
            f32::from_bits((bits as u32) << 16).into()
        })
        .needing(&["shaderInt16", "storageBuffer16BitAccess"]),
        gelu(3 * 37),
        each("mlir/math_pow_cube.mlir", (Float, x.clone()), Float, |x| x * x * x),
        quantize(3 * 37),
        each(
            "mlir/remainder_signed.mlir",
            (Integer(4), integers(45, -99..99, 7)),
            Integer(4),
            |x| x % 7.0,
        ),
        Case::new(
            "mlir/copy_f16_pad.mlir",
            vec![
                row(read(Integer(2), &halves)),
                row(written(Integer(2), [&[0.0; 3], &halves[..], &[0.0; 2]].concat())),
            ],
        )
        .needing(&["shaderFloat16", "storageBuffer16BitAccess"]),
        Case::new(
            "mlir/int4_unpack.mlir",
            vec![row(read(Integer(1), &packed)), row(written(Float, nibbles))],
        )
        .needing(BYTES),
        embedding(3, 37, &[2.0, 0.0, 1.0, 2.0, 0.0]),
        layernorm(3, 37),
        matmul(6, 11, 5),
        row_softmax(3, 37),
        transpose(3, 37),
    ]
}

fn gpu() -> Vec<Case> {
    use Element::Float;
    let (x, y, wide) = (floats(61, 1), floats(61, 2), floats(2 * 300, 3));
    let sums = || wide.chunks(300).map(|row| row.iter().sum());
    let after = x.iter().zip(&y).map(|(x, y)| x * x + y).collect();
    vec![
        Case::new(
            "gpu/axpy.mlir",
            vec![row(read(Float, &x)), row(Buffer { element: Float, before: y, after })],
        )
        .over(2, 3),
        Case::new(
            "gpu/rowsum_atomic.mlir",
            vec![matrix(read(Float, &wide), 300), row(changed(Float, 0.0, sums()))],
        )
        .over(2, 4),
        Case::new(
            "gpu/rowsum_shared.mlir",
            vec![
                matrix(read(Float, &wide), 300),
                row(written(Float, sums())),
                Parameter::Local(4 * 32),
            ],
        )
        .over(2, 32),
        Case::new(
            "gpu/rowsum_shuffle.mlir",
            vec![matrix(read(Float, &wide), 300), row(written(Float, sums()))],
        )
        .over(2, 8)
        .only_for(&["opencl", "vulkan"])
        .needing(&[
            "VK_SUBGROUP_FEATURE_BASIC_BIT",
            "VK_SUBGROUP_FEATURE_SHUFFLE_BIT",
            "subgroupSizeControl",
        ]),
    ]
}

fn others() -> Vec<Case> {
    use Element::{Float, Integer};
    use Parameter::{Number, Pointer};
    let (x, table, keys) = (floats(3 * 37, 1), floats(256, 2), integers(77, 0..256, 3));
    let (a, b) = (floats(16 * 16, 4), floats(16 * 16, 5));
    let looked_up = || keys.iter().map(|&key| table[key as usize]);
    let kept =
        keys.iter().zip(looked_up()).map(|(&key, found)| if key > 9.0 { found } else { 77.0 });
    vec![
        Case::new(
            "c/c_compact.c",
            vec![
                Pointer(read(Float, &x)),
                Pointer(written(Float, x.iter().copied().filter(|&x| x > 0.0))),
                Number(3 * 37),
            ],
        ),
        Case::new(
            "c/c_gather24.c",
            vec![
                Pointer(read(Float, &table)),
                Pointer(read(Integer(4), &keys)),
                Pointer(written(Float, looked_up())),
                Number(77),
            ],
        )
        .over(2, 2),
        Case::new(
            "c/c_matmul_local.cl",
            vec![
                Pointer(read(Float, &a)),
                Pointer(read(Float, &b)),
                Pointer(written(Float, product(&a, &b, 16))),
                Number(16),
            ],
        )
        .over(4, 64),
        Case::new(
            "c/c_softmax.c",
            vec![
                Pointer(read(Float, &x)),
                Pointer(written(Float, x.chunks(37).flat_map(softmax))),
                Number(37),
            ],
        )
        .over(3, 1),
        Case::new(
            "rust/r_lookup.rs",
            vec![
                Pointer(read(Float, &table)),
                Number(256),
                Pointer(read(Integer(1), &keys)),
                Number(77),
                Pointer(written(Float, kept)),
                Number(77),
            ],
        )
        .needing(BYTES),
    ]
}

fn rust() -> Vec<Case> {
    use Element::{Float, Integer};
    let slices = |buffers: Vec<Buffer>| {
        let with_length = |buffer: Buffer| {
            let length = buffer.before.len() as u64;
            [Parameter::Pointer(buffer), Parameter::Number(length)]
        };
        buffers.into_iter().flat_map(with_length).collect()
    };
    let x = Vec::from_iter((0..41).map(|at| f64::from((at * 29 + 7) % 47) / 8.0 - 3.0));
    let most = x.iter().position(|&own| own == greatest(&x)).unwrap() as f64;
    let mut sorted = x.clone();
    sorted.sort_by(f64::total_cmp);
    vec![
        Case::new(
            "rust/r_argmax.rs",
            slices(vec![read(Float, &x), written(Integer(4), [most; 70])]),
        ),
        Case::new(
            "rust/r_insertion_sort.rs",
            slices(vec![Buffer { element: Float, before: x.clone(), after: sorted }]),
        ),
        // The third index is out of bounds, which ends the work-item.
        Case::new(
            "rust/r_checked_index.rs",
            slices(vec![
                read(Float, &x[..9]),
                read(Integer(4), &[5.0, 1.0, 9.0, 2.0]),
                written(Float, [x[5], x[1], 77.0, 77.0]),
            ]),
        ),
    ]
}

/// Their buffers are bindings, not parameters.
fn hlsl() -> Vec<Case> {
    use Element::{Float, Integer};
    use Parameter::Pointer;
    let x = floats(80, 1);
    let reversed = x.chunks(40).flat_map(|group| group.iter().rev().copied());
    let records =
        Vec::from_iter((0..4).flat_map(|at| [0.5f32.to_bits(), at, 10, 100, 1000].map(f64::from)));
    let sums = written(Float, [55.0, 555.5, 56.0, 556.5]);
    let cases = [
        Case::new(
            "hlsl/h_barrier.hlsl",
            vec![Pointer(read(Float, &x)), Pointer(written(Float, reversed))],
        )
        .over(2, 40)
        .needing(&["shaderZeroInitializeWorkgroupMemory"]),
        Case::new("hlsl/h_struct.hlsl", vec![Pointer(read(Integer(4), &records)), Pointer(sums)])
            .over(1, 4),
    ];
    cases.map(|case| case.only_for(&["vulkan"])).into()
}
