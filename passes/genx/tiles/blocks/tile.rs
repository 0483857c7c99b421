//! Finds the rows that lie at one pitch, in whichever order they come.

use super::rows::Row;
use crate::ir::{Instruction, Type};
use crate::passes::genx::tiles::Positions;
use crate::plan::polynomial::Polynomial;
use rustc_hash::FxHashMap;

/// How many later rows are tried as the neighbour of one.
const MOST_NEIGHBOURS: usize = 64;
/// More rows form several tiles, which keeps the time linear.
const MOST_ROWS: usize = 64;
/// Fewer rows do not repay a message's header.
const LEAST_MASKED_ROWS: usize = 2;
const LEAST_PLAIN_ROWS: usize = 4;

pub struct Tile {
    /// From the top.
    pub rows: Vec<Row>,
    /// In bytes.
    pub pitch: Polynomial,
    /// The rows that run first and last.
    pub first: Instruction,
    pub last: Instruction,
    /// So many rows at the top have no bound of their own, as where a loop's test implies it.
    pub unbounded_rows: usize,
}

/// What the rows of a tile share.
#[derive(Clone, PartialEq, Eq, Hash)]
struct Kind {
    is_store: bool,
    ty: Type,
    columns: u32,
    columns_left: Option<Polynomial>,
    /// Without the constant.
    rows_left: Option<Polynomial>,
}

impl Tile {
    fn new(rows: Vec<Row>, pitch: Polynomial, positions: &Positions) -> Tile {
        let mut order = Vec::from_iter(rows.iter().map(|row| row.access.at));
        order.sort_by_key(|&at| positions.of(at));
        let (first, last) = (order[0], order[order.len() - 1]);
        Tile { rows, pitch, first, last, unbounded_rows: 0 }
    }

    pub fn top(&self) -> &Row {
        &self.rows[0]
    }

    pub fn is_store(&self) -> bool {
        self.top().access.is_store()
    }

    pub fn element_bytes(&self) -> u32 {
        self.top().access.element_bytes()
    }

    pub fn describe(&self) -> String {
        let verb = if self.is_store() { "stored" } else { "loaded" };
        format!("{} {verb} rows of {} elements", self.rows.len(), self.top().columns)
    }
}

impl Kind {
    fn of(row: &Row) -> Kind {
        Kind {
            is_store: row.access.is_store(),
            ty: row.access.data().ty(),
            columns: row.columns,
            columns_left: row.columns_left.clone(),
            rows_left: row.rows_left.as_ref().map(|left| left.split_constant().0),
        }
    }
}

pub fn find(rows: Vec<Row>, positions: &Positions) -> Vec<Tile> {
    let (mut numbers, mut kinds) = (FxHashMap::default(), Vec::new());
    for row in rows {
        let number = *numbers.entry(Kind::of(&row)).or_insert_with(|| {
            kinds.push(Vec::new());
            kinds.len() - 1
        });
        kinds[number].push(Some(row));
    }
    let mut pools = Vec::from_iter(kinds.into_iter().map(Pool::new));
    let mut chains = Vec::new();
    for pool in pools.iter_mut().filter(|pool| pool.has_row_bounds()) {
        chains.extend(pool.take_chains());
    }
    let mut tiles = Vec::new();
    for (mut rows, pitch) in chains {
        let unbounded = numbers.get(&Kind { rows_left: None, ..Kind::of(&rows[0]) });
        let bounded_rows = rows.len();
        while let Some(&pool) = unbounded.filter(|_| rows.len() < 2 * MOST_ROWS)
            && let Some(row) = pools[pool].take_at(&rows[0].address.minus(&pitch))
        {
            let rows_left = rows[0].rows_left.as_ref().map(|left| left.offset(1));
            rows.insert(0, Row { rows_left, ..row });
        }
        let unbounded_rows = rows.len() - bounded_rows;
        tiles.push(Tile { unbounded_rows, ..Tile::new(rows, pitch, positions) });
    }
    let chains = pools.iter_mut().flat_map(Pool::take_chains);
    tiles.extend(chains.map(|(rows, pitch)| Tile::new(rows, pitch, positions)));
    tiles
}

/// Rows of one kind. One that a tile has taken leaves a gap.
struct Pool {
    rows: Vec<Option<Row>>,
    by_address: FxHashMap<Polynomial, Vec<usize>>,
}

