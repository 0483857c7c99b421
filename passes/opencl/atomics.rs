//! The atomics of OpenCL C 1 and 2, for the most part as a load and a store.

use super::BuiltIn;
use crate::ir::AtomicOrder::{
    LLVMAtomicOrderingMonotonic, LLVMAtomicOrderingSequentiallyConsistent as ORDERED,
};
use crate::ir::IntPredicate::LLVMIntEQ;
use crate::ir::Opcode::*;
use crate::ir::{Type, Value};

/// The compare-and-exchanges, which stay atomic.
pub fn exchange_if_equal(on: &BuiltIn) -> Option<Value> {
    let (builder, result) = (on.builder, on.call.ty());
    let (&place, given) = on.given.split_first().filter(|parts| parts.0.ty().is_pointer())?;
    match (on.name.trim_end_matches("_explicit"), given) {
        ("atomic_cmpxchg" | "atom_cmpxchg", &[expected, new])
        | (
            "__spirv_AtomicCompareExchange" | "__spirv_AtomicCompareExchangeWeak",
            &[_, _, _, new, expected],
        ) if is_word(result) && [expected.ty(), new.ty()] == [result; 2] => {
            let [expected, new] = [expected, new].map(|value| builder.to_bits(value));
            let order = if given.len() > 2 { ORDERED } else { LLVMAtomicOrderingMonotonic };
            let old = builder.unscoped_compare_exchange(place, expected, new, order);
            Some(builder.from_bits(old, result))
        }
        ("atomic_compare_exchange_strong" | "atomic_compare_exchange_weak", &[guess, new, ..])
            if guess.ty().is_pointer() && is_word(new.ty()) && result.is_int(1) =>
        {
            let new = builder.to_bits(new);
            let expected = builder.load(new.ty(), guess, 4).value();
            let old = builder.unscoped_compare_exchange(place, expected, new, ORDERED);
            builder.store(old, guess, 4);
            Some(builder.compare(LLVMIntEQ, old, expected))
        }
        _ => None,
    }
}

fn is_word(ty: Type) -> bool {
    matches!(ty.int_bits().or(ty.float_bits()), Some(32 | 64))
}

pub fn build(on: &BuiltIn) -> Option<Value> {
    let (builder, result) = (on.builder, on.call.ty());
    let name = on.name.strip_prefix("atomic_").or(on.name.strip_prefix("atom_"))?;
    let name = name.trim_start_matches("fetch_").trim_end_matches("_explicit");
    let (&place, given) = on.given.split_first().filter(|parts| parts.0.ty().is_pointer())?;
    if let ("store" | "init", &[new, ..]) = (name, given) {
        return result.is_void().then(|| builder.store(new, place, 1).value());
    }
    let is_integer = result.int_bits().is_some();
    let old = is_word(result).then(|| builder.load(result, place, 1).value())?;
    let new = match (name, given) {
        ("load", _) => return Some(old),
        ("inc", []) if is_integer => builder.add(old, result.constant(1)),
        ("dec", []) if is_integer => builder.add(old, result.constant(-1)),
        (_, [x, ..]) if x.ty() != result => return None,
        ("xchg" | "exchange", &[new, ..]) => new,
        ("min" | "max", &[x, ..]) => on.by_sign(name, old, x),
        ("add", &[x, ..]) => builder.binary(if is_integer { LLVMAdd } else { LLVMFAdd }, old, x),
        ("sub", &[x, ..]) => builder.binary(if is_integer { LLVMSub } else { LLVMFSub }, old, x),
        ("and", &[x, ..]) if is_integer => builder.binary(LLVMAnd, old, x),
        ("or", &[x, ..]) if is_integer => builder.binary(LLVMOr, old, x),
        ("xor", &[x, ..]) if is_integer => builder.binary(LLVMXor, old, x),
        _ => return None,
    };
    builder.store(new, place, 1);
    Some(old)
}
