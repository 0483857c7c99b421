//! Atomics, parts of words, padding and tables of addresses.

use super::{bytes, expect, numbers, run};
use crate::spirv::{Argument, Flavour};
use rspirv::dr::{Operand, load_bytes};

const ID: &str = "declare i64 @_Z12get_local_idj(i32)
    declare void @_Z7barrierj(i32)
    define i32 @id() {
      %wide = call i64 @_Z12get_local_idj(i32 0)
      %id = trunc i64 %wide to i32
      ret i32 %id
    }";

#[test]
fn atomics_of_every_order() {
    for order in ["monotonic", "acquire", "release", "acq_rel", "seq_cst"] {
        let ir = format!(
            "{ID} define void @f(PTR %counts) {{
              %id = call i32 @id()
              atomicrmw add PTR %counts, i32 %id {order}
              %second = getelementptr i32, PTR %counts, i32 1
              %pair = cmpxchg PTR %second, i32 5, i32 9 {order} monotonic
              %has_won = extractvalue {{ i32, i1 }} %pair, 1
              %one = zext i1 %has_won to i32
              %third = getelementptr i32, PTR %counts, i32 2
              fence seq_cst
              atomicrmw add PTR %third, i32 %one syncscope(\"workgroup\") {order}
              ret void
            }}"
        );
        expect(&ir, 32, &[bytes([0, 5, 0])], &[496, 9, 1]);
    }
}

#[test]
fn a_failed_exchange_keeps_its_order() {
    const ORDERS: u32 = 0x1f;
    let (relaxed, acquire, release, both) = (0, 0x2, 0x4, 0x8);
    for (orders, expected) in [
        ("monotonic acquire", [acquire, acquire]),
        ("release acquire", [both, acquire]),
        ("release monotonic", [release, relaxed]),
    ] {
        let ir = format!(
            "define void @f(ptr addrspace(1) %flag) {{
              cmpxchg ptr addrspace(1) %flag, i32 0, i32 1 {orders}
              ret void
            }}"
        );
        for flavour in [Flavour::Kernel, Flavour::Shader] {
            let module = load_bytes(flavour.emit(&ir, &["--kernel", "f"]).binary).unwrap();
            let order = |operand: &Operand| {
                let Operand::IdMemorySemantics(id) = *operand else { return None };
                let constant = module.all_inst_iter().find(|at| at.result_id == Some(id))?;
                Some(constant.operands.first().map_or(0, Operand::unwrap_literal_bit32) & ORDERS)
            };
            let operands = module.all_inst_iter().flat_map(|at| &at.operands);
            assert_eq!(Vec::from_iter(operands.filter_map(order)), expected, "{orders}");
        }
    }
}

#[test]
fn float_atomics_in_buffers_and_in_local_memory() {
    let ir = format!(
        "{ID} @sums = internal addrspace(3) global [2 x float] undef
        define void @f(PTR %out) {{
          %id = call i32 @id()
          %x = uitofp i32 %id to float
          %odd = and i32 %id, 1
          %sum = getelementptr float, ptr addrspace(3) @sums, i32 %odd
          store atomic float 0.5, ptr addrspace(3) %sum monotonic, align 4
          call void @_Z7barrierj(i32 1)
          atomicrmw fadd ptr addrspace(3) %sum, float %x monotonic
          call void @_Z7barrierj(i32 1)
          %total = load float, ptr addrspace(3) %sum
          %own = getelementptr float, PTR %out, i32 %odd
          atomicrmw fmax PTR %own, float %total seq_cst
          %third = getelementptr float, PTR %out, i32 2
          atomicrmw fsub PTR %third, float %x monotonic
          ret void
        }}"
    );
    expect(&ir, 32, &[bytes([0.0f32; 3])], &[240.5f32, 256.5, -496.0]);
}

