//! Ballots. Subgroup scope is SPIR-V's own instruction; Workgroup scope, which validators and
//! runtimes refuse there, goes through local memory.

use crate::decode::ballot::{Ballot, Scope};
use crate::decode::call_graph::definitions;
use crate::driver::Session;
use crate::ir::NATIVE_BALLOT;
use crate::ir::walk::replace;
use crate::ir::{Builder, Call, Definition, Function, IntPredicate, Opcode, Value, with_branches};
use crate::passes::spirv::analysis::ballots::{BALLOT_BITS, ballot_calls, group_size};
use crate::passes::spirv::analysis::placeholders::Placeholder;
use crate::passes::spirv::support::built_ins::call_mangled;
use crate::rules::lanes::spread;
use crate::target::space::LOCAL;
use crate::target::spirv::Flavour;
use rspirv::spirv::MemorySemantics;

pub fn run(session: &mut Session) {
    let flavour = session.flavour();
    let mut ballots = Ballots { flavour, votes: None };
    for function in definitions(session.module) {
        ballots.lower(&session.builder, function);
    }
}

struct Ballots {
    flavour: Flavour,
    /// The module's array of one word for each bit of a Workgroup ballot.
    votes: Option<Value>,
}

impl Ballots {
    fn lower(&mut self, builder: &Builder, function: Definition) {
        for call in ballot_calls(function).into_iter().rev() {
            let Ballot { scope, predicate } = Ballot::decode(call).expect("a checked ballot");
            builder.before(call);
            let ty = predicate.ty();
            let vote = match ty.scalar().is_int(1) {
                true => predicate,
                false => builder.compare(IntPredicate::LLVMIntNE, predicate, ty.zero()),
            };
            let words = match (scope, ty.lanes()) {
                (Scope::Subgroup, None) => builder.call_llvm(NATIVE_BALLOT, &[], &[vote]),
                (Scope::Subgroup, Some(lanes)) => {
                    let padded: Vec<i32> =
                        (0..BALLOT_BITS).map(|at| at.min(lanes) as i32).collect();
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
        let add_votes =
            || builder.module().add_variable(c"ballot.votes", word.array(BALLOT_BITS), LOCAL);
        let votes = *self.votes.get_or_insert_with(add_votes);
        let slot = |bit| builder.gep(word.array(BALLOT_BITS), votes, &[builder.int(32, 0), bit]);
        let (id, size) = self.position(builder, call.function());

        let first = by(Opcode::LLVMMul, id, lanes);
        let own = builder.add(spread(builder, first, Some(lanes)), word.constants(0..lanes.into()));
        let fits =
            builder.compare(IntPredicate::LLVMIntULT, own, own.ty().constant(BALLOT_BITS.into()));
        builder.masked_write(slot(first), 4, fits, builder.zext_or_trunc(vote, 32));
        self.barrier(builder);
        let limit = [by(Opcode::LLVMMul, size, lanes), builder.int(32, BALLOT_BITS.into())];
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

    fn barrier(&self, builder: &Builder) {
        let order = match self.flavour {
            Flavour::Kernel => MemorySemantics::SEQUENTIALLY_CONSISTENT,
            Flavour::Shader => MemorySemantics::ACQUIRE_RELEASE,
        };
        let (group, semantics) =
            (crate::ir::Scope::Group.in_spirv(), order | MemorySemantics::WORKGROUP_MEMORY);
        let words = [group, group, semantics.bits()].map(|word| builder.int(32, word.into()));
        match self.flavour {
            Flavour::Kernel => call_mangled(
                builder,
                "__spirv_ControlBarrier",
                "iii",
                builder.module().context().void(),
                &words,
            ),
            Flavour::Shader => Placeholder::ControlBarrier.call(builder, &words),
        };
    }
}
