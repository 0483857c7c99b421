//! Calls another function for each of OpenCL C that llc lacks, or writes as invalid SPIR-V.
//!
//! ```text
//! @mem_fence(%flags)  =>  @__spirv_MemoryBarrier(scope, semantics)
//! ```
//!
//! Needed for LLVM 22: test/spirv/llc/built-ins.ll

use crate::decode::atomic::opencl_scope;
use crate::decode::mangling::mangle;
use crate::decode::opencl::BuiltIn;
use crate::ir::walk::{calls, replace_each};
use crate::ir::{Builder, Call, Definition, Effects, Scope, Value};
use crate::target::space::GLOBAL;
use rspirv::spirv::{MemorySemantics, StorageClass};

pub fn run(builder: &Builder, function: Definition) {
    replace_each(builder, calls(function), |call| rewrite(builder, call));
}

fn rewrite(builder: &Builder, call: Call) -> Option<Value> {
    let BuiltIn { name, codes, arguments } = BuiltIn::of(call)?;
    let other = |name: &str, codes: &str, operands: &[Value]| {
        let types = Vec::from_iter(operands.iter().map(|operand| operand.ty()));
        let callee = builder.module().declare(
            &mangle(name, codes),
            call.ty().function(&types),
            Effects::Writes,
        );
        callee.set_flag("convergent");
        builder.call(callee, operands).value()
    };
    let word = |number: u32| builder.int(32, number.into());
    let fence = |seen_by: Scope, semantics: MemorySemantics| {
        other("__spirv_MemoryBarrier", "ii", &[seen_by.in_spirv(), semantics.bits()].map(word))
    };
    let barrier = |waiting: Scope, flags: Value, scope: Option<&Value>| {
        let seen_by = scope.map_or(waiting, |&scope| opencl_scope(scope));
        let operands = [waiting.in_spirv(), seen_by.in_spirv(), semantics(flags).bits()];
        other("__spirv_ControlBarrier", "iii", &operands.map(word))
    };
    let cast = |to: &str, class: StorageClass| {
        let name = format!("__spirv_GenericCastToPtrExplicit_To{to}");
        other(&name, "PU3AS4vi", &[arguments[0], word(class as u32)])
    };
    Some(match (&name[..], &arguments[..]) {
        // llc writes `vload_half3` for it, whose stride is three.
        ("vloada_half3", &[index, pointer])
            if index.ty().int_bits().is_some() && pointer.ty().is_pointer() =>
        {
            let row = index.ty().context().float(16).array(4);
            other("vload_half3", &codes, &[index.ty().zero(), builder.gep(row, pointer, &[index])])
        }
        ("mem_fence" | "read_mem_fence" | "write_mem_fence", &[flags]) => {
            let is_global = semantics(flags).contains(MemorySemantics::CROSS_WORKGROUP_MEMORY);
            fence(if is_global { Scope::Device } else { Scope::Group }, semantics(flags))
        }
        // llc takes the scope of the memory for that of the work-items, and reads only constants.
        ("barrier" | "work_group_barrier", [flags, rest @ ..])
            if !flags.is_constant() || !rest.is_empty() =>
        {
            barrier(Scope::Group, *flags, rest.first())
        }
        ("sub_group_barrier", [flags, rest @ ..]) => barrier(Scope::SubGroup, *flags, rest.first()),
        ("atomic_work_item_fence", &[flags, _, scope])
            if !arguments.iter().all(|own| own.is_constant()) =>
        {
            let memory = semantics(flags) - MemorySemantics::ACQUIRE_RELEASE;
            fence(opencl_scope(scope), memory | MemorySemantics::SEQUENTIALLY_CONSISTENT)
        }
        ("__to_global", [_]) => cast("Global", StorageClass::CrossWorkgroup),
        ("__to_local", [_]) => cast("Local", StorageClass::Workgroup),
        ("__to_private", [_]) => cast("Private", StorageClass::Function),
        // A broadcast needs a constant lane before SPIR-V 1.5.
        ("sub_group_non_uniform_broadcast", [_, lane]) if !lane.is_constant() => {
            other("sub_group_shuffle", &codes, &arguments)
        }
        ("ldexp", &[x, exponent]) if exponent.ty().lanes().is_none() => {
            let lanes = x.ty().lanes()?;
            let codes = format!("{}Dv{lanes}_i", codes.strip_suffix('i')?);
            other(&name, &codes, &[x, builder.splat(exponent, lanes)])
        }
        // llc gives it a stride of 32 bits, whatever the width of an address.
        ("async_work_group_copy", &[to, from, count, event]) => {
            let front = codes.strip_suffix("9ocl_event")?;
            let codes = format!("{front}{}9ocl_event", front.chars().last()?);
            let stride = builder.int(builder.module().pointer_bits(GLOBAL), 1);
            other("async_work_group_strided_copy", &codes, &[to, from, count, stride, event])
        }
        _ => return None,
    })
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
