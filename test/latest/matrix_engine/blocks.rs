//! Loads, stores and prefetches of 2-D blocks.

use super::{Module, WIDE_DEVICES, expect_fault, kernel, noise};
use Order::*;
use machine::{Counts, Error, Kernel, Launch, Memory, Space};

const ROW_BYTES: usize = 104;
const PITCH: usize = 112;
const ROWS: usize = 37;
const UNWRITTEN: u8 = 0x5a;
/// The room of each load's result.
const SLOT: usize = 2048;

#[derive(Clone, Copy, Debug, PartialEq)]
enum Order {
    Rows,
    Transposed,
    Vnni,
}

/// The order, the bytes of an element, the blocks, and the width and the height of each.
type Shape = (Order, usize, usize, usize, usize);

const LOADS: [Shape; 11] = [
    (Rows, 1, 4, 12, 3),
    (Rows, 2, 2, 16, 32),
    (Rows, 4, 1, 5, 7),
    (Rows, 8, 1, 8, 2),
    (Transposed, 4, 1, 8, 16),
    (Transposed, 4, 1, 3, 5),
    (Transposed, 8, 1, 4, 8),
    (Vnni, 1, 4, 16, 8),
    (Vnni, 1, 1, 8, 7),
    (Vnni, 2, 2, 6, 6),
    (Vnni, 2, 1, 16, 16),
];
const STORES: [Shape; 4] =
    [(Rows, 1, 1, 20, 3), (Rows, 2, 1, 32, 8), (Rows, 4, 1, 3, 5), (Rows, 8, 1, 8, 1)];
/// The first column and row: inside, across each edge, and outside.
const PLACES: [[i32; 2]; 10] =
    [[0, 0], [4, 3], [-4, -2], [12, 33], [24, 1], [48, 30], [96, 36], [-64, 0], [104, 0], [0, 37]];
/// What the kernel `described` adds to the place in its header.
const OFFSETS: [i32; 2] = [-4, 3];

/// The row and the column of each element in the registers; padding has none.
fn layout((order, size, blocks, width, height): Shape) -> Vec<Option<[usize; 2]>> {
    let mut all = Vec::new();
    for first in (0..blocks).map(|block| block * width) {
        let mut add = |row: usize, column: usize| {
            all.push((row < height && column < width).then_some([row, first + column]))
        };
        if order == Transposed {
            for column in 0..width {
                (0..height.next_power_of_two()).for_each(|row| add(row, column));
            }
        } else {
            let together = if order == Vnni { 4 / size } else { 1 };
            for top in (0..height).step_by(together) {
                for column in 0..width.next_power_of_two() {
                    (top..top + together).for_each(|row| add(row, column));
                }
            }
        }
        all.resize(all.len().next_multiple_of(64 / size), None);
    }
    all
}

/// For each byte in the registers, its place in the surface, if it has one.
fn sources(shape @ (_, size, ..): Shape, [x, y]: [i32; 2]) -> Vec<Option<usize>> {
    let start = |element: Option<[usize; 2]>| {
        let [row, column] = element?;
        let row = row.checked_add_signed(y as isize)?;
        let byte = column.checked_add_signed(x as isize)? * size;
        (row < ROWS && byte < ROW_BYTES).then_some(row * PITCH + byte)
    };
    let starts = layout(shape).into_iter().map(start);
    starts.flat_map(|start| (0..size).map(move |byte| Some(start? + byte))).collect()
}

fn loaded(surface: &[u8], shape: Shape, place: [i32; 2]) -> Vec<u8> {
    sources(shape, place).into_iter().map(|at| at.map_or(0, |at| surface[at])).collect()
}

/// The dwords of a message's data, and its operands but for those.
fn operands(
    shape @ (order, size, blocks, width, height): Shape,
    on: &str,
    base: &str,
) -> (usize, String) {
    let operands = format!(
        "i1 {on}, i8 0, i8 0, i8 {}, i8 {}, i8 {blocks}, i16 {width}, i16 {height}, i8 {}, \
         i64 {base}, i32 {}, i32 {}, i32 {}, i32 %x, i32 %y",
        size.ilog2() + 1,
        1 + u8::from(order == Transposed),
        u8::from(order == Vnni),
        ROW_BYTES - 1,
        ROWS - 1,
        PITCH - 1
    );
    (layout(shape).len() * size / 4, operands)
}

