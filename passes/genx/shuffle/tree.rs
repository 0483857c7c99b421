//! Shuffles, and inserts and extracts at constant indices. Those that only feed another of them
//! are merged into it, so a vector that is built lane by lane still moves in a few regions.
//!
//! ```text
//! %x = extractelement %a, 2      %u = insertelement %b, %x, 0
//! %y = extractelement %a, 3      %v = insertelement %u, %y, 1
//!   =>  %v = wrregion %b, (rdregion %a, lanes 2..4), lanes 0..2
//! ```

use super::{from_registers, index, is_predicate, lane_bytes, to_registers};
use crate::driver::Session;
use crate::ir::{Builder, Instruction, Opcode, Type, Value};
use crate::plan::region::Region;
use crate::plan::shuffle::{Machine, Move, Pick, Read, plan};
use crate::target::cpu::Cpu;
use crate::target::legality::{Action, PredicateForm, PredicatePurpose, action};
use rustc_hash::FxHashMap;

/// A lane of an operand. The operand is read when the tree is lowered, since it may be replaced
/// before then.
#[derive(Clone, Copy)]
struct Lane {
    user: Instruction,
    operand: u8,
    lane: u32,
}

/// An instruction and those merged into it, with where each lane of its value comes from.
struct Tree {
    members: Vec<usize>,
    lanes: Vec<Option<Lane>>,
}

/// `sites` are in layout order.
pub fn lower(session: &mut Session, sites: &[Instruction]) {
    replace(session, sites, |session, ty, lanes| {
        Some(emit(&session.builder, session.cpu, ty, lanes))
    });
}

/// Replaces only the trees whose lanes are all constant.
pub fn fold(session: &mut Session, sites: &[Instruction]) {
    replace(session, sites, |_, ty, lanes| match sources(ty, lanes).0[..] {
        [constant] => Some(constant),
        _ => None,
    });
}

fn replace(
    session: &mut Session,
    sites: &[Instruction],
    build: impl Fn(&Session, Type, &[Option<Lane>]) -> Option<Value>,
) {
    let position: FxHashMap<Instruction, usize> = sites.iter().copied().zip(0..).collect();
    let merges = |(here, at): (usize, &Instruction)| {
        at.lone_user().is_some_and(|user| {
            user.block() == at.block() && position.get(&user).is_some_and(|&there| there > here)
        })
    };
    let merges: Vec<bool> = sites.iter().enumerate().map(merges).collect();
    let mut waiting = FxHashMap::default();
    for (here, &at) in sites.iter().enumerate() {
        let mut tree = Tree::grow(at, &mut waiting);
        tree.members.push(here);
        if merges[here] {
            waiting.insert(at.value(), tree);
            continue;
        }
        tree.members.sort_unstable();
        let old: Vec<Instruction> = tree.members.iter().map(|&member| sites[member]).collect();
        session.begin(at);
        if let Some(new) = build(session, at.ty(), &tree.lanes) {
            session.commit(&old, &[(at, new)]);
        }
    }
}

impl Tree {
    fn grow(at: Instruction, waiting: &mut FxHashMap<Value, Tree>) -> Tree {
        let count = if at.is(Opcode::LLVMExtractElement) { 1 } else { 2 };
        let mut merged = [0, 1]
            .map(|operand| (operand < count).then(|| waiting.remove(&at.operand(operand)))?);
        let mut members = Vec::new();
        for tree in merged.iter_mut().flatten() {
            if tree.members.len() > members.len() {
                std::mem::swap(&mut tree.members, &mut members);
            }
            members.append(&mut tree.members);
        }
        let lane_of = |merged: &Option<Tree>, operand: u8, lane: u32| match merged {
            Some(tree) => tree.lanes[lane as usize],
            None => Some(Lane { user: at, operand, lane }),
        };
        let length = at.operand(0).ty().count();
        let lane = index(at).and_then(Value::as_unsigned).filter(|&lane| lane < length.into());
        let [first, second] = merged;
        let lanes = match (at.shuffle_mask(), lane) {
            (Some(mask), _) => {
                let pick = |&lane: &i32| match u32::try_from(lane).ok()? {
                    lane if lane < length => lane_of(&first, 0, lane),
                    lane => lane_of(&second, 1, lane - length),
                };
                mask.iter().map(pick).collect()
            }
            (None, None) => vec![None; at.ty().count() as usize],
            (None, Some(lane)) if count == 1 => vec![lane_of(&first, 0, lane as u32)],
            (None, Some(lane)) => {
                let own = || (0..length).map(|lane| lane_of(&None, 0, lane)).collect();
                let mut lanes: Vec<Option<Lane>> = first.map_or_else(own, |tree| tree.lanes);
                lanes[lane as usize] = lane_of(&second, 1, 0);
                lanes
            }
        };
        Tree { members, lanes }
    }
}

