//! A function, compiled to closures over the slots of its frame.

use super::JUNK;
use super::{Interpreter, Outcome, library};
use genx_lower::ir::{Block, Builder, Function, Module, Opcode, Type, Value};
use rustc_hash::FxHashMap;
use std::ops::Range;

pub type Step = Box<dyn Fn(&mut Interpreter, &mut [u64]) -> Outcome>;
pub type Slots = Range<usize>;

pub struct Edge {
    pub to: usize,
    /// What the phis take: to a slot, from a slot.
    pub moves: Vec<(usize, usize)>,
}

pub enum Exit {
    /// The condition's value picks the edge.
    Branch {
        condition: Option<usize>,
        edges: Vec<Edge>,
    },
    Return(Slots),
    Unreachable,
}

pub struct Run {
    pub steps: Vec<Step>,
    pub exit: Exit,
}

pub struct Routine {
    /// Starts with the parameters, and holds the constants.
    pub frame: Vec<u64>,
    pub blocks: Vec<Run>,
}

/// A scalar inside a type.
#[derive(Clone, Copy)]
pub struct Leaf {
    pub offset: u64,
    pub bits: u32,
}

pub fn leaves(module: Module, ty: Type) -> Vec<Leaf> {
    let inside = |part: Type, start: u64| {
        leaves(module, part)
            .into_iter()
            .map(move |leaf| Leaf { offset: start + leaf.offset, ..leaf })
    };
    if let Some(bits) = module.scalar_bits(ty) {
        assert!(bits <= 64, "the interpreter has no {ty}");
        (0..ty.count()).map(|lane| Leaf { offset: (lane * bits / 8).into(), bits }).collect()
    } else if let Some((element, length)) = ty.as_array() {
        (0..length).flat_map(|at| inside(element, at * module.allocation_bytes(element))).collect()
    } else {
        let fields = ty.fields().unwrap_or_default().into_iter().zip(0..);
        fields.flat_map(|(field, at)| inside(field, module.field_offset(ty, at))).collect()
    }
}

pub fn cut(number: u64, bits: u32) -> u64 {
    number & u64::MAX >> (64 - bits)
}

pub fn junk(bits: u32) -> u64 {
    cut(u64::from_le_bytes([JUNK; 8]), bits)
}

pub struct RoutineBuilder<'a> {
    pub machine: &'a mut Interpreter,
    builder: Builder,
    pub frame: Vec<u64>,
    slots: FxHashMap<Value, Slots>,
}

impl RoutineBuilder<'_> {
    fn new(machine: &mut Interpreter) -> RoutineBuilder<'_> {
        RoutineBuilder {
            builder: Builder::new(machine.module),
            machine,
            frame: Vec::new(),
            slots: FxHashMap::default(),
        }
    }

    /// New slots, full of junk.
    pub fn reserve(&mut self, ty: Type) -> Slots {
        let (module, start) = (self.machine.module, self.frame.len());
        match module.scalar_bits(ty) {
            Some(bits @ ..=64) => self.frame.resize(start + ty.count() as usize, junk(bits)),
            _ => self.frame.extend(leaves(module, ty).iter().map(|leaf| junk(leaf.bits))),
        }
        start..self.frame.len()
    }

    pub fn slots(&mut self, value: Value) -> Slots {
        if let Some(slots) = self.slots.get(&value) {
            return slots.clone();
        }
        let slots = self.reserve(value.ty());
        self.slots.insert(value, slots.clone());
        if value.is_constant() {
            self.evaluate(value, slots.start);
        }
        slots
    }

    /// Puts a constant in the slots from `start`, and gives their end.
    fn evaluate(&mut self, constant: Value, start: usize) -> usize {
        let ty = constant.ty();
        let address = || self.machine.addresses.get(&constant).copied();
        if let Some(number) = constant.as_unsigned().or_else(address) {
            self.frame[start] = number;
        } else if constant.operator().is_some() {
            let from = self.slots(constant);
            self.step(constant)(self.machine, &mut self.frame)
                .expect("a constant touches no memory");
            self.frame.copy_within(from.clone(), start);
            return start + from.len();
        } else if ty.lanes().is_some() || self.machine.module.scalar_bits(ty).is_none() {
            let parts = (0..).map_while(|at| constant.element(at));
            return parts.fold(start, |at, part| self.evaluate(part, at));
        } else if constant.is_zero() {
            self.frame[start] = 0;
        } else if !constant.is_undef() {
            self.frame[start] = self.builder.to_bits(constant).as_unsigned().expect("a float");
        }
        start + 1
    }

    /// Phis take their values at once, so each goes through slots of the edge's own.
    fn edge(&mut self, from: Block, to: Block, numbers: &FxHashMap<Block, usize>) -> Edge {
        let (mut moves, mut arrivals) = (Vec::new(), Vec::new());
        for phi in to.instructions().map_while(|at| at.as_phi()) {
            let (value, _) = phi.incoming().find(|incoming| incoming.1 == from).unwrap();
            let between = self.reserve(phi.ty());
            moves.extend(between.clone().zip(self.slots(value)));
            arrivals.extend(self.slots(phi.value()).zip(between));
        }
        Edge { to: numbers[&to], moves: [moves, arrivals].concat() }
    }

    fn block(&mut self, block: Block, numbers: &FxHashMap<Block, usize>) -> Run {
        let last = block.last().expect("a terminator");
        let body = block.instructions().filter(|&at| at != last && !at.is(Opcode::LLVMPHI));
        let steps = body.map(|at| self.step(at.value())).collect();
        let exit = match last.opcode().unwrap() {
            Opcode::LLVMRet => {
                Exit::Return(last.operands().next().map_or(0..0, |value| self.slots(value)))
            }
            Opcode::LLVMUnreachable => Exit::Unreachable,
            // The operands are the condition, the block for false, and the block for true.
            Opcode::LLVMBr => Exit::Branch {
                condition: (last.operand_count() == 3).then(|| self.slots(last.operand(0)).start),
                edges: last
                    .operands()
                    .filter_map(Value::as_block)
                    .map(|to| self.edge(block, to, numbers))
                    .collect(),
            },
            _ => panic!("the interpreter has no {last}"),
        };
        Run { steps, exit }
    }
}

impl Routine {
    pub fn compile(machine: &mut Interpreter, function: Function) -> Routine {
        if function.is_declaration() {
            let perform = library(&function.name());
            let step: Step = Box::new(move |machine, frame| {
                perform(machine, frame).map(|result| frame[0] = result)
            });
            let exit = Exit::Return(0..usize::from(!function.result_type().is_void()));
            return Routine { frame: vec![0; 6], blocks: vec![Run { steps: vec![step], exit }] };
        }
        let mut compiler = RoutineBuilder::new(machine);
        function.parameters().for_each(|parameter| _ = compiler.slots(parameter));
        let numbers: FxHashMap<Block, usize> = function.blocks().zip(0..).collect();
        let blocks = function.blocks().map(|block| compiler.block(block, &numbers)).collect();
        Routine { frame: compiler.frame, blocks }
    }
}

pub fn initialize_globals(machine: &mut Interpreter) -> Outcome {
    let mut compiler = RoutineBuilder::new(machine);
    for global in compiler.machine.module.globals() {
        if let Some(content) = global.initializer().filter(|content| !content.is_zero()) {
            compiler.store(content, global.value())(compiler.machine, &mut compiler.frame)?;
        }
    }
    Ok(())
}
