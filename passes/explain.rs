//! `opt -passes='print<genx-plan><cpu=Gen9>'`: draws the messages that `genx-lower` would send for
//! each operation. It lowers a copy of the module, so the picture is of what really happens.

use super::GENX_PIPELINE;
use crate::driver::Session;
use crate::driver::diagnostics::{Collector, Severity};
use crate::driver::explanation::Explanation;

pub fn run(session: &mut Session) {
    let mut collector = Collector::default();
    let text = session.module.with_copy(|copy| {
        let mut trial = Session::new(copy, session.options, &mut collector);
        trial.explanation = Some(Explanation::default());
        trial.run_stages_everywhere(GENX_PIPELINE);
        trial.explanation.take().unwrap_or_default().text
    });
    session.sink.print(&text);
    for error in collector.diagnostics.into_iter().filter(|said| said.severity == Severity::Error) {
        session.sink.report(error, c"Refused", None);
    }
}
