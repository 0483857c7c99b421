//! The simulator on kernels that we do not lower, against values that the test works out.

use crate::support::ocloc::{Compiler, kernel};
use crate::support::shuffles::{load, store_result};
use machine::{Binary, Counts, Error, Launch, Memory, Space};
use pretty_assertions::assert_eq;

fn on_each_device(ir: &str, test: impl Fn(&str, &Binary)) {
    let compiler = Compiler::chosen();
    for device in compiler.devices() {
        let lacks_double = matches!(*device, "tgl" | "dg2");
        let lacks_refinement = lacks_double || *device == "mtl";
        if lacks_double && ir.contains("double") || lacks_refinement && ir.contains(".ieee.") {
            continue;
        }
        test(
            device,
            &compiler.build_text(ir, device).unwrap_or_else(|error| panic!("{device}: {error}")),
        );
    }
}

/// Runs `@k` on `input`, in a grid of so many groups and threads, and gives its output.
fn run(
    binary: &Binary,
    input: &[u8],
    output_bytes: usize,
    [groups, threads]: [u32; 2],
) -> Result<(Vec<u8>, Counts), Error> {
    let mut memory = Memory::default();
    let buffers = [memory.buffer(input), memory.buffer(vec![0; output_bytes])];
    let launch =
        Launch { groups: [groups, 1, 1], group_size: [threads, 1, 1], ..Launch::new(&buffers) };
    let counts = binary.kernel("k")?.run(&mut memory, &launch)?;
    Ok((memory.contents(Space::Flat, buffers[1]).unwrap().to_vec(), counts))
}

fn bytes_of(numbers: impl IntoIterator<Item = u64>, bytes: usize) -> Vec<u8> {
    numbers.into_iter().flat_map(|number| number.to_le_bytes().into_iter().take(bytes)).collect()
}

fn expect(ir: &str, input: &[u8], grid: [u32; 2], expected: &[u8]) {
    on_each_device(ir, |device, binary| {
        let (output, _) = run(binary, input, expected.len(), grid)
            .unwrap_or_else(|error| panic!("{device}: {error}"));
        assert_eq!(output, expected, "{device}\n{ir}");
    });
}

