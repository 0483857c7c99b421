//! The `llvm.vector.*` that are shuffles.

use crate::decode::intrinsic::CompoundIntrinsic;
use crate::ir::{Builder, Type, Value};

/// The result, or its fields.
pub fn rewrite(
    builder: &Builder,
    intrinsic: CompoundIntrinsic,
    ty: Type,
    given: &[Value],
) -> Option<Vec<Value>> {
    use CompoundIntrinsic::*;
    let (x, lanes) = (given[0], given[0].ty().lanes()?);
    let number = |at: usize| given[at].as_signed().map(|number| number as i32);
    let (count, lanes) = (ty.count() as i32, lanes as i32);
    let pick = |of: [Value; 2], count: i32, from: &dyn Fn(i32) -> i32| {
        builder.shuffle(of[0], of[1], &Vec::from_iter((0..count).map(from)))
    };
    let take =
        |of: Value, count, from: &dyn Fn(i32) -> i32| pick([of, of.ty().undef()], count, from);
    let splice = |first: i32| {
        (0..=lanes).contains(&first).then(|| pick([x, given[1]], lanes, &|at| first + at))
    };
    // Puts the lanes of `part` at `first`, `first + step` and so on.
    let insert = |all: Value, part: Value, first: i32, step: i32| {
        let length = part.ty().count() as i32;
        let wide = take(part, count, &|at| if at < length { at } else { -1 });
        pick([all, wide], count, &|at| match ((at - first) / step, (at - first) % step) {
            (own, 0) if (0..length).contains(&own) => count + own,
            _ => at,
        })
    };
    Some(vec![match intrinsic {
        Reverse => take(x, lanes, &|at| lanes - 1 - at),
        Extract => number(1).map(|first| take(x, count, &|at| first + at))?,
        Insert => insert(x, given[1], number(2)?, 1),
        Splice => splice(number(2)?.rem_euclid(lanes))?,
        SpliceLeft => splice(number(2)?)?,
        SpliceRight => splice(lanes.checked_sub(number(2)?)?)?,
        Interleave => (0..)
            .zip(given)
            .fold(ty.undef(), |all, (first, &part)| insert(all, part, first, given.len() as i32)),
        Deinterleave => {
            let ways = ty.fields()?.len() as i32;
            let field = |first| take(x, lanes / ways, &|at| first + at * ways);
            return Some((0..ways).map(field).collect());
        }
        _ => return None,
    }])
}
