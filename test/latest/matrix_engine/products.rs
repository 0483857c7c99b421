//! dpas, on numbers whose sums are exact in any order.

use super::{DEVICES, Module, expect_fault, kernel};
use Format::*;
use half::{bf16, f16};
use machine::{Error, Kernel, Launch, Memory, Space};

/// The room of each matrix. A product has A, B and C, and its result replaces C.
const SLOT: usize = 512;

#[derive(Clone, Copy, Debug, PartialEq)]
enum Format {
    /// Of so many bits.
    Signed(usize),
    Unsigned(usize),
    Half,
    BFloat,
    Tf32,
    Float,
}

impl Format {
    fn bits(self) -> usize {
        match self {
            Signed(bits) | Unsigned(bits) => bits,
            Half | BFloat => 16,
            Tf32 | Float => 32,
        }
    }

    /// As a precision of `dpas2`.
    fn code(self) -> u32 {
        match self {
            Unsigned(bits) => 1 + 2 * bits.ilog2(),
            Signed(bits) => 2 + 2 * bits.ilog2(),
            BFloat => 9,
            Half => 10,
            Tf32 | Float => 12,
        }
    }

    fn pick(self, random: &mut fastrand::Rng) -> i64 {
        match self {
            Signed(bits) => random.i64(-1 << (bits - 1)..1 << (bits - 1)),
            Unsigned(bits) => random.i64(0..1 << bits),
            _ => random.i64(-40..=40),
        }
    }

    fn encode(self, number: i64) -> u64 {
        match self {
            Signed(_) | Unsigned(_) => number as u64,
            Half => f16::from_f64(number as f64).to_bits().into(),
            BFloat => bf16::from_f64(number as f64).to_bits().into(),
            // The low 13 bits must not count.
            Tf32 => u64::from((number as f32).to_bits()) | 0x1fff,
            Float => (number as f32).to_bits().into(),
        }
    }

    fn pack(self, numbers: impl IntoIterator<Item = i64>) -> Vec<u8> {
        let mut bytes = vec![0; SLOT];
        for (at, number) in numbers.into_iter().enumerate() {
            for bit in 0..self.bits() {
                let place = at * self.bits() + bit;
                bytes[place / 8] |= ((self.encode(number) >> bit & 1) as u8) << (place % 8);
            }
        }
        bytes
    }
}

#[derive(Clone, Copy, Debug)]
struct Product {
    a: Format,
    b: Format,
    sum: Format,
    /// A has `rows` by `inner` elements, and B `inner` by `columns`.
    rows: usize,
    inner: usize,
    columns: usize,
    adds_c: bool,
}

fn products(device: &str) -> Vec<Product> {
    let columns = if device == "dg2" { 8 } else { 16 };
    let product =
        |a, b, sum, rows, inner| Product { a, b, sum, rows, inner, columns, adds_c: true };
    let mut all = vec![
        product(Half, Half, Float, 8, 16),
        product(BFloat, BFloat, Float, 3, 16),
        product(Signed(8), Unsigned(8), Signed(32), 8, 32),
        Product { adds_c: false, ..product(Unsigned(8), Signed(8), Signed(32), 1, 32) },
        product(Signed(4), Unsigned(4), Signed(32), 5, 64),
        product(Unsigned(4), Signed(8), Signed(32), 4, 32),
        product(Signed(8), Signed(2), Signed(32), 2, 32),
        product(Unsigned(2), Signed(4), Signed(32), 7, 64),
    ];
    if device != "dg2" {
        all.push(product(Tf32, Tf32, Float, 8, 8));
        all.push(product(Half, Half, Half, 4, 16));
        all.push(product(BFloat, BFloat, BFloat, 8, 16));
    }
    all
}

pub fn define(module: &mut Module, device: &str) {
    let mut body = String::new();
    for (n, product) in products(device).into_iter().enumerate() {
        let Product { a, b, sum, rows, inner, columns, adds_c } = product;
        let (element, suffix) = match sum {
            Float => ("float", "f32"),
            Half => ("half", "f16"),
            BFloat => ("i16", "i16"),
            _ => ("i32", "i32"),
        };
        let [of_a, of_b] = [rows * a.bits(), columns * b.bits()].map(|bits| bits * inner / 32);
        let (sums, suffix) =
            (format!("<{} x {element}>", rows * columns), format!("v{}{suffix}", rows * columns));
        let [a_type, b_type] = [of_a, of_b].map(|dwords| format!("<{dwords} x i32>"));
        for (slot, (name, ty)) in [("a", &a_type), ("b", &b_type), ("c", &sums)].iter().enumerate()
        {
            body += &format!(
                "%{name}{n}.at = getelementptr i8, ptr addrspace(1) %data, i64 {}
                %{name}{n} = load {ty}, ptr addrspace(1) %{name}{n}.at, align 64\n",
                (3 * n + slot) * SLOT
            );
        }
        let (factors, a, b) = (format!("{b_type} %b{n}, {a_type} %a{n}"), a.code(), b.code());
        let call = if adds_c {
            let signed = u8::from(sum == Signed(32));
            module.call(
                &sums,
                &format!("dpas2.{suffix}.{suffix}.v{of_b}i32.v{of_a}i32"),
                &format!("{sums} %c{n}, {factors}, i32 {b}, i32 {a}, i32 8, i32 {rows}, i32 {signed}, i32 {signed}"),
            )
        } else {
            let packed = u32::from_le_bytes([b as u8, a as u8, 8, rows as u8]);
            let name = format!("dpas.nosrc0.{suffix}.v{of_b}i32.v{of_a}i32");
            module.call(&sums, &name, &format!("{factors}, i32 {packed}"))
        };
        body +=
            &format!("%d{n} = {call}\nstore {sums} %d{n}, ptr addrspace(1) %c{n}.at, align 64\n");
    }
    module.kernel("products", "ptr addrspace(1) %data", "", &body);
}

