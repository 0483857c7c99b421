//! Keeps a driver's optimizer from seeing the forms that it gets wrong. A module does not know its
//! driver, so every one is guarded.

mod floats;
mod integers;
mod kernels;
mod seals;

use crate::ir::{Builder, Definition};
use crate::rules::sign_bits;
use seals::{Seals, count_of_dimensions, count_of_groups};

/// NVIDIA's driver 580 has all of these faults. No optimizer of ours may run after it.
pub fn in_shaders(builder: &Builder, function: Definition) {
    let seals = Seals::new(builder, function, count_of_groups);
    integers::guard(&seals, function);
    floats::guard(&seals, function);
}

pub fn in_kernels(builder: &Builder, function: Definition) {
    kernels::guard(&Seals::new(builder, function, count_of_dimensions), function);
}

/// SPIR-V lets a negation or a magnitude of a NaN give any NaN.
pub fn keep_bits_of_nans(builder: &Builder, function: Definition) {
    let seals = Seals::new(builder, function, count_of_groups);
    sign_bits::change_on_integers(builder, function, |bits| seals.seal(bits));
}
