//! After a trap, nobody waits at a split barrier, at a named one, or in an operation of the whole group.

use crate::failures::{OPENCL_C, from_c};
use crate::routes;
use crate::support::desk::Desk;
use pretty_assertions::assert_eq;

const PRELUDE: &str = "
    void split(char signals) __asm__(\"llvm.genx.sbarrier\");
    void named(char signals, char id, char count) __asm__(\"llvm.genx.nbarrier\");
    void arrive(char id, char role, char producers, char consumers) __asm__(\"llvm.genx.nbarrier.arrive\");
    uint4 ballot(int scope, bool vote) __asm__(\"_Z29__spirv_GroupNonUniformBallotib\");
    #define FAIL(round) if (id == who && round == when) __builtin_trap()
    kernel void f(global float *x, int who, int when) {
      local float ring[4];
      int own = get_local_id(0), id = get_global_id(0);
      float value = id;";

/// Two groups of four run `body` for two rounds. A trap in the first leaves the second as it is.
fn expect_released(routes: &[&str], body: &str, right: [f32; 8], failing: [(i32, i32); 2]) {
    let desk = from_c(OPENCL_C, &format!("{PRELUDE} {body} x[id] = value + 10; }}"));
    for route in routes {
        let run = |(who, when): (i32, i32)| {
            let grid = "--groups 2 --workgroup 4 --timeout 20";
            desk.run(&format!("k.ll --on {route} {grid} --out new x.npy {who} {when}"))
        };
        let said = run((-1, 0));
        assert_eq!((said.status, &said.errors[..]), (0, ""), "{route}");
        assert_eq!(desk.floats("new/x.npy"), right, "{route}");
        for place in failing {
            run(place).expect(1, "trap: llvm.trap");
            let found = desk.floats("new/x.npy");
            assert_eq!((found[place.0 as usize], &found[4..]), (0.0, &right[4..]), "{route}");
        }
    }
}

fn among(names: &[&str]) -> Vec<&'static str> {
    Vec::from_iter(routes().into_iter().filter(|route| names.contains(route)))
}

#[test]
fn a_split_barrier() {
    let body = "for (int round = 0; round < 2; round++) {
          ring[own] = value;
          mem_fence(CLK_LOCAL_MEM_FENCE);
          FAIL(2 * round);
          split(1);
          FAIL(2 * round + 1);
          split(0);
          value = ring[(own + 1) % 4];
          barrier(CLK_LOCAL_MEM_FENCE);
        }";
    let right = [12.0, 13.0, 10.0, 11.0, 16.0, 17.0, 14.0, 15.0];
    expect_released(&among(&["emulator", "bmg"]), body, right, [(0, 0), (3, 3)]);
}

/// Work-item 3 hands numbers to 0 and 1, which then swap them. Work-item 2 ends long before.
#[test]
fn named_barriers_among_the_others() {
    let body = "ring[own] = value;
        barrier(CLK_LOCAL_MEM_FENCE);
        value = ring[3 - own];
        split(1);
        split(0);
        for (int round = 0; round < 2 && own != 2; round++) {
          FAIL(round);
          if (own == 3) {
            ring[3] = 100 * (round + 1);
            mem_fence(CLK_LOCAL_MEM_FENCE);
            arrive(1, 1, 1, 2);
          } else {
            arrive(1, 2, 1, 2);
            named(0, 1, 0);
            ring[own] = value + ring[3];
            mem_fence(CLK_LOCAL_MEM_FENCE);
            named(1, 2, 2);
            named(0, 2, 0);
            value = ring[1 - own];
          }
          named(1, 3 + when % 2, 3);
          named(0, 3 + when % 2, 0);
        }";
    let right = [313.0, 312.0, 11.0, 10.0, 317.0, 316.0, 15.0, 14.0];
    expect_released(&among(&["emulator", "bmg"]), body, right, [(3, 0), (1, 1)]);
}

#[test]
fn the_functions_of_a_work_group() {
    let body = "FAIL(0);
        event_t copied = async_work_group_copy(ring, x + 4 * get_group_id(0), 4, 0);
        FAIL(1);
        wait_group_events(1, &copied);
        for (int round = 2; round < 4; round++) {
          FAIL(round);
          value = work_group_scan_inclusive_add(value) + ring[own];
        }";
    let right = [10.0, 11.0, 14.0, 20.0, 14.0, 23.0, 38.0, 60.0];
    expect_released(&among(&["opencl"]), body, right, [(0, 1), (2, 3)]);
}

#[test]
fn a_ballot_of_the_work_group() {
    let body = "for (int round = 0; round < 2; round++) {
          FAIL(round);
          value += ballot(2, own > round).x;
        }";
    let right = [36.0, 37.0, 38.0, 39.0, 40.0, 41.0, 42.0, 43.0];
    expect_released(&among(&["opencl", "vulkan"]), body, right, [(0, 0), (2, 1)]);
}

#[test]
fn a_raw_send_may_signal_a_named_barrier_so_the_build_warns() {
    let desk = Desk::with(
        "declare void @llvm.genx.nbarrier(i8, i8, i8)
        declare void @llvm.genx.raw.send2.noresult.v1i1.v16i32(i8, i8, <1 x i1>, i8, i8, i32, i32, <16 x i32>)
        define void @f(i32 %n, <16 x i32> %payload) {
          %fails = icmp eq i32 %n, 0
          br i1 %fails, label %fail, label %meet
        fail:
          call void @llvm.trap()
          unreachable
        meet:
          call void @llvm.genx.raw.send2.noresult.v1i1.v16i32(i8 0, i8 0, <1 x i1> <i1 true>, i8 1, i8 3, i32 0, i32 33554436, <16 x i32> %payload)
          call void @llvm.genx.nbarrier(i8 0, i8 1, i8 0)
          ret void
        }",
    );
    let said = desk.lower("k.ll --kernel f --cpu pvc");
    said.expect(0, "a raw send may signal this barrier");
    said.expect(0, "call void @llvm.genx.nbarrier(");
}
