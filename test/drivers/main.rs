//! Runs the output of `spirv-lower` as an OpenCL kernel and as a Vulkan shader.

mod ballots;
mod case;
mod emitted;
mod flow;
mod generate;
mod intrinsics;
mod programs;
#[path = "../support/spirv/mod.rs"]
mod spirv;
#[path = "../support/mod.rs"]
mod support;

use case::Case;
use spirv::{FLAVOURS, Flavour, ONE_INVOCATION};
use std::fs;

/// Each file under `Inputs` defines `@body`, and says on its first line what it shows.
#[test]
fn written_cases_agree_with_lli() {
    let mut failures = Vec::new();
    for entry in fs::read_dir(support::root().join("test/drivers/Inputs")).unwrap() {
        let path = entry.unwrap().path();
        let (name, text) = (path.file_stem().unwrap().to_str().unwrap(), fs::read_to_string(&path));
        let flavours = if name.starts_with("kernel-") { &FLAVOURS[..1] } else { &FLAVOURS };
        failures.extend(Case::new(name, text.unwrap(), 1).compare(flavours).err());
    }
    assert!(failures.is_empty(), "{}", failures.join("\n"));
}

#[test]
fn random_programs_agree_with_lli() {
    let compare = |seed| {
        Case::new(&format!("seed-{seed}"), generate::program(seed), seed).compare(&FLAVOURS).err()
    };
    let failures: Vec<String> = case::seeds("0..24").filter_map(compare).collect();
    assert!(failures.is_empty(), "{}", failures.join("\n"));
}

/// Load, store, gather and scatter, under masks from icmp and fcmp, around some arithmetic.
fn of_width(lanes: u32) -> String {
    let (words, mask) = (format!("<{lanes} x i32>"), format!("<{lanes} x i1>"));
    format!(
        "define void @body(BUFFERS) {{
          %x = load {words}, PTR %i32, align 4
          %odd = trunc {words} %x to {mask}
          %f = call <{lanes} x float> @llvm.masked.load(PTR align 4 %float, {mask} %odd, <{lanes} x float> zeroinitializer)
          %positive = fcmp ogt <{lanes} x float> %f, zeroinitializer
          %at = and {words} %x, splat (i32 255)
          %small = icmp ult {words} %at, splat (i32 150)
          %places = getelementptr i32, PTR %i32, {words} %at
          %y = call {words} @llvm.masked.gather(<{lanes} x PTR> align 4 %places, {mask} %small, {words} %at)
          %sum = add {words} %x, %y
          call void @llvm.masked.scatter({words} %sum, <{lanes} x PTR> align 4 %places, {mask} %positive)
          %out = getelementptr i32, PTR %i32, i32 {lanes}
          call void @llvm.masked.store({words} %y, PTR align 4 %out, {mask} %odd)
          %bits = bitcast {mask} %small to i{lanes}
          %count = call i{lanes} @llvm.ctpop(i{lanes} %bits)
          %any = icmp ne i{lanes} %count, 1
          %word = zext i1 %any to i32
          store i32 %word, PTR %i32
          ret void
        }}\n"
    )
}

#[test]
fn every_width_validates() {
    for lanes in 1..=128 {
        let case = Case::new(&format!("width-{lanes}"), of_width(lanes), lanes.into());
        match lanes {
            1..=5 | 9 | 12 | 31 | 33 | 128 => case.compare(&FLAVOURS).unwrap(),
            _ => FLAVOURS
                .into_iter()
                .for_each(|flavour| drop(flavour.compile(&case.module(flavour)))),
        }
    }
}

