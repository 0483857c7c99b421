//! The expressions of the sweep: every operation, also on constants, each feeding each other one,
//! and the triples that have a modifier in them.

use crate::constants::Constants;
use crate::expression::{Expression, Source, Step};
use crate::inputs::FIRST_NOISE;
use crate::operations::{OPERATIONS, Operation, Rank};

/// An operation, and the operand of it that the one before feeds.
type Link = (&'static Operation, usize);

pub fn singles() -> Vec<Expression> {
    let on_each_input = |operation| [0, FIRST_NOISE].map(|slot| chain(&[(operation, 0)], slot));
    OPERATIONS.iter().flat_map(on_each_input).collect()
}

pub fn on_constants() -> Vec<Expression> {
    let on_each = |operation| {
        Constants::for_operation(operation).into_iter().map(move |given| on(operation, given))
    };
    OPERATIONS.iter().flat_map(on_each).collect()
}

fn on(operation: &'static Operation, given: Constants) -> Expression {
    let mut slots = 0..;
    let source = |at| match given.covers(at) {
        true => Source::Constants(given),
        false => Source::Input(slots.next().unwrap()),
    };
    let operands = (0..operation.operands.len()).map(source).collect();
    Expression { steps: vec![Step { operation, operands }], may_fold: true }
}

pub fn pairs() -> Vec<Expression> {
    all_links(2, |_| true).iter().map(|links| chain(links, 0)).collect()
}

pub fn triples() -> Vec<Expression> {
    let mut all = all_links(3, |operation| operation.rank != Rank::Compound);
    all.retain(|links| links.iter().any(|link| link.0.rank == Rank::Modifier));
    all.iter().map(|links| chain(links, 0)).collect()
}

fn all_links(length: usize, takes: fn(&Operation) -> bool) -> Vec<Vec<Link>> {
    let operations = || OPERATIONS.iter().filter(|operation| takes(operation));
    let mut all = Vec::from_iter(operations().map(|first| vec![(first, 0)]));
    for _ in 1..length {
        let mut longer = Vec::new();
        for links in all {
            let fed = links[links.len() - 1].0.result;
            for next in operations() {
                let places = if next.commutes { 1 } else { next.operands.len() };
                let fitting = (0..places).filter(|&place| next.operands[place] == fed);
                longer.extend(fitting.map(|place| [&links[..], &[(next, place)]].concat()));
            }
        }
        all = longer;
    }
    all
}

/// Each operand that no link feeds gets an input of its own.
fn chain(links: &[Link], first_slot: usize) -> Expression {
    let mut slots = first_slot..;
    let step = |(number, &(operation, place)): (usize, &Link)| {
        let source = |at| match number > 0 && at == place {
            true => Source::Step(number - 1),
            false => Source::Input(slots.next().unwrap()),
        };
        Step { operation, operands: (0..operation.operands.len()).map(source).collect() }
    };
    Expression { steps: links.iter().enumerate().map(step).collect(), may_fold: false }
}
