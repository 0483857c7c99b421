//! Makes each pointer that comes from an integer, or from a private variable, a root plus an offset.
//!
//! ```text
//! inttoptr (add (ptrtoint %p), %i)  =>  getelementptr i8, %p, %i
//! load ptr, %variable               =>  getelementptr i8, %root, (load i64, %variable) - ptrtoint %root
//! ```
//!
//! `places` later gives each root an address of its own, by which a pointer with several finds its root.

mod strays;

use crate::driver::Session;
use crate::ir::Opcode::*;
use crate::ir::contents::holds;
use crate::ir::dead_code::erase_dead_code;
use crate::ir::walk::{edit_each, with_opcode};
use crate::ir::{Builder, Definition, Instruction, IntPredicate, Value};
use crate::passes::spirv::analysis::differences::leaks;
use crate::passes::spirv::analysis::flows::Flows;
use crate::passes::spirv::analysis::resources::buffer_of;
use crate::passes::spirv::analysis::roots::MOST_ROOTS;
use crate::passes::spirv::support::address::{BELOW_ROOT, ROOT_SPAN_BITS};
use crate::passes::spirv::support::buffers::buffer_element;
use crate::rules::lanes::spread;
use strays::Strays;

/// The sums and splats that an address is followed through.
const DEEPEST: u32 = 8;

pub fn run(session: &mut Session, function: Definition) {
    function.expand_constants();
    if !function.instructions().any(shows_address) {
        return;
    }
    let builder = &Builder::new(session.module);
    let strays = Strays::of(builder, function);
    strays.root_constants(function);
    let flows = Flows::of(function);
    let found = leaks(&flows, function);
    for at in function.instructions() {
        if found.comparisons.contains(&at) {
            let rule = "a shader cannot compare the addresses of two buffers, which may be one; \
                compare indices, or declare the pointers `restrict`";
            session.refuse(at, rule.into());
        } else if found.casts.contains(&at) {
            let rule = "a shader has no addresses, so an integer that is made from a pointer can only \
                become a pointer again, or a distance within one buffer; use an index in its place";
            session.refuse(at, rule.into());
        }
    }
    if session.error_count() == 0 {
        rewrite(builder, &flows, &strays, function);
    }
}

fn shows_address(at: Instruction) -> bool {
    let has_pointer = |value: Value| value.ty().address_space().is_some();
    match at.opcode() {
        Some(LLVMPtrToInt | LLVMIntToPtr) => true,
        Some(LLVMICmp | LLVMStore) => has_pointer(at.operand(0)),
        _ => at.variable_type().is_some_and(|ty| holds(ty, |leaf| leaf.address_space().is_some())),
    }
}

fn rewrite(builder: &Builder, flows: &Flows, strays: &Strays, function: Definition) {
    let mut replacements = Vec::new();
    edit_each(builder, function.instructions(), |at| {
        let gives_pointer = at.ty().address_space().is_some();
        match at.opcode() {
            Some(LLVMIntToPtr) => replacements
                .extend(rooted(builder, flows, strays, at, at.operand(0)).map(|new| (at, new))),
            Some(LLVMLoad) if gives_pointer && flows.is_private(at.operand(0)) => {
                let bits = at.ty().with_scalar(builder.int_type(64));
                let address = builder.load_like(at, bits, at.operand(0), at.alignment());
                replacements
                    .extend(rooted(builder, flows, strays, at, address).map(|new| (at, new)));
            }
            Some(LLVMStore)
                if flows.is_private(at.operand(1))
                    && at.operand(0).ty().address_space().is_some() =>
            {
                at.set_operand(0, builder.to_bits(at.operand(0)))
            }
            _ => {}
        }
    });
    // One new pointer may be built on an old one.
    replacements.iter().for_each(|&(old, new)| old.replace_uses_with(new));
    replacements.into_iter().for_each(|(old, _)| old.erase());
    for alloca in Vec::from_iter(with_opcode(function, LLVMAlloca)) {
        let variable = alloca.as_defined_variable().expect("an alloca");
        if holds(variable.held_type(), |leaf| leaf.address_space().is_some()) {
            let words = builder.module().allocation_bytes(variable.held_type()) / 4;
            variable.make_array(builder.int_type(32), words as u32);
        }
    }
    erase_dead_code(function);
}

/// The pointer that `at` gives, which has this address. `None` leaves it for the check to refuse.
fn rooted(
    builder: &Builder,
    flows: &Flows,
    strays: &Strays,
    at: Instruction,
    address: Value,
) -> Option<Value> {
    let moved = |base: Value, offset: Value| {
        let pointer = builder.gep(builder.int_type(8), base, &[offset]);
        builder.cast(LLVMAddrSpaceCast, pointer, at.ty())
    };
    if !address.ty().scalar().is_int(64) {
        return None;
    }
    if let Some((base, offset)) = as_sum(builder, flows, address, 0) {
        return Some(moved(base, offset));
    }
    let roots = flows.origins(at.value());
    let bases = roots.iter().map(|&root| start_of(builder, root, at)).collect::<Option<Vec<_>>>();
    let within = |others: Value, base: Value| {
        let start = spread(builder, builder.to_bits(base), address.ty().lanes());
        let offset = builder.binary(LLVMSub, address, start);
        let above_null = builder.add(offset, offset.ty().constant(BELOW_ROOT));
        let span = offset.ty().constant(1 << ROOT_SPAN_BITS);
        let is_here = builder.compare(IntPredicate::LLVMIntULT, above_null, span);
        builder.select(is_here, moved(base, offset), others)
    };
    let bases = bases.filter(|bases| (1..=MOST_ROOTS).contains(&bases.len()))?;
    // A stray that was stored has the address of its root, even if it is null.
    let stray_root = strays.root_of(at).filter(|root| !bases.contains(root));
    Some(stray_root.into_iter().chain(bases).fold(strays.pointer(at, address), within))
}

/// The pointer that an address was made from, and the numbers that were added. This keeps what is
/// known of the offset's low bits.
fn as_sum(builder: &Builder, flows: &Flows, address: Value, depth: u32) -> Option<(Value, Value)> {
    let inner = |of: Value| (depth < DEEPEST).then(|| as_sum(builder, flows, of, depth + 1))?;
    let is_number = |side: &usize| flows.origins(address.operand(*side)).is_empty();
    match address.opcode()? {
        LLVMPtrToInt => Some((address.operand(0), address.ty().zero())),
        LLVMAdd => {
            let side = (0..2).find(is_number)?;
            let (base, offset) = inner(address.operand(1 - side))?;
            Some((base, builder.add(offset, address.operand(side))))
        }
        _ => {
            let (base, offset) = inner(address.splat_source()?)?;
            Some((base, spread(builder, offset, address.ty().lanes())))
        }
    }
}

/// A pointer to the start of a root, if that is known wherever `at` is.
fn start_of(builder: &Builder, root: Value, at: Instruction) -> Option<Value> {
    let Some(made) = root.as_instruction() else { return Some(root) };
    let is_at_start = Some(made.block()) == at.function().blocks().next();
    if !is_at_start || made.block() == at.block() && at.comes_before(made) {
        return None;
    }
    match made.users().any(|user| buffer_of(user.value()).is_some()) {
        true => Some(buffer_element(builder, root, builder.int(32, 0))),
        false => made.is(LLVMAlloca).then_some(root),
    }
}
