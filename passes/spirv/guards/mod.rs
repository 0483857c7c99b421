//! Keeps a Vulkan driver's optimizer from seeing the forms that it gets wrong. NVIDIA's driver 580 has
//! all of these faults. A shader does not know its driver, so every shader is guarded.

mod floats;
mod integers;
mod seals;

use crate::ir::{Builder, Definition};
use crate::rules::sign_bits;
use seals::Seals;

/// No optimizer of ours may run after it.
pub fn run(builder: &Builder, function: Definition) {
    let seals = Seals::new(builder, function);
    integers::guard(&seals, function);
    floats::guard(&seals, function);
}

/// SPIR-V lets a negation or a magnitude of a NaN give any NaN.
pub fn keep_bits_of_nans(builder: &Builder, function: Definition) {
    let seals = Seals::new(builder, function);
    sign_bits::change_on_integers(builder, function, |bits| seals.seal(bits));
}
