//! A kernel while it is written: the values at hand, and the choice of the next statement.

use super::cells::Cell;
use crate::inputs::{self, ELEMENTS, SLOTS};
use crate::operations::{Operation, palette};
use crate::route::Route;
use crate::types::{BOOL, Float, INTS, Int, NUMBERS, Scalar, Type};
use crate::writer::{Alignment, Side, Value, Writer};
use fastrand::Rng;
use std::collections::{BTreeSet, HashSet};
use std::ops::Range;

const ROWS: usize = 16;
/// Those of the kernels of short runs, whose vectors may all be wide.
const FEW_ROWS: usize = 4;
const MOST_DEPTH: usize = 2;
const SIMPLE_KINDS: usize = 16;
const NESTING_KINDS: usize = 4;
pub const KINDS: usize = SIMPLE_KINDS + NESTING_KINDS;

/// The statements that a kernel is made of.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mix {
    Everything,
    /// Short runs of moves between lanes and few other kinds, which share their operands.
    Moves,
    /// Branches and loops whose blocks all read the same few vectors, and store what they make.
    Branches,
    /// Logic on masks, and arithmetic on their packed bits.
    Masks,
    /// Numbers that are taken from short vectors and put into them.
    Scalars,
    /// Vectors of which some lanes are constant or undefined.
    KnownLanes,
    /// Moves whose values are all stored at the end.
    Spills,
    /// Arithmetic whose values have several users, also after their loop.
    Graphs,
}

/// Writes a statement, and gives the values that later ones may use.
pub type Statement<'a> = fn(&mut Program<'a>) -> Vec<Value>;

pub struct Program<'a> {
    mix: Mix,
    pub writer: Writer,
    pub random: Rng,
    pub route: Route,
    /// The values that dominate the current place.
    pub pool: Vec<Value>,
    /// The values at the start of the pool that statements prefer to the recent ones.
    pub shared: usize,
    pub cells: Vec<Cell>,
    pub private_bytes: usize,
    pub local_bytes: usize,
    pub block: String,
    /// Few types and widths, so that values meet often.
    pub scalars: Vec<Scalar>,
    pub widths: [usize; 2],
    /// The work-items. Wider vectors leave room for fewer.
    pub rows: usize,
    /// The operations to prefer; it may be empty.
    pub palette: Vec<&'static Operation>,
    /// A factor on the weight of each kind of statement.
    pub leanings: [usize; KINDS],
    used: HashSet<String>,
    pub depth: usize,
    statements: usize,
    skipped: &'a BTreeSet<usize>,
}

impl<'a> Program<'a> {
    /// Gives the text, and the number of statements.
    pub fn write(
        mix: Mix,
        seed: u64,
        route: Route,
        side: Side,
        skipped: &BTreeSet<usize>,
    ) -> (String, usize) {
        let mut random = Rng::with_seed(seed);
        let mut scalars = vec![random.choice(INTS).unwrap()];
        scalars.extend((0..random.usize(1..4)).map(|_| random.choice(NUMBERS).unwrap()));
        scalars.retain(|&scalar| scalar != Float(64) || route.has_doubles());
        let common = [2, 4, 8, 8, 16, 16, 32];
        let (mut widths, mut rows) = ([random.choice(common).unwrap(), random.usize(2..=24)], ROWS);
        let is_wide = random.u8(..8) == 0;
        if is_wide {
            let any = random.usize(33..=64);
            widths = [random.choice([48, 64, 64, 128, any]).unwrap(), random.usize(2..=64)];
            rows = ELEMENTS / widths[0].next_power_of_two();
        }
        let palette = if random.bool() { palette(&mut random, &scalars) } else { Vec::new() };
        let factors: &[usize] = if random.u8(..3) == 0 { &[1] } else { &[0, 1, 1, 8] };
        let mut leanings = [0; KINDS].map(|_| *random.choice(factors).unwrap());
        leanings[0] = 1;
        let is_aligned = mix != Mix::Everything && random.bool();
        let alignment = if is_aligned { Alignment::OfRows } else { Alignment::OfElements };
        let mut program = Program {
            mix,
            writer: Writer::new(side, alignment),
            random,
            route,
            pool: Vec::new(),
            shared: 0,
            cells: Vec::new(),
            private_bytes: 0,
            local_bytes: 0,
            block: "entry".into(),
            scalars,
            widths,
            rows: if mix == Mix::Everything { rows } else { FEW_ROWS },
            palette,
            leanings,
            used: HashSet::new(),
            depth: 0,
            statements: 0,
            skipped,
        };
        let is_crowded = seed % 11 < 3
            && matches!(route, Route::Simulator(_))
            && !matches!(mix, Mix::Everything | Mix::Spills);
        let ballast = if is_crowded { program.load_ballast() } else { Vec::new() };
        program.make_cells();
        match mix {
            Mix::Everything => program.write_everything(if is_wide { 4..12 } else { 10..30 }),
            Mix::Moves => program.write_moves(),
            Mix::Branches => program.write_branches(),
            Mix::Masks => program.write_masks(),
            Mix::Scalars => program.write_scalars(),
            Mix::KnownLanes => program.write_known_lanes(),
            Mix::Spills => program.write_spills(),
            Mix::Graphs => program.write_graphs(),
        }
        for value in ballast {
            program.run(|program| program.store(&value));
        }
        program.writer.settle_doubts();
        (program.writer.finish(program.rows), program.statements)
    }

