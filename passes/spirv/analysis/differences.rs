//! A shader has no addresses, but it has distances: a sum of pointers that were made integers is
//! known once their roots cancel out, as in `end - start - 4`.

use super::roots::{Root, Roots};
use crate::ir::{Definition, Instruction, Opcode, Value};
use rustc_hash::{FxHashMap, FxHashSet};

/// It keeps the time linear.
const MOST_ROOTS: usize = 8;

/// How many times an integer holds the address of a root; never zero.
#[derive(Clone, Copy)]
struct Share {
    root: Root,
    times: i64,
    /// One of the casts that brought it in.
    cast: Instruction,
}

#[derive(Default)]
struct Shares(FxHashMap<Value, Vec<Share>>);

/// The `ptrtoint`s whose root is unknown, or still counts where the integer is put to use.
pub fn uncancelled_casts(roots: &Roots, function: Definition) -> FxHashSet<Instruction> {
    let mut shares = Shares::default();
    let (mut sums, mut casts) = (FxHashSet::default(), FxHashSet::default());
    for at in function.instructions() {
        let own = if at.is(Opcode::LLVMPtrToInt) {
            let root = roots.provenance(at.operand(0)).root();
            casts.extend(root.is_none().then_some(at));
            Vec::from_iter(root.map(|root| Share { root, times: 1, cast: at }))
        } else if let Some(choices) = choices(at) {
            // What a loop brings back is not known yet, so the choices are compared afterwards.
            choices.iter().find_map(|choice| shares.0.get(choice).cloned()).unwrap_or_default()
        } else if let Some(sum) = shares.of_sum(at) {
            sums.insert(at);
            sum
        } else {
            continue;
        };
        if !own.is_empty() {
            shares.0.insert(at.value(), own);
        }
    }
    for at in function.instructions().filter(|at| !sums.contains(at)) {
        let passed_on = match choices(at) {
            Some(all) if all.iter().all(|&one| shares.agree(one, at.value())) => all.len(),
            _ => 0,
        };
        let used = at.operands().take(at.operand_count() - passed_on);
        casts.extend(used.flat_map(|operand| shares.of(operand)).map(|share| share.cast));
    }
    casts
}

/// The values of which a phi or a select gives one. They are its last operands.
fn choices(at: Instruction) -> Option<Vec<Value>> {
    match at.opcode()? {
        Opcode::LLVMPHI | Opcode::LLVMFreeze => Some(at.operands().collect()),
        Opcode::LLVMSelect => Some(at.operands().skip(1).collect()),
        _ => None,
    }
}

impl Shares {
    fn of(&self, value: Value) -> &[Share] {
        self.0.get(&value).map_or(&[], Vec::as_slice)
    }

    fn agree(&self, choice: Value, result: Value) -> bool {
        let (own, wanted) = (self.of(choice), self.of(result));
        let is_wanted = |one: &Share| {
            wanted.iter().any(|other| (one.root, one.times) == (other.root, other.times))
        };
        choice.is_undef() || own.len() == wanted.len() && own.iter().all(is_wanted)
    }

    /// `None` unless `at` adds up multiples of its operands.
    fn of_sum(&self, at: Instruction) -> Option<Vec<Share>> {
        let signs: &[i64] = match at.opcode()? {
            Opcode::LLVMAdd => &[1, 1],
            Opcode::LLVMSub => &[1, -1],
            Opcode::LLVMXor if at.operand(1) == at.ty().constant(-1) => &[-1],
            Opcode::LLVMTrunc => &[1],
            _ => return None,
        };
        let mut sum: Vec<Share> = Vec::new();
        for (operand, &sign) in at.operands().zip(signs) {
            for &term in self.of(operand) {
                let times = term.times.checked_mul(sign)?;
                match sum.iter_mut().find(|known| known.root == term.root) {
                    Some(known) => known.times = known.times.checked_add(times)?,
                    None => sum.push(Share { times, ..term }),
                }
            }
        }
        sum.retain(|share| share.times != 0);
        (sum.len() <= MOST_ROOTS).then_some(sum)
    }
}
