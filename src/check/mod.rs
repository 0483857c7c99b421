//! The lane checker.

use crate::ir::{Module, Value};

/// A rewrite that is built but not yet applied: the old instructions are still in place.
pub struct Rewrite<'a> {
    pub module: Module,
    /// The instructions that will be erased, in program order.
    pub old: &'a [Value],
    /// The instructions that were inserted, in program order at each insertion point.
    pub new: &'a [Value],
    /// Each old value that is used elsewhere, with the value that takes its place.
    pub replacements: &'a [(Value, Value)],
    /// The front end's promise that the enabled lanes of a scatter never collide.
    pub distinct_addresses: bool,
}

#[derive(Debug, PartialEq, Eq)]
pub enum Verdict {
    Proved,
    Refuted(String),
    Unknown(String),
}

/// Lives for one run of a pass.
#[derive(Default)]
pub struct Checker {}

impl Checker {
    pub fn check(&mut self, _rewrite: &Rewrite) -> Verdict {
        Verdict::Unknown("the checker has no rules yet".into())
    }
}
