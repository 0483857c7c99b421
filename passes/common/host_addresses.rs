//! Replaces the ways in which code for a host finds an address.
//!
//!     llvm.threadlocal.address(@variable)        =>    @variable
//!     llvm.load.relative(@distances, %offset)    =>    load ptr, (getelementptr ptr, @addresses, %offset / 4)
//!
//! No loader of a device computes the distances from a table to the variables that it lists.

use crate::decode::call_graph::definitions;
use crate::driver::Session;
use crate::ir::Opcode::*;
use crate::ir::walk::{calls, edit_each, replace};
use crate::ir::{Builder, Call, Opcode, Type, Value};
use crate::rules::formulas::by_constant;
use rustc_hash::FxHashMap;

pub fn run(session: &mut Session) {
    let (builder, module) = (&session.builder, session.module);
    let mut tables: FxHashMap<Value, Option<Value>> = FxHashMap::default();
    for function in definitions(module) {
        edit_each(builder, calls(function), |call| {
            let new = match call.callee().intrinsic_stem().as_deref() {
                Some("threadlocal.address") => Some(call.operand(0)),
                Some("load.relative") => {
                    let make = || addresses(builder, call.operand(0), call.ty());
                    let table = tables.entry(call.operand(0)).or_insert_with(make);
                    table.map(|table| look_up(builder, table, call))
                }
                _ => None,
            };
            if let Some(new) = new {
                replace(call, new);
            }
        });
    }
}

fn look_up(builder: &Builder, table: Value, call: Call) -> Value {
    let index = by_constant(builder, LLVMAShr, call.operand(1), 2);
    let place = builder.gep(call.ty(), table, &[index]);
    builder.load(call.ty(), place, builder.module().alignment_of(call.ty()) as u32).value()
}

fn addresses(builder: &Builder, distances: Value, pointer: Type) -> Option<Value> {
    let table = under(LLVMBitCast, distances).as_global().filter(|of| of.has_fixed_content())?;
    let target = |entry: Value| {
        let difference =
            Some(under(LLVMTrunc, entry)).filter(|of| of.operator() == Some(LLVMSub))?;
        let [to, from] = [0, 1].map(|side| under(LLVMPtrToInt, difference.operand(side)));
        let is_fit = from == table.value() && to.ty().address_space() == pointer.address_space();
        is_fit.then(|| builder.bitcast(to, pointer))
    };
    let targets: Vec<Value> = table.initializer()?.operands().map(target).collect::<Option<_>>()?;
    if targets.is_empty() {
        return None;
    }
    let content = pointer.context().constant_sequence(&targets);
    Some(builder.module().add_constant(content).value())
}

/// The operand of such a cast, or any other value itself.
fn under(cast: Opcode, value: Value) -> Value {
    if value.operator() == Some(cast) { value.operand(0) } else { value }
}
