//! A variable of which each work-item has its own becomes an alloca of each kernel that names it.
//! In global memory all work-items would share it.

use crate::decode::Refusal;
use crate::decode::variables::is_per_work_item;
use crate::driver::Session;
use crate::ir::{Builder, Definition, Global, Instruction, Value};
use crate::target::space::PRIVATE;
use rustc_hash::FxHashMap;

pub fn is_own(variable: Global) -> bool {
    variable.value().ty().address_space() == Some(PRIVATE)
        && variable.initializer().is_some()
        && !variable.is_read_only()
        && is_per_work_item(variable)
}

/// An instruction may name `address`, or an expression of it.
pub fn expect_only_named(address: Value) -> Result<(), Refusal> {
    let mut constants = address.users().filter(|user| !user.is_instruction());
    constants.try_for_each(|user| match user.operator() {
        Some(_) => expect_only_named(user),
        None if user.is_unused() && !user.is_global() => Ok(()),
        None => Err(
            "no constant can hold the address of a variable of which each work-item has its own"
                .into(),
        ),
    })
}

/// The kernel must have no calls left to inline.
pub fn move_to_stack(session: &mut Session, kernel: Definition) {
    let instructions: Vec<Instruction> = kernel.instructions().collect();
    session.begin(instructions[0]);
    let mut moved = Moved { builder: &session.builder, found: FxHashMap::default() };
    for at in instructions {
        for (position, operand) in at.operands().enumerate().collect::<Vec<(usize, Value)>>() {
            if let Some(own) = moved.of(operand) {
                at.set_operand(position, own);
            }
        }
    }
}

struct Moved<'a> {
    builder: &'a Builder,
    found: FxHashMap<Value, Option<Value>>,
}

impl Moved<'_> {
    /// What takes the place of a constant that names such a variable.
    fn of(&mut self, value: Value) -> Option<Value> {
        if !value.is_constant() || value.operand_count() == 0 {
            return None;
        }
        if !self.found.contains_key(&value) {
            let own = self.build(value);
            self.found.insert(value, own);
        }
        self.found[&value]
    }

    fn build(&mut self, constant: Value) -> Option<Value> {
        if let Some(variable) = constant.as_global() {
            if !is_own(variable) {
                return None;
            }
            let content = variable.initializer()?;
            let own = self.builder.alloca(content.ty());
            own.as_instruction().expect("an alloca").set_alignment(variable.alignment());
            self.builder.store(content, own, variable.alignment());
            return Some(own);
        }
        constant.operator()?;
        let operands: Vec<Option<Value>> = constant.operands().map(|part| self.of(part)).collect();
        operands.iter().flatten().next()?;
        let own = self.builder.unfold(constant);
        for (position, operand) in operands.into_iter().enumerate() {
            own.set_operand(position, operand.unwrap_or(constant.operand(position)));
        }
        Some(own.value())
    }
}
