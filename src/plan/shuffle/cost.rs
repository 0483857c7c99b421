//! Which moves the back end takes, and the instructions that it cuts each into.

use super::{Move, Read};
use crate::plan::region::Region;
use crate::target::cpu::Cpu;
use crate::target::legality::{Action, action};

const MOST_LANES: u32 = 32;
/// The address registers of one indirect move.
const INDIRECT_LANES: u32 = 8;
/// The back end refuses to index a vector that fills the register file.
const INDIRECT_REGISTERS: u32 = 32;

#[derive(Clone, Copy)]
pub struct Machine {
    pub element_bytes: u32,
    pub cpu: &'static Cpu,
}

impl Machine {
    pub fn instructions(self, step: &Move) -> u32 {
        let (mut done, mut total) = (0, 0);
        while done < step.write.count {
            let most = match step.read {
                Read::Direct(_) => MOST_LANES,
                Read::Indirect(_) => INDIRECT_LANES,
            };
            let sizes = (1..=most.min(step.write.count - done).ilog2()).rev().map(|log| 1 << log);
            let fits = |&lanes: &u32| {
                let reads = match step.read {
                    Read::Direct(read) => self.can_read(read, done, lanes),
                    Read::Indirect(_) => true,
                };
                reads && self.can_write(step.write, done, lanes)
            };
            let lanes = sizes.into_iter().find(fits).unwrap_or(1);
            done += lanes;
            // 64-bit lanes that are not neighbours may take one move for each half.
            let is_strided = matches!(step.read, Read::Direct(read) if read.stride != 1);
            total += 1 + u32::from(self.element_bytes == 8 && lanes > 1 && is_strided);
        }
        let flags = step.mask.as_ref().map_or(0, |mask| mask.len().div_ceil(16) as u32);
        let addressing = match &step.read {
            Read::Direct(_) => 0,
            Read::Indirect(lanes) => 2 + 4 * lanes.len() as u32 / INDIRECT_LANES,
        };
        total + flags + addressing
    }

    /// Whether the back end reads these lanes of a vector of `length` indirectly, and in fewer
    /// instructions than one by one: each eight indices must fit an immediate of 4-bit fields.
    pub fn can_index(self, lanes: &[u32], length: u32) -> bool {
        let is_close = |eight: &[u32]| {
            eight.iter().max().zip(eight.iter().min()).is_some_and(|(high, low)| high - low < 16)
        };
        let narrowest = if self.cpu.register_bytes == 64 { 2 } else { 1 };
        (narrowest..=4).contains(&self.element_bytes)
            && length * self.element_bytes <= INDIRECT_REGISTERS * self.cpu.register_bytes
            && lanes.len().is_multiple_of(INDIRECT_LANES as usize)
            && lanes.chunks(INDIRECT_LANES as usize).all(is_close)
    }

    pub fn allows_write(self, write: Region) -> bool {
        action(self.cpu, write.write_form(self.element_bytes)) == Action::Legal
    }

    pub fn allows_read(self, read: Region) -> bool {
        action(self.cpu, read.read_form(self.element_bytes)) == Action::Legal
    }

    fn can_read(self, region: Region, first: u32, lanes: u32) -> bool {
        let is_step =
            |step: i64, most| step == 0 || (1..=most).contains(&step) && step.count_ones() == 1;
        let is_hardware = if within_one_row(region, first, lanes) {
            is_step(region.stride, 32)
        } else {
            self.element_bytes < 8
                && first.is_multiple_of(region.width)
                && lanes.is_multiple_of(region.width)
                && is_step(region.stride, 4)
                && is_step(region.vstride, 32)
        };
        is_hardware && self.spans_two_registers(region, first, lanes)
    }

    fn can_write(self, region: Region, first: u32, lanes: u32) -> bool {
        within_one_row(region, first, lanes)
            && matches!(region.stride, 1 | 2 | 4)
            && self.spans_two_registers(region, first, lanes)
    }

    /// An operand lies in one register, or half in one and half in the next.
    fn spans_two_registers(self, region: Region, first: u32, lanes: u32) -> bool {
        let register = |at| {
            region.index(first + at) * i64::from(self.element_bytes)
                / i64::from(self.cpu.register_bytes)
        };
        let [low, middle, next, high] = [0, lanes / 2 - 1, lanes / 2, lanes - 1].map(register);
        low == middle && next == high && (0..=1).contains(&(high - low))
    }
}

fn within_one_row(region: Region, first: u32, lanes: u32) -> bool {
    first % region.width + lanes <= region.width
}
