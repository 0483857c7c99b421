//! How a batch of cases is lowered, and what its target can hold.

use crate::program::{Case, Side};
use crate::support::ocloc::Compiler;
use crate::value::Type;
use genx_lower::target::cpu::Cpu;
use genx_lower::target::faults::{Fault, Igc};
use std::collections::BTreeSet;

#[derive(Clone, Copy)]
pub struct Setting {
    pub llvm: u32,
    pub cpu: &'static Cpu,
    pub optimize: bool,
    pub distinct_addresses: bool,
    /// The width of a pointer in address space 3.
    pub local_bits: u32,
    /// ocloc's name for the device, if the cases are kernels for Intel's compiler.
    pub device: Option<&'static str>,
}

impl Setting {
    pub fn passes(&self) -> String {
        let validate = if self.device.is_none() { ";validate" } else { "" };
        let optimize = if self.optimize { ";optimize" } else { "" };
        let distinct = if self.distinct_addresses { ";distinct-addresses" } else { "" };
        let cpu = self.cpu.name;
        format!("genx-lower<cpu={cpu}{validate}{optimize}{distinct}>,genx-verify<cpu={cpu}>")
    }

    pub fn module(&self, cases: &[Case], side: Side) -> String {
        let bits = self.local_bits;
        let mut text =
            format!("target datalayout = \"e-p:64:64-p3:{bits}:{bits}-i64:64-n8:16:32\"\n");
        if self.device.is_some() {
            text += "target triple = \"spir64-unknown-unknown\"\n";
        }
        text.extend(cases.iter().map(|case| &case.texts[side as usize][..]));
        let declarations: BTreeSet<&String> =
            cases.iter().flat_map(|case| &case.declarations).collect();
        text.extend(declarations.into_iter().map(|declaration| format!("{declaration}\n")));
        text
    }

    /// A kernel's vectors must fit the registers, of which the narrow ones hold 4 KiB in all. Most
    /// are narrower still, since the compiler's time grows with them.
    pub fn most_lanes(&self, seed: u64) -> u32 {
        match self.device {
            None => 1024,
            Some(_) if seed.is_multiple_of(4) => 96,
            Some(_) => 32,
        }
    }

    /// The most bytes that the lanes of one message span together.
    pub fn most_message_bytes(&self) -> u32 {
        if self.device.is_some() { 1024 } else { 16384 }
    }

    /// Debian's compiler predates generic pointers: it takes a plain access for a global one.
    /// `genx-verify` refuses that for the cpus that have no other compiler.
    pub fn has_plain_access(&self, space: u32) -> bool {
        space != 4 || self.has_compiler(Igc::Current) && !Fault::GenericAccess.affects(self.cpu)
    }

    /// Whether the compiler is at least `oldest`.
    pub fn has_compiler(&self, oldest: Igc) -> bool {
        oldest == Igc::Of2022 || self.device.is_none() || Compiler::chosen() == Compiler::Latest
    }

    pub fn has_type(&self, ty: &Type) -> bool {
        ty.element != "double" || !matches!(self.device, Some("icllp" | "tgl" | "dg2"))
    }
}