/// The atomic makes the buffer one of words, of which each work-item owns a byte.
#[test]
fn neighbours_store_parts_of_one_word() {
    let ir = format!(
        "{ID} define void @f(PTR %data) {{
          %id = call i32 @id()
          %own = getelementptr i8, PTR %data, i32 %id
          %old = load i8, PTR %own
          %new = mul i8 %old, 3
          store i8 %new, PTR %own
          %count = getelementptr i8, PTR %data, i32 16
          atomicrmw add PTR %count, i32 1 monotonic
          ret void
        }}"
    );
    let expected = Vec::from_iter((70..86u8).map(|at| at * 3).chain([16, 0, 0, 0]));
    expect(&ir, 16, &[bytes((70..86u8).chain([0; 4]))], &expected);
}

/// A shader whose buffer `%data` is declared as an array of `element`.
fn on_buffer(element: &str, code: &str, data: Vec<u8>) -> Vec<u8> {
    let handle = format!("target(\"spirv.VulkanBuffer\", [0 x {element}], 12, 1)");
    let ir = format!(
        "@name = private constant [2 x i8] c\"b\\00\"
        define void @f() \"hlsl.shader\"=\"compute\" {{
          %handle = call {handle} @llvm.spv.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr @name)
          %data = call PTR @llvm.spv.resource.getpointer({handle} %handle, i32 0)
          {code}
          ret void
        }}"
    );
    let program = Flavour::Shader.emit(&ir.replace("PTR", "ptr addrspace(11)"), &[]);
    let mut buffers = [data];
    program.launch(&[Argument::Buffer(0)], &mut buffers, 1);
    buffers[0].clone()
}

#[test]
fn a_misaligned_word_in_a_buffer_of_floats() {
    let code = "%skip = load i8, PTR %data
        %from = getelementptr i8, PTR %data, i8 %skip
        %x = load i32, PTR %from, align 1
        %to = getelementptr i8, PTR %from, i32 6
        store i32 %x, PTR %to, align 1";
    let found = on_buffer("float", code, bytes(1..=12u8));
    assert_eq!(found, [1, 2, 3, 4, 5, 6, 7, 2, 3, 4, 5, 12]);
}

#[test]
fn masked_lanes_pass_over_padding() {
    let code = "%first = load i32, PTR %data
        %all = insertelement <8 x i32> poison, i32 %first, i32 0
        %limit = shufflevector <8 x i32> %all, <8 x i32> poison, <8 x i32> zeroinitializer
        %on = icmp ult <8 x i32> <i32 9, i32 0, i32 0, i32 9, i32 0, i32 9, i32 0, i32 9>, %limit
        call void @llvm.masked.store(<8 x i32> splat (i32 50), PTR align 4 %data, <8 x i1> %on)";
    for element in ["<3 x i32>", "{ i32, <2 x i32> }"] {
        let found = numbers::<i32>(&on_buffer(element, code, bytes(1..=8)));
        assert_eq!(found, [1, 50, 50, 4, 50, 6, 50, 8], "{element}");
    }
}

/// As Rust's `static T: [&[i32]; 2]`, and a second table that leads to it.
#[test]
fn a_kernel_reads_a_table_of_slices() {
    let ir = "@a = private constant [2 x i32] [i32 10, i32 20]
      @b = private constant [1 x i32] [i32 30]
      @slices = private constant [2 x { ptr, i64 }] [
        { ptr, i64 } { ptr getelementptr (i32, ptr @a, i32 1), i64 1 }, { ptr, i64 } { ptr @b, i64 1 }]
      @outer = private constant { ptr, i64 } { ptr @slices, i64 2 }
      declare i64 @_Z12get_local_idj(i32)
      define void @f(PTR %out) {
        %id = call i64 @_Z12get_local_idj(i32 0)
        %slices = load volatile ptr, ptr @outer
        %slice = getelementptr { ptr, i64 }, ptr %slices, i64 %id
        %start = load ptr, ptr %slice
        %x = load i32, ptr %start
        %own = getelementptr i32, PTR %out, i64 %id
        store i32 %x, PTR %own
        ret void
      }";
    assert_eq!(run(Flavour::Kernel, ir, 2, &[vec![0; 8]]), [bytes([20, 30])]);
}