pub fn define(module: &mut Module) {
    // The prefetch is from unmapped memory.
    let (_, far) = operands(LOADS[1], "true", "4096");
    let far = far.replace("%x", "0").replace("%y", "0");
    let mut body = module.call("void", "lsc.prefetch2d.stateless.i1.i64", &far) + "\n";
    for (n, &shape) in LOADS.iter().enumerate() {
        let (dwords, operands) = operands(shape, "true", "%surface");
        let (ty, name) =
            (format!("<{dwords} x i32>"), format!("lsc.load2d.stateless.v{dwords}i32.i1.i64"));
        body += &format!(
            "%block{n} = {}
            %to{n} = getelementptr i8, ptr addrspace(1) %data, i64 {}
            store {ty} %block{n}, ptr addrspace(1) %to{n}, align 64\n",
            module.call(&ty, &name, &operands),
            n * SLOT
        );
    }
    module.kernel("loads", "i64 %surface, ptr addrspace(1) %data, i32 %x, i32 %y", "", &body);

    let mut body = String::new();
    for (n, &shape) in STORES.iter().enumerate() {
        let (dwords, operands) = operands(shape, &format!("%on{n}"), "%surface");
        let (ty, name) =
            (format!("<{dwords} x i32>"), format!("lsc.store2d.stateless.i1.i64.v{dwords}i32"));
        body += &format!(
            "%on{n} = icmp eq i32 %chosen, {n}
            %block{n} = load {ty}, ptr addrspace(1) %data, align 64
            {}\n",
            module.call("void", &name, &format!("{operands}, {ty} %block{n}"))
        );
    }
    module.kernel(
        "stores",
        "i64 %surface, ptr addrspace(1) %data, i32 %x, i32 %y, i32 %chosen",
        "",
        &body,
    );

    let [x, y] = OFFSETS;
    let operands = format!(
        "i1 true, <2 x i8> zeroinitializer, i8 1, i16 16, i16 8, <16 x i32> %header, i32 {x}, i32 {y}, <128 x i32> undef"
    );
    let body = format!(
        "%header = load <16 x i32>, ptr addrspace(1) %data, align 64
        %block = {}
        store <128 x i32> %block, ptr addrspace(1) %data, align 64",
        module.call("<128 x i32>", "lsc.load.2d.ugm.desc.v128i32.v2i8", &operands)
    );
    module.kernel("described", "ptr addrspace(1) %data", "", &body);
}

/// Gives the surface and the data after the run.
fn run(kernel: &Kernel, buffers: [&[u8]; 2], numbers: &[i32]) -> ([Vec<u8>; 2], Counts) {
    let mut memory = Memory::default();
    let addresses = buffers.map(|bytes| memory.buffer(bytes));
    let arguments = addresses.into_iter().chain(numbers.iter().map(|&number| number as u64));
    let counts = kernel.run(&mut memory, &Launch::new(&Vec::from_iter(arguments))).unwrap();
    (addresses.map(|address| memory.contents(Space::Flat, address).unwrap().into()), counts)
}

#[test]
fn loads_arrange_pad_and_clip_their_blocks() {
    let (surface, room) = (noise(ROWS * PITCH, 1), vec![UNWRITTEN; LOADS.len() * SLOT]);
    for device in WIDE_DEVICES {
        for place in PLACES {
            let ([_, data], _) = run(kernel(device, "loads"), [&surface, &room], &place);
            for (shape, found) in LOADS.into_iter().zip(data.chunks(SLOT)) {
                let right = loaded(&surface, shape, place);
                assert_eq!(found[..right.len()], right, "{device}: {shape:?} at {place:?}");
            }
        }
    }
}

