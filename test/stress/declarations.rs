//! A right call of every operation that we know, with seeded damage to its types and operands.

use crate::scaled;
use fastrand::Rng;
use genx_lower::inkwell::{context::Context, memory_buffer::MemoryBuffer, module::Module};
use genx_lower::target::intrinsics::{Access, Family, Intrinsic, Role, all};
use genx_lower::target::lsc::is_float_atomic;
use genx_lower::{Error, Lowering};
use std::cell::Cell;

/// The result type and the operands, each a type and a value; `%` is a value unknown until run time.
#[derive(Clone)]
struct Call {
    name: String,
    result: String,
    operands: Vec<(String, String)>,
}

const VIEW: &str = "{ ptr addrspace(3), ptr addrspace(3), i32, [1 x i32], [1 x i32] }";

#[rustfmt::skip]
const TYPES: &[&str] = &[
    "i1", "i8", "i16", "i32", "i64", "i128", "half", "float", "x86_fp80", "ptr", "ptr addrspace(7)",
    "<1 x i1>", "<12 x i1>", "<16 x i1>", "<1 x i32>", "<4 x i32>", "<12 x i32>", "<12 x i64>", "<12 x i16>",
    "<12 x i7>", "<48 x i8>", "<12 x float>", "<12 x ptr>", "<24 x i32>", "<70000 x i32>", "<vscale x 12 x i32>",
    "<vscale x 12 x i1>", "[0 x i32]", "[1 x i32]", "[2 x i64]", "[1 x <12 x i32>]", "[1 x <12 x i1>]", "{}", "{ ptr, ptr, i64 }",
    "{ ptr addrspace(1), ptr addrspace(3), i32, [1 x i32], [1 x i32] }", VIEW,
];
const INTEGERS: [i64; 12] = [0, 1, 2, 3, 4, 5, 8, 15, 16, 254, -1, i32::MAX as i64];

fn spelled(name: &str, result: &str, operands: &[&str]) -> Call {
    let operand = |text: &&str| match text.split_once(" = ") {
        Some((ty, value)) => (ty.to_owned(), value.to_owned()),
        None => (text.to_string(), "%".to_owned()),
    };
    Call {
        name: name.into(),
        result: result.into(),
        operands: operands.iter().map(operand).collect(),
    }
}

fn message(row: &Intrinsic) -> Call {
    let is_float = row.access == Access::Atomic && row.sub_opcode.is_some_and(is_float_atomic);
    let data = if is_float { "<12 x float>" } else { "<12 x i32>" };
    let operand = |&role: &Role| {
        let Some(bits) = row.bits(role) else { return data.to_owned() };
        let value = match role {
            Role::Predicate | Role::Address | Role::U | Role::V | Role::R | Role::Lod => {
                return format!("<12 x i{bits}>");
            }
            Role::Surface | Role::Base => return format!("i{bits}"),
            Role::SubOpcode => row.sub_opcode.unwrap_or(12),
            Role::DataSize => 3,
            Role::Channels | Role::VectorSize | Role::Order => 1,
            Role::Scale => matches!(row.family, Family::Lsc | Family::LscQuad).into(),
            _ => 0,
        };
        format!("i{bits} = {value}")
    };
    let operands: Vec<String> = row.operands.iter().map(operand).collect();
    let result = if matches!(row.access, Access::Load | Access::Atomic) { data } else { "void" };
    spelled(
        &format!("llvm.genx.{}", row.name),
        result,
        &operands.iter().map(String::as_str).collect::<Vec<&str>>(),
    )
}

