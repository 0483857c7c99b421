//! Random scalar programs for a whole workgroup, with branches, loops, atomics and barriers.
//!
//! A program is a list of phases with a barrier after each. In a phase, a work-item reads what any
//! wrote in the last one, writes only cells of its own, and updates counters in ways that commute.
//! So lli gets the same result by running each phase for one work-item after another.

use crate::case::{Case, seeds};
use crate::generate;
use crate::spirv::FLAVOURS;
use fastrand::Rng;
use std::fmt::Write;

const ITEMS: usize = 12;
const PHASES: usize = 3;
const COUNTERS: [&str; 7] = ["add", "and", "or", "xor", "max", "umin", "sub"];
const ORDERS: [&str; 5] = ["monotonic", "acquire", "release", "acq_rel", "seq_cst"];

struct Phase<'a> {
    random: &'a mut Rng,
    number: usize,
    code: String,
    names: usize,
    block: String,
    /// The words that dominate the end of `code`.
    words: Vec<String>,
}

impl Phase<'_> {
    fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.random.usize(..choices.len())]
    }

    fn name(&mut self) -> String {
        self.names += 1;
        format!("v{}", self.names)
    }

    fn define(&mut self, text: String) -> String {
        let name = self.name();
        writeln!(self.code, "  %{name} = {text}").unwrap();
        format!("%{name}")
    }

    fn word(&mut self) -> String {
        self.words[self.random.usize(..self.words.len())].clone()
    }

    /// Ends the block with `exit`, and starts the one of this name.
    fn go_on(&mut self, exit: String, block: &str) {
        writeln!(self.code, "  {exit}\n{block}:").unwrap();
        self.block = block.into();
    }

    /// The cell of work-item `item` in a row of a buffer or of `@shared`.
    fn cell(&mut self, ty: &str, base: &str, row: usize, item: &str) -> String {
        self.define(format!("getelementptr [{ITEMS} x {ty}], {base}, i32 {row}, i32 {item}"))
    }

    fn test(&mut self) -> String {
        let (predicate, x, y) = (self.pick(&["slt", "ugt", "sge", "ne"]), self.word(), self.word());
        self.define(format!("icmp {predicate} i32 {x}, {y}"))
    }

    fn arithmetic(&mut self) -> String {
        let (x, y, ty) = (self.word(), self.word(), self.pick(&["i8", "i16", "i32", "i32", "i64"]));
        let cast = |from: &str, to: &str| match from[1..]
            .parse::<u32>()
            .unwrap()
            .cmp(&to[1..].parse().unwrap())
        {
            std::cmp::Ordering::Less => "sext",
            std::cmp::Ordering::Equal => "bitcast",
            std::cmp::Ordering::Greater => "trunc",
        };
        let [x, y] =
            [x, y].map(|own| self.define(format!("{} i32 {own} to {ty}", cast("i32", ty))));
        let result = match self.random.u8(..4) {
            0 => {
                let operation = self.pick(&["add", "sub", "mul", "xor", "and", "or"]);
                self.define(format!("{operation} {ty} {x}, {y}"))
            }
            1 => {
                // Even and not zero, so that the quotient cannot overflow.
                let even = self.define(format!("and {ty} {y}, -2"));
                let divisor = self.define(format!("or {ty} {even}, 2"));
                let operation = self.pick(&["sdiv", "srem", "udiv", "urem"]);
                self.define(format!("{operation} {ty} {x}, {divisor}"))
            }
            2 => {
                let (amount, operation) =
                    (self.define(format!("and {ty} {y}, 7")), self.pick(&["shl", "lshr", "ashr"]));
                self.define(format!("{operation} {ty} {x}, {amount}"))
            }
            _ => {
                let callee = self.pick(&["smax", "umin", "sadd.sat", "usub.sat"]);
                self.define(format!("call {ty} @llvm.{callee}({ty} {x}, {ty} {y})"))
            }
        };
        self.define(format!("{} {ty} {result} to i32", cast(ty, "i32")))
    }

    /// Reads what some work-item left in the last phase.
    fn read(&mut self) -> String {
        let word = self.word();
        let item = self.define(format!("urem i32 {word}, {ITEMS}"));
        let (space, base) = match self.number > 0 && self.random.bool() {
            true => ("ptr addrspace(3)", "@shared"),
            false => ("PTR", "%i32"),
        };
        let cell = self.cell("i32", &format!("{space} {base}"), self.number, &item);
        self.define(format!("load i32, {space} {cell}"))
    }

    /// Lavapipe 22.3 takes an order for a barrier, so only what all work-items run has one.
    fn count(&mut self, depth: u32) {
        let orders = if depth == 0 { &ORDERS[..] } else { &ORDERS[..1] };
        let (word, order) = (self.word(), self.pick(orders));
        let scope = self.pick(&["", "syncscope(\"workgroup\")", "syncscope(\"device\")"]);
        if self.random.u8(..5) == 0 {
            let small = self.define(format!("and i32 {word}, 15"));
            let real = self.define(format!("uitofp i32 {small} to float"));
            self.define(format!("atomicrmw fadd PTR %float, float {real} {scope} {order}"));
            return;
        }
        let counter = self.random.usize(..COUNTERS.len());
        let cell = self.cell("i32", "PTR %i32", PHASES + 1, &counter.to_string());
        self.define(format!(
            "atomicrmw {} PTR {cell}, i32 {word} {scope} {order}",
            COUNTERS[counter]
        ));
    }

    /// Gives a word and the block where the steps ended. What they define does not outlive them.
    fn nested(&mut self, depth: u32) -> (String, String) {
        let outer = self.words.len();
        self.steps(depth + 1);
        let result = self.words.last().unwrap().clone();
        self.words.truncate(outer);
        (result, self.block.clone())
    }

    fn selection(&mut self, depth: u32) -> String {
        let ([on, off, merge], test) = ([(); 3].map(|()| self.name()), self.test());
        self.go_on(format!("br i1 {test}, label %{on}, label %{off}"), &on);
        let (one, from) = self.nested(depth);
        self.go_on(format!("br label %{merge}"), &off);
        let (other, other_from) = self.nested(depth);
        self.go_on(format!("br label %{merge}"), &merge);
        self.define(format!("phi i32 [{one}, %{from}], [{other}, %{other_from}]"))
    }

    /// At most four rounds, with a second exit in the middle.
    fn repetition(&mut self, depth: u32) -> String {
        let [header, latch, exit, round, next, carried] = [(); 6].map(|()| self.name());
        let (before, start) = (self.block.clone(), self.word());
        self.go_on(format!("br label %{header}"), &header);
        writeln!(self.code, "  %{round} = phi i32 [0, %{before}], [%{next}, %{latch}]").unwrap();
        let sum = self.define(format!("phi i32 [{start}, %{before}], [%{carried}, %{latch}]"));
        self.words.push(sum.clone());
        let ((result, middle), leaves) = (self.nested(depth), self.test());
        self.go_on(format!("br i1 {leaves}, label %{exit}, label %{latch}"), &latch);
        writeln!(
            self.code,
            "  %{carried} = add i32 {sum}, {result}\n  %{next} = add i32 %{round}, 1"
        )
        .unwrap();
        let more = self.define(format!("icmp ult i32 %{next}, 4"));
        self.go_on(format!("br i1 {more}, label %{header}, label %{exit}"), &exit);
        self.words.pop();
        self.define(format!("phi i32 [{result}, %{middle}], [%{carried}, %{latch}]"))
    }

    fn steps(&mut self, depth: u32) {
        for _ in 0..self.random.usize(1..if depth == 0 { 8 } else { 4 }) {
            let word = match self.random.u8(..if depth < 2 { 10 } else { 7 }) {
                0..4 => self.arithmetic(),
                4 => self.read(),
                5 | 6 => {
                    self.count(depth);
                    continue;
                }
                7 | 8 => self.selection(depth),
                _ => self.repetition(depth),
            };
            self.words.push(word);
        }
    }
}

