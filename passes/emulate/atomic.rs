//! The operations of atomic messages, each as a function `i64 (i64 old, i64 first, i64 second)`.

use super::runtime;
use crate::decode::message::Message;
use crate::ir::{Builder, FloatPredicate, Function, IntPredicate, Opcode, Value};
use crate::target::intrinsics::Role;

/// By LSC sub-opcode, from 8. The legacy `cmpxchg` and `fcmpwr` compare with their second source,
/// and LSC's `cas` and `fcas` with their first.
const LSC_OPERATIONS: [&str; 19] = [
    "inc", "dec", "load", "xchg", "add", "sub", "imin", "imax", "min", "max", "cas", "fadd",
    "fsub", "fmin", "fmax", "fcas", "and", "or", "xor",
];

/// The operation's legacy name, if it has one.
pub fn operation(message: &Message) -> &'static str {
    match message.constant(Role::SubOpcode) {
        Some(code) => LSC_OPERATIONS[code as usize - 8],
        None => message.intrinsic.name.rsplit('.').next().expect("a name"),
    }
}

pub fn is_float(operation: &str) -> bool {
    operation.starts_with('f')
}

/// Finds or defines the function for `operation` on items of `bits`.
pub fn function(builder: &Builder, operation: &str, bits: u32) -> Function {
    let word = builder.int_type(64);
    let function = runtime::function(builder, &format!("{operation}.{bits}"), word, &[word; 3]);
    if function.is_declaration() {
        function.make_link_once();
        let builder = &Builder::new(builder.module());
        builder.at_end(function.append_block());
        let mut items = function.parameters().map(|item| builder.zext_or_trunc(item, bits));
        let items = [(); 3].map(|_| items.next().expect("three parameters"));
        let apply = if is_float(operation) { apply_to_floats } else { apply_to_integers };
        builder.ret(Some(builder.zext_or_trunc(apply(builder, operation, items), 64)));
    }
    function
}

fn apply_to_integers(
    builder: &Builder,
    operation: &str,
    [old, first, second]: [Value; 3],
) -> Value {
    use {IntPredicate::*, Opcode::*};
    let first_if = |better| builder.select(builder.compare(better, first, old), first, old);
    let swap = |expected, new| builder.select(builder.compare(LLVMIntEQ, old, expected), new, old);
    match operation {
        "inc" => builder.binary(LLVMAdd, old, old.ty().constant(1)),
        "dec" => builder.binary(LLVMSub, old, old.ty().constant(1)),
        "load" => old,
        "xchg" => first,
        "add" => builder.binary(LLVMAdd, old, first),
        "sub" => builder.binary(LLVMSub, old, first),
        "imin" => first_if(LLVMIntSLT),
        "imax" => first_if(LLVMIntSGT),
        "min" => first_if(LLVMIntULT),
        "max" => first_if(LLVMIntUGT),
        "cmpxchg" => swap(second, first),
        "cas" => swap(first, second),
        "and" => builder.binary(LLVMAnd, old, first),
        "or" => builder.binary(LLVMOr, old, first),
        "xor" => builder.binary(LLVMXor, old, first),
        _ => unreachable!("no integer atomic {operation}"),
    }
}

fn apply_to_floats(builder: &Builder, operation: &str, items: [Value; 3]) -> Value {
    use {FloatPredicate::*, Opcode::*};
    let float = builder.module().context().float(items[0].ty().int_bits().expect("an integer"));
    let [old, first, second] = items.map(|item| builder.bitcast(item, float));
    // A number wins over a NaN.
    let first_if = |better| {
        let is_better = builder.compare_floats(better, first, old);
        let old_is_nan = builder.compare_floats(LLVMRealUNO, old, old);
        builder.select(builder.binary(LLVMOr, is_better, old_is_nan), first, old)
    };
    builder.to_bits(match operation {
        "fadd" => builder.binary(LLVMFAdd, old, first),
        "fsub" => builder.binary(LLVMFSub, old, first),
        "fmin" => first_if(LLVMRealOLT),
        "fmax" => first_if(LLVMRealOGT),
        "fcmpwr" => builder.select(builder.compare_floats(LLVMRealOEQ, old, second), first, old),
        "fcas" => builder.select(builder.compare_floats(LLVMRealOEQ, old, first), second, old),
        _ => unreachable!("no float atomic {operation}"),
    })
}
