//! Refuses a function that has too many parameters once its wide ones are cut.

use crate::driver::Session;
use crate::ir::Definition;
use crate::target::limits::MOST_PARAMETERS;

pub fn run(session: &mut Session, function: Definition) {
    let count = function.parameters().len() as u64;
    if count > MOST_PARAMETERS {
        let rule = format!(
            "its parameters have {count} pieces, and SPIR-V takes {MOST_PARAMETERS}; pass a pointer to them"
        );
        session.refuse(function.value(), rule);
    }
}
