//! Copies a rewrite, and as much of the code around it as is asked for, into a graph.

use super::Rewrite;
use super::algebra::{Arithmetic, Bitwise, Promises};
use super::callee::{Addressing, KnownCallee, KnownCallees, PortableForm};
use super::facts::{Facts, facts_of, with_known_bits};
use super::graph::{Graph, Node, Op, Operand, element_count};
use super::origin::{GenericOrigins, MemoryOrigin};
use crate::ir::{
    Call, GepStep, Instruction, IntPredicate, Module, Nature, Opcode, Signedness, Value,
};
use crate::target::intrinsics::{Family, Role};
use rustc_hash::FxHashMap;

/// How much of the code around a rewrite goes into its graph. What is left out becomes an input
/// that may hold anything, so a proof with any reach is a proof.
#[derive(Clone, Copy)]
pub struct Reach {
    /// How many definitions deep the operands of the old code are followed.
    pub depth: u32,
    /// The same for the values that the new code reads.
    pub behind_new: u32,
    /// Whether to ask for known bits and origins, and to keep the constant bases of messages.
    pub facts: bool,
    /// Whether a result that is never negative is extended whole, which keeps its bounds.
    pub keeps_bounds: bool,
    /// Whether indices are compared as the extensions that their addresses hold.
    pub compares_extended: bool,
}

/// The most definitions around a rewrite that one graph takes.
const MOST_FOLLOWED: usize = 4096;

#[derive(Default)]
pub struct GraphReader {
    pub callees: KnownCallees,
    pub graph: Graph,
    origins: GenericOrigins,
    numbers: FxHashMap<Value, u32>,
    /// Each node's value, and how many more definitions may be followed from it.
    values: Vec<(Value, u32)>,
}

impl GraphReader {
    /// The node of a value in the last graph.
    pub fn number(&self, value: impl Into<Value>) -> Option<u32> {
        self.numbers.get(&value.into()).copied()
    }

    pub fn read(&mut self, rewrite: &Rewrite, reach: Reach) -> Result<(), String> {
        let graph = &mut self.graph;
        graph.nodes.clear();
        graph.operands.clear();
        graph.literals.clear();
        graph.results.clear();
        // Clearing takes time by capacity, which one large rewrite would leave high.
        self.numbers.clear();
        self.numbers.shrink_to(256.max(2 * rewrite.new.len()));
        self.values.clear();
        let (old, own) = (rewrite.old.len(), rewrite.old.len() + rewrite.new.len());
        (graph.old, graph.new) = (0..old as u32, old as u32..own as u32);
        graph.distinct_addresses = rewrite.distinct_addresses;
        graph.keeps_constants = reach.facts;
        graph.compares_extended = reach.compares_extended;
        for &instruction in rewrite.old.iter().chain(rewrite.new) {
            self.node_for(instruction.value(), 0);
        }
        if self.values.len() != own {
            return Err("an instruction is listed twice".into());
        }

        // The new code's operands are numbered first, since the first visit fixes the depth.
        self.add_own(rewrite.module, rewrite.new, reach.behind_new, reach)?;
        for &(from, to) in rewrite.replacements {
            let pair = (self.operand(from.value(), 0), self.operand(to, reach.behind_new));
            self.graph.results.push(pair);
        }
        self.add_own(rewrite.module, rewrite.old, reach.depth, reach)?;
        self.graph.nodes.rotate_right(old);

        let index = self.variable_index(rewrite.old);
        while let Some(&(value, depth)) = self.values.get(self.graph.nodes.len()) {
            let is_near = depth > 0 && self.graph.nodes.len() < own + MOST_FOLLOWED;
            let most = index.filter(|index| index.0 == value).map(|index| index.1);
            let op = ((is_near || value.is_constant()) && most.is_none())
                .then(|| self.op_of(rewrite.module, value));
            match op.flatten().filter(|&op| is_followed(rewrite.module, value, op)) {
                Some(op) => {
                    let op = if reach.facts {
                        with_known_bits(rewrite.module, value, op, reach)
                    } else {
                        op
                    };
                    // All the fields of an aggregate count as one step.
                    self.add_node(
                        rewrite.module,
                        value,
                        op,
                        depth.saturating_sub((op != Op::InsertValue).into()),
                        reach,
                    )
                }
                None => {
                    let is_asked = reach.facts && most.is_none();
                    let known = is_asked.then(|| facts_of(rewrite.module, value)).flatten();
                    let op = Op::Input(Facts { most, ..known.unwrap_or_default() });
                    self.graph.nodes.push(Node {
                        op,
                        ty: value.ty(),
                        operands: 0..0,
                        literals: 0..0,
                    });
                }
            }
        }
        Ok(())
    }

