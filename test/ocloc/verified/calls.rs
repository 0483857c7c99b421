//! Seeded calls of GenX intrinsics, legal and not.

use super::kernels::{Call, Operand, Vector};
use fastrand::Rng;
use genx_lower::target::cpu::{Cpu, Model};
use genx_lower::target::intrinsics::{Access, Family, Intrinsic, Memory, Role, all};
use genx_lower::target::lsc;

pub struct CallKind {
    pub name: &'static str,
    pub generate: fn(&mut Rng, &Cpu) -> Call,
    pub exists_on: fn(&Cpu) -> bool,
}

#[rustfmt::skip]
pub const KINDS: [CallKind; 7] = [
    CallKind { name: "legacy messages", generate: legacy, exists_on: |cpu| cpu.has_legacy },
    CallKind { name: "LSC messages", generate: lsc_message, exists_on: Cpu::has_lsc },
    CallKind { name: "LSC atomics", generate: lsc_atomic, exists_on: Cpu::has_lsc },
    CallKind { name: "LSC fences", generate: fence, exists_on: Cpu::has_lsc },
    CallKind { name: "2-D blocks", generate: block, exists_on: |cpu| cpu.model >= Model::XeHPC },
    CallKind { name: "dpas", generate: dpas, exists_on: |cpu| cpu.has_lsc() && cpu.model != Model::XeLPG },
    CallKind { name: "other intrinsics", generate: other, exists_on: |_| true },
];

fn fixed(ty: impl ToString, value: impl ToString) -> Operand {
    Operand::Fixed(ty.to_string(), value.to_string())
}

fn int(bits: u32, value: impl Into<u64>) -> Operand {
    fixed(format!("i{bits}"), value.into())
}

fn pick<T: Copy>(random: &mut Rng, choices: &[T]) -> T {
    choices[random.usize(..choices.len())]
}

/// `usual`, but now and then one of `others`.
fn mostly<T: Copy>(random: &mut Rng, usual: T, others: &[T]) -> T {
    if random.u8(..10) == 0 { pick(random, others) } else { usual }
}

fn integer(bytes: u32) -> &'static str {
    ["i8", "i16", "i32", "i64"][bytes.ilog2() as usize]
}

fn hints(random: &mut Rng, access: Access) -> [u64; 2] {
    let outer = if matches!(access, Access::Load | Access::Prefetch) { 2 } else { 3 };
    let nearest: &[u64] = match access {
        Access::Load | Access::Prefetch => &[1, 2, 5, 6],
        Access::Store => &[1, 3, 4, 5],
        Access::Atomic => &[1],
    };
    let l1 = pick(random, nearest);
    match random.u8(..10) {
        0 => [random.u64(..9), random.u64(..9)],
        1 => [l1, pick(random, &[1, outer]) | pick(random, &[1, outer]) << 4],
        2..=5 => [l1, pick(random, &[1, 1, outer, outer, outer, outer, 6, 7])],
        _ => [0, 0],
    }
}

/// `argument` is one of the kernel's two surfaces.
fn surface(random: &mut Rng, argument: &str, constants: &[u32]) -> Operand {
    if random.u8(..4) == 0 { int(32, pick(random, constants)) } else { fixed("i32", argument) }
}

fn legacy(random: &mut Rng, cpu: &Cpu) -> Call {
    use Family::*;
    message(random, cpu, &[Scaled, Channels, Svm, Typed, DwordAtomic, SvmAtomic, Block], None)
}

fn lsc_message(random: &mut Rng, cpu: &Cpu) -> Call {
    use Family::*;
    let access =
        pick(random, &[Access::Load, Access::Load, Access::Store, Access::Store, Access::Prefetch]);
    let families: &[Family] = match access {
        Access::Prefetch => &[Lsc],
        _ if cpu.has_typed_lsc => &[Lsc, Lsc, Lsc, LscQuad, LscTyped],
        _ => mostly(random, &[Lsc, Lsc, Lsc, LscQuad][..], &[&[LscTyped]]),
    };
    message(random, cpu, families, Some(access))
}

fn lsc_atomic(random: &mut Rng, cpu: &Cpu) -> Call {
    message(random, cpu, &[Family::Lsc], Some(Access::Atomic))
}

