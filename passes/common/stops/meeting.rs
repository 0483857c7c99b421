//! The others of a group must not wait for a work-item that has trapped, and all must wait at the same
//! instruction. So each barrier, trap and return goes to one barrier, after which the whole group ends if
//! one of them has trapped.
//!
//! ```text
//! barrier k:  place = k                    meeting:  barrier
//! return:     place = END                            if flags[round] || place == END: return
//! trap:       flags[round] = 1                       round ^= 1; go on after barrier `place`
//! ```
//!
//! The rounds take turns at two flags, so nobody sets one that a slower work-item has yet to read.

use super::counters::count_arrivals;
use super::waits::{Wait, plain_barrier};
use crate::driver::Session;
use crate::ir::IntPredicate::{LLVMIntEQ, LLVMIntNE};
use crate::ir::walk::{LeadingTo, calls, with_opcode};
use crate::ir::{Atomicity, Block, Builder, Call, Definition, Opcode, Value};
use crate::target::intrinsics::base_name;
use crate::target::space::LOCAL;

const END: i64 = -1;

/// A return follows each trap.
pub fn release_others(session: &mut Session, function: Definition, traps: &[Call]) {
    let target = session.target;
    let find_waits =
        || Vec::from_iter(calls(function).filter_map(|call| Some((call, Wait::of(call, target)?))));
    let waits = find_waits();
    if !may_miss_a_wait(traps, waits.iter().map(|wait| wait.0.block())) {
        return;
    }
    let mut ends = Vec::new();
    match waits.iter().find(|wait| wait.1.is_named()) {
        None => make_plain(&session.builder, &waits),
        Some(&(named, _)) if calls(function).any(is_raw_send) => {
            let doubt = "the others wait here for ever if a work-item traps before it, since a raw \
                send may signal this barrier; signal it with llvm.genx.nbarrier.arrive";
            return session.warn(named, c"Trap", doubt.into());
        }
        Some(_) => ends = count_arrivals(function, traps, &waits),
    }
    let barriers = find_waits().into_iter().filter_map(|(call, wait)| match wait {
        Wait::Barrier(fence) => Some((call, fence)),
        _ => None,
    });
    meet_at_one_barrier(function, &[traps, &ends].concat(), &Vec::from_iter(barriers));
    ends.into_iter().for_each(|end| end.erase());
}

fn is_raw_send(call: Call) -> bool {
    base_name(&call.callee().name()).is_some_and(|name| name.starts_with("raw.send"))
}

/// A split barrier becomes a whole one, at its second half. A collective gets a barrier before it, from
/// which the whole group comes or nobody.
fn make_plain(builder: &Builder, waits: &[(Call, Wait)]) {
    for &(call, wait) in waits {
        builder.before(call);
        if matches!(wait, Wait::AfterSignal | Wait::Collective) {
            plain_barrier(builder);
        }
        if matches!(wait, Wait::Signal | Wait::AfterSignal) {
            call.erase();
        }
    }
}

/// Whether some branch has one way to a trap and another to a wait.
fn may_miss_a_wait(traps: &[Call], waits: impl Iterator<Item = Block>) -> bool {
    let waiting = LeadingTo::new(waits);
    let has_choice = |block: Block| {
        block.successors().count() > 1 && block.successors().any(|next| waiting.contains(next))
    };
    LeadingTo::new(traps.iter().map(|trap| trap.block())).blocks().any(has_choice)
}

fn meet_at_one_barrier(
    function: Definition,
    traps: &[Call],
    barriers: &[(Call, Option<Atomicity>)],
) {
    let first = function.instructions().find(|at| at.as_alloca().is_none()).expect("an end");
    let sequels = Vec::from_iter(
        barriers
            .iter()
            .rev()
            .map(|(call, _)| Block::split_before(call.next().expect("a block has a terminator"))),
    );
    let entry = first.block();
    let start = Block::split_before(first);
    // Values then cross from block to block in variables, so any edge may change.
    function.run_passes(c"reg2mem");

    let (module, builder) = (function.module(), &Builder::new(function.module()));
    let (word, returns) =
        (builder.int_type(32), Vec::from_iter(with_opcode(function, Opcode::LLVMRet)));
    let flags = module.add_variable(c"trapped", word.array(2), LOCAL);
    builder.before(entry.terminator());
    let [place, round] = [(); 2].map(|()| builder.alloca(word));
    let read = |variable: Value| builder.load(word, variable, 4).value();
    let write = |variable: Value, number: i64| builder.store(word.constant(number), variable, 4);
    let flag = |index: Value| builder.gep(word.array(2), flags, &[word.zero(), index]);
    for variable in [place, round, flag(word.constant(0)), flag(word.constant(1))] {
        write(variable, 0);
    }
    plain_barrier(builder);

    let [choice, meeting, exit] = [(); 3].map(|()| function.append_block());
    let redirect = |block: Block, to: Block| {
        let old = block.terminator();
        builder.before(old);
        builder.branch(to);
        old.erase();
    };
    redirect(entry, choice);
    for &trap in traps {
        builder.before(trap);
        write(flag(read(round)), 1);
    }
    for end in returns {
        builder.before(end);
        write(place, END);
        redirect(end.block(), meeting);
    }
    let mut test = choice;
    for ((number, &(call, fence)), sequel) in (1..).zip(barriers).zip(sequels.into_iter().rev()) {
        for beside in [call.instruction(), sequel.first_after_phis()] {
            builder.before(beside);
            fence.into_iter().for_each(|how| builder.fence(how));
        }
        builder.before(call);
        write(place, number);
        redirect(call.block(), meeting);
        call.erase();
        builder.at_end(test);
        test = function.append_block();
        builder.branch_if(
            builder.compare(LLVMIntEQ, read(place), word.constant(number)),
            sequel,
            test,
        );
    }
    builder.at_end(test);
    builder.branch(start);

    builder.at_end(meeting);
    plain_barrier(builder);
    let has_trapped = builder.compare(LLVMIntNE, read(flag(read(round))), word.zero());
    let has_ended = builder.compare(LLVMIntEQ, read(place), word.constant(END));
    builder.store(builder.binary(Opcode::LLVMXor, read(round), word.constant(1)), round, 4);
    builder.branch_if(builder.binary(Opcode::LLVMOr, has_trapped, has_ended), exit, choice);
    builder.at_end(exit);
    builder.ret(None);
    function.run_passes(c"mem2reg,adce");
}
