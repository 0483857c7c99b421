//! Builds the shaders again from the one block that llc has translated, as their outlines say.

use super::binary::{Binary, id_at};
use super::outline::{LoopOutline, Outline};
use crate::passes::spirv::analysis::placeholders::Placeholder;
use rspirv::dr::{Block, Function, Instruction, Operand};
use rspirv::spirv::{ExecutionMode, Op, SelectionControl, Word};
use rustc_hash::FxHashMap;
use std::collections::VecDeque;

pub fn rebuild(binary: &mut Binary, outlines: &[Outline]) {
    let Some(first) = outlines.first() else { return };
    let (meanings, mut bound) = (binary.placeholders(), binary.header().bound);
    let module = &mut binary.module;
    let is_host = |entry: &mut Instruction| entry.operands[2].unwrap_literal_string() == first.name;
    let entry =
        module.entry_points.extract_if(.., is_host).next().expect("llc keeps the entry point");
    let id = id_at(&entry, 1);
    let modes = Vec::from_iter(module.execution_modes.extract_if(.., |mode| id_at(mode, 0) == id));
    let mut host =
        module.functions.extract_if(.., |of| of.def_id() == Some(id)).next().expect("it");
    let all = std::mem::take(&mut host.blocks).into_iter().flat_map(|block| block.instructions);
    let (variables, code): (Vec<_>, _) = all.partition(|at| at.class.opcode == Op::Variable);
    let variables = FxHashMap::from_iter(variables.into_iter().map(|at| (at.result_id, at)));
    let mut stream = Stream { code: code.into(), meanings: &meanings };

    for outline in outlines {
        let mut function =
            Function { blocks: build_blocks(outline, &mut stream, &mut bound), ..host.clone() };
        declare_variables(&mut function, &variables, &mut bound);
        let id = fresh(&mut bound);
        function.def.as_mut().expect("a definition").result_id = Some(id);
        module.functions.push(function);
        let operands = [entry.operands[0].clone(), Operand::IdRef(id), outline.name.clone().into()];
        module.entry_points.push(plain(Op::EntryPoint, operands));
        for mut mode in modes.iter().cloned() {
            mode.operands[0] = Operand::IdRef(id);
            if mode.operands[1] == Operand::ExecutionMode(ExecutionMode::LocalSize) {
                mode.operands.splice(2.., outline.workgroup.map(Operand::LiteralBit32));
            }
            module.execution_modes.push(mode);
        }
    }
    binary.header().bound = bound;
}

fn fresh(bound: &mut Word) -> Word {
    std::mem::replace(bound, *bound + 1)
}

fn plain(opcode: Op, operands: impl IntoIterator<Item = Operand>) -> Instruction {
    Instruction::new(opcode, None, None, operands.into_iter().collect())
}

fn on_ids(opcode: Op, ids: impl IntoIterator<Item = Word>) -> Instruction {
    plain(opcode, ids.into_iter().map(Operand::IdRef))
}

fn selection_merge(label: Word) -> Instruction {
    plain(Op::SelectionMerge, [Operand::IdRef(label), SelectionControl::NONE.into()])
}

struct Stream<'a> {
    code: VecDeque<Instruction>,
    meanings: &'a FxHashMap<Word, Placeholder>,
}

impl Stream<'_> {
    fn meaning(&self, at: &Instruction) -> Option<Placeholder> {
        (at.class.opcode == Op::FunctionCall).then(|| self.meanings.get(&id_at(at, 0)).copied())?
    }

    /// The next such placeholder. What comes before it is added to `skipped`.
    fn take(&mut self, wanted: Placeholder, skipped: &mut Vec<Instruction>) -> Instruction {
        loop {
            let at = self.code.pop_front().expect("llc keeps each placeholder");
            if self.meaning(&at) == Some(wanted) {
                return at;
            }
            skipped.push(at);
        }
    }
}

/// The labels that one block of the outline takes.
struct Labels {
    first: Word,
    /// Of the block that has its terminator.
    last: Word,
    /// For a header, the loop's continue target.
    again: Word,
}

