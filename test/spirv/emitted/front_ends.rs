//! Each kernel under test/front-ends, compiled by the command in its first line.

use super::{bytes, numbers};
use crate::common::front_ends::compile;
use crate::spirv::{Argument, FLAVOURS, Flavour, memref};
use Argument::Buffer;

/// A launch, and what the last buffer must hold after it.
struct Launch {
    file: &'static str,
    arguments: Vec<Argument>,
    buffers: Vec<Vec<u8>>,
    /// The size of a group, and their number.
    grid: (usize, usize),
    expected: Expected,
    /// The features that a shader may ask for, once its indices are narrow and its floats fast.
    features: &'static [&'static str],
}

enum Expected {
    Floats(Vec<f32>),
    Bytes(Vec<u8>),
}

fn launch(file: &'static str, arguments: &[Vec<Argument>], buffers: &[Vec<u8>]) -> Launch {
    let (arguments, buffers) = (arguments.concat(), buffers.to_vec());
    Launch {
        file,
        arguments,
        buffers,
        grid: (1, 1),
        expected: Expected::Bytes(vec![]),
        features: &[],
    }
}

impl Launch {
    fn on(self, size: usize, groups: usize) -> Launch {
        Launch { grid: (size, groups), ..self }
    }

    fn needing(self, features: &'static [&'static str]) -> Launch {
        Launch { features, ..self }
    }

    fn gives(self, expected: impl IntoIterator<Item = f32>) {
        Launch { expected: Expected::Floats(expected.into_iter().collect()), ..self }.check()
    }

    fn gives_bytes(self, expected: Vec<u8>) {
        Launch { expected: Expected::Bytes(expected), ..self }.check()
    }

    fn check(self) {
        let (ir, size) = (compile(self.file), format!("{},1,1", self.grid.0));
        let mut options = vec!["--workgroup", &size];
        options.extend(if ir.contains("@f(") { &["--kernel", "f"][..] } else { &[] });
        let flavours = if self.file.starts_with("hlsl/") { &FLAVOURS[1..] } else { &FLAVOURS };
        for &flavour in flavours {
            self.check_with(flavour, &ir, &options);
        }
        options.push("--narrow-indices");
        self.check_with(Flavour::Shader, &ir, &options);
        options.push("--fast-math");
        let features = self.check_with(Flavour::Shader, &ir, &options);
        assert_eq!(features, self.features, "{}", self.file);
    }

    /// Gives the features that the layout asks for.
    fn check_with(&self, flavour: Flavour, ir: &str, options: &[&str]) -> Vec<String> {
        let (program, mut buffers) = (flavour.emit(ir, options), self.buffers.clone());
        let version = if flavour == Flavour::Kernel { "1.2" } else { "1.5" };
        assert_eq!(program.layout["spirv"], version, "{}", self.file);
        program.launch(&self.arguments, &mut buffers, self.grid.1);
        let (found, what) =
            (buffers.last().unwrap(), format!("{} {flavour:?} {options:?}", self.file));
        match &self.expected {
            Expected::Bytes(expected) => assert_eq!(found, expected, "{what}"),
            Expected::Floats(expected) => {
                let found = numbers::<f32>(found);
                let is_close =
                    |(one, other): (&f32, &f32)| (one - other).abs() <= 1e-6 + 2e-5 * other.abs();
                assert!(
                    found.len() == expected.len() && found.iter().zip(expected).all(is_close),
                    "{what}: {found:?}, not {expected:?}"
                );
            }
        }
        program.names("features").into_iter().map(String::from).collect()
    }
}

/// Multiples of an eighth between -3 and 3, whose sums are exact.
fn floats(count: usize) -> Vec<f32> {
    (0..count).map(|at| ((at * 29 + 7) % 47) as f32 / 8.0 - 3.0).collect()
}

fn zeros(words: usize) -> Vec<u8> {
    vec![0; 4 * words]
}

fn word(number: usize) -> Argument {
    Argument::Value(bytes([number as u32]))
}

fn softmax(row: &[f32]) -> Vec<f32> {
    let sum: f32 = row.iter().map(|x| x.exp()).sum();
    row.iter().map(|x| x.exp() / sum).collect()
}

fn product(a: &[f32], b: &[f32], [rows, inner, columns]: [usize; 3]) -> Vec<f32> {
    let cell = |at: usize| {
        (0..inner).map(|k| a[at / columns * inner + k] * b[k * columns + at % columns]).sum()
    };
    (0..rows * columns).map(cell).collect()
}

const BYTES: &[&str] = &["shaderInt8", "storageBuffer8BitAccess"];

