//! Sends IR through Intel's offline compiler, and reads the machine code.

use super::{feed, latest_tool, succeed, tool};
use machine::{Binary, Platform};
use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Output};

/// The devices that the tests compile for with Debian's compiler.
pub const DEVICES: [&str; 3] = ["skl", "dg2", "pvc"];
/// The devices that only Debian's compiler builds for.
pub const OLD_DEVICES: [&str; 2] = ["skl", "icllp"];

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
    /// Of the kernel `@k`.
    pub fn of(binary: &Binary) -> Listing {
        let kernel = binary.kernel("k").unwrap_or_else(|error| panic!("{error}"));
        let mut instructions: Vec<String> = kernel.listing().map(str::to_owned).collect();
        let end = instructions.iter().rposition(|line| line.contains("EOT"));
        instructions.truncate(end.expect("the kernel ends its thread") + 1);
        Listing { instructions }
    }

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

/// Runs Debian's `ocloc compile` on a file in `folder`, which then holds the binary `k`.
pub fn run_ocloc(folder: &Path, device: &str, arguments: &[&str]) -> Output {
    Compiler::Debian.run(folder, device, arguments)
}

/// Assembles IR text to `k.bc` in `folder`.
pub fn assemble(folder: &Path, ir: &str) {
    succeed(tool(14, "llvm-as").arg("-o").arg(folder.join("k.bc")), ir);
}

/// Compiles the kernel `@k` with Debian's compiler; the error is ocloc's output.
pub fn compile(ir: &str, device: &str) -> Result<Listing, String> {
    Ok(Listing::of(&Compiler::Debian.build_text(ir, device)?))
}

/// Disassembles the kernel `@k` of the binary that `run_ocloc` left in `folder`.
pub fn disassemble(folder: &Path, device: &str) -> Listing {
    Listing::of(&Compiler::Debian.load(folder, device).unwrap())
}

fn compile_with(mut ocloc: Command, folder: &Path, device: &str, arguments: &[&str]) -> Output {
    ocloc.current_dir(folder).args(["compile", "-device", device, "--format", "zebin"]);
    feed(ocloc.args(["-output", "k", "-output_no_suffix"]).args(arguments), "")
}

/// A release of Intel's compiler.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Compiler {
    Debian,
    /// The one in the folder that GENX_LATEST names.
    Latest,
}

impl Compiler {
    pub fn chosen() -> Compiler {
        match std::env::var_os("GENX_LATEST") {
            Some(folder) if !folder.is_empty() => Compiler::Latest,
            _ => Compiler::Debian,
        }
    }

    pub fn devices(self) -> &'static [&'static str] {
        match self {
            Compiler::Debian => &DEVICES,
            Compiler::Latest => &["tgl", "dg2", "mtl", "pvc", "bmg", "ptl"],
        }
    }

    /// As in `ocloc 26.27.039122`.
    pub fn version(self) -> String {
        let folder = tempfile::tempdir().unwrap();
        let mut ocloc = self.tool("ocloc");
        succeed(ocloc.current_dir(&folder).args(["query", "OCL_DRIVER_VERSION"]), "");
        let version = fs::read_to_string(folder.path().join("OCL_DRIVER_VERSION")).unwrap();
        format!("ocloc {}", version.trim_end_matches(['\0', '\n']))
    }

    pub fn tool(self, name: &str) -> Command {
        Command::new(self.path(name))
    }

    /// PATH is not asked, since a user of `--emit` has the current tools there.
    pub fn path(self, name: &str) -> PathBuf {
        match self {
            Compiler::Debian => Path::new("/usr/bin").join(name),
            Compiler::Latest => latest_tool(name).get_program().into(),
        }
    }

    /// The back end hangs on some input, hence the limits on its processor time and memory.
    fn run(self, folder: &Path, device: &str, arguments: &[&str]) -> Output {
        let mut ocloc = Command::new("prlimit");
        ocloc.args(["--cpu=15", "--as=2000000000", "--core=0"]).arg(self.path("ocloc"));
        compile_with(ocloc, folder, device, arguments)
    }

    /// For the large kernels of the benchmarks.
    pub fn run_unlimited(self, folder: &Path, device: &str, arguments: &[&str]) -> Output {
        compile_with(self.tool("ocloc"), folder, device, arguments)
    }

    fn load(self, folder: &Path, device: &str) -> Result<Binary, String> {
        let name = if self == Compiler::Debian { "k" } else { "k.bin" };
        let file = fs::read(folder.join(name)).map_err(|error| format!("no binary: {error}"))?;
        let platform = Platform::of(device).expect("a device of the simulator");
        Binary::load(&file, platform, &self.path("iga64")).map_err(|error| error.to_string())
    }

    /// Compiles bitcode or SPIR-V, and loads the result into the simulator.
    pub fn build(self, module: &[u8], device: &str) -> Result<Binary, String> {
        let folder = tempfile::tempdir().unwrap();
        fs::write(folder.path().join("input"), module).unwrap();
        let format = if module.starts_with(b"BC") { "-llvm_input" } else { "-spirv_input" };
        let arguments = ["-file", "input", format, "-options", "-vc-codegen"];
        let output = self.run(folder.path(), device, &arguments);
        if !output.status.success() {
            let said = [output.stdout, output.stderr].concat();
            return Err(format!("ocloc: {}\n{}", output.status, String::from_utf8_lossy(&said)));
        }
        self.load(folder.path(), device)
    }

    /// `build`, for the text of LLVM 14.
    pub fn build_text(self, ir: &str, device: &str) -> Result<Binary, String> {
        let output = feed(&mut tool(14, "llvm-as"), ir);
        assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
        self.build(&output.stdout, device)
    }
}
