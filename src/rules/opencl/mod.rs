//! The common built-in functions of OpenCL C, in plain IR. The emulator has no library, so it needs
//! all of them, and so does a shader. Intel's library for GenX has most.

mod conversions;
mod geometry;
mod mixed;
mod numbers;
mod transfers;

use crate::decode::mangling::split;
use crate::driver::Session;
use crate::ir::{Builder, Call, Function, Signedness, Value};
use rustc_hash::FxHashSet;

/// A call of a mangled function in a module of OpenCL C.
struct BuiltIn<'a> {
    builder: &'a Builder,
    call: Call,
    name: &'a str,
    given: Vec<Value>,
    /// That of the first parameter, or of what it points to.
    signedness: Signedness,
}

/// Gives what replaces the call, or `None` for a name or for types that it does not know. Any value
/// serves for a call that gives none.
type Rule = fn(&BuiltIn) -> Option<Value>;

const ALL: [Rule; 4] = [transfers::build, conversions::build, numbers::build, mixed::build];

pub fn is_built_in(callee: Function) -> bool {
    callee.is_declaration()
        && split(&callee.name()).is_some()
        && callee.module().has_named_metadata("opencl.ocl.version")
}

/// Builds the call in a function of its own, to see whether that can be done.
pub fn is_known(call: Call) -> bool {
    let module = call.callee().module();
    let types = Vec::from_iter(call.arguments().map(Value::ty));
    let (builder, trial) =
        (Builder::new(module), module.add_function("", call.ty().function(&types)));
    builder.at_end(trial.append_block());
    let is_known = build(&builder, call, trial.parameters().collect(), &ALL).is_some();
    let callees = FxHashSet::from_iter(trial.instructions().filter_map(|at| at.callee()));
    trial.erase();
    callees.into_iter().filter(|callee| callee.value().is_unused()).for_each(Function::erase);
    is_known
}

/// Those that Intel's tools lack, abort on or get wrong: they make `abs` of `abs_diff`.
pub fn lower_for_genx(session: &mut Session, function: Function) {
    let faulty: Rule = |on| match on.name {
        "abs_diff" | "add_sat" | "sub_sat" => numbers::build(on),
        _ => None,
    };
    lower(session, function, &[transfers::build, faulty]);
}

pub fn lower_all(session: &mut Session, function: Function) {
    lower(session, function, &ALL);
}

/// What replaces a call that only computes, or loads or stores a vector.
pub fn without_library(builder: &Builder, call: Call) -> Option<Value> {
    let rules = [transfers::build, numbers::build, mixed::build];
    build(builder, call, call.arguments().collect(), &rules)
}

fn lower(session: &mut Session, function: Function, rules: &[Rule]) {
    let calls = function.calls_and_moves().0.into_iter();
    for (call, _) in calls.filter(|&(_, callee)| is_built_in(callee)) {
        session.begin(call);
        match build(&session.builder, call, call.arguments().collect(), rules) {
            Some(_) if call.ty().is_void() => session.erase(call.instruction()),
            Some(new) => session.replace(call, new),
            None => {}
        }
    }
}

fn build(builder: &Builder, call: Call, given: Vec<Value>, rules: &[Rule]) -> Option<Value> {
    let mangled = call.callee().name();
    let (name, codes) = split(&mangled).unwrap_or((&mangled, ""));
    let built_in = BuiltIn { builder, call, name, given, signedness: first_signedness(codes) };
    rules.iter().find_map(|rule| rule(&built_in))
}

/// Skips the codes of pointers, qualifiers and lanes, as in `PU3AS1VU7_Atomicj` and `Dv4_j`.
fn first_signedness(codes: &str) -> Signedness {
    let codes = codes.replace("_Atomic", "").replace("Dv", "");
    match codes.chars().find(char::is_ascii_lowercase) {
        Some('h' | 't' | 'j' | 'm') => Signedness::Unsigned,
        _ => Signedness::Signed,
    }
}

impl BuiltIn<'_> {
    fn intrinsic(&self, name: &str, arguments: &[Value]) -> Value {
        self.builder.call_llvm(&format!("llvm.{name}"), &[arguments[0].ty()], arguments)
    }

    /// A scalar in as many lanes as `model` has.
    fn spread_like(&self, model: Value, scalar: Value) -> Value {
        model.ty().lanes().map_or(scalar, |lanes| self.builder.splat(scalar, lanes))
    }

    fn fold_lanes(&self, x: Value, join: impl Fn(Value, Value) -> Value) -> Value {
        let lane = |at: u32| self.builder.extract_element(x, self.builder.int(32, at.into()));
        (0..x.ty().lanes().unwrap_or(0)).map(lane).reduce(join).unwrap_or(x)
    }

    /// `name` is `min`, `max` or another that LLVM has for both kinds of integer.
    fn by_sign(&self, name: &str, x: Value, y: Value) -> Value {
        let name = match (x.ty().scalar().float_bits(), self.signedness) {
            (Some(_), _) => format!("{name}num"),
            (_, Signedness::Signed) => format!("s{name}"),
            (_, Signedness::Unsigned) => format!("u{name}"),
        };
        self.intrinsic(&name, &[x, y])
    }
}
