//! The proof that 2-D blocks move the elements that the rows of a tile did.
//!
//! Each element of a block has an address, and lies in the surface if two numbers are positive. Each lane
//! of a row has an address too, and is on if some numbers are positive. All are read as polynomials, and
//! must be the same for a lane and the element that takes its place. The test before the loops is
//! assumed to keep these numbers from wrapping, and to keep within the surface a tile, or its top rows,
//! without a bound.

mod numbers;
mod origins;

use super::Verdict;
use crate::decode::block2d;
use crate::decode::portable::Portable;
use crate::ir::{Call, Instruction, Loop, Opcode, Value};
use crate::plan::polynomial::Polynomial;
use crate::target::block2d::{Arrangement, Block2d};
use crate::target::intrinsics::{Access, base_name};
use numbers::{Conditions, Reader};
use origins::{Byte, Origins};
use rustc_hash::FxHashMap;

/// A rewrite that is built but not yet applied.
pub struct Blocks<'a> {
    pub loops: &'a [Loop],
    /// From the top.
    pub rows: &'a [Instruction],
    /// So many of them are tested to lie within the surface.
    pub inside_rows: usize,
    pub messages: &'a [Call],
    /// Each loaded row, and any vector that is made of them, with the value that takes its place.
    pub replacements: &'a [(Instruction, Value)],
}

/// A byte of memory that is accessed under some conditions.
struct Touch {
    address: Polynomial,
    conditions: Conditions,
}

struct Prover<'a> {
    reader: Reader<'a>,
    origins: Origins,
    rows: FxHashMap<Value, Option<Portable>>,
    blocks: FxHashMap<Value, Block2d>,
    element_bytes: u32,
    /// Whether the rows have a bound on their columns, and one on their number.
    bounded: [Option<bool>; 2],
}

pub fn check(rewrite: &Blocks) -> Verdict {
    match prove(rewrite) {
        Ok(()) => Verdict::Proved,
        Err(doubt) => Verdict::Unknown(doubt),
    }
}

fn data_of(row: Instruction) -> Value {
    if row.ty().is_void() { row.operand(0) } else { row.value() }
}

fn prove(rewrite: &Blocks) -> Result<(), String> {
    let (first, module) = (rewrite.rows[0], rewrite.rows[0].function().module());
    let access = if first.ty().is_void() { Access::Store } else { Access::Load };
    let masked = |row: &Instruction| Portable::decode(module, row.as_call()?)?.ok();
    let block = |&call: &Call| {
        let arrangement = match base_name(&call.callee().name()) {
            Some("lsc.load.2d.ugm.desc.transpose") => Arrangement::Transposed,
            Some("lsc.load.2d.ugm.desc.vnni") => Arrangement::Vnni,
            _ => Arrangement::Rows,
        };
        Ok((call.value(), block2d::described(module, call, access, arrangement)?.0))
    };
    let mut prover = Prover {
        reader: Reader::new(module, rewrite.loops),
        origins: Origins::new(module),
        rows: rewrite.rows.iter().map(|row| (row.value(), masked(row))).collect(),
        blocks: rewrite.messages.iter().map(block).collect::<Result<_, String>>()?,
        element_bytes: module.scalar_bits(data_of(first).ty()).expect("numbers") / 8,
        bounded: [None; 2],
    };
    let mut elements = prover.pair_accesses(rewrite)?;
    if access == Access::Store {
        return elements.try_for_each(|(row, block)| {
            let stored = block.0.as_call().and_then(|call| call.arguments().last()).expect("data");
            let old = prover.origins.of((row.0.operand(0), row.1));
            let is_kept = old.0.is_undef() || old == prover.origins.of((stored, block.1));
            is_kept
                .then_some(())
                .ok_or_else(|| format!("cannot show that `{}` stores its data", row.0))
        });
    }
    let twins = elements.collect();
    rewrite.replacements.iter().try_for_each(|&(old, new)| prover.compare_values(&twins, old, new))
}

