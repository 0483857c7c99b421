//! Builds one case: a kernel to lower, and the reference that says what it must do. The two are
//! the same text, except inside `only`.

use crate::choices::Choices;
use crate::memory::WINDOW_BYTES;
use crate::setting::Setting;
use crate::value::{Type, Value, float, int};
use std::collections::BTreeSet;
use std::fmt::{Display, Write};

#[derive(Clone, Copy, PartialEq)]
pub enum Side {
    Kernel,
    Reference,
}

pub struct Program {
    pub choose: Choices,
    pub setting: Setting,
    name: String,
    values: u32,
    side: Option<Side>,
    parameters: Vec<String>,
    arguments: Vec<(String, i64)>,
    globals: String,
    declarations: BTreeSet<String>,
    prologue: String,
    bodies: [String; 2],
    results: Vec<Value>,
    result_bytes: usize,
}

/// A finished program.
pub struct Case {
    pub name: String,
    /// The globals and the function, for each `Side`.
    pub texts: [String; 2],
    pub declarations: BTreeSet<String>,
    /// The type and the address of each pointer after that to the results.
    pub arguments: Vec<(String, i64)>,
    pub result_bytes: usize,
    pub choices: Vec<u32>,
}

/// The size of `%results`, into which every case stores.
pub const RESULT_BYTES: usize = 1 << 18;

impl Case {
    /// A function that is its own reference, and has no parameter but its results.
    pub fn of_text(name: &str, text: &str) -> Case {
        Case {
            name: name.into(),
            texts: [text.into(), text.into()],
            declarations: BTreeSet::new(),
            arguments: Vec::new(),
            result_bytes: 0,
            choices: Vec::new(),
        }
    }

    pub fn call(&self) -> String {
        let results = format!(
            "i8 addrspace(1)* bitcast ([{RESULT_BYTES} x i8] addrspace(1)* @results to i8 addrspace(1)*)"
        );
        let spell = |(ty, number): &(String, i64)| format!("{ty} inttoptr (i64 {number} to {ty})");
        let arguments = std::iter::once(results).chain(self.arguments.iter().map(spell));
        format!("call void @{}({})", self.name, list(arguments))
    }
}

pub fn list(items: impl IntoIterator<Item = impl Display>) -> String {
    items.into_iter().map(|item| item.to_string()).collect::<Vec<String>>().join(", ")
}

impl Program {
    pub fn new(name: String, choose: Choices, setting: Setting) -> Program {
        Program {
            choose,
            setting,
            name,
            values: 0,
            side: None,
            parameters: vec!["i8 addrspace(1)* noalias %results".into()],
            arguments: Vec::new(),
            globals: String::new(),
            declarations: BTreeSet::new(),
            prologue: String::new(),
            bodies: Default::default(),
            results: Vec::new(),
            result_bytes: 0,
        }
    }

    pub fn finish(mut self) -> Case {
        for result in std::mem::take(&mut self.results) {
            self.observe_now(&result);
        }
        let Program { name, globals, prologue, .. } = &self;
        let signature = format!("void @{name}({})", list(&self.parameters));
        let head = match self.setting.device {
            Some(_) => format!(
                r#"dllexport spir_kernel {signature} "VCFunction" "VCSLMSize"="{WINDOW_BYTES}""#
            ),
            None => signature,
        };
        Case {
            name: name.clone(),
            texts: self
                .bodies
                .each_ref()
                .map(|body| format!("{globals}define {head} {{\n{prologue}{body}  ret void\n}}\n")),
            declarations: self.declarations.clone(),
            arguments: self.arguments.clone(),
            result_bytes: self.result_bytes,
            choices: self.choose.taken.clone(),
        }
    }

    /// What `build` emits goes to one side only.
    pub fn only<T>(&mut self, side: Side, build: impl FnOnce(&mut Program) -> T) -> T {
        self.side = Some(side);
        let built = build(self);
        self.side = None;
        built
    }

    /// One value for what each side computed in its own way.
    pub fn unite(&mut self, kernel: &Value, reference: &Value) -> Value {
        let text = &mut self.bodies[Side::Reference as usize];
        writeln!(text, "  {} = bitcast {reference} to {}", kernel.text, kernel.ty).unwrap();
        kernel.clone()
    }

    pub fn line(&mut self, text: impl Display) {
        for side in [Side::Kernel, Side::Reference] {
            if self.side.is_none_or(|only| only == side) {
                writeln!(self.bodies[side as usize], "  {text}").unwrap();
            }
        }
    }

