//! Control flow of any shape: each block goes on to any later one, or back while its fuel lasts.

use crate::case::Case;
use crate::spirv::{FLAVOURS, Flavour};
use fastrand::Rng;
use std::fmt::Write;

#[derive(Clone, Copy, PartialEq)]
enum Edges {
    Forward,
    AnyWay,
}

fn program(seed: u64, edges: Edges) -> String {
    let mut random = Rng::with_seed(seed);
    let count = random.u32(3..9);
    let mut text = "define void @body(BUFFERS) {\n  br label %b0\n".to_owned();
    for own in 0..count {
        let later = [(); 3].map(|()| format!("label %b{}", random.u32(own + 1..=count)));
        let exit = match random.u8(..4) {
            0 => format!(
                "switch i32 %way{own}, {} [ i32 0, {} i32 1, {} ]",
                later[0], later[1], later[2]
            ),
            1 if edges == Edges::AnyWay => {
                format!("br i1 %has_fuel{own}, label %b{}, {}", random.u32(..=own), later[0])
            }
            _ => format!("br i1 %is_odd{own}, label %b{}, {}", own + 1, later[0]),
        };
        writeln!(
            text,
            "b{own}:
              %steps{own} = load i64, PTR %i64
              %more{own} = add i64 %steps{own}, 1
              store i64 %more{own}, PTR %i64
              %number{own} = and i64 %more{own}, 255
              %at{own} = getelementptr i32, PTR %i32, i64 %number{own}
              %word{own} = load i32, PTR %at{own}
              store i32 {own}, PTR %at{own}
              %way{own} = and i32 %word{own}, 3
              %is_odd{own} = trunc i32 %word{own} to i1
              %has_fuel{own} = icmp ugt i32 %word{own}, 1000000000
              {exit}"
        )
        .unwrap();
    }
    text + &format!("b{count}:\n  ret void\n}}\n")
}

#[test]
fn branches_and_switches_agree_with_lli() {
    for seed in 0..12 {
        Case::new(&format!("branches-{seed}"), program(seed, Edges::Forward), seed)
            .compare(&FLAVOURS)
            .unwrap();
    }
}

#[test]
fn loops_with_any_entries_and_exits_agree_with_lli() {
    let mut failed = Vec::new();
    for seed in 0..24 {
        let case = Case::new(&format!("loops-{seed}"), program(seed, Edges::AnyWay), seed);
        Flavour::Shader.compile(&case.module(Flavour::Shader));
        failed.extend(case.compare(&FLAVOURS).err());
    }
    assert!(failed.is_empty(), "{failed:#?}");
}
