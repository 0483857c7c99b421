//! What one case did to memory, and whether that is what its reference allows.

use crate::interpreter::{GLOBALS, JUNK};
use crate::memory::{WINDOW_BYTES, WINDOWS, locate};
use crate::program::Case;

pub struct Record<'a> {
    /// The host address, the bytes, and whether it writes.
    pub accesses: Vec<(u64, usize, bool)>,
    pub results: &'a [u8],
    pub windows: &'a [u8],
}

impl<'a> Record<'a> {
    /// Reads a record as driver.ll writes it.
    pub fn take(output: &mut &'a [u8], case: &Case) -> Record<'a> {
        let mut take = |bytes: usize| output.split_off(..bytes).expect("a whole record");
        let mut accesses = Vec::new();
        loop {
            let access = u128::from_le_bytes(take(16).try_into().unwrap());
            match (access as u64, (access >> 64) as u32 as usize, access >> 96 != 0) {
                (_, 0, _) => break,
                // A plain access to an input or to the results, which `optimize` made a message.
                (host, ..) if (GLOBALS..GLOBALS + (1 << 32)).contains(&host) => {}
                access => accesses.push(access),
            }
        }
        Record {
            accesses,
            results: take(case.result_bytes),
            windows: take(WINDOWS.len() * WINDOW_BYTES as usize),
        }
    }

    pub fn refines(&self, reference: &Record) -> Result<(), String> {
        let place = |host: u64| {
            locate(host).ok_or_else(|| format!("accessed {host:#x}, outside the windows"))
        };
        // For each byte: 0 if the reference leaves it alone, 1 if it reads, and 2 if it writes.
        let mut rights = WINDOWS.map(|_| vec![0; WINDOW_BYTES as usize]);
        for &(host, bytes, writes) in &reference.accesses {
            let (window, at) = place(host)?;
            rights[window][at..at + bytes]
                .iter_mut()
                .for_each(|right| *right = u8::max(*right, 1 + u8::from(writes)));
        }
        for &(host, bytes, writes) in &self.accesses {
            let (window, at) = place(host)?;
            if let Some(byte) = (at..at + bytes).find(|&byte| rights[window][byte] <= writes.into())
            {
                let verb = if writes { "wrote" } else { "read" };
                return Err(format!(
                    "{verb} byte {byte} of {}, which the reference does not",
                    WINDOWS[window]
                ));
            }
        }
        let windows = self
            .windows
            .chunks(WINDOW_BYTES as usize)
            .zip(reference.windows.chunks(WINDOW_BYTES as usize));
        let parts =
            windows.zip(WINDOWS).chain([((self.results, reference.results), "the results")]);
        for ((found, wanted), name) in parts.filter(|((found, wanted), _)| found != wanted) {
            if let Some(at) =
                (0..found.len()).find(|&at| found[at] != wanted[at] && wanted[at] != JUNK)
            {
                return Err(format!(
                    "byte {at} of {name} is {:#04x}, not {:#04x}",
                    found[at], wanted[at]
                ));
            }
        }
        Ok(())
    }
}
