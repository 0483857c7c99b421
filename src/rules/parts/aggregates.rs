//! Takes structs and arrays apart, so that descriptors and n-D vectors become plain values. An
//! aggregate is put together again only to be passed or returned.

use super::{PartList, Parts, Scheme, take_apart};
use crate::ir::contents::{
    MAX_LEAVES, byte_offset, is_aggregate, leaf_count, leaves, member, pack, unpack,
};
use crate::ir::{Builder, Definition, Instruction, MemoryAccess, Opcode, Type, Value};
use crate::rules::layout::places::{alignment_at, at_byte};
use std::ops::Range;

/// A value of up to this many leaves, such as a descriptor, is read whole at its first use.
const MOST_READ_AT_ONCE: u64 = 32;

pub fn run(builder: &Builder, function: Definition) {
    take_apart(builder, function, &Leaves(builder));
}

/// The leaves that lie under `path`.
fn span(mut ty: Type, path: &[u32]) -> Range<usize> {
    let mut start = 0;
    for &index in path {
        start += match ty.fields() {
            Some(fields) => fields[..index as usize].iter().copied().map(leaf_count).sum(),
            None => u64::from(index) * leaf_count(member(ty, index)),
        };
        ty = member(ty, index);
    }
    start as usize..(start + leaf_count(ty)) as usize
}

struct Leaves<'a>(&'a Builder);

impl Leaves<'_> {
    /// The type, the address and the alignment of each leaf that `access` reaches.
    fn places(&self, access: MemoryAccess) -> Vec<(Type, Value, u32)> {
        let place = |(path, leaf): (Vec<u32>, Type)| {
            let offset = byte_offset(self.0.module(), access.moved_type(), &path);
            let align = alignment_at(access.alignment().into(), offset);
            (leaf, at_byte(self.0, access.pointer(), offset), align)
        };
        leaves(access.moved_type()).into_iter().map(place).collect()
    }

    /// Of a large value that stays whole, such as a parameter, only the wanted leaves are read.
    fn extract(&self, parts: &Parts, at: Instruction, path: &[u32]) -> Vec<Value> {
        let whole = at.operand(0);
        if parts.is_known(whole) || leaf_count(whole.ty()) <= MOST_READ_AT_ONCE {
            return parts.list(whole).get(span(whole.ty(), path));
        }
        let read =
            |(inner, _): (Vec<u32>, Type)| self.0.extract_path(whole, &[path, &inner].concat());
        leaves(at.ty()).into_iter().map(read).collect()
    }
}

impl Scheme for Leaves<'_> {
    fn takes_apart(&self, ty: Type) -> bool {
        is_aggregate(ty) && leaf_count(ty) <= MAX_LEAVES
    }

    fn part_types(&self, ty: Type) -> Vec<Type> {
        leaves(ty).into_iter().map(|leaf| leaf.1).collect()
    }

    fn split(&self, value: Value) -> Vec<Value> {
        unpack(self.0, value)
    }

    fn update(&self, parts: &Parts, at: Instruction) -> Option<PartList> {
        if !at.is(Opcode::LLVMInsertValue) {
            return None;
        }
        let start = span(at.ty(), &at.aggregate_indices()?).start;
        Some(parts.list(at.operand(0)).with(start, &parts.of(at.operand(1))))
    }

    fn rewrite(&self, parts: &Parts, at: Instruction) -> Option<Vec<Value>> {
        let builder = self.0;
        let is_apart = |index| self.takes_apart(at.operand(index).ty());
        match at.opcode()? {
            Opcode::LLVMExtractValue if is_apart(0) => {
                Some(self.extract(parts, at, &at.aggregate_indices()?))
            }
            Opcode::LLVMLoad if self.takes_apart(at.ty()) => {
                let load = |(ty, from, align)| builder.load_like(at, ty, from, align);
                Some(self.places(at.as_memory_access()?).into_iter().map(load).collect())
            }
            Opcode::LLVMStore if is_apart(0) => {
                let places = self.places(at.as_memory_access()?);
                for (leaf, (_, to, align)) in parts.of(at.operand(0)).into_iter().zip(places) {
                    builder.store_like(at, leaf, to, align);
                }
                Some(Vec::new())
            }
            _ => {
                for (index, whole) in at.operands().enumerate().filter(|&(at, _)| is_apart(at)) {
                    at.set_operand(index, pack(builder, whole.ty(), &parts.of(whole)));
                }
                None
            }
        }
    }
}
