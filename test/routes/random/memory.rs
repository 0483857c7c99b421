//! Private and local arrays, structs, variables, and masked accesses.

use super::program::Program;
use crate::inputs::{self, ELEMENTS, FIRST_NOISE, SLOTS};
use crate::types::{BOOL, Int, Type};
use crate::writer::Value;

const GLOBAL: &str = " addrspace(1)*";
/// Well below what Gen9 has.
const MOST_PRIVATE_BYTES: usize = 5000;
/// Well below what lavapipe has.
const MOST_LOCAL_BYTES: usize = 20_000;

impl Program<'_> {
    /// An array of numbers, of vectors or of nested structs, with stores and loads at run-time indices.
    pub fn private_memory(&mut self) -> Vec<Value> {
        let (mut ty, other, length) =
            (self.storable_type(), self.number(), self.random.usize(2..9));
        // An element may be a pair of vectors, and is padded.
        let most_bytes = |ty: Type| (2 * length + 2) * ty.bytes().next_power_of_two().max(8);
        if self.private_bytes + most_bytes(ty) > MOST_PRIVATE_BYTES {
            ty.lanes = 1;
        }
        self.private_bytes += most_bytes(ty);
        let (whole, path) = match self.random.u8(..3) {
            0 => (format!("[{length} x {ty}]"), "INDEX"),
            1 => (format!("[{length} x {{{other}, {ty}}}]"), "INDEX, i32 1"),
            _ => {
                (format!("{{{other}, [{length} x {{[2 x {ty}]}}]}}"), "i32 1, INDEX, i32 0, i64 1")
            }
        };
        let array = self.writer.name(format!("alloca {whole}"));
        let element = |program: &mut Program, index: String| {
            let path = path.replace("INDEX", &index);
            program
                .writer
                .name(format!("getelementptr inbounds {whole}, {whole}* {array}, i64 0, {path}"))
        };
        if path == "INDEX" && ty.lanes == 1 && self.random.bool() {
            let bytes = self.writer.name(format!("bitcast {whole}* {array} to i8*"));
            let size = (length * ty.bytes()).to_string();
            let arguments = [("i8*", &bytes[..]), ("i8", "60"), ("i64", &size), ("i1", "false")];
            let fill = self.writer.intrinsic(
                "void",
                "memset.p0i8.i64",
                &arguments.map(|(ty, value)| (ty.into(), value)),
            );
            self.writer.line(fill);
        } else {
            for at in 0..length {
                let (place, value) = (element(self, format!("i64 {at}")), self.pick(ty));
                self.writer.line(format!("store {value}, {ty}* {place}"));
            }
        }
        for _ in 0..self.random.usize(..3) {
            let index = self.index(1, length).to_string();
            let (place, value) = (element(self, index), self.pick(ty));
            self.writer.line(format!("store {value}, {ty}* {place}"));
        }
        let index = self.index(1, length).to_string();
        let place = element(self, index);
        vec![self.writer.value(ty, format!("load {ty}, {ty}* {place}"))]
    }

    /// A part of a group's array for each work-item. The accesses are volatile, so that they stay.
    pub fn local_memory(&mut self) -> Vec<Value> {
        let (mut ty, length) = (self.storable_type(), self.random.usize(1..4));
        let bytes = |ty: Type| self.rows * length * ty.bytes().next_power_of_two();
        if self.local_bytes + bytes(ty) > MOST_LOCAL_BYTES {
            ty.lanes = 1;
        }
        self.local_bytes += bytes(ty);
        let (whole, name) =
            (format!("[{} x [{length} x {ty}]]", self.rows), self.writer.fresh("@local"));
        self.writer.globals.insert(format!("{name} = internal addrspace(3) global {whole} undef"));
        let row = match self.random.bool() {
            true => self.writer.name(format!("sub i64 {}, %row", self.rows - 1)),
            false => "%row".into(),
        };
        let element = |program: &mut Program, index: String| {
            let path = format!("{whole}, {whole} addrspace(3)* {name}, i64 0, i64 {row}, {index}");
            format!("{ty} addrspace(3)* {}", program.writer.name(format!("getelementptr {path}")))
        };
        for at in 0..length {
            let (place, value) = (element(self, format!("i64 {at}")), self.pick(ty));
            self.writer.line(format!("store volatile {value}, {place}"));
        }
        let index = self.index(1, length).to_string();
        let place = element(self, index);
        vec![self.writer.value(ty, format!("load volatile {ty}, {place}"))]
    }

    /// A constant table, or a variable in which each work-item changes its own element.
    pub fn variable(&mut self) -> Vec<Value> {
        let (ty, name) = (self.storable_type(), self.writer.fresh("@variable"));
        let is_written = self.one_in(3) && self.route.has_shared_variables();
        let length = if is_written { self.rows } else { self.random.usize(2..12) };
        let elements =
            Vec::from_iter((0..length).map(|_| self.constant(ty).to_string())).join(", ");
        let (whole, kind) =
            (format!("[{length} x {ty}]"), if is_written { "global" } else { "constant" });
        self.writer.globals.insert(format!("{name} = internal {kind} {whole} [{elements}]"));
        let index = if is_written { "i64 %row".into() } else { self.index(1, length).to_string() };
        let place = self
            .writer
            .name(format!("getelementptr inbounds {whole}, {whole}* {name}, i64 0, {index}"));
        let old = self.writer.value(ty, format!("load {ty}, {ty}* {place}"));
        if is_written {
            let new = self.pick(ty);
            self.writer.line(format!("store {new}, {ty}* {place}"));
        }
        vec![old]
    }

    /// Integers, since no route needs to keep the bits of a NaN.
    pub fn unaligned_read(&mut self) -> Vec<Value> {
        let ty = Int(8 << self.random.u32(1..4)).lanes(self.width());
        let offset = self.random.usize(1..16);
        let row = self.writer.row("%in", inputs::offset(ty.scalar, FIRST_NOISE) + offset, ty);
        let align = 1 << (offset | ty.scalar.bytes()).trailing_zeros();
        vec![self.writer.value(ty, format!("load {ty}, {ty}{GLOBAL} {row}, align {align}"))]
    }

    pub fn copy(&mut self) -> Vec<Value> {
        let ty = Int(8).lanes([2, 4, 8, self.random.usize(3..=24)][self.random.usize(..4)]);
        let from = self.writer.row(
            "%in",
            inputs::offset(Int(8), FIRST_NOISE) + self.random.usize(..16),
            ty,
        );
        let to = self.writer.add_output(ty, "a copy".into());
        let [to, from] = [to, from]
            .map(|row| self.writer.name(format!("bitcast {ty}{GLOBAL} {row} to i8{GLOBAL}")));
        let (bytes, length) = (format!("i8{GLOBAL}"), ty.lanes.to_string());
        let arguments = [
            (bytes.clone(), &to[..]),
            (bytes, &from),
            ("i64".into(), &length),
            ("i1".into(), "false"),
        ];
        let call = self.writer.intrinsic("void", "memcpy.p1i8.p1i8.i64", &arguments);
        self.writer.line(call);
        Vec::new()
    }

    /// Pointers to the elements at `indices` from `start`, and their type.
    fn pointers(&mut self, ty: Type, start: &str, indices: &Value) -> (String, String) {
        let scalar = ty.scalar;
        let first = self.writer.name(format!("bitcast {ty}{GLOBAL} {start} to {scalar}{GLOBAL}"));
        let all = self
            .writer
            .name(format!("getelementptr {scalar}, {scalar}{GLOBAL} {first}, {indices}"));
        (format!("<{} x {scalar}{GLOBAL}>", ty.lanes), all)
    }

    pub fn masked_read(&mut self) -> Vec<Value> {
        let ty = self.number().lanes(self.width());
        let (mask, old) = (self.pick(ty.with(BOOL)), self.pick(ty));
        let first = self.random.usize(..=ELEMENTS - self.rows * ty.lanes) * ty.scalar.bytes();
        let row = self.writer.row(
            "%in",
            inputs::offset(ty.scalar, self.random.usize(..SLOTS)) + first,
            ty,
        );
        let (suffix, align) = (ty.suffix(), ty.scalar.bytes().to_string());
        let (name, (pointer_type, pointer)) = if self.random.bool() {
            (format!("masked.load.{suffix}.p1{suffix}"), (format!("{ty}{GLOBAL}"), row))
        } else {
            let indices = self.index(ty.lanes, ty.lanes);
            (
                format!("masked.gather.{suffix}.{}", pointers_suffix(ty)),
                self.pointers(ty, &row, &indices),
            )
        };
        let arguments = [
            (pointer_type, &pointer[..]),
            ("i32".into(), &align),
            (mask.ty.to_string(), &mask.name),
            (ty.to_string(), &old.name),
        ];
        let call = self.writer.intrinsic(&ty.to_string(), &name, &arguments);
        vec![self.writer.value(ty, call)]
    }

    /// The lanes of a scatter may collide.
    pub fn masked_write(&mut self) -> Vec<Value> {
        let data = self.vector(|scalar| scalar != Int(1));
        let (ty, mask) = (data.ty, self.pick(data.ty.with(BOOL)));
        let row = self.writer.add_output(ty, format!("a masked write of {}", data.name));
        let (suffix, align) = (ty.suffix(), ty.scalar.bytes().to_string());
        let (name, (pointer_type, pointer)) = if self.random.bool() {
            (format!("masked.store.{suffix}.p1{suffix}"), (format!("{ty}{GLOBAL}"), row))
        } else {
            let indices = self.index(ty.lanes, ty.lanes);
            (
                format!("masked.scatter.{suffix}.{}", pointers_suffix(ty)),
                self.pointers(ty, &row, &indices),
            )
        };
        let arguments = [
            (ty.to_string(), &data.name[..]),
            (pointer_type, &pointer),
            ("i32".into(), &align),
            (mask.ty.to_string(), &mask.name),
        ];
        let call = self.writer.intrinsic("void", &name, &arguments);
        self.writer.line(call);
        Vec::new()
    }
}

fn pointers_suffix(ty: Type) -> String {
    format!("v{}p1{}", ty.lanes, ty.scalar.lanes(1).suffix())
}