/// The distinct sources of some lanes. All constant lanes make one source, each in its own place.
fn sources(ty: Type, lanes: &[Option<Lane>]) -> (Vec<Value>, Vec<Option<Pick>>) {
    let mut constants = vec![ty.scalar().undef(); lanes.len()];
    let (mut sources, mut numbers) = (vec![ty.undef()], FxHashMap::default());
    let pick = |(to, lane): (u32, &Option<Lane>)| {
        let Lane { user, operand, lane } = (*lane)?;
        let value = user.operand(operand.into());
        let constant = match value.ty().lanes() {
            Some(_) => value.element(lane),
            None => value.is_constant().then_some(value),
        };
        if let Some(constant) = constant {
            constants[to as usize] = constant;
            return (!constant.is_undef()).then_some(Pick { source: 0, lane: to });
        }
        let source = *numbers.entry(value).or_insert_with(|| {
            sources.push(value);
            sources.len() - 1
        });
        Some(Pick { source, lane })
    };
    let picks = (0..).zip(lanes).map(pick).collect();
    sources[0] =
        if ty.lanes().is_some() { Value::constant_vector(&constants) } else { constants[0] };
    (sources, picks)
}

fn emit(builder: &Builder, cpu: &'static Cpu, ty: Type, lanes: &[Option<Lane>]) -> Value {
    let (sources, picks) = sources(ty, lanes);
    let lengths: Vec<u32> = sources.iter().map(|source| source.ty().count()).collect();
    let element_bytes = lane_bytes(builder.module(), ty).expect("the vector fits regions");
    let moves = plan(&picks, &lengths, Machine { element_bytes, cpu });
    match moves[..] {
        [] => return ty.undef(),
        [Move { source, read: Read::Direct(read), write, .. }] if write.is_whole(ty.count()) => {
            let (source, first) = (sources[source], read.start as u32);
            if read.is_whole(source.ty().count()) && source.ty() == ty {
                return source;
            }
            let is_aligned =
                action(cpu, PredicateForm::slice(first, read.count, PredicatePurpose::Send))
                    == Action::Legal;
            if is_predicate(ty) && read.is_contiguous() && is_aligned && !source.is_constant() {
                return builder.rdpredregion(source, first, read.count);
            }
        }
        _ => {}
    }
    let mut in_registers = vec![None; sources.len()];
    let result = moves.iter().fold(None, |result, step| {
        let source = in_registers[step.source]
            .get_or_insert_with(|| to_registers(builder, sources[step.source]));
        Some(emit_move(builder, result, *source, step, ty))
    });
    from_registers(builder, result.expect("there is a move"), ty)
}

/// Makes one move into `result`, which has the shape of `ty` once it is begun.
fn emit_move(
    builder: &Builder,
    result: Option<Value>,
    source: Value,
    step: &Move,
    ty: Type,
) -> Value {
    let (element, write) = (source.ty().scalar(), step.write);
    let part = match &step.read {
        &Read::Direct(_) if source.ty().lanes().is_none() && write.count == 1 => source,
        &Read::Direct(read) if ty.lanes().is_none() => {
            builder.rdregion(element, source, read, builder.region_index(element, read))
        }
        &Read::Direct(read) => builder.read_region(builder.as_vector(source), read),
        Read::Indirect(lanes) => {
            let index = |&lane: &u32| builder.region_index(element, Region::contiguous(lane, 1));
            let indices = Value::constant_vector(&lanes.iter().map(index).collect::<Vec<Value>>());
            let each = Region { width: 1, ..Region::strided(0, write.count, 0) };
            // The back end may turn such a read of floats into an instruction that does not exist.
            let bits = builder.to_bits(builder.as_vector(source));
            let read =
                builder.rdregion(bits.ty().scalar().vector(write.count), bits, each, indices);
            builder.from_bits(read, element.vector(write.count))
        }
    };
    let old = result.unwrap_or_else(|| ty.with_scalar(element).undef());
    match &step.mask {
        Some(mask) => {
            let mask = builder.int_type(1).constants(mask.iter().map(|&on| on.into()));
            builder.wrregion(old, part, write, builder.region_index(element, write), Some(mask))
        }
        None if ty.lanes() == Some(1) => builder.as_vector(part),
        None => builder.write_region(old, part, write),
    }
}
