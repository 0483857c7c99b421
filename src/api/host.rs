//! `Lowering::emit` for the host: bitcode that has `genx_launch`.

use super::{Emitted, Error, Lowering, Target, expect_valid};
use crate::decode::bits::takes_high_word;
use crate::decode::call_graph::entry_points;
use crate::decode::{inexact, launch};
use crate::ir;
use crate::ir::Opcode::{LLVMAlloca, LLVMPHI};
use crate::target::layout::{Environment, Kernel, Layout};
use inkwell::module::Module;

/// The stacks of more would not fit the emulator's memory.
const LARGEST_GROUP: u32 = 1024;
const LONGEST_BLOCK: usize = 256;

pub fn build(lowering: &Lowering, source: &Module, lowered: &Module) -> Result<Emitted, Error> {
    let mut kernels = ir::Module::lend(lowered, |module| {
        Vec::from_iter(entry_points(module).into_iter().map(launch::describe))
    });
    ir::Module::lend(source, |module| {
        kernels.iter_mut().for_each(|kernel| adapt(lowering, module, kernel))
    });
    let diagnostics = lowering.run_pass("genx-emulate", lowered)?.0.diagnostics;
    if lowering.target == Target::Source {
        // LLVM's code for x86 fails on some masked accesses and odd vectors.
        ir::Module::lend(lowered, |module| {
            module.run_passes(c"function(scalarize-masked-mem-intrin,scalarizer)")
        });
    }
    ir::Module::lend(lowered, part_high_words);
    ir::Module::lend(lowered, cut_long_blocks);
    expect_valid(lowered)?;
    let layout = Some(Layout::new(Environment::Host, kernels).to_json());
    Ok(Emitted { bytes: lowered.write_bitcode_to_memory().as_slice().into(), layout, diagnostics })
}

/// The JIT sees one block at a time.
fn part_high_words(module: ir::Module) {
    let all = module.functions().flat_map(|function| function.instructions());
    for at in Vec::from_iter(all.filter(|&at| at.ty().count() > 1 && takes_high_word(at)))
        .into_iter()
        .rev()
    {
        ir::Block::split_before(at);
    }
}

/// The time that the JIT takes for a block grows with the square of its length.
fn cut_long_blocks(module: ir::Module) {
    let blocks = module.defined_functions().into_iter().flat_map(|function| function.blocks());
    for block in Vec::from_iter(blocks) {
        let all = Vec::from_iter(block.instructions());
        let body = all.rsplit(|at| at.is(LLVMPHI) || at.is(LLVMAlloca)).next().expect("an end");
        for piece in body.rchunks(LONGEST_BLOCK).take((body.len() - 1) / LONGEST_BLOCK) {
            ir::Block::split_before(piece[0]);
        }
    }
}

/// The emulator passes the status itself.
fn adapt(lowering: &Lowering, source: ir::Module, kernel: &mut Kernel) {
    kernel.arguments.retain(|argument| !argument.status);
    kernel.largest_group = Some(LARGEST_GROUP);
    let function = source.function(&kernel.name).and_then(ir::Function::as_definition);
    kernel.inexact = function.map(inexact::reasons).unwrap_or_default();
    kernel.inexact.extend(lowering.options.fast_math.then(|| "--fast-math".into()));
}
