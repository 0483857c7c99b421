//! Rewrites each access through a traced pointer as one at an offset from its root.
//!
//! ```text
//! %p = getpointer(%buffer, %i)
//! load <2 x i32>, (getelementptr i32, %p, %j)  =>  load i32, getpointer(%buffer, %i + %j)
//!                                                  load i32, getpointer(%buffer, %i + %j + 1)
//! ```

use crate::ir::{Builder, Definition, Instruction, IntPredicate, Opcode, Type, Value};
use crate::passes::spirv::analysis::accesses::PointerUse;
use crate::passes::spirv::analysis::paths::pointee;
use crate::passes::spirv::analysis::resources::buffer_of;
use crate::passes::spirv::analysis::roots::{
    Provenance, Root, Roots, derives_pointer, has_false_cast,
};
use crate::passes::spirv::support::address::{GepOffset, offset_bits};
use crate::passes::spirv::support::flow::{Flow, Otherwise, with_branches};
use crate::passes::spirv::support::lanes::{join, lane, spread};
use crate::passes::spirv::support::rewrite::replace;
use crate::passes::spirv::support::tidy::erase_dead_code;
use crate::passes::spirv::support::types::{is_legal_in_memory, member};
use crate::target::space::GLOBAL;
use crate::target::spirv::Flavour;
use rustc_hash::FxHashMap;
use std::cell::RefCell;

/// Offsets are compared from here up, so a pointer that has stepped below its root stays below it.
const NULL_OFFSET: i64 = -(1 << 28);

pub fn run(builder: &Builder, flavour: Flavour, function: Definition) {
    if flavour == Flavour::Kernel && !has_false_cast(function) {
        return;
    }
    function.expand_constants();
    let instructions: Vec<Instruction> = function.instructions().collect();
    let roots = Roots::of(flavour, function);
    let mut places =
        Places { builder, flavour, roots, twins: Default::default(), numbers: Default::default() };
    places.compute(Twin::Offset, &instructions);
    places.compute(Twin::RootNumber, &instructions);
    // An offset may be a loaded value itself, so nothing is replaced while offsets are in use.
    // Splitting a block from its end keeps the time linear.
    let rewritten = |at: Instruction| Some((at, places.rewrite(at)?));
    let replacements: Vec<(Instruction, Value)> =
        instructions.into_iter().rev().filter_map(rewritten).collect();
    replacements.into_iter().for_each(|(old, new)| replace(old, new));
    erase_dead_code(function);
}

/// An integer that is computed beside a pointer.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Twin {
    /// In bytes from the root.
    Offset,
    /// Which root it is, for a pointer that has several.
    RootNumber,
}

struct Places<'a> {
    builder: &'a Builder,
    flavour: Flavour,
    roots: Roots,
    twins: FxHashMap<(Twin, Value), Value>,
    numbers: RefCell<FxHashMap<Root, i64>>,
}

