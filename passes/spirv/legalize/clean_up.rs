//! Merges what the earlier steps have built twice, and erases what they have built in vain. That
//! folds some addresses to constants, which become instructions again.

use crate::ir::dead_code::erase_dead_code;
use crate::ir::{Builder, Definition};
use crate::passes::spirv::support::tidy::run_simplifying;

pub fn run(builder: &Builder, function: Definition) {
    run_simplifying(builder, function, c"early-cse");
    erase_dead_code(function);
    function.expand_constants();
}
