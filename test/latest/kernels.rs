//! What `genx-kernel` and `genx-finish` make of a module, judged by running its machine code.

use crate::support::emitted::{build, emit, run_on};
use crate::support::{lli, root, succeed, tool};
use machine::{Binary, Launch, Memory, Platform, Space};
use pretty_assertions::assert_eq;

pub const ONE_THREAD: [[u32; 3]; 2] = [[1; 3]; 2];

fn input(name: &str) -> String {
    std::fs::read_to_string(root().join("test/latest/Inputs").join(name)).unwrap()
}

pub fn dwords(bytes: &[u8]) -> Vec<u32> {
    bytes.as_chunks().0.iter().map(|&bytes| u32::from_le_bytes(bytes)).collect()
}

#[test]
fn each_spelling_of_an_id_gives_the_place_in_the_grid() {
    let (groups, size) = ([2, 1, 3], [3, 2, 1]);
    for (llvm, device) in [(22, "bmg"), (22, "tgl"), (19, "dg2")] {
        let binary =
            build(llvm, &input("ids.ll"), device, &[]).unwrap_or_else(|error| panic!("{error}"));
        let found = run_on(&binary, "ids", [groups, size], &[vec![0; 36 * 40]]).unwrap();
        for (linear, found) in (0..).zip(dwords(&found[0]).chunks(10)) {
            let (x, y, z) = (linear % 6, linear / 6 % 2, linear / 12);
            let neighbour = (x % 3 + 3 * y + 1) % 6;
            let by_dimension = [x, y, z, 0][linear as usize % 4];
            assert_eq!(
                found,
                [x, y, z, x % 3, x / 3, 3, 6, 1, by_dimension, 100 + neighbour],
                "{device}: {linear}"
            );
        }
    }
}

/// What the function leaves in its one buffer when lli runs it as it is.
pub fn on_the_host(ir: &str, name: &str, before: &[u8]) -> Vec<u32> {
    let bytes = before.len();
    let contents = String::from_iter(before.iter().map(|byte| format!("\\{byte:02x}")));
    let main = format!(
        r#"@buffer = global [{bytes} x i8] c"{contents}", align 64
        @format = constant [4 x i8] c"%u \00"
        define bfloat @__truncsfbf2(float %x) {{
          %bits = bitcast float %x to i32
          %rest = and i32 %bits, u0x1ffff
          %is_even_tie = icmp eq i32 %rest, u0x8000
          %half = select i1 %is_even_tie, i32 0, i32 u0x8000
          %sum = add i32 %bits, %half
          %words = bitcast i32 %sum to <2 x bfloat>
          %high = extractelement <2 x bfloat> %words, i32 1
          ret bfloat %high
        }}
        declare i32 @printf(ptr, ...)
        define i32 @main() {{
          call void @{name}(ptr @buffer)
          br label %print
        print:
          %at = phi i32 [0, %0], [%next, %print]
          %place = getelementptr i32, ptr @buffer, i32 %at
          %dword = load i32, ptr %place
          call i32 (ptr, ...) @printf(ptr @format, i32 %dword)
          %next = add i32 %at, 1
          %more = icmp ult i32 %next, {}
          br i1 %more, label %print, label %end
        end:
          ret i32 0
        }}"#,
        bytes / 4
    );
    let scalar = succeed(
        tool(22, "opt").args(["-S", "-passes=lower-matrix-intrinsics,scalarizer"]),
        ir.to_owned() + &main,
    );
    let printed = succeed(&mut lli(22), scalar);
    printed.split_whitespace().map(|word| word.parse().unwrap()).collect()
}

fn check_against_the_host(file: &str, functions: &[&str]) {
    const BYTES: usize = 512;
    let ir = input(file);
    let mut before = vec![0; BYTES];
    fastrand::Rng::with_seed(3).fill(&mut before);
    let named: Vec<&str> = functions.iter().flat_map(|name| ["--kernel", name]).collect();
    let binaries = ["bmg", "dg2"]
        .map(|device| build(22, &ir, device, &named).unwrap_or_else(|error| panic!("{error}")));
    for name in functions {
        let wanted = on_the_host(&ir, name, &before);
        assert_ne!(wanted, dwords(&before), "{name} changes nothing");
        for binary in &binaries {
            let found = run_on(binary, name, ONE_THREAD, &[before.clone()])
                .unwrap_or_else(|error| panic!("{name}: {error}"));
            assert_eq!(dwords(&found[0]), wanted, "{name}");
        }
    }
}

#[test]
fn types_that_intels_tools_lack() {
    check_against_the_host("types.ll", &["pointers", "bfloats", "nibbles", "odd_scalars"]);
}