fn build_blocks(outline: &Outline, stream: &mut Stream, bound: &mut Word) -> Vec<Block> {
    let mut labels = Vec::from_iter(outline.blocks.iter().map(|_| {
        let first = fresh(bound);
        Labels { first, last: first, again: fresh(bound) }
    }));
    let mut parts = Vec::new();
    for (number, own) in outline.blocks.iter().enumerate() {
        let mut code = Vec::new();
        let phis =
            Vec::from_iter(own.phis.iter().map(|_| stream.take(Placeholder::Phi, &mut code)));
        stream.take(Placeholder::BlockEnd, &mut code);
        let mut blocks = vec![labelled(labels[number].first, Vec::new())];
        if let Some(LoopOutline { exit, control, .. }) = own.repeats {
            let (body, targets) = (fresh(bound), [labels[exit].first, labels[number].again]);
            let operands = targets.map(Operand::IdRef).into_iter().chain([control.into()]);
            blocks[0]
                .instructions
                .extend([plain(Op::LoopMerge, operands), on_ids(Op::Branch, [body])]);
            blocks.push(labelled(body, Vec::new()));
        }
        for at in code {
            match stream.meaning(&at) {
                Some(Placeholder::ExitIf) => exit_if(&mut blocks, id_at(&at, 1), bound),
                _ => last_of(&mut blocks).push(at),
            }
        }
        labels[number].last = blocks.last().and_then(Block::label_id).expect("a label");
        parts.push((phis, blocks));
    }

    let is_back =
        |from: usize, to: usize| outline.blocks[to].repeats.is_some_and(|of| of.latch == from);
    // llc may build a constant where it is first used.
    let (mut all, mut constants) = (Vec::new(), Vec::new());
    let mut operand = || id_at(&stream.take(Placeholder::Operand, &mut constants), 1);
    for (number, (own, (calls, mut blocks))) in outline.blocks.iter().zip(parts).enumerate() {
        let source = |from: usize| {
            if is_back(from, number) { labels[number].again } else { labels[from].last }
        };
        let phi = |(call, sources): (Instruction, &Vec<usize>)| {
            let pairs = sources.iter().flat_map(|&from| [operand(), source(from)]);
            Instruction::new(
                Op::Phi,
                call.result_type,
                call.result_id,
                pairs.map(Operand::IdRef).collect(),
            )
        };
        blocks[0].instructions.splice(..0, calls.into_iter().zip(&own.phis).map(phi));
        let target =
            |&to: &usize| if is_back(number, to) { labels[to].again } else { labels[to].first };
        let end = last_of(&mut blocks);
        end.extend(own.merge.map(|merge| selection_merge(labels[merge].first)));
        end.push(match Vec::from_iter(own.targets.iter().map(target))[..] {
            [on, off] => on_ids(Op::BranchConditional, [operand(), on, off]),
            [next] => on_ids(Op::Branch, [next]),
            _ => plain(Op::Return, []),
        });
        all.extend(blocks);
        for header in own.targets.iter().filter(|&&to| is_back(number, to)).map(|&to| &labels[to]) {
            all.push(labelled(header.again, vec![on_ids(Op::Branch, [header.first])]));
        }
    }
    all[0].instructions.splice(..0, constants);
    all
}

fn labelled(label: Word, instructions: Vec<Instruction>) -> Block {
    Block { label: Some(Instruction::new(Op::Label, None, Some(label), Vec::new())), instructions }
}

fn last_of(blocks: &mut [Block]) -> &mut Vec<Instruction> {
    &mut blocks.last_mut().expect("a block").instructions
}

fn exit_if(blocks: &mut Vec<Block>, condition: Word, bound: &mut Word) {
    let [leaving, staying] = [fresh(bound), fresh(bound)];
    let branch = on_ids(Op::BranchConditional, [condition, leaving, staying]);
    last_of(blocks).extend([selection_merge(staying), branch]);
    blocks.extend([labelled(leaving, vec![plain(Op::Return, [])]), labelled(staying, Vec::new())]);
}

/// Each function gets its own copy of the private variables that it names.
fn declare_variables(
    function: &mut Function,
    variables: &FxHashMap<Option<Word>, Instruction>,
    bound: &mut Word,
) {
    let (mut copies, mut ids) = (Vec::new(), FxHashMap::default());
    let code = function.blocks.iter_mut().flat_map(|block| &mut block.instructions);
    for id in code.flat_map(|at| &mut at.operands).filter_map(Operand::id_ref_any_mut) {
        let Some(variable) = variables.get(&Some(*id)) else { continue };
        *id = *ids.entry(*id).or_insert_with(|| {
            let own = fresh(bound);
            copies.push(Instruction { result_id: Some(own), ..variable.clone() });
            own
        });
    }
    function.blocks[0].instructions.splice(..0, copies);
}
