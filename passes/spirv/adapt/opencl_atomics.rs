//! Turns OpenCL C's atomic functions into LLVM's instructions. llc lacks some of them, and gives
//! others the wrong scope and order.
//!
//! ```text
//! @atomic_fetch_add(%p, %x)  =>  atomicrmw add %p, %x syncscope("device") seq_cst
//! @atomic_inc(%p)            =>  atomicrmw add %p, 1 syncscope("device") monotonic
//! ```

use crate::driver::Session;
use crate::ir::AtomicOperation::{self, *};
use crate::ir::AtomicOrder::{self, *};
use crate::ir::{
    Atomicity, Builder, Call, Definition, IntPredicate, Opcode, Signedness, Type, Value,
};
use crate::passes::spirv::analysis::opencl::{BuiltIn, scope_of};
use crate::passes::spirv::analysis::placeholders::scope;
use crate::passes::spirv::support::flow::{Flow, Otherwise, with_branches};
use crate::passes::spirv::support::rewrite::{calls, replace_from_end};
use crate::target::spirv::Flavour;

#[derive(Clone, Copy)]
enum Action {
    Update(AtomicOperation, Value),
    Load,
    Initialize(Value),
    /// Gives whether the flag was set.
    SetFlag,
    /// Takes the expected and the new value, and gives the old one.
    CompareExchange(Value, Value),
    /// Takes the address of the expected value, which gets the old one, and gives whether it stored.
    TryExchange(Value, Value),
}

struct Atomic {
    action: Action,
    pointer: Value,
    how: Atomicity,
}

pub fn run(session: &mut Session, _: Flavour, function: Definition) {
    let work = Vec::from_iter(calls(function).filter_map(|call| Some((call, decode(call)?))));
    if work.is_empty() {
        return;
    }
    session.note_change();
    let builder = &session.builder;
    replace_from_end(builder, work.into_iter(), |call, atomic| build(builder, call, atomic));
}

fn decode(call: Call) -> Option<Atomic> {
    let built_in = BuiltIn::of(call)?;
    let name = built_in.name.strip_prefix("atomic_").or(built_in.name.strip_prefix("atom_"))?;
    let (name, is_explicit) = name.strip_suffix("_explicit").map_or((name, false), |n| (n, true));
    let (&pointer, rest) = built_in.arguments.split_first()?;
    let (ty, word) = (call.ty(), call.ty().context().int(32));
    let exchange = |value| Action::Update(LLVMAtomicRMWBinOpXchg, value);
    let is_integer = ty.int_bits().is_some() && is_number(ty);
    let (action, options) = match (name, rest) {
        ("inc", []) if is_integer => (Action::Update(LLVMAtomicRMWBinOpAdd, ty.constant(1)), rest),
        ("dec", []) if is_integer => (Action::Update(LLVMAtomicRMWBinOpSub, ty.constant(1)), rest),
        ("cmpxchg", &[old, new]) if is_integer && old.ty() == ty && new.ty() == ty => {
            (Action::CompareExchange(old, new), &[][..])
        }
        ("init", &[value]) if ty.is_void() => (Action::Initialize(value), &[][..]),
        ("load", _) if is_number(ty) => (Action::Load, rest),
        ("store", [value, rest @ ..]) if ty.is_void() && is_number(value.ty()) => {
            (exchange(*value), rest)
        }
        ("flag_clear", _) if ty.is_void() => (exchange(word.zero()), rest),
        ("flag_test_and_set", _) if ty.is_int(1) => (Action::SetFlag, rest),
        ("compare_exchange_strong" | "compare_exchange_weak", [old, new, rest @ ..])
            if ty.is_int(1) && old.ty().is_pointer() && is_number(new.ty()) =>
        {
            (Action::TryExchange(*old, *new), rest)
        }
        (_, [value, rest @ ..]) if value.ty() == ty && is_number(ty) => {
            let operation = operation(name.trim_start_matches("fetch_"), ty, built_in.signedness());
            (Action::Update(operation?, *value), rest)
        }
        _ => return None,
    };
    let order_count = 1 + usize::from(matches!(action, Action::TryExchange(..)));
    let (orders, scope) = options.split_at_checked(if is_explicit { order_count } else { 0 })?;
    let order = match built_in.codes.contains("_Atomic") {
        _ if is_explicit => order(orders),
        true => LLVMAtomicOrderingSequentiallyConsistent,
        // The functions of OpenCL 1 order nothing.
        false => LLVMAtomicOrderingMonotonic,
    };
    let scope = match scope.first().map_or(scope::DEVICE, |&scope| scope_of(scope)) {
        scope::SUBGROUP => c"subgroup",
        scope::WORKGROUP => c"workgroup",
        scope::DEVICE => c"device",
        _ => c"",
    };
    let (pointer, how) = (without_cast(pointer), Atomicity { order, scope });
    pointer.ty().is_pointer().then_some(Atomic { action, pointer, how })
}

