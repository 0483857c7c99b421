//! What a host must know of a lowered entry point, on any target.

use super::arguments::arguments_of;
use super::call_graph::{SUBGROUP_SIZE, workgroup};
use super::stops::traps_of;
use super::variables::constants_in_order;
use crate::ir::{Definition, Function, Global, Instruction, Value};
use crate::target::intrinsics::base_name;
use crate::target::layout::Kernel;
use crate::target::space::LOCAL;

/// On GenX, the bytes of local memory from offset 0 that a kernel asks for.
pub const LOCAL_BYTES: &str = "VCSLMSize";

pub fn describe(entry: Definition) -> Kernel {
    Kernel {
        name: entry.name(),
        workgroup: workgroup(*entry),
        workgroup_memory: local_bytes(entry),
        subgroup_size: entry.metadata_number(SUBGROUP_SIZE, 0),
        arguments: arguments_of(*entry).unwrap_or_default(),
        traps: traps_of(*entry),
        ..Kernel::default()
    }
}

/// Without the memory that a host passes.
pub fn local_bytes(entry: Definition) -> u64 {
    let module = entry.module();
    let is_local = |of: &Global| of.value().ty().address_space() == Some(LOCAL);
    let used = constants_in_order([entry.value()]).into_iter().filter_map(Value::as_global);
    let defined = used.filter(|of| is_local(of) && of.initializer().is_some());
    let sizes =
        defined.filter_map(|of| Some((module.fixed_bytes(of.held_type())?, of.alignment())));
    sizes.fold(addressed_bytes(*entry), |end, (bytes, alignment)| {
        end.checked_next_multiple_of(alignment.max(1).into()).unwrap_or(end).saturating_add(bytes)
    })
}

/// The bytes from offset 0 that a GenX kernel addresses by itself.
pub fn addressed_bytes(kernel: Function) -> u64 {
    let stated = kernel.attribute(LOCAL_BYTES).and_then(|text| text.parse().ok());
    let requested = local_requests(kernel).into_iter().filter_map(|at| at.operand(0).as_unsigned());
    requested.chain(stated).max().unwrap_or(0)
}

pub fn local_requests(kernel: Function) -> Vec<Instruction> {
    let asks = |callee: Function| base_name(&callee.name()) == Some("slm.init");
    kernel.instructions().filter(|at| at.callee().is_some_and(asks)).collect()
}