/// The CPU runtime shares this process's memory, so a stray access would end the test.
#[test]
#[allow(unsafe_code, reason = "a guard page takes mmap")]
fn disabled_lanes_may_lie_on_a_guard_page() {
    const PAGE: usize = 4096;
    let pages = unsafe {
        let flags = libc::MAP_PRIVATE | libc::MAP_ANONYMOUS;
        let start = libc::mmap(std::ptr::null_mut(), 2 * PAGE, libc::PROT_NONE, flags, -1, 0);
        assert_eq!(libc::mprotect(start, PAGE, libc::PROT_READ | libc::PROT_WRITE), 0);
        std::slice::from_raw_parts_mut(start.cast::<u32>(), PAGE / 4)
    };
    for (lanes, enabled) in [(4, 3), (16, 1), (33, 0), (64, 63)] {
        let (words, mask) = (format!("<{lanes} x i32>"), format!("<{lanes} x i1>"));
        let numbers: Vec<String> = (0..lanes).map(|lane| format!("i32 {lane}")).collect();
        let numbers = format!("{words} <{}>", numbers.join(", "));
        let ir = format!(
            "define spir_kernel void @run(PTR %arguments) {{
              %address = load i64, PTR %arguments
              %tail = inttoptr i64 %address to PTR
              %second = getelementptr i64, PTR %arguments, i32 1
              %count = load i64, PTR %second
              %m = call {mask} @llvm.get.active.lane.mask(i64 0, i64 %count)
              %a = call {words} @llvm.masked.load(PTR align 4 %tail, {mask} %m, {numbers})
              %b = add {words} %a, splat (i32 1)
              call void @llvm.masked.store({words} %b, PTR align 4 %tail, {mask} %m)
              %places = getelementptr i32, PTR %tail, {numbers}
              %c = call {words} @llvm.masked.gather(<{lanes} x PTR> align 4 %places, {mask} %m, {words} poison)
              %d = mul {words} %c, splat (i32 3)
              call void @llvm.masked.scatter({words} %d, <{lanes} x PTR> align 4 %places, {mask} %m)
              ret void
            }}"
        );
        pages.fill(4);
        let (before, tail) = pages.split_at_mut(PAGE / 4 - enabled);
        let arguments = [tail.as_mut_ptr() as u64, enabled as u64].map(u64::to_le_bytes).concat();
        let binary = Flavour::Kernel.compile(&ir.replace("PTR", "ptr addrspace(1)"));
        Flavour::Kernel.run(&binary, &mut [arguments], ONE_INVOCATION);
        assert!(before.iter().all(|&word| word == 4) && tail.iter().all(|&word| word == 15));
    }
}

/// llc keeps one variable for each name.
#[test]
fn bindings_with_one_name_stay_apart() {
    let copy = "%x = load i32, ptr addrspace(11) %i32\nstore i32 %x, ptr addrspace(11) %float";
    let ir = case::entry_point(Flavour::Shader, &["i32", "float"], [1; 3], copy);
    let mut buffers = [vec![1, 2, 3, 4], vec![0; 4]];
    let binary = Flavour::Shader.compile(&ir.replace("ptr @name.float", "ptr @name.i32"));
    Flavour::Shader.run(&binary, &mut buffers, ONE_INVOCATION);
    assert_eq!(buffers, [[1, 2, 3, 4]; 2]);
}

#[test]
fn the_format_of_printf_is_a_pointer_to_bytes() {
    Flavour::Kernel.compile(
        "@format = private addrspace(2) constant [3 x i8] c\"%d\\00\"
         declare spir_func i32 @printf(ptr addrspace(2), ...)
         define spir_kernel void @run() {
           call spir_func i32 (ptr addrspace(2), ...) @printf(ptr addrspace(2) @format, i32 1)
           ret void
         }",
    );
}

/// llc would write both as plain accesses.
#[test]
fn atomic_loads_and_stores_stay_atomic() {
    const ATOMIC_EXCHANGE: u32 = 229;
    const ATOMIC_OR: u32 = 241;
    let body = "define void @body(BUFFERS) {
      %x = load atomic float, PTR %i32 acquire, align 4
      %second = getelementptr i32, PTR %i32, i32 1
      store atomic float %x, PTR %second release, align 4
      ret void
    }";
    let case = Case::new("atomics", body.into(), 1);
    case.compare(&FLAVOURS).unwrap();
    for flavour in FLAVOURS {
        let binary = flavour.compile_synchronized(&case.module(flavour));
        let words = Vec::from_iter(
            binary.chunks(4).map(|word| u32::from_le_bytes(word.try_into().unwrap())),
        );
        for opcode in [ATOMIC_OR, ATOMIC_EXCHANGE] {
            assert!(words.contains(&(7 << 16 | opcode)), "no instruction {opcode} in {flavour:?}");
        }
    }
}
