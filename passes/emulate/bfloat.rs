//! The host's back end computes bfloat by calls of `__truncsfbf2`, which libgcc lacks before GCC 13.

use super::maths::to_bfloat;
use crate::driver::Session;
use crate::ir::{Builder, Function};

const NAME: &str = "__truncsfbf2";

pub fn define_rounding(session: &mut Session, functions: &[Function]) {
    let module = session.module;
    let mut instructions = functions.iter().flat_map(|function| function.instructions());
    if !instructions.any(|at| at.ty().holds_bfloat()) || module.function(NAME).is_some() {
        return;
    }
    // Both types return in the same register, and a half needs no rounding on its way there.
    let (half, float) = (module.context().float(16), module.context().float(32));
    let rounding = module.add_function(NAME, half.function(&[float]));
    rounding.make_weak();
    let builder = Builder::new(module);
    builder.at_end(rounding.append_block());
    let bits = to_bfloat(&builder, rounding.parameters().next().expect("the float"));
    builder.ret(Some(builder.bitcast(bits, half)));
}