    pub fn fresh(&mut self, ty: &Type) -> Value {
        self.values += 1;
        ty.spelled(format!("%v{}", self.values))
    }

    /// Emits an instruction whose result has the type `ty`.
    pub fn emit(&mut self, ty: &Type, instruction: impl Display) -> Value {
        let value = self.fresh(ty);
        self.line(format!("{} = {instruction}", value.text));
        value
    }

    pub fn new_block(&mut self) {
        self.values += 1;
        self.line(format!("br label %b{0}\nb{0}:", self.values));
    }

    pub fn declare(&mut self, declaration: String) {
        self.declarations.insert(declaration);
    }

    /// Declares and calls `name`, with a suffix for each of the `overloads`.
    pub fn call(
        &mut self,
        result: Option<&Type>,
        name: &str,
        overloads: &[&Type],
        arguments: &[Value],
    ) -> Option<Value> {
        let suffix: String = overloads.iter().map(|ty| format!(".{}", ty.suffix())).collect();
        let head = format!("{} @{name}{suffix}", result.map_or("void".into(), Type::to_string));
        self.declare(format!("declare {head}({})", list(arguments.iter().map(|value| &value.ty))));
        let call = format!("call {head}({})", list(arguments));
        match result {
            Some(ty) => return Some(self.emit(ty, call)),
            None => self.line(call),
        }
        None
    }

    pub fn cast(&mut self, opcode: &str, value: &Value, to: &Type) -> Value {
        match value.ty == *to {
            true => value.clone(),
            false => self.emit(to, format!("{opcode} {value} to {to}")),
        }
    }

    pub fn binary(&mut self, opcode: &str, left: &Value, right: &Value) -> Value {
        let is_comparison = opcode.starts_with("icmp");
        let ty = if is_comparison { left.ty.with_scalar(int(1)) } else { left.ty.clone() };
        self.emit(&ty, format!("{opcode} {left}, {}", right.text))
    }

    pub fn select(&mut self, condition: &Value, on: &Value, off: &Value) -> Value {
        let ty = self.computed_type(&on.ty);
        let [on_bits, off_bits] = [on, off].map(|value| self.cast("bitcast", value, &ty));
        let chosen = self.emit(&ty, format!("select {condition}, {on_bits}, {off_bits}"));
        self.cast("bitcast", &chosen, &on.ty)
    }

    pub fn freeze(&mut self, value: &Value) -> Value {
        let bits = self.cast("bitcast", value, &self.computed_type(&value.ty));
        let frozen = self.emit(&bits.ty, format!("freeze {bits}"));
        self.cast("bitcast", &frozen, &value.ty)
    }

    /// Intel's compiler can load and store bfloat, but has no instruction that takes it.
    fn computed_type(&self, ty: &Type) -> Type {
        let is_beyond_device = self.setting.device.is_some() && ty.element == "bfloat";
        if is_beyond_device { ty.with_scalar(int(16)) } else { ty.clone() }
    }

    pub fn shuffle(&mut self, vector: &Value, lanes: impl IntoIterator<Item = u32>) -> Value {
        let lanes: Vec<i64> = lanes.into_iter().map(i64::from).collect();
        let mask = int(32).vector(lanes.len() as u32).constants(&lanes);
        let ty = vector.ty.vector(lanes.len() as u32);
        self.emit(&ty, format!("shufflevector {vector}, {} undef, {mask}", vector.ty))
    }

    pub fn splat(&mut self, scalar: &Value, lanes: u32) -> Value {
        let ty = scalar.ty.vector(lanes);
        let first = self.emit(&ty, format!("insertelement {ty} undef, {scalar}, i32 0"));
        self.shuffle(&first, vec![0; lanes as usize])
    }

    /// Steps a pointer to `element`, or each in a vector, by a scalar or vector index.
    pub fn gep(&mut self, element: &Type, pointer: &Value, index: &Value) -> Value {
        let ty = index.ty.lanes.map_or(pointer.ty.clone(), |lanes| pointer.ty.vector(lanes));
        self.emit(&ty, format!("getelementptr {element}, {pointer}, {index}"))
    }

