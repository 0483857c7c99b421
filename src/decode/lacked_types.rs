//! The types that the SPIR-V translator or Intel's back end cannot take.

use crate::ir::{Module, Type};
use rustc_hash::FxHashSet;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Lack {
    PointerVectors,
    Bfloat,
    /// These have no carrier. Their values are gone by now, unless `genx-integers` has warned.
    OddIntegers,
}

impl Lack {
    pub fn of(module: Module, ty: Type) -> Option<Lack> {
        match module.scalar_bits(ty)? {
            _ if ty.address_space().is_some() => ty.lanes().map(|_| Lack::PointerVectors),
            _ if ty.holds_bfloat() => Some(Lack::Bfloat),
            1 | 8 | 16 | 32 | 64 => None,
            _ => Some(Lack::OddIntegers),
        }
    }

    /// Whether a type in memory has a part of a type that is lacked, or an array of no elements.
    pub fn is_inside(module: Module, ty: Type) -> bool {
        let (mut unvisited, mut seen) = (vec![ty], FxHashSet::default());
        while let Some(ty) = unvisited.pop() {
            if Lack::of(module, ty).is_some() || ty.as_array().is_some_and(|array| array.1 == 0) {
                return true;
            }
            let parts =
                ty.fields().into_iter().flatten().chain(ty.as_array().map(|(element, _)| element));
            unvisited.extend(parts.filter(|&part| seen.insert(part)));
        }
        false
    }
}
