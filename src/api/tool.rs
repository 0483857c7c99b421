//! Runs an outside program, which may be missing, abort or hang.

use std::fs::{self, File};
use std::io;
use std::path::{self, Path, PathBuf};
use std::process::{Command, ExitStatus, Stdio};
use std::time::Duration;
use wait_timeout::ChildExt;

const LOG: &str = "said.txt";
/// How much of what a failed tool said is passed on.
const MOST_LINES: usize = 12;
const MOST_CHARACTERS: usize = 300;

pub struct Tool {
    program: PathBuf,
    /// What to do if it is missing.
    remedy: &'static str,
    folder: PathBuf,
    timeout: Duration,
}

impl Tool {
    pub fn new(program: &Path, remedy: &'static str, folder: &Path, timeout: Duration) -> Tool {
        Tool { program: program.into(), remedy, folder: folder.into(), timeout }
    }

    pub fn run(&self, arguments: &[&str]) -> Result<(), String> {
        let name = self.program.display();
        match self.wait_for(arguments) {
            Ok(Some(status)) if status.success() => Ok(()),
            Ok(Some(status)) => Err(format!("{name} failed with {status}{}", self.said())),
            Ok(None) => Err(format!(
                "{name} was stopped after {:?}; --timeout gives it longer",
                self.timeout
            )),
            Err(error) if error.kind() == io::ErrorKind::NotFound => {
                Err(format!("{name} is not found; {}", self.remedy))
            }
            Err(error) => Err(format!("cannot run {name}: {error}")),
        }
    }

    /// `None` if its time ran out.
    fn wait_for(&self, arguments: &[&str]) -> io::Result<Option<ExitStatus>> {
        // A bare name is looked up on PATH, and any other starts from the caller's folder.
        let is_bare = self.program.parent() == Some(Path::new(""));
        let program = if is_bare { self.program.clone() } else { path::absolute(&self.program)? };
        let log = File::create(self.folder.join(LOG))?;
        let mut child = Command::new(program)
            .args(arguments)
            .current_dir(&self.folder)
            .stdin(Stdio::null())
            .stdout(log.try_clone()?)
            .stderr(log)
            .spawn()?;
        let status = child.wait_timeout(self.timeout)?;
        if status.is_none() {
            child.kill()?;
            child.wait()?;
        }
        Ok(status)
    }

    /// The contents of the file that it wrote under one of these names.
    pub fn output(&self, names: &[&str]) -> Result<Vec<u8>, String> {
        let found = names.iter().find_map(|name| fs::read(self.folder.join(name)).ok());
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
        let log = fs::read(self.folder.join(LOG)).unwrap_or_default();
        let log = String::from_utf8_lossy(&log);
        let lines = log.lines().filter(|line| !line.trim().is_empty()).take(MOST_LINES);
        let shown = |line: &str| {
            line.chars().filter(|c| !c.is_control()).take(MOST_CHARACTERS).collect::<String>()
        };
        lines.map(|line| format!("\n  {}", shown(line))).collect()
    }
}
