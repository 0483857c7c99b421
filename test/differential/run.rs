//! Lowers a batch of cases, runs them beside their references, and compares what they did.

use crate::interpreter;
use crate::program::{Case, Side};
use crate::record::Record;
use crate::setting::Setting;
use crate::support::{feed, plugin, tool};
use std::process::Command;

/// Runs bitcode, and gives its standard output.
pub type Executor = fn(&[u8]) -> Result<Vec<u8>, String>;

impl Setting {
    /// `opt` verifies its output, and any warning, such as an unknown verdict, is a failure.
    pub fn opt(&self, passes: &str, flags: &[&str], module: &str) -> Result<Vec<u8>, String> {
        let mut opt = tool(self.llvm, "opt");
        opt.arg("-load-pass-plugin").arg(plugin(self.llvm)).args(["-passes", passes]).args(flags);
        run_quietly(&mut opt, module.as_bytes())
    }

    pub fn lower(&self, cases: &[Case]) -> Result<String, String> {
        let lower = |module: &str| {
            let lowered = self.opt(&self.passes(), &["-S"], module)?;
            Ok::<String, String>(String::from_utf8(lowered).expect("IR is text"))
        };
        let once = lower(&self.module(cases, Side::Kernel))?;
        let is_left = |line: &&str| {
            let portable = [
                "llvm.masked.",
                "llvm.vp.",
                "llvm.experimental.",
                "llvm.vector.",
                "memref.",
                "simd.",
            ];
            let is_odd = |word: &str| {
                let bits = word.strip_prefix('i').and_then(|digits| digits.parse().ok());
                bits.is_some_and(|bits: u32| !matches!(bits, 1 | 8 | 16 | 32 | 64))
            };
            line.contains("call ")
                && portable.iter().any(|callee| line.contains(&format!("@{callee}")))
                || line.starts_with("  ") && line.split([' ', '>', ',']).any(is_odd)
        };
        if let Some(line) = once.lines().find(is_left) {
            return Err(format!("not lowered: {line}"));
        }
        let twice = lower(&once).map_err(|error| format!("in the second run: {error}"))?;
        // Comments list predecessors in the order of their uses, which parsing changes.
        let code = |line: &str| line.split("; preds").next().unwrap_or(line).to_owned();
        match once
            .lines()
            .zip(twice.lines())
            .find(|pair| pair.0 != pair.1 && code(pair.0) != code(pair.1))
        {
            Some((once, twice)) => Err(format!("a second run changed\n{once}\ninto\n{twice}")),
            None => Ok(once),
        }
    }

    /// The bitcode of a program that runs each of the cases in `module`.
    pub fn emulate(&self, cases: &[Case], module: &str) -> Result<Vec<u8>, String> {
        let mut text =
            [module, include_str!("driver.ll"), "define i32 @main() {\ncall void @start()\n"]
                .concat();
        for case in cases {
            text +=
                &format!("{}\ncall void @finish_case(i64 {})\n", case.call(), case.result_bytes);
        }
        self.opt("genx-emulate", &[], &(text + "ret i32 0\n}\n"))
    }

    /// The record of each case's reference, one after another.
    pub fn run_references(&self, cases: &[Case]) -> Result<Vec<u8>, String> {
        let bitcode = self.emulate(cases, &self.module(cases, Side::Reference));
        let records = bitcode.and_then(|bitcode| interpreter::run(&bitcode));
        records.map_err(|error| format!("the reference failed: {error}"))
    }

    /// Whether `lowered`, as `execute` runs it, does what the references of its cases do.
    pub fn compare(&self, cases: &[Case], lowered: &str, execute: Executor) -> Result<(), String> {
        let reference = self.run_references(cases)?;
        let kernel = self.emulate(cases, lowered).and_then(|bitcode| execute(&bitcode));
        let kernel = kernel.map_err(|error| format!("the kernel failed: {error}"))?;
        let (mut reference, mut kernel) = (&reference[..], &kernel[..]);
        cases.iter().try_for_each(|case| {
            Record::take(&mut kernel, case).refines(&Record::take(&mut reference, case))
        })
    }

    pub fn check(&self, cases: &[Case]) -> Result<(), String> {
        self.compare(cases, &self.lower(cases)?, interpreter::run)
    }
}

pub fn run_quietly(command: &mut Command, input: &[u8]) -> Result<Vec<u8>, String> {
    let output = feed(command, input);
    let errors = String::from_utf8_lossy(&output.stderr);
    // LLVM has no back end for a `spir` triple, and `opt` remarks on that. What only Debian unstable's Intel
    // compiler builds is generated only where that is the one in use.
    let harmless = ["failed to create target machine", "cannot build it; 2.40 can"];
    let is_harmless = |line: &str| harmless.iter().any(|remark| line.contains(remark));
    if output.status.success() && errors.lines().all(is_harmless) {
        return Ok(output.stdout);
    }
    let head: Vec<&str> = errors.lines().take(8).collect();
    Err(format!("{:?}: {}\n{}", command.get_program(), output.status, head.join("\n")))
}
