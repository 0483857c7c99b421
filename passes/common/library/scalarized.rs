//! Makes one call again of those that a front end has written for each lane, as MLIR's
//! `math-to-libm` does.
//!
//! ```text
//! %a = @erff(extractelement %v, 0)
//! %b = @erff(extractelement %v, 1)   =>  %r = erf(%v)
//! %r = insertelement (insertelement poison, %a, 0), %b, 1
//! ```

use crate::decode::maths::{Maths, MathsFunction, Spelling};
use crate::ir::Opcode::*;
use crate::ir::walk::{calls, replace};
use crate::ir::{Block, Builder, Call, Definition, FastMath, Instruction, Type, Value};
use crate::rules::floats::Floats;
use crate::rules::lanes::{Lane, lane, pick, spread};
use crate::rules::opencl::call_library;
use rustc_hash::{FxHashMap, FxHashSet};

/// Where the calls of a group take one operand from.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Source {
    /// Lanes of this vector, which may be widened one by one.
    Vector(Value),
    Constants,
    Shared(Value),
}

impl Source {
    fn of(operand: Value) -> Source {
        match extracted(operand) {
            Some((vector, _)) => Source::Vector(vector),
            None if operand.is_constant() => Source::Constants,
            None => Source::Shared(operand),
        }
    }
}

pub fn join(builder: &Builder, function: Definition) {
    let candidates = || calls(function).filter(|&call| takes_lane(call));
    // Each lane of a 2-D vector comes through an extractvalue of its own.
    let reads_row = |call: Call| {
        call.arguments().filter_map(extracted).any(|(vector, _)| vector.is(LLVMExtractValue))
    };
    if candidates().any(reads_row) {
        function.run_passes(c"early-cse");
    }
    let mut groups: Vec<Vec<Call>> = Vec::new();
    let mut numbers: FxHashMap<(Block, Value, Vec<Source>), usize> = FxHashMap::default();
    for call in candidates() {
        let key = (call.block(), call.callee().value(), call.arguments().map(Source::of).collect());
        let number = *numbers.entry(key).or_insert(groups.len());
        if number == groups.len() {
            groups.push(Vec::new());
        }
        groups[number].push(call);
    }
    let mut results = FxHashSet::default();
    for group in groups.into_iter().filter(|group| group.len() > 1) {
        join_group(builder, group, &mut results);
    }
    if !results.is_empty() {
        shorten_insertions(builder, function, &results);
    }
}

fn takes_lane(call: Call) -> bool {
    let is_plain = |own: Value| own.ty().int_bits().is_none_or(|bits| bits == 32);
    call.ty().float_bits().is_some()
        && !call.ty().holds_bfloat()
        && call.arguments().any(|own| extracted(own).is_some())
        && call.arguments().all(is_plain)
        && Maths::of(call).is_some_and(|maths| maths.spelling != Spelling::Native)
}

/// The vector and the lane that a scalar is, or is widened from.
fn extracted(scalar: Value) -> Lane {
    let narrow = if scalar.is(LLVMFPExt) { scalar.operand(0) } else { scalar };
    let vector = narrow.is(LLVMExtractElement).then(|| narrow.operand(0))?;
    Some((vector, lane_number(narrow.operand(1), vector.ty())?))
}

fn lane_number(index: Value, vector: Type) -> Option<u32> {
    u32::try_from(index.as_unsigned()?).ok().filter(|&at| Some(at) < vector.lanes())
}

