//! Writes a kernel's text. It has typed pointers and full names, which every LLVM reads.

use crate::inputs::{self, ARRAY_BYTES, ELEMENTS};
use crate::kernel::{self, Output, SUBNORMAL, UNSPECIFIED};
use crate::operations::Operation;
use crate::types::{BOOL, Int, Type};
use std::collections::BTreeSet;
use std::{fmt, mem};

#[derive(Clone)]
pub struct Value {
    pub ty: Type,
    pub name: String,
}

/// With its type, as an operand is written.
impl fmt::Display for Value {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{} {}", self.ty, self.name)
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Side {
    Source,
    /// It also gathers the doubts of its row in `@doubt`.
    Reference,
}

/// What the loads and stores of rows say of their addresses.
#[derive(Clone, Copy)]
pub enum Alignment {
    OfElements,
    /// Such accesses are blocks, which build and run in a fraction of the time.
    OfRows,
}

/// That of a buffer of OpenCL.
const MOST_ALIGNMENT: usize = 128;

impl Alignment {
    fn of(self, ty: Type) -> usize {
        match self {
            Alignment::OfElements => ty.scalar.bytes(),
            Alignment::OfRows => MOST_ALIGNMENT.min(1 << ty.bytes().trailing_zeros()),
        }
    }
}

pub struct Writer {
    pub side: Side,
    alignment: Alignment,
    pub body: String,
    /// Declarations, variables and other functions.
    pub globals: BTreeSet<String>,
    outputs: Vec<Output>,
    settled: usize,
    prefix: String,
    names: usize,
}

pub struct Mark {
    text: usize,
    outputs: usize,
}

impl Writer {
    pub fn new(side: Side, alignment: Alignment) -> Writer {
        Writer {
            side,
            alignment,
            body: String::new(),
            globals: BTreeSet::new(),
            outputs: Vec::new(),
            settled: 0,
            prefix: "%v".into(),
            names: 0,
        }
    }

    pub fn fresh(&mut self, stem: &str) -> String {
        self.names += 1;
        format!("{stem}{}", self.names)
    }

    pub fn line(&mut self, text: impl AsRef<str>) {
        self.body.extend(["  ", text.as_ref(), "\n"]);
    }

    /// Gives the name of the instruction.
    pub fn name(&mut self, instruction: impl AsRef<str>) -> String {
        let name = self.fresh(&self.prefix.clone());
        self.line(format!("{name} = {}", instruction.as_ref()));
        name
    }

    pub fn value(&mut self, ty: Type, instruction: impl AsRef<str>) -> Value {
        Value { ty, name: self.name(instruction) }
    }

    /// Declares the intrinsic too. Each argument is a type and a value.
    pub fn intrinsic(&mut self, result: &str, name: &str, arguments: &[(String, &str)]) -> String {
        let types = Vec::from_iter(arguments.iter().map(|(ty, _)| &ty[..])).join(", ");
        self.globals.insert(format!("declare {result} @llvm.{name}({types})"));
        let given = Vec::from_iter(arguments.iter().map(|(ty, value)| format!("{ty} {value}")));
        format!("call {result} @llvm.{name}({})", given.join(", "))
    }

    /// Writes a template of an operation, and gives the name of its last line.
    fn expand(&mut self, template: &str, operands: &[Value], result: Type) -> String {
        let mut names = Vec::new();
        for line in template.split("; ") {
            if let Some((head, arguments)) =
                line.strip_prefix("call ").and_then(|call| call.split_once('('))
            {
                let types =
                    arguments.split(", ").map(|argument| argument.split(' ').next().unwrap());
                let declaration = format!("declare {head}({})", Vec::from_iter(types).join(", "));
                self.globals.insert(fill(&declaration, operands, result, &[]));
            }
            let name = self.name(fill(line, operands, result, &names));
            names.push(name);
        }
        names.pop().unwrap()
    }

    /// The operation as it is. In the reference, the lanes that it leaves open are noted.
    pub fn apply(&mut self, operation: &Operation, operands: &[Value]) -> Value {
        let Some(doubt) = operation.doubt.as_ref().filter(|_| self.side == Side::Reference) else {
            return self.compute(operation, operands);
        };
        let is_open = self.open_lanes(operation, doubt, operands);
        self.note(&is_open, UNSPECIFIED);
        if operation.traps {
            return self.compute_closed(operation, &is_open, operands);
        }
        let result = self.compute(operation, operands);
        self.value(result.ty, format!("freeze {result}"))
    }

