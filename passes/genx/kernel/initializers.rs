//! Avoids `Fault::CastInInitializer` and `Fault::PackedVariable`: a variable holds only plain numbers.
//! The translator has no odd integers or bfloats either, and aborts on some arrays of null pointers.

use crate::driver::Session;
use crate::ir::{Builder, Value};
use crate::rules::layout::initializers::{in_plain_numbers, is_plain, refuse_circles};

pub fn spell(session: &mut Session) {
    let module = session.module;
    if !session.options.is_emulated {
        refuse_circles(session);
    }
    for variable in Vec::from_iter(module.globals()) {
        let Some(content) = variable.initializer().filter(|&content| !is_plain(module, content))
        else {
            continue;
        };
        match in_plain_numbers(&session.builder, content, address) {
            // The translator for LLVM 14 has no type without bytes.
            Some(content) if module.allocation_bytes(content.ty()) == 0 => {
                variable.replace_content(session.builder.int(8, 0))
            }
            Some(content) => variable.replace_content(content),
            None => session.refuse_module(format!(
                "variable {:?}: an initializer can hold only whole addresses of defined variables in global or constant memory, each plus a constant",
                variable.value().name()
            )),
        }
    }
}

fn address(builder: &Builder, variable: Value, offset: i64) -> Value {
    builder.to_bits(builder.gep(builder.int_type(8), variable, &[builder.int(64, offset)]))
}
