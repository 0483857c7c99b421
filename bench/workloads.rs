//! Large modules for the compile-time benchmarks, in LLVM 14's text.

use crate::support::ocloc::kernel;

#[derive(Clone, Copy)]
pub enum Spread {
    OneBlock,
    /// Ten operations in each.
    ManyFunctions,
}

/// `step(i)` makes `%x{i+1}` from `%x{i}`, both of type `ty`.
fn module(
    declarations: &str,
    ty: &str,
    count: usize,
    spread: Spread,
    step: impl Fn(usize) -> String,
) -> String {
    let body = |count: usize| {
        let steps: String = (0..count).map(&step).collect();
        format!(
            "  %from = bitcast i8 addrspace(1)* %in to {ty} addrspace(1)*
  %x0 = load {ty}, {ty} addrspace(1)* %from, align 16
{steps}  %to = bitcast i8 addrspace(1)* %out to {ty} addrspace(1)*
  store {ty} %x{count}, {ty} addrspace(1)* %to, align 16"
        )
    };
    match spread {
        Spread::OneBlock => kernel(declarations, &body(count)),
        Spread::ManyFunctions => {
            let body = body(10);
            let function = |at: usize| {
                format!(
                    "define void @f{at}(i8 addrspace(1)* %in, i8 addrspace(1)* %out) {{\n{body}\n  ret void\n}}\n"
                )
            };
            kernel(
                &(declarations.to_owned() + &(1..count / 10).map(function).collect::<String>()),
                &body,
            )
        }
    }
}

/// Two-channel 32-lane gathers, each with addresses, a predicate and a select of its own.
pub fn gathers(count: usize, spread: Spread) -> String {
    const FIRST_ADDRESSES: &str =
        "  %table = bitcast i8 addrspace(1)* %out to <32 x i32> addrspace(1)*
  %a0 = load <32 x i32>, <32 x i32> addrspace(1)* %table, align 16\n";
    const GATHER: &str = "<64 x i32> @llvm.genx.gather4.masked.scaled2.v64i32.v32i32.v32i1";
    let declarations = format!("declare {GATHER}(i32, i16, i32, i32, <32 x i32>, <32 x i1>)\n");
    let twice: Vec<String> = (0..64).map(|lane| format!("i32 {}", lane % 32)).collect();
    let twice = twice.join(", ");
    module(&declarations, "<64 x i32>", count, spread, |i| {
        let (next, first) = (i + 1, if i == 0 { FIRST_ADDRESSES } else { "" });
        format!(
            "{first}  %a{next} = add <32 x i32> %a{i}, %a0
  %p{i} = icmp sgt <32 x i32> %a{i}, zeroinitializer
  %g{i} = call {GATHER}(i32 12, i16 0, i32 254, i32 0, <32 x i32> %a{i}, <32 x i1> %p{i})
  %m{i} = shufflevector <32 x i1> %p{i}, <32 x i1> undef, <64 x i32> <{twice}>
  %s{i} = select <64 x i1> %m{i}, <64 x i32> %g{i}, <64 x i32> zeroinitializer
  %x{next} = xor <64 x i32> %x{i}, %s{i}\n"
        )
    })
}

/// 32-lane masked gathers, loads and stores in turn.
pub fn portable(count: usize, spread: Spread) -> String {
    const GATHER: &str = "<32 x i32> @llvm.masked.gather.v32i32.v32p1i32";
    const LOAD: &str = "<32 x i32> @llvm.masked.load.v32i32.p1v32i32";
    const STORE: &str = "void @llvm.masked.store.v32i32.p1v32i32";
    const VECTOR: &str = "<32 x i32> addrspace(1)*";
    let declarations = format!(
        "declare {GATHER}(<32 x i32 addrspace(1)*>, i32, <32 x i1>, <32 x i32>)
declare {LOAD}({VECTOR}, i32, <32 x i1>, <32 x i32>)
declare {STORE}(<32 x i32>, {VECTOR}, i32, <32 x i1>)\n"
    );
    module(&declarations, "<32 x i32>", count, spread, |i| {
        let (next, tail) = (i + 1, format!("i32 4, <32 x i1> %p{i}"));
        let operation = match i % 3 {
            0 => format!(
                "%base{i} = bitcast i8 addrspace(1)* %in to i32 addrspace(1)*
  %at{i} = getelementptr i32, i32 addrspace(1)* %base{i}, <32 x i32> %x{i}
  %x{next} = call {GATHER}(<32 x i32 addrspace(1)*> %at{i}, {tail}, <32 x i32> %x{i})"
            ),
            1 => format!("%x{next} = call {LOAD}({VECTOR} %from, {tail}, <32 x i32> %x{i})"),
            _ => format!(
                "call {STORE}(<32 x i32> %x{i}, {VECTOR} %from, {tail})\n  %x{next} = mul <32 x i32> %x{i}, %x{i}"
            ),
        };
        format!("  %p{i} = icmp sgt <32 x i32> %x{i}, zeroinitializer\n  {operation}\n")
    })
}