    /// A pointer parameter, for which the caller passes `address`.
    pub fn parameter(&mut self, ty: &Type, attributes: &str, address: i64) -> Value {
        // A driver picks the address of a kernel's local pointer.
        if self.setting.device.is_some() && *ty == int(8).pointer(3) {
            let number = self.input(&int(64), &[address]);
            return self.cast("inttoptr", &number, ty);
        }
        let value = self.fresh(ty);
        self.parameters.push(format!("{ty} {attributes} {}", value.text));
        self.arguments.push((ty.to_string(), address));
        value
    }

    /// Integers that the lowering cannot see, loaded at the start of the function.
    pub fn input(&mut self, ty: &Type, numbers: &[i64]) -> Value {
        let value = self.fresh(ty);
        let global = format!("@{}.{}", self.name, &value.text[1..]);
        let (contents, load) =
            (ty.constants(numbers), format!("load {ty}, {ty} addrspace(1)* {global}"));
        writeln!(self.globals, "{global} = addrspace(1) global {contents}, align 16").unwrap();
        writeln!(self.prologue, "  {} = {load}, align 16", value.text).unwrap();
        value
    }

    /// `input`, or now and then a constant.
    pub fn integers(&mut self, ty: &Type, numbers: &[i64]) -> Value {
        if self.choose.one_in(4) { ty.constants(numbers) } else { self.input(ty, numbers) }
    }

    /// An element type of `bytes`.
    pub fn element(&mut self, bytes: u32) -> Type {
        let mut options = match bytes {
            2 => vec![int(16), float("half"), float("bfloat")],
            4 => vec![int(32), float("float")],
            8 => vec![int(64), float("double"), int(8).pointer(1)],
            _ => vec![int(8 * bytes)],
        };
        options.retain(|ty| self.setting.has_type(ty));
        self.choose.pick(&options)
    }

    /// Arbitrary run-time data, from the same bytes as memory's first contents.
    pub fn data(&mut self, ty: &Type) -> Value {
        let noise = &mut self.choose.noise;
        let mut number = || (noise.i64(..) & !0x4040_4040_4040_4040) + 0x2626_2626_2626_2626;
        let numbers: Vec<i64> = (0..ty.count()).map(|_| number()).collect();
        let bits = self.input(&ty.with_scalar(int(ty.bits)), &numbers);
        self.cast(if ty.is_pointer() { "inttoptr" } else { "bitcast" }, &bits, ty)
    }

    /// What a disabled lane is to keep.
    pub fn pass_through(&mut self, ty: &Type) -> Value {
        match self.choose.below(6) {
            0..3 => self.data(ty),
            kind => ty.spelled(["zeroinitializer", "undef", "poison"][kind as usize - 3]),
        }
    }

    /// Compares `value` between the sides, by a store at the end of the function. A byte that is
    /// junk in the reference may be anything in the kernel.
    pub fn observe(&mut self, value: &Value) {
        self.results.push(value.clone());
    }

    /// `observe`, by a store at this point.
    pub fn observe_now(&mut self, value: &Value) {
        let value = match value.ty.bits {
            1 => self.cast("zext", value, &value.ty.with_scalar(int(8))),
            _ => value.clone(),
        };
        let slot = self.result_slot(value.ty.count() * value.ty.element_bytes());
        let slot = self.cast("bitcast", &slot, &value.ty.pointer(1));
        self.line(format!("store {value}, {slot}, align 16"));
    }

    /// Observes integers that only the kernel computes, and that must be `numbers`.
    pub fn expect(&mut self, found: &Value, numbers: &[i64]) {
        let copy = format!("bitcast {found} to {}", found.ty);
        let found = self.only(Side::Kernel, |program| program.emit(&found.ty, copy));
        let found = self.unite(&found, &found.ty.constants(numbers));
        self.observe(&found);
    }

    /// Room among the results, aligned to 16.
    pub fn result_slot(&mut self, bytes: u32) -> Value {
        let (results, start) = (int(8).pointer(1).spelled("%results"), self.result_bytes as i64);
        self.result_bytes += bytes.next_multiple_of(16) as usize;
        assert!(self.result_bytes <= RESULT_BYTES);
        self.gep(&int(8), &results, &int(64).constant(start))
    }

    /// Gives a fast-math flag to the last call of one side.
    pub fn flag_last_call(&mut self, side: Side, flag: &str) {
        let body = &mut self.bodies[side as usize];
        body.insert_str(body.rfind("call ").expect("a call") + "call ".len(), &format!("{flag} "));
    }
}
