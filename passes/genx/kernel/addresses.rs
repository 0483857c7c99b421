//! A function whose address is taken would outlive inlining, and a GenX module holds only kernels.

use crate::driver::Session;

pub fn refuse_leftovers(session: &mut Session) {
    for function in session.module.defined_functions().into_iter().filter(|of| !of.is_spir_kernel())
    {
        let rule = "a kernel uses the address of this function, which has none once it is inlined";
        session.refuse(function.value(), rule.into());
    }
}
