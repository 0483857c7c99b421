//! No code runs before a kernel, so no constructor can fill its variables.

use crate::decode::call_graph::entry_points;
use crate::decode::variables::{constants_in_order, may_be_written};
use crate::driver::Session;
use crate::ir::{Global, Value};
use rustc_hash::FxHashSet;

pub fn check(session: &mut Session) {
    let kernels = entry_points(session.module);
    let is_list = |of: &Global| of.value().name() == "llvm.global_ctors";
    let Some(constructors) = session.module.globals().find(is_list) else { return };
    let used =
        FxHashSet::from_iter(constants_in_order(kernels.iter().map(|kernel| kernel.value())));
    let touched =
        constants_in_order(constructors.initializer()).into_iter().filter_map(Value::as_global);
    for variable in touched.filter(|&of| used.contains(&of.value()) && may_be_written(of)) {
        session.refuse_module(format!(
            "variable {:?}: a constructor may write it, and no constructor runs on a device; give it a constant initializer",
            variable.value().name()
        ));
    }
}
