//! Copies, moves and fills, with lengths and misalignments on both sides of each boundary between their
//! parts. One work-item runs each case in a buffer of its own, and all of that buffer is compared.

use crate::route::{Launch, Route};
use std::fmt::Write;

/// Around a word, the margins of a skewed source, a block of 256 bytes, and the second block.
const LENGTHS: &[usize] = &[
    0, 1, 3, 4, 5, 7, 8, 9, 11, 12, 15, 252, 255, 256, 257, 260, 263, 264, 267, 268, 511, 512, 530,
];
/// The bytes that a case owns. The ranges of a copy lie in different halves of them.
const ROOM: usize = 2400;
const HALF: usize = ROOM / 2;

#[derive(Clone, Copy, Debug, PartialEq)]
enum Operation {
    Copy,
    Move,
    Fill,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Place {
    Global,
    Local,
    Private,
    /// A generic pointer to local memory for odd lengths, and to global memory for even ones.
    Either,
}

/// One call in the kernel.
#[derive(Clone, Copy, Debug)]
struct Form {
    operation: Operation,
    place: Place,
    /// Those that the call states of its target and of its source.
    alignments: [usize; 2],
    constant_length: Option<usize>,
}

#[derive(Debug)]
struct Case {
    form: usize,
    to: usize,
    from: usize,
    length: usize,
}

fn forms(places: &[Place]) -> Vec<Form> {
    use Operation::*;
    let mut forms = Vec::new();
    for &place in places {
        let mut add = |operation, alignments, constant_length| {
            forms.push(Form { operation, place, alignments, constant_length })
        };
        add(Move, [1, 1], None);
        add(Fill, [1, 1], None);
        if place == Place::Global {
            add(Copy, [1, 1], None);
            add(Copy, [4, 1], None);
            add(Copy, [1, 4], Some(261));
            add(Move, [4, 4], None);
            add(Move, [4, 4], Some(1030));
            add(Fill, [4, 4], Some(1028));
        }
    }
    forms
}

/// Each length at each pair of misalignments in global memory, and at some elsewhere.
fn cases(forms: &[Form]) -> Vec<Case> {
    let mut cases = Vec::new();
    for (number, form) in forms.iter().enumerate() {
        let starts: &[[usize; 2]] = match form.operation {
            Operation::Copy => &[[8, HALF]],
            Operation::Move => &[[8, 8], [8, 12], [12, 8], [8, 300], [300, 8]],
            Operation::Fill => &[[8, 164]],
        };
        let [to_step, from_step] = form.alignments;
        let from_step = if form.operation == Operation::Fill { 4 } else { from_step };
        let mut own = Vec::new();
        for &length in form.constant_length.as_ref().map_or(LENGTHS, std::slice::from_ref) {
            for &[to, from] in starts {
                for to in (to..to + 4).step_by(to_step) {
                    let froms = (from..from + 4).step_by(from_step);
                    own.extend(froms.map(|from| Case { form: number, to, from, length }));
                }
            }
        }
        let is_sampled = form.place != Place::Global && form.operation == Operation::Move;
        cases.extend(own.into_iter().step_by(if is_sampled { 23 } else { 1 }));
    }
    cases
}

impl Form {
    /// The lines that transfer within `%room`. A fill writes the low byte of `%from`.
    fn code(&self, number: usize) -> String {
        let (space, memory) = match self.place {
            Place::Global => (1, "%room".into()),
            Place::Local => (3, "@local".into()),
            Place::Private => (0, "%private".into()),
            Place::Either => (4, format!("%either{number}")),
        };
        let pointer = format!("ptr addrspace({space})");
        let copy = |to: &str, from: &str| {
            format!("call void @llvm.memmove({to}, {from}, i32 %room.bytes, i1 false)\n")
        };
        let (own, room) = (format!("{pointer} align 4 {memory}"), "ptr addrspace(1) align 4 %room");
        let mut code = String::new();
        if self.place == Place::Either {
            code += &format!(
                "%odd{number} = trunc i32 %length to i1
                %global{number} = addrspacecast ptr addrspace(1) %room to {pointer}
                %local{number} = addrspacecast ptr addrspace(3) @local to {pointer}
                {memory} = select i1 %odd{number}, {pointer} %local{number}, {pointer} %global{number}\n"
            );
        }
        if self.place != Place::Global {
            code += &copy(&own, room);
        }
        let [to, from] =
            [("to", self.alignments[0]), ("from", self.alignments[1])].map(|(side, align)| {
                writeln!(
                    code,
                    "%{side}{number} = getelementptr i8, {pointer} {memory}, i32 %{side}"
                )
                .unwrap();
                format!("{pointer} align {align} %{side}{number}")
            });
        let (name, from) = match self.operation {
            Operation::Copy => ("memcpy", from),
            Operation::Move => ("memmove", from),
            Operation::Fill => ("memset", "i8 %byte".into()),
        };
        let length = self.constant_length.map_or("%long".into(), |length| length.to_string());
        writeln!(code, "call void @llvm.{name}({to}, {from}, i64 {length}, i1 false)").unwrap();
        if self.place != Place::Global {
            code += &copy(room, &own);
        }
        code
    }
}

fn kernel(forms: &[Form]) -> String {
    let labels =
        String::from_iter((0..forms.len()).map(|at| format!("i32 {at}, label %form{at} ")));
    let code = |(at, form): (usize, &Form)| format!("form{at}:\n{}br label %end\n", form.code(at));
    let blocks = String::from_iter(forms.iter().enumerate().map(code));
    format!(
        "@local = internal addrspace(3) global [{words} x i32] undef
        declare i64 @_Z12get_group_idj(i32)
        define void @f(ptr addrspace(1) %cases, ptr addrspace(1) %rooms) {{
          %private = alloca [{words} x i32]
          %id = call i64 @_Z12get_group_idj(i32 0)
          %place = getelementptr <4 x i32>, ptr addrspace(1) %cases, i64 %id
          %case = load <4 x i32>, ptr addrspace(1) %place, align 4
          %form = extractelement <4 x i32> %case, i32 0
          %to = extractelement <4 x i32> %case, i32 1
          %from = extractelement <4 x i32> %case, i32 2
          %length = extractelement <4 x i32> %case, i32 3
          %long = zext i32 %length to i64
          %byte = trunc i32 %from to i8
          %room = getelementptr [{words} x i32], ptr addrspace(1) %rooms, i64 %id
          switch i32 %form, label %end [{labels}]
        {blocks}
        end:
          ret void
        }}",
        words = ROOM / 4
    )
    .replace("%room.bytes", &ROOM.to_string())
}

pub fn check(route: Route) -> Vec<String> {
    // Of the simulator's devices, this leaves one with each size of register.
    if !Route::in_turn(Route::chosen().into_iter(), 1).contains(&route) {
        return Vec::new();
    }
    let places: &[Place] = match route.target() {
        "vulkan" => &[Place::Global, Place::Local, Place::Private],
        _ => &[Place::Global, Place::Local, Place::Private, Place::Either],
    };
    let forms = forms(places);
    let cases = cases(&forms);
    let numbers = cases.iter().flat_map(|case| [case.form, case.to, case.from, case.length]);
    let table = numbers.flat_map(|number| (number as u32).to_le_bytes()).collect();
    let mut random = fastrand::Rng::with_seed(1);
    let before = Vec::from_iter((0..ROOM).map(|_| random.u8(..)));
    let launch = Launch::new(cases.len(), 1, vec![table, before.repeat(cases.len())]);
    let buffers = match route.run(&kernel(&forms), &[], &launch) {
        Ok(buffers) => buffers,
        Err(why) => return vec![format!("{route}: {why}")],
    };
    let is_wrong = |(case, found): &(&Case, &[u8])| {
        let mut right = before.clone();
        match forms[case.form].operation {
            Operation::Fill => right[case.to..][..case.length].fill(case.from as u8),
            _ => right.copy_within(case.from..case.from + case.length, case.to),
        }
        right != *found
    };
    let wrong = cases.iter().zip(buffers[1].chunks(ROOM)).filter(is_wrong).take(5);
    wrong.map(|(case, _)| format!("{route}: {:?}, {case:?}", forms[case.form])).collect()
}
