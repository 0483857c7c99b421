//! Spares a scatter its collision test, unless two lanes of a message share the low bits of their keys.
//!
//! Each lane meets the eight that follow it, around the end of its message, two of them in one compare:
//!
//!     %near    = icmp eq (%words, %words), (%words rotated by r, and by r + 1)      ; r = 1, 3, 5, 7
//!     %suspect = any of %near
//!     %keep    = select %suspect, (the whole test), %mask
//!
//! The checker proves that form, and then the branch that takes the select's place when the stage ends.

use super::order::MESSAGE_LANES;
use super::padding::{compare_anew, is_comparison};
use super::send::LaneSender;
use crate::check::branches;
use crate::driver::Session;
use crate::ir::IntPredicate::{LLVMIntEQ, LLVMIntNE, LLVMIntUGT};
use crate::ir::predicate::Slicer;
use crate::ir::{Builder, Detour, Function, Instruction, Opcode, Value};
use crate::plan::region::Region;
use rustc_hash::FxHashMap;
use std::cell::RefCell;

/// The lanes that share a branch. With more, the flag registers overflow.
const GROUP_LANES: u32 = 32;
/// The lanes of one compare instruction.
const COMPARED: u32 = 32;
/// The keys of a disabled lane and of padding: unequal, and unlike the usual indices.
const DISABLED_KEY: i64 = -0x5A5B;
pub const PADDING_KEY: i64 = 0x3C3D;

/// A whole test: the instructions after `suspect`, up to the first of the selects that use it.
struct Test {
    suspect: Instruction,
    selects: Vec<Instruction>,
}

#[derive(Default)]
pub struct RareTests(RefCell<FxHashMap<Instruction, Test>>);

impl RareTests {
    /// Gives `send` each group's first lane and the predicate of each of its messages: what
    /// `whole_test` gives for keys and a mask. The last message must have a power of two of lanes.
    pub fn filtered(
        &self,
        sender: &LaneSender,
        keys: Value,
        mask: Value,
        whole_test: &dyn Fn(Value, Value) -> Vec<Value>,
        send: impl Fn(u32, Vec<Value>),
    ) {
        let (builder, lanes) = (sender.builder, mask.ty().count());
        let mut slicer = Slicer::new(builder, sender.cpu, mask);
        let mut slice = |first: u32, count: u32| match count < lanes && is_comparison(mask) {
            true => compare_anew(builder, mask, |side| {
                builder.read_region(side, Region::contiguous(first, count))
            }),
            false => slicer.slice(first, count, count),
        };
        for first in (0..lanes).step_by(GROUP_LANES as usize) {
            let (count, end) = (GROUP_LANES.min(lanes - first), lanes.min(first + GROUP_LANES));
            let keys = builder.read_region(keys, Region::contiguous(first, count));
            let mask = slice(first, count);
            let of_message = |from: u32| slice(from, MESSAGE_LANES.min(end - from));
            let enabled =
                Vec::from_iter((first..end).step_by(MESSAGE_LANES as usize).map(of_message));
            let Some(suspect) = any_alike(sender, keys, mask) else {
                send(first, whole_test(keys, mask));
                continue;
            };
            let tested = whole_test(keys, mask).into_iter().zip(enabled);
            let choose = |(kept, all)| builder.select(suspect.value(), kept, all).as_instruction();
            let selects: Vec<Instruction> =
                tested.map(choose).collect::<Option<_>>().expect("no constants");
            send(first, selects.iter().map(|select| select.value()).collect());
            self.0.borrow_mut().insert(suspect, Test { suspect, selects });
        }
    }

