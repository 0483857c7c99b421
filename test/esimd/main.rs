//! `make test-esimd`: the kernels that Intel's DPC++ makes of ESIMD sources lower, prove, run
//! under the emulator and build.

mod cases;
#[path = "../support/mod.rs"]
mod support;

use std::fs;
use std::path::Path;
use std::process::Command;
use support::emitted::{self, build, emit};
use support::front_ends::Case;
use support::{launched, root, succeed, tool};

const KERNELS: &str = "test/front-ends/esimd/kernels.cpp";
/// 2-D blocks and named barriers, which dg2 lacks, each with the devices that run it. For pvc, ESIMD's
/// named barriers build only with a warning about Debian stable's compiler.
const LACKED: [(&str, &[&str]); 2] =
    [("llvm.genx.lsc.load2d", &["bmg", "pvc"]), ("llvm.genx.nbarrier", &["bmg"])];

/// A module for each kernel, by the commands of docs/esimd.md.
fn compile(source: &str, flags: &[&str]) -> Vec<String> {
    let icpx = std::env::var_os("GENX_ICPX").expect("run this with `make test-esimd`");
    let (icpx, folder) = (Path::new(&icpx), tempfile::tempdir().unwrap());
    let mut compiler = Command::new(icpx);
    compiler.args(["-fsycl", "-fsycl-device-only", "-O2", "-o", "all.bc"]).args(flags);
    compiler.arg(root().join(source));
    succeed(compiler.current_dir(&folder), "");
    let mut linker = Command::new(icpx.with_file_name("compiler/sycl-post-link"));
    linker.args(["-O2", "-split=kernel", "-emit-only-kernels-as-entry-points", "-split-esimd"]);
    succeed(linker.args(["-lower-esimd", "-o", "k.table", "all.bc"]).current_dir(&folder), "");
    let table = fs::read_to_string(folder.path().join("k.table")).unwrap();
    let as_text =
        |file: &str| succeed(tool(22, "llvm-dis").args([file, "-o", "-"]).current_dir(&folder), "");
    table.lines().skip(1).map(as_text).collect()
}

fn check(ir: &str, case: &Case) -> Result<(), String> {
    let kernel = case.kernel;
    for passes in
        ["genx-kernel".into(), format!("genx-lower<cpu=bmg;optimize;validate;kernel={kernel}>")]
    {
        launched::run(ir, &passes, case).map_err(|error| format!("after {passes}: {error}"))?;
    }
    let mut devices = &["bmg", "dg2"][..];
    if let Some((lacked, able)) = LACKED.into_iter().find(|(name, _)| ir.contains(name)) {
        let output = emit(22, ir, &["--cpu", "dg2", "--emit", "binary"]);
        let said = String::from_utf8_lossy(&output.stderr);
        if output.status.code() != Some(1) || !said.contains(lacked) {
            return Err(format!("on dg2: {said}"));
        }
        devices = able;
    }
    for device in devices {
        build(22, ir, device, &["--validate"])
            .and_then(|binary| emitted::run(&binary, case, 0).and(emitted::run(&binary, case, 1)))
            .map_err(|error| format!("on {device}: {error}"))?;
    }
    Ok(())
}

fn check_all(source: &str, flags: &[&str], count: usize) {
    let (modules, cases) = (compile(source, flags), cases::all());
    assert_eq!(modules.len(), count);
    let mut failures = Vec::new();
    for ir in modules {
        let case = cases.iter().find(|case| ir.contains(&format!(" @{}(", case.kernel)));
        let case = case.expect("each kernel has a case");
        failures.extend(check(&ir, case).err().map(|error| format!("{} {error}", case.kernel)));
    }
    assert!(failures.is_empty(), "{}", failures.join("\n"));
}

#[test]
fn with_gathers_as_genx_messages() {
    check_all(KERNELS, &[], 16);
}

#[test]
fn with_gathers_as_masked_operations() {
    check_all(KERNELS, &["-D__ESIMD_GATHER_SCATTER_LLVM_IR"], 17);
}

#[test]
fn named_barriers_own_variables_and_other_blocks() {
    check_all("test/esimd/more.cpp", &[], 5);
}
