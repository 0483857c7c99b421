//! One row for each GenX memory intrinsic: its operands, by role, and its type suffix.

use super::lsc;
use rustc_hash::FxHashMap;
use std::sync::LazyLock;

pub const PREFIX: &str = "llvm.genx.";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    /// The call's own value; it appears only in suffixes.
    Result,
    // One element a lane.
    Predicate,
    Address,
    U,
    V,
    R,
    Lod,
    // Laid out as the data.
    Data,
    Source0,
    Source1,
    Old,
    // Scalars that may vary at run time.
    Surface,
    /// Added to every address; for a block message, the address itself.
    Base,
    // Constants.
    Channels,
    Log2Bytes,
    Log2Blocks,
    Scale,
    Modified,
    SubOpcode,
    L1Hint,
    L3Hint,
    Offset,
    DataSize,
    VectorSize,
    Order,
    /// The channel mask of an LSC message that has no channels.
    NoChannels,
}

impl Role {
    pub const COUNT: usize = Role::NoChannels as usize + 1;
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Family {
    /// 1, 2 or 4 bytes a lane, from a surface.
    Scaled,
    /// Up to four dword channels a lane, from a surface or a 64-bit address.
    Channels,
    /// One or more blocks a lane, from a 64-bit address.
    Svm,
    Typed,
    DwordAtomic,
    SvmAtomic,
    /// Consecutive bytes, with no predicate.
    Block,
    Lsc,
    LscQuad,
    LscTyped,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Access {
    Load,
    Store,
    Atomic,
    Prefetch,
}

/// What an address is relative to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Memory {
    /// The surface operand, with 32-bit addresses.
    Surface,
    /// Shared local memory, with 32-bit addresses.
    Local,
    /// Nothing: the addresses have 64 bits.
    Flat,
}

impl Memory {
    /// The last part of an LSC intrinsic's name.
    pub fn lsc_place(self) -> &'static str {
        match self {
            Memory::Local => "slm",
            Memory::Surface => "bti",
            Memory::Flat => "stateless",
        }
    }

    pub fn address_bits(self) -> u32 {
        if self == Memory::Flat { 64 } else { 32 }
    }
}

#[derive(Debug)]
pub struct Intrinsic {
    /// Without `PREFIX` and type suffix.
    pub name: String,
    pub family: Family,
    pub access: Access,
    pub memory: Memory,
    pub operands: &'static [Role],
    pub suffix: &'static [Role],
    /// The LSC sub-opcode that does the same; `lsc.xatomic` has it in an operand only.
    pub sub_opcode: Option<u64>,
}

impl Intrinsic {
    pub fn position(&self, role: Role) -> Option<usize> {
        self.operands.iter().position(|&operand| operand == role)
    }

    pub fn has(&self, role: Role) -> bool {
        self.operands.contains(&role)
    }

    pub fn is_lsc(&self) -> bool {
        use Family::*;
        match self.family {
            Lsc | LscQuad | LscTyped => true,
            Scaled | Channels | Svm | Typed | DwordAtomic | SvmAtomic | Block => false,
        }
    }

    pub fn address_bits(&self) -> u32 {
        self.memory.address_bits()
    }

    /// The masked form of a scaled2 gather.
    pub fn with_predicate(&self) -> &'static Intrinsic {
        Intrinsic::named(if self.family == Family::Channels {
            "gather4.masked.scaled2"
        } else {
            "gather.masked.scaled2"
        })
    }

    /// The form that gives disabled lanes an old value: this one, or that of a scaled2 gather.
    pub fn with_old_value(&'static self) -> Option<&'static Intrinsic> {
        use Family::*;
        if self.has(Role::Old) {
            return Some(self);
        }
        match self.family {
            Scaled => Intrinsic::find("gather.scaled"),
            Channels => Intrinsic::find("gather4.scaled"),
            Svm | Typed | DwordAtomic | SvmAtomic | Block | Lsc | LscQuad | LscTyped => None,
        }
    }

    /// The bytes that one step of `Role::Base` moves.
    pub fn base_unit(&self) -> u32 {
        if matches!(&self.name[..], "oword.ld" | "oword.st") { 16 } else { 1 }
    }

    /// The integer width of a scalar operand, or of each lane of an address or a coordinate.
    pub fn bits(&self, role: Role) -> Option<u32> {
        use Role::*;
        match role {
            Result | Data | Source0 | Source1 | Old => None,
            Predicate => Some(1),
            Address | Base => Some(self.address_bits()),
            Channels if self.is_lsc() => Some(8),
            SubOpcode | L1Hint | L3Hint | DataSize | VectorSize | Order | NoChannels => Some(8),
            Scale => Some(16),
            U | V | R | Lod | Surface | Channels | Log2Bytes | Log2Blocks | Modified | Offset => {
                Some(32)
            }
        }
    }

    /// The row of a name that the table is known to hold, such as `svm.gather`.
    pub fn named(name: &str) -> &'static Intrinsic {
        Intrinsic::find(name).unwrap_or_else(|| panic!("no row for {name}"))
    }

    /// The LSC row with a stem such as `load.quad`.
    pub fn lsc(stem: &str, memory: Memory) -> &'static Intrinsic {
        Intrinsic::named(&format!("lsc.{stem}.{}", memory.lsc_place()))
    }

    pub fn find(name: &str) -> Option<&'static Intrinsic> {
        static BY_NAME: LazyLock<FxHashMap<&str, &Intrinsic>> =
            LazyLock::new(|| all().iter().map(|row| (&row.name[..], row)).collect());
        BY_NAME.get(name).copied()
    }
}

