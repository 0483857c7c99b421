//! Tells each cause of an error once for a function, with a count.

use super::diagnostics::{Diagnostic, Place, Sink};
use rustc_hash::FxHashMap;

/// How many other operations an error names.
const MOST_NAMED: usize = 8;

/// The errors of one function that are not told yet.
#[derive(Default)]
pub struct Repeats {
    causes: Vec<Cause>,
    by_rule: FxHashMap<String, usize>,
}

struct Cause {
    first: Diagnostic,
    place: Place,
    count: usize,
    other_operations: Vec<String>,
}

impl Repeats {
    pub fn add(&mut self, sink: &mut dyn Sink, error: Diagnostic, place: Place) {
        if self.causes.first().is_some_and(|cause| cause.place.function != place.function) {
            self.tell(sink);
        }
        let number = *self.by_rule.entry(error.message.clone()).or_insert(self.causes.len());
        let Some(cause) = self.causes.get_mut(number) else {
            return self.causes.push(Cause {
                first: error,
                place,
                count: 1,
                other_operations: Vec::new(),
            });
        };
        cause.count += 1;
        let others = &mut cause.other_operations;
        if error.operation != cause.first.operation && others.len() < MOST_NAMED {
            let name = error.operation.unwrap_or_default().escape_debug().to_string();
            others.extend((!others.contains(&name)).then_some(name));
        }
    }

    pub fn tell(&mut self, sink: &mut dyn Sink) {
        for Cause { mut first, place, count, other_operations } in std::mem::take(self).causes {
            let others = match other_operations.is_empty() {
                true => String::new(),
                false => format!(", also at {}", other_operations.join(", ")),
            };
            if count > 1 {
                first.message += &format!(" ({count} times in this function{others})");
            }
            sink.report(first, c"Refused", Some(place));
        }
    }
}
