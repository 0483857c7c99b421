//! Launches a kernel under `genx-emulate`.

use super::front_ends::{Case, Parameter};
use super::hosts::{host, layout_by_hand};
use super::{feed, opt};
use genx_run::layout::{Environment, Passing};
use genx_run::{Argument, Program, Route};

/// Runs `passes` and the emulator on `ir`, and compares every buffer with what the source leaves there.
pub fn run(ir: &str, passes: &str, case: &Case) -> Result<(), String> {
    let output = feed(&mut opt(22, &format!("{passes},genx-emulate")), ir);
    // A warning is a failure, but for opt's own about SPIR's triple.
    let said = String::from_utf8_lossy(&output.stderr);
    if !output.status.success()
        || !said.lines().all(|line| line.contains("failed to create target machine"))
    {
        return Err(format!("{}: {said}", output.status));
    }
    let passing = |(parameter, argument): (&Parameter, Argument)| match (parameter, argument) {
        (Parameter::Local(_), _) => Passing::Local { size: None },
        (_, Argument::Buffer(_)) => Passing::Buffer { size: 8, noalias: false },
        _ => Passing::Value { size: 8 },
    };
    let layout =
        layout_by_hand(Environment::Host, case.kernel, case.arguments().into_iter().map(passing));
    case.check(&host(Route::Emulator), &Program { bytes: output.stdout, layout }).map(drop)
}