    /// The operation on operands for which it has one result.
    pub fn apply_guarded(&mut self, operation: &Operation, operands: &[Value]) -> Value {
        let Some(doubt) = &operation.doubt else { return self.compute(operation, operands) };
        let is_open = self.open_lanes(operation, doubt, operands);
        self.compute_closed(operation, &is_open, operands)
    }

    fn open_lanes(&mut self, operation: &Operation, doubt: &str, operands: &[Value]) -> Value {
        let ty = operands[0].ty;
        Value { ty: ty.with(BOOL), name: self.expand(doubt, operands, ty.with(operation.result)) }
    }

    fn compute_closed(
        &mut self,
        operation: &Operation,
        is_open: &Value,
        operands: &[Value],
    ) -> Value {
        let close = |operand: &Value| {
            let ty = operand.ty;
            self.value(ty, format!("select {is_open}, {ty} {}, {operand}", ty.splat("1")))
        };
        let closed = Vec::from_iter(operands.iter().map(close));
        self.compute(operation, &closed)
    }

    fn compute(&mut self, operation: &Operation, operands: &[Value]) -> Value {
        let ty = operands[0].ty.with(operation.result);
        let result = Value { ty, name: self.expand(&operation.code, operands, ty) };
        operands.iter().chain([&result]).for_each(|value| self.watch_for_subnormals(value));
        result
    }

    /// The least normal number counts too, since a subnormal one may have been rounded to it.
    pub fn watch_for_subnormals(&mut self, value: &Value) {
        let ty = value.ty;
        if self.side == Side::Source || !ty.scalar.is_float() {
            return;
        }
        let least = ty.scalar.least_normal();
        let test = format!(
            "call $T @llvm.fabs.$t($T $x); fcmp ole $T $1, $T[{least}]; fcmp one $T $1, $T[0]; and $M $2, $3"
        );
        let is_small = self.expand(&test, std::slice::from_ref(value), ty);
        self.note(&Value { ty: ty.with(BOOL), name: is_small }, SUBNORMAL);
    }

    fn note(&mut self, lanes: &Value, doubt: u8) {
        let in_any = match lanes.ty.lanes {
            1 => lanes.name.clone(),
            _ => {
                let template = "call i1 @llvm.vector.reduce.or.$t($T $x)";
                self.expand(template, std::slice::from_ref(lanes), lanes.ty)
            }
        };
        self.line(format!("call void @note(i1 {in_any}, i8 {doubt})"));
    }

    /// Gives the doubts so far to the results since the last call, and starts afresh.
    pub fn settle_doubts(&mut self) {
        if self.side == Side::Source {
            return;
        }
        for number in self.settled..self.outputs.len() {
            self.line(format!("call void @keep(i8 addrspace(1)* %out, i64 %row, i64 {number})"));
        }
        self.line("store i8 0, i8* @doubt");
        self.settled = self.outputs.len();
    }

    pub fn mark(&self) -> Mark {
        Mark { text: self.body.len(), outputs: self.outputs.len() }
    }

    /// Drops the code and the results since `mark`.
    pub fn go_back(&mut self, mark: Mark) {
        self.body.truncate(mark.text);
        self.outputs.truncate(mark.outputs);
    }

    /// Defines a value whose code was dropped. Later names stay what they would have been.
    pub fn define_as_input(&mut self, value: &Value, slot: usize) {
        let own = format!("{}.", value.name);
        let outer = (mem::replace(&mut self.prefix, own), self.names);
        let input = self.input(value.ty, slot, 0);
        self.line(format!("{} = bitcast {input} to {}", value.name, value.ty));
        (self.prefix, self.names) = outer;
    }

    /// A pointer to this work-item's row of the array at `offset` of `%in` or `%out`.
    pub fn row(&mut self, buffer: &str, offset: usize, ty: Type) -> String {
        let start = self.name(format!("mul i64 %row, {}", ty.bytes()));
        let own = self.name(format!("getelementptr i8, i8 addrspace(1)* {buffer}, i64 {start}"));
        let byte = self.name(format!("getelementptr i8, i8 addrspace(1)* {own}, i64 {offset}"));
        self.name(format!("bitcast i8 addrspace(1)* {byte} to {ty} addrspace(1)*"))
    }

