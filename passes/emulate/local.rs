//! Local memory as the GPU has it: a pointer in space 3 is a 32-bit offset into surface 254, and a
//! generic pointer to it is that offset under a tag. Plain accesses so meet the messages.
//!
//! ```text
//! @tile = addrspace(3) global ...       (inttoptr 0x100000)
//! load i32, ptr addrspace(3) %p         load i32, ptr (local() + %p)
//! addrspacecast %p to addrspace(4)      inttoptr (%p + tag)
//! ```

use super::launch::Launch;
use super::{JUNK_BYTE, runtime};
use crate::driver::Session;
use crate::ir::{Builder, Call, Function, Global, Instruction, IntPredicate, Opcode, Type, Value};
use crate::target::space::{GENERIC, LOCAL, PRIVATE};
use rustc_hash::FxHashMap;

/// The offsets below this are left to kernels that spell them out.
const FIRST_VARIABLE: u64 = 1 << 20;
/// The room for a variable that is only declared, whose size a launch would give.
pub const DECLARED_BYTES: u64 = 1 << 17;
/// The high half of a generic pointer to local memory, as Intel's back end makes it.
const LOCAL_TAG: i64 = 0x4000_0000;
const TAG_SHIFT: i64 = 32;

/// The source and result spaces of an addrspacecast to or from local memory.
fn local_cast(value: Value) -> Option<(u32, u32)> {
    let operand =
        (value.operator() == Some(Opcode::LLVMAddrSpaceCast)).then(|| value.operand(0))?;
    let spaces = (operand.ty().address_space()?, value.ty().address_space()?);
    (spaces.0 == LOCAL || spaces.1 == LOCAL).then_some(spaces)
}

/// The local casts among constant expressions.
#[derive(Default)]
struct ConstantCasts {
    heights: FxHashMap<Value, u32>,
    found: Vec<Value>,
}

impl ConstantCasts {
    /// Looks through `value`, and gives its height as a tree of constants.
    fn visit(&mut self, value: Value) -> u32 {
        if !value.is_constant() || value.is_global() || value.operand_count() == 0 {
            return 0;
        }
        if let Some(&height) = self.heights.get(&value) {
            return height;
        }
        let height = 1 + value.operands().map(|operand| self.visit(operand)).max().unwrap_or(0);
        self.heights.insert(value, height);
        if local_cast(value).is_some() {
            self.found.push(value);
        }
        height
    }

    fn visit_operands(&mut self, instruction: Instruction) {
        for operand in instruction.operands() {
            self.visit(operand);
        }
    }
}

pub fn check(session: &mut Session, functions: &[Function]) {
    let mut constants = ConstantCasts::default();
    let has_tags = session.module.pointer_bits(GENERIC) == 64;
    for at in functions.iter().flat_map(|function| function.instructions()) {
        constants.visit_operands(at);
        for cast in constants.found.drain(..).chain([at.value()]) {
            let rule = match local_cast(cast) {
                None => continue,
                Some(_) if cast.ty().is_scalable() => "scalable vectors are not emulated".into(),
                Some((GENERIC, _) | (_, GENERIC)) if has_tags => continue,
                Some((GENERIC, _) | (_, GENERIC)) => {
                    "a generic pointer to local memory needs 64 bits, for its tag".into()
                }
                Some((LOCAL, _)) if cast.is_instruction() => continue,
                Some((from, to)) => format!(
                    "cannot cast address space {from} to {to}: local memory is an offset in surface \
                     254, so keep its data in a global or an alloca of space 3"
                ),
            };
            session.refuse(at, rule);
        }
    }
}

/// Gives the first offset after the variables.
pub fn emulate(session: &mut Session, functions: &[Function], launch: &Launch) -> u64 {
    tag_constants(session, functions);
    let stack_floor = place_variables(session);
    for &function in functions {
        place_allocas(session, function, stack_floor, launch.reaches(function));
        for at in function.instructions().collect::<Vec<Instruction>>() {
            match at.opcode() {
                Some(Opcode::LLVMLoad | Opcode::LLVMAtomicRMW | Opcode::LLVMAtomicCmpXchg) => {
                    redirect(session, at, 0)
                }
                Some(Opcode::LLVMStore) => redirect(session, at, 1),
                Some(Opcode::LLVMCall) if let Some(call) = at.as_call() => {
                    redirect_intrinsic(session, call)
                }
                _ if local_cast(at.value()).is_some() => {
                    session.begin(at);
                    let pointer = cast(&session.builder, at.value());
                    session.replace(at, pointer);
                }
                _ => {}
            }
        }
    }
    stack_floor
}