    pub fn put_behind_branches(self, session: &mut Session, function: Function) {
        let mut tests = self.0.into_inner();
        if tests.is_empty() {
            return;
        }
        let in_order = Vec::from_iter(function.instructions().filter_map(|at| tests.remove(&at)));
        for Test { suspect, selects } in in_order.into_iter().rev() {
            let first = suspect.next().expect("the test follows");
            if first == selects[0] {
                continue;
            }
            let builder = &session.builder;
            builder.forget_inserted();
            let detour = Detour::cut(first, selects[0]);
            detour.choose(builder, suspect.value(), detour.stretch, detour.after);
            let mut pairs = Vec::new();
            builder.before(selects[0]);
            for select in selects {
                let phi = builder.phi(select.ty());
                phi.add_incoming(select.operand(1), detour.stretch);
                phi.add_incoming(select.operand(2), detour.before);
                pairs.push((select, phi));
            }
            session.judge(suspect, || branches::check_bypass(&pairs));
            for (select, phi) in pairs {
                select.replace_uses_with(phi);
                select.erase();
            }
        }
    }
}

/// Whether two enabled lanes of one message have the same low bits; `None` if constants decide it.
fn any_alike(sender: &LaneSender, keys: Value, mask: Value) -> Option<Instruction> {
    let (builder, lanes) = (sender.builder, keys.ty().count());
    // A select of fewer than 32 words out of dwords takes two more moves than one of the dwords.
    let words = if lanes < COMPARED && keys.ty().scalar().is_int(32) { 2 } else { 1 };
    let keys = builder.zext_or_trunc(keys, 16 * words);
    let enabled = |fill| builder.select(mask, keys, keys.ty().constant(fill));
    let sides = match (mask.is_all_true(), words) {
        (true, _) => [keys, keys],
        (false, 1) => [enabled(DISABLED_KEY), enabled(PADDING_KEY)],
        // One side rules out two disabled lanes, and a match with one only costs the whole test.
        (false, _) => [enabled(DISABLED_KEY), builder.freeze(keys)],
    };
    let low_words =
        sides.map(|side| builder.bitcast(side, builder.int_type(16).vector(lanes * words)));

    let mut compares = Vec::new();
    for first in (0..lanes - 1).step_by(MESSAGE_LANES as usize) {
        let width = MESSAGE_LANES.min(lanes - first);
        // Keys that fit a register twice need no packing.
        let fits_twice = 2 * width * 2 * words <= sender.cpu.register_bytes;
        let ([own, other], stride) = if fits_twice { (sides, 1) } else { (low_words, words) };
        let count = COMPARED.min(width * width / 2);
        let (start, stride) = ((first * stride).into(), stride.into());
        let repeated = |count| Region { start, vstride: 0, width, stride, count };
        let (own, twice) = (
            builder.read_region(own, repeated(count)),
            builder.read_region(other, repeated(2 * width)),
        );
        for distance in (1..=width / 2).step_by((count / width) as usize) {
            let rotated = Region { start: distance.into(), vstride: 1, width, stride: 1, count };
            compares.push(builder.compare(LLVMIntEQ, own, builder.read_region(twice, rotated)));
        }
    }
    any_flag(builder, &compares)
}

/// The back end makes a predicated compare of one `or`, and words of a longer chain. So the pairs
/// are joined as integers.
fn any_flag(builder: &Builder, compares: &[Value]) -> Option<Instruction> {
    let or = |one, other| builder.binary(Opcode::LLVMOr, one, other);
    let as_bits = |pair: &[Value]| {
        let either = pair.iter().copied().reduce(or)?;
        let bits = builder.bitcast(either, builder.int_type(either.ty().count()));
        Some(builder.zext_or_trunc(bits, COMPARED))
    };
    let pairs = Vec::from_iter(compares.chunks(2).filter_map(as_bits));
    // It would turn a plain `or` of two flags' bits back into that chain. One of them needs a move
    // anyway, which negates for free; and a maximum leaves more of them to an `or`.
    let greater = |one: Value, other: Value| {
        builder.select(builder.compare(LLVMIntUGT, one, other), one, other)
    };
    let bits = match pairs[..] {
        [one, other] => or(one, builder.binary(Opcode::LLVMSub, other.ty().zero(), other)),
        _ => pairs.chunks(2).filter_map(|two| two.iter().copied().reduce(greater)).reduce(or)?,
    };
    builder.compare(LLVMIntNE, bits, bits.ty().zero()).as_instruction()
}
