//! Takes structs and arrays apart, so that descriptors and n-D vectors become plain values. An
//! aggregate is put together again only to be passed or returned.

use super::address::{alignment_at, at_byte};
use super::parts::{self, Parts, Scheme};
use super::types::{MAX_LEAVES, is_aggregate, leaf_count, leaves, member};
use crate::ir::{Builder, Function, Instruction, Module, Opcode, Type, Value};
use std::ops::Range;

pub fn flatten(builder: &Builder, function: Function) {
    parts::apply(builder, function, &Leaves(builder));
}

pub fn unpack(builder: &Builder, whole: Value) -> Vec<Value> {
    let leaf =
        |path: &[u32]| if path.is_empty() { whole } else { builder.extract_path(whole, path) };
    leaves(whole.ty()).iter().map(|(path, _)| leaf(path)).collect()
}

pub fn pack(builder: &Builder, ty: Type, values: &[Value]) -> Value {
    if !is_aggregate(ty) {
        return values[0];
    }
    let insert = |whole, ((path, _), &value): ((Vec<u32>, Type), _)| {
        builder.insert_path(whole, value, &path)
    };
    leaves(ty).into_iter().zip(values).fold(ty.undef(), insert)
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

fn byte_offset(module: Module, mut ty: Type, path: &[u32]) -> u64 {
    let step = |&index: &u32| {
        let outer = ty;
        ty = member(outer, index);
        match outer.fields() {
            Some(_) => module.field_offset(outer, index),
            None => u64::from(index) * module.allocation_bytes(ty),
        }
    };
    path.iter().map(step).sum()
}

struct Leaves<'a>(&'a Builder);

impl Leaves<'_> {
    fn takes_apart(ty: Type) -> bool {
        is_aggregate(ty) && leaf_count(ty) <= MAX_LEAVES
    }

    /// The type, the address and the alignment of each leaf that `access` reaches.
    fn places(&self, access: Instruction, ty: Type, pointer: Value) -> Vec<(Type, Value, u32)> {
        let place = |(path, leaf): (Vec<u32>, Type)| {
            let offset = byte_offset(self.0.module(), ty, &path);
            let align = alignment_at(access.access_alignment().into(), offset);
            (leaf, at_byte(self.0, pointer, offset), align)
        };
        leaves(ty).into_iter().map(place).collect()
    }
}

impl Scheme for Leaves<'_> {
    fn part_types(&self, ty: Type) -> Option<Vec<Type>> {
        Self::takes_apart(ty).then(|| leaves(ty).into_iter().map(|leaf| leaf.1).collect())
    }

    fn split(&self, value: Value) -> Vec<Value> {
        unpack(self.0, value)
    }

    fn rewrite(&self, parts: &Parts, at: Instruction) -> Option<Vec<Value>> {
        let builder = self.0;
        let is_apart = |index| Self::takes_apart(at.operand(index).ty());
        let span = || span(at.operand(0).ty(), &at.aggregate_indices().unwrap_or_default());
        match at.opcode()? {
            Opcode::LLVMExtractValue if is_apart(0) => {
                Some(parts.of(at.operand(0))[span()].to_vec())
            }
            Opcode::LLVMInsertValue if is_apart(0) => {
                let mut all = parts.of(at.operand(0));
                all.splice(span(), parts.of(at.operand(1)));
                Some(all)
            }
            Opcode::LLVMLoad if Self::takes_apart(at.ty()) => {
                let places = self.places(at, at.ty(), at.operand(0)).into_iter();
                let load = |(ty, from, align)| builder.load(ty, from, align).accessing_like(at);
                Some(places.map(load).collect())
            }
            Opcode::LLVMStore if is_apart(0) => {
                let places = self.places(at, at.operand(0).ty(), at.operand(1));
                for (leaf, (_, to, align)) in parts.of(at.operand(0)).into_iter().zip(places) {
                    builder.store(leaf, to, align).accessing_like(at);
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