fn address_bits(builder: &Builder, pointer: Value) -> Value {
    builder.cast(Opcode::LLVMPtrToInt, pointer, pointer.ty().with_scalar(builder.int_type(64)))
}

fn offset_in_local(builder: &Builder, bits: Value) -> Value {
    builder.binary(Opcode::LLVMAnd, bits, bits.ty().constant(u32::MAX.into()))
}

/// What a local cast gives. A constant one must stay constant, so it only adds or subtracts.
fn cast(builder: &Builder, cast: Value) -> Value {
    let (pointer, to) = (cast.operand(0), cast.ty());
    let bits = address_bits(builder, pointer);
    let tag = bits.ty().constant(LOCAL_TAG << TAG_SHIFT);
    let bits = match (to.address_space(), cast.is_constant()) {
        (Some(GENERIC), true) => builder.add(bits, tag),
        (Some(GENERIC), false) => builder.add(offset_in_local(builder, bits), tag),
        (Some(LOCAL), true) => builder.binary(Opcode::LLVMSub, bits, tag),
        (Some(LOCAL), false) => offset_in_local(builder, bits),
        _ => return host_pointer(builder, pointer, to),
    };
    builder.from_bits(bits, to)
}

/// The host's pointer for a local or generic one, or for each in a vector.
fn host_pointer(builder: &Builder, pointer: Value, to: Type) -> Value {
    let bits = address_bits(builder, pointer);
    let base = address_bits(builder, runtime::local_base(builder));
    let base = bits.ty().lanes().map_or(base, |lanes| builder.splat(base, lanes));
    let mut host = builder.add(base, offset_in_local(builder, bits));
    if pointer.ty().address_space() == Some(GENERIC) {
        let tag = builder.binary(Opcode::LLVMLShr, bits, bits.ty().constant(TAG_SHIFT));
        let is_local = builder.compare(IntPredicate::LLVMIntEQ, tag, bits.ty().constant(LOCAL_TAG));
        host = builder.select(is_local, host, bits);
    }
    builder.from_bits(host, to)
}

/// The host's address for a pointer of any space, or for each in a vector, as i64.
pub fn host_address(builder: &Builder, pointer: Value) -> Value {
    if !may_be_local(pointer) {
        return address_bits(builder, pointer);
    }
    address_bits(builder, host_pointer(builder, pointer, pointer.ty().in_space(PRIVATE)))
}

fn may_be_local(pointer: Value) -> bool {
    matches!(pointer.ty().address_space(), Some(LOCAL | GENERIC))
}

fn redirect(session: &mut Session, access: Instruction, position: usize) {
    let pointer = access.operand(position);
    if may_be_local(pointer) {
        session.begin(access);
        let host = host_pointer(&session.builder, pointer, pointer.ty().in_space(PRIVATE));
        access.set_operand(position, host);
    }
}

/// The address operands of those of LLVM's intrinsics that access memory.
fn address_positions(name: &str) -> &'static [usize] {
    const FAMILIES: [&str; 5] = [
        "llvm.masked.",
        "llvm.vp.",
        "llvm.experimental.vp.strided.",
        "llvm.experimental.vector.",
        "llvm.mem",
    ];
    let operation = FAMILIES.iter().find_map(|family| name.strip_prefix(family)?.split('.').next());
    match operation {
        Some("load" | "gather" | "set" | "histogram") => &[0],
        Some("store" | "scatter") => &[1],
        Some("cpy" | "move") => &[0, 1],
        _ => &[],
    }
}

fn redirect_intrinsic(session: &mut Session, call: Call) {
    if !call.arguments().any(may_be_local) {
        return;
    }
    let mut name = call.callee().name();
    let mut arguments: Vec<Value> = call.arguments().collect();
    let mut positions = address_positions(&name).to_vec();
    positions.retain(|&at| may_be_local(arguments[at]));
    if positions.is_empty() {
        return;
    }
    session.begin(call);
    let (module, builder) = (session.module, &session.builder);
    for &at in positions.iter().rev() {
        let (from, to) = (arguments[at].ty(), arguments[at].ty().in_space(PRIVATE));
        arguments[at] = host_pointer(builder, arguments[at], to);
        // The data may have the address's type, but comes before it in the name.
        let [old, new] = [from, to].map(|ty| module.mangle("", &[ty]));
        let start = name.rfind(&old).expect("the name has the address's type");
        name.replace_range(start..start + old.len(), &new);
    }
    let types: Vec<Type> = arguments.iter().map(|argument| argument.ty()).collect();
    let declare = || module.add_function(&name, call.ty().function(&types));
    let redirected =
        builder.call_like(call, module.function(&name).unwrap_or_else(declare), &arguments);
    session.replace(call, redirected.value());
}

