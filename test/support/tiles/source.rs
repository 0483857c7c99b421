//! Writes a kernel in MLIR, and lowers it by the recipe of the manual.

use super::{Edges, Element, Finish, Order, Tiled, Work};
use crate::support::{succeed, tool};

const RECIPE: &str = include_str!("../../front-ends/mlir/matmul_f32.mlir");
const NAMES: [&str; 3] = ["i", "j", "k"];

fn spelled(element: Element) -> &'static str {
    match element {
        Element::Signed | Element::Unsigned => "i8",
        Element::Half => "f16",
        Element::Bfloat => "bf16",
        Element::Int => "i32",
        Element::Float => "f32",
        Element::Double => "f64",
    }
}

fn view(element: Element) -> String {
    format!("memref<?x?x{}, strided<[?, 1], offset: ?>, 1>", spelled(element))
}

/// A view, and the dimensions of the nest that its own two follow.
type Operand = (Element, [usize; 2]);

impl Tiled {
    pub fn ir(&self) -> String {
        let (recipe, _) =
            RECIPE.trim_start_matches("// mlir-opt-22 ").split_once(" matmul").unwrap();
        let mut recipe = recipe.to_owned();
        if let Work::Product { lowering, .. } = self.work {
            let option = format!("--convert-vector-to-llvm=vector-contract-lowering={lowering}");
            recipe = recipe.replace("--convert-vector-to-llvm", &option);
        }
        if self.finish == Finish::LoopsOverRows {
            recipe = recipe.replace("=full-unroll=true", "");
        }
        let skipped = if self.edges == Edges::Linalg { 0 } else { 2 };
        let lowered =
            succeed(tool(22, "mlir-opt").args(recipe.split(' ').skip(skipped)), self.mlir());
        let ir = succeed(tool(22, "mlir-translate").arg("--mlir-to-llvmir"), lowered);
        if self.finish == Finish::Optimized {
            succeed(tool(22, "opt").args(["-O2", "-S"]), ir)
        } else {
            ir
        }
    }

    pub fn mlir(&self) -> String {
        let operands = self.operands([0, 1, 2]);
        let parameters = operands.iter().enumerate();
        let parameters =
            Vec::from_iter(parameters.map(|(at, own)| format!("%p{at}: {}", view(own.0))));
        let (body, schedule) = match self.edges {
            Edges::Linalg => (self.linalg(&operands), self.schedule()),
            _ => (self.nest(&operands), String::new()),
        };
        format!("func.func @f({}) {{\n{body}\nreturn\n}}\n{schedule}", parameters.join(", "))
    }

    fn linalg(&self, operands: &[Operand]) -> String {
        let (from, to) = (view(self.element), view(operands[operands.len() - 1].0));
        match self.work {
            Work::Move(Order::Plain) => {
                format!("linalg.copy {{step = 0}} ins(%p0 : {from}) outs(%p1 : {to})")
            }
            Work::Move(Order::Transposed) => {
                format!(
                    "linalg.transpose ins(%p0 : {from}) outs(%p1 : {to}) permutation = [1, 0] {{step = 0}}"
                )
            }
            Work::Product { .. } => {
                let is_unsigned = self.element == Element::Unsigned;
                let cast = if is_unsigned { ", cast = #linalg.type_fn<cast_unsigned>" } else { "" };
                let maps = maps(operands);
                format!(
                    "linalg.matmul indexing_maps = {maps} {{step = 0{cast}}} ins(%p0, %p1 : {from}, {from}) outs(%p2 : {to})"
                )
            }
        }
    }

    fn schedule(&self) -> String {
        let schedule = &RECIPE[RECIPE.find("module attributes").unwrap()..];
        match self.work {
            Work::Product { .. } => schedule.replace("[4, 8, 2]", &format!("{:?}", self.tile)),
            Work::Move(order) => schedule
                .replace("[4, 8, 2]", &format!("{:?}", order.of([self.tile[0], self.tile[1]])))
                .replace("%l0:3", "%l0:2")
                .replace("-> (!transform.any_op, ", "-> ("),
        }
    }

