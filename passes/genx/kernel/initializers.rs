//! Avoids `Fault::CastInInitializer`: an initializer holds each address as an integer, made from the
//! variable itself and an offset.

use crate::driver::Session;
use crate::ir::Opcode::*;
use crate::ir::{Builder, DataLayout, GepStep, Module, Value};
use crate::rules::layout::contents::rebuild;
use crate::target::space::LOCAL;
use std::cell::Cell;

pub fn spell_addresses(session: &mut Session) {
    let module = session.module;
    let layout = DataLayout::new(&module.data_layout());
    for variable in Vec::from_iter(module.globals()) {
        let Some(content) = variable.initializer().filter(|&content| holds_address(content)) else {
            continue;
        };
        let is_spelled = Cell::new(true);
        let leaf = |old: Value| {
            let new = as_integers(&session.builder, old);
            is_spelled.set(is_spelled.get() && new.is_some());
            new.unwrap_or(old)
        };
        let content = rebuild(module, &layout, content, &holds_address, &leaf);
        if is_spelled.get() {
            variable.replace_content(content);
        } else {
            session.refuse_module(format!(
                "variable {:?}: an initializer can hold only whole addresses of global or constant memory, each plus a constant",
                variable.value().name()
            ));
        }
    }
}

fn holds_address(constant: Value) -> bool {
    constant.is_global() || constant.operands().any(holds_address)
}

fn as_integers(builder: &Builder, leaf: Value) -> Option<Value> {
    if let Some(lanes) = leaf.elements() {
        let lane = |own: Value| {
            if holds_address(own) { as_integers(builder, own) } else { Some(builder.to_bits(own)) }
        };
        return Some(
            builder
                .module()
                .context()
                .constant_sequence(&lanes.into_iter().map(lane).collect::<Option<Vec<Value>>>()?),
        );
    }
    let (variable, offset) = variable_and_offset(builder.module(), leaf)?;
    Some(builder.to_bits(builder.gep(builder.int_type(8), variable, &[builder.int(64, offset)])))
}

fn variable_and_offset(module: Module, address: Value) -> Option<(Value, i64)> {
    if module.scalar_bits(address.ty()) != Some(64) || address.ty().address_space() == Some(LOCAL) {
        return None;
    }
    let added = match address.operator() {
        None => return address.as_global().map(|_| (address, 0)),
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
