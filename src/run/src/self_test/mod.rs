//! A built-in set of kernels, each of which a route must compute as the source does.

mod accesses;
mod atomics;
mod formulas;
mod needs;
mod text;

use crate::{
    Argument, Array, Builder, Device, Element, Error, Host, Launch, Outcome, Program, Result, Route,
};
use crate::{Tolerance, differences};
use serde::Serialize;
use std::sync::Mutex;
use std::{fmt, thread};
use text::Scalar;

/// How many failures a report spells out.
const MOST_SHOWN: usize = 20;
const UNWRITTEN: u8 = 0x5a;

/// A function `@f(in, out)`, and its launch.
#[derive(Clone, Debug)]
pub struct Kernel {
    pub name: String,
    /// Every LLVM reads it.
    pub ir: String,
    pub launch: Launch,
}

/// What a route has made of the kernels.
#[derive(Clone, Debug, Serialize)]
pub struct Report {
    pub route: String,
    pub device: Option<Device>,
    pub right: usize,
    /// The kernels that need what the device lacks, each with the reason.
    pub skipped: Vec<(String, String)>,
    /// Each other kernel, with its first wrong element or its error.
    pub failures: Vec<(String, String)>,
}

pub fn kernels() -> Vec<Kernel> {
    [accesses::kernels(), atomics::kernels(), formulas::kernels()].concat()
}

impl Kernel {
    /// `out` has `count` elements, and the grid has groups of up to 8 work-items.
    fn new(
        name: String,
        ir: String,
        items: u32,
        given: Array,
        (result, count): (Scalar, usize),
    ) -> Kernel {
        let out = Array::new("out", result.element(), vec![UNWRITTEN; count * result.bytes()]);
        let mut launch =
            Launch::new(vec![Argument::Buffer(0), Argument::Buffer(1)], vec![given, out]);
        let size = items.min(8);
        (launch.groups, launch.workgroup) = ([items / size, 1, 1], Some([size, 1, 1]));
        Kernel { name, ir: text::complete(&ir), launch }
    }

    fn build(&self, builder: &Builder, route: &Route) -> Result<Program> {
        let (mut builder, [x, y, z]) = (builder.clone(), self.launch.workgroup.unwrap_or([1; 3]));
        builder.options.extend(["--kernel=f".into(), format!("--workgroup={x},{y},{z}").into()]);
        Ok(builder.build(self.ir.as_bytes(), route)?.program)
    }
}

/// Bytes without a pattern.
fn noise(element: Element, count: usize) -> Array {
    let byte = |at: usize| {
        ((at as u32 + 1).wrapping_mul(0x9e37_79b1).rotate_left(13).wrapping_mul(0x85eb_ca6b) >> 24)
            as u8
    };
    Array::new("in", element, (0..count * element.bytes()).map(byte).collect())
}

/// A kernel with all that does not need a driver done.
struct Prepared {
    program: Program,
    outcome: Option<Outcome>,
    right: Outcome,
    tolerance: Tolerance,
}

/// `source` is the host for `Route::Source`. The builds run in threads, and a driver only after those.
pub fn run(kernels: &[Kernel], builder: &Builder, source: &Host, host: &Host) -> Result<Report> {
    let device = host.route.is_driver().then(|| host.chosen_device()).transpose()?;
    let lacks = needs::lacks(kernels, builder, &host.route)?;
    let prepare = |kernel: &Kernel| {
        if let Some(lack) = lacks.iter().find(|lack| lack.holds_back(kernel)) {
            return Err(Error::Unfit(lack.reason.into()));
        }
        let (reference, program) =
            (kernel.build(builder, &Route::Source)?, kernel.build(builder, &host.route)?);
        let right = source.run(&reference, &kernel.launch)?;
        let outcome =
            (!host.route.is_driver()).then(|| host.run(&program, &kernel.launch)).transpose()?;
        Ok(Prepared {
            tolerance: Tolerance::of(reference.kernel(None)?, &host.route),
            program,
            outcome,
            right,
        })
    };
    let mut report = Report {
        route: host.route.to_string(),
        device,
        right: 0,
        skipped: Vec::new(),
        failures: Vec::new(),
    };
    for (kernel, prepared) in kernels.iter().zip(in_parallel(kernels, prepare)) {
        match prepared.and_then(|prepared| judge(kernel, prepared, host)) {
            Ok(()) => report.right += 1,
            Err(Error::Unfit(why)) => report.skipped.push((kernel.name.clone(), why)),
            Err(error) => report.failures.push((kernel.name.clone(), error.to_string())),
        }
    }
    Ok(report)
}

fn judge(kernel: &Kernel, prepared: Prepared, host: &Host) -> Result {
    let Prepared { program, outcome, right, tolerance } = prepared;
    let outcome = outcome.map_or_else(|| host.run(&program, &kernel.launch), Ok)?;
    match differences(&kernel.launch.buffers, &outcome, &right, &tolerance).first() {
        Some(found) => Err(Error::Failed(found.to_string())),
        None => Ok(()),
    }
}

fn in_parallel<T: Send>(kernels: &[Kernel], work: impl Fn(&Kernel) -> T + Sync) -> Vec<T> {
    let pending = Mutex::new(kernels.iter().enumerate());
    let next = || pending.lock().expect("no holder panics").next();
    let job =
        || Vec::from_iter(std::iter::from_fn(next).map(|(number, kernel)| (number, work(kernel))));
    let mut results = thread::scope(|scope| {
        let count = thread::available_parallelism().map_or(1, usize::from);
        let jobs = Vec::from_iter((0..count).map(|_| scope.spawn(job)));
        Vec::from_iter(jobs.into_iter().flat_map(|job| job.join().expect("no job panics")))
    });
    results.sort_by_key(|result| result.0);
    results.into_iter().map(|result| result.1).collect()
}

impl fmt::Display for Report {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "genx-run {} on {}", env!("CARGO_PKG_VERSION"), self.route)?;
        if let Some(Device { name, driver, .. }) = &self.device {
            write!(out, ", {name} (driver {driver})")?;
        }
        let (right, wrong, skipped) = (self.right, self.failures.len(), self.skipped.len());
        writeln!(out, ": {right} kernels are right, {wrong} failed, and {skipped} were skipped")?;
        let mut reasons = Vec::from_iter(self.skipped.iter().map(|(_, why)| why));
        reasons.sort();
        for same in reasons.chunk_by(|one, next| one == next) {
            writeln!(out, "  skipped {}: {}", same.len(), same[0])?;
        }
        for (name, why) in self.failures.iter().take(MOST_SHOWN) {
            writeln!(out, "  {name}: {}", why.lines().next().unwrap_or_default())?;
        }
        if wrong > MOST_SHOWN {
            writeln!(out, "  --json lists the other {}", wrong - MOST_SHOWN)?;
        }
        Ok(())
    }
}
