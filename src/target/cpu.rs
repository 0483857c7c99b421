//! One row for each cpu.

use super::cost::{self, Costs};

#[derive(Debug, PartialEq, Eq)]
pub struct Cpu {
    pub name: &'static str,
    /// ocloc's device names.
    pub devices: &'static [&'static str],
    pub register_bytes: u32,
    pub has_legacy: bool,
    /// The most lanes of an LSC message; 0 without LSC.
    pub lsc_lanes: u32,
    pub has_typed_lsc: bool,
    /// Whether Intel's back end keeps every old lane of `lsc.load.merge`.
    pub merges_lsc_loads: bool,
    /// Whether an LSC message has a scale and an immediate offset. Without, the back end adds them.
    pub has_lsc_offsets: bool,
    /// The largest oword block of local memory, in bytes.
    pub local_block_bytes: u32,
    pub costs: Costs,
}

impl Cpu {
    pub fn has_lsc(&self) -> bool {
        self.lsc_lanes > 0
    }

    /// The dwords of one register: a send reads its predicate from a multiple of this lane, and
    /// each channel of its data starts at one.
    pub fn register_lanes(&self) -> u32 {
        self.register_bytes / 4
    }

    /// Finds a cpu by its name or a device name, in any letter case.
    pub fn named(name: &str) -> Option<&'static Cpu> {
        let matches = |known: &&str| known.eq_ignore_ascii_case(name);
        CPUS.iter().find(|cpu| matches(&cpu.name) || cpu.devices.iter().any(matches))
    }
}

const GEN9: Cpu = Cpu {
    name: "Gen9",
    devices: &["skl", "kbl", "cfl", "apl", "bxt", "glk", "whl", "aml", "cml"],
    register_bytes: 32,
    has_legacy: true,
    lsc_lanes: 0,
    has_typed_lsc: false,
    merges_lsc_loads: false,
    has_lsc_offsets: false,
    local_block_bytes: 128,
    costs: cost::GEN9,
};

const XE2: Cpu = Cpu {
    name: "Xe2",
    devices: &["bmg", "lnl"],
    register_bytes: 64,
    has_legacy: false,
    lsc_lanes: 32,
    has_typed_lsc: true,
    merges_lsc_loads: true,
    has_lsc_offsets: true,
    local_block_bytes: 256,
    costs: cost::WIDE_REGISTERS,
};

pub static CPUS: [Cpu; 7] = [
    GEN9,
    Cpu {
        name: "Gen11",
        devices: &["icllp", "lkf", "ehl", "jsl"],
        costs: cost::NARROW_ADD,
        ..GEN9
    },
    Cpu {
        name: "XeLP",
        devices: &["tgllp", "rkl", "adls", "adlp", "adln", "dg1"],
        costs: cost::NARROW_ADD,
        ..GEN9
    },
    Cpu {
        name: "XeHPG",
        devices: &["dg2", "acm-g10", "acm-g11", "acm-g12", "ats-m150", "ats-m75"],
        lsc_lanes: 16,
        local_block_bytes: 256,
        costs: cost::NARROW_ADD,
        ..GEN9
    },
    Cpu {
        name: "XeHPC",
        devices: &["pvc"],
        has_legacy: true,
        has_typed_lsc: false,
        merges_lsc_loads: false,
        has_lsc_offsets: false,
        ..XE2
    },
    XE2,
    Cpu { name: "Xe3", devices: &["ptl"], ..XE2 },
];

pub static DEFAULT: &Cpu = &CPUS[0];