#[test]
fn code_for_a_host() {
    check_against_the_host("host.ll", &["tables", "calls"]);
}

#[test]
fn a_work_item_ends_at_a_trap() {
    for name in ["checked", "asserted"] {
        let binary = build(22, &input("host.ll"), "bmg", &["--kernel", name]).unwrap();
        for (index, after) in [(1, [1, 7, 0]), (3, [3, 0, 0])] {
            let before = [index, 0, 0].map(u32::to_le_bytes).concat();
            assert_eq!(dwords(&run_on(&binary, name, ONE_THREAD, &[before]).unwrap()[0]), after);
        }
    }
}

#[test]
fn the_disassembly_counts_each_kernel_whatever_its_name() {
    let names = ["plain", "../../a b;$(c)", "é"];
    let kernel = |name: &str| {
        format!(
            "define spir_kernel void @\"{name}\"(ptr addrspace(1) %p) {{ store i32 1, ptr addrspace(1) %p ret void }}\n"
        )
    };
    let output = emit(22, &names.map(kernel).concat(), &["--cpu", "bmg-g31", "--emit", "asm"]);
    let text = String::from_utf8_lossy(&output.stdout);
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    let listings: Vec<&str> = text.split_terminator("\n\n").collect();
    assert_eq!(listings.len(), names.len());
    for (name, listing) in names.iter().zip(listings) {
        let code: Vec<&str> = listing.lines().skip(1).filter(|line| !line.ends_with(':')).collect();
        let sends = code.iter().filter(|line| line.contains("send.")).count();
        let head =
            format!("// Kernel {name:?} for bmg-g31: {} instructions, {sends} sends", code.len());
        assert_eq!(listing.lines().next(), Some(&head[..]));
        assert!(listing.contains("store.ugm") && listing.contains("EOT"), "{listing}");
    }
}

#[test]
fn a_call_that_the_back_end_leaves_unresolved_is_an_error() {
    // OpenCL defines a length for up to four lanes.
    let ir = "declare spir_func float @_Z18__spirv_ocl_lengthDv8_f(<8 x float>)
        define spir_kernel void @k(ptr addrspace(1) %p) {
          %x = load <8 x float>, ptr addrspace(1) %p
          %y = call spir_func float @_Z18__spirv_ocl_lengthDv8_f(<8 x float> %x)
          store float %y, ptr addrspace(1) %p
          ret void
        }";
    let output = emit(22, ir, &["--cpu", "bmg", "--emit", "binary"]);
    let said = String::from_utf8_lossy(&output.stderr);
    assert!(output.stdout.is_empty() && output.status.code() == Some(1));
    assert!(said.contains(r#"the kernel "k""#) && said.contains("__spirv_ocl_length"), "{said}");
}

#[test]
fn a_mask_may_become_constant_in_the_back_end() {
    check_against_the_host("tails.ll", &["counted"]);
}

#[test]
fn a_host_passes_structs_arrays_and_masks_by_value() {
    let ir = "define void @f(ptr %out, { i8, i32 } %pair, ptr byval([2 x i32]) %array, <16 x i1> %on, i24 %odd) {
      %a = extractvalue { i8, i32 } %pair, 1
      %second = getelementptr i32, ptr %array, i32 1
      %b = load i32, ptr %second
      %bits = bitcast <16 x i1> %on to i16
      %c = zext i16 %bits to i32
      %d = sext i24 %odd to i32
      %v0 = insertelement <4 x i32> poison, i32 %a, i32 0
      %v1 = insertelement <4 x i32> %v0, i32 %b, i32 1
      %v2 = insertelement <4 x i32> %v1, i32 %c, i32 2
      %v3 = insertelement <4 x i32> %v2, i32 %d, i32 3
      store <4 x i32> %v3, ptr %out, align 4
      ret void
    }";
    for device in ["bmg", "dg2"] {
        let binary =
            build(22, ir, device, &["--kernel", "f"]).unwrap_or_else(|error| panic!("{error}"));
        let mut memory = Memory::default();
        let out = memory.buffer(vec![0; 16]);
        let launch = Launch::new(&[out, 7 << 32 | 1, 9 << 32 | 8, 0x8421, 0x12ff_fffe]);
        let binary =
            Binary::load(&binary.program.bytes, Platform::of(device).unwrap(), &binary.host.iga)
                .unwrap();
        binary.kernel("f").unwrap().run(&mut memory, &launch).unwrap();
        assert_eq!(
            dwords(memory.contents(Space::Flat, out).unwrap()),
            [7, 9, 0x8421, u32::MAX - 1]
        );
    }
}
