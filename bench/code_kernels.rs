//! The kernels of the code benchmark: each in portable IR, and as an expert would write it in
//! GenX intrinsics. The five in `kernels/` set the style, and the others widen and vary them.

use crate::support::{ocloc, root};
use std::collections::BTreeSet;

pub struct Kernel {
    pub name: String,
    pub portable: String,
    pub direct: String,
}

#[derive(Clone, Copy, PartialEq)]
enum Memory {
    Global,
    Local,
}

#[derive(Clone, Copy, PartialEq)]
enum Direction {
    Load,
    Store,
}

#[derive(Clone, Copy)]
enum Pattern {
    /// The dword fields in `channels` of records of `dwords`, at loaded indices.
    Fields { memory: Memory, channels: u32, dwords: u32 },
    /// Dwords at loaded indices of which nothing is known, so that offsets need 64 bits.
    AnyIndex,
    /// Consecutive dwords, of which the first `on` are enabled.
    Run { on: u32 },
    /// Consecutive dwords under a run-time mask.
    Masked,
    /// One address in every lane.
    Uniform,
}

#[rustfmt::skip]
const GENERATED: &[(&str, Direction, Pattern, &[u32])] = {
    use {Direction::*, Memory::*, Pattern::*};
    &[
        ("aos_xyz", Load, Fields { memory: Global, channels: 0b0111, dwords: 3 }, &[32, 64]),
        ("aos_xy", Load, Fields { memory: Global, channels: 0b0011, dwords: 2 }, &[16]),
        ("aos_rba", Load, Fields { memory: Global, channels: 0b1101, dwords: 4 }, &[16]),
        ("aos_rgba", Load, Fields { memory: Global, channels: 0b1111, dwords: 4 }, &[16, 32]),
        ("aos_xyz_store", Store, Fields { memory: Global, channels: 0b0111, dwords: 3 }, &[16]),
        ("aos_rgba_store", Store, Fields { memory: Global, channels: 0b1111, dwords: 4 }, &[32]),
        ("index_gather", Load, Fields { memory: Global, channels: 1, dwords: 1 }, &[16, 32, 64]),
        ("index_scatter", Store, Fields { memory: Global, channels: 1, dwords: 1 }, &[16, 32]),
        ("any_index_gather", Load, AnyIndex, &[16, 32]),
        ("any_index_scatter", Store, AnyIndex, &[16]),
        ("slm_gather", Load, Fields { memory: Local, channels: 1, dwords: 1 }, &[32, 64]),
        ("slm_scatter", Store, Fields { memory: Local, channels: 1, dwords: 1 }, &[32]),
        ("slm_xyz", Load, Fields { memory: Local, channels: 0b0111, dwords: 3 }, &[16]),
        ("unit_gather", Load, Run { on: 64 }, &[64]),
        ("tail_gather", Load, Run { on: 24 }, &[32]),
        ("tail_store", Store, Run { on: 40 }, &[64]),
        ("masked_load", Load, Masked, &[32]),
        ("masked_store", Store, Masked, &[32]),
        ("uniform_gather", Load, Uniform, &[16, 64]),
    ]
};

pub fn all() -> Vec<Kernel> {
    let written = ["aos_xyz", "aos_rgba_store", "slm_gather", "unit_gather", "tail_store"];
    let read =
        |file: String| std::fs::read_to_string(root().join("bench/kernels").join(file)).unwrap();
    let written = written.map(|name| Kernel {
        name: format!("{name} 16"),
        portable: read(format!("{name}.ll")),
        direct: read(format!("{name}.hand.ll")),
    });
    let generated = GENERATED.iter().flat_map(|&(name, direction, pattern, widths)| {
        widths.iter().map(move |&lanes| Kernel {
            name: format!("{name} {lanes}"),
            portable: Writer::new(lanes, direction).portable(pattern),
            direct: Writer::new(lanes, direction).direct(pattern),
        })
    });
    written.into_iter().chain(generated).collect()
}

/// A value is its type and its name, as an operand spells them.
type Operand = String;

fn split(operand: &str) -> (&str, &str) {
    match operand.rfind(" %") {
        Some(at) => (&operand[..at], &operand[at + 1..]),
        None => operand
            .split_at(operand.find('>').map_or_else(|| operand.find(' ').unwrap(), |at| at + 1)),
    }
}

fn constants(ty: &str, lanes: impl Iterator<Item = u32>) -> Operand {
    let lanes: Vec<String> = lanes.map(|lane| format!("{ty} {lane}")).collect();
    format!("<{} x {ty}> <{}>", lanes.len(), lanes.join(", "))
}

