//! Calls of functions that are written on the way, with structs in and out.

use super::program::Program;
use crate::types::Type;
use crate::writer::Value;
use std::mem;

/// The first parameters of each function, with which it can load inputs and store results.
const CONTEXT: &str = "i8 addrspace(1)* %in, i8 addrspace(1)* %out, i64 %row";

fn structure(types: &[Type]) -> String {
    format!("{{{}}}", Vec::from_iter(types.iter().map(Type::to_string)).join(", "))
}

#[derive(Clone, Copy)]
enum Passing {
    Apart,
    InStruct,
    ByCopy,
}

impl Program<'_> {
    fn pack(&mut self, whole: &str, fields: &[Value]) -> String {
        let mut packed = "undef".to_owned();
        for (at, field) in fields.iter().enumerate() {
            packed = self.writer.name(format!("insertvalue {whole} {packed}, {field}, {at}"));
        }
        packed
    }

    fn unpack(&mut self, packed: &str, types: &[Type]) -> Vec<Value> {
        let whole = structure(types);
        let field = |(at, &ty): (usize, &Type)| {
            self.writer.value(ty, format!("extractvalue {whole} {packed}, {at}"))
        };
        types.iter().enumerate().map(field).collect()
    }

    pub fn call(&mut self) -> Vec<Value> {
        let passing =
            self.random.choice([Passing::Apart, Passing::InStruct, Passing::ByCopy]).unwrap();
        let types = match passing {
            Passing::ByCopy => vec![self.storable_type(), self.storable_type()],
            Passing::Apart | Passing::InStruct => self.some_types(),
        };
        let (results, whole) = (self.some_types(), structure(&types));
        let given = Vec::from_iter(types.iter().map(|&ty| self.pick(ty)));
        let callee = self.function(passing, &types, &results);
        let mut kept = None;
        let arguments = match passing {
            Passing::Apart => Vec::from_iter(given.iter().map(Value::to_string)).join(", "),
            Passing::InStruct => format!("{whole} {}", self.pack(&whole, &given)),
            Passing::ByCopy => {
                let (packed, place) =
                    (self.pack(&whole, &given), self.writer.name(format!("alloca {whole}")));
                self.writer.line(format!("store {whole} {packed}, {whole}* {place}"));
                format!("{whole}* byval({whole}) {}", kept.insert(place))
            }
        };
        let returned = self
            .writer
            .name(format!("call {} {callee}({CONTEXT}, {arguments})", structure(&results)));
        let mut values = self.unpack(&returned, &results);
        // The callee has overwritten only its copy.
        if let Some(place) = kept {
            let packed = self.writer.name(format!("load {whole}, {whole}* {place}"));
            values.push(self.unpack(&packed, &types).remove(0));
        }
        values
    }

    fn function(&mut self, passing: Passing, types: &[Type], results: &[Type]) -> String {
        let (name, whole, result) =
            (self.writer.fresh("@helper"), structure(types), structure(results));
        let outer =
            (mem::take(&mut self.writer.body), mem::take(&mut self.pool), self.block.clone());
        self.start_block("entry");
        let (parameters, locals) = match passing {
            Passing::Apart => {
                let locals = Vec::from_iter(
                    types.iter().map(|&ty| Value { ty, name: self.writer.fresh("%given") }),
                );
                (Vec::from_iter(locals.iter().map(Value::to_string)).join(", "), locals)
            }
            Passing::InStruct => (format!("{whole} %given"), self.unpack("%given", types)),
            Passing::ByCopy => {
                let packed = self.writer.name(format!("load {whole}, {whole}* %given"));
                self.writer.line(format!("store {whole} zeroinitializer, {whole}* %given"));
                (format!("{whole}* byval({whole}) %given"), self.unpack(&packed, types))
            }
        };
        let values = self.scope(&locals, results);
        let packed = self.pack(&result, &values);
        let attribute = if self.random.bool() { "noinline" } else { "" };
        self.writer.globals.insert(format!(
            "define internal {result} {name}({CONTEXT}, {parameters}) {attribute} {{\n{}  ret {result} {packed}\n}}",
            self.writer.body
        ));
        (self.writer.body, self.pool, self.block) = outer;
        name
    }
}