/// The three slots of a product, and its result.
fn example(product: Product, random: &mut fastrand::Rng) -> (Vec<u8>, Vec<u8>) {
    let Product { rows, inner, columns, .. } = product;
    let mut matrix =
        |format: Format, count| Vec::from_iter((0..count).map(|_| format.pick(random)));
    let (a, b) = (matrix(product.a, rows * inner), matrix(product.b, inner * columns));
    let c = matrix(product.sum, rows * columns);
    let sum = |at: usize| {
        let terms = (0..inner).map(|k| a[at / columns * inner + k] * b[k * columns + at % columns]);
        terms.sum::<i64>() + if product.adds_c { c[at] } else { 0 }
    };
    let result = product.sum.pack((0..rows * columns).map(sum));
    let mut vnni = Vec::new();
    for band in b.chunks(32 / product.b.bits() * columns) {
        for column in 0..columns {
            vnni.extend(band.iter().skip(column).step_by(columns));
        }
    }
    ([product.a.pack(a), product.b.pack(vnni), product.sum.pack(c)].concat(), result)
}

fn run(kernel: &Kernel, data: Vec<u8>) -> Result<Vec<u8>, Error> {
    let mut memory = Memory::default();
    let data = memory.buffer(data);
    kernel.run(&mut memory, &Launch::new(&[data]))?;
    Ok(memory.contents(Space::Flat, data).unwrap().into())
}

#[test]
fn each_precision_gives_its_product() {
    let mut random = fastrand::Rng::with_seed(1);
    for device in DEVICES {
        let (inputs, results): (Vec<_>, Vec<_>) =
            products(device).into_iter().map(|product| example(product, &mut random)).unzip();
        let data = run(kernel(device, "products"), inputs.concat()).unwrap();
        for ((product, slots), right) in
            products(device).iter().zip(data.chunks(3 * SLOT)).zip(results)
        {
            assert_eq!(slots[2 * SLOT..], right, "{device}: {product:?}");
        }
    }
}

/// The test above would not notice if the compiler stopped making such a chain.
#[test]
fn dg2_has_a_dummy_product_that_names_the_sums_of_the_next() {
    let listing = Vec::from_iter(kernel("dg2", "products").listing());
    let starts_chain = |pair: &[&str]| {
        let [first, second] = [0, 1].map(|at| Vec::from_iter(pair[at].split_whitespace()));
        first.contains(&"null:f") && pair[0].contains("Atomic") && first[2] == second[3]
    };
    assert!(listing.windows(2).any(starts_chain), "{}", listing.join("\n"));
}

/// No compiler makes these, so each takes the place of the kernel's own.
#[test]
fn each_broken_precondition_is_a_fault() {
    let broken = [
        ("bmg", "dpas.8x8 (8|M0) r8:f r8:f r16:hf r24.0:hf", "must have 16 lanes"),
        ("dg2", "dpas.8x8 (16|M0) r8:f r8:f r16:hf r24.0:hf", "must have 8 lanes"),
        ("bmg", "dpas.4x8 (16|M0) r8:f r8:f r16:hf r24.0:hf", "a depth of 8 and 1 to 8 rows"),
        ("bmg", "dpas.8x9 (16|M0) r8:f r8:f r16:hf r24.0:hf", "a depth of 8 and 1 to 8 rows"),
        ("bmg", "dpas.8x8 (16|M0) r8:f r8:f r16:hf r24.0:bf", "floats of one type"),
        ("bmg", "dpas.8x8 (16|M0) r8:f r8:f r16:b r24.0:hf", "floats of one type"),
        ("bmg", "dpas.8x8 (16|M0) r8:f r8:d r16:b r24.0:b", "does not go with its factors"),
        ("bmg", "dpas.8x8 (16|M0) r8:f r8:bf r16:hf r24.0:hf", "does not go with its factors"),
        ("dg2", "dpas.8x8 (8|M0) r8:hf r8:hf r16:hf r24.0:hf", "does not go with its factors"),
        ("dg2", "dpas.8x8 (8|M0) r8:f r8:f r16:tf32 r24.0:tf32", "no dpas of tf32"),
        ("pvc", "dpas.8x8 (16|M0) r8.8:f r8:f r16:hf r24.0:hf", "the result of a dpas must lie"),
        ("pvc", "dpas.8x8 (16|M0) r8:f r8.8:f r16:hf r24.0:hf", "C of a dpas must lie"),
        ("pvc", "dpas.8x8 (16|M0) r8:f r8:f r16.16:hf r24.0:hf", "B of a dpas must lie"),
        ("pvc", "dpas.8x8 (16|M0) r8:f r8:f r16:hf r24.8:hf", "aligned to 32 bytes"),
        ("pvc", "dpas.8x8 (16|M0) r8:f r8:f r252:hf r24.0:hf", "outside its register file"),
    ];
    for (device, dpas, words) in broken {
        let replace = |line: &str| if line.contains("dpas") { dpas } else { line }.to_owned();
        let kernel = kernel(device, "products").edited(replace).unwrap();
        expect_fault(run(&kernel, vec![0; products(device).len() * 3 * SLOT]), words);
    }
}
