//! Writes `to[i][j] = from[i][j] * (3 * scales[i] + 1) + j'`, or its transpose, where `j'` is the first
//! column of the tile. Each round of the outer loop also stores a sum that the inner one carries.

use super::shape::{Access, Address, Cut, Exit, Row, Shape};

/// The lanes and the bits of one dimension of a tile that lie within the view.
#[derive(Clone)]
struct Inside {
    mask: String,
    bits: Vec<String>,
}

struct Dimension {
    counter: &'static str,
    size: &'static str,
    tile: u32,
    lanes: u32,
    cut: Cut,
}

struct Writer<'a> {
    shape: &'a Shape,
    text: String,
    declarations: Vec<String>,
    /// The label of the current block.
    block: String,
    values: usize,
    index: String,
    element: String,
}

pub fn write(shape: &Shape) -> String {
    let (index, element) = (format!("i{}", shape.index_bits), format!("i{}", shape.bits));
    let (text, declarations, block) = (String::new(), Vec::new(), "entry".into());
    let mut writer = Writer { shape, text, declarations, block, values: 0, index, element };
    writer.nest();
    let Writer { text, mut declarations, element, .. } = writer;
    declarations.sort();
    declarations.dedup();
    let buffers =
        ["from", "scales", "to", "sums"].map(|name| format!("{element} addrspace(1)* %{name}"));
    let numbers = NUMBERS.map(|name| format!("i64 %{name}.given"));
    let (parameters, declarations) =
        ([&buffers[..], &numbers].concat().join(", "), declarations.join("\n"));
    format!("define void @f({parameters}) {{\nentry:\n{text}  ret void\n}}\n{declarations}\n")
}

const NUMBERS: [&str; 6] = ["m", "n", "from.pitch", "to.pitch", "from.skipped", "to.skipped"];

fn numbers(ty: &str, lanes: u32) -> String {
    format!("<{}>", Vec::from_iter((0..lanes).map(|lane| format!("{ty} {lane}"))).join(", "))
}

