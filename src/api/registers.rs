//! The registers that each thread of a GenX kernel gets, and what follows from their count.

use crate::target::cpu::{Cpu, DEFAULT_REGISTERS};
use crate::{Diagnostic, Severity};
use std::fmt;

#[derive(Clone, Copy)]
pub struct Registers {
    pub cpu: &'static Cpu,
    count: u32,
}

impl Registers {
    /// Intel's compiler would take the nearest count that the cpu has, and say nothing.
    pub fn choose(cpu: &'static Cpu, wanted: Option<u32>) -> Result<Registers, String> {
        let count = wanted.unwrap_or(DEFAULT_REGISTERS);
        if !cpu.register_counts.contains(&count) {
            let offered = alternatives(cpu.register_counts);
            return Err(format!("a thread of {} has {offered} registers, not {count}", cpu.name));
        }
        Ok(Registers { cpu, count })
    }

    /// What to append to the options of `ocloc` or of a driver.
    pub fn build_option(self) -> String {
        match self.count {
            DEFAULT_REGISTERS => String::new(),
            // Older drivers know only this spelling.
            256 => " -ze-opt-large-register-file".into(),
            count => format!(" -ze-exp-register-file-size={count}"),
        }
    }

    pub fn largest_group(self) -> u32 {
        self.cpu.largest_group_with(self.count)
    }

    pub fn warn_of_spill(self, kernel: String, bytes: i64) -> Diagnostic {
        let counts = self.cpu.register_counts;
        let advice = match &counts[counts.partition_point(|&count| count <= self.count)..] {
            [] => String::new(),
            more => format!(", or give it {} with --registers", alternatives(more)),
        };
        let message = format!(
            "it spills {bytes} bytes to memory, since {} registers do not hold its values; \
             use shorter vectors or smaller tiles{advice}",
            self.count
        );
        Diagnostic { function: Some(kernel), ..Diagnostic::new(Severity::Warning, None, message) }
    }
}

impl fmt::Display for Registers {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self.count {
            DEFAULT_REGISTERS => out.write_str(self.cpu.name),
            count => write!(out, "{} with {count} registers", self.cpu.name),
        }
    }
}

/// As in `160, 192 or 256`.
fn alternatives(counts: &[u32]) -> String {
    match &Vec::from_iter(counts.iter().map(u32::to_string))[..] {
        [others @ .., last] if !others.is_empty() => format!("{} or {last}", others.join(", ")),
        only => only.concat(),
    }
}
