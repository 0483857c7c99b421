//! Ballots. Subgroup scope is SPIR-V's own instruction; Workgroup scope, which validators and
//! runtimes refuse there, goes through local memory.

use super::calls::base_name;
use super::flow::with_branches;
use super::inline::{is_entry, reach};
use super::lanes::spread;
use super::parts::replace;
use crate::decode::Refusal;
use crate::decode::callee::Callee;
use crate::driver::Session;
use crate::ir::{Builder, Call, Effects, Function, IntPredicate, Opcode, Value};
use crate::passes::ballot::{Ballot, Scope};
use crate::target::space::LOCAL;
use crate::target::spirv::Flavour;
use rustc_hash::{FxHashMap, FxHashSet};
use std::cmp::Reverse;

/// The bits of a ballot's four words.
const BITS: u32 = 128;
const NATIVE: &str = "llvm.spv.wave.ballot";

/// The calls to rewrite; LLVM's own intrinsic is already as llc wants it.
fn ballots(function: Function) -> Vec<Call> {
    let is_ballot =
        |callee: Function| matches!(Callee::of(callee), Callee::Ballot) && callee.name() != NATIVE;
    let calls = function.instructions().filter_map(|at| at.as_call());
    calls.filter(|call| is_ballot(call.callee())).collect()
}

fn group_size(function: Function) -> Option<u64> {
    let from_attribute = || {
        let sizes = function.attribute("hlsl.numthreads")?;
        let times =
            |product: u64, size: &str| Some(product.saturating_mul(size.trim().parse().ok()?));
        sizes.split(',').try_fold(1, times)
    };
    from_attribute().or_else(|| function.required_group_size())
}

/// For each function, the largest known group that runs it.
fn largest_groups(functions: &[Function]) -> FxHashMap<Function, u64> {
    let mut sized: Vec<(Function, u64)> =
        functions.iter().filter_map(|&function| Some((function, group_size(function)?))).collect();
    sized.sort_by_key(|&(_, size)| Reverse(size));
    let (mut largest, mut reached) = (FxHashMap::default(), FxHashSet::default());
    for (entry, size) in sized {
        largest.extend(reach(entry, &mut reached).into_iter().map(|function| (function, size)));
    }
    largest
}

pub fn check(session: &mut Session, flavour: Flavour, functions: &[Function]) {
    let largest = largest_groups(functions);
    let has_sizes = functions.iter().all(|&of| !is_entry(of) || group_size(of).is_some())
        && functions.iter().copied().any(is_entry);
    for &function in functions {
        let is_token = |at| base_name(at) == Some("llvm.experimental.convergence");
        let has_tokens = function.instructions().any(is_token);
        let fits = |ballot: Ballot| -> Result<(), Refusal> {
            let lanes = u64::from(ballot.predicate.ty().count());
            let size = largest.get(&function).copied().unwrap_or(1);
            match ballot.scope {
                Scope::Subgroup if ballot.predicate.ty().lanes().is_some() => Ok(()),
                _ if has_tokens => Err(format!("beside convergence tokens, use {NATIVE}")),
                Scope::Subgroup => Ok(()),
                _ if flavour == Flavour::Shader && !has_sizes => {
                    Err("Workgroup scope needs entry points with \"hlsl.numthreads\"".into())
                }
                _ if size.saturating_mul(lanes) > BITS.into() => Err(format!(
                    "a Workgroup ballot holds at most {BITS} lanes, but the group has {size} \
                     invocations of {lanes} each"
                )),
                Scope::Workgroup => Ok(()),
            }
        };
        for call in ballots(function) {
            session.accept(call, Ballot::decode(call).and_then(fits));
        }
    }
}

pub struct Ballots {
    flavour: Flavour,
    /// The module's array of one word for each bit of a Workgroup ballot.
    votes: Option<Value>,
    order: Option<Value>,
}

impl Ballots {
    pub fn new(flavour: Flavour) -> Ballots {
        Ballots { flavour, votes: None, order: None }
    }

    pub fn lower(&mut self, builder: &Builder, function: Function) {
        for call in ballots(function).into_iter().rev() {
            let Ballot { scope, predicate } = Ballot::decode(call).expect("a checked ballot");
            builder.before(call);
            let ty = predicate.ty();
            let vote = match ty.scalar().is_int(1) {
                true => predicate,
                false => builder.compare(IntPredicate::LLVMIntNE, predicate, ty.zero()),
            };
            let words = match (scope, ty.lanes()) {
                (Scope::Subgroup, None) => builder.call_llvm(NATIVE, &[], &[vote]),
                (Scope::Subgroup, Some(lanes)) => {
                    let padded: Vec<i32> = (0..BITS).map(|at| at.min(lanes) as i32).collect();
                    builder.bitcast(builder.shuffle(vote, ty.zero(), &padded), call.ty())
                }
                (Scope::Workgroup, None) => self.in_group(builder, call, builder.splat(vote, 1)),
                (Scope::Workgroup, Some(_)) => self.in_group(builder, call, vote),
            };
            replace(call, words);
        }
    }

