//! `llvm.matrix.*` does not say whether a matrix lies in its vector by columns or by rows. LLVM's
//! lowering takes columns, and the rows of a matrix are the columns of its transpose:
//!
//!     multiply(%a, %b, m, n, k)    =>    multiply(%b, %a, k, n, m)

use crate::driver::options::MatrixLayout;
use crate::driver::{Session, Sites, Stage};
use crate::ir::{Call, Definition, Function};

pub const STAGE: Stage = Stage { check: |_, _| {}, run: make_column_major };

pub fn check(session: &mut Session, function: Definition) {
    if session.options.matrix_layout.is_some() || !session.module.is_from_mlir() {
        return;
    }
    if let Some(&call) = matrix_calls(*function).first() {
        let rule = "MLIR means a matrix by rows, and LLVM by columns; say which with --matrix-layout row-major or column-major, or with the pass option matrix-layout=";
        session.refuse(call, rule.into());
    }
}

fn make_column_major(session: &mut Session, sites: &Sites) {
    if session.options.matrix_layout != Some(MatrixLayout::RowMajor) {
        return;
    }
    for call in matrix_calls(sites.function) {
        let mut arguments = Vec::from_iter(call.arguments());
        let (last, mut callee) = (arguments.len() - 1, call.callee());
        if callee.intrinsic_stem().is_some_and(|stem| stem == "matrix.multiply") {
            arguments.swap(0, 1);
            arguments.swap(last - 2, last);
            callee = session.module.intrinsic(
                "llvm.matrix.multiply",
                &[call.ty(), arguments[0].ty(), arguments[1].ty()],
            );
        } else {
            arguments.swap(last - 1, last);
        }
        session.begin(call);
        let swapped = session.builder.call_like(call, callee, &arguments);
        session.replace(call, swapped.value().with_flags_of(call));
    }
}

fn matrix_calls(function: Function) -> Vec<Call> {
    let calls = function.calls_and_moves().0.into_iter();
    let is_matrix =
        |callee: Function| callee.intrinsic_stem().is_some_and(|stem| stem.starts_with("matrix."));
    calls.filter(|&(_, callee)| is_matrix(callee)).map(|(call, _)| call).collect()
}
