//! Finds the stretches of a block whose accesses share one test.

use super::run::Run;
use crate::driver::Session;
use crate::ir::{Function, Instruction, Opcode, Value};
use crate::rules::full_masks::Part;
use rustc_hash::{FxHashMap, FxHashSet};

/// The most instructions that are doubled so that the next access can share a test, and the most
/// accesses that do.
const MOST_BETWEEN: usize = 64;
const MOST_RUNS: usize = 32;

/// From one run to the last that shares its test.
#[derive(Default)]
pub struct Stretch {
    /// The instructions that get a twin, in order. The first and the last are runs.
    pub doubled: Vec<Instruction>,
    /// The instructions in between that can go before the test.
    pub hoisted: Vec<Instruction>,
}

#[derive(Default)]
struct Finder<'a> {
    runs: Vec<&'a Run>,
    stretch: Stretch,
    /// What follows the last run, and joins the stretch with the next.
    trailing: Stretch,
    /// The values that do not exist before the test.
    late: FxHashSet<Value>,
    found: Vec<Stretch>,
}

pub fn find(
    session: &mut Session,
    function: Function,
    runs: &FxHashMap<Instruction, Run>,
) -> Vec<Stretch> {
    let mut finder = Finder::default();
    // Unreachable code may use a value before it is defined.
    let reachable = function.reachable_blocks();
    for at in function.instructions().filter(|at| reachable.contains(&at.block())) {
        match runs.get(&at) {
            Some(run) => finder.add_run(run),
            None if finder.runs.is_empty() || at.is_debug_call() => {}
            None if session.is_pure(at) && finder.has_early(at.operands()) => {
                finder.trailing.hoisted.push(at)
            }
            None if can_double(at) && finder.trailing.doubled.len() < MOST_BETWEEN => {
                finder.trailing.doubled.push(at);
                finder.late.insert(at.value());
            }
            None => finder.close(),
        }
    }
    finder.found
}

/// Everything in a stretch runs once its start does. A phi of pointers would hide where they come from.
fn can_double(at: Instruction) -> bool {
    let is_own_call = at.as_call().is_none_or(|call| {
        let is_llvm = |name: String| name.starts_with("llvm.") && !name.starts_with("llvm.genx.");
        !call.is_convergent() && at.callee().is_some_and(|callee| is_llvm(callee.name()))
    });
    let is_data = at.ty().is_void()
        || at.ty().scalar().int_bits().or(at.ty().scalar().float_bits()).is_some();
    is_own_call
        && is_data
        && at.next().is_some()
        && at.always_continues()
        && !at.is(Opcode::LLVMAlloca)
}

fn parts(run: &Run) -> Vec<Part> {
    run.mask().map(Part::all_of).unwrap_or_default()
}

/// Prefixes, as in an unrolled loop, tend to be full together. Other masks may never be.
fn go_together(one: &Run, other: &Run) -> bool {
    let is_prefix = |run: &Run| parts(run).iter().all(|part| matches!(part, Part::Prefix { .. }));
    one.mask() == other.mask() || is_prefix(one) && is_prefix(other)
}

impl<'a> Finder<'a> {
    fn has_early(&self, values: impl IntoIterator<Item = Value>) -> bool {
        values.into_iter().all(|value| !self.late.contains(&value))
    }

    fn add_run(&mut self, run: &'a Run) {
        let inputs = parts(run).into_iter().flat_map(Part::inputs).chain(run.length());
        let shares = self.runs.len() < MOST_RUNS
            && self.runs.iter().all(|other| go_together(other, run))
            && self.has_early(inputs.chain(run.mask()).chain([run.pointer()]));
        if !shares {
            self.close();
        }
        self.stretch.hoisted.append(&mut self.trailing.hoisted);
        self.stretch.doubled.append(&mut self.trailing.doubled);
        self.stretch.doubled.push(run.at);
        self.late.insert(run.at.value());
        self.runs.push(run);
    }

    fn close(&mut self) {
        let found = std::mem::take(&mut self.found);
        let Finder { runs, stretch, .. } =
            std::mem::replace(self, Finder { found, ..Finder::default() });
        // A test of every lane costs about as much as a message.
        let tests_lanes =
            runs.iter().flat_map(|run| parts(run)).any(|part| matches!(part, Part::Any(_)));
        if runs.iter().map(|run| run.saved_messages).sum::<u32>() > u32::from(tests_lanes) {
            self.found.push(stretch);
        }
    }
}
