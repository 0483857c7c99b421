//! One instruction of SPIR-V holds only so many members, so a longer table becomes an array of rows.

use crate::decode::Refusal;
use crate::ir::contents::{element_in_memory, holds};
use crate::ir::{Global, Module, Value};

const ROW: u32 = 4096;
const MOST_BYTES: u64 = 1 << 26;

/// The tools drop one that is unused.
pub fn is_long_table(global: Global) -> bool {
    global.is_used() && global.initializer().is_some_and(has_long_list)
}

fn has_long_list(constant: Value) -> bool {
    const MOST_MEMBERS: u64 = 65_532;
    if constant.is_zero() || constant.is_undef() || constant.is_global() {
        return false;
    }
    let length = constant.ty().as_array().map_or(constant.operand_count() as u64, |array| array.1);
    length > MOST_MEMBERS || constant.operands().any(has_long_list)
}

pub fn expect_cuttable(module: Module, table: Global) -> Result<(), Refusal> {
    let has_pointers = holds(table.held_type(), |leaf| leaf.address_space().is_some());
    if has_pointers || module.allocation_bytes(table.held_type()) > MOST_BYTES {
        return Err(format!(
            "a table this long can hold no addresses, and at most {MOST_BYTES} bytes; pass it in a buffer"
        ));
    }
    Ok(())
}

pub fn cut_into_rows(module: Module, table: Global) {
    let variable = table.value().as_defined_variable().expect("a table has an initializer");
    let element = element_in_memory(table.held_type()).unwrap_or(module.context().int(8));
    let count = module.allocation_bytes(table.held_type()) / module.allocation_bytes(element);
    variable.make_array(element, (count as u32).next_multiple_of(ROW));
    table.cut_into_rows(ROW);
}