fn tag_constants(session: &mut Session, functions: &[Function]) {
    let mut constants = ConstantCasts::default();
    for at in functions.iter().flat_map(|function| function.instructions()) {
        constants.visit_operands(at);
    }
    for initializer in session.module.globals().filter_map(Global::initializer) {
        constants.visit(initializer);
    }
    // Replacing a constant remakes those that hold it, so they go first.
    constants.found.sort_by_key(|found| std::cmp::Reverse(constants.heights[found]));
    for found in constants.found {
        if matches!(local_cast(found), Some((GENERIC, _) | (_, GENERIC))) {
            found.replace_uses_with(cast(&session.builder, found));
        }
    }
}

/// Replaces each variable by its offset, and gives the first offset after them.
fn place_variables(session: &mut Session) -> u64 {
    let module = session.module;
    let is_local = |global: &Global| global.value().ty().address_space() == Some(LOCAL);
    let variables: Vec<Global> = module.globals().filter(is_local).collect();
    if variables.is_empty() {
        return FIRST_VARIABLE;
    }
    // These lists may only name globals, and keep nothing that a run needs.
    let is_list =
        |global: &Global| matches!(&*global.value().name(), "llvm.used" | "llvm.compiler.used");
    module.globals().filter(is_list).collect::<Vec<Global>>().into_iter().for_each(Global::erase);

    let builder = &Builder::new(module);
    let byte = builder.int_type(8);
    let base = runtime::define(builder, "start_local", &[runtime::byte_pointer(builder)])[0];
    let mut free = FIRST_VARIABLE;
    for variable in variables {
        let (bytes, alignment) = match variable.initializer() {
            Some(content) => (module.allocation_bytes(content.ty()), variable.alignment().max(16)),
            None => (DECLARED_BYTES, 256),
        };
        let offset = free.next_multiple_of(alignment.into());
        free = offset.saturating_add(bytes);
        let [offset, bytes] = [offset, bytes].map(|number| builder.int(64, number as i64));
        variable.value().replace_uses_with(builder.from_bits(offset, variable.value().ty()));
        let host = builder.gep(byte, base, &[offset]);
        match variable.initializer().filter(|content| !content.is_undef()) {
            Some(content) => {
                let source = builder.point_to(module.add_constant(content).value(), byte);
                runtime::perform(builder, "copy", &[host, source, bytes]);
            }
            None => {
                runtime::perform(builder, "fill", &[host, builder.int(8, JUNK_BYTE.into()), bytes])
            }
        }
        variable.erase();
    }
    builder.ret(None);
    free
}

/// Takes the function's local allocas from a stack in local memory, until it returns.
fn place_allocas(session: &mut Session, function: Function, floor: u64, is_launched: bool) {
    let is_local =
        |at: &Instruction| at.is(Opcode::LLVMAlloca) && at.ty().address_space() == Some(LOCAL);
    let allocas: Vec<Instruction> = function.instructions().filter(is_local).collect();
    if allocas.is_empty() {
        return;
    }
    let push = |builder: &Builder, bytes: Value, alignment: u32| {
        let arguments = [bytes, builder.int(64, alignment.into()), builder.int(64, floor as i64)];
        runtime::call(builder, "push", builder.int_type(64), &arguments)
    };
    session.begin(function.instructions().next().expect("a body"));
    let top = push(&session.builder, session.builder.int(64, 0), 1);
    for at in function.instructions().collect::<Vec<Instruction>>() {
        let is_marker =
            at.callee().is_some_and(|callee| callee.name().starts_with("llvm.lifetime."));
        if is_marker && at.operands().any(may_be_local) {
            session.erase(at);
        } else if at.is(Opcode::LLVMRet) {
            session.begin(at.previous().filter(|last| last.is_tail_call()).unwrap_or(at));
            runtime::perform(&session.builder, "pop", &[top]);
        }
    }
    for alloca in allocas {
        session.begin(alloca);
        let builder = &session.builder;
        let (ty, alignment) = alloca.allocation().expect("an alloca");
        let each = builder.int(64, session.module.allocation_bytes(ty) as i64);
        let bytes =
            builder.binary(Opcode::LLVMMul, builder.zext_or_trunc(alloca.operand(0), 64), each);
        let offset = push(builder, bytes, alignment);
        if is_launched {
            runtime::perform(builder, "reserve", &[offset, bytes]);
        }
        let pointer = builder.from_bits(offset, alloca.ty());
        session.replace(alloca, pointer);
    }
}
