//! Lets a signal end the command only after the tools are stopped and their folder is gone.

use signal_hook::consts::{SIGHUP, SIGINT, SIGTERM};
use signal_hook::iterator::Signals;
use signal_hook::low_level::emulate_default_handler;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::SeqCst};
use std::sync::mpsc;
use std::time::Duration;
use std::{fs, io, thread};

/// Our own passes do not look at the flag, and leave nothing behind.
const LONGEST_WAIT: Duration = Duration::from_millis(500);

/// Runs `work` with a flag that a signal sets. After a signal, this does not return.
pub fn guard<T>(work: impl FnOnce(Arc<AtomicBool>) -> T) -> io::Result<T> {
    let mut signals = Signals::new(heeded())?;
    let (flag, (working, ended)) = (Arc::new(AtomicBool::new(false)), mpsc::channel::<()>());
    let raised = flag.clone();
    let watcher = thread::spawn(move || {
        for signal in &mut signals {
            raised.store(true, SeqCst);
            let _ = ended.recv_timeout(LONGEST_WAIT);
            let _ = emulate_default_handler(signal);
        }
    });
    let result = work(flag.clone());
    drop(working);
    if flag.load(SeqCst) {
        let _ = watcher.join();
    }
    Ok(result)
}

/// A signal that the caller ignores, as `nohup` does, stays ignored.
fn heeded() -> Vec<i32> {
    let status = fs::read_to_string("/proc/self/status").unwrap_or_default();
    let mask = status.lines().find_map(|line| line.strip_prefix("SigIgn:"));
    let ignored = mask.and_then(|mask| u64::from_str_radix(mask.trim(), 16).ok()).unwrap_or(0);
    [SIGHUP, SIGINT, SIGTERM]
        .into_iter()
        .filter(|signal| ignored >> (signal - 1) & 1 == 0)
        .collect()
}
