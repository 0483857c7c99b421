//! The precisions and operand sizes of dpas, the systolic matrix product `C + A * B`.

use super::cpu::{Cpu, Model, Model::*};

/// The only systolic depth that exists.
pub const DEPTH: u64 = 8;
pub const MAX_ROWS: u64 = 8;

/// The type of an accumulator's or a result's elements. `i16` stands for bfloat.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sum {
    Int,
    Float,
    Half,
    Bfloat,
}

#[derive(Debug)]
pub struct Precision {
    code: u64,
    pub name: &'static str,
    pub bits: u32,
    first_cpu: Model,
    sums: &'static [Sum],
}

const fn precision(
    code: u64,
    name: &'static str,
    bits: u32,
    first_cpu: Model,
    sums: &'static [Sum],
) -> Precision {
    Precision { code, name, bits, first_cpu, sums }
}

static PRECISIONS: [Precision; 12] = [
    precision(3, "u2", 2, XeHPG, &[Sum::Int]),
    precision(4, "s2", 2, XeHPG, &[Sum::Int]),
    precision(5, "u4", 4, XeHPG, &[Sum::Int]),
    precision(6, "s4", 4, XeHPG, &[Sum::Int]),
    precision(7, "u8", 8, XeHPG, &[Sum::Int]),
    precision(8, "s8", 8, XeHPG, &[Sum::Int]),
    precision(9, "bf16", 16, XeHPG, &[Sum::Float, Sum::Bfloat]),
    precision(10, "fp16", 16, XeHPG, &[Sum::Float, Sum::Half]),
    precision(11, "bf8", 8, Xe3, &[Sum::Float, Sum::Bfloat]),
    precision(12, "tf32", 32, XeHPC, &[Sum::Float]),
    precision(14, "hf8", 8, Xe3, &[Sum::Float, Sum::Bfloat]),
    precision(15, "e2m1", 4, Xe3P, &[Sum::Float, Sum::Bfloat]),
];

impl Precision {
    pub fn of(code: u64) -> Option<&'static Precision> {
        PRECISIONS.iter().find(|precision| precision.code == code)
    }

    pub fn code_of(name: &str) -> u64 {
        PRECISIONS.iter().find(|precision| precision.name == name).expect("a precision").code
    }

    /// Integers of any widths mix, and so do the two 8-bit floats.
    fn mixes_with(&self, other: &Precision) -> bool {
        self.sums == other.sums && (self.bits == other.bits || self.sums == [Sum::Int])
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Product {
    pub a: &'static Precision,
    pub b: &'static Precision,
    /// The repeat count: the rows of A and of the result.
    pub rows: u32,
    pub a_dwords: u32,
    pub b_dwords: u32,
    /// The element type and count.
    pub result: (Sum, u32),
    pub accumulator: Option<(Sum, u32)>,
    /// In dpasw two threads each bring half of A.
    pub shares_a: bool,
}

impl Product {
    /// The columns of A, and the rows of B.
    pub fn inner(&self) -> u32 {
        // Each step of the depth takes a dword of the wider precision, and at most 8 elements.
        DEPTH as u32 * u32::min(8, 32 / self.a.bits.max(self.b.bits))
    }

    pub fn expect_legal(&self, cpu: &Cpu) -> Result<(), String> {
        let Product { a, b, rows, .. } = *self;
        let (name, columns) = (cpu.name, cpu.register_lanes());
        if let Some(missing) = [a, b].iter().find(|precision| cpu.model < precision.first_cpu) {
            return Err(format!("{name} has no dpas of {}", missing.name));
        }
        if !a.mixes_with(b) {
            return Err(format!("a dpas cannot multiply {} by {}", a.name, b.name));
        }
        for (what, operand) in [("result", Some(self.result)), ("accumulator", self.accumulator)] {
            let Some((sum, count)) = operand else { continue };
            if !a.sums.contains(&sum) {
                return Err(format!("the {what} has the wrong element type for {}", a.name));
            }
            if matches!(sum, Sum::Half | Sum::Bfloat) && cpu.model < XeHPC {
                return Err(format!("on {name} the {what} must have 32-bit elements"));
            }
            if count != rows * columns {
                return Err(format!(
                    "on {name} the {what} must have {rows} rows of {columns} elements, not {count} elements"
                ));
            }
        }
        let inner = self.inner();
        let (a_dwords, b_dwords) = (rows * inner * a.bits / 32, inner * columns * b.bits / 32);
        if self.b_dwords != b_dwords {
            let found = self.b_dwords;
            return Err(format!("on {name} matrix B must have {b_dwords} dwords, not {found}"));
        }
        let least = if self.shares_a { a_dwords.div_ceil(2) } else { a_dwords };
        if !(least..=a_dwords).contains(&self.a_dwords) {
            return Err(format!("matrix A must have {least} dwords, not {}", self.a_dwords));
        }
        Ok(())
    }
}