#[test]
fn a_variable_after_a_loop_may_have_its_address_stored() {
    let ir = "define void @f(PTR %out) {
      entry:
        br label %loop
      loop:
        %i = phi i32 [0, %entry], [%next, %body]
        %more = icmp ult i32 %i, 4
        br i1 %more, label %body, label %after
      body:
        %next = add i32 %i, 1
        br label %loop
      after:
        %number = alloca i32
        %address = alloca ptr
        store i32 %i, ptr %number
        store ptr %number, ptr %address
        %found = call i32 @follow(ptr %address)
        store i32 %found, PTR %out
        ret void
      }
      define internal i32 @follow(ptr %address) noinline optnone {
        %number = load ptr, ptr %address
        %found = load i32, ptr %number
        ret i32 %found
      }";
    expect(ir, 1, &[vec![0; 4]], &[4]);
}

#[test]
fn a_trap_in_a_callee_ends_only_its_work_item() {
    let ir = format!(
        "{ID} declare void @abort() noreturn
        define void @insist(i1 %holds) {{
          br i1 %holds, label %fine, label %broken
        broken:
          call void @abort()
          unreachable
        fine:
          ret void
        }}
        define void @f(PTR %out) {{
          %id = call i32 @id()
          %own = getelementptr i32, PTR %out, i32 %id
          store i32 1, PTR %own
          %holds = icmp ne i32 %id, 2
          call void @insist(i1 %holds)
          store i32 7, PTR %own
          ret void
        }}"
    );
    expect(&ir, 4, &[vec![0; 16]], &[7, 7, 1, 7]);
}

#[test]
fn a_constant_is_stored_among_narrower_elements() {
    let [low, high] = [0x0807_0605_0403_0201_u64, 0x100f_0e0d_0c0b_0a09];
    let constants = [
        (8, format!("i64 {low}")),
        (8, format!("double 0x{low:016x}")),
        (12, format!("i96 u0x0c0b0a09{low:016x}")),
        (16, format!("<2 x i64> <i64 {low}, i64 {high}>")),
        (16, format!("<4 x i32> bitcast (i128 u0x{high:016x}{low:016x} to <4 x i32>)")),
    ];
    for (length, constant) in constants {
        let ir = format!(
            "declare i64 @_Z13get_global_idj(i32)
            define void @f(PTR %out) {{
              %i = call i64 @_Z13get_global_idj(i32 0)
              %bytes = alloca [16 x i8], align 16
              store {constant}, ptr %bytes
              %from = getelementptr i8, ptr %bytes, i64 %i
              %byte = load i8, ptr %from
              %word = zext i8 %byte to i32
              %to = getelementptr i32, PTR %out, i64 %i
              store i32 %word, PTR %to
              ret void
            }}"
        );
        expect(&ir, length, &[vec![0; 4 * length]], &Vec::from_iter(1..=length as i32));
    }
}

#[test]
fn memcmp_orders_by_the_first_unlike_byte() {
    let ir = "declare i64 @_Z13get_global_idj(i32)
        declare i32 @memcmp(PTR, PTR, i64)
        define void @f(PTR %left, PTR %right, PTR %out) {
          %length = call i64 @_Z13get_global_idj(i32 0)
          %order = call i32 @memcmp(PTR %left, PTR %right, i64 %length)
          %sign = call i32 @llvm.scmp(i32 %order, i32 0)
          %to = getelementptr i32, PTR %out, i64 %length
          store i32 %sign, PTR %to
          ret void
        }";
    let (high, low) = (vec![1, 200, 0, 0], vec![1, 3, 9, 9]);
    expect(ir, 4, &[high.clone(), low.clone(), vec![0; 16]], &[0, 0, 1, 1]);
    expect(ir, 4, &[low, high, vec![0; 16]], &[0, 0, -1, -1]);
}

