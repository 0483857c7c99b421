//! The MLIR kernels that the tests run at small sizes, and the benchmarks at larger ones.

use super::Element::{Float, Integer};
use super::cases::{
    BYTES, changed, each, exponentials, floats, greatest, integers, matrix, product, read, row,
    softmax, written,
};
use super::{Buffer, Case, Parameter};

pub fn gelu(length: usize) -> Case {
    each("mlir/gelu_erf.mlir", (Float, floats(length, 1)), Float, |x| {
        x / 2.0 * (1.0 + libm::erf(x / 2f64.sqrt()))
    })
}

pub fn quantize(length: usize) -> Case {
    each("mlir/quantize_i8.mlir", (Float, floats(length, 1)), Integer(1), |x| {
        (x * 90.0).round_ties_even().clamp(-128.0, 127.0)
    })
    .needing(BYTES)
}

/// The rows `ids` of a table.
pub fn embedding(rows: usize, columns: usize, ids: &[f64]) -> Case {
    let table = floats(rows * columns, 1);
    let found = ids.iter().flat_map(|&id| &table[id as usize * columns..][..columns]);
    let parameters = vec![
        matrix(read(Float, &table), columns),
        row(read(Integer(4), ids)),
        matrix(written(Float, found.copied()), columns),
    ];
    Case::new("mlir/embedding.mlir", parameters)
}

pub fn layernorm(rows: usize, columns: usize) -> Case {
    let (x, gains) = (floats(rows * columns, 1), floats(columns, 2));
    let sum = |row: &[f64]| row.iter().sum::<f64>();
    let squares = |row: &[f64]| row.iter().map(|x| x * x).sum::<f64>();
    let normalized = |row: &[f64]| {
        let mean = sum(row) / columns as f64;
        let deviation = (squares(row) / columns as f64 - mean * mean + 1e-5).sqrt();
        Vec::from_iter(row.iter().zip(&gains).map(|(x, gain)| (x - mean) / deviation * gain))
    };
    let parameters = vec![
        matrix(read(Float, &x), columns),
        row(read(Float, &gains)),
        row(changed(Float, 0.0, x.chunks(columns).map(sum))),
        row(changed(Float, 0.0, x.chunks(columns).map(squares))),
        matrix(written(Float, x.chunks(columns).flat_map(normalized)), columns),
    ];
    Case::new("mlir/layernorm.mlir", parameters)
}

pub fn matmul(rows: usize, columns: usize, inner: usize) -> Case {
    let (a, b) = (floats(rows * inner, 5), floats(inner * columns, 6));
    let parameters = vec![
        matrix(read(Float, &a), inner),
        matrix(read(Float, &b), columns),
        matrix(changed(Float, 0.0, product(&a, &b, inner)), columns),
    ];
    Case::new("mlir/matmul_f32.mlir", parameters)
}

fn halves(numbers: &[f64]) -> Buffer {
    let bits = numbers.iter().map(|&number| half::f16::from_f64(number).to_bits().into());
    read(Integer(2), &Vec::from_iter(bits))
}

/// The kernel rounds its weights to halves, so the values are small enough for that not to show.
pub fn attention(queries: usize, keys: usize) -> Case {
    const HEAD: usize = 64;
    let (q, k) = (floats(queries * HEAD, 1), floats(keys * HEAD, 2));
    let v = Vec::from_iter(floats(keys * HEAD, 3).iter().map(|value| value / 1024.0));
    let score = |query: &[f64], key: &[f64]| query.iter().zip(key).map(|(q, k)| q * k / 8.0).sum();
    let weights = q.chunks(HEAD).flat_map(|query| {
        let scores = Vec::from_iter(k.chunks(HEAD).map(|key| score(query, key)));
        Vec::from_iter(softmax(&scores))
    });
    let result = written(Float, product(&Vec::from_iter(weights), &v, keys));
    let buffers = [halves(&q), halves(&k), halves(&v), result];
    Case::new("speed/attention_tiles.mlir", buffers.map(|buffer| matrix(buffer, HEAD)).into())
}

pub fn matmul_of_halves(rows: usize, columns: usize, inner: usize) -> Case {
    let (a, b) = (floats(rows * inner, 5), floats(inner * columns, 6));
    let parameters = vec![
        matrix(halves(&a), inner),
        matrix(halves(&b), columns),
        matrix(written(Float, product(&a, &b, inner)), columns),
    ];
    Case::new("speed/matmul_f16_tiles.mlir", parameters)
}

pub fn row_softmax(rows: usize, columns: usize) -> Case {
    let x = floats(rows * columns, 1);
    let parameters = vec![
        matrix(read(Float, &x), columns),
        row(changed(Float, -1e30, x.chunks(columns).map(greatest))),
        row(changed(Float, 0.0, x.chunks(columns).map(|row| exponentials(row).sum()))),
        matrix(written(Float, x.chunks(columns).flat_map(softmax)), columns),
    ];
    Case::new("mlir/softmax_f32.mlir", parameters)
}

pub fn transpose(rows: usize, columns: usize) -> Case {
    let x = floats(rows * columns, 1);
    let turned = (0..x.len()).map(|at| x[at % rows * columns + at / rows]);
    let parameters = vec![matrix(read(Float, &x), columns), matrix(written(Float, turned), rows)];
    Case::new("mlir/transpose_f32.mlir", parameters)
}

/// The last of `rows` rows of a sparse matrix, times a vector. The kernel fixes a row's length.
pub fn sparse_row(rows: usize) -> Case {
    const LENGTH: usize = 1003;
    let (x, vector) = (floats(rows * LENGTH, 1), floats(LENGTH, 2));
    let columns = integers(rows * LENGTH, 0..LENGTH as i32, 3);
    let products = x.iter().zip(&columns).map(|(x, &column)| x * vector[column as usize]);
    let mut sums = changed(Float, 0.0, vec![0.0; rows]);
    sums.after[rows - 1] = products.skip((rows - 1) * LENGTH).sum();
    let buffers = [read(Float, &x), read(Float, &vector), read(Integer(4), &columns), sums];
    let mut parameters = Vec::from(buffers.map(Parameter::Pointer));
    parameters.push(Parameter::Number(rows as u64 - 1));
    Case::new("speed/spmv_w16.mlir", parameters)
}
