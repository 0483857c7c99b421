//! Computes on booleans by logic alone.

use crate::ir::{Builder, Definition};
use crate::passes::common::booleans;
use crate::passes::spirv::support::rewrite::replace_each;
use crate::target::spirv::Flavour;

pub fn run(builder: &Builder, _: Flavour, function: Definition) {
    replace_each(builder, function.instructions(), |at| booleans::rewrite(builder, at));
}
