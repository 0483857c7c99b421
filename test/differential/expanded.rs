//! Cases of reductions, vp arithmetic, compress, histograms and lane numbers. The reference holds
//! results that are worked out here, or for a histogram one update after another.

use crate::interpreter::JUNK;
use crate::pointers::{PointerSource, point_to};
use crate::portable::choose_element;
use crate::program::{Program, Side};
use crate::value::{Type, Value, float, int, wrap};

/// Calls an intrinsic in the kernel alone.
fn call(
    program: &mut Program,
    result: &Type,
    name: &str,
    overloads: &[&Type],
    arguments: &[Value],
) -> Value {
    let name = format!("llvm.{name}");
    program.only(Side::Kernel, |program| {
        program.call(Some(result), &name, overloads, arguments).unwrap()
    })
}

fn choose_numbers(program: &mut Program, ty: &Type) -> (Value, Vec<i64>) {
    if ty.bits == 1 && ty.lanes.is_some() {
        let mask = program.mask(ty.count());
        return (mask.value, mask.on.into_iter().map(|is_on| -i64::from(is_on)).collect());
    }
    // Odd numbers keep a product from running out.
    let low_bit = i64::from(program.choose.one_in(2));
    let noise = &mut program.choose.noise;
    let numbers: Vec<i64> =
        (0..ty.count()).map(|_| wrap(noise.i64(..) | low_bit, ty.bits)).collect();
    let value =
        if ty.bits == 1 { program.flag(numbers[0] != 0) } else { program.input(ty, &numbers) };
    (value, numbers)
}

/// A mask and a length, and the lanes that both enable.
fn choose_predication(program: &mut Program, lanes: u32) -> ([Value; 2], Vec<bool>) {
    let length = lanes - program.choose.within(0..=lanes) * program.choose.below(2);
    let mask = program.mask(lanes);
    let enabled = (0..).zip(mask.on).map(|(lane, is_on)| is_on && lane < length).collect();
    ([mask.value, program.integers(&int(32), &[length.into()])], enabled)
}

/// On sign-extended numbers, whose unsigned order is that of their bits.
fn combine(name: &str, a: i64, b: i64, bits: u32) -> i64 {
    let unsigned = |number: i64| number as u64 & u64::MAX >> (64 - bits);
    let result = match name {
        "add" => a.wrapping_add(b),
        "sub" => a.wrapping_sub(b),
        "mul" => a.wrapping_mul(b),
        "and" => a & b,
        "or" => a | b,
        "xor" => a ^ b,
        "smax" => a.max(b),
        "smin" => a.min(b),
        "umax" => unsigned(a).max(unsigned(b)) as i64,
        "umin" => unsigned(a).min(unsigned(b)) as i64,
        "udiv" => (unsigned(a) / unsigned(b)) as i64,
        "srem" => a.wrapping_rem(b),
        _ => panic!("no {name}"),
    };
    wrap(result, bits)
}

pub fn reduction(program: &mut Program) {
    let (lanes, is_masked) = (program.choose.lanes(), program.choose.one_in(2));
    match program.choose.below(3) {
        0 | 1 => integer_reduction(program, lanes, is_masked),
        _ => float_reduction(program, lanes, is_masked),
    }
}

fn integer_reduction(program: &mut Program, lanes: u32, is_masked: bool) {
    let ty = int(program.choose.pick(&[32, 1, 1, 8, 16, 64])).vector(lanes);
    let name =
        program.choose.pick(&["add", "or", "and", "xor", "mul", "smax", "smin", "umax", "umin"]);
    let (vector, mut numbers) = choose_numbers(program, &ty);
    let (mut family, mut arguments) = ("vector", vec![vector]);
    if is_masked {
        let (start, first) = choose_numbers(program, &ty.scalar());
        let (predication, enabled) = choose_predication(program, lanes);
        let kept = numbers.into_iter().zip(enabled).filter(|lane| lane.1).map(|lane| lane.0);
        numbers = kept.chain(first).collect();
        (family, arguments) = ("vp", [vec![start], arguments, predication.to_vec()].concat());
    }
    let found = call(program, &ty.scalar(), &format!("{family}.reduce.{name}"), &[&ty], &arguments);
    let result = numbers.into_iter().reduce(|a, b| combine(name, a, b, ty.bits));
    program.expect(&found, &[result.unwrap()]);
}