#[test]
fn stores_write_only_what_lies_in_the_surface() {
    let (surface, data) = (vec![UNWRITTEN; ROWS * PITCH], noise(512, 2));
    for device in WIDE_DEVICES {
        let store = |[x, y]: [i32; 2], chosen: i32| {
            run(kernel(device, "stores"), [&surface, &data], &[x, y, chosen])
        };
        // Where no predicate holds, the start may be off a dword.
        let ([untouched, _], idle) = store([1, 0], -1);
        assert_eq!(untouched, surface, "{device}");
        for (chosen, shape) in (0..).zip(STORES) {
            for place in PLACES {
                let (mut right, targets) = (surface.clone(), sources(shape, place));
                for (target, &byte) in targets.iter().zip(&data) {
                    if let Some(target) = *target {
                        right[target] = byte;
                    }
                }
                let ([found, _], counts) = store(place, chosen);
                assert_eq!(found, right, "{device}: {shape:?} at {place:?}");
                let mut lines = Vec::from_iter(targets.iter().flatten().map(|at| at / 64));
                lines.dedup();
                assert_eq!(counts.cache_lines - idle.cache_lines, lines.len() as u64);
            }
        }
    }
}

/// A message that the kernel `described` sends in place of its own.
#[derive(Clone, Copy)]
struct Message {
    shape: Shape,
    stores: bool,
    /// The registers of the response; a prefetch has none.
    response: u32,
    /// Bits to set in the descriptor.
    more_bits: u32,
    /// From the start of the mapped bytes.
    base: u64,
    row_bytes: u32,
    rows: u32,
    pitch: u32,
    place: [i32; 2],
}

const LEGAL: Message = Message {
    shape: (Rows, 4, 1, 16, 8),
    stores: false,
    response: 8,
    more_bits: 0,
    base: 0,
    row_bytes: ROW_BYTES as u32,
    rows: ROWS as u32,
    pitch: PITCH as u32,
    place: [0, 0],
};

fn send(device: &str, message: Message, surface: &[u8]) -> Result<Vec<u8>, Error> {
    let (order, size, blocks, width, height) = message.shape;
    let opcode = if message.stores { 7 } else { 3 };
    let order = match order {
        Rows => 0,
        Transposed => 1 << 15,
        Vnni => 1 << 7,
    };
    let lengths = 1 << 25 | message.response << 20;
    let descriptor = lengths | size.ilog2() << 9 | order | opcode | message.more_bits;
    let kernel = kernel(device, "described")
        .edited(|line| line.replace("0x02800403", &format!("{descriptor:#x}")))?;

    let mut memory = Memory::default();
    let base = memory.buffer(surface) + message.base;
    let sizes = [message.row_bytes, message.rows, message.pitch].map(|size| size.wrapping_sub(1));
    let place = [0, 1].map(|at| (message.place[at] - OFFSETS[at]) as u32);
    let shape = ((blocks - 1) << 16 | (height - 1) << 8 | (width - 1)) as u32;
    let dwords = [&[base as u32, (base >> 32) as u32][..], &sizes, &place, &[shape], &[0; 120]];
    let data =
        memory.buffer(Vec::from_iter(dwords.concat().into_iter().flat_map(u32::to_le_bytes)));
    kernel.run(&mut memory, &Launch::new(&[data]))?;
    Ok(memory.contents(Space::Flat, data).unwrap().into())
}

#[test]
fn a_load_adds_its_offsets_to_the_place_in_its_header() {
    let surface = noise(ROWS * PITCH, 3);
    for device in WIDE_DEVICES {
        for place in PLACES {
            let found = send(device, Message { place, ..LEGAL }, &surface).unwrap();
            assert_eq!(found, loaded(&surface, LEGAL.shape, place), "{device} at {place:?}");
        }
    }
}

#[test]
fn dg2_has_none() {
    let load = "send.ugm (1|M0) r8 r1 null:0 0x0 0x02800403";
    let kernel = kernel("dg2", "products").edited(|_| load.into()).unwrap();
    let outcome = kernel.run(&mut Memory::default(), &Launch::new(&[0]));
    expect_fault(outcome, "no 2-D blocks before XeHPC");
}

