//! What some kernels need, and a route may be unable to build.

use super::text::Scalar;
use super::{Kernel, formulas};
use crate::{Builder, Result, Route};

pub struct Need {
    /// A kernel has the need if its IR has one of these.
    marks: &'static [&'static str],
    /// A formula that builds wherever the need is met.
    probe: (&'static str, Scalar),
    pub reason: &'static str,
}

const PRODUCT: &str = "%r = fmul T %x, %y";

static NEEDS: [Need; 3] = [
    Need {
        marks: &["double"],
        probe: (PRODUCT, Scalar::Float(64)),
        reason: "the cpu has no doubles",
    },
    // Only GenX takes an address that an initializer casts.
    Need {
        marks: &["@llvm.genx.", "addrspacecast ("],
        probe: ("%r = call T @llvm.genx.absi.i32(T %x)", Scalar::Int(32)),
        reason: "the route runs no GenX code",
    },
    Need {
        marks: &["@llvm.genx.lsc.", "@llvm.genx.svm.atomic.f"],
        probe: (
            "%a = ptrtoint T addrspace(1)* %row to i64; %r = call T @llvm.genx.lsc.load.stateless.i32.i1.i64\
            (i1 true, i8 0, i8 0, i8 0, i16 1, i32 0, i8 3, i8 1, i8 1, i8 0, i64 %a, i32 0)",
            Scalar::Int(32),
        ),
        reason: "the cpu has no LSC messages",
    },
];

impl Need {
    pub fn holds_back(&self, kernel: &Kernel) -> bool {
        self.marks.iter().any(|mark| kernel.ir.contains(mark))
    }
}

/// The needs of these kernels that the route does not meet.
pub fn lacks(kernels: &[Kernel], builder: &Builder, route: &Route) -> Result<Vec<&'static Need>> {
    let build = |(code, ty)| formulas::probe(code, ty).build(builder, route);
    // A missing tool is one error, and not one for each kernel.
    build((PRODUCT, Scalar::Float(32)))?;
    let needed = NEEDS.iter().filter(|need| kernels.iter().any(|kernel| need.holds_back(kernel)));
    Ok(Vec::from_iter(needed.filter(|need| build(need.probe).is_err())))
}
