//! Refuses the intrinsics of processors and of other GPUs, which a front end writes for its own target.

use crate::driver::Session;
use crate::ir::Definition;
use crate::ir::walk::calls;

#[rustfmt::skip]
const TARGETS: [(&str, &str); 8] = [
    ("llvm.x86.", "x86"), ("llvm.aarch64.", "AArch64"), ("llvm.arm.", "Arm"), ("llvm.riscv.", "RISC-V"),
    ("llvm.ppc.", "PowerPC"), ("llvm.wasm.", "WebAssembly"), ("llvm.nvvm.", "NVPTX"), ("llvm.amdgcn.", "AMDGPU"),
];

pub fn check(session: &mut Session, function: Definition) {
    for call in calls(function) {
        let name = call.callee().name();
        if let Some((_, target)) = TARGETS.iter().find(|row| name.starts_with(row.0)) {
            let rule = format!(
                "this intrinsic belongs to another target, {target}; give the front end a target that has \
                 none, such as ISPC's generic-i32x8, Halide's arm-64-linux-no_neon or clang's spirv64"
            );
            session.refuse(call, rule);
        }
    }
}
