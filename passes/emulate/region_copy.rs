//! A region becomes a copy between two stack buffers, which the runtime makes:
//!
//! ```text
//! %w = wrregion(%old, %new, ...)      store %old and %new to the stack
//!                                     region(vector, elements, shape...)
//!                                     %w = load vector
//! ```
//!
//! Shuffles would be shorter, but the mask of a write is as long as the whole vector, however little
//! it writes. A permutation, which is a write for every few lanes, would take quadratic room.

use super::frame::{Frame, Slot, element_bytes, reload};
use super::{junk, runtime};
use crate::decode::region::{AnyRegion, PredicateRegion, RegionCall};
use crate::ir::{Block, Builder, Type, Value};
use crate::plan::region::Region;
use rustc_hash::FxHashMap;

/// Emits the regions of a function, in layout order.
#[derive(Default)]
pub struct RegionCopier {
    block: Option<Block>,
    /// The vector that each buffer holds at this point of `block`. A run of regions of one vector so
    /// stores it once, and the host's compiler has work in proportion to the regions alone.
    contents: FxHashMap<Value, Value>,
}

impl RegionCopier {
    /// Gives the value of a region call in `block`, whose type is `result`.
    pub fn emit(
        &mut self,
        builder: &Builder,
        frame: &mut Frame,
        block: Block,
        region: AnyRegion,
        result: Type,
    ) -> Value {
        if self.block.replace(block) != Some(block) {
            self.contents.clear();
        }
        let call = match region {
            AnyRegion::Data(call) => call,
            AnyRegion::Predicate(region) => as_data_region(region),
        };
        let slot = if call.new.is_some() { Slot::WrittenVector } else { Slot::ReadVector };
        let vector = frame.buffer(slot, call.vector.ty());
        if self.contents.insert(vector, call.vector) != Some(call.vector) {
            frame.spill(builder, slot, call.vector);
        }
        let elements = match call.new {
            Some(new) => frame.spill(builder, Slot::RegionElements, new),
            // What lies outside the vector is not copied.
            None if call.indirect.is_some() => {
                frame.spill(builder, Slot::RegionElements, junk(builder, result))
            }
            None => frame.buffer(Slot::RegionElements, result),
        };
        copy(builder, frame, &call, vector, elements);
        if call.new.is_none() {
            return reload(builder, elements, result);
        }
        let written = reload(builder, vector, result);
        self.contents.insert(vector, written);
        written
    }
}

fn as_data_region(PredicateRegion { predicate, new, first, lanes }: PredicateRegion) -> RegionCall {
    let region = Region { start: first.into(), vstride: 0, width: lanes, stride: 1, count: lanes };
    RegionCall { vector: predicate, new, region, indirect: None, mask: None }
}

fn copy(builder: &Builder, frame: &mut Frame, call: &RegionCall, vector: Value, elements: Value) {
    let region = call.region;
    let indices = call.indirect.unwrap_or(builder.int(16, 0));
    let mask = call.mask.unwrap_or(builder.int(1, 1));
    // A scalar serves every row or element.
    let [index_step, mask_step] =
        [indices, mask].map(|each| i64::from(each.ty().lanes().is_some()));
    // With an index for each row, the vertical stride is ignored.
    let vstride = if index_step == 0 { region.vstride } else { 0 };
    let has_whole_rows = region.stride == 1 && call.indirect.is_none() && call.mask.is_none();
    let run = if has_whole_rows { region.width } else { 1 };

    let number = |value: i64| builder.int(64, value);
    let arguments = [
        builder.int(1, call.new.is_some().into()),
        vector,
        number(call.vector.ty().count().into()),
        elements,
        number(region.count.into()),
        number(element_bytes(builder.module(), call.vector.ty()).ilog2().into()),
        number(run.into()),
        number(region.start),
        number(vstride),
        number(region.width.into()),
        number(region.stride),
        frame.spill(builder, Slot::RegionIndices, indices),
        number(index_step),
        frame.spill(builder, Slot::RegionMask, mask),
        number(mask_step),
    ];
    runtime::perform(builder, "region", &arguments);
}
