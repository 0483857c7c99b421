//! The forms that Intel's back end aborts on or miscompiles, one row each.
//!
//! Output must be right under every compiler, so a form is avoided on a cpu if any version has the
//! fault there.

use super::cpu::{Cpu, Model, Model::*};

/// A version of the Intel Graphics Compiler that the tests run.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Igc {
    /// Debian 12's, which builds for Gen9 to XeHPC.
    Of2022,
    /// Builds for XeLP and later.
    Current,
}

impl Igc {
    pub fn version(self) -> &'static str {
        match self {
            Igc::Of2022 => "1.0.12504",
            Igc::Current => "2.40",
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fault {
    PredicateOffset,
    PredicatePadding,
    WideConstantPredicate,
    FoldedPredicate,
    ShortChannels,
    WideSvmAtomic,
    LargeSvmPayload,
    StridedQwordWrite,
    MergingLoad,
    SkippedStoreChannel,
    SelectOverRows,
    LscScale,
    PredicatedOffset,
    WideBase,
    QwordRows,
    ScalarMask,
    PointerRegion,
    SpareAtomicSource,
    HighHalfData,
    SvmFloatAtomic,
    NarrowedPredicate,
    BfloatRegion,
    UntaggedLocal,
    RepeatedQwordRead,
    ConstantAddress,
    ConstantSurface,
    ZeroCoordinate,
    StoredMask,
    LooseData,
    QwordSvmAtomic,
    ScalarSelect,
    PromotedArray,
    MergedConversions,
    EmulatedQuotient,
    MissingLibrary,
    ScalarLongs,
    HalfExtreme,
}

pub struct FaultRow {
    pub fault: Fault,
    /// Where we avoid the form; empty for everywhere.
    pub cpus: &'static [Model],
    pub compilers: &'static [Igc],
    pub form: &'static str,
    /// What the back end does with the form.
    pub effect: &'static str,
    /// What we emit in its place.
    pub remedy: &'static str,
}

const EVERY_CPU: &[Model] = &[];
const EARLY_LSC: &[Model] = &[XeHPG, XeLPG, XeLPGPlus, XeHPC, XeHPCVG];
const BOTH: &[Igc] = &[Igc::Of2022, Igc::Current];
const OLD: &[Igc] = &[Igc::Of2022];
const CURRENT: &[Igc] = &[Igc::Current];

/// In the order of `Fault`.
pub static FAULTS: &[FaultRow] = &[
    FaultRow {
        fault: Fault::PredicateOffset,
        cpus: EVERY_CPU,
        compilers: BOTH,
        form: "a predicate region at a misaligned offset, or a shuffle that pads a predicate",
        effect: "sends with the wrong flag bits",
        remedy: "the lanes as integers",
    },
    FaultRow {
        fault: Fault::PredicatePadding,
        cpus: EVERY_CPU,
        compilers: OLD,
        form: "a wrpredregion into a constant",
        effect: "never writes the constant lanes around a wrpredregion",
        remedy: "the lanes as integers",
    },
    FaultRow {
        fault: Fault::WideConstantPredicate,
        cpus: EVERY_CPU,
        compilers: OLD,
        form: "an rdpredregion of a constant of over 32 lanes",
        effect: "aborts on an rdpredregion of a constant of over 32 lanes",
        remedy: "the constant lanes",
    },
    FaultRow {
        fault: Fault::FoldedPredicate,
        cpus: EVERY_CPU,
        compilers: CURRENT,
        form: "a slice of a mask of odd length that is constant in a round of a loop",
        effect: "unrolls the loop, and crashes on an rdpredregion of a constant of 17 to 24 lanes",
        remedy: "the lanes as integers",
    },
    FaultRow {
        fault: Fault::ShortChannels,
        cpus: EVERY_CPU,
        compilers: BOTH,
        form: "several channels in fewer lanes than fill a register",
        effect: "reads the later channels from the wrong place",
        remedy: "padding with disabled lanes",
    },
    FaultRow {
        fault: Fault::WideSvmAtomic,
        cpus: EVERY_CPU,
        compilers: BOTH,
        form: "an svm.atomic of 16 lanes",
        effect: "returns half of the results",
        remedy: "pieces of 8 lanes",
    },
    FaultRow {
        fault: Fault::LargeSvmPayload,
        cpus: EVERY_CPU,
        compilers: BOTH,
        form: "an svm.scatter of four bytes a lane that fills more than one register",
        effect: "sends only part of the data",
        remedy: "narrower pieces",
    },
    FaultRow {
        fault: Fault::StridedQwordWrite,
        cpus: EVERY_CPU,
        compilers: BOTH,
        form: "a wrregion of 64-bit elements with gaps between them",
        effect: "miscompiles a strided write of 64-bit elements",
        remedy: "one write for each element",
    },
    FaultRow {
        fault: Fault::MergingLoad,
        cpus: EARLY_LSC,
        compilers: OLD,
        form: "lsc.load.merge",
        effect: "loses old lanes of a merging load",
        remedy: "lsc.load and a select",
    },
    FaultRow {
        fault: Fault::SkippedStoreChannel,
        cpus: EVERY_CPU,
        compilers: BOTH,
        form: "an lsc.store.quad that skips a channel",
        effect: "aborts on a gap: the channels of an LSC store must be x, xy, xyz or xyzw",
        remedy: "a store for each run of channels",
    },
    FaultRow {
        fault: Fault::SelectOverRows,
        cpus: EVERY_CPU,
        compilers: OLD,
        form: "one select over all the rows of an LSC load",
        effect: "aborts on one select over all the rows of an LSC load",
        remedy: "a masked write for each row",
    },
    FaultRow {
        fault: Fault::LscScale,
        cpus: EVERY_CPU,
        compilers: BOTH,
        form: "an LSC scale other than 1",
        effect: "aborts on an LSC scale other than 1",
        remedy: "a multiplication",
    },
    FaultRow {
        fault: Fault::PredicatedOffset,
        cpus: EARLY_LSC,
        compilers: BOTH,
        form: "a predicated stateless LSC message with an offset, or with a constant added to its addresses",
        effect: "adds the offset under the wrong predicate bits",
        remedy: "an addition in the enabled lanes only",
    },
    FaultRow {
        fault: Fault::WideBase,
        cpus: &[Gen11, XeLP, XeHPG, XeLPG, XeLPGPlus],
        compilers: BOTH,
        form: "a base in svm.gather4 or svm.scatter4",
        effect: "adds the base with a 64-bit instruction, which the cpu lacks",
        remedy: "an addition",
    },
    FaultRow {
        fault: Fault::QwordRows,
        cpus: EVERY_CPU,
        compilers: CURRENT,
        form: "a wrregion with rows of 8 bytes and gaps between them",
        effect: "takes rows of 8 bytes for 64-bit elements, and miscompiles their strided write",
        remedy: "one write for each row",
    },
    FaultRow {
        fault: Fault::ScalarMask,
        cpus: EVERY_CPU,
        compilers: BOTH,
        form: "a wrregion under one run-time i1 for all its elements",
        effect: "applies a scalar mask to the first element only",
        remedy: "a bit for each element",
    },
    FaultRow {
        fault: Fault::PointerRegion,
        cpus: EVERY_CPU,
        compilers: BOTH,
        form: "a region of a vector of pointers",
        effect: "crashes or hangs on a region of pointers",
        remedy: "a region of integers",
    },
    FaultRow {
        fault: Fault::SpareAtomicSource,
        cpus: EVERY_CPU,
        compilers: BOTH,
        form: "an lsc.xatomic with a source that its operation does not read",
        effect: "aborts on a source that the atomic operation does not read",
        remedy: "undef in its place",
    },
    FaultRow {
        fault: Fault::HighHalfData,
        cpus: EVERY_CPU,
        compilers: CURRENT,
        form: "the LSC data size d16u32h",
        effect: "aborts on words in the high half of a dword",
        remedy: "the low half and a shift",
    },
    FaultRow {
        fault: Fault::SvmFloatAtomic,
        cpus: EVERY_CPU,
        compilers: BOTH,
        form: "svm.atomic.fmin, fmax and fcmpwr",
        effect: "has no svm atomics on floats",
        remedy: "lsc.xatomic, or an error on a cpu without LSC",
    },
    FaultRow {
        fault: Fault::NarrowedPredicate,
        cpus: &[XeLP, XeHPG, XeLPG, XeLPGPlus, XeHPC, XeHPCVG, Xe2, Xe3, Xe3P, Xe3PLPG],
        compilers: CURRENT,
        form: "a select, an extended mask or a masked wrregion that is read only from lane 4, 12, 20 or so on, or from lane 8 under combined or extended masks",
        effect: "drops the unread lanes, and then takes the flags of other lanes",
        remedy: "a dummy.mov that reads an aligned lane",
    },
    FaultRow {
        fault: Fault::BfloatRegion,
        cpus: EVERY_CPU,
        compilers: OLD,
        form: "a region of a vector of bfloat",
        effect: "takes bfloat elements for 8 bytes wide",
        remedy: "a region of integers",
    },
    FaultRow {
        fault: Fault::UntaggedLocal,
        cpus: &[Gen9, Gen11, XeLP, XeHPG, XeHPC],
        compilers: OLD,
        form: "a generic pointer that is chosen from local and other memory",
        effect: "casts a local pointer to generic without its tag",
        remedy: "the tag, where the pointers mix",
    },
    FaultRow {
        fault: Fault::RepeatedQwordRead,
        cpus: &[XeLP],
        compilers: CURRENT,
        form: "an rdregion of 64-bit elements whose rows repeat elements",
        effect: "crashes on a 2-D read that repeats 64-bit elements",
        remedy: "a read of each half",
    },
    FaultRow {
        fault: Fault::ConstantAddress,
        cpus: &[Gen9, Gen11, XeLP, XeHPG, XeLPG, XeLPGPlus, XeHPC],
        compilers: BOTH,
        form: "an svm block at a constant address, or a constant of over 32 bits in flat addresses",
        effect: "crashes on a block at a constant address, and cuts 64-bit constant addresses to 32 bits",
        remedy: "the constant behind llvm.genx.constanti",
    },
    FaultRow {
        fault: Fault::ConstantSurface,
        cpus: &[Xe3P, Xe3PLPG],
        compilers: CURRENT,
        form: "surface 255 for a 32-bit pointer",
        effect: "crashes on a constant surface",
        remedy: "64-bit addresses",
    },
    FaultRow {
        fault: Fault::ZeroCoordinate,
        cpus: &[Gen9, Gen11, XeLP, XeHPG, XeLPG, XeLPGPlus, XeHPC, XeHPCVG],
        compilers: CURRENT,
        form: "a typed atomic with a constant V or R and a level of detail",
        effect: "sends junk for a zero coordinate that comes before a level of detail",
        remedy: "the constant behind llvm.genx.constanti",
    },
    FaultRow {
        fault: Fault::StoredMask,
        cpus: EVERY_CPU,
        compilers: OLD,
        form: "a store of a ballot word that is only a bitcast of a mask",
        effect: "stores the mask itself, and aborts on that",
        remedy: "the word inside a region",
    },
    FaultRow {
        fault: Fault::LooseData,
        cpus: EVERY_CPU,
        compilers: OLD,
        form: "data with other or more elements than the message moves, unless it is an LSC message or an svm message of two blocks",
        effect: "takes the lanes or the payload from the type of the data, or loses the old value past the result",
        remedy: "data of just the moved elements",
    },
    FaultRow {
        fault: Fault::QwordSvmAtomic,
        cpus: &[XeHPC, XeHPCVG],
        compilers: CURRENT,
        form: "an svm.atomic of 64-bit elements",
        effect: "overwrites the register after the result of a 64-bit svm.atomic",
        remedy: "lsc.xatomic",
    },
    FaultRow {
        fault: Fault::ScalarSelect,
        cpus: EVERY_CPU,
        compilers: OLD,
        form: "a select of a message's result under one run-time i1",
        effect: "applies the scalar condition of a select to the first lane of a message only",
        remedy: "a bit for each element",
    },
    FaultRow {
        fault: Fault::PromotedArray,
        cpus: EVERY_CPU,
        compilers: CURRENT,
        form: "a private array that is accessed in wider units than its elements, as a memset is",
        effect: "moves the array to registers, and loses its contents",
        remedy: "a dummy.mov of the array's address, in `genx-kernel`",
    },
    FaultRow {
        fault: Fault::MergedConversions,
        cpus: EVERY_CPU,
        compilers: CURRENT,
        form: "an fptosi and an fptoui of one float to 8 or 16 bits",
        effect: "makes only the signed conversion, which saturates",
        remedy: "the unsigned one through a dword, in `genx-kernel`",
    },
    FaultRow {
        fault: Fault::EmulatedQuotient,
        cpus: &[Gen11, XeLP, XeHPG, XeLPG, XeLPGPlus],
        compilers: BOTH,
        form: "ieee.div or ieee.sqrt of floats, on a cpu that has no such instruction",
        effect: "rounds a subnormal quotient twice, and aborts on the root",
        remedy: "an approximation that integers then correct, in `genx-kernel`",
    },
    FaultRow {
        fault: Fault::MissingLibrary,
        cpus: &[Gen9, Gen11],
        compilers: OLD,
        form: "llvm.fma, llvm.fmuladd or frem",
        effect: "leaves a call of its library unresolved",
        remedy: "plain arithmetic, in `genx-kernel`",
    },
    FaultRow {
        fault: Fault::ScalarLongs,
        cpus: &[Gen11],
        compilers: OLD,
        form: "a division of scalars of 64 bits, or an unsigned one converted to half",
        effect: "compares the scalars as signed, or aborts",
        remedy: "two lanes, or a float in between, in `genx-kernel`",
    },
    FaultRow {
        fault: Fault::HalfExtreme,
        cpus: &[Gen9, Gen11],
        compilers: OLD,
        form: "a select of halves by their comparison",
        effect: "makes a minimum or a maximum even through a soft seal",
        remedy: "a hard seal",
    },
];

impl Fault {
    pub fn row(self) -> &'static FaultRow {
        let row = &FAULTS[self as usize];
        debug_assert_eq!(row.fault, self);
        row
    }

    pub fn affects(self, cpu: &Cpu) -> bool {
        let cpus = self.row().cpus;
        cpus.is_empty() || cpus.contains(&cpu.model)
    }
}
