//! To a front end for a host, an address in space 0 leads to any memory; to OpenCL, to private memory.
//! So a variable that all work-items share holds such addresses as integers, and all that it leads to
//! lies in global memory.
//!
//! ```text
//! @p = addrspace(1) global ptr (gep @a, 4)  =>  @p = addrspace(1) global i64 (ptrtoint @a) + 4
//! ```

use crate::decode::variables::constants_in_order;
use crate::driver::Session;
use crate::ir::contents::holds;
use crate::ir::{Builder, Global, Value};
use crate::rules::layout::initializers::{in_plain_numbers, mixes_addresses_and_integers};
use crate::target::space::{GLOBAL, PRIVATE};

pub fn run(session: &mut Session) {
    let module = session.module;
    let holders = || Vec::from_iter(module.globals().filter(|&of| is_holder(of)));
    let reached = constants_in_order(holders().into_iter().map(Global::value));
    for variable in Vec::from_iter(reached.into_iter().filter_map(Value::as_global)) {
        if is_private(variable) && variable.initializer().is_some() && !variable.is_thread_local() {
            variable.cast_to_space(GLOBAL);
        }
    }
    // `check-globals` refuses those that stay.
    for holder in holders() {
        let content = holder.initializer().expect("a holder is defined");
        if let Some(content) = in_plain_numbers(&session.builder, content, address) {
            holder.replace_content(content);
        }
    }
}

fn is_private(variable: Global) -> bool {
    variable.value().ty().address_space() == Some(PRIVATE)
}

fn is_holder(variable: Global) -> bool {
    let Some(content) = variable.initializer() else { return false };
    let holds_flat = holds(content.ty(), |leaf| leaf.address_space() == Some(PRIVATE));
    !is_private(variable)
        && !variable.value().name().starts_with("llvm.")
        && (holds_flat || mixes_addresses_and_integers(content))
}

/// llc takes an offset in a getelementptr for a number of whole variables.
fn address(builder: &Builder, variable: Value, offset: i64) -> Value {
    let start = builder.to_bits(variable);
    builder.add(start, start.ty().constant(offset))
}
