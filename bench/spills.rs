//! What an attention kernel executes while it spills, beside the same with more registers.

use crate::support::emitted::{build, run};
use crate::support::front_ends::Element::Float;
use crate::support::front_ends::cases::{floats, product, read, softmax, written};
use crate::support::front_ends::{Case, Parameter, compile};

const QUERIES: usize = 16;
const KEYS: usize = 64;
const HEAD: usize = 64;

fn attention() -> Case {
    // Scaled, so that many keys have a weight.
    let queries = Vec::from_iter(floats(HEAD * QUERIES, 1).iter().map(|number| number / 8.0));
    let (keys, values) = (floats(KEYS * HEAD, 2), floats(KEYS * HEAD, 3));
    let scores = transposed(&product(&keys, &queries, HEAD), QUERIES);
    let weights = Vec::from_iter(scores.chunks(KEYS).flat_map(softmax));
    let result = written(Float, transposed(&product(&weights, &values, KEYS), HEAD));
    let buffers = [read(Float, &queries), read(Float, &keys), read(Float, &values), result];
    let mut parameters = Vec::from(buffers.map(Parameter::Pointer));
    parameters.push(Parameter::Number(KEYS as u64));
    Case::new("speed/attention.c", parameters)
}

fn transposed(matrix: &[f64], columns: usize) -> Vec<f64> {
    (0..columns).flat_map(|column| matrix[column..].iter().step_by(columns)).copied().collect()
}

pub fn beside_more_registers() {
    let case = attention();
    let ir = compile(case.source);
    println!("instructions / sends executed for {QUERIES} queries and {KEYS} keys");
    println!("{:<8}{:>18}{:>18}", "", "128 registers", "256 registers");
    for device in ["bmg", "dg2", "pvc"] {
        print!("{device:<8}");
        for registers in ["128", "256"] {
            let counts = build(22, &ir, device, &["--kernel", "f", "--registers", registers])
                .and_then(|binary| run(&binary, &case, 0))
                .unwrap_or_else(|fault| panic!("{device}, {registers} registers: {fault}"));
            print!("{:>9} /{:>7}", counts.instructions, counts.sends);
        }
        println!();
    }
}
