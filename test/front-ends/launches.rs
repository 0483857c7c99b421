//! The buffers that the kernels name, passed as each front end takes them.

use crate::route::Launch;
use crate::support::hosts::memref;
use genx_run::{Argument, Pointer};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Convention {
    Plain,
    Memrefs,
    /// A `halide_buffer_t` for each.
    HalideBuffers,
    /// XLA's one argument, which leads to a list of pointers and sizes.
    CallFrame,
}

const ELEMENTS: usize = 1024;
/// The argument `n`, which leaves a last round with few lanes.
const LENGTH: usize = 1003;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Content {
    Floats,
    Integers,
    /// It holds addresses, which differ between routes.
    Descriptor,
}

pub struct Prepared {
    pub launch: Launch,
    contents: Vec<Content>,
}

fn contents_of(name: &str) -> (Content, Vec<u8>) {
    let mut random = fastrand::Rng::with_seed(name.bytes().map(u64::from).sum());
    let mut integers = |of: &mut dyn FnMut(&mut fastrand::Rng, u32) -> u32| {
        let all = (0..ELEMENTS as u32).flat_map(|at| of(&mut random, at).to_le_bytes());
        (Content::Integers, all.collect())
    };
    // The columns of a sparse row must rise, so no row crosses a multiple of 24.
    let start = |row: u32, lengths: [u32; 4]| row / 4 * 24 + lengths[row as usize % 4];
    match name {
        "starts" => integers(&mut |_, row| start(row, [0, 3, 3, 22])),
        "others" => integers(&mut |_, row| start(row, [0, 7, 9, 15])),
        "columns" => integers(&mut |_, at| at % 24 + at % 24 / 4 + at / 24 % 2),
        "k" | "counts" => integers(&mut |random, _| random.u32(..31)),
        _ => {
            let sixteenths =
                integers(&mut |random, _| (random.i32(-32..33) as f32 / 16.0).to_bits());
            (Content::Floats, sixteenths.1)
        }
    }
}

/// Those of MLIR's types, where a kernel reads them.
fn sizes_of(name: &str) -> &'static [u64] {
    match name.trim_start_matches("out_") {
        "x" | "k" | "out" | "counts" => &[15, 17],
        "matrix" => &[31, 31],
        "vector" => &[31],
        _ => &[1023],
    }
}

impl Prepared {
    pub fn new(convention: Convention, kernel: &str, names: &[&str]) -> Prepared {
        let launch = Launch { kernel: kernel.into(), ..Launch::new(1, 1, Vec::new()) };
        let mut prepared = Prepared { launch, contents: Vec::new() };
        if convention == Convention::CallFrame {
            prepared.pass_in_frame(names);
            return prepared;
        }
        for (position, &name) in names.iter().enumerate() {
            let arguments = match convention {
                _ if name == "n" => vec![Argument::number(LENGTH)],
                Convention::Memrefs => memref(prepared.add(contents_of(name)), sizes_of(name)),
                Convention::HalideBuffers => {
                    let extents = if position + 1 == names.len() { [29, 27] } else { [33, 31] };
                    vec![Argument::Buffer(prepared.describe_for_halide(name, extents))]
                }
                _ => vec![Argument::Buffer(prepared.add(contents_of(name)))],
            };
            prepared.launch.arguments.extend(arguments);
        }
        prepared
    }

    fn add(&mut self, (content, bytes): (Content, Vec<u8>)) -> usize {
        self.contents.push(content);
        self.launch.buffers.push(bytes);
        self.contents.len() - 1
    }

    /// A descriptor of these words, and of pointers to buffers at the given offsets.
    fn describe(&mut self, words: &[u32], pointers: &[(usize, usize)]) -> usize {
        let holder = self
            .add((Content::Descriptor, words.iter().flat_map(|word| word.to_le_bytes()).collect()));
        let pointers = pointers.iter().map(|&(offset, target)| Pointer { holder, offset, target });
        self.launch.pointers.extend(pointers);
        holder
    }

    fn describe_for_halide(&mut self, name: &str, [width, height]: [u32; 2]) -> usize {
        let data = self.add(contents_of(name));
        let dimensions = self.describe(&[0, width, 1, 0, 0, height, 33, 0], &[]);
        let mut words = [0; 14];
        // The type's code, its bits and its lanes, and then the rank.
        words[8] = if self.contents[data] == Content::Floats { 2 } else { 0 } | 32 << 8 | 1 << 16;
        words[9] = 2;
        self.describe(&words, &[(16, data), (40, dimensions)])
    }

    fn pass_in_frame(&mut self, names: &[&str]) {
        let buffers = Vec::from_iter(names.iter().map(|name| self.add(contents_of(name))));
        let places = Vec::from_iter((0..).step_by(16).zip(buffers));
        let list = self.describe(&[0, 0, 4 * ELEMENTS as u32, 0].repeat(names.len()), &places);
        let [groups, id] = [1, 0].map(|each| self.describe(&[each, 0].repeat(3), &[]));
        let words = [0, 0, 0, 0, names.len() as u32, 0, 0, 0];
        let frame = self.describe(&words, &[(0, groups), (8, id), (24, list)]);
        self.launch.arguments.push(Argument::Buffer(frame));
    }

    /// Floats may differ by what the order of a sum and a device's functions explain.
    pub fn compare(&self, found: &[Vec<u8>], right: &[Vec<u8>]) -> Result<(), String> {
        for (buffer, &content) in self.contents.iter().enumerate() {
            let words = |of: &[Vec<u8>]| of[buffer].as_chunks::<4>().0.to_vec();
            for (index, (own, wanted)) in words(found).into_iter().zip(words(right)).enumerate() {
                let [x, y] = [own, wanted].map(f32::from_le_bytes);
                let is_near = content == Content::Floats && (x - y).abs() <= 1e-5 * y.abs() + 1e-5;
                if own != wanted && !is_near && content != Content::Descriptor {
                    return Err(format!(
                        "element {index} of buffer {buffer} is {own:x?} ({x}), not {wanted:x?} ({y})"
                    ));
                }
            }
        }
        Ok(())
    }
}
