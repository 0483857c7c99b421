//! Writes the text of a function, one scalar instruction at a time.

use std::fmt::Write;

/// The items of a list, up to the bracket that closes it.
pub fn list_items(text: &str) -> Vec<&str> {
    let (mut items, mut start, mut depth) = (Vec::new(), 0, 0);
    for (at, symbol) in text.char_indices() {
        match symbol {
            '(' | '<' | '[' | '{' => depth += 1,
            ')' | '>' | ']' | '}' if depth > 0 => depth -= 1,
            ',' | ')' | '}' if depth == 0 => {
                items.push(text[start..at].trim());
                start = at + 1;
                if symbol != ',' {
                    break;
                }
            }
            _ => {}
        }
    }
    items
}

/// The length and the element type of a vector or an array.
pub fn shape(ty: &str) -> (usize, &str) {
    let (length, element) = ty[1..ty.len() - 1].split_once(" x ").expect("a vector or an array");
    (length.parse().unwrap(), element)
}

#[derive(Clone)]
pub struct Typed {
    pub ty: String,
    pub name: String,
}

pub fn typed(ty: &str, name: &str) -> Typed {
    Typed { ty: ty.into(), name: name.into() }
}

pub fn number(ty: &str, value: usize) -> Typed {
    typed(ty, &value.to_string())
}

impl std::fmt::Display for Typed {
    fn fmt(&self, out: &mut std::fmt::Formatter) -> std::fmt::Result {
        write!(out, "{} {}", self.ty, self.name)
    }
}

pub struct Writer<'a> {
    pub module: &'a str,
    pub result: &'a str,
    pub parameters: Vec<Typed>,
    pub code: String,
    pub block: usize,
}

impl Writer<'_> {
    pub fn arguments<const N: usize>(&self) -> [Typed; N] {
        std::array::from_fn(|at| self.parameters[at].clone())
    }

    pub fn emit(&mut self, ty: &str, instruction: String) -> Typed {
        let name = format!("%v{}", self.code.len());
        writeln!(self.code, "{name} = {instruction}").unwrap();
        typed(ty, &name)
    }

    pub fn binary(&mut self, opcode: &str, left: &Typed, right: &Typed) -> Typed {
        let ty = if opcode.starts_with("icmp") { "i1" } else { &left.ty };
        self.emit(ty, format!("{opcode} {left}, {}", right.name))
    }

    pub fn add_product(&mut self, sum: &Typed, left: &Typed, right: &Typed) -> Typed {
        let product = self.binary("mul", left, right);
        self.binary("add", sum, &product)
    }

    pub fn select(&mut self, condition: &Typed, on: &Typed, off: &Typed) -> Typed {
        self.emit(&on.ty, format!("select {condition}, {on}, {off}"))
    }

    pub fn extract(&mut self, vector: &Typed, index: &Typed) -> Typed {
        self.emit(shape(&vector.ty).1, format!("extractelement {vector}, {index}"))
    }

    pub fn lane(&mut self, vector: &Typed, lane: usize) -> Typed {
        self.extract(vector, &number("i32", lane))
    }

    pub fn insert(&mut self, vector: &Typed, element: &Typed, index: &Typed) -> Typed {
        self.emit(&vector.ty, format!("insertelement {vector}, {element}, {index}"))
    }

    /// The result, from each of its lanes.
    pub fn by_lanes(&mut self, mut each: impl FnMut(&mut Self, usize) -> Typed) -> Typed {
        let mut vector = typed(self.result, "poison");
        for lane in 0..shape(self.result).0 {
            let element = each(self, lane);
            vector = self.insert(&vector, &element, &number("i32", lane));
        }
        vector
    }

    /// The types of the members of an array or of a named struct.
    pub fn member_types(&self, ty: &str) -> Vec<String> {
        if ty.starts_with('[') {
            return vec![shape(ty).1.into(); shape(ty).0];
        }
        let (_, fields) = self.module.split_once(&format!("{ty} = type {{")).expect("a named type");
        list_items(fields).into_iter().map(String::from).collect()
    }

    pub fn members(&mut self, whole: &Typed) -> Vec<Typed> {
        let types = self.member_types(&whole.ty).into_iter().enumerate();
        types.map(|(at, ty)| self.emit(&ty, format!("extractvalue {whole}, {at}"))).collect()
    }

    pub fn aggregate(&mut self, ty: &str, members: &[Typed]) -> Typed {
        let insert =
            |whole, (at, member)| self.emit(ty, format!("insertvalue {whole}, {member}, {at}"));
        members.iter().enumerate().fold(typed(ty, "poison"), insert)
    }

    /// Runs `instruction` only if `on`, and gives the number of the block before it.
    fn guard(&mut self, on: &Typed, instruction: &str) -> usize {
        let [before, taken, after] = [0, 1, 2].map(|step| self.block + step);
        writeln!(self.code, "br {on}, label %b{taken}, label %b{after}\nb{taken}:").unwrap();
        writeln!(self.code, "{instruction}\nbr label %b{after}\nb{after}:").unwrap();
        self.block = after;
        before
    }

    pub fn load_if(&mut self, on: &Typed, address: &Typed, old: &Typed) -> Typed {
        let (ty, name) = (&old.ty, format!("%loaded{}", self.block));
        let before = self.guard(on, &format!("{name} = load {ty}, {address}, align 1"));
        self.emit(ty, format!("phi {ty} [{}, %b{before}], [{name}, %b{}]", old.name, before + 1))
    }

    pub fn store_if(&mut self, on: &Typed, address: &Typed, value: &Typed) {
        self.guard(on, &format!("store {value}, {address}, align 1"));
    }
}
