//! Inputs on which `spirv-lower` could easily take more than linear time or memory.

use std::fmt::Write;

/// A name, the smaller of the two sizes to compare, and the generator of a module of any size.
#[allow(clippy::type_complexity, reason = "the comment names the three parts")]
pub const SHAPES: &[(&str, usize, fn(usize) -> String)] = &[
    ("stores to one global, kernel", 4000, |size| stores_to_global(KERNEL, size)),
    ("stores to one global, shader", 4000, |size| stores_to_global(SHADER, size)),
    ("narrowing gathers, kernel", 400, |size| narrowing_gathers(KERNEL, size)),
    ("narrowing gathers, shader", 400, |size| narrowing_gathers(SHADER, size)),
    ("nested ifs, kernel", 4000, |size| nested_ifs(KERNEL, size)),
    ("nested ifs, shader", 4000, |size| nested_ifs(SHADER, size)),
    ("types nested as pairs, kernel", 5, |size| nested_pairs(KERNEL, size)),
    ("types nested as pairs, shader", 2, |size| nested_pairs(SHADER, size)),
    ("updates of a tile, kernel", 4096, |size| tile_updates(KERNEL, size)),
    ("updates of a tile, shader", 4096, |size| tile_updates(SHADER, size)),
];

#[derive(Clone, Copy)]
struct Environment {
    triple: &'static str,
    entry: &'static str,
}

const KERNEL: Environment =
    Environment { triple: "spirv64-unknown-unknown", entry: "define spir_kernel void @run()" };
const SHADER: Environment = Environment {
    triple: "spirv1.5-unknown-vulkan1.2-compute",
    entry: r#"define void @run() "hlsl.numthreads"="1,1,1" "hlsl.shader"="compute""#,
};

/// An entry point with this body, beside `@data`, a local array of `words` integers.
fn module(environment: Environment, words: usize, rest: &str, body: &str) -> String {
    let Environment { triple, entry } = environment;
    format!(
        "target triple = \"{triple}\"
@data = internal addrspace(3) global [{words} x i32] undef
{rest}
{entry} {{
{body}  ret void
}}\n"
    )
    .replace("PTR", "ptr addrspace(3)")
}

fn word_at(index: usize) -> String {
    format!("PTR getelementptr (i32, PTR @data, i32 {index})")
}

/// Each constant address has two uses.
fn stores_to_global(environment: Environment, stores: usize) -> String {
    let mut body = "  %x = load i32, PTR @data\n".to_owned();
    for index in 1..=stores {
        let word = word_at(index);
        writeln!(body, "  store volatile i32 %x, {word}\n  store i32 0, {word}").unwrap();
    }
    module(environment, stores + 1, "", &body)
}

/// Each gather's mask is that of the one before, less the lanes that it found to be zero.
fn narrowing_gathers(environment: Environment, gathers: usize) -> String {
    let mut body = "  %x0 = load <8 x i32>, PTR @data, align 4
  %m0 = icmp ne <8 x i32> %x0, zeroinitializer\n"
        .to_owned();
    for (last, own) in (0..gathers).zip(1..) {
        writeln!(
            body,
            "  %p{own} = getelementptr i32, PTR @data, <8 x i32> %x{last}
  %x{own} = call <8 x i32> @llvm.masked.gather(<8 x PTR> align 4 %p{own}, <8 x i1> %m{last}, <8 x i32> %x{last})
  %on{own} = icmp ne <8 x i32> %x{own}, zeroinitializer
  %m{own} = and <8 x i1> %m{last}, %on{own}"
        )
        .unwrap();
    }
    writeln!(body, "  store <8 x i32> %x{gathers}, PTR @data, align 4").unwrap();
    module(environment, 64, "", &body)
}

fn nested_ifs(environment: Environment, depth: usize) -> String {
    let mut body = "  br label %if0\n".to_owned();
    for (own, inner) in (0..depth).zip(1..) {
        writeln!(
            body,
            "if{own}:
  %x{own} = load volatile i32, PTR @data
  %c{own} = icmp ugt i32 %x{own}, {own}
  br i1 %c{own}, label %if{inner}, label %end{own}"
        )
        .unwrap();
    }
    writeln!(body, "if{depth}:").unwrap();
    for own in (0..depth).rev() {
        writeln!(body, "  br label %end{own}\nend{own}:\n  store volatile i32 %x{own}, PTR @data")
            .unwrap();
    }
    module(environment, 1, "", &body)
}

/// A variable whose type has `2^depth` members. A shader flattens it, so there it must stay below
/// the limit of 64 MiB.
fn nested_pairs(environment: Environment, depth: usize) -> String {
    let mut rest = "%t0 = type { i32 }\n".to_owned();
    for (inner, own) in (0..depth).zip(1..) {
        writeln!(rest, "%t{own} = type {{ %t{inner}, %t{inner} }}").unwrap();
    }
    writeln!(rest, "@pairs = internal addrspace(3) global %t{depth} undef").unwrap();
    let mut body = "  %x = load i32, PTR @data\n".to_owned();
    for level in 1..=depth {
        writeln!(
            body,
            "  %p{level} = getelementptr %t{level}, PTR @pairs, i32 0, i32 1
  store i32 %x, PTR %p{level}"
        )
        .unwrap();
    }
    module(environment, 1, &rest, &body)
}

/// Each update reads a row of the argument and one of the latest tile, and replaces another.
fn tile_updates(environment: Environment, updates: usize) -> String {
    const TILE: &str = "[32 x [32 x <16 x i32>]]";
    let mut rest = format!("define internal {TILE} @update({TILE} %t0) {{\n");
    let row = |number: usize| format!("{}, {}", number / 32 % 32, number % 32);
    for (last, own) in (0..updates).zip(1..) {
        writeln!(
            rest,
            "  %a{own} = extractvalue {TILE} %t{last}, {}
  %b{own} = extractvalue {TILE} %t0, {}
  %sum{own} = add <16 x i32> %a{own}, %b{own}
  %t{own} = insertvalue {TILE} %t{last}, <16 x i32> %sum{own}, {}",
            row(last),
            row(7 * own),
            row(own)
        )
        .unwrap();
    }
    writeln!(rest, "  ret {TILE} %t{updates}\n}}").unwrap();
    let body = format!(
        "  %old = load {TILE}, PTR @data, align 4
  %new = call {TILE} @update({TILE} %old)
  store {TILE} %new, PTR @data, align 4\n"
    );
    module(environment, 32 * 32 * 16, &rest, &body)
}