/// The first call has all the sources as operands, so the new one can stand in its place.
fn join_group(builder: &Builder, mut group: Vec<Call>, results: &mut FxHashSet<Value>) {
    let (first, count) = (group[0], group.len() as u32);
    if count > crate::target::MAX_LANES {
        return;
    }
    group.sort_by_key(|call| call.arguments().find_map(extracted).map(|(_, at)| at));
    builder.forget_inserted();
    builder.before(first);
    let gathered = |(position, own): (usize, Value)| {
        let scalars = group.iter().map(|call| call.operand(position));
        match Source::of(own) {
            Source::Vector(vector) => {
                let lanes = pick(builder, vector.ty(), &Vec::from_iter(scalars.map(extracted)));
                builder.cast(LLVMFPExt, lanes, own.ty().vector(count))
            }
            Source::Constants => Value::constant_vector(&Vec::from_iter(scalars)),
            Source::Shared(_) => spread(builder, own, Some(count)),
        }
    };
    let given = Vec::from_iter(first.arguments().enumerate().map(gathered));
    let flags = group.iter().fold(FastMath::all(), |shared, call| shared & call.fast_math());
    let maths = Maths::of(first).expect("a maths function");
    let all = call_on_vectors(builder, maths, &given).with_fast_math(flags);

    // What narrows each result again is done to the vector too.
    let narrowing = |call: &Call| call.lone_user().filter(|user| user.is(LLVMFPTrunc));
    let narrowings = Option::<Vec<Instruction>>::from_iter(group.iter().map(narrowing))
        .filter(|casts| casts.iter().all(|cast| cast.ty() == casts[0].ty()));
    let olds = narrowings.clone().unwrap_or_else(|| group.iter().map(|&call| *call).collect());
    let result = builder.cast(LLVMFPTrunc, all, olds[0].ty().vector(count));
    results.insert(result);
    let lanes = Vec::from_iter((0..count).map(|at| lane(builder, result, at)));
    for ((call, old), new) in group.into_iter().zip(olds).zip(lanes) {
        let operands = FxHashSet::from_iter(call.arguments());
        replace(old, new);
        if narrowings.is_some() {
            call.erase();
        }
        erase_unused_lanes(operands.into_iter().filter(|&own| extracted(own).is_some()));
    }
}

fn call_on_vectors(builder: &Builder, maths: Maths, given: &[Value]) -> Value {
    match maths.intrinsic {
        _ if maths.function == MathsFunction::Ldexp => call_library(builder, "ldexp", given),
        Some(name) if builder.module().has_intrinsic(&format!("llvm.{name}")) => {
            Floats { builder, ty: given[0].ty() }.call(name, given)
        }
        _ => call_library(builder, maths.name, given),
    }
}

/// With the extractelement under a widening.
fn erase_unused_lanes(scalars: impl Iterator<Item = Value>) {
    for scalar in Vec::from_iter(scalars.filter(|scalar| scalar.is_unused())) {
        let Some(at) = scalar.as_instruction() else { continue };
        let narrow = at.is(LLVMFPExt).then(|| at.operand(0));
        at.erase();
        erase_unused_lanes(narrow.into_iter());
    }
}

/// Replaces each run of insertelements that put lanes of `results` into a vector by shuffles.
fn shorten_insertions(builder: &Builder, function: Definition, results: &FxHashSet<Value>) {
    let inserted = |at: Value| {
        let scalar = at.is(LLVMInsertElement).then(|| at.operand(1))?;
        let from = extracted(scalar)
            .filter(|(vector, _)| results.contains(vector) && scalar.is(LLVMExtractElement))?;
        Some((lane_number(at.operand(2), at.ty())?, from))
    };
    let goes_on = |at: Value| at.lone_user().is_some_and(|user| inserted(user).is_some());
    let ends = function
        .instructions_in_order()
        .filter(|at| inserted(at.value()).is_some() && !goes_on(at.value()));
    for end in Vec::from_iter(ends) {
        let mut lanes: Vec<Lane> = vec![None; end.ty().count() as usize];
        let (mut run, mut base) = (Vec::new(), end.value());
        while let Some((to, from)) = inserted(base).filter(|_| run.is_empty() || goes_on(base)) {
            lanes[to as usize].get_or_insert(from);
            run.extend(base.as_instruction());
            base = base.operand(0);
        }
        if run.len() < 2 {
            continue;
        }
        for (at, own) in (0..).zip(&mut lanes) {
            own.get_or_insert((base, at));
        }
        builder.forget_inserted();
        builder.before(end);
        end.replace_uses_with(pick(builder, end.ty(), &lanes));
        for insertion in run {
            let scalar = insertion.operand(1);
            insertion.erase();
            erase_unused_lanes([scalar].into_iter());
        }
    }
}
