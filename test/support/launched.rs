//! Launches a kernel under `genx-emulate`, with its buffers declared.

use super::front_ends::{Buffer, Case};
use super::{feed, lli, opt};
use std::fmt::Write;
use std::process::{Command, Output};

/// Marks an argument that is the number of a buffer.
const BUFFER: u64 = 1 << 63;

/// Runs `passes` and the emulator on `ir`, and compares every buffer with what the source leaves there.
pub fn run(ir: &str, passes: &str, case: &Case) -> Result<(), String> {
    let emulated = quietly(&mut opt(22, &format!("{passes},genx-emulate")), ir)?;
    let folder = tempfile::tempdir().unwrap();
    let kernels = folder.path().join("kernels.ll");
    std::fs::write(&kernels, emulated).unwrap();
    let mut lli = lli(22);
    lli.args(["-O0", "-extra-module"]).arg(kernels);
    let printed = quietly(&mut lli, &host(case))?;
    let mut rest = &printed[..];
    for (number, buffer) in case.buffers().enumerate() {
        let found = rest.split_off(..buffer.bytes().len()).ok_or("the output is too short")?;
        buffer.check(found).map_err(|error| format!("in buffer {number}, {error}"))?;
    }
    Ok(())
}

/// A warning is a failure, but for opt's own about SPIR's triple.
fn quietly(command: &mut Command, input: &str) -> Result<Vec<u8>, String> {
    let Output { status, stdout, stderr } = feed(command, input);
    let said = String::from_utf8_lossy(&stderr);
    let is_quiet = said.lines().all(|line| line.contains("failed to create target machine"));
    if status.success() && is_quiet { Ok(stdout) } else { Err(format!("{status}: {said}")) }
}

/// A program that launches the kernel, and then writes out its buffers.
fn host(case: &Case) -> String {
    let (mut globals, mut before, mut after) = (String::new(), String::new(), String::new());
    let mut count = 0;
    let place = |buffer: &Buffer| {
        let (number, bytes) = (count, buffer.bytes());
        let (size, text) = (bytes.len(), escaped(&bytes));
        writeln!(globals, "@b{number} = global [{size} x i8] c\"{text}\", align 4096").unwrap();
        writeln!(globals, "@n{number} = constant [2 x i8] c\"{number}\\00\"").unwrap();
        writeln!(before, "call void @genx_buffer(ptr @n{number}, ptr @b{number}, i64 {size})")
            .unwrap();
        writeln!(after, "call i64 @write(i32 1, ptr @b{number}, i64 {size})").unwrap();
        count += 1;
        BUFFER | number
    };
    let arguments = case.arguments_with(place, |bytes| bytes as u64);
    let mut list = Vec::new();
    for (at, argument) in arguments.iter().enumerate() {
        let value = match argument & BUFFER {
            0 => format!("i64 {argument}"),
            _ => format!("ptr @b{}", argument & !BUFFER),
        };
        writeln!(globals, "@a{at} = global {value}").unwrap();
        list.push(format!("ptr @a{at}"));
    }
    let Case { kernel, groups, group_size, .. } = case;
    let (name_bytes, count, list) = (kernel.len() + 1, list.len(), list.join(", "));
    format!(
        r#"{globals}
@name = constant [{name_bytes} x i8] c"{kernel}\00"
@groups = constant [3 x i32] [i32 {groups}, i32 1, i32 1]
@size = constant [3 x i32] [i32 {group_size}, i32 1, i32 1]
@arguments = constant [{count} x ptr] [{list}]
declare void @genx_buffer(ptr, ptr, i64)
declare void @genx_launch(ptr, ptr, ptr, i32, ptr)
declare i64 @write(i32, ptr, i64)
define i32 @main() {{
{before}call void @genx_launch(ptr @name, ptr @groups, ptr @size, i32 {count}, ptr @arguments)
{after}ret i32 0
}}"#
    )
}

fn escaped(bytes: &[u8]) -> String {
    bytes.iter().map(|byte| format!("\\{byte:02X}")).collect()
}