#[test]
fn a_failed_assertion_of_mlir_ends_the_work_item() {
    let ir = "@message = private constant [4 x i8] c\"odd\\00\"
        declare i64 @_Z13get_global_idj(i32)
        declare void @puts(ptr)
        declare void @abort()
        define void @f(PTR %out) {
          %i = call i64 @_Z13get_global_idj(i32 0)
          %is_odd = trunc i64 %i to i1
          br i1 %is_odd, label %failed, label %held
        held:
          %to = getelementptr i32, PTR %out, i64 %i
          store i32 7, PTR %to
          ret void
        failed:
          call void @puts(ptr @message)
          call void @abort()
          unreachable
        }";
    expect(ir, 4, &[vec![0; 16]], &[7, 0, 7, 0]);
}

#[test]
fn words_that_are_written_as_bytes_need_no_feature() {
    let ir = "@table = private constant [8 x i8] c\"\\05\\01\\00\\00\\09\\00\\00\\00\", align 4
        declare i32 @_Z12get_local_idj(i32)
        define void @f(ptr addrspace(1) %out) {
          %i = call i32 @_Z12get_local_idj(i32 0)
          %copy = alloca [8 x i8], align 4
          call void @llvm.memcpy(ptr align 4 %copy, ptr align 4 @table, i32 8, i1 false)
          %own = getelementptr i32, ptr %copy, i32 %i
          store i32 100, ptr %own
          %first = load i32, ptr %copy
          %from = getelementptr i32, ptr @table, i32 %i
          %entry = load i32, ptr %from
          %sum = add i32 %first, %entry
          %to = getelementptr i32, ptr addrspace(1) %out, i32 %i
          store i32 %sum, ptr addrspace(1) %to
          ret void
        }";
    let program = Flavour::Shader.emit(ir, &["--kernel", "f", "--workgroup", "2,1,1"]);
    assert_eq!(program.names("features"), [""; 0]);
    let mut buffers = [vec![0; 8]];
    program.launch(&[Argument::Buffer(0)], &mut buffers, 1);
    assert_eq!(numbers::<i32>(&buffers[0]), [361, 270]);
}

#[test]
fn a_move_may_overlap_in_either_direction_and_through_a_generic_pointer() {
    for (from, to, expected) in [(2, 1, [1, 3, 4, 5, 5, 6]), (1, 2, [1, 2, 2, 3, 4, 6])] {
        for space in [1, 4] {
            let cast = if space == 1 { "bitcast" } else { "addrspacecast" };
            let ir = format!(
                "define void @f(PTR %places, PTR %data) {{
                  %index = load i32, PTR %places
                  %from = getelementptr i32, PTR %data, i32 {from}
                  %global = getelementptr i32, PTR %data, i32 %index
                  %to = {cast} PTR %global to ptr addrspace({space})
                  call void @llvm.memmove(ptr addrspace({space}) align 4 %to, PTR align 4 %from, i64 12, i1 false)
                  ret void
                }}"
            );
            expect(&ir, 1, &[bytes([to]), bytes(1..=6)], &expected);
        }
    }
}

#[test]
fn a_table_has_undefined_padding() {
    for (data, padding) in
        [("[4 x i8] c\"\\01\\02\\03\\04\"", 4), ("[3 x i8] c\"\\01\\02\\03\"", 1)]
    {
        let ty = format!("<{{ {}, [{padding} x i8] }}>", &data[..8]);
        let ir = format!(
            "@table = internal constant {ty} <{{ {data}, [{padding} x i8] undef }}>, align 4
            define void @f(PTR %x) {{
              %index = load i32, PTR %x
              %at = getelementptr i8, ptr @table, i32 %index
              %byte = load i8, ptr %at
              %word = zext i8 %byte to i32
              store i32 %word, PTR %x
              ret void
            }}"
        );
        expect(&ir, 1, &[bytes([2])], &[3]);
    }
}
