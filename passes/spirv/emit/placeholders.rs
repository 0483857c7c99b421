//! Puts each instruction that llc lacks in the place of the call that stands for it.

use super::binary::{Binary, id_at};
use crate::passes::spirv::analysis::placeholders::Placeholder;
use rspirv::dr::{Instruction, Operand};
use rspirv::spirv::{MemorySemantics as Semantics, Op, Word};
use rustc_hash::{FxHashMap, FxHashSet};

pub fn replace(binary: &mut Binary) {
    let placeholders = binary.placeholders();
    let meaning = |at: &Instruction| match at.class.opcode {
        Op::FunctionCall => placeholders.get(&id_at(at, 0)).copied(),
        _ => None,
    };
    let is_update = |at: &Instruction| meaning(at) == Some(Placeholder::Update);
    write_updates(binary, &is_update);
    let marks = binary.code().filter(|at| meaning(at) == Some(Placeholder::OnlyIfEqual));
    let expected = FxHashMap::from_iter(marks.map(|mark| (id_at(mark, 1), id_at(mark, 2))));
    let failed = (!expected.is_empty()).then(|| FailureOrders::new(binary));

    for at in binary.blocks_mut().flatten() {
        let id = |index| id_at(at, index);
        let (scope, semantics) = (Operand::IdScope, Operand::IdMemorySemantics);
        let (result_type, result_id) = (at.result_type, at.result_id);
        *at = match (meaning(at), result_id.and_then(|id| expected.get(&id)), &failed) {
            (Some(Placeholder::ControlBarrier), ..) => {
                let operands = vec![scope(id(1)), scope(id(2)), semantics(id(3))];
                Instruction::new(Op::ControlBarrier, None, None, operands)
            }
            (Some(Placeholder::MemoryBarrier), ..) => Instruction::new(
                Op::MemoryBarrier,
                None,
                None,
                vec![scope(id(1)), semantics(id(2))],
            ),
            (Some(Placeholder::OnlyIfEqual), ..) => Instruction::new(
                Op::CopyObject,
                result_type,
                result_id,
                vec![Operand::IdRef(id(1))],
            ),
            (None, Some(&expected), Some(failed)) => {
                let mut operands = at.operands.clone();
                operands.insert(3, semantics(failed.beside(id(2))));
                operands.push(Operand::IdRef(expected));
                Instruction::new(Op::AtomicCompareExchange, result_type, result_id, operands)
            }
            _ => continue,
        };
    }
}

fn write_updates(binary: &mut Binary, is_update: &dyn Fn(&Instruction) -> bool) {
    let loads =
        FxHashSet::from_iter(binary.code().filter(|at| is_update(at)).map(|at| id_at(at, 1)));
    let (numbers, mut pointers) = (binary.numbers(), FxHashMap::default());
    for block in binary.blocks_mut() {
        let spent = block.extract_if(.., |at| at.result_id.is_some_and(|id| loads.contains(&id)));
        pointers.extend(spent.map(|load| (load.result_id, id_at(&load, 0))));
        for at in block.iter_mut().filter(|at| is_update(at)) {
            let [load, opcode, scope, semantics, value] =
                [1, 2, 3, 4, 5].map(|index| id_at(at, index));
            let operands = vec![
                Operand::IdRef(pointers[&Some(load)]),
                Operand::IdScope(scope),
                Operand::IdMemorySemantics(semantics),
                Operand::IdRef(value),
            ];
            let opcode = Op::from_u32(numbers[&opcode]).expect("an opcode");
            *at = Instruction::new(opcode, at.result_type, at.result_id, operands);
        }
    }
}

/// A failed comparison stores nothing, so it can only acquire.
struct FailureOrders {
    numbers: FxHashMap<Word, u32>,
    relaxed: Word,
    acquiring: Word,
}

impl FailureOrders {
    fn new(binary: &mut Binary) -> FailureOrders {
        let (relaxed, acquiring) = (binary.word(0), binary.word(Semantics::ACQUIRE.bits()));
        FailureOrders { numbers: binary.numbers(), relaxed, acquiring }
    }

    fn beside(&self, success: Word) -> Word {
        let acquires =
            Semantics::ACQUIRE | Semantics::ACQUIRE_RELEASE | Semantics::SEQUENTIALLY_CONSISTENT;
        if self.numbers[&success] & acquires.bits() == 0 { self.relaxed } else { self.acquiring }
    }
}
