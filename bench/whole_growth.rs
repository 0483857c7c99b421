//! What ten times the input costs the whole command, with the tools that it runs.

use crate::measure::milliseconds;
use crate::support::ocloc::Compiler;
use crate::support::{command_file, feed};
use std::fs;
use std::process::Command;

const ROUNDS: usize = 2;

type Generator = fn(usize) -> String;

/// A name, the smaller size for GenX and for the other targets, and a module with a kernel `@f`.
const SHAPES: &[(&str, [usize; 2], Generator)] = &[
    ("masked accesses", [20, 100], masked_accesses),
    ("kernels", [20, 100], kernels),
    ("early exits", [50, 300], early_exits),
    ("tests that do not nest", [20, 100], paired_tests),
    ("calls in a chain", [300, 300], calls),
    ("temporaries", [20, 100], temporaries),
    ("entries of a table", [7000, 6000], table),
    ("zeroed words", [50_000, 50_000], zeroed_words),
];

fn repeated(count: usize, part: impl Fn(usize) -> String) -> String {
    (0..count).map(part).collect()
}

fn kernel(body: &str) -> String {
    format!("define void @f(ptr %in, ptr %out, i32 %n) {{\n{body}\nret void\n}}\n")
}

fn masked_accesses(count: usize) -> String {
    kernel(&repeated(count, |at| {
        let first = 16 * at;
        format!(
            "%m{at} = call <16 x i1> @llvm.get.active.lane.mask(i32 {first}, i32 %n)
            %p{at} = getelementptr float, ptr %in, i32 {first}
            %q{at} = getelementptr float, ptr %out, i32 {first}
            %x{at} = call <16 x float> @llvm.masked.load(ptr align 4 %p{at}, <16 x i1> %m{at}, <16 x float> zeroinitializer)
            %y{at} = fmul <16 x float> %x{at}, %x{at}
            call void @llvm.masked.store(<16 x float> %y{at}, ptr align 4 %q{at}, <16 x i1> %m{at})\n"
        )
    }))
}

fn kernels(count: usize) -> String {
    let other = |at| {
        format!(
            "define spir_kernel void @g{at}(ptr addrspace(1) %in, ptr addrspace(1) %out) {{
              %x = load <16 x i32>, ptr addrspace(1) %in, align 4
              %y = add <16 x i32> %x, splat (i32 {at})
              store <16 x i32> %y, ptr addrspace(1) %out, align 4
              ret void
            }}\n"
        )
    };
    kernel("") + &repeated(count, other)
}

fn early_exits(count: usize) -> String {
    let step = |at| {
        format!(
            "%c{at} = icmp sgt i32 %n, {at}
            br i1 %c{at}, label %b{at}, label %end
            b{at}: %p{at} = getelementptr i32, ptr %out, i32 {at}
            store i32 {at}, ptr %p{at}\n"
        )
    };
    kernel(&(repeated(count, step) + "br label %end\nend:"))
}

/// `if (n > at && in[at]) out[at] = at; else out[at] += 1;`
fn paired_tests(count: usize) -> String {
    kernel(&repeated(count, |at| {
        format!(
            "%c{at} = icmp sgt i32 %n, {at}
            %q{at} = getelementptr i32, ptr %out, i32 {at}
            br i1 %c{at}, label %second{at}, label %off{at}
            second{at}: %p{at} = getelementptr i32, ptr %in, i32 {at}
            %x{at} = load i32, ptr %p{at}
            %d{at} = icmp ne i32 %x{at}, 0
            br i1 %d{at}, label %on{at}, label %off{at}
            on{at}: store i32 {at}, ptr %q{at}
            br label %after{at}
            off{at}: atomicrmw add ptr %q{at}, i32 1 monotonic
            br label %after{at}
            after{at}:\n"
        )
    }))
}

fn calls(count: usize) -> String {
    let link = |at| {
        format!(
            "define internal i32 @g{}(i32 %x) {{
              %square = mul i32 %x, %x
              %sum = add i32 %square, {at}
              %rest = call i32 @g{at}(i32 %sum)
              ret i32 %rest
            }}\n",
            at + 1
        )
    };
    let first = kernel(&format!("%x = call i32 @g{count}(i32 %n)\nstore i32 %x, ptr %out"));
    first + "define internal i32 @g0(i32 %x) { ret i32 %x }\n" + &repeated(count, link)
}

fn temporaries(count: usize) -> String {
    let step = |at| {
        format!(
            "%t{at} = call ptr @malloc(i64 32)
            store <8 x i32> splat (i32 {at}), ptr %t{at}, align 4
            %p{at} = getelementptr i32, ptr %t{at}, i32 %n
            %x{at} = load i32, ptr %p{at}
            store volatile i32 %x{at}, ptr %out
            call void @free(ptr %t{at})\n"
        )
    };
    kernel(&repeated(count, step)) + "declare ptr @malloc(i64)\ndeclare void @free(ptr)"
}

fn table(count: usize) -> String {
    let entries = Vec::from_iter((0..count).map(|at| format!("i32 {}", at * 7919 % 1_000_003)));
    let code =
        "%p = getelementptr i32, ptr @table, i32 %n\n%x = load i32, ptr %p\nstore i32 %x, ptr %out";
    format!("@table = constant [{count} x i32] [{}]\n", entries.join(", ")) + &kernel(code)
}

fn zeroed_words(count: usize) -> String {
    kernel(&format!(
        "%all = alloca [{count} x i32]
        call void @llvm.memset(ptr align 4 %all, i8 0, i64 {}, i1 false)
        %p = getelementptr i32, ptr %all, i32 %n
        store i32 5, ptr %p
        %i = load i32, ptr %in
        %q = getelementptr i32, ptr %all, i32 %i
        %x = load i32, ptr %q
        store i32 %x, ptr %out",
        4 * count
    ))
}

/// The least milliseconds, and the mebibytes of the largest process.
fn cost(target: &str, ir: &str) -> [f64; 2] {
    let report = tempfile::NamedTempFile::new().unwrap();
    let mut command = Command::new("/usr/bin/time");
    command.args(["-f", "%M", "-o"]).arg(report.path()).arg(command_file(22));
    command.args(["--kernel", "f", "--target", target]);
    if target == "genx" {
        command.args(["--cpu", "bmg", "--emit", "binary"]);
        command.arg("--translator").arg(Compiler::Latest.path("llvm-spirv-22"));
        command.arg("--ocloc").arg(Compiler::Latest.path("ocloc"));
    } else {
        command.args(["--emit", "spirv"]);
    }
    let mut build = || {
        let output = feed(&mut command, ir);
        assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    };
    let time = (0..ROUNDS).map(|_| milliseconds(&mut build)).fold(f64::INFINITY, f64::min);
    [time, fs::read_to_string(report).unwrap().trim().parse::<f64>().unwrap() / 1024.0]
}

pub fn tenfold() {
    println!("{:<24} {:<7} {:>7} {:>9} {:>7}  growth of both", "", "", "size", "ms", "MiB");
    for &(name, sizes, generate) in SHAPES {
        for target in ["genx", "opencl", "vulkan"] {
            let size = sizes[usize::from(target != "genx")];
            let [small, large] = [size, 10 * size].map(|size| cost(target, &generate(size)));
            let ([time, memory], size) = (large, 10 * size);
            let [slower, larger] = [0, 1].map(|at| large[at] / small[at]);
            println!(
                "{name:<24} {target:<7} {size:>7} {time:>9.0} {memory:>7.0}  x{slower:.1}, x{larger:.1}"
            );
        }
    }
}
