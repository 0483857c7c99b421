//! What the command says of each route, as text or as JSON.

use genx_run::{Counts, Differences, Error, Outcome, Route, Tolerance};
use serde::{Serialize, Serializer};
use std::fmt::Display;
use std::io::{self, Write};

#[derive(Default, Serialize)]
pub struct Report {
    route: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    device: Option<String>,
    #[serde(flatten)]
    counts: Option<Counts>,
    #[serde(skip_serializing_if = "Option::is_none")]
    seconds: Option<f64>,
    #[serde(serialize_with = "as_text")]
    printed: Vec<u8>,
    trap: Option<String>,
    error: Option<String>,
    check: Option<Check>,
    #[serde(skip)]
    pub exit_status: u8,
}

#[derive(Serialize)]
struct Check {
    /// Why floats may differ a little.
    tolerated: Vec<String>,
    differences: Vec<Differences>,
}

/// JSON holds only Unicode.
fn as_text<S: Serializer>(bytes: &[u8], json: S) -> Result<S::Ok, S::Error> {
    json.serialize_str(&String::from_utf8_lossy(bytes))
}

pub fn exit_status(error: &Error) -> u8 {
    if matches!(error, Error::Usage(_)) { 2 } else { 1 }
}

pub fn print(text: impl Display) {
    print_bytes(text.to_string().as_bytes());
}

/// With its output closed there is nobody to tell, and the exit status still holds.
fn print_bytes(bytes: &[u8]) {
    let _ = io::stdout().write_all(bytes).and_then(|()| io::stdout().flush());
}

pub fn complain(text: impl Display) {
    let _ = write!(io::stderr(), "{text}");
}

impl Report {
    pub fn new(route: &Route) -> Report {
        Report { route: route.to_string(), ..Report::default() }
    }

    pub fn add_outcome(&mut self, outcome: &Outcome) {
        self.device = outcome.device.clone();
        self.counts = outcome.counts;
        self.seconds = outcome.time.map(|time| time.as_secs_f64());
        self.printed = outcome.printed.clone();
        self.trap = outcome.trap.clone();
        self.exit_status |= u8::from(self.trap.is_some());
    }

    pub fn add_check(&mut self, tolerance: Tolerance, differences: Vec<Differences>) {
        self.exit_status |= u8::from(!differences.is_empty());
        let tolerated =
            tolerance.relative.map_or(tolerance.reasons, |_| vec!["--tolerance".into()]);
        self.check = Some(Check { tolerated, differences });
    }

    pub fn add_error(&mut self, error: &Error) {
        self.exit_status = exit_status(error);
        self.error = Some(error.to_string());
    }

    /// `ending` is the word for a run that has nothing else to tell.
    pub fn tell(&self, ending: &str) {
        let (route, mut parts) = (&self.route, Vec::from_iter(self.device.clone()));
        parts.extend(self.counts.map(|Counts { instructions, sends, cache_lines }| {
            format!("{instructions} instructions, {sends} sends, {cache_lines} cache lines")
        }));
        parts.extend(self.seconds.map(|seconds| format!("{:.3} ms", 1e3 * seconds)));
        let differences = self.check.iter().flat_map(|check| &check.differences);
        parts.extend(self.check.as_ref().map(|check| match &check.tolerated[..] {
            _ if !check.differences.is_empty() => "differs from the source".into(),
            [] => "equals the source".into(),
            reasons => format!("equals the source within the tolerance for {}", reasons.join(", ")),
        }));
        if self.exit_status == 0
            && self.counts.is_none()
            && self.seconds.is_none()
            && self.check.is_none()
        {
            parts.push(ending.into());
        }
        print_bytes(&self.printed);
        if !parts.is_empty() {
            print(format!("{route}: {}\n", parts.join("; ")));
        }
        for line in differences.map(ToString::to_string).collect::<Vec<_>>().join("\n").lines() {
            print(format!("  {line}\n"));
        }
        for failure in self.trap.iter().chain(&self.error) {
            complain(format!("error: {route}: {failure}\n"));
        }
    }
}
