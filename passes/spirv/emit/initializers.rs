//! Mends the addresses in the initializers of a kernel's variables.

use super::binary::{Binary, ids};
use rspirv::dr::{Instruction, Operand};
use rspirv::spirv::{Op, Word};
use rustc_hash::{FxHashMap, FxHashSet};

pub fn mend(binary: &mut Binary) {
    let sums = take_sums(binary);
    let is_disordered = !sums.is_empty();
    let globals = &mut binary.module.types_global_values;
    globals.splice(..0, sums);
    specialize_tables(globals);
    if is_disordered {
        put_operands_first(globals);
    }
}

/// llc adds the offset of an address in a function, where no initializer can see it.
fn take_sums(binary: &mut Binary) -> Vec<Instruction> {
    let named = FxHashSet::from_iter(binary.module.types_global_values.iter().flat_map(ids));
    let is_named_sum = |at: &mut Instruction| {
        at.class.opcode == Op::IAdd && at.result_id.is_some_and(|id| named.contains(&id))
    };
    let mut sums = Vec::new();
    for block in binary.blocks_mut() {
        for sum in block.extract_if(.., is_named_sum) {
            let operands = [vec![Operand::LiteralSpecConstantOpInteger(Op::IAdd)], sum.operands];
            let (ty, id) = (sum.result_type, sum.result_id);
            sums.push(Instruction::new(Op::SpecConstantOp, ty, id, operands.concat()));
        }
    }
    sums
}

/// llc writes a table of addresses as a plain composite, though its members are operations.
fn specialize_tables(globals: &mut [Instruction]) {
    let mut special = FxHashSet::default();
    for of in globals {
        if of.class.opcode == Op::ConstantComposite && ids(of).any(|id| special.contains(&id)) {
            let members = std::mem::take(&mut of.operands);
            *of =
                Instruction::new(Op::SpecConstantComposite, of.result_type, of.result_id, members);
        }
        if matches!(of.class.opcode, Op::SpecConstantOp | Op::SpecConstantComposite) {
            special.extend(of.result_id);
        }
    }
}

/// The variables and what is made of them go behind the types and the plain constants.
fn put_operands_first(globals: &mut Vec<Instruction>) {
    let (mut unplaced, mut order) = (FxHashMap::<Word, Instruction>::default(), Vec::new());
    for of in std::mem::take(globals) {
        let moves = matches!(of.class.opcode, Op::Variable | Op::SpecConstantOp)
            || ids(&of).any(|id| unplaced.contains_key(&id));
        match of.result_id.filter(|_| moves) {
            Some(id) => {
                order.push(id);
                unplaced.insert(id, of);
            }
            None => globals.push(of),
        }
    }
    let mut seen = FxHashSet::default();
    let mut pending = Vec::from_iter(order.into_iter().rev().map(|id| (id, false)));
    while let Some((id, has_its_operands)) = pending.pop() {
        if has_its_operands {
            globals.extend(unplaced.remove(&id));
        } else if let Some(of) = unplaced.get(&id).filter(|_| seen.insert(id)) {
            pending.push((id, true));
            pending.extend(ids(of).map(|operand| (operand, false)));
        }
    }
}
