//! The common built-in functions of OpenCL C, in plain IR, for a target whose library lacks them.

pub mod atomics;
mod conversions;
mod geometry;
mod mixed;
mod numbers;
mod results;
mod roundings;
mod transfers;

use crate::decode::opencl::{self, is_opencl_c};
use crate::driver::Session;
use crate::ir::walk::{calls, replace_each};
use crate::ir::{Builder, Call, Definition, Signedness, Value};

/// A call, and the builder that is placed before it.
struct BuiltIn<'a> {
    builder: &'a Builder,
    call: Call,
    name: &'a str,
    given: &'a [Value],
    /// That of the first parameter, or of what it points to.
    signedness: Signedness,
}

/// Gives what replaces the call, or `None` for a name or for types that it does not know. Any value
/// serves for a call that gives none.
type Rule = fn(&BuiltIn) -> Option<Value>;

const RULES: [Rule; 5] =
    [results::build, transfers::build, conversions::build, numbers::build, mixed::build];

pub fn run(session: &mut Session, function: Definition) {
    let (builder, lacks) = (&session.builder, session.lacks());
    let lacked =
        if is_opencl_c(session.module) { lacks.built_ins } else { lacks.built_ins_elsewhere };
    replace_each(builder, calls(function), |call| {
        let of_c = opencl::BuiltIn::of_c(call).filter(|_| lacks.c_library);
        let is_of_c = of_c.is_some();
        let decoded = of_c.or_else(|| opencl::BuiltIn::of(call))?;
        let has_lacked_vector =
            call.arguments().filter_map(|own| own.ty().lanes()).any(lacks.passed_vectors);
        if !is_of_c && !lacked.holds(&decoded.name) && !has_lacked_vector {
            return None;
        }
        if call
            .arguments()
            .chain([call.value()])
            .any(|own| own.ty().is_scalable() || own.ty().holds_bfloat())
        {
            return None;
        }
        let (name, given, signedness) = (&decoded.name, &decoded.arguments, decoded.signedness());
        RULES.iter().find_map(|rule| rule(&BuiltIn { builder, call, name, given, signedness }))
    });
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