/// Instructions that make `%r` of `%a` and `%b`, and the same in Rust. `T` stands for the vector
/// type, and `@` for the suffix of an intrinsic.
type Operation<T> = (&'static str, fn(T, T) -> T);

/// A kernel that stores the result of each operation on 16 lanes, 128 bytes apart.
fn lanewise<T>(element: &str, suffix: &str, operations: &[Operation<T>]) -> String {
    let ty = format!("<16 x {element}>");
    let (mut declarations, mut body) = (String::new(), load("a", &ty, 0) + &load("b", &ty, 128));
    for (index, (text, _)) in operations.iter().enumerate() {
        let text = text.replace("@(", &format!(".v16{suffix}(")).replace('T', &ty);
        if let Some((_, call)) = text.split_once("call ") {
            let (head, arguments) = call.split_once('(').unwrap();
            declarations += &format!(
                "declare {head}({})\n",
                vec![&ty[..]; arguments.split(',').count()].join(", ")
            );
        }
        let store = format!(
            "%r.byte = getelementptr i8, i8 addrspace(1)* %out, i64 {}
            %r.at = bitcast i8 addrspace(1)* %r.byte to {ty} addrspace(1)*
            store {ty} %r, {ty} addrspace(1)* %r.at, align 16",
            128 * index
        );
        body += &format!("{text}\n{store}\n").replace("%r", &format!("%r{index}"));
    }
    kernel(&declarations, &body)
}

fn expect_lanewise<T: Copy>(
    ir: &str,
    [a, b]: [[T; 16]; 2],
    operations: &[Operation<T>],
    encode: impl Fn(T) -> Vec<u8>,
) {
    let row = |lanes: [T; 16]| {
        let mut bytes = lanes.map(&encode).concat();
        bytes.resize(128, 0);
        bytes
    };
    let results = operations
        .iter()
        .map(|(_, operation)| std::array::from_fn(|lane| operation(a[lane], b[lane])));
    expect(ir, &[row(a), row(b)].concat(), [1, 1], &results.flat_map(row).collect::<Vec<u8>>());
}

fn noise<T>(mut draw: impl FnMut(&mut fastrand::Rng) -> T) -> [[T; 16]; 2] {
    let mut random = fastrand::Rng::with_seed(2);
    [(); 2].map(|_| std::array::from_fn(|_| draw(&mut random)))
}

/// The same operations for two types, which share no trait.
macro_rules! integer_operations {
    ($signed:ty, $unsigned:ty) => {
        [
            ("%r = sub T %a, %b", <$signed>::wrapping_sub),
            ("%r = mul T %a, %b", <$signed>::wrapping_mul),
            ("%r = sdiv T %a, %b", |a, b| a / b),
            ("%r = urem T %a, %b", |a, b| (a as $unsigned % b as $unsigned) as $signed),
            ("%r.c = icmp ult T %a, %b\n%r = select <16 x i1> %r.c, T %a, T %b", |a, b| {
                (a as $unsigned).min(b as $unsigned) as $signed
            }),
            ("%r.x = xor T %a, %b\n%r.y = and T %r.x, %a\n%r = add T %r.y, %b", |a, b| {
                b.wrapping_add(a & !b)
            }),
        ]
    };
}

#[test]
fn integer_arithmetic() {
    let narrow: [Operation<i32>; 6] = integer_operations!(i32, u32);
    let numbers = noise(|random| random.i32(..) >> random.u32(..20) | 2);
    expect_lanewise(&lanewise("i32", "i32", &narrow), numbers, &narrow, |n| n.to_le_bytes().into());
    let wide: [Operation<i64>; 6] = integer_operations!(i64, u64);
    let numbers = noise(|random| random.i64(..) >> random.u32(..40) | 2);
    expect_lanewise(&lanewise("i64", "i64", &wide), numbers, &wide, |n| n.to_le_bytes().into());
}

macro_rules! float_operations {
    ($float:ty) => {
        [
            ("%r = fadd T %a, %b", |a, b| a + b),
            ("%r = fmul T %a, %b", |a, b| a * b),
            ("%r = call T @llvm.fma@(T %a, T %b, T %a)", |a: $float, b| a.mul_add(b, a)),
            ("%r = call T @llvm.maxnum@(T %a, T %b)", <$float>::max),
            ("%r.c = fcmp olt T %a, %b\n%r = select <16 x i1> %r.c, T %a, T %b", <$float>::min),
            ("%r.i = fptosi T %a to <16 x i32>\n%r = sitofp <16 x i32> %r.i to T", |a, _| {
                a as i32 as $float
            }),
        ]
    };
}

#[test]
fn float_and_double_arithmetic() {
    let mut single: Vec<Operation<f32>> = Vec::new();
    single.extend::<[Operation<f32>; 6]>(float_operations!(f32));
    single.push(("%r = call T @llvm.genx.rndd@(T %a)", |a, _| a.floor()));
    single.push(("%r = call T @llvm.genx.exp@(T %a)", |a, _| f64::from(a).exp2() as f32));
    single.push(("%r = call T @llvm.genx.sin@(T %a)", |a, _| f64::from(a).sin() as f32));
    let numbers = noise(|random| 200.0 * random.f32() - 100.0);
    expect_lanewise(&lanewise("float", "f32", &single), numbers, &single, |n| {
        n.to_le_bytes().into()
    });
    let double: [Operation<f64>; 6] = float_operations!(f64);
    let numbers = noise(|random| 2e6 * random.f64() - 1e6);
    expect_lanewise(&lanewise("double", "f64", &double), numbers, &double, |n| {
        n.to_le_bytes().into()
    });
}

macro_rules! refined_operations {
    ($float:ty) => {
        [
            ("%r = call T @llvm.genx.ieee.div@(T %a, T %b)", |a, b| a / b),
            ("%r.s = fmul T %a, %a\n%r = call T @llvm.genx.ieee.sqrt@(T %r.s)", |a: $float, _| {
                (a * a).sqrt()
            }),
        ]
    };
}

#[test]
fn quotients_and_roots_are_refined_to_the_last_bit() {
    let single: [Operation<f32>; 2] = refined_operations!(f32);
    let numbers = noise(|random| random.f32().powi(random.i32(1..12)) * 1e3);
    expect_lanewise(&lanewise("float", "f32", &single), numbers, &single, |n| {
        n.to_le_bytes().into()
    });
    let double: [Operation<f64>; 2] = refined_operations!(f64);
    let numbers = noise(|random| random.f64().powi(random.i32(1..12)) * 1e3);
    expect_lanewise(&lanewise("double", "f64", &double), numbers, &double, |n| {
        n.to_le_bytes().into()
    });
}

/// From 1024 to 2048 the halves are the integers, and from there to 4096 the even ones.
#[test]
fn halves_round_to_even() {
    let bits = |number: u16| {
        if number < 2048 { 0x6400 + number - 1024 } else { 0x6800 + (number - 2048) / 2 }
    };
    let add: [Operation<u16>; 1] =
        [("%r = fadd T %a, %b", |a, b| 2 * (f32::from(a + b) / 2.0).round_ties_even() as u16)];
    let numbers = noise(|random| random.u16(1024..2040));
    expect_lanewise(&lanewise("half", "f16", &add), numbers, &add, |n| {
        bits(n).to_le_bytes().into()
    });
}

/// Counts the steps of a Collatz sequence in the lanes that its numbers pick.
#[test]
fn a_loop_with_a_branch_and_an_indirect_region() {
    let body = load("first", "i32", 0)
        + "br label %entry
        entry:
          br label %each
        each:
          %n = phi i32 [ %first, %entry ], [ %next, %counted ]
          %counts = phi <16 x i32> [ zeroinitializer, %entry ], [ %result, %counted ]
          %is_odd = trunc i32 %n to i1
          br i1 %is_odd, label %odd, label %even
        odd:
          %triple = mul i32 %n, 3
          %more = add i32 %triple, 1
          %from = bitcast i8 addrspace(1)* %in to i32 addrspace(1)*
          store volatile i32 %more, i32 addrspace(1)* %from
          br label %counted
        even:
          %less = lshr i32 %n, 1
          br label %counted
        counted:
          %next = phi i32 [ %more, %odd ], [ %less, %even ]
          %lane = and i32 %n, 15
          %old = extractelement <16 x i32> %counts, i32 %lane
          %new = add i32 %old, 1
          %result = insertelement <16 x i32> %counts, i32 %new, i32 %lane
          %is_last = icmp eq i32 %next, 1
          br i1 %is_last, label %end, label %each
        end:\n"
        + &store_result("<16 x i32>");
    let (mut counts, mut number) = ([0; 16], 27);
    while number != 1 {
        counts[number % 16] += 1;
        number = if number % 2 == 1 { 3 * number + 1 } else { number / 2 };
    }
    expect(&kernel("", &body), &27u32.to_le_bytes(), [1, 1], &bytes_of(counts, 4));
}

#[test]
fn a_subroutine_returns_to_each_of_its_callers() {
    let square = "define internal spir_func i32 @square(i32 %x) noinline {
        %product = mul i32 %x, %x
        ret i32 %product
        }";
    let calls = "%once = call spir_func i32 @square(i32 %first)
        %more = add i32 %once, 1
        %result = call spir_func i32 @square(i32 %more)\n";
    let ir = kernel(square, &(load("first", "i32", 0) + calls + &store_result("i32")));
    expect(&ir, &bytes_of([7], 4), [1, 1], &bytes_of([2500], 4));
}

