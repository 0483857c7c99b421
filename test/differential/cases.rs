//! From a seed to a case, and from a failing case to a smaller one.

use crate::choices::Choices;
use crate::program::{Case, Program};
use crate::setting::Setting;
use crate::{bits, expanded, lanes, messages, portable, views};
use std::collections::BTreeSet;

/// A kind of case: its name, its share of the cases, and its generator.
type Generator = (&'static str, usize, fn(&mut Program));

const KINDS: &[Generator] = &[
    ("message", 6, messages::single),
    ("chain", 2, messages::chain),
    ("scattered", 4, portable::scattered),
    ("contiguous", 3, portable::contiguous),
    ("fields", 4, portable::fields),
    ("view", 3, views::access),
    ("shuffle", 3, lanes::shuffles),
    ("ballot", 1, lanes::ballot),
    ("bits", 2, bits::integers),
    ("reduction", 2, expanded::reduction),
    ("predicated", 1, expanded::predicated),
    ("compress", 1, expanded::compress),
    ("positions", 1, expanded::positions),
    ("histogram", 1, expanded::histogram),
];

pub fn generate(
    seed: u64,
    setting: Setting,
    kind: Option<&str>,
    replayed: Option<Vec<u32>>,
) -> Case {
    let kinds = KINDS.iter().filter(|row| kind.is_none_or(|name| name == row.0));
    let shares: Vec<&Generator> = kinds.flat_map(|row| vec![row; row.1]).collect();
    assert!(
        !shares.is_empty(),
        "the kinds are {:?}",
        Vec::from_iter(KINDS.iter().map(|row| row.0))
    );
    let (name, _, build) = shares[seed as usize % shares.len()];
    let mut program = Program::new(
        format!("{name}{seed}"),
        Choices::new(seed, replayed, setting.most_lanes(seed)),
        setting,
    );
    build(&mut program);
    program.finish()
}

/// Lowers each choice in turn, for as long as the case still fails and gets no longer.
pub fn shrink(
    mut case: Case,
    most_runs: usize,
    replay: impl Fn(Vec<u32>) -> Case,
    fails: impl Fn(&Case) -> bool,
) -> Case {
    let (mut at, mut runs) = (0, 0);
    while at < case.choices.len() && runs < most_runs {
        let choice = case.choices[at];
        let lower = BTreeSet::from([0, choice / 2, choice.saturating_sub(1)]);
        let candidates = lower
            .into_iter()
            .filter(|&lower| lower < choice)
            .map(|lower| replay([&case.choices[..at], &[lower], &case.choices[at + 1..]].concat()));
        let mut shorter = candidates.filter(|smaller| smaller.texts[0].len() < case.texts[0].len());
        match shorter.find(|smaller| {
            runs += 1;
            fails(smaller)
        }) {
            Some(smaller) => case = smaller,
            None => at += 1,
        }
    }
    case
}
