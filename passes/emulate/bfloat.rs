//! The host's back end rounds to bfloat by calls of functions that libgcc lacks before GCC 13.

use super::maths::to_bfloat;
use crate::driver::Session;
use crate::ir::{Builder, Function, Module};
use crate::rules::floats::Floats;

pub fn define_rounding(session: &mut Session, functions: &[Function]) {
    let mut instructions = functions.iter().flat_map(|function| function.instructions());
    if instructions.any(|at| at.ty().holds_bfloat()) {
        define(session.module, "__truncsfbf2", 32);
        define(session.module, "__truncdfbf2", 64);
    }
}

fn define(module: Module, name: &str, bits: u32) {
    if module.function(name).is_some() {
        return;
    }
    // Both types return in the same register, and a half needs no rounding on its way there.
    let (half, ty) = (module.context().float(16), module.context().float(bits));
    let rounding = module.add_function(name, half.function(&[ty]));
    rounding.make_weak();
    let builder = Builder::new(module);
    builder.at_end(rounding.append_block());
    let mut number = rounding.parameters().next().expect("the number");
    if bits == 64 {
        number = Floats { builder: &builder, ty }.odd_single(number);
    }
    builder.ret(Some(builder.bitcast(to_bfloat(&builder, number), half)));
}
