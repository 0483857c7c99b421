//! Tells each cause of an error once for a function, with a count.

use super::diagnostics::{Diagnostic, Place, Sink};
use rustc_hash::FxHashMap;

/// The errors of one function that are not told yet.
#[derive(Default)]
pub struct Repeats {
    firsts: Vec<(Diagnostic, Place, usize)>,
    by_rule: FxHashMap<String, usize>,
}

impl Repeats {
    pub fn add(&mut self, sink: &mut dyn Sink, error: Diagnostic, place: Place) {
        if self.firsts.first().is_some_and(|first| first.1.function != place.function) {
            self.tell(sink);
        }
        let next = self.firsts.len();
        match *self.by_rule.entry(error.message.clone()).or_insert(next) {
            known if known < next => self.firsts[known].2 += 1,
            _ => self.firsts.push((error, place, 1)),
        }
    }

    pub fn tell(&mut self, sink: &mut dyn Sink) {
        for (mut error, place, count) in std::mem::take(self).firsts {
            if count > 1 {
                error.message += &format!(" ({count} times in this function)");
            }
            sink.report(error, c"Refused", Some(place));
        }
    }
}
