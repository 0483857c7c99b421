//! llc keeps one variable for each name, whatever its binding. So bindings that share a name get
//! names of their own.
//!
//! Needed for LLVM 22: test/spirv/llc/binding-names.ll

use crate::decode::intrinsic::LlvmIntrinsic;
use crate::driver::Session;
use crate::ir::{Call, Value};
use rustc_hash::FxHashMap;

pub fn run(session: &mut Session) {
    let module = session.module;
    let uses = module.functions().flat_map(|function| function.value().users());
    let makes_handle = |call: &Call| LlvmIntrinsic::of(*call) == Some(LlvmIntrinsic::MakeHandle);
    let mut owners = FxHashMap::default();
    for call in uses.filter_map(Value::as_call).filter(makes_handle) {
        let (binding, name) = ([call.operand(0), call.operand(1)], call.operand(4));
        let text = name.variable_type().and_then(|_| name.operands().next());
        if *owners.entry(text).or_insert(binding) != binding {
            let [set, number] = binding.map(|part| part.as_unsigned().unwrap_or(0));
            let text = module.context().string(&format!("set{set}.binding{number}"));
            call.set_operand(4, module.add_constant(text).value());
        }
    }
}
