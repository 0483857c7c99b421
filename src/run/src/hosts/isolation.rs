//! Runs a driver in a forked process, which may crash or hang.

use super::{after_printing, hung};
use crate::{Doing, Error, Result};
use serde::Serialize;
use serde::de::DeserializeOwned;
use std::fs::File;
use std::io::{self, Read, Seek, Write};
use std::os::fd::AsRawFd;
use std::os::unix::process::ExitStatusExt;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::process::ExitStatus;
use std::time::{Duration, Instant};
use std::{ptr, thread};

const PAUSE: Duration = Duration::from_millis(2);

/// Gives the result of `work`, and what it wrote to standard output.
pub fn run<T: Serialize + DeserializeOwned>(
    timeout: Duration,
    work: impl FnOnce() -> Result<T>,
) -> Result<(T, Vec<u8>)> {
    let file = || tempfile::tempfile().doing("make a temporary file");
    let (answer, printed) = (file()?, file()?);
    let status = match unsafe { libc::fork() } {
        -1 => return Err(io::Error::last_os_error()).doing("start a process for the driver"),
        0 => serve(work, &answer, &printed),
        child => wait(child, timeout),
    };
    let (answer, printed) = (contents(answer)?, contents(printed)?);
    let crashed = |status| Error::Failed(format!("the driver crashed, with {status}"));
    match status.and_then(|status| postcard::from_bytes(&answer).map_err(|_| crashed(status))?) {
        Ok(result) => Ok((result, printed)),
        Err(error) => Err(after_printing(error, &printed)),
    }
}

/// It ends without the handlers of `exit`, which are the parent's, or wait for the device.
fn serve<T: Serialize>(work: impl FnOnce() -> Result<T>, mut answer: &File, printed: &File) -> ! {
    unsafe {
        libc::prctl(libc::PR_SET_PDEATHSIG, libc::SIGKILL);
        libc::dup2(printed.as_raw_fd(), libc::STDOUT_FILENO);
    }
    let bytes = catch_unwind(AssertUnwindSafe(work)).map(|result| postcard::to_stdvec(&result));
    let is_sent = matches!(bytes, Ok(Ok(bytes)) if answer.write_all(&bytes).is_ok());
    unsafe {
        libc::fflush(ptr::null_mut());
        libc::_exit((!is_sent).into())
    }
}

fn wait(child: libc::pid_t, timeout: Duration) -> Result<ExitStatus> {
    let (start, mut status) = (Instant::now(), 0);
    while unsafe { libc::waitpid(child, &mut status, libc::WNOHANG) } == 0 {
        if start.elapsed() > timeout {
            unsafe {
                libc::kill(child, libc::SIGKILL);
                libc::waitpid(child, &mut status, 0);
            }
            return Err(hung(timeout));
        }
        thread::sleep(PAUSE);
    }
    Ok(ExitStatus::from_raw(status))
}

fn contents(mut file: File) -> Result<Vec<u8>> {
    let mut bytes = Vec::new();
    file.rewind().and_then(|()| file.read_to_end(&mut bytes)).doing("read a temporary file")?;
    Ok(bytes)
}
