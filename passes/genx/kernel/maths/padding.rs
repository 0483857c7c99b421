//! An instruction takes a power of two of lanes, so each operation on 12 or 24 costs two. A long
//! calculation on floats is shorter with unused lanes added, even if that copies what enters it.
//!
//! ```text
//! %a = fmul <12 x float> %x, %x        %w = wrregion(<16 x float> undef, %x)
//! %b = fadd <12 x float> %a, 1.0   =>  %a = fmul <16 x float> %w, %w
//! ...                                  %b = fadd <16 x float> %a, 1.0 ...
//! ```

use super::instructions;
use crate::ir::Opcode::*;
use crate::ir::{Builder, Definition, Instruction, Type, Value};
use crate::plan::region::Region;
use crate::rules::floats::Floats;
use crate::rules::lanes::spread;
use crate::target::cpu::Cpu;
use crate::target::intrinsics::base_name;
use rustc_hash::{FxHashMap, FxHashSet};

#[rustfmt::skip]
const BY_LANE: [&str; 14] = [
    "absf", "fmin", "fmax", "exp", "log", "inv", "rsqrt", "sqrt", "sin", "cos", "rndd", "rndu", "rnde", "rndz",
];

#[derive(Clone, Copy)]
struct Widths {
    /// An instruction spans at most two registers.
    most: u32,
}

impl Widths {
    fn of(cpu: &Cpu) -> Widths {
        Widths { most: 2 * cpu.register_lanes() }
    }

    fn instructions(self, lanes: u32) -> u32 {
        lanes / self.most + (lanes % self.most).count_ones()
    }

    /// `None` if more lanes would save nothing.
    fn padded(self, lanes: u32) -> Option<u32> {
        let rest = lanes % self.most;
        (rest.count_ones() > 1).then(|| lanes - rest + rest.next_power_of_two())
    }
}

/// Pads a formula that branches, which `run` would see in pieces. Ones take no longer way.
pub fn around(
    on: Floats,
    cpu: &Cpu,
    given: &[Value],
    formula: impl Fn(Floats, &[Value]) -> Value,
) -> Value {
    let padded = match on.ty.count() {
        // The test of a mask is shortest if that fills a flag register.
        2..8 => Some(16),
        lanes => Widths::of(cpu).padded(lanes),
    };
    let Some(lanes) = padded else { return formula(on, given) };
    let (builder, ty) = (on.builder, on.ty.vector(lanes));
    let wide = Vec::from_iter(given.iter().map(|&own| widen(builder, own, ty.real(1.0))));
    builder
        .read_region(formula(Floats { builder, ty }, &wide), Region::contiguous(0, on.ty.count()))
}

/// `vector` in the first lanes of `longer`. A splat stays one.
fn widen(builder: &Builder, vector: Value, longer: Value) -> Value {
    match vector.splat_source() {
        Some(scalar) => spread(builder, scalar, longer.ty().lanes()),
        None => builder.write_region(longer, vector, Region::contiguous(0, vector.ty().count())),
    }
}

pub fn run(builder: &Builder, cpu: &Cpu, kernel: Definition) {
    let widths = Widths::of(cpu);
    for web in webs(&members(widths, kernel)) {
        let lanes = web[0].ty().count();
        let padded = widths.padded(lanes).expect("a member's width");
        let own = FxHashSet::from_iter(web.iter().map(|at| at.value()));
        let entering = web.iter().flat_map(|at| at.operands());
        let entries =
            FxHashSet::from_iter(entering.filter(|of| !own.contains(of) && needs_copy(*of)));
        let exits = web.iter().filter(|at| at.users().any(|user| !own.contains(&user.value())));
        let copies = (entries.len() + exits.count()) as u32 * widths.instructions(lanes);
        let saved = widths.instructions(lanes) - widths.instructions(padded);
        if web.iter().filter(|&&at| !is_free(at)).count() as u32 * saved > copies {
            pad(builder, &web, padded);
        }
    }
}

fn genx_name(at: Instruction) -> Option<&'static str> {
    let callee = at.callee()?.name();
    let name = base_name(&callee)?;
    BY_LANE.into_iter().find(|&known| known == name)
}

fn is_fused(at: Instruction) -> bool {
    at.callee().and_then(|callee| callee.intrinsic_stem()).is_some_and(|stem| stem == "fma")
}

fn is_free(at: Instruction) -> bool {
    matches!(at.opcode(), Some(LLVMBitCast | LLVMFreeze | LLVMFNeg))
        || genx_name(at) == Some("absf")
}

fn needs_copy(operand: Value) -> bool {
    operand.ty().lanes().is_some() && operand.splat_source().is_none()
}

