//! Runs the rounds of an innermost loop in which every tile is whole in a copy without masks. The loop
//! itself goes on where the copy stops.
//!
//!     for (i = 0; i < n; i += 16)               i = 0
//!         access under lane < n - i     =>      if (15 < n) do access, i += 16 while (15 < n - i)
//!                                               for (; i < n; i += 16) access under lane < n - i

mod bounds;
mod copy;
mod guard;
mod plan;

use super::MOST_FROZEN_PLACES;
use super::motion::Motions;
use crate::check::rounds::{self, WholeTiles};
use crate::decode::portable::{Edge, Portable};
use crate::decode::precision::needs_refining;
use crate::driver::Session;
use crate::ir::dead_code::erase_dead_code;
use crate::ir::walk::replace;
use crate::ir::{Block, Builder, Call, Definition, IntPredicate, Loop, Opcode, Phi, Value};
use copy::Round;
use guard::Guard;
use plan::Plan;

pub fn run(session: &mut Session, function: Definition) {
    let mut has_split = false;
    for within in function.loops().iter().filter(|own| own.is_innermost()).take(MOST_FROZEN_PLACES)
    {
        let mut motions = Motions::of(session.module, within);
        if let Some(plan) = plan::plan(session.module, within, &motions)
            && !(session.lacks().exact_floats && doubles_floats_in_vain(within, &plan))
        {
            split(session, within, &mut motions, &plan);
            has_split = true;
        }
    }
    if has_split {
        function.run_passes(c"early-cse");
        erase_dead_code(function);
    }
}

/// A tile of one dimension has one mask, whose test costs little beside the code for exact floats.
fn doubles_floats_in_vain(within: &Loop, plan: &Plan) -> bool {
    let mut body = within.own_blocks.iter().flat_map(|block| block.instructions());
    plan.bounds.iter().all(|bound| bound.shrinks) && body.any(needs_refining)
}

fn split(session: &mut Session, within: &Loop, motions: &mut Motions, plan: &Plan) {
    session.begin(within.entry.terminator());
    let builder = &session.builder;
    let alignable = |&at| guard::alignable(builder, motions, at);
    let wants_blocks = session.lacks().unaligned_blocks;
    let aligned = Vec::from_iter(plan.freed.iter().filter(|_| wants_blocks).filter_map(alignable));
    let Guard { holds, room } = guard::build(builder, motions, &plan.bounds, &aligned);
    let check = || {
        let folds = Vec::from_iter(plan.folds.iter().map(|(&value, &constant)| (value, constant)));
        let alignments =
            Vec::from_iter(aligned.iter().map(|own| (own.pointer(), guard::ALIGNMENT)));
        let (pace, folds, alignments) = (plan.pace, &folds[..], &alignments[..]);
        rounds::check_whole_tiles(&WholeTiles {
            within,
            test: holds,
            room,
            pace,
            folds,
            alignments,
        })
    };
    if holds.is_zero() || !session.judge(within.header.terminator(), check) {
        return;
    }

    let builder = &session.builder;
    let resume = within.header.join_edges(&[within.entry]);
    let test = resume.join_edges(&[within.entry]);
    let [first, end, leave] = [(); 3].map(|()| test.function().append_block());
    [first, end, leave].iter().for_each(|block| block.move_before(resume));
    let old_end = test.terminator();
    builder.before(old_end);
    builder.branch_if(holds, first, resume);
    old_end.erase();

    builder.at_end(first);
    let carried = Vec::from_iter(within.phis().map(|phi| (phi, builder.phi(phi.ty()))));
    let left = builder.phi(room.ty());
    let mut twins = plan.folds.clone();
    twins.extend(carried.iter().map(|(phi, twin)| (phi.value(), twin.value())));
    let round = Round::copy(builder, within, [first, end], twins);

    builder.at_end(end);
    let next_left = builder.add(left.value(), room.ty().constant(-plan.pace));
    let goes_on = builder.compare(IntPredicate::LLVMIntSGT, next_left, room.ty().zero());
    builder.branch_if(goes_on, first, leave);
    left.add_incoming(room, test);
    left.add_incoming(next_left, end);

    builder.at_end(leave);
    let taken = builder.binary(Opcode::LLVMSub, room, next_left);
    let to_resume = builder.branch(resume);
    for (phi, twin) in carried {
        let (start, next) = (within.first_value(phi), round.twin(within.next_value(phi)));
        twin.add_incoming(start, test);
        twin.add_incoming(next, end);
        builder.before(to_resume);
        let reached = counted(builder, motions, phi, plan.pace, [start, taken]).unwrap_or(next);
        resume_at(builder, phi, resume, [(start, test), (reached, leave)]);
    }

    for copy in aligned.iter().filter_map(|access| round.copy_of(access.call)) {
        state_alignment(builder, copy);
    }
    let is_last_round = plan.bounds.iter().all(|bound| bound.shrinks) && aligned.is_empty();
    let edge = if is_last_round { Edge::LastRound } else { Edge::AnyRound };
    plan.freed.iter().filter_map(|at| at.as_call()).for_each(|call| edge.mark(call));
    let text = || match plan.freed.len() {
        0 => "has a version for whole tiles".into(),
        1 => "1 access has a loop of its own for whole tiles".into(),
        count => format!("{count} accesses have a loop of their own for whole tiles"),
    };
    session.remark(within.header.terminator(), c"Whole", text);
}

/// A counter that keeps the pace need not be counted in the copy: it has grown by what was taken.
fn counted(
    builder: &Builder,
    motions: &Motions,
    phi: Phi,
    pace: i64,
    [start, taken]: [Value; 2],
) -> Option<Value> {
    let keeps_pace = motions.step(phi.value())?.as_constant() == Some(pace);
    let bits = phi.ty().int_bits().filter(|_| keeps_pace)?;
    Some(builder.add(start, builder.zext_or_trunc(taken, bits)))
}

fn resume_at(builder: &Builder, phi: Phi, resume: Block, ways: [(Value, Block); 2]) {
    builder.before(resume.terminator());
    let merged = builder.phi(phi.ty());
    ways.into_iter().for_each(|(value, from)| merged.add_incoming(value, from));
    phi.set_operand(usize::from(phi.incoming_block(0) != resume), merged.value());
}

fn state_alignment(builder: &Builder, copy: Call) {
    let Some(Ok(access)) = Portable::decode(builder.module(), copy) else { return };
    builder.before(access.call);
    let (pointer, mask) = (access.pointer(), access.mask());
    let aligned = match access.data() {
        Some(data) => builder.masked_write(pointer, guard::ALIGNMENT, mask, data),
        None => builder.masked_read(pointer, guard::ALIGNMENT, mask, access.pass_through()),
    };
    aligned.copy_access_metadata(access.call);
    replace(access.call, aligned.value());
}
