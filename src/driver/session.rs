//! One run of a pass: its options and builder, its diagnostics, and how a rewrite is applied.

use super::Stage;
use super::explanation::Explanation;
use super::repeats::Repeats;
use super::sites::Sites;
use crate::check::{Checker, Rewrite, Verdict};
use crate::decode::Refusal;
use crate::decode::callee::{Callee, Callees};
use crate::driver::diagnostics::{Diagnostic, Place, Severity, Sink};
use crate::driver::options::Options;
use crate::ir::{Builder, Call, Function, Instruction, Module, Opcode, SavedBody, Value};
use crate::ir::{Definition, Type, edit_count};
use crate::target::Target;
use crate::target::cpu::{self, Cpu};
use crate::target::lacks::Lacks;
use crate::target::spirv::Flavour;
use rustc_hash::FxHashSet;
use std::ffi::CStr;

pub struct Session<'a> {
    pub module: Module,
    pub target: Target,
    pub options: &'a Options,
    /// The cpu of the current function.
    pub cpu: &'static Cpu,
    pub builder: Builder,
    pub callees: Callees,
    /// Present while `print<genx-plan>` runs the pipeline.
    pub explanation: Option<Explanation>,
    pub sink: &'a mut dyn Sink,
    /// The functions into which all calls are inlined.
    pub flattened: FxHashSet<Definition>,
    /// Otherwise the errors of a function that have one cause are told once.
    pub lists_each_error: bool,
    checker: Checker,
    errors: usize,
    repeats: Repeats,
    edits_at_start: u64,
    has_edited_module: bool,
    /// Operands of erased instructions, which may have lost their last use.
    orphans: FxHashSet<Instruction>,
    /// The same in the order that they came, which is their order in memory too; some are erased.
    orphan_queue: Vec<Instruction>,
    /// The callees of erased calls.
    replaced_callees: FxHashSet<Function>,
}

