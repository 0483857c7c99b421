//! Compares what a launch needs with what a device has. Drivers check little of it, and may crash.

use crate::binding::Bound;
use crate::{Error, Result};

/// The limits that every kind of device has.
pub struct Limits {
    pub local_bytes: u64,
    pub work_items: u64,
    pub workgroup: [u64; 3],
    pub groups: [u64; 3],
    pub buffer_bytes: u64,
}

/// The ways in which a device falls short.
#[derive(Default)]
pub struct Shortfalls(Vec<String>);

impl Shortfalls {
    pub fn of(bound: &Bound, local_bytes: u64, most: &Limits) -> Shortfalls {
        let mut found = Shortfalls::default();
        found.limit("bytes of workgroup memory", local_bytes, most.local_bytes);
        found.limit("work-items in a group", bound.work_items(), most.work_items);
        for (axis, name) in ["x", "y", "z"].into_iter().enumerate() {
            let [size, count] = [bound.workgroup, bound.launch.groups].map(|of| of[axis].into());
            found.limit(&format!("work-items along {name}"), size, most.workgroup[axis]);
            found.limit(&format!("groups along {name}"), count, most.groups[axis]);
        }
        let largest = bound.buffers.iter().map(|bytes| bytes.len() as u64).max();
        found.limit("bytes in a buffer", largest.unwrap_or(0), most.buffer_bytes);
        found
    }

    pub fn limit(&mut self, what: &str, needed: u64, most: u64) {
        if needed > most {
            self.0.push(format!("it has at most {most} {what}, and the launch needs {needed}"));
        }
    }

    pub fn feature(&mut self, name: &str, is_offered: bool) {
        if !is_offered {
            self.0.push(format!("it lacks {name}"));
        }
    }

    pub fn expect_none(self, device: &str) -> Result {
        if self.0.is_empty() {
            return Ok(());
        }
        Err(Error::Unfit(format!("{device} cannot run the kernel: {}", self.0.join("; "))))
    }
}