fn message(random: &mut Rng, cpu: &Cpu, families: &[Family], access: Option<Access>) -> Call {
    let family = pick(random, families);
    let fits = |row: &&Intrinsic| row.family == family && access.is_none_or(|it| it == row.access);
    let mut choices: Vec<&Intrinsic> = all().iter().filter(fits).collect();
    // Before Xe2 a merging load is never legal.
    if family != Family::LscTyped && !cpu.has_typed_lsc && random.u8(..4) > 0 {
        choices.retain(|row| !row.name.contains("merge"));
    }
    let row = pick(random, &choices);
    let is_atomic = row.access == Access::Atomic;
    let sub_opcode = row.sub_opcode.unwrap_or_else(|| random.u64(lsc::ATOMICS));
    let is_vector = family == Family::Lsc && !is_atomic && random.bool();
    let is_transposed = is_vector && random.u8(..3) > 0;
    let lanes = if is_transposed {
        1
    } else {
        pick(random, &[1, 2, 4, 8, 8, 12, 16, 16, 16, 16, 16, 16, 32])
    };
    let (channels, log2_blocks) = (random.u32(1..16), pick(random, &[0, 0, 1, 2, 3]));
    let vector_size = if is_vector { random.u64(1..=if is_transposed { 8 } else { 5 }) } else { 1 };
    let data_size = match family {
        Family::Lsc if is_vector => random.u64(3..5),
        // Most other sizes have no atomics.
        Family::Lsc if is_atomic && random.u8(..4) > 0 => pick(random, &[3, 3, 3, 4, 6]),
        Family::Lsc => pick(random, &[1, 2, 3, 3, 3, 4, 4, 4, 5, 6, 6, 7]),
        _ => 3,
    };
    let (rows, bytes) = match family {
        Family::Lsc => {
            (lsc::vector_size(vector_size).unwrap(), lsc::data_size(data_size).unwrap().1)
        }
        Family::Svm => match pick(random, &[1, 4, 8]) {
            1 => (u32::max(4, 1 << log2_blocks), 1),
            bytes => (1 << log2_blocks, bytes),
        },
        Family::SvmAtomic => (1, pick(random, &[4, 8])),
        Family::Block => (pick(random, &[4, 8, 12, 16, 32, 64]), pick(random, &[1, 2, 4, 8])),
        _ if row.has(Role::Channels) => (channels.count_ones(), 4),
        _ => (1, 4),
    };
    let has_float_operation = is_atomic && lsc::is_float_atomic(sub_opcode);
    let element = match (bytes, mostly(random, has_float_operation, &[true, false])) {
        (4, true) if data_size != 6 => "float",
        // Without doubles, the instructions around the message would fail too.
        (8, true) if !matches!(cpu.model, Model::Gen11 | Model::XeLP | Model::XeHPG) => "double",
        _ => integer(bytes),
    };
    let data = Vector(if family == Family::Block { rows } else { lanes * rows }, element);
    let sources = lsc::atomic_sources(sub_opcode);
    let [l1, l3] = hints(random, row.access);
    let mut operand = |role: Role| {
        let bits = row.bits(role).unwrap_or_default();
        let value = match role {
            Role::Predicate => return Operand::Varying(Vector(lanes, "i1")),
            Role::Address | Role::U | Role::V | Role::R | Role::Lod => {
                return Operand::Varying(Vector(lanes, integer(bits / 8)));
            }
            Role::Source0 if sources < 1 => return fixed(data, "undef"),
            Role::Source1 if sources < 2 => return fixed(data, "undef"),
            Role::Result | Role::Data | Role::Source0 | Role::Source1 | Role::Old => {
                return Operand::Varying(data);
            }
            Role::Surface if row.has(Role::U) => return surface(random, "%image", &[1]),
            Role::Surface if row.memory != Memory::Surface => 0,
            Role::Surface if row.is_lsc() => return surface(random, "%buffer", &[1, 255]),
            Role::Surface => return surface(random, "%buffer", &[1, 254, 254, 255]),
            Role::Base if family == Family::Block && random.u8(..4) > 0 => {
                return fixed(format!("i{bits}"), if bits == 64 { "%wide" } else { "%x" });
            }
            Role::Base | Role::Offset => mostly(random, 0, &[0, 64, 4096]),
            Role::Channels => channels.into(),
            Role::Log2Bytes => random.u64(..3),
            Role::Log2Blocks => log2_blocks,
            Role::Scale => mostly(random, row.is_lsc().into(), &[0, 1, 4]),
            Role::Modified | Role::NoChannels => 0,
            Role::SubOpcode => sub_opcode,
            Role::L1Hint => l1,
            Role::L3Hint => l3,
            Role::DataSize => data_size,
            Role::VectorSize => vector_size,
            Role::Order => 1 + u64::from(is_transposed),
        };
        int(bits, value)
    };
    Call {
        name: row.name.clone(),
        result: matches!(row.access, Access::Load | Access::Atomic).then_some(data),
        operands: row.operands.iter().map(|&role| operand(role)).collect(),
    }
}