fn dwords(lanes: u32) -> String {
    format!("<{lanes} x i32>")
}

fn fields(channels: u32) -> impl Iterator<Item = u32> {
    (0..4).filter(move |field| channels >> field & 1 == 1)
}

struct Writer {
    lanes: u32,
    direction: Direction,
    declarations: BTreeSet<String>,
    body: Vec<String>,
}

impl Writer {
    fn new(lanes: u32, direction: Direction) -> Writer {
        Writer { lanes, direction, declarations: BTreeSet::new(), body: Vec::new() }
    }

    fn define(&mut self, ty: &str, instruction: String) -> Operand {
        let name = format!("%v{}", self.body.len());
        self.body.push(if ty == "void" { instruction } else { format!("{name} = {instruction}") });
        format!("{ty} {name}")
    }

    fn call(&mut self, ty: &str, name: &str, operands: &[&str]) -> Operand {
        let types: Vec<&str> = operands.iter().map(|operand| split(operand).0).collect();
        self.declarations.insert(format!("declare {ty} @llvm.{name}({})", types.join(", ")));
        self.define(ty, format!("call {ty} @llvm.{name}({})", operands.join(", ")))
    }

    fn binary(&mut self, opcode: &str, left: &str, right: &str) -> Operand {
        self.define(split(left).0, format!("{opcode} {left}, {}", split(right).1))
    }

    fn cast(&mut self, opcode: &str, value: &str, ty: &str) -> Operand {
        self.define(ty, format!("{opcode} {value} to {ty}"))
    }

    fn splat(&self, value: u32) -> Operand {
        constants("i32", (0..self.lanes).map(|_| value))
    }

    fn pointer(&mut self, buffer: &str, offset: u32, pointee: &str) -> Operand {
        let byte = "i8 addrspace(1)*";
        let moved = self.define(byte, format!("getelementptr i8, {byte} {buffer}, i64 {offset}"));
        self.cast("bitcast", &moved, &format!("{pointee} addrspace(1)*"))
    }

    /// In blocks of up to 32 lanes, since the back end loads a wider vector lane by lane.
    fn input(&mut self, offset: u32) -> Operand {
        let (lanes, count) = (self.lanes, self.lanes.min(32));
        (0..lanes).step_by(32).fold(format!("{} undef", dwords(lanes)), |whole, first| {
            let (ty, pointer) =
                (dwords(count), self.pointer("%in", offset + 4 * first, &dwords(count)));
            let block = self.define(&ty, format!("load {ty}, {pointer}, align 16"));
            if count == lanes { block } else { self.write(&whole, lanes, first, &block, count) }
        })
    }

    fn positive(&mut self, numbers: &str, lanes: u32) -> Operand {
        self.define(&format!("<{lanes} x i1>"), format!("icmp sgt {numbers}, zeroinitializer"))
    }

    fn indices(&mut self) -> Operand {
        let loaded = self.input(8192);
        self.binary("and", &loaded, &self.splat(1023))
    }

    /// What a store writes to one field.
    fn data(&mut self, field: u32) -> Operand {
        let loaded = self.input(16384);
        self.binary("xor", &loaded, &self.splat(field + 1))
    }

    /// The buffer and the offset in it that the access under test reaches.
    fn target(&self) -> (&'static str, u32) {
        if self.direction == Direction::Load { ("%in", 65536) } else { ("%out", 0) }
    }

    /// Stores the sum of what was loaded.
    fn finish(mut self, loaded: Vec<Operand>) -> String {
        if self.direction == Direction::Load {
            let sum =
                loaded.into_iter().reduce(|sum, more| self.binary("add", &sum, &more)).unwrap();
            for first in (0..self.lanes).step_by(32) {
                let count = self.lanes.min(32);
                let block = self.read(&sum, self.lanes, first, count, 1);
                let pointer = self.pointer("%out", 4 * first, &dwords(count));
                self.define("void", format!("store {block}, {pointer}, align 16"));
            }
        }
        ocloc::kernel(&Vec::from_iter(self.declarations).join("\n"), &self.body.join("\n"))
    }

