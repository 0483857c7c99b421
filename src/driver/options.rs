//! The text between the angle brackets of a pass name.

use crate::target::cpu::{CPUS, Cpu};
use crate::target::spirv::Flavour;
use std::str::FromStr;

pub const CPU: &str = "cpu=NAME";
pub const OPTIMIZE: &str = "optimize";
pub const VALIDATE: &str = "validate";
pub const DISTINCT_ADDRESSES: &str = "distinct-addresses";
pub const STOP_AFTER: &str = "stop-after=NAME";
pub const KERNEL: &str = "kernel=NAME";
pub const WORKGROUP: &str = "workgroup=XxYxZ";
pub const NARROW_INDICES: &str = "narrow-indices";
pub const FAST_MATH: &str = "fast-math";
pub const KEEP_NANS: &str = "keep-nans";
pub const NO_STATUS: &str = "no-status";
pub const EMULATED: &str = "emulated";
pub const MATRIX_LAYOUT: &str = "matrix-layout=NAME";

/// How the matrices of `llvm.matrix.*` lie in their vectors.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MatrixLayout {
    /// Column after column, as clang means it.
    ColumnMajor,
    /// Row after row, as MLIR means it.
    RowMajor,
}

impl FromStr for MatrixLayout {
    type Err = String;

    fn from_str(name: &str) -> Result<MatrixLayout, String> {
        match name {
            "column-major" => Ok(MatrixLayout::ColumnMajor),
            "row-major" => Ok(MatrixLayout::RowMajor),
            _ => Err(format!("a matrix layout is row-major or column-major, not {name:?}")),
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Options {
    /// Without one, each function's `"target-cpu"` decides.
    pub cpu: Option<&'static Cpu>,
    pub optimize: bool,
    pub validate: bool,
    /// The front end's promise that the enabled lanes of a scatter never collide.
    pub distinct_addresses: bool,
    /// The step that runs last.
    pub stop_after: Option<String>,
    /// The plain functions that become entry points.
    pub kernels: Vec<String>,
    /// The other kernels of the module are dropped.
    pub has_only_named: bool,
    /// The size of a work-group, for the entry points.
    pub workgroup: Option<[u32; 3]>,
    /// The front end's promise that sizes and indices fit 32 bits.
    pub narrow_indices: bool,
    /// Every float operation counts as having all fast-math flags.
    pub fast_math: bool,
    /// No float operation counts as having the flags `nnan` and `ninf`.
    pub keep_nans: bool,
    /// A kernel that can trap gets no parameter for its status.
    pub has_no_status: bool,
    /// `genx-emulate` follows, so a kernel may print.
    pub is_emulated: bool,
    /// A module from MLIR must state it. Any other has columns.
    pub matrix_layout: Option<MatrixLayout>,
    /// `spirv-lower` gives the module the triple of this environment.
    pub environment: Option<Flavour>,
    /// The module is a copy that `emit` builds, so nothing is linked to it, and nobody sees it after an error.
    pub is_emitted: bool,
}

impl Options {
    pub fn builds_kernels(&self) -> bool {
        self.is_emitted || !self.kernels.is_empty()
    }

    pub fn changes_float_flags(&self) -> bool {
        self.fast_math || self.keep_nans
    }

    /// Whether a function needs the stages even if it has no sites.
    pub fn changes_plain_code(&self) -> bool {
        self.changes_float_flags() || self.matrix_layout == Some(MatrixLayout::RowMajor)
    }

    /// Parses options separated by semicolons, of which `valid` lists those that the pass takes.
    pub fn parse(text: &str, valid: &[&str]) -> Result<Options, String> {
        let mut options = Options::default();
        for option in text.split(';').map(str::trim).filter(|option| !option.is_empty()) {
            let (key, value) = option.split_once('=').unwrap_or((option, ""));
            let is_meant = |&known: &&str| match known.split_once('=') {
                Some((own, _)) => own == key && key != option,
                None => known == option,
            };
            match valid.iter().copied().find(is_meant) {
                Some(CPU) => options.cpu = Some(parse_cpu(value)?),
                Some(OPTIMIZE) => options.optimize = true,
                Some(VALIDATE) => options.validate = true,
                Some(DISTINCT_ADDRESSES) => options.distinct_addresses = true,
                Some(STOP_AFTER) => options.stop_after = Some(value.to_owned()),
                Some(KERNEL) => options.kernels.push(unescape(value)?),
                Some(WORKGROUP) => options.workgroup = Some(parse_workgroup(value)?),
                Some(NARROW_INDICES) => options.narrow_indices = true,
                Some(FAST_MATH) => options.fast_math = true,
                Some(KEEP_NANS) => options.keep_nans = true,
                Some(NO_STATUS) => options.has_no_status = true,
                Some(EMULATED) => options.is_emulated = true,
                Some(MATRIX_LAYOUT) => options.matrix_layout = Some(value.parse()?),
                _ => return Err(unknown_option(option, valid)),
            }
        }
        Ok(options)
    }
}

/// A pipeline cannot hold `;`, `,` or a bracket in a name, so `\3B` stands for a byte, as in IR.
fn unescape(name: &str) -> Result<String, String> {
    let malformed = || format!("in the name {name:?}, each \\ must begin an escape such as \\3B");
    let mut parts = name.split('\\');
    let mut bytes = parts.next().unwrap_or_default().as_bytes().to_vec();
    for part in parts {
        let (digits, rest) = part.split_at_checked(2).ok_or_else(malformed)?;
        bytes.push(u8::from_str_radix(digits, 16).map_err(|_| malformed())?);
        bytes.extend(rest.as_bytes());
    }
    String::from_utf8(bytes).map_err(|_| format!("the name {name:?} is not UTF-8"))
}

fn parse_workgroup(text: &str) -> Result<[u32; 3], String> {
    let sizes: Option<Vec<u32>> = text.split('x').map(|size| size.parse().ok()).collect();
    let sizes = sizes.and_then(|sizes| <[u32; 3]>::try_from(sizes).ok());
    (sizes.filter(|sizes| !sizes.contains(&0)))
        .ok_or_else(|| format!("workgroup takes three positive numbers, as 32x1x1, not {text:?}"))
}

fn unknown_option(option: &str, valid: &[&str]) -> String {
    match valid {
        [] => format!("unknown option {option:?}; this pass has no options"),
        _ => format!("unknown option {option:?}; the options are {}", valid.join(", ")),
    }
}

pub fn parse_cpu(name: &str) -> Result<&'static Cpu, String> {
    Cpu::named(name).ok_or_else(|| {
        let describe = |cpu: &Cpu| format!("{} ({})", cpu.name, cpu.devices.join(", "));
        let valid: Vec<String> = CPUS.iter().map(describe).collect();
        format!("unknown cpu {name:?}; the cpus are {}", valid.join(", "))
    })
}