fn fence(random: &mut Rng, _: &Cpu) -> Call {
    let predicate = Operand::Varying(Vector(pick(random, &[1, 8, 16]), "i1"));
    let mut operands = vec![predicate, int(8, random.u8(..5))];
    operands.extend([(); 2].map(|()| int(8, random.u8(..10).saturating_sub(2))));
    Call { name: "lsc.fence".into(), result: None, operands }
}

fn block(random: &mut Rng, _: &Cpu) -> Call {
    let (verb, access) = pick(
        random,
        &[
            ("load", Access::Load),
            ("load", Access::Load),
            ("store", Access::Store),
            ("prefetch", Access::Prefetch),
        ],
    );
    let bytes = pick(random, &[1, 2, 4, 8]);
    let fitting = if bytes < 4 { ".vnni" } else { ".transpose" };
    let usual = if access == Access::Load { pick(random, &["", fitting]) } else { "" };
    let arrangement = mostly(random, usual, &[".vnni", ".transpose"]);
    let width =
        u32::max(1, pick(random, &[4, 6, 8, 12, 16, 16, 16, 32, 32, 32, 64, 64, 128, 256]) / bytes);
    let height: u32 = pick(random, &[1, 2, 3, 4, 8, 8, 8, 16, 24, 32, 64]);
    let blocks = pick(random, &[1, 1, 1, 1, 1, 1, 1, 1, 1, 2, 2, 3, 4]);
    let padded =
        blocks * u32::max(64 / bytes, width.next_power_of_two() * height.next_power_of_two());
    let data = Vector(mostly(random, padded, &[padded / 2]).min(4096 / bytes), integer(bytes));
    let [l1, l3] = hints(random, access);
    let stored = (access == Access::Store).then_some(Operand::Varying(data));
    let scalar = fixed("i32", "%x");
    let mut operands = Vec::new();
    let name = match random.u8(..8) {
        0 => {
            operands.extend([int(8, l1), int(8, l3), surface(random, "%image", &[1])]);
            operands.extend([int(32, height), int(32, width), scalar.clone(), scalar]);
            operands.extend(stored);
            format!("lsc.{verb}2d.typed.bti")
        }
        1 => {
            let hints = match l3 {
                ..16 => fixed("<2 x i8>", format!("<i8 {l1}, i8 {l3}>")),
                _ => fixed("<3 x i8>", format!("<i8 {l1}, i8 {}, i8 {}>", l3 & 15, l3 >> 4)),
            };
            operands.extend([fixed("i1", true), hints, int(8, blocks), int(16, width)]);
            operands.extend([int(16, height), Operand::Varying(Vector(16, "i32"))]);
            operands.extend([int(32, 0u8), int(32, 0u8), Operand::Varying(data)]);
            format!(
                "lsc.{verb}.2d.ugm.desc{}",
                if access == Access::Load { arrangement } else { "" }
            )
        }
        _ => {
            operands.extend([Operand::Varying(Vector(1, "i1")), int(8, l1), int(8, l3)]);
            operands.extend([
                int(8, bytes.ilog2() + 1),
                int(8, 1 + u8::from(arrangement == ".transpose")),
            ]);
            operands.extend([int(8, blocks), int(16, width), int(16, height)]);
            operands.extend([int(8, arrangement == ".vnni"), fixed("i64", "%wide")]);
            operands.extend(vec![scalar; 5].into_iter().chain(stored));
            format!("lsc.{verb}2d.stateless")
        }
    };
    Call { name, result: (access == Access::Load).then_some(data), operands }
}