#[test]
fn mlir_on_each_element() {
    let (x, pair) = (floats(53), [memref(0, &[53]), memref(1, &[53])]);
    let on_floats = |file, results| launch(file, &pair, &[bytes(x.clone()), results]);
    on_floats("mlir/math_pow_cube.mlir", zeros(53)).gives(x.iter().map(|x| x * x * x));
    let gelu = |&x: &f32| 0.5 * x * (1.0 + super::arithmetic::erf(x * 0.5f32.sqrt()));
    on_floats("mlir/gelu_erf.mlir", zeros(53)).gives(x.iter().map(gelu));
    let quantized = x.iter().map(|x| (x * 90.0).round_ties_even() as i8);
    on_floats("mlir/quantize_i8.mlir", vec![0; 53]).needing(BYTES).gives_bytes(bytes(quantized));
    let halves = bytes(x.iter().map(|x| (x.to_bits() >> 16) as u16));
    launch("mlir/bf16_to_f32.mlir", &pair, &[halves, zeros(53)])
        .needing(&["shaderInt16", "storageBuffer16BitAccess"])
        .gives(x.clone());
    launch("mlir/remainder_signed.mlir", &pair, &[bytes(-26..27), zeros(53)])
        .gives_bytes(bytes((-26..27).map(|x| x % 7)));
}

#[test]
fn mlir_on_narrow_elements() {
    let packed = Vec::from_iter((0..13u8).map(|at| at.wrapping_mul(77)));
    let nibbles = packed.iter().flat_map(|&byte| [(byte << 4) as i8 >> 4, byte as i8 >> 4]);
    launch(
        "mlir/int4_unpack.mlir",
        &[memref(0, &[13]), memref(1, &[29])],
        &[packed.clone(), zeros(29)],
    )
    .needing(BYTES)
    .gives(nibbles.map(f32::from).chain([0.0; 3]));
    let halves = || (0..10).map(|at| 0x3C00 + at);
    launch(
        "mlir/copy_f16_pad.mlir",
        &[memref(0, &[10]), memref(1, &[16])],
        &[bytes::<u16>(halves()), vec![0xFF; 32]],
    )
    .needing(&["shaderFloat16", "storageBuffer16BitAccess"])
    .gives_bytes(bytes([0; 3].into_iter().chain(halves()).chain([0; 3])));
}

#[test]
fn mlir_on_matrices() {
    let (a, b, x) = (floats(5 * 7), floats(7 * 11), floats(3 * 19));
    let views = [memref(0, &[5, 7]), memref(1, &[7, 11]), memref(2, &[5, 11])];
    launch("mlir/matmul_f32.mlir", &views, &[bytes(a.clone()), bytes(b.clone()), zeros(55)])
        .gives(product(&a, &b, [5, 7, 11]));
    let views = [memref(0, &[7, 11]), memref(1, &[11, 7])];
    launch("mlir/transpose_f32.mlir", &views, &[bytes(b.clone()), zeros(77)])
        .gives((0..77).map(|at| b[at % 7 * 11 + at / 7]));
    let (rows, views) =
        ([2, 0, 2, 1, 0], [memref(0, &[3, 19]), memref(1, &[5]), memref(2, &[5, 19])]);
    launch("mlir/embedding.mlir", &views, &[bytes(x.clone()), bytes(rows), zeros(95)])
        .gives(rows.iter().flat_map(|&row| x[row as usize * 19..][..19].to_vec()));
}

#[test]
fn mlir_on_rows() {
    let (x, gains) = (floats(3 * 19), floats(19));
    let views = [memref(0, &[3, 19]), memref(1, &[3]), memref(2, &[3]), memref(3, &[3, 19])];
    launch(
        "mlir/softmax_f32.mlir",
        &views,
        &[bytes(x.clone()), bytes([f32::MIN; 3]), zeros(3), zeros(57)],
    )
    .gives(x.chunks(19).flat_map(softmax));
    let normalized = |row: &[f32]| {
        let mean = row.iter().sum::<f32>() / 19.0;
        let variance = row.iter().map(|x| (x - mean).powi(2)).sum::<f32>() / 19.0;
        Vec::from_iter(
            row.iter().zip(&gains).map(|(x, gain)| (x - mean) / (variance + 1e-5).sqrt() * gain),
        )
    };
    let views = [&[3, 19][..], &[19], &[3], &[3], &[3, 19]];
    let views = Vec::from_iter(views.into_iter().enumerate().map(|(at, sizes)| memref(at, sizes)));
    let buffers = [bytes(x.clone()), bytes(gains.clone()), zeros(3), zeros(3), zeros(57)];
    launch("mlir/layernorm.mlir", &views, &buffers).gives(x.chunks(19).flat_map(normalized));
}

