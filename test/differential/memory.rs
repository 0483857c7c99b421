//! The memory that cases run on, as driver.ll maps it: three windows, with nothing around them.

pub const WINDOW_BYTES: i64 = 32768;
/// The flat window lies across a multiple of 2^32, so that a lost carry shows.
pub const FLAT: i64 = 0x1fff_0000_0000 - WINDOW_BYTES / 2;
/// The one surface beside local memory that has a window.
pub const SURFACE: i64 = 1;
/// Added to a local offset, it makes a generic pointer.
pub const LOCAL_TAG: i64 = 0x4000_0000 << 32;
pub const WINDOWS: [&str; 3] = ["flat memory", "surface 1", "local memory"];
/// The U, V, R and LOD sizes of a typed surface, which fills its window.
pub const PIXELS: [i64; 4] = [16, 8, 4, 4];

/// The host address of each window.
pub const HOSTS: [u64; 3] = [FLAT as u64, surface_host(SURFACE as u64), surface_host(254)];

const fn surface_host(index: u64) -> u64 {
    0x2000_0000_0000 + (index << 33)
}

/// The window that holds a host address, and the offset in it.
pub fn locate(host: u64) -> Option<(usize, usize)> {
    let offsets = HOSTS.map(|start| host.wrapping_sub(start));
    let window = offsets.iter().position(|&offset| offset < WINDOW_BYTES as u64)?;
    Some((window, offsets[window] as usize))
}
