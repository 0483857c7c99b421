//! The GenX intrinsics on integers that work lane by lane, by the vISA specification.

use crate::decode::{Refusal, expect_arguments};
use crate::ir::IntPredicate::{self, *};
use crate::ir::Opcode::{self, *};
use crate::ir::Signedness::{self, Signed, Unsigned};
use crate::ir::{Builder, Call, Value};

type Rule = fn(&Builder, &[Value]) -> Value;

/// The rule gets its operands widened so far that nothing wraps, and its result is then cut or
/// clamped.
#[derive(Clone, Copy)]
pub struct Arithmetic {
    rule: Rule,
    operands: Signedness,
    /// The range to which the result is clamped.
    saturation: Option<Signedness>,
    is_widened: bool,
}

/// Those whose names start with the signedness of the result and of the operands, as `usadd.sat`.
const MIXED: [(&str, usize, Rule); 7] = [
    ("trunc", 1, |_, x| x[0]),
    ("add", 2, |b, x| b.add(x[0], x[1])),
    ("add3", 3, |b, x| b.add(b.add(x[0], x[1]), x[2])),
    ("avg", 2, |b, x| by(b, LLVMAShr, by(b, LLVMAdd, b.add(x[0], x[1]), 1), 1)),
    ("mul", 2, |b, x| b.binary(LLVMMul, x[0], x[1])),
    ("mad", 3, |b, x| b.add(b.binary(LLVMMul, x[0], x[1]), x[2])),
    ("shl", 2, shift_left),
];

/// The same for `dp4a`, whose rule depends on the signedness of its operands.
const DOT_PRODUCTS: [(&str, usize, Rule); 2] = [
    ("sdp4a", 3, |b, x| dot_product(b, x, Signed)),
    ("udp4a", 3, |b, x| dot_product(b, x, Unsigned)),
];

/// Those whose names start with the signedness of the operands, as `smax`.
const SIGNED: [(&str, usize, Rule); 3] = [
    ("min", 2, |b, x| keep(b, LLVMIntSLT, x[0], x[1])),
    ("max", 2, |b, x| keep(b, LLVMIntSGT, x[0], x[1])),
    ("mulh", 2, |b, x| by(b, LLVMAShr, b.binary(LLVMMul, x[0], x[1]), own_bits(x[0]))),
];

/// Those that work at the width of their operands.
const ON_BITS: [(&str, usize, Rule); 11] = [
    ("absi", 1, |b, x| keep(b, LLVMIntSGT, x[0], b.binary(LLVMSub, x[0].ty().zero(), x[0]))),
    ("cbit", 1, |b, x| b.call_llvm("llvm.ctpop", &[x[0].ty()], x)),
    ("bfrev", 1, |b, x| b.call_llvm("llvm.bitreverse", &[x[0].ty()], x)),
    ("lzd", 1, |b, x| zeros(b, "llvm.ctlz", x[0])),
    ("fbl", 1, |b, x| first_bit(b, "llvm.cttz", x[0])),
    ("ufbh", 1, |b, x| first_bit(b, "llvm.ctlz", x[0])),
    ("sfbh", 1, |b, x| {
        let signs = by(b, LLVMAShr, x[0], bits(x[0]) - 1);
        first_bit(b, "llvm.ctlz", b.binary(LLVMXor, x[0], signs))
    }),
    ("rol", 2, |b, x| b.call_llvm("llvm.fshl", &[x[0].ty()], &[x[0], x[0], x[1]])),
    ("ror", 2, |b, x| b.call_llvm("llvm.fshr", &[x[0].ty()], &[x[0], x[0], x[1]])),
    ("add3", 3, |b, x| b.add(b.add(x[0], x[1]), x[2])),
    ("bfn", 4, truth_table),
];

/// The factor by which operands are widened: a product of two and a sign must fit.
const WIDENING: u32 = 4;

impl Arithmetic {
    pub fn decode(call: Call, name: &str) -> Option<Result<Arithmetic, Refusal>> {
        let find = |table: &[(&str, usize, Rule)], name: &str| {
            table.iter().find(|row| row.0 == name).map(|row| (row.1, row.2))
        };
        let sign = |at: usize| match name.as_bytes().get(at)? {
            b's' => Some(Signed),
            b'u' => Some(Unsigned),
            _ => None,
        };
        let (stem, saturates) =
            name.strip_suffix(".sat").map_or((name, false), |stem| (stem, true));
        let ((count, rule), operands, is_widened) = if let Some(found) = find(&ON_BITS, name) {
            (found, Unsigned, false)
        } else if let Some(found) = name.get(1..).and_then(|rest| find(&SIGNED, rest)) {
            (found, sign(0)?, true)
        } else {
            let found = find(&MIXED, stem.get(2..)?).or(find(&DOT_PRODUCTS, stem.get(1..)?))?;
            (found, sign(0).and(sign(1))?, true)
        };
        let saturation = if saturates { sign(0) } else { None };
        let arithmetic = Arithmetic { rule, operands, saturation, is_widened };
        Some(check(call, name, count).map(|()| arithmetic))
    }

