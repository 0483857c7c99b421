//! Reads a region from where its elements were before they were moved.
//!
//!     %j0 = wrregion undef, %piece0, lanes 0..16
//!     %j1 = wrregion %j0, %piece1, lanes 16..32
//!     %in = rdregion %j1, lanes 0..16               =>   %piece0
//!
//! Most reads are a few moves from their source. The others share an index of each chain of writes
//! and form one rewrite, so that neither this pass nor the checker walks a chain for each read.

use crate::decode::callee::{Callee, RegionKind};
use crate::decode::region::RegionCall;
use crate::driver::{Session, Sites};
use crate::ir::{Builder, Call, Instruction, Opcode, Value};
use crate::plan::region::Region;
use crate::plan::trace::{LastWritten, Overlap, compose, overlap};
use crate::target::faults::Fault;
use crate::target::legality::{Action, action};
use rustc_hash::FxHashMap;
use std::iter::successors;

/// A read is near its source within this many moves of vectors of at most this many elements.
const NEAR_STEPS: usize = 8;
const NEAR_ELEMENTS: u32 = 256;
/// The moves of its own elements that a far read is traced through.
const MOST_STEPS: usize = 256;

/// A region of a vector.
#[derive(Clone, Copy)]
struct Source {
    vector: Value,
    region: Region,
}

pub fn run(session: &mut Session, sites: &Sites) {
    let mut far = Vec::new();
    for &(call, kind) in &sites.regions {
        if matches!(kind, RegionKind::Read { .. })
            && matches!(session.callees.of(call.operand(0)), Callee::Region(_))
            && let Some(RegionCall { vector, region, .. }) = direct_region(session, call.value())
        {
            match trace_near(session, Source { vector, region }) {
                None => far.push(call),
                Some(source) if source.vector == vector || !is_legal(session, source) => {}
                Some(source) => {
                    session.begin(call);
                    let new = read_again(&session.builder, call, source);
                    session.commit_one(call, new);
                }
            }
        }
    }
    collapse_far(session, &far);
    let writes = sites.regions.iter().filter(|(_, kind)| matches!(kind, RegionKind::Write { .. }));
    drop_rejoined(session, writes.map(|site| site.0));
}

/// Writes that put all the pieces of a vector back in their places, one after the other, give that vector.
fn drop_rejoined(session: &mut Session, writes: impl Iterator<Item = Call>) {
    // Each has so many of the first lanes of a vector.
    let mut begun: FxHashMap<Value, (Value, u32)> = FxHashMap::default();
    for call in writes {
        let Some(write) = direct_region(session, call.value()).filter(|of| of.mask.is_none())
        else {
            continue;
        };
        let Some(read) = write.new.and_then(|new| direct_region(session, new)) else { continue };
        let done = begun.get(&write.vector).filter(|of| of.0 == read.vector).map_or(0, |of| of.1);
        let is_next = |region: Region| region.is_contiguous() && region.start == i64::from(done);
        if read.new.is_some()
            || read.vector.ty() != call.ty()
            || !is_next(read.region)
            || !is_next(write.region)
        {
            continue;
        }
        // Unreachable code may read its own result.
        if done + write.region.count == call.ty().count() && read.vector != call.value() {
            session.begin(call);
            session.commit_one(call, read.vector);
        } else {
            begun.insert(call.value(), (read.vector, done + write.region.count));
        }
    }
}

fn collapse_far(session: &mut Session, reads: &[Call]) {
    let mut tracer = FarTracer::default();
    reads.iter().for_each(|&call| tracer.trace(session, call));
    let builder = &session.builder;
    builder.forget_inserted();
    let mut replacements = Vec::new();
    for &call in reads {
        let Some(&source) = tracer.sources.get(&call.value()) else { continue };
        if !is_legal(session, source) {
            continue;
        }
        builder.before(call);
        let new = read_again(builder, call, source);
        // A read that is itself replaced cannot stand for another; the next round takes that one.
        if !tracer.sources.contains_key(&new) {
            replacements.push((call.instruction(), new));
        }
    }
    let old: Vec<Instruction> = replacements.iter().map(|pair| pair.0).collect();
    if !old.is_empty() {
        // A read has no lane map, and each would be listed as coming from all the others.
        let explanation = session.explanation.take();
        session.commit(&old, &replacements);
        session.explanation = explanation;
    }
}

fn is_legal(session: &Session, Source { vector, region }: Source) -> bool {
    let element_bytes = session.module.scalar_bits(vector.ty()).expect("a decoded element") / 8;
    action(session.cpu, region.read_form(element_bytes)) == Action::Legal
}