    fn write_everything(&mut self, statements: Range<usize>) {
        let count = self.random.usize(statements);
        if self.one_in(4) {
            self.in_last_loop(|program| program.compute_and_store(count));
        } else {
            self.compute_and_store(count);
        }
    }

    pub fn compute_and_store(&mut self, count: usize) {
        self.sequence(count);
        self.store_unused(0);
    }

    fn store_unused(&mut self, first: usize) {
        for value in Vec::from(&self.pool[first..]) {
            if !self.used.contains(&value.name) {
                self.run(|program| program.store(&value));
            }
        }
    }

    pub fn sequence(&mut self, count: usize) {
        let mut weighted = match self.mix {
            Mix::Everything => Vec::new(),
            Mix::Moves => self.kinds_of_moves(),
            Mix::Branches => self.kinds_of_reads(),
            Mix::Masks => self.kinds_of_masks(),
            Mix::Scalars => self.kinds_of_scalars(),
            Mix::KnownLanes => self.kinds_of_known_lanes(),
            Mix::Spills => self.kinds_of_spills(),
            Mix::Graphs => self.kinds_of_graphs(),
        };
        weighted.extend(self.all_kinds());
        let kinds = Vec::from_iter(weighted.iter().flat_map(|&(weight, kind)| vec![kind; weight]));
        for _ in 0..count {
            let kind = self.random.choice(&kinds).unwrap();
            self.run(kind);
        }
    }

