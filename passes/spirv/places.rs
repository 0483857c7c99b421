//! Rewrites each access through a traced pointer as one at an offset from its root.
//!
//! ```text
//! %p = getpointer(%buffer, %i)
//! load <2 x i32>, (getelementptr i32, %p, %j)  =>  load i32, getpointer(%buffer, %i + %j)
//!                                                  load i32, getpointer(%buffer, %i + %j + 1)
//! ```

use super::address::{Offset, offset_bits};
use super::calls::base_name;
use super::copies::is_copy;
use super::lanes::{join, lane};
use super::parts::replace;
use super::roots::{Origin, Root, Roots, buffer_of, derives_pointer, has_false_cast};
use super::types::{is_legal_in_memory, member};
use crate::ir::TypeKind::LLVMTargetExtTypeKind;
use crate::ir::{Builder, Function, Module, Opcode, Type, Value};
use crate::passes::decode::portable::Portable;
use crate::passes::session::{Refusal, Session};
use crate::target::space::{CONSTANT, GENERIC, GLOBAL};
use crate::target::spirv::Flavour;
use rustc_hash::FxHashMap;

/// Chains of getelementptr are followed this far to see whether llc takes them as they are.
const MAX_CHAIN: usize = 32;

/// An instruction that reads or writes a `ty` through its operand `pointer`.
struct Access {
    pointer: usize,
    ty: Type,
    align: u64,
    is_masked: bool,
    is_atomic: bool,
}

impl Access {
    fn of(module: Module, at: Value) -> Option<Access> {
        let (pointer, ty, is_atomic) = match at.opcode()? {
            Opcode::LLVMLoad => (0, at.ty(), false),
            Opcode::LLVMStore => (1, at.operand(0).ty(), false),
            Opcode::LLVMAtomicRMW | Opcode::LLVMAtomicCmpXchg => (0, at.operand(1).ty(), true),
            _ => {
                let masked = Portable::decode(module, at)?.ok()?;
                let (pointer, ty) = (masked.is_store().into(), masked.ty.scalar());
                let is_stepped = masked.stride().is_none_or(|stride| {
                    stride.known_bits(module).zeros.trailing_ones() >= masked.element_bytes.ilog2()
                });
                let align = if is_stepped { masked.lane_alignment() } else { 0 };
                return Some(Access { pointer, ty, align, is_masked: true, is_atomic: false });
            }
        };
        Some(Access {
            pointer,
            ty,
            align: at.access_alignment().into(),
            is_masked: false,
            is_atomic,
        })
    }
}

/// The type that a path of members leads to, if `pointer` is one.
pub fn pointee(pointer: Value) -> Option<Type> {
    pointee_within(pointer, MAX_CHAIN)
}

fn pointee_within(pointer: Value, steps: usize) -> Option<Type> {
    let Some(step) = pointer.gep_source_type() else {
        return pointer.variable_type().or_else(|| Some(buffer_of(pointer)?.1));
    };
    let starts_at_base = pointer.operands().nth(1)?.is_zero() && steps > 0;
    let descend = |ty, index: Value| member(ty, index.as_unsigned().unwrap_or(0) as u32);
    (starts_at_base && pointee_within(pointer.operand(0), steps - 1) == Some(step))
        .then(|| pointer.operands().skip(2).fold(step, descend))
}

/// Whether llc can make an access chain of a pointer into a struct, an image or the like.
fn is_access_chain(module: Module, pointer: Value) -> bool {
    let is_member = |gep: &Value| {
        gep.gep_source_type().is_some_and(|step| is_legal_in_memory(Flavour::Shader, step))
            && gep.ty().is_pointer()
            && (Offset::of(module, *gep).is_constant() || gep.operand(1).is_zero())
    };
    let mut chain = std::iter::successors(Some(pointer), |at| is_member(at).then(|| at.operand(0)));
    chain.by_ref().take(MAX_CHAIN).last().is_some_and(|base| match base.variable_type() {
        Some(ty) => is_legal_in_memory(Flavour::Shader, ty),
        None => base.callee().is_some_and(|callee| callee.name().starts_with("llvm.spv.")),
    })
}

pub fn check(session: &mut Session, flavour: Flavour, function: Function) {
    function.expand_constants();
    let roots = Roots::of(flavour, function);
    for at in function.instructions().filter(|&at| !derives_pointer(flavour, at)) {
        let access = Access::of(session.module, at);
        let pointers = at.operands().enumerate().filter(|(_, operand)| {
            operand.ty().address_space().is_some() && operand.as_function().is_none()
        });
        let verdict = pointers.into_iter().try_for_each(|(index, _)| {
            let access = access.as_ref().filter(|access| access.pointer == index);
            check_use(flavour, &roots, at, index, access)
        });
        session.accept(at, verdict);
    }
}

