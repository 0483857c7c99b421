//! Ballots across invocations, which lli cannot run: the expected words are computed here.

use crate::case::{buffer_pointer, entry_point};
use crate::spirv::{FLAVOURS, Flavour, Grid};
use fastrand::Rng;

const GROUPS: usize = 2;

struct Outcome {
    /// Each invocation's random word, of which it casts the low bits.
    votes: Vec<u64>,
    /// For each ballot, each invocation's result.
    results: Vec<Vec<u128>>,
    subgroup: usize,
}

/// Each of `calls` is a ballot on `%word`, on its low bit as `%bit` or `%int`, or on `%lanes`.
fn run(flavour: Flavour, group: [usize; 3], lanes: usize, calls: &[&str]) -> Outcome {
    let ([x, y, z], mut random) = (group, Rng::with_seed(lanes as u64));
    let total = GROUPS * x * y * z;
    let (id, narrow) = match flavour {
        Flavour::Kernel => ("i64", "trunc"),
        Flavour::Shader => ("i32", "bitcast"),
    };
    let mut code = format!(
        "%x = call {id} @llvm.spv.thread.id.in.group(i32 0)
         %y = call {id} @llvm.spv.thread.id.in.group(i32 1)
         %z = call {id} @llvm.spv.thread.id.in.group(i32 2)
         %group = call {id} @llvm.spv.group.id(i32 0)
         %n1 = mul {id} %group, {z}\n %n2 = add {id} %n1, %z
         %n3 = mul {id} %n2, {y}\n %n4 = add {id} %n3, %y
         %n5 = mul {id} %n4, {x}\n %n6 = add {id} %n5, %x
         %me = {narrow} {id} %n6 to i32
         %from = getelementptr i64, PTR %i64, i32 %me
         %word = load i64, PTR %from
         %bit = trunc i64 %word to i1
         %int = select i1 %bit, i32 256, i32 0
         %low = trunc i64 %word to i{lanes}
         %lanes = bitcast i{lanes} %low to <{lanes} x i1>
         %own = getelementptr <4 x i32>, PTR %i32, i32 %me
         %size = call i32 @llvm.spv.subgroup.size()
         %last = getelementptr <4 x i32>, PTR %i32, i32 {}
         store i32 %size, PTR %last\n",
        calls.len() * total
    );
    let mut declarations = std::collections::BTreeSet::new();
    for (n, call) in calls.iter().enumerate() {
        code += &format!(
            "%r{n} = call <4 x i32> {call}
             %to{n} = getelementptr <4 x i32>, PTR %own, i32 {}
             store <4 x i32> %r{n}, PTR %to{n}\n",
            n * total
        );
        let unnamed = ["%bit", "%int", "%lanes", " 2,", " 3,"].into_iter();
        let signature = unnamed.fold(call.to_string(), |call, operand| {
            call.replace(operand, if operand.ends_with(',') { "," } else { "" })
        });
        declarations.insert(format!("declare <4 x i32> {signature}\n"));
    }
    let ir = entry_point(flavour, &["i64", "i32"], group, &code) + &String::from_iter(declarations);
    let ir = ir.replace("PTR", buffer_pointer(flavour));
    let binary = if ir.contains("(i32 2, ") {
        flavour.compile_synchronized(&ir)
    } else {
        flavour.compile(&ir)
    };

    let votes: Vec<u64> = (0..total).map(|_| random.u64(..)).collect();
    let input = votes.iter().flat_map(|word| word.to_le_bytes()).collect();
    let mut buffers = [input, vec![0; 16 * (calls.len() * total + 1)]];
    flavour.run(&binary, &mut buffers, Grid { group, groups: GROUPS });
    let mut all: Vec<u128> =
        buffers[1].as_chunks().0.iter().map(|&bytes| u128::from_le_bytes(bytes)).collect();
    let subgroup = all.pop().unwrap() as usize;
    Outcome { votes, results: all.chunks(total).map(<[u128]>::to_vec).collect(), subgroup }
}

/// What each invocation gets if `size` neighbours vote together, with `lanes` bits each.
fn expected(votes: &[u64], size: usize, lanes: usize) -> Vec<u128> {
    let tally = |together: &[u64]| {
        let bit = |at: usize| u128::from(together[at / lanes] >> (at % lanes) & 1) << at;
        vec![(0..128.min(together.len() * lanes)).map(bit).sum(); together.len()]
    };
    votes.chunks(size).flat_map(tally).collect()
}

#[test]
fn every_spelling_votes_within_the_subgroup() {
    let calls = [
        "@llvm.spv.wave.ballot(i1 %bit)",
        "@__spirv_GroupNonUniformBallot(i32 3, i1 %bit)",
        "@_Z29__spirv_GroupNonUniformBallotib(i32 3, i1 %bit)",
        "@sub_group_ballot(i32 %int)",
        "@_Z16sub_group_balloti(i32 %int)",
    ];
    for flavour in FLAVOURS {
        let Outcome { votes, results, subgroup } = run(flavour, [64, 1, 1], 1, &calls);
        assert!(subgroup > 1);
        for (call, found) in calls.iter().zip(results) {
            assert_eq!(found, expected(&votes, subgroup, 1), "{flavour:?}: {call}");
        }
    }
}

/// The second ballot shows that the first has let go of the local memory.
#[test]
fn a_workgroup_votes_through_local_memory() {
    for (group, lanes) in [([128, 1, 1], 1), ([5, 3, 2], 3), ([1, 1, 1], 7), ([3, 1, 1], 40)] {
        let wide = format!("@simd.ballot.wide(i32 2, <{lanes} x i1> %lanes)");
        let calls = [&wide, "@__spirv_GroupNonUniformBallot(i32 2, i1 %bit)"];
        for flavour in FLAVOURS {
            let Outcome { votes, results, .. } = run(flavour, group, lanes, &calls);
            let wanted = [lanes, 1].map(|lanes| expected(&votes, group.iter().product(), lanes));
            assert_eq!(results, wanted, "{flavour:?}, {group:?}");
        }
    }
}

#[test]
fn a_kernel_whose_group_is_too_large_hears_its_first_128_invocations() {
    let calls = ["@__spirv_GroupNonUniformBallot(i32 2, i1 %bit)"];
    let Outcome { votes, results, .. } = run(Flavour::Kernel, [200, 1, 1], 1, &calls);
    assert_eq!(results, [expected(&votes, 200, 1)]);
}
