//! The time that llc takes for a shader grows with the square of its blocks, and its memory with the
//! product of shaders and bindings. So it gets all shaders as one block of one function, and `blocks` builds
//! them again from their *outlines*.
//!
//! In that block each shader has, for each of its blocks, a `Phi` for each phi, the instructions and a
//! `BlockEnd`. Then it has an `Operand` for each value that a phi or a branch reads, in the same order.

use crate::decode::call_graph::workgroup;
use crate::ir::walk::with_opcode;
use crate::ir::{Block, Builder, Definition, Instruction, Opcode};
use crate::passes::spirv::analysis::placeholders::Placeholder;
use crate::passes::spirv::analysis::structure::Structure;
use crate::passes::spirv::analysis::structure::has_fixed_shape;
use rspirv::spirv::LoopControl;
use rustc_hash::FxHashMap;

/// A shader without its instructions. Blocks go by their positions.
pub struct Outline {
    pub name: String,
    pub workgroup: [u32; 3],
    pub blocks: Vec<BlockOutline>,
}

pub struct BlockOutline {
    /// For each phi, the blocks that its operands come from.
    pub phis: Vec<Vec<usize>>,
    pub targets: Vec<usize>,
    /// If it ends in the branch of a selection.
    pub merge: Option<usize>,
    /// If it is the header of a loop.
    pub repeats: Option<LoopOutline>,
}

#[derive(Clone, Copy)]
pub struct LoopOutline {
    pub latch: usize,
    pub exit: usize,
    pub control: LoopControl,
}

/// Leaves the first function that has an outline, with the code of all. The others go to llc as they are.
pub fn take(shaders: &[Definition]) -> Vec<Outline> {
    let nested = Vec::from_iter(shaders.iter().filter_map(|&of| Some((of, structure(of)?))));
    let Some(&(host, _)) = nested.first() else { return Vec::new() };
    let outlines = nested.iter().map(|(shader, found)| outline(*shader, found)).collect();
    let builder = &Builder::new(host.module());
    let (start, all) = (host.blocks().next().expect("a body"), host.append_block());
    builder.at_end(all);
    let end = builder.ret(None).as_instruction().expect("a return");
    builder.before(end);
    for (shader, found) in &nested {
        move_code(builder, &found.blocks, end);
        if *shader != host {
            shader.erase();
        }
    }
    all.move_before(start);
    host.run_passes(c"unreachableblockelim");
    outlines
}

/// Convergence tokens need their blocks, and llc cannot give a placeholder the type of a pointer.
fn structure(shader: Definition) -> Option<Structure> {
    if has_fixed_shape(shader) {
        return None;
    }
    // llc does this too, and would go wrong without the branches.
    shader.run_passes(c"mem2reg");
    let has_numbers = |phi: Instruction| {
        phi.ty().scalar().int_bits().or(phi.ty().scalar().float_bits()).is_some()
    };
    Structure::of(shader).filter(|_| with_opcode(shader, Opcode::LLVMPHI).all(has_numbers))
}

fn outline(shader: Definition, found: &Structure) -> Outline {
    let numbers = FxHashMap::from_iter(found.blocks.iter().copied().zip(0..));
    let of_block = |block: &Block| BlockOutline {
        phis: (block.instructions().map_while(|at| at.as_phi()))
            .map(|phi| phi.incoming().map(|(_, from)| numbers[&from]).collect())
            .collect(),
        targets: block.successors().map(|to| numbers[&to]).collect(),
        merge: found.selections.get(block).map(|merge| numbers[merge]),
        repeats: found.loops.get(block).map(|own| LoopOutline {
            latch: numbers[&own.latch],
            exit: numbers[&own.exit],
            control: control(own.latch.terminator()),
        }),
    };
    Outline {
        name: shader.name(),
        workgroup: workgroup(*shader).unwrap_or([1; 3]),
        blocks: found.blocks.iter().map(of_block).collect(),
    }
}

fn control(latch: Instruction) -> LoopControl {
    let asks = |wish: &str| latch.has_loop_property(&format!("llvm.loop.unroll.{wish}"));
    if asks("disable") {
        LoopControl::DONT_UNROLL
    } else if asks("enable") || asks("full") {
        LoopControl::UNROLL
    } else {
        LoopControl::NONE
    }
}

/// Only the phis and the terminators stay, and nothing uses them.
fn move_code(builder: &Builder, blocks: &[Block], end: Instruction) {
    for block in blocks {
        for at in Vec::from_iter(block.instructions()) {
            if at.as_phi().is_some() {
                at.replace_uses_with(Placeholder::Phi.call_for(at.ty(), builder, &[]));
            } else if at != block.terminator() {
                at.move_before(end);
            }
        }
        Placeholder::BlockEnd.call(builder, &[]);
    }
    for block in blocks {
        let phis = block.instructions().map_while(|at| at.as_phi());
        for operand in phis.flat_map(|phi| phi.operands()).chain(block.branch_condition()) {
            Placeholder::Operand.call(builder, &[operand]);
        }
    }
}