fn float_reduction(program: &mut Program, lanes: u32, is_masked: bool) {
    let is_double = program.choose.one_in(4) && program.setting.has_type(&float("double"));
    let ty = float(if is_double { "double" } else { "float" }).vector(lanes);
    let round = |number: f64| if is_double { number } else { (number as f32).into() };
    let bits = |number: f64| {
        if is_double { number.to_bits() as i64 } else { (number as f32).to_bits().into() }
    };
    let name = program.choose.pick(&["fadd", "fmul", "fmax", "fmin", "fmaximum", "fminimum"]);
    let rounds = matches!(name, "fadd" | "fmul");
    let is_ordered = rounds && program.choose.one_in(2);
    let oddities = program.choose.pick(&[0, 1, 16, 32]);
    let specials =
        program.choose.pick(&[[f64::NAN, -f64::NAN], [0.0, -0.0], [f64::INFINITY, -f64::INFINITY]]);
    let noise = &mut program.choose.noise;
    let mut number = || match name {
        _ if is_ordered => round(0.95 + noise.f64() / 10.0),
        // Exact in any order.
        "fadd" => noise.i32(-999..1000).into(),
        "fmul" => [1.0, -1.0, 1.0, 1.0, 2.0, 0.5][noise.usize(..6)],
        _ if noise.u32(..32) < oddities => specials[noise.usize(..specials.len())],
        _ => round(noise.f64() * 4.0 - 2.0),
    };
    let mut numbers: Vec<f64> = (0..=lanes).map(|_| number()).collect();
    let mut input = |ty: &Type, numbers: &[f64]| {
        let numbers: Vec<i64> = numbers.iter().map(|&number| bits(number)).collect();
        let loaded = program.input(&ty.with_scalar(int(ty.bits)), &numbers);
        program.cast("bitcast", &loaded, ty)
    };
    let mut arguments = vec![input(&ty.scalar(), &numbers[..1]), input(&ty, &numbers[1..])];
    if is_masked {
        let (predication, enabled) = choose_predication(program, lanes);
        let mut is_kept = [true].into_iter().chain(enabled);
        numbers.retain(|_| is_kept.next().unwrap());
        arguments.extend(predication);
    } else if !rounds {
        _ = (arguments.remove(0), numbers.remove(0));
    }
    let result = numbers.into_iter().reduce(|a, b| match name {
        "fadd" => round(a + b),
        "fmul" => round(a * b),
        _ if a.is_nan() || b.is_nan() => {
            if name.ends_with("mum") == a.is_nan() {
                a
            } else {
                b
            }
        }
        _ => {
            if a.total_cmp(&b).is_gt() == name.starts_with("fmax") {
                a
            } else {
                b
            }
        }
    });
    let name = format!("{}.reduce.{name}", if is_masked { "vp" } else { "vector" });
    let found = call(program, &ty.scalar(), &name, &[&ty], &arguments);
    if !is_ordered {
        program.flag_last_call(Side::Kernel, "reassoc");
    }
    let found = program.only(Side::Kernel, |program| {
        let is_nan = program.emit(&int(1), format!("fcmp uno {found}, {}", found.text));
        let found = program.cast("bitcast", &found, &int(ty.bits));
        program.select(&is_nan, &found.ty.constant(-1), &found)
    });
    program.expect(&found, &[result.filter(|number| !number.is_nan()).map_or(-1, bits)]);
}

/// A vp operation whose disabled lanes are poison, under a vp.merge that replaces them.
pub fn predicated(program: &mut Program) {
    let (lanes, bits) = (program.choose.lanes(), program.choose.pick(&[32, 16, 8]));
    let ty = int(bits).vector(lanes);
    let ((first, a), (_, mut b)) = (choose_numbers(program, &ty), choose_numbers(program, &ty));
    let ([mask, length], enabled) = choose_predication(program, lanes);
    // A disabled lane divides by zero.
    b.iter_mut().zip(&enabled).for_each(|(b, &is_on)| *b = if is_on { *b & !3 | 2 } else { 0 });
    let second = program.input(&ty, &b);
    let name =
        program.choose.pick(&["add", "sub", "mul", "xor", "udiv", "srem", "reverse", "splice"]);
    let (result, numbers): (Value, Vec<i64>) = match name {
        "reverse" | "splice" if program.setting.llvm > 14 => {
            let kept = program.choose.within(1..=lanes) as usize;
            let (own_length, all) =
                (program.integers(&int(32), &[kept as i64]), mask.ty.constant(1));
            let offset = i64::from(program.choose.below(2 * kept as u32)) - kept as i64;
            let (arguments, mut numbers) = match name {
                "reverse" => (
                    vec![first.clone(), all, own_length],
                    Vec::from_iter(a[..kept].iter().rev().copied()),
                ),
                _ => (
                    vec![
                        first.clone(),
                        second,
                        int(32).constant(offset),
                        all,
                        own_length,
                        int(32).constant(lanes),
                    ],
                    [&a[offset.rem_euclid(kept as i64) as usize..kept], &b].concat(),
                ),
            };
            numbers.resize(lanes as usize, i64::from_le_bytes([JUNK; 8]));
            (call(program, &ty, &format!("experimental.vp.{name}"), &[&ty], &arguments), numbers)
        }
        _ => {
            let name = if matches!(name, "reverse" | "splice") { "or" } else { name };
            let arguments = [first.clone(), second, mask.clone(), length.clone()];
            let lane = |at: usize| if enabled[at] { combine(name, a[at], b[at], bits) } else { 0 };
            (
                call(program, &ty, &format!("vp.{name}"), &[&ty], &arguments),
                (0..a.len()).map(lane).collect(),
            )
        }
    };
    let merged = call(program, &ty, "vp.merge", &[&ty], &[mask, result, first, length]);
    let lane = |at: usize| if enabled[at] { numbers[at] } else { a[at] };
    program.expect(&merged, &Vec::from_iter((0..a.len()).map(lane)));
}

