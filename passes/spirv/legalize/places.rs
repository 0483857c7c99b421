//! Rewrites each access through a traced pointer as one at an offset from its root.
//!
//! ```text
//! %p = getpointer(%buffer, %i)
//! load <2 x i32>, (getelementptr i32, %p, %j)  =>  load i32, getpointer(%buffer, %i + %j)
//!                                                  load i32, getpointer(%buffer, %i + %j + 1)
//! ```

use crate::driver::Session;
use crate::ir::contents::member;
use crate::ir::dead_code::erase_dead_code;
use crate::ir::walk::replace;
use crate::ir::{
    AtomicOperation, Atomicity, Builder, Definition, Flow, Instruction, IntPredicate, Opcode,
    Otherwise, Scope, Type, Value, with_branches,
};
use crate::passes::spirv::analysis::accesses::{Manner, PointerUse};
use crate::passes::spirv::analysis::paths::pointee;
use crate::passes::spirv::analysis::resources::buffer_of;
use crate::passes::spirv::analysis::roots::{
    Provenance, Root, Roots, derives_pointer, has_false_cast,
};
use crate::passes::spirv::support::address::{BELOW_ROOT, GepOffset, ROOT_SPAN_BITS, offset_bits};
use crate::passes::spirv::support::types::is_legal_in_memory;
use crate::rules::formulas::{by_constant, width};
use crate::rules::lanes::{join, lane, spread};
use crate::target::space::{GLOBAL, LOCAL};
use crate::target::spirv::Flavour;
use rustc_hash::FxHashMap;
use std::cell::RefCell;

const NULL_OFFSET: i64 = -BELOW_ROOT;