impl Prover<'_> {
    /// Gives each element of the rows with that of the blocks. No element is left over on either side.
    fn pair_accesses(
        &mut self,
        rewrite: &Blocks,
    ) -> Result<impl Iterator<Item = (Byte, Byte)> + use<>, String> {
        let step = self.element_bytes as usize;
        let mut lanes = FxHashMap::default();
        for &row in rewrite.rows {
            for byte in (0..data_of(row).ty().count() * self.element_bytes).step_by(step) {
                let Some(Touch { address, conditions }) = self.in_row(row, byte)? else { continue };
                if lanes.insert(address, ((row.value(), byte), conditions)).is_some() {
                    return Err("two lanes of the tile have one address".into());
                }
            }
        }
        let mut pairs = Vec::new();
        for &message in rewrite.messages {
            let bytes = self.blocks[&message.value()].data_bytes.expect("data") as u32;
            let header = self
                .header(message)
                .ok_or_else(|| format!("cannot read the header of `{message}`"))?;
            for byte in (0..bytes).step_by(step) {
                let Some((address, inside)) = self.in_block(message, &header, byte) else {
                    continue;
                };
                let doubt = || format!("cannot show that the tile has byte {byte} of `{message}`");
                let (lane, conditions) = lanes.remove(&address).ok_or_else(doubt)?;
                let is_top = rewrite.rows[..rewrite.inside_rows].iter().any(|&row| lane.0 == row);
                self.is_clipped_alike(&conditions, inside, is_top)
                    .then_some(())
                    .ok_or_else(doubt)?;
                pairs.push((lane, (message.value(), byte)));
            }
        }
        match lanes.values().map(|((row, _), _)| row.to_string()).min() {
            Some(row) => Err(format!("no block has all of `{row}`")),
            None => Ok(pairs.into_iter()),
        }
    }

    /// Each condition of the lane is one of the surface's, and the same ones in every lane.
    fn is_clipped_alike(
        &mut self,
        conditions: &Conditions,
        inside: [Polynomial; 2],
        is_top: bool,
    ) -> bool {
        let is_there = inside.map(|left| {
            let (terms, constant) = left.split_constant();
            conditions.get(&terms) == Some(&constant)
        });
        let sides = if is_top { 1 } else { 2 };
        let is_even = (0..sides)
            .all(|side| *self.bounded[side].get_or_insert(is_there[side]) == is_there[side]);
        is_even && is_there.iter().filter(|&&own| own).count() == conditions.len()
    }

    /// `None` for a lane that is never on.
    fn in_row(&mut self, row: Instruction, byte: u32) -> Result<Option<Touch>, String> {
        let address =
            self.reader.number(row.operand(row.ty().is_void().into()), 0).offset(byte.into());
        let conditions = match self.rows[&row.value()] {
            Some(masked) => self.reader.conditions(masked.mask(), byte / self.element_bytes)?,
            None => Some(Conditions::new()),
        };
        Ok(conditions.map(|conditions| Touch { address, conditions }))
    }

    /// The base, the three sizes less one, and the corner in bytes and rows.
    fn header(&mut self, message: Call) -> Option<[Polynomial; 6]> {
        let Block2d { element_bytes, width, height, blocks, .. } = self.blocks[&message.value()];
        let mut field = |first: u32, bytes: u32| {
            let value = self.origins.of((message.operand(5), first)).0;
            let mut each =
                (0..bytes).map(|byte| (byte, self.origins.of((message.operand(5), first + byte))));
            (value.ty().is_int(8 * bytes) && each.all(|(byte, own)| own == (value, byte)))
                .then_some(value)
        };
        let shape = field(28, 4)?.as_unsigned()?;
        let mut fields = [field(0, 8)?, field(8, 4)?, field(12, 4)?, field(16, 4)?, field(24, 4)?];
        let (mut x, mut dwords) = (field(20, 4)?, 0);
        if blocks != 1 || shape != (width - 1) | (height - 1) << 8 {
            return None;
        }
        // A surface may end before its view does, after the last row that the loops reach.
        if fields[2].callee().and_then(|callee| callee.intrinsic_stem()).as_deref() == Some("smin")
        {
            fields[2] = fields[2].operand(0);
        }
        // An even count of narrow elements is halved to one of dwords.
        let is_joined = element_bytes > self.element_bytes.into();
        if is_joined && x.is(Opcode::LLVMAdd) && x.operand(0).is(Opcode::LLVMLShr) {
            (x, dwords) = (x.operand(0), x.operand(1).as_signed()?);
        }
        let mut unit = element_bytes as i64;
        if is_joined && x.is(Opcode::LLVMLShr) {
            (x, unit) = (x.operand(0), unit >> x.operand(1).as_unsigned()?);
        }
        let [across, down] = [message.operand(6).as_signed()?, message.operand(7).as_signed()?];
        let x =
            self.reader.number(x, 0).scaled(unit).offset((dwords + across) * element_bytes as i64);
        let [base, last_byte, last_row, last_of_pitch, y] =
            fields.map(|own| self.reader.number(own, 0));
        Some([base, last_byte, last_row, last_of_pitch, x, y.offset(down)])
    }

    /// The address of a byte of the data, and the elements and the rows from there to the end of the
    /// surface. `None` for padding.
    fn in_block(
        &self,
        message: Call,
        header: &[Polynomial; 6],
        byte: u32,
    ) -> Option<(Polynomial, [Polynomial; 2])> {
        let Block2d { arrangement, element_bytes, width, height, .. } =
            self.blocks[&message.value()];
        let (element, within) = (u64::from(byte) / element_bytes, u64::from(byte) % element_bytes);
        let (row, column) = match arrangement {
            Arrangement::Transposed => {
                (element % height.next_power_of_two(), element / height.next_power_of_two())
            }
            _ => {
                let packed = if arrangement == Arrangement::Vnni { 4 / element_bytes } else { 1 };
                let (dword, length) = (element / packed, width.next_power_of_two());
                (dword / length * packed + element % packed, dword % length)
            }
        };
        if row >= height || column >= width {
            return None;
        }
        let [base, last_byte, last_row, last_of_pitch, x, y] = header;
        let across = x.offset((column * element_bytes + within) as i64);
        let down = y.offset(row as i64);
        let bytes_left = last_byte.offset(1).minus(&across);
        let size = Polynomial::constant(self.element_bytes.into());
        let columns_left =
            Some(bytes_left.quotient(&size)).filter(|own| own.times(&size) == bytes_left);
        let address = base.plus(&down.times(&last_of_pitch.offset(1))).plus(&across);
        Some((address, [columns_left.unwrap_or_default(), last_row.offset(1).minus(&down)]))
    }

    /// Each element of `new` is that of `old`, or the element of a block that is its twin.
    fn compare_values(
        &mut self,
        twins: &FxHashMap<Byte, Byte>,
        old: Instruction,
        mut new: Value,
    ) -> Result<(), String> {
        let doubt = || format!("cannot show that `{old}` keeps its lanes");
        let own = self.rows.get(&old.value()).copied().flatten();
        let is_selected = own.is_some_and(|own| {
            new.is(Opcode::LLVMSelect)
                && [new.operand(0), new.operand(2)] == [own.mask(), own.pass_through()]
        });
        if is_selected {
            new = new.operand(1);
        }
        let bytes = old.function().module().total_bits(old.ty()).ok_or_else(doubt)? / 8;
        for byte in (0..bytes).step_by(self.element_bytes as usize) {
            let (was, is) = (self.origins.of((old.value(), byte)), self.origins.of((new, byte)));
            let is_kept = match self.rows.get(&was.0) {
                _ if was == is || was.0.is_undef() => true,
                Some(masked) => {
                    let is_padding = |own: Portable| {
                        own.pass_through().is_zero() || own.pass_through().is_undef()
                    };
                    (is_selected || masked.is_none_or(is_padding))
                        && twins.get(&was).map_or(is.0.is_zero(), |&twin| twin == is)
                }
                None => false,
            };
            is_kept.then_some(()).ok_or_else(doubt)?;
        }
        Ok(())
    }
}