#[rustfmt::skip]
fn others() -> Vec<Call> {
    let (data, mask, row) = ("<12 x i32>", "<12 x i1>", "[1 x i32]");
    let region = ["i32 = 0", "i32 = 4", "i32 = 2", "i16 = 4", "i32 = undef"];
    vec![
        spelled("llvm.genx.rdregioni", "<4 x i32>", &[&[data][..], &region].concat()),
        spelled("llvm.genx.rdregionf", "<4 x float>", &[&["<12 x float>"][..], &region].concat()),
        spelled("llvm.genx.wrregioni", data, &[&[data, "<4 x i32>"][..], &region, &["<4 x i1>"]].concat()),
        spelled("llvm.genx.wrregionf", "<12 x float>", &[&["<12 x float>", "<4 x float>"][..], &region, &["i1 = true"]].concat()),
        spelled("llvm.genx.rdpredregion", "<4 x i1>", &[mask, "i32 = 4"]),
        spelled("llvm.genx.wrpredregion", mask, &[mask, "<4 x i1>", "i32 = 4"]),
        spelled("memref.subview.x", VIEW, &[VIEW, row, row, row, "i32 = 0"]),
        spelled("memref.gather.x", data, &[VIEW, "[1 x <12 x i32>]", mask, data]),
        spelled("memref.scatter.x", "void", &[VIEW, "[1 x <12 x i32>]", mask, data]),
        spelled("memref.maskedload.x", data, &[VIEW, row, mask, data]),
        spelled("memref.maskedstore.x", "void", &[VIEW, row, mask, data]),
        spelled("simd.ballot.x", "<4 x i32>", &["i32 = 3", mask]),
    ]
}

/// These are right only for SPIR-V.
fn ballots() -> Vec<Call> {
    vec![
        spelled("__spirv_GroupNonUniformBallot", "<4 x i32>", &["i32 = 2", "i1"]),
        spelled("_Z16sub_group_balloti", "<4 x i32>", &["i32"]),
    ]
}

impl Call {
    fn damage(&mut self, random: &mut Rng) {
        let ty = TYPES[random.usize(..TYPES.len())].to_owned();
        let at = random.usize(..self.operands.len().max(1));
        match (random.u8(..8), self.operands.get_mut(at)) {
            (0, _) => self.result = if random.u8(..4) == 0 { "void".into() } else { ty },
            (1, Some(_)) => drop(self.operands.remove(at)),
            (2, Some(operand)) => *operand = (ty, "%".into()),
            (3, Some(operand)) => {
                operand.1 = ["%", "undef", "poison", "zeroinitializer"][random.usize(..4)].into()
            }
            (4 | 5, Some(operand)) if ["i8", "i16", "i32"].contains(&&operand.0[..]) => {
                let value = INTEGERS[random.usize(..INTEGERS.len())];
                operand.1 = match &operand.0[..] {
                    "i8" => (value as i8).to_string(),
                    "i16" => (value as i16).to_string(),
                    _ => value.to_string(),
                };
            }
            // Another type wherever this one stands, which is how a front end gets it wrong.
            (4..=6, Some(operand)) => {
                let old = operand.0.clone();
                for operand in self.operands.iter_mut().filter(|operand| operand.0 == old) {
                    *operand = (ty.clone(), "%".into());
                }
                if self.result == old {
                    self.result = ty;
                }
            }
            _ => self.operands.insert(at, (ty, "undef".into())),
        }
    }

    fn module(&self, triple: &str) -> String {
        let Call { name, result, operands } = self;
        let list = |item: &dyn Fn(usize, &str, &str) -> String| {
            let items = operands.iter().enumerate().map(|(at, (ty, value))| item(at, ty, value));
            items.collect::<Vec<String>>().join(", ")
        };
        let parameters = list(&|at, ty, _| format!("{ty} %{at}"));
        let arguments = list(&|at, ty, value| {
            if value == "%" { format!("{ty} %{at}") } else { format!("{ty} {value}") }
        });
        let call = format!("call {result} @{name}({arguments})");
        let body = if result == "void" {
            format!("{call}\nret void")
        } else {
            format!("%r = {call}\nret {result} %r")
        };
        format!(
            "target triple = \"{triple}\"\ndeclare {result} @{name}({parameters})\ndefine {result} @f({parameters}) {{\n{body}\n}}"
        )
    }
}