fn check_use(
    flavour: Flavour,
    roots: &Roots,
    at: Value,
    index: usize,
    access: Option<&Access>,
) -> Result<(), Refusal> {
    let (module, pointer) = (at.block().function().module(), at.operand(index));
    let (origin, in_shader) = (roots.origin(pointer), flavour == Flavour::Shader);
    let is_stored = at.is(Opcode::LLVMStore) && index == 0;
    if in_shader && (is_stored || access.is_some_and(|access| access.ty.address_space().is_some()))
    {
        return Err("a shader cannot keep a pointer in memory".into());
    }
    if in_shader && at.is(Opcode::LLVMLoad) && at.ty().kind() == LLVMTargetExtTypeKind {
        return Err("llc cannot follow a resource handle through memory; optimize first".into());
    }
    if in_shader && is_copy(at) && !copies_whole_object(module, at) {
        return Err("a shader copies and fills whole elements of arrays of one number type, or \
            copies one whole object to another of its type"
            .into());
    }
    if let space @ (GLOBAL | CONSTANT | GENERIC) = variable_space(origin, pointer)
        && in_shader
        && (access.is_some() || is_copy(at))
    {
        return Err(format!(
            "a shader has no variables in address space {space}; use a storage buffer"
        ));
    }
    let is_whole = |access: &Access| !access.is_masked && is_legal_in_memory(flavour, access.ty);
    let is_taken_whole = access.map_or(at.callee().is_some(), is_whole);
    match (origin, access) {
        (Origin::Nowhere | Origin::Untraced, _) if !in_shader => Ok(()),
        (Origin::In { root, zeros }, Some(access)) => check_access(module, root, zeros, access),
        (Origin::In { root, .. }, None) if at.is(Opcode::LLVMICmp) => {
            match roots.origin(at.operand(1 - index)) {
                Origin::In { root: other, .. } if other == root => Ok(()),
                _ => Err("compares pointers that are not known to lie in one buffer".into()),
            }
        }
        _ if !in_shader => Err("SPIR-V casts pointers only to and from the generic space (4). \
            Another cast is undone only if accesses alone use it, each through one such cast"
            .into()),
        _ if is_taken_whole && is_access_chain(module, pointer) => Ok(()),
        (Origin::Several, _) => Err("the pointer may lead into more than one buffer or variable, \
            which a shader cannot express; give each one an access of its own"
            .into()),
        (_, None) => Err("a shader has no addresses: a computed pointer can only be loaded \
            from, stored to and compared"
            .into()),
        _ => Err("in a shader the pointer must lead into a storage buffer or a variable that is \
            an array of one number type"
            .into()),
    }
}

fn copies_whole_object(module: Module, call: Value) -> bool {
    let is_whole = |ty: &Type| call.operand(2).as_unsigned() == Some(module.allocation_bytes(*ty));
    let target = pointee(call.operand(0)).filter(is_whole);
    base_name(call) == Some("llvm.memcpy") && target.is_some() && target == pointee(call.operand(1))
}

/// The address space of the variable that a pointer leads into, or else 0.
fn variable_space(origin: Origin, pointer: Value) -> u32 {
    let outer = |at: &Value| at.gep_source_type().map(|_| at.operand(0));
    let base = match origin.root() {
        Some(Root::Variable(variable, _)) => Some(variable),
        _ => std::iter::successors(Some(pointer), outer).take(MAX_CHAIN).last(),
    };
    let variable = base.filter(|base| base.variable_type().is_some());
    variable.and_then(|variable| variable.ty().address_space()).unwrap_or(0)
}

fn check_access(module: Module, root: Root, zeros: u32, access: &Access) -> Result<(), Refusal> {
    let Some(element) = root.element() else { return Ok(()) };
    let (ty, size) = (access.ty, module.allocation_bytes(element));
    if let Root::Buffer(_, held) = root
        && !is_legal_in_memory(Flavour::Shader, held)
    {
        return Err(format!("a shader cannot declare a buffer of {held}; use one of {element}"));
    }
    let is_number = module.scalar_bits(ty).is_some() && !ty.is_int(1);
    if !is_number
        || !module.store_bytes(ty).is_multiple_of(size)
        || access.is_atomic && ty != element
    {
        return Err(format!(
            "a shader reaches whole elements only, and {ty} does not fit those of type {element}"
        ));
    }
    if access.align == 0 && size > 1 || access.align.max(1 << zeros) < size {
        return Err(format!(
            "a shader reaches whole elements only, and this address is not known to be a multiple \
             of {size} bytes"
        ));
    }
    Ok(())
}

