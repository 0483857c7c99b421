//! `opt -passes='print<genx-plan><cpu=Gen9>'`: draws the messages that `genx-lower` would send for
//! each operation. It lowers a copy of the module, so the picture is of what really happens.

use crate::driver::Session;
use crate::driver::diagnostics::{Collector, Severity};
use crate::driver::explanation::Explanation;
use crate::driver::runner;
use crate::driver::step::Step;

pub fn run(session: &mut Session, stages: &[Step]) {
    let mut collector = Collector::default();
    let text = session.module.with_copy(|copy| {
        let mut trial = Session::new(copy, session.target, session.options, &mut collector);
        trial.explanation = Some(Explanation::default());
        runner::run(&mut trial, &[stages], None);
        trial.explanation.take().unwrap_or_default().text
    });
    session.sink.print(&text);
    for error in collector.diagnostics.into_iter().filter(|said| said.severity == Severity::Error) {
        session.sink.report(error, c"Refused", None);
    }
}