    fn add_own(
        &mut self,
        module: Module,
        instructions: &[Instruction],
        depth: u32,
        reach: Reach,
    ) -> Result<(), String> {
        for &instruction in instructions {
            let op = self
                .op_of(module, instruction.value())
                .ok_or_else(|| format!("no rule for `{instruction}`"))?;
            self.add_node(module, instruction.value(), op, depth, reach);
        }
        Ok(())
    }

    /// The index of a lone element access, and the last that gives a defined result.
    fn variable_index(&self, old: &[Instruction]) -> Option<(Value, u64)> {
        let &[access] = old else { return None };
        let index = match access.opcode()? {
            Opcode::LLVMExtractElement => access.operand(1),
            Opcode::LLVMInsertElement => access.operand(2),
            _ => return None,
        };
        Some((index, u64::from(access.operand(0).ty().lanes()?) - 1))
    }

    fn node_for(&mut self, value: Value, depth: u32) -> Operand {
        Operand::Node(*self.numbers.entry(value).or_insert_with(|| {
            self.values.push((value, depth));
            self.values.len() as u32 - 1
        }))
    }

    fn operand(&mut self, value: Value, depth: u32) -> Operand {
        match value.nature() {
            Nature::Data => Operand::Data(value),
            _ => self.node_for(value, depth),
        }
    }

    fn add_node(&mut self, module: Module, value: Value, op: Op, depth: u32, reach: Reach) {
        let (first_operand, first_literal) = (self.graph.operands.len(), self.graph.literals.len());
        // Messages that differ only in a constant base or surface can share a proof.
        let is_general = |at: usize| match op {
            Op::Call(KnownCallee::Message(row)) if !reach.facts => match row.0.operands.get(at) {
                Some(Role::Base) => true,
                // The alignment that a block needs depends on its surface.
                Some(Role::Surface) => row.0.family != Family::Block,
                _ => false,
            },
            _ => false,
        };
        let call = value.as_call();
        let count = call.map_or(usize::MAX, |call| call.arguments().len());
        for (at, operand) in value.operands().take(count).enumerate() {
            let operand = match is_general(at) {
                true => self.node_for(operand, depth),
                false => self.operand(operand, depth),
            };
            self.graph.operands.push(operand);
        }
        let literals = &mut self.graph.literals;
        match op {
            Op::Gep => {
                for step in value.gep_steps(module).unwrap_or_default() {
                    let (is_index, bytes) = match step {
                        GepStep::Field(offset) => (0, offset),
                        GepStep::Index { stride, .. } => (1, stride),
                    };
                    literals.extend([is_index, bytes as i32, (bytes >> 32) as i32]);
                }
            }
            Op::Shuffle => literals.extend(value.shuffle_mask().unwrap_or_default()),
            Op::ExtractValue | Op::InsertValue => {
                let path = value.aggregate_indices().unwrap_or_default();
                literals.extend(path.iter().map(|&index| index as i32))
            }
            Op::Call(KnownCallee::Portable(access))
                if !matches!(access.addressing, Addressing::ViewIndices | Addressing::ViewRow)
                    && count > 1
                    && let Some(call) = call =>
            {
                let at = usize::from(access.writes);
                let align = call
                    .argument_alignment(at)
                    .unwrap_or_else(|| default_alignment(module, call, access));
                // The new access of a view must not know more than the old one.
                let origin = match reach.facts && self.graph.old.contains(&self.numbers[&value]) {
                    true => self.origins.of(call, value.operand(at)),
                    false => MemoryOrigin::Unknown,
                };
                literals.extend([align.ilog2() as i32, origin as i32]);
            }
            _ => {}
        }
        let operands = first_operand as u32..self.graph.operands.len() as u32;
        let literals = first_literal as u32..self.graph.literals.len() as u32;
        self.graph.nodes.push(Node { op, ty: value.ty(), operands, literals });
    }

