//! Calls of GenX intrinsics, and the kernels that hold them.

use std::collections::BTreeMap;
use std::fmt::{self, Write};

#[derive(Clone, Copy)]
pub struct Vector(pub u32, pub &'static str);

#[derive(Clone)]
pub enum Operand {
    /// Known only at run time.
    Varying(Vector),
    /// A type and a value.
    Fixed(String, String),
}

pub struct Call {
    pub name: String,
    pub result: Option<Vector>,
    pub operands: Vec<Operand>,
}

impl fmt::Display for Vector {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "<{} x {}>", self.0, self.1)
    }
}

impl Operand {
    fn ty(&self) -> String {
        match self {
            Operand::Varying(vector) => vector.to_string(),
            Operand::Fixed(ty, _) => ty.clone(),
        }
    }

    fn spelled(&self, name: &str) -> String {
        match self {
            Operand::Varying(vector) => format!("{vector} {name}"),
            Operand::Fixed(ty, value) => format!("{ty} {value}"),
        }
    }
}

impl fmt::Display for Call {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let operands: Vec<String> = self.operands.iter().map(|it| it.spelled("%v")).collect();
        write!(out, "{} {}({})", self.result_type(), self.name, operands.join(", "))
    }
}

impl Call {
    fn result_type(&self) -> String {
        self.result.map_or("void".into(), |vector| vector.to_string())
    }

    /// The instructions that make the operands, call `callee` and keep its result alive.
    fn write(&self, body: &mut String, callee: &str, number: usize) -> fmt::Result {
        let mut arguments = Vec::new();
        for (at, operand) in self.operands.iter().enumerate() {
            let name = format!("%v{number}.{at}");
            if let Operand::Varying(vector) = operand {
                vector.write_varying(body, &name, 16 * number + at)?;
            }
            arguments.push(operand.spelled(&name));
        }
        let call = format!("call {} {callee}({})", self.result_type(), arguments.join(", "));
        let Some(result @ Vector(count, element)) = self.result else {
            return writeln!(body, "{call}");
        };
        writeln!(
            body,
            "%r{number} = {call}
             %last{number} = extractelement {result} %r{number}, i32 {}
             %at{number} = getelementptr i8, i8 addrspace(1)* %out, i64 {}
             %to{number} = bitcast i8 addrspace(1)* %at{number} to {element} addrspace(1)*
             store {element} %last{number}, {element} addrspace(1)* %to{number}",
            count - 1,
            64 * number
        )
    }
}

impl Vector {
    /// Computes a value from `%x`. It is not loaded, since plain loads have faults of their own.
    fn write_varying(self, body: &mut String, name: &str, salt: usize) -> fmt::Result {
        let Vector(count, element) = self;
        let whole = match element {
            "i1" | "float" => "i32",
            "double" => "i64",
            "half" => "i16",
            _ => element,
        };
        let (lanes, seed) = (Vector(count, whole), if whole == "i64" { "%wide" } else { "%x" });
        let source = if whole == "i64" { "i64" } else { "i32" };
        let cast = if whole == source { "bitcast" } else { "trunc" };
        writeln!(
            body,
            "{name}.salted = xor {source} {seed}, {salt}
             {name}.cast = {cast} {source} {name}.salted to {whole}
             {name}.one = insertelement {lanes} zeroinitializer, {whole} {name}.cast, i32 0"
        )?;
        match element {
            "i1" => writeln!(body, "{name} = icmp eq {lanes} {name}.one, zeroinitializer"),
            _ => writeln!(body, "{name} = bitcast {lanes} {name}.one to {self}"),
        }
    }
}

/// A module with the kernels `@k0`, `@k1` and so on.
pub fn module(kernels: &[Vec<&Call>]) -> String {
    const BUFFER: &str = "%intel.buffer_rw_t addrspace(1)*";
    const IMAGE: &str = "%opencl.image2d_rw_t addrspace(1)*";
    let mut ir = format!(
        r#"target datalayout = "e-p:64:64-i64:64-n8:16:32"
        target triple = "spir64-unknown-unknown"
        %intel.buffer_rw_t = type opaque
        %opencl.image2d_rw_t = type opaque
        attributes #0 = {{ "VCFunction" "VCSLMSize"="1024" }}
        declare i32 @llvm.genx.address.convert.i32.p1buffer({BUFFER})
        declare i32 @llvm.genx.address.convert.i32.p1image({IMAGE})
        "#
    );
    let mut callees = BTreeMap::new();
    for (kernel, calls) in kernels.iter().enumerate() {
        let mut body = String::new();
        for (number, call) in calls.iter().enumerate() {
            let types: Vec<String> = call.operands.iter().map(Operand::ty).collect();
            // Any suffix tells overloads apart, but a name that is not overloaded must have none.
            let is_overloaded = call.result.is_some() || types.iter().any(|ty| ty.starts_with('<'));
            let suffix =
                if is_overloaded { format!(".v{}i8", callees.len() + 1) } else { String::new() };
            let signature = (call.result_type(), &call.name, types.join(", "));
            let callee =
                callees.entry(signature).or_insert(format!("@llvm.genx.{}{suffix}", call.name));
            call.write(&mut body, callee, number).unwrap();
        }
        ir += &format!(
            "define dllexport spir_kernel void @k{kernel}(
                 i8 addrspace(1)* %out, i32 %x, i64 %wide, {BUFFER} %b, {IMAGE} %i) #0 {{
             %buffer = call i32 @llvm.genx.address.convert.i32.p1buffer({BUFFER} %b)
             %image = call i32 @llvm.genx.address.convert.i32.p1image({IMAGE} %i)
             {body}ret void\n}}\n"
        );
    }
    for ((result, _, types), callee) in callees {
        ir += &format!("declare {result} {callee}({types})\n");
    }
    ir
}