fn phase(random: &mut Rng, number: usize) -> String {
    let words = vec!["%id".into(), random.i32(..).to_string()];
    let mut phase =
        Phase { random, number, code: String::new(), names: 0, block: "entry".into(), words };
    let first = phase.read();
    phase.words.push(first);
    phase.steps(0);
    let words = phase.words.clone().into_iter();
    let sum = words.reduce(|sum, word| phase.define(format!("xor i32 {sum}, {word}"))).unwrap();
    for (space, base) in [("ptr addrspace(3)", "@shared"), ("PTR", "%i32")] {
        let cell = phase.cell("i32", &format!("{space} {base}"), number + 1, "%id");
        writeln!(phase.code, "  store i32 {sum}, {space} {cell}").unwrap();
    }
    let (byte, cell) = (
        phase.define(format!("trunc i32 {sum} to i8")),
        phase.cell("i8", "PTR %i8", number, "%id"),
    );
    let code = phase.code;
    format!(
        "define void @phase{number}(BUFFERS, i32 %id) {{\nentry:\n{code}  store i8 {byte}, PTR {cell}\n  ret void\n}}\n"
    )
}

/// `@body` runs the work-items one after another, and `@kernel` is one of them.
fn program(seed: u64) -> String {
    let mut random = Rng::with_seed(seed);
    let mut text = String::from_iter((0..PHASES).map(|number| phase(&mut random, number)));
    let call = |number, id: &str| format!("  call void @phase{number}(BUFFERS, i32 {id})\n");
    let in_turn =
        (0..PHASES).flat_map(|number| (0..ITEMS).map(move |id| call(number, &id.to_string())));
    let together =
        (0..PHASES).map(|number| call(number, "%id") + "  call void @_Z7barrierj(i32 3)\n");
    write!(
        text,
        "@shared = internal addrspace(3) global [{} x i32] undef
define void @body(BUFFERS) {{\n{}  ret void\n}}
KERNEL ONLY
declare i64 @_Z12get_local_idj(i32)
declare void @_Z7barrierj(i32)
define void @kernel(BUFFERS) {{
  %wide = call i64 @_Z12get_local_idj(i32 0)
  %id = trunc i64 %wide to i32\n{}  ret void\n}}\n",
        (PHASES + 1) * ITEMS,
        String::from_iter(in_turn),
        String::from_iter(together),
    )
    .unwrap();
    text
}

#[test]
fn random_groups_agree_with_lli() {
    let compare = |seed| {
        let text = program(seed);
        let (common, kernel) = text.split_once("KERNEL ONLY").unwrap();
        let case = Case::new(&format!("group-{seed}"), common.into(), seed);
        case.compare_emitted(&FLAVOURS, kernel, "kernel", ITEMS).err()
    };
    let failures = Vec::from_iter(seeds("0..16").filter_map(compare));
    assert!(failures.is_empty(), "{}", failures.join("\n"));
}

#[test]
fn random_vector_programs_agree_with_lli() {
    let compare = |seed| {
        let case = Case::new(&format!("vectors-{seed}"), generate::program(seed), seed);
        case.compare_emitted(&FLAVOURS, "", "body", 1).err()
    };
    let failures = Vec::from_iter(seeds("24..32").filter_map(compare));
    assert!(failures.is_empty(), "{}", failures.join("\n"));
}
