//! MLIR kernels that move or multiply the tiles of views, with launches and the values that they must give.

#![allow(dead_code, reason = "each user takes a part")]

pub mod measured;
mod source;
mod views;

pub use views::{Job, View};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Element {
    Signed,
    Unsigned,
    Half,
    Bfloat,
    Int,
    Float,
    Double,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Order {
    Plain,
    Transposed,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Work {
    /// `c = a`, with the first tile's size in `a`.
    Move(Order),
    /// `c += a * b`, where the orders say how `a` and `b` lie.
    Product { orders: [Order; 2], sums: Element, lowering: &'static str },
}

/// What keeps a tile within its view.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Edges {
    Masks,
    /// MLIR branches around each row.
    Transfers,
    Subviews,
    /// The operation of `linalg`, tiled and vectorized.
    Linalg,
}

/// What is done to the kernel on its way to us.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Finish {
    UnrolledRows,
    LoopsOverRows,
    Optimized,
}

#[derive(Clone, Copy, Debug)]
pub struct Tiled {
    pub work: Work,
    pub element: Element,
    /// The rows, the columns, and the length of a sum.
    pub tile: [usize; 3],
    pub edges: Edges,
    pub finish: Finish,
}

impl Element {
    pub fn bytes(self) -> usize {
        match self {
            Element::Signed | Element::Unsigned => 1,
            Element::Half | Element::Bfloat => 2,
            Element::Int | Element::Float => 4,
            Element::Double => 8,
        }
    }

    pub fn is_float(self) -> bool {
        !matches!(self, Element::Signed | Element::Unsigned | Element::Int)
    }
}

impl Order {
    fn of<T>(self, [rows, columns]: [T; 2]) -> [T; 2] {
        if self == Order::Plain { [rows, columns] } else { [columns, rows] }
    }
}

impl Tiled {
    pub fn moving(order: Order, element: Element, [rows, columns]: [usize; 2]) -> Tiled {
        let (edges, finish) = (Edges::Masks, Finish::UnrolledRows);
        Tiled { work: Work::Move(order), element, tile: [rows, columns, 1], edges, finish }
    }

    /// In the shape of one dpas.
    pub fn product(element: Element, lowering: &'static str) -> Tiled {
        let sums = if element.is_float() { Element::Float } else { Element::Int };
        let work = Work::Product { orders: [Order::Plain; 2], sums, lowering };
        let tile = [8, 16, 32 / element.bytes()];
        Tiled { work, element, tile, edges: Edges::Masks, finish: Finish::UnrolledRows }
    }

    /// The element of each operand, and which of `[m, n, k]` count its rows and its columns. The result is last.
    fn operands<T: Copy>(&self, [m, n, k]: [T; 3]) -> Vec<(Element, [T; 2])> {
        let element = self.element;
        match self.work {
            Work::Move(order) => vec![(element, [m, n]), (element, order.of([m, n]))],
            Work::Product { orders: [a, b], sums, .. } => {
                vec![(element, a.of([m, k])), (element, b.of([k, n])), (sums, [m, n])]
            }
        }
    }
}
