//! What every GenX pass first asks of a function: a data layout and a cpu that it can lower for.

use crate::driver::{Session, Sites, Stage};
use crate::target::cpu::Cpu;

pub const STAGE: Stage = Stage { check, run: |_, _| {} };

fn check(session: &mut Session, sites: &Sites) {
    let (module, function) = (session.module, sites.function);
    let calls = [&sites.portable, &sites.views, &sites.ballots].into_iter().flatten().copied();
    // Data moves between element sizes by bitcasts, whose lane order follows the byte order.
    if module.is_big_endian()
        && let Some(first) = sites.messages.iter().map(|site| site.0).chain(calls).next()
    {
        session.refuse(first, "the data layout must be little-endian, as GenX is".into());
    }
    if session.options.cpu.is_none()
        && let Some(name) = function.attribute("target-cpu")
        && Cpu::named(&name).is_none()
        && is_genx_triple(&module.triple())
    {
        let default = session.cpu.name;
        let doubt = format!(
            "the target-cpu {name:?} is unknown, so {default} is assumed; the option cpu=NAME chooses one"
        );
        session.warn(function.value(), c"UnknownCpu", doubt);
    }
}

/// Under any other triple the attribute names the host's cpu. Intel's front ends use SPIR's triples.
fn is_genx_triple(triple: &str) -> bool {
    triple.starts_with("spir") || triple.starts_with("genx")
}
