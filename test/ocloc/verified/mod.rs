//! What `genx-verify` accepts, ocloc compiles; and our device names are ocloc's. `make test` runs
//! this with Debian's compiler, and `make test-latest` with Debian unstable's.

mod calls;
mod kernels;

use crate::support::ocloc::{Compiler, assemble};
use crate::support::{feed, latest_tool, succeed};
use fastrand::Rng;
use genx_lower::inkwell::{context::Context, memory_buffer::MemoryBuffer};
use genx_lower::target::cpu::{CPUS, Cpu};
use genx_lower::{Lowering, Severity};
use kernels::Call;
use std::collections::BTreeSet;
use std::ffi::OsString;
use std::process::Command;

const CALLS_OF_A_KIND: usize = 100;
const CALLS_OF_A_KERNEL: usize = 50;

fn ocloc() -> OsString {
    match Compiler::chosen() {
        Compiler::Debian => "ocloc".into(),
        Compiler::Latest => latest_tool("ocloc").get_program().into(),
    }
}

/// The calls that get no error. With Debian's compiler they must get no warning either, since
/// that is how the verifier says that a call needs a later one.
fn accepted<'a>(calls: &'a [Call], device: &str) -> Vec<&'a Call> {
    let singles: Vec<Vec<&Call>> = calls.iter().map(|call| vec![call]).collect();
    let (ir, context) = (kernels::module(&singles), Context::create());
    let buffer = MemoryBuffer::create_from_memory_range_copy(ir.as_bytes(), "calls");
    let module = context.create_module_from_ir(buffer).unwrap();
    let verdict = Lowering::genx().cpu(device.parse().unwrap()).verify(&module);
    let said = verdict.expect_err("some calls are illegal").diagnostics.into_iter();
    let is_debian = Compiler::chosen() == Compiler::Debian;
    let objections = said.filter(|said| is_debian || said.severity == Severity::Error);
    let rejected: BTreeSet<String> = objections.map(|said| said.function.unwrap()).collect();
    let kept = calls.iter().enumerate().filter(|(at, _)| !rejected.contains(&format!("k{at}")));
    kept.map(|(_, call)| call).collect()
}

/// The smallest groups of `calls` that ocloc fails on, each with its words.
fn failures(calls: &[&Call], device: &str) -> Vec<String> {
    let folder = tempfile::tempdir().unwrap();
    assemble(folder.path(), &kernels::module(&[calls.to_vec()]));
    let mut command = Command::new("prlimit");
    command.args(["--cpu=20", "--as=2000000000", "--core=0"]).arg(ocloc()).current_dir(&folder);
    command.args(["compile", "-device", device, "-file", "k.bc", "-llvm_input"]);
    let output = feed(command.args(["-options", "-vc-codegen"]), "");
    if output.status.success() {
        return Vec::new();
    }
    let mut found = Vec::new();
    if calls.len() > 1 {
        let halves = calls.chunks(calls.len().div_ceil(2));
        found.extend(halves.flat_map(|half| failures(half, device)));
    }
    if found.is_empty() {
        let said = String::from_utf8_lossy(&[output.stdout, output.stderr].concat()).into_owned();
        let calls: Vec<String> = calls.iter().map(|call| call.to_string()).collect();
        found.push(format!("FAILED on {device}: {}\n{}: {said}", calls.join("\n"), output.status));
    }
    found
}

#[test]
fn what_the_verifier_accepts_compiles() {
    let compiler = Compiler::chosen();
    let newest: &[&str] = if compiler == Compiler::Latest { &["cri", "nvl-p"] } else { &[] };
    let mut failed = Vec::new();
    for (seed, &device) in compiler.devices().iter().chain(newest).enumerate() {
        let (cpu, mut random) = (Cpu::named(device).unwrap(), Rng::with_seed(seed as u64));
        for kind in &calls::KINDS {
            let calls: Vec<Call> =
                (0..CALLS_OF_A_KIND).map(|_| (kind.generate)(&mut random, cpu)).collect();
            let accepted = accepted(&calls, device);
            let share = format!("{device}: {} of {} {}", accepted.len(), calls.len(), kind.name);
            println!("{share}");
            let fair = if (kind.exists_on)(cpu) { calls.len() / 5..calls.len() } else { 0..1 };
            if !fair.contains(&accepted.len()) {
                failed.push(format!("the share is not in {fair:?}: {share}"));
            }
            failed
                .extend(accepted.chunks(CALLS_OF_A_KERNEL).flat_map(|some| failures(some, device)));
        }
    }
    assert!(failed.is_empty(), "{}", failed.join("\n"));
}

