//! The atomic functions of OpenCL C and of SPIR-V, and their orders and scopes.

use super::opencl::BuiltIn;
use crate::ir::AtomicOperation::{self, *};
use crate::ir::AtomicOrder::{self, *};
use crate::ir::{Atomicity, Call, Opcode, Scope, Signedness, Type, Value};
use crate::target::space::GENERIC;

#[derive(Clone, Copy)]
pub enum Action {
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

pub struct Atomic {
    pub action: Action,
    pub pointer: Value,
    pub how: Atomicity,
}

impl Atomic {
    pub fn decode(call: Call) -> Option<Atomic> {
        let built_in = BuiltIn::of(call)?;
        let pointer = *built_in.arguments.first().filter(|first| first.ty().is_pointer())?;
        let (action, how) = match built_in.name.strip_prefix("__spirv_Atomic") {
            Some(name) => of_spirv(name, call.ty(), &built_in.arguments[1..])?,
            None => of_opencl(&built_in, call.ty())?,
        };
        Some(Atomic { action, pointer: without_cast(pointer), how })
    }
}

fn of_spirv(name: &str, ty: Type, arguments: &[Value]) -> Option<(Action, Atomicity)> {
    let [scope, semantics, rest @ ..] = arguments else { return None };
    let is_integer = ty.int_bits().is_some() && is_number(ty);
    let mut order = spirv_order(&[*semantics]);
    let action = match (name, rest) {
        ("Load", []) if is_number(ty) => Action::Load,
        ("Store", &[value]) if ty.is_void() && is_number(value.ty()) => {
            Action::Update(LLVMAtomicRMWBinOpXchg, value)
        }
        ("IIncrement", []) if is_integer => Action::Update(LLVMAtomicRMWBinOpAdd, ty.constant(1)),
        ("IDecrement", []) if is_integer => Action::Update(LLVMAtomicRMWBinOpSub, ty.constant(1)),
        ("CompareExchange" | "CompareExchangeWeak", &[on_failure, new, old])
            if is_number(ty) && [old.ty(), new.ty()] == [ty; 2] =>
        {
            order = spirv_order(&[*semantics, on_failure]);
            Action::CompareExchange(old, new)
        }
        (_, &[value]) if value.ty() == ty && is_number(ty) => {
            let signedness =
                if name.starts_with('U') { Signedness::Unsigned } else { Signedness::Signed };
            // The first letter may name the kind of number, as in `IAdd` and `UMin`.
            let name =
                name.strip_prefix(['I', 'S', 'U', 'F']).unwrap_or(name).trim_end_matches("EXT");
            Action::Update(operation(&name.to_lowercase(), ty, signedness)?, value)
        }
        _ => return None,
    };
    Some((action, Atomicity { order, scope: spirv_scope(*scope) }))
}

fn of_opencl(built_in: &BuiltIn, ty: Type) -> Option<(Action, Atomicity)> {
    let name = built_in.name.strip_prefix("atomic_").or(built_in.name.strip_prefix("atom_"))?;
    let (name, is_explicit) = name.strip_suffix("_explicit").map_or((name, false), |n| (n, true));
    let (rest, word) = (&built_in.arguments[1..], ty.context().int(32));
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
        _ if is_explicit => opencl_order(orders),
        true => LLVMAtomicOrderingSequentiallyConsistent,
        // The functions of OpenCL 1 order nothing.
        false => LLVMAtomicOrderingMonotonic,
    };
    Some((
        action,
        Atomicity {
            order,
            scope: scope.first().map_or(Scope::Device, |&scope| opencl_scope(scope)),
        },
    ))
}

fn is_number(ty: Type) -> bool {
    matches!(ty.int_bits().or(ty.float_bits()), Some(16 | 32 | 64))
}

/// The functions take generic pointers, which not every device has.
pub fn without_cast(pointer: Value) -> Value {
    let is_generic = pointer.ty().address_space() == Some(GENERIC);
    let is_cast = pointer.operator() == Some(Opcode::LLVMAddrSpaceCast);
    if is_generic && is_cast { pointer.operand(0) } else { pointer }
}

fn operation(name: &str, ty: Type, signedness: Signedness) -> Option<AtomicOperation> {
    let (is_float, is_signed) = (ty.float_bits().is_some(), signedness == Signedness::Signed);
    Some(match name {
        "xchg" | "exchange" => LLVMAtomicRMWBinOpXchg,
        "add" if is_float => LLVMAtomicRMWBinOpFAdd,
        "sub" if is_float => LLVMAtomicRMWBinOpFSub,
        #[cfg(llvm_at_least = "16")]
        "min" if is_float => LLVMAtomicRMWBinOpFMin,
        #[cfg(llvm_at_least = "16")]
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

const ACQUIRES: u8 = 0b001;
const RELEASES: u8 = 0b010;
const IS_SEQUENTIAL: u8 = 0b100;

/// The weakest order that serves each `memory_order`. One that is no constant counts as the strongest.
pub fn opencl_order(orders: &[Value]) -> AtomicOrder {
    weakest(orders.iter().map(|order| match order.as_unsigned() {
        Some(0) => 0,
        Some(1 | 2) => ACQUIRES,
        Some(3) => RELEASES,
        Some(4) => ACQUIRES | RELEASES,
        _ => IS_SEQUENTIAL,
    }))
}

/// The same for SPIR-V's memory semantics.
pub fn spirv_order(semantics: &[Value]) -> AtomicOrder {
    weakest(semantics.iter().map(|bits| match bits.as_unsigned().map(|bits| bits & 0x1E) {
        Some(0) => 0,
        Some(2) => ACQUIRES,
        Some(4) => RELEASES,
        Some(8) => ACQUIRES | RELEASES,
        _ => IS_SEQUENTIAL,
    }))
}

fn weakest(needs: impl Iterator<Item = u8>) -> AtomicOrder {
    match needs.fold(0, |all, own| all | own) {
        0 => LLVMAtomicOrderingMonotonic,
        ACQUIRES => LLVMAtomicOrderingAcquire,
        RELEASES => LLVMAtomicOrderingRelease,
        IS_SEQUENTIAL.. => LLVMAtomicOrderingSequentiallyConsistent,
        _ => LLVMAtomicOrderingAcquireRelease,
    }
}

/// A `memory_scope` that is no constant counts as the widest.
pub fn opencl_scope(scope: Value) -> Scope {
    match scope.as_unsigned() {
        Some(0 | 1) => Scope::Group,
        Some(2) => Scope::Device,
        Some(4) => Scope::SubGroup,
        _ => Scope::System,
    }
}

pub fn spirv_scope(scope: Value) -> Scope {
    match scope.as_unsigned() {
        Some(1) => Scope::Device,
        Some(2) => Scope::Group,
        Some(3 | 4) => Scope::SubGroup,
        _ => Scope::System,
    }
}

/// The address space that a pointer leads to. It is the generic one unless a cast says otherwise.
pub fn space_before_casts(mut pointer: Value) -> u32 {
    use Opcode::{LLVMAddrSpaceCast, LLVMBitCast, LLVMGetElementPtr};
    /// Code that nothing reaches may hold a cycle.
    const MOST_STEPS: usize = 1000;
    for _ in 0..MOST_STEPS {
        match (pointer.ty().address_space().expect("a pointer"), pointer.operator()) {
            (GENERIC, Some(LLVMAddrSpaceCast | LLVMBitCast | LLVMGetElementPtr)) => {
                pointer = pointer.operand(0)
            }
            (space, _) => return space,
        }
    }
    GENERIC
}
