//! Masks: constant, run-time, all off, and made in the ways that front ends make them.

use crate::program::Program;
use crate::value::{Value, int};

#[derive(Clone)]
pub struct Mask {
    pub value: Value,
    pub on: Vec<bool>,
}

fn numbers(on: &[bool]) -> Vec<i64> {
    on.iter().map(|&is_on| is_on.into()).collect()
}

impl Program {
    pub fn mask(&mut self, lanes: u32) -> Mask {
        self.mask_within(&vec![true; lanes as usize])
    }

    /// A mask that enables none but the `allowed` lanes.
    pub fn mask_within(&mut self, allowed: &[bool]) -> Mask {
        let lanes = allowed.len() as u32;
        let ty = int(1).vector(lanes);
        let kind = self.choose.below(16);
        let (first, end) = match kind {
            5 | 6 | 11 | 12 => (0, self.choose.within(0..=lanes)),
            7 => (self.choose.below(lanes), self.choose.within(0..=lanes)),
            8 => (0, 0),
            13 => (0, lanes * self.choose.below(2)),
            _ => (0, lanes),
        };
        let density = match kind {
            0..3 | 9 | 10 | 14 | 15 => self.choose.pick(&[4, 7, 1, 8, 4, 7, 6, 0]),
            _ => 8,
        };
        let wanted: Vec<bool> = (0..lanes)
            .map(|lane| (first..end).contains(&lane) && self.choose.noise.u32(..8) < density)
            .collect();
        let on: Vec<bool> =
            wanted.iter().zip(allowed).map(|(wanted, allowed)| wanted & allowed).collect();
        let value = match kind {
            3..=10 => ty.constants(&numbers(&on)),
            11 | 12 if on == wanted => {
                let end = self.input(&int(32), &[end.into()]);
                let ends = self.splat(&end, lanes);
                self.binary("icmp sgt", &ends, &ends.ty.constants(&Vec::from_iter(0..lanes.into())))
            }
            13 if on == wanted => {
                let scalar = self.flag(end > 0);
                self.splat(&scalar, lanes)
            }
            14 => {
                let (before, after) = (self.choose.pick(&[0, 1, 4, 8, 16]), self.choose.below(9));
                let whole = [vec![true; before], on.clone(), vec![true; after as usize]].concat();
                let whole = self.run_time_mask(&whole);
                let arguments = [whole.clone(), int(32).constant(before as i64)];
                self.call(Some(&ty), "llvm.genx.rdpredregion", &[&ty, &whole.ty], &arguments)
                    .unwrap()
            }
            15 => {
                let [wanted, allowed] = [&wanted[..], allowed].map(|on| self.run_time_mask(on));
                self.binary("and", &wanted, &allowed)
            }
            _ => self.run_time_mask(&on),
        };
        Mask { value, on }
    }

    pub fn run_time_mask(&mut self, on: &[bool]) -> Value {
        let bytes = self.input(&int(8).vector(on.len() as u32), &numbers(on));
        self.binary("icmp ne", &bytes, &bytes.ty.spelled("zeroinitializer"))
    }

    /// A run-time scalar i1.
    pub fn flag(&mut self, is_on: bool) -> Value {
        let byte = self.input(&int(8), &[is_on.into()]);
        self.binary("icmp ne", &byte, &int(8).constant(0))
    }
}
