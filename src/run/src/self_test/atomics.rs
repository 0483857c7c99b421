//! Atomics of many work-items on one place. No result depends on their order.

use super::text::{Scalar, function};
use super::{Kernel, noise};

const ITEMS: u32 = 32;
const BARRIER: &str = "call void @_Z7barrierj(i32 3)";

pub fn kernels() -> Vec<Kernel> {
    let mut all = Vec::new();
    for operation in ["add", "sub", "and", "or", "xor", "min", "max", "umin", "umax"] {
        let code = format!("atomicrmw {operation} T SPACE* %place, T %x monotonic");
        all.extend([32, 64].map(|bits| in_global(operation, &code, Scalar::Int(bits))));
        all.push(in_local(operation, &code, Scalar::Int(32)));
    }
    let sum = "atomicrmw add T SPACE* %place, T %x acq_rel";
    all.extend([8, 16, 32].map(|bits| in_global("ordered add", sum, Scalar::Int(bits))));
    let same = "atomicrmw xchg T SPACE* %place, T 77 monotonic";
    let retried = "br label %before; before:; br label %try; try:; %old = phi T [0, %before], [%found, %try]; \
        %new = add T %old, %x; %pair = cmpxchg T SPACE* %place, T %old, T %new monotonic monotonic; \
        %found = extractvalue {T, i1} %pair, 0; %is_done = extractvalue {T, i1} %pair, 1; \
        br i1 %is_done, label %done, label %try; done:";
    for (name, code) in [("xchg", same), ("cmpxchg", retried)] {
        all.extend([32, 64].map(|bits| in_global(name, code, Scalar::Int(bits))));
        all.push(in_local(name, code, Scalar::Int(32)));
    }
    // The sum starts at 0x5a5a5a5a, whose last place is 2^30, so each of these addends is exact.
    let floats = "%small = and T %x, 255; %real = uitofp T %small to float; %addend = fmul float %real, 1073741824.0; \
        %cast = bitcast T SPACE* %place to float SPACE*; atomicrmw fadd float SPACE* %cast, float %addend monotonic";
    all.push(in_global("fadd", floats, Scalar::Int(32)));
    all
}

fn in_global(name: &str, code: &str, ty: Scalar) -> Kernel {
    let body = format!(
        "%which = and i32 %id, 3; %place = getelementptr T, T SPACE* %out, i32 %which; {code}"
    );
    kernel(&format!("atomic {name} {ty} global"), "", &body.replace("SPACE", "addrspace(1)"), ty)
}

/// Each work-item then writes out what its group has made.
fn in_local(name: &str, code: &str, ty: Scalar) -> Kernel {
    let body = format!(
        "%place = getelementptr [8 x T], [8 x T] SPACE* @cells, i32 0, i32 0; \
        %cell = getelementptr T, T SPACE* %place, i32 %own; store T 12345, T SPACE* %cell; {BARRIER}; {code}; {BARRIER}; \
        %made = load T, T SPACE* %place; %to = getelementptr T, T addrspace(1)* %out, i32 %id; store T %made, T addrspace(1)* %to"
    );
    let cells = "@cells = internal addrspace(3) global [8 x T] undef\n";
    kernel(&format!("atomic {name} {ty} local"), cells, &body.replace("SPACE", "addrspace(3)"), ty)
}

fn kernel(name: &str, variables: &str, body: &str, ty: Scalar) -> Kernel {
    let body = format!(
        "%from = getelementptr T, T addrspace(1)* %in, i32 %id; %x = load T, T addrspace(1)* %from; {body}"
    );
    let ir = (variables.to_owned() + &function("T", "T", &body)).replace('T', &ty.to_string());
    Kernel::new(name.into(), ir, ITEMS, noise(ty.element(), ITEMS as usize), (ty, ITEMS as usize))
}
