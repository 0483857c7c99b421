//! The combinations of cache hints that an LSC message can encode.

use super::cpu::{Cpu, Model};
use super::intrinsics::Access;

const NAMES: [&str; 8] = [
    "default",
    "uncached",
    "cached",
    "write-back",
    "write-through",
    "streaming",
    "read-invalidate",
    "const-cached",
];
const DEFAULT: u64 = 0;
const UNCACHED: u64 = 1;
const CACHED: u64 = 2;
const WRITE_BACK: u64 = 3;
const WRITE_THROUGH: u64 = 4;
const STREAMING: u64 = 5;
const READ_INVALIDATE: u64 = 6;
const CONST_CACHED: u64 = 7;

/// One hint for each level of cache, nearest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Hints {
    Two(u64, u64),
    Three(u64, u64, u64),
}

impl Hints {
    /// From the L1 and L3 operands. A second operand above 15 packs two levels, L2 in its low bits.
    pub fn of_operands(l1: u64, outer: u64) -> Hints {
        if outer > 15 { Hints::Three(l1, outer & 15, outer >> 4) } else { Hints::Two(l1, outer) }
    }

    pub fn expect_encodable(self, cpu: &Cpu, access: Access) -> Result<(), String> {
        let has_three_levels = cpu.model >= Model::Xe3P;
        let is_encodable = match self {
            Hints::Two(DEFAULT, DEFAULT) => true,
            Hints::Two(l1, l2) if has_three_levels => fits_three_levels(access, l1, l2, UNCACHED),
            Hints::Two(l1, l3) => fits_two_levels(cpu, access, l1, l3),
            Hints::Three(DEFAULT, DEFAULT, DEFAULT) => true,
            Hints::Three(l1, l2, l3) if has_three_levels => {
                fits_three_levels(access, l1, l2, if l3 == DEFAULT { UNCACHED } else { l3 })
            }
            Hints::Three(..) => {
                return Err(format!("{} takes hints for two levels of cache, not three", cpu.name));
            }
        };
        if is_encodable {
            return Ok(());
        }
        let operation = match access {
            Access::Load => "a load",
            Access::Prefetch => "a prefetch",
            Access::Store => "a store",
            Access::Atomic => "an atomic",
        };
        Err(format!("on {} {operation} cannot have the cache hints {}", cpu.name, self.describe()))
    }

    fn describe(self) -> String {
        let name =
            |hint: u64| NAMES.get(hint as usize).map_or(hint.to_string(), |&name| name.into());
        match self {
            Hints::Two(l1, l3) => format!("L1 {}, L3 {}", name(l1), name(l3)),
            Hints::Three(l1, l2, l3) => {
                format!("L1 {}, L2 {}, L3 {}", name(l1), name(l2), name(l3))
            }
        }
    }
}

fn fits_two_levels(cpu: &Cpu, access: Access, l1: u64, l3: u64) -> bool {
    use Access::*;
    match (access, l1, l3) {
        (Load | Prefetch, UNCACHED | CACHED | STREAMING, UNCACHED | CACHED)
        | (Load | Prefetch, READ_INVALIDATE, CACHED)
        | (Store, UNCACHED | WRITE_THROUGH | STREAMING, UNCACHED | WRITE_BACK)
        | (Store, WRITE_BACK, WRITE_BACK)
        | (Atomic, UNCACHED, UNCACHED | WRITE_BACK) => true,
        (Load | Prefetch, READ_INVALIDATE, READ_INVALIDATE)
        | (Load | Prefetch, UNCACHED | CACHED, CONST_CACHED) => cpu.model >= Model::Xe2,
        _ => false,
    }
}

fn fits_three_levels(access: Access, l1: u64, l2: u64, l3: u64) -> bool {
    use Access::*;
    let outer_are = |hint: u64| [l2, l3].iter().all(|&level| level == UNCACHED || level == hint);
    match (access, l1) {
        (Load | Prefetch, UNCACHED | CACHED | STREAMING) => outer_are(CACHED),
        // The back end gives this hint to every level.
        (Load | Prefetch, READ_INVALIDATE) => true,
        (Store, UNCACHED | WRITE_THROUGH) => outer_are(WRITE_BACK),
        (Store, STREAMING | WRITE_BACK) | (Atomic, UNCACHED) => {
            outer_are(WRITE_BACK) && (l2, l3) != (WRITE_BACK, WRITE_BACK)
        }
        _ => false,
    }
}
