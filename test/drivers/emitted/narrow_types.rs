//! bfloat, and lanes of 2 and 4 bits.

use super::{bytes, expect, numbers};
use crate::spirv::{Argument, Flavour};

/// The nearest bfloat, found by comparing distances; a half goes to the even one.
fn nearest(x: f64) -> u16 {
    let value = |bits: u16| f64::from(f32::from_bits(u32::from(bits) << 16));
    let near = ((x as f32).to_bits() >> 16) as u16;
    let distance = |&bits: &u16| ((value(bits) - x).abs(), bits & 1);
    let neighbours =
        [near.saturating_sub(1), near, near + 1].into_iter().filter(|&bits| !value(bits).is_nan());
    neighbours.min_by(|one, other| distance(one).partial_cmp(&distance(other)).unwrap()).unwrap()
}

#[test]
fn bfloat_is_computed_in_float_and_rounded() {
    let ir = "@table = private constant [2 x bfloat] [bfloat 0xR3FC0, bfloat 0xRC020]
      define <5 x bfloat> @scale(<5 x bfloat> nofpclass(nan) %x, bfloat %by) {
        %one = insertelement <5 x bfloat> poison, bfloat %by, i32 0
        %all = shufflevector <5 x bfloat> %one, <5 x bfloat> poison, <5 x i32> zeroinitializer
        %product = fmul <5 x bfloat> %x, %all
        %sum = fadd <5 x bfloat> %product, splat (bfloat 0xR3F80)
        ret <5 x bfloat> %sum
      }
      define void @f(PTR %in, PTR %out) {
        %x = load <5 x bfloat>, PTR %in, align 2
        %first = extractelement <5 x bfloat> %x, i32 0
        %which = fptoui bfloat %first to i32
        %at = getelementptr bfloat, ptr @table, i32 %which
        %by = load bfloat, ptr %at
        %y = call <5 x bfloat> @scale(<5 x bfloat> %x, bfloat %by)
        %size = call <5 x bfloat> @llvm.fabs(<5 x bfloat> %y)
        %negated = fneg <5 x bfloat> %size
        %on = fcmp olt <5 x bfloat> %x, splat (bfloat 0xR42C8)
        call void @llvm.masked.store(<5 x bfloat> %negated, PTR align 2 %out, <5 x i1> %on)
        %total = call bfloat @llvm.vector.reduce.fadd(bfloat 0xR0000, <5 x bfloat> %x)
        %last = getelementptr bfloat, PTR %out, i32 5
        store bfloat %total, PTR %last
        ret void
      }";
    let x = [1.0078125, -3.140625, 200.0, 0.333984375, 77.5];
    let round = |x: f64| f64::from(f32::from_bits(u32::from(nearest(x)) << 16));
    let result =
        |&x: &f64| if x < 100.0 { nearest(-round(round(x * -2.5) + 1.0).abs()) } else { 0 };
    let total = x.iter().fold(0.0, |sum, x| round(sum + x));
    let expected = Vec::from_iter(x.iter().map(result).chain([nearest(total)]));
    expect(ir, 1, &[bytes(x.map(nearest)), vec![0; 12]], &expected);
}

/// Each input lies at or just beside the middle of two bfloats, where a float cannot tell.
#[test]
fn conversions_to_bfloat_round_once() {
    let ir = "define void @f(PTR %doubles, PTR %integers, PTR %out) {
        %x = load <6 x double>, PTR %doubles, align 8
        %n = load <6 x i64>, PTR %integers, align 8
        %a = fptrunc <6 x double> %x to <6 x bfloat>
        %b = sitofp <6 x i64> %n to <6 x bfloat>
        store <6 x bfloat> %a, PTR %out, align 2
        %second = getelementptr bfloat, PTR %out, i32 6
        store <6 x bfloat> %b, PTR %second, align 2
        ret void
      }";
    let integers =
        [257 << 22, (257 << 22) + 1, -(257 << 40) - 1, (259 << 40) - 1, 259 << 30, -3i64];
    let doubles = integers.map(|number| number as f64 / 1024.0);
    let expected = [doubles.map(nearest), integers.map(|number| nearest(number as f64))].concat();
    expect(ir, 1, &[bytes(doubles), bytes(integers), vec![0; 24]], &expected);
}

#[test]
fn packed_lanes_are_computed_and_packed_again() {
    let ir = "define void @f(PTR %in, PTR %out) {
        %x = load <6 x i4>, PTR %in, align 1
        %half = ashr <6 x i4> %x, splat (i4 1)
        %sum = add <6 x i4> %half, <i4 1, i4 2, i4 3, i4 4, i4 5, i4 7>
        %less = icmp slt <6 x i4> %x, %sum
        %most = select <6 x i1> %less, <6 x i4> %sum, <6 x i4> %x
        store <6 x i4> %most, PTR %out, align 1
        %pairs = bitcast <6 x i4> %x to <12 x i2>
        %wide = sext <12 x i2> %pairs to <12 x i8>
        %rest = getelementptr i8, PTR %out, i32 3
        store <12 x i8> %wide, PTR %rest, align 1
        ret void
      }";
    let input = [0x9F, 0x07, 0x68u8];
    let lanes = |bits: usize| {
        let lane = move |at: usize| {
            ((input[at * bits / 8] >> (at * bits % 8)) << (8 - bits)) as i8 >> (8 - bits)
        };
        (0..24 / bits).map(lane)
    };
    let most = |(x, addend): (i8, i8)| x.max(((x >> 1) + addend) << 4 >> 4);
    let most = Vec::from_iter(lanes(4).zip([1, 2, 3, 4, 5, 7]).map(most));
    let expected =
        Vec::from_iter(most.chunks(2).map(|pair| pair[0] & 15 | pair[1] << 4).chain(lanes(2)));
    expect(ir, 1, &[input.into(), vec![0; 15]], &expected);
}

#[test]
fn the_bits_of_a_mask_need_no_feature() {
    for lanes in [8, 16] {
        let ir = "define void @f(ptr %data) {
            %x = load <N x i32>, ptr %data, align 4
            %mask = icmp ne <N x i32> %x, zeroinitializer
            %bits = bitcast <N x i1> %mask to iN
            %count = call iN @llvm.ctpop(iN %bits)
            %first = call iN @llvm.cttz(iN %bits, i1 false)
            %gap = call iN @llvm.ctlz(iN %bits, i1 false)
            %wrapped = shl iN %bits, 2
            %a = add iN %count, %first
            %b = add iN %a, %gap
            %c = sub iN %b, %wrapped
            %result = sext iN %c to i32
            store i32 %result, ptr %data
            ret void
          }";
        let program =
            Flavour::Shader.emit(&ir.replace('N', &lanes.to_string()), &["--kernel", "f"]);
        assert_eq!(program.names("features"), [""; 0]);
        let mut buffers = [bytes((0..lanes).map(|at| i32::from(at == 3 || at == lanes - 2)))];
        program.launch(&[Argument::Buffer(0)], &mut buffers, 1);
        assert_eq!(numbers::<i32>(&buffers[0])[0], 2 + 3 + 1 - 32);
    }
}
