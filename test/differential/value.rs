//! Types and values, as IR text with typed pointers, which every LLVM reads.

use std::fmt::{self, Display};

#[derive(Clone, Debug, PartialEq)]
pub struct Type {
    /// The scalar, as IR spells it.
    pub element: String,
    /// The scalar, as an intrinsic's name spells it.
    suffix: String,
    pub bits: u32,
    pub lanes: Option<u32>,
}

pub fn int(bits: u32) -> Type {
    Type { element: format!("i{bits}"), suffix: format!("i{bits}"), bits, lanes: None }
}

pub fn float(name: &str) -> Type {
    let known =
        [("half", "f16", 16), ("bfloat", "bf16", 16), ("float", "f32", 32), ("double", "f64", 64)];
    let (_, suffix, bits) = known.into_iter().find(|row| row.0 == name).expect("a float type");
    Type { element: name.into(), suffix: suffix.into(), bits, lanes: None }
}

impl Type {
    pub fn vector(&self, lanes: u32) -> Type {
        Type { lanes: Some(lanes), ..self.clone() }
    }

    pub fn scalar(&self) -> Type {
        Type { lanes: None, ..self.clone() }
    }

    /// `scalar`, with as many lanes as this type.
    pub fn with_scalar(&self, scalar: Type) -> Type {
        Type { lanes: self.lanes, ..scalar }
    }

    /// A pointer to this type; `bits` is right for every space but a 32-bit local one.
    pub fn pointer(&self, space: u32) -> Type {
        let element = format!("{self} addrspace({space})*");
        Type { element, suffix: format!("p{space}{}", self.suffix()), bits: 64, lanes: None }
    }

    pub fn is_pointer(&self) -> bool {
        self.element.ends_with('*')
    }

    pub fn is_float(&self) -> bool {
        !self.is_pointer() && !self.element.starts_with('i')
    }

    pub fn count(&self) -> u32 {
        self.lanes.unwrap_or(1)
    }

    pub fn element_bytes(&self) -> u32 {
        self.bits / 8
    }

    pub fn suffix(&self) -> String {
        self.lanes.map_or_else(String::new, |lanes| format!("v{lanes}")) + &self.suffix
    }

    /// A value of this type, such as `undef` or `%x`.
    pub fn spelled(&self, text: impl Display) -> Value {
        Value { ty: self.clone(), text: text.to_string() }
    }

    /// A constant of this integer type, with one number a lane.
    pub fn constants(&self, numbers: &[i64]) -> Value {
        assert_eq!(numbers.len(), self.count() as usize);
        let cut = |number: i64| if self.bits == 1 { number & 1 } else { wrap(number, self.bits) };
        if self.lanes.is_none() {
            return self.spelled(cut(numbers[0]));
        }
        let lanes = numbers.iter().map(|&number| format!("{} {}", self.element, cut(number)));
        self.spelled(format!("<{}>", lanes.collect::<Vec<String>>().join(", ")))
    }

    /// A constant of this integer type, the same in every lane.
    pub fn constant(&self, number: impl Into<i64>) -> Value {
        self.constants(&vec![number.into(); self.count() as usize])
    }
}

/// The low `bits` of a number, sign-extended.
pub fn wrap(number: i64, bits: u32) -> i64 {
    number << (64 - bits) >> (64 - bits)
}

impl Display for Type {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self.lanes {
            Some(lanes) => write!(out, "<{lanes} x {}>", self.element),
            None => out.write_str(&self.element),
        }
    }
}

/// Displays as an operand does: its type, and then its text.
#[derive(Clone, Debug, PartialEq)]
pub struct Value {
    pub ty: Type,
    pub text: String,
}

impl Display for Value {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{} {}", self.ty, self.text)
    }
}
