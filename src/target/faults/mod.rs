//! The forms that Intel's back end aborts on or miscompiles, and whether a cpu has one.
//!
//! Output must be right under every compiler, so a form is avoided on a cpu if any version has the
//! fault there.

mod table;

use super::cpu::{Cpu, Model};
pub use table::FAULTS;

/// A version of the Intel Graphics Compiler that the tests run.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Igc {
    /// Debian 12's.
    Of2022,
    /// Builds for XeLP and later.
    Current,
}

const CPUS_OF_2022: [Model; 5] =
    [Model::Gen9, Model::Gen11, Model::XeLP, Model::XeHPG, Model::XeHPC];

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
    EmulatedLongs,
    LateExtreme,
    MixedDivision,
    AbsoluteModifier,
    NegationModifier,
    ExtensionModifier,
    RecognizedIdiom,
    NarrowedShift,
    ByteCondition,
    BooleanArithmetic,
    FusedProduct,
    SubtractionFromZero,
    FloatExtreme,
    ApproximatedConstant,
    InvertedComparison,
    ApproximateQuotient,
    Rounding,
    CastInInitializer,
    MaskPhi,
    JumpTable,
    MixedEquality,
    UnalignedElements,
    NarrowedCall,
    FusedHalves,
    SplitStruct,
    PhiCopies,
    UndefinedDivisor,
    NarrowedConstant,
    RotatedBytes,
    ShortQuotient,
    HoistedStride,
    ConstantMagnitude,
    ConstantShift,
    PackedConstant,
    IndirectComparison,
    MixedPrecision,
    HalfOfDouble,
    QuotientRegion,
    RetypedAddend,
    SunkJoin,
    OverflowTest,
    ConvertedCondition,
    ShiftedRows,
    WidenedPieces,
    SignOfOtherLanes,
    ExtremeOfMasks,
    RepeatedShift,
    ReversedOffset,
    SunkRead,
    ReusedFlags,
    UndefinedLane,
    MergedZeros,
    UnplacedVariable,
    DroppedOrder,
    SignedLookup,
    SharedRead,
    LocalAccess,
    LocalUpdate,
    ScalarCondition,
    FixedStack,
    GenericAccess,
    CastVariable,
    ShortCopy,
    RepeatedRegister,
    SkippedRecast,
    NarrowedMask,
    SelectedRows,
    RaggedRecast,
    BytesInPlace,
    NegativeFactor,
    KnownMask,
    ForwardedPart,
    LongResponse,
    SunkTail,
    PackedVariable,
    SunkVolatile,
    ExtendedRecast,
    RepeatedDword,
    SelectedLocalLoad,
    InvertedChoice,
    MaskedExtension,
    ShiftedConstant,
    PackedComparison,
    QuietedSign,
    RenamedHeader,
    BackwardRegion,
    DeadLoad,
    StaleValue,
    DroppedPart,
    KnownIndices,
    LongLocalOffset,
    NarrowedPieces,
    NegatedByte,
    MergedWidths,
    SwappedBytes,
    WidenedWrite,
    CountedNegation,
    WholeResponse,
    ConstantPiece,
    ShortSpill,
    JoinedPayloads,
    MergedAddresses,
    SharedResult,
    SpillCode,
    RepeatedOperand,
    ShiftedSpill,
    RepeatedConversion,
    JoinedTail,
    MaskAsFloat,
    LostCarry,
}

pub struct FaultRow {
    pub fault: Fault,
    /// Where the form is faulty; empty for everywhere.
    pub cpus: &'static [Model],
    pub compilers: &'static [Igc],
    pub form: &'static str,
    /// What the back end does with the form.
    pub effect: &'static str,
    /// What we emit in its place.
    pub remedy: &'static str,
}

impl Fault {
    pub fn row(self) -> &'static FaultRow {
        let row = &FAULTS[self as usize];
        debug_assert_eq!(row.fault, self);
        row
    }

    pub fn affects(self, cpu: &Cpu) -> bool {
        let FaultRow { cpus, compilers, .. } = self.row();
        // Nobody meets a fault of the old compiler alone on a cpu that it cannot build for.
        let is_met = compilers.contains(&Igc::Current) || CPUS_OF_2022.contains(&cpu.model);
        is_met && (cpus.is_empty() || cpus.contains(&cpu.model))
    }
}
