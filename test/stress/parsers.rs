//! Seeded noise for the parsers of options and of intrinsic names.

use crate::scaled;
use fastrand::Rng;
use genx_lower::driver::options::{CPU, OPTIMIZE, Options, VALIDATE};
use genx_lower::target::intrinsics::{PREFIX, all, base_name};

fn noise(random: &mut Rng, words: &[&str]) -> String {
    let word = |random: &mut Rng| match random.u8(..4) {
        0 => random.char(..).to_string(),
        _ => words[random.usize(..words.len())].to_owned(),
    };
    (0..random.usize(..7)).map(|_| word(random)).collect()
}

#[test]
fn options_are_taken_exactly_when_each_is_valid() {
    let words = [
        "cpu=", "cpu=NAME", "cpu=Xe2", "cpu=SKL", "optimize", "validate", ";", ";", ";", " ", "=",
        "<", "\0", "é",
    ];
    let mut random = Rng::with_seed(1);
    for _ in 0..scaled(50_000) {
        let text = noise(&mut random, &words);
        let given: Vec<&str> = text.split(';').map(str::trim).collect();
        let is_valid = given
            .iter()
            .all(|word| ["", "cpu=Xe2", "cpu=SKL", "optimize", "validate"].contains(word));
        match Options::parse(&text, &[CPU, OPTIMIZE, VALIDATE]) {
            Ok(options) => {
                assert!(is_valid && options.optimize == given.contains(&"optimize"), "{text:?}")
            }
            Err(message) => {
                assert!(!is_valid && !message.contains(char::is_control), "{text:?}: {message}")
            }
        }
    }
}

#[test]
fn a_name_is_found_under_any_suffix_and_noise_is_harmless() {
    let words =
        [".", ".", "v16i32", "i64", "p1", "bf16", "nxv4f32", "7", "lsc", "load", "gather4", "é"];
    let mut random = Rng::with_seed(2);
    for _ in 0..scaled(50_000) {
        let (row, rest) = (&all()[random.usize(..all().len())], noise(&mut random, &words));
        assert_eq!(base_name(&format!("{PREFIX}{}.v8i1{rest}", row.name)), Some(&row.name[..]));
        assert!(rest.starts_with(base_name(&format!("{PREFIX}{rest}")).unwrap()));
    }
}
