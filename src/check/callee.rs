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
pub enum Walk {
    Pointers,
    Consecutive,
    Strided,
    Packed,
    ViewIndices,
    ViewRow,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Portable {
    pub walk: Walk,
    pub writes: bool,
    /// The last operand is a vector length.
    pub has_length: bool,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Callee {
    Message(Row),
    Portable(Portable),
    ReadRegion,
    WriteRegion,
    ReadPredicate,
    WritePredicate,
    Reduce(Bitwise),
    CountOnes,
    UnsignedMaximum,
    Ballot,
}

#[rustfmt::skip]
const PORTABLE: [(&str, &str, Walk); 8] = [
    ("llvm.masked.gather", "llvm.masked.scatter", Walk::Pointers),
    ("llvm.masked.load", "llvm.masked.store", Walk::Consecutive),
    ("llvm.masked.expandload", "llvm.masked.compressstore", Walk::Packed),
    ("llvm.vp.gather", "llvm.vp.scatter", Walk::Pointers),
    ("llvm.vp.load", "llvm.vp.store", Walk::Consecutive),
    ("llvm.experimental.vp.strided.load", "llvm.experimental.vp.strided.store", Walk::Strided),
    ("memref.gather", "memref.scatter", Walk::ViewIndices),
    ("memref.maskedload", "memref.maskedstore", Walk::ViewRow),
];

impl Callee {
    fn named(name: &str) -> Option<Callee> {
        let is = |stem: &str| {
            name.strip_prefix(stem).is_some_and(|rest| rest.is_empty() || rest.starts_with('.'))
        };
        Some(match base_name(name) {
            Some("rdregioni" | "rdregionf") => Callee::ReadRegion,
            Some("wrregioni" | "wrregionf") => Callee::WriteRegion,
            Some("rdpredregion") => Callee::ReadPredicate,
            Some("wrpredregion") => Callee::WritePredicate,
            Some(base) => Callee::Message(Row(Intrinsic::find(base)?)),
            None if is("llvm.vector.reduce.or") => Callee::Reduce(Bitwise::Or),
            None if is("llvm.vector.reduce.and") => Callee::Reduce(Bitwise::And),
            None if is("llvm.ctpop") => Callee::CountOnes,
            None if is("llvm.umax") => Callee::UnsignedMaximum,
            None if name.starts_with("simd.ballot") => Callee::Ballot,
            None if is("llvm.vp.load.ff") => return None,
            None => {
                let &(_, store, walk) = PORTABLE.iter().find(|row| is(row.0) || is(row.1))?;
                Callee::Portable(Portable {
                    walk,
                    writes: is(store),
                    has_length: store.contains(".vp."),
                })
            }
        })
    }

    pub fn touches_memory(self) -> bool {
        matches!(self, Callee::Message(_) | Callee::Portable(_))
    }
}

/// Remembers what each function is, since names are slow to read.
#[derive(Default)]
pub struct Callees(FxHashMap<Function, Option<Callee>>);

impl Callees {
    pub fn of(&mut self, instruction: Instruction) -> Option<Callee> {
        let function = instruction.callee()?;
        let named = || Callee::named(&function.name()).filter(|_| function.is_declaration());
        *self.0.entry(function).or_insert_with(named)
    }
}
