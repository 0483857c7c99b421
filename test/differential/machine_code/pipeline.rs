//! Lowers, compiles and simulates a batch, and judges each of its cases.

use crate::memory::{FLAT, HOSTS, PIXELS, SURFACE, WINDOW_BYTES};
use crate::program::{Case, Side};
use crate::record::Record;
use crate::run::run_quietly;
use crate::setting::Setting;
use crate::support::ocloc::Compiler;
use crate::support::{latest_tool, tool};
use crate::variable;
use machine::{Binary, Launch, Memory, Space};
use std::sync::LazyLock;

/// Where the simulator has each window.
const PLACES: [(Space, u64); 3] =
    [(Space::Flat, FLAT as u64), (Space::Surface(SURFACE as u8), 0), (Space::Local, 0)];

#[derive(Debug)]
pub struct Failure {
    /// Free of numbers, so that failures of one kind have the same.
    pub symptom: String,
    pub details: String,
}

impl Failure {
    fn new(stage: &str, details: impl ToString) -> Failure {
        let details = details.to_string();
        let is_complaint = |line: &&str| line.to_lowercase().contains("error");
        let line = details.lines().find(is_complaint).or(details.lines().next()).unwrap_or("");
        // The back end quotes an instruction before it gives its reason.
        let reason = line.rsplit(">: ").next().unwrap_or(line);
        let words =
            reason.split_whitespace().filter(|word| !word.contains(|c: char| c.is_ascii_digit()));
        Failure {
            symptom: format!("{stage}: {}", Vec::from_iter(words.take(20)).join(" ")),
            details,
        }
    }
}

pub type Verdict = Result<(), Failure>;

/// Intel's compiler reads the bitcode of LLVM 14, and later ones through SPIR-V.
pub fn build(setting: Setting, passes: &str, module: &str) -> Result<Binary, Failure> {
    let is_translated = setting.llvm > 14 || variable("FUZZ_TRANSLATE") == Some(1);
    let cpu = setting.cpu.name;
    let passes = &format!("{passes},genx-finish<cpu={cpu}>");
    let mut lowered =
        setting.opt(passes, &[], module).map_err(|error| Failure::new("lowering", error))?;
    if is_translated {
        let mut translator = match setting.llvm {
            14 => tool(14, "llvm-spirv"),
            llvm => latest_tool(&format!("llvm-spirv-{llvm}")),
        };
        translator.args(["-", "-o", "-", "--spirv-allow-unknown-intrinsics=llvm.genx."]);
        translator.arg("--spirv-ext=+SPV_INTEL_vector_compute,+SPV_INTEL_float_controls2,+SPV_KHR_float_controls");
        lowered = run_quietly(&mut translator, &lowered)
            .map_err(|error| Failure::new("translator", error))?;
    }
    let device = setting.device.expect("a device");
    Compiler::chosen().build(&lowered, device).map_err(|error| Failure::new("compiler", error))
}

/// The windows as driver.ll fills them: the record of a case that does nothing.
fn first_contents(setting: Setting) -> Vec<u8> {
    let text = "define void @idle(i8 addrspace(1)* %results) { ret void }\n";
    let idle = [Case::of_text("idle", text)];
    let records = setting.run_references(&idle).unwrap();
    Record::take(&mut &records[..], &idle[0]).windows.to_vec()
}

/// Runs a case twice, with opposite junk in the registers.
pub fn simulate(binary: &Binary, case: &Case, reference: &Record) -> Verdict {
    static FIRST_CONTENTS: LazyLock<Vec<u8>> =
        LazyLock::new(|| first_contents(super::for_device("skl")));
    let kernel = binary.kernel(&case.name).map_err(|error| Failure::new("loading", error))?;
    for junk_seed in [0, 1] {
        let mut memory = Memory::default();
        for ((space, address), contents) in
            PLACES.into_iter().zip(FIRST_CONTENTS.chunks(WINDOW_BYTES as usize))
        {
            memory.map(space, address, contents);
        }
        memory.shape(SURFACE as u8, PIXELS.map(|size| size as u64));
        let results = memory.buffer(vec![0; case.result_bytes]);
        let mut arguments = vec![results];
        arguments.extend(case.arguments.iter().map(|argument| argument.1 as u64));
        let launch = Launch { junk_seed, most_instructions: 1_000_000, ..Launch::new(&arguments) };
        kernel.run(&mut memory, &launch).map_err(|error| Failure::new("running", error))?;

        let host = |space: Space, address: u64| {
            let inside = |place: &(Space, u64)| {
                place.0 == space && address.wrapping_sub(place.1) < WINDOW_BYTES as u64
            };
            PLACES.iter().position(inside).map(|window| HOSTS[window] + address - PLACES[window].1)
        };
        // What lies outside the windows is the results, the inputs and the kernel's own memory.
        let touches = memory.touches.iter();
        let accesses = touches.filter_map(|touch| {
            Some((host(touch.space, touch.address)?, touch.bytes, touch.writes))
        });
        let windows =
            PLACES.map(|(space, address)| memory.contents(space, address).unwrap()).concat();
        let record = Record {
            accesses: accesses.collect(),
            results: memory.contents(Space::Flat, results).unwrap(),
            windows: &windows,
        };
        record.refines(reference).map_err(|error| Failure::new("wrong", error))?;
    }
    Ok(())
}

/// A tool stops at the first case that it cannot take, so a batch that fails is cut up.
fn judge(setting: Setting, cases: &[Case], references: &[Record]) -> Vec<Verdict> {
    match build(setting, &setting.passes(), &setting.module(cases, Side::Kernel)) {
        Ok(binary) => cases
            .iter()
            .zip(references)
            .map(|(case, reference)| simulate(&binary, case, reference))
            .collect(),
        Err(failure) if cases.len() == 1 => vec![Err(failure)],
        Err(failure) => {
            let size = cases.len().isqrt();
            let parts = cases.chunks(size).zip(references.chunks(size));
            let mut verdicts: Vec<Verdict> =
                parts.flat_map(|(cases, references)| judge(setting, cases, references)).collect();
            // Many kernels together may pass the limits that are set for one that hangs.
            let is_exhausted =
                ["SIGKILL", "out of memory"].iter().any(|sign| failure.details.contains(sign));
            if !is_exhausted && verdicts.iter().all(Result::is_ok) {
                verdicts[0] = Err(Failure::new("only beside its neighbours", failure.details));
            }
            verdicts
        }
    }
}

pub fn check(setting: Setting, cases: &[Case]) -> Vec<Verdict> {
    let records =
        setting.run_references(cases).unwrap_or_else(|error| panic!("{}: {error}", cases[0].name));
    let mut records = &records[..];
    let references: Vec<Record> =
        cases.iter().map(|case| Record::take(&mut records, case)).collect();
    judge(setting, cases, &references)
}
