//! Puts variables in the address spaces that SPIR-V allows for them.

use crate::decode::Refusal;
use crate::driver::Session;
use crate::ir::{Function, Global, Module, Value};
use crate::rules::layout::tables::{cut_into_rows, expect_cuttable, is_long_table};
use crate::target::space::{CONSTANT, GENERIC, GLOBAL, LOCAL, PRIVATE};

use super::own_variables;

/// Judges each variable where an instruction names it.
pub fn check(session: &mut Session, function: Function) {
    for at in function.instructions() {
        let variables = at.operands().filter_map(variable_in);
        for variable in variables.collect::<Vec<Global>>() {
            let verdict = if own_variables::is_own(variable) {
                own_variables::expect_only_named(variable.value())
            } else {
                expect_placeable(session.module, variable)
            };
            session.accept(at, verdict);
        }
    }
}

/// The variable that a constant points into.
fn variable_in(mut operand: Value) -> Option<Global> {
    while operand.is_constant() && operand.operator().is_some() {
        operand = operand.operand(0);
    }
    operand.as_global()
}

fn expect_placeable(module: Module, variable: Global) -> Result<(), Refusal> {
    let name = variable.value().name();
    match (variable.value().ty().address_space(), variable.initializer()) {
        (Some(LOCAL), Some(content)) if !content.is_undef() => Err(format!(
            "the variable {name:?} is in local memory, which starts with undefined contents; give it `undef`, and store to it"
        )),
        (Some(PRIVATE | GENERIC), None) => {
            Err(format!("the module does not define the variable {name:?}; link its definition in"))
        }
        _ if is_long_table(variable) => expect_cuttable(module, variable),
        _ => Ok(()),
    }
}

pub fn place(session: &mut Session) {
    let module = session.module;
    let is_cut = |&table: &Global| is_long_table(table) && expect_cuttable(module, table).is_ok();
    Vec::from_iter(module.globals().filter(is_cut))
        .into_iter()
        .for_each(|of| cut_into_rows(module, of));
    for variable in session.module.globals().collect::<Vec<Global>>() {
        let is_defined = variable.initializer().is_some();
        match variable.value().ty().address_space() {
            Some(LOCAL) => variable.define_uninitialized(),
            Some(PRIVATE | GENERIC) if is_defined => {
                variable.move_to_space(if variable.is_read_only() { CONSTANT } else { GLOBAL });
            }
            _ => {}
        }
    }
}
