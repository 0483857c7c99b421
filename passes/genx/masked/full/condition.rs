//! The test that masks are full and addresses aligned. It is scalar where a mask is a prefix or uniform.

use super::run::Run;
use crate::ir::IntPredicate::*;
use crate::ir::{Builder, Opcode, Signedness, Value};
use crate::rules::full_masks::{Part, all_hold};
use crate::target::lacks::Lacks;

/// Whether all of `runs` are whole and aligned.
pub fn build(builder: &Builder, lacks: Lacks, runs: &[&Run]) -> Value {
    let (mut tests, mut lengths, mut parts) = (Vec::new(), Vec::new(), Vec::new());
    for run in runs {
        if let Some(length) =
            run.length().filter(|&length| !lengths.contains(&(length, run.lanes())))
        {
            lengths.push((length, run.lanes()));
            tests.push(builder.compare(
                LLVMIntULE,
                length.ty().constant(run.lanes().into()),
                length,
            ));
        }
        for part in run.mask().into_iter().flat_map(Part::all_of) {
            if !parts.contains(&part) {
                parts.push(part);
                tests.extend(part.tests(builder, lacks));
            }
        }
    }
    let tested = runs.iter().filter_map(|run| Some((run.pointer(), run.tested_alignment()?)));
    let (pointers, alignments): (Vec<Value>, Vec<u64>) = tested.unzip();
    let low_bits = |pointer| builder.resize(builder.to_bits(pointer), 32, Signedness::Unsigned);
    let merged = pointers
        .into_iter()
        .map(low_bits)
        .reduce(|all, one| builder.binary(Opcode::LLVMOr, all, one));
    if let (Some(merged), Some(&align)) = (merged, alignments.iter().max()) {
        let rest = builder.binary(Opcode::LLVMAnd, merged, merged.ty().constant(align as i64 - 1));
        tests.push(builder.compare(LLVMIntEQ, rest, rest.ty().zero()));
    }
    all_hold(builder, tests)
}