/// Reverses 40 vectors of 256 bytes. All are live at once, which no register file holds.
#[test]
fn spilled_registers_come_back() {
    let ty = "<64 x i32>";
    let mut body = format!(
        "%from = bitcast i8 addrspace(1)* %in to {ty} addrspace(1)*
        %to = bitcast i8 addrspace(1)* %out to {ty} addrspace(1)*\n"
    );
    for at in 0..40 {
        body += &format!("%from{at} = getelementptr {ty}, {ty} addrspace(1)* %from, i64 {at}\n");
        body += &format!("%v{at} = load volatile {ty}, {ty} addrspace(1)* %from{at}, align 16\n");
    }
    for at in 0..40 {
        body += &format!("%to{at} = getelementptr {ty}, {ty} addrspace(1)* %to, i64 {at}\n");
        body +=
            &format!("store volatile {ty} %v{}, {ty} addrspace(1)* %to{at}, align 16\n", 39 - at);
    }
    let input = bytes_of(0..40 * 64, 4);
    let expected: Vec<u8> = input.chunks(256).rev().flatten().copied().collect();
    on_each_device(&kernel("", &body), |device, binary| {
        let (output, counts) = run(binary, &input, input.len(), [1, 1]).unwrap();
        assert!(output == expected, "{device}");
        assert!(counts.cache_lines > 2 * 40 * 4, "{device} spills nothing: {counts:?}");
    });
}

