//! Runs an outside program, which may be missing, abort or hang.

use super::Lowering;
use super::workshop::Workshop;
use std::fs::{self, File};
use std::io;
use std::path::{self, Path};
use std::process::{ExitStatus, Stdio};
use std::sync::atomic::Ordering::SeqCst;
use std::time::{Duration, Instant};
use wait_timeout::ChildExt;

/// How often it looks whether it should stop.
const PAUSE: Duration = Duration::from_millis(20);
const LOG: &str = "said.txt";
/// How much of what a failed tool said is passed on.
const MOST_LINES: usize = 12;
const MOST_CHARACTERS: usize = 300;

pub struct Tool<'a> {
    pub program: &'a Path,
    /// What to do if it is missing.
    pub remedy: &'static str,
    pub workshop: &'a Workshop,
    pub lowering: &'a Lowering,
}

enum End {
    Exited(ExitStatus),
    TimedOut,
    Cancelled,
}

impl Tool<'_> {
    pub fn run(&self, arguments: &[&str]) -> Result<(), String> {
        let name = self.program.display();
        match self.wait_for(arguments) {
            Ok(End::Exited(status)) if status.success() => Ok(()),
            Ok(End::Exited(status)) => Err(format!("{name} failed with {status}{}", self.said())),
            Ok(End::Cancelled) => Err(format!("{name} was stopped, since the build is cancelled")),
            Ok(End::TimedOut) => Err(format!(
                "{name} was stopped after {:?}; --timeout gives it longer",
                self.lowering.tools.timeout
            )),
            Err(error) if error.kind() == io::ErrorKind::NotFound => {
                Err(format!("{name} is not found; {}", self.remedy))
            }
            Err(error) => Err(format!("cannot run {name}: {error}")),
        }
    }

    fn wait_for(&self, arguments: &[&str]) -> io::Result<End> {
        // A bare name is looked up on PATH, and any other starts from the caller's folder.
        let is_bare = self.program.parent() == Some(Path::new(""));
        let program = if is_bare { self.program.into() } else { path::absolute(self.program)? };
        let log = File::create(self.workshop.folder().join(LOG))?;
        let mut child = (self.workshop.command(&program))
            .args(arguments)
            .stdin(Stdio::null())
            .stdout(log.try_clone()?)
            .stderr(log)
            .spawn()?;
        let start = Instant::now();
        let end = loop {
            if let Some(status) = child.wait_timeout(PAUSE)? {
                return Ok(End::Exited(status));
            } else if self.lowering.cancelled.load(SeqCst) {
                break End::Cancelled;
            } else if start.elapsed() > self.lowering.tools.timeout {
                break End::TimedOut;
            }
        };
        child.kill()?;
        child.wait()?;
        Ok(end)
    }

    /// The contents of the file that it wrote under one of these names.
    pub fn output(&self, names: &[&str]) -> Result<Vec<u8>, String> {
        let found = names.iter().find_map(|name| fs::read(self.workshop.folder().join(name)).ok());
        let silent = || {
            format!(
                "{} reported success, but wrote no result{}",
                self.program.display(),
                self.said()
            )
        };
        found.filter(|bytes| !bytes.is_empty()).ok_or_else(silent)
    }

    fn said(&self) -> String {
        let log = fs::read(self.workshop.folder().join(LOG)).unwrap_or_default();
        let log = String::from_utf8_lossy(&log);
        let lines = log.lines().filter(|line| !line.trim().is_empty()).take(MOST_LINES);
        let shown = |line: &str| {
            line.chars().filter(|c| !c.is_control()).take(MOST_CHARACTERS).collect::<String>()
        };
        lines.map(|line| format!("\n  {}", shown(line))).collect()
    }
}
