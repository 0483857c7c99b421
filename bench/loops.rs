//! `out[i] = in[i] + 1` as a vectorizer folds its tail into a mask, beside the same loop with plain
//! block accesses through Intel's compiler.

use crate::measure::{Buffers, execute};
use crate::support::ocloc::{Compiler, kernel};
use crate::support::run_passes;

const ROUNDS: usize = 40;
/// The lanes that the last round of the masked loop leaves out.
const SHORT_BY: usize = 5;
/// `%in` starts with the number of elements.
const DATA: usize = 64;

#[derive(Clone, Copy, PartialEq)]
enum Accesses {
    Masked,
    Blocks,
}

fn program(lanes: usize, bytes: usize, accesses: Accesses) -> String {
    let element = format!("i{}", 8 * bytes);
    let (ty, mask) = (format!("<{lanes} x {element}>"), format!("<{lanes} x i1>"));
    let (pointer, suffix) =
        (format!("{ty} addrspace(1)*"), format!("v{lanes}{element}.p1v{lanes}{element}"));
    let list = |lane: &dyn Fn(usize) -> String| Vec::from_iter((0..lanes).map(lane)).join(", ");
    let (numbers, ones) = (list(&|lane| format!("i32 {lane}")), list(&|_| format!("{element} 1")));
    let add = format!("%sum = add {ty} %old, <{ones}>");
    // Like a front end, the masked loop promises no more than the alignment of an element.
    let round = match accesses {
        Accesses::Masked => format!(
            "%left = sub i32 %n, %i
  %one = insertelement <{lanes} x i32> undef, i32 %left, i32 0
  %all = shufflevector <{lanes} x i32> %one, <{lanes} x i32> undef, <{lanes} x i32> zeroinitializer
  %on = icmp slt <{lanes} x i32> <{numbers}>, %all
  %old = call {ty} @llvm.masked.load.{suffix}({pointer} %from, i32 {bytes}, {mask} %on, {ty} zeroinitializer)
  {add}
  call void @llvm.masked.store.{suffix}({ty} %sum, {pointer} %to, i32 {bytes}, {mask} %on)"
        ),
        Accesses::Blocks => format!(
            "%old = load {ty}, {pointer} %from, align 16\n  {add}\n  store {ty} %sum, {pointer} %to, align 16"
        ),
    };
    let declarations = format!(
        "declare {ty} @llvm.masked.load.{suffix}({pointer}, i32, {mask}, {ty})
declare void @llvm.masked.store.{suffix}({ty}, {pointer}, i32, {mask})"
    );
    let at = format!("{element} addrspace(1)*");
    let body = format!(
        "entry:
  %count = bitcast i8 addrspace(1)* %in to i32 addrspace(1)*
  %n = load i32, i32 addrspace(1)* %count
  %data = getelementptr i8, i8 addrspace(1)* %in, i64 {DATA}
  %inputs = bitcast i8 addrspace(1)* %data to {at}
  %outputs = bitcast i8 addrspace(1)* %out to {at}
  br label %loop
loop:
  %i = phi i32 [0, %entry], [%next, %loop]
  %index = zext i32 %i to i64
  %input = getelementptr {element}, {at} %inputs, i64 %index
  %output = getelementptr {element}, {at} %outputs, i64 %index
  %from = bitcast {at} %input to {pointer}
  %to = bitcast {at} %output to {pointer}
  {round}
  %next = add i32 %i, {lanes}
  %more = icmp slt i32 %next, %n
  br i1 %more, label %loop, label %end
end:"
    );
    kernel(&declarations, &body)
}

/// The memory before and after a loop over `count` elements.
fn buffers(count: usize, bytes: usize) -> [Buffers; 2] {
    let mut input = vec![0; DATA + count * bytes];
    fastrand::Rng::with_seed(1).fill(&mut input);
    input[..4].copy_from_slice(&(count as u32).to_le_bytes());
    let increment = |element: &[u8]| {
        let number = element.iter().rev().fold(0u64, |high, &low| high << 8 | u64::from(low));
        (number + 1).to_le_bytes().into_iter().take(bytes)
    };
    let output = input[DATA..].chunks(bytes).flat_map(increment).collect();
    let before = Buffers { input, output: vec![0; count * bytes], local: Vec::new() };
    [before.clone(), Buffers { output, ..before }]
}

pub fn beside_blocks() {
    println!("{ROUNDS} rounds, {}: instructions / sends executed", Compiler::Latest.version());
    println!("{:<16}{:>14}{:>14}{:>14}", "", "ours, masked", "plain blocks", "ratios");
    for device in ["bmg", "dg2"] {
        for (lanes, bytes) in [(64, 4), (128, 2), (256, 1)] {
            let run = |ir: &str, count: usize| {
                let [before, after] = buffers(count, bytes);
                execute(ir, device, &before, &after).unwrap_or_else(|fault| panic!("{fault}\n{ir}"))
            };
            let passes = format!("genx-lower<cpu={device};optimize;validate>");
            let lowered = run_passes(14, &passes, &program(lanes, bytes, Accesses::Masked));
            let ours = run(&lowered, ROUNDS * lanes - SHORT_BY);
            let peer = run(&program(lanes, bytes, Accesses::Blocks), ROUNDS * lanes);
            println!(
                "{:<16}{:>8} /{:>4}{:>8} /{:>4}{:>8.2} /{:>4.2}",
                format!("{device}, {lanes} x i{}", 8 * bytes),
                ours.instructions,
                ours.sends,
                peer.instructions,
                peer.sends,
                ours.instructions as f64 / peer.instructions as f64,
                ours.sends as f64 / peer.sends as f64,
            );
        }
    }
}
