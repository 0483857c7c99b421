//! The proof of a reduction: the new code combines each lane, and the start, exactly once and by the
//! old operation. Where floats must round in order, it also adds them one by one, in that order.

use super::{Rewrite, Verdict};
use crate::ir::IntPredicate::{self, *};
use crate::ir::Opcode::{self, *};
use crate::ir::{Call, FastMath, Instruction, Signedness, Value};
use rustc_hash::FxHashMap;

#[derive(Clone, Copy, PartialEq)]
enum Rule {
    Instruction(Opcode),
    /// `select (icmp a, b), a, b`
    Keeps(IntPredicate),
    /// An extreme of floats.
    Calls(&'static str),
}

#[rustfmt::skip]
const RULES: [(&str, Rule); 15] = {
    use Rule::*;
    [
        ("add", Instruction(LLVMAdd)), ("mul", Instruction(LLVMMul)), ("and", Instruction(LLVMAnd)),
        ("or", Instruction(LLVMOr)), ("xor", Instruction(LLVMXor)), ("fadd", Instruction(LLVMFAdd)),
        ("fmul", Instruction(LLVMFMul)), ("smax", Keeps(LLVMIntSGT)), ("smin", Keeps(LLVMIntSLT)),
        ("umax", Keeps(LLVMIntUGT)), ("umin", Keeps(LLVMIntULT)), ("fmax", Calls("maxnum")),
        ("fmin", Calls("minnum")), ("fmaximum", Calls("maximum")), ("fminimum", Calls("minimum")),
    ]
};

/// What an element has combined, from left to right: 0 is the start, and `l + 1` is lane `l`.
type Leaves = Vec<u32>;

struct Fold {
    call: Call,
    rule: Rule,
    is_ordered: bool,
    elements: FxHashMap<Value, Vec<Leaves>>,
}

/// `None` unless the old code is one `llvm.vector.reduce.*`, and the new code only a tree for one.
pub fn check(rewrite: &Rewrite) -> Option<Verdict> {
    let (&[old], &[(replaced, result)]) = (rewrite.old, rewrite.replacements) else { return None };
    if replaced != old {
        return None;
    }
    let call = old.as_call()?;
    let name = call.callee().name();
    let kind = name.strip_prefix("llvm.vector.reduce.")?.split('.').next()?;
    // The two kinds of extreme differ only for NaNs and zeros.
    let is_alike = call.allows(FastMath::NO_NANS) && call.allows(FastMath::NO_SIGNED_ZEROS);
    let kind = kind.strip_suffix("imum").filter(|_| is_alike).unwrap_or(kind);
    let rule = RULES.iter().find(|row| row.0 == kind)?.1;
    let arguments: Vec<Value> = call.arguments().collect();
    let (&vector, start) = arguments.split_last()?;
    let is_ordered = !start.is_empty() && !call.allows(FastMath::REASSOCIATE);
    let mut fold = Fold { call, rule, is_ordered, elements: FxHashMap::default() };
    let lanes = vector.ty().count();
    fold.elements.insert(vector, (1..=lanes).map(|leaf| vec![leaf]).collect());
    fold.elements.extend(start.iter().map(|&start| (start, vec![vec![0]])));
    for &at in rewrite.new.iter().filter(|at| !at.is(LLVMICmp)) {
        match fold.follow(at)? {
            Ok(elements) => drop(fold.elements.insert(at.value(), elements)),
            Err(wrong) => return Some(Verdict::Refuted(wrong)),
        }
    }
    if result.ty() != old.ty() {
        return None;
    }
    let mut found = fold.elements.remove(&result)?.remove(0);
    if !is_ordered {
        found.sort_unstable();
    }
    let wanted: Leaves = (u32::from(start.is_empty())..=lanes).collect();
    let name =
        |leaf: u32| if leaf == 0 { "the start".into() } else { format!("lane {}", leaf - 1) };
    let differing = (0..=wanted.len()).find(|&at| found.get(at) != wanted.get(at));
    Some(match differing.map(|at| found.get(at).into_iter().chain(wanted.get(at)).min()) {
        Some(Some(&leaf)) => {
            Verdict::Refuted(format!("{} is not combined exactly once, in its turn", name(leaf)))
        }
        _ => Verdict::Proved,
    })
}

impl Fold {
    /// `None` for an instruction that is no part of a tree.
    fn follow(&self, at: Instruction) -> Option<Result<Vec<Leaves>, String>> {
        let of = |index: usize| self.elements.get(&at.operand(index));
        let lane = |index: u64| of(0)?.get(usize::try_from(index).ok()?).cloned();
        let (rule, first) = match at.opcode()? {
            LLVMExtractElement => return Some(Ok(vec![lane(at.operand(1).as_unsigned()?)?])),
            LLVMShuffleVector => {
                let lanes = at.shuffle_mask()?.into_iter().map(|index| lane(index as u64));
                return lanes.collect::<Option<Vec<Leaves>>>().map(Ok);
            }
            LLVMSelect => {
                let test = at.operand(0);
                let is_of_both = test.operands().eq(at.operands().skip(1)) && test.promises() == 0;
                if !is_of_both {
                    return None;
                }
                (Rule::Keeps(test.int_predicate()?), 1)
            }
            LLVMCall => {
                let stem = at.callee()?.intrinsic_stem()?;
                let is_called = |rule: &Rule| matches!(rule, Rule::Calls(name) if *name == stem);
                (RULES.iter().map(|row| row.1).find(is_called)?, 0)
            }
            opcode if RULES.iter().any(|row| row.1 == Rule::Instruction(opcode)) => {
                (Rule::Instruction(opcode), 0)
            }
            _ => return None,
        };
        let (left, right) = (of(first)?, of(first + 1)?);
        let is_exact = matches!(rule, Rule::Instruction(LLVMAdd | LLVMMul))
            && (at.never_wraps(Signedness::Signed) || at.never_wraps(Signedness::Unsigned));
        Some(if rule != self.rule {
            Err(format!("`{at}` is another operation"))
        } else if is_exact || at.promises() & !self.call.promises() != 0 {
            Err(format!("`{at}` has a flag that the reduction lacks"))
        } else if self.is_ordered && right.iter().any(|leaves| leaves.len() > 1) {
            Err(format!("`{at}` rounds in another order"))
        } else {
            Ok(left.iter().zip(right).map(|(left, right)| [&left[..], right].concat()).collect())
        })
    }
}