/// Tells whether the pass took the module; a refusal names the function and leaves it alone.
fn is_taken(ir: &str, pass: impl Fn(&Module) -> Result<(), Error>) -> bool {
    let context = Context::create();
    let buffer = MemoryBuffer::create_from_memory_range_copy(ir.as_bytes(), "case");
    let module =
        context.create_module_from_ir(buffer).unwrap_or_else(|error| panic!("{error}\n{ir}"));
    module.verify().unwrap_or_else(|error| panic!("{error}\n{ir}"));
    let before = module.print_to_string();
    let outcome = pass(&module);
    module.verify().unwrap_or_else(|error| panic!("invalid output: {error}\n{ir}"));
    if let Err(error) = &outcome {
        let is_refusal = |said: &genx_lower::Diagnostic| {
            said.function.is_some() && !said.message.contains("refuted")
        };
        assert!(error.diagnostics.iter().all(is_refusal), "{error}\n{ir}");
        assert!(module.print_to_string() == before, "changed although refused: {error}\n{ir}");
    }
    outcome.is_ok()
}

fn lower(call: &Call, cpu: &str, optimize: bool) -> bool {
    let lowering = Lowering::genx().cpu(cpu.parse().unwrap()).optimize(optimize).validate(true);
    let ir = call.module("spir64");
    let is_left = Cell::new(false);
    let is_taken = is_taken(&ir, |module| {
        // What is left as it is gets a warning, and is then all that `genx-verify` objects to.
        let mut said = lowering.run(module)?.diagnostics;
        // That a call needs IGC 2.40 is a warning in both passes.
        let is_objection =
            |said: &genx_lower::Diagnostic| !said.message.contains("cannot build it");
        said.retain(is_objection);
        // Integers of odd widths in a call that is left are a warning too, and legal in GenX.
        let is_about_call = |said: &&genx_lower::Diagnostic| {
            !said.message.contains("keeps its integers of odd widths")
        };
        let left = said
            .iter()
            .filter(is_about_call)
            .map(|said| said.message.strip_prefix("left as it is, although "));
        let mut errors =
            lowering.verify(module).err().map_or(Vec::new(), |error| error.diagnostics);
        errors.retain(is_objection);
        // One warning stands for all the pieces of a message.
        errors.dedup_by(|a, b| a.message == b.message);
        assert!(
            left.eq(errors.iter().map(|said| Some(&said.message[..]))),
            "{said:?}\n{errors:?}\n{ir}"
        );
        is_left.set(!said.is_empty());
        Ok(())
    });
    is_taken && !is_left.get()
}

#[test]
fn the_undamaged_calls_are_right() {
    for call in all().iter().map(message).chain(others()) {
        // These have names, but no message.
        let is_absent = call.name.ends_with("prefetch.slm") || call.name.contains("typed.atomic.f");
        let is_right = lower(&call, "XeHPC", false) || lower(&call, "Xe2", false);
        assert_eq!(is_right, !is_absent, "{}", call.name);
    }
}

#[test]
fn a_damaged_call_is_lowered_or_refused() {
    let messages: Vec<Call> = all().iter().map(message).collect();
    let others = [others(), ballots()].concat();
    let mut refused = 0;
    let cases = scaled(4000);
    for seed in 0..cases {
        let mut random = Rng::with_seed(seed);
        let pool = if seed % 2 == 0 { &messages } else { &others };
        let mut call = pool[(seed / 2) as usize % pool.len()].clone();
        (0..random.u8(1..3)).for_each(|_| call.damage(&mut random));
        let cpu = ["Gen9", "XeHPG", "XeHPC", "Xe2"][random.usize(..4)];
        refused += u64::from(!lower(&call, cpu, random.bool()));
        is_taken(&call.module("spir64"), |module| genx_lower::emulate(module).map(drop));
        is_taken(&call.module("spirv64-unknown-unknown"), |module| {
            Lowering::spirv().run(module).map(drop)
        });
    }
    assert!((cases / 2..cases * 19 / 20).contains(&refused), "{refused} of {cases} were refused");
}
