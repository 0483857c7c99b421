//! Runs the source or the emulator with `lli`. The launch lies in a file, which jit.ll maps at a fixed address.

use super::{after_printing, hung};
use crate::binding::{Bound, Slot};
use crate::{Doing, Error, Host, Outcome, Program, Result};
use std::fs::{self, File};
use std::os::unix::fs::FileExt;
use std::os::unix::process::ExitStatusExt;
use std::path::{self, Path};
use std::process::{Command, ExitStatus, Stdio};
use wait_timeout::ChildExt;

const BASE: u64 = 0x40_0000_0000;
const HEADER_BYTES: u64 = 48;
const PAGE: u64 = 4096;
/// The room around a buffer, so that an overrun does not land in the next.
const GAP: u64 = 1 << 20;
/// Starts each message of the emulator's runtime.
const RUNTIME: &str = "genx-emulate: ";

/// The memory of a launch, by its addresses.
struct Image {
    file: File,
    end: u64,
}

impl Image {
    fn write(&self, address: u64, bytes: &[u8]) -> Result {
        self.file.write_all_at(bytes, address - BASE).doing("write a temporary file")
    }

    fn read(&self, address: u64, length: usize) -> Result<Vec<u8>> {
        let mut bytes = vec![0; length];
        self.file.read_exact_at(&mut bytes, address - BASE).doing("read a temporary file")?;
        Ok(bytes)
    }

    fn reserve(&mut self, bytes: usize) -> u64 {
        let start = (self.end + GAP).next_multiple_of(PAGE);
        self.end = start + bytes as u64;
        start
    }

    fn add(&mut self, bytes: &[u8]) -> Result<u64> {
        let start = self.reserve(bytes.len());
        self.write(start, bytes).map(|()| start)
    }

    fn add_text(&mut self, text: &str) -> Result<u64> {
        self.add(&[text.as_bytes(), &[0]].concat())
    }

    /// Gives the address of each buffer.
    fn fill(&mut self, bound: &Bound) -> Result<Vec<u64>> {
        let addresses = Vec::from_iter(bound.buffers.iter().map(|bytes| self.reserve(bytes.len())));
        let (mut buffers, mut arguments) = (Vec::new(), Vec::new());
        for (buffer, array) in bound.launch.buffers.iter().enumerate() {
            self.write(addresses[buffer], &bound.contents(buffer, |of| addresses[of]))?;
            buffers.extend([
                self.add_text(&array.name)?,
                addresses[buffer],
                array.bytes.len() as u64,
            ]);
        }
        buffers.extend([0; 3]);
        for slot in &bound.slots {
            arguments.push(match slot {
                Slot::Buffer(buffer) => self.add(&addresses[*buffer].to_le_bytes())?,
                Slot::Value(bytes) => self.add(bytes)?,
                Slot::Local(bytes) => self.add(&bytes.to_le_bytes())?,
            });
        }
        let words = |all: &[u64]| Vec::from_iter(all.iter().flat_map(|word| word.to_le_bytes()));
        let header = [
            self.add_text(&bound.kernel.name)?,
            self.add(bound.launch.groups.map(u32::to_le_bytes).as_flattened())?,
            self.add(bound.workgroup.map(u32::to_le_bytes).as_flattened())?,
            self.add(&words(&arguments))?,
            arguments.len() as u64,
            self.add(&words(&buffers))?,
        ];
        self.write(BASE, &words(&header))?;
        Ok(addresses)
    }
}

pub fn run(host: &Host, program: &Program, bound: &Bound) -> Result<Outcome> {
    let temporary = tempfile::tempdir().doing("make a temporary folder")?;
    let folder = temporary.path();
    let file = File::create_new(folder.join("image")).doing("write a temporary file")?;
    let mut image = Image { file, end: BASE + HEADER_BYTES };
    let addresses = image.fill(bound)?;
    let main =
        include_str!("jit.ll").replace("BASE", &BASE.to_string()) + include_str!("halves.ll");
    fs::write(folder.join("host"), main).doing("write a temporary file")?;
    fs::write(folder.join("kernel"), &program.bytes).doing("write a temporary file")?;

    let status = run_lli(host, folder);
    let read = |name: &str| fs::read(folder.join(name)).doing("read a temporary file");
    let (said, printed) = (read("said")?, read("printed")?);
    let trap = status.and_then(|status| trap_of(status, &String::from_utf8_lossy(&said)));
    let trap = trap.map_err(|error| after_printing(error, &printed))?;
    let buffers = addresses.iter().zip(&bound.buffers).map(|(&at, old)| image.read(at, old.len()));
    Ok(Outcome { buffers: buffers.collect::<Result<_>>()?, trap, printed, ..Outcome::default() })
}

/// The runtime exits with 1 after a trap, and aborts at a fault.
fn trap_of(status: ExitStatus, said: &str) -> Result<Option<String>> {
    let message =
        said.lines().filter_map(|line| line.strip_prefix(RUNTIME)).next_back().map(String::from);
    let is_reason = |line: &&str| !line.starts_with("PLEASE") && !line.starts_with("Stack dump");
    Err(Error::Failed(match (status.code(), status.signal(), message) {
        (Some(0 | 1), _, Some(trap)) => return Ok(Some(trap)),
        (Some(0), ..) => return Ok(None),
        (_, Some(libc::SIGFPE), _) => {
            "the kernel divides an integer by zero, or the least one by -1".into()
        }
        (_, Some(libc::SIGABRT), Some(fault)) => fault,
        _ => {
            let reason =
                said.lines().take_while(is_reason).take(4).map(|line| format!("\n  {line}"));
            format!("lli failed with {status}{}", String::from_iter(reason))
        }
    }))
}

fn run_lli(host: &Host, folder: &Path) -> Result<ExitStatus> {
    let is_bare = host.lli.parent() == Some(Path::new(""));
    let lli =
        if is_bare { host.lli.clone() } else { path::absolute(&host.lli).doing("find lli")? };
    let output = |name: &str| File::create(folder.join(name)).doing("write a temporary file");
    let mut command = Command::new(&lli);
    // Only this JIT leaves out the features of the host's processor, so all hosts compute alike.
    command.args([
        "-jit-kind=mcjit",
        "-O0",
        "-disable-symbolication",
        "-extra-module=kernel",
        "host",
        "image",
    ]);
    command
        .current_dir(folder)
        .stdin(Stdio::null())
        .stdout(output("printed")?)
        .stderr(output("said")?);
    let mut child =
        command.spawn().doing(format!("run {}, which --lli may name", lli.display()))?;
    if let Some(status) = child.wait_timeout(host.timeout).doing("wait for lli")? {
        return Ok(status);
    }
    child.kill().and_then(|()| child.wait()).doing("stop lli")?;
    Err(hung(host.timeout))
}
