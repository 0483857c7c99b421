//! Places of each work-item that statements all over a kernel read and write.

use super::program::Program;
use crate::inputs::ARRAY_BYTES;
use crate::types::{BOOL, INTS, Int, Type};
use crate::writer::Value;

const GENERIC: u32 = 4;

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
    align: usize,
}

impl Place {
    /// Of a row in an array of such rows.
    fn of_row(ty: Type, space: u32, name: String) -> Place {
        Place { ty, space, name, align: 1 << ty.bytes().trailing_zeros() }
    }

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
        let shared = self.storable_type();
        let some_type = |program: &mut Program| match program.random.bool() {
            true => shared,
            false => program.storable_type(),
        };
        for number in 0..2 {
            let ty = some_type(self);
            self.writer.add_output(ty, "a cell".into());
            self.cells.push(Cell::Global(ty, number));
        }
        if self.one_in(3) {
            let (ty, name) = (some_type(self), self.writer.fresh("@cell"));
            let whole = format!("[{} x {ty}]", self.rows);
            self.writer
                .globals
                .insert(format!("{name} = internal addrspace(3) global {whole} undef"));
            let cell = Cell::Local(ty, name);
            let place = self.place(&cell);
            self.write_to(&place);
            self.cells.push(cell);
        }
    }

    fn place(&mut self, cell: &Cell) -> Place {
        match *cell {
            Cell::Global(ty, number) => {
                Place::of_row(ty, 1, self.writer.row("%out", number * ARRAY_BYTES, ty))
            }
            Cell::Local(ty, ref variable) => {
                let whole = format!("[{} x {ty}]", self.rows);
                let path = format!("{whole}, {whole} addrspace(3)* {variable}, i64 0, i64 %row");
                Place::of_row(ty, 3, self.writer.name(format!("getelementptr {path}")))
            }
        }
    }

    /// A whole cell, one of its lanes, or a run of them.
    fn some_place(&mut self) -> Place {
        let whole = self.some_cell();
        if whole.ty.lanes == 1 || self.random.bool() {
            return whole;
        }
        let lanes = if self.random.bool() { 1 } else { self.random.usize(1..whole.ty.lanes) };
        let mut lane = self.cast(&whole, whole.ty.scalar.lanes(1), whole.space);
        let starts = whole.ty.lanes - lanes + 1;
        let index = match self.random.bool() {
            true => self.index(1, starts).to_string(),
            false => format!("i64 {}", self.random.usize(..starts)),
        };
        lane.name =
            self.writer.name(format!("getelementptr {}, {}, {index}", lane.ty, lane.operand()));
        let ty = self.with_same_bytes(whole.ty.scalar.lanes(lanes));
        Place { align: whole.ty.scalar.bytes(), ..self.cast(&lane, ty, whole.space) }
    }

    /// Only integers change their type, since no route needs to keep the bits of a NaN.
    fn with_same_bytes(&mut self, ty: Type) -> Type {
        let other = self.random.choice(INTS).unwrap();
        let lanes = ty.bytes() / other.bytes();
        let fits = ty.bytes().is_multiple_of(other.bytes()) && lanes <= self.most_lanes();
        if fits && !ty.scalar.is_float() && self.one_in(3) { other.lanes(lanes) } else { ty }
    }

    /// Sometimes the row decides between two cells, which may lie in different memories.
    fn some_cell(&mut self) -> Place {
        let [one, other] = [0; 2].map(|_| self.random.choice(&self.cells).unwrap().clone());
        let one = self.place(&one);
        if !self.one_in(4) {
            return one;
        }
        let other = self.place(&other);
        if one.ty != other.ty {
            return one;
        }
        let space = if one.space == other.space { one.space } else { GENERIC };
        let [one, other] = [one, other].map(|place| self.cast(&place, place.ty, space));
        let condition = self.pick(BOOL.lanes(1));
        let choice = format!("select {condition}, {}, {}", one.operand(), other.operand());
        Place { name: self.writer.name(choice), ..one }
    }

    fn cast(&mut self, from: &Place, ty: Type, space: u32) -> Place {
        let mut to = Place { ty, space, name: String::new(), align: from.align };
        let opcode = if space == from.space { "bitcast" } else { "addrspacecast" };
        to.name = self.writer.name(format!("{opcode} {} to {}", from.operand(), to.pointer_type()));
        to
    }

    fn alignment(&mut self, place: &Place) -> usize {
        if self.random.bool() { place.ty.scalar.bytes().min(place.align) } else { place.align }
    }

    fn write_to(&mut self, place: &Place) {
        let (value, align) = (self.pick(place.ty), self.alignment(place));
        self.writer.line(format!("store {value}, {}, align {align}", place.operand()));
    }

    /// Reads a place, writes it, or does one after the other.
    pub fn use_cell(&mut self) -> Vec<Value> {
        let place = self.some_place();
        let (ty, align) = (place.ty, self.alignment(&place));
        if ty == Int(32).lanes(1) && place.align >= 4 && self.one_in(3) {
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