    pub fn emit(self, builder: &Builder, arguments: &[Value], result_bits: u32) -> Value {
        let own = arguments.iter().map(|&argument| bits(argument)).max().expect("an operand");
        let width = if self.is_widened { WIDENING * own } else { bits(arguments[0]) };
        let widen = |&argument: &Value| builder.resize(argument, width, self.operands);
        let mut result = (self.rule)(builder, &arguments.iter().map(widen).collect::<Vec<Value>>());
        if let Some(range) = self.saturation {
            result = builder.sext_or_trunc(result, width.max(2 * result_bits));
            let one = result.ty().constant(1);
            let past = by(builder, LLVMShl, one, result_bits - u32::from(range == Signed));
            let greatest = builder.binary(LLVMSub, past, one);
            let least = builder.binary(
                LLVMSub,
                if range == Signed { past.ty().zero() } else { past },
                past,
            );
            result = keep(builder, LLVMIntSGT, keep(builder, LLVMIntSLT, result, greatest), least);
        }
        builder.resize(result, result_bits, if self.is_widened { Signed } else { Unsigned })
    }
}

fn check(call: Call, name: &str, count: usize) -> Result<(), Refusal> {
    expect_arguments(call, count)?;
    let has_table = name == "bfn";
    if has_table && call.operand(3).as_unsigned().is_none() {
        return Err("the truth table must be a constant".into());
    }
    let values = call.arguments().take(count - usize::from(has_table)).chain([call.value()]);
    let fits = |value: Value| {
        value.ty().lanes() == call.ty().lanes()
            && value.ty().scalar().int_bits().is_some_and(|bits| match name.contains("dp4a") {
                true => bits == 32,
                false => matches!(bits, 8 | 16 | 32 | 64),
            })
    };
    match values.into_iter().all(fits) {
        true => Ok(()),
        false => Err("the operands and the result must be integers of one lane count".into()),
    }
}

fn bits(value: Value) -> u32 {
    value.ty().scalar().int_bits().expect("integers")
}

/// The width of an operand before it was widened.
fn own_bits(widened: Value) -> u32 {
    bits(widened) / WIDENING
}

fn by(builder: &Builder, opcode: Opcode, value: Value, constant: u32) -> Value {
    builder.binary(opcode, value, value.ty().constant(constant.into()))
}

fn keep(builder: &Builder, test: IntPredicate, left: Value, right: Value) -> Value {
    builder.select(builder.compare(test, left, right), left, right)
}

fn zeros(builder: &Builder, name: &str, value: Value) -> Value {
    builder.call_llvm(name, &[value.ty()], &[value, builder.int(1, 0)])
}

/// All ones if no bit is set.
fn first_bit(builder: &Builder, name: &str, value: Value) -> Value {
    let is_empty = builder.compare(LLVMIntEQ, value, value.ty().zero());
    builder.select(is_empty, value.ty().constant(-1), zeros(builder, name, value))
}

/// The count is its low five bits, or six for qwords.
fn shift_left(builder: &Builder, x: &[Value]) -> Value {
    let own = own_bits(x[0]).max(32);
    let [value, count] = [x[0], x[1]].map(|value| builder.sext_or_trunc(value, WIDENING * own));
    builder.binary(LLVMShl, value, by(builder, LLVMAnd, count, own - 1))
}

/// The first operand plus the four products of bytes of the others.
fn dot_product(builder: &Builder, x: &[Value], signedness: Signedness) -> Value {
    let byte = |of: Value, at: u32| {
        let low = builder.zext_or_trunc(by(builder, LLVMLShr, of, 8 * at), 8);
        builder.resize(low, bits(of), signedness)
    };
    (0..4).fold(x[0], |sum, at| {
        builder.add(sum, builder.binary(LLVMMul, byte(x[1], at), byte(x[2], at)))
    })
}

/// Bit `a + 2 * b + 4 * c` of the table is the result for the bits `a`, `b` and `c`.
fn truth_table(builder: &Builder, x: &[Value]) -> Value {
    let (table, ty) = (x[3].as_unsigned().expect("a constant"), x[0].ty());
    let literal = |row: u64, at: usize| match row >> at & 1 {
        1 => x[at],
        _ => builder.binary(LLVMXor, x[at], ty.constant(-1)),
    };
    (0..8).filter(|row| table >> row & 1 == 1).fold(ty.zero(), |any, row| {
        let both = builder.binary(LLVMAnd, literal(row, 0), literal(row, 1));
        builder.binary(LLVMOr, any, builder.binary(LLVMAnd, both, literal(row, 2)))
    })
}
