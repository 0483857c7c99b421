//! What differs between the generations.

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Platform {
    Gen9,
    Gen11,
    XeLP,
    XeHPG,
    XeHPC,
    Xe2,
    Xe3,
}

impl Platform {
    /// The platform of one of ocloc's devices.
    pub fn of(device: &str) -> Option<Platform> {
        Some(match device {
            "skl" | "kbl" | "cfl" => Platform::Gen9,
            "icllp" => Platform::Gen11,
            "tgl" | "tgllp" | "dg1" => Platform::XeLP,
            "dg2" | "mtl" | "arl-h" => Platform::XeHPG,
            "pvc" => Platform::XeHPC,
            "bmg" | "lnl" => Platform::Xe2,
            "ptl" | "wcl" => Platform::Xe3,
            _ => return None,
        })
    }

    /// The platform of a cpu, as Intel's vector compiler names those.
    pub fn of_cpu(cpu: &str) -> Option<Platform> {
        Some(match cpu {
            "Gen9" => Platform::Gen9,
            "Gen11" => Platform::Gen11,
            "XeLP" => Platform::XeLP,
            "XeHPG" | "XeLPG" | "XeLPGPlus" => Platform::XeHPG,
            "XeHPC" | "XeHPCVG" => Platform::XeHPC,
            "Xe2" => Platform::Xe2,
            "Xe3" => Platform::Xe3,
            _ => return None,
        })
    }

    /// The value of iga64's option `-p`.
    pub fn iga_name(self) -> &'static str {
        match self {
            Platform::Gen9 => "9",
            Platform::Gen11 => "11",
            Platform::XeLP => "12p1",
            Platform::XeHPG => "12p71",
            Platform::XeHPC => "12p72",
            Platform::Xe2 => "xe2",
            Platform::Xe3 => "xe3",
        }
    }

    pub(crate) fn register_bytes(self) -> usize {
        if self >= Platform::XeHPC { 64 } else { 32 }
    }

    /// Whether a thread starts with its arguments in registers. If not, its prologue loads them.
    pub(crate) fn preloads_arguments(self) -> bool {
        self <= Platform::XeLP
    }
}
