//! `memref.subview` as arithmetic on the fields of a descriptor.

use super::multiply;
use super::origin::LeafSources;
use super::shape::{leaf_type, pack, unpack};
use crate::decode::view::{ALIGNED, ALLOCATED, OFFSET, View, expect_per_dimension};
use crate::decode::{Refusal, expect_ordinary_call};
use crate::ir::{Builder, Call, Value};

#[derive(Clone, Copy)]
pub struct Subview {
    pub call: Call,
    view: View,
    pub result: View,
    dropped: u64,
}

impl Subview {
    pub fn decode(call: Call) -> Result<Subview, Refusal> {
        expect_ordinary_call(call, 5)?;
        let view = View::decode(call.operand(0).ty(), "source")?;
        let result = View::decode(call.ty(), "result")?;
        if result.space != view.space {
            return Err(format!(
                "the result must stay in the source's address space {}, but is in {}",
                view.space, result.space
            ));
        }
        if result.index != view.index {
            return Err(format!(
                "the result must keep the source's index width {}, but has {}",
                view.index, result.index
            ));
        }
        for (at, role) in [(1, "offsets"), (2, "sizes"), (3, "steps")] {
            expect_per_dimension(call.operand(at), role, view.rank, view.index)?;
        }
        let dropped = call.operand(4).as_i32().map(|bits| u64::from(bits as u32));
        let dropped = dropped.ok_or("the dropped dimensions must be a constant i32")?;
        if dropped >> view.rank != 0 {
            return Err(format!(
                "rank mismatch: dimension {} is dropped, but the source has rank {}",
                dropped.ilog2(),
                view.rank
            ));
        }
        let left = view.rank - dropped.count_ones();
        if result.rank != left {
            return Err(format!(
                "rank mismatch: rank {} less {} dropped is {left}, but the result has rank {}",
                view.rank,
                dropped.count_ones(),
                result.rank
            ));
        }
        Ok(Subview { call, view, result, dropped })
    }

    pub fn sizes(self) -> Value {
        self.call.operand(2)
    }

    fn drops(self, dimension: u32) -> bool {
        self.dropped >> dimension & 1 == 1
    }

    /// The source's dimensions that the result has.
    pub fn kept(self) -> impl Iterator<Item = u32> {
        (0..self.view.rank).filter(move |&dimension| !self.drops(dimension))
    }

    /// Refuses what the constants among the operands show to be wrong.
    pub fn expect_within_source(self, origins: &mut LeafSources) -> Result<(), Refusal> {
        for dimension in 0..self.view.rank {
            let mut constant =
                |operand, leaf| origins.constant(self.call.operand(operand), leaf).map(i128::from);
            let [first, size, step] = [1, 2, 3].map(|operand| constant(operand, dimension));
            let extent = constant(0, self.view.size(dimension));
            let size = match size {
                Some(size) if size != 1 && self.drops(dimension) => {
                    return Err(format!(
                        "dropped dimension {dimension} must have size 1, not {size}"
                    ));
                }
                Some(size @ ..0) => {
                    return Err(format!("dimension {dimension} has the negative size {size}"));
                }
                None if self.drops(dimension) => Some(1),
                size => size,
            };
            // An empty range holds no element, so it may start anywhere.
            let (Some(first), Some(size @ 1..), Some(extent)) = (first, size, extent) else {
                continue;
            };
            let last = first + (size - 1) * step.unwrap_or(0);
            if let Some(outside) = [first, last].into_iter().find(|at| !(0..extent).contains(at)) {
                return Err(format!(
                    "the range is out of bounds: dimension {dimension} reaches index {outside}, outside the source's size {extent}"
                ));
            }
        }
        Ok(())
    }

    /// ```text
    /// subview({a, p, o, _, [s0, s1]}, [i0, i1], [n0, n1], [t0, t1], 0)
    ///   => {a, p, o + i0*s0 + i1*s1, [n0, n1], [s0*t0, s1*t1]}
    /// ```
    pub fn emit(self, builder: &Builder) -> Value {
        let ty = self.call.ty();
        let [source, offsets, sizes, steps] =
            [0, 1, 2, 3].map(|operand| unpack(builder, self.call.operand(operand)));
        let field = |leaf: u32| source[leaf as usize];
        let scaled = |by: &[Value], dimension: u32| {
            multiply(builder, by[dimension as usize], field(self.view.stride(dimension)))
        };
        // Typed pointers may differ in their pointee; the address space is the same.
        let pointer = |leaf| builder.bitcast(field(leaf), leaf_type(ty, leaf));
        let advance = |offset, dimension| builder.add(offset, scaled(&offsets, dimension));
        let offset = (0..self.view.rank).fold(field(OFFSET), advance);
        let mut leaves = vec![pointer(ALLOCATED), pointer(ALIGNED), offset];
        leaves.extend(self.kept().map(|dimension| sizes[dimension as usize]));
        leaves.extend(self.kept().map(|dimension| scaled(&steps, dimension)));
        pack(builder, ty, &leaves)
    }
}
