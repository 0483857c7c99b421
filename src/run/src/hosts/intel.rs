//! Tells the GenX cpu of an Intel GPU.

use super::demands::Shortfalls;
use crate::Device;
use crate::layout::{Environment, Layout};

/// The GenX cpu for the version of a graphics IP, which has the architecture in its top 10 bits, and the release in the next 8.
pub fn cpu_of(ip_version: u32) -> Option<String> {
    let name = match (ip_version >> 22, ip_version >> 14 & 0xff) {
        (9, _) => "Gen9",
        (11, _) => "Gen11",
        (12, ..=10) => "XeLP",
        (12, 55..=57) => "XeHPG",
        (12, 60) => "XeHPC",
        (12, 61) => "XeHPCVG",
        (12, 70 | 71) => "XeLPG",
        (12, 74) => "XeLPGPlus",
        (20, _) => "Xe2",
        (30, _) => "Xe3",
        (35, 10) => "Xe3PLPG",
        (35, 11) => "Xe3P",
        _ => return None,
    };
    Some(name.into())
}

/// A driver would rebuild code for another cpu, which is wrong there. Old drivers do not tell the version.
pub fn expect_cpu(found: &mut Shortfalls, layout: &Layout, device: &Device) {
    if layout.target == Environment::GenX
        && let (Some(wanted), Some(own)) = (&layout.cpu, &device.cpu)
    {
        found.feature(&format!("the instructions of {wanted}, since it is {own}"), wanted == own);
    }
}
