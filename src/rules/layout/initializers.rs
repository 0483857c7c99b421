//! Spells an initializer in plain numbers, which every tool lays out alike. An address becomes an
//! integer, made from its variable and an offset.
//!
//!     { i1 true, ptr (gep @a, 4) }    =>    <{ [1 x i8] c"\01", [7 x i8] 0, i64 (ptrtoint @a) + 4 }>

use super::contents::rebuild;
use crate::decode::variables::leads_into_a_circle;
use crate::driver::Session;
use crate::ir::Opcode::*;
use crate::ir::TypeKind::{LLVMFP128TypeKind, LLVMX86_FP80TypeKind};
use crate::ir::contents::{has_illegal_length, holds};
use crate::ir::{Builder, DataLayout, GepStep, Module, Type, Value};
use crate::target::space::{LOCAL, PRIVATE};
use std::cell::Cell;

/// Gives the integer for a variable and an offset in bytes.
pub type AddressSpelling = fn(&Builder, Value, i64) -> Value;

/// SPIR-V defines each variable after those that it names, and both tools that write it crash otherwise.
pub fn refuse_circles(session: &mut Session) {
    if let Some(variable) = leads_into_a_circle(session.module) {
        session.refuse_module(format!(
            "variable {:?}: SPIR-V has no initializers whose addresses lead in a circle; use indices, or store the addresses in the kernel",
            variable.value().name()
        ));
    }
}

/// `None` if it has an address that no loader can fill in.
pub fn in_plain_numbers(
    builder: &Builder,
    content: Value,
    spell: AddressSpelling,
) -> Option<Value> {
    let (module, is_spelled) = (builder.module(), Cell::new(true));
    let leaf = |old: Value| {
        let new = plain_leaf(builder, old, spell);
        is_spelled.set(is_spelled.get() && new.is_some());
        new.unwrap_or(old)
    };
    let layout = DataLayout::new(&module.data_layout());
    let content = rebuild(module, &layout, content, &|part| !is_plain(module, part), &leaf);
    is_spelled.get().then_some(content)
}

/// Spells only the vectors whose lanes share bytes. LLVM 14 writes those for the host a lane a byte.
pub fn pack_lanes(module: Module) {
    let is_packed = |leaf: Type| {
        leaf.lanes().is_some() && module.scalar_bits(leaf).is_some_and(|bits| bits % 8 != 0)
    };
    let has_packed = |part: Value| holds(part.ty(), is_packed);
    let layout = DataLayout::new(&module.data_layout());
    for variable in Vec::from_iter(module.globals()) {
        if let Some(content) = variable.initializer().filter(|&content| has_packed(content)) {
            let leaf = |old: Value| module.bytes_of(old).unwrap_or(old);
            variable.replace_content(rebuild(module, &layout, content, &has_packed, &leaf));
        }
    }
}

pub fn is_plain(module: Module, constant: Value) -> bool {
    let ty = constant.ty();
    // The translator gives an empty array a size.
    !holds(ty, |leaf| is_special(module, leaf))
        && !has_illegal_length(ty)
        && !holds_address(constant)
}

/// Whether it holds pointers, bfloats, bits, odd integers or long floats.
fn is_special(module: Module, leaf: Type) -> bool {
    let is_odd = module.scalar_bits(leaf).is_some_and(|bits| !matches!(bits, 8 | 16 | 32 | 64));
    let is_long = matches!(leaf.scalar().kind(), LLVMX86_FP80TypeKind | LLVMFP128TypeKind);
    is_odd || is_long || leaf.address_space().is_some() || leaf.holds_bfloat()
}

pub fn holds_address(constant: Value) -> bool {
    constant.has_constant_part(&Value::is_global)
}

/// Whether it has an integer that is made of an address, or a pointer that is made of none.
pub fn mixes_addresses_and_integers(constant: Value) -> bool {
    constant.has_constant_part(&|part| {
        part.operator().is_some_and(|opcode| opcode == LLVMPtrToInt || !holds_address(part))
    })
}

fn plain_leaf(builder: &Builder, leaf: Value, spell: AddressSpelling) -> Option<Value> {
    let module = builder.module();
    if !holds_address(leaf) {
        let is_null = leaf.operator() == Some(LLVMAddrSpaceCast) && leaf.operand(0).is_zero();
        return module.bytes_of(if is_null { leaf.ty().zero() } else { leaf });
    }
    if let Some(lanes) = leaf.elements() {
        let lanes = lanes.into_iter().map(|lane| plain_leaf(builder, lane, spell));
        return Some(module.context().constant_sequence(&lanes.collect::<Option<Vec<Value>>>()?));
    }
    let (variable, offset) = variable_and_offset(module, leaf)?;
    Some(spell(builder, variable, offset))
}

fn variable_and_offset(module: Module, address: Value) -> Option<(Value, i64)> {
    let is_whole = module.scalar_bits(address.ty()) == Some(module.pointer_bits(PRIVATE));
    if !is_whole || address.ty().address_space() == Some(LOCAL) {
        return None;
    }
    let added = match address.operator() {
        None => {
            let is_placed = address.ty().address_space() != Some(PRIVATE);
            return address.as_global().filter(|_| is_placed).map(|_| (address, 0));
        }
        Some(LLVMBitCast | LLVMAddrSpaceCast | LLVMIntToPtr | LLVMPtrToInt) => 0,
        Some(LLVMAdd) => address.operand(1).as_signed()?,
        Some(LLVMGetElementPtr) => {
            address.gep_steps(module)?.into_iter().try_fold(0i64, |sum, step| match step {
                GepStep::Field(offset) => Some(sum.wrapping_add(offset as i64)),
                GepStep::Index { index, stride } => {
                    Some(sum.wrapping_add(index.as_signed()?.wrapping_mul(stride as i64)))
                }
            })?
        }
        Some(_) => return None,
    };
    let (variable, offset) = variable_and_offset(module, address.operand(0))?;
    Some((variable, offset.wrapping_add(added)))
}
