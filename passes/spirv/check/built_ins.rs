//! Refuses the functions of OpenCL C that llc lacks, dies on, or writes as invalid SPIR-V.

use crate::decode::opencl::BuiltIn;
use crate::driver::Session;
use crate::ir::walk::calls;
use crate::ir::{Call, Definition};

/// How the names start for which llc needs `--spirv-ext`.
#[rustfmt::skip]
const EXTENSIONS: [&str; 6] = [
    "intel_", "bitfield_", "bit_reverse", "clock_read_", "sub_group_rotate",
    "sub_group_clustered_rotate",
];

pub fn run(session: &mut Session, function: Definition) {
    for call in calls(function) {
        if let Some(rule) = broken_rule(call, session.options.is_emitted) {
            session.refuse(call, rule.into());
        }
    }
}

fn broken_rule(call: Call, is_final: bool) -> Option<&'static str> {
    let BuiltIn { name, codes, arguments } = BuiltIn::of(call)?;
    let is_integer_dot =
        (name == "dot" || name.starts_with("dot_")) && call.ty().int_bits().is_some();
    let needs_extension = EXTENSIONS.iter().any(|start| name.starts_with(start));
    if codes.contains("ocl_image") && codes.contains("_msaa") {
        Some("OpenCL's SPIR-V has no images with several samples")
    } else if codes.contains("ocl_clkevent") || codes.contains("ocl_queue") {
        Some("llc cannot write a kernel that enqueues commands")
    } else if is_integer_dot {
        Some("llc cannot write a dot product of integers")
    } else if name.starts_with("sub_group_clustered_") && !arguments.last()?.is_constant() {
        Some("the size of a cluster must be a constant")
    } else {
        (is_final && needs_extension)
            .then_some("this function needs an extension of SPIR-V, which the module may not use")
    }
}