/// The name of a GenX intrinsic without prefix and type suffix. Intel's back end ignores the
/// suffix, so it may be wrong or missing.
pub fn base_name(function: &str) -> Option<&str> {
    let name = function.strip_prefix(PREFIX)?;
    let starts_suffix = |rest: &str| {
        let part = rest.split('.').next().unwrap_or_default();
        let digit_after = |lead: &&str| {
            let after = part.strip_prefix(lead);
            after.is_some_and(|after| after.starts_with(|c: char| c.is_ascii_digit()))
        };
        ["v", "nxv", "i", "f", "bf", "p"].iter().any(digit_after)
            || part.bytes().all(|byte| byte.is_ascii_digit())
    };
    let mut dots = name.match_indices('.').map(|(at, _)| at);
    let end = dots.find(|&at| starts_suffix(&name[at + 1..]));
    Some(&name[..end.unwrap_or(name.len())])
}

pub fn all() -> &'static [Intrinsic] {
    static ALL: LazyLock<Vec<Intrinsic>> = LazyLock::new(|| {
        let mut rows = legacy_rows();
        rows.extend(atomic_rows());
        rows.extend(lsc_rows());
        rows
    });
    &ALL
}

fn row(
    name: impl Into<String>,
    (family, access, memory): (Family, Access, Memory),
    operands: &[Role],
    suffix: &'static [Role],
) -> Intrinsic {
    Intrinsic {
        name: name.into(),
        family,
        access,
        memory,
        operands: operands.to_vec().leak(),
        suffix,
        sub_opcode: None,
    }
}

const LOADED: &[Role] = &[Role::Result, Role::Predicate, Role::Address];
const STORED: &[Role] = &[Role::Predicate, Role::Address, Role::Data];
const LOADED_TYPED: &[Role] = &[Role::Result, Role::Predicate, Role::U];
const STORED_TYPED: &[Role] = &[Role::Predicate, Role::U, Role::Data];

#[rustfmt::skip]
fn legacy_rows() -> Vec<Intrinsic> {
    use {Access::*, Family as F, Memory as M, Role::*};
    vec![
        row("gather.scaled", (F::Scaled, Load, M::Surface), &[Predicate, Log2Bytes, Scale, Surface, Base, Address, Old], LOADED),
        row("scatter.scaled", (F::Scaled, Store, M::Surface), &[Predicate, Log2Bytes, Scale, Surface, Base, Address, Data], STORED),
        row("gather.scaled2", (F::Scaled, Load, M::Surface), &[Log2Bytes, Scale, Surface, Base, Address], &[Result, Address]),
        row("gather.masked.scaled2", (F::Scaled, Load, M::Surface), &[Log2Bytes, Scale, Surface, Base, Address, Predicate], &[Result, Address, Predicate]),
        row("gather4.scaled", (F::Channels, Load, M::Surface), &[Predicate, Channels, Scale, Surface, Base, Address, Old], LOADED),
        row("scatter4.scaled", (F::Channels, Store, M::Surface), &[Predicate, Channels, Scale, Surface, Base, Address, Data], STORED),
        row("gather4.scaled2", (F::Channels, Load, M::Surface), &[Channels, Scale, Surface, Base, Address], &[Result, Address]),
        row("gather4.masked.scaled2", (F::Channels, Load, M::Surface), &[Channels, Scale, Surface, Base, Address, Predicate], &[Result, Address, Predicate]),
        row("svm.gather", (F::Svm, Load, M::Flat), &[Predicate, Log2Blocks, Address, Old], LOADED),
        row("svm.scatter", (F::Svm, Store, M::Flat), &[Predicate, Log2Blocks, Address, Data], STORED),
        row("svm.gather4.scaled", (F::Channels, Load, M::Flat), &[Predicate, Channels, Scale, Base, Address, Old], LOADED),
        row("svm.scatter4.scaled", (F::Channels, Store, M::Flat), &[Predicate, Channels, Scale, Base, Address, Data], STORED),
        row("gather4.typed", (F::Typed, Load, M::Surface), &[Channels, Predicate, Surface, U, V, R, Old], LOADED_TYPED),
        row("scatter4.typed", (F::Typed, Store, M::Surface), &[Channels, Predicate, Surface, U, V, R, Data], STORED_TYPED),
        row("oword.ld", (F::Block, Load, M::Surface), &[Modified, Surface, Base], &[Result]),
        row("oword.ld.unaligned", (F::Block, Load, M::Surface), &[Modified, Surface, Base], &[Result]),
        row("oword.st", (F::Block, Store, M::Surface), &[Surface, Base, Data], &[Data]),
        row("svm.block.ld", (F::Block, Load, M::Flat), &[Base], &[Result, Base]),
        row("svm.block.ld.unaligned", (F::Block, Load, M::Flat), &[Base], &[Result, Base]),
        row("svm.block.st", (F::Block, Store, M::Flat), &[Base, Data], &[Base, Data]),
    ]
}

