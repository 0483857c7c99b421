//! A kernel under test, `void @f(global i8* %in, global i8* %out)`, and what it must leave in `%out`.
//!
//! Each work-item computes one row of each result. Comments in the text name the results, so a
//! saved file holds all that a run needs.

use crate::host;
use crate::inputs::{ARRAY_BYTES, ELEMENTS, INPUTS};
use crate::route::{Launch, Route};
use crate::support::{root, succeed, tool};
use crate::types::{NUMBERS, Scalar};

/// The bits of a doubt: the reasons for which a row of a result may differ from the host's.
pub const UNSPECIFIED: u8 = 1;
pub const SUBNORMAL: u8 = 2;

const ROWS: &str = "; rows: ";
const RESULT: &str = "; result: ";
/// Starts each line of the reference in a saved file.
const REFERENCE: &str = ";? ";
/// A line that sends the source through LLVM's optimizer first, as a front end does.
pub const OPTIMIZED: &str = "; optimized first\n";
/// A line that makes Intel's compiler spill all values, of which it otherwise picks a few.
pub const SPILLED: &str = "; spills forced\n";
/// What the command says past the limit for Gen9 and Gen11 that docs/kernels.md states.
pub const TOO_MANY_SPILLS: &str = "ocloc can spill at most";
/// It only chooses the data layout and the widths of new vectors; nothing runs on that processor.
const FRONT_END: [&str; 4] = ["-S", "-O2", "-mtriple=x86_64-linux", "-mcpu=skylake-avx512"];
const UNWRITTEN: u8 = 0x5a;

#[derive(Clone)]
pub struct Kernel {
    pub source: String,
    /// The same computation for the host. It also notes a doubt for each row of each result, in
    /// `ELEMENTS` bytes a result that follow all results.
    pub reference: String,
}

pub struct Output {
    pub scalar: Scalar,
    pub lanes: usize,
    pub label: String,
}

pub fn header(rows: usize, outputs: &[Output]) -> String {
    let line = |of: &Output| format!("{RESULT}{} {} {}\n", of.lanes, of.scalar, of.label);
    format!("{ROWS}{rows}\n") + &String::from_iter(outputs.iter().map(line))
}

fn outputs(text: &str) -> Vec<Output> {
    let parse = |line: &str| {
        let [lanes, scalar, label] = Vec::from_iter(line.splitn(3, ' '))[..] else {
            panic!("a result has lanes, a type and a label: {line}");
        };
        let scalar = NUMBERS.into_iter().find(|known| known.to_string() == scalar).unwrap();
        Output { scalar, lanes: lanes.parse().unwrap(), label: label.into() }
    };
    text.lines().filter_map(|line| line.strip_prefix(RESULT)).map(parse).collect()
}

fn launch(text: &str) -> Launch {
    let rows = text.lines().find_map(|line| line.strip_prefix(ROWS)).expect("a count of rows");
    let count = outputs(text).len();
    let out = [vec![UNWRITTEN; count * ARRAY_BYTES], vec![0; count.max(1) * ELEMENTS]].concat();
    Launch::of_rows(rows.parse().unwrap(), vec![INPUTS.clone(), out])
}

pub struct Expected {
    outputs: Vec<Output>,
    bytes: Vec<u8>,
}

pub enum Failure {
    /// A tool or the simulator stopped.
    Stopped(String),
    /// The number of each wrong result, and its first wrong element.
    Wrong(Vec<(usize, String)>),
}

impl Failure {
    pub fn symptom(&self) -> String {
        match self {
            Failure::Stopped(why) => Vec::from_iter(why.lines().take(6).map(str::trim)).join(" | "),
            Failure::Wrong(results) => results[0].1.clone(),
        }
    }
}

impl Kernel {
    /// A file without a reference is its own.
    pub fn from_file(text: &str) -> Kernel {
        let lines = text.lines().filter_map(|line| line.strip_prefix(REFERENCE));
        let reference = String::from_iter(lines.flat_map(|line| [line, "\n"]));
        let lines = text.lines().filter(|line| !line.starts_with(REFERENCE.trim_end()));
        let source = String::from_iter(lines.flat_map(|line| [line, "\n"]));
        let reference = if reference.is_empty() { source.clone() } else { reference };
        Kernel { source, reference }
    }

