//! A shader gives its roots addresses of its own. That is sound while it only computes pointers and
//! distances from them, as in `end - start - 4`, and tests how they are aligned. This finds the rest.

use super::flows::{Flows, MOST_ALIGNMENT, Origins, asks_alignment, is_store};
use super::reach::reached_from;
use super::roots::MOST_ROOTS;
use crate::decode::arguments::{Passing, arguments_of};
use crate::ir::Opcode::*;
use crate::ir::{Definition, Instruction, Value};
use rustc_hash::{FxHashMap, FxHashSet};
use std::ops::Range;

/// How many times an integer holds the address of one of some roots; never zero.
#[derive(Clone)]
struct Share {
    roots: Origins,
    times: i64,
    /// One of the instructions that brought it in.
    source: Instruction,
}

/// Where a shader would show the addresses that it made up.
#[derive(Default)]
pub struct Leaks {
    /// The casts whose root still counts where the integer is put to use.
    pub casts: FxHashSet<Instruction>,
    /// The comparisons of two buffers that may be one.
    pub comparisons: FxHashSet<Instruction>,
}

struct Shares<'a> {
    flows: &'a Flows,
    apart: Separation,
    known: FxHashMap<Value, Vec<Share>>,
}

pub fn leaks(flows: &Flows, function: Definition) -> Leaks {
    let mut shares = Shares { flows, apart: Separation::of(function), known: FxHashMap::default() };
    let stored = stored_as_integers(flows, function);
    let casts = function.instructions().filter(|at| at.is(LLVMPtrToInt));
    let mut made_integers = stored.clone();
    made_integers.extend(casts.flat_map(|cast| flows.origins(cast.operand(0))));
    let mut sums = FxHashSet::default();
    for at in function.instructions().filter(|at| at.ty().scalar().int_bits().is_some()) {
        let address = |roots| vec![Share { roots, times: 1, source: at }];
        let among = |roots: &FxHashSet<Value>| {
            flows.origins(at.value()).into_iter().filter(|of| roots.contains(of)).collect()
        };
        let own = if at.is(LLVMPtrToInt) {
            address(flows.origins(at.operand(0)))
        } else if let Some(sum) = shares.of_sum(at) {
            sums.insert(at);
            sum
        } else if let Some(choices) = choices(at) {
            // What a loop brings back is not known yet, so the choices are compared afterwards.
            match choices.iter().find_map(|choice| shares.known.get(choice)).map(|of| &of[..]) {
                Some([only]) if only.times == 1 && at.ty().scalar().is_int(64) => {
                    vec![Share { roots: flows.origins(at.value()), ..only.clone() }]
                }
                Some(first) => first.to_vec(),
                None => address(among(&made_integers)),
            }
        } else {
            address(among(&stored))
        };
        let own = Vec::from_iter(own.into_iter().filter(|share| !share.roots.is_empty()));
        if !own.is_empty() {
            shares.known.insert(at.value(), own);
        }
    }
    let mut leaks = Leaks::default();
    for at in function.instructions().filter(|at| !sums.contains(at)) {
        if at.is(LLVMICmp) {
            if !shares.can_compare(at) {
                leaks.comparisons.insert(at);
            }
            continue;
        }
        let kept = shares.kept_operands(at);
        let used = at.operands().enumerate().filter(|(position, _)| !kept.contains(position));
        leaks.casts.extend(used.flat_map(|(_, of)| shares.of(of)).map(|share| share.source));
    }
    leaks
}

/// The roots whose addresses go to a variable as integers.
fn stored_as_integers(flows: &Flows, function: Definition) -> FxHashSet<Value> {
    let stored = function.instructions().filter(|&at| is_store(at)).map(|at| at.operand(0));
    stored.filter(|of| of.ty().address_space().is_none()).flat_map(|of| flows.origins(of)).collect()
}

/// The positions of the values of which an instruction gives one, in each lane.
fn choice_positions(at: Instruction) -> Option<Range<usize>> {
    match at.opcode()? {
        LLVMPHI | LLVMFreeze | LLVMShuffleVector => Some(0..at.operand_count()),
        LLVMSelect => Some(1..3),
        LLVMInsertElement => Some(0..2),
        LLVMExtractElement => Some(0..1),
        _ => None,
    }
}

fn choices(at: Instruction) -> Option<Vec<Value>> {
    Some(choice_positions(at)?.map(|position| at.operand(position)).collect())
}

