//! The temporary folder in which outside programs run. Neither they nor the folder outlive it, even
//! if this process is killed.

use std::os::unix::process::CommandExt;
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::{fs, io};
use tempfile::TempDir;

/// It leads the process group of the programs. Its input ends when we close that, or die.
const WARDEN: &str =
    r#"trap '' TERM; read -r _; kill -TERM 0; command -p rm -rf -- "$0"; kill -KILL 0"#;

pub struct Workshop {
    warden: Child,
    folder: TempDir,
}

impl Workshop {
    pub fn open() -> Result<Workshop, String> {
        Workshop::start().map_err(|error| format!("no temporary folder: {error}"))
    }

    fn start() -> io::Result<Workshop> {
        let folder = tempfile::tempdir()?;
        let warden = Command::new("/bin/sh")
            .args(["-c", WARDEN])
            .arg(folder.path())
            .process_group(0)
            .stdin(Stdio::piped())
            .stdout(Stdio::null())
            .stderr(Stdio::null())
            .spawn()?;
        Ok(Workshop { warden, folder })
    }

    pub fn folder(&self) -> &Path {
        self.folder.path()
    }

    pub fn write(&self, name: &str, bytes: &[u8]) -> Result<(), String> {
        fs::write(self.folder().join(name), bytes)
            .map_err(|error| format!("cannot write a temporary file: {error}"))
    }

    pub fn command(&self, program: &Path) -> Command {
        let mut command = Command::new(program);
        command.current_dir(self.folder()).process_group(self.warden.id() as i32);
        command
    }
}

impl Drop for Workshop {
    fn drop(&mut self) {
        // This closes its input. It then kills itself last, so its status says nothing.
        let _ = self.warden.wait();
    }
}
