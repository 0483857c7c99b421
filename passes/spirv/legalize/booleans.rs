//! Computes on booleans by logic alone.

use crate::ir::walk::replace_each;
use crate::ir::{Builder, Definition};
use crate::rules::booleans;

pub fn run(builder: &Builder, function: Definition) {
    replace_each(builder, function.instructions(), |at| booleans::rewrite(builder, at));
}