    fn portable(mut self, pattern: Pattern) -> String {
        let (lanes, (buffer, offset)) = (self.lanes, self.target());
        let (ty, numbers) = (dwords(lanes), self.input(0));
        let zeros = format!("{ty} zeroinitializer");
        let mask = match pattern {
            Pattern::Run { on } => constants("i1", (0..lanes).map(|lane| (lane < on).into())),
            _ => self.positive(&numbers, lanes),
        };
        let (space, indices) = match (pattern, self.direction) {
            (Pattern::Masked, _) | (Pattern::Run { .. }, Direction::Store) => {
                let (pointer, suffix) =
                    (self.pointer(buffer, offset, &ty), format!("v{lanes}i32.p1v{lanes}i32"));
                let data = self.data(0);
                let result = match self.direction {
                    Direction::Load => self.call(
                        &ty,
                        &format!("masked.load.{suffix}"),
                        &[&pointer, "i32 16", &mask, &zeros],
                    ),
                    Direction::Store => self.call(
                        "void",
                        &format!("masked.store.{suffix}"),
                        &[&data, &pointer, "i32 16", &mask],
                    ),
                };
                return self.finish(vec![result]);
            }
            (Pattern::Run { .. }, _) => (1, vec![constants("i32", 0..lanes)]),
            (Pattern::AnyIndex, _) => (1, vec![self.input(8192)]),
            (Pattern::Uniform, _) => (1, vec![zeros.clone()]),
            (Pattern::Fields { memory, channels, dwords }, _) => {
                let indices = self.indices();
                let records = self.binary("mul nsw", &indices, &self.splat(dwords));
                let indices = fields(channels)
                    .map(|field| self.binary("add nsw", &records, &self.splat(field)));
                (if memory == Memory::Local { 3 } else { 1 }, indices.collect())
            }
        };
        let base = match space {
            3 => self.cast("inttoptr", "i32 64", "i32 addrspace(3)*"),
            _ => self.pointer(buffer, offset, "i32"),
        };
        let data: Vec<Operand> = (0..indices.len() as u32).map(|field| self.data(field)).collect();
        let suffix = format!("v{lanes}i32.v{lanes}p{space}i32");
        let access = |(index, data): (&Operand, &Operand)| {
            let pointers = format!("<{lanes} x i32 addrspace({space})*>");
            let pointers = self.define(&pointers, format!("getelementptr i32, {base}, {index}"));
            match self.direction {
                Direction::Load => self.call(
                    &ty,
                    &format!("masked.gather.{suffix}"),
                    &[&pointers, "i32 4", &mask, &zeros],
                ),
                Direction::Store => self.call(
                    "void",
                    &format!("masked.scatter.{suffix}"),
                    &[data, &pointers, "i32 4", &mask],
                ),
            }
        };
        let results = indices.iter().zip(&data).map(access).collect();
        self.finish(results)
    }

    fn read(&mut self, vector: &str, size: u32, first: u32, count: u32, stride: u32) -> Operand {
        let [width, stride, index] =
            [format!("i32 {count}"), format!("i32 {stride}"), format!("i16 {}", 4 * first)];
        let name = format!("genx.rdregioni.v{count}i32.v{size}i32.i16");
        self.call(&dwords(count), &name, &[vector, "i32 0", &width, &stride, &index, "i32 undef"])
    }

    fn write(&mut self, vector: &str, size: u32, first: u32, new: &str, count: u32) -> Operand {
        let [width, index] = [format!("i32 {count}"), format!("i16 {}", 4 * first)];
        let name = format!("genx.wrregioni.v{size}i32.v{count}i32.i16.i1");
        self.call(
            &dwords(size),
            &name,
            &[vector, new, "i32 0", &width, "i32 1", &index, "i32 undef", "i1 true"],
        )
    }

    fn address(&mut self, past: u32) -> Operand {
        let (buffer, offset) = self.target();
        let start = self.cast("ptrtoint", &format!("i8 addrspace(1)* {buffer}"), "i64");
        self.binary("add", &start, &format!("i64 {}", offset + past))
    }

    fn direct(mut self, pattern: Pattern) -> String {
        let results = match pattern {
            Pattern::Fields { memory, channels, dwords } => {
                let indices = self.indices();
                let offsets = self.binary("mul", &indices, &self.splat(4 * dwords));
                self.pieces(memory, channels, &offsets, false)
            }
            Pattern::Masked => self.pieces(
                Memory::Global,
                1,
                &constants("i32", (0..self.lanes).map(|lane| 4 * lane)),
                false,
            ),
            Pattern::AnyIndex => {
                let indices = self.input(8192);
                self.pieces(Memory::Global, 1, &indices, true)
            }
            Pattern::Run { on } => vec![self.blocks(on)],
            Pattern::Uniform => vec![self.uniform()],
        };
        self.finish(results)
    }