impl<'a> Session<'a> {
    pub fn new(
        module: Module,
        target: Target,
        options: &'a Options,
        sink: &'a mut dyn Sink,
    ) -> Session<'a> {
        Session {
            module,
            target,
            options,
            flattened: FxHashSet::default(),
            cpu: options.cpu.unwrap_or(cpu::DEFAULT),
            builder: Builder::new(module),
            callees: Callees::default(),
            explanation: None,
            sink,
            checker: Checker::default(),
            lists_each_error: false,
            errors: 0,
            repeats: Repeats::default(),
            edits_at_start: edit_count(),
            has_edited_module: false,
            orphans: FxHashSet::default(),
            orphan_queue: Vec::new(),
            replaced_callees: FxHashSet::default(),
        }
    }

    pub fn choose_cpu(&mut self, function: Function) {
        let own_cpu = || Cpu::named(&function.attribute("target-cpu")?);
        self.cpu = self.options.cpu.or_else(own_cpu).unwrap_or(cpu::DEFAULT);
    }

    /// Runs the stages in turn, unless one of them refuses something in `function`.
    pub(super) fn run_stages(&mut self, definition: Definition, stages: &[Stage]) {
        let function = *definition;
        let errors = self.errors;
        let mut sites = Sites::of(function, &mut self.callees);
        let has_work =
            !sites.is_empty() || self.options.optimize && !sites.wide_accesses.is_empty();
        if !has_work && !self.options.changes_plain_code() {
            return;
        }
        for stage in stages {
            (stage.check)(self, &sites);
        }
        if self.errors > errors {
            return;
        }
        // Only a refuted rewrite is an error once changes have begun.
        let saved = self.options.validate.then(|| function.save_body());
        let mut listed_at = edit_count();
        for stage in stages {
            if edit_count() > listed_at {
                (sites, listed_at) = (Sites::of(function, &mut self.callees), edit_count());
            }
            (stage.run)(self, &sites);
            self.erase_orphans();
            if self.errors > errors {
                return saved.into_iter().for_each(|saved| self.restore(function, saved));
            }
            debug_assert!(definition.is_valid(), "a stage broke {}", function.name());
        }
    }

    fn restore(&mut self, function: Function, saved: SavedBody) {
        self.replaced_callees.extend(function.instructions().filter_map(|at| at.value().callee()));
        saved.restore();
        self.checker = Checker::default();
    }

    pub fn changed(&self) -> bool {
        self.has_edited_module || edit_count() > self.edits_at_start
    }

    /// Runs work that may erase any function, and so lets nothing that is known of one outlast it.
    pub(super) fn edit_module(&mut self, work: fn(&mut Session)) {
        self.erase_unused_declarations();
        work(self);
        self.erase_unused_declarations();
        (self.builder, self.callees) = (Builder::new(self.module), Callees::default());
        self.checker = Checker::default();
        self.has_edited_module = true;
    }

    /// Gives the entry point that takes the place of `old`, with more parameters at its end.
    pub fn append_parameters(&mut self, old: Definition, added: &[Type]) -> Definition {
        let mut types = Vec::from_iter(old.parameters().map(Value::ty));
        let mut sources = Vec::from_iter((0..types.len() as u32).map(Some));
        types.extend(added);
        sources.resize(types.len(), None);
        let new = old.with_signature(old.result_type(), &types, &sources);
        old.parameters().zip(new.parameters()).for_each(|(from, to)| from.replace_uses_with(to));
        self.flattened.remove(&old);
        self.builder.erase_declaration(*old);
        let new = new.as_definition().expect("it has the body");
        self.flattened.insert(new);
        new
    }

    pub fn lacks(&self) -> Lacks {
        self.target.lacks(self.cpu)
    }

    /// For the steps that only SPIR-V has.
    pub fn flavour(&self) -> Flavour {
        match self.target {
            Target::OpenCl => Flavour::Kernel,
            Target::Vulkan => Flavour::Shader,
            Target::GenX | Target::Host | Target::Source => {
                unreachable!("the target is not SPIR-V")
            }
        }
    }

    /// Whether nothing will be linked to the module, so that only its entry points matter.
    pub fn is_whole_program(&self) -> bool {
        matches!(self.target, Target::GenX | Target::Source) || self.options.builds_kernels()
    }

    /// Whether the steps run that make whole kernels shorter. SPIR-V has no option for that.
    pub fn tunes(&self) -> bool {
        match self.target {
            Target::GenX => self.options.optimize,
            Target::OpenCl | Target::Vulkan => self.is_whole_program(),
            Target::Host | Target::Source => false,
        }
    }

    /// Whether a function that the module only declares can still get a definition.
    pub fn may_be_linked(&self) -> bool {
        self.target == Target::OpenCl && !self.is_whole_program()
    }

    pub fn error_count(&self) -> usize {
        self.errors
    }

    fn report(&mut self, severity: Severity, kind: &'static CStr, at: Value, message: String) {
        self.tell_errors();
        self.sink.report(Diagnostic::new(severity, Some(at), message), kind, Some(Place::of(at)));
    }

    /// Reports an error in an instruction or a function, which must then outlive the pass.
    pub fn refuse(&mut self, at: impl Into<Value>, rule: Refusal) {
        let at = at.into();
        self.errors += 1;
        self.repeats.add(
            self.sink,
            Diagnostic::new(Severity::Error, Some(at), rule),
            Place::of(at),
        );
        if self.lists_each_error {
            self.tell_errors();
        }
    }

    fn tell_errors(&mut self) {
        self.repeats.tell(self.sink);
    }

    /// Reports an error that lies in no function.
    pub fn refuse_module(&mut self, rule: Refusal) {
        self.errors += 1;
        self.tell_errors();
        self.sink.report(Diagnostic::new(Severity::Error, None, rule), c"Refused", None);
    }

    pub fn warn_of_module(&mut self, doubt: String) {
        self.sink.report(Diagnostic::new(Severity::Warning, None, doubt), c"Unmended", None);
    }

    pub fn warn(&mut self, at: impl Into<Value>, kind: &'static CStr, doubt: String) {
        self.report(Severity::Warning, kind, at.into(), doubt);
    }

    /// The decoded operation, or else `None` after its refusal is reported.
    pub fn accept<T>(&mut self, at: impl Into<Value>, decoded: Result<T, Refusal>) -> Option<T> {
        decoded.map_err(|rule| self.refuse(at, rule)).ok()
    }

    pub fn wants_remarks(&self) -> bool {
        self.sink.wants_remarks()
    }

    pub fn remark(
        &mut self,
        at: impl Into<Value>,
        kind: &'static CStr,
        text: impl FnOnce() -> String,
    ) {
        if self.wants_remarks() {
            self.report(Severity::Remark, kind, at.into(), text());
        }
    }

    pub fn missed(
        &mut self,
        at: impl Into<Value>,
        kind: &'static CStr,
        text: impl FnOnce() -> String,
    ) {
        if self.wants_remarks() {
            self.report(Severity::Missed, kind, at.into(), text());
        }
    }

    pub fn explain(&mut self, at: Call, lane_map: impl FnOnce() -> String) {
        if let Some(explanation) = &mut self.explanation {
            explanation.add(at, self.cpu, &lane_map());
        }
    }

    /// Starts a rewrite, whose instructions go before `at`.
    pub fn begin(&self, at: impl Into<Instruction>) {
        self.builder.forget_inserted();
        self.builder.before(at);
    }

    /// Ends a rewrite: the instructions in `old`, in program order, give way to those inserted
    /// since `begin`. Under `validate` it is checked first, and undone (`false`) if refuted.
    pub fn commit(&mut self, old: &[Instruction], replacements: &[(Instruction, Value)]) -> bool {
        if self.options.validate && !self.validate(old, replacements) {
            return false;
        }
        if let Some(explanation) = &mut self.explanation {
            explanation.trace(old, &self.builder.inserted());
        }
        for &(from, to) in replacements {
            to.inherit_name(from);
            from.replace_uses_with(to);
        }
        old.iter().rev().for_each(|&at| self.erase(at));
        true
    }

    /// `commit` for one instruction; `new` is ignored if that has no value.
    pub fn commit_one(&mut self, old: impl Into<Instruction>, new: Value) -> bool {
        let old = old.into();
        let replacements = [(old, new)];
        self.commit(&[old], if old.ty().is_void() { &[] } else { &replacements })
    }

    fn validate(&mut self, old: &[Instruction], replacements: &[(Instruction, Value)]) -> bool {
        let new = self.builder.inserted();
        let verdict = self.checker.check(&Rewrite {
            module: self.module,
            old,
            new: &new,
            replacements,
            distinct_addresses: self.options.distinct_addresses,
        });
        let holds = self.judge(old[0], || verdict);
        if !holds {
            self.replaced_callees.extend(new.iter().filter_map(|at| at.value().callee()));
            new.into_iter().rev().for_each(Instruction::erase);
        }
        holds
    }

    /// Under `validate`, reports the verdict on a rewrite of `at`; `false` if it is refuted.
    pub fn judge(&mut self, at: Instruction, check: impl FnOnce() -> Verdict) -> bool {
        match self.options.validate.then(check) {
            None => {}
            Some(Verdict::Proved) => self.remark(at, c"Proved", || "rewrite proved".into()),
            Some(Verdict::Unknown(why)) => {
                self.warn(at, c"Unknown", format!("verdict unknown: {why}"))
            }
            Some(Verdict::Refuted(why)) => {
                self.refuse(at, format!("rewrite refuted: {why}"));
                return false;
            }
        }
        true
    }

    /// Replaces an instruction without the checker, for rewrites that move no lanes.
    pub fn replace(&mut self, old: impl Into<Instruction>, new: Value) {
        let old = old.into();
        new.inherit_name(old);
        old.replace_uses_with(new);
        self.erase(old);
    }

    /// Erases an instruction now, and the operands that only it used when the stage ends.
    pub fn erase(&mut self, instruction: Instruction) {
        instruction.operands().for_each(|operand| self.erase_if_unused(operand));
        self.orphans.remove(&instruction);
        self.replaced_callees.extend(instruction.callee());
        instruction.erase();
    }

    /// Erases `value` when the stage ends, if it is then unused and has no effect.
    pub fn erase_if_unused(&mut self, value: Value) {
        if let Some(orphan) = value.as_instruction()
            && self.orphans.insert(orphan)
        {
            self.orphan_queue.push(orphan);
        }
    }

    pub fn erase_orphans(&mut self) {
        while let Some(orphan) = self.orphan_queue.pop() {
            if self.orphans.remove(&orphan) && orphan.is_unused() && self.is_pure(orphan) {
                self.erase(orphan);
            }
        }
    }

    #[rustfmt::skip]
    pub fn is_pure(&mut self, instruction: Instruction) -> bool {
        use Opcode::*;
        match instruction.opcode() {
            Some(LLVMCall) => matches!(self.callees.of(instruction), Callee::Region(_)),
            opcode => matches!(opcode, Some(
                LLVMAdd | LLVMSub | LLVMMul | LLVMShl | LLVMLShr | LLVMAShr | LLVMAnd | LLVMOr
                | LLVMXor | LLVMTrunc | LLVMZExt | LLVMSExt | LLVMPtrToInt | LLVMIntToPtr
                | LLVMBitCast | LLVMAddrSpaceCast | LLVMGetElementPtr | LLVMICmp | LLVMFCmp
                | LLVMSelect | LLVMFreeze | LLVMExtractElement | LLVMInsertElement
                | LLVMShuffleVector | LLVMExtractValue | LLVMInsertValue
            )),
        }
    }

    /// Erases the declarations whose last call was lowered.
    pub fn erase_unused_declarations(&mut self) {
        self.erase_orphans();
        for callee in std::mem::take(&mut self.replaced_callees) {
            if callee.is_declaration() && callee.value().is_unused() {
                self.callees.forget(callee);
                self.builder.erase_declaration(callee);
            }
        }
    }
}

impl Drop for Session<'_> {
    fn drop(&mut self) {
        self.tell_errors();
    }
}