    /// Loads a row of the input that starts at element `first` of a slot, or at the aligned one before.
    pub fn input(&mut self, ty: Type, slot: usize, first: usize) -> Value {
        if ty.scalar == BOOL {
            let bytes = self.input(ty.with(Int(8)), slot, first);
            return self.value(ty, format!("icmp sgt {bytes}, {}", bytes.ty.splat("2")));
        }
        let align = self.alignment.of(ty);
        let offset = inputs::offset(ty.scalar, slot) + first * ty.scalar.bytes() / align * align;
        let pointer = self.row("%in", offset, ty);
        self.value(ty, format!("load {ty}, {ty} addrspace(1)* {pointer}, align {align}"))
    }

    /// Adds a result, and gives the pointer to this work-item's row of it.
    pub fn add_output(&mut self, ty: Type, label: String) -> String {
        self.outputs.push(Output { scalar: ty.scalar, lanes: ty.lanes, label });
        self.row("%out", (self.outputs.len() - 1) * ARRAY_BYTES, ty)
    }

    pub fn output(&mut self, value: &Value, label: String) {
        if value.ty.scalar == BOOL {
            let ty = value.ty.with(Int(32));
            let (on, off) = (ty.splat("7"), ty.splat("3"));
            let number = self.value(ty, format!("select {value}, {ty} {on}, {ty} {off}"));
            return self.output(&number, label);
        }
        let (ty, pointer) = (value.ty, self.add_output(value.ty, label));
        let align = self.alignment.of(ty);
        self.line(format!("store {value}, {ty} addrspace(1)* {pointer}, align {align}"));
    }

    pub fn finish(self, rows: usize) -> String {
        let Writer { side, body, globals, outputs, .. } = self;
        let (header, globals) =
            (kernel::header(rows, &outputs), Vec::from_iter(globals).join("\n"));
        let keeping =
            if side == Side::Reference { keeping_doubts(outputs.len()) } else { String::new() };
        format!(
            "{header}declare i64 @_Z13get_global_idj(i32)\n{globals}\n{keeping}\n\
             define void @f(i8 addrspace(1)* %in, i8 addrspace(1)* %out) {{\n\
             entry:\n  %row = call i64 @_Z13get_global_idj(i32 0)\n{body}  ret void\n}}\n"
        )
    }
}

fn keeping_doubts(results: usize) -> String {
    let first = results * ARRAY_BYTES;
    format!(
        "@doubt = global i8 0
define void @note(i1 %holds, i8 %doubt) {{
  %old = load i8, i8* @doubt
  %added = select i1 %holds, i8 %doubt, i8 0
  %new = or i8 %old, %added
  store i8 %new, i8* @doubt
  ret void
}}
define void @keep(i8 addrspace(1)* %out, i64 %row, i64 %result) {{
  %doubt = load i8, i8* @doubt
  %start = mul i64 %result, {ELEMENTS}
  %own = add i64 %start, %row
  %offset = add i64 %own, {first}
  %place = getelementptr i8, i8 addrspace(1)* %out, i64 %offset
  store i8 %doubt, i8 addrspace(1)* %place
  ret void
}}"
    )
}

fn fill(template: &str, operands: &[Value], result: Type, lines: &[String]) -> String {
    let (ty, mut parts) = (operands[0].ty, template.split('$'));
    let mut text = parts.next().unwrap().to_owned();
    for part in parts {
        let (key, mut rest) = part.split_at(1);
        text += &match key {
            "T" | "R"
                if let Some((number, after)) =
                    rest.strip_prefix('[').and_then(|rest| rest.split_once(']')) =>
            {
                rest = after;
                if key == "T" { ty.splat(number) } else { result.splat(number) }
            }
            "T" => ty.to_string(),
            "R" => result.to_string(),
            "M" => ty.with(BOOL).to_string(),
            "t" => ty.suffix(),
            "r" => result.suffix(),
            "x" => operands[0].name.clone(),
            "y" => operands[1].name.clone(),
            "z" => operands[2].name.clone(),
            line => lines[line.parse::<usize>().unwrap() - 1].clone(),
        };
        text += rest;
    }
    text
}
