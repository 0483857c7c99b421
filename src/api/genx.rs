//! `Lowering::emit` for GenX.

use super::{Emitted, Error, Format, Lowering};
use inkwell::module::Module;

pub fn emit(lowering: &Lowering, _: &Module, _: Format) -> Result<Emitted, Error> {
    let _ = lowering.optimize;
    Err(Error::saying("this build cannot emit GenX kernels"))
}
