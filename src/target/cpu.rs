//! One row for each cpu.

use super::cost::{self, Costs};

/// The cpus, oldest first, under the names that Intel's back end gives them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Model {
    Gen9,
    Gen11,
    XeLP,
    XeHPG,
    XeLPG,
    XeLPGPlus,
    XeHPC,
    XeHPCVG,
    Xe2,
    Xe3,
    Xe3P,
    Xe3PLPG,
}

#[derive(Debug, PartialEq, Eq)]
pub struct Cpu {
    pub model: Model,
    pub name: &'static str,
    /// ocloc's names for its devices and their family, without the steppings.
    pub devices: &'static [&'static str],
    pub register_bytes: u32,
    /// How many registers a kernel may give each of its threads, in rising order.
    pub register_counts: &'static [u32],
    pub has_legacy: bool,
    /// The most lanes of an LSC message; 0 without LSC.
    pub lsc_lanes: u32,
    pub has_typed_lsc: bool,
    /// Whether an LSC message has an immediate offset. Without, the back end adds it.
    pub has_lsc_offsets: bool,
    /// The largest oword block of local memory, in bytes.
    pub local_block_bytes: u32,
    /// The most work-items of a group, each of which is a hardware thread with the default registers.
    pub largest_group: u32,
    pub costs: Costs,
}

impl Cpu {
    pub fn has_lsc(&self) -> bool {
        self.lsc_lanes > 0
    }

    /// Whether the 64-bit addresses or data of a scattered message fill only the first of the two
    /// registers that it claims for them.
    pub fn has_short_payloads(&self, lanes: u32) -> bool {
        8 * lanes <= self.register_bytes
    }

    /// Without them, the back end computes 64-bit integers in halves.
    pub fn has_long_integers(&self) -> bool {
        self.model == Model::Gen9 || self.model >= Model::XeHPC
    }

    /// The dwords of one register: a send reads its predicate from a multiple of this lane, and
    /// each channel of its data starts at one.
    pub fn register_lanes(&self) -> u32 {
        self.register_bytes / 4
    }

    /// Threads share a register file, so fewer of them fit if each has more than the default.
    pub fn largest_group_with(&self, registers: u32) -> u32 {
        if registers <= DEFAULT_REGISTERS {
            return self.largest_group;
        }
        let threads_of_a_file = THREADS_OF_A_FILE * DEFAULT_REGISTERS / registers;
        self.largest_group / THREADS_OF_A_FILE * threads_of_a_file
    }

    /// Finds a cpu by its name or a device name, in any letter case. A device name may end in a
    /// stepping, as `dg2-g10-b0` does.
    pub fn named(name: &str) -> Option<&'static Cpu> {
        let find = |name: &str| {
            let matches = |known: &&str| known.eq_ignore_ascii_case(name);
            CPUS.iter().find(|cpu| matches(&cpu.name) || cpu.devices.iter().any(matches))
        };
        find(name).or_else(|| {
            let (device, stepping) = name.rsplit_once('-')?;
            let is_stepping = STEPPINGS.iter().any(|known| known.eq_ignore_ascii_case(stepping));
            if is_stepping { find(device) } else { None }
        })
    }

    /// The device to build for, without a stepping. A cpu's own name means its first device.
    pub fn device_named(name: &str) -> Option<&'static str> {
        let devices = Cpu::named(name)?.devices;
        let find = |name: &str| devices.iter().find(|device| device.eq_ignore_ascii_case(name));
        Some(find(name).or_else(|| find(name.rsplit_once('-')?.0)).unwrap_or(&devices[0]))
    }
}

pub const DEFAULT_REGISTERS: u32 = 128;
/// With the default registers, on each cpu that offers more.
const THREADS_OF_A_FILE: u32 = 8;

const STEPPINGS: [&str; 6] = ["a0", "a0p", "a1", "b0", "b1", "c0"];

