//! The registers of one hardware thread, and how operands address them.

use crate::barriers::Signal;
use crate::instruction::{Combination, File, Instruction, Location, Operand};
use crate::number::{DataType, from_bytes};
use crate::{Platform, Result, fault, lacks};

pub const CHANNELS: usize = 32;

/// An endless stream of bytes that mean nothing. Seeds `2n` and `2n + 1` give opposite bits.
pub struct Junk {
    state: u64,
    flip: u8,
}

impl Junk {
    pub fn new(seed: u64) -> Junk {
        Junk { state: seed / 2, flip: if seed % 2 == 1 { 0xff } else { 0 } }
    }

    pub fn byte(&mut self) -> u8 {
        self.state = self.state.wrapping_mul(6364136223846793005).wrapping_add(1442695040888963407);
        (self.state >> 56) as u8 ^ self.flip
    }

    pub fn bytes(&mut self, count: usize) -> Vec<u8> {
        (0..count).map(|_| self.byte()).collect()
    }
}

#[derive(Clone, Copy, PartialEq)]
pub enum Status {
    Running,
    /// The thread runs on as soon as its group's barriers have the signal.
    Signalling(Signal),
    Waiting,
    Ended,
}

pub struct Thread {
    pub platform: Platform,
    /// Within the work-group.
    pub number: usize,
    pub status: Status,
    /// The next instruction.
    pub at: usize,
    /// A bit for each channel that runs.
    pub enabled: u32,
    /// The other channels, each with the instruction at which they run again.
    pub parked: Vec<(usize, u32)>,
    /// An integer in the accumulator has more bits than its type; these are all, by byte offset.
    pub wide_accumulator: Vec<i64>,
    pub junk: Junk,
    /// By `File`.
    files: [Vec<u8>; 8],
}

impl Thread {
    pub fn new(platform: Platform, registers: usize, number: usize, mut junk: Junk) -> Thread {
        let size = platform.register_bytes();
        let [general, accumulator, flag, address, scalar] =
            [registers * size, 16 * size, 16, 32, 64].map(|count| junk.bytes(count));
        let wide_accumulator =
            accumulator.iter().map(|&byte| i64::from(byte) * 0x0101_0101_0101).collect();
        // The third dword of the state register is the dispatch mask.
        let state = [[0; 8], [0xff; 8]].concat();
        Thread {
            platform,
            number,
            status: Status::Running,
            at: 0,
            enabled: u32::MAX,
            parked: Vec::new(),
            wide_accumulator,
            junk,
            files: [general, accumulator, flag, address, vec![0; 16], state, vec![0; 16], scalar],
        }
    }

    #[inline(always)]
    pub fn bytes(&self, file: File, offset: usize, count: usize) -> Result<&[u8]> {
        match self.files[file as usize].get(offset..offset + count) {
            Some(bytes) => Ok(bytes),
            None => fault("an operand lies outside its register file"),
        }
    }

    #[inline(always)]
    pub fn put(&mut self, file: File, offset: usize, bytes: &[u8]) -> Result {
        self.bytes(file, offset, bytes.len())?;
        self.files[file as usize][offset..][..bytes.len()].copy_from_slice(bytes);
        Ok(())
    }

    /// `cr0.0`, which holds the modes of floating-point arithmetic.
    pub fn control(&self) -> u32 {
        from_bytes(&self.files[File::Control as usize][..4]) as u32
    }

    /// The register file and the byte offset of a lane.
    #[inline(always)]
    pub fn place(&self, operand: &Operand, lane: usize) -> Result<(File, usize)> {
        let (region, size) = (operand.region, operand.ty.bytes());
        // A width is a power of two.
        let (row, column) = (lane >> region.width.trailing_zeros(), lane & (region.width - 1));
        let distance = (row * region.row_stride + column * region.stride) * size;
        match operand.location {
            Location::Direct(file, offset) => Ok((file, offset + distance)),
            Location::Indirect { word, offset, per_row } => {
                let word = if per_row { word + row } else { word };
                Ok((File::General, self.indirect_start(word, offset, size)? + distance))
            }
            _ => lacks("this operand in this place"),
        }
    }

    fn indirect_start(&self, word: usize, offset: i64, size: usize) -> Result<usize> {
        let base = from_bytes(self.bytes(File::Address, 2 * word, 2)?);
        let start = usize::from(base.wrapping_add_signed(offset) as u16);
        if !start.is_multiple_of(size) {
            return fault("an indirect operand is misaligned");
        }
        Ok(start)
    }