    /// ```text
    /// votes[id * L + l] = vote[l], for what lies below 128
    /// barrier
    /// for bit in 0..min(size * L, 128): words[bit / 32] |= votes[bit] << bit % 32
    /// barrier                                        (before a later ballot overwrites the votes)
    /// ```
    fn in_group(&mut self, builder: &Builder, call: Call, vote: Value) -> Value {
        let (word, lanes) = (builder.int_type(32), vote.ty().count());
        let by = |opcode, value, constant: u32| {
            builder.binary(opcode, value, builder.int(32, constant.into()))
        };
        let add_votes = || builder.module().add_variable(c"ballot.votes", word.array(BITS), LOCAL);
        let votes = *self.votes.get_or_insert_with(add_votes);
        let slot = |bit| builder.gep(word.array(BITS), votes, &[builder.int(32, 0), bit]);
        let (id, size) = self.position(builder, call.function());

        let first = by(Opcode::LLVMMul, id, lanes);
        let own = builder.add(spread(builder, first, Some(lanes)), word.constants(0..lanes.into()));
        let fits = builder.compare(IntPredicate::LLVMIntULT, own, own.ty().constant(BITS.into()));
        builder.masked_write(slot(first), 4, fits, builder.zext_or_trunc(vote, 32));
        self.barrier(builder);
        let limit = [by(Opcode::LLVMMul, size, lanes), builder.int(32, BITS.into())];
        let count = builder.call_llvm("llvm.umin", &[word], &limit);
        let words = with_branches(builder, call, |flow| {
            flow.repeat(count, &[call.ty().zero()], |_, bit, words| {
                let (at, shift) = (by(Opcode::LLVMLShr, bit, 5), by(Opcode::LLVMAnd, bit, 31));
                let placed = builder.binary(
                    Opcode::LLVMShl,
                    builder.load(word, slot(bit), 4).value(),
                    shift,
                );
                let merged =
                    builder.binary(Opcode::LLVMOr, builder.extract_element(words[0], at), placed);
                vec![builder.insert_element(words[0], merged, at)]
            })
        });
        self.barrier(builder);
        words[0]
    }

    /// The invocation's linear number in its group, and the group's size.
    fn position(&self, builder: &Builder, function: Function) -> (Value, Value) {
        if self.flavour == Flavour::Shader {
            let size = group_size(function).expect("a shader's ballots are in its entry points");
            let id = builder.call_llvm("llvm.spv.flattened.thread.id.in.group", &[], &[]);
            return (id, builder.int(32, size as i64));
        }
        let size_t = builder.int_type(builder.module().pointer_bits(0));
        let query = |name, axis| {
            builder.zext_or_trunc(builder.call_llvm(name, &[size_t], &[builder.int(32, axis)]), 32)
        };
        (0..3).fold((builder.int(32, 0), builder.int(32, 1)), |(id, size), axis| {
            let times_size = |name| builder.binary(Opcode::LLVMMul, query(name, axis), size);
            let id = builder.add(id, times_size("llvm.spv.thread.id.in.group"));
            (id, times_size("llvm.spv.workgroup.size"))
        })
    }

    fn barrier(&mut self, builder: &Builder) {
        if self.flavour == Flavour::Shader {
            // llc's barrier names no storage class, so it orders no memory, and lavapipe drops it.
            // The atomic operations around it do the ordering.
            let add_word =
                || builder.module().add_variable(c"ballot.order", builder.int_type(32), LOCAL);
            let word = *self.order.get_or_insert_with(add_word);
            builder.synchronize_on(word);
            builder.call_llvm("llvm.spv.group.memory.barrier.with.group.sync", &[], &[]);
            builder.synchronize_on(word);
            return;
        }
        const WORKGROUP: i64 = 2;
        const SEQUENTIALLY_CONSISTENT_WORKGROUP_MEMORY: i64 = 0x110;
        let arguments = [WORKGROUP, WORKGROUP, SEQUENTIALLY_CONSISTENT_WORKGROUP_MEMORY];
        let (module, word) = (builder.module(), builder.int_type(32));
        let signature = module.context().void().function(&[word; 3]);
        let barrier = module.declare("_Z22__spirv_ControlBarrieriii", signature, Effects::Writes);
        builder.call(barrier, &arguments.map(|argument| builder.int(32, argument)));
    }
}