const GEN9: Cpu = Cpu {
    model: Model::Gen9,
    name: "Gen9",
    devices: &["skl", "kbl", "cfl", "apl", "bxt", "glk", "whl", "aml", "cml"],
    register_bytes: 32,
    register_counts: &[128],
    has_legacy: true,
    lsc_lanes: 0,
    has_typed_lsc: false,
    has_lsc_offsets: false,
    local_block_bytes: 128,
    largest_group: 56,
    costs: cost::GEN9,
};

const XE_HPG: Cpu = Cpu {
    model: Model::XeHPG,
    name: "XeHPG",
    devices: &[
        "dg2", "dg2-g10", "dg2-g11", "dg2-g12", "acm-g10", "acm-g11", "acm-g12", "ats-m150",
        "ats-m75", "xe-hpg",
    ],
    register_counts: &[128, 256],
    lsc_lanes: 16,
    local_block_bytes: 256,
    largest_group: 128,
    costs: cost::NARROW_ADD,
    ..GEN9
};

const XE_HPC: Cpu = Cpu {
    model: Model::XeHPC,
    name: "XeHPC",
    devices: &["pvc", "pvc-sdv", "pvc-xl", "pvc-xt", "xe-hpc"],
    register_bytes: 64,
    lsc_lanes: 32,
    costs: cost::WIDE_REGISTERS,
    ..XE_HPG
};

const XE2: Cpu = Cpu {
    model: Model::Xe2,
    name: "Xe2",
    devices: &["bmg", "bmg-g21", "bmg-g31", "lnl", "lnl-m", "xe2-hpg", "xe2-lpg"],
    has_legacy: false,
    has_typed_lsc: true,
    has_lsc_offsets: true,
    largest_group: 64,
    ..XE_HPC
};

/// In the order of `Model`.
pub static CPUS: [Cpu; 12] = [
    GEN9,
    Cpu {
        model: Model::Gen11,
        name: "Gen11",
        devices: &["icllp", "lkf", "ehl", "jsl"],
        costs: cost::NARROW_ADD,
        ..GEN9
    },
    Cpu {
        model: Model::XeLP,
        name: "XeLP",
        devices: &[
            "tgl", "tgllp", "rkl", "adl-s", "adl-p", "adl-n", "adls", "adlp", "adln", "rpl-s",
            "rpl-p", "dg1", "gen12lp", "xe-lp",
        ],
        largest_group: 112,
        costs: cost::NARROW_ADD,
        ..GEN9
    },
    XE_HPG,
    Cpu {
        model: Model::XeLPG,
        name: "XeLPG",
        devices: &["mtl", "mtl-h", "mtl-m", "mtl-p", "mtl-s", "mtl-u", "arl-s", "arl-u", "xe-lpg"],
        ..XE_HPG
    },
    Cpu { model: Model::XeLPGPlus, name: "XeLPGPlus", devices: &["arl-h", "xe-lpgplus"], ..XE_HPG },
    XE_HPC,
    Cpu {
        model: Model::XeHPCVG,
        name: "XeHPCVG",
        devices: &["pvc-vg", "pvc-xt-c0-vg", "xe-hpc-vg"],
        ..XE_HPC
    },
    XE2,
    Cpu {
        model: Model::Xe3,
        name: "Xe3",
        devices: &[
            "ptl", "ptl-h", "ptl-u", "wcl", "nvl-s", "nvl-h", "nvl-hx", "nvl-u", "nvl-ul",
            "xe3-lpg",
        ],
        register_counts: &[32, 64, 96, 128, 160, 192, 256],
        ..XE2
    },
    Cpu {
        model: Model::Xe3P,
        name: "Xe3P",
        devices: &["cri", "xe3p-xpc"],
        register_counts: &[32, 64, 96, 128, 160, 192, 256, 512],
        ..XE2
    },
    Cpu {
        model: Model::Xe3PLPG,
        name: "Xe3PLPG",
        devices: &["nvl-p", "xe3p-lpg"],
        register_counts: &[32, 64, 96, 128, 160, 192, 256, 320, 448, 512],
        ..XE2
    },
];

pub static DEFAULT: &Cpu = &CPUS[0];