impl Places<'_> {
    fn provenance(&self, pointer: Value) -> Provenance {
        pointer
            .ty()
            .address_space()
            .map_or(Provenance::Untraced, |_| self.roots.provenance(pointer))
    }

    fn number(&self, root: Root) -> i64 {
        let next = self.numbers.borrow().len() as i64;
        *self.numbers.borrow_mut().entry(root).or_insert(next)
    }

    fn twin_type(&self, pointer: Value) -> Type {
        let bits = offset_bits(self.builder.module(), self.flavour, GLOBAL);
        pointer.ty().with_scalar(self.builder.int_type(bits))
    }

    fn twin(&self, twin: Twin, pointer: Value) -> Value {
        self.twins.get(&(twin, pointer)).copied().unwrap_or_else(|| {
            self.twin_type(pointer).constant(match (twin, self.provenance(pointer).root()) {
                (Twin::RootNumber, Some(root)) => self.number(root),
                (Twin::Offset, None) => NULL_OFFSET,
                _ => 0,
            })
        })
    }

    /// Repeats on twins what each instruction does to pointers.
    fn compute(&mut self, twin: Twin, instructions: &[Instruction]) {
        let (builder, module) = (self.builder, self.builder.module());
        for &at in instructions {
            let provenance @ Provenance::In { .. } = self.provenance(at.value()) else { continue };
            let ty = self.twin_type(at.value());
            let first = || self.twin(twin, at.operand(0));
            builder.forget_inserted();
            builder.before(at);
            let value = match (at.opcode(), provenance.root()) {
                (_, Some(_)) if twin == Twin::RootNumber => continue,
                (Some(Opcode::LLVMCall), Some(Root::Buffer(_, element))) => {
                    let stride = ty.constant(module.allocation_bytes(element) as i64);
                    builder.binary(Opcode::LLVMMul, at.operand(1), stride)
                }
                _ if !derives_pointer(self.flavour, at.value()) => continue,
                (Some(Opcode::LLVMGetElementPtr), _) if twin == Twin::Offset => {
                    GepOffset::of(module, at.value()).add_to(builder, first(), ty.lanes())
                }
                (Some(Opcode::LLVMGetElementPtr), _) if first().ty() == ty => first(),
                (Some(Opcode::LLVMGetElementPtr), _) => spread(builder, first(), ty.lanes()),
                (Some(Opcode::LLVMAddrSpaceCast | Opcode::LLVMBitCast), _) => {
                    builder.bitcast(first(), ty)
                }
                (Some(Opcode::LLVMPHI), _) => builder.phi(ty).value(),
                _ => {
                    let operand = |value: Value| {
                        value.ty().address_space().map_or(value, |_| self.twin(twin, value))
                    };
                    builder.clone_as(at, ty, &Vec::from_iter(at.operands().map(operand))).value()
                }
            };
            self.twins.insert((twin, at.value()), value);
        }
        for phi in instructions.iter().filter_map(|at| at.as_phi()) {
            if let Some(own) = self.twins.get(&(twin, phi.value())).and_then(|own| own.as_phi()) {
                phi.incoming()
                    .for_each(|(value, from)| own.add_incoming(self.twin(twin, value), from));
            }
        }
    }

    /// The replacement of an instruction that uses a traced pointer.
    fn rewrite(&self, at: Instruction) -> Option<Value> {
        let (builder, module) = (self.builder, self.builder.module());
        builder.forget_inserted();
        builder.before(at);
        let is_traced = |pointer: Value| matches!(self.provenance(pointer), Provenance::In { .. });
        if at.is(Opcode::LLVMICmp) && at.operands().any(is_traced) {
            let above_null = |side: usize| {
                let offset = self.twin(Twin::Offset, at.operand(side));
                builder.add(offset, offset.ty().constant(-NULL_OFFSET))
            };
            return Some(builder.compare(at.int_predicate()?, above_null(0), above_null(1)));
        }
        let access = PointerUse::of(module, at)?;
        let pointer = at.operand(access.pointer);
        let Provenance::In { roots, .. } = self.provenance(pointer) else { return None };
        if pointee(pointer) == Some(access.ty) && is_legal_in_memory(self.flavour, access.ty) {
            return None;
        }
        Some(match roots.iter().collect::<Vec<Root>>()[..] {
            [only] => self.access(at, &access, only),
            ref several => {
                let merged =
                    with_branches(builder, at, |flow| self.choose(flow, at, &access, several));
                merged.first().copied().unwrap_or(at.value())
            }
        })
    }

    /// One branch for each root.
    fn choose(
        &self,
        flow: &mut Flow,
        at: Instruction,
        access: &PointerUse,
        roots: &[Root],
    ) -> Vec<Value> {
        let in_first = |_: &mut Flow| {
            let result = self.access(at, access, roots[0]);
            Vec::from_iter((!at.ty().is_void()).then_some(result))
        };
        if roots.len() == 1 {
            return in_first(flow);
        }
        let number = self.twin(Twin::RootNumber, at.operand(access.pointer));
        let own = number.ty().constant(self.number(roots[0]));
        let is_first = self.builder.compare(IntPredicate::LLVMIntEQ, number, own);
        let in_others = |flow: &mut Flow| self.choose(flow, at, access, &roots[1..]);
        flow.choose(is_first, in_first, Otherwise::Run(&in_others))
    }

    fn access(&self, at: Instruction, access: &PointerUse, root: Root) -> Value {
        let (builder, module, ty) = (self.builder, self.builder.module(), access.ty);
        let offset = self.twin(Twin::Offset, at.operand(access.pointer));
        let element = root.element().unwrap_or(ty);
        if element == ty {
            let mut operands: Vec<Value> = at.operands().collect();
            operands[access.pointer] = self.element_at(root, offset);
            return builder.clone_as(at, at.ty(), &operands).value();
        }
        let size = module.allocation_bytes(element);
        let elements = element.vector((module.store_bytes(ty) / size) as u32);
        let address = |number: u32| {
            let offset = builder.add(offset, offset.ty().constant(i64::from(number) * size as i64));
            self.element_at(root, offset)
        };
        if at.is(Opcode::LLVMStore) {
            let data = builder.bitcast(at.operand(0), elements);
            let store = |number| {
                builder.store_like(at, lane(builder, data, number), address(number), size as u32)
            };
            return (0..elements.count()).map(store).last().expect("an element");
        }
        let load = |number| builder.load_like(at, element, address(number), size as u32);
        let loaded: Vec<Value> = (0..elements.count()).map(load).collect();
        builder.bitcast(join(builder, elements, &loaded), ty)
    }

    /// A pointer to the number that lies `offset` bytes into the root.
    fn element_at(&self, root: Root, mut offset: Value) -> Value {
        let (builder, module) = (self.builder, self.builder.module());
        let whole = offset;
        let mut index_of = |element: Type| {
            let stride = builder.int(32, module.allocation_bytes(element) as i64);
            let index = builder.binary(Opcode::LLVMUDiv, offset, stride);
            offset = builder.binary(Opcode::LLVMURem, offset, stride);
            index
        };
        let (base, ty) = match root {
            Root::Uncast(base) => return builder.gep(builder.int_type(8), base, &[whole]),
            Root::Variable(variable, ty) => (variable, ty),
            Root::Buffer(handle, element) => {
                let sample = handle.users().find(|&user| buffer_of(user).is_some());
                let getpointer = sample.and_then(Value::callee).expect("the call that is the root");
                (builder.call(getpointer, &[handle, index_of(element)]).value(), element)
            }
        };
        let inner = |&outer: &Type| Some(member(outer, 0)).filter(|&inner| inner != outer);
        let mut path = vec![builder.int(32, 0)];
        path.extend(std::iter::successors(inner(&ty), inner).map(index_of));
        if path.len() == 1 { base } else { builder.gep(ty, base, &path) }
    }
}
