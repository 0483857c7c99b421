//! What Intel's tools expect of a kernel, and what CM and ISPC say of one in `!genx.kernels`.

use crate::decode::arguments::forget_arguments;
use crate::decode::call_graph::entry_points;
use crate::driver::Session;
use crate::ir::walk::calls;
use crate::ir::{Call, Signedness, Value};
use crate::target::intrinsics::base_name;

/// Positions in a node of `!genx.kernels`.
const ARGUMENT_KINDS: usize = 2;
const LOCAL_BYTES: usize = 3;

/// The bits of the register `cr0` that a kernel starts with. Without them, IGC 1.0.12504 flushes the
/// subnormal numbers of all three widths.
const FLOAT_CONTROL: &str = "VCFloatControl";
const KEEP_SUBNORMALS: u32 = 1 << 6 | 1 << 7 | 1 << 10;

/// The back end asks the driver for the barriers up to this one, whatever the kernel calls.
const NAMED_BARRIERS: &str = "VCNamedBarrierCount";
const LAST_BARRIER: i128 = 31;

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
        let highest = calls(kernel).filter_map(highest_barrier).max();
        if let Some(highest) = highest.filter(|_| kernel.attribute(NAMED_BARRIERS).is_none()) {
            kernel.set_attribute(NAMED_BARRIERS, &highest.to_string());
        }
    }
}

/// The highest number that a call may give its named barrier.
fn highest_barrier(call: Call) -> Option<i128> {
    let position = match base_name(&call.callee().name())? {
        "nbarrier" => 1,
        "nbarrier.arrive" => 0,
        _ => return None,
    };
    let number = call.arguments().nth(position).filter(|number| number.ty().is_int(8))?;
    Some(number.bounds(call.callee().module(), Signedness::Unsigned).1.min(LAST_BARRIER))
}
