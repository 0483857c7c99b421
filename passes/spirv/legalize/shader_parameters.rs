//! Takes from each shader the parameters that `bindings` has replaced.

use crate::decode::arguments::arguments_of;
use crate::decode::call_graph::definitions;
use crate::driver::Session;

pub fn run(session: &mut Session) {
    for function in definitions(session.module) {
        if function.parameters().len() > 0 && arguments_of(*function).is_some() {
            function.parameters().for_each(|own| own.replace_uses_with(own.ty().undef()));
            function.with_signature(function.result_type(), &[], &[]);
            session.builder.erase_declaration(*function);
        }
    }
}
