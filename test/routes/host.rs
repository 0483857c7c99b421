//! The reference of all routes: lli runs a kernel as it was written, with no code of the product.

use crate::route::Launch;
use crate::support::{feed, is_quiet, lli, llvm_for_spirv, reference};
use genx_run::{Argument, Pointer};
use std::fmt::Write;
use std::fs;
use std::process::Command;

/// The work-items run one after another, so the source must have no barrier.
pub fn run_source(source: &str, launch: &Launch) -> Result<Vec<Vec<u8>>, String> {
    run_as_it_is(&reference::prepare(source), launch)
}

/// The same for IR that a front end has written for this host.
pub fn run_as_it_is(source: &str, launch: &Launch) -> Result<Vec<Vec<u8>>, String> {
    let (kernel, rows) = (&launch.kernel, launch.groups * launch.group_size);
    let spell = |argument: &Argument| match argument {
        Argument::Buffer(buffer) => format!("ptr @b{buffer}"),
        Argument::Number(number) => format!("i64 {number}"),
        Argument::Bytes(_) => panic!("no kernel of the routes takes bytes"),
    };
    let arguments = Vec::from_iter(launch.arguments.iter().map(spell));
    // A struct is returned through a hidden argument.
    let head = source
        .lines()
        .find_map(|line| line.strip_prefix("define ")?.split_once(&format!(" @{kernel}(")));
    let result = head.map(|(ty, _)| ty).filter(|ty| ty.starts_with('{')).unwrap_or("void");
    let globals = format!(
        "@row = global i64 0
        declare void @{kernel:?}()
        define i64 @_Z13get_global_idj(i32 %dimension) {{
          %row = load i64, ptr @row
          ret i64 %row
        }}"
    );
    let code = format!(
        "br label %round
        round:
        %row = load i64, ptr @row
        call {result} @{kernel:?}({})
        %next = add i64 %row, 1
        store i64 %next, ptr @row
        %more = icmp ult i64 %next, {rows}
        br i1 %more, label %round, label %done
        done:",
        arguments.join(", ")
    );
    run(source.as_bytes(), &globals, &code, launch)
}

/// Runs `code` between reading the buffers `@b0`, `@b1` and so on, and writing them out.
fn run(module: &[u8], globals: &str, code: &str, launch: &Launch) -> Result<Vec<Vec<u8>>, String> {
    let (mut buffers, mut before, mut after) = (String::new(), String::new(), String::new());
    for (number, bytes) in launch.buffers.iter().map(Vec::len).enumerate() {
        writeln!(buffers, "@b{number} = global [{bytes} x i8] zeroinitializer, align 4096")
            .unwrap();
        writeln!(before, "call i64 @fread(ptr @b{number}, i64 1, i64 {bytes}, ptr %input)")
            .unwrap();
        writeln!(after, "call i64 @write(i32 1, ptr @b{number}, i64 {bytes})").unwrap();
    }
    for Pointer { holder, offset, target } in &launch.pointers {
        writeln!(
            before,
            "store ptr @b{target}, ptr getelementptr (i8, ptr @b{holder}, i64 {offset})"
        )
        .unwrap();
    }
    let program = format!(
        "{buffers}{globals}
        @stdin = external global ptr
        declare i64 @fread(ptr, i64, i64, ptr)
        declare i64 @write(i32, ptr, i64)
        define i32 @main() {{
        %input = load ptr, ptr @stdin
        {before}{code}
        {after}ret i32 0
        }}"
    );
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("kernel"), module).unwrap();
    fs::write(folder.path().join("host"), program).unwrap();
    let mut lli = lli(llvm_for_spirv());
    if String::from_utf8_lossy(module).contains("@memrefCopy") {
        lli.arg("-load=/usr/lib/llvm-22/lib/libmlir_c_runner_utils.so.22.1");
    }
    lli.current_dir(&folder).args(["-O0", "-extra-module=kernel", "host"]);
    let printed = output_of(&mut lli, &launch.buffers.concat())?;
    let mut rest = &printed[..];
    let take = |buffer: &Vec<u8>| Some(rest.split_off(..buffer.len())?.to_vec());
    launch.buffers.iter().map(take).collect::<Option<_>>().ok_or("the output is too short".into())
}

/// A warning is a failure.
fn output_of(command: &mut Command, input: &[u8]) -> Result<Vec<u8>, String> {
    let output = feed(command, input);
    if output.status.success() && is_quiet(&output.stderr) {
        return Ok(output.stdout);
    }
    Err(format!("{}: {}", output.status, String::from_utf8_lossy(&output.stderr)))
}
