//! `opt -passes=genx-expand`: writes out LLVM's reductions, its arithmetic under a mask and their kin,
//! in instructions, regions and masked accesses that the later steps lower.

mod compress;
mod histogram;
mod position;
mod reduce;
mod vp;

use crate::decode::{Refusal, expect_arguments};
use crate::driver::{Session, Sites, Stage};
use crate::ir::{Call, Module, Type, Value};

pub const STAGE: Stage = Stage { check, run: |session, sites| run(session, sites, |_| true) };
/// Leaves the masks of loops' tails, whose operands a later step may still narrow.
pub const EARLY: Stage = Stage {
    check,
    run: |session, sites| {
        run(session, sites, |of| !matches!(of, Operation::Position(position::Position::LanesBelow)))
    },
};

enum Operation {
    Reduction(reduce::Reduction),
    Position(position::Position),
    Compress,
    Histogram(histogram::Update),
    Predicated(vp::Predicated),
}

/// `None` for a call that is another stage's.
type Decoded<T> = Option<Result<T, Refusal>>;

impl Operation {
    fn decode(module: Module, call: Call) -> Decoded<Operation> {
        let name = call.callee().name();
        let name = name.strip_prefix("llvm.")?;
        let name = name.strip_prefix("experimental.").unwrap_or(name);
        Some(if let Some(reduction) = reduce::decode(call, name) {
            reduction.map(Operation::Reduction)
        } else if let Some(position) = position::decode(call, name) {
            position.map(Operation::Position)
        } else if let Some(update) = histogram::decode(module, call, name) {
            update.map(Operation::Histogram)
        } else if has_stem(name, "vector.compress") {
            compress::check(module, call).map(|()| Operation::Compress)
        } else {
            vp::decode(module, call, name)?.map(Operation::Predicated)
        })
    }
}

fn decode(session: &mut Session, sites: &Sites) -> Vec<(Call, Operation)> {
    let mut operations = Vec::new();
    for &call in sites.portable.iter().chain(&sites.across_lanes) {
        let Some(decoded) = Operation::decode(session.module, call) else { continue };
        operations.extend(session.accept(call, decoded).map(|operation| (call, operation)));
    }
    operations
}

fn check(session: &mut Session, sites: &Sites) {
    decode(session, sites);
}

fn run(session: &mut Session, sites: &Sites, is_due: fn(&Operation) -> bool) {
    for (call, operation) in decode(session, sites).into_iter().filter(|found| is_due(&found.1)) {
        session.begin(call);
        match operation {
            Operation::Reduction(reduction) => reduce::lower(session, call, reduction),
            Operation::Position(position) => position::lower(session, call, position),
            Operation::Compress => compress::lower(session, call),
            Operation::Histogram(update) => histogram::lower(session, call, update),
            Operation::Predicated(operation) => vp::lower(session, call, operation),
        }
    }
}

/// Whether `name` is `stem`, with or without a type suffix.
fn has_stem(name: &str, stem: &str) -> bool {
    name.strip_prefix(stem).is_some_and(|rest| rest.is_empty() || rest.starts_with('.'))
}

/// The first row of a table whose stem `name` has.
fn find<T: Copy>(table: &[(&'static str, T)], name: &str) -> Option<(&'static str, T)> {
    table.iter().copied().find(|row| has_stem(name, row.0))
}

/// The type of one of the `count` operands, which must be a vector.
fn vector_operand(call: Call, count: usize, at: usize) -> Result<Type, Refusal> {
    expect_arguments(call, count)?;
    let ty = call.operand(at).ty();
    ty.lanes().map(|_| ty).ok_or_else(|| format!("operand {at} must be a vector, not {ty}"))
}

/// LLVM checks only the intrinsics that it has, and each version lacks some of these.
fn expect_types(call: Call, result: Type, operands: &[Type]) -> Result<(), Refusal> {
    if call.ty() != result || !call.arguments().map(Value::ty).eq(operands.iter().copied()) {
        return Err("the types do not fit the intrinsic's signature".into());
    }
    Ok(())
}

fn mask_for(ty: Type) -> Type {
    ty.with_scalar(ty.context().int(1))
}