fn dpas(random: &mut Rng, cpu: &Cpu) -> Call {
    const BITS: [u32; 16] = [8, 1, 1, 2, 2, 4, 4, 8, 8, 16, 16, 8, 32, 8, 8, 4];
    let b = pick(random, &[1, 3, 4, 5, 6, 7, 8, 8, 9, 9, 9, 10, 10, 10, 11, 12, 12, 14, 15]);
    let alike = if b < 9 { random.u32(3..9) } else { b };
    let a = mostly(random, alike, &[8, 9, 11, 14]);
    let (a_bits, b_bits) = (BITS[a as usize], BITS[b as usize]);
    let (depth, rows) = (mostly(random, 8, &[4]), random.u32(1..10));
    let columns = mostly(random, cpu.register_lanes(), &[8, 16]);
    let inner = depth * u32::min(8, 32 / a_bits.max(b_bits));
    let mut sums = || {
        let usual = if b < 9 { "i32" } else { "float" };
        Vector(rows * columns, mostly(random, usual, &["i32", "half", "half", "i16", "i16"]))
    };
    let (result, other_sums) = (sums(), sums());
    let name =
        pick(random, &["dpas2", "dpas2", "dpas2", "dpas", "dpas.nosrc0", "dpasw", "dpasw.nosrc0"]);
    let share = if name.starts_with("dpasw") { 2 } else { 1 };
    let mut operands = match name {
        "dpas2" => vec![Operand::Varying(other_sums)],
        "dpas" | "dpasw" => vec![Operand::Varying(result)],
        _ => Vec::new(),
    };
    let dwords =
        [inner * columns * b_bits, rows * inner * a_bits / share].map(|bits| bits.div_ceil(32));
    operands.extend(dwords.map(|count| Operand::Varying(Vector(count, "i32"))));
    if name == "dpas2" {
        operands.extend([b, a, depth, rows, 1, 1].map(|value| int(32, value)));
    } else {
        operands.push(int(32, b | a << 8 | depth << 16 | rows << 24));
    }
    Call { name: name.into(), result: Some(result), operands }
}

/// Intrinsics for which the definitions give no platforms, or not those of the back end.
fn other(random: &mut Rng, _: &Cpu) -> Call {
    let [ints, floats, bytes] = ["i32", "float", "i8"].map(|ty| Operand::Varying(Vector(16, ty)));
    let (x, zero) = (fixed("i32", "%x"), int(32, 0u8));
    let image = surface(random, "%image", &[1]);
    let (name, result, operands) = match random.u8(..14) {
        0 => (pick(random, &["rol", "ror"]), "i32", vec![ints; 2]),
        1 => (pick(random, &["ssdp4a", "uudp4a.sat"]), "i32", vec![ints; 3]),
        2 => (pick(random, &["add3", "ssadd3.sat"]), "i32", vec![ints; 3]),
        3 => ("bfn", "i32", [vec![ints; 3], vec![int(8, 0x96u8)]].concat()),
        4 => ("bf.cvt", "half", vec![floats]),
        5 => ("tf32.cvt", "i32", vec![floats]),
        6 => ("srnd", "half", vec![floats; 2]),
        7 => ("lrp", "float", vec![floats; 3]),
        8 => {
            ("pln", "float", [4, 32].map(|count| Operand::Varying(Vector(count, "float"))).to_vec())
        }
        9 => ("ssad2", "i16", vec![bytes; 2]),
        10 => ("media.ld", "i32", vec![zero.clone(), image, zero, int(32, 32u8), x.clone(), x]),
        11 => ("transpose.ld", "i32", vec![image, int(32, 4u8), x.clone(), x]),
        12 => ("nbarrier", "", vec![int(8, 0u8); 3]),
        _ => ("fence", "", vec![int(8, pick(random, &[0u8, 1, 33]))]),
    };
    Call { name: name.into(), result: (!result.is_empty()).then_some(Vector(16, result)), operands }
}
