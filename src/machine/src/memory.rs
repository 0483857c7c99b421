//! The memory of a run. Only what is mapped can be accessed.

use crate::{Result, fault};
use std::collections::BTreeMap;

const PAGE: u64 = 4096;
/// The end of a thread's scratch space, which it may only read. The compiler rounds a reload of three
/// registers up to four, even at the end of the space that it asks for.
pub(crate) const SPARE_SCRATCH: usize = 256;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Space {
    /// What 64-bit addresses reach.
    Flat,
    /// An entry of the binding table.
    Surface(u8),
    /// Shared local memory. Unless it is mapped before the run, each work-group gets its own junk.
    Local,
    /// The arguments of the thread with this number in its work-group.
    Payload(usize),
    /// Where that thread spills.
    Scratch(usize),
}

/// Bytes that one lane of a send read or wrote. An atomic does both.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Touch {
    pub space: Space,
    pub address: u64,
    pub bytes: usize,
    pub writes: bool,
}

#[derive(Clone, Default)]
pub struct Memory {
    mappings: BTreeMap<(Space, u64), Vec<u8>>,
    images: BTreeMap<Space, [u64; 4]>,
    buffers: u64,
    pub(crate) forgets_touches: bool,
    /// In the order in which they happened.
    pub touches: Vec<Touch>,
}

impl Memory {
    /// `touches` has only those of the last send, so a long run needs no more memory than a short one.
    pub fn without_touches() -> Memory {
        Memory { forgets_touches: true, ..Memory::default() }
    }

    /// Maps `bytes` at an address of its own, which is aligned to a page and far from all others.
    pub fn buffer(&mut self, bytes: impl Into<Vec<u8>>) -> u64 {
        self.buffers += 1;
        let address = 0x5000_0000_0000 + (self.buffers << 36);
        self.map(Space::Flat, address, bytes);
        address
    }

    /// Maps `bytes` at `address`, in place of a mapping that starts there.
    pub fn map(&mut self, space: Space, address: u64, bytes: impl Into<Vec<u8>>) {
        self.mappings.insert((space, address), bytes.into());
    }

    /// Lets typed messages see a surface as pixels of four dwords. The sizes are those of U, V, R
    /// and LOD, and U varies fastest.
    pub fn shape(&mut self, surface: u8, sizes: [u64; 4]) {
        self.images.insert(Space::Surface(surface), sizes);
    }

    /// The mapping that starts at `address`.
    pub fn contents(&self, space: Space, address: u64) -> Option<&[u8]> {
        self.mappings.get(&(space, address)).map(Vec::as_slice)
    }

    pub(crate) fn unmap(&mut self, space: Space, address: u64) {
        self.mappings.remove(&(space, address));
    }

    pub(crate) fn pixel(&self, space: Space, coordinates: [u64; 4]) -> Result<u64> {
        let Some(sizes) = self.images.get(&space) else {
            return fault(format!("{space:?} is not an image"));
        };
        if coordinates.iter().zip(sizes).any(|(at, size)| at >= size) {
            return fault(format!("the pixel {coordinates:?} is outside {space:?}"));
        }
        Ok(16 * coordinates.iter().zip(sizes).rfold(0, |index, (at, size)| index * size + at))
    }

    /// Whether the bytes lie in the pages of one mapping.
    pub(crate) fn is_mapped(&self, space: Space, address: u64, bytes: u64) -> bool {
        let below = self.mappings.range((space, 0)..=(space, address)).next_back();
        below.is_some_and(|((_, start), contents)| {
            address.saturating_add(bytes) <= (start + contents.len() as u64).next_multiple_of(PAGE)
        })
    }

    pub(crate) fn touch(&mut self, touch: Touch) -> Result<&mut [u8]> {
        // The compiler sets this bit to tell the start of local memory from null; the hardware ignores it.
        let ignored = if touch.space == Space::Local { 1 << 28 } else { 0 };
        let touch = Touch { address: touch.address & !ignored, ..touch };
        let Touch { space, address, bytes, writes } = touch;
        self.touches.push(touch);
        let below = self.mappings.range_mut((space, 0)..=(space, address)).next_back();
        let inside = below.and_then(|((_, start), contents)| {
            let spare =
                if writes && matches!(space, Space::Scratch(_)) { SPARE_SCRATCH } else { 0 };
            let end = contents.len().saturating_sub(spare);
            contents.get_mut((address - start) as usize..end)?.get_mut(..bytes)
        });
        let verb = if writes { "write" } else { "read" };
        match inside {
            Some(inside) => Ok(inside),
            None => fault(format!(
                "a {verb} of unmapped memory: {bytes} bytes at {address:#x} of {space:?}"
            )),
        }
    }
}
