//! Ordinary C for which clang makes tables or takes addresses, with and without optimization.

use super::{bytes, expect, from_opencl_c, numbers, run};
use crate::spirv::Flavour;

const X: [i32; 8] = [3, 0, 2, 7, 1, 0, 6, 0];

fn compile(level: &str, tables: &str, body: &str) -> String {
    let source = format!(
        "{tables}
        kernel void f(global const int *x, global int *out) {{ int i = get_global_id(0); {body}; }}"
    );
    from_opencl_c(level, source)
}

/// Work-item `i` must leave `expected(i)` in `out[i]`.
fn check(tables: &str, body: &str, expected: impl Fn(usize) -> i32) {
    let expected = Vec::from_iter((0..X.len()).map(expected));
    for level in ["-O0", "-O2"] {
        expect(&compile(level, tables, body), X.len(), &[bytes(X), bytes([0; 8])], &expected);
    }
}

fn x(i: usize) -> usize {
    X[i] as usize
}

#[test]
fn tables_of_numbers_and_of_structs() {
    let tables = "constant float weights[2][4] = {{1, 4, 6, 9}, {2, 3, 5, 7}};
        constant struct { int key; float scale; uchar tag; } rows[2] = {{1, 20, 3}, {4, 50, 6}};";
    let body = "out[i] = weights[i % 2][x[i] % 4] + rows[x[i] % 2].scale * rows[i % 2].tag";
    let weights = [[1, 4, 6, 9], [2, 3, 5, 7]];
    check(tables, body, |i| weights[i % 2][x(i) % 4] + [20, 50][x(i) % 2] * [3, 6][i % 2]);
}

#[test]
fn a_choice_between_tables() {
    let tables = "constant short even[4] = {1, -2, 3, 4}, odd[4] = {5, 6, 7, -8};";
    let body = "constant short *table = i % 2 ? odd : even + 1; out[i] = table[x[i] % 3]";
    check(tables, body, |i| [[-2, 3, 4], [5, 6, 7]][i % 2][x(i) % 3]);
}

#[test]
fn a_switch_a_string_and_an_initializer() {
    let body = "int r = 0;
        switch (x[i]) { case 0: r = 5; break; case 1: r = 17; break; case 2: r = 3; break; case 3: r = 9; }
        out[i] = r";
    check("", body, |i| [5, 17, 3, 9, 0, 0, 0, 0][x(i)]);
    check("", "out[i] = \"lowering\"[x[i]]", |i| b"lowering"[x(i)].into());
    let body = "int a[8] = {3, 1, 4, 1, 5, 9, 2, 6}; a[i] += 10; out[i] = a[x[i]]";
    check("", body, |i| [3, 1, 4, 1, 5, 9, 2, 6][x(i)] + 10 * i32::from(x(i) == i));
}

#[test]
fn the_distance_between_two_pointers() {
    let next_zero = |i: usize| (i..).find(|&at| X[at] == 0).unwrap() as i32;
    let search = "global const int *p = x + i; while (*p) p++";
    check("", &format!("{search}; out[i] = p - x"), next_zero);
    check("", &format!("{search}; out[i] = (x + 3 - p) * 1000000000L >> 32"), |i| {
        ((i64::from(3 - next_zero(i)) * 1_000_000_000) >> 32) as i32
    });
    let body = "char text[8] = {1, 1, 1, 1, 1, 1, 1, 1}; text[x[i]] = 0;
        char *p = text; while (*p) p++; out[i] = p - text - 1";
    check("", body, |i| X[i] - 1);
}

#[test]
fn an_address_that_does_not_cancel_is_refused_in_a_shader() {
    let either = "(x[0] ? (long)(x + i) : x[i] + 1L) - (long)x";
    for value in [
        either,
        "(long)(x + i)",
        "x - out",
        "(long)(x + i) + (long)x",
        "(long)(x + x[i]) & 0x100000",
    ] {
        let ir = compile("-O2", "", &format!("out[i] = {value}"));
        let error = Flavour::Shader.try_emit(&ir, &[]).err().expect(value);
        assert!(error.contains("ptrtoint: a shader has no addresses"), "{value}: {error}");
    }
}

#[test]
fn helpers_take_three_lanes_and_the_address_of_a_pointer() {
    check("int last(int3 v) { return v.z; }", "out[i] = last((int3)(100, 200, i))", |i| i as i32);
    let helper = "void advance(global const int **p, int by) { *p += by; }";
    check(helper, "global const int *p = x; advance(&p, x[i]); out[i] = *p", |i| X[x(i)]);
}

#[test]
fn distances_pass_through_phis_and_mix_buffers() {
    let body = "global const int *low = x, *high = x + i + 1;
        while (high - low > 1) {
          global const int *middle = low + (high - low) / 2;
          if (*middle < 3) low = middle; else high = middle;
        }
        out[i] = low - x";
    check("", body, |i| [0, 1, 2, 2, 2, 2, 2, 5][i]);
    let body = "global const int *p = x + i; while (*p) p++;
        global int *q = out; for (global const int *r = x; *r != x[i]; r++) q++;
        out[i] = ((char *)p - (char *)x) + ((char *)q - (char *)out)";
    check("", body, |i| 4 * ([1, 1, 5, 5, 5, 5, 7, 7][i] + [0, 1, 2, 3, 4, 1, 6, 1][i]));
}

#[test]
fn vector_loads_from_a_table_and_long_products() {
    let table = "constant uint table[8] = {1, 2, 3, 4, 5, 6, 7, 8};";
    check(table, "out[i] = vload4(i % 2, table).y", |i| [2, 6][i % 2]);
    let body = "out[i] = mul_hi((long2)(x[i], -x[i]) << 40, (long2)(3, 5) << 24).y";
    check("", body, |i| -5 * X[i]);
}

#[test]
fn a_table_with_an_entry_for_every_short() {
    let entries = String::from_iter((0..1 << 16).map(|at| format!("{},", at % 251)));
    let table = format!("constant uchar table[] = {{{entries}}};");
    let ir = compile("-O2", &table, "out[i] = table[65535 - 9000 * x[i]]");
    let found = &run(Flavour::Kernel, &ir, X.len(), &[bytes(X), bytes([0; 8])])[1];
    assert_eq!(numbers::<i32>(found), X.map(|x| (65535 - 9000 * x) % 251));
    let error = Flavour::Shader.try_emit(&ir, &[]).err().unwrap();
    assert!(error.contains("variable \"table\"") && error.contains("in a buffer"), "{error}");
}

#[test]
fn a_kernel_has_a_table_of_strings() {
    let table = "constant char *constant names[2] = {\"abc\", \"def\"};";
    let ir = compile("-O2", table, "out[i] = names[x[i] % 2][i % 3]");
    let found = &run(Flavour::Kernel, &ir, X.len(), &[bytes(X), bytes([0; 8])])[1];
    assert_eq!(numbers::<i32>(found), b"dbcdecab".map(i32::from));
}
