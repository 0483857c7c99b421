//! `opt -passes=genx-subview` lowers the `memref.*` operations to plain IR and `llvm.masked.*`.
//! `opt -passes=genx-descriptors` sees through the descriptors that a front end built itself.

mod access;
mod descriptors;
mod origin;
mod shape;
mod subview;

use crate::decode::Refusal;
use crate::decode::view::ViewAccess;
use crate::driver::{Session, Sites, Stage};
use crate::ir::{Builder, Call, Module, Opcode, Value};
use descriptors::Plumbing;
use origin::LeafSources;
use shape::{pack, unpack};
use subview::Subview;

pub const SUBVIEW: Stage = Stage { check, run: lower };

pub const DESCRIPTORS: Stage = Stage {
    check: |_, _| {},
    run: |session, sites| {
        if let Some(first) = sites.aggregates.first() {
            let (function, mut plumbing) = (first.function(), Plumbing::default());
            plumbing.see_through(session, function);
            plumbing.sweep(session, function);
        }
    },
};

enum Operation {
    Subview(Subview),
    Access(ViewAccess),
}

impl Operation {
    /// `None` for a `memref.*` function that is not ours.
    fn decode(module: Module, call: Call) -> Option<Result<Operation, Refusal>> {
        if call.callee().name().split('.').nth(1) == Some("subview") {
            return Some(Subview::decode(call).map(Operation::Subview));
        }
        Some(ViewAccess::of(module, call)?.map(Operation::Access))
    }
}

fn decode_all(session: &mut Session, calls: &[Call]) -> (Vec<Subview>, Vec<ViewAccess>) {
    let (mut subviews, mut accesses) = (Vec::new(), Vec::new());
    for &call in calls {
        let decoded = Operation::decode(session.module, call);
        match decoded.and_then(|decoded| session.accept(call, decoded)) {
            Some(Operation::Subview(subview)) => subviews.push(subview),
            Some(Operation::Access(access)) => accesses.push(access),
            None => {}
        }
    }
    (subviews, accesses)
}

fn check(session: &mut Session, sites: &Sites) {
    let (subviews, _) = decode_all(session, &sites.views);
    let mut origins = LeafSources::through(&subviews);
    for subview in subviews {
        session.accept(subview.call, subview.expect_within_source(&mut origins));
    }
}

fn lower(session: &mut Session, sites: &Sites) {
    let is_ours = |&&call: &&Call| Operation::decode(session.module, call).is_some();
    let calls: Vec<Call> =
        sites.views.iter().filter(is_ours).map(|call| call.without_unwind_edge()).collect();
    let Some(function) = calls.first().map(|call| call.function()) else { return };
    let (subviews, accesses) = decode_all(session, &calls);

    let mut plumbing = Plumbing::default();
    for subview in subviews {
        let builder = &session.builder;
        let result = plumbing.build(builder, subview.call.instruction(), || subview.emit(builder));
        session.replace(subview.call, result);
    }
    // Reading every leaf first lets an access see the constants behind phis and selects.
    for &ViewAccess { call, .. } in &accesses {
        for (at, whole) in call.operands().enumerate().take(2) {
            let builder = &session.builder;
            let repack = || pack(builder, whole.ty(), &unpack(builder, whole));
            call.set_operand(at, plumbing.build(builder, call.instruction(), repack));
        }
    }
    plumbing.see_through(session, function);

    for access in accesses {
        session.begin(access.call);
        let lowered = access::emit(&session.builder, access);
        session.commit_one(access.call, lowered);
    }
    plumbing.sweep(session, function);
}

/// Multiplies integers, with no instruction for a factor of zero or one.
fn multiply(builder: &Builder, left: Value, right: Value) -> Value {
    match (left.as_signed(), right.as_signed()) {
        (Some(1), _) | (_, Some(0)) => right,
        (_, Some(1)) | (Some(0), _) => left,
        _ => builder.binary(Opcode::LLVMMul, left, right),
    }
}
