//! Lowers a batch of cases, runs them beside their references, and compares what they did.

use crate::common::{feed, plugin, tool};
use crate::interpreter;
use crate::memory::{JUNK, WINDOW_BYTES, WINDOWS, locate};
use crate::program::{Case, RESULT_BYTES, Side};
use genx_lower::target::cpu::Cpu;
use std::collections::BTreeSet;
use std::process::Command;

/// Runs bitcode, and gives its standard output.
pub type Executor = fn(&[u8]) -> Result<Vec<u8>, String>;

/// How a batch is lowered.
#[derive(Clone, Copy)]
pub struct Setting {
    pub llvm: u32,
    pub cpu: &'static Cpu,
    pub optimize: bool,
    pub distinct_addresses: bool,
    /// The width of a pointer in address space 3.
    pub local_bits: u32,
}

impl Setting {
    pub fn passes(&self) -> String {
        let optimize = if self.optimize { ";optimize" } else { "" };
        let distinct = if self.distinct_addresses { ";distinct-addresses" } else { "" };
        format!(
            "genx-lower<cpu={0};validate{optimize}{distinct}>,genx-verify<cpu={0}>",
            self.cpu.name
        )
    }

    pub fn module(&self, cases: &[Case], side: Side) -> String {
        let bits = self.local_bits;
        let mut text =
            format!("target datalayout = \"e-p:64:64-p3:{bits}:{bits}-i64:64-n8:16:32\"\n");
        text += &format!("@results = global [{RESULT_BYTES} x i8] zeroinitializer\n");
        text.extend(cases.iter().map(|case| &case.texts[side as usize][..]));
        let declarations: BTreeSet<&String> =
            cases.iter().flat_map(|case| &case.declarations).collect();
        text.extend(declarations.into_iter().map(|declaration| format!("{declaration}\n")));
        text
    }

    /// `opt` verifies its output, and any warning, such as an unknown verdict, is a failure.
    fn opt(&self, passes: &str, flags: &[&str], module: &str) -> Result<Vec<u8>, String> {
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
            let portable =
                ["@llvm.masked.", "@llvm.vp.", "@llvm.experimental.vp.", "@memref.", "@simd."];
            line.contains("call ") && portable.iter().any(|callee| line.contains(callee))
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
        for Case { call, result_bytes, .. } in cases {
            let results = format!("i8* bitcast ([{RESULT_BYTES} x i8]* @results to i8*)");
            text += &format!("{call}\ncall void @finish_case({results}, i64 {result_bytes})\n");
        }
        self.opt("genx-emulate", &[], &(text + "ret i32 0\n}\n"))
    }

    /// Whether `lowered`, as `execute` runs it, does what the references of its cases do.
    pub fn compare(&self, cases: &[Case], lowered: &str, execute: Executor) -> Result<(), String> {
        let reference = self.emulate(cases, &self.module(cases, Side::Reference));
        let reference = reference.and_then(|bitcode| interpreter::run(&bitcode));
        let reference = reference.map_err(|error| format!("the reference failed: {error}"))?;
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
    if output.status.success() && output.stderr.is_empty() {
        return Ok(output.stdout);
    }
    let errors = String::from_utf8_lossy(&output.stderr);
    let head: Vec<&str> = errors.lines().take(8).collect();
    Err(format!("{:?}: {}\n{}", command.get_program(), output.status, head.join("\n")))
}

/// What one case did, as driver.ll writes it.
struct Record<'a> {
    /// The host address, the bytes, and whether it writes.
    accesses: Vec<(u64, usize, bool)>,
    results: &'a [u8],
    windows: &'a [u8],
}

impl<'a> Record<'a> {
    fn take(output: &mut &'a [u8], case: &Case) -> Record<'a> {
        let mut take = |bytes: usize| output.split_off(..bytes).expect("a whole record");
        let mut accesses = Vec::new();
        loop {
            let access = u128::from_le_bytes(take(16).try_into().unwrap());
            match (access as u64, (access >> 64) as u32 as usize, access >> 96 != 0) {
                (_, 0, _) => break,
                access => accesses.push(access),
            }
        }
        Record {
            accesses,
            results: take(case.result_bytes),
            windows: take(WINDOWS.len() * WINDOW_BYTES as usize),
        }
    }

    fn refines(&self, reference: &Record) -> Result<(), String> {
        let place = |host: u64| {
            locate(host).ok_or_else(|| format!("accessed {host:#x}, outside the windows"))
        };
        // For each byte: 0 if the reference leaves it alone, 1 if it reads, and 2 if it writes.
        let mut rights = WINDOWS.map(|_| vec![0; WINDOW_BYTES as usize]);
        for &(host, bytes, writes) in &reference.accesses {
            let (window, at) = place(host)?;
            rights[window][at..at + bytes]
                .iter_mut()
                .for_each(|right| *right = u8::max(*right, 1 + u8::from(writes)));
        }
        for &(host, bytes, writes) in &self.accesses {
            let (window, at) = place(host)?;
            if let Some(byte) = (at..at + bytes).find(|&byte| rights[window][byte] <= writes.into())
            {
                let verb = if writes { "wrote" } else { "read" };
                return Err(format!(
                    "{verb} byte {byte} of {}, which the reference does not",
                    WINDOWS[window]
                ));
            }
        }
        let windows = self
            .windows
            .chunks(WINDOW_BYTES as usize)
            .zip(reference.windows.chunks(WINDOW_BYTES as usize));
        let parts =
            windows.zip(WINDOWS).chain([((self.results, reference.results), "the results")]);
        for ((found, wanted), name) in parts.filter(|((found, wanted), _)| found != wanted) {
            if let Some(at) =
                (0..found.len()).find(|&at| found[at] != wanted[at] && wanted[at] != JUNK)
            {
                return Err(format!(
                    "byte {at} of {name} is {:#04x}, not {:#04x}",
                    found[at], wanted[at]
                ));
            }
        }
        Ok(())
    }
}
