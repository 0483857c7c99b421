//! Moves the data of any memory message.

use super::Message;
use super::atomic::Atomic;
use crate::number::from_bytes;
use crate::thread::{Junk, each_lane};
use crate::{Memory, Result, Space, Touch, fault};
use smallvec::SmallVec;

#[derive(Clone, Copy)]
pub enum Direction {
    Load,
    Store,
    Atomic(Atomic),
}

/// What a load puts in the bytes of a lane that memory does not fill.
#[derive(Clone, Copy)]
pub enum Filling {
    Junk,
    Zero,
    /// The data goes to the high half, over zeros.
    ZeroBelow,
}

/// In registers, the data is rows with one slot a lane: a row for each element of a vector, each
/// channel, or each source of an atomic.
pub struct Transfer {
    pub direction: Direction,
    pub space: Space,
    /// Each enabled lane with its address.
    pub addresses: Vec<(usize, u64)>,
    pub alignment: usize,
    /// For each row, the distance of its element from the lane's address.
    pub rows: Vec<usize>,
    /// The bytes of an element in memory, and of its slot.
    pub element_bytes: usize,
    pub slot_bytes: usize,
    pub row_bytes: usize,
    pub filling: Filling,
    /// Where the data starts in the payload.
    pub data_offset: usize,
}

/// The distances of the dwords that a mask of four channels enables.
pub fn channels(mask: usize) -> Vec<usize> {
    (0..4).filter(|channel| mask >> channel & 1 == 1).map(|channel| 4 * channel).collect()
}

impl Message {
    /// The address of each enabled lane, from a row at `offset` in the payload.
    pub fn addresses(&self, offset: usize, bytes: usize) -> Result<Vec<(usize, u64)>> {
        each_lane(self.enabled)
            .map(|lane| Ok((lane, self.number(offset + lane * bytes, bytes)?)))
            .collect()
    }

    /// The same from `count` rows of U, V, R and LOD; the others are 0.
    pub fn pixels(
        &self,
        memory: &Memory,
        space: Space,
        offset: usize,
        count: usize,
    ) -> Result<Vec<(usize, u64)>> {
        let row_bytes = self.row_bytes(4 * self.lanes);
        let pixel = |lane: usize| {
            let mut coordinates = [0; 4];
            for (row, coordinate) in coordinates.iter_mut().enumerate().take(count) {
                *coordinate = self.number(offset + row * row_bytes + 4 * lane, 4)?;
            }
            Ok((lane, memory.pixel(space, coordinates)?))
        };
        each_lane(self.enabled).map(pixel).collect()
    }
}

impl Transfer {
    /// Consecutive bytes, in memory and in registers.
    pub fn block(
        direction: Direction,
        space: Space,
        address: u64,
        bytes: usize,
        alignment: usize,
        data_offset: usize,
    ) -> Transfer {
        Transfer {
            direction,
            space,
            addresses: vec![(0, address)],
            alignment,
            rows: vec![0],
            element_bytes: bytes,
            slot_bytes: bytes,
            row_bytes: bytes,
            filling: Filling::Zero,
            data_offset,
        }
    }

    /// A load without a response is a prefetch, which never faults.
    pub fn perform(
        &self,
        message: &Message,
        response: &mut [u8],
        memory: &mut Memory,
        junk: &mut Junk,
    ) -> Result {
        if matches!(self.direction, Direction::Load) && response.is_empty() {
            return Ok(());
        }
        let bytes = self.element_bytes;
        let start =
            if matches!(self.filling, Filling::ZeroBelow) { self.slot_bytes - bytes } else { 0 };
        for &(lane, address) in &self.addresses {
            if !address.is_multiple_of(self.alignment as u64) {
                return fault(format!(
                    "a misaligned address: {address:#x} is no multiple of {}",
                    self.alignment
                ));
            }
            let slot = |row: usize| row * self.row_bytes + lane * self.slot_bytes;
            let source = |row: usize| message.bytes(self.data_offset + slot(row) + start, bytes);
            for (row, &distance) in self.rows.iter().enumerate() {
                let address = address.wrapping_add(distance as u64);
                let read = Touch { space: self.space, address, bytes, writes: false };
                let write = Touch { writes: true, ..read };
                if matches!(self.direction, Direction::Store) {
                    memory.touch(write)?.copy_from_slice(source(row)?);
                    continue;
                }
                let old = SmallVec::<[u8; 8]>::from_slice(memory.touch(read)?);
                if let Direction::Atomic(atomic) = self.direction {
                    let sources: Vec<u64> = (0..atomic.sources())
                        .map(|row| source(row).map(from_bytes))
                        .collect::<Result<_>>()?;
                    let new = atomic.apply(from_bytes(&old), &sources, bytes);
                    memory.touch(write)?.copy_from_slice(&new.to_le_bytes()[..bytes]);
                }
                if response.is_empty() {
                    continue;
                }
                let Some(slot) = response.get_mut(slot(row)..slot(row) + self.slot_bytes) else {
                    return fault("the response is shorter than the message needs");
                };
                slot.fill_with(
                    || if matches!(self.filling, Filling::Junk) { junk.byte() } else { 0 },
                );
                slot[start..][..bytes].copy_from_slice(&old);
            }
        }
        Ok(())
    }
}
