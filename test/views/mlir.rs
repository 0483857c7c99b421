//! MLIR is the oracle for subviews. Each case is written twice, with MLIR's operations and with
//! ours; both print every gathered value and every field of the last descriptor.

use crate::list;
use crate::support::{lli, root, run_passes, succeed};
use fastrand::Rng;
use pretty_assertions::assert_eq;
use std::fmt::Write;
use std::process::Command;

const CASES: u64 = 150;
const ELEMENTS: i64 = 8192;
/// Printed after each case.
const END: &str = "999999";
const SPACES: [u32; 3] = [0, 1, 3];

/// A number, which the types show only if it is static.
#[derive(Clone, Copy)]
struct Number {
    value: i64,
    is_static: bool,
}

impl Number {
    fn any(rng: &mut Rng, value: i64) -> Number {
        Number { value, is_static: rng.bool() }
    }

    fn times(self, other: Number) -> Number {
        let is_zero = |number: Number| number.is_static && number.value == 0;
        let is_static = self.is_static && other.is_static || is_zero(self) || is_zero(other);
        Number { value: self.value * other.value, is_static }
    }

    fn in_type(self) -> String {
        if self.is_static { self.value.to_string() } else { "?".into() }
    }
}

/// A memref type, with the values that it has when the case runs.
struct Layout {
    offset: Number,
    sizes: Vec<Number>,
    strides: Vec<Number>,
}

struct Case {
    rng: Rng,
    space: u32,
    index: String,
    /// The dynamic operands, which are the parameters after the source.
    dynamic: Vec<i64>,
    mlir: String,
    ours: String,
    declarations: String,
    name: String,
}

impl Case {
    fn memref(&self, layout: &Layout) -> String {
        let shape: String = layout.sizes.iter().map(|size| size.in_type() + "x").collect();
        let strides = list(layout.strides.iter().map(|stride| stride.in_type()));
        let (offset, space) = (layout.offset.in_type(), self.space);
        format!("memref<{shape}i32, strided<[{strides}], offset: {offset}>, {space}>")
    }

    fn pointer(&self) -> String {
        format!("i32 addrspace({})*", self.space)
    }

    fn descriptor(&self, rank: usize) -> String {
        let (pointer, index) = (self.pointer(), &self.index);
        let arrays = format!(", [{rank} x {index}]").repeat(if rank > 0 { 2 } else { 0 });
        format!("{{{pointer}, {pointer}, {index}{arrays}}}")
    }

    /// The type and the path of each field.
    fn fields(&self, rank: usize) -> Vec<(String, String)> {
        let arrays = [3, 4].into_iter().flat_map(|at| (0..rank).map(move |d| format!("{at}, {d}")));
        let paths = ["0", "1", "2"].map(String::from).into_iter().chain(arrays);
        let ty = |at| if at < 2 { self.pointer() } else { self.index.clone() };
        paths.enumerate().map(|(at, path)| (ty(at), path)).collect()
    }

    fn emit(&mut self, ty: &str, instruction: String) -> String {
        let name = format!("%t{}", self.ours.len());
        writeln!(self.ours, "  {name} = {instruction}").unwrap();
        format!("{ty} {name}")
    }

    fn call(&mut self, ty: &str, operation: &str, arguments: &[String]) -> String {
        let callee = format!("{ty} @memref.{operation}.{}.{}", self.name, self.ours.len());
        let types = arguments.iter().map(|argument| argument.rsplit_once(' ').unwrap().0);
        writeln!(self.declarations, "declare {callee}({})", list(types)).unwrap();
        self.emit(ty, format!("call {callee}({})", list(arguments)))
    }

    fn array(&mut self, element: &str, items: &[String]) -> String {
        let ty = format!("[{} x {element}]", items.len());
        items.iter().enumerate().fold(format!("{ty} undef"), |array, (at, item)| {
            self.emit(&ty, format!("insertvalue {array}, {element} {item}, {at}"))
        })
    }

    fn operand(&mut self, number: Number) -> String {
        if number.is_static {
            return number.value.to_string();
        }
        self.dynamic.push(number.value);
        format!("%d{}", self.dynamic.len() - 1)
    }