    pub fn to_file(&self) -> String {
        let lines = self.reference.lines().flat_map(|line| [REFERENCE, line, "\n"]);
        format!("{}\n{}", self.source, String::from_iter(lines))
    }

    pub fn expected(&self) -> Expected {
        let buffers = host::run_source(&self.reference, &launch(&self.reference));
        let mut buffers =
            buffers.unwrap_or_else(|why| panic!("{}\nThe reference failed: {why}", self.reference));
        // A label may be the name of a value, which is another one in the reference.
        let labelled = outputs(&self.reference).into_iter().zip(outputs(&self.source));
        let outputs = labelled.map(|(own, shown)| Output { label: shown.label, ..own }).collect();
        Expected { outputs, bytes: buffers.remove(1) }
    }

    pub fn check(&self, route: Route, expected: &Expected) -> Result<(), Failure> {
        if self.source.contains(SPILLED) && matches!(route, Route::Simulator(_)) {
            let ocloc = format!("--ocloc={}", root().join("test/routes/spilling-ocloc").display());
            match self.check_with(route, &[&ocloc], expected) {
                Err(Failure::Stopped(why)) if why.contains(TOO_MANY_SPILLS) => {}
                verdict => return verdict,
            }
        }
        self.check_with(route, &[], expected)
    }

    fn check_with(
        &self,
        route: Route,
        options: &[&str],
        expected: &Expected,
    ) -> Result<(), Failure> {
        let launch = launch(&self.source);
        let excuses =
            if route.may_flush_subnormals() { UNSPECIFIED | SUBNORMAL } else { UNSPECIFIED };
        let verdict = |found| expected.compare(found, excuses);
        if !self.source.contains(OPTIMIZED) {
            return verdict(route.run(&self.source, options, &launch));
        }
        let optimized = succeed(tool(route.llvm(), "opt").args(FRONT_END), &self.source);
        verdict(route.run(&optimized, options, &launch)).or_else(|failure| {
            // LLVM's optimizer has faults too, and then the route was given another kernel.
            let for_any_host = optimized.replace("skylake-avx512", "x86-64");
            match verdict(host::run_source(&for_any_host, &launch)) {
                Err(Failure::Wrong(_)) => verdict(route.run(&self.source, options, &launch)),
                _ => Err(failure),
            }
        })
    }
}

impl Expected {
    fn compare(&self, found: Result<Vec<Vec<u8>>, String>, excuses: u8) -> Result<(), Failure> {
        let found = found.map_err(Failure::Stopped)?;
        if found[0] != *INPUTS {
            return Err(Failure::Stopped("the kernel changed its inputs".into()));
        }
        let differs = |number| Some((number, self.difference(number, &found[1], excuses)?));
        let wrong = Vec::from_iter((0..self.outputs.len()).filter_map(differs));
        if wrong.is_empty() { Ok(()) } else { Err(Failure::Wrong(wrong)) }
    }

    fn doubts(&self, number: usize) -> &[u8] {
        &self.bytes[self.outputs.len() * ARRAY_BYTES + number * ELEMENTS..][..ELEMENTS]
    }

    fn difference(&self, number: usize, found: &[u8], excuses: u8) -> Option<String> {
        let Output { scalar, lanes, label } = &self.outputs[number];
        let element = |all: &[u8], at: usize| {
            let bytes = &all[number * ARRAY_BYTES + at * scalar.bytes()..][..scalar.bytes()];
            bytes.iter().rfold(0, |bits, &byte| bits << 8 | u64::from(byte))
        };
        let is_nan = |bits| scalar.is_float() && scalar.decode_float(bits).is_nan();
        for at in (0..ELEMENTS).filter(|at| self.doubts(number)[at / lanes] & excuses == 0) {
            let (right, found) = (element(&self.bytes, at), element(found, at));
            if right != found && !(is_nan(right) && is_nan(found)) {
                let (right, found) = (scalar.show(right), scalar.show(found));
                return Some(format!("{label}: element {at} is {found}, not {right}"));
            }
        }
        None
    }
}
