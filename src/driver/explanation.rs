//! Collects the lane maps of a run, each under the name of the user's operation.

use crate::ir::Value;
use crate::target::cpu::Cpu;
use rustc_hash::FxHashMap;

#[derive(Default)]
pub struct Explanation {
    pub text: String,
    /// For each call that an earlier stage made, the user's operations that it stands for.
    origins: FxHashMap<Value, String>,
}

impl Explanation {
    fn origin(&self, call: Value) -> Option<String> {
        let own = || match (call.name(), call.callee()?.name()) {
            (name, callee) if name.is_empty() => Some(callee.escape_debug().to_string()),
            (name, callee) => Some(format!("%{} = {}", name.escape_debug(), callee.escape_debug())),
        };
        self.origins.get(&call).cloned().or_else(own)
    }

    /// Notes that the instructions in `new` take the place of those in `old`.
    pub fn trace(&mut self, old: &[Value], new: &[Value]) {
        let origins: Vec<String> = old.iter().filter_map(|&call| self.origin(call)).collect();
        let origin = origins.join(", ");
        for &call in new.iter().filter(|at| at.callee().is_some()) {
            self.origins.insert(call, origin.clone());
        }
    }

    pub fn add(&mut self, call: Value, cpu: &Cpu, lane_map: &str) {
        let (function, origin) =
            (call.block().function().name(), self.origin(call).unwrap_or_default());
        self.text += &format!("in function {function:?} for {}: {origin}\n{lane_map}\n", cpu.name);
    }
}
