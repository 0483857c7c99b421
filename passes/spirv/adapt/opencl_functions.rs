//! Replaces the other functions of OpenCL C that llc lacks, or writes as invalid SPIR-V.
//!
//! ```text
//! @any(<4 x i32> %x)  =>  zext ((%x[0] | ... | %x[3]) < 0)
//! @mem_fence(%flags)  =>  @__spirv_MemoryBarrier(scope, semantics)
//! ```

use crate::decode::atomic::opencl_scope;
use crate::decode::opencl::BuiltIn;
use crate::driver::Session;
use crate::ir::walk::{calls, replace_each};
use crate::ir::{Builder, Call, Definition, Effects, Scope, Value};
use crate::rules::opencl::without_library;
use crate::target::space::GLOBAL;
use crate::target::spirv::Flavour;
use rspirv::spirv::{MemorySemantics, StorageClass};

enum Meaning {
    /// Plain IR, if it is one of the common functions.
    Plain,
    /// A function that llc knows, by its name and the codes of its parameters. It is called with
    /// the arguments that `Operands` gives.
    Other(String, String, Operands),
}

type Operands = Box<dyn Fn(&Builder, Vec<Value>) -> Vec<Value>>;

pub fn run(session: &mut Session, function: Definition) {
    let flavour = session.flavour();
    if !calls(function).any(|call| meaning(flavour, call).is_some()) {
        return;
    }
    let builder = &session.builder;
    replace_each(builder, calls(function), |call| {
        Some(match meaning(flavour, call)? {
            Meaning::Plain => without_library(builder, call)?,
            Meaning::Other(name, codes, operands) => {
                let operands = operands(builder, call.arguments().collect());
                let types = Vec::from_iter(operands.iter().map(|operand| operand.ty()));
                let (name, signature) =
                    (format!("_Z{}{name}{codes}", name.len()), call.ty().function(&types));
                let callee = builder.module().declare(&name, signature, Effects::Writes);
                callee.set_flag("convergent");
                builder.call(callee, &operands).value()
            }
        })
    });
}

fn meaning(flavour: Flavour, call: Call) -> Option<Meaning> {
    let BuiltIn { name, codes, arguments } = BuiltIn::of(call)?;
    let other = |name: &str, codes: &str, operands: Operands| {
        Some(Meaning::Other(name.into(), codes.into(), operands))
    };
    let words = |name: &str, words: Vec<u32>| {
        let word = |builder: &Builder, &word: &u32| builder.int(32, word.into());
        let codes = "i".repeat(words.len());
        other(
            name,
            &codes,
            Box::new(move |builder, _| words.iter().map(|own| word(builder, own)).collect()),
        )
    };
    let cast = |to: &str, class: StorageClass| {
        let name = format!("__spirv_GenericCastToPtrExplicit_To{to}");
        other(
            &name,
            "PU3AS4vi",
            Box::new(move |builder, old| vec![old[0], builder.int(32, class as i64)]),
        )
    };
    match (&name[..], &arguments[..]) {
        // A bfloat has become an integer by now.
        _ if codes.contains("DF16b") => None,
        _ if flavour == Flavour::Shader => Some(Meaning::Plain),
        ("any" | "all", [_]) => Some(Meaning::Plain),
        // llc writes `vload_half3` for it, whose stride is three.
        ("vloada_half3", [index, pointer])
            if index.ty().int_bits().is_some() && pointer.ty().is_pointer() =>
        {
            let at_start = |builder: &Builder, old: Vec<Value>| {
                let row = old[0].ty().context().float(16).array(4);
                vec![old[0].ty().zero(), builder.gep(row, old[1], &[old[0]])]
            };
            other("vload_half3", &codes, Box::new(at_start))
        }
        ("mem_fence" | "read_mem_fence" | "write_mem_fence", &[flags]) => {
            let semantics = semantics(flags);
            let is_global = semantics.contains(MemorySemantics::CROSS_WORKGROUP_MEMORY);
            let scope = if is_global { Scope::Device } else { Scope::Group };
            words("__spirv_MemoryBarrier", vec![scope.in_spirv(), semantics.bits()])
        }
        // llc takes the scope of the memory for that of the work-items, and reads only constants.
        ("barrier" | "work_group_barrier", [flags, rest @ ..])
            if !flags.is_constant() || !rest.is_empty() =>
        {
            let seen_by = rest.first().map_or(Scope::Group, |&scope| opencl_scope(scope));
            words(
                "__spirv_ControlBarrier",
                vec![Scope::Group.in_spirv(), seen_by.in_spirv(), semantics(*flags).bits()],
            )
        }
        ("atomic_work_item_fence", &[flags, _, scope])
            if !arguments.iter().all(|own| own.is_constant()) =>
        {
            let memory = semantics(flags) - MemorySemantics::ACQUIRE_RELEASE;
            let semantics = memory | MemorySemantics::SEQUENTIALLY_CONSISTENT;
            words("__spirv_MemoryBarrier", vec![opencl_scope(scope).in_spirv(), semantics.bits()])
        }
        ("sub_group_barrier", [flags, rest @ ..]) => {
            let seen_by = rest.first().map_or(Scope::SubGroup, |&scope| opencl_scope(scope));
            words(
                "__spirv_ControlBarrier",
                vec![Scope::SubGroup.in_spirv(), seen_by.in_spirv(), semantics(*flags).bits()],
            )
        }
        ("__to_global", [_]) => cast("Global", StorageClass::CrossWorkgroup),
        ("__to_local", [_]) => cast("Local", StorageClass::Workgroup),
        ("__to_private", [_]) => cast("Private", StorageClass::Function),
        // A broadcast needs a constant lane before SPIR-V 1.5.
        ("sub_group_non_uniform_broadcast", [_, lane]) if !lane.is_constant() => {
            other("sub_group_shuffle", &codes, Box::new(|_, old| old))
        }
        ("ldexp", [x, exponent]) if exponent.ty().lanes().is_none() => {
            let lanes = x.ty().lanes()?;
            let codes = format!("{}Dv{lanes}_i", codes.strip_suffix('i')?);
            other(
                &name,
                &codes,
                Box::new(move |builder, old| vec![old[0], builder.splat(old[1], lanes)]),
            )
        }
        // llc gives it a stride of 32 bits, whatever the width of an address.
        ("async_work_group_copy", [_, _, _, _]) => {
            let front = codes.strip_suffix("9ocl_event")?;
            let codes = format!("{front}{}9ocl_event", front.chars().last()?);
            let with_stride = |builder: &Builder, mut old: Vec<Value>| {
                old.insert(3, builder.int(builder.module().pointer_bits(GLOBAL), 1));
                old
            };
            other("async_work_group_strided_copy", &codes, Box::new(with_stride))
        }
        _ => None,
    }
}

/// Flags that are no constant count as local and global memory.
fn semantics(flags: Value) -> MemorySemantics {
    let (flags, mut semantics) =
        (flags.as_unsigned().unwrap_or(3), MemorySemantics::ACQUIRE_RELEASE);
    semantics.set(MemorySemantics::WORKGROUP_MEMORY, flags & 1 != 0);
    semantics.set(MemorySemantics::CROSS_WORKGROUP_MEMORY, flags & 2 != 0);
    semantics.set(MemorySemantics::IMAGE_MEMORY, flags & 4 != 0);
    semantics
}