#[test]
fn each_broken_precondition_is_a_fault() {
    const MOST: u32 = 1 << 24;
    let load = |shape| Message { shape, ..LEGAL };
    let store = |shape| Message { shape, stores: true, response: 0, ..LEGAL };
    let broken = [
        (Message { base: 32, ..LEGAL }, "must be aligned to 64 bytes"),
        (Message { base: 32, response: 0, ..LEGAL }, "must be aligned to 64 bytes"),
        (Message { row_bytes: 60, ..LEGAL }, "64 to 2^24 bytes, not 60"),
        (Message { row_bytes: MOST + 4, ..LEGAL }, "64 to 2^24 bytes, not 16777220"),
        (Message { row_bytes: 66, ..load((Rows, 2, 1, 32, 8)) }, "multiple of 4 bytes, not 66"),
        (Message { row_bytes: 68, ..load((Rows, 8, 1, 8, 8)) }, "multiple of 8 bytes, not 68"),
        (Message { rows: 0, ..LEGAL }, "1 to 2^24 rows, not 0"),
        (Message { rows: MOST + 1, ..LEGAL }, "1 to 2^24 rows, not 16777217"),
        (Message { pitch: 96, ..LEGAL }, "row's 104 bytes to 2^24, not 96"),
        (Message { pitch: MOST + 16, ..LEGAL }, "row's 104 bytes to 2^24, not 16777232"),
        (Message { pitch: 104, ..LEGAL }, "multiple of 16 bytes, not 104"),
        (Message { rows: 40, place: [0, 32], ..LEGAL }, "a read of unmapped memory"),
        // The last row ends in a third page.
        (Message { rows: 74, place: [12, 0], ..LEGAL }, "only if all of that is mapped"),
        (Message { rows: 74, place: [0, -1], ..LEGAL }, "only if all of that is mapped"),
        (Message { place: [-1, 0], ..load((Rows, 2, 1, 32, 8)) }, "must start on a dword"),
        (load((Rows, 1, 1, 6, 8)), "whole dwords, not 6 bytes"),
        (load((Rows, 4, 1, 17, 8)), "at most 64 bytes wide, not 68"),
        (load((Rows, 4, 2, 9, 8)), "at most 64 bytes wide, not 72"),
        (load((Rows, 4, 1, 4, 33)), "at most 32 rows, not 33"),
        (load((Rows, 1, 3, 4, 8)), "a power of two up to 4, not 3"),
        (load((Rows, 4, 4, 4, 8)), "a power of two up to 2, not 4"),
        (load((Rows, 4, 1, 16, 9)), "must have 9 registers, not 8"),
        (load((Rows, 4, 1, 16, 7)), "must have 7 registers, not 8"),
        (load((Transposed, 2, 1, 8, 8)), "32- or 64-bit data, not 16"),
        (load((Transposed, 4, 2, 8, 8)), "one block, not 2"),
        (load((Transposed, 4, 1, 9, 8)), "at most 8 columns, not 9"),
        (load((Transposed, 8, 1, 3, 8)), "8 rows of 1, 2 or 4 columns, not 8 of 3"),
        (load((Transposed, 8, 1, 4, 16)), "8 rows of 1, 2 or 4 columns, not 16 of 4"),
        (load((Vnni, 4, 1, 16, 8)), "8- or 16-bit data, not 32"),
        (load((Vnni, 2, 1, 18, 8)), "at most 16 columns, not 18"),
        (load((Vnni, 1, 1, 16, 3)), "must fill a dword"),
        (Message { more_bits: 1 << 15, ..load((Vnni, 2, 1, 16, 16)) }, "both transposed and VNNI"),
        (Message { more_bits: 4 << 9, ..LEGAL }, "data of 8, 16, 32 or 64 bits"),
        (Message { more_bits: 3 << 29, ..LEGAL }, "flat global memory"),
        (store((Rows, 4, 1, 16, 9)), "at most 8 rows, not 9"),
        (store((Rows, 4, 2, 8, 8)), "one block, not 2"),
        (store((Transposed, 4, 1, 8, 8)), "cannot be transposed or VNNI"),
        (store((Vnni, 2, 1, 8, 8)), "cannot be transposed or VNNI"),
        (store(LEGAL.shape), "the payload is shorter"),
    ];
    let surface = noise(ROWS * PITCH, 4);
    for device in WIDE_DEVICES {
        for (message, words) in broken {
            expect_fault(send(device, message, &surface), words);
        }
    }
}
