//! A shader has no bytes, so `llvm.memcpy`, `memmove` and `memset` become loops over elements.
//! So they do in a kernel, if they go through a pointer whose cast is to be undone.

use crate::decode::intrinsic::{Transfer, as_transfer};
use crate::driver::Session;
use crate::ir::contents::{MAX_LEAVES, leaf_count};
use crate::ir::walk::{calls, replace_each, replace_from_end};
use crate::ir::{Builder, Call, Definition, Type, Value};
use crate::passes::spirv::analysis::paths::pointee;
use crate::passes::spirv::analysis::roots::{Provenance, Root, Roots};
use crate::passes::spirv::support::copy_loop::{Direction, copy_in_loop, widest_unit};
use crate::target::spirv::Flavour;

pub fn run(session: &mut Session, function: Definition) {
    let flavour = session.flavour();
    let builder = &session.builder;
    let copies = || calls(function).filter(|&call| as_transfer(call).is_some());
    function.expand_constants();
    if copies().next().is_none() {
        return;
    }
    let roots = Roots::of(flavour, function);
    let plan = |call| {
        let whole = if flavour == Flavour::Shader { unit(builder, &roots, call) } else { None };
        // An array of bytes may be one only in name, as in Rust.
        let whole = whole.filter(|unit| !unit.is_int(8));
        let unit = whole.or_else(|| common_unit(builder, flavour, &roots, call))?;
        Some((call, (unit, direction(&roots, call))))
    };
    replace_from_end(builder, copies().filter_map(plan), |call, (unit, direction)| {
        copy_in_loop(builder, flavour, call, unit, direction)
    });
    if flavour == Flavour::Shader {
        replace_each(builder, copies(), |call| copy_object(builder, call));
    }
}

/// A kernel needs the loop if either side is traced, and a shader can have it if both are.
fn common_unit(builder: &Builder, flavour: Flavour, roots: &Roots, call: Call) -> Option<Type> {
    let sides = || (0..2).filter(|&side| call.operand(side).ty().is_pointer());
    let is_traced = |side| matches!(roots.provenance(call.operand(side)), Provenance::In { .. });
    let takes_loop = match flavour {
        Flavour::Kernel => sides().any(is_traced),
        Flavour::Shader => sides().all(is_traced),
    };
    takes_loop.then(|| widest_unit(builder, call))
}

/// A whole struct of a buffer goes member by member.
fn copy_object(builder: &Builder, call: Call) -> Option<Value> {
    let [to, from, length] = [0, 1, 2].map(|at| call.operand(at));
    let is_whole = |ty: &Type| {
        length.as_unsigned() == Some(builder.module().allocation_bytes(*ty))
            && ty.fields().is_some()
            && leaf_count(*ty) <= MAX_LEAVES
    };
    let ty = [to, from].into_iter().filter_map(pointee).find(is_whole)?;
    from.ty().is_pointer().then(|| builder.store(builder.load(ty, from, 1).value(), to, 1).value())
}

/// The wider element of the two sides, if both addresses and the length are known to fit.
fn unit(builder: &Builder, roots: &Roots, call: Call) -> Option<Type> {
    let bytes = |ty: Type| builder.module().allocation_bytes(ty);
    let element = |at: usize| {
        let Provenance::In { roots, zeros } = roots.provenance(call.operand(at)) else {
            return None;
        };
        let align = call.argument_alignment(at).unwrap_or(1).max(1 << zeros);
        roots
            .iter()
            .filter_map(Root::element)
            .max_by_key(|&ty| bytes(ty))
            .filter(|&element| align >= bytes(element))
    };
    let source = element(call.operand(1).ty().is_pointer().into())?;
    let unit = std::cmp::max_by_key(source, element(0)?, |&ty| bytes(ty));
    let zeros = call.operand(2).known_bits(builder.module()).zeros.trailing_ones();
    (zeros >= bytes(unit).ilog2()).then_some(unit)
}

fn direction(roots: &Roots, call: Call) -> Direction {
    let root = |at: usize| roots.provenance(call.operand(at)).root();
    let is_variable = |root| matches!(root, Root::Variable(..));
    let are_apart = |(to, from): (Root, Root)| to != from && (is_variable(to) || is_variable(from));
    let may_overlap =
        as_transfer(call) == Some(Transfer::Move) && !root(0).zip(root(1)).is_some_and(are_apart);
    if may_overlap { Direction::ByAddress } else { Direction::Upwards }
}