/// The 32-lane masked loads and gathers of an unrolled loop, each at a constant offset of its own.
pub fn unrolled(count: usize) -> String {
    const GATHER: &str = "<32 x i32> @llvm.masked.gather.v32i32.v32p1i32";
    const LOAD: &str = "<32 x i32> @llvm.masked.load.v32i32.p1v32i32";
    const VECTOR: &str = "<32 x i32> addrspace(1)*";
    let declarations = format!(
        "declare {GATHER}(<32 x i32 addrspace(1)*>, i32, <32 x i1>, <32 x i32>)
declare {LOAD}({VECTOR}, i32, <32 x i1>, <32 x i32>)\n"
    );
    module(&declarations, "<32 x i32>", count, Spread::OneBlock, |i| {
        let (next, tail) = (i + 1, format!("i32 4, <32 x i1> %p{i}, <32 x i32> %x{i}"));
        let operation = match i % 2 {
            0 => format!("%x{next} = call {LOAD}({VECTOR} %row{i}, {tail})"),
            _ => format!(
                "%at{i} = getelementptr [32 x i32], [32 x i32] addrspace(1)* %array{i}, i32 0, <32 x i32> %x{i}
  %x{next} = call {GATHER}(<32 x i32 addrspace(1)*> %at{i}, {tail})"
            ),
        };
        format!(
            "  %p{i} = icmp sgt <32 x i32> %x{i}, zeroinitializer
  %row{i} = getelementptr <32 x i32>, {VECTOR} %from, i64 {i}
  %array{i} = bitcast {VECTOR} %row{i} to [32 x i32] addrspace(1)*
  {operation}\n"
        )
    })
}

/// Gathers of the x, y and z of 16 records in turn. A store after each x asks alias analysis, whose
/// answer keeps x apart.
pub fn fields(count: usize, spread: Spread) -> String {
    const GATHER: &str = "<16 x i32> @llvm.masked.gather.v16i32.v16p1i32";
    const POINTERS: &str = "<16 x i32 addrspace(1)*>";
    let declarations = format!("declare {GATHER}({POINTERS}, i32, <16 x i1>, <16 x i32>)\n");
    module(&declarations, "<16 x i32>", count, spread, |i| {
        let (next, field, first) = (i + 1, i % 3, i - i % 3);
        let store = if field == 0 { "store i8 0, i8 addrspace(1)* %out" } else { "" };
        format!(
            "  %p{i} = icmp sgt <16 x i32> %x{i}, zeroinitializer
  %base{i} = bitcast i8 addrspace(1)* %in to [3 x i32] addrspace(1)*
  %at{i} = getelementptr [3 x i32], [3 x i32] addrspace(1)* %base{i}, <16 x i32> %x{first}, i32 {field}
  %g{i} = call {GATHER}({POINTERS} %at{i}, i32 4, <16 x i1> %p{first}, <16 x i32> zeroinitializer)
  {store}
  %x{next} = add <16 x i32> %x{i}, %g{i}\n"
        )
    })
}

/// Scalar arithmetic, memory accesses and calls, in functions of 50 instructions.
pub fn nothing_to_lower(instructions: usize) -> String {
    module("declare i32 @other(i32)\n", "i32", instructions / 5, Spread::ManyFunctions, |i| {
        format!(
            "  %at{i} = getelementptr i32, i32 addrspace(1)* %from, i32 %x{i}
  %v{i} = load i32, i32 addrspace(1)* %at{i}
  %c{i} = call i32 @other(i32 %v{i})
  store i32 %c{i}, i32 addrspace(1)* %at{i}
  %x{} = add i32 %c{i}, %x{i}\n",
            i + 1
        )
    })
}