    /// Padded rows, in any order of the dimensions.
    fn source(&mut self) -> Layout {
        let rng = &mut self.rng;
        let (mut dimensions, mut stride) = (Vec::new(), rng.i64(1..=2));
        for _ in 0..[0, 1, 1, 2, 2, 2, 3, 3, 4][rng.usize(..9)] {
            let size = rng.i64(1..=7);
            dimensions.push((Number::any(rng, size), Number::any(rng, stride)));
            stride = stride * size + rng.i64(0..3);
        }
        rng.shuffle(&mut dimensions);
        let ((sizes, strides), offset) = (dimensions.into_iter().unzip(), rng.i64(0..50));
        Layout { offset: Number::any(rng, offset), sizes, strides }
    }

    /// Takes `%view{depth}` to the next view, and gives our operand for that.
    fn subview(&mut self, depth: usize, source: &Layout, operand: String) -> (Layout, String) {
        let mut result = Layout { offset: source.offset, sizes: Vec::new(), strides: Vec::new() };
        let (mut operands, mut dropped) = ([const { Vec::new() }; 3], 0);
        for (dimension, (extent, &stride)) in source.sizes.iter().zip(&source.strides).enumerate() {
            let rng = &mut self.rng;
            let (drops, step) = (rng.u8(..4) == 0, [1, 1, 1, 2, 3, -1, -2][rng.usize(..7)]);
            let from_edge = rng.i64(..).rem_euclid(extent.value).min(rng.i64(0..4));
            let first = if step > 0 { from_edge } else { extent.value - 1 - from_edge };
            let most = (extent.value - 1 - from_edge) / i64::abs(step) + 1;
            let size = if drops { 1 } else { (most - rng.i64(0..2)).max(1) };
            let [first, mut size, step] = [first, size, step].map(|value| Number::any(rng, value));
            // MLIR infers which dimensions are dropped, so only they have the static size 1.
            if size.value == 1 {
                size.is_static = drops;
            }
            let skip = first.times(stride);
            result.offset.value += skip.value;
            result.offset.is_static &= skip.is_static;
            dropped |= u32::from(drops) << dimension;
            if !drops {
                result.sizes.push(size);
                result.strides.push(step.times(stride));
            }
            for (operands, number) in operands.iter_mut().zip([first, size, step]) {
                operands.push(self.operand(number));
            }
        }
        let ranges = operands.each_ref().map(|operands| format!("[{}]", list(operands))).concat();
        let types = format!("{} to {}", self.memref(source), self.memref(&result));
        let next = depth + 1;
        writeln!(self.mlir, "  %view{next} = memref.subview %view{depth}{ranges} : {types}")
            .unwrap();
        let index = self.index.clone();
        let [offsets, sizes, steps] = operands.map(|operands| self.array(&index, &operands));
        let arguments = [operand, offsets, sizes, steps, format!("i32 {dropped}")];
        let view = self.call(&self.descriptor(result.sizes.len()), "subview", &arguments);
        (result, view)
    }

    /// Prints the element at each of `places`, or -1 for none, which MLIR loads one by one.
    fn read(
        &mut self,
        memref: &str,
        operation: &str,
        at: [String; 2],
        places: &[Option<Vec<i64>>],
    ) {
        let data = format!("<{} x i32>", places.len());
        let flags = places.iter().map(|place| format!("i1 {}", place.is_some()));
        let mask = format!("<{} x i1>", places.len());
        let mask = self.emit(&mask, format!("freeze {mask} <{}>", list(flags)));
        let old =
            self.emit(&data, format!("freeze {data} <{}>", list(vec!["i32 -1"; places.len()])));
        let [view, indices] = at;
        let values = self.call(&data, operation, &[view, indices, mask, old]);
        for (lane, place) in places.iter().enumerate() {
            let value = self.emit("i32", format!("extractelement {values}, i32 {lane}"));
            writeln!(self.ours, "  call void @show({value})").unwrap();
            let load = place.as_ref().map_or("arith.constant -1 : i32".into(), |place| {
                let (name, ty) = memref.split_once(' ').unwrap();
                let indices = list(place.iter().map(|at| format!("%c{at}")));
                format!("memref.load {name}[{indices}] : {ty}")
            });
            let name = format!("%t{}", self.mlir.len());
            writeln!(self.mlir, "  {name} = {load}\n  call @show({name}) : (i32) -> ()").unwrap();
        }
    }