/// Each thread leaves its input in local memory, and takes that of the next one in its group.
fn exchange(barrier: &str) -> String {
    let declarations = "declare <3 x i32> @llvm.genx.local.id.v3i32()
        declare <3 x i32> @llvm.genx.local.size.v3i32()
        declare i32 @llvm.genx.group.id.x()
        declare void @llvm.genx.barrier()
        declare void @llvm.genx.fence(i8)
        @shared = internal addrspace(3) global [8 x i32] undef";
    let body = format!(
        "%ids = call <3 x i32> @llvm.genx.local.id.v3i32()
        %sizes = call <3 x i32> @llvm.genx.local.size.v3i32()
        %group = call i32 @llvm.genx.group.id.x()
        %id = extractelement <3 x i32> %ids, i32 0
        %size = extractelement <3 x i32> %sizes, i32 0
        %start = mul i32 %group, %size
        %item = add i32 %start, %id
        %inputs = bitcast i8 addrspace(1)* %in to i32 addrspace(1)*
        %from = getelementptr i32, i32 addrspace(1)* %inputs, i32 %item
        %given = load i32, i32 addrspace(1)* %from
        %own = getelementptr [8 x i32], [8 x i32] addrspace(3)* @shared, i32 0, i32 %id
        store i32 %given, i32 addrspace(3)* %own
        call void @llvm.genx.fence(i8 33)
        {barrier}
        %after = add i32 %id, 1
        %next = and i32 %after, 3
        %other = getelementptr [8 x i32], [8 x i32] addrspace(3)* @shared, i32 0, i32 %next
        %taken = load i32, i32 addrspace(3)* %other
        %outputs = bitcast i8 addrspace(1)* %out to i32 addrspace(1)*
        %to = getelementptr i32, i32 addrspace(1)* %outputs, i32 %item
        store i32 %taken, i32 addrspace(1)* %to"
    );
    kernel(declarations, &body)
}

#[test]
fn a_barrier_orders_the_local_memory_of_a_work_group() {
    let (input, expected) = (bytes_of(10..18, 4), bytes_of([11, 12, 13, 10, 15, 16, 17, 14], 4));
    expect(&exchange("call void @llvm.genx.barrier()"), &input, [2, 4], &expected);
    on_each_device(&exchange(""), |device, binary| {
        assert_ne!(run(binary, &input, 32, [2, 4]).unwrap().0, expected, "{device}");
    });
    let only_some = "%is_first = icmp eq i32 %id, 0
        br i1 %is_first, label %wait, label %go
        wait:
        call void @llvm.genx.barrier()
        br label %go
        go:";
    on_each_device(&exchange(only_some), |device, binary| {
        let error = run(binary, &input, 32, [2, 4]).unwrap_err().to_string();
        assert!(error.contains("thread 1 misses a barrier"), "{device}: {error}");
    });
}

#[test]
fn a_run_is_counted_and_stops_at_unmapped_memory() {
    let copy = kernel("", &(load("result", "<32 x i32>", 0) + &store_result("<32 x i32>")));
    on_each_device(&copy, |device, binary| {
        let (_, counts) = run(binary, &[7; 128], 128, [3, 1]).unwrap();
        let listing: Vec<&str> = binary.kernel("k").unwrap().listing().collect();
        let executed = &listing[..=listing.iter().position(|line| line.contains("EOT")).unwrap()];
        let sends = executed.iter().filter(|line| line.contains("send")).count() as u64;
        let expected = Counts {
            instructions: 3 * executed.len() as u64,
            sends: 3 * sends,
            cache_lines: 3 * 4,
        };
        assert_eq!(counts, expected, "{device}");
        for (input, output, complaint) in
            [(127, 128, "a read of unmapped"), (128, 127, "a write of unmapped")]
        {
            let error = run(binary, &vec![7; input], output, [1, 1]).unwrap_err();
            assert!(
                matches!(&error, Error::Fault(text) if text.contains(complaint)),
                "{device}: {error}"
            );
        }
    });
}

#[test]
fn what_the_simulator_lacks_is_an_error() {
    let callee = "<32 x i8> @llvm.genx.media.ld.v32i8";
    let body = format!("%result = call {callee}(i32 0, i32 1, i32 0, i32 32, i32 0, i32 0)\n");
    let ir = kernel(
        &format!("declare {callee}(i32, i32, i32, i32, i32, i32)"),
        &(body + &store_result("<32 x i8>")),
    );
    let binary = Compiler::chosen().build_text(&ir, "dg2").unwrap();
    let error = run(&binary, &[], 32, [1, 1]).unwrap_err();
    assert!(
        matches!(&error, Error::Unsupported(text) if text.contains("message type 0x4")),
        "{error}"
    );
}