pub fn run(session: &mut Session, function: Definition) {
    let (builder, flavour) = (&session.builder, session.flavour());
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

fn is_shared(root: Root) -> bool {
    match root {
        Root::Variable(variable, _) => variable.ty().address_space() == Some(LOCAL),
        Root::Buffer(..) | Root::Uncast(_) => true,
    }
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
        // Null has the number 0.
        let next = self.numbers.borrow().len() as i64 + 1;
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
                    builder.binary(
                        Opcode::LLVMMul,
                        builder.zext_or_trunc(at.operand(1), width(stride)),
                        stride,
                    )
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
        if self.flavour == Flavour::Kernel && at.operands().any(is_traced) {
            let address = |side: usize| self.address(at.operand(side));
            if let Some(predicate) = at.int_predicate() {
                return Some(builder.compare(predicate, address(0), address(1)));
            } else if at.is(Opcode::LLVMPtrToInt) {
                return Some(builder.zext_or_trunc(address(0), module.scalar_bits(at.ty())?));
            }
        }
        if let Some(predicate) = at.int_predicate().filter(|_| at.operands().any(is_traced)) {
            return Some(self.compare(predicate, [at.operand(0), at.operand(1)]));
        }
        if at.is(Opcode::LLVMPtrToInt) && is_traced(at.operand(0)) {
            return Some(self.made_up_address(at.operand(0), module.scalar_bits(at.ty())?));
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

    fn above_null(&self, pointer: Value) -> Value {
        let offset = self.twin(Twin::Offset, pointer);
        self.builder.add(offset, offset.ty().constant(BELOW_ROOT))
    }

    /// `integer-addresses` has seen that the shader's result does not depend on it.
    fn made_up_address(&self, pointer: Value, bits: u32) -> Value {
        let builder = self.builder;
        let within = builder.zext_or_trunc(self.above_null(pointer), bits);
        if bits <= ROOT_SPAN_BITS {
            return within;
        }
        let number = builder.zext_or_trunc(self.twin(Twin::RootNumber, pointer), bits);
        builder.add(by_constant(builder, Opcode::LLVMShl, number, ROOT_SPAN_BITS.into()), within)
    }

    /// As their made-up addresses compare, but in 32 bits.
    fn compare(&self, predicate: IntPredicate, sides: [Value; 2]) -> Value {
        let builder = self.builder;
        let [own, other] = sides.map(|side| self.above_null(side));
        let by_offsets = builder.compare(predicate, own, other);
        let [own, other] = sides.map(|side| self.twin(Twin::RootNumber, side));
        if own == other || sides.iter().any(|side| side.is_zero()) {
            return by_offsets;
        }
        let has_one_root = builder.compare(IntPredicate::LLVMIntEQ, own, other);
        builder.select(has_one_root, by_offsets, builder.compare(predicate, own, other))
    }

    /// A kernel's pointer as an integer.
    fn address(&self, pointer: Value) -> Value {
        let (builder, lanes) = (self.builder, pointer.ty().lanes());
        let Provenance::In { roots, .. } = self.provenance(pointer) else {
            return builder.to_bits(pointer);
        };
        let [offset, number] =
            [Twin::Offset, Twin::RootNumber].map(|twin| self.twin(twin, pointer));
        let is = |twin: Value, value| {
            builder.compare(IntPredicate::LLVMIntEQ, twin, twin.ty().constant(value))
        };
        let start = |root: Root| match root {
            Root::Uncast(base) => (root, spread(builder, builder.to_bits(base), lanes)),
            _ => unreachable!("a kernel's roots are casts"),
        };
        let choose = |(root, others): (Root, Value), (own, start): (Root, Value)| {
            (root, builder.select(is(number, self.number(own)), start, others))
        };
        let start = roots.iter().map(start).reduce(choose).expect("a root").1;
        builder.select(is(offset, NULL_OFFSET), offset.ty().zero(), builder.add(start, offset))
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
        if let Some(part) = self.part_of_element(at, access, root) {
            return self.access_in_parts(at, ty, part, root, offset);
        }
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

    /// The integer in which an access must go, if it may cut an element.
    fn part_of_element(&self, at: Instruction, access: &PointerUse, root: Root) -> Option<Type> {
        let module = self.builder.module();
        let Provenance::In { zeros, .. } = self.provenance(at.operand(access.pointer)) else {
            return None;
        };
        let (element, grain) = (root.element()?, access.grain(module, zeros));
        // `check-pointers` has seen that any other store covers whole elements.
        let is_possible = at.is(Opcode::LLVMLoad)
            || matches!(element.int_bits(), Some(32 | 64))
            || !is_shared(root);
        let cuts = grain < module.allocation_bytes(element) && access.manner == Manner::Plain;
        (cuts && is_possible).then(|| self.builder.int_type(8 * grain as u32))
    }

    /// Another invocation may own the rest of an element, so there a store is two atomics.
    fn access_in_parts(
        &self,
        at: Instruction,
        ty: Type,
        part: Type,
        root: Root,
        start: Value,
    ) -> Value {
        let (builder, module) = (self.builder, self.builder.module());
        let element = root.element().expect("a shader's root");
        let (size, step) = (module.allocation_bytes(element), module.allocation_bytes(part));
        let (parts, bits) = (part.vector((module.store_bytes(ty) / step) as u32), 8 * size as u32);
        let place = |number: u32| {
            let offset = builder.add(start, start.ty().constant(i64::from(number) * step as i64));
            let within = by_constant(builder, Opcode::LLVMAnd, offset, size as i64 - 1);
            let shift = by_constant(builder, Opcode::LLVMShl, within, 3);
            (self.element_at(root, offset), builder.zext_or_trunc(shift, bits))
        };
        let read = |address| builder.to_bits(builder.load_like(at, element, address, size as u32));
        if at.is(Opcode::LLVMLoad) {
            let load = |(address, shift)| {
                let moved = builder.binary(Opcode::LLVMLShr, read(address), shift);
                builder.zext_or_trunc(moved, 8 * step as u32)
            };
            let loaded = Vec::from_iter((0..parts.count()).map(place).map(load));
            return builder.bitcast(join(builder, parts, &loaded), ty);
        }
        let data = builder.bitcast(at.operand(0), parts);
        for number in 0..parts.count() {
            let (address, shift) = place(number);
            let placed =
                |own| builder.binary(Opcode::LLVMShl, builder.zext_or_trunc(own, bits), shift);
            let kept = by_constant(builder, Opcode::LLVMXor, placed(part.constant(-1)), -1);
            let new = placed(lane(builder, data, number));
            if is_shared(root) {
                let how = Atomicity::relaxed(Scope::Device);
                builder.atomic_update(AtomicOperation::LLVMAtomicRMWBinOpAnd, address, kept, how);
                builder.atomic_update(AtomicOperation::LLVMAtomicRMWBinOpOr, address, new, how);
            } else {
                let rest = builder.binary(Opcode::LLVMAnd, read(address), kept);
                let merged = builder.from_bits(builder.binary(Opcode::LLVMOr, rest, new), element);
                builder.store_like(at, merged, address, size as u32);
            }
        }
        at.value()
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
                let sample = sample.and_then(Value::as_call).expect("the call that is the root");
                let index = builder.zext_or_trunc(index_of(element), width(sample.operand(1)));
                (builder.call(sample.callee(), &[handle, index]).value(), element)
            }
        };
        let inner = |&outer: &Type| Some(member(outer, 0)).filter(|&inner| inner != outer);
        let mut path = vec![builder.int(32, 0)];
        path.extend(std::iter::successors(inner(&ty), inner).map(index_of));
        if path.len() == 1 { base } else { builder.gep(ty, base, &path) }
    }
}