/// Whether a value is a mask under bitcasts. The write that holds one must stay, or the back end may
/// store the mask itself (`Fault::StoredMask`).
fn is_mask_in_bits(value: Value) -> bool {
    /// Unreachable code may cast in a circle.
    const MOST_CASTS: usize = 4;
    let uncast = |cast: &Value| cast.is(Opcode::LLVMBitCast).then(|| cast.operand(0));
    successors(Some(value), uncast).take(MOST_CASTS).any(|source| source.ty().scalar().is_int(1))
}

fn read_again(builder: &Builder, call: Call, Source { vector, region }: Source) -> Value {
    match call.ty().lanes() {
        Some(_) => builder.read_region(builder.as_vector(vector), region),
        None if vector.ty().lanes().is_none() => vector,
        None => {
            builder.rdregion(call.ty(), vector, region, builder.region_index(vector.ty(), region))
        }
    }
}

fn direct_region(session: &mut Session, value: Value) -> Option<RegionCall> {
    let avoids_masks = Fault::StoredMask.affects(session.cpu);
    let region = session.callees.direct_region(value)?;
    (!avoids_masks || !region.new.is_some_and(is_mask_in_bits)).then_some(region)
}

/// Where all of a source was one move earlier, if that is one region.
fn step_back(session: &mut Session, Source { vector, region }: Source) -> Option<Source> {
    let step = direct_region(session, vector)?;
    let (vector, region) = match step.new.map(|new| (new, overlap(region, step.region))) {
        None => (step.vector, compose(step.region, region)?),
        Some((_, Overlap::None)) => (step.vector, region),
        Some((new, Overlap::Within(region))) if step.mask.is_none() => (new, region),
        Some(_) => return None,
    };
    Some(Source { vector, region })
}

/// The earliest place that holds all of a source as one region; `None` if that is not near.
fn trace_near(session: &mut Session, mut source: Source) -> Option<Source> {
    for _ in 0..=NEAR_STEPS {
        if source.vector.ty().count() > NEAR_ELEMENTS {
            return None;
        }
        match step_back(session, source) {
            Some(earlier) => source = earlier,
            None => return Some(source),
        }
    }
    None
}

/// A vector that a chain of writes has made from `start`.
#[derive(Clone)]
struct History {
    start: Value,
    /// Indices of `FarTracer::writes`, which grow along a chain.
    latest: LastWritten<u32>,
}

/// Valid until an instruction changes.
#[derive(Default)]
struct FarTracer {
    histories: FxHashMap<Value, History>,
    writes: Vec<Value>,
    /// The reads that have an earlier source than their own.
    sources: FxHashMap<Value, Source>,
}

impl FarTracer {
    fn trace(&mut self, session: &mut Session, call: Call) {
        let Some(read) = direct_region(session, call.value()) else { return };
        let mut source = Source { vector: read.vector, region: read.region };
        for _ in 0..MOST_STEPS {
            source.vector = self.skip_other_writes(session, source);
            // Unreachable code may move lanes in a circle.
            if source.vector == call {
                return;
            }
            let earlier = match self.sources.get(&source.vector) {
                Some(known) => compose(known.region, source.region)
                    .map(|region| Source { vector: known.vector, region }),
                None => step_back(session, source),
            };
            match earlier {
                Some(earlier) => source = earlier,
                None => break,
            }
        }
        if source.vector != read.vector && source.vector != call {
            self.sources.insert(call.value(), source);
        }
    }

    /// The last write in a chain that touches the source, or else the vector before the chain.
    fn skip_other_writes(&mut self, session: &mut Session, source: Source) -> Value {
        self.index_chain(session, source.vector);
        let history = &self.histories[&source.vector];
        let latest = source.region.indices().filter_map(|at| history.latest.get(at as usize)).max();
        latest.map_or(history.start, |write| self.writes[write as usize])
    }

    fn index_chain(&mut self, session: &mut Session, mut vector: Value) {
        let mut chain = Vec::new();
        // Each vector first stands for itself, which ends the walk on a circle.
        while !self.histories.contains_key(&vector) {
            self.histories
                .insert(vector, History { start: vector, latest: LastWritten::nothing() });
            if let Some(write) = direct_region(session, vector)
                && write.new.is_some()
            {
                chain.push((vector, write));
                vector = write.vector;
            }
        }
        for (written, write) in chain.into_iter().rev() {
            let mut history = self.histories[&write.vector].clone();
            for at in write.region.indices() {
                history.latest.set(at as usize, self.writes.len() as u32);
            }
            self.writes.push(written);
            self.histories.insert(written, history);
        }
    }
}