    fn nest(&self, operands: &[Operand]) -> String {
        let mut text =
            "%c0 = arith.constant 0 : index\n%c1 = arith.constant 1 : index\n".to_owned();
        for (dimension, name) in NAMES.iter().enumerate().take(operands.len()) {
            let at = operands.iter().position(|own| own.1.contains(&dimension)).unwrap();
            let (side, ty) = (usize::from(operands[at].1[1] == dimension), view(operands[at].0));
            text += &format!("%{name}.size = memref.dim %p{at}, %c{side} : {ty}\n");
            text += &format!("%{name}.tile = arith.constant {} : index\n", self.tile[dimension]);
        }
        let result = operands.len() - 1;
        let work = match self.work {
            Work::Move(order) => {
                let (from, to) = (self.vector(operands[0]), self.vector(operands[1]));
                let (read, order) = (self.read(0, operands[0]), order.of([0, 1]));
                format!("{read}%result = vector.transpose %v0, {order:?} : {from} to {to}\n")
            }
            Work::Product { .. } => self.sum(operands),
        };
        let (place, arguments, types) = self.place("w", result, operands[result]);
        let write = format!(
            "{place}vector.transfer_write %result, {}{} : {}, {}",
            arguments[0], arguments[1], types[1], types[0]
        );
        format!(
            "{text}{} {{\n{}{} {{\n{}{work}{write}\n}}\n}}",
            head("i"),
            left("i"),
            head("j"),
            left("j")
        )
    }

    fn sum(&self, operands: &[Operand]) -> String {
        let (sums, ty) = (operands[2].0, self.vector(operands[2]));
        let mut round = left("k");
        let wide = [0, 1].map(|at| self.vector((sums, operands[at].1)));
        for at in 0..2 {
            let cast = match self.element {
                own if own == sums => "bitcast",
                Element::Signed => "extsi",
                Element::Unsigned => "extui",
                _ => "extf",
            };
            round += &self.read(at, operands[at]);
            round += &format!(
                "%wide{at} = arith.{cast} %v{at} : {} to {}\n",
                self.vector(operands[at]),
                wide[at]
            );
        }
        format!(
            "{}%result = {} iter_args(%sum = %v2) -> {ty} {{\n{round}\
             %more = vector.contract {{indexing_maps = {}, iterator_types = [\"parallel\", \"parallel\", \"reduction\"]}}\n\
             %wide0, %wide1, %sum : {} into {ty}\nscf.yield %more : {ty}\n}}\n",
            self.read(2, operands[2]),
            head("k"),
            maps(operands),
            wide.join(", ")
        )
    }

    fn vector(&self, (element, dimensions): Operand) -> String {
        let [rows, columns] = dimensions.map(|own| self.tile[own]);
        format!("vector<{rows}x{columns}x{}>", spelled(element))
    }

    fn read(&self, at: usize, operand: Operand) -> String {
        let (place, [start, rest], types) = self.place("r", at, operand);
        let zero = if operand.0.is_float() { "0.0" } else { "0" };
        format!(
            "{place}%pad{at} = arith.constant {zero} : {}\n%v{at} = vector.transfer_read {start}, %pad{at}{rest} : {}\n",
            spelled(operand.0),
            types.join(", ")
        )
    }

    /// What comes before a transfer, its arguments before and after the padding, and its two types.
    fn place(&self, verb: &str, at: usize, operand: Operand) -> (String, [String; 2], [String; 2]) {
        let ([row, column], [rows, columns]) =
            (operand.1.map(|own| NAMES[own]), operand.1.map(|own| self.tile[own]));
        let (name, ty, start) =
            (format!("%{verb}{at}"), view(operand.0), format!("%p{at}[%{row}, %{column}]"));
        let (before, arguments) = match self.edges {
            Edges::Masks => (
                format!(
                    "{name} = vector.create_mask %{row}.left, %{column}.left : vector<{rows}x{columns}xi1>\n"
                ),
                [start, format!(", {name} {{in_bounds = [true, true]}}")],
            ),
            Edges::Subviews => (
                format!(
                    "{name}.rows = arith.minsi %{row}.left, %{row}.tile : index\n\
                     {name}.columns = arith.minsi %{column}.left, %{column}.tile : index\n\
                     {name} = memref.subview {start} [{name}.rows, {name}.columns] [1, 1] : {ty} to {ty}\n"
                ),
                [format!("{name}[%c0, %c0]"), String::new()],
            ),
            Edges::Transfers | Edges::Linalg => (String::new(), [start, String::new()]),
        };
        (before, arguments, [ty, self.vector(operand)])
    }
}

fn head(name: &str) -> String {
    format!("scf.for %{name} = %c0 to %{name}.size step %{name}.tile")
}

fn left(name: &str) -> String {
    format!("%{name}.left = arith.subi %{name}.size, %{name} : index\n")
}

fn maps(operands: &[Operand]) -> String {
    let map = |own: &Operand| {
        format!("affine_map<(i, j, k) -> ({}, {})>", NAMES[own.1[0]], NAMES[own.1[1]])
    };
    format!("[{}]", Vec::from_iter(operands.iter().map(map)).join(", "))
}