#[test]
fn gpu_functions() {
    let x = floats(3 * 301);
    launch(
        "gpu/axpy.mlir",
        &[memref(0, &[903]), memref(1, &[903])],
        &[bytes(x.clone()), bytes(x.clone())],
    )
    .on(32, 3)
    .gives(x.iter().map(|x| x * x + x));
    let sums = || x.chunks(301).map(|row| row.iter().sum::<f32>());
    let (views, buffers) = ([memref(0, &[3, 301]), memref(1, &[3])], [bytes(x.clone()), zeros(3)]);
    launch("gpu/rowsum_atomic.mlir", &views, &buffers).on(32, 3).gives(sums());
    launch("gpu/rowsum_shared.mlir", &[views.concat(), vec![Argument::Local]], &buffers)
        .on(32, 3)
        .gives(sums());
    launch("gpu/rowsum_shuffle.mlir", &views, &buffers)
        .on(8, 3)
        .needing(&[
            "VK_SUBGROUP_FEATURE_BASIC_BIT",
            "VK_SUBGROUP_FEATURE_SHUFFLE_BIT",
            "subgroupSizeControl",
        ])
        .gives(sums());
}

#[test]
fn c_kernels() {
    let x = floats(4 * 37);
    let positive = Vec::from_iter(x.iter().copied().filter(|&x| x > 0.0));
    launch(
        "c/c_compact.c",
        &[vec![Buffer(0), Buffer(1), word(148)]],
        &[bytes(x.clone()), zeros(positive.len())],
    )
    .gives(positive);
    let places = || (0..70).map(|at| at * 31 % 148);
    let buffers = [bytes(x.clone()), bytes::<i32>(places()), zeros(70)];
    launch("c/c_gather24.c", &[vec![Buffer(0), Buffer(1), Buffer(2), word(70)]], &buffers)
        .on(2, 2)
        .gives(places().map(|at| x[at as usize]));
    launch(
        "c/c_softmax.c",
        &[vec![Buffer(0), Buffer(1), word(37)]],
        &[bytes(x.clone()), zeros(148)],
    )
    .on(2, 2)
    .gives(x.chunks(37).flat_map(softmax));
    let a = floats(16 * 24);
    let buffers = [bytes(a.clone()), bytes(a.clone()), zeros(256)];
    launch("c/c_matmul_local.cl", &[vec![Buffer(0), Buffer(1), Buffer(2), word(24)]], &buffers)
        .on(64, 4)
        .gives(product(&a, &a, [16, 24, 16]));
}

#[test]
fn rust_functions() {
    let slice = |buffer, length| vec![Buffer(buffer), Argument::index(length)];
    let x = floats(256);
    let most = (0..41).max_by(|&one, &other| x[one].total_cmp(&x[other])).unwrap();
    launch("rust/r_argmax.rs", &[slice(0, 41), slice(1, 70)], &[bytes(x.clone()), zeros(70)])
        .gives_bytes(bytes([most as i32; 70]));
    let mut sorted = floats(41);
    sorted.sort_by(f32::total_cmp);
    launch("rust/r_insertion_sort.rs", &[slice(0, 41)], &[bytes(floats(41))]).gives(sorted);
    let keys = Vec::from_iter((0..75u8).map(|at| at.wrapping_mul(37)));
    let buffers = [bytes(x.clone()), keys.clone(), zeros(75)];
    launch("rust/r_lookup.rs", &[slice(0, 256), slice(1, 75), slice(2, 75)], &buffers)
        .needing(BYTES)
        .gives(keys.iter().map(|&key| if key > 9 { x[usize::from(key)] } else { 0.0 }));
    // The third index is out of bounds, which ends the work-item.
    let buffers = [bytes(x.clone()), bytes([5, 1, 9, 2]), zeros(4)];
    launch("rust/r_checked_index.rs", &[slice(0, 9), slice(1, 4), slice(2, 4)], &buffers)
        .gives([x[5], x[1], 0.0, 0.0]);
}

#[test]
fn hlsl_shaders() {
    let x = floats(80);
    launch("hlsl/h_barrier.hlsl", &[], &[bytes(x.clone()), zeros(80)])
        .on(40, 2)
        .gives(x.chunks(40).flat_map(|group| group.iter().rev().copied()));
    let records = (0..4).flat_map(|at| [bytes([0.5f32]), bytes([at, 10, 100, 1000])]).flatten();
    launch("hlsl/h_struct.hlsl", &[], &[records.collect(), zeros(4)])
        .on(4, 1)
        .gives([55.0, 555.5, 56.0, 556.5]);
}
