//! What Intel's tools expect of a kernel, and what CM and ISPC say of one in `!genx.kernels`.

use crate::decode::arguments::forget_arguments;
use crate::decode::call_graph::entry_points;
use crate::driver::Session;
use crate::ir::Value;

/// Positions in a node of `!genx.kernels`.
const ARGUMENT_KINDS: usize = 2;
const LOCAL_BYTES: usize = 3;

/// The bits of the register `cr0` that a kernel starts with. Without them, IGC 1.0.12504 flushes the
/// subnormal numbers of all three widths.
const FLOAT_CONTROL: &str = "VCFloatControl";
const KEEP_SUBNORMALS: u32 = 1 << 6 | 1 << 7 | 1 << 10;

pub fn read_kernel_list(session: &mut Session) {
    for node in session.module.named_nodes(c"genx.kernels") {
        let member = |at: usize| node.get(at).copied().flatten();
        let Some(kernel) = member(0).and_then(Value::as_function) else { continue };
        let kinds = member(ARGUMENT_KINDS).map(Value::node_operands);
        if kinds.into_iter().flatten().flatten().any(|kind| !kind.is_zero()) {
            let rule = "SPIR-V does not carry the surfaces and samplers that !genx.kernels lists; give this IR to `ocloc -llvm_input`";
            session.refuse(kernel.value(), rule.into());
        }
        if let Some(bytes @ 1..) = member(LOCAL_BYTES).and_then(Value::as_unsigned) {
            kernel.set_attribute("VCSLMSize", &bytes.to_string());
        }
    }
}

pub fn mark_kernels(session: &mut Session) {
    for kernel in entry_points(session.module) {
        kernel.export();
        if !session.options.is_emitted {
            forget_arguments(*kernel);
        }
        kernel.remove_flag("noinline");
        kernel.remove_flag("alwaysinline");
        kernel.set_attribute("VCFunction", "");
        if kernel.attribute(FLOAT_CONTROL).is_none() {
            kernel.set_attribute(FLOAT_CONTROL, &KEEP_SUBNORMALS.to_string());
        }
    }
}