    fn gather_and_load(&mut self, depth: usize, layout: &Layout, view: &str) {
        let (memref, index) = (format!("%view{depth} {}", self.memref(layout)), self.index.clone());
        let rng = &mut self.rng;
        let lanes = [1, 3, 12, 33][rng.usize(..4)];
        let place = |rng: &mut Rng| -> Vec<i64> {
            layout.sizes.iter().map(|size| rng.i64(0..size.value)).collect()
        };
        let mut start = place(rng);
        let places: Vec<_> = (0..lanes).map(|_| (rng.u8(..4) > 0).then(|| place(rng))).collect();
        // A disabled lane points far outside the buffer.
        let column = |dimension: usize| {
            let lane =
                |place: &Option<Vec<i64>>| place.as_ref().map_or(1 << 28, |at| at[dimension]);
            format!("<{}>", list(places.iter().map(|place| format!("{index} {}", lane(place)))))
        };
        let columns: Vec<String> = (0..layout.sizes.len()).map(column).collect();
        let indices = self.array(&format!("<{lanes} x {index}>"), &columns);
        self.read(&memref, "gather", [view.into(), indices], &places);

        let indices = self.array(&index, &Vec::from_iter(start.iter().map(i64::to_string)));
        if let (Some(first), Some(size)) = (start.pop(), layout.sizes.last()) {
            let place = |at: i64| (at < size.value).then(|| [&start[..], &[at]].concat());
            let places: Vec<_> = (first..first + lanes).map(place).collect();
            self.read(&memref, "maskedload", [view.into(), indices], &places);
        }
    }

    /// The function in MLIR, the function with our operations, and the lines of `main` for either.
    fn generate(seed: u64, bits: u32) -> [String; 3] {
        let (name, index) = (format!("case{seed}"), format!("i{bits}"));
        let space = SPACES[seed as usize % SPACES.len()];
        let [mlir, ours, declarations] = Default::default();
        let (rng, dynamic) = (Rng::with_seed(seed + 1000 * u64::from(bits)), Vec::new());
        let mut case = Case { rng, space, index, dynamic, mlir, ours, declarations, name };
        let source = case.source();
        let (fields, ty) = (case.fields(source.sizes.len()), case.descriptor(source.sizes.len()));
        let mut view = format!("{ty} undef");
        for (at, (field, path)) in fields.iter().enumerate() {
            view = case.emit(&ty, format!("insertvalue {view}, {field} %f{at}, {path}"));
        }
        let depth = case.rng.usize(1..=3);
        let first = case.subview(0, &source, view);
        let (last, view) = (1..depth).fold(first, |(from, view), at| case.subview(at, &from, view));
        case.gather_and_load(depth, &last, &view);

        let (result, returned) = (case.memref(&last), case.descriptor(last.sizes.len()));
        let Case { name, index, mlir, ours, declarations, dynamic, .. } = &case;
        let constant = |at| format!("  %c{at} = arith.constant {at} : index\n");
        let extra =
            |spell: &dyn Fn(usize) -> String| String::from_iter((0..dynamic.len()).map(spell));
        let mlir = format!(
            "func.func @{name}(%view0: {}{}) -> {result} {{\n{}{mlir}  return %view{depth} : {result}\n}}\n",
            case.memref(&source),
            extra(&|at| format!(", %d{at}: index")),
            String::from_iter((0..7).map(constant))
        );
        let ours = format!(
            "{declarations}define {returned} @{name}({}{}) {{\n{ours}  ret {view}\n}}\n",
            list(fields.iter().enumerate().map(|(at, field)| format!("{} %f{at}", field.0))),
            extra(&|at| format!(", {index} %d{at}"))
        );
        [mlir, ours, case.caller(&source, last.sizes.len())]
    }

