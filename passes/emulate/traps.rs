//! The emulator passes a kernel its status itself, one for each work-item, and so can name the one that traps.

use super::runtime;
use crate::decode::stops::traps_of;
use crate::ir::{Builder, Function, Value};

/// The parameters for which a host has arguments.
pub fn own_parameters(kernel: Function) -> impl ExactSizeIterator<Item = Value> {
    kernel.parameters().take(kernel.parameters().len() - usize::from(!traps_of(kernel).is_empty()))
}

pub fn call_and_report(builder: &Builder, kernel: Function, mut arguments: Vec<Value>) {
    let (traps, word) = (traps_of(kernel), builder.int_type(32));
    let Some(parameter) = kernel.parameters().last().filter(|_| !traps.is_empty()) else {
        return builder.call(kernel, &arguments).pass_like_callee();
    };
    let status = builder.alloca(word);
    builder.store(word.zero(), status, 4);
    arguments.push(builder.from_bits(builder.to_bits(status), parameter.ty()));
    builder.call(kernel, &arguments).pass_like_callee();
    let sites = Vec::from_iter(traps.iter().map(|trap| runtime::text(builder, &trap.to_string())));
    let table = builder.module().add_constant(word.context().constant_sequence(&sites));
    let table = builder.point_to(table.value(), builder.int_type(8));
    runtime::perform(builder, "report_trap", &[builder.load(word, status, 4).value(), table]);
}
