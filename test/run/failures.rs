//! Traps, faults, hangs and crashes reach the user, and so does `printf`.

use crate::support::desk::Desk;
use crate::support::hosts::runtimes;
use crate::support::{command_file, feed, succeed, tool};
use crate::{SCALE, routes};
use pretty_assertions::assert_eq;
use serde_json::Value;
use std::fs;
use std::process::Command;

pub fn from_c(options: &str, source: &str) -> Desk {
    let mut clang = tool(22, "clang");
    clang.args(format!("{options} -O2 -g -S -emit-llvm -o - -").split(' '));
    let desk = Desk::with(&succeed(&mut clang, source));
    desk.write_floats("x.npy", &[0.0; 8]);
    desk
}

const HOST_C: &str = "-x c --target=x86_64-linux";
pub const OPENCL_C: &str = "-x cl -cl-std=CL2.0 --target=spir64";

const CHECKED: &str = "void fail(const char *) __attribute__((noreturn));
    void f(float *x, int i) {
      x[0] = 1;
      if (i < 0) fail(\"negative\");
      if (i > 7) fail(\"too large\");
      x[i] = 2;
    }";

#[test]
fn a_trap_has_its_cause_and_its_line() {
    let desk = from_c(HOST_C, &CHECKED.replace("fail(\"too large\")", "__builtin_trap()"));
    for route in routes() {
        let run = |i: i32| desk.run(&format!("k.ll --kernel f --on {route} --out new x.npy {i}"));
        run(7).expect(0, "");
        run(8).expect(1, "<stdin>:5:18: trap: llvm.trap");
        let said = run(-1);
        said.expect(1, "<stdin>:4:18: trap: fail(\"negative\")");
        assert_eq!(desk.floats("new/x.npy")[..2], [1.0, 0.0], "{route}");
        let is_host = ["source", "emulator"].contains(&route);
        assert_eq!(said.errors.contains("group 0,0,0, work-item 0,0,0"), is_host, "{said:?}");
        desk.run(&format!("k.ll --kernel f --on {route} --no-status x.npy 8")).expect(0, "");
    }
}

fn causes(ir: &str) -> Vec<String> {
    let desk = Desk::with(ir);
    desk.lower("k.ll --kernel f --target source --emit host -o k.bc --layout k.json").expect(0, "");
    let layout = fs::read_to_string(desk.path("k.json")).unwrap();
    let program = genx_run::Program::new(Vec::new(), &layout).unwrap();
    Vec::from_iter(program.kernel(None).unwrap().traps.iter().map(ToString::to_string))
}

#[test]
fn a_panic_has_its_message_and_its_line_without_line_tables() {
    let long = "long ".repeat(30);
    let source = format!(
        "#![no_std] #[unsafe(no_mangle)] pub fn f(x: &mut [f32; 8], n: usize) {{
        assert!(n != 1);
        assert!(n != 2, \"zwei ist böse\");
        assert!(n != 3, \"{{n:5}} is {long}{{0:.2}}\", x[0]);
        assert_ne!(n, 4, \"four\");
        assert_eq!(n & 15, n);
        x[n] = 1.0; }}"
    );
    let right = [
        "2:9: trap: core::panicking::panic(\"assertion failed: n != 1\")",
        "3:9: trap: core::panicking::panic_fmt(\"zwei ist böse\")",
        &format!("4:9: trap: core::panicking::panic_fmt(\"{{}} is {long}{{}}\")"),
        "5:9: trap: core::panicking::assert_failed::<usize, usize>(\"four\")",
        "6:9: trap: core::panicking::assert_failed::<usize, usize>",
        "7:9: trap: core::panicking::panic_bounds_check",
    ];
    for level in [0, 3] {
        let options = format!(
            "- --edition 2021 --crate-type lib -C panic=abort -C opt-level={level} --emit llvm-ir=-"
        );
        let ir = succeed(Command::new("rustc").args(options.split(' ')), &source);
        let mut found = causes(&ir);
        found.sort();
        assert_eq!(found, right.map(|end| format!("<anon>:{end}")));
        let desk = Desk::with(&ir);
        desk.write_floats("x.npy", &[0.0; 8]);
        desk.run(&format!("k.ll --kernel f --on {} x.npy 2", routes()[1])).expect(1, right[1]);
    }
}

#[test]
fn a_panic_of_an_older_rustc_has_its_message() {
    let ir = r#"@a = private constant <{ [4 x i8] }> <{ [4 x i8] c"bad " }>
        @b = private constant <{ [5 x i8] }> <{ [5 x i8] c" here" }>
        @pieces = private constant <{ ptr, [8 x i8], ptr, [8 x i8] }>
          <{ ptr @a, [8 x i8] c"\04\00\00\00\00\00\00\00", ptr @b, [8 x i8] c"\05\00\00\00\00\00\00\00" }>
        declare void @_ZN4core9panicking9panic_fmt17h0123456789abcdefE(ptr, ptr) noreturn
        define void @f() {
          %arguments = alloca [48 x i8]
          store ptr @pieces, ptr %arguments
          call void @_ZN4core9panicking9panic_fmt17h0123456789abcdefE(ptr %arguments, ptr null)
          unreachable
        }"#;
    assert_eq!(causes(ir), ["trap: core::panicking::panic_fmt(\"bad {} here\")"]);
}

#[test]
fn only_a_kernel_that_can_trap_has_a_status() {
    let (desk, build) =
        (from_c(HOST_C, CHECKED), "k.ll --kernel f --target opencl --emit spirv -o k.spv");
    let arguments = |desk: &Desk, more: &str| {
        desk.lower(&format!("{build} --layout k.json {more}")).expect(0, "");
        let layout: Value =
            serde_json::from_slice(&fs::read(desk.path("k.json")).unwrap()).unwrap();
        let all = layout["kernels"][0]["arguments"].as_array().unwrap().iter();
        (layout["version"].as_u64().unwrap(), Vec::from_iter(all.map(|of| of["status"] == true)))
    };
    assert_eq!(arguments(&desk, ""), (2, vec![false, false, true]));
    assert_eq!(arguments(&desk, "--no-status"), (1, vec![false; 2]));
    assert_eq!(arguments(&Desk::with(SCALE), ""), (1, vec![false; 4]));
    desk.lower(build).expect(0, "warning: kernel \"f\" can trap");
}

/// Work-item `who` of the first group traps in round `when`. Each round hands the values on by one.
#[test]
fn nobody_waits_at_a_barrier_for_a_work_item_that_has_trapped() {
    let desk = from_c(
        OPENCL_C,
        "kernel void f(global float *x, int rounds, int who, int when) {
          local float ring[4];
          int own = get_local_id(0), id = get_global_id(0);
          float value = id;
          for (int round = 0; round < rounds; round++) {
            ring[own] = value;
            if (id == who && round == when) __builtin_trap();
            barrier(CLK_LOCAL_MEM_FENCE);
            value = ring[(own + 1) % 4];
            if (round + 1 < rounds) barrier(CLK_LOCAL_MEM_FENCE);
          }
          x[id] = value + 10;
        }",
    );
    for route in routes() {
        let run = |who: i32, when: i32| {
            desk.run(&format!(
                "k.ll --on {route} --groups 2 --workgroup 4 --out new x.npy 3 {who} {when}"
            ))
        };
        run(-1, 0).expect(0, "");
        assert_eq!(
            desk.floats("new/x.npy"),
            [13.0, 10.0, 11.0, 12.0, 17.0, 14.0, 15.0, 16.0],
            "{route}"
        );
        for (who, when) in [(0, 0), (3, 2)] {
            run(who, when).expect(1, "<stdin>:7:");
            assert_eq!(
                desk.floats("new/x.npy"),
                [0.0, 0.0, 0.0, 0.0, 17.0, 14.0, 15.0, 16.0],
                "{route}"
            );
        }
    }
}

#[test]
fn a_hang_ends_at_the_timeout() {
    let desk = from_c(HOST_C, "void f(volatile float *x) { while (*x == 0); }");
    // Lavapipe gives up on a loop by itself.
    for route in routes().into_iter().filter(|&route| route != "vulkan" && route != "source") {
        desk.run(&format!("k.ll --kernel f --on {route} --timeout 3 x.npy"))
            .expect(1, "stopped after 3s");
    }
}

#[test]
fn a_wild_access_is_a_fault_or_a_crash_of_the_driver() {
    let desk = from_c(HOST_C, "void f(float *x, long i) { x[i] = 1; }");
    for route in routes().into_iter().filter(|&route| route != "vulkan") {
        let complaint = match route {
            "source" | "emulator" => "writes 4 bytes at offset",
            "opencl" => "the driver crashed, with signal: 11",
            _ => "x.npy has 32 bytes at",
        };
        desk.run(&format!("k.ll --kernel f --on {route} x.npy {}", 1u64 << 46))
            .expect(1, complaint);
    }
}

#[test]
fn printf_works_where_there_is_a_host() {
    let from_host = "int printf(const char *, ...);
        void f(float *x, int n) { printf(\"%-4s|%5lld|%#x|%.2f|%c%%\\n\", \"a%\", n * 3000000000LL, n, *x + 0.5f, 'z'); printf(\"end\\n\"); }";
    let vectors = "kernel void f(global float *x, int n) { printf(\"%v2hd %.1v2hlf\\n\", (short2)(n, -n), (float2)(*x, 2)); }";
    for (options, source, printed) in [
        (HOST_C, from_host, "a%  |-9000000000|0xfffffffd|0.50|z%\nend\n"),
        (OPENCL_C, vectors, "-3,3 0.0,2.0\n"),
    ] {
        let desk = from_c(options, source);
        for route in routes() {
            let said = desk.run(&format!("k.ll --kernel f --on {route} x.npy -3"));
            match route {
                "source" | "emulator" | "opencl" => said.expect(0, printed),
                _ => said.expect(1, "only the host, the emulator and OpenCL can print"),
            }
        }
    }
}

#[test]
fn printf_keeps_and_counts_bytes() {
    let desk = from_c(
        HOST_C,
        r#"int printf(const char *, ...);
        void f(int n) { printf("\xe9%4s|%.1s|%c\xff\n", "\xc3\xa9", "\xc3\xa9", n); }"#,
    );
    for route in routes().into_iter().filter(|of| ["source", "emulator", "opencl"].contains(of)) {
        let mut command = Command::new(command_file(22).with_file_name("genx-run"));
        command.envs(runtimes()).arg(desk.path("k.ll")).args(["--kernel=f", "--on", route, "128"]);
        let said = feed(&mut command, "");
        assert!(said.stdout.starts_with(b"\xe9  \xc3\xa9|\xc3|\x80\xff\n"), "{route}: {said:?}");
    }
}

#[test]
fn what_was_printed_outlasts_a_failure() {
    let desk = from_c(
        HOST_C,
        "int printf(const char *, ...); void f(float *x, int n) { printf(\"%d\\n\", n); x[8 / n] = 1; }",
    );
    desk.run("k.ll --kernel f --on source x.npy 1")
        .expect(1, "32 bytes\nThe kernel had printed:\n1\n");
    desk.run("k.ll --kernel f --on source x.npy 0")
        .expect(1, "by zero, or the least one by -1\nThe kernel had printed:\n0\n");
}

#[test]
fn only_the_named_kernel_is_built() {
    let desk = from_c(
        OPENCL_C,
        "void lacked(void); kernel void g() { lacked(); } kernel void f(global float *x) { *x = 1; }",
    );
    for route in routes() {
        desk.run(&format!("k.ll --kernel f --on {route} x.npy")).expect(0, "");
    }
}