    fn all_kinds(&self) -> Vec<(usize, Statement<'a>)> {
        let simple: [(usize, Statement<'a>); SIMPLE_KINDS] = [
            (60, Program::operation),
            (4, Program::splat_or_insert),
            (6, Program::extract_or_reduce),
            (5, Program::shuffle),
            (2, Program::recast),
            (2, Program::in_pieces),
            (2, Program::at_odd_width),
            (3, Program::select_whole),
            (3, Program::private_memory),
            (2, Program::local_memory),
            (8, Program::use_cell),
            (2, Program::variable),
            (1, Program::unaligned_read),
            (1, Program::copy),
            (3, Program::masked_read),
            (2, Program::masked_write),
        ];
        let nesting: [(usize, Statement<'a>); NESTING_KINDS] =
            [(2, Program::branch), (1, Program::switch), (3, Program::repeat), (2, Program::call)];
        let nesting = if self.depth < MOST_DEPTH { &nesting[..] } else { &[] };
        let all = simple.iter().chain(nesting).zip(self.leanings);
        all.map(|(&(weight, kind), factor)| (weight * factor, kind)).collect()
    }

    /// A skipped statement draws the same random numbers, and then gives way to inputs of its types.
    pub fn run(&mut self, statement: impl FnOnce(&mut Program<'a>) -> Vec<Value>) {
        let number = self.statements;
        self.statements += 1;
        let (mark, block) = (self.writer.mark(), self.block.clone());
        let values = statement(self);
        if self.skipped.contains(&number) {
            self.writer.go_back(mark);
            self.block = block;
            for (at, value) in values.iter().enumerate() {
                self.writer.define_as_input(value, (number + at) % SLOTS);
            }
        }
        self.pool.extend(values);
    }

    /// A few statements in a scope that also has `locals`, and then a value of each type.
    pub fn scope(&mut self, locals: &[Value], types: &[Type]) -> Vec<Value> {
        let outer = self.pool.len();
        self.pool.extend_from_slice(locals);
        self.depth += 1;
        let count = self.random.usize(1..if self.mix == Mix::Branches { 4 } else { 6 });
        self.sequence(count);
        if self.mix == Mix::Branches {
            self.store_unused(outer + locals.len());
        }
        self.depth -= 1;
        let values = types.iter().map(|&ty| self.pick(ty)).collect();
        self.pool.truncate(outer);
        values
    }

    pub fn one_in(&mut self, count: u32) -> bool {
        self.random.u32(..count) == 0
    }

    pub fn number(&mut self) -> Scalar {
        *self.random.choice(&self.scalars).unwrap()
    }

    /// More would not fit the rows of an input.
    pub fn most_lanes(&self) -> usize {
        ELEMENTS / self.rows
    }

    pub fn width(&mut self) -> usize {
        self.widths[usize::from(self.one_in(4))]
    }

    /// A scalar or a vector of numbers.
    pub fn storable_type(&mut self) -> Type {
        let lanes = if self.one_in(3) { 1 } else { self.width() };
        self.number().lanes(lanes)
    }

    /// Mostly that of a value at hand.
    pub fn any_type(&mut self) -> Type {
        match self.recent(|_| true) {
            Some(value) if !self.one_in(5) => value.ty,
            _ => self.storable_type(),
        }
    }

    /// The later a value, the likelier.
    pub fn recent(&mut self, fits: impl Fn(Type) -> bool) -> Option<Value> {
        let shared = Vec::from_iter(self.pool.iter().take(self.shared).filter(|own| fits(own.ty)));
        if !shared.is_empty() && self.random.u8(..4) > 0 {
            return self.random.choice(shared).cloned();
        }
        let fitting = Vec::from_iter(self.pool.iter().rev().filter(|value| fits(value.ty)));
        let mut at = 0;
        while at + 1 < fitting.len() && self.random.bool() {
            at += 1;
        }
        fitting.get(at).copied().cloned()
    }

    pub fn pick(&mut self, ty: Type) -> Value {
        let fresh_one_in = if self.mix == Mix::Everything { 4 } else { 8 };
        match self.recent(|own| own == ty) {
            Some(value) if !self.one_in(fresh_one_in) => {
                self.used.insert(value.name.clone());
                value
            }
            _ if self.one_in(5) => self.constant(ty),
            _ => self.input(ty),
        }
    }

    pub fn input(&mut self, ty: Type) -> Value {
        let first = self.random.usize(..=ELEMENTS - self.rows * ty.lanes);
        self.writer.input(ty, self.random.usize(..SLOTS), first)
    }

    /// All lanes alike, or each its own, or powers of two, or in even steps.
    pub fn constant(&mut self, ty: Type) -> Value {
        let (random, scalar) = (&mut self.random, ty.scalar);
        let (kind, step) = (random.u8(..5), random.choice([1.0, -3.0, 0.1]).unwrap());
        let mut edge = || {
            if scalar == BOOL {
                random.u64(..2)
            } else {
                random.choice(inputs::edges(scalar)).unwrap()
            }
        };
        let first = edge();
        let name = ty.constant(|lane| match kind {
            0 | 1 => first,
            2 => edge(),
            3 if !scalar.is_float() => {
                1 << ((first as usize % 64 + 5 * lane) % scalar.bits() as usize)
            }
            _ => scalar.encode(lane as f64 * step),
        });
        Value { ty, name }
    }

    /// A vector at hand whose element fits, or else a fresh one.
    pub fn vector(&mut self, fits: fn(Scalar) -> bool) -> Value {
        let fresh = self.scalars[0].lanes(self.width());
        let ty = self.recent(|ty| ty.lanes > 1 && fits(ty.scalar)).map_or(fresh, |value| value.ty);
        self.pick(ty)
    }

    /// An index of 32 or 64 bits below `end`, in each lane.
    pub fn index(&mut self, lanes: usize, end: usize) -> Value {
        let source = self.pick(self.scalars[0].lanes(lanes));
        let ty = source.ty.with(Int(if self.random.bool() { 32 } else { 64 }));
        let any = self.resized(source, ty);
        let last = ty.constant(|_| end as u64 - 1);
        let index = match end.is_power_of_two() {
            true => self.writer.value(ty, format!("and {any}, {last}")),
            false => self.writer.value(ty, format!("urem {any}, {}", ty.constant(|_| end as u64))),
        };
        if self.one_in(4) {
            return self.writer.value(ty, format!("sub {ty} {last}, {}", index.name));
        }
        index
    }

    pub fn resized(&mut self, integers: Value, ty: Type) -> Value {
        let opcode = match integers.ty.scalar.bits().cmp(&ty.scalar.bits()) {
            std::cmp::Ordering::Less => "zext",
            std::cmp::Ordering::Equal => return integers,
            std::cmp::Ordering::Greater => "trunc",
        };
        self.writer.value(ty, format!("{opcode} {integers} to {ty}"))
    }

    pub fn store(&mut self, value: &Value) -> Vec<Value> {
        self.writer.output(value, value.name.clone());
        Vec::new()
    }
}
