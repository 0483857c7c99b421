//! Collects the lane maps of a run, each under the name of the user's operation.

use crate::ir::{Call, Instruction};
use crate::target::cpu::Cpu;
use rustc_hash::FxHashMap;

#[derive(Default)]
pub struct Explanation {
    pub text: String,
    /// For each call that an earlier stage made, the user's operations that it stands for.
    origins: FxHashMap<Call, String>,
}

impl Explanation {
    fn origin(&self, call: Call) -> String {
        let own = || match (call.name(), call.callee().name()) {
            (name, callee) if name.is_empty() => callee.escape_debug().to_string(),
            (name, callee) => format!("%{} = {}", name.escape_debug(), callee.escape_debug()),
        };
        self.origins.get(&call).cloned().unwrap_or_else(own)
    }

    /// Notes that the instructions in `new` take the place of those in `old`.
    pub fn trace(&mut self, old: &[Instruction], new: &[Instruction]) {
        let origins: Vec<String> =
            old.iter().filter_map(|at| at.as_call()).map(|call| self.origin(call)).collect();
        let origin = origins.join(", ");
        for call in new.iter().filter_map(|at| at.as_call()) {
            self.origins.insert(call, origin.clone());
        }
    }

    pub fn add(&mut self, call: Call, cpu: &Cpu, lane_map: &str) {
        let (function, origin) = (call.function().name(), self.origin(call));
        self.text += &format!("in function {function:?} for {}: {origin}\n{lane_map}\n", cpu.name);
    }
}