impl Writer<'_> {
    fn line(&mut self, line: String) {
        self.text += &format!("  {line}\n");
    }

    fn value(&mut self, operation: String) -> String {
        self.values += 1;
        let name = format!("%v{}", self.values);
        self.line(format!("{name} = {operation}"));
        name
    }

    fn enter(&mut self, label: String) {
        self.text += &format!("{label}:\n");
        self.block = label;
    }

    fn on_indices(&mut self, operation: &str, one: &str, other: impl ToString) -> String {
        self.value(format!("{operation} {} {one}, {}", self.index, other.to_string()))
    }

    fn resized(&mut self, value: &str, from: u32, to: u32) -> String {
        let cast = if from > to {
            "trunc"
        } else if from < to {
            "sext"
        } else {
            "bitcast"
        };
        self.value(format!("{cast} i{from} {value} to i{to}"))
    }

    fn splat(&mut self, ty: &str, scalar: &str, lanes: u32) -> String {
        let vector = format!("<{lanes} x {ty}>");
        let first = self.value(format!("insertelement {vector} poison, {ty} {scalar}, i32 0"));
        self.value(format!(
            "shufflevector {vector} {first}, {vector} poison, <{lanes} x i32> zeroinitializer"
        ))
    }

    fn inserted(&mut self, ty: &str, scalars: &[String]) -> String {
        let vector = format!("<{} x {ty}>", scalars.len());
        scalars.iter().enumerate().fold("poison".into(), |built, (lane, scalar)| {
            self.value(format!("insertelement {vector} {built}, {ty} {scalar}, i64 {lane}"))
        })
    }

    fn lane(&mut self, ty: &str, vector: &str, lanes: u32, lane: u32) -> String {
        self.value(format!("extractelement <{lanes} x {ty}> {vector}, i64 {lane}"))
    }

    fn nest(&mut self) {
        let Shape { rows, columns, lanes, cuts, exits, index_bits, .. } = *self.shape;
        for name in NUMBERS {
            let cast = if index_bits == 64 { "bitcast" } else { "trunc" };
            self.line(format!("%{name} = {cast} i64 %{name}.given to {}", self.index));
        }
        let mut order = [
            Dimension { counter: "i", size: "%m", tile: rows, lanes: rows, cut: cuts[0] },
            Dimension { counter: "j", size: "%n", tile: columns, lanes, cut: cuts[1] },
        ];
        if self.shape.has_rows_inside {
            order.reverse();
        }
        let [outer, inner] = &order;
        self.repeat(outer, exits[0], &mut |writer, carried| {
            let hoisted = writer.shape.is_hoisted.then(|| writer.inside(outer));
            let sum = writer.repeat(inner, exits[1], &mut |writer, sum| {
                let mut insides =
                    [hoisted.clone().unwrap_or_else(|| writer.inside(outer)), writer.inside(inner)];
                if writer.shape.has_rows_inside {
                    insides.reverse();
                }
                writer.tile(&insides[0], &insides[1], sum)
            });
            let (element, index) = (writer.element.clone(), writer.index.clone());
            let place = writer.value(format!(
                "getelementptr {element}, {element} addrspace(1)* %sums, {index} %{}",
                outer.counter
            ));
            writer.line(format!("store {element} {sum}, {element} addrspace(1)* {place}"));
            carried.into()
        });
    }

    /// A loop that carries an element from zero on. Gives its last value.
    fn repeat(
        &mut self,
        over: &Dimension,
        exit: Exit,
        body: &mut dyn FnMut(&mut Self, &str) -> String,
    ) -> String {
        let Dimension { counter: name, size, tile, .. } = *over;
        let (index, element) = (self.index.clone(), self.element.clone());
        let mut end = size.to_owned();
        if exit == Exit::Equal {
            end = self.on_indices("add", &end, tile - 1);
            end = self.on_indices("udiv", &end, tile);
            end = self.on_indices("mul", &end, tile);
        }
        let before = self.block.clone();
        if exit == Exit::Bottom {
            let runs = self.on_indices("icmp sgt", size, 0);
            self.line(format!("br i1 {runs}, label %{name}.head, label %{name}.done"));
        } else {
            self.line(format!("br label %{name}.head"));
        }
        self.enter(format!("{name}.head"));
        self.line(format!(
            "%{name} = phi {index} [ 0, %{before} ], [ %{name}.next, %{name}.latch ]"
        ));
        self.line(format!(
            "%{name}.sum = phi {element} [ 0, %{before} ], [ %{name}.new, %{name}.latch ]"
        ));
        let (test, ways) = match exit {
            Exit::TopSigned | Exit::Bottom => ("icmp slt", ["body", "done"]),
            Exit::TopUnsigned => ("icmp ult", ["body", "done"]),
            Exit::TopInverted => ("icmp sge", ["done", "body"]),
            Exit::Equal => ("icmp eq", ["done", "body"]),
        };
        if exit != Exit::Bottom {
            let tested = self.on_indices(test, &format!("%{name}"), &end);
            self.line(format!(
                "br i1 {tested}, label %{name}.{}, label %{name}.{}",
                ways[0], ways[1]
            ));
            self.enter(format!("{name}.body"));
        }
        let sum = body(self, &format!("%{name}.sum"));
        self.line(format!("br label %{name}.latch"));
        self.enter(format!("{name}.latch"));
        self.line(format!("%{name}.new = bitcast {element} {sum} to {element}"));
        self.line(format!("%{name}.next = add {index} %{name}, {tile}"));
        if exit != Exit::Bottom {
            self.line(format!("br label %{name}.head"));
            self.enter(format!("{name}.done"));
            return format!("%{name}.sum");
        }
        let tested = self.on_indices(test, &format!("%{name}.next"), &end);
        self.line(format!("br i1 {tested}, label %{name}.head, label %{name}.done"));
        self.enter(format!("{name}.done"));
        self.value(format!("phi {element} [ 0, %{before} ], [ %{name}.new, %{name}.latch ]"))
    }

    fn inside(&mut self, of: &Dimension) -> Inside {
        let Dimension { size, tile, lanes, cut, .. } = *of;
        let (index, counter) = (self.index.clone(), format!("%{}", of.counter));
        if matches!(cut, Cut::Positions | Cut::PositionsUpToLast) {
            let (test, end) = match cut {
                Cut::Positions => ("icmp slt", size.to_owned()),
                _ => ("icmp ule", self.on_indices("add", size, -1)),
            };
            let (starts, ends) =
                (self.splat(&index, &counter, lanes), self.splat(&index, &end, lanes));
            let places =
                self.value(format!("add <{lanes} x {index}> {starts}, {}", numbers(&index, lanes)));
            let bit = |lane: u32| {
                let place = self.on_indices("add", &counter, lane);
                self.on_indices(test, &place, &end)
            };
            let bits = (0..lanes).map(bit).collect();
            return Inside {
                mask: self.value(format!("{test} <{lanes} x {index}> {places}, {ends}")),
                bits,
            };
        }
        let left = if cut == Cut::SelectedMinimum {
            let negated = self.on_indices("mul nsw", &counter, -1);
            let left = self.on_indices("add", &negated, size);
            let is_cut = self.on_indices("icmp slt", &left, tile);
            self.value(format!("select i1 {is_cut}, {index} {left}, {index} {tile}"))
        } else if cut == Cut::CalledMinimum {
            self.declarations.push(format!("declare {index} @llvm.smin.{index}({index}, {index})"));
            let left = self.on_indices("sub", size, &counter);
            self.value(format!("call {index} @llvm.smin.{index}({index} {left}, {index} {tile})"))
        } else {
            self.on_indices("sub", size, &counter)
        };
        let bits = (0..lanes).map(|lane| self.on_indices("icmp sgt", &left, lane)).collect();
        let compared = if cut == Cut::Wide { self.shape.index_bits } else { 32 };
        let (short, ty) =
            (self.resized(&left, self.shape.index_bits, compared), format!("i{compared}"));
        let lengths = self.splat(&ty, &short, lanes);
        let mask =
            self.value(format!("icmp sgt <{lanes} x {ty}> {lengths}, {}", numbers(&ty, lanes)));
        Inside { mask, bits }
    }

    /// Gives the new sum.
    fn tile(&mut self, rows: &Inside, columns: &Inside, sum: &str) -> String {
        let Shape { lanes, bits, index_bits, .. } = *self.shape;
        let (element, count) = (self.element.clone(), self.shape.rows);
        let vector = format!("<{lanes} x {element}>");
        let scales = self.access(&("%scales".into(), "%i".into()), count, &rows.mask, None);
        let column = self.resized("%j", index_bits, bits);
        let column = self.splat(&element, &column, lanes);
        let (mut results, mut sum) = (Vec::new(), sum.to_owned());
        for row in 0..count {
            let place = self.address("from", ["%i", "%j"], row);
            let loaded = self.guarded(&place, rows, columns, row, None);
            let scale = self.lane(&element, &scales, count, row);
            let scale = self.inserted(&element, &vec![scale; lanes as usize]);
            let [three, one] = ["3", "1"].map(|number| self.splat(&element, number, lanes));
            let tripled = self.value(format!("mul {vector} {scale}, {three}"));
            let factor = self.value(format!("add {vector} {tripled}, {one}"));
            let product = self.value(format!("mul {vector} {loaded}, {factor}"));
            results.push(self.value(format!("add {vector} {product}, {column}")));
            let last = self.lane(&element, &product, lanes, self.shape.columns - 1);
            sum = self.value(format!("add {element} {sum}, {last}"));
            if self.shape.alternates {
                let place = self.address("to", ["%i", "%j"], row);
                self.guarded(&place, rows, columns, row, results.pop().as_deref());
            }
        }
        if self.shape.sums_columns {
            let sum_of = |column: u32| {
                let scalars = Vec::from_iter(
                    results.iter().map(|row| self.lane(&element, row, lanes, column)),
                );
                let (turned, ty) =
                    (self.inserted(&element, &scalars), format!("<{count} x {element}>"));
                let name = format!("{element} @llvm.vector.reduce.add.v{count}{element}");
                self.declarations.push(format!("declare {name}({ty})"));
                self.value(format!("call {name}({ty} {turned})"))
            };
            let sums = Vec::from_iter((0..lanes).map(sum_of));
            results[0] = self.inserted(&element, &sums);
        }
        if !self.shape.transposes {
            for (result, row) in results.iter().zip(0..) {
                let place = self.address("to", ["%i", "%j"], row);
                self.guarded(&place, rows, columns, row, Some(result));
            }
            return sum;
        }
        for column in 0..lanes {
            let scalars =
                Vec::from_iter(results.iter().map(|row| self.lane(&element, row, lanes, column)));
            let (turned, place) =
                (self.inserted(&element, &scalars), self.address("to", ["%j", "%i"], column));
            self.guarded(&place, columns, rows, column, Some(&turned));
        }
        sum
    }

    /// A pointer, and an index from it.
    fn address(&mut self, view: &str, [i, j]: [&str; 2], row: u32) -> (String, String) {
        let (pitch, base) = (
            format!("%{view}.pitch"),
            self.moved(&format!("%{view}"), &format!("%{view}.skipped")),
        );
        if self.shape.address == Address::OfEachRow {
            let own = self.on_indices("add", i, row);
            let start = self.on_indices("mul", &own, &pitch);
            return (base, self.on_indices("add", &start, j));
        }
        let start = self.on_indices("mul nsw", i, &pitch);
        let first = self.on_indices("add", &start, j);
        (self.moved(&base, &first), self.on_indices("mul", &row.to_string(), &pitch))
    }

    fn moved(&mut self, pointer: &str, by: &str) -> String {
        let (element, index) = (&self.element, &self.index);
        self.value(format!(
            "getelementptr {element}, {element} addrspace(1)* {pointer}, {index} {by}"
        ))
    }

    /// Stores `data`, or gives what it loads, in one row of a tile.
    fn guarded(
        &mut self,
        place: &(String, String),
        rows: &Inside,
        columns: &Inside,
        row: u32,
        data: Option<&str>,
    ) -> String {
        let (lanes, bit) = (columns.bits.len() as u32, &rows.bits[row as usize]);
        let ty = format!("<{lanes} x i1>");
        let mask = match self.shape.row {
            Row::Select => {
                self.value(format!("select i1 {bit}, {ty} {}, {ty} zeroinitializer", columns.mask))
            }
            Row::And => {
                let bits = self.splat("i1", bit, lanes);
                self.value(format!("and {ty} {bits}, {}", columns.mask))
            }
            Row::Gathered => {
                let (count, ty) = (rows.bits.len() as u32, format!("<{} x i1>", rows.bits.len()));
                let bit = |column: &String| {
                    let own = self.value(format!(
                        "select i1 {column}, {ty} {}, {ty} zeroinitializer",
                        rows.mask
                    ));
                    self.lane("i1", &own, count, row)
                };
                let bits = Vec::from_iter(columns.bits.iter().map(bit));
                self.inserted("i1", &bits)
            }
            Row::Branch => {
                let (before, label) = (self.block.clone(), format!("row{}", self.values));
                self.line(format!("br i1 {bit}, label %{label}, label %{label}.done"));
                self.enter(label.clone());
                let loaded = self.access(place, lanes, &columns.mask, data);
                self.line(format!("br label %{label}.done"));
                self.enter(format!("{label}.done"));
                let vector = format!("<{lanes} x {}>", self.element);
                return self.value(format!(
                    "phi {vector} [ {loaded}, %{label} ], [ zeroinitializer, %{before} ]"
                ));
            }
        };
        self.access(place, lanes, &mask, data)
    }

    /// Gives what it loads, or else `data`.
    fn access(
        &mut self,
        place: &(String, String),
        lanes: u32,
        mask: &str,
        data: Option<&str>,
    ) -> String {
        let (element, index, align) =
            (self.element.clone(), self.index.clone(), self.shape.bits / 8);
        let (vector, bits) = (format!("<{lanes} x {element}>"), format!("<{lanes} x i1>"));
        let (names, ty, suffix, pointer) = if self.shape.access == Access::Scattered {
            let starts = self.splat(&index, &place.1, lanes);
            let indices =
                self.value(format!("add <{lanes} x {index}> {starts}, {}", numbers(&index, lanes)));
            let pointers = self.value(format!(
                "getelementptr {element}, {element} addrspace(1)* {}, <{lanes} x {index}> {indices}",
                place.0
            ));
            let ty = format!("<{lanes} x {element} addrspace(1)*>");
            (["gather", "scatter"], ty, format!("v{lanes}p1{element}"), pointers)
        } else {
            let (ty, first) = (format!("{vector} addrspace(1)*"), self.moved(&place.0, &place.1));
            let pointer = self.value(format!("bitcast {element} addrspace(1)* {first} to {ty}"));
            (["load", "store"], ty, format!("p1v{lanes}{element}"), pointer)
        };
        let name = format!(
            "@llvm.masked.{}.v{lanes}{element}.{suffix}",
            names[usize::from(data.is_some())]
        );
        if let Some(data) = data {
            self.declarations.push(format!("declare void {name}({vector}, {ty}, i32, {bits})"));
            self.line(format!(
                "call void {name}({vector} {data}, {ty} {pointer}, i32 {align}, {bits} {mask})"
            ));
            return data.into();
        }
        self.declarations.push(format!("declare {vector} {name}({ty}, i32, {bits}, {vector})"));
        self.value(format!(
            "call {vector} {name}({ty} {pointer}, i32 {align}, {bits} {mask}, {vector} zeroinitializer)"
        ))
    }
}