impl Shares<'_> {
    fn of(&self, value: Value) -> &[Share] {
        self.known.get(&value).map_or(&[], Vec::as_slice)
    }

    /// The operands whose addresses an instruction only passes on.
    fn kept_operands(&self, at: Instruction) -> Range<usize> {
        let is_kept = is_store(at) && self.flows.is_private(at.operand(1));
        match choice_positions(at) {
            Some(all) if all.clone().all(|one| self.agree(at.operand(one), at.value())) => all,
            _ if is_kept || at.is(LLVMIntToPtr) || asks_alignment(at) => 0..1,
            _ => 0..0,
        }
    }

    fn agree(&self, choice: Value, result: Value) -> bool {
        let (own, wanted) = (self.of(choice), self.of(result));
        let is_wanted = |one: &Share| {
            let holds = |other: &Share| one.roots.iter().all(|root| other.roots.contains(root));
            wanted.iter().any(|other| one.times == other.times && holds(other))
        };
        let is_nowhere = choice.is_undef() || choice.is_zero();
        is_nowhere || own.len() == wanted.len() && own.iter().all(is_wanted)
    }

    /// `None` unless `at` adds up multiples of its operands, or changes only low bits.
    fn of_sum(&self, at: Instruction) -> Option<Vec<Share>> {
        let constant = || at.operand(1).splat_source().unwrap_or(at.operand(1)).as_signed();
        let is_small = |number: i64| number.unsigned_abs() <= MOST_ALIGNMENT;
        let has_low_bits = || {
            let zeros = at.operand(1).known_bits(at.function().module()).zeros;
            !zeros < MOST_ALIGNMENT
        };
        let signs: &[i64] = match at.opcode()? {
            LLVMAdd => &[1, 1],
            LLVMSub => &[1, -1],
            LLVMXor if constant() == Some(-1) => &[-1],
            LLVMAnd if constant().is_some_and(|mask| mask < 0 && is_small(mask)) => &[1],
            LLVMOr if self.of(at.operand(1)).is_empty() && has_low_bits() => &[1],
            LLVMTrunc => &[1],
            _ => return None,
        };
        let mut sum: Vec<Share> = Vec::new();
        for (operand, &sign) in at.operands().zip(signs) {
            for term in self.of(operand) {
                let times = term.times.checked_mul(sign)?;
                let is_same = |known: &&mut Share| {
                    known.roots.iter().any(|root| term.roots.contains(root))
                        && self.are_told_apart(&known.roots, &term.roots)
                };
                match sum.iter_mut().find(is_same) {
                    Some(known) => known.times = known.times.checked_add(times)?,
                    None => sum.push(Share { times, ..term.clone() }),
                }
            }
        }
        sum.retain(|share| share.times != 0);
        (sum.len() <= MOST_ROOTS).then_some(sum)
    }

    /// No root is null, and two that cannot overlap have addresses that do not either.
    fn can_compare(&self, at: Instruction) -> bool {
        let roots = |side: Value| match self.of(side) {
            _ if side.ty().address_space().is_some() => Some(self.flows.origins(side)),
            [] => Some(Origins::new()),
            [only] if only.times == 1 && side.ty().scalar().is_int(64) => Some(only.roots.clone()),
            _ => None,
        };
        let [one, other] = [0, 1].map(|side| at.operand(side));
        let (Some(ours), Some(theirs)) = (roots(one), roots(other)) else { return false };
        match (&ours[..], &theirs[..]) {
            ([], []) => true,
            ([], _) => one.is_constant(),
            (_, []) => other.is_constant(),
            _ => self.are_told_apart(&ours, &theirs),
        }
    }

    /// Whether two addresses with these roots lie as they could in real memory.
    fn are_told_apart(&self, ours: &[Value], theirs: &[Value]) -> bool {
        ours.iter().all(|&a| theirs.iter().all(|&b| a == b || self.apart.holds(a, b)))
    }
}

/// Which roots cannot overlap.
pub struct Separation {
    /// `noalias` says nothing of two buffers that are only read.
    unaliased: FxHashSet<Value>,
    written: FxHashSet<Value>,
}

impl Separation {
    pub fn of(function: Definition) -> Separation {
        let pairs =
            arguments_of(*function).unwrap_or_default().into_iter().zip(function.parameters());
        let unaliased =
            pairs.filter(|(of, _)| matches!(of.passing, Passing::Buffer { noalias: true, .. }));
        let is_written = |&of: &Value| {
            of.ty().is_pointer()
                && reached_from(function.module(), of, 1).iter().any(|at| at.writes)
        };
        Separation {
            unaliased: unaliased.map(|(_, parameter)| parameter).collect(),
            written: function.parameters().filter(is_written).collect(),
        }
    }

    pub fn holds(&self, one: Value, other: Value) -> bool {
        let either = |set: &FxHashSet<Value>| set.contains(&one) || set.contains(&other);
        one.variable_type().or(other.variable_type()).is_some()
            || either(&self.unaliased) && either(&self.written)
    }
}
