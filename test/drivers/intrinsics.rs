//! The intrinsics that `spirv-lower` writes out, at the values where they differ from their kin.

use crate::case::Case;
use crate::spirv::FLAVOURS;
use std::fmt::Write;

/// A body whose results go, one after another, to the buffer of 64-bit integers.
#[derive(Default)]
struct Body {
    text: String,
    results: usize,
}

fn vector(element: &str, lanes: usize) -> String {
    format!("<{lanes} x {element}>")
}

impl Body {
    /// Gives the value with its type.
    fn define(&mut self, ty: &str, instruction: &str) -> String {
        let name = format!("%v{}", self.text.len());
        writeln!(self.text, "  {name} = {instruction}").unwrap();
        format!("{ty} {name}")
    }

    fn call(&mut self, ty: &str, name: &str, arguments: &[&str]) -> String {
        self.define(ty, &format!("call {ty} @llvm.{name}({})", arguments.join(", ")))
    }

    fn load(&mut self, element: &str, lanes: usize) -> String {
        let skipped = self.text.len() % 1000;
        let at =
            self.define("PTR", &format!("getelementptr {element}, PTR %{element}, i32 {skipped}"));
        let ty = vector(element, lanes);
        self.define(&ty, &format!("load {ty}, {at}, align 1"))
    }

    fn mask(&mut self, lanes: usize) -> String {
        let (bytes, ty) = (self.load("i8", lanes), vector("i1", lanes));
        self.define(&ty, &format!("trunc {bytes} to {ty}"))
    }

    /// Constants that no pass can fold, since they go through memory.
    fn hidden(&mut self, element: &str, values: &[i64]) -> String {
        let (wide, ty) = (vector("i64", values.len()), vector(element, values.len()));
        let lanes = Vec::from_iter(values.iter().map(|value| format!("i64 {value}"))).join(", ");
        writeln!(self.text, "  store volatile {wide} <{lanes}>, PTR %double, align 8").unwrap();
        let loaded = self.define(&wide, &format!("load volatile {wide}, PTR %double, align 8"));
        let bits = vector(&element.replace("float", "i32").replace("double", "i64"), values.len());
        let bits = self.resize(&loaded, "trunc", &bits);
        self.define(&ty, &format!("bitcast {bits} to {ty}"))
    }

    fn resize(&mut self, value: &str, cast: &str, to: &str) -> String {
        match value.starts_with(to) {
            true => value.to_owned(),
            false => self.define(to, &format!("{cast} {value} to {to}")),
        }
    }

    fn keep(&mut self, value: &str) {
        let ty = value.rsplit_once(' ').unwrap().0;
        let lanes = ty.strip_prefix('<').and_then(|ty| ty.split(' ').next()?.parse().ok());
        let bits =
            self.resize(value, "bitcast", &ty.replace("float", "i32").replace("double", "i64"));
        let wide =
            self.resize(&bits, "zext", &lanes.map_or("i64".into(), |lanes| vector("i64", lanes)));
        let at = self.define("PTR", &format!("getelementptr i64, PTR %i64, i32 {}", self.results));
        writeln!(self.text, "  store {wide}, {at}, align 8").unwrap();
        self.results += lanes.unwrap_or(1);
    }

    fn keep_call(&mut self, ty: &str, name: &str, arguments: &[&str]) {
        let value = self.call(ty, name, arguments);
        self.keep(&value);
    }

    fn keep_fields(&mut self, fields: &[&str], name: &str, arguments: &[&str]) {
        let whole = self.call(&format!("{{ {} }}", fields.join(", ")), name, arguments);
        for (at, field) in fields.iter().enumerate() {
            let value = self.define(field, &format!("extractvalue {whole}, {at}"));
            self.keep(&value);
        }
    }

    fn agrees_with_lli(self, name: &str) {
        let text = format!("define void @body(BUFFERS) {{\n{}  ret void\n}}\n", self.text);
        Case::new(name, text, 1).compare(&FLAVOURS).unwrap();
    }
}

#[test]
fn lane_moves() {
    let mut body = Body::default();
    let [x, y] = [(); 2].map(|()| body.load("i16", 18));
    let ty = |lanes| vector("i16", lanes);
    let (part, mask) = (body.load("i16", 6), body.mask(18));
    body.keep_call(&ty(18), "stepvector", &[]);
    body.keep_call(&ty(18), "vector.reverse", &[&x]);
    body.keep_call(&ty(18), "vector.splice.left", &[&x, &y, "i32 5"]);
    body.keep_call(&ty(18), "vector.splice.right", &[&x, &y, "i32 5"]);
    body.keep_call(&ty(6), "vector.extract", &[&x, "i64 12"]);
    body.keep_call(&ty(18), "vector.insert", &[&x, &part, "i64 6"]);
    body.keep_call(&ty(36), "vector.interleave2", &[&x, &y]);
    body.keep_fields(&[&ty(9), &ty(9)], "vector.deinterleave2", &[&x]);
    body.keep_call(&ty(18), "vp.merge", &[&mask, &x, &y, "i32 11"]);
    body.keep_call(&ty(18), "matrix.transpose", &[&x, "i32 3", "i32 6"]);
    body.keep_call(&ty(12), "matrix.multiply", &[&x, &part, "i32 6", "i32 3", "i32 2"]);
    body.agrees_with_lli("lane-moves");
}