fn rows_left(row: &Row) -> Option<i64> {
    row.rows_left.as_ref().map(|left| left.coefficient(&[]))
}

impl Pool {
    fn new(rows: Vec<Option<Row>>) -> Pool {
        let mut by_address: FxHashMap<Polynomial, Vec<usize>> = FxHashMap::default();
        for (number, row) in rows.iter().flatten().enumerate().collect::<Vec<_>>().into_iter().rev()
        {
            by_address.entry(row.address.clone()).or_default().push(number);
        }
        Pool { rows, by_address }
    }

    fn has_row_bounds(&self) -> bool {
        self.rows.iter().flatten().any(|row| row.rows_left.is_some())
    }

    /// Empties the pool, and gives the rows and the pitch of each tile.
    fn take_chains(&mut self) -> Vec<(Vec<Row>, Polynomial)> {
        let mut tiles = Vec::new();
        for leader in 0..self.rows.len() {
            let Some(row) = &self.rows[leader] else { continue };
            let is_masked = row.columns_left.is_some() || row.rows_left.is_some();
            let least = if is_masked { LEAST_MASKED_ROWS } else { LEAST_PLAIN_ROWS };
            let later = self.rows[leader + 1..].iter().take(4 * MOST_NEIGHBOURS).flatten();
            let pitches = later.take(MOST_NEIGHBOURS).filter_map(|other| pitch_between(row, other));
            let filled = if is_masked { 0 } else { self.filled_bytes(row) };
            let pitches = pitches.filter(|own| own.as_constant(64).is_none_or(|own| own > filled));
            let chains = pitches.map(|pitch| (self.chain(leader, &pitch), pitch));
            let longest =
                chains.filter(|(chain, _)| chain.len() >= least).min_by_key(|own| !own.0.len());
            let Some((chain, pitch)) = longest else {
                self.take(leader);
                continue;
            };
            tiles.push((chain.into_iter().map(|number| self.take(number)).collect(), pitch));
        }
        tiles
    }

    fn take_at(&mut self, address: &Polynomial) -> Option<Row> {
        let number = *self.by_address.get(address)?.last()?;
        Some(self.take(number))
    }

    fn take(&mut self, number: usize) -> Row {
        let row = self.rows[number].take().expect("a row that is left");
        let same = self.by_address.get_mut(&row.address).expect("its address");
        same.remove(same.iter().rposition(|&own| own == number).expect("its number"));
        row
    }

    /// Plain vectors that touch are one long row, which needs no block. Gives the bytes from `row` on.
    fn filled_bytes(&self, row: &Row) -> i64 {
        let step = i64::from(row.columns * row.access.element_bytes());
        let is_gap = |offset: &i64| !self.by_address.contains_key(&row.address.offset(*offset));
        (1..=MOST_NEIGHBOURS as i64).map(|count| count * step).find(is_gap).unwrap_or(i64::MAX)
    }

    /// The rows above and below one, from the top.
    fn chain(&self, leader: usize, pitch: &Polynomial) -> Vec<usize> {
        let row = self.rows[leader].as_ref().expect("a row that is left");
        let at_distance = |distance: i64| {
            let &number =
                self.by_address.get(&row.address.plus(&pitch.scaled(distance)))?.last()?;
            let expected = rows_left(row).map(|left| left.wrapping_sub(distance));
            (rows_left(self.rows[number].as_ref()?) == expected).then_some(number)
        };
        let mut chain =
            Vec::from_iter((1..MOST_ROWS as i64).map_while(|distance| at_distance(-distance)));
        chain.reverse();
        chain.push(leader);
        chain.extend((1..).map_while(at_distance).take(MOST_ROWS - chain.len()));
        chain
    }
}

/// The pitch, if two rows may be neighbours.
fn pitch_between(one: &Row, other: &Row) -> Option<Polynomial> {
    let distance = other.address.minus(&one.address);
    let pitch = match rows_left(one).zip(rows_left(other)) {
        Some((own, its)) => distance.scaled(own.checked_sub(its).filter(|step| step.abs() == 1)?),
        None => distance.scaled(distance.terms().last()?.1.signum()),
    };
    (one.pointer == other.pointer).then_some(pitch)
}