pub fn rewrite(builder: &Builder, flavour: Flavour, function: Function) {
    if flavour == Flavour::Kernel && !has_false_cast(function) {
        return;
    }
    function.expand_constants();
    let instructions: Vec<Value> = function.instructions().collect();
    let roots = Roots::of(flavour, function);
    let mut places = Places { builder, flavour, roots, offsets: FxHashMap::default() };
    places.compute_offsets(&instructions);
    // An offset may be a loaded value itself, so nothing is replaced while offsets are in use.
    let rewritten = |at: Value| Some((at, places.rewrite(at)?));
    let replacements: Vec<(Value, Value)> =
        instructions.into_iter().filter_map(rewritten).collect();
    replacements.into_iter().for_each(|(old, new)| replace(old, new));
    function.run_passes(c"adce,unreachableblockelim");
    function.sort_blocks();
}

struct Places<'a> {
    builder: &'a Builder,
    flavour: Flavour,
    roots: Roots,
    /// In bytes from the root.
    offsets: FxHashMap<Value, Value>,
}

impl Places<'_> {
    fn root(&self, pointer: Value) -> Option<Root> {
        pointer.ty().address_space().and_then(|_| self.roots.origin(pointer).root())
    }

    fn offset_type(&self, pointer: Value) -> Type {
        let bits = offset_bits(self.builder.module(), self.flavour, GLOBAL);
        pointer.ty().with_scalar(self.builder.int_type(bits))
    }

    fn offset(&self, pointer: Value) -> Value {
        self.offsets.get(&pointer).copied().unwrap_or_else(|| self.offset_type(pointer).zero())
    }

    /// Repeats on offsets what each instruction does to pointers.
    fn compute_offsets(&mut self, instructions: &[Value]) {
        let (builder, module) = (self.builder, self.builder.module());
        for &at in instructions {
            let Some(root) = self.root(at) else { continue };
            let ty = self.offset_type(at);
            builder.before(at);
            let offset = match (at.opcode(), root) {
                (Some(Opcode::LLVMCall), Root::Buffer(_, element)) => {
                    let stride = ty.constant(module.allocation_bytes(element) as i64);
                    builder.binary(Opcode::LLVMMul, at.operand(1), stride)
                }
                _ if !derives_pointer(self.flavour, at) => continue,
                (Some(Opcode::LLVMGetElementPtr), _) => {
                    Offset::of(module, at).add_to(builder, self.offset(at.operand(0)), ty.lanes())
                }
                (Some(Opcode::LLVMAddrSpaceCast | Opcode::LLVMBitCast), _) => {
                    builder.bitcast(self.offset(at.operand(0)), ty)
                }
                (Some(Opcode::LLVMPHI), _) => builder.phi(ty),
                _ => self.on_offsets(at, ty),
            };
            self.offsets.insert(at, offset);
        }
        for phi in instructions.iter().filter(|at| at.is(Opcode::LLVMPHI)) {
            if let Some(twin) = self.offsets.get(phi) {
                phi.incoming()
                    .for_each(|(value, from)| twin.add_incoming(self.offset(value), from));
            }
        }
    }

    fn on_offsets(&self, at: Value, result: Type) -> Value {
        let operand =
            |value: Value| value.ty().address_space().map_or(value, |_| self.offset(value));
        self.builder.clone_as(at, result, &at.operands().map(operand).collect::<Vec<Value>>())
    }

    /// The replacement of an instruction that uses a traced pointer, unless a new operand will do.
    fn rewrite(&self, at: Value) -> Option<Value> {
        let (builder, module) = (self.builder, self.builder.module());
        builder.before(at);
        if at.is(Opcode::LLVMICmp) {
            return self.root(at.operand(0)).map(|_| self.on_offsets(at, at.ty()));
        }
        let Access { pointer: index, ty, .. } = Access::of(module, at)?;
        let pointer = at.operand(index);
        let (root, offset) = (self.root(pointer)?, self.offset(pointer));
        let element = root.element().unwrap_or(ty);
        if pointee(pointer) == Some(ty) && is_legal_in_memory(self.flavour, ty) {
            return None;
        }
        if element == ty {
            at.set_operand(index, self.element_at(root, offset));
            return None;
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
                builder
                    .store(lane(builder, data, number), address(number), size as u32)
                    .accessing_like(at)
            };
            return (0..elements.count()).map(store).last();
        }
        let load = |number| builder.load(element, address(number), size as u32).accessing_like(at);
        let loaded: Vec<Value> = (0..elements.count()).map(load).collect();
        Some(builder.bitcast(join(builder, elements, &loaded), ty))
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
                (builder.call(getpointer, &[handle, index_of(element)]), element)
            }
        };
        let inner = |&outer: &Type| Some(member(outer, 0)).filter(|&inner| inner != outer);
        let mut path = vec![builder.int(32, 0)];
        path.extend(std::iter::successors(inner(&ty), inner).map(index_of));
        if path.len() == 1 { base } else { builder.gep(ty, base, &path) }
    }
}
