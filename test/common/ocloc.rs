//! Sends LLVM 14 IR through Intel's offline compiler, and reads the machine code.

use super::{feed, succeed, tool};
use std::path::Path;
use std::process::{Command, Output};

/// The devices that the tests compile for, with their names in iga64.
pub const DEVICES: [&str; 3] = ["skl", "dg2", "pvc"];
const PLATFORMS: [(&str, &str); 5] =
    [("skl", "9"), ("icllp", "11"), ("tgllp", "12p1"), ("dg2", "12p71"), ("pvc", "12p72")];

/// A kernel `@k` with the byte pointers `%in` and `%out`, and 8 KiB of local memory.
pub fn kernel(declarations: &str, body: &str) -> String {
    format!(
        r#"target datalayout = "e-p:64:64-i64:64-n8:16:32"
target triple = "spir64-unknown-unknown"
{declarations}
define dllexport spir_kernel void @k(i8 addrspace(1)* %in, i8 addrspace(1)* %out) #0 {{
{body}
  ret void
}}
attributes #0 = {{ "CMGenxMain" "oclrt"="1" }}
!genx.kernels = !{{!0}}
!0 = !{{void (i8 addrspace(1)*, i8 addrspace(1)*)* @k, !"k", !1, i32 8192, i32 0, !1, !2, i32 0}}
!1 = !{{i32 0, i32 0}}
!2 = !{{!"svmptr_t", !"svmptr_t"}}
"#
    )
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Send {
    pub predicated: bool,
    pub lanes: u32,
    /// The registers of the response.
    pub registers_read: u32,
    /// The disassembler's words, such as `untyped surface read with xy` or `load.ugm.d32.a64`.
    pub what: String,
    pub line: String,
}

#[derive(Clone, Debug)]
pub struct Listing {
    /// One line for each instruction, without labels and padding.
    pub instructions: Vec<String>,
}

impl Listing {
    pub fn sends(&self) -> Vec<Send> {
        let send = |line: &String| {
            let (before, after) = line.split_once("send")?;
            let between = |open: &str, close: [char; 2]| {
                after.split_once(open)?.1.split(close).next()?.parse().ok()
            };
            Some(Send {
                predicated: before.contains('f'),
                lanes: between("(", ['|', ')'])?,
                registers_read: between("rd:", [';', ' ']).unwrap_or(0),
                what: after
                    .split("; ")
                    .skip(1)
                    .find(|field| !field.starts_with("hdc."))?
                    .to_owned(),
                line: line.clone(),
            })
        };
        self.instructions.iter().filter_map(send).collect()
    }

    /// The sends whose description holds `what`.
    pub fn sends_of(&self, what: &str) -> Vec<Send> {
        self.sends().into_iter().filter(|send| send.what.contains(what)).collect()
    }
}

/// Runs `ocloc compile` on a file in `folder`, which then holds the binary `k`. The back end hangs
/// on some input, hence the time limit.
pub fn run_ocloc(folder: &Path, device: &str, arguments: &[&str]) -> Output {
    let mut ocloc = Command::new("timeout");
    ocloc.current_dir(folder).args(["300", "ocloc", "compile", "-device", device]);
    feed(ocloc.args(["-output", "k", "-output_no_suffix"]).args(arguments), "")
}

/// Assembles IR text to `k.bc` in `folder`.
pub fn assemble(folder: &Path, ir: &str) {
    succeed(tool(14, "llvm-as").arg("-o").arg(folder.join("k.bc")), ir);
}

/// Compiles the kernel `@k`; the error is ocloc's output.
pub fn compile(ir: &str, device: &str) -> Result<Listing, String> {
    let folder = tempfile::tempdir().unwrap();
    assemble(folder.path(), ir);
    let output = run_ocloc(
        folder.path(),
        device,
        &["-file", "k.bc", "-llvm_input", "-options", "-vc-codegen"],
    );
    if !output.status.success() {
        let said = [output.stdout, output.stderr].concat();
        return Err(format!("ocloc: {}\n{}", output.status, String::from_utf8_lossy(&said)));
    }
    Ok(disassemble(folder.path(), device))
}

/// Disassembles the kernel `@k` of the binary `k` in `folder`.
pub fn disassemble(folder: &Path, device: &str) -> Listing {
    let mut ocloc = Command::new("ocloc");
    succeed(
        ocloc
            .current_dir(folder)
            .args(["disasm", "-file", "k", "-device", device, "-dump", "dump"]),
        "",
    );
    let platform = PLATFORMS.iter().find(|row| row.0 == device).expect("a known device").1;
    let mut iga = Command::new("iga64");
    let text = succeed(
        iga.current_dir(folder).args(["-d", &format!("-p={platform}"), "dump/k_KernelHeap.dat"]),
        "",
    );
    let lines = text.lines().map(str::trim).filter(|line| !line.ends_with(':'));
    let mut instructions: Vec<String> = lines.map(str::to_owned).collect();
    let end = instructions
        .iter()
        .rposition(|line| line.contains("EOT"))
        .expect("the kernel ends its thread");
    instructions.truncate(end + 1);
    Listing { instructions }
}
