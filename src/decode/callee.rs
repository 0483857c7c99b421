//! Tells from a function's name which operation it is.

use crate::ir::{Function, Instruction, NATIVE_BALLOT, Value};
use crate::target::intrinsics::{Intrinsic, base_name};
use rustc_hash::FxHashMap;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RegionKind {
    Read { float: bool },
    Write { float: bool },
    ReadPredicate,
    WritePredicate,
}

impl RegionKind {
    pub fn is_write(self) -> bool {
        matches!(self, RegionKind::Write { .. } | RegionKind::WritePredicate)
    }
}

/// What a function's name says it is.
#[derive(Clone, Copy, Debug)]
pub enum Callee {
    Message(&'static Intrinsic),
    Region(RegionKind),
    /// Any other `llvm.genx.*`, which no stage rewrites.
    OtherGenx,
    /// LLVM's operations under a mask, whether or not they touch memory.
    Portable,
    /// LLVM's reductions, and its intrinsics that count or number lanes.
    AcrossLanes,
    /// `memref.*`
    View,
    /// `simd.ballot.*` and SPIR-V's spellings.
    Ballot,
    Other,
}

impl Callee {
    pub fn of(function: Function) -> Callee {
        let name = function.name();
        let starts = |prefixes: &[&str]| prefixes.iter().any(|prefix| name.starts_with(prefix));
        match base_name(&name) {
            _ if !function.is_declaration() => Callee::Other,
            Some("rdregioni") => Callee::Region(RegionKind::Read { float: false }),
            Some("rdregionf") => Callee::Region(RegionKind::Read { float: true }),
            Some("wrregioni") => Callee::Region(RegionKind::Write { float: false }),
            Some("wrregionf") => Callee::Region(RegionKind::Write { float: true }),
            Some("rdpredregion") => Callee::Region(RegionKind::ReadPredicate),
            Some("wrpredregion") => Callee::Region(RegionKind::WritePredicate),
            Some(base) => Intrinsic::find(base).map_or(Callee::OtherGenx, Callee::Message),
            None if starts(&[
                "llvm.masked.",
                "llvm.vp.",
                "llvm.experimental.vp.",
                "llvm.experimental.vector.histogram.",
                "llvm.experimental.vector.compress.",
            ]) =>
            {
                Callee::Portable
            }
            None if starts(&[
                "llvm.vector.reduce.",
                "llvm.get.active.lane.mask.",
                "llvm.stepvector.",
                "llvm.experimental.stepvector.",
                "llvm.experimental.cttz.elts.",
                "llvm.experimental.vector.extract.last.active.",
            ]) =>
            {
                Callee::AcrossLanes
            }
            None if starts(&["memref."]) => Callee::View,
            None if starts(&["simd.ballot.", NATIVE_BALLOT, "_Z16sub_group_ballot"]) => {
                Callee::Ballot
            }
            None if matches!(
                &*name,
                "simd.ballot" | "sub_group_ballot" | "__spirv_GroupNonUniformBallot"
            ) =>
            {
                Callee::Ballot
            }
            None if starts(&["_Z29__spirv_GroupNonUniformBallot"]) => Callee::Ballot,
            None => Callee::Other,
        }
    }
}

/// Remembers what each callee is, since names are slow to read.
#[derive(Default)]
pub struct Callees(FxHashMap<Function, Callee>);

impl Callees {
    /// What `instruction` calls; `Other` if it is no direct call.
    pub fn of(&mut self, instruction: impl Into<Value>) -> Callee {
        instruction.into().callee().map_or(Callee::Other, |callee| self.classify(callee))
    }

    pub fn classify(&mut self, callee: Function) -> Callee {
        *self.0.entry(callee).or_insert_with(|| Callee::of(callee))
    }

    pub fn forget(&mut self, function: Function) {
        self.0.remove(&function);
    }
}

/// Whether `at` calls an intrinsic of LLVM or of GenX that has one of these names.
pub fn calls(at: Instruction, stems: &[&str]) -> bool {
    let Some(callee) = at.callee() else { return false };
    let stem = callee.intrinsic_stem().or_else(|| base_name(&callee.name()).map(str::to_owned));
    stem.is_some_and(|stem| stems.contains(&&stem[..]))
}
