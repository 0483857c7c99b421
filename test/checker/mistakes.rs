//! Shows a proof one right text, and the wrong ones that lie nearest to it.

use crate::diff::parse;
use genx_lower::check::Verdict;
use genx_lower::ir::{Definition, Instruction, Module};
use inkwell::context::Context;

pub fn named(function: Definition, name: &str) -> Instruction {
    function.instructions().find(|at| at.name() == name).unwrap()
}

/// `check` must prove `right`, and none of the texts that one of `mistakes` makes of it.
#[track_caller]
pub fn proves_only(right: &str, mistakes: &[(&str, &str)], check: fn(Definition) -> Verdict) {
    let verdict = |text: &str| {
        let context = Context::create();
        let run = |module: Module| check(module.function("f").unwrap().as_definition().unwrap());
        Module::lend(&parse(&context, text), run)
    };
    assert_eq!(verdict(right), Verdict::Proved);
    for (from, to) in mistakes {
        assert!(right.contains(from), "{from}");
        assert_ne!(verdict(&right.replace(from, to)), Verdict::Proved, "{from} as {to}");
    }
}
