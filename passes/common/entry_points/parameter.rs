//! The form in which a host passes each parameter.

use super::copies::{is_its_fields, vector_of_words, words_and_pointers};
use crate::decode::Refusal;
use crate::decode::arguments::{Passing, described_array};
use crate::ir::contents::{holds, is_aggregate, is_mask, is_odd_int};
use crate::ir::{Definition, Module, Type, Value};
use crate::target::lacks::Lacks;
use crate::target::space::{GENERIC, GLOBAL, LOCAL, PRIVATE};

const MAX_VALUE_BYTES: u64 = 4096;

/// How a parameter of the entry point becomes the function's argument.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Conversion {
    Same,
    /// Both are `byval` pointers to a struct.
    SameCopy,
    /// The parameter is a `byval` pointer to this struct, whose one member the argument points to.
    Member(Type),
    CastPointer,
    Bitcast,
    Truncate,
    /// The parameter is a `byval` pointer to this struct of bytes.
    Load(Type),
    /// The argument is a `byval` pointer to the bytes of the parameter.
    Store,
    /// The argument is a value with the bytes of the parameter.
    StoreAndLoad,
    /// The argument is a new variable of the workgroup.
    Allocate(Type),
}

pub struct Parameter {
    pub ty: Type,
    pub conversion: Conversion,
    pub passing: Passing,
}

impl Parameter {
    pub fn stays(&self) -> bool {
        matches!(self.conversion, Conversion::Same | Conversion::SameCopy)
    }

    pub fn plan(
        lacks: Lacks,
        function: Definition,
        index: u32,
        own: Value,
    ) -> Result<Parameter, Refusal> {
        let (module, ty) = (function.module(), own.ty());
        let planned = |ty, conversion, passing| Ok(Parameter { ty, conversion, passing });
        if let Some(copied) = function.copied_type(index) {
            let passing = by_value(module, copied)?;
            if lacks.kernels {
                let is_kept = is_its_fields(module, copied);
                let passed = if is_kept { copied } else { words_and_pointers(module, copied) };
                expect_bindable(passed)?;
                return planned(passed, Conversion::Store, passing);
            }
            if lacks.copied_structs && !is_its_fields(module, copied) {
                return planned(vector_of_words(module, copied), Conversion::Store, passing);
            }
            if copied.fields().is_some() {
                return planned(ty, Conversion::SameCopy, passing);
            }
            // A kernel takes a struct by value, but no array.
            let wrapped = module.context().structure(&[copied]);
            let space = ty.address_space().expect("a pointer");
            return planned(wrapped.pointer(space), Conversion::Member(wrapped), passing);
        }
        let buffer = Passing::Buffer {
            size: (module.pointer_bits(GLOBAL) / 8).into(),
            noalias: function.parameter_has_flag(index, "noalias"),
        };
        match ty.address_space().filter(|_| ty.is_pointer()) {
            Some(LOCAL) => {
                let array = described_array(own);
                let passing = Passing::Local { size: array.map(|ty| module.allocation_bytes(ty)) };
                match array {
                    _ if !lacks.kernels => planned(ty, Conversion::Same, passing),
                    Some(array) => planned(ty, Conversion::Allocate(array), passing),
                    None => Err("a shader must know the size of local memory; use a variable in address space 3".into()),
                }
            }
            Some(_) if lacks.kernels => planned(ty, Conversion::Same, buffer),
            Some(PRIVATE | GENERIC) => {
                planned(ty.in_space(GLOBAL), Conversion::CastPointer, buffer)
            }
            Some(..GENERIC) => planned(ty, Conversion::Same, buffer),
            Some(_) => Err(format!("a host cannot pass {ty}")),
            None if !lacks.objects && ty.is_object() => {
                planned(ty, Conversion::Same, Passing::Object)
            }
            None => {
                let passing = by_value(module, ty)?;
                if lacks.kernels {
                    expect_bindable(ty)?;
                }
                let (ty, conversion) = passed_value(module, lacks, ty);
                planned(ty, conversion, passing)
            }
        }
    }
}

fn passed_value(module: Module, lacks: Lacks, ty: Type) -> (Type, Conversion) {
    let context = module.context();
    let is_packed = is_mask(ty) || is_odd_int(ty.scalar());
    let is_lacked = ty.address_space().is_some() || ty.lanes().is_some_and(lacks.passed_vectors);
    match ty.int_bits() {
        _ if lacks.kernels => (ty, Conversion::Same),
        Some(8 | 16 | 32 | 64) => (ty, Conversion::Same),
        Some(bits @ ..64) => (context.int(bits.next_power_of_two().max(8)), Conversion::Truncate),
        _ if is_aggregate(ty) && lacks.copied_structs => {
            (vector_of_words(module, ty), Conversion::StoreAndLoad)
        }
        _ if is_aggregate(ty) || is_packed || is_lacked => {
            let bytes =
                context.structure(&[context.int(8).array(module.allocation_bytes(ty) as u32)]);
            (bytes.pointer(PRIVATE), Conversion::Load(bytes))
        }
        _ if ty.holds_bfloat() => (ty.with_scalar(context.int(16)), Conversion::Bitcast),
        _ => (ty, Conversion::Same),
    }
}

fn by_value(module: Module, ty: Type) -> Result<Passing, Refusal> {
    if holds(ty, |leaf| leaf.is_scalable() || module.scalar_bits(leaf).is_none()) {
        return Err(format!("a host cannot pass {ty}"));
    }
    match ty.is_sized().then(|| module.allocation_bytes(ty)) {
        Some(size @ 1..=MAX_VALUE_BYTES) => Ok(Passing::Value { size }),
        _ => Err(format!("a value takes from 1 to {MAX_VALUE_BYTES} bytes")),
    }
}

fn expect_bindable(ty: Type) -> Result<(), Refusal> {
    let is_unbound = |leaf: Type| {
        let is_buffer = leaf.is_pointer() && leaf.address_space() != Some(LOCAL);
        leaf.address_space().is_some() && !is_buffer || is_odd_int(leaf.scalar()) || is_mask(leaf)
    };
    if holds(ty, is_unbound) {
        return Err(format!(
            "a shader takes pointers, and values made of those, of floats and of integers of 8, 16, 32 or 64 \
             bits, but not {ty}"
        ));
    }
    Ok(())
}