    fn op_of(&mut self, module: Module, value: Value) -> Option<Op> {
        use Opcode::*;
        let Some(opcode) = value.opcode().or_else(|| value.operator()) else {
            return (value.nature() == Nature::Aggregate).then_some(Op::Aggregate);
        };
        let arithmetic = |kind| {
            let is_exact = [Signedness::Unsigned, Signedness::Signed]
                .map(|as_read| value.never_wraps(as_read));
            Op::Arithmetic(kind, Promises { is_exact, is_nonnegative: false })
        };
        Some(match opcode {
            LLVMCall => Op::Call(self.callees.of(value.as_instruction()?)?),
            LLVMAdd => arithmetic(Arithmetic::Add),
            LLVMSub => arithmetic(Arithmetic::Subtract),
            LLVMMul => arithmetic(Arithmetic::Multiply),
            LLVMShl => arithmetic(Arithmetic::ShiftLeft),
            LLVMAnd => Op::Bitwise(Bitwise::And),
            LLVMOr => Op::Bitwise(Bitwise::Or),
            LLVMXor => Op::Bitwise(Bitwise::Xor),
            LLVMLShr => Op::ShiftRight(Signedness::Unsigned),
            LLVMAShr => Op::ShiftRight(Signedness::Signed),
            LLVMTrunc | LLVMZExt | LLVMPtrToInt | LLVMIntToPtr => Op::Resize(Signedness::Unsigned),
            LLVMSExt => Op::Resize(Signedness::Signed),
            LLVMBitCast => Op::Bitcast,
            LLVMAddrSpaceCast => Op::SpaceCast,
            LLVMICmp => comparison(value.comparison()?),
            LLVMSelect => Op::Select,
            LLVMFreeze => Op::Freeze,
            LLVMGetElementPtr => value.gep_steps(module).map(|_| Op::Gep)?,
            LLVMExtractElement => Op::ExtractElement,
            LLVMInsertElement => Op::InsertElement,
            LLVMShuffleVector => value.shuffle_mask().map(|_| Op::Shuffle)?,
            LLVMExtractValue => value.aggregate_indices().map(|_| Op::ExtractValue)?,
            LLVMInsertValue => value.aggregate_indices().map(|_| Op::InsertValue)?,
            _ => return None,
        })
    }
}

/// The alignment of an access without an `align` attribute, by LLVM's language reference.
fn default_alignment(module: Module, call: Call, access: PortableForm) -> u64 {
    let data = if access.writes { call.operand(0).ty() } else { call.ty() };
    if !access.has_length || data.lanes().is_none() {
        return 1;
    }
    let unit = if access.addressing == Addressing::Consecutive { data } else { data.scalar() };
    module.alignment_of(unit)
}

fn comparison(predicate: IntPredicate) -> Op {
    use IntPredicate::*;
    let signed = matches!(predicate, LLVMIntSLT | LLVMIntSLE | LLVMIntSGT | LLVMIntSGE);
    if matches!(predicate, LLVMIntEQ | LLVMIntNE) {
        return Op::Equal { negated: predicate == LLVMIntNE };
    }
    let swapped = matches!(predicate, LLVMIntUGT | LLVMIntSGT | LLVMIntULE | LLVMIntSLE);
    let negated = matches!(predicate, LLVMIntUGE | LLVMIntSGE | LLVMIntULE | LLVMIntSLE);
    Op::Less { signed, swapped, negated }
}

/// Whether a definition outside the rewrite is worth following: moves and address arithmetic are.
fn is_followed(module: Module, value: Value, op: Op) -> bool {
    let is_data =
        |at: usize| at < value.operand_count() && value.operand(at).nature() == Nature::Data;
    let is_useful = match op {
        Op::Input(_) | Op::Freeze => false,
        Op::Select | Op::ShiftRight(_) | Op::Bitwise(Bitwise::And | Bitwise::Xor) => {
            value.is_constant()
        }
        Op::Arithmetic(Arithmetic::ShiftLeft, _) | Op::ExtractElement => is_data(1),
        Op::InsertElement => is_data(2),
        Op::Call(KnownCallee::ReadRegion) => is_data(4),
        Op::Call(KnownCallee::WriteRegion) => is_data(5),
        Op::Call(callee) => {
            matches!(callee, KnownCallee::ReadPredicate | KnownCallee::WritePredicate)
        }
        _ => true,
    };
    let is_plain = |value: Value| element_count(module, value.ty()).is_some();
    let is_readable =
        |operand: Value| operand.ty().scalar().int_bits().is_some() || is_plain(operand);
    is_useful && is_plain(value) && value.operands().all(is_readable)
}
