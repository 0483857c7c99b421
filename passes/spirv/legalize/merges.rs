//! Gives each selection and each loop of a shader a merge block of its own, and refuses more levels of
//! them than SPIR-V has.

use crate::decode::intrinsic::{LlvmIntrinsic, calls_of};
use crate::driver::Session;
use crate::ir::Definition;
use crate::passes::spirv::analysis::structure::Structure;

/// SPIR-V has 1,023, and an early exit takes one more.
const DEEPEST: u32 = 1022;

pub fn run(session: &mut Session, function: Definition) {
    if calls_of(function, LlvmIntrinsic::ConvergenceToken).next().is_some() {
        return;
    }
    let structure = Structure::separating(function, &|to, from| Some(to.join_edges(from)));
    if let Some(depth) = structure.map(|found| found.depth).filter(|&depth| depth > DEEPEST) {
        let rule = format!(
            "its branches nest {depth} deep, and a shader has {DEEPEST} levels; each exit from a chain of \
             tests adds one, so make the chain a loop"
        );
        session.refuse(function.value(), rule);
    }
}
