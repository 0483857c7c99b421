//! Places of each work-item that statements all over a kernel read and write.

use super::program::{Program, ROWS};
use crate::inputs::ARRAY_BYTES;
use crate::types::{BOOL, Int, Type};
use crate::writer::Value;

#[derive(Clone)]
pub enum Cell {
    /// The row of the result of this number.
    Global(Type, usize),
    /// An element of the variable of this name.
    Local(Type, String),
}

/// A pointer to a value of `ty`.
struct Place {
    ty: Type,
    space: u32,
    name: String,
}

impl Place {
    fn pointer_type(&self) -> String {
        format!("{} addrspace({})*", self.ty, self.space)
    }

    fn operand(&self) -> String {
        format!("{} {}", self.pointer_type(), self.name)
    }
}

impl Program<'_> {
    /// No other result may exist yet.
    pub fn make_cells(&mut self) {
        for number in 0..2 {
            let ty = self.storable_type();
            self.writer.add_output(ty, "a cell".into());
            self.cells.push(Cell::Global(ty, number));
        }
        if self.one_in(3) {
            let (ty, name) = (self.storable_type(), self.writer.fresh("@cell"));
            self.writer
                .globals
                .insert(format!("{name} = internal addrspace(3) global [{ROWS} x {ty}] undef"));
            let cell = Cell::Local(ty, name);
            let place = self.place(&cell);
            self.write_to(&place);
            self.cells.push(cell);
        }
    }

    fn place(&mut self, cell: &Cell) -> Place {
        match *cell {
            Cell::Global(ty, number) => {
                Place { ty, space: 1, name: self.writer.row("%out", number * ARRAY_BYTES, ty) }
            }
            Cell::Local(ty, ref variable) => {
                let whole = format!("[{ROWS} x {ty}]");
                let path = format!("{whole}, {whole} addrspace(3)* {variable}, i64 0, i64 %row");
                Place { ty, space: 3, name: self.writer.name(format!("getelementptr {path}")) }
            }
        }
    }

    /// A whole cell, or one of its lanes.
    fn some_place(&mut self) -> Place {
        let cell = self.random.choice(&self.cells).unwrap().clone();
        let whole = self.place(&cell);
        if whole.ty.lanes == 1 || !self.one_in(4) {
            return whole;
        }
        let mut lane =
            Place { ty: whole.ty.scalar.lanes(1), space: whole.space, name: String::new() };
        lane.name =
            self.writer.name(format!("bitcast {} to {}", whole.operand(), lane.pointer_type()));
        let index = self.index(1, whole.ty.lanes);
        lane.name =
            self.writer.name(format!("getelementptr {}, {}, {index}", lane.ty, lane.operand()));
        lane
    }

    fn alignment(&mut self, ty: Type) -> usize {
        if self.random.bool() { ty.scalar.bytes() } else { 1 << ty.bytes().trailing_zeros() }
    }

    fn write_to(&mut self, place: &Place) {
        let (value, align) = (self.pick(place.ty), self.alignment(place.ty));
        self.writer.line(format!("store {value}, {}, align {align}", place.operand()));
    }

    /// Reads a place, writes it, or does one after the other.
    pub fn use_cell(&mut self) -> Vec<Value> {
        let place = self.some_place();
        let (ty, align) = (place.ty, self.alignment(place.ty));
        if ty == Int(32).lanes(1) && self.one_in(3) {
            return vec![self.update_atomically(&place)];
        }
        let mut values = Vec::new();
        if !self.one_in(3) {
            values.push(
                self.writer.value(ty, format!("load {ty}, {}, align {align}", place.operand())),
            );
        }
        match self.random.u8(..3) {
            0 if !values.is_empty() => {}
            1 if ty.lanes > 1 => self.write_lanes(&place, align),
            _ => self.write_to(&place),
        }
        values
    }

    fn write_lanes(&mut self, place: &Place, align: usize) {
        let (data, mask) = (self.pick(place.ty), self.pick(place.ty.with(BOOL)));
        let name = format!("masked.store.{0}.p{1}{0}", place.ty.suffix(), place.space);
        let arguments = [
            (data.ty.to_string(), &data.name[..]),
            (place.pointer_type(), &place.name),
            ("i32".into(), &align.to_string()),
            (mask.ty.to_string(), &mask.name),
        ];
        let call = self.writer.intrinsic("void", &name, &arguments);
        self.writer.line(call);
    }

    fn update_atomically(&mut self, place: &Place) -> Value {
        let (ty, operand) = (place.ty, self.pick(place.ty));
        let kinds = ["xchg", "add", "sub", "and", "or", "xor", "max", "min", "umax", "umin"];
        if self.one_in(4) {
            let (pointer, new) = (place.operand(), self.pick(ty));
            let pair = self
                .writer
                .name(format!("cmpxchg {pointer}, {operand}, {new} monotonic monotonic"));
            return self.writer.value(ty, format!("extractvalue {{{ty}, i1}} {pair}, 0"));
        }
        let kind = self.random.choice(kinds).unwrap();
        self.writer.value(ty, format!("atomicrmw {kind} {}, {operand} monotonic", place.operand()))
    }
}
