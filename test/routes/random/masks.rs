//! Kernels of short runs of logic on masks, and of arithmetic on their packed bits. A compiler keeps
//! both in its flag registers, where an instruction has fewer forms.

use super::program::{Program, Statement};
use crate::types::{BOOL, INTS, Int};
use crate::writer::Value;

const RUNS: usize = 10;

impl<'a> Program<'a> {
    pub fn write_masks(&mut self) {
        for _ in 0..RUNS {
            self.start_run(&[2, 3, 4, 7, 8, 8, 12, 16, 16, 16, 24, 32, 32, 32, 48, 64]);
            let packed = Int(self.widths[0] as u32);
            if INTS.contains(&packed) {
                self.scalars.push(self.scalars[0]);
                self.scalars[0] = packed;
            }
            for _ in 0..self.random.usize(1..4) {
                self.run(Program::compare);
            }
            let count = self.random.usize(2..8);
            self.compute_and_store(count);
        }
    }

    pub fn kinds_of_masks(&self) -> Vec<(usize, Statement<'a>)> {
        let nesting = usize::from(self.depth == 0);
        vec![
            (10, Program::combine_masks),
            (6, Program::invert_mask),
            (10, Program::operation),
            (6, Program::compute_on_packed),
            (3, Program::shift_packed),
            (2, Program::mask_of_number),
            (4, Program::shuffle),
            (4, Program::extract_or_reduce),
            (3, Program::select_lanes),
            (2, Program::compare),
            (2, Program::move_one_lane),
            (2, Program::select_whole),
            (1, Program::splat_or_insert),
            (1, Program::masked_read),
            (1, Program::masked_write),
            (nesting, Program::branch),
            (nesting, Program::repeat),
        ]
    }

    pub fn compare(&mut self) -> Vec<Value> {
        let one = self.vector(|scalar| scalar != BOOL);
        let other = if self.one_in(3) { self.constant(one.ty) } else { self.pick(one.ty) };
        let tests: &[&str] = if one.ty.scalar.is_float() {
            &["fcmp ogt", "fcmp ole", "fcmp une", "fcmp uge", "fcmp one", "fcmp ord"]
        } else {
            &["icmp sgt", "icmp sle", "icmp ult", "icmp uge", "icmp eq", "icmp ne"]
        };
        let test = self.random.choice(tests).unwrap();
        for operand in [&one, &other] {
            self.writer.watch_for_subnormals(operand);
        }
        vec![self.writer.value(one.ty.with(BOOL), format!("{test} {one}, {}", other.name))]
    }

    fn mask(&mut self) -> Value {
        let ty = self.vector(|scalar| scalar == BOOL).ty;
        self.pick(ty.with(BOOL))
    }

    pub fn combine_masks(&mut self) -> Vec<Value> {
        let one = self.mask();
        let other = self.pick(one.ty);
        let opcode = self.random.choice(["and", "or", "xor"]).unwrap();
        vec![self.writer.value(one.ty, format!("{opcode} {one}, {}", other.name))]
    }

    fn invert_mask(&mut self) -> Vec<Value> {
        let mask = self.mask();
        vec![self.writer.value(mask.ty, format!("xor {mask}, {}", mask.ty.splat("1")))]
    }

    pub fn packed(&mut self, mask: &Value) -> Value {
        let word = Int(mask.ty.lanes as u32).lanes(1);
        self.writer.value(word, format!("bitcast {mask} to {word}"))
    }

    fn unpacked(&mut self, bits: &Value) -> Value {
        let ty = BOOL.lanes(bits.ty.scalar.bits() as usize);
        self.writer.value(ty, format!("bitcast {bits} to {ty}"))
    }

    fn compute_on_packed(&mut self) -> Vec<Value> {
        let mask = self.mask();
        let bits = self.packed(&mask);
        let number = self.resized(bits, self.scalars[0].lanes(1));
        vec![self.operation_with(number)]
    }

    /// Stays at the width of the mask, which may be odd.
    fn shift_packed(&mut self) -> Vec<Value> {
        let mask = self.mask();
        let bits = self.packed(&mask);
        let opcode = self.random.choice(["shl", "lshr", "ashr", "add", "sub"]).unwrap();
        let amount = self.random.usize(1..mask.ty.lanes);
        let changed = self.writer.value(bits.ty, format!("{opcode} {bits}, {amount}"));
        vec![self.unpacked(&changed)]
    }

    fn mask_of_number(&mut self) -> Vec<Value> {
        let number = self.pick(self.scalars[0].lanes(1));
        let bits = self.resized(number, Int(self.widths[0] as u32).lanes(1));
        vec![self.unpacked(&bits)]
    }
}
