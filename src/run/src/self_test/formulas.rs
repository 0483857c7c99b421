//! Arithmetic on each pair of 16 edge values. formulas.txt has the code, and messages.txt that
//! with GenX's own intrinsics.

use super::Kernel;
use super::text::{Scalar, expand, function};
use crate::Array;
use crate::number::encode;

const PAIRS: usize = 256;

#[rustfmt::skip]
const FLOATS: [f64; 16] = [
    0.0, -0.0, 1.0, -1.0, 0.5, -2.5, 3.0, 41.0, 0.3, -0.1, 97.0, 255.5, -7.0, f64::INFINITY, f64::NEG_INFINITY, f64::NAN,
];

/// What the code of messages.txt starts with.
const ADDRESSES: &str = "%own.row = getelementptr T, T addrspace(1)* %out, i32 %first; \
    %mine = bitcast T addrspace(1)* %own.row to [T] addrspace(1)*; store [T] %z, [T] addrspace(1)* %mine, align ALIGN; \
    %on = icmp sgt [T] %z, %x; %from = ptrtoint T addrspace(1)* %row to i64; %to = ptrtoint T addrspace(1)* %own.row to i64; \
    %from.all = getelementptr T, T addrspace(1)* %row, [i32] #i32(0 1); %froms = ptrtoint <LANES x T addrspace(1)*> %from.all to [i64]; \
    %to.all = getelementptr T, T addrspace(1)* %own.row, [i32] #i32(0 1); %tos = ptrtoint <LANES x T addrspace(1)*> %to.all to [i64]";

pub fn kernels() -> Vec<Kernel> {
    let plain = read(include_str!("formulas.txt"), str::to_owned);
    [plain, read(include_str!("messages.txt"), with_addresses)].concat()
}

fn with_addresses(code: &str) -> String {
    let every = |step: usize| expand(&format!("[i32] #i32(0 {step})"), 32 / step);
    format!("{ADDRESSES}; {code}")
        .replace("LEFT", "%left = load [T], [T] addrspace(1)* %mine, align ALIGN")
        .replace("HALF", &every(2))
        .replace("QUARTER", &every(4))
}

fn read(table: &str, complete: fn(&str) -> String) -> Vec<Kernel> {
    let rows = table.lines().filter(|line| !line.is_empty() && !line.starts_with("//"));
    let mut all = Vec::new();
    for row in rows {
        let [name, shapes, result, code] = Vec::from_iter(row.split(" | "))[..] else {
            panic!("a formula has four columns: {row}");
        };
        for shape in shapes.split(' ') {
            let (lanes, given) = shape.split_once('x').unwrap_or(("1", shape));
            let [given, result] = [given, &result.replace('T', given)].map(Scalar::named);
            let code = &complete(code)
                .replace("LANES", lanes)
                .replace("ALIGN", &given.bytes().to_string());
            all.push(kernel(name, code, lanes.parse().expect("a count of lanes"), given, result));
        }
    }
    all
}

/// A kernel of one formula.
pub fn probe(code: &str, ty: Scalar) -> Kernel {
    kernel("probe", code, 1, ty, ty)
}

fn kernel(name: &str, code: &str, lanes: usize, given: Scalar, result: Scalar) -> Kernel {
    let load = |name: &str, start: usize| {
        format!(
            "%{name}.at = getelementptr T, T addrspace(1)* %row, i32 {start}; \
            %{name}.all = bitcast T addrspace(1)* %{name}.at to [T] addrspace(1)*; \
            %{name} = load [T], [T] addrspace(1)* %{name}.all, align {}",
            given.bytes()
        )
    };
    let body = format!(
        "%first = mul i32 %id, {lanes}; %row = getelementptr T, T addrspace(1)* %in, i32 %first; {}; {}; {}; \
        %rounds = add i32 %own, 1; %odd = trunc i32 %id to i1; {code}; \
        %r.at = getelementptr {result}, {result} addrspace(1)* %out, i32 %first; \
        %r.all = bitcast {result} addrspace(1)* %r.at to [{result}] addrspace(1)*; \
        store [{result}] %r, [{result}] addrspace(1)* %r.all, align {}",
        load("x", 0),
        load("y", PAIRS),
        load("z", 2 * PAIRS),
        result.bytes()
    );
    let ir = function("T", &result.to_string(), &body).replace('T', &given.to_string());
    let rows = PAIRS / lanes;
    let items = if rows < 8 { rows } else { rows / 8 * 8 } as u32;
    Kernel::new(
        format!("{name} {lanes} x {given}"),
        expand(&ir, lanes),
        items,
        inputs(given),
        (result, PAIRS),
    )
}

/// `%x` and `%y` take each pair of values, and `%z` goes round.
fn inputs(ty: Scalar) -> Array {
    let edges: [String; 16] = match ty {
        Scalar::Float(_) => FLOATS.map(|number| number.to_string()),
        Scalar::Int(bits) => {
            let (most, half) = ((1i128 << (bits - 1)) - 1, 1i128 << (bits / 2));
            [0, 1, -1, 2, 3, -5, 7, 9, 99, -100, half, half - 1, -half, most, -most, -most - 1]
                .map(|of| of.to_string())
        }
    };
    let picks: [fn(usize) -> usize; 3] = [|at| at % 16, |at| at / 16, |at| (at * 7 + at / 16) % 16];
    let bytes = |index: usize| {
        encode(&edges[index], &ty.to_string()).expect("it fits").into_iter().take(ty.bytes())
    };
    Array::new(
        "in",
        ty.element(),
        picks.iter().flat_map(|pick| (0..PAIRS).map(pick)).flat_map(bytes).collect(),
    )
}
