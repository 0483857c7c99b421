//! No simulator of ours has caches, so our fences are held to those that Intel's OpenCL compiler
//! sends for the same source.

use crate::support::emitted::emit;
use crate::support::ocloc::Compiler;
use crate::support::{command_file, feed, in_parallel, succeed, tool};
use pretty_assertions::assert_eq;
use std::fs;
use std::process::Command;
use tempfile::{TempDir, tempdir};

const SCOPES: [&str; 2] = ["work_group", "device"];
const ORDERS: [&str; 5] = ["relaxed", "acquire", "release", "acq_rel", "seq_cst"];

/// A statement, and the orders that it may not have.
const STATEMENTS: [(&str, &[&str]); 7] = [
    ("data[2] = atomic_load_explicit(flag, ORDER, SCOPE)", &["release", "acq_rel"]),
    ("atomic_store_explicit(flag, 1, ORDER, SCOPE)", &["acquire", "acq_rel"]),
    ("data[2] = atomic_fetch_add_explicit(flag, 1, ORDER, SCOPE)", &[]),
    (
        "int old = 0; data[2] = atomic_compare_exchange_strong_explicit(flag, &old, 1, ORDER, memory_order_relaxed, SCOPE)",
        &[],
    ),
    ("atomic_work_item_fence(CLK_GLOBAL_MEM_FENCE, ORDER, SCOPE)", &["relaxed"]),
    ("FENCE(ORDER, SCOPE)", &["relaxed"]),
    (
        "work_group_barrier(CLK_GLOBAL_MEM_FENCE, SCOPE)",
        &["relaxed", "acquire", "release", "seq_cst"],
    ),
];

/// For us it is LLVM's instruction `fence`.
const FENCE: &str = "#ifdef __MEMORY_SCOPE_DEVICE
#define FENCE(order, scope) __scoped_atomic_thread_fence(order, \\
    scope == memory_scope_device ? __MEMORY_SCOPE_DEVICE : __MEMORY_SCOPE_WRKGRP)
#else
#define FENCE(order, scope) atomic_work_item_fence(CLK_GLOBAL_MEM_FENCE, order, scope)
#endif
";

fn statements() -> Vec<String> {
    let mut all = Vec::new();
    for (statement, barred) in STATEMENTS {
        for order in ORDERS.into_iter().filter(|order| !barred.contains(order)) {
            let ordered = statement.replace("ORDER", &format!("memory_order_{order}"));
            all.extend(SCOPES.map(|of| ordered.replace("SCOPE", &format!("memory_scope_{of}"))));
        }
    }
    all
}

/// The kernel `kN` has the statement of that number between a store and a load.
fn source(statements: &[String]) -> String {
    let kernel = |(number, statement)| {
        format!(
            "kernel void k{number}(global atomic_int *flag, global int *data, global int *other) {{
               data[0] = 7; {statement}; data[1] = other[0];
             }}\n"
        )
    };
    FENCE.to_owned() + &String::from_iter(statements.iter().enumerate().map(kernel))
}

/// Disassembles the binary `k.bin` of a folder, and gives the fences of each kernel.
fn fences_of_each(folder: &TempDir, device: &str) -> Vec<Vec<String>> {
    let mut ocloc = Compiler::Latest.tool("ocloc");
    ocloc.current_dir(folder).args(["disasm", "-file", "k.bin", "-device", device, "-dump", "."]);
    succeed(&mut ocloc, "");
    let listing = |number| fs::read_to_string(folder.path().join(format!(".text.k{number}.asm")));
    (0..).map_while(|number| listing(number).ok()).map(|code| fences(&code)).collect()
}

/// Through the back end for OpenCL, which gives a lane to each work-item.
fn by_intel(input: &[u8], arguments: &[&str], device: &str) -> Vec<Vec<String>> {
    let folder = tempdir().unwrap();
    fs::write(folder.path().join("input"), input).unwrap();
    let arguments = [&["-file", "input"], arguments].concat();
    let output = Compiler::Latest.run_unlimited(folder.path(), device, &arguments);
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stdout));
    fences_of_each(&folder, device)
}

fn for_genx(ir: &str, device: &str) -> Vec<Vec<String>> {
    let folder = tempdir().unwrap();
    let output = emit(22, ir, &["--emit", "binary", "--cpu", device]);
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    fs::write(folder.path().join("k.bin"), output.stdout).unwrap();
    fences_of_each(&folder, device)
}

/// The fences on global memory, with `atomic` where atomic messages lie between them. Ours also have
/// one on local memory, since LLVM's orders hold for all memory.
fn fences(code: &str) -> Vec<String> {
    let mut found = Vec::new();
    for line in code.lines().filter(|line| line.contains("send")) {
        let what = line.rsplit("; ").next().unwrap();
        // The disassembler has no name for the flush with which some threads end.
        let is_other = what.to_lowercase().contains("slm") || what.contains("invalid flush type");
        if what.contains("fence") && !is_other {
            found.push(what.to_owned());
        } else if line.contains("atomic") && found.last().is_none_or(|last| last != "atomic") {
            found.push("atomic".to_owned());
        }
    }
    found
}

#[test]
fn each_order_and_scope_has_the_fences_of_intels_opencl_compiler() {
    let statements = statements();
    let source = source(&statements);
    let mut clang = tool(22, "clang");
    clang.args("--target=spirv64 -x cl -cl-std=CL2.0 -O1 -S -emit-llvm -o - -".split(' '));
    let ir = succeed(&mut clang, &source);
    assert!(ir.contains("fence syncscope"));
    let mut command = Command::new(command_file(22));
    let portable = feed(command.args(["--target", "opencl", "--emit", "spirv"]), &ir).stdout;

    let devices = Compiler::Latest.devices();
    in_parallel(0..devices.len() as u64, |number| {
        let device = devices[number as usize];
        let intel = by_intel(source.as_bytes(), &["-options", "-cl-std=CL3.0"], device);
        let genx = for_genx(&ir, device);
        let opencl = by_intel(&portable, &["-spirv_input"], device);
        assert!(intel.concat().iter().any(|what| what.contains("fence")));
        for (number, statement) in statements.iter().enumerate() {
            assert_eq!(genx[number], intel[number], "GenX on {device}: {statement}");
            assert_eq!(opencl[number], intel[number], "OpenCL on {device}: {statement}");
        }
    });
}
