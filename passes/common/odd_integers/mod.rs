//! `opt -passes=genx-integers`: removes integers of any width but 1, 8, 16, 32 and 64, and loads and
//! stores of masks. The bits of a mask of 24 or 128 lanes are such an integer. For GenX it also
//! spells out what the back end gets wrong at ordinary widths: counts of zeros, reversals, and
//! signed divisions of bytes.
//!
//! A function is rewritten whole or not at all, since a value that must keep its odd type, such as a
//! parameter, stops the next tool anyway.

mod bytes;
mod number;
mod operation;
mod widths;

use crate::decode::Refusal;
use crate::driver::{Session, Sites, Stage};
use crate::ir::contents::is_odd_int;
use crate::ir::{Builder, Definition, Instruction, Nature, Opcode, Value};
use crate::target::lacks::Lacks;
use number::Number;
use operation::Operation;
use rustc_hash::{FxHashMap, FxHashSet};
use widths::Widths;

/// Only warns, since the user's own tools may yet remove what is left.
pub const STAGE: Stage = Stage { check: |_, _| {}, run: run_or_warn };

fn run_or_warn(session: &mut Session, sites: &Sites) {
    let function = sites.function.as_definition().expect("it has a body");
    // In a kernel, `genx-finish` makes an error of it.
    let warns = !session.options.builds_kernels();
    if let Err((at, rule)) =
        lower(session, function, |builder, lacks, of| Widths::all(builder, lacks, of))
        && warns
    {
        let doubt = format!(
            "the function keeps its integers of odd widths, which the SPIR-V translator refuses: {rule}"
        );
        session.warn(at, c"Doubtful", doubt);
    }
}

pub fn run(session: &mut Session, function: Definition) {
    if let Err((at, rule)) =
        lower(session, function, |builder, lacks, of| Widths::all(builder, lacks, of))
    {
        session.refuse(at, format!("no device has integers of odd widths, and {rule}"));
    }
}

/// Only for the widths of packed lanes, so that the steps for memory meet none.
pub fn run_on_lanes(session: &mut Session, function: Definition) {
    let is_packed = |of: Value| of.ty().lanes().is_some() && is_odd_int(of.ty().scalar());
    if !function.packed_bits().iter().any(|at| at.operands().chain([at.value()]).any(is_packed)) {
        return;
    }
    function.expand_constants();
    super::intrinsics::floats::run(session, function);
    super::intrinsics::integers::run(session, function);
    if let Err((at, rule)) =
        lower(session, function, |builder, lacks, of| Widths::of_lanes(builder, lacks, of))
    {
        session.refuse(at, format!("no device has lanes of odd widths, and {rule}"));
    }
}

fn lower(
    session: &mut Session,
    function: Definition,
    choose: impl for<'a> Fn(&'a Builder, Lacks, Definition) -> Widths<'a>,
) -> Result<(), (Instruction, Refusal)> {
    let widths = &choose(&session.builder, session.lacks(), function);
    let mut found = widths.work(function);
    let decode =
        |&at: &Instruction| Ok((at, Operation::of(widths, at).map_err(|rule| (at, rule))?));
    let operations: FxHashMap<Instruction, Operation> =
        found.iter().map(decode).collect::<Result<_, _>>()?;
    let mut rewritten = Rewritten::default();
    for at in operands_first(&found) {
        session.begin(at);
        let limbs = operations[&at].emit(widths, at, &rewritten);
        rewritten.0.insert(at.value(), limbs);
    }
    for phi in found.iter().filter_map(|at| at.as_phi()) {
        for (value, from) in phi.incoming() {
            let incoming = rewritten.number(widths, value).limbs;
            for (limb, incoming) in rewritten.0[&phi.value()].iter().zip(incoming) {
                limb.as_phi().expect("a phi").add_incoming(incoming, from);
            }
        }
    }
    found.retain(|at| !operations[at].is_in_place());
    for &at in found.iter().filter(|at| !at.ty().is_void()) {
        let new =
            if widths.is_odd(at.ty()) { at.ty().undef() } else { rewritten.0[&at.value()][0] };
        new.inherit_name(at);
        at.replace_uses_with(new);
    }
    let operands = found.iter().flat_map(|at| at.operands()).filter_map(Value::as_instruction);
    let casts: FxHashSet<Instruction> =
        operands.filter(|at| at.is(Opcode::LLVMBitCast) && at.ty().is_pointer()).collect();
    found.into_iter().for_each(|at| session.erase(at));
    casts.into_iter().for_each(|cast| bypass(session, cast));
    Ok(())
}

/// A typed pointer to an odd integer is refused too, so the casts that follow one start from its source.
fn bypass(session: &mut Session, cast: Instruction) {
    let users = Vec::from_iter(cast.users());
    if users.iter().all(|user| user.is(Opcode::LLVMBitCast)) {
        users.iter().for_each(|user| user.set_operand(0, cast.operand(0)));
        session.erase(cast);
    }
}

/// Phis first, and then each instruction after those of the list that it uses.
fn operands_first(listed: &[Instruction]) -> Vec<Instruction> {
    let (mut order, others): (Vec<Instruction>, Vec<Instruction>) =
        listed.iter().partition(|at| at.is(Opcode::LLVMPHI));
    let mut waiting: FxHashSet<Instruction> = others.iter().copied().collect();
    let mut pending: Vec<(Instruction, bool)> =
        others.iter().rev().map(|&at| (at, false)).collect();
    while let Some((at, is_ready)) = pending.pop() {
        if is_ready {
            order.push(at);
        } else if waiting.remove(&at) {
            pending.push((at, true));
            pending.extend(at.operands().filter_map(Value::as_instruction).map(|of| (of, false)));
        }
    }
    order
}

/// The limbs that stand for each old value; one of an ordinary type has one.
#[derive(Default)]
struct Rewritten(FxHashMap<Value, Vec<Value>>);

impl Rewritten {
    /// An operand of an ordinary type.
    fn value(&self, old: Value) -> Value {
        self.0.get(&old).map_or(old, |limbs| limbs[0])
    }

    fn number<'a>(&self, widths: &'a Widths, old: Value) -> Number<'a> {
        let bits = old.ty().scalar().int_bits().expect("integers");
        match self.0.get(&old) {
            Some(limbs) => Number { widths, bits, limbs: limbs.clone() },
            None if !widths.is_odd(old.ty()) => Number { widths, bits, limbs: vec![old] },
            None if old.nature() == Nature::Data => Number::of_constant(widths, old),
            // Only unreachable code uses a value before it is defined.
            None => Number::of_constant(widths, old.ty().zero()),
        }
    }
}