    /// One message for each 16 lanes. `offsets` count bytes, or with `are_indices` signed dwords.
    fn pieces(
        &mut self,
        memory: Memory,
        channels: u32,
        offsets: &str,
        are_indices: bool,
    ) -> Vec<Operand> {
        let (lanes, rows) = (self.lanes, channels.count_ones());
        let (numbers, base, size) = (self.input(0), self.address(0), 16 * rows);
        let data: Vec<Operand> = (0..rows).map(|field| self.data(field)).collect();
        let mut results = vec![format!("{} undef", dwords(lanes)); rows as usize];
        for first in (0..lanes).step_by(16) {
            let numbers = self.read(&numbers, lanes, first, 16, 1);
            let (mask, offsets) =
                (self.positive(&numbers, 16), self.read(offsets, lanes, first, 16, 1));
            let what = format!("i32 {channels}");
            let wide = self.cast(if are_indices { "sext" } else { "zext" }, &offsets, "<16 x i64>");
            let wide = self.binary(
                "shl",
                &wide,
                &constants("i64", [2 * u32::from(are_indices); 16].into_iter()),
            );
            // The back end gets a base operand wrong on the cpus without 64-bit integers.
            let one = self.cast("bitcast", &base, "<1 x i64>");
            let spread =
                format!("shufflevector {one}, <1 x i64> undef, <16 x i32> zeroinitializer");
            let bases = self.define("<16 x i64>", spread);
            let wide = self.binary("add", &bases, &wide);
            let (family, address, head) = match (memory, channels) {
                (Memory::Global, _) => {
                    ("svm.#4.scaled", "v16i64", vec![&mask[..], &what, "i16 0", "i64 0", &wide])
                }
                (Memory::Local, 1) => (
                    "#.scaled",
                    "v16i32",
                    vec![&mask, "i32 2", "i16 0", "i32 254", "i32 64", &offsets],
                ),
                (Memory::Local, _) => (
                    "#4.scaled",
                    "v16i32",
                    vec![&mask, &what, "i16 0", "i32 254", "i32 64", &offsets],
                ),
            };
            let mut payload = format!("{} zeroinitializer", dwords(size));
            if self.direction == Direction::Load {
                let name =
                    format!("genx.{}.v{size}i32.v16i1.{address}", family.replace('#', "gather"));
                let loaded = self.call(&dwords(size), &name, &[&head[..], &[&payload]].concat());
                for (row, result) in (0..).zip(&mut results) {
                    let field = self.read(&loaded, size, 16 * row, 16, 1);
                    *result = self.write(result, lanes, first, &field, 16);
                }
                continue;
            }
            payload = format!("{} undef", dwords(size));
            for (row, data) in (0..).zip(&data) {
                let field = self.read(data, lanes, first, 16, 1);
                payload = self.write(&payload, size, 16 * row, &field, 16);
            }
            let name =
                format!("genx.{}.v16i1.{address}.v{size}i32", family.replace('#', "scatter"));
            self.call("void", &name, &[&head[..], &[&payload]].concat());
        }
        results
    }

    /// The fewest block messages that cover the first `on` lanes.
    fn blocks(&mut self, on: u32) -> Operand {
        let (lanes, data) = (self.lanes, self.data(0));
        let (mut result, mut first) = (format!("{} zeroinitializer", dwords(lanes)), 0);
        while first < on {
            let (count, address) = (1 << (on - first).min(32).ilog2(), self.address(4 * first));
            if self.direction == Direction::Load {
                let name = format!("genx.svm.block.ld.unaligned.v{count}i32.i64");
                let block = self.call(&dwords(count), &name, &[&address]);
                result = self.write(&result, lanes, first, &block, count);
            } else {
                let block = self.read(&data, lanes, first, count, 1);
                self.call(
                    "void",
                    &format!("genx.svm.block.st.i64.v{count}i32"),
                    &[&address, &block],
                );
            }
            first += count;
        }
        result
    }

    /// One lane, sent if any is enabled.
    fn uniform(&mut self) -> Operand {
        let (lanes, numbers, address) = (self.lanes, self.input(0), self.address(0));
        let mask = self.positive(&numbers, lanes);
        let any = self.call("i1", &format!("genx.any.v{lanes}i1"), &[&mask]);
        let (any, address) =
            (self.cast("bitcast", &any, "<1 x i1>"), self.cast("bitcast", &address, "<1 x i64>"));
        let name = "genx.svm.gather.v1i32.v1i1.v1i64";
        let loaded = self.call("<1 x i32>", name, &[&any, "i32 0", &address, "<1 x i32> undef"]);
        let spread = self.read(&loaded, 1, 0, lanes, 0);
        self.define(
            &dwords(lanes),
            format!("select {mask}, {spread}, {} zeroinitializer", dwords(lanes)),
        )
    }
}