fn is_number(ty: Type) -> bool {
    matches!(ty.int_bits().or(ty.float_bits()), Some(16 | 32 | 64))
}

/// The functions take generic pointers, which not every device has.
fn without_cast(pointer: Value) -> Value {
    let is_generic = pointer.ty().address_space() == Some(crate::target::space::GENERIC);
    let is_cast = pointer.operator() == Some(Opcode::LLVMAddrSpaceCast);
    if is_generic && is_cast { pointer.operand(0) } else { pointer }
}

fn operation(name: &str, ty: Type, signedness: Signedness) -> Option<AtomicOperation> {
    let (is_float, is_signed) = (ty.float_bits().is_some(), signedness == Signedness::Signed);
    Some(match name {
        "xchg" | "exchange" => LLVMAtomicRMWBinOpXchg,
        "add" if is_float => LLVMAtomicRMWBinOpFAdd,
        "sub" if is_float => LLVMAtomicRMWBinOpFSub,
        "min" if is_float => LLVMAtomicRMWBinOpFMin,
        "max" if is_float => LLVMAtomicRMWBinOpFMax,
        _ if is_float => return None,
        "add" => LLVMAtomicRMWBinOpAdd,
        "sub" => LLVMAtomicRMWBinOpSub,
        "and" => LLVMAtomicRMWBinOpAnd,
        "or" => LLVMAtomicRMWBinOpOr,
        "xor" => LLVMAtomicRMWBinOpXor,
        "min" if is_signed => LLVMAtomicRMWBinOpMin,
        "max" if is_signed => LLVMAtomicRMWBinOpMax,
        "min" => LLVMAtomicRMWBinOpUMin,
        "max" => LLVMAtomicRMWBinOpUMax,
        _ => return None,
    })
}

/// The weakest order that serves each `memory_order`. One that is no constant counts as the strongest.
fn order(orders: &[Value]) -> AtomicOrder {
    let asked = orders.iter().map(|order| match order.as_unsigned() {
        Some(0) => 0b000,
        Some(1 | 2) => 0b001,
        Some(3) => 0b010,
        Some(4) => 0b011,
        _ => 0b111,
    });
    match asked.fold(0, |all, own| all | own) {
        0b000 => LLVMAtomicOrderingMonotonic,
        0b001 => LLVMAtomicOrderingAcquire,
        0b010 => LLVMAtomicOrderingRelease,
        0b011 => LLVMAtomicOrderingAcquireRelease,
        _ => LLVMAtomicOrderingSequentiallyConsistent,
    }
}

fn build(builder: &Builder, call: Call, Atomic { action, pointer, how }: Atomic) -> Value {
    let update = |operation, value| builder.atomic_update(operation, pointer, value, how);
    let alignment = |value: Value| builder.module().store_bytes(value.ty()) as u32;
    let from_bits =
        |bits| if call.ty().is_void() { bits } else { builder.from_bits(bits, call.ty()) };
    match action {
        Action::Update(LLVMAtomicRMWBinOpXchg, value) => {
            from_bits(update(LLVMAtomicRMWBinOpXchg, builder.to_bits(value)))
        }
        Action::Update(operation, value) => update(operation, value),
        Action::Load => from_bits(update(LLVMAtomicRMWBinOpOr, builder.to_bits(call.ty().zero()))),
        Action::Initialize(value) => builder.store(value, pointer, alignment(value)).value(),
        Action::SetFlag => {
            let old = update(LLVMAtomicRMWBinOpXchg, builder.int(32, 1));
            builder.compare(IntPredicate::LLVMIntNE, old, old.ty().zero())
        }
        Action::CompareExchange(old, new) => builder.compare_exchange(pointer, old, new, how),
        Action::TryExchange(place, new) => {
            let (place, align) = (without_cast(place), alignment(new));
            let expected = builder.to_bits(builder.load(new.ty(), place, align).value());
            let found = builder.compare_exchange(pointer, expected, builder.to_bits(new), how);
            let has_stored = builder.compare(IntPredicate::LLVMIntEQ, found, expected);
            // After a success, the expected value's memory may belong to another work-item.
            let has_failed = builder.compare(IntPredicate::LLVMIntNE, found, expected);
            with_branches(builder, call, |flow| {
                let report = |_: &mut Flow| {
                    builder.store(builder.from_bits(found, new.ty()), place, align);
                    Vec::new()
                };
                flow.choose(has_failed, report, Otherwise::Keep(Vec::new()))
            });
            has_stored
        }
    }
}
