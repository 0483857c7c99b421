//! Arguments that are passed by value. A kernel copies all their bytes to its buffer.

use crate::route::{Launch, Route};
use genx_run::Argument;

/// Each with its size and its alignment. They are packed, have padding, or have more or other members than a tool takes.
const TYPES: [(&str, usize, usize); 9] = [
    ("<{ i64, i32 }>", 12, 1),
    ("{ [701 x i8] }", 701, 1),
    ("{ i8, i32 }", 8, 4),
    ("[3 x { i16, i8 }]", 12, 2),
    ("{ i24, i16, [10 x i8], i128 }", 32, 16),
    ("{ i1, {}, [0 x i32], i64 }", 16, 8),
    ("{ i8, [2 x <3 x float>] }", 48, 16),
    ("<{ i8, { i8, i16 } }>", 5, 1),
    ("{ i32, [4 x i32] }", 20, 32),
];

/// With typed pointers, which every LLVM reads, the type of the buffer is in the kernel too.
fn source(ty: &str, size: usize, align: usize) -> String {
    format!(
        "target datalayout = \"e-m:e-i64:64-i128:128-n8:16:32:64-S128\"
        %T = type {ty}
        %List = type {{ %List*, %T* }}
        declare void @llvm.memcpy.p0i8.p0i8.i64(i8*, i8*, i64, i1)
        define void @f(%List* %out, i8 %before, %T* byval(%T) align {align} %given) {{
          %to = bitcast %List* %out to i8*
          %from = bitcast %T* %given to i8*
          call void @llvm.memcpy.p0i8.p0i8.i64(i8* %to, i8* align {align} %from, i64 {size}, i1 false)
          ret void
        }}"
    )
}

pub fn check(route: Route) -> Vec<String> {
    let failure = |(ty, size, align): (&str, usize, usize)| {
        let given = Vec::from_iter((1..=251).cycle().take(size));
        let mut launch = Launch::new(1, 1, vec![vec![0; size.next_multiple_of(4)]]);
        launch.arguments.extend([Argument::number(0), Argument::Bytes(given.clone())]);
        match route.run(&source(ty, size, align), &[], &launch) {
            Ok(found) if found[0][..size] == given => None,
            other => Some(format!("{route}, {ty}: {other:?}")),
        }
    };
    TYPES.into_iter().filter_map(failure).collect()
}