fn is_mask(ty: Type) -> bool {
    ty.lanes().is_some() && ty.scalar().is_int(1)
}

/// Whether it works lane by lane, cannot trap, and takes lanes of at most 32 bits.
fn may_be_padded(at: Instruction) -> bool {
    let fits = |ty: Type| {
        let bits = ty.scalar().int_bits().or(ty.scalar().float_bits());
        ty.lanes() == at.ty().lanes() && matches!(bits, Some(1 | 16 | 32)) && !ty.holds_bfloat()
    };
    let is_known = match at.opcode() {
        Some(LLVMCall) => return (genx_name(at).is_some() || is_fused(at)) && fits(at.ty()),
        Some(LLVMFAdd | LLVMFSub | LLVMFMul | LLVMFDiv | LLVMFNeg | LLVMFCmp | LLVMICmp) => true,
        Some(LLVMAdd | LLVMSub | LLVMAnd | LLVMOr | LLVMXor | LLVMShl | LLVMLShr | LLVMAShr) => {
            true
        }
        Some(LLVMSIToFP | LLVMFPToSI | LLVMFPExt | LLVMFPTrunc) => true,
        Some(LLVMSelect | LLVMBitCast | LLVMFreeze) => true,
        _ => false,
    };
    is_known && fits(at.ty()) && at.operands().all(|operand| fits(operand.ty()))
}

/// The operations on floats, and those on integers that come from them, in an order that defines
/// each before its users. No mask enters or leaves them, since a copy of one is slow.
fn members(widths: Widths, kernel: Definition) -> Vec<Instruction> {
    let (mut all, mut kept) = (Vec::new(), FxHashSet::default());
    let is_odd = |at: &Instruction| widths.padded(at.ty().count()).is_some();
    if !kernel.instructions().any(|at| at.ty().scalar().float_bits().is_some() && is_odd(&at)) {
        return all;
    }
    for at in kernel.instructions_in_order().filter(is_odd).filter(|&at| may_be_padded(at)) {
        let is_float = |value: Value| value.ty().scalar().float_bits().is_some();
        if at.operands().any(|operand| is_float(operand) || kept.contains(&operand)) {
            all.push(at);
            kept.insert(at.value());
        }
    }
    let mut pending = all.clone();
    while let Some(at) = pending.pop() {
        let leaves = is_mask(at.ty()) && at.users().any(|user| !kept.contains(&user.value()));
        let enters = at.operands().any(|own| is_mask(own.ty()) && !kept.contains(&own));
        if (leaves || enters) && kept.remove(&at.value()) {
            pending.extend(at.users().chain(at.operands().filter_map(Value::as_instruction)));
        }
    }
    all.retain(|at| kept.contains(&at.value()));
    all
}

/// The groups of members that are joined by their operands, each in the order of `members`.
fn webs(members: &[Instruction]) -> Vec<Vec<Instruction>> {
    let mut unseen = FxHashMap::from_iter(members.iter().copied().zip(0..));
    let mut webs = Vec::new();
    for &first in members {
        let (mut positions, mut pending) = (Vec::<usize>::new(), vec![first]);
        while let Some(at) = pending.pop() {
            let Some(position) = unseen.remove(&at) else { continue };
            positions.push(position);
            pending.extend(at.users().chain(at.operands().filter_map(Value::as_instruction)));
        }
        positions.sort();
        if !positions.is_empty() {
            webs.push(positions.into_iter().map(|position| members[position]).collect());
        }
    }
    webs
}

fn pad(builder: &Builder, web: &[Instruction], lanes: u32) {
    let own = Region::contiguous(0, web[0].ty().count());
    let mut wide: FxHashMap<Value, Value> = FxHashMap::default();
    let mut entered = FxHashMap::default();
    for &at in web {
        builder.forget_inserted();
        builder.before(at);
        let mut widened = |operand: Value| match wide.get(&operand) {
            Some(&known) => known,
            None => *entered
                .entry((operand, at.block()))
                .or_insert_with(|| widen(builder, operand, operand.ty().vector(lanes).undef())),
        };
        let vectors = at.operands().filter(|operand| operand.ty().lanes().is_some());
        let (given, ty) = (Vec::from_iter(vectors.map(&mut widened)), at.ty().vector(lanes));
        let new = match genx_name(at) {
            Some(name) => instructions::call(builder, name, &given),
            None if is_fused(at) => Floats { builder, ty }.call("fma", &given),
            None => builder.clone_as(at, ty, &given).value(),
        };
        wide.insert(at.value(), new);
    }
    for &at in web.iter().rev() {
        if !at.is_unused() {
            builder.forget_inserted();
            builder.before(at);
            at.replace_uses_with(builder.read_region(wide[&at.value()], own));
        }
        at.erase();
    }
}