#[test]
fn searches_and_masked_reductions() {
    let mut body = Body::default();
    let (words, floats) = (body.load("i32", 21), body.load("float", 21));
    let some = body.hidden("i1", &Vec::from_iter((0..21).map(|lane| (lane % 6 == 5).into())));
    let none = body.hidden("i1", &[0; 21]);
    for mask in [&some, &none] {
        body.keep_call("i64", "experimental.cttz.elts", &[mask, "i1 false"]);
        body.keep_call("i32", "experimental.vector.extract.last.active", &[&words, mask, "i32 7"]);
        for name in ["add", "mul", "and", "or", "xor", "smax", "smin", "umax", "umin"] {
            let arguments = ["i32 1234567", &words, mask, "i32 17"];
            body.keep_call("i32", &format!("vp.reduce.{name}"), &arguments);
        }
        for name in ["fadd", "fmul", "fmax", "fmin", "fmaximum", "fminimum"] {
            let arguments = ["float 1.5", &floats, mask, "i32 17"];
            body.keep_call("float", &format!("vp.reduce.{name}"), &arguments);
        }
    }
    body.agrees_with_lli("reductions");
}

#[test]
fn overflows() {
    let mut body = Body::default();
    for bits in [8, 32, 64] {
        let (element, least) = (format!("i{bits}"), -1i64 << (bits - 1));
        let edges = [0, 1, -1, 3, least, !least, 1 << (bits / 2)];
        let x = body.hidden(&element, &Vec::from_iter(edges.iter().flat_map(|&edge| [edge; 7])));
        let y = body.hidden(&element, &edges.repeat(7));
        for name in ["uadd", "sadd", "usub", "ssub", "umul", "smul"] {
            let fields = [&vector(&element, 49)[..], &vector("i1", 49)];
            body.keep_fields(&fields, &format!("{name}.with.overflow"), &[&x, &y]);
        }
        for name in ["uadd.sat", "sadd.sat", "usub.sat", "ssub.sat"] {
            body.keep_call(&vector(&element, 49), name, &[&x, &y]);
        }
    }
    body.agrees_with_lli("overflows");
}

#[test]
fn long_products() {
    let mut body = Body::default();
    for bits in [65, 128, 200] {
        let ty = format!("i{bits}");
        let [x, y] = [(); 2].map(|()| {
            let words = body.load("i32", 7);
            let long = body.resize(&words, "bitcast", "i224");
            body.resize(&long, "trunc", &ty)
        });
        let product = body.define(&ty, &format!("mul {x}, {}", y.rsplit(' ').next().unwrap()));
        let long = body.resize(&product, "zext", "i256");
        let words = body.resize(&long, "bitcast", "<8 x i32>");
        body.keep(&words);
    }
    body.agrees_with_lli("long-products");
}

#[test]
fn float_classes_conversions_and_powers() {
    let mut body = Body::default();
    for (element, bits, fraction) in [("float", 32, 23), ("double", 64, 52)] {
        let (sign, normal) = (-1i64 << (bits - 1), 1i64 << fraction);
        let infinite = !sign & -normal;
        let quiet = infinite + normal / 2;
        let edges =
            [0, 1, normal - 1, normal, infinite - 1, infinite, infinite + 1, quiet - 1, quiet];
        let edges = body.hidden(element, &[edges, edges.map(|edge| edge | sign)].concat());
        for classes in (0..10).map(|bit| 1 << bit).chain([0, 3, 504, 516, 60, 1023]) {
            body.keep_call("<18 x i1>", "is.fpclass", &[&edges, &format!("i32 {classes}")]);
        }
        let halves = body.load(element, 18);
        let ty = vector(element, 18);
        let larger = body.define(&ty, &format!("fmul {halves}, splat ({element} 4.0)"));
        for name in ["fptosi.sat", "fptoui.sat"] {
            for to in ["i1", "i8", "i32", "i64"] {
                body.keep_call(&vector(to, 18), name, &[&edges]);
                body.keep_call(&vector(to, 18), name, &[&larger]);
            }
        }
        body.keep_call("<18 x i32>", "lrint", &[&halves]);
    }
    let bases =
        body.hidden("float", &[2.0f32, -2.0, 0.5, -1.0, 4.0].map(|base| base.to_bits().into()));
    for exponent in [0, 1, 5, -3, 40] {
        let one = body.hidden("i32", &[exponent]);
        let variable = body.define("i32", &format!("extractelement {one}, i32 0"));
        for exponent in [variable, format!("i32 {exponent}")] {
            body.keep_call("<5 x float>", "powi", &[&bases, &exponent]);
        }
    }
    let half = body.load("float", 1);
    let half = body.define("float", &format!("extractelement {half}, i32 0"));
    body.keep_call("i64", "lround", &[&half]);
    body.agrees_with_lli("floats");
}

/// The runtimes' precision is their own, so the results are rounded to hundredths.
#[test]
fn sincos_and_exp10() {
    let mut body = Body::default();
    let x = body.hidden("float", &[0.0f32, 1.0, -2.0, 0.5, 2.0].map(|x| x.to_bits().into()));
    let both = body.call("{ <5 x float>, <5 x float> }", "sincos", &[&x]);
    let [sine, cosine] =
        [0, 1].map(|at| body.define("<5 x float>", &format!("extractvalue {both}, {at}")));
    for value in [sine, cosine, body.call("<5 x float>", "exp10", &[&x])] {
        let hundredths = body.define("<5 x float>", &format!("fmul {value}, splat (float 100.0)"));
        body.keep_call("<5 x i32>", "lrint", &[&hundredths]);
    }
    body.agrees_with_lli("sincos");
}
