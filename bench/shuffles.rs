//! Machine instructions from Intel's compiler: each shuffle as regions, beside the shuffle itself.

use crate::support::ocloc::Compiler;
use crate::support::shuffles::{FAMILIES, lengths_with, shuffle_kernel};
use std::cmp::Ordering::{Equal, Greater, Less};

const DEVICES: [&str; 3] = ["dg2", "pvc", "bmg"];
const TYPES: [(&str, u32); 5] = [("i32", 8), ("i32", 16), ("half", 32), ("i8", 32), ("i64", 16)];

pub fn beside_the_back_end() {
    println!("{}", Compiler::Latest.version());
    println!("Instructions of the whole kernel, shuffle -> regions, summed over {TYPES:?}");
    println!("{:<14}{}", "", DEVICES.map(|device| format!("{device:>14}")).concat());
    let mut all: Vec<[usize; 2]> = Vec::new();
    for family in FAMILIES {
        let cell = |device| {
            let each = TYPES.map(|(ty, lanes)| {
                lengths_with(Compiler::Latest, &shuffle_kernel(family, ty, lanes), device)
            });
            all.extend(each);
            let [before, after] = [0, 1].map(|at| each.iter().map(|pair| pair[at]).sum::<usize>());
            format!("{before:>7} ->{after:>4}")
        };
        println!("{:<14}{}", family.0, DEVICES.map(cell).concat());
    }
    let count = |order| all.iter().filter(|[before, after]| after.cmp(before) == order).count();
    let [shorter, equal, longer] = [Less, Equal, Greater].map(count);
    let worst = all.iter().map(|&[before, after]| after.saturating_sub(before)).max().unwrap_or(0);
    println!("{shorter} shorter, {equal} equal, {longer} longer (by at most {worst})");
}
