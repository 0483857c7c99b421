//! `opt -passes='genx-masked<cpu=Gen9>'`: turns `llvm.masked.*` and `llvm.vp.*` memory calls into
//! GenX messages of any width, for `genx-split` to make legal.

mod access;
mod address;
mod block;
mod filter;
mod full;
mod induction;
mod lower;
mod merge;
mod notes;
mod order;
mod padding;
mod send;
mod space;
mod sum;
mod tag;
mod uniform;
pub mod views;

use crate::decode::expect_known_space;
use crate::decode::portable::Portable;
use crate::driver::{Session, Sites, Stage};
use crate::ir::Call;
use access::MaskedAccess;
use filter::RareTests;
pub use full::STAGE as FULL;
pub use merge::between::Bystander;
use rustc_hash::FxHashSet;
pub use space::PointerSpaces;

pub const STAGE: Stage = Stage { check: |session, sites| drop(decode(session, sites)), run };

/// The accesses that can be lowered, and where their pointers lead; the others are refused.
fn decode(session: &mut Session, sites: &Sites) -> (Vec<MaskedAccess>, PointerSpaces) {
    let (module, cpu) = (session.module, session.cpu);
    let mut operations = Vec::new();
    for &call in &sites.portable {
        let Some(decoded) = Portable::decode(module, call) else { continue };
        let placed = decoded
            .and_then(|operation| expect_known_space(module, operation.space).and(Ok(operation)));
        operations.extend(session.accept(call, placed));
    }
    let origins = PointerSpaces::trace(&operations);
    let resolve = |operation: Portable| {
        let known = origins.expect_known(operation.pointer());
        let resolved = known
            .map(|()| MaskedAccess { operation, memory: origins.memory(module, cpu, &operation) });
        session.accept(operation.call, resolved)
    };
    (operations.into_iter().filter_map(resolve).collect(), origins)
}

/// The back end requires the blocks of `goto` and `join` to keep their shape, so these get no branches.
fn has_simd_control_flow(sites: &Sites) -> bool {
    sites.other_genx.iter().any(|call| call.callee().name().starts_with("llvm.genx.simdcf."))
}

fn run(session: &mut Session, sites: &Sites) {
    let (accesses, spaces) = decode(session, sites);
    let errors = session.error_count();
    tag::tag_local_pointers(session, &spaces);
    let mut groups = Vec::new();
    if session.options.optimize {
        induction::make_scalar(session, &accesses);
        groups = merge::find_groups(session, &accesses);
    }
    let members = groups.iter().flat_map(|group| &group.members);
    let merged: FxHashSet<Call> = members.map(|member| member.access.operation.call).collect();
    let may_branch = session.options.optimize && !has_simd_control_flow(sites);
    let rare_tests = may_branch.then(RareTests::default);
    for group in &groups {
        lower::lower_group(session, group, rare_tests.as_ref());
    }
    for access in accesses.iter().filter(|access| !merged.contains(&access.operation.call)) {
        lower::lower_one(session, access, rare_tests.as_ref());
    }
    if let Some(tests) = rare_tests
        && session.error_count() == errors
    {
        tests.put_behind_branches(session, sites.function);
    }
}
