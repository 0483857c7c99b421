//! The functions whose meaning the checker knows, by name.

use super::algebra::Bitwise;
use crate::ir::{Function, Instruction};
use crate::target::intrinsics::{Intrinsic, base_name};
use rustc_hash::FxHashMap;
use std::hash::{Hash, Hasher};

/// A row of the table of operand roles, which is equal only to itself.
#[derive(Clone, Copy)]
pub struct Row(pub &'static Intrinsic);

impl PartialEq for Row {
    fn eq(&self, other: &Row) -> bool {
        std::ptr::eq(self.0, other.0)
    }
}

impl Eq for Row {}

impl Hash for Row {
    fn hash<H: Hasher>(&self, state: &mut H) {
        std::ptr::hash(self.0, state)
    }
}

/// Where the lanes of a portable access are.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Addressing {
    Pointers,
    Consecutive,
    Strided,
    Packed,
    ViewIndices,
    ViewRow,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct PortableForm {
    pub addressing: Addressing,
    pub writes: bool,
    /// The last operand is a vector length.
    pub has_length: bool,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum KnownCallee {
    Message(Row),
    Portable(PortableForm),
    ReadRegion,
    WriteRegion,
    ReadPredicate,
    WritePredicate,
    Reduce(Bitwise),
    CountOnes,
    UnsignedMaximum,
    Ballot,
    Compress,
}

#[rustfmt::skip]
const PORTABLE: [(&str, &str, Addressing); 8] = [
    ("llvm.masked.gather", "llvm.masked.scatter", Addressing::Pointers),
    ("llvm.masked.load", "llvm.masked.store", Addressing::Consecutive),
    ("llvm.masked.expandload", "llvm.masked.compressstore", Addressing::Packed),
    ("llvm.vp.gather", "llvm.vp.scatter", Addressing::Pointers),
    ("llvm.vp.load", "llvm.vp.store", Addressing::Consecutive),
    ("llvm.experimental.vp.strided.load", "llvm.experimental.vp.strided.store", Addressing::Strided),
    ("memref.gather", "memref.scatter", Addressing::ViewIndices),
    ("memref.maskedload", "memref.maskedstore", Addressing::ViewRow),
];

impl KnownCallee {
    fn named(name: &str) -> Option<KnownCallee> {
        let is = |stem: &str| {
            name.strip_prefix(stem).is_some_and(|rest| rest.is_empty() || rest.starts_with('.'))
        };
        Some(match base_name(name) {
            Some("rdregioni" | "rdregionf") => KnownCallee::ReadRegion,
            Some("wrregioni" | "wrregionf") => KnownCallee::WriteRegion,
            Some("rdpredregion") => KnownCallee::ReadPredicate,
            Some("wrpredregion") => KnownCallee::WritePredicate,
            Some(base) => KnownCallee::Message(Row(Intrinsic::find(base)?)),
            None if is("llvm.vector.reduce.or") => KnownCallee::Reduce(Bitwise::Or),
            None if is("llvm.vector.reduce.and") => KnownCallee::Reduce(Bitwise::And),
            None if is("llvm.experimental.vector.compress") => KnownCallee::Compress,
            None if is("llvm.ctpop") => KnownCallee::CountOnes,
            None if is("llvm.umax") => KnownCallee::UnsignedMaximum,
            None if name.starts_with("simd.ballot") => KnownCallee::Ballot,
            None if is("llvm.vp.load.ff") => return None,
            None => {
                let &(_, store, addressing) = PORTABLE.iter().find(|row| is(row.0) || is(row.1))?;
                KnownCallee::Portable(PortableForm {
                    addressing,
                    writes: is(store),
                    has_length: store.contains(".vp."),
                })
            }
        })
    }

    pub fn touches_memory(self) -> bool {
        matches!(self, KnownCallee::Message(_) | KnownCallee::Portable(_))
    }
}

/// Remembers what each function is, since names are slow to read.
#[derive(Default)]
pub struct KnownCallees(FxHashMap<Function, Option<KnownCallee>>);

impl KnownCallees {
    pub fn of(&mut self, instruction: Instruction) -> Option<KnownCallee> {
        let function = instruction.callee()?;
        let named =
            || if function.is_declaration() { KnownCallee::named(&function.name()) } else { None };
        *self.0.entry(function).or_insert_with(named)
    }
}
