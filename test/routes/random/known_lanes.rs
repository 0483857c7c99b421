//! Kernels of short runs on vectors of which some lanes are constant or undefined. A compiler finds
//! that out only when it has cut an operation into pieces, and then folds some of those.

use super::program::{Program, Statement};
use crate::types::{BOOL, Int};
use crate::writer::{Side, Value};

const RUNS: usize = 10;

impl<'a> Program<'a> {
    pub fn write_known_lanes(&mut self) {
        for _ in 0..RUNS {
            self.start_run(&[4, 8, 8, 12, 16, 16, 16, 24, 32, 32, 64]);
            self.run(Program::fix_some_lanes);
            let count = self.random.usize(2..6);
            self.compute_and_store(count);
        }
    }

    pub fn kinds_of_known_lanes(&self) -> Vec<(usize, Statement<'a>)> {
        let nesting = usize::from(self.depth == 0);
        vec![
            (14, Program::operation),
            (6, Program::fix_some_lanes),
            (6, Program::among_undefined_lanes),
            (6, Program::compare),
            (5, Program::shuffle),
            (4, Program::resize),
            (4, Program::select_lanes),
            (2, Program::combine_masks),
            (2, Program::recast),
            (2, Program::extract_or_reduce),
            (1, Program::insert),
            (1, Program::masked_read),
            (1, Program::masked_write),
            (nesting, Program::branch),
            (nesting, Program::repeat),
        ]
    }

    /// A half, a quarter, the first few, or every second or fourth; or else all the others.
    fn some_lanes(&mut self, lanes: usize) -> Vec<bool> {
        let (kind, few, is_inverted) =
            (self.random.u8(..7), self.random.usize(1..lanes), self.random.bool());
        let is_chosen = |lane: usize| match kind {
            0 | 1 => lane < lanes / 2,
            2 => lane < lanes.div_ceil(4),
            3 => lane < few,
            4 => lane == 0,
            5 => lane.is_multiple_of(2),
            _ => lane.is_multiple_of(4),
        };
        (0..lanes).map(|lane| is_chosen(lane) != is_inverted).collect()
    }

    fn fix_some_lanes(&mut self) -> Vec<Value> {
        let vector = self.vector(|_| true);
        let ty = vector.ty;
        let is_kept = self.some_lanes(ty.lanes);
        let zeros = Value { ty, name: "zeroinitializer".into() };
        let constant = if self.random.bool() { zeros } else { self.constant(ty) };
        let ones_if_kept = |lane: usize| if is_kept[lane] { u64::MAX } else { 0 };
        vec![match self.random.u8(..4) {
            0 if !ty.scalar.is_float() => {
                self.writer.value(ty, format!("and {vector}, {}", ty.constant(ones_if_kept)))
            }
            1 => {
                let mask = ty.with(BOOL);
                let kept = mask.constant(ones_if_kept);
                self.writer.value(ty, format!("select {mask} {kept}, {vector}, {constant}"))
            }
            _ => {
                let source = |lane: usize| if is_kept[lane] { lane } else { ty.lanes + lane };
                self.shuffled(&vector, &constant, &Vec::from_iter((0..ty.lanes).map(source)))
            }
        }]
    }

    /// Computes in some lanes of a vector whose others are poison, as a vectorizer does.
    fn among_undefined_lanes(&mut self) -> Vec<Value> {
        let whole = self.vector(|_| true);
        let is_defined = self.some_lanes(whole.ty.lanes);
        let defined = Vec::from_iter((0..whole.ty.lanes).filter(|&lane| is_defined[lane]));
        if defined.len() < 2 {
            return Vec::new();
        }
        let mut result = self.undefine_others(&whole, &is_defined);
        for _ in 0..self.random.usize(1..4) {
            let (operation, place) = self.operation_on(result.ty.scalar);
            if operation.traps {
                continue;
            }
            let mut operands = self.operands_of(operation, result.ty);
            if self.random.bool() {
                operands[0] = self.undefine_others(&operands[0], &is_defined);
            }
            operands[place] = result;
            result = self.writer.apply_guarded(operation, &operands);
        }
        vec![self.shuffled(&result, &result, &defined)]
    }

    /// The reference keeps all lanes, since it looks at each for doubts.
    fn undefine_others(&mut self, vector: &Value, is_defined: &[bool]) -> Value {
        let (ty, has_poison) = (vector.ty, self.writer.side == Side::Source);
        let index = |lane: usize| {
            if has_poison && !is_defined[lane] { "i32 undef".into() } else { format!("i32 {lane}") }
        };
        let order = Vec::from_iter((0..ty.lanes).map(index)).join(", ");
        let indices = ty.with(Int(32));
        self.writer.value(ty, format!("shufflevector {vector}, {ty} poison, {indices} <{order}>"))
    }
}