    fn caller(&self, source: &Layout, rank: usize) -> String {
        let Case { name, space, index, .. } = self;
        let (pointer, returned, all) =
            (self.pointer(), self.descriptor(rank), format!("[{ELEMENTS} x i32]"));
        let element = |at: u32| {
            format!(
                "{pointer} getelementptr ({all}, {all} addrspace({space})* @buffer{space}, i64 0, i64 {at})"
            )
        };
        let numbers = [&[source.offset][..], &source.sizes, &source.strides].concat();
        let numbers = numbers.iter().map(|number| &number.value).chain(&self.dynamic);
        let numbers = list(numbers.map(|number| format!("{index} {number}")));
        let mut text = format!(
            "%{name} = call {returned} @{name}({}, {}, {numbers})\n",
            element(2),
            element(8)
        );
        for (at, (ty, path)) in self.fields(rank).iter().enumerate() {
            let field = format!("%{name}.{at}");
            writeln!(text, "{field} = extractvalue {returned} %{name}, {path}").unwrap();
            text += &match at {
                0 | 1 => format!(
                    "{field}.there = load i32, {ty} {field}\ncall void @show(i32 {field}.there)\n"
                ),
                _ => format!("call void @show.{ty}({ty} {field})\n"),
            };
        }
        text + &format!("call void @show(i32 {END})\n")
    }
}

/// The host side. An element's value tells its position, so it also shows where a pointer points.
fn host(calls: &str) -> String {
    let contents = list((0..ELEMENTS).map(|at| format!("i32 {}", 100_000 + at)));
    let buffer =
        |at| format!("@buffer{at} = addrspace({at}) global [{ELEMENTS} x i32] [{contents}]\n");
    let show = |name: &str, ty: &str, format: &str| {
        format!(
            "@{name}.format = constant [5 x i8] c\"{format}\\0A\\00\"
            define void @{name}({ty} %x) {{
              call i32 (i8*, ...) @printf(i8* bitcast ([5 x i8]* @{name}.format to i8*), {ty} %x)
              ret void
            }}\n"
        )
    };
    let shows = show("show", "i32", "%1d")
        + &show("show.i32", "i32", "%1d")
        + &show("show.i64", "i64", "%ld");
    format!(
        "declare i32 @printf(i8*, ...)\n{}{shows}define i32 @main() {{\n{calls}ret i32 0\n}}\n",
        SPACES.map(buffer).concat()
    )
}

fn agrees_with_mlir(bits: u32, runs: [(u32, &str); 2]) {
    let cases: Vec<[String; 3]> = (0..CASES).map(|seed| Case::generate(seed, bits)).collect();
    let [mlir, ours, calls] =
        [0, 1, 2].map(|at| String::from_iter(cases.iter().map(|case| &*case[at])));
    let mut lower = Command::new(root().join("test/programs/lower.sh"));
    lower.env("INDEX_BITS", bits.to_string()).arg("-");
    let theirs = succeed(&mut lower, mlir + "func.func private @show(i32)\n");
    // MLIR marks a load's address arithmetic as unsigned, which a negative stride makes poison.
    let theirs = theirs.replace(" nuw", "");
    let (theirs, ours) =
        (theirs.replace("declare void @show(i32)", "") + &host(&calls), ours + &host(&calls));
    let run = |llvm, ir: &str| succeed(lli(llvm).arg("-O0"), ir);
    let lowered = |llvm, options: &str, ir: &str| {
        run(llvm, &run_passes(llvm, &format!("genx-lower<{options}>,genx-emulate"), ir))
    };

    let expected = run(22, &theirs);
    assert!(expected.lines().count() > 20 * CASES as usize);
    // The last run sees through the descriptors that MLIR itself builds.
    let ours = runs.map(|(llvm, options)| (llvm, options, &ours));
    for (llvm, options, ir) in ours.into_iter().chain([(22, "cpu=Gen11", &theirs)]) {
        let found = lowered(llvm, options, ir);
        for (seed, (found, expected)) in found.split(END).zip(expected.split(END)).enumerate() {
            assert_eq!(found, expected, "LLVM {llvm}, {options}:\n{}", cases[seed][0]);
        }
        assert_eq!(found.len(), expected.len());
    }
}

#[test]
fn subviews_with_64_bit_indices() {
    agrees_with_mlir(64, [(22, "cpu=Gen9"), (14, "cpu=XeHPC;optimize")]);
}

#[test]
fn subviews_with_32_bit_indices() {
    agrees_with_mlir(32, [(22, "cpu=Xe2;optimize"), (14, "cpu=Gen9")]);
}