    /// The bits of a lane, without the operand's modifiers.
    #[inline(always)]
    pub fn read(&self, operand: &Operand, lane: usize) -> Result<u64> {
        Ok(match operand.location {
            Location::Null => 0,
            Location::Immediate(bits) => bits,
            Location::Nibbles(bits) => {
                let top = bits >> (4 * (lane * operand.region.row_stride % 8)) << 28;
                match operand.ty {
                    DataType::Signed(_) => (top as i32 >> 28) as u64,
                    _ => (top >> 28).into(),
                }
            }
            // A sign, three bits of exponent with a bias of 3, and four of fraction.
            Location::SmallFloats(bits) => {
                let byte = u64::from(bits.to_le_bytes()[lane % 4]);
                let magnitude =
                    if byte & 0x7f == 0 { 0 } else { ((byte & 0x7f) << 19) + (124 << 23) };
                byte >> 7 << 31 | magnitude
            }
            _ => {
                let (file, offset) = self.place(operand, lane)?;
                from_bytes(self.bytes(file, offset, operand.ty.bytes())?)
            }
        })
    }

    #[inline(always)]
    pub fn write(&mut self, operand: &Operand, lane: usize, value: i64) -> Result {
        if matches!(operand.location, Location::Null) {
            return Ok(());
        }
        let (file, offset) = self.place(operand, lane)?;
        // A copy of a constant length needs no call.
        let bytes = value.to_le_bytes();
        match operand.ty.bytes() {
            1 => self.put(file, offset, &bytes[..1]),
            2 => self.put(file, offset, &bytes[..2]),
            4 => self.put(file, offset, &bytes[..4]),
            _ => self.put(file, offset, &bytes),
        }?;
        if file == File::Accumulator {
            self.wide_accumulator[offset] = value;
        }
        Ok(())
    }

    /// The position in the flag file of a channel's bit.
    fn flag_bit(flag: usize, channel: usize) -> Result<usize> {
        if flag % CHANNELS + channel >= CHANNELS {
            return fault("a channel lies outside its flag register");
        }
        Ok(flag + channel)
    }

    pub fn set_flag(&mut self, flag: usize, channel: usize, is_set: bool) -> Result {
        let bit = Thread::flag_bit(flag, channel)?;
        let byte = &mut self.files[File::Flag as usize][bit / 8];
        *byte = *byte & !(1 << (bit % 8)) | u8::from(is_set) << (bit % 8);
        Ok(())
    }

    /// A bit for each lane that the execution mask lets run.
    pub fn running_lanes(&self, instruction: &Instruction) -> u32 {
        let channels = if instruction.ignores_mask { u32::MAX } else { self.enabled };
        channels >> instruction.first_channel & u32::MAX >> (CHANNELS - instruction.lanes)
    }

    /// A bit for each lane whose predicate holds.
    pub fn predicated_lanes(&self, instruction: &Instruction) -> Result<u32> {
        let Some(predicate) = instruction.predicate else { return Ok(u32::MAX) };
        let flags =
            u128::from_le_bytes(self.files[File::Flag as usize][..].try_into().expect("16 bytes"));
        let (Combination::Any(size) | Combination::All(size)) = predicate.combination;
        if size == 1 {
            let first = instruction.first_channel;
            Thread::flag_bit(predicate.flag, first + instruction.lanes - 1)?;
            let set = (flags >> (predicate.flag + first)) as u32;
            let holding = if predicate.is_inverted { !set } else { set };
            return Ok(holding & u32::MAX >> (CHANNELS - instruction.lanes));
        }
        let mut lanes = 0;
        for lane in 0..instruction.lanes {
            let first = (instruction.first_channel + lane) / size * size;
            let group = flags >> Thread::flag_bit(predicate.flag, first)? & ((1 << size) - 1);
            let holds = match predicate.combination {
                Combination::Any(_) => group != 0,
                Combination::All(_) => group.count_ones() as usize == size,
            };
            lanes |= u32::from(holds != predicate.is_inverted) << lane;
        }
        Ok(lanes)
    }
}

/// The numbers of the set bits.
pub fn each_lane(lanes: u32) -> impl Iterator<Item = usize> + Clone {
    let rests = std::iter::successors(Some(lanes), |rest| Some(rest & rest.wrapping_sub(1)));
    rests.take_while(|&rest| rest != 0).map(|rest| rest.trailing_zeros() as usize)
}