/// A legacy atomic operation, its source operands and its LSC sub-opcode.
#[rustfmt::skip]
const ATOMIC_OPERATIONS: [(&str, usize, u64); 18] = [
    ("inc", 0, 8), ("dec", 0, 9), ("xchg", 1, 11), ("add", 1, 12), ("sub", 1, 13),
    ("imin", 1, 14), ("imax", 1, 15), ("min", 1, 16), ("max", 1, 17), ("cmpxchg", 2, 18),
    ("fadd", 1, 19), ("fsub", 1, 20), ("fmin", 1, 21), ("fmax", 1, 22), ("fcmpwr", 2, 23),
    ("and", 1, 24), ("or", 1, 25), ("xor", 1, 26),
];

#[rustfmt::skip]
fn atomic_rows() -> Vec<Intrinsic> {
    use {Family as F, Memory as M, Role::*};
    let mut rows = Vec::new();
    for (operation, sources, sub_opcode) in ATOMIC_OPERATIONS {
        let mut add = |stem: &str, family: Family, memory: Memory, head: &[Role], tail: &[Role], suffix| {
            let operands = [head, &[Source0, Source1][..sources], tail].concat();
            let row = row(format!("{stem}.{operation}"), (family, Access::Atomic, memory), &operands, suffix);
            rows.push(Intrinsic { sub_opcode: Some(sub_opcode), ..row });
        };
        let dword_suffix = match operation {
            "inc" | "dec" | "cmpxchg" => &[Result, Predicate],
            _ => LOADED,
        };
        add("dword.atomic", F::DwordAtomic, M::Surface, &[Predicate, Surface, Address], &[Old], dword_suffix);
        add("dword.atomic2", F::DwordAtomic, M::Surface, &[Predicate, Surface, Address], &[], dword_suffix);
        add("typed.atomic", F::Typed, M::Surface, &[Predicate, Surface], &[U, V, R, Lod], LOADED_TYPED);
        if !matches!(operation, "fadd" | "fsub") {
            add("svm.atomic", F::SvmAtomic, M::Flat, &[Predicate, Address], &[Old], LOADED);
        }
    }
    rows
}

#[rustfmt::skip]
fn lsc_rows() -> Vec<Intrinsic> {
    use {Access::*, Family as F, Memory as M, Role::*};
    let mut rows = vec![
        row("lsc.load.merge.quad.typed.bti", (F::LscTyped, Load, M::Surface), &[Predicate, L1Hint, L3Hint, Channels, Surface, U, V, R, Lod, Old], LOADED_TYPED),
        row("lsc.store.quad.typed.bti", (F::LscTyped, Store, M::Surface), &[Predicate, L1Hint, L3Hint, Channels, Surface, U, V, R, Lod, Data], STORED_TYPED),
    ];
    for memory in [M::Local, M::Surface, M::Flat] {
        let place = memory.lsc_place();
        let mut add = |stem: &str, family: Family, access: Access, sub_opcode: Option<u64>, tail: &[Role], suffix| {
            let channels = if family == F::LscQuad { Channels } else { NoChannels };
            let head = [Predicate, SubOpcode, L1Hint, L3Hint, Scale, Offset, DataSize, VectorSize, Order, channels, Address];
            let row = row(format!("lsc.{stem}.{place}"), (family, access, memory), &[&head, tail].concat(), suffix);
            rows.push(Intrinsic { sub_opcode, ..row });
        };
        add("load", F::Lsc, Load, Some(lsc::LOAD), &[Surface], LOADED);
        add("load.merge", F::Lsc, Load, Some(lsc::LOAD), &[Surface, Old], LOADED);
        add("load.quad", F::LscQuad, Load, Some(lsc::LOAD_QUAD), &[Surface], LOADED);
        add("load.merge.quad", F::LscQuad, Load, Some(lsc::LOAD_QUAD), &[Surface, Old], LOADED);
        add("prefetch", F::Lsc, Prefetch, Some(lsc::LOAD), &[Surface], &[Predicate, Address]);
        add("store", F::Lsc, Store, Some(lsc::STORE), &[Data, Surface], STORED);
        add("store.quad", F::LscQuad, Store, Some(lsc::STORE_QUAD), &[Data, Surface], STORED);
        add("xatomic", F::Lsc, Atomic, None, &[Source0, Source1, Surface, Old], LOADED);
    }
    rows
}
