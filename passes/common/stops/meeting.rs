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

use crate::decode::mangling::plain_name;
use crate::decode::work_item::WorkItem;
use crate::driver::Session;
use crate::ir::IntPredicate::{LLVMIntEQ, LLVMIntNE};
use crate::ir::walk::{LeadingTo, calls, with_opcode};
use crate::ir::{Atomicity, Block, Builder, Call, Definition, Effects, Opcode, Scope, Value};
use crate::target::intrinsics::base_name;
use crate::target::space::LOCAL;

const END: i64 = -1;
/// `CLK_LOCAL_MEM_FENCE | CLK_GLOBAL_MEM_FENCE`
const ALL_MEMORY: i64 = 3;

#[derive(Clone, Copy)]
enum Wait {
    /// With its fence, if that reaches beyond the group.
    Barrier(Option<Atomicity>),
    /// A part of a split or a named barrier, or an operation of the whole group.
    Other,
}

fn wait_of(call: Call) -> Option<Wait> {
    if let Some(Ok(WorkItem::Barrier { fenced })) = WorkItem::decode(call) {
        return Some(Wait::Barrier(Some(fenced.how).filter(|how| how.scope > Scope::Group)));
    }
    let name = call.callee().name();
    match base_name(&name) {
        Some("barrier") => Some(Wait::Barrier(None)),
        Some("sbarrier" | "nbarrier" | "nbarrier.arrive") => Some(Wait::Other),
        _ => ["work_group_", "wait_group_events"]
            .iter()
            .any(|start| plain_name(&name).starts_with(start))
            .then_some(Wait::Other),
    }
}

/// A return follows each trap.
pub fn release_others(session: &mut Session, function: Definition, traps: &[Call]) {
    let waits = Vec::from_iter(calls(function).filter_map(|call| Some((call, wait_of(call)?))));
    let mut barriers = Vec::new();
    if !may_miss_a_wait(traps, waits.iter().map(|wait| wait.0.block())) {
        return;
    }
    for (call, wait) in waits {
        match wait {
            Wait::Barrier(fence) => barriers.push((call, fence)),
            Wait::Other => {
                let doubt = "the others wait here for ever if a work-item traps before it; only \
                    a plain barrier lets them go";
                session.warn(call, c"Trap", doubt.into());
            }
        }
    }
    if !barriers.is_empty() {
        meet_at_one_barrier(function, traps, &barriers);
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
    barrier(builder);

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
    barrier(builder);
    let has_trapped = builder.compare(LLVMIntNE, read(flag(read(round))), word.zero());
    let has_ended = builder.compare(LLVMIntEQ, read(place), word.constant(END));
    builder.store(builder.binary(Opcode::LLVMXor, read(round), word.constant(1)), round, 4);
    builder.branch_if(builder.binary(Opcode::LLVMOr, has_trapped, has_ended), exit, choice);
    builder.at_end(exit);
    builder.ret(None);
    function.run_passes(c"mem2reg,adce");
}

fn barrier(builder: &Builder) {
    let (module, flags) = (builder.module(), builder.int(32, ALL_MEMORY));
    let signature = module.context().void().function(&[flags.ty()]);
    let callee = module.declare("_Z7barrierj", signature, Effects::Writes);
    callee.set_flag("convergent");
    builder.call(callee, &[flags]);
}
