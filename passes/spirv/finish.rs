//! The forms that llc needs, and that LLVM's own clean-up would undo; so this step comes last.

use super::lanes::spread;
use super::parts::{replace, replace_each};
use super::paths::{Path, path_to};
use super::roots::makes_handle;
use crate::ir::{
    Builder, Effects, FloatPredicate, Function, Instruction, Module, Opcode, Type, Value,
};
use crate::target::spirv::Flavour;
use rustc_hash::FxHashMap;

/// llc keeps the alignment of a variable in a signed byte.
pub const MAX_ALIGNMENT: u32 = 64;

pub fn for_llc(builder: &Builder, flavour: Flavour, function: Function) {
    use Opcode::*;
    let is_resize = |at: Value| matches!(at.opcode(), Some(LLVMTrunc | LLVMZExt | LLVMSExt));
    replace_each(builder, function, |at| {
        match at.opcode()? {
            // Before SPIR-V 1.4, a selection of vectors needs a condition for each lane.
            LLVMSelect if at.operand(0).ty().is_int(1) => {
                at.set_operand(0, spread(builder, at.operand(0), at.ty().lanes()))
            }
            // llc would merge the two casts into an `and` of unequal types.
            _ if is_resize(at.value()) && is_resize(at.operand(0)) => {
                at.set_operand(0, builder.freeze(at.operand(0)))
            }
            // llc writes "relaxed" and "across devices" as an OpConstantNull, and then uses that as
            // a struct's index.
            LLVMAtomicRMW if flavour == Flavour::Shader => {
                at.acquire_and_release_in_device();
                spell_out_path(builder, at, 0, at.ty())
            }
            LLVMCall if at.callee().is_some_and(|callee| callee.name() == "printf") => {
                spell_out_path(builder, at, 0, builder.int_type(8))
            }
            // llc types a pointer by its uses, and one in an aggregate as a pointer to bytes.
            LLVMInsertValue if at.operand(1).ty().is_pointer() => {
                at.set_operand(1, to_bytes(builder, at.operand(1)))
            }
            LLVMExtractValue if at.ty().is_pointer() => {
                let member = builder.clone_as(at.value(), at.ty(), &[at.operand(0)]);
                return Some(to_bytes(builder, member));
            }
            LLVMFCmp if flavour == Flavour::Shader => return test_for_nan(builder, at),
            opcode @ (LLVMAlloca | LLVMLoad | LLVMStore) => {
                at.set_access_alignment(at.access_alignment().min(MAX_ALIGNMENT));
                match (flavour, opcode) {
                    (Flavour::Shader, LLVMLoad) => spell_out_path(builder, at, 0, at.ty()),
                    (Flavour::Shader, LLVMStore) => {
                        spell_out_path(builder, at, 1, at.operand(0).ty())
                    }
                    _ => {}
                }
            }
            _ => {}
        }
        None
    });
    if flavour == Flavour::Kernel {
        replace_each(builder, function, |at| construct(builder, at));
    }
    function.run_passes(c"dce");
}

fn to_bytes(builder: &Builder, pointer: Value) -> Value {
    unfolded_gep(builder, builder.int_type(8), pointer, &[builder.int(32, 0)])
}

/// On a global, the builder would fold a getelementptr of zeros away.
fn unfolded_gep(builder: &Builder, step: Type, base: Value, path: &[Value]) -> Value {
    let opaque = builder.freeze(base);
    let gep = builder.gep(step, opaque, path);
    replace(opaque.as_instruction().expect("a freeze never folds"), base);
    gep
}

/// llc keeps one variable for each name, whatever its binding.
pub fn name_bindings_apart(module: Module) {
    let makers = module.functions().filter(|&function| makes_handle(function));
    let mut owners = FxHashMap::default();
    for call in makers.flat_map(|function| function.value().users().filter_map(Value::as_call)) {
        let (binding, name) = ([call.operand(0), call.operand(1)], call.operand(4));
        let text = name.variable_type().and_then(|_| name.operands().next());
        if *owners.entry(text).or_insert(binding) != binding {
            let [set, number] = binding.map(|part| part.as_unsigned().unwrap_or(0));
            let text = module.context().string(&format!("set{set}.binding{number}"));
            call.set_operand(4, module.add_constant(text).value());
        }
    }
}

/// OpOrdered and OpUnordered are for kernels.
fn test_for_nan(builder: &Builder, test: Instruction) -> Option<Value> {
    let is_ordered = match test.float_predicate()? {
        FloatPredicate::LLVMRealORD => true,
        FloatPredicate::LLVMRealUNO => false,
        _ => return None,
    };
    let is_nan =
        |side| builder.call_llvm("llvm.spv.isnan", &[test.operand(0).ty()], &[test.operand(side)]);
    let either = builder.binary(Opcode::LLVMOr, is_nan(0), is_nan(1));
    Some(if is_ordered {
        builder.binary(Opcode::LLVMXor, either, test.ty().constant(1))
    } else {
        either
    })
}

/// To LLVM the first member of a variable is the variable; to a shader it is not.
fn spell_out_path(builder: &Builder, access: Instruction, operand: usize, accessed: Type) {
    let Some(Path { base, whole, members }) =
        path_to(builder.module(), access.operand(operand), accessed)
    else {
        return;
    };
    if members.is_empty() {
        return access.set_operand(operand, base);
    }
    let path = [0].into_iter().chain(members).map(|member| builder.int(32, member.into()));
    access.set_operand(operand, unfolded_gep(builder, whole, base, &Vec::from_iter(path)));
}

/// ```text
/// shufflevector (insertelement _, %x, 0), _, <0, 0, 0>  =>  OpCompositeConstruct %x %x %x
/// ```
///
/// llc offers that instruction to kernels only; in a shader the shuffle stays.
fn construct(builder: &Builder, at: Instruction) -> Option<Value> {
    let (scalar, lanes) = (broadcast_scalar(at.value())?, at.ty().count() as usize);
    let name = format!("_Z26__spirv_CompositeConstruct{}", mangled(scalar.ty()).repeat(lanes));
    let signature = at.ty().function(&vec![scalar.ty(); lanes]);
    let builtin = builder.module().declare(&name, signature, Effects::None);
    Some(builder.call(builtin, &vec![scalar; lanes]).value())
}

fn broadcast_scalar(shuffle: Value) -> Option<Value> {
    let mut defined =
        shuffle.shuffle_mask()?.into_iter().filter_map(|from| u64::try_from(from).ok());
    let (from, source) = (defined.next()?, shuffle.operand(0));
    let is_inserted =
        source.is(Opcode::LLVMInsertElement) && source.operand(2).as_unsigned()? == from;
    (is_inserted && defined.all(|other| other == from)).then(|| source.operand(1))
}

fn mangled(scalar: Type) -> &'static str {
    match (scalar.int_bits(), scalar.float_bits()) {
        (Some(1), _) => "b",
        (Some(8), _) => "c",
        (Some(16), _) => "s",
        (Some(32), _) => "i",
        (Some(_), _) => "l",
        (_, Some(16)) => "Dh",
        (_, Some(32)) => "f",
        _ => "d",
    }
}
