//! Pointers that lie in buffers, and tests of whether two buffers overlap.

use super::{bytes, numbers};
use crate::spirv::{Argument, FLAVOURS, Flavour, Pointer};
use crate::support::{succeed, tool};
use pretty_assertions::assert_eq;
use serde_json::json;

/// Vectorized for a processor, which is where clang tests for overlaps.
fn from_c(source: &str) -> String {
    let options = "-x c -O2 --target=x86_64-linux -march=skylake-avx512 -S -emit-llvm -o - -";
    succeed(tool(22, "clang").args(options.split(' ')), source)
}

#[test]
fn a_kernel_follows_the_pointers_in_its_buffers() {
    let ir = from_c(
        "struct list { long count; int **rows; };
        void f(struct list *list) {
          if (!list->rows) list->rows = (int **)list;
          list->count = list->rows[1][2] = list->rows[0][1] + list->count;
        }",
    );
    let pointer = |holder, offset, target| Pointer { holder, offset, target };
    for flavour in FLAVOURS {
        let program = flavour.emit(&ir, &["--kernel", "f"]);
        let program = program.holding(&[pointer(0, 8, 1), pointer(1, 0, 2), pointer(1, 8, 3)]);
        let mut buffers = [bytes([5, 0, 0, 0]), vec![0; 16], bytes([1, 20]), bytes([7, 8, 9])];
        program.launch(&[Argument::Buffer(0)], &mut buffers, 1);
        assert_eq!(numbers::<i32>(&buffers[0])[0], 25, "{flavour:?}");
        assert_eq!(numbers::<i32>(&buffers[3]), [7, 8, 25], "{flavour:?}");
    }
}

#[test]
fn a_pointer_in_a_struct_that_is_passed_by_value_is_one_more_argument() {
    let ir = from_c(
        "struct slice { long a, b; int *data; }; void f(struct slice s) { s.data[s.a] = s.b; }",
    );
    let layout = Flavour::Shader.emit(&ir, &["--kernel", "f"]).layout;
    let held = &layout["kernels"][0]["arguments"][1];
    assert_eq!(held["held_by"], json!({"argument": 0, "offset": 16}));
    assert_eq!((&held["kind"], &held["written"]), (&json!("binding"), &json!(true)));
}

#[test]
fn a_shader_takes_the_scalar_loop_and_so_is_right_where_buffers_overlap() {
    for (body, expected) in [
        ("to[i + 1] = from[i] + 1;", Vec::from_iter(0..100)),
        (
            "if (from[i] < 9) to[i + 1] = from[from[i]] + 1;",
            Vec::from_iter((0..100).map(|at| at % 10)),
        ),
        ("to[i + 1] = from[i] + from[n] + 1;", Vec::from_iter(0..100)),
    ] {
        let ir = from_c(&format!(
            "void f(int *to, int *from, long n) {{ for (long i = 0; i < n; i++) {body} }}"
        ));
        let mut buffers = [bytes([0; 100])];
        let arguments = [Argument::Buffer(0), Argument::Buffer(0), Argument::number(99)];
        Flavour::Shader.emit(&ir, &["--kernel", "f"]).launch(&arguments, &mut buffers, 1);
        assert_eq!(numbers::<i32>(&buffers[0]), expected, "{body}");
    }
}

#[test]
fn a_test_that_the_user_wrote_has_no_arm_that_is_always_right() {
    for arms in [
        "{ to[0] = -1; for (long i = 1; i < n; i++) to[i] += from[i]; }
         else for (long i = 0; i < n; i++) to[i] *= from[i];",
        // The vectorizer's own test needs no addresses here, and its vector code is no loop.
        "{ long k = *from; _Pragma(\"clang loop vectorize_width(4) interleave_count(1)\")
           for (long i = 0; i < (n & 7); i++) to[i + k] = to[i] + 1; }
         else to[0] = 1;",
    ] {
        let test = "void f(int *to, int *from, long n) { if (to < from + n && from < to + n)";
        let ir = from_c(&format!("{test} {arms} }}"));
        let said = Flavour::Shader.try_emit(&ir, &["--kernel", "f"]).err().expect("an error");
        assert!(said.contains("cannot compare the addresses of two buffers"), "{said}");
    }
}

#[test]
fn a_move_between_two_bindings_of_one_buffer_keeps_its_source() {
    let ir =
        from_c("void f(int *to, int *from, long n) { __builtin_memmove(to + 1, from, 4 * n); }");
    let mut buffers = [bytes([1, 2, 3, 4])];
    let arguments = [Argument::Buffer(0), Argument::Buffer(0), Argument::number(3)];
    Flavour::Shader.emit(&ir, &["--kernel", "f"]).launch(&arguments, &mut buffers, 1);
    assert_eq!(numbers::<i32>(&buffers[0]), [1, 1, 2, 3]);
}
