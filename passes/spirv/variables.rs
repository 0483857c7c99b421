//! Gives every alloca the form of a SPIR-V variable: one object, at the start of its function.
//!
//! ```text
//! loop: alloca float, i64 8  =>  entry: alloca [8 x float]
//! ```

use super::types::holds;
use crate::decode::Refusal;
use crate::driver::Session;
use crate::ir::{Block, Builder, Function, Instruction, Opcode, Type};
use rustc_hash::{FxHashMap, FxHashSet};

/// All that an alloca holds, as one type.
pub fn whole_type(alloca: Instruction) -> Result<Type, Refusal> {
    let (element, _) = alloca.allocation().expect("an alloca");
    let count = alloca.operand(0).as_unsigned();
    match count.ok_or("SPIR-V has no variables whose size is set at run time")?.try_into() {
        Ok(0 | 1) => Ok(element),
        Ok(count) => Ok(element.array(count)),
        Err(_) => Err("a variable of 2^32 elements or more is past the limit".into()),
    }
}

/// One variable serves all the rounds of a loop, so a round must not hand its address on.
pub fn check(session: &mut Session, function: Function) {
    let blocks = function.blocks_in_order();
    let numbers: FxHashMap<Block, usize> = blocks.iter().copied().zip(0..).collect();
    let (mut first_header, mut seen) = (usize::MAX, FxHashSet::default());
    for (number, block) in blocks.iter().enumerate().rev() {
        first_header = block.targets().map(|to| numbers[&to]).fold(first_header, usize::min);
        let is_repeated = |at: &Instruction| first_header <= number && at.is(Opcode::LLVMAlloca);
        for alloca in block.instructions().filter(is_repeated) {
            let is_earlier =
                |at: Instruction| numbers.get(&at.block()).is_some_and(|&own| own <= number);
            if is_handed_on(alloca, is_earlier, &mut seen) {
                let rule = "SPIR-V has one variable for all the rounds of a loop, so the address \
                    of this one must not be stored or reach the next round";
                session.refuse(alloca, rule.into());
            }
        }
    }
}

/// `seen` has what the allocas of later blocks lead to, for which the test is stricter.
fn is_handed_on(
    alloca: Instruction,
    is_earlier: impl Fn(Instruction) -> bool,
    seen: &mut FxHashSet<Instruction>,
) -> bool {
    let mut pending = vec![alloca];
    while let Some(address) = pending.pop() {
        for user in address.users() {
            if user.is(Opcode::LLVMStore) && user.operand(0) == address
                || user.is(Opcode::LLVMPHI) && is_earlier(user)
            {
                return true;
            }
            let is_number = user.is(Opcode::LLVMPtrToInt) || address.ty().int_bits() > Some(1);
            let passes_on = !user.is(Opcode::LLVMLoad)
                && (is_number || holds(user.ty(), &|leaf| leaf.address_space().is_some()));
            pending.extend((passes_on && seen.insert(user)).then_some(user));
        }
    }
    false
}

pub fn hoist(builder: &Builder, function: Function) {
    let is_alloca = |at: &Instruction| at.is(Opcode::LLVMAlloca);
    let first_other = function.instructions().find(|at| !is_alloca(at)).expect("a terminator");
    for alloca in function.instructions().filter(is_alloca).collect::<Vec<Instruction>>() {
        if alloca.operand(0).as_unsigned() > Some(1) {
            alloca.retype_variable(whole_type(alloca).expect("a checked count"));
        }
        alloca.set_operand(0, builder.int(32, 1));
        alloca.move_before(first_other);
    }
}