pub fn compress(program: &mut Program) {
    let element = if program.choose.one_in(8) { int(1) } else { choose_element(program) };
    let ty = element.vector(program.choose.lanes().min(72));
    let [data, old] = [false, true].map(|is_old| match element.bits {
        1 => program.mask(ty.count()).value,
        _ if is_old => program.pass_through(&ty),
        _ => program.data(&ty),
    });
    let mask = program.mask(ty.count());
    let mut lanes: Vec<u32> = (0..ty.count()).filter(|&lane| mask.on[lane as usize]).collect();
    lanes.extend(ty.count() + lanes.len() as u32..2 * ty.count());
    let lanes =
        int(32).vector(ty.count()).constants(&Vec::from_iter(lanes.into_iter().map(i64::from)));
    let wanted = program.only(Side::Reference, |program| {
        program.emit(&ty, format!("shufflevector {data}, {old}, {lanes}"))
    });
    let found =
        call(program, &ty, "experimental.vector.compress", &[&ty], &[data, mask.value, old]);
    let found = program.unite(&found, &wanted);
    program.observe(&found);
}

pub fn positions(program: &mut Program) {
    let (lanes, word) = (program.choose.lanes(), int(32));
    let (mask, ty) = (program.mask(lanes), word.vector(lanes));
    match program.choose.below(3) {
        0 => {
            let arguments = [mask.value.clone(), int(1).constant(0)];
            let found = call(
                program,
                &word,
                "experimental.cttz.elts",
                &[&word, &mask.value.ty],
                &arguments,
            );
            program.expect(&found, &[mask.on.iter().take_while(|&&is_on| !is_on).count() as i64]);
        }
        // Before 20, LLVM takes this name for that of another intrinsic.
        1 if program.setting.llvm >= 20 => {
            let (data, numbers) = choose_numbers(program, &ty);
            let name = "experimental.vector.extract.last.active";
            let found = call(program, &word, name, &[&ty], &[data, mask.value, word.constant(7)]);
            program.expect(
                &found,
                &[mask.on.iter().rposition(|&is_on| is_on).map_or(7, |at| numbers[at])],
            );
        }
        _ => {
            let (index, base) =
                program.choose.pick(&[(32, 5), (64, 1 << 40), (32, 0xFFFF_FFF8), (8, 250)]);
            let end = (base + i64::from(program.choose.below(2 * lanes + 4)) - 3)
                .min(i64::MAX >> (63 - index.min(63)));
            let arguments = [base, end].map(|number| program.integers(&int(index), &[number]));
            let ty = &mask.value.ty;
            let found = call(program, ty, "get.active.lane.mask", &[ty, &int(index)], &arguments);
            program.expect(
                &found,
                &Vec::from_iter((0..lanes.into()).map(|lane: i64| (base + lane < end).into())),
            );
        }
    }
}

pub fn histogram(program: &mut Program) {
    let (lanes, element) =
        (program.choose.lanes().min(40), int(program.choose.pick(&[32, 64, 16, 8])));
    let source = PointerSource::Space(program.choose.pick(&[1, 3]));
    let base = source.pointer(program, 1024, false);
    let base = point_to(program, &base, &element);
    let (mask, buckets) = (program.mask(lanes), program.choose.pick(&[4, 1, 64]));
    let noise = &mut program.choose.noise;
    let bucket =
        |&is_on: &bool| if is_on || noise.bool() { noise.i64(0..buckets) } else { 1 << 24 };
    let buckets: Vec<i64> = mask.on.iter().map(bucket).collect();
    let indices = program.input(&int(32).vector(lanes), &buckets);
    let number =
        program.choose.noise.i64(..) as u64 >> (64 - element.bits + program.choose.pick(&[0, 3]));
    let amount = program.integers(&element, &[number as i64]);
    let name = program.choose.pick(&["add", "add", "uadd.sat", "umax", "umin"]);
    program.only(Side::Kernel, |program| {
        let pointers = program.gep(&element, &base, &indices);
        let arguments = [pointers.clone(), amount.clone(), mask.value.clone()];
        let name = format!("llvm.experimental.vector.histogram.{name}");
        program.call(None, &name, &[&pointers.ty, &element], &arguments)
    });
    program.only(Side::Reference, |program| {
        for (&bucket, _) in buckets.iter().zip(&mask.on).filter(|lane| *lane.1) {
            let place = program.gep(&element, &base, &int(32).constant(bucket));
            let old = program.emit(&element, format!("load {element}, {place}"));
            let (sum, is_less) =
                (program.binary("add", &old, &amount), program.binary("icmp ult", &old, &amount));
            let wraps = program.binary("icmp ult", &sum, &old);
            let new = match name {
                "add" => sum,
                "uadd.sat" => program.select(&wraps, &element.constant(-1), &sum),
                "umax" => program.select(&is_less, &amount, &old),
                _ => program.select(&is_less, &old, &amount),
            };
            program.line(format!("store {new}, {place}"));
        }
    });
}