/// The cpu of an IP version, `architecture.release.revision`.
fn cpu_of_version(version: &str) -> &'static str {
    let numbers: Vec<u32> = version.split('.').map(|number| number.parse().unwrap()).collect();
    cpu_of_release(numbers[0], numbers[1])
        .unwrap_or_else(|| panic!("no cpu is known for version {version}"))
}

fn cpu_of_release(architecture: u32, release: u32) -> Option<&'static str> {
    Some(match (architecture, release) {
        (8, _) => "Gen8",
        (9, _) => "Gen9",
        (11, _) => "Gen11",
        (12, 0..=10) => "XeLP",
        (12, 50) => "XeHP",
        (12, 55..=57) => "XeHPG",
        (12, 60) => "XeHPC",
        (12, 61) => "XeHPCVG",
        (12, 70 | 71) => "XeLPG",
        (12, 74) => "XeLPGPlus",
        (20, _) => "Xe2",
        (30, _) => "Xe3",
        (35, 10) => "Xe3PLPG",
        (35, 11) => "Xe3P",
        _ => return None,
    })
}

#[test]
fn genx_run_takes_each_version_for_the_same_cpu() {
    for (architecture, release) in (0..64).flat_map(|high| (0..256).map(move |low| (high, low))) {
        let right = cpu_of_release(architecture, release).filter(|name| Cpu::named(name).is_some());
        for revision in [0, 63] {
            let found = genx_run::cpu_of_ip_version(architecture << 22 | release << 14 | revision);
            assert_eq!(found.as_deref(), right, "{architecture}.{release}.{revision}");
        }
    }
}

fn listed_devices() -> Vec<String> {
    // Debian's ocloc ends its help with a status of failure.
    let help = feed(Command::new(ocloc()).args(["compile", "--help"]), "").stdout;
    let help = String::from_utf8(help).unwrap();
    let list = help.lines().find_map(|line| line.split_once("<device_type> can be: ")).unwrap().1;
    // The last item says, in several words, that a version will do too.
    list.split(", ").filter(|name| !name.contains(' ')).map(str::to_owned).collect()
}

#[test]
fn each_device_of_ocloc_names_the_cpu_of_its_version() {
    let devices = listed_devices();
    assert!(devices.len() > 30, "{devices:?}");
    for device in devices {
        let ids = succeed(Command::new(ocloc()).args(["ids", &device]), "");
        let versions = ids.lines().filter(|line| line.starts_with(|c: char| c.is_ascii_digit()));
        let implied: BTreeSet<&str> = versions.map(cpu_of_version).collect();
        let ours = Cpu::named(&device).map(|cpu| cpu.name);
        match (&device[..], &Vec::from_iter(implied)[..]) {
            ("xe", [_, _, ..]) | (_, ["Gen8" | "XeHP"]) => assert_eq!(ours, None, "{device}"),
            // The family has the name of one of its two cpus.
            ("xe3p", ["Xe3P", "Xe3PLPG"]) => assert_eq!(ours, Some("Xe3P")),
            (_, &[implied]) => assert_eq!(ours, Some(implied), "{device}"),
            (_, implied) => panic!("{device} stands for {implied:?}"),
        }
    }
}

#[test]
fn each_device_of_ours_is_one_of_ocloc() {
    let listed = listed_devices();
    // IGC 2.40 has dropped Gen9 and Gen11, for which Debian's answers.
    let is_older = |cpu: &&Cpu| matches!(cpu.name, "Gen9" | "Gen11");
    let is_debian = Compiler::chosen() == Compiler::Debian;
    let cpus = CPUS.iter().filter(|cpu| is_older(cpu) == is_debian);
    for device in cpus.flat_map(|cpu| cpu.devices) {
        // ocloc ignores dashes, and lists some devices only with their steppings.
        let spells = |name: &String| {
            name.replace('-', "") == device.replace('-', "")
                || name.starts_with(&format!("{device}-"))
        };
        assert!(listed.iter().any(spells), "{device}");
    }
}
